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
	// base holds the entries that a long table was extended from. The fields
	// above then hold only what has been added or replaced since.
	base   *Table[T]
	length int
}

const (
	longestScannedTable = 24
	longestCopiedTable  = 128
)

// Len returns the number of names.
func (t Table[T]) Len() int { return t.length }

// Names returns the names in order.
func (t Table[T]) Names() []string { return t.flat().names }

// Values returns the values in order.
func (t Table[T]) Values() []T {
	if t.base == nil {
		return t.values
	}
	return t.flat().values
}

// All yields each name with its value, in order.
func (t Table[T]) All() iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		flat := t.flat()
		for i, name := range flat.names {
			if !yield(name, flat.values[i]) {
				return
			}
		}
	}
}

// Has reports whether the name is in the table.
func (t Table[T]) Has(name string) bool {
	return t.find(name) >= 0 || t.base != nil && t.base.Has(name)
}

// Get returns the value of a name, or the zero value.
func (t Table[T]) Get(name string) (value T) {
	if i := t.find(name); i >= 0 {
		return t.values[i]
	}
	if t.base != nil {
		return t.base.Get(name)
	}
	return value
}

// Set adds a name at the end, or replaces its value in place.
func (t *Table[T]) Set(name string, value T) {
	if i := t.find(name); i >= 0 {
		t.values[i] = value
		return
	}
	if t.base == nil || !t.base.Has(name) {
		t.length++
	}
	t.names, t.values = append(t.names, name), append(t.values, value)
	switch {
	case t.index != nil:
		t.index[name] = len(t.names) - 1
	case len(t.names) > longestScannedTable:
		t.makeIndex(2 * len(t.names))
	}
	// Each base stays at least twice as long as what lies on it, so a lookup passes few of them.
	if t.base != nil && 2*len(t.names) > len(t.base.names) {
		*t = t.over(t.base.Clone())
	}
}

// Grow makes room for n more names.
func (t *Table[T]) Grow(n int) {
	t.names, t.values = slices.Grow(t.names, n), slices.Grow(t.values, n)
	if size := len(t.names) + n; t.index == nil && size > longestScannedTable {
		t.makeIndex(size)
	}
}

func (t *Table[T]) makeIndex(size int) {
	t.index = make(map[string]int, size)
	for i, name := range t.names {
		t.index[name] = i
	}
}

// Clone returns a table that can be changed without affecting t.
func (t Table[T]) Clone() Table[T] {
	t.names, t.values, t.index = slices.Clone(t.names), slices.Clone(t.values), maps.Clone(t.index)
	return t
}

// Extend is [Table.Clone] for a table that will not change again. It shares the
// entries of a long one, so a chain of types that each add a member takes linear time.
func (t Table[T]) Extend() Table[T] {
	if t.length <= longestCopiedTable {
		return t.Clone()
	}
	if len(t.names) == 0 {
		return t // it only stands for its base
	}
	return Table[T]{base: new(t), length: t.length}
}

// Since returns the entries that may have been added or replaced since the table was extended from earlier.
// It leaves out only what the two share, so it may return all, but along a chain of long tables it takes linear time.
func (t Table[T]) Since(earlier Table[T]) Table[T] {
	for e := &earlier; e != nil; e = e.base {
		if len(t.values) > 0 && len(e.values) == len(t.values) && &e.values[0] == &t.values[0] {
			return Table[T]{}
		}
	}
	if t.base == nil {
		return t
	}
	return t.over(t.base.Since(earlier).Clone())
}

// flat returns the same entries in a table that has no base.
func (t Table[T]) flat() Table[T] {
	if t.base == nil {
		return t
	}
	return t.over(t.base.flat().Clone())
}

// over sets the table's own entries in another, and returns that.
func (t Table[T]) over(other Table[T]) Table[T] {
	for i, name := range t.names {
		other.Set(name, t.values[i])
	}
	return other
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
