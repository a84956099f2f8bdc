package dsl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/readers"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Snapshot is the immutable result of one analysis. It holds as much of the
// model as could be read, also when there are errors.
type Snapshot struct {
	*model.Blueprint
	Project project.Project
	// Documents are the project's files that were loaded, the main file first.
	Documents []*yamldoc.Document
	// CatalogFiles are the files of the user's catalogs that were loaded, also for a component, and the user's guides to the loaded types.
	CatalogFiles []*source.File
	// ComponentFiles are the paths of the main files and archives that were checked as the blueprints
	// of Cloudify components, at any depth. Diagnostics has a warning for the first error of each.
	ComponentFiles []string
	// Diagnostics are in the order of their places.
	Diagnostics []diag.Diagnostic

	workspace *Workspace
	analysis  *resolve.Analysis
	// typesAtHand are all the types that need no further import, also those that were not loaded.
	typesAtHand func() *model.Types
}

// Valid reports whether the blueprint has no errors.
func (s *Snapshot) Valid() bool { return !diag.HasErrors(s.Diagnostics) }

// HasMissingImports reports whether an import could not be found, so that some names went unchecked.
func (s *Snapshot) HasMissingImports() bool { return s.analysis.HasMissingImports }

// Workspace returns the workspace that made the snapshot.
func (s *Snapshot) Workspace() *Workspace { return s.workspace }

// Document returns the loaded file of the project that has the given path, or nil.
func (s *Snapshot) Document(name string) *yamldoc.Document {
	for _, document := range s.Documents {
		if document.File.Path == name {
			return document
		}
	}
	return nil
}

// With returns the analysis of the project with some files replaced or added.
// The files that s has loaded are taken as they were, whatever is on disk now.
func (s *Snapshot) With(files ...*source.File) *Snapshot {
	changed := project.Files{}
	for _, document := range s.Documents {
		changed[document.File.Path] = document.File.Bytes()
	}
	for _, f := range files {
		changed[f.Path] = f.Bytes()
	}
	p := s.Project
	p.FS = project.Overlay(p.FS, changed)
	next, _ := s.workspace.analyze(context.Background(), p, s.analysis.Library, s.analysis.For) // the main file is in memory
	return next
}

// ResourcePath returns the path in Project.FS of a script, handler or artifact
// as the blueprint names it at a place. Cloudify's start at the main file's
// folder, and TOSCA's at that of the file that names them. It fails for a URL,
// and for a path that leaves Project.Root. The file need not exist.
func (s *Snapshot) ResourcePath(name string, from source.Span) (string, bool) {
	if name == "" || strings.Contains(name, "://") || strings.ContainsAny(name, "\n\\") || path.IsAbs(name) {
		return "", false
	}
	base := s.Project.Entry
	if !s.Dialect.Traits().PathsFromEntry && from.InProject() {
		base = from.Path()
	}
	full, root := path.Join(path.Dir(base), name), path.Clean(s.Project.Root)
	if !fs.ValidPath(full) || root != "." && full != root && !strings.HasPrefix(full, root+"/") {
		return "", false
	}
	return full, true
}

func (s *Snapshot) hasResource(name string, from source.Span) bool {
	full, inside := s.ResourcePath(name, from)
	if !inside {
		return false
	}
	_, err := fs.Stat(s.Project.FS, full)
	return err == nil
}

// Wiring returns a function that lists the ways to link from to a target, best
// first, or says in one sentence why there is none. A requirement, or a need
// of a guide, narrows the ways to that one. Either node may be made up, with only a Name and a Type.
func (s *Snapshot) Wiring(from *model.Node, requirement string) func(target *model.Node) ([]model.Wire, error) {
	if s.analysis.Reader == nil {
		return func(*model.Node) ([]model.Wire, error) { return nil, errors.New("the blueprint states no version") }
	}
	return s.analysis.Reader.Wiring(s.Blueprint, from, requirement)
}

// WiringLike is [Snapshot.Wiring] for the ways that make the same kind of link as
// an existing one: by its requirement or need, or else by its relationship type.
func (s *Snapshot) WiringLike(link *model.Link, from *model.Node) func(target *model.Node) ([]model.Wire, error) {
	requirement := ""
	if from.Type.Unchecked || from.Type.Requirements.Has(link.Requirement) {
		requirement = link.Requirement
	}
	if need := link.Need(); need != nil && from.Type.Needs().Get(need.Name) == need {
		return s.Wiring(from, need.Name)
	}
	isLike := func(w model.Wire) bool {
		if w.Requirement != "" && w.Declaration == nil {
			return w.Requirement == link.Requirement
		}
		return link.Type != nil && (link.Type.Unchecked || w.Relationship.Name == link.Type.Name)
	}
	wiring := s.Wiring(from, requirement)
	return func(target *model.Node) ([]model.Wire, error) {
		wires, err := wiring(target)
		if wires = slices.DeleteFunc(wires, func(w model.Wire) bool { return !isLike(w) }); err == nil && len(wires) == 0 {
			err = fmt.Errorf("%s cannot take one more %s link to %s", from.Name, cmp.Or(link.Requirement, link.TypeName()), target.Name)
		}
		return wires, err
	}
}

// syntax falls back on Cloudify's, so that values can be read before a file has a version.
func (s *Snapshot) syntax() *dialect.Syntax {
	if s.analysis.Syntax == nil {
		return readers.For(dialect.Cloudify15).Syntax(dialect.Cloudify15)
	}
	return s.analysis.Syntax
}

// ValueOf returns what a piece of YAML means in the blueprint's dialect.
func (s *Snapshot) ValueOf(n *yamldoc.Node) *model.Value { return s.syntax().Value(n) }

// ParseValue reads a value from YAML text by the rules of the blueprint's dialect.
func (s *Snapshot) ParseValue(text string) (*model.Value, error) {
	document := yamldoc.Parse(&source.File{Path: "value", Text: text})
	for _, problem := range document.Problems {
		if problem.Severity == diag.Error {
			return nil, errors.New(problem.Message)
		}
	}
	return s.ValueOf(document.Root), nil
}

// CheckValue tests a value that is given for an input or a parameter. It
// returns the value with the defaults of its fields filled in.
func (s *Snapshot) CheckValue(def *model.Property, v *model.Value) (*model.Value, []diag.Diagnostic) {
	if v == nil {
		v = model.NewNull()
	}
	var report diag.Reporter
	checked := check.New(s.syntax().Version, &report).Value(def.Name, nil, v, nil, &def.Schema)
	return checked, report.Diagnostics()
}
