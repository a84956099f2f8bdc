// Package alternate has the workflows that run a single lifecycle operation, and the plugin's own name for rollback.
package alternate

import (
	"context"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/builtin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the nine alt_* workflows and rollback_deprecated.
func Family() plugin.Plugin {
	const path = "cloudify_rollback_workflow.workflows."
	workflows := map[string]plugin.Workflow{path + "rollback": {Run: builtin.Rollback}}
	for _, name := range []string{"precreate", "create", "configure", "start", "poststart", "prestop", "stop", "delete", "postdelete"} {
		workflows[path+name] = plugin.Workflow{Run: func(ctx context.Context, x *plugin.Execution) error {
			return runOperation(ctx, x, task.Lifecycle+name)
		}}
	}
	return plugin.Plugin{Workflows: workflows}
}

func runOperation(ctx context.Context, x *plugin.Execution, operation string) error {
	instances, err := x.Select()
	if err != nil {
		return err
	}
	err = x.Execute(ctx, instances, plugin.Call{
		Operation: operation, Kwargs: x.Parameters.Get("operation_parms"), AllowOverride: true,
		Ordered:       task.Flag(x.Parameters.Get("run_by_dependency_order")),
		IgnoreFailure: task.Flag(x.Parameters.Get("ignore_failure")),
	})
	if operation == task.Stop || operation == task.Start && err == nil {
		for _, instance := range instances {
			x.SetHalted(instance, operation == task.Stop)
		}
	}
	return err
}
