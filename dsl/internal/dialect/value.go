package dialect

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

var scalarKinds = [...]model.Kind{
	yamldoc.Null: model.Null, yamldoc.Bool: model.Bool, yamldoc.Int: model.Int,
	yamldoc.Float: model.Float, yamldoc.String: model.String, yamldoc.Timestamp: model.Timestamp,
}

// Value returns what n means in this dialect, or nil if n is nil.
func (s *Syntax) Value(n *yamldoc.Node) *model.Value {
	if n == nil {
		return nil
	}
	v := &model.Value{}
	s.read(v, n)
	return v
}

// Fields is [Syntax.Value] for a map of names, which is never itself a call.
// It returns nil for a null or anything else that the grammar has reported.
func (s *Syntax) Fields(n *yamldoc.Node) *model.Value {
	switch {
	case n.Is(yamldoc.Broken):
		return s.Value(n)
	case !n.Is(yamldoc.Map):
		return nil
	}
	return &model.Value{Kind: model.Map, Fields: s.fields(n), Syntax: n}
}

func (s *Syntax) read(v *model.Value, n *yamldoc.Node) {
	v.Syntax = n
	switch n = n.Resolve(); n.Kind {
	case yamldoc.Scalar:
		typ, scalar := n.Scalar(s.Schema)
		v.Kind, v.Text, v.Scalar = scalarKinds[typ], n.Text, scalar
		if s.CallPrefix != "" && v.Kind == model.String {
			s.readPrefixedString(v)
		}
	case yamldoc.List:
		v.Kind, v.Items = model.List, make([]*model.Value, len(n.Items))
		values := make([]model.Value, len(n.Items))
		for i, item := range n.Items {
			v.Items[i] = &values[i]
			s.read(v.Items[i], item)
		}
	case yamldoc.Map:
		v.Kind, v.Fields = model.Map, s.fields(n)
		s.recognizeCall(v)
	default:
		v.Kind = model.Broken
	}
}

func (s *Syntax) fields(n *yamldoc.Node) []model.Field {
	entries := n.Fields()
	fields, values := make([]model.Field, len(entries)), make([]model.Value, len(entries))
	for i, e := range entries {
		fields[i] = model.Field{Name: s.Name(e), Value: &values[i], Key: e.Key}
		s.read(&values[i], e.Value)
	}
	return fields
}

// Name returns the key of an entry, in which TOSCA 2.0 writes a leading $ twice.
func (s *Syntax) Name(e yamldoc.Entry) string {
	name := e.Name()
	if s.CallPrefix != "" && strings.HasPrefix(name, "$$") {
		return name[1:]
	}
	return name
}

func (s *Syntax) readPrefixedString(v *model.Value) {
	switch {
	case strings.HasPrefix(v.Text, "$$"):
		v.Text = v.Text[1:]
	case isPrefixedName(v.Text):
		v.Kind, v.Text = model.Call, v.Text[1:]
	}
}

func isPrefixedName(text string) bool {
	name, prefixed := strings.CutPrefix(text, "$")
	return prefixed && name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.:", r)
	})
}

func (s *Syntax) recognizeCall(v *model.Value) {
	switch {
	case len(v.Fields) == 1 && s.CallPrefix != "":
		if key := v.Fields[0].Key.Resolve().Text; isPrefixedName(key) {
			v.Kind, v.Text = model.Call, key[1:]
		}
	case len(v.Fields) == 1:
		if s.isFunction(v.Fields[0].Name) {
			v.Kind, v.Text = model.Call, v.Fields[0].Name
		}
	case s.Version.In(Unfurl):
		recognizeExpression(v)
	case len(v.Fields) == 2 && s.Version.In(AnyCloudify): // Cloudify overlooks a type beside the function
		for i, f := range v.Fields {
			if other := v.Fields[1-i]; other.Name == "type" && s.isFunction(f.Name) {
				v.Kind, v.Text, v.Fields = model.Call, f.Name, []model.Field{f, other}
				return
			}
		}
	}
}

// recognizeExpression takes Unfurl's eval for a call also when it has options beside it.
func recognizeExpression(v *model.Value) {
	isOption := func(f model.Field) bool {
		return slices.Contains([]string{"vars", "trace", "foreach", "select", "strict", "base_dir"}, f.Name)
	}
	if rest := slices.DeleteFunc(slices.Clone(v.Fields), isOption); len(rest) == 1 && (rest[0].Name == "eval" || rest[0].Name == "ref") {
		options := slices.DeleteFunc(v.Fields, func(f model.Field) bool { return !isOption(f) })
		v.Kind, v.Text, v.Fields = model.Call, rest[0].Name, append(rest, options...)
	}
}

// A Cloudify function that is too new for the file is still one, and an error.
func (s *Syntax) isFunction(name string) bool {
	for i := range s.Functions {
		if s.Functions[i].Name == name {
			return s.Version.In(AnyCloudify) || s.Function(name) != nil
		}
	}
	return false
}

// AsNumber returns a boolean as the 1 or 0 that Python takes it for, and any other value as it is.
func AsNumber(v *model.Value) *model.Value {
	if !v.Is(model.Bool) {
		return v
	}
	number := model.NewInt(0)
	if v.IsTrue() {
		number = model.NewInt(1)
	}
	number.Syntax = v.Syntax
	return number
}

// TextOf returns the text of a scalar, and "" for a null or anything else.
func TextOf(n *yamldoc.Node) string {
	if !n.Is(yamldoc.Scalar) || n.IsNull() {
		return ""
	}
	return n.Resolve().Text
}

// Place returns where to report a faulty value: the value itself if it is on
// the line of its key, or else the key, which may be nil.
func Place(key, value *yamldoc.Node) source.Span {
	switch {
	case value == nil && key == nil:
		return source.Span{}
	case value == nil:
		return key.Span
	case key != nil && (value.Span.Start == value.Span.End || value.Style == yamldoc.Block || strings.Contains(value.Span.Text(), "\n")):
		return key.Span
	}
	span := value.Span
	if i := strings.IndexAny(span.Text(), "\r\n"); i >= 0 {
		span.End = span.Start + i
	}
	return span
}

// Describe words a value for a message: the string "80", a list.
func Describe(v *model.Value) string {
	if v.IsNull() {
		return "empty"
	}
	switch v.Kind {
	case model.Bool:
		return "the boolean " + v.Text
	case model.Int:
		return "the integer " + v.Text
	case model.Float:
		return "the number " + v.Text
	case model.Timestamp:
		return "the date " + v.Text
	case model.String:
		return "the string " + Show(v)
	case model.List:
		return "a list"
	case model.Call:
		return "a call of " + v.Text
	default:
		return "a map"
	}
}

const longestShown = 60

// Show prints a value for a message, cut short if it is long.
func Show(v *model.Value) string {
	text := v.Literal()
	if !v.IsScalar() {
		text = v.String()
	}
	if runes := []rune(text); len(runes) > longestShown {
		text = string(runes[:longestShown]) + "…"
	}
	if v.Is(model.String) {
		return strconv.Quote(text)
	}
	return text
}

// CallSpan returns the text to mark for a fault in a call.
func CallSpan(call *model.Value) source.Span { return Place(nil, call.Syntax.Resolve()) }

// ShortOrKey returns n if it is a scalar, which is short for a map with the key, and else the key's value.
func ShortOrKey(n *yamldoc.Node, key string) *yamldoc.Node {
	if n.Is(yamldoc.Scalar) {
		return n
	}
	return n.Get(key)
}
