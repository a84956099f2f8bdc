package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

const dependency = "dependency"

// binding is how the result states a link.
type binding struct {
	def          *model.RequirementDef
	relationship subject // its type is nil if neither the link nor def has one
	capability   *model.CapabilityDef
}

// usage is a member of one node, such as a requirement or a capability.
type usage struct {
	node *model.Node
	name string
}

// bind finds a requirement and a capability for a link, and declares what the types lack.
// It returns nil for an open requirement that has to go.
func (c *toTOSCA) bind(link *model.Link) *binding {
	from, first := c.nodes[link.Source], requirementName(link)
	b := &binding{relationship: subject{source: link.Type, typ: c.typeOf(link.Type)}}
	if link.Target == nil {
		if b.def = from.typ.Requirements.Get(first); b.def == nil || c.assigned[usage{link.Source, first}] >= b.def.Occurrences.Max {
			c.ask(atNode(link.Source).below("requirements", first), "dropped: it is open, and the converted type has no room for it")
			return nil
		}
		c.assigned[usage{link.Source, first}]++
		return b
	}
	c.admitBound(link, b.relationship.typ)
	if !c.isFromCloudify() {
		c.admitLink(from.typ, link, b.relationship.typ)
	}
	for n, name := 2, first; b.capability == nil; n, name = n+1, first+"_"+strconv.Itoa(n) {
		if b.def = from.typ.Requirements.Get(name); b.def == nil {
			b.def = c.addRequirement(link, name, b.relationship.typ)
		}
		b.capability = c.fulfil(link, b)
	}
	if b.def.Name != first && !c.isFromCloudify() {
		c.note(atLink(link), "the link does not meet the requirement %s as the target checks it, so it is now %s", first, b.def.Name)
	}
	c.assigned[usage{link.Source, b.def.Name}]++
	c.bound[usage{link.Target, b.capability.Name}]++
	return b
}

func requirementName(link *model.Link) string {
	switch {
	case link.Requirement != "":
		return link.Requirement
	case link.Hosting:
		return "host"
	case link.Type.Derives(catalog.ConnectedTo):
		return "connection"
	default:
		return dependency
	}
}

// admitBound lets a declared relationship end at the capability that it ends at in the original, which Alien only warns of.
func (c *toTOSCA) admitBound(link *model.Link, relationship *model.Type) {
	bound := c.needCapability(link.Target, link.Capability)
	if bound != nil && c.declared[relationship] != nil && !isAny(bound.Type, relationship.ValidCapabilities) {
		widened := append(slices.Clip(relationship.ValidCapabilities), bound.Type)
		for _, d := range c.declarations {
			if d.Type != relationship && d.IsA(relationship) && slices.Equal(d.ValidCapabilities, relationship.ValidCapabilities) {
				d.ValidCapabilities = widened
			}
		}
		relationship.ValidCapabilities = widened
	}
}

// admitLink widens the requirement that a link names, in t and its ancestors, so that it takes the link. Alien, Winery
// and Yorc let a link pass that does not meet it. It returns t's definition, or nil. A normative one cannot be widened.
func (c *toTOSCA) admitLink(t *model.Type, link *model.Link, relationship *model.Type) *model.RequirementDef {
	def := orEmpty(t).Requirements.Get(link.Requirement)
	takesTarget := func(def *model.RequirementDef) bool { return def.Node == nil || c.nodes[link.Target].typ.IsA(def.Node) }
	takesRelationship := func(def *model.RequirementDef) bool {
		return def.Relationship == nil || relationship == nil || relationship.IsA(def.Relationship)
	}
	hasRoom := func(def *model.RequirementDef) bool {
		return c.assigned[usage{link.Source, def.Name}] < def.Occurrences.Max
	}
	valid := orEmpty(relationship).ValidCapabilities
	takesCapability := func(def *model.RequirementDef) bool {
		return isAny(def.Capability, valid) || slices.ContainsFunc(valid, func(t *model.Type) bool { return t.IsA(def.Capability) })
	}
	takes := func(def *model.RequirementDef) bool {
		return takesTarget(def) && takesRelationship(def) && takesCapability(def) && hasRoom(def)
	}
	if def == nil || c.declared[t] == nil || takes(def) {
		return def
	}
	inherited := c.admitLink(t.Parent, link, relationship)
	if inherited == def || inherited != nil && !takes(inherited) {
		return def
	}
	inherited = orEmpty(inherited)
	if !takesTarget(def) {
		def.Node = inherited.Node
	}
	if !takesRelationship(def) {
		def.Relationship = inherited.Relationship
	}
	if !takesCapability(def) {
		def.Capability = cmp.Or(inherited.Capability, valid[0])
	}
	if !hasRoom(def) {
		def.Occurrences.Max++
	}
	c.note(atLink(link), "the link does not meet the requirement %s, so that is widened to take it", def.Name)
	return def
}

func isAny(t *model.Type, allowed []*model.Type) bool {
	return len(allowed) == 0 || slices.ContainsFunc(allowed, t.IsA)
}

