package dialect

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Form is the outline of what may stand at a place in a file.
type Form uint8

// The forms.
const (
	Anything Form = iota
	Text
	Boolean
	Integer
	Number
	Scalar
	Record // a map with the given Keys
	Table  // a map from names to Item
	Pair   // a map with exactly one key, from a name to Item
	List   // of Item
	Data   // a map of free values
)

// Shape is the grammar of one place in a file. The same tree of shapes checks
// a file's structure and drives completion, hover help and the order of new keys.
type Shape struct {
	Form Form
	Noun string // with its article, for messages: "a node template"
	Keys []Key
	// Item is the shape of entries or items. In a Record, it admits keys besides Keys.
	Item    *Shape
	Choices []string // the only words that a Text may be

	// TypeKind or Symbol say what a Text names, if anything.
	TypeKind model.TypeKind
	Symbol   model.Symbol

	NotNull  Version // where an empty value is an error rather than absent
	NotEmpty bool    // a List needs an item

	// Pick chooses among several ways to write the place. It also gets a nil or
	// empty node, and then returns the long form. See [Shape.For].
	Pick func(n *yamldoc.Node, v Version) *Shape
}

// Key is a key of a record.
type Key struct {
	Name     string
	In       Version // where it exists; 0 is everywhere
	Required Version // where it must be present
	Shape    *Shape  // nil allows anything
	Doc      string  // one sentence; a key without one is accepted but never offered
}

// Exists reports whether the key belongs to version v.
func (k *Key) Exists(v Version) bool { return k.In == 0 || v.In(k.In) }

// For returns the shape that applies to n, which may be nil. So may s and the result.
func (s *Shape) For(n *yamldoc.Node, v Version) *Shape {
	for s != nil && s.Pick != nil {
		s = s.Pick(n, v)
	}
	return s
}

// Key returns the record's key of that name in version v, or nil.
func (s *Shape) Key(name string, v Version) *Key {
	for i := range s.Keys {
		if key := &s.Keys[i]; key.Name == name && key.Exists(v) {
			return key
		}
	}
	return nil
}

// Child returns the shape below a key or list item, or nil if anything goes there.
func (s *Shape) Child(name string, v Version) *Shape {
	if key := s.Key(name, v); key != nil {
		return key.Shape
	}
	return s.Item
}
