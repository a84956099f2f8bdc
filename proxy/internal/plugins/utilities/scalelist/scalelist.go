// Package scalelist has the workflows that add, remove and update instances by their runtime properties.
package scalelist

import (
	"context"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/builtin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns scaleuplist, scaledownlist and update_operation_filtered.
func Family() plugin.Plugin {
	const path = "cloudify_scalelist.workflows."
	return plugin.Plugin{Workflows: map[string]plugin.Workflow{
		path + "scaleuplist":       {Run: scaleUp},
		path + "scaledownlist":     {Run: scaleDown},
		path + "execute_operation": {Run: executeFiltered},
	}}
}

func executeFiltered(ctx context.Context, x *plugin.Execution) error {
	instances, err := x.Select()
	if err != nil {
		return err
	}
	if path := plugin.Strings(x.Parameters.Get("node_field")); len(path) > 0 {
		instances = task.Where(instances, func(instance plugin.Instance) bool {
			return task.IsAmong(instance.Runtime().At(path...), x.Parameters.Get("node_field_value"))
		})
	}
	if isTeardown(x.Parameters.Get("operation").Literal()) {
		instances = task.Where(instances, func(instance plugin.Instance) bool {
			return !slices.Contains([]string{plan.Uninitialized, plan.Stopped, plan.Deleting, plan.Deleted}, instance.State())
		})
	}
	return builtin.ExecuteOperation(ctx, x, instances)
}

func isTeardown(operation string) bool {
	teardown := []string{"validation.delete", "monitoring.stop", "lifecycle.prestop", "lifecycle.stop", "lifecycle.delete", "lifecycle.postdelete"}
	return slices.ContainsFunc(teardown, func(name string) bool { return plan.SameOperation("cloudify.interfaces."+name, operation) })
}

// sequence is the parameter node_sequence: an order of nodes that takes the place of dependency order.
type sequence []string

func readSequence(x *plugin.Execution) (sequence, error) {
	given := x.Parameters.Get("node_sequence")
	if task.Name(given) == "" {
		return nil, nil
	}
	nodes := plugin.Strings(given)
	return nodes, checkNodes(x, "node_sequence", nodes)
}

func checkNodes(x *plugin.Execution, parameter string, nodes []string) error {
	for _, node := range nodes {
		if !x.Blueprint.Nodes.Has(node) {
			return plugin.Fatalf("%s: the blueprint has no node %q", parameter, node)
		}
	}
	return nil
}

// stages splits instances by node. Those of the nodes that the sequence leaves out form the last stage.
func (s sequence) stages(instances []plugin.Instance) (stages [][]plugin.Instance) {
	for _, node := range s {
		stages = append(stages, task.OfNode(instances, node))
	}
	return append(stages, task.Where(instances, func(instance plugin.Instance) bool { return !slices.Contains(s, instance.Node().Name) }))
}

func (s sequence) install(ctx context.Context, x *plugin.Execution, instances []plugin.Instance) error {
	for _, stage := range s.stages(instances) {
		if err := x.Install(ctx, stage); err != nil {
			return err
		}
	}
	return nil
}

func (s sequence) uninstall(ctx context.Context, x *plugin.Execution, instances []plugin.Instance, ignoreFailure bool) error {
	for _, stage := range slices.Backward(s.stages(instances)) {
		if err := x.Uninstall(ctx, stage, ignoreFailure); err != nil {
			return err
		}
	}
	return nil
}
