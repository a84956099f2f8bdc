package tosca

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) readGroups() {
	for _, e := range r.topology.Get("groups").Fields() {
		of := &template{noun: "group", name: e.Name(), at: e.Key.Span, typ: r.requireType(r.main, e.Value.Get("type"), model.GroupType)}
		group := &model.Group{Decl: resolve.Declare(e.Name(), e), Type: of.typ}
		_, group.Properties = r.assignOfType(of, e.Value)
		r.assignAttributes(of, of.typ.Attributes, of.typ.Properties, e.Value)
		r.readInterfaces(r.main, of.typ.Interfaces, e.Value.Get("interfaces"), of)
		group.Members = r.readSubjects(of, e.Value.Get("members"), model.GroupMember)
		r.Blueprint.Groups.Set(group.Name, group)
	}
}

func (r *reading) readPolicies() {
	for _, e := range pairs(r.topology.Get("policies")) {
		of := &template{noun: "policy", name: e.Name(), at: e.Key.Span, typ: r.requireType(r.main, e.Value.Get("type"), model.PolicyType)}
		policy := &model.Policy{Decl: resolve.Declare(e.Name(), e), Type: of.typ}
		policy.Assigned, policy.Properties = r.assignOfType(of, e.Value)
		policy.Targets = r.readSubjects(of, e.Value.Get("targets"), model.PolicyTarget)
		r.ReferByCalls(r.Syntax.Value(e.Value.Get("triggers")), nil)
		r.Blueprint.Policies = append(r.Blueprint.Policies, policy)
	}
}

// readSubjects reads a group's members or a policy's targets.
func (r *reading) readSubjects(of *template, list *yamldoc.Node, role model.Role) []string {
	var names []string
	for _, item := range list.Elements() {
		if !item.Is(yamldoc.Scalar) || item.IsNull() {
			continue
		}
		names = append(names, dialect.TextOf(item))
		if t := r.findSubject(item, role); t != nil && !of.typ.Unchecked && !isAny(r.main.Version, t, of.typ.ValidTargets) {
			r.Errorf(code.UnfitTarget, item.Span, "%q is a %s, but %s %q takes only a %s", dialect.TextOf(item), t.Name, of.noun, of.name, oneOf(of.typ.ValidTargets))
		}
	}
	return names
}

// findSubject returns the type of the node, or in some roles the group, that a scalar names.
func (r *reading) findSubject(name *yamldoc.Node, role model.Role) *model.Type {
	b, text := r.Blueprint, dialect.TextOf(name)
	mayBeGroup := role == model.PolicyTarget || role == model.StepTarget
	if group := b.Groups.Get(text); group != nil && mayBeGroup && !b.Nodes.Has(text) {
		r.Refer(model.GroupSymbol, text, role, name, nil)
		return group.Type
	}
	r.Refer(model.NodeSymbol, text, role, name, nil)
	switch node := b.Nodes.Get(text); {
	case node != nil:
		return node.Type
	case mayBeGroup:
		r.UnknownName(code.UnknownNode, name.Span, "node or group", text, func() []string { return slices.Concat(b.Nodes.Names(), b.Groups.Names()) })
	default:
		r.UnknownName(code.UnknownNode, name.Span, "node", text, b.Nodes.Names)
	}
	return nil
}
