package convert

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// reportBehavior reports what a TOSCA orchestrator would do differently, although the result says all that the original does.
func (c *toTOSCA) reportBehavior() {
	c.reportCounts()
	for name, workflow := range c.snap.Workflows.All() {
		if draft.ReplacesLifecycle(name) && workflow.Span().InProject() && !c.keepsWorkflows() {
			c.ask(place{path: "workflows." + name}, "the standard order of operations takes its place; check that it does all that this workflow did")
		}
	}
	if c.runner != nil {
		return
	}
	for t := range c.allTasks() {
		switch kind := c.kindOfScript(t.operation); {
		case kind == cloudifyScript && t.Plugin == nil:
			c.reportCloudifyScript(t)
		case kind == bashScript && c.snap.Dialect.Family == model.Alien:
			c.reportAlienScript(t)
		case kind == noScript && t.Plugin == nil && t.during != "" && c.isForXOpera():
			c.block(t.at, "xOpera cannot run %s", t.Implementation)
		}
	}
	if !c.isFromCloudify() {
		return
	}
	for _, node := range c.snap.Nodes.Values() {
		c.loseUnlinkOrder(node, "TOSCA undoes a node's links before it stops the node, and Cloudify afterwards")
	}
	for _, read := range c.callsOf("get_attribute") {
		if args := read.Args(); len(args) == 2 && strings.HasPrefix(args[1].Literal(), "node_instance_") {
			c.ask(place{}, "nothing sets the attribute %s in TOSCA; read tosca_id in its place", args[1].Literal())
		}
	}
}

func (c *toTOSCA) reportCloudifyScript(t task) {
	s, report := c.scriptOf(t.operation, model.Table[*model.Artifact]{}, t.at), c.block
	if t.during == "" {
		report = c.lose
	}
	switch extension := path.Ext(s.path); {
	case s.find(ctxUse()) != "":
		report(t.at, "%s calls ctx, which TOSCA lacks; an export to TOSCA 1.3 for xOpera brings a stand-in", s.path)
	case t.during == "":
	case !s.isThere && strings.Contains(s.path, "://"):
		c.ask(t.at, "the script is a download; check that it does not call ctx, which TOSCA lacks")
	case extension != ".sh" && extension != ".bash":
		c.ask(t.at, "TOSCA tells a script's language by its name; give %s an artifact type that your orchestrator runs", s.path)
	}
	if t.during == "" {
		return
	}
	if to := t.inTOSCA(); to.iface != standard && to.iface != configure {
		c.ask(t.at, "TOSCA's workflows do not run this operation; call its script from %s", t.during)
	}
	if s.inputs.Get("process") != nil {
		c.ask(t.at.below("process"), "TOSCA passes it as a variable like any other; move its settings into the script")
	}
	switch machine := machineOf(t.owner()); {
	case !c.isRemote(machine):
	case t.Executor == onManager:
		c.ask(t.at, "it ran on the manager, but TOSCA runs it on the host; give it operation_host: ORCHESTRATOR")
	default:
		c.ask(atNode(machine), "TOSCA has no agents; give the orchestrator the machine's address and a way to log in")
	}
}

func (c *toTOSCA) reportAlienScript(t task) {
	s := c.scriptOf(t.operation, t.owner().Artifacts, t.at)
	if names := slices.Concat(s.surroundings(t.self()).Keys(), c.takeFiles(&s, t.owner().Artifacts, t.at).Keys()); len(names) > 0 {
		names = slices.DeleteFunc(names, func(name string) bool { return t.Inputs.Get(name) != nil })
		if len(names) > 0 && t.during != "" {
			c.ask(t.at, "only Alien4Cloud sets %s for a script; add such inputs", strings.Join(names, ", "))
		}
	}
}

// reportCounts reports the nodes that would get another number of instances.
func (c *toTOSCA) reportCounts() {
	report := func(count *model.Value, at place, reason string) {
		if usual := c.withDefaults(count, at); usual != nil && usual.Literal() != "1" {
			c.ask(at, "%s; in the original, write a node for each instance, and export again", reason)
		} else if count.Is(model.Call) {
			c.lose(at, "%s, whatever the input says", reason)
		}
	}
	for _, node := range c.snap.Nodes.Values() {
		if c.isForXOpera() {
			report(node.Scaling.Default, atNode(node), "xOpera makes one instance of each node")
		}
	}
	for _, policy := range c.snap.Policies {
		if policy.Type.DerivesInAnyNamespace(catalog.ScalingPolicy) {
			report(policy.Properties.Get("default_instances"), place{path: "policies." + policy.Name}, "TOSCA does not multiply a group")
		}
	}
}
