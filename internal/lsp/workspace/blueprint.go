package workspace

import (
	"context"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl/assist"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

// Blueprint is one analysis of a main file. A change gives a new Blueprint.
type Blueprint struct {
	*load.Blueprint // nil if there is an error
	// Path is that of the main file.
	Path string
	// Err says why there is no analysis: the main file, a catalog or the project file cannot be read.
	Err error

	main      mainFile
	view      *view
	round     int
	loaded    map[string]*source.File // by path
	assistant *assist.Assistant
}

// File returns the blueprint's copy of a file, or nil if it does not load that.
func (b *Blueprint) File(path string) *source.File { return b.loaded[path] }

// Assistant returns the assistant for the analysis.
func (b *Blueprint) Assistant() *assist.Assistant {
	if b.assistant == nil {
		b.assistant = assist.New(b.Snapshot)
	}
	return b.assistant
}

// PathOf returns the file in which an editor can show a span. For the zero Span that is the main file.
func (b *Blueprint) PathOf(span source.Span) string {
	switch {
	case span.IsZero():
		return b.Path
	case !span.InProject():
		return b.catalogPath(span.File)
	case filepath.IsAbs(span.Path()): // as the loader names a faulty project file
		return RealPath(span.Path())
	}
	return b.view.pathOf(span.Path())
}

// blueprint returns the present analysis of a main file.
func (w *Workspace) blueprint(ctx context.Context, main mainFile) *Blueprint {
	if w.settingsRound != w.round && !w.settings.holds() {
		w.resetLoader()
	}
	w.settingsRound = w.round
	b := w.blueprints[main.path]
	if b == nil || b.main != main || b.round != w.round && !b.view.holds() {
		if b = w.analyze(ctx, main); ctx.Err() == nil {
			w.blueprints[main.path] = b
		}
	}
	b.round = w.round
	return b
}

func (w *Workspace) analyze(ctx context.Context, main mainFile) *Blueprint {
	volume, entry := split(main.path)
	_, root := split(main.root)
	b := &Blueprint{main: main, view: &view{basis: w.newBasis(), volume: volume}, loaded: map[string]*source.File{}}
	b.Path = b.view.pathOf(entry)
	analysed, err := w.loader.LoadThrough(ctx, volume, project.Project{FS: b.view, Entry: entry, Root: root})
	if b.Err = err; err == nil {
		b.Blueprint = analysed
		for _, document := range b.Documents {
			b.loaded[b.view.pathOf(document.File.Path)] = document.File
		}
		w.noteSettings(b)
	}
	return b
}

// resetLoader makes the next analysis read the project files and catalogs again.
func (w *Workspace) resetLoader() {
	w.loader, w.settings, w.blueprints = &load.Loader{CatalogPaths: w.catalogs}, w.newBasis(), map[string]*Blueprint{}
	if store, err := load.Store(); err == nil {
		w.settings.note(look{path: store.Dir, isContent: true, onDisk: true})
	}
}

// noteSettings watches what the loader has read for a blueprint, and keeps. It reads catalogs from the disk.
func (w *Workspace) noteSettings(b *Blueprint) {
	watch := func(path string) { w.settings.note(look{path: path, isContent: true, onDisk: true}) }
	for l := range b.view.stamps {
		if filepath.Base(l.path) == projectfile.Name {
			w.settings.note(look{path: l.path, isContent: true})
		}
	}
	for _, catalog := range b.Catalogs {
		watch(catalog.Typed)
		if path, isOnDisk := catalog.DiskPath(catalog.Entry); isOnDisk {
			watch(path)
		}
	}
	for _, file := range b.CatalogFiles {
		watch(b.FileName(file))
	}
}
