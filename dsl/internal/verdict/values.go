package verdict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type properties = model.Table[*model.Property]

// value is a property's value, or a part of one.
type value struct {
	*model.Value
	def    *model.Property // the innermost
	schema *model.Schema
	key    *yamldoc.Node
	isPart bool
	node   string // the template that it belongs to, if any
}

func (v value) span() source.Span { return dialect.Place(v.key, v.Syntax) }

// valuesOf returns the value of each property that has one, as it is assigned or else by default.
func valuesOf(defs properties, assigned *model.Value, node string) (values []value) {
	for name, def := range defs.All() {
		f := assigned.Field(name)
		if v := cmp.Or(f.Value, def.Default); v != nil {
			values = append(values, value{Value: v, def: def, schema: &def.Schema, key: f.Key, node: node})
		}
	}
	return values
}

// templateValues returns those of nodes, of the capabilities that nodes assign, and of policies.
func templateValues(b *model.Blueprint) (values []value) {
	for name, node := range b.Nodes.All() {
		values = append(values, valuesOf(node.Type.Properties, node.Assigned, name)...)
		for _, capability := range node.Capabilities.Values() {
			if capability.Assigned != nil {
				values = append(values, valuesOf(capability.Def.Properties, capability.Assigned, name)...)
			}
		}
	}
	for _, policy := range b.Policies {
		values = append(values, valuesOf(policy.Type.Properties, policy.Assigned, "")...)
	}
	return values
}

// eachValue visits values and their parts, a shared default once.
func eachValue(values []value, visit func(value)) {
	type typed struct {
		*model.Value
		*model.Schema
	}
	seen := map[typed]bool{}
	for len(values) > 0 {
		v := values[len(values)-1]
		if values = values[:len(values)-1]; seen[typed{v.Value, v.schema}] || v.Is(model.Broken) {
			continue
		}
		seen[typed{v.Value, v.schema}] = true
		visit(v)
		for _, part := range v.parts() {
			part.isPart = true
			values = append(values, part)
		}
	}
}

func (v value) parts() (parts []value) {
	if v.schema.IsRecord() && v.Is(model.Map) {
		return valuesOf(v.schema.Type.Properties, v.Value, v.node)
	}
	if entry := v.schema.EntrySchema(); entry != nil {
		for _, item := range v.Elements() {
			parts = append(parts, value{Value: item, def: v.def, schema: entry, node: v.node})
		}
		for _, f := range v.Entries() {
			parts = append(parts, value{Value: f.Value, def: v.def, schema: entry, key: f.Key, node: v.node})
		}
	}
	return parts
}

// checkValues looks at every value that has a type.
func (j *judge) checkValues() {
	b := j.model
	eachValue(templateValues(b), func(v value) {
		j.checkSpelling(v)
		j.checkSchema(v)
	})
	var others []value
	for _, input := range valuesOf(b.Inputs, nil, "") {
		input.isPart = true // no tool converts it
		others = append(others, input)
	}
	for _, node := range b.Nodes.Values() {
		for _, link := range node.Links {
			if link.Type != nil {
				others = append(others, valuesOf(link.Type.Properties, link.Properties, node.Name)...)
			}
		}
	}
	for _, group := range b.Groups.Values() {
		others = append(others, valuesOf(group.Type.Properties, group.Properties, "")...)
	}
	if j.substitutes == nil { // all topologies share the types
		for _, t := range j.ownTypes() {
			for _, members := range ownMembers(t) {
				others = append(others, valuesOf(members, nil, "")...)
			}
		}
	}
	eachValue(others, j.checkSpelling)
	for _, input := range b.Inputs.Values() {
		if t := input.Type; t != nil && !t.Unchecked && (t.Syntax.Key != nil && !strings.HasPrefix(dialect.TextOf(input.Syntax.Value.Get("type")), "Port") || isBitRate(t)) {
			j.refuse(quirk.RecordInputs, input.Syntax.Value.Get("type").Span, "")
		}
	}
}

func isBitRate(t *model.Type) bool { return t.Primitive == "scalar-unit.bitrate" }

var zeroablePrimitives = []string{"string", "integer", "float", "boolean", "list", "map", "null", "nil"}

// checkSpelling looks at how a scalar is written.
func (j *judge) checkSpelling(v value) {
	if v.Syntax == nil || v.schema.Type == nil || v.schema.Type.Unchecked {
		return
	}
	primitive, isConverted := v.schema.Primitive(), v.schema.Primitive() == "string" && !v.isPart
	switch {
	case v.Is(model.Null):
		if !isConverted {
			j.refuse(quirk.NullData, v.span(), v.node)
		}
		if !slices.Contains(zeroablePrimitives, primitive) {
			j.refuse(quirk.NullRecords, v.span(), v.node)
		}
	case v.Is(model.Call):
		if !isConverted && primitive != "map" && slices.Contains(quirk.TextFunctions.Names, v.Text) {
			j.refuse(quirk.TextFunctions, v.span(), v.node)
		}
	case !v.IsScalar() || isConverted:
	case primitive == "float" && v.Is(model.Int):
		j.refuse(quirk.WholeFloats, v.span(), v.node)
	case primitive == "version" && !v.Is(model.String):
		j.refuse(quirk.NumericVersions, v.span(), v.node)
	case (primitive == "string" || primitive == "timestamp") && v.Syntax.Type(yamldoc.YAML11) != yamldoc.String,
		primitive == "float" && v.Syntax.Type(yamldoc.YAML11) != yamldoc.Float:
		j.refuse(quirk.OlderYAML, v.span(), v.node)
	}
}

// checkSchema looks at the type and the constraints that a value is tested with.
func (j *judge) checkSchema(v value) {
	t := v.schema.Type
	if t == nil || t.Unchecked || v.Is(model.Call) {
		return
	}
	if isDerived := t.Primitive != "" && t.Syntax.Key != nil && t.Syntax.Value.Get("type") == nil; isDerived && !strings.HasSuffix(t.Name, ".PortDef") || isBitRate(t) {
		j.refuseNamed(quirk.DerivedPrimitives, v.span(), v.node, t.Name)
	}
	for _, c := range v.schema.Constraints {
		isComparison := c.Operator == "in_range" || strings.HasPrefix(c.Operator, "greater") || strings.HasPrefix(c.Operator, "less")
		switch {
		case !c.Operand.Span().InProject():
		case isComparison && slices.Contains(quirk.UnorderedTypes.Names, t.Primitive):
			j.refuse(quirk.UnorderedTypes, dialect.Place(nil, c.Operand.Syntax), "")
		case t.Syntax.Key != nil && t.Name != "tosca.datatypes.network.PortDef", c.Operator == "length" && t.Primitive != "string", c.Operator == "greater_than" && t.Units.Len() > 0,
			c.Operator == "valid_values" && len(v.Elements()) > 0 && slices.ContainsFunc(c.Operand.Elements(), v.Equal):
			j.refuse(quirk.NarrowConstraints, dialect.Place(nil, c.Operand.Syntax), "")
		}
	}
}
