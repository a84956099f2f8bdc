package tosca

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// relationship is a relationship template.
type relationship struct {
	typ        *model.Type
	properties *model.Value
	interfaces interfaces
}

func (r *reading) readRelationshipTemplates() {
	entries := r.topology.Get("relationship_templates").Fields()
	for i, body := range r.withCopies(entries, "relationship template", func(*yamldoc.Node) {}) {
		e := entries[i]
		of := &template{noun: "relationship", name: e.Name(), at: e.Key.Span, typ: r.templateType(e, body, model.RelationshipType), scope: callScope{inRelationship: true}}
		rel := &relationship{typ: of.typ, interfaces: r.readInterfaces(r.main, of.typ.Interfaces, body.Get("interfaces"), of)}
		_, rel.properties = r.assignOfType(of, body)
		r.assignAttributes(of, of.typ.Attributes, of.typ.Properties, body)
		r.relationships.Set(e.Name(), rel)
	}
}

// assignment is an entry of a template's requirements.
type assignment struct {
	yamldoc.Entry
	*model.Link
	def *model.RequirementDef
	// count is how many relationships it makes; -1 if a call decides.
	count      int
	isOptional bool
}

func (r *reading) readLinks(node *model.Node, list *yamldoc.Node) {
	assignments := make([]assignment, 0, len(list.Elements()))
	for item, e := range pairs(list) {
		a := assignment{Entry: e, Link: &model.Link{Source: node, Syntax: item, Requirement: e.Name()}}
		r.readAssignment(&a)
		node.Links, assignments = append(node.Links, a.Link), append(assignments, a)
	}
	if !node.Type.Unchecked && (list.IsNull() || list.Is(yamldoc.List)) && !slices.ContainsFunc(assignments, func(a assignment) bool { return a.def == nil }) {
		for _, def := range node.Type.Requirements.Values() {
			r.checkOccurrences(node, def, assignments)
		}
	}
}

func (r *reading) readAssignment(a *assignment) {
	node, name := a.Source, a.Key
	if stated := a.Value.Get("type_requirement"); r.main.Version == dialect.Alien && dialect.TextOf(stated) != "" {
		a.Requirement, name = dialect.TextOf(stated), stated
	}
	if a.def = node.Type.Requirements.Get(a.Requirement); a.def == nil && !node.Type.Unchecked {
		d := r.Errorf(code.UnknownRequirement, name.Span, "node %q has no requirement %q", node.Name, a.Requirement)
		suggest.Offer(d, a.Requirement, node.Type.Requirements.Names(), "its type has")
	}
	r.readTarget(a)
	r.readRelationship(a)
	a.Hosting, a.Inbound = isHosting(r.main.Version, a.Requirement, a.Type), isInbound(a.Type)
	a.count, a.isOptional = 1, isTrue(a.Value.Get("optional"))
	if count := r.readCount(a.Value.Field("count"), callScope{node: node}); count != nil {
		number, isKnown := count.Int()
		if a.count = int(min(number, model.Unbounded)); !isKnown {
			a.count = -1
		}
	}
	filter := r.readFilter(r.main, a.Value.Get("node_filter"))
	r.expectInputs(a.Value.Get("node_filter"), node)
	if a.Target != nil && a.def != nil {
		r.bind(a, append(r.clausesOf(a.def.Filter), filter...))
	}
}

// Wrapping DCAE's apps in their docker host would hide the flow of data, which is what its pictures are for.
func isHosting(v dialect.Version, requirement string, t *model.Type) bool {
	for ancestor := t; ancestor != nil; ancestor = ancestor.Parent {
		if strings.HasSuffix(ancestor.Name, "HostedOn") {
			return true
		}
	}
	return requirement == "host" && v != dialect.DCAE
}

func isInbound(t *model.Type) bool {
	return t.Derives(catalog.SubscribeToEvents) || t.Derives(catalog.SubscribeToFiles)
}

