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
	severity diag.Severity
}

func (r *reading) readSubstitution() {
	body := r.topology.Get("substitution_mappings")
	if !body.Is(yamldoc.Map) {
		return
	}
	s := substitution{r, &model.Substitution{Type: r.requireType(r.main, body.Get("node_type"), model.NodeType)}, diag.Error}
	if r.main.Version.In(dialect.Alien | dialect.TOSCA20) {
		s.severity = diag.Warning
	}
	r.Blueprint.Substitution = s.Substitution
	for _, e := range body.Get("capabilities").Fields() {
		s.mapCapability(e)
	}
	for _, e := range requirementMappings(body) {
		s.mapRequirement(e)
	}
	for _, e := range body.Get("properties").Fields() {
		s.mapProperty(e)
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
	return slices.ContainsFunc(requirementMappings(r.topology.Get("substitution_mappings")), func(e yamldoc.Entry) bool {
		pair := mappedValue(e).Elements()
		return len(pair) == 2 && dialect.TextOf(pair[0]) == node.Name && dialect.TextOf(pair[1]) == def.Name
	})
}

func mappedValue(e yamldoc.Entry) *yamldoc.Node { return cmp.Or(e.Value.Get("mapping"), e.Value) }

// has reports a name that a type lacks.
func (s substitution) has(t *model.Type, noun string, name *yamldoc.Node, known []string, c diag.Code) bool {
	text := dialect.TextOf(name)
	if !slices.Contains(known, text) && !t.Unchecked && s.main.Version != dialect.Alien {
		suggest.Offer(s.Reportf(s.severity, c, name.Span, "type %s has no %s %q", t.Name, noun, text), text, known, "it has")
	}
	return slices.Contains(known, text)
}

// inner returns the node and the name of a [node, name] pair. The node is nil if there is none.
func (s substitution) inner(key, pair *yamldoc.Node) (*model.Node, *yamldoc.Node) {
	items := pair.Elements()
	if len(items) != 2 || !items[0].Is(yamldoc.Scalar) {
		if !pair.Is(yamldoc.Broken) && s.main.Version != dialect.Alien && pair.Get("properties") == nil && pair.Get("attributes") == nil {
			s.Errorf(code.WrongShape, dialect.Place(key, pair), "a mapping must be [node, name], but it is %s", dialect.Show(s.Syntax.Value(pair)))
		}
		return nil, nil
	}
	return s.innerNode(items[0]), items[1]
}

func (s substitution) innerNode(name *yamldoc.Node) *model.Node {
	text, nodes := dialect.TextOf(name), s.Blueprint.Nodes
	s.Refer(model.NodeSymbol, text, model.MappingTarget, name, nil)
	if !nodes.Has(text) && s.main.Version != dialect.Alien {
		s.UnknownName(code.UnknownNode, name.Span, "node", text, nodes.Names).Severity = s.severity
	}
	return nodes.Get(text)
}

func (s substitution) mapCapability(e yamldoc.Entry) {
	s.has(s.Type, "capability", e.Key, s.Type.Capabilities.Names(), code.UnknownCapability)
	node, name := s.inner(e.Key, mappedValue(e))
	if node == nil || !s.has(node.Type, "capability", name, node.Type.Capabilities.Names(), code.UnknownCapability) {
		return
	}
	outer, inner := s.Type.Capabilities.Get(e.Name()), node.Type.Capabilities.Get(dialect.TextOf(name))
	s.Capabilities.Set(e.Name(), model.Mapping{Node: node.Name, Name: inner.Name})
	if outer != nil && !s.main.Version.In(dialect.DCAE|dialect.Alien) && !isA(s.main.Version, inner.Type, outer.Type) {
		s.Reportf(s.severity, code.UnfitTarget, e.Key.Span, "capability %q is a %s, but the one that it maps to is a %s", outer.Name, outer.Type.Name, inner.Type.Name)
	}
}

func (s substitution) mapRequirement(e yamldoc.Entry) {
	key, value := e.Key, mappedValue(e)
	if counted := key.Elements(); len(counted) > 0 {
		key = counted[0]
	}
	s.has(s.Type, "requirement", key, s.Type.Requirements.Names(), code.UnknownRequirement)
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
		if node != nil && s.has(node.Type, "requirement", name, node.Type.Requirements.Names(), code.UnknownRequirement) {
			s.Requirements.Set(dialect.TextOf(key), model.Mapping{Node: node.Name, Name: dialect.TextOf(name)})
		}
	}
}

func (s substitution) mapProperty(e yamldoc.Entry) {
	if e.Key.Is(yamldoc.Scalar) {
		s.has(s.Type, "property", e.Key, s.Type.Properties.Names(), code.UnknownProperty)
	}
	name := mappedValue(e)
	if items := name.Elements(); len(items) == 1 {
		name = items[0]
	} else if s.main.Version != dialect.TOSCA20 {
		return
	}
	if text, inputs := dialect.TextOf(name), s.Blueprint.Inputs; text != "" {
		if s.Refer(model.InputSymbol, text, model.MappingTarget, name, nil); !inputs.Has(text) {
			s.UnknownName(code.UnknownInput, name.Span, "input", text, inputs.Names).Severity = s.severity
		}
	}
}
