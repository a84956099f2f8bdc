package convert_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/web/examples"
)

// Each case names its target in the first line of its blueprint.
func TestCases(t *testing.T) {
	export := func(snap *dsl.Snapshot) (*output.Result, error) {
		comment, _, _ := strings.Cut(snap.Documents[0].File.Text, "\n")
		target, _ := exporter.Lookup(strings.TrimPrefix(comment, "# to "))
		return target.Export(snap)
	}
	exporttest.Cases(t, export, func(t *testing.T, result *output.Result) {
		if result == nil {
			t.Fatal("the export is refused")
		}
		if problem := firstError(reopen(t, result)); problem != "" {
			t.Error(problem)
		}
	})
}

func TestExamplesConvertTheSameEachTime(t *testing.T) {
	for _, example := range examples.All() {
		for _, name := range targets {
			target, _ := exporter.Lookup(name)
			p := project.Project{FS: example.FS, Entry: example.Entry}
			snap := exporttest.AnalyzeProject(t, p)
			if target.Applies(snap) != nil {
				continue
			}
			if problem := fault(t, snap, target); problem != "" {
				t.Fatalf("%s to %s: %s", example.Name, name, problem)
			}
			first, _ := target.Export(snap)
			second, _ := target.Export(exporttest.AnalyzeProject(t, p))
			isSame := func(a, b output.File) bool { return a.Path == b.Path && slices.Equal(a.Data, b.Data) }
			if !slices.EqualFunc(first.Files, second.Files, isSame) || !slices.Equal(first.Losses, second.Losses) {
				t.Errorf("%s to %s: two exports differ", example.Name, name)
			}
		}
	}
}

func TestOwnDialectKeepsItsText(t *testing.T) {
	const main = "tosca_definitions_version: cloudify_dsl_1_5\r\nimports: [cloudify/types/types.yaml, ../shared/types.yaml] # ours\r\n"
	files := project.Files{"app/main.yaml": []byte(main), "shared/types.yaml": []byte("node_types: { Ours: {} }\n")}
	target, _ := exporter.Lookup("cloudify")
	result, err := target.Export(exporttest.AnalyzeProject(t, project.Project{FS: files, Entry: "app/main.yaml"}))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(result.File("blueprint.yaml").Data), strings.Replace(main, "../", "imported/", 1); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if problem := firstError(reopen(t, result)); problem != "" {
		t.Error(problem)
	}
}
