package configuration

import (
	"context"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// update is the workflow configuration_update.
func update(ctx context.Context, x *plugin.Execution) error {
	loader := plugin.Text(x.Parameters.Get("configuration_node_id"))
	if !x.Blueprint.Nodes.Has(loader) {
		return plugin.Fatalf("configuration_node_id: the blueprint has no node %q", loader)
	}
	given := x.Parameters.Get(paramsKey)
	if x.Rehearsal && given.Is(model.Call) {
		given = nil // only the run can read it
	}
	params, err := Parameters(given)
	if err != nil {
		return err
	}
	affected, links := findAffected(x, loader, params)
	if len(affected) == 0 {
		x.Log.Warnf("no node of a type in node_types_to_update takes any of these params from %s", loader)
	}
	if err := task.InTurn(ctx, x, affected, plugin.Call{Operation: task.Lifecycle + "is_alive"}); err != nil {
		return err
	}
	reload := plugin.Call{Operation: task.Configure, AllowOverride: true, Kwargs: plugin.Map("parameters", params, "merge_dicts", x.Parameters.Get("merge_dict"))}
	if err := task.InTurn(ctx, x, task.OfNode(x.Deployment.Instances(), loader), reload); err != nil {
		return err
	}
	for _, link := range links {
		if err := x.ExecuteRelationship(ctx, link, plugin.Call{Operation: "cloudify.interfaces.relationship_lifecycle.preconfigure"}); err != nil {
			return err
		}
	}
	return task.InTurn(ctx, x, affected, plugin.Call{Operation: task.Lifecycle + "update"})
}

// findAffected returns the instances that take any of the params from the loader, and their relationships to it.
func findAffected(x *plugin.Execution, loader string, params *model.Value) (affected []plugin.Instance, links []plugin.Relationship) {
	types := plugin.Strings(x.Parameters.Get("node_types_to_update"))
	isGiven := func(key string) bool { return params.Get(key) != nil }
	for _, instance := range x.Deployment.Instances() {
		properties, _ := instance.Properties() // what does not evaluate asks for nothing
		toLoader := slices.DeleteFunc(instance.Relationships(), func(r plugin.Relationship) bool { return r.Target.Node().Name != loader })
		if len(toLoader) > 0 && slices.ContainsFunc(types, instance.Node().Type.Derives) && slices.ContainsFunc(plugin.Strings(properties.Get("params_list")), isGiven) {
			affected, links = append(affected, instance), append(links, toLoader...)
		}
	}
	return affected, links
}
