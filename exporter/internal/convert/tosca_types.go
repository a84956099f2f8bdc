package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

func (c *toTOSCA) counterpart(t *model.Type) string {
	if c.declined[t.Name] {
		return ""
	}
	return c.normativeName(nameIn13(t))
}

func (c *toTOSCA) root(t *model.Type) *model.Type {
	if t.Name == catalog.ScalingPolicy {
		return c.provided(t.Kind, "tosca.policies.Scaling")
	}
	family := string(t.Kind) + "s"
	switch t.Kind {
	case model.DataType:
		if c.is20() {
			return nil
		}
		family = "datatypes" // xOpera refuses a data type that has no parent
	case model.PolicyType, model.CapabilityType:
		family = strings.TrimSuffix(string(t.Kind), "y") + "ies"
	default:
	}
	return c.provided(t.Kind, "tosca."+family+".Root")
}

func (c *toTOSCA) canInherit(t, base, parent *model.Type) bool {
	for _, tables := range [][2]properties{{t.Properties.Since(base.Properties), parent.Properties}, {t.Attributes.Since(base.Attributes), parent.Attributes}} {
		for name, p := range tables[0].All() {
			if inherited := tables[1].Get(name); inherited != nil && !isProvided(p.Decl) && !c.narrows(p, inherited) && !isNormativeIn(t, p.Decl) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(t.Capabilities.Since(base.Capabilities).Values(), func(def *model.CapabilityDef) bool {
		inherited := parent.Capabilities.Get(def.Name)
		return inherited != nil && !isProvided(def.Decl) && !c.defined(c.refer(def.Type)).IsA(inherited.Type) && !isNormativeIn(t, def.Decl)
	})
}

// isNormativeIn reports whether t has a member from a tool's own copy of the normative types, given as a catalog.
func isNormativeIn(t *model.Type, member model.Decl) bool {
	for t != nil && !isNormative(t) {
		t = t.Parent
	}
	return t != nil && t.Span().File == member.Span().File
}

func (c *toTOSCA) narrows(p, inherited *model.Property) bool {
	own := c.valueType(p)
	if own == nil || inherited.Type == nil {
		return true
	}
	entry, inheritedEntry := orEmpty(p.Entry).Type, orEmpty(inherited.Entry).Type
	return own.Derives(inherited.Type.Name) && (entry == nil || inheritedEntry == nil || c.dataType(entry).Derives(inheritedEntry.Name))
}

// anyValue is Unfurl's type for a value of any kind. The values that are given decide what stands for it.
const anyValue = "any"

// valueType returns the converted type of a definition, or nil if nothing tells.
func (c *toTOSCA) valueType(p *model.Property) *model.Type {
	if p.IsRecord() || p.Type != nil && !c.isFromCloudify() && p.Primitive() != anyValue {
		return c.dataType(p.Type)
	}
	if name := c.survey.typeFor(p); name != "" && p.Value == nil {
		return primitive(name)
	}
	return nil
}

func (c *toTOSCA) dataType(t *model.Type) *model.Type {
	switch {
	case t == nil:
		return nil
	case t.Primitive == "" && (t.Syntax.Key == nil || isNormative(t) && t.Name == "tosca.datatypes.Root"):
		return primitive("map")
	case t.Primitive == anyValue:
		return primitive("string")
	case t.Primitive == "number": // Unfurl's too
		return primitive("float")
	case c.isFromCloudify() && isPrimitive(t):
		return primitive(cmp.Or(strictType(&model.Property{Schema: model.Schema{Type: t}}), "string"))
	case c.isSpelledOut(t):
		return c.refer(primitiveBelow(t))
	default:
		return c.refer(t)
	}
}

// isSpelledOut reports whether the uses of a type, which restricts a primitive, state that primitive and
// the restrictions in its place. tosca-parser reads no such type, and xOpera none with an entry schema.
func (c *toTOSCA) isSpelledOut(t *model.Type) bool {
	return t != nil && t.Primitive != "" && !isPrimitive(t) && !c.is20() && !c.isFromCloudify() && c.snap.Nodes.Len() > 0
}

func primitiveBelow(t *model.Type) *model.Type {
	for !isPrimitive(t) && t.Parent != nil {
		t = t.Parent
	}
	return t
}

func (c *toTOSCA) schema(p, inherited *model.Property, at place) model.Schema {
	base := orEmpty(inherited).Schema
	t := cmp.Or(c.valueType(p), base.Type)
	if isInput := strings.HasPrefix(at.path, "inputs."); t == nil && !isInput {
		t = primitive("string")
	}
	if base.Type != nil && !t.Derives(base.Type.Name) {
		return base
	}
	return c.restricted(t, p.Schema, base, at)
}

// restricted returns a schema of type t with the restrictions of inherited, and those that the original adds.
func (c *toTOSCA) restricted(t *model.Type, original, inherited model.Schema, at place) model.Schema {
	schema := model.Schema{Type: t, Constraints: slices.Clone(inherited.Constraints), Entry: inherited.Entry, Key: inherited.Key}
	if c.isSpelledOut(original.Type) {
		original.Constraints = slices.Concat(original.Type.Values.Constraints, original.Constraints)
		original.Entry, original.Key = original.EntrySchema(), original.KeySchema()
	}
	inner := func(original, inherited *model.Schema) *model.Schema {
		if original == nil || !slices.Contains([]string{"list", "map"}, schema.Primitive()) {
			return inherited
		}
		own := cmp.Or(c.dataType(original.Type), orEmpty(inherited).Type, primitive("string"))
		if wider := orEmpty(inherited).Type; wider != nil && !own.Derives(wider.Name) {
			return inherited
		}
		converted := c.restricted(own, *original, *orEmpty(inherited), at)
		return &converted
	}
	schema.Entry, schema.Key = inner(original.Entry, inherited.Entry), inner(original.Key, inherited.Key)
	for _, constraint := range original.Constraints {
		converted, ok := c.constraint(constraint, t)
		if !ok {
			c.lose(at, "the constraint %s is dropped: it has no meaning for this type in the target", constraint.Operator)
		} else if !slices.ContainsFunc(schema.Constraints, func(known model.Constraint) bool {
			return known.Operator == converted.Operator && known.Operand.Equal(converted.Operand)
		}) {
			schema.Constraints = append(schema.Constraints, converted)
		}
	}
	return schema
}

func (c *toTOSCA) define(d *declaration) {
	t, base, at := d.source, orEmpty(d.base), atType(d.source)
	if t.Kind == model.ArtifactType {
		c.loseKeys(at, t.Syntax.Value, "only Unfurl has them on an artifact", "attributes", "interfaces")
		d.Metadata = c.metadata(t.Metadata, at)
		return
	}
	c.refine(&d.Attributes, t.Attributes, base.Attributes, at)
	if t.Kind == model.GroupType {
		c.loseKeys(at, t.Syntax.Value, "a group no longer has them", "capabilities", "requirements")
	} else {
		c.defineEnds(d)
	}
	if t.Primitive != "" {
		d.Values = c.restricted(d.Type, t.Values, d.Values, at)
		d.Values.Type = nil
	}
	if !slices.Equal(t.ValidSources, base.ValidSources) {
		d.ValidSources = c.sources(t.ValidSources)
	}
	if !slices.Equal(t.ValidTargets, base.ValidTargets) {
		d.ValidTargets = c.referAll(t.ValidTargets)
	}
	if !slices.Equal(t.ValidCapabilities, base.ValidCapabilities) {
		d.ValidCapabilities = nil
		for _, valid := range t.ValidCapabilities {
			d.ValidCapabilities = append(d.ValidCapabilities, c.wanted(valid))
		}
	}
	for name, op := range changed(t.Operations, base.Operations) {
		d.Operations.Set(name, op)
	}
	d.Metadata = c.metadata(t.Metadata, at)
	c.later(func() { c.defineBehavior(d) })
}

// defineEnds gives a declaration its capabilities and requirements.
func (c *toTOSCA) defineEnds(d *declaration) {
	t, base, at := d.source, orEmpty(d.base), atType(d.source)
	for name, def := range changed(t.Capabilities, base.Capabilities) {
		if converted := c.capabilityDef(def, base.Capabilities.Get(name), d.Capabilities.Get(name), at.below(name)); converted != nil {
			d.Capabilities.Set(name, converted)
		}
	}
	for name, def := range changed(t.Requirements, base.Requirements) {
		d.Requirements.Set(name, c.requirementDef(def, d, at.below(name)))
	}
}

func (c *toTOSCA) defineBehavior(d *declaration) {
	t, base, at := d.source, orEmpty(d.base), atType(d.source)
	for _, key := range []string{"mime_type", "file_ext"} {
		d.body.Set(key, c.written(t.Syntax.Value, key))
	}
	for name, op := range changed(t.Operations, base.Operations) {
		d.body.At("operations").Set(name, c.operationDef(op, orEmpty(base.Operations.Get(name)), nil, at.below(name)))
	}
	for name, artifact := range changed(t.Artifacts, base.Artifacts) {
		if t.Kind == model.NodeType {
			d.body.At("artifacts").Set(name, c.artifact(artifact, at.below("artifacts", name)))
		} else {
			c.lose(at.below("artifacts", name), "dropped: only a node has artifacts")
		}
	}
	c.defineOperations(d)
	c.loseKeys(at, t.Syntax.Value, "it is not converted", "workflows", "triggers", "notifications")
}

// wanted converts the type that a requirement asks for. Alien may name a node type, which any node's feature then stands for.
func (c *toTOSCA) wanted(t *model.Type) *model.Type {
	switch {
	case t != nil && t.Name == toscaContainer && isNormative(t):
		return c.provided(model.CapabilityType, toscaContainer)
	case t == nil || t.Kind != model.CapabilityType || t.Unchecked || t.Parent == nil && isNormative(t) && c.counterpartOf(t) == nil:
		return c.provided(model.CapabilityType, toscaFeature)
	default:
		return c.refer(t)
	}
}

// capabilityDef converts def, which refines before. The result refines inherited. Those two may be nil.
func (c *toTOSCA) capabilityDef(def, before, inherited *model.CapabilityDef, at place) *model.CapabilityDef {
	t := c.defined(c.refer(def.Type))
	if t == nil || inherited != nil && !t.IsA(inherited.Type) {
		return inherited
	}
	converted := plainCapability(def.Name, t)
	converted.Description, converted.Occurrences = def.Description, def.Occurrences
	if inherited != nil {
		converted.ValidSources = inherited.ValidSources
		for name, p := range changed(inherited.Properties, inherited.Type.Properties) {
			converted.Properties.Set(name, p)
		}
	}
	if !slices.Equal(def.ValidSources, def.Type.ValidSources) {
		converted.ValidSources = c.sources(def.ValidSources)
	}
	for name, p := range changed(def.Properties, def.Type.Properties) {
		if p != orEmpty(before).Properties.Get(name) {
			converted.Properties.Set(name, c.definition(p, converted.Properties.Get(name), at.below(name)))
		}
	}
	c.refine(&converted.Attributes, def.Attributes, def.Type.Attributes, at)
	return converted
}

// relaxCapabilities makes a capability optional if a node has fewer links to it than its occurrences ask for.
func (c *toTOSCA) relaxCapabilities() {
	uncounted := map[usage]int{} // Puccini passes over a requirement that a substitution maps
	for link, b := range c.links {
		isLink := func(m model.Mapping) bool { return m.Node == link.Source.Name && m.Name == link.Requirement }
		if link.Target != nil && slices.ContainsFunc(orEmpty(c.snap.Substitution).Requirements.Values(), isLink) {
			uncounted[usage{link.Target, b.capability.Name}]++
		}
	}
	for _, node := range c.snap.Nodes.Values() {
		for name, def := range c.nodes[node].typ.Capabilities.All() {
			if c.bound[usage{node, name}]-uncounted[usage{node, name}] < def.Occurrences.Min && !isProvided(def.Decl) {
				def.Occurrences.Min = 0
				c.note(atNode(node).below("capabilities", name), "it has fewer links than its occurrences ask for, which %s refuses, so they now start at 0", c.reader.Title)
			}
		}
	}
}

// sources converts the node types that a capability admits. It leaves out those of other files that no node has,
// since in a library each of them leads to many more. One always stays, as an empty list would admit any node.
func (c *toTOSCA) sources(types []*model.Type) []*model.Type {
	nodes := c.snap.Nodes.Values()
	inUse := slices.DeleteFunc(slices.Clone(types), func(t *model.Type) bool {
		return len(nodes) > 0 && !isNormative(t) && t.Span().File != c.snap.Documents[0].File &&
			!slices.ContainsFunc(nodes, func(node *model.Node) bool { return node.Type.Derives(t.Name) })
	})
	if len(inUse) == 0 {
		inUse = types[:min(1, len(types))]
	}
	return c.referAll(inUse)
}

func plainCapability(name string, t *model.Type) *model.CapabilityDef {
	return &model.CapabilityDef{
		Decl: model.Decl{Name: name}, Type: t, Properties: t.Properties.Clone(), Attributes: t.Attributes.Clone(),
		ValidSources: t.ValidSources, Occurrences: model.Range{Max: model.Unbounded},
	}
}

func (c *toTOSCA) requirementDef(def *model.RequirementDef, d *declaration, at place) *model.RequirementDef {
	c.loseKeys(at, def.Syntax.Value, "only that of a template is converted", "node_filter")
	before := orEmpty(d.Requirements.Get(def.Name))
	converted := &model.RequirementDef{
		Decl: model.Decl{Name: def.Name, Description: def.Description}, Occurrences: def.Occurrences, Capability: narrower(c.wanted(def.Capability), before.Capability),
		Node: narrower(c.refer(def.Node), before.Node), Relationship: narrower(c.refer(def.Relationship), before.Relationship),
	}
	if !c.reader.NeedsNarrowerRequirements {
		return converted
	}
	normative := d.Type
	for c.declared[normative] != nil {
		normative = normative.Parent
	}
	fixed := orEmpty(orEmpty(normative).Requirements.Get(def.Name))
	keepWithin := func(own **model.Type, inherited *model.Type) {
		if inherited != nil && !c.defined(*own).IsA(inherited) {
			c.note(at, "%s takes only a type that derives from the inherited %s, so it asks for that now", c.reader.Title, inherited.Name)
			*own = inherited
		}
	}
	keepWithin(&converted.Capability, fixed.Capability)
	keepWithin(&converted.Relationship, fixed.Relationship)
	keepWithin(&converted.Node, fixed.Node)
	// A declared ancestor yields instead. The tailor widens its node type, as it does for every reader.
	for t := d.Parent; c.declared[t] != nil && t.Requirements.Has(def.Name) && t.Requirements.Get(def.Name) != fixed; t = t.Parent {
		wider := t.Requirements.Get(def.Name)
		wider.Capability = c.commonAncestor(wider.Capability, converted.Capability)
		wider.Relationship = c.commonAncestor(wider.Relationship, converted.Relationship)
	}
	return converted
}

// commonAncestor returns the nearest of t and its ancestors that other derives from, or the root of their kind. It returns nil for nil.
func (c *toTOSCA) commonAncestor(t, other *model.Type) *model.Type {
	for t != nil && t.Parent != nil && !c.defined(other).IsA(c.defined(t)) {
		t = t.Parent
	}
	return t
}

// narrower returns the type that a refinement may state: its own, unless that is missing or wider than the inherited one.
func narrower(own, inherited *model.Type) *model.Type {
	if own == nil || inherited.IsA(own) {
		return inherited
	}
	return own
}

func attributesOf(t *model.Type) *properties                           { return &t.Attributes }
func capabilitiesOf(t *model.Type) *model.Table[*model.CapabilityDef]  { return &t.Capabilities }
func requirementsOf(t *model.Type) *model.Table[*model.RequirementDef] { return &t.Requirements }

func (c *toTOSCA) addCapability(s *subject, name string, t *model.Type) *model.CapabilityDef {
	def := plainCapability(name, t)
	def.ValidSources = nil
	addMember(c.conversion, s, capabilitiesOf, name, def)
	return def
}

// needCapability returns the converted definition of a capability of the original node, or nil.
func (c *toTOSCA) needCapability(node *model.Node, name string) *model.CapabilityDef {
	s := c.nodes[node]
	if original := node.Type.Capabilities.Get(name); original != nil && !s.typ.Capabilities.Has(name) {
		if def := c.capabilityDef(original, nil, nil, atType(node.Type).below(name)); def != nil {
			c.settle()
			addMember(c.conversion, s, capabilitiesOf, name, def)
		}
	}
	return s.typ.Capabilities.Get(name)
}

// needCapabilityProperty is needProperty for a capability of a node.
func (c *toTOSCA) needCapabilityProperty(node *model.Node, capability, name string) *model.Property {
	def := c.needCapability(node, capability)
	if def == nil {
		return nil
	}
	if original := orEmpty(node.Type.Capabilities.Get(capability)).Properties.Get(name); original != nil && !def.Properties.Has(name) {
		wider := *def
		wider.Properties = def.Properties.Clone()
		wider.Properties.Set(name, c.optional(original, atNode(node)))
		addMember(c.conversion, c.nodes[node], capabilitiesOf, capability, &wider)
		def = &wider
	}
	return def.Properties.Get(name)
}

// needCapabilityAttribute is needAttribute for a capability that the converted node has.
func (c *toTOSCA) needCapabilityAttribute(node *model.Node, def *model.CapabilityDef, name string) *model.Property {
	if !def.Attributes.Has(name) {
		wider := *def
		wider.Attributes = def.Attributes.Clone()
		wider.Attributes.Set(name, &model.Property{Decl: model.Decl{Name: name}, Schema: model.Schema{Type: primitive("string")}})
		addMember(c.conversion, c.nodes[node], capabilitiesOf, def.Name, &wider)
		def = &wider
	}
	return def.Attributes.Get(name)
}

// needAttribute returns the definition of what get_attribute reads, and makes one up for a name that only a script knows.
func (c *toTOSCA) needAttribute(node *model.Node, name string, path []*model.Value) *model.Property {
	s := c.nodes[node]
	def := s.typ.Attributes.Get(name)
	if property := c.needProperty(s, name, atNode(node)); property != nil && !node.Type.Attributes.Has(name) {
		def = c.reflect(node, property, def)
	}
	if def == nil {
		if original := node.Type.Attributes.Get(name); original != nil {
			def = c.optional(original, atNode(node))
		} else {
			def = cmp.Or(c.guessed[name], &model.Property{Decl: model.Decl{Name: name}, Schema: model.Schema{Type: primitive("string")}})
			c.guessed[name] = def
		}
		addMember(c.conversion, s, attributesOf, name, def)
	}
	if len(path) > 0 && c.guessed[name] == def { // the tailor infers what lies further down
		if def.Type = primitive("map"); path[0].Is(model.Int) {
			def.Type = primitive("list")
		}
	}
	return def
}

// reflect makes a property readable as an attribute, which the standard promises and the readers of 1.3 do not do.
func (c *toTOSCA) reflect(node *model.Node, property, attribute *model.Property) *model.Property {
	if c.is20() {
		return cmp.Or(attribute, property)
	}
	if attribute == nil {
		attribute = &model.Property{Decl: model.Decl{Name: property.Name}, Schema: property.Schema}
		addMember(c.conversion, c.nodes[node], attributesOf, property.Name, attribute)
	}
	if !draft.IsEmpty(node.Properties.Get(property.Name)) && node.Attributes.Get(property.Name) == nil {
		c.reflected = append(c.reflected, usage{node, property.Name})
	}
	return attribute
}

// only13 copies a part of the original that TOSCA 2.0 states in quite another way.
func (c *toTOSCA) only13(body *yamldoc.Node, key string, at place) *model.Value {
	if c.is20() {
		c.loseKeys(at, body, "TOSCA 2.0 states it differently; write it anew", key)
		return nil
	}
	if value := c.free(c.written(body, key), at.below(key)); !draft.IsEmpty(value) {
		return value
	}
	return nil
}

// roots returns the top of every file that the original loads from its project and from the user's catalogs.
func (c *conversion) roots() []*yamldoc.Node {
	var roots []*yamldoc.Node
	for _, document := range c.snap.Documents {
		roots = append(roots, document.Root)
	}
	for _, file := range c.snap.CatalogFiles {
		if strings.Contains(file.Text, "repositories") {
			roots = append(roots, yamldoc.Parse(file).Root)
		}
	}
	return roots
}
