// Package secrets writes and reads entries of the proxy's secret store.
package secrets

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the operations of cloudify.nodes.secrets.Writer and Reader.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_secrets.tasks.create": {Run: create, Preflight: preflightCreate},
		"cloudify_secrets.tasks.update": {Run: write, Preflight: preflightWrite},
		"cloudify_secrets.tasks.delete": {Run: remove, Preflight: preflightRemove},
		"cloudify_secrets.tasks.read":   {Run: read, Preflight: preflightRead},
	}}
}

func secretName(settings *model.Value, key string) string {
	variant := plugin.Text(settings.Get("variant"))
	if variant == "" {
		return key
	}
	return key + cmp.Or(plugin.Text(settings.Get("separator")), "__") + variant
}

func create(ctx context.Context, op *plugin.Operation) error {
	if err := checkNamesAreFree(op); err != nil {
		return plugin.Fatal(err)
	}
	return write(ctx, op)
}

// checkNamesAreFree overlooks what this instance wrote itself, so that a create can be tried again.
func checkNamesAreFree(op *plugin.Operation) error {
	settings, own := task.Settings(op), op.Self.Runtime().Get("data")
	if task.Flag(settings.Get("update_if_exists")) {
		return nil
	}
	for _, key := range settings.Get("entries").Keys() {
		if name := secretName(settings, key); op.Secrets.Has(name) && own.Get(key, "key").Literal() != name {
			return fmt.Errorf("the secret %q exists already: delete it, or set update_if_exists", name)
		}
	}
	return nil
}

func write(_ context.Context, op *plugin.Operation) error {
	settings := task.Settings(op)
	op.Self.Set("do_not_delete", model.NewBool(task.Flag(settings.Get("do_not_delete"))))
	data := op.Self.Runtime().Get("data").Overlay(nil)
	defer func() { op.Self.Set("data", data) }()
	for _, entry := range settings.Get("entries").Entries() {
		name, text := secretName(settings, entry.Name), cmp.Or(entry.Value.Literal(), plugin.Text(entry.Value))
		if err := op.Secrets.Set(name, text); err != nil {
			return plugin.Fatalf("writing the secret %q: %w", name, err)
		}
		data = data.With(entry.Name, plugin.Map("key", name, "value", text))
	}
	return nil
}

// doomed returns the names of the secrets that go with the instance.
func doomed(op *plugin.Operation) (names []string) {
	runtime := op.Self.Runtime()
	if task.Flag(runtime.Overlay(op.Inputs).Get("do_not_delete")) {
		return nil
	}
	for _, entry := range runtime.Get("data").Entries() {
		names = append(names, entry.Value.Get("key").Literal())
	}
	return names
}

func remove(_ context.Context, op *plugin.Operation) error {
	for _, name := range doomed(op) {
		if err := op.Secrets.Delete(name); err != nil {
			return err
		}
	}
	op.Self.Unset("data", "do_not_delete")
	return nil
}

func read(_ context.Context, op *plugin.Operation) error {
	settings, data := task.Settings(op), model.NewMap()
	for _, key := range plugin.Strings(settings.Get("keys")) {
		name := secretName(settings, key)
		text, err := op.Secrets.Get(name)
		if err != nil {
			return err
		}
		value := new(model.Value)
		if json.Unmarshal([]byte(text), value) != nil {
			value = model.NewString(text)
		}
		data = data.With(key, plugin.Map("key", name, "value", value))
	}
	op.Self.Set("data", data)
	return nil
}

func preflightCreate(op *plugin.Operation, p *plugin.Preflight) {
	task.Foresee(p, checkNamesAreFree(op))
	preflightWrite(op, p)
}

func preflightWrite(op *plugin.Operation, p *plugin.Preflight) {
	settings := task.Settings(op)
	keys := settings.Get("entries").Keys()
	if entries := settings.Get("entries"); entries.Is(model.Call) {
		keys = task.Texts(entries)
	}
	for _, key := range keys {
		p.Add(plugin.WritesSecret, secretName(settings, key))
	}
}

func preflightRemove(op *plugin.Operation, p *plugin.Preflight) {
	for _, name := range doomed(op) {
		p.Add(plugin.WritesSecret, name+" (removed)")
	}
}

func preflightRead(op *plugin.Operation, p *plugin.Preflight) {
	settings := task.Settings(op)
	isKnown := model.NewList(settings.Get("keys"), settings.Get("variant"), settings.Get("separator")).IsKnown()
	for _, key := range task.Texts(settings.Get("keys")) {
		if isKnown {
			p.Add(plugin.ReadsSecret, secretName(settings, key))
		} else {
			p.Warn("it reads the secret %s, whose name only the run can tell", secretName(settings, key))
		}
	}
}
