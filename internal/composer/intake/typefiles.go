package intake

import (
	"maps"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

func takeLooseTypeFiles(files project.Files) project.Files {
	taken := project.Files{}
	for name, data := range files {
		if !strings.Contains(name, "/") && project.IsYAML(name) && definesOnlyTypes(data) {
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
		defines = defines || strings.HasSuffix(key, "_types") || slices.Contains([]string{"plugins", "relationships", "profile", "toscanvas_guide"}, key)
	}
	return defines
}

func yamlOnly(files project.Files) project.Files {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !project.IsYAML(name) })
	return files
}
