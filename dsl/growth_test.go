package dsl_test

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/testtool/growth"
)

const (
	cloudifyHead = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"
	toscaHead    = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
)

func blueprintAlong(axis string, n int) string {
	return string(growth.Project(axis, n)["blueprint.yaml"])
}

func analyzeAndPrint(t testing.TB, text string) *dsl.Snapshot {
	snap := analyze(t, dsl.NewWorkspace(), text)
	if err := (diag.Printer{}).Text(io.Discard, snap.Diagnostics); err != nil {
		t.Fatal(err)
	}
	return snap
}

// Memory can be counted exactly, so this is a test. BenchmarkGrowth in e2e has the times.
func TestMemoryGrowsLinearly(t *testing.T) {
	for _, name := range []string{
		"inheritance", "inheritance of data types", "inheritance in TOSCA", "nested groups",
		"host chain", "host chain in Cloudify", "property chain", "errors on one line",
	} {
		allocated := func(n int) uint64 {
			text := blueprintAlong(name, n)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			snap := analyzeAndPrint(t, text)
			runtime.ReadMemStats(&after)
			if snap.Valid() == strings.HasPrefix(name, "errors") {
				t.Fatalf("%s: got %v", name, snap.Diagnostics[:min(len(snap.Diagnostics), 1)])
			}
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := allocated(400), allocated(4000); large > 13*small {
			t.Errorf("%s: ten times the size takes %d times the memory", name, large/small)
		}
	}
}

func TestExpansionIsRefusedOnce(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	for name, text := range map[string]string{
		"aliases of a long string": cloudifyHead + "dsl_definitions: {s: &s " + long + ", many: [" + strings.Repeat("*s,", 600) + "]}\n",
		"aliases of a long key":    cloudifyHead + "dsl_definitions: {s: &s " + long + ", many: [" + strings.Repeat("{*s : 1},", 600) + "]}\n",
		"data types that double": growth.Text(cloudifyHead+`data_types:
  d0: {properties: {a: {default: 1}}}
  d<i>: {properties: {a: {type: d<h>}, b: {type: d<h>}}}
node_types: {t: {properties: {p: {type: d<n>}}}}
node_templates: {a: {type: t}}
`, 80),
		"a long default on many nodes": growth.Text(toscaHead+"node_types: {t: {properties: {p: {type: string, default: "+long+`}}}}
topology_template:
  node_templates:
    n<i>: {type: t}
`, 1200),
		"a long input of an operation": growth.Text(cloudifyHead+"node_types: {t: {interfaces: {i: {op: {inputs: {p: {default: "+long+`}}}}}}}
node_templates:
  n<i>: {type: t}
`, 1200),
	} {
		found := analyze(t, dsl.NewWorkspace(), text).Diagnostics
		if len(found) != 1 || found[0].Code != "over-limit" || found[0].Severity != diag.Error {
			t.Errorf("%s: got %d problems: %v", name, len(found), found[:min(len(found), 2)])
		}
	}
}

func TestNamespacesThatDoubleAreRefusedOnce(t *testing.T) {
	const version = "tosca_definitions_version: cloudify_dsl_1_5\n"
	files := project.Files{"f30.yaml": []byte(version)}
	for i := range 30 {
		files[fmt.Sprintf("f%d.yaml", i)] = fmt.Appendf(nil, version+"imports: [a--f%d.yaml, b--f%[1]d.yaml]\n", i+1)
	}
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: "f0.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	if found := snap.Diagnostics; len(found) != 1 || found[0].Code != "over-limit" {
		t.Errorf("got %d problems: %v", len(found), found[:min(len(found), 2)])
	}
}

func TestOnlyALoopIsCalledALoop(t *testing.T) {
	chain := func(n int) string { return blueprintAlong("property chain", n) }
	for _, c := range []struct {
		text string
		want []diag.Code
	}{
		{chain(100), nil},
		{chain(101), []diag.Code{"over-limit"}},
		{strings.Replace(chain(60), "n0: {type: t}", "n0: {type: t, properties: {p: {get_property: [n60, p]}}}", 1), []diag.Code{"property-loop"}},
	} {
		snap := analyze(t, dsl.NewWorkspace(), c.text)
		var got []diag.Code
		for _, d := range snap.Diagnostics {
			got = append(got, d.Code)
		}
		last := snap.Nodes.Values()[snap.Nodes.Len()-1]
		value, _ := eval.Env{Blueprint: snap.Blueprint, Self: last}.Resolve(last.Properties.Get("p"))
		if !slices.Equal(got, c.want) || (value.Literal() == "x") != (c.want == nil) {
			t.Errorf("%d nodes: got %v and the value %v, want %v", snap.Nodes.Len(), got, value, c.want)
		}
	}
}

func TestPositionsOnLongLinesAndAfterCarriageReturns(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll(blueprintAlong("errors on one line", 100), "\n", ending)
		line := text[strings.Index(text, "node_templates"):]
		for _, d := range analyze(t, dsl.NewWorkspace(), text).Diagnostics {
			before := line[:d.Span.Start-(len(text)-len(line))]
			if at, _ := d.Span.Range(); at.Line != 3 || at.Column != len([]rune(before))+1 {
				t.Fatalf("with %q, offset %d is at %v", ending, d.Span.Start, at)
			}
		}
	}
}
