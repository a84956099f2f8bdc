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

	// Overlooked, if set, picks values of another form that many files have, and that get only a warning.
	Overlooked func(key string, v *model.Value) bool

	NotNull  Version // where an empty value is an error rather than absent
	NotEmpty bool    // a List needs an item, a Text a character
	TextKeys Version // where a Table's keys must be strings that are not empty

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

// The shapes of single values.
var (
	AnyText    = &Shape{Form: Text}
	AnyBoolean = &Shape{Form: Boolean}
	AnyInteger = &Shape{Form: Integer}
	AnyNumber  = &Shape{Form: Number}
	AnyScalar  = &Shape{Form: Scalar}
	AnyList    = &Shape{Form: List}
	AnyMap     = &Shape{Form: Data}
)

// RecordOf returns the shape of a map with the given keys.
func RecordOf(noun string, keys ...Key) *Shape { return &Shape{Form: Record, Noun: noun, Keys: keys} }

// TableOf returns the shape of a map from names to items.
func TableOf(item *Shape) *Shape { return &Shape{Form: Table, Item: item} }

// ListOf returns the shape of a list.
func ListOf(item *Shape) *Shape { return &Shape{Form: List, Item: item} }

// PairsOf returns the shape of a list of one-key maps.
func PairsOf(item *Shape) *Shape { return ListOf(&Shape{Form: Pair, Item: item}) }

// OneOf returns the shape of a string that is one of the given words.
func OneOf(words ...string) *Shape { return &Shape{Form: Text, Choices: words} }

// TypeName returns the shape of a string that names a type.
func TypeName(kind model.TypeKind) *Shape { return &Shape{Form: Text, TypeKind: kind, NotEmpty: true} }

// ShortOr returns the shape of a place that takes a scalar as a short form.
func ShortOr(short, long *Shape) *Shape {
	return &Shape{Pick: func(n *yamldoc.Node, _ Version) *Shape {
		if n.Is(yamldoc.Scalar) && !n.IsNull() {
			return short
		}
		return long
	}}
}

// Filled returns a copy of s that may not be null in the given versions.
func (s *Shape) Filled(in Version) *Shape {
	filled := *s
	filled.NotNull = in
	return &filled
}
