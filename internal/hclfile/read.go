package hclfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/toscanvas/toscanvas/dsl/model"
)

const expressionKey = "hcl"

// Expression returns the value that stands for an expression.
func Expression(text string) *model.Value {
	return model.NewMap(model.Field{Name: expressionKey, Value: model.NewString(text)})
}

// ExpressionText returns the text of a value that stands for an expression.
func ExpressionText(v *model.Value) (string, bool) {
	text := v.Get(expressionKey)
	return text.Literal(), text.IsScalar() && len(v.Fields) == 1
}

// entry is an attribute or a block of a body, or an entry of an object or a list.
type entry struct {
	key        string // "" in a list, and for a key that is computed or not ASCII
	start, end int
	keyEnd     int
	value      hclsyntax.Expression // nil for a block
	block      *hclsyntax.Block
}

func (f *File) bodyEntries(body *hclsyntax.Body) []entry {
	entries := make([]entry, 0, len(body.Attributes)+len(body.Blocks))
	for a := range maps.Values(body.Attributes) {
		entries = append(entries, entry{key: a.Name, start: a.SrcRange.Start.Byte, end: f.end(a.SrcRange), keyEnd: a.NameRange.End.Byte, value: a.Expr})
	}
	for _, b := range body.Blocks {
		entries = append(entries, entry{key: Key(b.Type, b.Labels...), start: b.TypeRange.Start.Byte, end: b.CloseBraceRange.End.Byte, block: b})
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.start - b.start })
	return entries
}

func (f *File) objectEntries(object *hclsyntax.ObjectConsExpr) []entry {
	entries := make([]entry, len(object.Items))
	for i, item := range object.Items {
		key := item.KeyExpr.Range()
		entries[i] = entry{key: PlainKey(item.KeyExpr), start: key.Start.Byte, end: f.end(item.ValueExpr.Range()), keyEnd: key.End.Byte, value: item.ValueExpr}
	}
	return entries
}

// PlainKey returns the key of an object's entry, or "" if it is computed.
func PlainKey(key hclsyntax.Expression) string {
	wrapper, isWrapped := key.(*hclsyntax.ObjectConsKeyExpr)
	if !isWrapped || wrapper.ForceNonLiteral {
		return ""
	}
	if word := hcl.ExprAsKeyword(wrapper.Wrapped); word != "" {
		return word
	}
	text, _ := LiteralText(wrapper.Wrapped)
	return text
}

// LiteralText returns the content of a string or heredoc that has no interpolation.
func LiteralText(expr hclsyntax.Expression) (string, bool) {
	template, isTemplate := expr.(*hclsyntax.TemplateExpr)
	if !isTemplate {
		return "", false
	}
	var text strings.Builder
	for _, part := range template.Parts {
		literal, isLiteral := part.(*hclsyntax.LiteralValueExpr)
		if !isLiteral || literal.Val.Type() != cty.String {
			return "", false
		}
		text.WriteString(literal.Val.AsString())
	}
	return text.String(), true
}

// Value returns an expression of the file as a blueprint says it, or nil for nil.
func (f *File) Value(expr hclsyntax.Expression) *model.Value {
	if expr == nil {
		return nil
	}
	start, end := expr.Range().Start.Byte, f.end(expr.Range())
	written := f.text.Text[start:end]
	switch expr := expr.(type) {
	case *hclsyntax.TemplateExpr:
		if text, isLiteral := LiteralText(expr); isLiteral && IsASCII(text) {
			if strings.HasPrefix(written, "<<") {
				text = strings.ReplaceAll(text, "\r\n", "\n")
			}
			return model.NewString(text)
		}
	case *hclsyntax.LiteralValueExpr, *hclsyntax.UnaryOpExpr:
		if v := plainScalar(written); v != nil {
			return v
		}
	case *hclsyntax.TupleConsExpr:
		list := model.NewList()
		for _, item := range expr.Exprs {
			list.Items = append(list.Items, f.Value(item))
		}
		return list
	case *hclsyntax.ObjectConsExpr:
		if fields, isWhole := f.fields(f.objectEntries(expr)); isWhole {
			return fields
		}
	}
	return Expression(f.excerpt(start, end))
}

