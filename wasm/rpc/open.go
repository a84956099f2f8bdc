package rpc

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type openParams struct {
	// Files are what the user dropped or picked: loose files, archives, and the files of folders.
	Files []attachedFile `json:"files"`
	// Entry answers an earlier opened.Candidates.
	Entry string `json:"entry,omitempty"`
	// AsBlueprint opens a file of types for editing, and not as a catalog.
	AsBlueprint bool `json:"asBlueprint,omitempty"`
}

// opened holds a blueprint, catalogs or both; or else the files that could each be the main one.
type opened struct {
	Blueprint *fileTree  `json:"blueprint,omitempty"`
	Catalogs  []fileTree `json:"catalogs"`
	// Root is the folder that was cut from the front of the blueprint's paths.
	Root string `json:"root"`
	// Archive names the file that the blueprint came out of, if any.
	Archive    string   `json:"archive,omitempty"`
	Candidates []string `json:"candidates"`
}

// open sorts files into a blueprint and catalogs. It leaves the open draft alone.
func (s *Session) open(p openParams) (opened, error) {
	files, err := s.receiveFiles(p.Files)
	if err != nil {
		return opened{}, err
	}
	var result opened
	typeFiles := project.Files{}
	if !p.AsBlueprint {
		typeFiles = takeLooseTypeFiles(files)
	}
	if len(files) > 0 {
		if result, err = s.openProject(files, typeFiles, p); err != nil {
			return opened{}, err
		}
	}
	for _, name := range typeFiles.Paths() {
		result.Catalogs = append(result.Catalogs, s.attachTree(name, project.Files{name: typeFiles[name]}))
	}
	return result, nil
}

// openProject moves those of the type files that the blueprint imports by path into the blueprint.
func (s *Session) openProject(files, typeFiles project.Files, p openParams) (result opened, err error) {
	if name := files.Paths()[0]; len(files) == 1 && project.IsArchive(files[name]) {
		result.Archive = name
		if files, err = project.Unpack(files[name]); err != nil {
			return result, fmt.Errorf("%s: %w", name, err)
		}
	}
	found, err := findProject(files, p.Entry)
	if refusal, ok := errors.AsType[*project.Error](err); ok && len(refusal.Candidates) > 0 {
		return opened{Candidates: refusal.Candidates}, nil
	} else if err != nil {
		return result, err
	}
	if err := checkReadable(found.Entry, files[found.Entry]); err != nil {
		return result, err
	}
	if !p.AsBlueprint && definesOnlyTypes(files[found.Entry]) {
		result.Catalogs = []fileTree{s.attachTree(found.Entry, yamlOnly(files))}
		return result, nil
	}
	carried, err := found.CarriedCatalogs()
	if err != nil {
		return result, err
	}
	for _, catalog := range carried {
		result.Catalogs = append(result.Catalogs, s.attachTree(catalog.Entry, yamlOnly(files)))
	}
	adoptImported(files, typeFiles, found.Entry)
	blueprint, root := s.attachBelowRoot(found, files)
	result.Blueprint, result.Root = &blueprint, root
	return result, nil
}

func findProject(files project.Files, chosen string) (project.Project, error) {
	if _, exists := files[chosen]; exists {
		if folder, _, nested := strings.Cut(chosen, "/"); nested {
			return project.Project{FS: files, Entry: chosen, Root: folder}, nil
		}
		return project.Project{FS: files, Entry: chosen}, nil
	}
	if paths := files.Paths(); len(paths) == 1 && !isYAML(paths[0]) {
		if !bytes.Contains(files[paths[0]], []byte("tosca_definitions_version")) {
			return project.Project{}, fmt.Errorf("%s is not a blueprint; open a YAML file, a folder, a zip or a CSAR", paths[0])
		}
		return project.Project{FS: files, Entry: paths[0]}, nil
	}
	return project.FromFS(files, "")
}

func checkReadable(name string, data []byte) error {
	if len(data) > yamldoc.MaxFileSize {
		return fmt.Errorf("%s is larger than %d MB; split it into imports", name, yamldoc.MaxFileSize>>20)
	}
	if strings.ContainsRune(source.NewFile(name, data).Text, 0) {
		return fmt.Errorf("%s is a binary file; open a YAML file, a folder, a zip or a CSAR", name)
	}
	return nil
}

// attachBelowRoot drops a folder that wraps all the files.
func (s *Session) attachBelowRoot(found project.Project, files project.Files) (tree fileTree, root string) {
	root = found.Root + "/"
	below := make(project.Files, len(files))
	for name, data := range files {
		rest, inside := strings.CutPrefix(name, root)
		if !inside {
			return s.attachTree(found.Entry, files), ""
		}
		below[rest] = data
	}
	return s.attachTree(strings.TrimPrefix(found.Entry, root), below), found.Root
}

func takeLooseTypeFiles(files project.Files) project.Files {
	taken := project.Files{}
	for name, data := range files {
		if !strings.Contains(name, "/") && isYAML(name) && definesOnlyTypes(data) {
			taken[name] = data
			delete(files, name)
		}
	}
	return taken
}

func adoptImported(files, typeFiles project.Files, entry string) {
	if len(typeFiles) == 0 {
		return
	}
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Overlay(files, typeFiles), Entry: entry})
	if err != nil {
		return
	}
	for _, document := range snap.Documents {
		if data, imported := typeFiles[document.File.Path]; imported {
			files[document.File.Path] = data
			delete(typeFiles, document.File.Path)
		}
	}
}

// definesOnlyTypes tells a catalog by its top-level keys, without the cost of parsing it.
func definesOnlyTypes(data []byte) bool {
	defines := false
	for line := range strings.Lines(source.NewFile("", data).Text) {
		key, _, isKey := strings.Cut(line, ":")
		if !isKey || strings.IndexAny(key, " \t#") == 0 {
			continue
		}
		key = strings.Trim(key, `"' `)
		if slices.Contains([]string{"node_templates", "topology_template", "service_template"}, key) {
			return false
		}
		defines = defines || strings.HasSuffix(key, "_types") || slices.Contains([]string{"plugins", "relationships", "profile"}, key)
	}
	return defines
}

func yamlOnly(files project.Files) project.Files {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !isYAML(name) })
	return files
}

func isYAML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}
