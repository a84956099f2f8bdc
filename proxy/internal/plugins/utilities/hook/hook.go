// Package hook has the workflow that starts another one if an event passes a filter.
package hook

import (
	"context"
	"errors"
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns hook_workflow_run_filtered.
func Family() plugin.Plugin {
	return plugin.Plugin{Workflows: map[string]plugin.Workflow{
		"cloudify_hooks_workflow.tasks.run_workflow": {Run: run, Preflight: preflight, Optional: []string{"filter_by"}},
	}}
}

func requested(x *plugin.Execution) plugin.NestedRun {
	return plugin.NestedRun{
		Deployment: plugin.Text(x.Parameters.Get("inputs", "deployment_id")),
		Workflow:   plugin.Text(x.Parameters.Get("workflow_for_run")),
		Parameters: x.Parameters.Get("workflow_params", "parameters"),
	}
}

func preflight(x *plugin.Execution, p *plugin.Preflight) {
	task.NoteHookLog(x, p)
	if !task.IsBlank(x.Parameters.Get("client_config")) {
		p.Refuse("client_config names a Cloudify Manager, but the proxy starts workflows only on its own deployments: remove it")
	}
	switch next := requested(x); next.Deployment {
	case "":
	case x.Deployment.ID():
		p.Refuse("deployment %q runs one execution at a time: run the hook on another deployment", next.Deployment)
	default:
		p.Add(plugin.Deploys, fmt.Sprintf("starts %s on the deployment %s, if the filter passes", next.Workflow, next.Deployment))
	}
}

func run(ctx context.Context, x *plugin.Execution) error {
	return task.WithHookLog(x, func(env *plugin.Env) error {
		next := requested(x)
		if next.Deployment == "" {
			env.Log.Warnf("nothing is started: inputs has no deployment_id")
			return nil
		}
		target, err := env.Manager.Read(next.Deployment)
		if err != nil {
			return err
		}
		if err := check(x.Parameters.Get("filter_by"), x.Parameters.Get("inputs"), target); err != nil {
			env.Log.Warnf("nothing is started: %v", err)
			return nil
		}
		env.Log.Infof("starting %s on %s", next.Workflow, next.Deployment)
		return env.Manager.Start(ctx, next)
	})
}

// check returns why an event does not pass a filter, or nil.
func check(filter, event *model.Value, target plugin.Deployment) error {
	if !task.IsBlank(filter) && !filter.Is(model.List) {
		return errors.New("filter_by must be a list of {path, values}")
	}
	for i, rule := range filter.Elements() {
		path, values := rule.Get("path"), rule.Get("values")
		if len(path.Elements()) == 0 || !values.Is(model.List) {
			return fmt.Errorf("item %d of filter_by needs the lists path and values", i+1)
		}
		found, err := lookUp(plugin.Strings(path), event, target)
		if err != nil {
			return err
		}
		if !task.IsAmong(found, values) {
			return fmt.Errorf("the value at %s is not among %s", path, values)
		}
	}
	return nil
}

func lookUp(path []string, event *model.Value, target plugin.Deployment) (*model.Value, error) {
	var evaluate func() (*model.Value, error)
	switch path[0] {
	case "deployment_inputs":
		return target.Inputs().At(path[1:]...), nil
	case "deployment_outputs":
		evaluate = target.Outputs
	case "deployment_capabilities":
		evaluate = target.Capabilities
	default:
		return event.At(path...), nil
	}
	values, err := evaluate()
	found := values.At(path[1:]...)
	// A Cloudify Manager keeps each of these under the key value, and paths that were written for it say so.
	if found == nil && len(path) > 2 && path[2] == "value" {
		found = values.Get(path[1]).At(path[3:]...)
	}
	return found, err
}
