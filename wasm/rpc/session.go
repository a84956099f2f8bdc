package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/offsets"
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
	files, baseline tree
	// inner is the design that the user has gone into. It has no entry while the main one is shown.
	main, inner design
	reader      string

	offsets map[*source.File]offsets.Index
	other   other.Version

	assistance assistance
}

// NewSession returns a session with no files.
func NewSession() *Session {
	s := &Session{workspace: dsl.NewWorkspace()}
	s.handlers = s.methods()
	return s
}

// file returns a file of the draft, or nil.
func (s *Session) file(path string) *source.File {
	return s.files[path].file
}
