package check

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// tolerate marks the error about a value of the wrong type if some tools make a fitting value of it.
// It returns the value for the model: yes and no can only have been meant as booleans.
func (w *walk) tolerate(d *diag.Diagnostic, v *model.Value, schema *model.Schema) *model.Value {
	read := v
	if v.Kind == model.String && v.Syntax.Is(yamldoc.Scalar) {
		if typ, truth := v.Syntax.Scalar(yamldoc.YAML11); typ == yamldoc.Bool {
			read = model.NewBool(truth == true)
			read.Syntax = v.Syntax
		}
	}
	if read != v && schema.Primitive() == "boolean" {
		quirk.BooleanWords.Tolerates(d)
		return read
	}
	if converted := convert(read, schema.Primitive(), len(w.names) == 1); converted != read && w.meets(schema.Constraints, converted, schema) {
		quirk.ConvertedValues.Tolerates(d)
	}
	return v
}

// convert returns what Python's str or int makes of v, or v itself. Only a whole value becomes a string.
func convert(v *model.Value, primitive string, isWhole bool) *model.Value {
	number, isNumber := dialect.AsNumber(v).Number()
	switch {
	case primitive == "string" && isWhole:
		return model.NewString(v.String())
	case primitive == "integer" && isNumber:
		return model.NewInt(int64(number))
	case primitive == "integer" || primitive == "boolean":
		return readByText(v, primitive)
	case primitive == "version" && v.Kind == model.Int && number >= 0:
		return model.NewString(v.Text + ".0")
	}
	return v
}

func (w *walk) meets(constraints []model.Constraint, v *model.Value, schema *model.Schema) bool {
	return !slices.ContainsFunc(constraints, func(c model.Constraint) bool { return w.Unmet(c, v, schema) != "" })
}

// breaksOnlyInherited reports whether v meets its type's constraints, and those that the nearest definition states itself.
func (w *walk) breaksOnlyInherited(v *model.Value, schema *model.Schema) bool {
	if w.def == nil || schema.Type == nil {
		return false
	}
	own := slices.DeleteFunc(slices.Clone(schema.Constraints), func(c model.Constraint) bool { return !holds(w.def.Syntax.Value, c.Operand.Syntax) })
	return w.meets(own, v, schema) && w.meets(schema.Type.Values.Constraints, v, schema)
}

// holds reports whether a node is n or lies within it, aliases followed.
func holds(n, inner *yamldoc.Node) bool {
	return n == inner || slices.ContainsFunc(n.Elements(), func(item *yamldoc.Node) bool { return holds(item, inner) }) ||
		slices.ContainsFunc(n.Fields(), func(e yamldoc.Entry) bool { return holds(e.Value, inner) })
}
