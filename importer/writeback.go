package importer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// WriteBack returns the changes that put exports of a blueprint in the place of the files that they were made from.
// One of them is to the blueprint's own record of those files.
//
// Unless it is forced, it refuses to replace or remove a file that has changed since it was last imported
// or written back, or that never was. The error then has a line for each such file.
func WriteBack(snap *dsl.Snapshot, force bool, exports ...*output.Result) (*Result, error) {
	earlier, err := record.ReadBlueprint(snap)
	if err != nil && !force {
		return nil, err
	}
	result := &Result{}
	for _, exported := range exports {
		if err := checkSources(snap, exported); err != nil {
			return nil, err
		}
		result.addInPlace(snap, exported)
	}
	folder, err := fs.Sub(snap.Project.FS, path.Dir(snap.Project.Entry))
	if err != nil {
		return nil, err
	}
	if conflicts := result.conflicts(folder, earlier); len(conflicts) > 0 && !force {
		return nil, conflicts
	}
	latest, err := result.recordAfter(snap, folder, earlier, exports)
	if err != nil {
		return nil, err
	}
	if err := result.edit(snap, recordEdit(latest)); err != nil {
		return nil, err
	}
	return result, nil
}

func checkSources(snap *dsl.Snapshot, exported *output.Result) error {
	if len(exported.Trees) == 0 {
		return errors.New("the plugins' own types have no files to update in place; export to a folder")
	}
	for _, tree := range exported.Trees {
		if tree.Source == "" {
			return fmt.Errorf("%s has no source, so it has no files to update in place; give it a folder as its source, or export to a folder", tree.Node)
		}
		if _, isBelow := sourceOf(snap, tree); !isBelow {
			return fmt.Errorf("the source of %s is not below the blueprint; move the blueprint to a folder that holds it", tree.Node)
		}
	}
	return nil
}

// sourceOf returns the path from the blueprint to a tree's source, if it has one there.
func sourceOf(snap *dsl.Snapshot, tree output.Tree) (string, bool) {
	source, isBelow := project.Within(path.Dir(snap.Project.Entry), tree.Source)
	return source, isBelow && tree.Source != ""
}

// addInPlace adds what an export changes in the sources of its trees.
func (r *Result) addInPlace(snap *dsl.Snapshot, exported *output.Result) {
	for _, file := range exported.Files {
		tree, name := exported.TreeOf(file.Path)
		if tree == nil {
			continue
		}
		if source, isBelow := sourceOf(snap, *tree); isBelow {
			if old, err := fs.ReadFile(snap.Project.FS, path.Join(tree.Source, name)); err != nil || !bytes.Equal(old, file.Data) {
				r.write(path.Join(source, name), file.Data)
			}
		}
	}
	for _, tree := range exported.Trees {
		if source, isBelow := sourceOf(snap, tree); isBelow {
			for _, name := range tree.Removed {
				r.Removed = append(r.Removed, path.Join(source, name))
			}
		}
	}
}

func (r *Result) write(name string, data []byte) {
	if r.Files == nil {
		r.Files = project.Files{}
	}
	r.Files[name] = data
}

func (r *Result) conflicts(folder fs.FS, earlier record.Blueprint) (conflicts record.Conflicts) {
	written := map[string]bool{}
	for _, data := range r.Files {
		written[record.Sum(data)] = true
	}
	for _, name := range slices.Concat(r.Files.Paths(), r.Removed) {
		old, err := fs.ReadFile(folder, name)
		_, stays := r.Files[name]
		reason := ""
		switch {
		case errors.Is(err, fs.ErrNotExist) && earlier.Files[name] != "":
			reason = "it has been deleted since the last export or import"
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			reason = err.Error()
		case !stays && path.Base(name) == tgrepo.LockFile: // the tool's own, which no import records
		case stays || !written[record.Sum(old)]: // else it only moves
			reason = earlier.Files.Objection(name, old)
		}
		if reason != "" {
			conflicts = append(conflicts, record.Conflict{Path: name, Reason: reason})
		}
	}
	return conflicts
}

// appliedTo returns a folder and the paths of its files as they are after the changes.
func (r *Result) appliedTo(folder fs.FS, paths []string) (fs.FS, []string) {
	exists := map[string]bool{}
	for _, name := range slices.Concat(paths, r.Files.Paths()) {
		exists[name] = true
	}
	for _, name := range r.Removed {
		delete(exists, name)
	}
	return project.Overlay(folder, r.Files), slices.Sorted(maps.Keys(exists))
}

// edit adds the blueprint's files that the edits change.
func (r *Result) edit(snap *dsl.Snapshot, ops ...edit.Op) error {
	change, err := edit.Plan(snap, ops...)
	if err != nil {
		return fmt.Errorf("%s cannot be updated: %w", path.Base(snap.Project.Entry), err)
	}
	for _, file := range change.Files {
		name, isBelow := project.Within(path.Dir(snap.Project.Entry), file.After.Path)
		if !isBelow {
			return fmt.Errorf("%s would have to change, and lies outside the blueprint's folder", path.Base(name))
		}
		r.write(name, file.After.Bytes())
	}
	return nil
}
