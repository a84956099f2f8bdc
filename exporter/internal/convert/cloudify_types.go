package convert

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

var cloudifyKinds = [...]model.TypeKind{model.DataType, model.NodeType, model.RelationshipType, model.PolicyType}

func (c *toCloudify) counterpart(t *model.Type) string { return nameInCloudify(t) }

func (c *toCloudify) root(t *model.Type) *model.Type {
	if t.Kind == model.RelationshipType {
		return c.normative(t.Kind, catalog.DependsOn)
	}
	return c.normative(t.Kind, catalog.CloudifyRoot)
}

// Cloudify replaces a definition whole, so any may follow any.
func (c *toCloudify) canInherit(_, _, _ *model.Type) bool { return true }

func (c *toCloudify) define(d *declaration) {
	c.later(func() { c.defineOperations(d) })
}

func (c *toCloudify) schema(p, _ *model.Property, at place) model.Schema {
	var schema model.Schema
	switch name := p.Primitive(); {
	case p.Type == nil || name == "null":
	case p.IsRecord() && isCloudifyRecord(p):
		schema.Type = c.refer(p.Type)
	case p.IsRecord() || name == "map":
		schema.Type = primitive("dict")
	case name == "range":
		schema.Type = primitive("list")
	case slices.Contains([]string{"integer", "float", "boolean", "list"}, name):
		schema.Type = primitive(name)
	default:
		schema.Type = primitive("string")
	}
	for _, constraint := range slices.Concat(orEmpty(p.Type).Values.Constraints, p.Constraints) {
		if converted, ok := cloudifyConstraint(constraint, schema.Type); ok && strings.HasPrefix(at.path, "inputs.") && !p.Default.Is(model.Call) {
			schema.Constraints = append(schema.Constraints, converted)
		} else if !isProvided(p.Decl) {
			c.lose(at, "the constraint %s is dropped: Cloudify cannot check it here", constraint.Operator)
		}
	}
	return schema
}

// isCloudifyRecord reports whether a definition can keep its data type. Cloudify allows no type
// that contains itself, and demands the required fields even of a property that is optional.
func isCloudifyRecord(p *model.Property) bool {
	fields := p.Type.Properties.Values()
	demands := slices.ContainsFunc(fields, func(field *model.Property) bool { return field.Required && field.Default == nil })
	return len(fields) > 0 && !isRecursive(p.Type, nil) && (!demands || p.Required && p.Default.IsKnown())
}

func isRecursive(t *model.Type, outer []*model.Type) bool {
	if slices.ContainsFunc(outer, func(each *model.Type) bool { return t.IsA(each) }) {
		return true
	}
	return slices.ContainsFunc(t.Properties.Values(), func(field *model.Property) bool {
		return field.IsRecord() && isRecursive(field.Type, append(outer, t))
	})
}

// cloudifyConstraint converts a constraint on an input of type t, which may be nil.
func cloudifyConstraint(original model.Constraint, t *model.Type) (model.Constraint, bool) {
	read := func(_ string, v *model.Value) *model.Value { return coerce(v, orEmpty(t)) }
	isNumber := func(v *model.Value) bool { return v.Is(model.Int) || v.Is(model.Float) }
	operator, operand := original.Operator, original.Operand
	switch {
	case operand.IsNull() || operator == "schema":
		return original, false
	case operator == "pattern": // Cloudify matches only the start
		return model.Constraint{Operator: operator, Operand: model.NewString("(?:" + operand.Literal() + ")$")}, true
	case strings.HasSuffix(operator, "length"):
		operand = coerce(operand, primitive("integer"))
	case operator == "equal":
		return model.Constraint{Operator: "valid_values", Operand: model.NewList(read("", operand))}, true
	case operator == "valid_values":
		return model.Constraint{Operator: operator, Operand: draft.Within(operand, read)}, true
	case operator == "in_range" && len(operand.Elements()) == 2:
		operand = draft.Within(operand, read)
		if strings.EqualFold(operand.Items[1].Literal(), unbounded) {
			return model.Constraint{Operator: "greater_or_equal", Operand: operand.Items[0]}, isNumber(operand.Items[0])
		}
		return model.Constraint{Operator: operator, Operand: operand}, isNumber(operand.Items[0]) && orEmpty(t).Primitive != "list"
	default:
		operand = read("", operand)
	}
	return model.Constraint{Operator: operator, Operand: operand}, isNumber(operand)
}

func (c *toCloudify) typeSections() *model.Value {
	var sections draft.Map
	if c.usesAnsible { // declared, as an import of it resolves only on a manager
		sections.At("plugins").At("ansible").Text("executor", onManager).Text("package_name", ansiblePackage)
	}
	for _, kind := range cloudifyKinds {
		section := string(kind) + "_types"
		if kind == model.RelationshipType {
			section = "relationships"
		}
		for _, d := range c.declarationsOf(kind) {
			sections.At(section).Set(d.Name, writeCloudifyType(d))
		}
	}
	return sections.Value()
}

func writeCloudifyType(d *declaration) *model.Value {
	var body draft.Map
	parent := orEmpty(d.Parent)
	if d.Kind == model.PolicyType { // they do not inherit, and need a source that nothing reads before a deployment
		parent = &model.Type{}
		body.Text("source", d.source.Name)
	}
	if body.Text("derived_from", parent.Name); d.Kind == model.DataType {
		body.Text("description", d.Description)
	}
	for name, def := range changed(d.Properties, parent.Properties) {
		body.At("properties").Set(name, writeCloudifyDefinition(def).Value())
	}
	return body.Value().Overlay(d.body.Value())
}

func writeCloudifyDefinition(def *model.Property) *draft.Map {
	body := (&draft.Map{}).Text("type", orEmpty(def.Type).Name).Text("description", def.Description).Set("default", def.Default)
	if !def.Required && def.Default == nil {
		body.Set("required", model.NewBool(false))
	}
	return body
}

func (c *toCloudify) writeInput(input *model.Property) *model.Value {
	return writeCloudifyDefinition(input).Filled("constraints", constraintList(input.Constraints)).Value()
}
