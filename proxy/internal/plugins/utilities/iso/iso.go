// Package iso copies a disc image, with more folders and files in it.
package iso

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/iso9660"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const modifiedKey = "modified_iso_path"

// Family returns the operations of cloudify.nodes.resources.ModifiedIso.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_iso.tasks.modify_iso": {Run: modify, Preflight: preflightModify},
		"cloudify_iso.tasks.delete_iso": {Run: remove, Preflight: preflightRemove},
	}}
}

func outputPath(settings *model.Value) *model.Value {
	if given := settings.Get("output_iso_path"); plugin.Text(given) != "" {
		return given
	}
	if source := settings.Get("iso_path"); source.IsKnown() {
		return model.NewString(plugin.Text(source) + ".modified")
	}
	return model.NewCall("concat", model.NewList(settings.Get("iso_path"), model.NewString(".modified")))
}

func modify(ctx context.Context, op *plugin.Operation) error {
	settings := task.Settings(op)
	source, err := op.Paths.Resolve(plugin.Text(settings.Get("iso_path")))
	if err != nil {
		return err
	}
	output, err := op.Paths.Resolve(plugin.Text(outputPath(settings)))
	if err != nil {
		return err
	}
	if output == source {
		return plugin.Fatalf("output_iso_path must differ from iso_path: uninstall removes it")
	}
	err = op.Paths.Within(source, func(root *os.Root, below string) error {
		original, err := root.Open(below)
		if err != nil {
			return err
		}
		defer original.Close()
		defer context.AfterFunc(ctx, func() { _ = original.Close() })() // ends a long copy
		return op.Paths.Replace(output, 0o600, func(draft *os.File) error { return writeImage(draft, original, settings) })
	})
	if err != nil {
		return plugin.Fatalf("modifying %s: %w", source, err)
	}
	op.Self.Set(modifiedKey, model.NewString(output))
	return nil
}

func writeImage(draft, original *os.File, settings *model.Value) error {
	size, err := io.Copy(draft, original)
	if err != nil {
		return err
	}
	image, err := iso9660.Open(draft, size)
	if err != nil {
		return err
	}
	for _, key := range []string{"new_directories", "new_files"} {
		for i, item := range settings.Get(key).Elements() {
			if err := add(image, item, key == "new_directories"); err != nil {
				return fmt.Errorf("%s, item %d: %w", key, i+1, err)
			}
		}
	}
	return image.Save()
}

func add(image *iso9660.Image, item *model.Value, isFolder bool) error {
	if plugin.Text(item.Get("udf_path")) != "" {
		return iso9660.ErrUDF
	}
	// As in pycdlib, file_mode is a number like any other, and may include the kind of file: 0644, 0100644.
	mode, _ := item.Get("file_mode").Int()
	return image.Add(iso9660.Entry{
		Path: plugin.Text(item.Get("iso_path")), RockRidgeName: plugin.Text(item.Get("rr_name")), JolietPath: plugin.Text(item.Get("joliet_path")),
		IsFolder: isFolder, Mode: fs.FileMode(mode).Perm(), Content: []byte(plugin.Text(item.Get("file_context"))),
	})
}

func remove(_ context.Context, op *plugin.Operation) error {
	if path := op.Self.Runtime().Get(modifiedKey).Literal(); path != "" {
		if err := op.Paths.Remove(path); err != nil {
			return err
		}
	}
	op.Self.Unset(modifiedKey)
	return nil
}

func preflightModify(op *plugin.Operation, p *plugin.Preflight) {
	task.NotePath(op.Env, p, "read", task.Settings(op).Get("iso_path"))
	task.NotePath(op.Env, p, "written", outputPath(task.Settings(op)))
}

func preflightRemove(op *plugin.Operation, p *plugin.Preflight) {
	task.NotePath(op.Env, p, "removed", op.Self.Runtime().Get(modifiedKey))
}
