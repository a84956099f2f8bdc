package lsp

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// Each fix costs an analysis, and a selection may hold the whole file.
const mostProblemsWithFixes = 20

func (s *server) codeActions(ctx context.Context, p *protocol.CodeActionParams) (any, error) {
	path := s.pathOf(p.TextDocument.URI)
	s.latest = path
	actions, blueprints := []protocol.CodeAction{}, s.workspace.Loading(ctx, path)
	isAskedFor := func(kind protocol.CodeActionKind) bool {
		return slices.ContainsFunc(p.Context.Only, func(only protocol.CodeActionKind) bool { return strings.HasPrefix(string(kind)+".", string(only)+".") })
	}
	if len(p.Context.Only) == 0 || isAskedFor(protocol.CodeActionKindQuickFix) {
		actions = append(actions, s.quickFixes(ctx, blueprints, path, p.Range)...)
	}
	// Offered unasked on every line, it would hide which lines have fixes.
	if len(blueprints) > 0 && (isAskedFor(composerActionKind) || len(p.Context.Only) == 0 && p.Range.End.Line == 0) {
		actions = append(actions, composerAction(s.uriOf(path)))
	}
	return actions, nil
}

// quickFixes returns the fixes for the problems on some lines.
func (s *server) quickFixes(ctx context.Context, blueprints []*workspace.Blueprint, path string, lines protocol.Range) (actions []protocol.CodeAction) {
	seen := map[findingKey]bool{}
	for _, b := range blueprints {
		file := b.File(path)
		selected := file.Line(int(lines.Start.Line) + 1).To(file.Line(int(lines.End.Line) + 1))
		for _, d := range b.Diagnostics {
			key := findingKey{path, d.Span.Start, d.Message}
			isSelected := d.Span.InProject() && d.Span.Path() == file.Path && d.Span.Start <= selected.End && d.Span.End >= selected.Start
			if isSelected && !seen[key] && len(seen) < mostProblemsWithFixes && ctx.Err() == nil {
				seen[key], actions = true, s.appendFixes(actions, b, d)
			}
		}
	}
	return actions
}

// appendFixes leaves out the fixes that the engine refuses, and those that another problem has brought already.
func (s *server) appendFixes(actions []protocol.CodeAction, b *workspace.Blueprint, d diag.Diagnostic) []protocol.CodeAction {
	for _, fix := range b.Assistant().Fixes(d) {
		edits := fileEdits{}
		change, err := edit.Plan(b.Snapshot, fix.Ops...)
		if err != nil || edits.add(b, change) != nil || len(edits) == 0 {
			continue
		}
		planned, err := s.workspaceEdit(edits)
		if err != nil || slices.ContainsFunc(actions, func(a protocol.CodeAction) bool { return reflect.DeepEqual(a.Edit, planned) }) {
			continue
		}
		actions = append(actions, protocol.CodeAction{
			Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), Edit: planned,
			Diagnostics: []protocol.Diagnostic{s.locator().diagnostic(b, d)},
		})
	}
	return actions
}
