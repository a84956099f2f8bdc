package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// definition converts a definition that refines inherited, which may be nil.
func (c *conversion) definition(p, inherited *model.Property, at place) *model.Property {
	def := &model.Property{Decl: model.Decl{Name: p.Name, Description: p.Description}, Required: p.Required, Status: p.Status}
	def.Schema = c.target.schema(p, inherited, at)
	if at.isDefault = true; p.Default.Is(model.Null) {
		def.Required = false
	}
	c.defaults[def] = func() {
		written := cmp.Or(p.Value, p.Default)
		if def.Default = c.fit(written, &def.Schema, at); def.Default == nil && draft.IsEmpty(written) && written != nil && !def.IsRecord() {
			def.Required = false
		}
		if orEmpty(at.inType).Kind == model.DataType && isZero(def.Default) && c.blank.Dialect.Version == tosca13 {
			def.Required = false // tosca-parser does not see such a default
		}
		if inherited != nil && c.blank.Dialect.Family != model.Cloudify { // which replaces a definition whole
			def.Default = cmp.Or(def.Default, c.defaultOf(inherited))
			def.Required = def.Required || inherited.Required && !c.relax(inherited)
		}
	}
	c.later(func() { c.defaultOf(def) })
	return def
}

func isZero(v *model.Value) bool {
	number, isNumber := v.Number()
	return v != nil && (draft.IsEmpty(v) || isNumber && number == 0 || v.Equal(model.NewBool(false)))
}

// defaultOf returns the default of a converted definition. It is converted at
// first use, because that of a record depends on those of its fields.
func (c *conversion) defaultOf(def *model.Property) *model.Value {
	if convert := c.defaults[def]; convert != nil {
		c.defaults[def] = nil
		convert()
	}
	return def.Default
}

// relax makes a definition optional, with those that it refines. It fails for a normative one.
func (c *conversion) relax(def *model.Property) bool {
	if _, isConverted := c.defaults[def]; !isConverted {
		return false
	}
	for _, d := range c.declarations {
		if d.Parent == nil || d.Properties.Get(def.Name) != def {
			continue
		}
		if refined := d.Parent.Properties.Get(def.Name); refined != nil && refined != def && refined.Required && !c.relax(refined) {
			return false
		}
	}
	def.Required = false
	return true
}

// fit converts a value for a converted schema, which may be nil. It returns nil for one that is unset or has to go.
func (c *conversion) fit(v *model.Value, schema *model.Schema, at place) *model.Value {
	switch {
	case v.IsNull() || v.Kind == model.Broken:
		return nil
	case v.Kind == model.Call:
		return c.target.call(v, schema, at)
	case schema == nil || schema.Type == nil:
		return c.free(v, at)
	case schema.IsRecord() && v.Kind == model.Map && schema.Type.Properties.Len() > 0:
		return c.asData(c.record(v, schema.Type.Properties, at), schema.Type.Properties.Names(), at)
	}
	fitted := draft.Within(coerce(v, schema.Type), func(step string, inner *model.Value) *model.Value {
		if entry := schema.EntrySchema(); entry != nil {
			return c.fit(inner, entry, at.below(step))
		}
		return c.free(inner, at.below(step))
	})
	fault := c.faultIn(schema, fitted)
	if fault == "" {
		if fitted.IsScalar() && !v.IsScalar() {
			c.lose(at, "it is a %s here, so the value is now JSON text", schema.Type.Name)
		}
		return c.asData(fitted, nil, at)
	}
	if !draft.IsEmpty(v) {
		c.ask(at, "the value is dropped, so write a valid one: %s", fault)
	}
	return nil
}

func (c *conversion) accepts(schema *model.Schema, v *model.Value) bool {
	return c.faultIn(schema, v) == ""
}

// faultIn says why the target refuses a value for a schema, or returns "".
func (c *conversion) faultIn(schema *model.Schema, v *model.Value) string {
	_, problems := c.blank.CheckValue(&model.Property{Schema: *schema}, v)
	for _, problem := range problems {
		if problem.Severity == diag.Error {
			return problem.Message
		}
	}
	return ""
}

