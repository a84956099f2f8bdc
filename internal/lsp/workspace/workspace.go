// Package workspace keeps the blueprints of an editor's session analysed. It knows which
// blueprints load a file, and analyses one again only when something that it read has changed.
//
// All paths are absolute, and resolved by [RealPath]. A Workspace is for one goroutine.
package workspace

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/toscanvas/toscanvas/internal/load"
)

// Workspace holds the open files, the editor's folders and what has been worked out from them.
type Workspace struct {
	files
	folders []string

	catalogs []string
	loader   *load.Loader
	settings *basis // the project files and catalogs that the loader has read

	blueprints map[string]*Blueprint // by the path of the main file
	indexes    map[string]*index     // by folder
	scopes     map[string][]string   // the folders in which to look for the importers of a file

	// What was found to hold in the current round is not looked at again. Indexes have slower rounds of their own.
	round, indexRound int
	settingsRound     int
	nextRescan        time.Time
}

// New returns an empty workspace. Its blueprints may import the catalogs at some PATHs.
func New(catalogs []string) *Workspace {
	w := &Workspace{
		files:    files{buffers: map[string]*buffer{}, reported: map[string]int{}},
		catalogs: catalogs, indexes: map[string]*index{}, scopes: map[string][]string{},
	}
	w.resetLoader()
	return w
}

// SetText opens a file, or replaces its text. From then on the disk's does not count.
func (w *Workspace) SetText(path, text string) {
	w.buffers[path] = &buffer{text: []byte(text)}
	w.Recheck()
}

// Close goes back to the file on disk.
func (w *Workspace) Close(path string) {
	delete(w.buffers, path)
	w.Rescan()
}

// AddFolder adds a folder in which to look for blueprints.
func (w *Workspace) AddFolder(folder string) {
	w.RemoveFolder(folder)
	w.folders = append(w.folders, folder)
}

// RemoveFolder undoes [Workspace.AddFolder].
func (w *Workspace) RemoveFolder(folder string) {
	w.folders = slices.DeleteFunc(w.folders, func(known string) bool { return known == folder })
	delete(w.indexes, folder)
	w.Rescan()
}

// ChangedOnDisk takes the editor's word that a file was written, made or deleted.
func (w *Workspace) ChangedOnDisk(path string) {
	w.reported[path]++
	w.Recheck()
}

// Recheck makes the next answer look at the files that its blueprints have read.
func (w *Workspace) Recheck() { w.round++ }

// Rescan is [Workspace.Recheck], and also looks for new blueprints and new imports in the folders.
func (w *Workspace) Rescan() {
	w.Recheck()
	w.indexRound++
	clear(w.scopes)
	maps.DeleteFunc(w.blueprints, func(_ string, b *Blueprint) bool { return b.Err != nil })
}

// Poll is for a timer. It rescans as often as that takes a small part of the time.
func (w *Workspace) Poll() {
	if w.Recheck(); time.Now().After(w.nextRescan) {
		w.Rescan()
	}
}

// InUse returns the blueprints that load an open file. Between two analyses it stops if isUrgent says so.
func (w *Workspace) InUse(ctx context.Context, isUrgent func() bool) (blueprints []*Blueprint, isComplete bool) {
	return w.covering(ctx, slices.DeleteFunc(w.openFiles(), isCatalogCopy), isUrgent)
}

// Loading returns the analysed blueprints that load a file, which need not be open.
func (w *Workspace) Loading(ctx context.Context, path string) []*Blueprint {
	blueprints, _ := w.covering(ctx, append(w.openFiles(), path), nil)
	return slices.DeleteFunc(blueprints, func(b *Blueprint) bool { return b.File(path) == nil })
}

// First returns the first of [Workspace.Loading], or nil. It analyses no others unless it must.
func (w *Workspace) First(ctx context.Context, path string) *Blueprint {
	for _, importer := range w.importersOf(path) {
		if b := w.blueprint(ctx, importer); b.File(path) != nil {
			return b
		}
	}
	if blueprints := w.Loading(ctx, path); len(blueprints) > 0 {
		return blueprints[0]
	}
	return nil
}

// All returns the analysed blueprints in the folders, and those in use.
func (w *Workspace) All(ctx context.Context) []*Blueprint {
	blueprints, _ := w.InUse(ctx, nil)
	for _, folder := range w.folders {
		for _, main := range w.indexOf(folder).mainFiles() {
			if b := w.blueprint(ctx, main); !slices.Contains(blueprints, b) {
				blueprints = append(blueprints, b)
			}
		}
	}
	return slices.DeleteFunc(blueprints, func(b *Blueprint) bool { return b.Err != nil })
}

func (w *Workspace) openFiles() []string { return slices.Sorted(maps.Keys(w.buffers)) }

// covering returns the blueprints through which some files are checked. A file is
// checked by itself only if none of the others loads it, or if it is a main file in any case.
func (w *Workspace) covering(ctx context.Context, paths []string, isUrgent func() bool) (found []*Blueprint, isComplete bool) {
	isCutShort := func() bool { return ctx.Err() != nil || isUrgent != nil && isUrgent() }
	add := func(b *Blueprint) {
		if !slices.Contains(found, b) {
			found = append(found, b)
		}
	}
	for _, path := range paths {
		for _, importer := range w.importersOf(path) {
			if isCutShort() {
				return nil, false
			}
			if b := w.blueprint(ctx, importer); b.Err != nil || b.File(path) != nil {
				add(b)
			}
		}
	}
	for _, path := range paths {
		isLoaded := slices.ContainsFunc(found, func(b *Blueprint) bool { return b.File(path) != nil })
		main, isMain := w.asMainFile(path)
		if isLoaded && !isMain || !isMain && !w.canStandAlone(path) {
			continue
		}
		if isCutShort() {
			return nil, false
		}
		add(w.blueprint(ctx, main))
	}
	return w.withoutNewFragments(found), ctx.Err() == nil
}

// withoutNewFragments drops the files that an open blueprint imports only in its unsaved text, which no index has seen.
func (w *Workspace) withoutNewFragments(blueprints []*Blueprint) []*Blueprint {
	open := slices.DeleteFunc(slices.Clone(blueprints), func(b *Blueprint) bool { return w.buffers[b.Path] == nil })
	return slices.DeleteFunc(blueprints, func(b *Blueprint) bool {
		return slices.ContainsFunc(open, func(importer *Blueprint) bool {
			isSaved := func(main mainFile) bool { return main.path == importer.Path }
			return importer.File(b.Path) != nil && b.File(importer.Path) == nil && !slices.ContainsFunc(w.importersOf(b.Path), isSaved)
		})
	})
}
