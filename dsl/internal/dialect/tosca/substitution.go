package tosca

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// substitution reads substitution_mappings. Only TOSCA 1.x insists that the names in it agree.
type substitution struct {
	*reading
	*model.Substitution
	severity    diag.Severity
	suggestions int
}

func (r *reading) mappingSeverity() diag.Severity {
	if r.main.Version.In(dialect.Alien | dialect.TOSCA20) {
		return diag.Warning
	}
	return diag.Error
}

func (r *reading) readSubstitution() {
	body := r.topology.Get("substitution_mappings")
	if !body.Is(yamldoc.Map) {
		return
	}
	s := &substitution{reading: r, Substitution: &model.Substitution{Type: r.requireType(r.main, body.Get("node_type"), model.NodeType)}, severity: r.mappingSeverity()}
	r.Blueprint.Substitution = s.Substitution
	r.design = &design{
		typ: s.Type, path: r.main.File.File.Path, inputs: r.Blueprint.Inputs, filter: r.clausesOf(body.Get("substitution_filter")),
		capabilities: map[string]bool{}, requirements: map[string]bool{}, mappedInputs: map[string]string{},
	}
	for _, e := range body.Get("capabilities").Fields() {
		s.mapCapability(e)
	}
	for _, e := range requirementMappings(body) {
		s.mapRequirement(e)
	}
	for _, e := range body.Get("properties").Fields() {
		s.mapProperty(e)
	}
	for _, e := range body.Get("attributes").Fields() {
		s.referToOwner(mappedValue(e))
	}
}

func requirementMappings(body *yamldoc.Node) []yamldoc.Entry {
	entries := slices.Clone(body.Get("requirements").Fields())
	for _, e := range pairs(body.Get("requirements")) {
		entries = append(entries, e)
	}
	return entries
}

// isMappedOutwards reports whether a requirement is left for the users of the topology to fulfil.
func (r *reading) isMappedOutwards(node *model.Node, def *model.RequirementDef) bool {
	if r.mappedOut == nil {
		r.mappedOut = map[model.Mapping]bool{}
		for _, e := range requirementMappings(r.topology.Get("substitution_mappings")) {
			if pair := mappedValue(e).Elements(); len(pair) == 2 {
				r.mappedOut[model.Mapping{Node: dialect.TextOf(pair[0]), Name: dialect.TextOf(pair[1])}] = true
			}
		}
	}
	return r.mappedOut[model.Mapping{Node: node.Name, Name: def.Name}]
}

func mappedValue(e yamldoc.Entry) *yamldoc.Node { return cmp.Or(e.Value.Get("mapping"), e.Value) }

// members are the capabilities, requirements or properties of a type.
type members interface {
	Has(name string) bool
	Names() []string
}

// Each search for what was meant reads every member, and generated types have thousands.
const mostSuggestions = 20

// has reports a name that a type lacks.
func (s *substitution) has(t *model.Type, noun string, name *yamldoc.Node, known members, c diag.Code) bool {
	text := dialect.TextOf(name)
	if !known.Has(text) && !t.Unchecked && s.main.Version != dialect.Alien {
		d := s.Reportf(s.severity, c, name.Span, "type %s has no %s %q", t.Name, noun, text)
		if s.suggestions++; s.suggestions <= mostSuggestions {
			suggest.Offer(d, text, known.Names(), "it has")
		}
	}
	return known.Has(text)
}

// inner returns the node and the name of a [node, name] pair. The node is nil if there is none.
func (s *substitution) inner(key, pair *yamldoc.Node) (*model.Node, *yamldoc.Node) {
	items := pair.Elements()
	if len(items) != 2 || !items[0].Is(yamldoc.Scalar) {
		if !pair.Is(yamldoc.Broken) && s.main.Version != dialect.Alien && pair.Get("properties") == nil && pair.Get("attributes") == nil {
			s.Errorf(code.WrongShape, dialect.Place(key, pair), "a mapping must be [node, name], but it is %s", dialect.Show(s.Syntax.Value(pair)))
		}
		return nil, nil
	}
	return s.innerNode(items[0]), items[1]
}