// plainScalar reads null, a boolean, or a number that YAML spells in the same way.
func plainScalar(written string) *model.Value {
	whole, _ := strconv.ParseInt(written, 10, 64)
	fraction, _ := strconv.ParseFloat(written, 64)
	for _, v := range []*model.Value{model.NewInt(whole), model.NewFloat(fraction), model.NewBool(true), model.NewBool(false)} {
		if v.Text == written {
			return v
		}
	}
	if written == "null" {
		return model.NewNull()
	}
	return nil
}

// fields returns the entries that a blueprint can hold as a map, and whether those are all.
func (f *File) fields(entries []entry) (*model.Value, bool) {
	var values model.Table[*model.Value]
	isWhole := true
	for _, e := range entries {
		if e.value == nil || e.key == "" || !IsASCII(e.key) {
			isWhole = false
		} else {
			values.Set(e.key, f.Value(e.value))
		}
	}
	fields := model.NewMap()
	for name, value := range values.All() {
		if isAlone := values.Len() == 1 || values.Len() == 2 && values.Has("type"); isAlone && ReadsAsCall(name) {
			isWhole = false
		} else {
			fields.Fields = append(fields.Fields, model.Field{Name: name, Value: value})
		}
	}
	return fields, isWhole
}

// ReadsAsCall reports whether a blueprint might take a map with only this key for a function or an expression.
func ReadsAsCall(key string) bool {
	return key == expressionKey || key == "concat" || key == "merge" || strings.HasPrefix(key, "get_") || strings.HasPrefix(key, "string_")
}

// Attributes returns a block's attributes as a map, or nil for nil.
func (f *File) Attributes(block *hclsyntax.Block) *model.Value {
	if block == nil {
		return nil
	}
	fields, _ := f.fields(f.bodyEntries(block.Body))
	return fields
}

// Entries returns what a top-level attribute such as inputs spells out, as a map:
// the entries of its object, or of the last object among the arguments of its merge.
func (f *File) Entries(name string) *model.Value {
	var entries []entry
	if object := f.objectOf(name); object != nil {
		entries = f.objectEntries(object)
	}
	fields, _ := f.fields(entries)
	return fields
}

func (f *File) objectOf(name string) *hclsyntax.ObjectConsExpr {
	attribute := f.Body.Attributes[name]
	if attribute == nil {
		return nil
	}
	candidates := []hclsyntax.Expression{attribute.Expr}
	if merge := asMerge(attribute.Expr); merge != nil {
		candidates = merge.Args
	}
	for _, candidate := range slices.Backward(candidates) {
		if object, isObject := candidate.(*hclsyntax.ObjectConsExpr); isObject {
			return object
		}
	}
	return nil
}

func asMerge(expr hclsyntax.Expression) *hclsyntax.FunctionCallExpr {
	if call, isCall := expr.(*hclsyntax.FunctionCallExpr); isCall && call.Name == "merge" && !call.ExpandFinal && len(call.Args) > 0 {
		return call
	}
	return nil
}

// Steps returns the names along a traversal, up to its first index that is not a string.
func Steps(traversal hcl.Traversal) []string {
	steps := []string{traversal.RootName()}
	for _, step := range traversal[1:] {
		if attribute, isAttribute := step.(hcl.TraverseAttr); isAttribute {
			steps = append(steps, attribute.Name)
		} else if index, isIndex := step.(hcl.TraverseIndex); isIndex && index.Key.Type() == cty.String {
			steps = append(steps, index.Key.AsString())
		} else {
			break
		}
	}
	return steps
}

// Literal returns the value that the text of an expression stands for: data as far as it is literal.
func Literal(expression string) *model.Value {
	f, err := Parse("", []byte("x = "+expression+"\n"))
	if err != nil {
		return Expression(expression)
	}
	return f.Value(f.Body.Attributes["x"].Expr)
}
