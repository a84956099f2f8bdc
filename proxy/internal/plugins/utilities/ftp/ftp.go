// Package ftp uploads files to an FTP server, and removes them again.
package ftp

import (
	"context"
	"errors"
	"fmt"
	"net/textproto"
	"slices"
	"strings"

	"github.com/jlaffaye/ftp"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the operations of cloudify.nodes.ftp.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_ftp.tasks.create": task.Once(plugin.Task{Run: upload, Preflight: preflightUpload}),
		"cloudify_ftp.tasks.delete": task.Once(plugin.Task{Run: remove, Preflight: preflightRemove}),
	}}
}

// filesKey is the input with the texts to upload, and the runtime property with the names uploaded.
const filesKey = "files"

type file struct{ name, content string }

func filesToUpload(op *plugin.Operation) ([]file, error) {
	var files []file
	settings := task.Settings(op)
	for _, entry := range settings.Get(filesKey).Entries() {
		files = append(files, file{entry.Name, plugin.Text(entry.Value)})
	}
	for _, entry := range settings.Get("raw_files").Entries() {
		content, err := op.Resource(plugin.Text(entry.Value))
		if err != nil {
			return nil, err
		}
		files = append(files, file{entry.Name, string(content)})
	}
	for _, f := range files {
		if strings.ContainsAny(f.name, lineBreaks) {
			return nil, plugin.Fatalf("the file name %q holds a line break", f.name)
		}
	}
	return files, nil
}

func uploaded(op *plugin.Operation) []string { return plugin.Strings(op.Self.Runtime().Get(filesKey)) }

func record(op *plugin.Operation, names []string) {
	op.Self.Set(filesKey, plugin.Map(filesKey, names).Get(filesKey))
}

func upload(ctx context.Context, op *plugin.Operation) error {
	files, err := filesToUpload(op)
	if err != nil || len(files) == 0 {
		return err
	}
	return serverOf(op).visit(ctx, op.Network, func(connection *ftp.ServerConn) error {
		for _, f := range files {
			if err := connection.Stor(f.name, strings.NewReader(f.content)); err != nil {
				return fmt.Errorf("uploading %s: %w", f.name, err)
			}
			op.Log.Infof("uploaded %s", f.name)
			if names := uploaded(op); !slices.Contains(names, f.name) {
				record(op, append(names, f.name))
			}
		}
		return nil
	})
}

func remove(ctx context.Context, op *plugin.Operation) error {
	names := uploaded(op)
	if len(names) == 0 {
		return nil
	}
	return serverOf(op).visit(ctx, op.Network, func(connection *ftp.ServerConn) error {
		for i, name := range names {
			if err := connection.Delete(name); err != nil && !isGone(connection, name) {
				return fmt.Errorf("removing %s: %w", name, err)
			}
			op.Log.Infof("removed %s", name)
			record(op, names[i+1:])
		}
		return nil
	})
}

// isGone tells a missing file from one that may not be deleted, which have the same reply code.
func isGone(connection *ftp.ServerConn, name string) bool {
	_, err := connection.FileSize(name)
	reply, isReply := errors.AsType[*textproto.Error](err)
	return isReply && reply.Code == ftp.StatusFileUnavailable
}

func preflightUpload(op *plugin.Operation, p *plugin.Preflight) {
	settings := task.Settings(op)
	for _, key := range []string{filesKey, "raw_files"} {
		names := settings.Get(key).Keys()
		if settings.Get(key).Is(model.Call) {
			names = task.Texts(settings.Get(key))
		}
		for _, name := range names {
			p.Add(plugin.Connects, serverOf(op).String()+", to upload "+name)
		}
	}
	for _, entry := range settings.Get("raw_files").Entries() {
		task.NoteResource(op.Env, p, entry.Value)
	}
}

func preflightRemove(op *plugin.Operation, p *plugin.Preflight) {
	p.Add(plugin.Connects, serverOf(op).String()+", to remove what was uploaded")
}
