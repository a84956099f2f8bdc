package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Kind is the kind of a value.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Int
	Float
	String
	Timestamp
	List
	Map
	Call   // an intrinsic function, not evaluated
	Broken // text that did not parse
)

// Value is data with aliases and merges applied and functions recognised.
// A nil *Value is "not set", and every method accepts it.
type Value struct {
	Kind Kind
	// Text is a string's content, any other scalar as it is written (1.10, yes),
	// or a call's function name without the $ of TOSCA 2.0.
	Text   string
	Scalar any // bool, int64 or float64, for those kinds
	Items  []*Value
	// Fields are a map's entries. A call has its entries as written, the
	// function first; one written as a plain string ($value) has none.
	Fields []Field
	// Syntax is where the value is written, perhaps an alias; nil if it is made up.
	Syntax *yamldoc.Node
}

// Field is an entry of a map.
type Field struct {
	Name  string
	Value *Value
	Key   *yamldoc.Node // nil if it is made up
}

// NewNull returns a null.
func NewNull() *Value { return &Value{Kind: Null} }

// NewString returns a string.
func NewString(s string) *Value { return &Value{Kind: String, Text: s} }

// NewBool returns a boolean.
func NewBool(b bool) *Value { return &Value{Kind: Bool, Text: strconv.FormatBool(b), Scalar: b} }

// NewInt returns an integer.
func NewInt(i int64) *Value { return &Value{Kind: Int, Text: strconv.FormatInt(i, 10), Scalar: i} }

// NewFloat returns a float whose Text reads back as one in YAML 1.1 and 1.2.
func NewFloat(f float64) *Value {
	text := strconv.FormatFloat(f, 'f', -1, 64)
	switch {
	case math.IsNaN(f):
		text = ".nan"
	case math.IsInf(f, 0):
		text = strings.NewReplacer("+", "", "Inf", ".inf").Replace(text)
	case !strings.Contains(text, "."):
		text += ".0"
	}
	return &Value{Kind: Float, Text: text, Scalar: f}
}

// NewList returns a list.
func NewList(items ...*Value) *Value { return &Value{Kind: List, Items: items} }

// NewMap returns a map.
func NewMap(fields ...Field) *Value { return &Value{Kind: Map, Fields: fields} }

// NewCall returns a call of the function under key, such as get_input or $get_input.
func NewCall(key string, argument *Value) *Value {
	return &Value{Kind: Call, Text: strings.TrimPrefix(key, "$"), Fields: []Field{{Name: key, Value: argument}}}
}

// Is reports whether v is set and of the given kind.
func (v *Value) Is(kind Kind) bool { return v != nil && v.Kind == kind }

// IsNull reports whether v is not set or null.
func (v *Value) IsNull() bool { return v == nil || v.Kind == Null }

// IsScalar reports whether v is a boolean, number, string or timestamp.
func (v *Value) IsScalar() bool { return v != nil && v.Kind >= Bool && v.Kind <= Timestamp }

// IsCall reports whether v is a call of the named function.
func (v *Value) IsCall(function string) bool { return v.Is(Call) && v.Text == function }

// IsTrue reports whether v is the boolean true.
func (v *Value) IsTrue() bool { return v.Is(Bool) && v.Scalar == true }

// Literal returns the Text of a scalar, and "" for anything else.
func (v *Value) Literal() string {
	if !v.IsScalar() {
		return ""
	}
	return v.Text
}

// Int returns the value of an integer. Beyond 64 bits it is the nearest that fits, and [Value.String] has all the digits.
func (v *Value) Int() (int64, bool) {
	if v == nil {
		return 0, false
	}
	i, ok := v.Scalar.(int64)
	return i, ok
}

// Number returns the value of an integer or a float.
func (v *Value) Number() (float64, bool) {
	if digits := v.wideDigits(); digits != "" {
		nearest, _ := strconv.ParseFloat(digits, 64) // at worst it is infinite
		return nearest, true
	}
	if i, ok := v.Int(); ok || v == nil {
		return float64(i), ok
	}
	f, ok := v.Scalar.(float64)
	return f, ok
}

// Len returns the characters in a string, or the entries in a list or a map.
func (v *Value) Len() (int, bool) {
	if v.Is(String) {
		return utf8.RuneCountInString(v.Text), true
	}
	return len(v.Elements()) + len(v.Entries()), v.Is(List) || v.Is(Map)
}

// Span returns where v is written.
func (v *Value) Span() source.Span {
	if v == nil || v.Syntax == nil {
		return source.Span{}
	}
	return v.Syntax.Span
}

// Elements returns the items of a list, and nil for anything else.
func (v *Value) Elements() []*Value {
	if v == nil {
		return nil
	}
	return v.Items
}

