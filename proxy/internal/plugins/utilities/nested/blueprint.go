package nested

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/fetch"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

func (c child) archive() fetch.Source {
	return fetch.Parse(plugin.Text(c.blueprint.Get("blueprint_archive")))
}

func (c child) mainFile() string {
	return path.Clean(cmp.Or(plugin.Text(c.blueprint.Get("main_file_name")), "blueprint.yaml"))
}

func (c child) foreseeRegister(p *plugin.Preflight) {
	switch archive := c.blueprint.Get("blueprint_archive"); {
	case c.hasBlueprint():
		p.Add(plugin.Deploys, "uses the blueprint "+c.blueprint.id)
	case c.blueprint.isExternal:
		task.Foresee(p, errAbsent(blueprintKey, c.blueprint.id))
	case task.IsBlank(archive):
		task.Foresee(p, c.errNoArchive())
	case !archive.IsKnown() || !c.blueprint.Get("id").IsKnown():
		p.Add(plugin.Deploys, "registers a blueprint from "+fetch.Shown(plugin.Text(archive)))
	default:
		c.archive().Preflight(c.Env, p)
		p.Add(plugin.Deploys, "registers the blueprint "+c.blueprint.id+" from "+c.archive().String())
	}
}

func (c child) errNoArchive() error {
	return plugin.Fatalf("there is no blueprint %q: give resource_config.blueprint a blueprint_archive", c.blueprint.id)
}

// hasBlueprint counts the blueprint of any deployment as an external one, since a run from a file registers none.
func (c child) hasBlueprint() bool {
	return c.Manager.HasBlueprint(c.blueprint.id) || c.blueprint.isExternal && c.isBlueprintInUse()
}

func (c child) isBlueprintInUse() bool {
	listings, _ := c.Manager.List() // a store that cannot be read fails the next step
	return slices.ContainsFunc(listings, func(listing plugin.Listing) bool { return listing.BlueprintID == c.blueprint.id })
}

func (c child) register(ctx context.Context) error {
	switch {
	case c.hasBlueprint():
		c.Log.Infof("using the blueprint %s, which exists", c.blueprint.id)
	case c.blueprint.isExternal:
		return errAbsent(blueprintKey, c.blueprint.id)
	case task.IsBlank(c.blueprint.Get("blueprint_archive")):
		return c.errNoArchive()
	default:
		// Another instance of this node may have been quicker.
		if err := c.upload(ctx); err != nil && !c.hasBlueprint() {
			return err
		}
	}
	c.noteBlueprint()
	return nil
}

func (c child) noteBlueprint() {
	c.Self.Set(blueprintKey, plugin.Map("id", c.blueprint.id, "blueprint_archive", c.archive().String(), "application_file_name", c.mainFile()))
}

func (c child) upload(ctx context.Context) error {
	workDir, err := c.Self.WorkDir()
	if err != nil {
		return err
	}
	folder, archive := filepath.Join(workDir, blueprintKey), c.archive()
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := archive.Into(ctx, c.Env, folder); err != nil {
		return err
	}
	top, err := archive.FolderIn(folder, "")
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(top)
	if err != nil {
		return err
	}
	defer root.Close()
	if info, err := fs.Stat(root.FS(), c.mainFile()); err != nil || info.IsDir() {
		return plugin.Fatalf("%s has no file %q: correct main_file_name", archive, c.mainFile())
	}
	return c.Manager.AddBlueprint(c.blueprint.id, project.Project{FS: root.FS(), Entry: c.mainFile()})
}
