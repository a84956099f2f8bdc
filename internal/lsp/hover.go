package lsp

import (
	"context"
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/assist"
)

func (s *server) hover(ctx context.Context, p *protocol.HoverParams) (any, error) {
	words := s.wordsAt(ctx, p.TextDocumentPositionParams)
	if len(words) == 0 {
		return nil, nil
	}
	w := words[0]
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: helpText(w.Title, w.Help, strings.Clone)}
	if s.client.markdownHover {
		content.Kind, content.Value = protocol.MarkupKindMarkdown, helpText("**"+escapeMarkdown(w.Title)+"**", w.Help, escapeMarkdown)
	}
	return &protocol.Hover{Contents: content, Range: new(s.locator().rangeOf(w.in.PathOf(w.Span), w.Span))}, nil
}

func helpText(title string, help *assist.Help, escape func(string) string) string {
	paragraphs := []string{title}
	for _, text := range []string{strings.Join(help.Facts, " · "), help.Doc} {
		if text != "" {
			paragraphs = append(paragraphs, escape(text))
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// escapeMarkdown keeps a description from becoming a link, an image or HTML. An underscore within a word is safe.
func escapeMarkdown(text string) string {
	return regexp.MustCompile("[\\\\`*\\[\\]<&~#|]|\\b_|_\\b").ReplaceAllString(text, `\$0`)
}
