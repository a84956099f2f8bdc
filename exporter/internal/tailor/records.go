package tailor

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// admitCallsAsRecords lets a function stand for a field of a data type that is a data type itself. Puccini adds the inner type's
// defaults to the call as if it were a value. So such fields get a copy of that type without defaults, and their values state those.
func (t *Template) admitCallsAsRecords() {
	if !t.reader.NeedsPlainDefaults {
		return
	}
	var called model.Table[*model.Value] // the fields of each such type
	t.values(func(def, v *model.Value) *model.Value {
		for _, f := range v.Entries() {
			if name := t.field(def.Get("type").Literal(), f.Name).Get("type").Literal(); f.Value.Is(model.Call) && t.isRecord(name) {
				called.Set(name, t.fieldsOf(name))
			}
		}
		return v
	})
	for name, fields := range called.All() {
		defaults := model.NewMap()
		for _, f := range fields.Entries() {
			if fallback := remove(f.Value, "default"); fallback != nil {
				add(defaults, f.Name, fallback)
				set(f.Value, "required", model.NewBool(false))
			}
		}
		if len(defaults.Fields) > 0 {
			t.replaceInFields(name, fields, defaults)
		}
	}
}

// replaceInFields gives the fields of data types that have a type another one, which lacks its defaults.
func (t *Template) replaceInFields(name string, fields, defaults *model.Value) {
	retyped := map[*model.Value]bool{}
	for _, declared := range t.section(model.DataType).Entries() {
		for _, f := range declared.Value.Get("properties").Entries() {
			if f.Value.Get("type").Literal() == name {
				retyped[f.Value] = true
			}
		}
	}
	t.values(func(def, v *model.Value) *model.Value {
		if retyped[def] && v.Is(model.Map) {
			inherit(v, defaults)
		}
		return v
	})
	copied := t.declareDataType(lastName(name)+"WithoutDefaults", fields)
	for def := range retyped {
		set(def, "type", text(copied))
	}
	t.report(output.Harmless, place{path: name}, "within other data types it is now %s, since %s takes no function for a field with defaults", copied, t.reader.Title)
}

// fieldsOf returns copies of the definitions of all the fields of a data type.
func (t *Template) fieldsOf(name string) *model.Value {
	fields := model.NewMap()
	declared, base := t.lineage(model.DataType, name)
	for _, body := range declared {
		inherit(fields, body.Get("properties"))
	}
	for _, p := range base.Properties.Values() {
		def := (&draft.Map{}).Text("type", p.Type.Name)
		if p.Entry != nil && p.Entry.Type != nil {
			def.At("entry_schema").Text("type", p.Entry.Type.Name)
		}
		inherit(fields, draft.Pair(p.Name, def.Set("default", p.Default).Set("required", model.NewBool(p.Required)).Value()))
	}
	return fields
}
