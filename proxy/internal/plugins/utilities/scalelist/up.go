package scalelist

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/builtin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

func scaleUp(ctx context.Context, x *plugin.Execution) error {
	lists := x.Parameters.Get("scalable_entity_properties")
	order, err := readSequence(x)
	if err := cmp.Or(checkLists(x, lists), err); err != nil {
		return err
	}
	added, err := grow(x, lists)
	if err != nil {
		x.Drop(added)
		return err
	}
	handOut(lists, added)
	markTransaction(x, added)
	err = order.install(ctx, x, added)
	if err == nil || ctx.Err() != nil || !task.Flag(x.Parameters.Get("rollback_on_failure")) {
		return err
	}
	x.Log.Warnf("the new instances did not install, so they are removed again")
	errRollback := order.uninstall(ctx, x, added, task.Flag(x.Parameters.Get("ignore_rollback_failure")))
	if errRollback == nil {
		x.Drop(added)
	}
	return errors.Join(err, errRollback)
}

func checkLists(x *plugin.Execution, lists *model.Value) error {
	const shape = "a list with one map of runtime properties for each new instance"
	if len(lists.Entries()) == 0 {
		return plugin.Fatalf("scalable_entity_properties must map at least one node to %s", shape)
	}
	isNoMap := func(item *model.Value) bool { return !item.Is(model.Map) }
	for _, list := range lists.Entries() {
		if !list.Value.Is(model.List) || slices.ContainsFunc(list.Value.Items, isNoMap) {
			return plugin.Fatalf("scalable_entity_properties: %s needs %s", list.Name, shape)
		}
	}
	return checkNodes(x, "scalable_entity_properties", lists.Keys())
}

// grow adds an instance for each item of the lists. Hosts go first, as their new copies bring instances of what they contain.
func grow(x *plugin.Execution, lists *model.Value) (added []plugin.Instance, err error) {
	nodes := lists.Keys()
	depth := func(node string) int { return len(x.Blueprint.Nodes.Get(node).Hosts()) }
	slices.SortStableFunc(nodes, func(a, b string) int { return depth(a) - depth(b) })
	grown := map[string]int{}
	for _, node := range nodes {
		entity := cmp.Or(x.ScalingGroup(node), builtin.EntityToScale(x, node))
		present := grown[entity]
		if entity == node {
			present = len(task.OfNode(added, node))
		}
		missing := max(len(lists.Get(node).Items)-present, 0)
		more, err := x.Grow(entity, missing)
		if added = append(added, more...); err != nil {
			return added, err
		}
		grown[entity] += missing
	}
	return added, nil
}

func handOut(lists *model.Value, added []plugin.Instance) {
	for _, list := range lists.Entries() {
		for i, instance := range task.OfNode(added, list.Name) {
			if i >= len(list.Value.Items) {
				break
			}
			for _, property := range list.Value.Items[i].Entries() {
				instance.Set(property.Name, property.Value)
			}
		}
	}
}

// markTransaction lets scaledownlist find all that came together.
func markTransaction(x *plugin.Execution, added []plugin.Instance) {
	field := plugin.Text(x.Parameters.Get("scale_transaction_field"))
	if field == "" {
		return
	}
	value := cmp.Or(plugin.Text(x.Parameters.Get("scale_transaction_value")), strings.ToLower(rand.Text()))
	for _, instance := range added {
		instance.Set(field, model.NewString(value))
	}
}
