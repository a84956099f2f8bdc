package builtin

import (
	"context"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Extensions returns the operations of cloudify.nodes.SharedResource, which stands for another deployment.
func Extensions() plugin.Plugin {
	const path = "cloudify_types.shared_resource."
	connecting := plugin.Task{Run: connect, Preflight: preflightShared}
	return plugin.Plugin{Package: "cfy_extensions", Tasks: map[string]plugin.Task{
		path + "connect_deployment":    connecting,
		path + "refresh":               connecting,
		path + "check_status":          connecting,
		path + "check_drift":           connecting,
		path + "disconnect_deployment": {Run: disconnect},
		path + "execute_workflow":      {Run: runOnShared, Preflight: preflightShared},
	}}
}

func sharedID(op *plugin.Operation) string {
	return plugin.Text(op.Properties.Get("resource_config", "deployment", "id"))
}

func preflightShared(op *plugin.Operation, p *plugin.Preflight) {
	if op.Properties.Get("client", "host").Literal() != "" {
		p.Refuse("client names a Cloudify Manager, but the proxy shares only its own deployments: remove it")
	}
	p.Add(plugin.Deploys, "uses the deployment "+sharedID(op))
}

func connect(_ context.Context, op *plugin.Operation) error {
	shared, err := op.Manager.Read(sharedID(op))
	if err != nil {
		return plugin.Fatal(err)
	}
	capabilities, err := shared.Capabilities()
	op.Self.Set("deployment", plugin.Map("id", shared.ID()))
	op.Self.Set("capabilities", capabilities)
	return plugin.Fatal(err)
}

func disconnect(_ context.Context, op *plugin.Operation) error {
	op.Self.Unset("deployment", "capabilities")
	return nil
}

func runOnShared(ctx context.Context, op *plugin.Operation) error {
	workflow := op.Inputs.Get("workflow_id").Literal()
	if workflow == "" {
		return nil
	}
	run := plugin.NestedRun{Deployment: sharedID(op), Workflow: workflow, Parameters: op.Inputs.Get("parameters"), CopyLog: true}
	if err := op.Manager.Run(ctx, run); err != nil {
		return plugin.Fatal(err)
	}
	return connect(ctx, op)
}
