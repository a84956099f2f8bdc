package project

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

const topology = "node_templates: {}\n"

func filesOf(pairs ...string) Files {
	files := Files{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = []byte(pairs[i+1])
	}
	return files
}

func TestFilesIsAFileSystem(t *testing.T) {
	if err := fstest.TestFS(filesOf("a.yaml", "1", "b/c/d", "22", "b/e", ""), "a.yaml", "b/c/d", "b/e"); err != nil {
		t.Fatal(err)
	}
}

func TestOverlay(t *testing.T) {
	fsys := Overlay(Overlay(filesOf("a", "base", "b", "base", "c", "base"), filesOf("a", "first", "b", "first")), filesOf("a", "second"))
	for name, want := range map[string]string{"a": "second", "b": "first", "c": "base"} {
		if got, err := fs.ReadFile(fsys, name); string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

func TestFindingTheEntry(t *testing.T) {
	for want, files := range map[string]Files{
		"blueprint.yaml":  filesOf("blueprint.yaml", "", "other.yaml", topology),
		"MAIN.YML":        filesOf("MAIN.YML", topology, "inputs.yaml", "a: 1", "tests/other.yaml", topology),
		"importer.yaml":   filesOf("importer.yaml", "imports: [ns--part.yaml, {file: ./more.yaml}]\n"+topology, "part.yaml", topology, "more.yaml", topology),
		"no-nodes.yaml":   filesOf("no-nodes.yaml", "tosca_definitions_version: x\nimports: [part.yaml]", "part.yaml", topology),
		"top/in/app.yaml": filesOf("top/in/app.yaml", topology, ".github/ci.yaml", ""),
		"deep/app.yaml":   filesOf("mkdocs.yml", "a: 1", "deep/app.yaml", topology),
		"plugin.yaml":     filesOf("plugin.yaml", "plugins: {}", "plugin_1_4.yaml", "plugins: {}", "examples/a.yaml", topology),
		"broken.yaml":     filesOf("broken.yaml", "[", "README.md", ""),
		"defs/my app.yaml": filesOf("blueprint.yaml", topology, "defs/my app.yaml", "", "TOSCA-Metadata/TOSCA.meta",
			"\ufeffCSAR-Version: 1.1\r\nEntry-Definitions: defs/my a\r\n pp.yaml\r\n\r\nEntry-Definitions: blueprint.yaml\r\n"),
	} {
		if p, err := FromFS(files, ""); p.Entry != want {
			t.Errorf("got %q (%v), want %q", p.Entry, err, want)
		}
	}
}

func TestNoEntry(t *testing.T) {
	for want, files := range map[string]Files{
		"2 files could be the main one: a.yaml, b.yaml": filesOf("x/a.yaml", topology, "x/b.yaml", topology, "x/c.yaml", ""),
		"no YAML file":      filesOf("README.md", ""),
		`names "gone.yaml"`: filesOf("TOSCA.meta", "Entry-Definitions: gone.yaml", "a.yaml", ""),
		`names "../a.yaml"`: filesOf("TOSCA.meta", "Entry-Definitions: ../a.yaml", "a.yaml", ""),
	} {
		_, err := FromFS(files, "")
		if refused, ok := errors.AsType[*Error](err); !ok || !strings.Contains(refused.Message, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMetaProblems(t *testing.T) {
	for header, want := range map[string]string{
		"TOSCA-Meta-File-Version: 1.0\nCSAR-Version: 1.1":           "",
		"CSAR-Version: 2.0\nOther-Definitions: \"b c.yaml\" a.yaml": "",
		"CSAR-Version: 1.1":                               "TOSCA.meta does not state its TOSCA-Meta-File-Version",
		"TOSCA-Meta-File-Version: 1.0\nCSAR-Version: 7":   `"7" is not a known CSAR-Version`,
		"CSAR-Version: 2.0\nOther-Definitions: gone.yaml": `Other-Definitions names "gone.yaml", but the archive has no such file`,
	} {
		p := Project{FS: filesOf("TOSCA.meta", header+"\nEntry-Definitions: a.yaml\n", "a.yaml", "", "b c.yaml", ""), Entry: "a.yaml"}
		got := ""
		for _, d := range p.MetaProblems() {
			got += d.Message
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", header, got, want)
		}
	}
}
