package convert_test

import (
	"os"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

func TestDCAEModelsGiveWhatONAPsToolGives(t *testing.T) {
	compared := 0
	for _, c := range corpus.Cases(t, "dcae") {
		if c.Blueprint == "" {
			continue
		}
		compared++
		snap, err := workspaceWith(c.Models...).Analyze(exporttest.OnDisk(c.Entry))
		if err != nil {
			t.Fatal(err)
		}
		target, _ := exporter.Lookup("cloudify")
		result, err := target.Export(snap)
		if err != nil {
			t.Fatalf("%s: %v", c.ID, err)
		}
		expected, err := os.ReadFile(c.Blueprint)
		if err != nil {
			t.Fatal(err)
		}
		translated := reopen(t, result)
		if problem := firstError(translated); problem != "" {
			t.Errorf("%s: %s", c.ID, problem)
		}
		got, want := parse(t, translated, result.Files[0].Data), parse(t, translated, expected)
		for _, section := range []string{"inputs", "node_templates"} {
			if !got.Get(section).Equal(want.Get(section)) {
				t.Errorf("%s: %s\n got %s\nwant %s", c.ID, section, got.Get(section), want.Get(section))
			}
		}
	}
	if compared == 0 {
		t.Error("no case has an expected blueprint")
	}
}

func parse(t *testing.T, dialect *dsl.Snapshot, text []byte) *model.Value {
	t.Helper()
	v, err := dialect.ParseValue(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}
