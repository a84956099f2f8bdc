package lsp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// fileEdits gathers, by path, the changes that were planned in one blueprint or several.
type fileEdits map[string]*edit.FileChange

func (f fileEdits) add(b *workspace.Blueprint, change edit.Change) error {
	for _, file := range change.Files {
		path := b.PathOf(file.Before.Span(0, 0))
		if !utf8.ValidString(file.Before.Text) {
			return fmt.Errorf("%s is not UTF-8 text; open it, and try again", path)
		}
		if f[path] == nil {
			f[path] = &file
			continue
		}
		known := map[source.TextEdit]bool{}
		for _, e := range f[path].Edits {
			known[e] = true
		}
		f[path].Edits = slices.Concat(f[path].Edits, slices.DeleteFunc(file.Edits, func(e source.TextEdit) bool { return known[e] }))
		slices.SortStableFunc(f[path].Edits, func(a, b source.TextEdit) int { return cmp.Compare(a.Start, b.Start) })
	}
	return nil
}

// wholeWords widens an edit that begins or ends within a word, so that an editor's preview shows the old name and the new one.
func wholeWords(text string, e source.TextEdit) source.TextEdit {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-.", r) }
	start := len(strings.TrimRightFunc(text[:e.Start], inWord))
	end := len(text) - len(strings.TrimLeftFunc(text[e.End:], inWord))
	return source.TextEdit{Start: start, End: end, Text: text[start:e.Start] + e.Text + text[e.End:end]}
}

// workspaceEdit names the version of each open file if the client can check it.
func (s *server) workspaceEdit(edits fileEdits) (*protocol.WorkspaceEdit, error) {
	locate, result := s.locator(), &protocol.WorkspaceEdit{}
	if !s.client.versionedEdits {
		result.Changes = map[uri.URI][]protocol.TextEdit{}
	}
	for _, path := range slices.Sorted(maps.Keys(edits)) {
		file := edits[path]
		if _, err := file.Before.Apply(file.Edits); err != nil {
			return nil, fmt.Errorf("the blueprints that import %s need different changes to it: %w", path, err)
		}
		versioned := &protocol.TextDocumentEdit{}
		versioned.TextDocument.URI = s.uriOf(path)
		if open := s.byPath[path]; open != nil {
			versioned.TextDocument.Version = &open.version
		}
		var plain []protocol.TextEdit
		for _, e := range file.Edits {
			e = wholeWords(file.Before.Text, e)
			converted := protocol.TextEdit{Range: locate.rangeOf(path, file.Before.Span(e.Start, e.End)), NewText: e.Text}
			plain, versioned.Edits = append(plain, converted), append(versioned.Edits, &converted)
		}
		if s.client.versionedEdits {
			result.DocumentChanges = append(result.DocumentChanges, versioned)
		} else {
			result.Changes[versioned.TextDocument.URI] = plain
		}
	}
	return result, nil
}
