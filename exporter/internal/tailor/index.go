package tailor

import "github.com/toscanvas/toscanvas/dsl/model"

// An index finds the entries of a long map, such as the nodes, while the map changes.
type index struct {
	places map[string]int
	count  int    // of the entries that it has seen
	last   string // the key of the last of them
}

// find is [model.Value.Get] for a map that may be long and is searched often.
func (t *Template) find(m *model.Value, key string) *model.Value {
	const worthAnIndex = 32
	fields := m.Entries()
	if len(fields) < worthAnIndex {
		return m.Get(key)
	}
	known := t.indexes[m]
	if known == nil || known.count > len(fields) || known.count > 0 && fields[known.count-1].Name != known.last {
		known = &index{places: make(map[string]int, len(fields))} // entries have gone or moved
		t.indexes[m] = known
	}
	for ; known.count < len(fields); known.count++ {
		known.last = fields[known.count].Name
		known.places[known.last] = known.count
	}
	if i, exists := known.places[key]; exists {
		return fields[i].Value
	}
	return nil
}

func (t *Template) node(name string) *model.Value { return t.find(t.nodes(), name) }

func (t *Template) input(name string) *model.Value { return t.find(t.Topology.Get("inputs"), name) }

// declaration returns the body of a declared type, or nil.
func (t *Template) declaration(kind model.TypeKind, name string) *model.Value {
	return t.find(t.section(kind), name)
}

// Declares reports whether the template has a type of its own with that name.
func (t *Template) Declares(kind model.TypeKind, name string) bool {
	return t.declaration(kind, name) != nil
}
