package convert

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

func call(function string, args ...*model.Value) *model.Value {
	return model.NewCall(function, model.NewList(args...))
}

// evaluate returns what a call comes to before any input is known, or nil if it stays a call of the same function.
func (c *conversion) evaluate(v *model.Value, at place) *model.Value {
	value, err := c.environment(at).Resolve(v)
	if err != nil || value.IsNull() || value.IsCall(v.Text) || at.depth > deepestCall {
		return nil
	}
	return value
}

func (c *conversion) sameFunction(v *model.Value, at place) *model.Value {
	args := make([]*model.Value, len(v.Args()))
	for i, arg := range v.Args() {
		if args[i] = c.free(arg, at); args[i] == nil {
			return nil
		}
	}
	if !v.Argument().Is(model.List) && len(args) == 1 {
		return model.NewCall(v.Text, args[0])
	}
	return call(v.Text, args...)
}

// entity returns the node that the first argument of a call means, or nil. For HOST it is the nearest host.
func (c *conversion) entity(entity *model.Value, at place) *model.Node {
	switch name := entity.Literal(); {
	case name == "SELF" && at.link == nil:
		return at.node
	case name == "HOST" && at.node != nil:
		return at.node.Host()
	case name == "SOURCE":
		return orEmpty(at.link).Source
	case name == "TARGET":
		return orEmpty(at.link).Target
	case name == "SELF", name == "HOST":
		return nil
	default:
		return c.snap.Nodes.Get(name)
	}
}

// entityWith is [conversion.entity] for a call that reads a name. HOST means the nearest host that declares it, if one does.
func (c *conversion) entityWith(name string, entity *model.Value, at place) *model.Node {
	if entity.Literal() == "HOST" && at.node != nil {
		return cmp.Or(c.hostWith(name, at.node), at.node.Host())
	}
	return c.entity(entity, at)
}

// hostWith returns the nearest host that declares a name, or nil. The guests of a long chain ask the same, so the answers are kept.
func (c *conversion) hostWith(name string, guest *model.Node) *model.Node {
	found, isKnown := c.hosts[usage{guest, name}]
	if host := guest.Host(); !isKnown && host != nil {
		c.hosts[usage{guest, name}] = nil // in case the chain loops
		if found = host; !declares(host.Type, name) {
			found = c.hostWith(name, host)
		}
		c.hosts[usage{guest, name}] = found
	}
	return found
}

// withoutRequirementTarget spells Alien's [REQ_TARGET, requirement, name] as TOSCA does.
func withoutRequirementTarget(args []*model.Value) []*model.Value {
	if len(args) > 0 && (args[0].Literal() == "REQ_TARGET" || args[0].Literal() == "R_TARGET") {
		return append([]*model.Value{model.NewString("SELF")}, args[1:]...)
	}
	return args
}

func declares(t *model.Type, name string) bool {
	return t.Properties.Has(name) || t.Attributes.Has(name) || t.Capabilities.Has(name)
}

// linkOf returns the first link of a requirement that has a target, or nil.
func linkOf(node *model.Node, requirement string) *model.Link {
	if i := slices.IndexFunc(node.Links, func(l *model.Link) bool { return l.Requirement == requirement && l.Target != nil }); i >= 0 {
		return node.Links[i]
	}
	return nil
}

// holderOf returns the capability in which a name is found at the end of a link: the bound one, or else,
// unless the target itself has the name, any other. It returns "" if there is none.
func holderOf(link *model.Link, name string) string {
	t := link.Target.Type
	names := []string{link.Capability}
	if !t.Properties.Has(name) && !t.Attributes.Has(name) {
		names = append(names, t.Capabilities.Names()...)
	}
	for _, capability := range names {
		if def := t.Capabilities.Get(capability); def != nil && (def.Properties.Has(name) || def.Attributes.Has(name)) {
			return capability
		}
	}
	return ""
}

// rebased returns a value that belongs to a node, with each keyword in its calls replaced by the node that it means.
func (c *conversion) rebased(v *model.Value, owner *model.Node) *model.Value {
	v = draft.Within(v, func(_ string, inner *model.Value) *model.Value { return c.rebased(inner, owner) })
	if args := withoutRequirementTarget(v.Args()); len(args) > 1 && v.Text != "concat" && v.Text != "token" {
		if node := c.entityWith(args[1].Literal(), args[0], atNode(owner)); node != nil {
			return call(v.Text, append(draft.Strings(node.Name).Items, args[1:]...)...)
		}
	}
	return v
}
