package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/composer/designs"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
	"github.com/toscanvas/toscanvas/internal/lean"
)

// design is the draft's main blueprint, or an inner design of it.
type design struct {
	entry    string
	current  *dsl.Snapshot // nil until it is asked for
	original *dsl.Snapshot // of the baseline; likewise
	canvas   graph.Canvas
}

// shown returns the design that is on the canvas.
func (s *Session) shown() *design {
	if s.inner.entry != "" {
		return &s.inner
	}
	return &s.main
}

// snapshot returns the analysis of a design as it is now.
func (s *Session) snapshot(d *design) (*dsl.Snapshot, error) {
	if d.current != nil {
		return d.current, nil
	}
	var err error
	d.current, err = s.workspace.Analyze(project.Project{FS: s.files.fs(), Entry: d.entry})
	if err == nil && lean.IsLean && lean.NeedsFull(d.current.Blueprint) {
		d.current, err = nil, lean.ErrLeftOut
	}
	return d.current, err
}

type unpackParams struct {
	Node string `json:"node"`
}

func (s *Session) unpack(snap *dsl.Snapshot, p unpackParams) (fileTree, error) {
	files, err := designs.Unpack(snap, p.Node)
	return s.attachTree(share.Tree{Files: files}), err
}

type trailParams struct {
	File string `json:"file"`
}

// trailTo returns the way to the design that owns a file. It is nil if that is the shown one, or if none does.
func (s *Session) trailTo(main *dsl.Snapshot, p trailParams) (*[]designs.Step, error) {
	shown, err := s.snapshot(s.shown())
	if err != nil || designs.Owns(shown, p.File) {
		return nil, err
	}
	if trail, isFound := designs.Trail(main, p.File); isFound {
		return new(append([]designs.Step{}, trail...)), nil
	}
	return nil, nil
}