func (r *reading) readTarget(a *assignment) {
	name := a.Value
	if name.Is(yamldoc.Map) {
		name = name.Get("node")
	}
	if indexed := name.Elements(); len(indexed) > 0 && r.main.Version == dialect.TOSCA20 {
		name = indexed[0]
	}
	if a.TargetName = dialect.TextOf(name); a.TargetName == "" {
		return
	}
	v, nodes := r.main.Version, r.Blueprint.Nodes
	a.Target = nodes.Get(a.TargetName)
	var t *model.Type
	if a.Target == nil {
		t = r.lookup(r.main, model.NodeType, a.TargetName)
	}
	switch {
	case t == nil:
		r.Refer(model.NodeSymbol, a.TargetName, model.LinkTarget, name, a.Source)
		if mayBeAType := r.LacksTypes && strings.ContainsAny(a.TargetName, ".:"); a.Target == nil && !mayBeAType {
			r.UnknownName(code.UnknownNode, name.Span, "node or node type", a.TargetName, nodes.Names)
		}
	case a.def != nil && !isA(v, t, a.def.Node) && !isA(v, a.def.Node, t):
		r.Reportf(r.main.strictness(), code.UnfitTarget, name.Span, "requirement %q needs a %s, and %s is not related to that", a.Requirement, a.def.Node.Name, t.Name)
	}
}

func (r *reading) readRelationship(a *assignment) {
	u, stated := r.main, a.Value.Get("relationship")
	name := dialect.ShortOrKey(stated, "type")
	named := r.relationships.Get(dialect.TextOf(name))
	if named != nil {
		a.Type, a.Properties, a.Interfaces = named.typ, named.properties, named.interfaces
	} else {
		a.Type = r.findType(u, name, model.RelationshipType)
	}
	if a.def != nil && a.Type != nil && a.Requirement != "dependency" && !isA(u.Version, a.Type, a.def.Relationship) {
		r.Reportf(u.strictness(), code.UnfitTarget, name.Span, "requirement %q makes a %s, and %s does not derive from that", a.Requirement, a.def.Relationship.Name, a.Type.Name)
	}
	if a.Type == nil && a.def != nil {
		a.Type = a.def.Relationship
	}
	body, path := stated, []string{"requirements", strconv.Itoa(len(a.Source.Links)), a.Key.Resolve().Text}
	if u.Version == dialect.Alien && !stated.Is(yamldoc.Map) {
		body = a.Value
	} else {
		path = append(path, "relationship")
	}
	of := &template{
		noun: "the relationship of", name: a.Requirement, at: a.Key.Span, path: path, typ: a.Type,
		scope:     callScope{node: a.Source, link: a.Link, inRelationship: true},
		isPartial: named != nil || a.Target == nil && !stated.Is(yamldoc.Map),
	}
	if of.typ == nil {
		of.typ = r.Placeholder(model.RelationshipType, "")
	}
	assigned, merged := r.assignOfType(of, body)
	if named == nil {
		a.Properties, a.Interfaces = merged, of.typ.Interfaces
	} else {
		a.Properties = a.Properties.Overlay(assigned)
	}
	r.assignAttributes(of, of.typ.Attributes, of.typ.Properties, body)
	if a.def != nil {
		a.Interfaces = addInterfaces(a.Interfaces, a.def.Interfaces)
	}
	a.Interfaces = r.readInterfaces(u, a.Interfaces, body.Get("interfaces"), of)
}

// addInterfaces lays what a requirement definition adds over the interfaces of its relationship.
func addInterfaces(base, added interfaces) interfaces {
	if added.Len() == 0 {
		return base
	}
	merged := base.Extend()
	for name, in := range added.All() {
		if under := base.Get(name); under != nil {
			both := *under
			both.Operations, both.Inputs = under.Operations.Extend(), under.Inputs.Overlay(in.Inputs)
			both.Parameters = keepRefinements(under.Parameters, in.Parameters, properties{})
			for _, op := range in.Operations.Values() {
				both.Operations.Set(op.Name, addOperation(under.Operations.Get(op.Name), op))
			}
			in = &both
		}
		merged.Set(name, in)
	}
	return merged
}

func addOperation(under, added *model.Operation) *model.Operation {
	if under == nil {
		return added
	}
	both := *under
	if added.Implementation != "" {
		both = *added
	}
	both.Parameters = keepRefinements(under.Parameters, added.Parameters, properties{})
	if both.Inputs = under.Inputs; added.Inputs != nil {
		both.Inputs = under.Inputs.Overlay(added.Inputs)
	}
	return &both
}