// free converts the calls within a value of any shape.
func (c *conversion) free(v *model.Value, at place) *model.Value {
	switch {
	case v == nil:
		return nil
	case v.Kind == model.Call:
		return c.target.call(v, nil, at)
	case v.Kind == model.Timestamp:
		return model.NewString(v.Text)
	}
	isWhole := true
	converted := draft.Within(v, func(step string, inner *model.Value) *model.Value {
		inner = c.free(inner, at.below(step))
		isWhole = isWhole && inner != nil
		return inner
	})
	if !isWhole {
		return nil
	}
	return c.asData(converted, nil, at)
}

// asData gives a second, null key to a map such as { token: x }, which the target would take for a call.
// The key is one of fields, if the map is a record.
func (c *conversion) asData(v *model.Value, fields []string, at place) *model.Value {
	if len(v.Entries()) != 1 || strings.HasPrefix(v.Fields[0].Name, "$") {
		return v
	}
	key := v.Fields[0].Name
	if read, _ := c.blank.ParseValue(draft.Pair(key, model.NewList()).String()); !read.Is(model.Call) {
		return v
	}
	spare := "_"
	if i := slices.IndexFunc(fields, func(name string) bool { return name != key }); i >= 0 {
		spare = fields[i]
	}
	c.note(at, "it gains the empty key %s, so that %s is not taken for a function", spare, key)
	return v.With(spare, model.NewNull())
}

// coerce reads a value as the type would, where the original's language was less strict.
func coerce(v *model.Value, t *model.Type) *model.Value {
	text := strings.TrimSpace(v.Literal())
	switch {
	case t.Units.Len() > 0:
		return withUnitOf(v, t)
	case t.Primitive == "string" && !v.IsScalar() && v.IsKnown() && !draft.IsEmpty(v):
		return model.NewString(v.String())
	case v.IsScalar() && t.Primitive == "version":
		return model.NewString(strictVersion(text))
	case v.IsScalar() && t.Primitive == "timestamp": // TOSCA 2.0 wants a T between date and time
		return model.NewString(strings.ReplaceAll(strings.Replace(text, " ", "T", 1), " ", ""))
	case v.IsScalar() && t.Primitive == "string":
		return model.NewString(v.Text)
	case v.Kind == model.Int && t.Primitive == "float": // Puccini takes no integer for one
		number, _ := v.Number()
		return model.NewFloat(number)
	case v.Kind != model.String:
	case t.Primitive == "boolean" && (strings.EqualFold(text, "true") || strings.EqualFold(text, "false")):
		return model.NewBool(strings.EqualFold(text, "true"))
	case t.Primitive == "integer" || t.Primitive == "float":
		if i, err := strconv.ParseInt(text, 10, 64); err == nil {
			return model.NewInt(i)
		} else if f, err := strconv.ParseFloat(text, 64); err == nil {
			return model.NewFloat(f)
		}
	}
	if isTrue, isBool := v.Scalar.(bool); isBool {
		return model.NewBool(isTrue)
	}
	return v
}

// strictVersion spells a version of Alien's, such as 2.1-SNAPSHOT, as TOSCA does: 2.1.0.SNAPSHOT. A lone number gains a minor one.
func strictVersion(text string) string {
	numbers, suffix, _ := strings.Cut(text, "-")
	if _, err := strconv.Atoi(text); err == nil {
		return text + ".0"
	}
	if suffix == "" || strings.Trim(numbers, "0123456789.") != "" || strings.Count(numbers, ".") > 2 {
		return text
	}
	return numbers + strings.Repeat(".0", 2-strings.Count(numbers, ".")) + "." + strings.NewReplacer("-", "", ".", "", "_", "").Replace(suffix)
}

// withUnitOf spells the unit of a quantity as its type does, since TOSCA 2.0 minds the case.
func withUnitOf(v *model.Value, t *model.Type) *model.Value {
	number := strings.TrimRightFunc(v.Literal(), func(r rune) bool { return r > '9' })
	unit := v.Literal()[len(number):]
	if i := slices.IndexFunc(t.Units.Names(), func(name string) bool { return strings.EqualFold(name, unit) }); i >= 0 && !t.Units.Has(unit) {
		return model.NewString(number + t.Units.Names()[i])
	}
	return v
}

