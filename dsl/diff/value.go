package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func below(change Change, key string) Change {
	change.Path = append(slices.Clip(change.Path), key)
	return change
}

// values reports the innermost places at which two values differ.
func (c *comparison) values(change Change, old, current *model.Value) {
	switch {
	case c.same(old, current):
	case isOpen(old, current) && isOpen(current, old):
		for _, f := range old.Entries() {
			c.values(below(change, f.Name), f.Value, current.Get(f.Name))
		}
		for _, f := range current.Entries() {
			if old.Get(f.Name) == nil {
				c.values(below(change, f.Name), nil, f.Value)
			}
		}
	case old.Is(model.List) && current.Is(model.List):
		c.items(change, old.Items, current.Items)
	default:
		change.Old, change.New = old, current
		c.add(change, Changed)
	}
}

// isOpen reports whether v is a map, or is absent where the other side has entries to report.
func isOpen(v, other *model.Value) bool {
	return v.Is(model.Map) || v.IsNull() && len(other.Entries()) > 0
}

// items compares by position, once the end that both lists share is set aside.
func (c *comparison) items(change Change, old, current []*model.Value) {
	for len(old) > 0 && len(current) > 0 && c.same(old[len(old)-1], current[len(current)-1]) {
		old, current = old[:len(old)-1], current[:len(current)-1]
	}
	for i := range max(len(old), len(current)) {
		item := below(change, strconv.Itoa(i))
		switch {
		case i >= len(old):
			item.New = current[i]
		case i >= len(current):
			item.Old = old[i]
		default:
			c.values(item, old[i], current[i])
			continue
		}
		c.add(item, Changed)
	}
}

// same is [model.Value.Equal], except that a name may have followed a rename, and broken text may mean anything.
func (c *comparison) same(old, current *model.Value) bool {
	switch {
	case old == nil || current == nil || old == current:
		return old == current
	case old.Kind == model.Broken || current.Kind == model.Broken:
		return true
	case old.IsScalar():
		if name, renamed := c.renamedUses[old.Syntax]; renamed && !old.Equal(current) { // the use may leave out a namespace
			return current.Text == name || current.Text != "" && strings.HasSuffix(name, "--"+current.Text)
		}
		return old.Equal(current)
	case old.Kind != current.Kind || len(old.Fields) != len(current.Fields):
		return false
	case old.Kind == model.Call:
		return old.Text == current.Text && c.same(old.Argument(), current.Argument())
	}
	for i, f := range old.Fields {
		twin := current.Fields[i]
		if twin.Name != f.Name {
			twin = current.Field(f.Name)
		}
		if !c.same(f.Value, twin.Value) {
			return false
		}
	}
	return slices.EqualFunc(old.Items, current.Items, c.same)
}
