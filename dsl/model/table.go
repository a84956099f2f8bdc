package model

import (
	"iter"
	"maps"
	"slices"
)

// Table maps names to values and remembers their order. The zero Table is empty and ready.
type Table[T any] struct {
	names  []string
	values []T
	index  map[string]int // only for tables too long to scan
}

const longestScannedTable = 12

// Len returns the number of names.
func (t Table[T]) Len() int { return len(t.names) }

// Names returns the names in order.
func (t Table[T]) Names() []string { return t.names }

// Values returns the values in order.
func (t Table[T]) Values() []T { return t.values }

// All yields each name with its value, in order.
func (t Table[T]) All() iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for i, name := range t.names {
			if !yield(name, t.values[i]) {
				return
			}
		}
	}
}

// Has reports whether the name is in the table.
func (t Table[T]) Has(name string) bool { return t.find(name) >= 0 }

// Get returns the value of a name, or the zero value.
func (t Table[T]) Get(name string) (value T) {
	if i := t.find(name); i >= 0 {
		return t.values[i]
	}
	return value
}

// Set adds a name at the end, or replaces its value in place.
func (t *Table[T]) Set(name string, value T) {
	if i := t.find(name); i >= 0 {
		t.values[i] = value
		return
	}
	t.names, t.values = append(t.names, name), append(t.values, value)
	switch {
	case t.index != nil:
		t.index[name] = len(t.names) - 1
	case len(t.names) > longestScannedTable:
		t.index = make(map[string]int, 2*len(t.names))
		for i, name := range t.names {
			t.index[name] = i
		}
	}
}

// Clone returns a table that can be changed without affecting t.
func (t Table[T]) Clone() Table[T] {
	return Table[T]{names: slices.Clone(t.names), values: slices.Clone(t.values), index: maps.Clone(t.index)}
}

func (t Table[T]) find(name string) int {
	if t.index == nil {
		return slices.Index(t.names, name)
	}
	if i, ok := t.index[name]; ok {
		return i
	}
	return -1
}
