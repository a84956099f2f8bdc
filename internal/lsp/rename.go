package lsp

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"go.lsp.dev/protocol"
)

func (s *server) prepareRename(ctx context.Context, p *protocol.PrepareRenameParams) (any, error) {
	words := s.wordsAt(ctx, p.TextDocumentPositionParams)
	if len(words) == 0 {
		return nil, nil
	}
	name, err := words[0].Name()
	if err != nil {
		return nil, err
	}
	return &protocol.PrepareRenamePlaceholder{Range: s.locator().rangeOf(words[0].in.PathOf(name), name), Placeholder: name.Text()}, nil
}

// rename changes the name in all blueprints that share it, or in none.
func (s *server) rename(ctx context.Context, p *protocol.RenameParams) (any, error) {
	s.workspace.Rescan()
	words := s.withNamesakes(ctx, s.wordsAt(ctx, p.TextDocumentPositionParams))
	if len(words) == 0 {
		return nil, errors.New("there is no node, input, group, secret or type here to rename")
	}
	edits := fileEdits{}
	for _, w := range words {
		change, err := w.Rename(p.NewName)
		if err == nil {
			err = errors.Join(ctx.Err(), edits.add(w.in, change))
		}
		if err != nil && len(words) > 1 {
			folder, file := filepath.Split(w.in.Path)
			return nil, fmt.Errorf("in %s: %w", filepath.Join(filepath.Base(folder), file), err)
		} else if err != nil {
			return nil, err
		}
	}
	return s.workspaceEdit(edits)
}
