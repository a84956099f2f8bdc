package remote

import (
	"bytes"
	"cmp"
	"compress/bzip2"
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/sourcetree"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// Blueprints lists the manager's blueprints by id.
func (m *Manager) Blueprints(ctx context.Context) ([]cloudify.Blueprint, error) {
	blueprints, err := m.client.Blueprints(ctx)
	slices.SortFunc(blueprints, func(a, b cloudify.Blueprint) int { return strings.Compare(a.ID, b.ID) })
	return blueprints, err
}

// OpenBlueprint downloads one of the manager's blueprints, and unpacks it within the limits of any archive.
// The paths start below the archive's one folder.
func (m *Manager) OpenBlueprint(ctx context.Context, id string) (entry string, _ project.Archive, _ error) {
	blueprint, err := m.client.Blueprint(ctx, id)
	if err != nil {
		return "", project.Archive{}, err
	}
	data, err := m.client.BlueprintArchive(ctx, id)
	if err != nil {
		return "", project.Archive{}, err
	}
	archive, err := unpack(data)
	if err != nil {
		return "", archive, engine.Faultf("the archive of blueprint %q cannot be opened: %s", id, m.client.Text(err.Error()))
	}
	entry = path.Clean(cmp.Or(blueprint.MainFile, "blueprint.yaml"))
	if _, exists := archive.Files[entry]; !exists {
		return "", archive, engine.Faultf("the archive of blueprint %q lacks its main file %q", id, entry)
	}
	return entry, archive, nil
}

func unpack(data []byte) (project.Archive, error) {
	// Only managers use bzip2, so package project, which the page downloads, does without it.
	if bytes.HasPrefix(data, []byte("BZh")) {
		inflated, err := io.ReadAll(io.LimitReader(bzip2.NewReader(bytes.NewReader(data)), project.MaxArchiveSize+1))
		if err != nil {
			return project.Archive{}, err
		}
		data = inflated
	}
	archive, err := project.ReadArchive(data)
	files, folder := sourcetree.Unwrap(archive.Files)
	modes := map[string]fs.FileMode{}
	for name := range files {
		modes[name] = archive.Modes[path.Join(folder, name)]
	}
	return project.Archive{Files: files, Modes: modes, Omitted: archive.Omitted}, err
}

// Plugins lists the manager's plugins by name, and the releases of each with the newest first.
func (m *Manager) Plugins(ctx context.Context) ([]cloudify.Plugin, error) {
	plugins, err := m.client.Plugins(ctx)
	slices.SortStableFunc(plugins, func(a, b cloudify.Plugin) int {
		return cmp.Or(strings.Compare(a.Package, b.Package), slices.Compare(numbersOf(b.Version), numbersOf(a.Version)))
	})
	// A release is listed once for each system that it was built for.
	return slices.CompactFunc(plugins, func(a, b cloudify.Plugin) bool { return a.Package == b.Package && a.Version == b.Version }), err
}

// numbersOf returns the parts of a version. One that is no number, such as 0rc1, counts as less than any.
func numbersOf(version string) (numbers []int) {
	for part := range strings.SplitSeq(version, ".") {
		number, err := strconv.Atoi(part)
		if err != nil {
			number = -1
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// PluginYAML returns the file that holds the types of the plugin with an id.
func (m *Manager) PluginYAML(ctx context.Context, id string) ([]byte, error) {
	return m.client.PluginYAML(ctx, id)
}

// LoadPlugins hands add the YAML of each plugin that a name means: NAME is its newest release, NAME@VERSION
// another, and "" the newest release of every plugin. One that fails does not stop the others.
func (m *Manager) LoadPlugins(ctx context.Context, name string, add func(source string, yaml []byte) error) error {
	plugins, err := m.Plugins(ctx)
	if err != nil {
		return err
	}
	plugins = slices.DeleteFunc(plugins, func(p cloudify.Plugin) bool {
		return !slices.Contains([]string{"", p.Package, p.Package + "@" + p.Version, p.ID}, strings.TrimPrefix(name, "plugin:"))
	})
	if len(plugins) == 0 {
		return engine.Faultf("manager %s has no %s; see `toscanvas manager plugins %[1]s`", m.Name, strings.TrimSpace("plugin "+name))
	}
	var failures []string
	for _, p := range slices.CompactFunc(plugins, func(a, b cloudify.Plugin) bool { return a.Package == b.Package }) {
		source := m.client.Text(fmt.Sprintf("%s %s on the manager %s", p.Package, p.Version, m.Name))
		if data, err := m.PluginYAML(ctx, p.ID); err != nil {
			failures = append(failures, fmt.Sprintf("%s: %v", source, err))
		} else if err := add(source, data); err != nil {
			failures = append(failures, m.client.Text(err.Error()))
		}
	}
	if len(failures) > 0 {
		return engine.Faultf("%s", strings.Join(failures, "\n"))
	}
	return nil
}