func (s *substitution) innerNode(name *yamldoc.Node) *model.Node {
	text, nodes := dialect.TextOf(name), s.Blueprint.Nodes
	s.Refer(model.NodeSymbol, text, model.MappingTarget, name, nil)
	if !nodes.Has(text) && s.main.Version != dialect.Alien {
		s.UnknownName(code.UnknownNode, name.Span, "node", text, nodes.Names).Severity = s.severity
	}
	return nodes.Get(text)
}

func (s *substitution) mapCapability(e yamldoc.Entry) {
	s.design.capabilities[e.Name()] = true
	s.has(s.Type, "capability", e.Key, s.Type.Capabilities, code.UnknownCapability)
	node, name := s.inner(e.Key, mappedValue(e))
	if node == nil || !s.has(node.Type, "capability", name, node.Type.Capabilities, code.UnknownCapability) {
		return
	}
	outer, inner := s.Type.Capabilities.Get(e.Name()), node.Type.Capabilities.Get(dialect.TextOf(name))
	s.Capabilities.Set(e.Name(), model.Mapping{Node: node.Name, Name: inner.Name})
	if outer != nil && !s.main.Version.In(dialect.DCAE|dialect.Alien) && !isA(s.main.Version, inner.Type, outer.Type) {
		s.Reportf(s.severity, code.UnfitTarget, e.Key.Span, "capability %q is a %s, but the one that it maps to is a %s", outer.Name, outer.Type.Name, inner.Type.Name)
	}
}

func (s *substitution) mapRequirement(e yamldoc.Entry) {
	key, value := e.Key, mappedValue(e)
	if counted := key.Elements(); len(counted) > 0 {
		key = counted[0]
	}
	s.design.requirements[dialect.TextOf(key)] = true
	s.has(s.Type, "requirement", key, s.Type.Requirements, code.UnknownRequirement)
	targets := []*yamldoc.Node{value}
	if s.main.Version == dialect.TOSCA20 {
		if dialect.TextOf(value) != "" { // a selectable node
			s.innerNode(value)
			return
		}
		if items := value.Elements(); len(items) > 0 && items[0].Is(yamldoc.List) {
			targets = items
		}
	}
	for _, pair := range targets {
		node, name := s.inner(e.Key, pair)
		if node != nil && s.has(node.Type, "requirement", name, node.Type.Requirements, code.UnknownRequirement) {
			s.Requirements.Set(dialect.TextOf(key), model.Mapping{Node: node.Name, Name: dialect.TextOf(name)})
		}
	}
}

func (s *substitution) mapProperty(e yamldoc.Entry) {
	if e.Key.Is(yamldoc.Scalar) {
		s.has(s.Type, "property", e.Key, s.Type.Properties, code.UnknownProperty)
	}
	name := mappedValue(e)
	if items := name.Elements(); len(items) == 1 {
		name = items[0]
	} else if s.main.Version != dialect.TOSCA20 {
		s.mapConstant(e)
		return
	}
	if text, inputs := dialect.TextOf(name), s.Blueprint.Inputs; text != "" {
		s.design.mappedInputs[e.Name()] = text
		if s.Refer(model.InputSymbol, text, model.MappingTarget, name, nil); !inputs.Has(text) {
			s.UnknownName(code.UnknownInput, name.Span, "input", text, inputs.Names).Severity = s.severity
		}
	}
}

// mapConstant reads a property that is mapped to a value. The topology stands only for nodes that have that value.
func (s *substitution) mapConstant(e yamldoc.Entry) {
	s.referToOwner(mappedValue(e))
	if value := s.Syntax.Value(cmp.Or(e.Value.Get("value"), e.Value)); value.IsScalar() {
		s.design.filter = append(s.design.filter, clause{property: e.Name(), Constraint: model.Constraint{Operator: "equal", Operand: value}})
	}
}

// referToOwner records the node in a mapping to [node, property] or [node, attribute], so that a rename reaches it.
func (s *substitution) referToOwner(mapping *yamldoc.Node) {
	if items := mapping.Elements(); len(items) > 1 && s.Blueprint.Nodes.Has(dialect.TextOf(items[0])) {
		s.innerNode(items[0])
	}
}
