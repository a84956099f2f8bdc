package verdict

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// scope says what the keywords of a call stand for. Each may be nil.
type scope struct {
	self *model.Node
	link *model.Link
}

// checkCalls looks at the calls that templates hold or inherit.
func (j *judge) checkCalls() {
	b := j.Blueprint
	for _, node := range b.Nodes.Values() {
		in := scope{self: node}
		j.checkCallsIn(node.Properties, in)
		j.checkCallsIn(node.Attributes, in)
		j.checkCallsInInputs(node.Interfaces, in)
		for _, capability := range node.Capabilities.Values() {
			j.checkCallsIn(capability.Properties, in)
		}
		for _, link := range node.Links {
			j.checkCallsIn(link.Properties, scope{link: link})
			j.checkCallsInInputs(link.Interfaces, scope{link: link})
		}
	}
	for _, policy := range b.Policies {
		j.checkCallsIn(policy.Properties, scope{})
	}
	for _, output := range b.Outputs.Values() {
		j.checkCallsIn(output.Value, scope{})
	}
}

func (j *judge) checkCallsInInputs(interfaces model.Table[*model.Interface], in scope) {
	for _, each := range interfaces.Values() {
		j.checkCallsIn(each.Inputs, in)
		for _, op := range each.Operations.Values() {
			j.checkCallsIn(op.Inputs, in)
		}
	}
}

func (j *judge) checkCallsIn(v *model.Value, in scope) {
	v.Calls(func(call *model.Value) {
		if call.Syntax == nil {
			return
		}
		for _, q := range j.faultsOf(call, in) {
			j.refuse(q, dialect.CallSpan(call), nameOf(in.self))
		}
	})
}

func nameOf(node *model.Node) string {
	if node == nil {
		return ""
	}
	return node.Name
}

// faultsOf returns the quirks that a call runs into.
func (j *judge) faultsOf(call *model.Value, in scope) []*quirk.Quirk {
	args := call.Args()
	switch {
	case !slices.Contains(quirk.NewerFunctions.Names, call.Text):
		return []*quirk.Quirk{quirk.NewerFunctions}
	case len(args) == 0 || slices.ContainsFunc(args, func(v *model.Value) bool { return !v.IsScalar() }):
	case call.Text == "get_input" && len(args) > 1:
		return []*quirk.Quirk{quirk.InputPaths}
	case call.Text == "get_input" && !j.Blueprint.Inputs.Has(args[0].Text):
		return []*quirk.Quirk{quirk.DanglingReads}
	case (call.Text == "get_property" || call.Text == "get_attribute") && len(args) > 1:
		return j.faultsOfRead(call, in)
	}
	return nil
}

func (j *judge) faultsOfRead(call *model.Value, in scope) []*quirk.Quirk {
	entity, path := call.Args()[0].Text, call.Args()[1:]
	node := j.Blueprint.Nodes.Get(entity)
	switch {
	case entity == "SELF":
		node = in.self
	case entity == "SOURCE" && in.link != nil:
		node = in.link.Source
	case entity == "TARGET" && in.link != nil:
		node = in.link.Target
	case entity == "HOST" && in.self != nil:
		hosts := in.self.Hosts()
		switch i := slices.IndexFunc(hosts, func(host *model.Node) bool { return read(call.Text, host, path) == nil }); {
		case i > 0:
			return []*quirk.Quirk{quirk.FarHosts}
		case len(hosts) > 0:
			node = hosts[0]
		}
	case node == nil && !resolve.IsKeyword(entity):
		return []*quirk.Quirk{quirk.DanglingReads}
	}
	if node == nil {
		return nil
	}
	return read(call.Text, node, path)
}

// read returns the quirks that get_property or get_attribute runs into on a node.
func read(function string, node *model.Node, path []*model.Value) []*quirk.Quirk {
	name, rest := path[0].Text, path[1:]
	values, attributes, states := node.Properties, node.Type.Attributes, node.Attributes
	var faults []*quirk.Quirk
	if len(rest) > 0 && !node.Type.Properties.Has(name) && !attributes.Has(name) {
		if i := slices.IndexFunc(node.Links, func(l *model.Link) bool { return l.Requirement == name && l.Target != nil }); i >= 0 {
			if rest[0].Is(model.Int) {
				return []*quirk.Quirk{quirk.UnnamedCapabilities}
			}
			node, faults = node.Links[i].Target, []*quirk.Quirk{quirk.RequirementPaths}
		}
		capability := node.Capabilities.Get(name)
		if capability == nil && !node.Type.Unchecked {
			return append(faults, quirk.UnnamedCapabilities, quirk.RequirementPaths)
		}
		if capability != nil {
			values, attributes, states, name, rest = capability.Properties, capability.Def.Attributes, nil, rest[0].Text, rest[1:]
		}
	}
	switch def := attributes.Get(name); {
	case node.Type.Unchecked:
	case function == "get_property" && !holds(values.Get(name), rest):
		faults = append(faults, quirk.UnsetReads)
	case function == "get_property":
	case def == nil && (values.Get(name) == nil || len(path) > 1):
		faults = append(faults, quirk.UnsetReads)
	case def == nil:
		faults = append(faults, quirk.PropertiesAsAttributes)
	case len(rest) > 0 && !holds(cmp.Or(states.Get(name), def.Default), rest):
		faults = append(faults, quirk.EarlyAttributes)
	}
	return faults
}

// holds reports whether a value may have something at a path.
func holds(v *model.Value, path []*model.Value) bool {
	for _, step := range path {
		if index, isIndex := step.Int(); v.Is(model.Call) {
			return true
		} else if items := v.Elements(); isIndex && 0 <= index && index < int64(len(items)) {
			v = items[index]
		} else {
			v = v.Get(step.Text)
		}
	}
	return v != nil
}
