package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

func heal(ctx context.Context, x *plugin.Execution) error {
	scope, id := x.Deployment.Instances(), x.Parameters.Get("node_instance_id").Literal()
	if id != "" {
		instance, err := x.Instance(id)
		if err != nil {
			return err
		}
		if host := instance.Host(); host != nil {
			instance = host
		}
		scope = x.Contents([]plugin.Instance{instance})
	}
	if x.Parameters.Get("force_reinstall").IsTrue() {
		return reinstall(ctx, x, scope)
	}
	unhealthy, err := findUnhealthy(ctx, x, scope, id != "")
	if err != nil {
		return err
	}
	broken, err := healInPlace(ctx, x, unhealthy)
	switch {
	case err != nil || len(broken) == 0:
		return err
	case !isOff(x.Parameters.Get("allow_reinstall")):
		return reinstall(ctx, x, broken)
	case x.Rehearsal:
		return nil // they may well be healthy
	}
	ids := make([]string, len(broken))
	for i, instance := range broken {
		ids[i] = instance.ID()
	}
	return plugin.Fatalf("only a reinstall could heal %s, but allow_reinstall is false", strings.Join(ids, ", "))
}

func isOff(parameter *model.Value) bool { return parameter.Is(model.Bool) && !parameter.IsTrue() }

// findUnhealthy takes every check to fail in a rehearsal, so that the plan shows the most that could happen.
func findUnhealthy(ctx context.Context, x *plugin.Execution, scope []plugin.Instance, suspectUnchecked bool) ([]plugin.Instance, error) {
	if isOff(x.Parameters.Get("check_status")) {
		return scope, nil
	}
	outcomes, err := check(ctx, x, scope, "status", statusCall())
	return slices.DeleteFunc(slices.Clone(scope), func(instance plugin.Instance) bool {
		failure, isChecked := outcomes[instance]
		if !isChecked {
			return !suspectUnchecked
		}
		return failure == nil && !x.Rehearsal
	}), err
}

// healInPlace runs the heal operations, and returns the instances that need a reinstall instead.
func healInPlace(ctx context.Context, x *plugin.Execution, unhealthy []plugin.Instance) ([]plugin.Instance, error) {
	broken := x.Contents(slices.DeleteFunc(slices.Clone(unhealthy), func(instance plugin.Instance) bool {
		return plan.FindOperation(instance.Node().Interfaces, lifecycle+"heal") != nil
	}))
	for _, operation := range []string{"preheal", "heal", "postheal"} {
		unhealthy = slices.DeleteFunc(unhealthy, func(instance plugin.Instance) bool { return slices.Contains(broken, instance) })
		err := x.Execute(ctx, unhealthy, plugin.Call{
			Operation: lifecycle + operation, Ordered: true, IgnoreFailure: true,
			Done: func(instance plugin.Instance, outcome plugin.Outcome) {
				if outcome.Err != nil {
					broken = append(broken, instance)
				}
			},
		})
		if err != nil {
			return nil, err
		}
	}
	return x.Contents(broken), nil
}
