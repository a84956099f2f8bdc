package assist

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// byShape describes a field by the dialect's key tables.
func byShape(shape *dialect.Shape) describer {
	return func(f *field) {
		var written *yamldoc.Node
		if f.value != nil {
			written = f.value.Syntax
		}
		f.applyShape(shape.For(written, f.syntax.Version))
		long := shape.For(nil, f.syntax.Version)
		if key := shortKeyOf(shape, f.syntax.Version); key != "" && (f.value.IsScalar() || f.isMap()) {
			f.typeKind, f.symbol, f.choices = "", "", nil
			f.applyShape(long)
			f.abbreviates(key)
		}
		if f.kind == mapKind {
			f.followType(long)
		}
	}
}

// shortKeyOf returns the key of a record that may be written as that key's value alone.
func shortKeyOf(shape *dialect.Shape, v dialect.Version) string {
	long, short := shape.For(nil, v), shape.For(&yamldoc.Node{Kind: yamldoc.Scalar, Text: "text"}, v)
	if long == nil || long.Form != dialect.Record || short == nil || short.Form != dialect.Text && short.Form != dialect.Scalar {
		return ""
	}
	candidates := []string{"implementation", "primary", "mapping", "file", "url", "node", "type"}
	if short.TypeKind == model.CapabilityType {
		candidates = []string{"capability", "type"}
	}
	for _, key := range candidates {
		if long.Key(key, v) != nil {
			return key
		}
	}
	return ""
}

func (f *field) applyShape(shape *dialect.Shape) {
	f.members, f.entry, f.takesCall = nil, nil, false
	if shape == nil {
		anyValue(f)
		return
	}
	switch shape.Form {
	case dialect.Anything:
		anyValue(f)
	case dialect.Text, dialect.Scalar:
		f.kind, f.typeKind, f.symbol, f.choices = textKind, shape.TypeKind, shape.Symbol, texts(shape.Choices...)
	case dialect.Boolean:
		f.kind = booleanKind
	case dialect.Integer, dialect.Number:
		f.kind = numberKind
	case dialect.List:
		f.kind, f.entry = listKind, byShape(shape.Item)
	case dialect.Data, dialect.Table, dialect.Pair:
		f.holdsNames()
		f.entry, f.isPair = byShape(shape.Item), shape.Form == dialect.Pair
	case dialect.Record:
		f.applyRecord(shape)
	}
}

// holdsNames makes f a map whose keys are names, even one that looks like a function's.
func (f *field) holdsNames() {
	f.kind, f.takesCall = mapKind, false
	if f.value.Is(model.Call) && len(f.value.Fields) > 0 {
		f.value = &model.Value{Kind: model.Map, Fields: f.value.Fields, Syntax: f.value.Syntax}
	}
}

func (f *field) applyRecord(shape *dialect.Shape) {
	f.holdsNames()
	if shape.Item != nil {
		f.entry = byShape(shape.Item)
	}
	for _, key := range shape.Keys {
		if !key.Exists(f.syntax.Version) {
			continue
		}
		f.members = append(f.members, member{name: key.Name, hidden: key.Doc == "", describe: func(c *field) {
			c.doc, c.required = key.Doc, c.syntax.Version.In(key.Required)
			c.isFile = slices.Contains([]string{"implementation", "primary", "file", "mapping"}, key.Name)
			byShape(key.Shape)(c)
		}})
	}
}

// followType lets the type that a record names describe the values beside it.
func (f *field) followType(shape *dialect.Shape) {
	if shape == nil {
		return
	}
	key := shape.Key("type", f.syntax.Version)
	if key == nil || key.Shape == nil {
		return
	}
	t := f.lookupType(key.Shape.TypeKind, f.value.Get("type").Literal())
	if t == nil {
		return
	}
	if t.Kind == model.DataType {
		f.refine("default", bySchema(&model.Schema{Type: t}))
		return
	}
	for _, name := range []string{"properties", "parameters"} {
		if values := shape.Child(name, f.syntax.Version); values != nil && values.Form == dialect.Data {
			f.refine(name, byProperties(t.Properties, t.Unchecked))
		}
	}
}

func (a *Assistant) lookupType(kind model.TypeKind, name string) *model.Type {
	if t := a.snap.Types.Lookup(kind, name); t != nil {
		return t
	}
	if kind == model.DataType && slices.Contains(a.syntax.Primitives, name) {
		return &model.Type{Decl: model.Decl{Name: name}, Kind: kind, Primitive: name}
	}
	return nil
}

func texts(words ...string) []*model.Value {
	var values []*model.Value
	for _, word := range words {
		values = append(values, model.NewString(word))
	}
	return values
}