// Entries returns the fields of a map, and nil for anything else, a call included.
func (v *Value) Entries() []Field {
	if !v.Is(Map) {
		return nil
	}
	return v.Fields
}

// Keys returns the names of a map's entries.
func (v *Value) Keys() []string {
	return lists.Map(v.Entries(), func(f Field) string { return f.Name })
}

// Field returns the named entry of a map, or the zero Field.
func (v *Value) Field(name string) Field {
	for _, f := range v.Entries() {
		if f.Name == name {
			return f
		}
	}
	return Field{}
}

// Get follows keys through nested maps. It returns nil if one is absent.
func (v *Value) Get(keys ...string) *Value {
	for _, key := range keys {
		v = v.Field(key).Value
	}
	return v
}

// At is [Value.Get] for a path that may also lead through lists, by indexes in decimal.
func (v *Value) At(path ...string) *Value {
	for _, step := range path {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(v.Elements()) {
			v = v.Items[i]
		} else {
			v = v.Get(step)
		}
	}
	return v
}

// WithParts returns a copy of v in which each item, and the value of each field, is replaced by what change gives for it.
func (v *Value) WithParts(change func(*Value) *Value) *Value {
	if v == nil {
		return nil
	}
	changed := *v
	changed.Items, changed.Fields = slices.Clone(v.Items), slices.Clone(v.Fields)
	for i, item := range v.Items {
		changed.Items[i] = change(item)
	}
	for i, f := range v.Fields {
		changed.Fields[i].Value = change(f.Value)
	}
	return &changed
}

// With returns a copy of the map v in which name has the given value.
func (v *Value) With(name string, value *Value) *Value {
	return v.Overlay(NewMap(Field{Name: name, Value: value}))
}

// Overlay returns the map v with the entries of top put over it, one level deep.
func (v *Value) Overlay(top *Value) *Value {
	merged := NewMap(slices.Clone(v.Entries())...)
	for _, f := range top.Entries() {
		if i := slices.IndexFunc(v.Entries(), func(old Field) bool { return old.Name == f.Name }); i >= 0 {
			merged.Fields[i] = f
		} else {
			merged.Fields = append(merged.Fields, f)
		}
	}
	return merged
}

// Argument returns what stands behind a call's function name.
func (v *Value) Argument() *Value {
	if !v.Is(Call) || len(v.Fields) == 0 {
		return nil
	}
	return v.Fields[0].Value
}

// Args returns a call's arguments: the items of its list, or its lone argument.
func (v *Value) Args() []*Value {
	switch argument := v.Argument(); {
	case argument == nil:
		return nil
	case argument.Kind == List:
		return argument.Items
	default:
		return []*Value{argument}
	}
}

// Calls visits every call within v, outer ones first.
func (v *Value) Calls(visit func(call *Value)) {
	if v == nil {
		return
	}
	if v.Kind == Call {
		visit(v)
	}
	for _, item := range v.Items {
		item.Calls(visit)
	}
	for _, f := range v.Fields {
		f.Value.Calls(visit)
	}
}

// IsKnown reports whether v holds no call and no broken text, at any depth.
func (v *Value) IsKnown() bool {
	return v == nil || v.Kind != Call && v.Kind != Broken &&
		!slices.ContainsFunc(v.Items, func(item *Value) bool { return !item.IsKnown() }) &&
		!slices.ContainsFunc(v.Fields, func(f Field) bool { return !f.Value.IsKnown() })
}

// Equal compares by meaning: 3 equals 3.0, and the order of a map does not count.
func (v *Value) Equal(other *Value) bool {
	if v == nil || other == nil {
		return v == other
	}
	if v.Kind != other.Kind {
		a, isNumber := v.Number()
		b, bothAre := other.Number()
		return isNumber && bothAre && a == b
	}
	switch v.Kind {
	case Null, Broken:
		return true
	case Bool, Int, Float:
		return v.Scalar == other.Scalar && v.wideDigits() == other.wideDigits() || v.Text == other.Text && strings.EqualFold(v.Text, ".nan")
	case List:
		return slices.EqualFunc(v.Items, other.Items, (*Value).Equal)
	case Map:
		return sameFields(v, other)
	default:
		return v.Text == other.Text && v.Argument().Equal(other.Argument())
	}
}

func sameFields(a, b *Value) bool {
	if len(a.Fields) != len(b.Fields) {
		return false
	}
	for i, f := range a.Fields {
		twin := b.Fields[i]
		if twin.Name != f.Name {
			twin = b.Field(f.Name)
		}
		if !f.Value.Equal(twin.Value) {
			return false
		}
	}
	return true
}
