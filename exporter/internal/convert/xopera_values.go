package convert

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/internal/shim"
)

// isPureInRunner reports whether the runner has a function that depends on its arguments alone.
func isPureInRunner(function string) bool {
	return slices.Contains([]string{"concat", "join", "token", "merge", "string_find", "string_replace", "string_split", "string_lower", "string_upper"}, function)
}

// value writes a value for the file of operations, where a call names its node and reads nothing
// but an input, a property or an attribute. It returns nil for an output that cannot be written.
func (r *runner) value(v *model.Value, at place) *model.Value {
	switch {
	case v == nil:
		return nil
	case v.Is(model.Timestamp):
		return model.NewString(v.Text)
	case v.Is(model.Call) && !isPureInRunner(v.Text) && !v.IsCall("get_input"):
		if at.depth++; at.depth <= deepestCall {
			if read := r.read(v, at); read != nil {
				return read
			}
		}
		v = r.standIn(v, &model.Schema{Type: primitive("string")}, at)
		if v == nil {
			return nil
		}
	}
	if v.IsCall("get_input") && len(v.Args()) > 0 {
		r.inputsRead[v.Args()[0].Literal()] = true
	}
	isWhole := true
	written := draft.Within(v, func(step string, inner *model.Value) *model.Value {
		at := at
		if v.Is(model.Map) && !at.isOutput {
			at = at.below(step)
		}
		inner = r.value(inner, at)
		isWhole = isWhole && inner != nil
		return inner
	})
	if !isWhole {
		return nil
	}
	return written
}

// read converts a call that reads a node or a link. It returns nil for any other.
func (r *runner) read(v *model.Value, at place) *model.Value {
	args := withoutRequirementTarget(v.Args())
	if len(args) < 2 {
		return nil
	}
	node, steps := r.entityWith(args[1].Text, args[0], at), args[1:]
	if at.link != nil && args[0].Literal() == "SELF" {
		if value, found := eval.Walk(at.link.Properties, steps); found {
			return r.value(value, at)
		}
		node = at.link.Source
		if v.IsCall("get_operation_output") && len(args) == 4 {
			node = r.entity(model.NewString(endOf(slot{iface: configure, name: args[2].Literal()})), at)
		}
	}
	if node == nil {
		return nil
	}
	switch {
	case v.Text == "get_property" || v.Text == "get_attribute":
		return r.readNode(v.Text, node, steps, at)
	case v.Text == "get_attributes_list":
		return r.value(model.NewList(call("get_attribute", args...)), at)
	case v.Text == "get_operation_output" && len(args) == 4:
		return r.readNode("get_attribute", node, draft.Strings(outputAttribute(draft.Literals(args))).Items, at)
	default:
		return nil
	}
}

// readNode converts a path that starts at a node, and may lead through a capability or a requirement.
func (r *runner) readNode(function string, node *model.Node, steps []*model.Value, at place) *model.Value {
	name, rest, t := steps[0].Text, steps[1:], node.Type
	if own := r.ownAttribute(node, name, at); own != nil && function == "get_attribute" && len(rest) == 0 {
		return own
	}
	if isOwn := len(rest) == 0 || t.Properties.Has(name) || t.Attributes.Has(name); !isOwn {
		link, capability := linkOf(node, name), node.Capabilities.Get(name)
		if value, found := eval.Walk(orEmpty(capability).Properties, rest); found {
			return r.value(r.rebased(value, node), at)
		}
		switch {
		case link != nil && holderOf(link, rest[0].Text) != "":
			return r.readNode(function, link.Target, append(draft.Strings(holderOf(link, rest[0].Text)).Items, rest...), at)
		case link != nil:
			return r.readNode(function, link.Target, rest, at)
		case capability != nil && rest[0].Text == "ip_address" && machineOf(node) != nil:
			return r.readNode(function, machineOf(node), draft.Strings("private_address").Items, at)
		case capability != nil:
			return r.readNode(function, node, rest, at)
		}
	}
	r.describe(node)
	entity := node.Name
	if node == at.node && at.link == nil {
		entity = "SELF"
	}
	path := r.value(model.NewList(steps...), at)
	if path == nil {
		return nil
	}
	return call(function, append(draft.Strings(entity).Items, path.Items...)...)
}

// ownAttribute returns an attribute that the original's orchestrator supplies, or nil.
func (r *runner) ownAttribute(node *model.Node, name string, at place) *model.Value {
	id := model.NewString(node.Name + "_0") // as xOpera names an instance
	if r.isFromCloudify() {
		return map[string]*model.Value{"node_instance_id": id, "node_instance_index": model.NewInt(1)}[name]
	}
	if name == "state" && !at.isOutput {
		r.lose(at, "it reads the state as started, whatever that is")
	}
	return map[string]*model.Value{"tosca_id": id, "tosca_name": model.NewString(node.Name), "state": model.NewString("started")}[name]
}

// evaluates reports whether the runner computes a property's value, so that the template need not state it.
func (r *runner) evaluates(v *model.Value, at place) bool {
	if r == nil || at.isDefault && at.inType == nil || !r.isFromCloudify() {
		return false
	}
	return isPureInRunner(v.Text) || slices.Contains([]string{"get_input", "get_property", "get_attribute"}, v.Text)
}

// leaveOut reports a value that the runner evaluates, and returns what the template states for it: nothing.
func (r *runner) leaveOut(at place) *model.Value {
	if at.node != nil {
		r.describe(at.node)
	}
	r.note(at, "xOpera cannot evaluate it, so its value stands in %s", shim.XOperaOperations)
	return nil
}
