package tailor

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// definitions visits each definition of an input, property or attribute.
func (t *Template) definitions(visit func(def *model.Value, at place)) {
	for _, f := range t.Topology.Get("inputs").Entries() {
		visit(f.Value, place{path: "inputs." + f.Name})
	}
	for _, section := range t.Types.Entries() {
		for _, declared := range section.Value.Entries() {
			for _, holder := range append([]model.Field{declared}, declared.Value.Get("capabilities").Entries()...) {
				for _, f := range slices.Concat(holder.Value.Get("properties").Entries(), holder.Value.Get("attributes").Entries()) {
					visit(f.Value, place{path: declared.Name + "." + f.Name})
				}
			}
		}
	}
}

// values visits each default and each assigned value with its declared definition. Where visit
// returns a value, it goes on with the entries and fields of that.
func (t *Template) values(visit func(def, v *model.Value) *model.Value) {
	var descend func(def, v *model.Value)
	descend = func(def, v *model.Value) {
		if def == nil || v == nil {
			return
		}
		v = visit(def, v)
		for _, item := range v.Elements() {
			descend(def.Get("entry_schema"), item)
		}
		for _, f := range v.Entries() {
			descend(cmp.Or(def.Get("entry_schema"), t.field(def.Get("type").Literal(), f.Name)), f.Value)
		}
	}
	members := func(kind model.TypeKind, typeName string, body *model.Value) {
		for _, key := range []string{"properties", "attributes"} {
			for _, f := range body.Get(key).Entries() {
				descend(t.member(kind, typeName, key, f.Name), f.Value)
			}
		}
	}
	t.definitions(func(def *model.Value, _ place) { descend(def, def.Get("default")) })
	for e := range t.entities() {
		members(e.kind, e.typeName(), e.body)
		for _, f := range e.body.Get("capabilities").Entries() {
			members(model.CapabilityType, t.member(e.kind, e.typeName(), "capabilities", f.Name, "type").Literal(), f.Value)
		}
		for _, f := range e.body.Get("artifacts").Entries() {
			members(model.ArtifactType, f.Value.Get("type").Literal(), f.Value)
		}
	}
}

// field returns the definition of a data type's field, or nil. Of the normative ones it knows the lists and maps, such as a credential's keys.
func (t *Template) field(typeName, name string) *model.Value {
	def := t.member(model.DataType, typeName, "properties", name)
	_, base := t.lineage(model.DataType, typeName)
	if p := base.Properties.Get(name); def == nil && p != nil && p.Entry != nil && p.Entry.Type != nil {
		def = draft.Pair("type", text(p.Primitive())).With("entry_schema", draft.Pair("type", text(p.Entry.Type.Name)))
	}
	return def
}

// moveFieldDefaults writes the default of a data type's list or map into each value of that type.
// Puccini fails where it applies such a default. An empty one is just left out.
func (t *Template) moveFieldDefaults() {
	isMoved := func(def *model.Value) bool {
		kind, fallback := def.Get("type").Literal(), def.Get("default")
		return (kind == "list" || kind == "map") && fallback != nil &&
			(t.reader.NeedsPlainDefaults || t.reader.IsStandard() && draft.IsEmpty(fallback))
	}
	t.values(func(def, v *model.Value) *model.Value {
		typeName := def.Get("type").Literal()
		isRefined := map[string]bool{}
		for _, fields := range t.members(model.DataType, typeName, "properties") {
			for _, f := range fields.Entries() {
				if fallback := f.Value.Get("default"); !isRefined[f.Name] && v.Is(model.Map) && isMoved(f.Value) && !draft.IsEmpty(fallback) && v.Get(f.Name) == nil {
					set(v, f.Name, clone(fallback))
				}
				isRefined[f.Name] = true
			}
		}
		return v
	})
	for _, declared := range t.section(model.DataType).Entries() {
		for _, f := range declared.Value.Get("properties").Entries() {
			if !isMoved(f.Value) {
				continue
			}
			if set(f.Value, "required", model.NewBool(false)); !draft.IsEmpty(remove(f.Value, "default")) {
				t.report(output.Differs, place{path: declared.Name + "." + f.Name},
					"%s fails on its default, so that now stands in each written value; an input of this type has to state it too", t.reader.Title)
			}
		}
	}
}

// quoteKeys makes text of the numbers that are keys, where the definition takes only text.
func (t *Template) quoteKeys() {
	t.values(func(def, v *model.Value) *model.Value {
		isText := def.Get("key_schema") == nil && (def.Get("entry_schema") != nil || t.isRecord(def.Get("type").Literal()))
		for i, f := range v.Entries() {
			if _, err := strconv.Atoi(f.Name); err == nil && isText {
				v.Fields[i].Key = nil // the writer goes by the original key
			}
		}
		return v
	})
}
