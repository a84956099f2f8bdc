package convert

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

var orderOperators = [...]string{"greater_than", "greater_or_equal", "less_than", "less_or_equal", "in_range"}

// constraint converts a constraint on values of type t, which may be nil. It fails for one that the target would refuse.
func (c *toTOSCA) constraint(original model.Constraint, t *model.Type) (model.Constraint, bool) {
	operator, operand, kind := original.Operator, original.Operand, orEmpty(t).Primitive
	operandType, applies := t, operator == "equal" || operator == "valid_values"
	switch {
	case strings.HasSuffix(operator, "length"):
		operandType, applies = primitive("integer"), slices.Contains([]string{"", "string", "list", "map"}, kind)
	case operator == "pattern" || operator == "schema":
		operandType, applies = primitive("string"), (kind == "" || kind == "string") && (operator == "pattern" || !c.is20())
		if c.isFromCloudify() && !strings.HasSuffix(operand.Literal(), "$") { // Cloudify matches only the start
			operand = model.NewString("(?:" + operand.Literal() + ").*")
		}
	case kind == "range":
		operandType, applies = primitive("integer"), operator == "in_range" && !c.is20()
	case slices.Contains(orderOperators[:], operator):
		applies = !slices.Contains([]string{"boolean", "list", "map"}, kind) && (kind != "string" || !c.isFromCloudify())
	}
	if !applies || operand.IsNull() || !original.Operand.IsKnown() {
		return original, false
	}
	read := func(_ string, v *model.Value) *model.Value {
		if operator == "in_range" && strings.EqualFold(v.Literal(), unbounded) {
			return model.NewString(unbounded)
		}
		if orEmpty(operandType).Primitive != "" {
			v = coerce(v, operandType)
			applies = applies && c.accepts(&model.Schema{Type: &model.Type{Decl: operandType.Decl, Primitive: operandType.Primitive, Units: operandType.Units}}, v)
		}
		return v
	}
	if bounds := operand.Elements(); operator == "in_range" && kind != "range" && !c.is20() && len(bounds) == 2 && strings.EqualFold(bounds[1].Literal(), unbounded) {
		operator, operand = "greater_or_equal", bounds[0] // Puccini takes UNBOUNDED only for a range
	}
	if operator == "valid_values" || operator == "in_range" {
		operand = draft.Within(operand, read)
	} else {
		operand = read("", operand)
	}
	return model.Constraint{Operator: operator, Operand: operand}, applies
}

const unbounded = "UNBOUNDED"

// validation returns the one expression of TOSCA 2.0 that holds when all the constraints do.
func validation(constraints []model.Constraint) *model.Value {
	value := &model.Value{Kind: model.Call, Text: "value"}
	var clauses []*model.Value
	for _, constraint := range constraints {
		switch operand := constraint.Operand; constraint.Operator {
		case "in_range":
			for i, bound := range operand.Elements() {
				if bound.Literal() != unbounded {
					clauses = append(clauses, call([]string{"greater_or_equal", "less_or_equal"}[i%2], value, bound))
				}
			}
		case "length":
			clauses = append(clauses, call("equal", call("length", value), operand))
		case "min_length":
			clauses = append(clauses, call("greater_or_equal", call("length", value), operand))
		case "max_length":
			clauses = append(clauses, call("less_or_equal", call("length", value), operand))
		case "pattern":
			clauses = append(clauses, call("matches", value, model.NewString("^(?:"+operand.Literal()+")$")))
		default:
			clauses = append(clauses, call(constraint.Operator, value, operand))
		}
	}
	switch len(clauses) {
	case 0:
		return nil
	case 1:
		return clauses[0]
	default:
		return call("and", clauses...)
	}
}

func constraintList(constraints []model.Constraint) *model.Value {
	list := model.NewList()
	for _, constraint := range constraints {
		list.Items = append(list.Items, draft.Pair(constraint.Operator, constraint.Operand))
	}
	return list
}
