package tailor

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

func clone(v *model.Value) *model.Value {
	if v == nil {
		return nil
	}
	return draft.Within(v, func(_ string, inner *model.Value) *model.Value { return clone(inner) })
}

// walk visits v and then all that is within it, the arguments of calls included.
func walk(v *model.Value, visit func(*model.Value)) {
	if v == nil {
		return
	}
	visit(v)
	for _, item := range v.Items {
		walk(item, visit)
	}
	for _, f := range v.Fields {
		walk(f.Value, visit)
	}
}

func indexOf(m *model.Value, key string) int {
	return slices.IndexFunc(m.Entries(), func(f model.Field) bool { return f.Name == key })
}

func set(m *model.Value, key string, value *model.Value) {
	setBefore(m, key, value)
}

// add appends a key that the map lacks.
func add(m *model.Value, key string, value *model.Value) {
	m.Fields = append(m.Fields, model.Field{Name: key, Value: value})
}

// setBefore sets a key. A new one goes in front of the first of the later keys that the map has.
func setBefore(m *model.Value, key string, value *model.Value, later ...string) {
	if i := indexOf(m, key); i >= 0 {
		m.Fields[i].Value = value
		return
	}
	i := slices.IndexFunc(m.Fields, func(f model.Field) bool { return slices.Contains(later, f.Name) })
	if i < 0 {
		i = len(m.Fields)
	}
	m.Fields = slices.Insert(m.Fields, i, model.Field{Name: key, Value: value})
}

// remove returns the value that the key had, or nil.
func remove(m *model.Value, key string) *model.Value {
	value := m.Get(key)
	if i := indexOf(m, key); i >= 0 {
		m.Fields = slices.Delete(m.Fields, i, i+1)
	}
	return value
}

func removeIfEmpty(m *model.Value, key string) {
	if draft.IsEmpty(m.Get(key)) {
		remove(m, key)
	}
}

// ensure returns the map under a key, and makes it if need be, as [setBefore] does.
func ensure(m *model.Value, key string, later ...string) *model.Value {
	if m.Get(key) == nil {
		setBefore(m, key, model.NewMap(), later...)
	}
	return m.Get(key)
}

// lengthen turns a short form, such as `host: vm`, into the map that it stands for.
func lengthen(v *model.Value, key string) *model.Value {
	if v.IsScalar() {
		*v = *draft.Pair(key, model.NewString(v.Text))
	}
	return v
}

// shorten is the reverse of [lengthen].
func shorten(v *model.Value, key string) {
	if len(v.Entries()) == 1 && v.Get(key).IsScalar() {
		*v = *v.Get(key)
	}
}

// listed returns the entries of a list of one-key maps, such as requirements.
func listed(list *model.Value) []model.Field {
	var fields []model.Field
	for _, item := range list.Elements() {
		fields = append(fields, item.Entries()...)
	}
	return fields
}

func text(s string) *model.Value { return model.NewString(s) }
