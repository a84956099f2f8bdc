package assist

import (
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// place returns an edit that addresses f and has no verb yet.
func (f *field) place() edit.Op {
	if f.section() == dialect.Nodes {
		return edit.Op{Nodes: f.path[1:2], Path: f.path[2:]}
	}
	return edit.Op{Section: f.path[0], Path: f.path[1:]}
}

func (f *field) op(verb edit.Verb, v *model.Value) edit.Op {
	op := f.place()
	if op.Verb = verb; v != nil {
		op.Value, op.FillsBlank = f.yaml(v), true
	}
	return op
}

// isSpelledOut reports whether the text has the map or list that holds f.
func (f *field) isSpelledOut() bool {
	p := f.parent
	return p == nil || p.value != nil && !p.isAbbreviated() || p.isEntity()
}

// set returns the edit that gives f a value. Where f lies within a default or
// a short form, that is written out so that the rest of it keeps its meaning.
func (f *field) set(v *model.Value) edit.Op {
	p := f.parent
	switch {
	case f.isSpelledOut():
		return f.op(edit.Set, v)
	case f.key == p.shortKey && v.IsScalar():
		return p.set(v)
	}
	return p.set(withPart(p.base(), f.key, v))
}

// base returns what must be written in f for it to mean what it means now.
func (f *field) base() *model.Value {
	switch {
	case f.value != nil:
		return f.value
	case f.fallback.Is(model.Call) || !f.merges && !f.fallback.IsNull():
		return f.fallback
	case f.isList():
		return model.NewList()
	}
	return model.NewMap()
}

// unset returns the edits that take f out of the text.
func (f *field) unset() []edit.Op {
	p := f.parent
	switch {
	case p != nil && (p.isPair || p.isAbbreviated() && f.key == p.shortKey):
		return p.unset()
	case f.written != nil && p != nil && p.needsRewriteWithoutLast():
		return []edit.Op{p.set(withPart(p.value, f.key, nil))}
	case f.written != nil:
		return []edit.Op{f.op(edit.Unset, nil)}
	case p != nil && !p.merges && p.memberIndex(f.key) < 0 && f.fallback != nil:
		return []edit.Op{p.set(withPart(p.base(), f.key, nil))}
	}
	return nil
}

// needsRewriteWithoutLast reports whether f has one part left and would mean
// something else if it went along with that part.
func (f *field) needsRewriteWithoutLast() bool {
	n, _ := f.value.Len()
	if n != 1 || f.parent == nil {
		return false
	}
	inherited, _ := f.fallback.Len()
	return !f.merges && (inherited > 0 || f.required) || f.parent.isList() || f.parent.isPair
}

// withPart returns a copy of a list, map or call with one part replaced, or with a nil part removed.
func withPart(whole *model.Value, key string, part *model.Value) *model.Value {
	copied := *whole
	copied.Items, copied.Fields = slices.Clone(whole.Items), slices.Clone(whole.Fields)
	if i, err := strconv.Atoi(key); err == nil && whole.Kind == model.List {
		copied.Items = replaceAt(copied.Items, i, part, part == nil)
		return &copied
	}
	if whole.Kind != model.Call {
		copied.Kind = model.Map
	}
	i := slices.IndexFunc(copied.Fields, func(f model.Field) bool { return f.Name == key })
	copied.Fields = replaceAt(copied.Fields, i, model.Field{Name: key, Value: part}, part == nil)
	return &copied
}

func replaceAt[T any](items []T, i int, item T, remove bool) []T {
	switch exists := i >= 0 && i < len(items); {
	case exists && remove:
		return slices.Delete(items, i, i+1)
	case exists:
		items[i] = item
	case !remove:
		items = append(items, item)
	}
	return items
}

// push returns the edit that adds an item to the list in f.
func (f *field) push(item *model.Value) edit.Op {
	if len(f.value.Elements()) > 0 {
		return f.op(edit.Append, item)
	}
	return f.set(model.NewList(append(slices.Clone(f.base().Elements()), item)...))
}

// replace returns the fewest edits that turn the value of f into v, so that the
// comments and anchors of the parts that stay the same do too.
func (f *field) replace(v *model.Value) []edit.Op {
	old := f.written
	switch {
	case old.Equal(v) && old.Kind == v.Kind:
		return nil
	case old.Is(model.List) && v.Is(model.List) && len(old.Items) == len(v.Items):
		var ops []edit.Op
		for i, item := range v.Items {
			ops = append(ops, f.child(strconv.Itoa(i)).replace(item)...)
		}
		return ops
	case len(old.Entries()) == 0 || len(v.Entries()) == 0:
		return []edit.Op{f.set(v)}
	}
	var ops []edit.Op
	for _, entry := range v.Fields {
		ops = append(ops, f.child(entry.Name).replace(entry.Value)...)
	}
	for _, entry := range old.Fields {
		if v.Get(entry.Name) == nil {
			ops = append(ops, f.child(entry.Name).op(edit.Unset, nil))
		}
	}
	return ops
}
