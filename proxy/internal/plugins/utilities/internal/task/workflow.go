package task

import (
	"context"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Lifecycle begins the full name of a lifecycle operation.
const Lifecycle = catalog.Lifecycle + "."

// InTurn runs an operation on one instance after the other, and stops at the first failure.
func InTurn(ctx context.Context, x *plugin.Execution, instances []plugin.Instance, call plugin.Call) error {
	for one := range slices.Chunk(instances, 1) {
		if err := x.Execute(ctx, one, call); err != nil {
			return err
		}
	}
	return nil
}

// Where returns those of the instances that pass a test.
func Where(instances []plugin.Instance, passes func(plugin.Instance) bool) []plugin.Instance {
	return slices.DeleteFunc(slices.Clone(instances), func(instance plugin.Instance) bool { return !passes(instance) })
}

// OfNode returns those of the instances that belong to a node.
func OfNode(instances []plugin.Instance, node string) []plugin.Instance {
	return Where(instances, func(instance plugin.Instance) bool { return instance.Node().Name == node })
}

// IsAmong reports whether a value is in a list, or is the lone choice. Scalars
// also match by their text, as a command line does not tell 80 from "80".
func IsAmong(v, choices *model.Value) bool {
	matches := func(choice *model.Value) bool {
		return v.Equal(choice) || v.IsScalar() && choice.IsScalar() && v.Text == choice.Text
	}
	if choices.Is(model.List) {
		return v != nil && slices.ContainsFunc(choices.Items, matches)
	}
	return v != nil && matches(choices)
}

// IsBlank reports whether a setting is absent, or an empty text, list or map.
func IsBlank(v *model.Value) bool {
	length, hasLength := v.Len()
	return v.IsNull() || hasLength && length == 0
}

// IsOff reports whether a setting that is on by default was switched off.
func IsOff(v *model.Value) bool { return v.IsScalar() && !Flag(v) }
