package verdict

import (
	"cmp"
	"slices"
	"unicode/utf8"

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
	b := j.model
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
	case call.Text == "token" && len(args) == 3 && args[1].IsScalar() && utf8.RuneCountInString(args[1].Text) != 1:
		return append(j.faultsOfOperands(args, in), quirk.TokenSeparators)
	case call.Text == "concat" && len(args) == 0:
		return []*quirk.Quirk{quirk.EmptyConcat}
	case call.Text == "concat" || call.Text == "token":
		return j.faultsOfOperands(args, in)
	case call.Text == "join" && len(args) > 0:
		return j.faultsOfOperands(args[0].Elements(), in)
	case len(args) == 0 || slices.ContainsFunc(args, func(v *model.Value) bool { return !v.IsScalar() }):
	case call.Text == "get_input" && len(args) > 1:
		return []*quirk.Quirk{quirk.InputPaths}
	case call.Text == "get_input" && !j.model.Inputs.Has(args[0].Text):
		return []*quirk.Quirk{quirk.DanglingReads}
	case call.Text == "get_artifact" && len(args) > 1 && args[0].Text == "SELF" && in.self != nil:
		if a := in.self.Artifacts.Get(args[1].Text); a != nil && a == in.self.Type.Artifacts.Get(a.Name) {
			return []*quirk.Quirk{quirk.InheritedArtifacts}
		}
	case (call.Text == "get_property" || call.Text == "get_attribute") && len(args) > 1:
		return j.faultsOfRead(call, in, false)
	}
	return nil
}

// faultsOfOperands finds an attribute without a value among those that a function makes text of.
func (j *judge) faultsOfOperands(operands []*model.Value, in scope) []*quirk.Quirk {
	for _, v := range operands {
		if v.IsCall("get_attribute") && len(v.Args()) > 1 && slices.Contains(j.faultsOfRead(v, in, true), quirk.EarlyAttributes) {
			return []*quirk.Quirk{quirk.EarlyAttributes}
		}
	}
	return nil
}

func (j *judge) faultsOfRead(call *model.Value, in scope, isOperand bool) []*quirk.Quirk {
	entity, path := call.Args()[0].Text, call.Args()[1:]
	node := j.model.Nodes.Get(entity)
	switch {
	case entity == "SELF" && in.link != nil:
		return []*quirk.Quirk{quirk.SelfInLinks}
	case entity == "SELF":
		node = in.self
	case entity == "SOURCE" && in.link != nil:
		node = in.link.Source
	case entity == "TARGET" && in.link != nil:
		node = in.link.Target
	case entity == "HOST" && in.self != nil:
		switch host := in.self.Host(); {
		case host != nil && j.read(call.Text, host, path, false) != nil && j.isOnAHost(call, host):
			return []*quirk.Quirk{quirk.FarHosts}
		case host != nil:
			node = host
		case len(in.self.Links) == 0 && !in.self.Type.Requirements.Has("host") && !in.self.Type.Unchecked:
			return []*quirk.Quirk{quirk.UnsetReads}
		}
	case node == nil && !resolve.IsKeyword(entity):
		return []*quirk.Quirk{quirk.DanglingReads}
	}
	if node == nil {
		return nil
	}
	return j.read(call.Text, node, path, isOperand)
}

// hostRead is a call that reads from the hosts of a node.
type hostRead struct {
	guest *model.Node
	call  string
}

// isOnAHost reports whether a host at any height above a node has what a call reads.
// The guests of a long chain ask the same, so the answers are kept.
func (j *judge) isOnAHost(call *model.Value, guest *model.Node) bool {
	key := hostRead{guest, call.String()}
	isFound, isKnown := j.hostReads[key]
	if host := guest.Host(); !isKnown && host != nil {
		j.hostReads[key] = false // in case the chain loops
		isFound = j.read(call.Text, host, call.Args()[1:], false) == nil || j.isOnAHost(call, host)
		j.hostReads[key] = isFound
	}
	return isFound
}

// read returns the quirks that get_property or get_attribute runs into on a node.
func (j *judge) read(function string, node *model.Node, path []*model.Value, isOperand bool) []*quirk.Quirk {
	name, rest := path[0].Text, path[1:]
	values, attributes, states := node.Properties, node.Type.Attributes, node.Attributes
	var faults []*quirk.Quirk
	if len(rest) > 0 && !node.Type.Properties.Has(name) && (!attributes.Has(name) || node.Capabilities.Has(name)) {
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
		if capability != nil && capability.Def.Type.Unchecked {
			return faults
		}
		if capability != nil {
			states = j.Syntax.Fields(node.Syntax.Value.Get("capabilities").Get(name).Get("attributes"))
			values, attributes, name, rest = capability.Properties, capability.Def.Attributes, rest[0].Text, rest[1:]
		}
	}
	switch def := attributes.Get(name); {
	case node.Type.Unchecked:
	case function == "get_property" && !holds(values.Get(name), rest):
		faults = append(faults, quirk.UnsetReads)
	case function == "get_property":
	case def == nil && quirk.ExtraAttributes.ListsMember(node.Type, name):
		faults = append(faults, quirk.PropertiesAsAttributes)
	case def == nil && (values.Get(name) == nil || len(path) > 1):
		faults = append(faults, quirk.UnsetReads)
	case def == nil:
		faults = append(faults, quirk.PropertiesAsAttributes)
	case (len(rest) > 0 || isOperand) && !holds(cmp.Or(states.Get(name), def.Default), rest):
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
