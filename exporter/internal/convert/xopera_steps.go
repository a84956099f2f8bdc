package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/internal/scriptinput"
)

// onManager is Cloudify's executor for an operation that does not run on its node's host.
const onManager = "central_deployment_agent"

// operations returns the steps of a node, by the standard operation that runs them.
func (r *runner) operations(node *model.Node) *model.Value {
	operations := model.NewMap()
	for _, t := range r.tasksOf(node) {
		switch {
		case t.during == "":
			r.lose(t.at, "dropped: xOpera runs only what installs and uninstalls")
		case r.kindOfScript(t.operation) == noScript:
			r.block(t.at, "xOpera cannot run %s", toolOf(t.operation))
		default:
			if step := r.step(t); step != nil {
				operations = operations.With(t.during, model.NewList(append(operations.Get(t.during).Elements(), step)...))
			}
		}
	}
	return operations
}

func toolOf(op operation) string {
	if op.Plugin != nil {
		return "the tasks of the Cloudify plugin " + op.Plugin.Name
	}
	return op.Implementation
}

// step returns what the runner has to know of a script, or nil if it has no file.
func (r *runner) step(t task) *model.Value {
	owner := t.owner()
	s := r.scriptOf(t.operation, owner.Artifacts, t.at)
	if !s.isThere {
		r.ask(t.at, "it is left out, as its script is no file of the blueprint; put the script in the blueprint's folder, name it there, and export again")
		return nil
	}
	kept := r.keptOutputs(t.operation, s)
	switch use := s.find(managerUse()); {
	case s.isForWindows():
		r.block(t.at, "xOpera cannot run %s, which is for Windows", s.path)
	case s.kind == cloudifyScript && use != "":
		r.block(t.at, "%s has %q, which needs a Cloudify manager", s.path, use)
	case s.kind == pythonScript && len(kept) > 0:
		r.ask(t.at, "a Python script cannot export its outputs; call %s from a Bash script that does, and export again", s.path)
	}
	r.files.takesAll = r.files.takesAll || s.kind == cloudifyScript && s.find(computedResource()) != ""
	step := (&draft.Map{}).Text("operation", t.iface+"."+t.name).Text("kind", string(s.kind)).Text("script", s.path)
	step.Filled("dependencies", draft.Strings(s.dependencies...)).Text("host", r.hostOf(t))
	if link := t.at.link; link != nil {
		r.describe(link.Target)
		step.Text("target", link.TargetName).Text("side", strings.ToLower(t.self()))
	}
	step.Filled("files", r.takeFiles(&s, owner.Artifacts, t.at))
	for _, f := range s.surroundings(t.self()).Overlay(s.inputs).Entries() {
		step.At("inputs").Set(f.Name, r.value(f.Value, t.at.below(f.Name)))
	}
	outputs := model.NewList()
	for _, each := range kept {
		holder := cmp.Or(r.entity(model.NewString(each.end), t.at), owner)
		outputs.Items = append(outputs.Items, draft.Strings(each.variable, holder.Name, each.attribute))
	}
	if t.iface == hostInterface {
		step.Set("until_true", model.NewBool(true))
	}
	return step.Filled("outputs", outputs).Set("timeout", r.value(t.Timeout, t.at)).
		Set("max_retries", r.value(t.MaxRetries, t.at)).Set("retry_interval", r.value(t.RetryInterval, t.at)).Value()
}

// hostOf names the machine that a task runs on, if that has an address when the time comes. It is "" for the orchestrator's.
func (r *runner) hostOf(t task) string {
	machine := machineOf(t.owner())
	switch {
	case machine == nil:
		return ""
	case r.isFromCloudify() && (t.Executor == onManager || r.hasNoAgent(machine)):
		return ""
	case !r.isFromCloudify() && (machine == t.at.node && t.at.link == nil || r.written(t.Syntax.Value.Get("implementation"), "operation_host").Literal() == "ORCHESTRATOR"):
		return "" // a TOSCA machine's own operations make it
	}
	if r.isRemote(machine) {
		r.ask(atNode(machine), "its scripts run over SSH and need python3 there; set OPERA_SSH_USER and OPERA_SSH_IDENTITY_FILE")
	}
	r.describe(machine)
	return machine.Name
}

// describe makes sure that the file of operations has a node, and returns its entry.
func (r *runner) describe(node *model.Node) *draft.Map {
	if !r.described.Has(node.Name) {
		r.described.Set(node.Name, (&draft.Map{}).Set("types", draft.Strings(scriptinput.TypeHierarchy(node.Type)...)))
	}
	return r.described.Get(node.Name)
}

// describeAll completes the entries of the nodes, and adds those that they refer to.
func (r *runner) describeAll() {
	for len(r.properties) < r.described.Len() {
		node := r.snap.Nodes.Get(r.described.Names()[len(r.properties)])
		entry := r.described.Get(node.Name)
		r.properties[node.Name] = draft.Within(node.Properties.Overlay(nil), func(name string, v *model.Value) *model.Value {
			return r.value(v, atNode(node).below(name))
		})
		if !r.isFromCloudify() {
			r.describeAttributes(entry, node)
			continue // the rest is for ctx
		}
		if machine := machineOf(node); machine != nil {
			r.describe(machine)
			entry.Text("host", machine.Name)
		}
		links := model.NewList()
		for _, link := range node.Links {
			r.describe(link.Target)
			links.Items = append(links.Items, (&draft.Map{}).Text("target", link.TargetName).Set("types", draft.Strings(scriptinput.TypeHierarchy(link.Type)...)).Value())
		}
		entry.Filled("relationships", links)
	}
}

func (r *runner) describeAttributes(entry *draft.Map, node *model.Node) {
	at := atNode(node)
	for _, name := range slices.Concat(node.Type.Attributes.Names(), node.Attributes.Keys()) {
		written := writtenAttribute(node, name)
		if written == nil && isMachine(node) && slices.Contains(slices.Concat(privateAddresses, publicAddresses), name) {
			written = model.NewString(localAddress)
		}
		if name != "state" && written != node.Properties.Get(name) {
			entry.At("attributes").Set(name, r.value(written, at.below(name)))
		}
	}
}
