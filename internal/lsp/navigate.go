package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/assist"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// A word is a piece of text as one blueprint understands it.
type word struct {
	*assist.Help
	in *workspace.Blueprint
}

// wordsAt returns what a position means in each blueprint that loads its file.
func (s *server) wordsAt(ctx context.Context, p protocol.TextDocumentPositionParams) (words []word) {
	path := s.pathOf(p.TextDocument.URI)
	s.latest = path
	for _, b := range s.workspace.Loading(ctx, path) {
		at := s.cursorIn(b, path, p.Position)
		if help := b.Assistant().Explain(at.file.Path, at.offset, nil); help != nil {
			words = append(words, word{help, b})
		}
	}
	return words
}

// withNamesakes adds what the words are in other blueprints. If a name is defined or used in a shared file,
// then all that import that file share the name, and so on through the files that those share.
func (s *server) withNamesakes(ctx context.Context, words []word) []word {
	visited := map[string]bool{}
	for i := 0; i < len(words); i++ {
		w := words[i]
		for _, place := range append([]source.Span{w.Definition}, w.Places()...) {
			if !place.InProject() {
				continue
			}
			path := w.in.PathOf(place)
			if visited[path] {
				continue
			}
			visited[path] = true
			for _, b := range s.workspace.Loading(ctx, path) {
				if slices.ContainsFunc(words, func(known word) bool { return known.in == b }) {
					continue
				}
				if help := b.Assistant().Explain(b.File(path).Path, place.Start, nil); help != nil {
					words = append(words, word{help, b})
				}
			}
		}
	}
	return words
}

// locations collects places, each once.
type locations struct {
	locator
	list []protocol.Location
	seen map[protocol.Location]bool
}

func (s *server) newLocations() *locations {
	return &locations{s.locator(), []protocol.Location{}, map[protocol.Location]bool{}}
}

func (l *locations) add(b *workspace.Blueprint, span source.Span) {
	if span.IsZero() {
		return
	}
	if location := l.location(b.PathOf(span), span); !l.seen[location] {
		l.list, l.seen[location] = append(l.list, location), true
	}
}

func (s *server) definition(ctx context.Context, p *protocol.DefinitionParams) (any, error) {
	found := s.newLocations()
	for _, w := range s.wordsAt(ctx, p.TextDocumentPositionParams) {
		found.add(w.in, w.Definition)
	}
	return found.list, nil
}

func (s *server) references(ctx context.Context, p *protocol.ReferenceParams) (any, error) {
	found := s.newLocations()
	for _, w := range s.withNamesakes(ctx, s.wordsAt(ctx, p.TextDocumentPositionParams)) {
		if p.Context.IncludeDeclaration {
			found.add(w.in, w.Definition)
		}
		for _, place := range w.Places() {
			found.add(w.in, place)
		}
	}
	return found.list, nil
}
