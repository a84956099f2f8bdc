package tosca

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) defineCapabilities(u *unit, owner *model.Type, n *yamldoc.Node) model.Table[*model.CapabilityDef] {
	entries := n.Fields()
	if len(entries) == 0 {
		return owner.Capabilities
	}
	merged := owner.Capabilities.Extend()
	for _, e := range entries {
		def := &model.CapabilityDef{Occurrences: model.Range{Max: model.Unbounded}}
		if inherited := merged.Get(e.Name()); inherited != nil {
			*def = *inherited
		}
		def.Decl = model.Decl{Name: e.Name(), Description: cmp.Or(resolve.Describe(e.Value), def.Description), Syntax: e}
		r.refineCapabilityType(u, def, owner.Unchecked)
		are := definitions{refineOnly: true, isOpen: def.Type.Unchecked}
		def.Properties = r.defineProperties(u, def.Properties, e.Value.Get("properties"), are)
		are.areAttributes = true
		def.Attributes = r.defineProperties(u, def.Attributes, e.Value.Get("attributes"), are)
		if list := cmp.Or(e.Value.Get("valid_source_types"), e.Value.Get("valid_source_node_types")); list.Is(yamldoc.List) {
			def.ValidSources = r.findSources(u, list)
		}
		if list := e.Value.Get("valid_relationship_types"); list.Is(yamldoc.List) {
			def.ValidRelationships = r.findTypes(u, list, model.RelationshipType)
		}
		def.Occurrences = r.readOccurrences(u, e.Value, def.Occurrences)
		merged.Set(def.Name, def)
	}
	return merged
}

// findSources reads a list of valid sources. Alien4Cloud's own library has capability types there, which admit any node.
func (r *reading) findSources(u *unit, list *yamldoc.Node) []*model.Type {
	kinds := []model.TypeKind{model.NodeType}
	if u.Version == dialect.Alien {
		kinds = append(kinds, model.CapabilityType)
	}
	sources := r.findTypes(u, list, kinds...)
	if slices.ContainsFunc(sources, func(t *model.Type) bool { return t.Kind != model.NodeType }) {
		return nil
	}
	return sources
}

func (r *reading) refineCapabilityType(u *unit, def *model.CapabilityDef, mayBeInherited bool) {
	name, inherited := dialect.ShortOrKey(def.Syntax.Value, "type"), def.Type
	t := r.findType(u, name, model.CapabilityType)
	switch {
	case t == nil && inherited == nil:
		if !mayBeInherited && !def.Syntax.Value.Is(yamldoc.Broken) {
			r.Errorf(code.MissingKey, def.NameSpan(), `capability %q has no "type"`, def.Name).WithHint("a definition needs one, unless it refines an inherited one")
		}
		def.Type = r.Placeholder(model.CapabilityType, "")
		return
	case t == nil || t == inherited:
		return
	case !isA(u.Version, t, inherited) && u.Version != dialect.Alien:
		d := r.Errorf(code.InvalidRefinement, name.Span, "capability %q is inherited as %s, and %s does not derive from that", def.Name, inherited.Name, t.Name)
		quirk.RetypedMember.Tolerates(d).WithHint("keep the type, or narrow it to one derived from it")
	}
	r.types.Complete(t)
	if inherited == nil {
		inherited = &model.Type{}
	}
	def.Properties = keepRefinements(t.Properties, def.Properties, inherited.Properties)
	def.Attributes = keepRefinements(t.Attributes, def.Attributes, inherited.Attributes)
	if slices.Equal(def.ValidSources, inherited.ValidSources) {
		def.ValidSources = t.ValidSources
	}
	if slices.Equal(def.ValidRelationships, inherited.ValidRelationships) {
		def.ValidRelationships = t.ValidRelationships
	}
	def.Type = t
}

// keepRefinements returns a narrower type's properties, with what a definition had changed in the wider type's.
func keepRefinements(narrower, refined, wider properties) properties {
	if refined.Len() == 0 {
		return narrower
	}
	merged := narrower.Extend()
	for name, p := range refined.All() {
		if p != wider.Get(name) {
			merged.Set(name, p)
		}
	}
	return merged
}

