package survey

import (
	"archive/zip"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Kind is what a file is, by its own name and text.
type Kind int

// The kinds of file.
const (
	other Kind = iota
	// Blueprint has a topology of its own, or is too broken to tell.
	Blueprint
	// Types has no topology, but can be checked by itself: a file that states a version, a plugin.yaml or a guide.
	Types
	// Fragment has nodes or types but states no version, so it can only be checked through a blueprint that imports it.
	Fragment
	// Archive is a CSAR, or a zip that holds a blueprint.
	Archive
)

const versionKey = "tosca_definitions_version"

// telltales are the top-level keys that the YAML of other tools does not have.
var telltales = []string{versionKey, "node_templates", "topology_template", "service_template", "node_types", "toscanvas_guide"}

var telltaleLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^["']?(` + strings.Join(telltales, "|") + `)\b|\A(\s*(#.*|---|%.*)\n)*[\s{"']*` + versionKey)
})

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func stem(name string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

// mayConcern reports whether a file of that name is worth reading. Names that start with "._" are macOS's own.
func mayConcern(name string) bool {
	return (project.IsYAML(name) || IsArchiveName(name)) && !strings.HasPrefix(name, "._")
}

// IsArchiveName reports whether a name is that of a CSAR or a zip.
func IsArchiveName(name string) bool { return extension(name) == ".csar" || extension(name) == ".zip" }

func (f *File) classify(fsys fs.FS) error {
	if extension(f.Path) == ".csar" {
		f.Kind = Archive
		return nil
	}
	file, err := fsys.Open(f.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if extension(f.Path) == ".zip" {
		if content, canSeek := file.(io.ReaderAt); canSeek && holdsBlueprint(f.Path, content, info.Size()) {
			f.Kind = Archive
		}
		return nil
	}
	// One byte over the limit lets the parser refuse the file as too large.
	data := make([]byte, min(info.Size(), yamldoc.MaxFileSize+1))
	if _, err := io.ReadFull(file, data); err != nil {
		return &fs.PathError{Op: "read", Path: f.Path, Err: err}
	}
	f.classifyText(source.NewFile(f.Path, data))
	return nil
}

// holdsBlueprint reads only the YAML files of a zip. One that is damaged goes by its name.
func holdsBlueprint(name string, content io.ReaderAt, size int64) bool {
	archive, err := zip.NewReader(content, size)
	if err != nil {
		return isNamedBlueprint(name)
	}
	return slices.ContainsFunc(Folder(archive, ".").Files, func(f File) bool { return f.Kind == Blueprint })
}

func isNamedBlueprint(name string) bool { return strings.HasSuffix(stem(name), "blueprint") }

func (f *File) classifyText(file *source.File) {
	mentions := func(word string) bool { return strings.Contains(file.Text, word) }
	if !slices.ContainsFunc(telltales, mentions) && !mentions("executor") && !mentions("imports") && !isNamedBlueprint(f.Path) {
		return
	}
	document := yamldoc.Parse(file.WithText(outline(file.Text)))
	if document.Root.Get(versionKey) == nil || len(document.Problems) > 0 {
		document = yamldoc.Parse(file)
	}
	f.Kind, f.imports = kindOf(document), project.ImportedPaths(f.Path, document.Root)
}

// outline keeps only the imports and the lines that are not indented. For a file that
// states its version, those tell all that a survey needs, at a fraction of the cost.
func outline(text string) string {
	var kept strings.Builder
	inImports := false
	for line := range strings.Lines(text) {
		startsKey := !strings.ContainsRune(" \t\r\n#-", rune(line[0]))
		if startsKey {
			inImports = strings.HasPrefix(strings.TrimLeft(line, `"'`), "imports")
		}
		if startsKey || inImports {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func kindOf(document *yamldoc.Document) Kind {
	root, isNamed := document.Root, isNamedBlueprint(document.File.Path)
	has := func(key string) bool { return root.Get(key) != nil }
	isBroken := diag.HasErrors(document.Problems)
	switch {
	case has("topology_template") || has("service_template"), has(versionKey) && (has("node_templates") || isNamed):
		return Blueprint
	case has("node_templates") && (has("imports") || isNamed):
		return Blueprint // that has lost its version, unless something imports it
	case has(versionKey) || has("toscanvas_guide") || declaresPlugin(root):
		return Types
	case isBroken && telltaleLine().MatchString(document.File.Text):
		return Blueprint
	case has("node_templates") || has("node_types"):
		return Fragment
	case isNamed && (root.IsNull() || isBroken) && !strings.Contains(document.File.Text, "apiVersion:"):
		return Blueprint
	}
	return other
}

// declaresPlugin tells Cloudify's plugins from those of the many other tools that have such a key.
func declaresPlugin(root *yamldoc.Node) bool {
	return slices.ContainsFunc(root.Get("plugins").Fields(), func(plugin yamldoc.Entry) bool { return plugin.Value.Get("executor") != nil })
}
