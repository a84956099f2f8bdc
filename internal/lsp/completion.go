package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/assist"
)

func (s *server) complete(ctx context.Context, p *protocol.CompletionParams) (any, error) {
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	path := s.pathOf(p.TextDocument.URI)
	b := s.workspace.First(ctx, path)
	if b == nil {
		return list, nil
	}
	at := s.cursorIn(b, path, p.Position)
	if stated(p.Context.TriggerCharacter) == " " && !awaitsWord(at.file.Text[:at.offset]) {
		return list, nil
	}
	start, completions := b.Assistant().Complete(at.file.Path, at.offset)
	typed := s.locator().rangeOf(path, at.file.Span(start, at.offset))
	for i, c := range completions {
		item := s.completionItem(c, typed)
		// Required keys come first, and the rest in the engine's order.
		if !c.Required {
			i += len(completions)
		}
		item.SortText = protocol.NewOptional(fmt.Sprintf("%06d", i))
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// awaitsWord tells the space behind a colon, dash, comma or bracket from one that indents or parts words.
func awaitsWord(before string) bool {
	before = strings.TrimSuffix(before, " ")
	return before != "" && strings.Contains(":-,[{", before[len(before)-1:])
}

func (s *server) completionItem(c assist.Completion, typed protocol.Range) protocol.CompletionItem {
	edit := &protocol.TextEdit{Range: typed, NewText: c.Insert + c.Suffix}
	item := protocol.CompletionItem{Label: c.Label, Kind: completionKind(c.Kind), TextEdit: edit}
	if c.Suffix != "" && s.client.snippets {
		escape := strings.NewReplacer(`\`, `\\`, "$", `\$`, "}", `\}`).Replace
		item.InsertTextFormat, edit.NewText = protocol.InsertTextFormatSnippet, escape(c.Insert)+"$0"+escape(c.Suffix)
	}
	if c.Required {
		c.Detail = strings.TrimPrefix(c.Detail+", required", ", ")
	}
	if c.Detail != "" {
		item.Detail = protocol.NewOptional(c.Detail)
	}
	if c.Doc != "" {
		item.Documentation = protocol.String(c.Doc)
	}
	return item
}

func completionKind(kind assist.CompletionKind) protocol.CompletionItemKind {
	switch kind {
	case assist.KeyCompletion:
		return protocol.CompletionItemKindProperty
	case assist.FunctionCompletion:
		return protocol.CompletionItemKindFunction
	case assist.AnchorCompletion:
		return protocol.CompletionItemKindReference
	default:
		return protocol.CompletionItemKindValue
	}
}
