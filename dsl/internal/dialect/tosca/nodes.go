package tosca

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) readNodes() {
	entries := r.NodeEntries(r.topology.Field("node_templates"))
	bodies := r.withCopies(entries, "node", func(name *yamldoc.Node) {
		r.Refer(model.NodeSymbol, dialect.TextOf(name), model.CopySource, name, nil)
	})
	nodes := r.NewNodes(len(entries))
	for i, e := range entries {
		r.EnterNode(e.Name())
		nodes[i].Decl = resolve.Declare(e.Name(), e)
		r.Blueprint.Nodes.Set(e.Name(), &nodes[i])
		r.readNode(&nodes[i], bodies[i])
	}
	for i := range nodes {
		r.EnterNode(nodes[i].Name)
		r.readLinks(&nodes[i], bodies[i].Get("requirements"))
	}
	for i := range nodes {
		r.EnterNode(nodes[i].Name)
		r.checkCapabilityUse(&nodes[i])
	}
	r.Node = ""
}

var placeholderDirectives = []string{"select", "selectable", "substitute", "substitutable"}

func (r *reading) readNode(node *model.Node, body *yamldoc.Node) {
	u := r.main
	node.Broken = body.Is(yamldoc.Broken)
	node.Type = r.templateType(node.Syntax, body, model.NodeType)
	node.Metadata = u.syntax.Fields(body.Get("metadata"))
	for _, directive := range body.Get("directives").Elements() {
		node.Directives = append(node.Directives, dialect.TextOf(directive))
	}
	of := &template{
		noun: "node", name: node.Name, at: node.NameSpan(), path: []string{}, typ: node.Type, scope: callScope{node: node},
		isPartial: r.main != r.entry && r.standsForOuterNode(node) || !body.Get("node_filter").IsNull() ||
			slices.ContainsFunc(node.Directives, func(d string) bool { return slices.Contains(placeholderDirectives, d) }),
	}
	node.Assigned, node.Properties = r.assignOfType(of, body)
	node.Attributes = r.assignAttributes(of, node.Type.Attributes, node.Type.Properties, body)
	node.Capabilities = r.readCapabilities(of, body.Get("capabilities"))
	node.Artifacts = r.readArtifacts(u, node.Type.Artifacts, body.Get("artifacts"), of)
	node.Interfaces = bindArtifacts(r.readInterfaces(u, node.Type.Interfaces, body.Get("interfaces"), of), node.Artifacts)
	if filter := body.Get("node_filter"); filter != nil {
		r.readFilter(u, filter)
		r.expectInputs(filter, node)
	}
	r.readOccurrences(u, body, model.Range{})
	if scalable := node.Capabilities.Get("scalable"); scalable != nil {
		counts := scalable.Properties
		node.Scaling = model.Scaling{Min: counts.Get("min_instances"), Default: counts.Get("default_instances"), Max: counts.Get("max_instances")}
	}
	node.Scaling.Default = cmp.Or(r.readCount(cmp.Or(body.Field("count"), body.Field("instance_count")), of.scope), node.Scaling.Default)
}

func (r *reading) readCount(e yamldoc.Entry, scope callScope) *model.Value {
	if e.Value.IsNull() {
		return nil
	}
	count := r.Syntax.Value(e.Value)
	r.expect(count, scope)
	schema := &model.Schema{Type: findPrimitive("integer", r.main), Constraints: []model.Constraint{{Operator: "greater_or_equal", Operand: model.NewInt(0)}}}
	return r.Checker().Value(e.Name(), e.Key, count, nil, schema)
}

// offers are the capabilities of a node that mentions none, which all such nodes of a type share.
type offers struct {
	capabilities model.Table[*model.Capability]
	incomplete   []*model.Capability // those with a required property that has no default
}

func (r *reading) offersOf(t *model.Type) *offers {
	if r.plainOffers[t] == nil {
		plain := &offers{}
		for name, def := range t.Capabilities.All() {
			capability := &model.Capability{Def: def, Properties: r.Checker().Partial().Properties(nil, def.Properties, check.Owner{})}
			if plain.capabilities.Set(name, capability); len(r.unsetProperties(t, capability)) > 0 {
				plain.incomplete = append(plain.incomplete, capability)
			}
		}
		r.plainOffers[t] = plain
	}
	return r.plainOffers[t]
}

func (r *reading) unsetProperties(owner *model.Type, capability *model.Capability) (names []string) {
	for name, p := range capability.Def.Properties.All() {
		// A DCAE node has its capability's properties too, and translation takes them from there.
		isOnNode := r.main.Version == dialect.DCAE && owner.Properties.Has(name)
		if p.Required && capability.Properties.Get(name) == nil && !isOnNode {
			names = append(names, name)
		}
	}
	return names
}

func (r *reading) readCapabilities(node *template, n *yamldoc.Node) model.Table[*model.Capability] {
	plain, entries := r.offersOf(node.typ), n.Fields()
	for _, capability := range plain.incomplete {
		if n.Get(capability.Def.Name) == nil && !node.isPartial {
			r.reportIncomplete(node, capability)
		}
	}
	if len(entries) == 0 {
		return plain.capabilities
	}
	capabilities := plain.capabilities.Extend()
	for _, e := range entries {
		def := node.typ.Capabilities.Get(e.Name())
		if def == nil {
			if !node.typ.Unchecked {
				d := r.Errorf(code.UnknownCapability, e.Key.Span, "node %q has no capability %q", node.name, e.Name()).At("capabilities", e.Name())
				suggest.Offer(d, e.Name(), node.typ.Capabilities.Names(), "its type offers")
			}
			def = &model.CapabilityDef{Decl: model.Decl{Name: e.Name()}, Type: r.Placeholder(model.CapabilityType, ""), Occurrences: model.Range{Max: model.Unbounded}}
		}
		of := &template{noun: "capability", name: def.Name, at: e.Key.Span, path: []string{"capabilities", def.Name}, typ: def.Type, scope: node.scope, isPartial: node.isPartial}
		capability := &model.Capability{Def: def}
		capability.Assigned, capability.Properties = r.assign(of, def.Properties, e.Value)
		r.assignAttributes(of, def.Attributes, def.Properties, e.Value)
		capabilities.Set(def.Name, capability)
	}
	return capabilities
}

func (r *reading) reportIncomplete(node *template, capability *model.Capability) {
	severity := diag.Warning
	if r.main.Version == dialect.TOSCA20 {
		severity = diag.Error
	}
	for _, name := range r.unsetProperties(node.typ, capability) {
		r.Reportf(severity, code.MissingProperty, node.at, "capability %q of node %q lacks the required property %q", capability.Def.Name, node.name, name).
			WithHint("set it under the node's capabilities").About(name).At("capabilities", capability.Def.Name, "properties", name)
	}
}

func (r *reading) checkCapabilityUse(node *model.Node) {
	for _, capability := range node.Capabilities.Values() {
		if name, fewest := capability.Def.Name, capability.Def.Occurrences.Min; fewest > 0 && r.bindings[binding{node, name}] < fewest && r.topology.Get("substitution_mappings") == nil {
			r.Warnf(code.Occurrences, node.NameSpan(), "capability %q of node %q expects at least %d requirements to use it, and %d do",
				name, node.Name, fewest, r.bindings[binding{node, name}])
		}
	}
}
