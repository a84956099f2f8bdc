package nested

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const defaultTimeout = 30 * time.Minute

func (c child) workflow() string { return cmp.Or(plugin.Text(c.setting("workflow_id")), "install") }

func (c child) runsWorkflows() bool {
	return !c.deployment.isExternal || task.Flag(c.config.Get("reexecute"))
}

func (c child) foreseeExecute(p *plugin.Preflight) {
	if c.runsWorkflows() {
		p.Add(plugin.Deploys, fmt.Sprintf("runs %s on the deployment %s, whose blueprint needs your consent too", c.workflow(), c.deployment.id))
	}
}

func (c child) execute(ctx context.Context) error {
	isStopping := c.Name == task.Stop
	if isStopping && (!c.deploymentExists() || !c.deployment.isExternal && !c.owns(deploymentKey, c.deployment)) {
		c.Log.Infof("this node has no deployment %s to stop", c.deployment.id)
		return nil
	}
	if c.runsWorkflows() {
		c.note(executionsKey, "workflow_id", model.NewString(c.workflow()))
		run := plugin.NestedRun{
			Deployment: c.deployment.id, Workflow: c.workflow(), Parameters: c.config.Get("executions_start_args", "parameters"),
			CopyLog: !task.IsOff(c.deployment.Get("logs", "redirect")),
		}
		if err := c.runWorkflow(ctx, run); err != nil {
			return err
		}
	}
	err := c.copyResults()
	if isStopping && err != nil {
		c.Log.Warnf("%v", err) // what is gone may well have no outputs
		return nil
	}
	return err
}

func (c child) runWorkflow(ctx context.Context, run plugin.NestedRun) error {
	nested, err := c.Manager.Read(c.deployment.id)
	if err != nil {
		return err
	}
	if hasNothingToDo(run.Workflow, nested.Instances()) {
		c.Log.Infof("the deployment %s needs no %s", c.deployment.id, run.Workflow)
		return nil
	}
	limit := task.Seconds(c.setting("timeout"), defaultTimeout)
	if limit > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, limit)
		defer stop()
	}
	if err = c.Manager.Run(ctx, run); err == nil {
		return nil
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("%s took longer than the timeout of %s, and was cancelled", run.Workflow, limit)
	}
	return fmt.Errorf("deployment %q: %w", c.deployment.id, err)
}

// hasNothingToDo tells when the workflow's availability_rules would refuse it, and so fail a retry or a clean-up.
func hasNothingToDo(workflow string, instances []plugin.Instance) bool {
	isUnfinished := func(instance plugin.Instance) bool { return instance.State() != plan.Started }
	exists := func(instance plugin.Instance) bool { return plan.Progress{State: instance.State()}.Exists() }
	return workflow == "install" && !slices.ContainsFunc(instances, isUnfinished) ||
		workflow == "uninstall" && !slices.ContainsFunc(instances, exists)
}

func (c child) copyResults() error {
	nested, err := c.Manager.Read(c.deployment.id)
	switch {
	case err != nil:
		return err
	case c.Self.Node().Type.Derives("cloudify.nodes.NodeInstanceProxy"):
		return c.copyInstances(nested)
	default:
		return c.copyOutputs(nested)
	}
}

func (c child) copyOutputs(nested plugin.Deployment) error {
	renames := c.deployment.Get("outputs").Entries()
	if len(renames) == 0 && task.IsOff(c.deployment.Get("all_outputs")) {
		return nil
	}
	outputs, err := nested.Outputs()
	if err != nil {
		return fmt.Errorf("deployment %q: %w", nested.ID(), err)
	}
	if len(renames) > 0 {
		renamed := model.NewMap()
		for _, rename := range renames {
			renamed = renamed.With(plugin.Text(rename.Value), cmp.Or(outputs.Get(rename.Name), model.NewString("")))
		}
		outputs = renamed
	}
	c.note(deploymentKey, "outputs", outputs)
	return nil
}

func (c child) copyInstances(nested plugin.Deployment) error {
	// The catalog's stop has a resource_config of its own, which leaves this out.
	wanted := cmp.Or(c.config.Get("node_instance"), c.Properties.Get("resource_config", "node_instance"))
	node, id := plugin.Text(wanted.Get("node", "id")), plugin.Text(wanted.Get("id"))
	runtimes := model.NewMap()
	for _, instance := range nested.Instances() {
		if (node == "" || instance.Node().Name == node) && (id == "" || instance.ID() == id) {
			runtimes = runtimes.With(instance.ID(), instance.Runtime())
		}
	}
	if len(runtimes.Fields) == 0 {
		c.Log.Warnf("no instance of the deployment %s matches node_instance %s", nested.ID(), wanted)
	}
	c.Self.Set(instancesKey, runtimes)
	return nil
}
