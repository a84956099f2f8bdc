package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
	"github.com/toscanvas/toscanvas/internal/composer/offsets"
	"github.com/toscanvas/toscanvas/internal/lean"
	"github.com/toscanvas/toscanvas/wasm/internal/other"
)

// Session mirrors the open draft and answers requests about it, one at a time.
type Session struct {
	draft
	handlers  map[string]handler
	workspace *dsl.Workspace
	// ownCatalogs counts the workspace's first catalogs, which are the draft's. The rest are remembered for all drafts.
	ownCatalogs int

	received, attached [][]byte // the blobs of the request in hand, and of its reply
}

// draft is all that is forgotten when another draft opens.
type draft struct {
	entry           string
	files, baseline tree

	current  *dsl.Snapshot // nil until it is asked for
	original *dsl.Snapshot // of the baseline; likewise
	offsets  map[*source.File]offsets.Index
	canvas   graph.Canvas
	other    other.Version

	assistance assistance
}

// NewSession returns a session with no files.
func NewSession() *Session {
	s := &Session{workspace: dsl.NewWorkspace()}
	s.handlers = s.methods()
	return s
}

// snapshot returns the analysis of the draft as it is now.
func (s *Session) snapshot() (*dsl.Snapshot, error) {
	if s.current != nil {
		return s.current, nil
	}
	var err error
	s.current, err = s.workspace.Analyze(project.Project{FS: s.files.fs(), Entry: s.entry})
	if err == nil && lean.IsLean && lean.NeedsFull(s.current.Blueprint) {
		s.current, err = nil, lean.ErrLeftOut
	}
	return s.current, err
}

// file returns a file of the draft, or nil.
func (s *Session) file(path string) *source.File {
	return s.files[path].file
}
