package lsp

import (
	"context"
	"encoding/json"
	"fmt"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// documents are the files that the client has open.
type documents struct {
	byPath map[string]*document
	// latest is the path of the one that the user last opened, changed or asked about.
	latest string
	// spellings has the URI by which the client last opened each file.
	spellings map[string]uri.URI
	// linkedFolders has the client's name for each real folder that it reaches through a symbolic link.
	linkedFolders map[string]string
}

func newDocuments() documents {
	return documents{byPath: map[string]*document{}, spellings: map[string]uri.URI{}, linkedFolders: map[string]string{}}
}

type document struct {
	version int32
	text    string // as the client has it, with any byte order mark
}

func (s *server) open(_ context.Context, params []byte) (any, error) {
	// The library normalises a URI, but a client knows its documents by its own spelling.
	var p struct {
		TextDocument struct {
			URI, Text string
			Version   int32
		}
	}
	if err := json.Unmarshal(params, &p); err != nil {
		return nil, err
	}
	parsed, err := uri.Parse(p.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	path := s.pathOf(parsed)
	s.spellings[path] = uri.URI(p.TextDocument.URI)
	s.setDocument(path, &document{version: p.TextDocument.Version, text: p.TextDocument.Text})
	s.workspace.Rescan()
	return nil, nil
}

func (s *server) change(_ context.Context, p *protocol.DidChangeTextDocumentParams) (any, error) {
	path := s.pathOf(p.TextDocument.URI)
	old := s.byPath[path]
	if old == nil {
		return nil, fmt.Errorf("%s is not open", p.TextDocument.URI)
	}
	text := old.text
	for _, event := range p.ContentChanges {
		switch event := event.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = event.Text
		case *protocol.TextDocumentContentChangePartial:
			file := &source.File{Text: text}
			start, end := offsetIn(file, event.Range.Start), offsetIn(file, event.Range.End)
			text = text[:min(start, end)] + event.Text + text[max(start, end):]
		}
	}
	s.setDocument(path, &document{version: p.TextDocument.Version, text: text})
	return nil, nil
}

func (s *server) setDocument(path string, d *document) {
	s.byPath[path], s.latest = d, path
	s.workspace.SetText(path, d.text)
}

func (s *server) save(_ context.Context, p *protocol.DidSaveTextDocumentParams) (any, error) {
	s.workspace.ChangedOnDisk(s.pathOf(p.TextDocument.URI))
	return nil, nil
}

func (s *server) close(_ context.Context, p *protocol.DidCloseTextDocumentParams) (any, error) {
	path := s.pathOf(p.TextDocument.URI)
	delete(s.byPath, path)
	s.workspace.Close(path)
	return nil, nil
}
