package convert

import (
	"cmp"
	"iter"
	"net/netip"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// stages lists, for each of TOSCA's standard operations, what a dialect runs at that point of installing or uninstalling a node.
type stages map[string][]stage

// stage is an operation of the node, or of each of its links.
type stage struct {
	iface, name string
	onLinks     bool
}

const hostInterface = "cloudify.interfaces.host"

func stagesOf(family model.Family) stages {
	if family != model.Cloudify {
		node, link := func(name string) stage { return stage{standard, name, false} }, func(name string) stage { return stage{configure, name, true} }
		return stages{
			"create":    {node("create")},
			"configure": {link("pre_configure_source"), link("pre_configure_target"), node("configure"), link("post_configure_source"), link("post_configure_target")},
			"start":     {node("start"), link("add_target"), link("add_source")},
			"stop":      {link("remove_target"), link("remove_source"), node("stop")},
			"delete":    {node("delete")},
		}
	}
	const validation, monitoring = "cloudify.interfaces.validation", "cloudify.interfaces.monitoring"
	node, link := func(name string) stage { return stage{catalog.Lifecycle, name, false} }, func(name string) stage { return stage{relationshipLifecycle, name, true} }
	return stages{
		"create":    {{iface: validation, name: "create"}, node("precreate"), node("create")},
		"configure": {link("preconfigure"), node("configure"), link("postconfigure")},
		"start":     {node("start"), {iface: hostInterface, name: "get_state"}, node("poststart"), {iface: monitoring, name: "start"}, link("establish")},
		"stop":      {{iface: validation, name: "delete"}, {iface: monitoring, name: "stop"}, node("prestop"), node("stop")},
		"delete":    {link("unlink"), node("delete"), node("postdelete")},
	}
}

func isTeardown(standardOperation string) bool {
	return standardOperation == "stop" || standardOperation == "delete"
}

// task is an operation of a node or of a link that has an implementation.
type task struct {
	operation
	at place
	// during is the standard operation at which it runs; "" if it runs only on request.
	during string
}

// endOf returns the keyword for the end of a link that an operation of any dialect runs for.
func endOf(s slot) string {
	if s.side == targetSide || s.side == "" && s.inCloudify(model.RelationshipType).side == targetSide {
		return "TARGET"
	}
	return "SOURCE"
}

// self returns the keyword for the node that the task runs for.
func (t task) self() string {
	if t.at.link == nil && orEmpty(t.at.inType).Kind != model.RelationshipType {
		return "SELF"
	}
	return endOf(t.slot)
}

// owner returns the node that the task runs for.
func (t task) owner() *model.Node {
	if t.self() == "TARGET" {
		return t.at.link.Target
	}
	return t.at.node
}

// tasksOf returns the tasks of a node and of its links in the order in which they run, and then those that run on request.
func (c *conversion) tasksOf(node *model.Node) []task {
	var all []task
	add := func(behavior model.Behavior, at place) {
		for op := range operationsOf(behavior) {
			isOfAgent := op.Plugin != nil && slices.Contains([]string{"agent", "default_workflows"}, op.Plugin.Name)
			if op.Implementation != "" && !isOfAgent {
				all = append(all, task{operation: op, at: at.below(op.iface, op.name)})
			}
		}
	}
	add(node.Behavior, atNode(node))
	for _, link := range node.Links {
		if link.Target != nil {
			add(link.Behavior, atLink(link))
		}
	}
	if len(all) == 0 {
		return nil
	}
	var ordered []task
	stages := stagesOf(c.snap.Dialect.Family)
	for _, during := range standardOperations {
		for _, s := range stages[during] {
			first := len(ordered)
			for i, t := range all {
				if t.iface == s.iface && t.name == s.name && (t.at.link != nil) == s.onLinks {
					all[i].during = during
					ordered = append(ordered, all[i])
				}
			}
			if isTeardown(during) {
				slices.SortStableFunc(ordered[first:], func(a, b task) int {
					return cmp.Compare(slices.Index(node.Links, b.at.link), slices.Index(node.Links, a.at.link))
				})
			}
		}
	}
	return append(ordered, slices.DeleteFunc(all, func(t task) bool { return t.during != "" })...)
}

func (c *conversion) allTasks() iter.Seq[task] {
	return func(yield func(task) bool) {
		for _, node := range c.snap.Nodes.Values() {
			for _, t := range c.tasksOf(node) {
				if !yield(t) {
					return
				}
			}
		}
	}
}

// callsOf returns the calls of a function in the original's nodes, tasks and outputs.
func (c *conversion) callsOf(function string) []*model.Value {
	if c.calls == nil {
		c.calls = map[string][]*model.Value{}
		var values []*model.Value
		for _, node := range c.snap.Nodes.Values() {
			values = append(values, node.Properties, node.Attributes)
			for _, attribute := range node.Type.Attributes.Values() {
				values = append(values, attribute.Value, attribute.Default)
			}
		}
		for t := range c.allTasks() {
			values = append(values, t.of.Inputs, t.Inputs)
		}
		for _, out := range slices.Concat(c.snap.Outputs.Values(), c.snap.Capabilities.Values()) {
			values = append(values, out.Value)
		}
		seen := map[string]bool{}
		for _, v := range values {
			v.Calls(func(call *model.Value) {
				if text := call.String(); !seen[text] {
					c.calls[call.Text], seen[text] = append(c.calls[call.Text], call), true
				}
			})
		}
	}
	return c.calls[function]
}

// withDefaults returns what a value comes to if every input has its default.
func (c *conversion) withDefaults(v *model.Value, at place) *model.Value {
	env := c.environment(at)
	env.Input = func(name string) *model.Value { return orEmpty(c.snap.Inputs.Get(name)).Default }
	if resolved, err := env.Resolve(v); err == nil {
		return resolved
	}
	return v
}

func (c *conversion) environment(at place) eval.Env {
	if at.link != nil {
		return eval.Env{Blueprint: c.snap.Blueprint, Source: at.link.Source, Target: at.link.Target}
	}
	return eval.Env{Blueprint: c.snap.Blueprint, Self: at.node}
}

func isMachine(node *model.Node) bool {
	return node.Type.DerivesInAnyNamespace(catalog.CloudifyCompute) || node.Type.Derives("tosca.nodes.Compute")
}

// machineOf returns the Compute that a node is, or is on. It may be nil.
func machineOf(node *model.Node) *model.Node {
	chain := append([]*model.Node{node}, node.Hosts()...)
	if i := slices.IndexFunc(chain, isMachine); i >= 0 {
		return chain[i]
	}
	return nil
}

// localAddress is that of a TOSCA machine which states none.
const localAddress = "127.0.0.1"

var (
	privateAddresses = []string{"private_address", "ip_address"}
	publicAddresses  = []string{"public_address", "public_ip_address"}
)

// writtenAttribute returns the value that a TOSCA blueprint gives to the first of some attributes that has one, or nil.
func writtenAttribute(node *model.Node, names ...string) *model.Value {
	for _, name := range names {
		assigned, def := node.Attributes.Get(name), orEmpty(node.Type.Attributes.Get(name))
		written := cmp.Or(assigned.Get("value"), assigned, node.Properties.Get(name))
		if written = cmp.Or(written, def.Value, def.Default); !written.IsNull() {
			return written
		}
	}
	return nil
}

// isRemote reports whether a machine is another than the orchestrator's: it has an address elsewhere, or an agent that the author asks for.
func (c *conversion) isRemote(machine *model.Node) bool {
	if machine == nil {
		return false
	}
	written := writtenAttribute(machine, slices.Concat(publicAddresses, privateAddresses)...)
	if c.snap.Dialect.Family == model.Cloudify {
		if written = machine.Properties.Get("ip"); c.hasNoAgent(machine) {
			return false
		} else if written.Literal() == "" && !written.Is(model.Call) {
			return machine.Assigned.Get("agent_config") != nil || machine.Properties.Get("install_agent").IsTrue()
		}
	}
	written = c.withDefaults(written, atNode(machine))
	address, _ := netip.ParseAddr(written.Literal())
	return written.Is(model.Call) || written.Literal() != "" && !strings.EqualFold(written.Literal(), "localhost") && !address.IsLoopback()
}

func (c *conversion) hasNoAgent(machine *model.Node) bool {
	properties := machine.Properties
	method, install := c.withDefaults(properties.Get("agent_config", "install_method"), atNode(machine)), properties.Get("install_agent")
	return method.Literal() == "none" || install.Is(model.Bool) && !install.IsTrue()
}

// loseUnlinkOrder reports a node that stops and undoes a link, which Cloudify and TOSCA do in opposite orders.
func (c *conversion) loseUnlinkOrder(node *model.Node, message string) {
	tasks := slices.DeleteFunc(c.tasksOf(node), func(t task) bool { return !isTeardown(t.during) })
	if slices.ContainsFunc(tasks, func(t task) bool { return t.at.link != nil }) && slices.ContainsFunc(tasks, func(t task) bool { return t.name == "stop" }) {
		c.lose(atNode(node), "%s", message)
	}
}