func (r *reading) readOccurrences(u *unit, body *yamldoc.Node, inherited model.Range) model.Range {
	e := body.Field("occurrences")
	if u.Version == dialect.TOSCA20 {
		e = cmp.Or(body.Field("count_range"), e)
	}
	bounds := u.syntax.Value(e.Value)
	if lower, upper := body.Field("lower_bound"), body.Field("upper_bound"); u.Version == dialect.Alien && cmp.Or(lower, upper).Key != nil {
		e = cmp.Or(lower, upper)
		bounds = model.NewList(cmp.Or(u.syntax.Value(lower.Value), model.NewInt(0)), cmp.Or(u.syntax.Value(upper.Value), model.NewInt(int64(inherited.Max))))
	}
	if !bounds.Is(model.List) {
		return inherited
	}
	low, high, ok := r.checker(u).Range(bounds)
	if !ok || low < 0 {
		r.Errorf(code.InvalidDefinition, dialect.Place(e.Key, e.Value), "%q must be a range of counts, but it is %s", e.Name(), dialect.Show(bounds)).
			WithHint("write two integers from 0 up, like [0, 1] or [1, UNBOUNDED]")
		return model.Range{Max: model.Unbounded}
	}
	return model.Range{Min: int(min(low, model.Unbounded)), Max: int(min(high, model.Unbounded))}
}

func defaultOccurrences(v dialect.Version) model.Range {
	switch v {
	case dialect.TOSCA20:
		return model.Range{Max: model.Unbounded}
	case dialect.DCAE:
		return model.Range{Min: 1, Max: model.Unbounded}
	default:
		return model.Range{Min: 1, Max: 1}
	}
}

func (r *reading) defineRequirements(u *unit, owner *model.Type, list *yamldoc.Node) model.Table[*model.RequirementDef] {
	if len(list.Elements()) == 0 {
		return owner.Requirements
	}
	merged := owner.Requirements.Extend()
	for item, e := range pairs(list) {
		def := &model.RequirementDef{Occurrences: defaultOccurrences(u.Version)}
		inherited := merged.Get(e.Name())
		if inherited != nil {
			*def = *inherited
		}
		body := e.Value
		if u.Version == dialect.Alien && len(item.Fields()) > 1 && !body.Is(yamldoc.Map) {
			body = item // old files put the keys beside the name
		}
		def.Decl = model.Decl{Name: e.Name(), Description: cmp.Or(resolve.Describe(body), def.Description), Syntax: e}
		r.defineRequirement(u, def, body)
		if inherited == nil && def.Capability == nil && u.Version != dialect.Alien && !owner.Unchecked && !body.Is(yamldoc.Broken) {
			r.Errorf(code.MissingKey, e.Key.Span, `requirement %q has no "capability"`, def.Name).WithHint("name the type of capability that a target must offer")
		}
		merged.Set(def.Name, def)
	}
	return merged
}

func (r *reading) defineRequirement(u *unit, def *model.RequirementDef, body *yamldoc.Node) {
	def.Node = cmp.Or(r.findType(u, body.Get("node"), model.NodeType), def.Node)
	name := dialect.ShortOrKey(def.Syntax.Value, "capability")
	if u.Version == dialect.Alien {
		name = cmp.Or(name, body.Get("type"))
	}
	if t := r.findCapability(u, def.Node, name); t != nil && t.Kind == model.NodeType {
		def.Node = t
	} else if t != nil {
		def.Capability = t
	}
	relationship := cmp.Or(body.Get("relationship"), body.Get("relationship_type"))
	def.Relationship = cmp.Or(r.findType(u, dialect.ShortOrKey(relationship, "type"), model.RelationshipType), def.Relationship)
	if def.Relationship == nil && relationship.Is(yamldoc.Map) && !resolve.HasUnreadable(relationship, "type") {
		r.Reportf(u.strictness(), code.MissingKey, dialect.Place(body.Field("relationship").Key, relationship), `the relationship of requirement %q has no "type"`, def.Name).
			WithHint("name its type, or remove the key")
	}
	def.Interfaces = r.readInterfaces(u, def.Interfaces, relationship.Get("interfaces"), nil)
	def.Occurrences = r.readOccurrences(u, body, def.Occurrences)
	r.readFilter(u, body.Get("node_filter"))
	def.Filter = cmp.Or(body.Get("node_filter"), def.Filter)
}

// findCapability also takes the name of a capability of the required node type, as TOSCA 2.0 allows.
func (r *reading) findCapability(u *unit, node *model.Type, name *yamldoc.Node) *model.Type {
	text := dialect.TextOf(name)
	if u.Version == dialect.TOSCA20 && node != nil && r.lookup(u, model.CapabilityType, text) == nil {
		r.types.Complete(node)
		if offered := node.Capabilities.Get(text); offered != nil {
			return offered.Type
		}
	}
	return r.findType(u, name, capabilityKinds(u)...)
}
