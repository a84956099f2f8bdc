package scalelist

import (
	"cmp"
	"context"
	"errors"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

func scaleDown(ctx context.Context, x *plugin.Execution) error {
	order, errOrder := readSequence(x)
	matching, err := findMatching(x)
	if err := cmp.Or(err, errOrder); err != nil {
		return err
	}
	if len(matching) == 0 {
		x.Log.Infof("no instance matches, so nothing is removed")
		return nil
	}
	leaving := x.Contents(withCompanions(x, matching))
	if err := x.CheckDrop(leaving); err != nil {
		return err
	}
	err = order.uninstall(ctx, x, leaving, task.Flag(x.Parameters.Get("ignore_failure")))
	switch {
	case err == nil:
		x.Drop(leaving)
		return nil
	case ctx.Err() != nil || !task.Flag(x.Parameters.Get("force_remove")):
		return err
	default:
		return errors.Join(err, forceOut(ctx, x, order, leaving))
	}
}

func findMatching(x *plugin.Execution) ([]plugin.Instance, error) {
	path := plugin.Strings(x.Parameters.Get("scale_node_field"))
	if len(path) == 0 {
		return nil, plugin.Fatalf("scale_node_field is empty: name the runtime property that chooses the instances")
	}
	instances := x.Deployment.Instances()
	if node := plugin.Text(x.Parameters.Get("scale_node_name")); node != "" {
		if err := checkNodes(x, "scale_node_name", []string{node}); err != nil {
			return nil, err
		}
		instances = task.OfNode(instances, node)
	}
	return task.Where(instances, func(instance plugin.Instance) bool {
		return task.IsAmong(instance.Runtime().At(path...), x.Parameters.Get("scale_node_field_value"))
	}), nil
}

// withCompanions adds the instances that came in the same transactions, and with scale_compute the hosts.
func withCompanions(x *plugin.Execution, matching []plugin.Instance) []plugin.Instance {
	field, transactions := plugin.Text(x.Parameters.Get("scale_transaction_field")), model.NewList()
	var hosts []plugin.Instance
	for _, instance := range matching {
		if value := instance.Runtime().Get(field); !task.IsBlank(value) {
			transactions.Items = append(transactions.Items, value)
		}
		if host := instance.Host(); host != nil && task.Flag(x.Parameters.Get("scale_compute")) {
			hosts = append(hosts, host)
		}
	}
	sharing := task.Where(x.Deployment.Instances(), func(instance plugin.Instance) bool {
		return task.IsAmong(instance.Runtime().Get(field), transactions)
	})
	return append(append(sharing, matching...), hosts...)
}

func forceOut(ctx context.Context, x *plugin.Execution, order sequence, instances []plugin.Instance) error {
	x.Log.Warnf("the instances did not uninstall, so force_remove tries again and ignores failures")
	if err := order.uninstall(ctx, x, instances, true); err != nil {
		return err
	}
	for _, instance := range instances {
		x.SetState(instance, plan.Uninitialized)
		instance.Unset(instance.Runtime().Keys()...)
	}
	return nil
}
