package intake

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

func plugin(name, more string) string {
	return "plugins: {" + name + ": {executor: central_deployment_agent, package_name: " + name + ", install: false}}\n" + more
}

// repository names a file with an import above it, a folder with two plugins, and an archive.
func repository(t *testing.T) map[string]string {
	t.Helper()
	nodeType := func(name string) string { return "node_types: {" + name + ": {derived_from: cloudify.nodes.Root}}\n" }
	return map[string]string{
		".toscanvas.yaml": "version: 1\ncatalogs: [vendor/a/plugin.yaml, plugins, d.zip]\n",
		"app/blueprint.yaml": "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, plugin:a, plugin:b, plugin:c, plugin:d]\n" +
			"node_templates: {a: {type: A}, b: {type: B}, c: {type: C}, d: {type: D, properties: {size: 1}}}\n",
		"vendor/a/plugin.yaml":  plugin("a", "imports: [../shared.yaml]\n"),
		"vendor/shared.yaml":    nodeType("A"),
		"plugins/b/plugin.yaml": plugin("b", nodeType("B")),
		"plugins/c/plugin.yaml": plugin("c", nodeType("C")),
		"d.zip":                 string(testtool.Zip(t, map[string]string{"d-1.0/plugin.yaml": plugin("d", nodeType("D"))})),
	}
}

func below(folder string, texts map[string]string) project.Files {
	files := project.Files{}
	for name, text := range texts {
		files[folder+name] = []byte(text)
	}
	return files
}

func projects(trees []share.Tree) (all []project.Project) {
	for _, tree := range trees {
		all = append(all, tree.Project())
	}
	return all
}

func messages(diagnostics []diag.Diagnostic) (all []string) {
	for _, d := range diagnostics {
		all = append(all, d.Message)
	}
	return all
}

func TestAProjectFileGivesThePageTheCatalogsThatItGivesTheCommand(t *testing.T) {
	t.Setenv("TOSCANVAS_HOME", t.TempDir())
	texts, folder := repository(t), filepath.Join(t.TempDir(), "shop")
	if err := os.CopyFS(folder, below("", texts)); err != nil {
		t.Fatal(err)
	}
	onDisk, err := new(load.Loader).Load(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	want := messages(onDisk.Diagnostics)
	if len(want) != 1 || !strings.Contains(want[0], `"size"`) {
		t.Fatalf("the command says %q", want)
	}
	for how, files := range map[string]project.Files{"folder": below("shop/", texts), "loose": below("", texts), "zip": {"shop.zip": testtool.Zip(t, texts)}} {
		got, err := Sort(files, Options{})
		if err != nil {
			t.Fatal(err)
		}
		workspace := dsl.NewWorkspace()
		workspace.SetCatalogs(projects(got.Catalogs)...)
		snap, err := workspace.Analyze(got.Blueprint.Project())
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(messages(snap.Diagnostics), want) {
			t.Errorf("%s: the page says %q", how, messages(snap.Diagnostics))
		}
	}
}

func TestTheCatalogsOfAProjectFileAreNotSavedOrOpenedTwice(t *testing.T) {
	opened, err := Sort(below("", repository(t)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	added := share.Tree{Entry: "plugin.yaml", Files: project.Files{"plugin.yaml": []byte(plugin("e", ""))}}
	all := projects(append(opened.Catalogs, added))
	if unnamed := Unnamed(*opened.Blueprint, all); len(unnamed) != 1 || unnamed[0].Entry != added.Entry {
		t.Errorf("a folder would get copies of %v", unnamed)
	}
	saved, err := Records(*opened.Blueprint, all, false)
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(saved, opened.Blueprint.Files)
	if again, err := Sort(saved, Options{}); err != nil || len(again.Catalogs) != len(all) {
		t.Errorf("%d catalogs were saved, and %d opened (%v)", len(all), len(again.Catalogs), err)
	}
}

func TestACatalogOfAProjectFileThatCannotBeOpenedIsNamed(t *testing.T) {
	texts := repository(t)
	texts["d.zip"] = texts["d.zip"][:40]
	if got, err := Sort(below("", texts), Options{}); err != nil || got.Blueprint == nil || !strings.HasPrefix(got.SettingsFault, ".toscanvas.yaml: d.zip: ") {
		t.Errorf("got %q (%v)", got.SettingsFault, err)
	}
}
