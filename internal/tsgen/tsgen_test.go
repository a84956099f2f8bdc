package tsgen

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/diag"
)

type place struct {
	Line int `json:"line"`
}

type item struct {
	place
	Severity diag.Severity     `json:"severity"`
	Parent   *item             `json:"parent"`
	Next     *item             `json:"next,omitempty"`
	Tags     map[string][]bool `json:"tags"`
	Raw      json.RawMessage
	Skipped  string `json:"-"`
}

func TestDeclarationsDescribeTheJSON(t *testing.T) {
	g := New(reflect.TypeFor[item]().PkgPath())
	name := g.Of(reflect.TypeFor[[]item]())
	got, err := g.Declarations()
	const want = `
export type DiagSeverity = "error" | "warning" | "note";

export interface Item {
  line: number;
  severity: DiagSeverity;
  parent: Item | null;
  next?: Item;
  tags: Record<string, boolean[]>;
  Raw: unknown;
}
`
	if name != "Item[]" || got != want || err != nil {
		t.Errorf("got %s, %v and:%s", name, err, got)
	}
}
