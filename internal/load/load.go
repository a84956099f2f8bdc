// Package load opens and analyses the blueprints on a user's machine, with the user's
// catalogs, and adds to those catalogs. A PATH is a file, a folder, an archive, or "-".
package load

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Loader analyses PATHs. Where catalogs compete, those of CatalogPaths win, then those of the project
// file, then those that a package carries, then the added ones. It is not for use by several goroutines at once.
type Loader struct {
	// CatalogPaths are PATHs of catalogs, or folders of catalogs or of DCAE models. They are read once.
	CatalogPaths []string
	// Reader names the tool that will read the blueprints. If it is "", their project files do.
	Reader string
	// Stdin is read for the PATH "-".
	Stdin io.Reader

	given, added []*Input
	mu           sync.Mutex        // guards setups, for the goroutines of [Loader.CheckAll]
	setups       map[string]*setup // by the path of the project file; nil until the catalogs are open
}

// Blueprint is an analysed PATH.
type Blueprint struct {
	*dsl.Snapshot
	Input    *Input
	Catalogs []*Input // all that it could import, the winning ones first
}

// Load opens and analyses a PATH. Problems in the text are diagnostics. The error names
// the PATH at fault, and is a [*project.Error] for a folder or archive that is no project.
// A faulty project file gives a [*projectfile.Error]. Each project file is read once.
func (l *Loader) Load(ctx context.Context, typed string) (*Blueprint, error) {
	if err := l.OpenCatalogs(); err != nil {
		return nil, err
	}
	in, err := openInput(typed, l.Stdin)
	if err != nil {
		return nil, inputError(typed, err)
	}
	return l.analyze(ctx, in)
}

func (l *Loader) analyze(ctx context.Context, in *Input) (*Blueprint, error) {
	s, err := l.setupFor(in)
	if err != nil {
		return nil, err
	}
	carried, err := in.CarriedCatalogs()
	if err != nil {
		return nil, inputError(in.Typed, err)
	}
	workspace, catalogs := s.workspace, slices.Clone(s.catalogs)
	for _, p := range carried {
		catalog := *in
		catalog.Project, catalog.Typed, catalog.Streamed = p, in.typedBase, false
		catalogs = append(catalogs, &catalog)
	}
	if catalogs = append(catalogs, l.added...); len(carried) > 0 {
		workspace = workspaceWith(catalogs)
	}
	if err := workspace.SetReader(cmp.Or(l.Reader, s.reader)); err != nil {
		return nil, err
	}
	snapshot, err := workspace.AnalyzeContext(ctx, in.Project)
	return &Blueprint{Snapshot: snapshot, Input: in, Catalogs: catalogs}, inputError(in.Typed, err)
}

func workspaceWith(catalogs []*Input) *dsl.Workspace {
	var projects []project.Project
	for _, c := range catalogs {
		projects = append(projects, c.Project)
	}
	workspace := dsl.NewWorkspace()
	workspace.SetCatalogs(projects...)
	return workspace
}

// OpenCatalogs reads the catalogs, unless it has already. [Loader.Load] calls it;
// call it first to tell a catalog's error from a blueprint's.
func (l *Loader) OpenCatalogs() error {
	if l.setups != nil {
		return nil
	}
	stored, err := AddedCatalogs()
	if err != nil {
		return err
	}
	var storedPaths []string
	for _, c := range stored {
		storedPaths = append(storedPaths, filepath.Join(c.Dir, filepath.FromSlash(c.Entry)))
	}
	if l.given, err = l.openAll(l.CatalogPaths); err != nil {
		return err
	}
	if l.added, err = l.openAll(storedPaths); err == nil {
		l.setups = map[string]*setup{}
	}
	return err
}

// FileName returns the name of a loaded file as the user would write it.
func (b *Blueprint) FileName(file *source.File) string {
	switch file.Origin {
	case source.Project:
		return b.Input.name(file.Path)
	case source.Builtin:
		return file.Path + " (built in)"
	}
	i := slices.IndexFunc(b.Catalogs, func(c *Input) bool { return c.Entry == file.Path })
	if i < 0 {
		i = slices.IndexFunc(b.Catalogs, func(c *Input) bool { _, err := fs.Stat(c.FS, file.Path); return err == nil })
	}
	if i < 0 {
		return file.Path
	}
	return b.Catalogs[i].name(file.Path)
}
