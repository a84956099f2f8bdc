// Package dsl reads, checks and explains Cloudify and TOSCA blueprints.
//
// A [Workspace] turns the files of a project into a [Snapshot]: the model, and
// every problem with its place. The package is pure. It reads through io/fs,
// writes nothing and never uses the network.
package dsl

import (
	"context"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/component"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/readers"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/rules"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Workspace holds catalogs, and the caches that make a second analysis quick.
// The result never depends on what is cached. It is safe for concurrent use, and analyses run side by side.
type Workspace struct {
	mu       sync.Mutex
	supplied []project.Project
	reader   quirk.Tool
	library  *resolve.Library // read on first use
	cache    resolve.Cache
	archives component.Archives
	previews map[previewKey]*model.Types
}

type previewKey struct {
	version dialect.Version
	catalog *resolve.Catalog
}

// NewWorkspace returns a workspace with the built-in catalogs.
func NewWorkspace() *Workspace { return &Workspace{} }

// SetCatalogs replaces the user's catalogs. An earlier one wins over a later
// one, and the original of a built-in catalog takes its place. Their files are
// read once, so set them again after a change.
func (w *Workspace) SetCatalogs(catalogs ...project.Project) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.supplied, w.library, w.previews = slices.Clone(catalogs), nil, nil
}

// Catalogs returns the user's catalogs.
func (w *Workspace) Catalogs() []project.Project {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.supplied)
}

// Analyze reads and checks a blueprint. A fault in it is a diagnostic; the
// error is for a main file or a catalog that cannot be read.
func (w *Workspace) Analyze(p project.Project) (*Snapshot, error) {
	return w.AnalyzeContext(context.Background(), p)
}

// AnalyzeContext is [Workspace.Analyze], but returns the context's error once
// that is done. It notices between one file, type or node and the next.
func (w *Workspace) AnalyzeContext(ctx context.Context, p project.Project) (*Snapshot, error) {
	library, reader, err := w.settings()
	if err != nil {
		return nil, err
	}
	return w.analyze(ctx, p, library, reader)
}

// settings returns what an analysis that starts now works with.
func (w *Workspace) settings() (_ *resolve.Library, _ quirk.Tool, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.library == nil {
		w.library, err = resolve.NewLibrary(w.supplied)
	}
	return w.library, w.reader, err
}

func (w *Workspace) analyze(ctx context.Context, p project.Project, library *resolve.Library, reader quirk.Tool) (*Snapshot, error) {
	s, err := w.read(ctx, p, library, reader)
	if err == nil {
		err = s.checkComponents(ctx)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// read analyses a blueprint, but not those of its components.
func (w *Workspace) read(ctx context.Context, p project.Project, library *resolve.Library, reader quirk.Tool) (*Snapshot, error) {
	a, err := resolve.NewAnalysis(p, library, &w.cache)
	if err != nil {
		return nil, err
	}
	a.For = reader
	a.Add(p.MetaProblems()...)
	s := &Snapshot{Blueprint: a.Blueprint, Project: p, workspace: w, analysis: a}
	s.typesAtHand = sync.OnceValue(s.loadEverything)
	err = a.Cancellable(ctx, func() {
		readers.Read(a)
		a.Checkpoint()
		if a.Syntax != nil {
			rules.Check(&rules.Context{Blueprint: a.Blueprint, Reporter: a.Reporter, Syntax: a.Syntax, HasResource: s.hasResource})
		}
	})
	if err != nil {
		return nil, err
	}
	s.Diagnostics = a.Findings()
	for _, f := range a.Files {
		switch f.File.Origin {
		case source.Project:
			s.Documents = append(s.Documents, f.Document)
		case source.UserCatalog:
			s.CatalogFiles = append(s.CatalogFiles, f.File)
		case source.Builtin:
		}
	}
	for _, supplied := range library.Guides {
		if supplied.Concerns(s.Types) {
			s.CatalogFiles = append(s.CatalogFiles, supplied.Source)
		}
	}
	return s, nil
}

// Rules returns every diagnostic code with its summary.
func Rules() []diag.Rule { return code.All() }
