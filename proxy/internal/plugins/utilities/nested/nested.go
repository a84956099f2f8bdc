// Package nested lets a node stand for another deployment in the proxy's own store:
// the utilities plugin's DeploymentProxy, and Cloudify's Component.
package nested

import (
	"cmp"
	"context"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the operations of cloudify.nodes.DeploymentProxy and cloudify.nodes.NodeInstanceProxy.
func Family() plugin.Plugin {
	const path = "cloudify_deployment_proxy.tasks."
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		path + "upload_blueprint":  taskOf(child.register, child.foreseeRegister),
		path + "create_deployment": taskOf(child.create, child.foreseeCreate),
		path + "execute_start":     taskOf(child.execute, child.foreseeExecute),
		path + "delete_deployment": taskOf(child.remove, child.foreseeRemove),
	}}
}

// The runtime properties.
const (
	blueprintKey  = "blueprint"
	deploymentKey = "deployment"
	executionsKey = "executions"
	instancesKey  = "NodeInstanceProxy"
	secretsKey    = "created_secrets"
)

// child is the nested deployment, as one operation sees it.
type child struct {
	*plugin.Operation
	config                *model.Value
	blueprint, deployment part
}

// part is the blueprint or the deployment of resource_config.
type part struct {
	*model.Value
	id         string
	isExternal bool
}

func taskOf(run func(child, context.Context) error, foresee func(child, *plugin.Preflight)) plugin.Task {
	return plugin.Task{
		Run: func(ctx context.Context, op *plugin.Operation) error {
			c := childOf(op)
			if err := c.checkIsLocal(); err != nil {
				return err
			}
			return run(c, ctx)
		},
		Preflight: func(op *plugin.Operation, p *plugin.Preflight) {
			if c := childOf(op); p.Check(c.checkIsLocal()) {
				foresee(c, p)
			}
		},
	}.AlwaysFatal()
}

func childOf(op *plugin.Operation) child {
	c := child{Operation: op}
	c.config = c.setting("resource_config")
	partOf := func(v *model.Value) part {
		return part{Value: v, id: cmp.Or(plugin.Text(v.Get("id")), op.Self.ID()), isExternal: task.Flag(v.Get("external_resource"))}
	}
	c.blueprint, c.deployment = partOf(c.config.Get(blueprintKey)), partOf(c.config.Get(deploymentKey))
	return c
}

// setting comes whole from the inputs, else the runtime properties, else the properties.
func (c child) setting(name string) *model.Value {
	for _, source := range []*model.Value{c.Inputs, c.Self.Runtime(), c.Properties} {
		if value := source.Get(name); !task.IsBlank(value) {
			return value
		}
	}
	return nil
}

func (c child) checkIsLocal() error {
	if c.setting("client") != nil {
		return plugin.Fatalf("client names a Cloudify Manager, but the proxy nests only deployments of its own: remove it")
	}
	if c.deployment.id == c.Deployment.ID() {
		return plugin.Fatalf("deployment %q cannot be nested in itself: change resource_config.deployment.id, or run under another name", c.deployment.id)
	}
	return nil
}

// note sets one key of a runtime property that is a map.
func (c child) note(property, key string, value *model.Value) {
	c.Self.Set(property, c.Self.Runtime().Get(property).With(key, value))
}

// owns reports whether uninstall may remove the blueprint or the deployment. After an install
// that failed before it got to them, whatever has their id belongs to someone else.
func (c child) owns(key string, p part) bool {
	return !p.isExternal && plugin.Text(c.Self.Runtime().Get(key, "id")) == p.id
}

func errAbsent(kind, id string) error {
	return plugin.Fatalf("the %s %q is an external_resource, but does not exist: create it first", kind, id)
}
