package component

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Capabilities is the runtime property in which a component keeps the capabilities of its deployment.
const Capabilities = "capabilities"

// Deployments tells which component a deployment's id belongs to.
type Deployments struct {
	blueprint *model.Blueprint
	byID      map[string]*model.Node // nil for an id that several have
}

// DeploymentsOf lists the deployments that the components of a blueprint make.
func DeploymentsOf(b *model.Blueprint) Deployments {
	d := Deployments{b, map[string]*model.Node{}}
	for _, node := range b.Nodes.Values() {
		if node.Boundary == nil {
			continue
		}
		env := d.env(node)
		if id := setting(env, node, "configure", "deployment", "id"); !id.IsNull() && isOff(setting(env, node, "configure", "deployment", "auto_inc_suffix")) {
			if _, isTaken := d.byID[id.String()]; isTaken {
				node = nil
			}
			d.byID[id.String()] = node
		}
	}
	return d
}

func (d Deployments) env(self *model.Node) eval.Env {
	return eval.Env{Blueprint: d.blueprint, Self: self, Input: eval.Inputs(d.blueprint, nil)}
}

// Owner returns the component whose deployment an id names, or nil. The id is written in the node self, if in any.
func (d Deployments) Owner(id *model.Value, self *model.Node) *model.Node {
	if args := id.Args(); id.IsCall("get_attribute") && len(args) == 3 && args[1].Text == "deployment" && args[2].Text == "id" {
		if args[0].Text == "SELF" {
			return self
		}
		return d.blueprint.Nodes.Get(args[0].Text)
	}
	return d.byID[resolved(d.env(self), id).String()]
}

// checkCapabilities warns of each call that reads a capability which a component's blueprint lacks.
func (c *checker) checkCapabilities() {
	var all findings
	deployments := DeploymentsOf(c.Blueprint.Blueprint)
	eachCall(c.Blueprint.Blueprint, func(call *model.Value, self, target *model.Node) {
		var owner *model.Node
		var name *model.Value
		switch args := call.Args(); {
		case call.IsCall("get_capability") && len(args) > 1:
			owner, name = deployments.Owner(args[0], self), args[1]
		case (call.IsCall("get_attribute") || call.IsCall("get_attributes_list")) && len(args) > 2 && args[1].Text == Capabilities:
			if name = args[2]; slices.Contains([]string{"SELF", "SOURCE"}, args[0].Text) {
				owner = self
			} else if owner = c.Nodes.Get(args[0].Text); args[0].Text == "TARGET" {
				owner = target
			}
		}
		for _, v := range c.variants[owner] {
			if name.IsScalar() && name.Span().InProject() && !v.inner.LacksNames && !v.inner.Capabilities.Has(name.Text) {
				all.add(unknownCapability(name, self, v.inner), c.shown(v.project.Entry))
			}
		}
	})
	c.publish(all)
}

func unknownCapability(name *model.Value, reader *model.Node, in *inner) diag.Diagnostic {
	d := diag.Diagnostic{Code: code.UnknownComponentCapability, Span: name.Span(), Message: "there is no capability " + name.String() + " in"}
	if reader != nil {
		d.Subject.Node = reader.Name
	}
	suggest.Offer(&d, name.Text, in.Capabilities.Names(), "there are")
	switch {
	case in.Outputs.Has(name.Text):
		d.WithHint("it is an output there, and only capabilities can be read from outside: list it under capabilities").Suggestion = ""
	case d.Hint == "":
		d.WithHint("list it under capabilities there")
	}
	return d
}

// eachCall visits the calls of a blueprint, each with the node that it stands in and the target of its link. Either may be nil.
func eachCall(b *model.Blueprint, visit func(call *model.Value, self, target *model.Node)) {
	within := func(self, target *model.Node, properties *model.Value, behavior model.Behavior) {
		note := func(call *model.Value) { visit(call, self, target) }
		properties.Calls(note)
		for _, in := range slices.Concat(behavior.Interfaces.Values(), behavior.SourceInterfaces.Values(), behavior.TargetInterfaces.Values()) {
			for _, op := range in.Operations.Values() {
				op.Inputs.Calls(note)
			}
		}
	}
	for _, node := range b.Nodes.Values() {
		within(node, nil, node.Properties, node.Behavior)
		for _, link := range node.Links {
			within(node, link.Target, link.Properties, link.Behavior)
		}
	}
	for _, p := range slices.Concat(b.Inputs.Values(), b.Outputs.Values(), b.Capabilities.Values(), b.Labels.Values()) {
		within(nil, nil, model.NewList(p.Default, p.Value), model.Behavior{})
	}
}
