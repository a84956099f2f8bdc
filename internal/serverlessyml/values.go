package serverlessyml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func text(s string) *model.Value { return model.NewString(s) }

func field(name string, v *model.Value) model.Field { return model.Field{Name: name, Value: v} }

func single(key string, v *model.Value) *model.Value { return model.NewMap(field(key, v)) }

func texts(words ...string) *model.Value {
	list := model.NewList()
	for _, word := range words {
		list.Items = append(list.Items, text(word))
	}
	return list
}

// isOpen reports whether keys can be added to v: it is a map, or nothing yet. A variable is neither.
func isOpen(v *model.Value) bool { return v.IsNull() || v.Is(model.Map) }

// isOpenAlong reports whether v is open, and so is each value on a path below it.
func isOpenAlong(v *model.Value, path ...string) bool {
	return isOpen(v) && (len(path) == 0 || isOpenAlong(v.Get(path[0]), path[1:]...))
}

// without returns a map that lacks some keys. It is nil if that leaves nothing, and v itself if v has none of them.
func without(v *model.Value, keys ...string) *model.Value {
	kept := slices.DeleteFunc(slices.Clone(v.Entries()), func(f model.Field) bool { return slices.Contains(keys, f.Name) })
	switch len(kept) {
	case len(v.Entries()):
		return v
	case 0:
		return nil
	}
	return model.NewMap(kept...)
}

// withAt returns v with a value at a path. A nil value removes the key, and the maps that this leaves empty.
func withAt(v, value *model.Value, path ...string) *model.Value {
	if len(path) > 1 {
		value = withAt(v.Get(path[0]), value, path[1:]...)
	}
	if value == nil {
		return without(v, path[0])
	}
	return v.With(path[0], value)
}

// withBefore is [model.Value.With], but puts a new key in front of the first of some others.
func withBefore(v *model.Value, key string, value *model.Value, others ...string) *model.Value {
	at := slices.IndexFunc(v.Entries(), func(f model.Field) bool { return slices.Contains(others, f.Name) })
	if at < 0 || v.Get(key) != nil {
		return v.With(key, value)
	}
	return model.NewMap(slices.Insert(slices.Clone(v.Fields), at, field(key, value))...)
}

// listOf returns a list, or nil in place of an empty one.
func listOf(items []*model.Value) *model.Value {
	if len(items) == 0 {
		return nil
	}
	return model.NewList(items...)
}

// sameShape is the likeness of two values that have nothing else in common.
const sameShape = 0.1

// likeness is 1 for equal values, and 0 for two of which neither can be an edit of the other.
func likeness(a, b *model.Value) float64 {
	const retyped = 0.75
	sum := 0.0
	switch {
	case isRetyped(a, b):
		return retyped
	case a.Is(model.Map) && b.Is(model.Map) && len(a.Fields)+len(b.Fields) > 0:
		for _, f := range a.Fields {
			if twin := b.Get(f.Name); twin != nil {
				sum += max(likeness(f.Value, twin), sameShape)
			}
		}
		return sum / float64(max(len(a.Fields), len(b.Fields)))
	case a.Is(model.List) && b.Is(model.List) && len(a.Items)+len(b.Items) > 0:
		for i := range min(len(a.Items), len(b.Items)) {
			sum += likeness(a.Items[i], b.Items[i])
		}
		return max(sum/float64(max(len(a.Items), len(b.Items))), sameShape)
	case a.Equal(b):
		return 1
	case a.IsScalar() && b.IsScalar():
		return sameShape
	}
	return 0
}

// renamedLikeness is what an entry must have kept to count as the same one under a new key.
const renamedLikeness = 0.6

// likenessIfRenamed is the likeness of two entries if one can be the other under a new key, and otherwise 0.
// Whatever else has changed, it can if it has kept its handler or all of its keys' values.
// People rename a handler or a path along with its function, so the new name counts as the old one in those.
func likenessIfRenamed(old, renamed model.Field) float64 {
	alike := likeness(old.Value, renamed.Value)
	switch {
	case alike >= renamedLikeness:
		return alike
	case alike == 0 || !old.Value.Is(model.Map):
		return 0
	}
	a, b := withoutName(old.Value, old.Name), withoutName(renamed.Value, renamed.Name)
	isKept := func(f model.Field) bool {
		return f.Value.Equal(renamed.Value.Get(f.Name)) || a.Get(f.Name).Equal(b.Get(f.Name))
	}
	handler := old.Value.Field("handler")
	if handler.Value != nil && isKept(handler) || likeness(a, b) >= renamedLikeness ||
		!slices.ContainsFunc(old.Value.Fields, func(f model.Field) bool { return !isKept(f) }) {
		return alike
	}
	return 0
}

// withoutName returns a copy of v whose strings are in lower case, and have one placeholder for a name.
func withoutName(v *model.Value, name string) *model.Value {
	return copyWith(v, func(s string) string { return strings.ReplaceAll(strings.ToLower(s), strings.ToLower(name), "\x00") })
}

// copyWith returns a deep copy of v, in which each string has passed through change.
func copyWith(v *model.Value, change func(string) string) *model.Value {
	copied := v.WithParts(func(part *model.Value) *model.Value { return copyWith(part, change) })
	if v.Is(model.String) {
		copied.Text = change(v.Text)
	}
	return copied
}

// itemLikeness is the likeness of two items of a list. One whose keys have all been renamed is still the same item.
func itemLikeness(a, b *model.Value) float64 {
	alike := likeness(a, b)
	if alike == 0 && slices.ContainsFunc(originsOf(a.Entries(), b.Entries()), func(origin int) bool { return origin >= 0 }) {
		return sameShape
	}
	return alike
}

// pair gives each new thing the index of the old one that it stems from, or -1. The likeliest pairs go first.
func pair[Old, New any](olds []Old, news []New, likeness func(Old, New) float64) []int {
	type candidate struct {
		from, to int
		likeness float64
	}
	origins, taken := slices.Repeat([]int{-1}, len(news)), make([]bool, len(olds))
	for i := range min(len(olds), len(news)) { // most things have not changed or moved
		if likeness(olds[i], news[i]) == 1 {
			origins[i], taken[i] = i, true
		}
	}
	var candidates []candidate
	for to := range news {
		for from := 0; from < len(olds) && origins[to] < 0; from++ {
			if !taken[from] {
				candidates = append(candidates, candidate{from, to, likeness(olds[from], news[to])})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, c := range candidates {
		if c.likeness > 0 && !taken[c.from] && origins[c.to] < 0 {
			origins[c.to], taken[c.from] = c.from, true
		}
	}
	return origins
}

// inOrderOf sorts the items of a list whose order means nothing, so that each stands where it stood. New ones go last.
func inOrderOf(olds, items []*model.Value) []*model.Value {
	placed, added := make([]*model.Value, len(olds)), []*model.Value(nil)
	for i, origin := range pair(olds, items, likeness) {
		if origin < 0 {
			added = append(added, items[i])
		} else {
			placed[origin] = items[i]
		}
	}
	return append(slices.DeleteFunc(placed, func(v *model.Value) bool { return v == nil }), added...)
}
