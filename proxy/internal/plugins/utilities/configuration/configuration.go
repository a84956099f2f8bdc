// Package configuration keeps shared settings on one node and hands them to the nodes that ask for them.
package configuration

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const (
	paramsKey  = "params"
	oldKey     = "old_params"
	changedKey = "diff_params"
)

// Family returns the operations of cloudify.nodes.ConfigurationLoader and of load_from_config, and the workflow configuration_update.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_configuration.tasks.load_configuration":                       {Run: load},
		"cloudify_configuration.tasks.load_configuration_to_runtime_properties": {Run: handOver},
	}, Workflows: map[string]plugin.Workflow{"cloudify_configuration.tasks.update": {Run: update}}}
}

// Parameters reads settings that are given as a map or as JSON text.
func Parameters(given *model.Value) (*model.Value, error) {
	if given.IsNull() || given.Is(model.String) && strings.TrimSpace(given.Text) == "" {
		return model.NewMap(), nil
	}
	if given.Is(model.String) {
		text := given.Text
		given = new(model.Value)
		if err := json.Unmarshal([]byte(text), given); err != nil {
			return nil, plugin.Fatalf("the parameters are not valid JSON: %w", err)
		}
	}
	if !given.Is(model.Map) {
		return nil, plugin.Fatalf("the parameters must be a map, or the JSON text of one")
	}
	return given, nil
}

func load(_ context.Context, op *plugin.Operation) error {
	parameters, err := Parameters(op.Inputs.Get("parameters"))
	if err != nil {
		return err
	}
	return op.Self.Update(func(runtime *model.Value) (*model.Value, error) {
		if task.Flag(op.Inputs.Get("merge_dicts")) {
			return runtime.With(paramsKey, mergeDeeply(runtime.Get(paramsKey), parameters)), nil
		}
		return runtime.With(paramsKey, runtime.Get(paramsKey).Overlay(parameters)), nil
	})
}

func mergeDeeply(base, top *model.Value) *model.Value {
	if !base.Is(model.Map) || !top.Is(model.Map) {
		return top
	}
	for _, field := range top.Fields {
		base = base.With(field.Name, mergeDeeply(base.Get(field.Name), field.Value))
	}
	return base
}

func handOver(_ context.Context, op *plugin.Operation) error {
	if op.Link == nil {
		return plugin.Fatalf("load_configuration_to_runtime_properties is an operation of a relationship, not of a node")
	}
	properties, err := op.Source.Properties()
	if err != nil {
		return plugin.Fatal(err)
	}
	wanted, params := plugin.Strings(properties.Get("params_list")), model.NewMap()
	for _, field := range op.Inputs.Get("source_config").Entries() {
		if slices.Contains(wanted, field.Name) {
			params.Fields = append(params.Fields, field)
		}
	}
	params = params.Overlay(properties.Get(paramsKey))
	return op.Source.Update(func(runtime *model.Value) (*model.Value, error) {
		old := runtime.Get(paramsKey).With(oldKey, model.NewMap())
		changed := slices.DeleteFunc(params.Keys(), func(key string) bool { return params.Get(key).Equal(old.Get(key)) })
		return runtime.With(paramsKey, params.Overlay(plugin.Map(oldKey, old, changedKey, changed))), nil
	})
}
