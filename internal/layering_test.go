package internal

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/toscanvas/toscanvas/"

// A package may import those of its own layer and of the layers before it.
// It belongs to the layer with the longest prefix of its path.
var layers = [][]string{
	{"dsl/source", "dsl/internal/lists", "dsl/internal/pattern"},
	{"dsl/diag", "dsl/internal/code", "dsl/internal/suggest", "dsl/internal/credential", "dsl/internal/linediff"},
	{"dsl/yamldoc"},
	{"dsl/model", "dsl/project", "dsl/catalog", "dsl/internal/quirk", "dsl/internal/implied"},
	{"dsl/eval", "dsl/layout", "dsl/plan", "dsl/internal/dialect", "dsl/internal/yamlout", "dsl/internal/serverless", "dsl/internal/terragrunt"},
	{"dsl/internal/check", "dsl/internal/splice", "dsl/internal/guide", "dsl/internal/outdated"},
	{"dsl/internal/resolve", "dsl/internal/component", "dsl/internal/rules"},
	{"dsl/internal/dialect/cloudify", "dsl/internal/dialect/tosca", "dsl/internal/readers", "dsl/internal/verdict"},
	{"dsl"},
	{"dsl/edit", "dsl/diff", "dsl/share"},
	{"dsl/assist"},
	{"internal"},
	{"exporter", "importer"},
	{"proxy", "wasm", "web"},
	{"cmd"},
	{"e2e"},
}

// layerOf returns -1 for a package in a top-level folder that has no layer.
func layerOf(path string) int {
	layer, longest := -1, 0
	for i, prefixes := range layers {
		for _, prefix := range prefixes {
			if strings.HasPrefix(path+"/", prefix+"/") && len(prefix) > longest {
				layer, longest = i, len(prefix)
			}
		}
	}
	return layer
}

func goList(t *testing.T, environment []string, arguments ...string) []string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list"}, arguments...)...)
	list.Env = append(os.Environ(), environment...)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

// ownImports returns what each package imports. Those of this module start with a slash in place of its path.
func ownImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for _, environment := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for _, line := range goList(t, environment, "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...") {
			paths := strings.Fields(strings.ReplaceAll(line, module, "/"))
			imports[paths[0][1:]] = append(imports[paths[0][1:]], paths[1:]...)
		}
	}
	return imports
}

func TestPackagesImportOneWay(t *testing.T) {
	type folders struct{ from, to string }
	crossings := map[folders]string{}
	for importer, imports := range ownImports(t) {
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no layer; add its folder to the list", importer)
		}
		for _, imported := range imports {
			own, isOwn := strings.CutPrefix(imported, "/")
			switch {
			case isOwn && layerOf(own) > layerOf(importer):
				t.Errorf("%s imports %s, which is in a later layer", importer, own)
			case isOwn:
				crossings[folders{topFolder(importer), topFolder(own)}] = importer
			case strings.HasPrefix(imported, "github.com/goccy/") && importer != "dsl/yamldoc":
				t.Errorf("%s imports %s, which only dsl/yamldoc may", importer, imported)
			case strings.HasPrefix(imported, "github.com/spf13/") && topFolder(importer) != "cmd":
				t.Errorf("%s imports %s, which only the commands may", importer, imported)
			}
		}
	}
	for crossing, importer := range crossings {
		if back := crossings[folders{crossing.to, crossing.from}]; back != "" && crossing.from < crossing.to {
			t.Errorf("%s and %s import each other, in %s and %s", crossing.from, crossing.to, importer, back)
		}
	}
}

func topFolder(path string) string {
	folder, _, _ := strings.Cut(path, "/")
	return folder
}

func TestProgramsLeaveOutHeavyPackages(t *testing.T) {
	for _, program := range []struct {
		path        string
		environment []string
		banned      []string
	}{
		{"wasm", []string{"GOOS=js", "GOARCH=wasm", "GOFLAGS=-tags=lean"}, []string{
			"crypto", "net/http", "text/template", "github.com/a-h/templ", "github.com/goccy/go-yaml", "github.com/hashicorp/hcl/v2",
			module + "importer", module + "exporter/internal/convert",
		}},
		{"wasm", []string{"GOOS=js", "GOARCH=wasm"}, []string{"net/http", "github.com/a-h/templ", "github.com/goccy/go-yaml"}},
		{"cmd/toscanvas", nil, []string{"github.com/evanw/esbuild/pkg/api", "github.com/chromedp/chromedp", "testing"}},
	} {
		for _, linked := range goList(t, program.environment, "-deps", module+program.path) {
			if slices.Contains(program.banned, linked) {
				t.Errorf("%s links %s", program.path, linked)
			}
		}
	}
}