// bind picks the target's capability for an assignment.
func (r *reading) bind(a *assignment, filter []clause) {
	m := matching{version: r.main.Version, source: a.Source.Type, def: a.def, relationship: a.Type, target: a.Target.Type}
	if stated := a.Value.Get("capability"); dialect.TextOf(stated) != "" && !a.Target.Type.Unchecked {
		if m.capabilityName = dialect.TextOf(stated); !a.Target.Capabilities.Has(m.capabilityName) {
			m.capabilityName, m.capabilityType = "", r.lookup(r.main, model.CapabilityType, m.capabilityName)
			if m.capabilityType == nil {
				d := r.Errorf(code.UnknownCapability, stated.Span, "%q is neither a capability of node %q nor a capability type", dialect.TextOf(stated), a.Target.Name)
				suggest.Offer(d, dialect.TextOf(stated), a.Target.Capabilities.Names(), "the node offers")
				return
			}
		}
	}
	candidates, misfit := r.candidates(m)
	if misfit != nil {
		d := r.Reportf(misfit.severity(r.main), code.UnfitTarget, a.Key.Span, "%s cannot be the %q of %s: %s", a.Target.Name, a.Requirement, a.Source.Name, misfit.reason)
		if d.See(a.Target.NameSpan(), "the target is a "+a.Target.Type.Name); misfit.isByAdmission {
			quirk.UnadmittedSources.Tolerates(d)
		}
	}
	if len(candidates) == 0 {
		return
	}
	i := slices.IndexFunc(candidates, func(c *model.CapabilityDef) bool { return r.bindings[binding{a.Target, c.Name}] < c.Occurrences.Max })
	if i < 0 {
		d := r.Errorf(code.Occurrences, a.Key.Span, "capability %q of node %q is full: it allows %d", candidates[0].Name, a.Target.Name, candidates[0].Occurrences.Max)
		quirk.FullCapabilities.Tolerates(d).WithHint("choose another target")
		return
	}
	a.Capability = candidates[i].Name
	r.bindings[binding{a.Target, a.Capability}]++
	r.applyFilter(filter, a)
}

// checkOccurrences counts the assignments of one requirement.
func (r *reading) checkOccurrences(node *model.Node, def *model.RequirementDef, assignments []assignment) {
	total, certain, isAssigned := 0, 0, false
	for _, a := range assignments {
		if a.def != def {
			continue
		}
		if a.count < 0 {
			return
		}
		if total, isAssigned = total+a.count, true; !a.isOptional {
			certain += a.count
		}
		if total > def.Occurrences.Max {
			d := r.Errorf(code.Occurrences, a.Key.Span, "node %q may have %d of requirement %q, and this makes %d", node.Name, def.Occurrences.Max, def.Name, total)
			if d.WithHint("remove one, or raise the upper bound in the type"); def.Occurrences == defaultOccurrences(r.main.Version) && (!def.NameSpan().InProject() || def.Syntax.Value.Get("occurrences") == nil) {
				quirk.RepeatedRequirements.Tolerates(d)
			}
			return
		}
	}
	switch {
	case certain >= def.Occurrences.Min || r.isMappedOutwards(node, def):
	case isAssigned && r.main.Version == dialect.TOSCA20:
		r.Errorf(code.Occurrences, node.NameSpan(), "node %q needs at least %d of requirement %q, and has %d", node.Name, def.Occurrences.Min, def.Name, certain).About(def.Name)
	case isAssigned:
		r.Warnf(code.OpenRequirement, node.NameSpan(), "node %q needs at least %d of requirement %q, and has %d", node.Name, def.Occurrences.Min, def.Name, certain).About(def.Name)
	default:
		r.Warnf(code.OpenRequirement, node.NameSpan(), "requirement %q of node %q has no target", def.Name, node.Name).About(def.Name).
			WithHint("link it to a node with " + needOf(def) + ", or leave the choice to the orchestrator")
	}
}

func needOf(def *model.RequirementDef) string {
	switch {
	case def.Node != nil:
		return "the type " + def.Node.Name
	case def.Capability != nil:
		return "a capability of type " + def.Capability.Name
	default:
		return "a fitting type"
	}
}
