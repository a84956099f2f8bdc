// Package intake makes sense of the files that a user drops or picks.
package intake

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Options are the user's answers about how to open files.
type Options struct {
	// Entry is the main file, chosen among the Candidates of an earlier result.
	Entry string `json:"entry,omitempty"`
	// AsBlueprint opens a file of types for editing, and not as a catalog.
	AsBlueprint bool `json:"asBlueprint,omitempty"`
}

// Result holds a blueprint, catalogs or both; or else the files that could each be the main one.
type Result struct {
	Blueprint *share.Tree
	Catalogs  []share.Tree
	// Root is the folder that was cut from the front of the blueprint's paths.
	Root string
	// Archive names the file that the blueprint came out of, if any.
	Archive    string
	Candidates []string
	// Name is a title for the blueprint's draft.
	Name string
	// CatalogFault says where the first of the catalogs that is not sound YAML goes wrong.
	CatalogFault string
	// Reader is the one that a project file among the blueprint's files names, whose catalogs lead Catalogs.
	// SettingsFault says what is wrong with that file.
	Reader, SettingsFault string
}

// Sort takes loose files, archives and the files of folders, and sorts them into a blueprint and catalogs.
func Sort(files project.Files, p Options) (result Result, err error) {
	files = maps.Clone(files)
	typeFiles := project.Files{}
	if !p.AsBlueprint {
		typeFiles = takeLooseTypeFiles(files)
	}
	if len(files) > 0 {
		if result, err = openProject(files, typeFiles, p); err != nil {
			return Result{}, err
		}
	}
	for _, name := range typeFiles.Paths() {
		result.Catalogs = append(result.Catalogs, share.Tree{Entry: name, Files: project.Files{name: typeFiles[name]}})
	}
	result.CatalogFault = firstFault(result.Catalogs)
	if result.Blueprint != nil {
		result.Name = Name(*result.Blueprint, result.Archive, result.Root)
		result.applySettings(typeFiles)
	}
	return result, nil
}

// openProject moves those of the type files that the blueprint imports by path into the blueprint.
func openProject(files, typeFiles project.Files, p Options) (result Result, err error) {
	if name := files.Paths()[0]; len(files) == 1 && project.IsArchive(files[name]) {
		result.Archive = name
		if files, err = project.Unpack(files[name]); err != nil {
			return result, fmt.Errorf("%s: %w", name, err)
		}
	}
	found, err := findProject(files, p.Entry)
	if refusal, ok := errors.AsType[*project.Error](err); ok && len(refusal.Candidates) > 0 {
		return Result{Candidates: refusal.Candidates}, nil
	} else if err != nil {
		return result, err
	}
	if err := checkReadable(found.Entry, files[found.Entry]); err != nil {
		return result, err
	}
	if !p.AsBlueprint && definesOnlyTypes(files[found.Entry]) && !isRecordedAsMain(found, files) {
		result.Catalogs = []share.Tree{{Entry: found.Entry, Files: yamlOnly(files)}}
		return result, nil
	}
	if result.Catalogs, err = takeCarried(found, files); err != nil {
		return result, err
	}
	adoptImported(files, typeFiles, found.Entry)
	blueprint, root := belowRoot(found, files)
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
	if paths := files.Paths(); len(paths) == 1 && !project.IsYAML(paths[0]) {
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

// belowRoot drops a folder that wraps all the files.
func belowRoot(found project.Project, files project.Files) (tree share.Tree, root string) {
	root = found.Root + "/"
	below := make(project.Files, len(files))
	for name, data := range files {
		rest, inside := strings.CutPrefix(name, root)
		if !inside {
			return share.Tree{Entry: found.Entry, Files: files}, ""
		}
		below[rest] = data
	}
	return share.Tree{Entry: strings.TrimPrefix(found.Entry, root), Files: below}, found.Root
}
