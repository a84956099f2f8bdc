package dsl_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/assist"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/testtool/growth"
)

// twoFlavours has names that the outer and the inner topologies share. Only TOSCA.meta names large.yaml.
func twoFlavours() project.Files {
	flavour := func(name string) []byte {
		return []byte(toscaHead + `imports: [types.yaml]
dsl_definitions: {sized: &sized {size: {get_input: size}}}
topology_template:
  inputs: {size: {type: integer}}
  substitution_mappings: {node_type: demo.Unit, properties: {flavour: ` + name + `}}
  node_templates:
    unit: {type: demo.Unit, properties: *sized}
    box: {type: Compute, requirements: [dependency: unit]}
`)
	}
	return project.Files{
		"TOSCA-Metadata/TOSCA.meta": []byte("TOSCA-Meta-File-Version: 1.1\nCSAR-Version: 1.1\nEntry-Definitions: top.yaml\nOther-Definitions: large.yaml\n"),
		"types.yaml":                []byte(toscaHead + "node_types: {demo.Unit: {properties: {flavour: {type: string}, size: {type: integer}}}}\n"),
		"small.yaml":                flavour("small"),
		"large.yaml":                flavour("large"),
		"top.yaml": []byte(toscaHead + `imports: [types.yaml, small.yaml]
topology_template:
  inputs: {size: {type: integer}}
  node_templates:
    unit: {type: demo.Unit, properties: {flavour: large, size: {get_input: size}}}
`),
	}
}

func analyzePackage(t testing.TB, w *dsl.Workspace, files project.Files) *dsl.Snapshot {
	t.Helper()
	snap, err := w.Analyze(project.Project{FS: files, Entry: "top.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func replaced(files project.Files, name, old, text string) project.Files {
	files = maps.Clone(files)
	files[name] = []byte(strings.Replace(string(files[name]), old, text, 1))
	return files
}

func TestANodeListsItsDesignsTheSuitedFirst(t *testing.T) {
	snap := analyzePackage(t, dsl.NewWorkspace(), twoFlavours())
	want := []model.Design{{Path: "large.yaml", Label: "large"}, {Path: "small.yaml", Label: "small"}}
	if got := snap.Nodes.Get("unit").Designs; !slices.Equal(got, want) || len(snap.Diagnostics) > 0 {
		t.Errorf("got %v with %v, want %v", got, snap.Diagnostics, want)
	}
	if got := snap.Topologies.Get("small.yaml").Nodes.Get("unit").Designs; got != nil {
		t.Errorf("the node that repeats the outer one has the designs %v", got)
	}
}

func TestAnInnerFaultIsNotTheOuterNodes(t *testing.T) {
	snap := analyzePackage(t, dsl.NewWorkspace(), replaced(twoFlavours(), "large.yaml", "properties: *sized", "properties: {size: {get_input: count}}"))
	if len(snap.Diagnostics) != 1 {
		t.Fatalf("got %v", snap.Diagnostics)
	}
	d := snap.Diagnostics[0]
	if fixes := assist.New(snap).Fixes(d); d.Span.Path() != "large.yaml" || d.Subject.Node != "" || len(fixes) > 0 {
		t.Errorf("got %v with the fixes %v", d, fixes)
	}
}

func TestEditsLeaveInnerTopologiesAlone(t *testing.T) {
	snap := analyzePackage(t, dsl.NewWorkspace(), twoFlavours())
	for _, op := range []edit.Op{
		{Verb: edit.Rename, Name: "unit", To: "vnf"},
		{Verb: edit.Rename, Symbol: model.InputSymbol, Name: "size", To: "count"},
		{Verb: edit.RemoveNodes, Nodes: []string{"unit"}},
	} {
		change, err := edit.Plan(snap, op)
		if err != nil || len(change.Files) != 1 || change.Files[0].After.Path != "top.yaml" {
			t.Errorf("%v: got %v, %v", op, change.Files, err)
		}
	}
}

func TestInnerTopologiesAreReadAgainOnlyWhenTheyCanDiffer(t *testing.T) {
	ownType := replaced(twoFlavours(), "top.yaml", "topology_template:", "node_types: {demo.Box: {}}\ntopology_template:")
	usesOwnType := replaced(ownType, "small.yaml", "type: Compute", "type: demo.Box")
	for name, c := range map[string]struct {
		files           project.Files
		file, old, text string
		isKept          bool
	}{
		"a value in the main file":       {twoFlavours(), "top.yaml", "flavour: large", "flavour: huge", true},
		"a type that nobody else uses":   {ownType, "top.yaml", "demo.Box: {}", "demo.Box: {description: x}", true},
		"an inner file":                  {twoFlavours(), "small.yaml", "Compute", "Computer", false},
		"a shared type":                  {twoFlavours(), "types.yaml", "size: {type: integer}", "count: {type: integer}", false},
		"a type of the main file":        {usesOwnType, "top.yaml", "demo.Box: {}", "demo.Box: {properties: {p: {type: string}}}", false},
		"the type that an inner one had": {replaced(usesOwnType, "top.yaml", "demo.Box", "demo.Bo"), "top.yaml", "demo.Bo", "demo.Box", false},
	} {
		w, changed := dsl.NewWorkspace(), replaced(c.files, c.file, c.old, c.text)
		before, after := analyzePackage(t, w, c.files), analyzePackage(t, w, changed)
		if isKept := before.Topologies.Get("small.yaml") == after.Topologies.Get("small.yaml"); isKept != c.isKept {
			t.Errorf("%s: kept is %v", name, isKept)
		}
		if got, want := summary(after), summary(analyzePackage(t, dsl.NewWorkspace(), changed)); got != want {
			t.Errorf("%s: cached:\n%s\ncold:\n%s", name, got, want)
		}
	}
}

func TestMemoryGrowsLinearlyWithDesigns(t *testing.T) {
	allocated := func(n int) uint64 {
		files := project.Files{
			"types.yaml": []byte(growth.Text(toscaHead+"node_types:\n  t<i>: {}\n", n)),
			"top.yaml":   []byte(growth.Text(toscaHead+"imports:\n- d<i>.yaml\ntopology_template:\n  node_templates:\n    n<i>: {type: t<i>}\n", n)),
		}
		for i := 1; i <= n; i++ {
			files[fmt.Sprintf("d%d.yaml", i)] = fmt.Appendf(nil, toscaHead+`imports: [types.yaml]
topology_template: {substitution_mappings: {node_type: t%d}, node_templates: {box: {type: Compute}}}`, i)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		snap := analyzePackage(t, dsl.NewWorkspace(), files)
		runtime.ReadMemStats(&after)
		if len(snap.Diagnostics) > 0 || len(snap.Nodes.Get("n7").Designs) != 1 {
			t.Fatalf("got %v", snap.Diagnostics)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(100), allocated(1000); large > 13*small {
		t.Errorf("ten times the designs take %d times the memory", large/small)
	}
}
