package plugin

import (
	"net/url"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/scriptinput"
	"github.com/toscanvas/toscanvas/proxy/internal/jinja"
)

// The proxy has one tenant and one user, with the names that a new manager gives them.
const (
	Tenant = "default_tenant"
	User   = "admin"
)

// Context returns what the templates of a workflow know as ctx.
func (e *Env) Context() *model.Value {
	id := e.Deployment.ID()
	return Map(
		"type", "deployment",
		"deployment", Map("id", id, "display_name", id, "tenant_name", Tenant, "creator", User),
		"blueprint", Map("id", e.Deployment.BlueprintID()),
		"tenant", Map("name", Tenant),
		"tenant_name", Tenant,
		"execution_id", e.ExecutionID,
		"execution_creator_username", User,
		"workflow_id", e.WorkflowID,
	)
}

// Context returns what the templates and scripts of an operation know as ctx.
func (op *Operation) Context() *model.Value {
	c := contexts{counts: map[*model.Node]int{}}
	for _, instance := range op.Deployment.Instances() {
		c.counts[instance.Node()]++
	}
	// What does not evaluate is null here; the engine reports it where it matters.
	timeout, _ := op.Evaluate(op.Definition.Timeout)
	parameters, _ := op.Evaluate(op.WorkflowParameters)
	operation := Map("name", op.Name, "retry_number", op.Retry, "max_retries", op.MaxRetries, "relationship", op.end())
	context := op.Env.Context().Overlay(Map(
		"operation", operation, "timeout", timeout, "workflow_parameters", parameters.Overlay(nil),
	)).Overlay(op.pluginContext())
	if op.Link == nil {
		return context.With("type", model.NewString("node-instance")).Overlay(c.linked(op.Self))
	}
	return context.Overlay(Map("type", "relationship-instance", "source", c.linked(op.Source), "target", c.linked(op.Target)))
}

// end names the end of the relationship that the operation runs on, if there is one.
func (op *Operation) end() *model.Value {
	switch {
	case op.Link == nil:
		return nil
	case op.Self == op.Source:
		return model.NewString("source")
	default:
		return model.NewString("target")
	}
}

func (op *Operation) pluginContext() *model.Value {
	declared, task := op.Definition.Plugin, op.Definition.Task
	if declared == nil {
		declared, task = &model.Plugin{Decl: model.Decl{Name: "script"}}, ScriptTask
	}
	orNull := func(text string) *model.Value {
		if text == "" {
			return nil
		}
		return model.NewString(text)
	}
	return Map("task_name", task, "plugin", Map(
		"name", declared.Name, "package_name", orNull(declared.PackageName), "package_version", orNull(declared.PackageVersion),
	))
}

// PluginFolder returns a folder that all operations of the plugin share within the deployment. It may not exist yet.
func (op *Operation) PluginFolder() string {
	return filepath.Join(op.Paths.Folder, ".plugins", "_"+url.PathEscape(op.pluginContext().Get("plugin", "name").Text))
}

// contexts describes instances as ctx does.
type contexts struct{ counts map[*model.Node]int }

// alone returns a node and an instance, without the relationships.
func (c contexts) alone(instance Instance) *model.Value {
	node := instance.Node()
	properties, _ := instance.Properties() // another node's may not evaluate yet
	return Map(
		"node", Map(
			"id", node.Name, "name", node.Name, "type", node.Type.Name, "type_hierarchy", scriptinput.TypeHierarchy(node.Type),
			"properties", properties, "number_of_instances", c.counts[node],
		),
		"instance", Map(
			"id", instance.ID(), "index", instance.Index(), "scaling_groups", instance.ScalingGroups(),
			"runtime_properties", instance.Runtime(), "host_ip", HostIP(instance),
		),
	)
}

// linked is like alone, with the relationships and their targets.
func (c contexts) linked(instance Instance) *model.Value {
	relationships := model.NewList()
	for _, r := range instance.Relationships() {
		relationships.Items = append(relationships.Items,
			Map("type", r.Link.TypeName(), "type_hierarchy", scriptinput.TypeHierarchy(r.Link.Type), "target", c.alone(r.Target)))
	}
	context := c.alone(instance)
	return context.With("instance", context.Get("instance").With("relationships", relationships))
}

// RenderResource fills in a file of the blueprint as Cloudify's ctx.get_resource_and_render does:
// ctx is among the variables, and a file without markup stays as it is.
func (op *Operation) RenderResource(name string, variables *model.Value) (string, error) {
	content, err := op.Resource(name)
	switch {
	case variables.Get("ctx") != nil:
		return "", Fatalf("template %s: the variable ctx is always the operation's context; rename yours", name)
	case err != nil || !jinja.HasMarkup(string(content)):
		return string(content), err
	}
	text, err := jinja.Render(string(content), variables.With("ctx", op.Context()))
	if err != nil {
		return "", Fatalf("template %s: %w", name, err)
	}
	return text, nil
}