// addRequirement declares an optional requirement that the link meets.
func (c *toTOSCA) addRequirement(link *model.Link, name string, relationship *model.Type) *model.RequirementDef {
	def := &model.RequirementDef{Decl: model.Decl{Name: name}, Relationship: relationship, Occurrences: model.Range{Max: model.Unbounded}}
	valid := orEmpty(relationship).ValidCapabilities
	switch bound := c.nodes[link.Target].typ.Capabilities.Get(link.Capability); {
	case bound != nil && isAny(bound.Type, valid):
		def.Capability = bound.Type
	case len(valid) > 0:
		def.Capability = valid[0]
	default:
		def.Capability = c.provided(model.CapabilityType, toscaFeature)
	}
	for c.isFromCloudify() && c.declared[def.Relationship] != nil { // one requirement serves every relationship of the kind
		def.Relationship = def.Relationship.Parent
	}
	addMember(c.conversion, c.nodes[link.Source], requirementsOf, name, def)
	return def
}

// fulfil returns the target's capability for a binding, which it adds if need be. It returns nil if the requirement does not suit the link.
func (c *toTOSCA) fulfil(link *model.Link, b *binding) *model.CapabilityDef {
	to, def := c.nodes[link.Target], b.def
	relationship := cmp.Or(b.relationship.typ, def.Relationship)
	if def.Node != nil && !to.typ.IsA(def.Node) || c.assigned[usage{link.Source, def.Name}] >= def.Occurrences.Max ||
		def.Relationship != nil && !relationship.IsA(def.Relationship) && (def.Name != dependency || c.is20()) {
		return nil
	}
	if candidates := c.fitting(link, b); len(candidates) > 0 {
		return candidates[max(0, slices.IndexFunc(candidates, func(each *model.CapabilityDef) bool { return each.Name == link.Capability }))]
	}
	valid := orEmpty(relationship).ValidCapabilities
	for _, t := range append([]*model.Type{def.Capability}, valid...) {
		if t.IsA(def.Capability) && isAny(t, valid) {
			name := t.Name[strings.LastIndexAny(t.Name, ".:")+1:]
			return c.addCapability(to, draft.Unused(strings.ToLower(name), to.typ.Capabilities.Has), t)
		}
	}
	return nil
}

func (c *toTOSCA) fitting(link *model.Link, b *binding) []*model.CapabilityDef {
	valid := orEmpty(cmp.Or(b.relationship.typ, b.def.Relationship)).ValidCapabilities
	return slices.DeleteFunc(slices.Clone(c.nodes[link.Target].typ.Capabilities.Values()), func(def *model.CapabilityDef) bool {
		return !def.Type.IsA(b.def.Capability) || !isAny(def.Type, valid) || !isAny(c.nodes[link.Source].typ, def.ValidSources) ||
			!c.is20() && c.bound[usage{link.Target, def.Name}] >= def.Occurrences.Max
	})
}

// requirement writes the assignment of a link, as briefly as it can be said.
func (c *toTOSCA) requirement(link *model.Link, b *binding) *model.Value {
	at, written := atLink(link), assignmentOf(link)
	var body, relationship draft.Map
	if link.Target == nil {
		at.path = "requirements." + link.Requirement
		body.Text("node", orEmpty(c.typeOf(c.snap.Types.Lookup(model.NodeType, link.TargetName))).Name)
		body.Text("capability", orEmpty(c.typeOf(c.snap.Types.Lookup(model.CapabilityType, c.written(written, "capability").Literal()))).Name)
	} else if body.Text("node", link.TargetName); c.isAmbiguous(link, b) {
		body.Text("capability", b.capability.Name)
	}
	s := &b.relationship
	if s.typ = cmp.Or(s.typ, b.def.Relationship); s.typ != nil && (link.Target != nil || written.Get("relationship") != nil) {
		relationship.At("type")
		assigned, original := c.assign(s, link.Properties, at), orEmpty(link.Type)
		relationship.Filled("properties", c.withRestated(assigned, original, original.Properties, s.typ.Properties, at))
		relationship.Filled("attributes", c.withRestated(nil, original, original.Attributes, s.typ.Attributes, at))
		c.assignOperations(relationship.At("interfaces"), s, link.Behavior, at)
		if s.typ != b.def.Relationship || !draft.IsEmpty(relationship.Value()) {
			body.Set("relationship", relationship.Text("type", s.typ.Name).Short("type"))
		}
	}
	if link.Target == nil {
		body.Set("node_filter", c.only13(written, "node_filter", at))
	}
	c.loseKeys(at, written, "each assignment makes one link", "occurrences")
	return body.Short("node")
}

// isAmbiguous reports whether an orchestrator could pick another capability than the bound one. Most pick the first that fits.
func (c *toTOSCA) isAmbiguous(link *model.Link, b *binding) bool {
	for _, def := range c.nodes[link.Target].typ.Capabilities.Values() {
		if !def.Type.IsA(b.def.Capability) {
			continue
		}
		if isOther := def.Name != b.capability.Name; isOther || !c.reader.NeedsLinkedCapabilities {
			return isOther
		}
	}
	return false
}

// assignmentOf returns what stands behind the name of a TOSCA requirement, or nil.
func assignmentOf(link *model.Link) *yamldoc.Node {
	if fields := link.Syntax.Fields(); link.Requirement != "" && len(fields) > 0 {
		return fields[0].Value
	}
	return nil
}
