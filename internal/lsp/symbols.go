package lsp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// A client asks again as the query grows, so it need not get everything for a short one.
const mostWorkspaceSymbols = 2000

// A symbol is something that a file of a blueprint declares by name.
type symbol struct {
	*model.Decl
	path   string
	kind   protocol.SymbolKind
	detail string
}

// symbolsOf lists the declarations of some blueprints, each once, by file and place.
func symbolsOf(blueprints []*workspace.Blueprint, isWanted func(symbol) bool) (symbols []symbol) {
	for _, b := range blueprints {
		eachDeclaration(b.Snapshot.Blueprint, func(d *model.Decl, kind protocol.SymbolKind, detail string) {
			if !d.NameSpan().InProject() || strings.TrimSpace(d.Syntax.Name()) == "" {
				return
			}
			if found := (symbol{d, b.PathOf(d.NameSpan()), kind, detail}); isWanted(found) {
				symbols = append(symbols, found)
			}
		})
	}
	byPlace := func(a, b symbol) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.NameSpan().Start, b.NameSpan().Start))
	}
	slices.SortStableFunc(symbols, byPlace)
	return slices.CompactFunc(symbols, func(a, b symbol) bool { return byPlace(a, b) == 0 })
}

func eachDeclaration(b *model.Blueprint, visit func(d *model.Decl, kind protocol.SymbolKind, detail string)) {
	for _, node := range b.Nodes.All() {
		visit(&node.Decl, protocol.SymbolKindModule, node.Type.Name)
	}
	for _, input := range b.Inputs.All() {
		visit(&input.Decl, protocol.SymbolKindVariable, "input")
	}
	for _, output := range b.Outputs.All() {
		visit(&output.Decl, protocol.SymbolKindProperty, "output")
	}
	for _, capability := range b.Capabilities.All() {
		visit(&capability.Decl, protocol.SymbolKindProperty, "capability")
	}
	for _, group := range b.Groups.All() {
		visit(&group.Decl, protocol.SymbolKindNamespace, "group")
	}
	for _, policy := range b.AllPolicies() {
		visit(&policy.Decl, protocol.SymbolKindInterface, "policy")
	}
	for _, workflow := range b.Workflows.All() {
		visit(&workflow.Decl, protocol.SymbolKindFunction, "workflow")
	}
	for _, inner := range b.Topologies.All() {
		eachDeclaration(inner, visit)
	}
	for kind, types := range b.Types.ByKind {
		for _, t := range types.All() {
			visit(&t.Decl, protocol.SymbolKindClass, string(kind)+" type")
		}
	}
}

func (s *server) documentSymbols(ctx context.Context, p *protocol.DocumentSymbolParams) (any, error) {
	path := s.pathOf(p.TextDocument.URI)
	symbols := symbolsOf(s.workspace.Loading(ctx, path), func(found symbol) bool { return found.path == path })
	if !s.client.nestedSymbols {
		return s.symbolInformation(symbols, (*model.Decl).Span), nil
	}
	locate, converted := s.locator(), []protocol.DocumentSymbol{}
	for _, found := range symbols {
		converted = append(converted, protocol.DocumentSymbol{
			Name: found.Syntax.Name(), Detail: &found.detail, Kind: found.kind,
			Range: locate.rangeOf(path, found.Span()), SelectionRange: locate.rangeOf(path, found.NameSpan()),
		})
	}
	return converted, nil
}

func (s *server) workspaceSymbols(ctx context.Context, p *protocol.WorkspaceSymbolParams) (any, error) {
	query := strings.ToLower(p.Query)
	symbols := symbolsOf(s.workspace.All(ctx), func(found symbol) bool { return strings.Contains(strings.ToLower(found.Name), query) })
	return s.symbolInformation(symbols[:min(len(symbols), mostWorkspaceSymbols)], (*model.Decl).NameSpan), nil
}

func (s *server) symbolInformation(symbols []symbol, extent func(*model.Decl) source.Span) []protocol.SymbolInformation {
	locate, converted := s.locator(), []protocol.SymbolInformation{}
	for _, found := range symbols {
		converted = append(converted, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: found.Syntax.Name(), Kind: found.kind},
			Location:              locate.location(found.path, extent(found.Decl)),
		})
	}
	return converted
}