// record converts a map of fields that has its defaults merged. What the author
// assigned is written, and a default only if the converted definition does not supply it.
func (c *conversion) record(merged *model.Value, defs properties, at place) *model.Value {
	var fields draft.Map
	for _, f := range inWrittenOrder(merged) {
		def, isAssigned := defs.Get(f.Name), f.Key != nil
		if def == nil {
			if isAssigned {
				c.ask(at.below(f.Name), "dropped: the converted type has no such property; declare it if an operation needs it")
			}
			continue
		}
		if !isAssigned && c.supplies(def, f.Value) {
			continue
		}
		if v := c.fit(f.Value, &def.Schema, at.below(f.Name)); isAssigned || !v.Equal(c.defaultOf(def)) {
			fields.Set(f.Name, v)
		}
	}
	for name, def := range defs.All() {
		if c.defaultOf(def) != nil || !def.Required || fields.Has(name) {
			continue
		}
		if at.isDefault {
			return nil
		}
		fields.Set(name, c.complete(def, at))
	}
	return fields.Value()
}

// supplies reports whether a default of the original needs no mention in a template.
func (c *conversion) supplies(def *model.Property, original *model.Value) bool {
	if _, isConverted := c.defaults[def]; !isConverted {
		return !def.Required || def.Default != nil
	}
	// Cloudify reads a type's calls anew for each node, so they may have to differ from node to node.
	return c.defaultOf(def) != nil && !original.Is(model.Map) && c.blank.Dialect.Family != model.Cloudify
}

// inWrittenOrder returns a map's fields with the assigned ones first, as their author ordered them.
func inWrittenOrder(merged *model.Value) []model.Field {
	rank := func(f model.Field) uint {
		if f.Key == nil {
			return ^uint(0)
		}
		return uint(f.Key.Span.Start)
	}
	return slices.SortedStableFunc(slices.Values(merged.Entries()), func(a, b model.Field) int { return cmp.Compare(rank(a), rank(b)) })
}

// complete finds a value for a required property that has none. It returns nil if the property could be made optional.
func (c *conversion) complete(def *model.Property, at place) *model.Value {
	isWaived := c.snap.Dialect.Family == model.Cloudify || at.node != nil && isPlaceholder(at.node)
	if isWaived && c.relax(def) {
		return nil
	}
	if at.node != nil && at.path == "" && def.Name == "name" && !at.node.Type.Properties.Has(def.Name) {
		c.note(at.below(def.Name), "the converted type requires it, so it is set to the node's name")
		return model.NewString(at.node.Name)
	}
	at = at.below(def.Name)
	name := c.newInput(at.inputName(), def.Description, &def.Schema)
	c.ask(at, "it is required and has no value, so give one as the input %s", name)
	return getInput(name)
}

// isPlaceholder reports whether an orchestrator is to choose or supply the node.
func isPlaceholder(node *model.Node) bool {
	return !node.Syntax.Value.Get("node_filter").IsNull() || slices.ContainsFunc(node.Directives, func(directive string) bool {
		return strings.HasPrefix(directive, "select") || strings.HasPrefix(directive, "substitut")
	})
}

// assign converts the properties of a template.
func (c *conversion) assign(s *subject, merged *model.Value, at place) *model.Value {
	for _, f := range merged.Entries() {
		if f.Key != nil && !f.Value.IsNull() && c.needProperty(s, f.Name, at) == nil {
			// Yorc, Winery and ONAP let a template have a property that its type lacks.
			undeclared := &model.Property{Decl: model.Decl{Name: f.Name}, Schema: model.Schema{Type: primitive(cmp.Or(draft.PrimitiveOf(f.Value), "string"))}}
			c.addProperty(s, c.optional(undeclared, at))
			c.note(at.below(f.Name), "its type did not declare it, and now does")
		}
	}
	return c.record(merged, s.typ.Properties.Clone(), at)
}
