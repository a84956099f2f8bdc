package assist

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// byProperties describes a map of values by their definitions. An open one takes further keys.
func byProperties(defs model.Table[*model.Property], open bool) describer {
	return func(f *field) {
		f.holdsNames()
		f.merges, f.noun = true, "property"
		f.defineMembers(defs, open)
	}
}

func (f *field) defineMembers(defs model.Table[*model.Property], open bool) {
	f.members, f.entry = make([]member, 0, defs.Len()), nil
	for name, def := range defs.All() {
		f.members = append(f.members, member{name: name, describe: byProperty(def)})
	}
	if open {
		f.entry = anyValue
	}
}

func byProperty(def *model.Property) describer {
	return func(f *field) {
		f.doc, f.required, f.declared = def.Description, def.Required, def.NameSpan()
		f.fallback = cmp.Or(f.fallback, def.Value, def.Default)
		f.fixed = def.Value != nil && !f.checker.NullIsUnset && f.written == nil
		bySchema(&def.Schema)(f)
	}
}

// bySchema describes a value by its type and constraints. A nil schema allows anything.
func bySchema(schema *model.Schema) describer {
	return func(f *field) {
		anyValue(f)
		if schema == nil {
			return
		}
		f.schema, f.choices = schema, choicesOf(schema)
		t := schema.Type
		if t == nil || t.Unchecked {
			return
		}
		f.typeName, f.doc = t.Name, cmp.Or(f.doc, t.Description)
		if schema.IsRecord() {
			f.kind, f.merges = mapKind, f.checker.DeepDefaults
			f.defineMembers(t.Properties, t.Properties.Len() == 0)
			return
		}
		f.kind, f.entry = kindOf(t.Primitive), bySchema(schema.EntrySchema())
		if f.kind == listKind && f.checker.LooseStrings && schema.Entry != nil {
			// Cloudify applies the constraints of a list with an item_type to its items.
			f.entry = bySchema(&model.Schema{Type: schema.Entry.Type, Constraints: slices.Concat(schema.Entry.Constraints, schema.Constraints)})
			f.choices = nil
		}
	}
}

func kindOf(primitive string) kind {
	switch primitive {
	case "integer", "float":
		return numberKind
	case "boolean":
		return booleanKind
	case "list":
		return listKind
	case "map", "dict":
		return mapKind
	case "range", "null", "nil":
		return anyKind
	default:
		return textKind
	}
}

// choicesOf returns the scalars that all of a schema's constraints allow, or nil if they are not few.
func choicesOf(schema *model.Schema) []*model.Value {
	constraints := schema.Constraints
	if schema.Type != nil {
		constraints = slices.Concat(schema.Type.Values.Constraints, constraints)
	}
	var choices []*model.Value
	for _, c := range constraints {
		switch c.Operator {
		case "valid_values":
			choices = narrow(choices, c.Operand.Elements())
		case model.Validation:
			choices = narrow(choices, allowedBy(c.Operand))
		}
	}
	if slices.ContainsFunc(choices, func(v *model.Value) bool { return !v.IsScalar() }) {
		return nil
	}
	return choices
}

// narrow intersects two sets of values, of which nil is the set of all.
func narrow(a, b []*model.Value) []*model.Value {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return slices.DeleteFunc(slices.Clone(a), func(v *model.Value) bool { return !slices.ContainsFunc(b, v.Equal) })
}

// allowedBy returns the values that a TOSCA 2.0 validation clause lists, or nil.
func allowedBy(clause *model.Value) []*model.Value {
	args := clause.Args()
	var allowed []*model.Value
	switch onValue := len(args) == 2 && isWholeValue(args[0]); {
	case onValue && clause.IsCall("valid_values"):
		return args[1].Elements()
	case onValue && clause.IsCall("equal"):
		return args[1:]
	case clause.IsCall("and"):
		for _, arg := range args {
			allowed = narrow(allowed, allowedBy(arg))
		}
	case clause.IsCall("or"):
		for _, arg := range args {
			some := allowedBy(arg)
			if some == nil {
				return nil
			}
			allowed = append(allowed, some...)
		}
	}
	return allowed
}

func isWholeValue(v *model.Value) bool {
	return v.IsCall("value") && (v.Argument().IsNull() || len(v.Args()) == 0)
}

func (f *field) units() []string {
	if f.schema == nil || f.schema.Type == nil {
		return nil
	}
	return f.schema.Type.Units.Names()
}
