package tailor

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// loosenDefinitions drops the restrictions on values that the reader fails on.
func (t *Template) loosenDefinitions() {
	takesCalls := map[*model.Value]bool{} // the fields of data types that a call stands for somewhere
	if t.reader.LacksConstraints {
		t.values(func(def, v *model.Value) *model.Value {
			for _, f := range v.Entries() {
				if f.Value.Is(model.Call) {
					takesCalls[t.field(def.Get("type").Literal(), f.Name)] = true
				}
			}
			return v
		})
	}
	t.definitions(func(def *model.Value, at place) {
		if t.reader.NestsNoSchemas && remove(def.Get("entry_schema"), "entry_schema") != nil {
			remove(def.Get("entry_schema"), "key_schema")
			t.report(output.Harmless, at, "%s reads no schema within a schema, so the inner one is dropped", t.reader.Title)
		}
		if takesCalls[def] && remove(def, "constraints") != nil {
			t.report(output.Differs, at, "its constraints are dropped: %s would test them on a call, not on its result", t.reader.Title)
		}
		t.fitConstraints(def, at)
		t.fitConstraints(def.Get("entry_schema"), at)
	})
}

func (t *Template) fitConstraints(def *model.Value, at place) {
	constraints, kind := def.Get("constraints"), def.Get("type").Literal()
	if constraints == nil {
		return
	}
	var kept []*model.Value
	for _, f := range listed(constraints) {
		isOrder := f.Name == "in_range" || strings.HasPrefix(f.Name, "greater_") || strings.HasPrefix(f.Name, "less_")
		switch {
		case isOrder && slices.Contains(t.reader.UnorderedTypes, kind):
			t.report(output.Differs, at, "the constraint %s is dropped: %s cannot compare a %s", f.Name, t.reader.Title, kind)
		case t.reader.LacksConstraints && f.Name == "valid_values" && kind == "list" && len(f.Value.Items) == 1: // it would apply it to each entry
			kept = append(kept, draft.Pair("equal", f.Value.Items[0]))
		case t.reader.LacksConstraints && (t.isRecord(kind) || f.Name == "valid_values" && kind == "list" || f.Name == "greater_than" && strings.HasPrefix(kind, "scalar-unit.")):
			t.report(output.Differs, at, "the constraint %s is dropped: %s does not take it on a %s", f.Name, t.reader.Title, kind)
		case f.Name == "length" && (kind == "list" || kind == "map"): // tosca-parser takes it only on a string
			kept = append(kept, draft.Pair("min_length", f.Value), draft.Pair("max_length", clone(f.Value)))
		default:
			kept = append(kept, model.NewMap(f))
		}
	}
	constraints.Items = kept
	removeIfEmpty(def, "constraints")
}
