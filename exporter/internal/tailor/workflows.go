package tailor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// simplifyWorkflows rewrites workflows for a reader that takes only the simplest activities, and drops those that need more.
func (t *Template) simplifyWorkflows() {
	workflows := t.Topology.Get("workflows")
	if workflows == nil || !t.reader.NeedsPlainWorkflows {
		return
	}
	for _, workflow := range workflows.Entries() {
		t.shareInputs(workflow)
	}
	for count := -1; count != len(workflows.Fields); { // one that is dropped may be part of another
		count = len(workflows.Fields)
		for _, workflow := range slices.Clone(workflows.Fields) {
			if obstacle := t.obstacleIn(workflow.Value); obstacle != "" {
				t.dropWorkflow(workflow.Name, obstacle)
			}
		}
	}
	for _, workflow := range workflows.Entries() {
		at := place{path: "workflows." + workflow.Name}
		if remove(workflow.Value, "preconditions") != nil {
			t.report(output.NeedsStep, at.below("preconditions"), "dropped: %s does not read them; check them yourself before you run the workflow", t.reader.Title)
		}
		for _, step := range workflow.Value.Get("steps").Entries() {
			t.spellOutDelegates(step.Value.Get("activities"), at.below(step.Name))
		}
	}
	t.shortenCalledInterfaces()
	removeIfEmpty(t.Topology, "workflows")
}

// obstacleIn says what a workflow does that the reader has no form for, or returns "".
func (t *Template) obstacleIn(workflow *model.Value) string {
	for _, step := range workflow.Get("steps").Entries() {
		isOnNode := t.node(step.Value.Get("target").Literal()) != nil && step.Value.Get("target_relationship") == nil
		if target := step.Value.Get("target").Literal(); t.node(target) == nil && t.Topology.Get("groups", target) == nil {
			return "find the target " + target
		}
		for _, f := range listed(step.Value.Get("activities")) {
			name := f.Value.Literal()
			switch isDefined := t.Topology.Get("workflows", name) != nil; {
			case f.Name == "set_state", f.Name == "call_operation" && isOnNode, f.Name == "delegate" && isOnNode && delegated(name) != nil:
			case f.Name == "call_operation":
				return "call an operation of a link or a group"
			case !f.Value.IsScalar():
				return "give inputs to another workflow"
			case !isDefined:
				return "run the workflow " + name
			}
		}
	}
	return ""
}

func (t *Template) dropWorkflow(name, obstacle string) {
	remove(t.Topology.Get("workflows"), name)
	at := place{path: "workflows." + name}
	if draft.ReplacesLifecycle(name) {
		t.report(output.NeedsStep, at, "dropped: %s cannot %s; check that the standard order of operations does all that this workflow did", t.reader.Title, obstacle)
	} else {
		t.report(output.Differs, at, "dropped: %s cannot %s", t.reader.Title, obstacle)
	}
}

// delegated returns the standard operations that an orchestrator runs for a workflow of its own, or nil.
func delegated(workflow string) []string {
	switch workflow {
	case "install", "deploy":
		return []string{"create", "configure", "start"}
	case "uninstall", "undeploy":
		return []string{"stop", "delete"}
	case "start", "stop":
		return []string{workflow}
	}
	return nil
}

func (t *Template) spellOutDelegates(activities *model.Value, at place) {
	var spelled []*model.Value
	for _, activity := range activities.Elements() {
		name := activity.Get("delegate").Literal()
		if delegated(name) == nil {
			spelled = append(spelled, activity)
			continue
		}
		for _, operation := range delegated(name) {
			spelled = append(spelled, draft.Pair("call_operation", text("Standard."+operation)))
		}
		t.report(output.NeedsStep, at, "%s cannot leave a node to the orchestrator, so the step calls its Standard operations; check that they do the work", t.reader.Title)
	}
	activities.Items = spelled
}

// shareInputs declares for the topology those inputs of a workflow that an operation reads.
func (t *Template) shareInputs(workflow model.Field) {
	for _, call := range t.callsOf("get_input") {
		name := call.Args()[0].Literal()
		if def := workflow.Value.Get("inputs", name); def != nil && t.input(name) == nil {
			set(ensure(t.Topology, "inputs", "node_templates"), name, clone(def))
			weight := output.Differs
			if isRequired(def) && def.Get("default") == nil {
				weight = output.NeedsStep
			}
			t.report(weight, place{path: "workflows." + workflow.Name + ".inputs." + name},
				"%s reads only the inputs of the topology, so give it as one of those", t.reader.Title)
		}
	}
}

// shortenCalledInterfaces gives a name without dots to each interface that a workflow calls.
func (t *Template) shortenCalledInterfaces() {
	taken, shortNames := map[string]bool{}, map[string]string{}
	for _, e := range t.holders() {
		for _, name := range e.body.Get("interfaces").Keys() {
			taken[name] = true
		}
	}
	walk(t.Topology.Get("workflows"), func(v *model.Value) {
		if name, _ := splitOperation(calledBy(v).Literal()); strings.Contains(name, ".") && shortNames[name] == "" {
			shortNames[name] = draft.Unused(lastName(name), func(name string) bool { return taken[name] || name == "Standard" })
			taken[shortNames[name]] = true
			t.report(output.Differs, place{path: name}, "the interface is now named %s, since %s calls none with a dot in its name", shortNames[name], t.reader.Title)
		}
	})
	for _, e := range t.holders() {
		for i, f := range e.body.Get("interfaces").Entries() {
			e.body.Get("interfaces").Fields[i].Name = cmp.Or(shortNames[f.Name], f.Name)
		}
	}
	for _, root := range []*model.Value{t.Topology, t.Types} {
		walk(root, func(v *model.Value) {
			if args := v.Args(); v.IsCall("get_operation_output") && len(args) > 1 {
				args[1].Text = cmp.Or(shortNames[args[1].Text], args[1].Text)
			}
			if name, operation := splitOperation(calledBy(v).Literal()); shortNames[name] != "" {
				calledBy(v).Text = shortNames[name] + "." + operation
			}
		})
	}
}

// calledBy returns the name of the operation that an activity calls, or nil.
func calledBy(activity *model.Value) *model.Value {
	return cmp.Or(activity.Get("call_operation", "operation"), activity.Get("call_operation"))
}

// splitOperation parts a name such as Standard.create.
func splitOperation(called string) (interfaceName, operation string) {
	operation = lastName(called)
	return strings.TrimSuffix(strings.TrimSuffix(called, operation), "."), operation
}
