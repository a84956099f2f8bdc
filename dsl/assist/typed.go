package assist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// read returns the value that text stands for when it is typed into f. Whatever
// else it might be in YAML, text is a string unless it plainly is not.
func (f *field) read(typed string) *model.Value {
	text := strings.TrimSpace(typed)
	for _, choice := range f.choices {
		if choice.Text == text {
			return choice
		}
	}
	parsed, err := f.snap.ParseValue(text)
	switch parsed = f.asCall(parsed); {
	case err != nil || text == "":
	case parsed.Is(model.Call) && f.takesCall && (text[0] == '{' || text[0] == '$' && f.kind != textKind):
		return parsed
	case f.kind == textKind:
	case strings.ContainsRune(`[{"'`, rune(text[0])) && parsed.Span().End == len(text), text == "null":
		return parsed
	case parsed.Text == text && f.readsAs(parsed):
		return parsed
	}
	return model.NewString(typed)
}

// readsAs reports whether a plain scalar keeps its YAML type in f. In an untyped
// field no, 010 and 22:22 do not: nobody who types them means false, 8 and 1342.
func (f *field) readsAs(v *model.Value) bool {
	switch v.Kind {
	case model.Bool:
		return f.kind == booleanKind || v.Text == "true" || v.Text == "false"
	case model.Int:
		i, _ := v.Int()
		return f.kind == numberKind || strconv.FormatInt(i, 10) == v.Text
	case model.Float:
		number, _ := v.Number()
		return f.kind == numberKind || model.NewFloat(number).Text == v.Text
	default:
		return false
	}
}

// show returns the text that [field.read] would turn into v.
func (f *field) show(v *model.Value) string {
	switch {
	case v.Is(model.Null):
		return v.Text
	case v.Is(model.Bool):
		return strconv.FormatBool(v.IsTrue())
	case v.Is(model.String) && f.kind != textKind && !f.read(v.Text).Equal(v):
		return strconv.Quote(v.Text)
	case v.IsScalar():
		return v.Text
	}
	return yamlout.Flow(f.escaped(v))
}

// yaml writes a value as the dialect reads it back.
func (a *Assistant) yaml(v *model.Value) string { return yamlout.Marshal(a.escaped(v)) }

// escaped doubles the $ that would otherwise start a TOSCA 2.0 call.
func (a *Assistant) escaped(v *model.Value) *model.Value {
	prefix := a.syntax.CallPrefix
	if prefix == "" || v == nil {
		return v
	}
	escape := func(text string) string {
		if strings.HasPrefix(text, prefix) {
			return prefix + text
		}
		return text
	}
	copied := v.WithParts(a.escaped)
	if v.Kind == model.String {
		copied.Text = escape(v.Text)
	}
	for i, entry := range v.Fields {
		if v.Kind == model.Map && (entry.Key == nil || entry.Key.Resolve().Text != entry.Name) {
			copied.Fields[i].Name = escape(entry.Name)
		}
	}
	return copied
}

// blank returns the value that a new entry starts with.
func (f *field) blank() *model.Value {
	switch {
	case len(f.choices) > 0:
		return f.choices[0]
	case f.shortKey != "" && f.child(f.shortKey).kind != mapKind || f.shortKey == "implementation":
		return model.NewString("")
	}
	switch f.kind {
	case numberKind:
		return model.NewInt(0)
	case booleanKind:
		return model.NewBool(false)
	case listKind:
		return model.NewList()
	case mapKind:
		return model.NewMap()
	default:
		return model.NewString("")
	}
}

// proposal returns a valid value that f is likely to be given, or nil.
func (f *field) proposal() *model.Value {
	var candidates []*model.Value
	switch {
	case f.node != nil && f.kind == textKind && (f.key == "node_name" || f.key == "name"):
		candidates = texts(f.node.Name)
	case f.choices != nil:
		candidates = f.choices
	case f.kind == numberKind && f.schema != nil:
		candidates = boundsOf(f.schema)
	case f.kind == booleanKind || f.kind == listKind || f.kind == mapKind:
		candidates = []*model.Value{f.blank()}
	}
	for _, v := range candidates {
		if f.checker.Fits(v, f.schema) {
			return v
		}
	}
	return nil
}

// boundsOf returns the numbers that a schema's constraints name.
func boundsOf(schema *model.Schema) []*model.Value {
	var bounds []*model.Value
	for _, c := range slices.Concat(schema.Constraints, schema.Type.Values.Constraints) {
		bounds = append(append(bounds, c.Operand), c.Operand.Elements()...)
	}
	return slices.DeleteFunc(bounds, func(v *model.Value) bool { return !v.Is(model.Int) && !v.Is(model.Float) })
}
