// Package resources hands out the items of a list, each to one holder at a time.
package resources

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// The runtime properties of a list, and that of an item.
const (
	allKey          = "resource_config"
	freeKey         = "free_resources"
	reservationsKey = "reservations"
	reservationKey  = "reservation"
)

// Family returns the operations of cloudify.nodes.resources.List and ListItem, and of reserve_list_item.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_resources.tasks.create_list":       {Run: createList},
		"cloudify_resources.tasks.delete_list":       {Run: deleteList},
		"cloudify_resources.tasks.create_list_item":  {Run: clearItem},
		"cloudify_resources.tasks.delete_list_item":  {Run: clearItem},
		"cloudify_resources.tasks.reserve_list_item": {Run: reserve, Preflight: preflight},
		"cloudify_resources.tasks.return_list_item":  {Run: giveBack, Preflight: preflight},
	}}
}

func createList(_ context.Context, op *plugin.Operation) error {
	items := task.Settings(op).Get(allKey)
	if !items.Is(model.List) {
		return plugin.Fatalf("resource_config must be a list of the items to hand out")
	}
	return fill(op.Self, items)
}

func deleteList(_ context.Context, op *plugin.Operation) error { return fill(op.Self, model.NewList()) }

func fill(list plugin.Instance, items *model.Value) error {
	return list.Update(func(runtime *model.Value) (*model.Value, error) {
		return runtime.Overlay(plugin.Map(allKey, items, freeKey, items, reservationsKey, model.NewMap())), nil
	})
}

func clearItem(_ context.Context, op *plugin.Operation) error {
	op.Self.Set(reservationKey, model.NewString(""))
	return nil
}

func reservationID(op *plugin.Operation) string {
	if op.Link != nil {
		return op.Source.ID()
	}
	return plugin.Text(op.Inputs.Get("reservation_id"))
}

func reserve(ctx context.Context, op *plugin.Operation) error {
	id := cmp.Or(reservationID(op), strings.ToLower(rand.Text()[:8]))
	var item *model.Value
	err := updateList(ctx, op, func(list *model.Value) (*model.Value, error) {
		free, reservations := list.Get(freeKey).Elements(), list.Get(reservationsKey)
		switch item = reservations.Get(id); {
		case item != nil && op.Link != nil:
			return list, nil // a repeated install keeps what it has
		case item != nil:
			return nil, plugin.Fatalf("the reservation id %q is in use: choose another, or return its item first", id)
		case len(free) == 0:
			return nil, plugin.Fatalf("the list has no free item (%d reserved): return one, or add more to its resource_config", len(reservations.Entries()))
		}
		item = free[0]
		return list.Overlay(plugin.Map(freeKey, model.NewList(free[1:]...), reservationsKey, reservations.With(id, item))), nil
	})
	if err != nil {
		return plugin.Fatal(err)
	}
	if op.Link != nil {
		op.Source.Set(reservationKey, item)
	}
	op.Log.Infof("reserved %s as %s", plugin.Text(item), id)
	return nil
}

func giveBack(ctx context.Context, op *plugin.Operation) error {
	id := reservationID(op)
	err := updateList(ctx, op, func(list *model.Value) (*model.Value, error) {
		item := list.Get(reservationsKey, id)
		if item == nil {
			return list, nil
		}
		free := append(slices.Clone(list.Get(freeKey).Elements()), item)
		return list.Overlay(plugin.Map(freeKey, model.NewList(free...), reservationsKey, task.Without(list.Get(reservationsKey), id))), nil
	})
	if err != nil && !errors.Is(err, plugin.ErrNotFound) { // a list that is gone holds no reservation
		return err
	}
	if op.Link != nil {
		op.Source.Set(reservationKey, model.NewString(""))
	}
	return nil
}
