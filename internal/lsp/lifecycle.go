package lsp

import (
	"cmp"
	"context"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// abilities are those of the client that change an answer.
type abilities struct {
	markdownHover  bool
	snippets       bool
	nestedSymbols  bool
	versionedEdits bool
	showsDocuments bool
}

// stated returns what p points to, or else the zero value, as for a capability that is left out.
func stated[T any](p *T) T { return *cmp.Or(p, new(T)) }

func abilitiesOf(c protocol.ClientCapabilities) abilities {
	text := stated(c.TextDocument)
	item := stated(stated(text.Completion).CompletionItem)
	return abilities{
		markdownHover:  slices.Contains(stated(text.Hover).ContentFormat, protocol.MarkupKindMarkdown),
		snippets:       stated(item.SnippetSupport),
		nestedSymbols:  stated(stated(text.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		versionedEdits: stated(stated(stated(c.Workspace).WorkspaceEdit).DocumentChanges),
		showsDocuments: stated(stated(c.Window).ShowDocument).Support,
	}
}

func (s *server) initialize(_ context.Context, p *protocol.InitializeParams) (any, error) {
	if s.phase != starting {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is initialized already")
	}
	s.phase, s.client = running, abilitiesOf(p.Capabilities)
	folders, _ := p.WorkspaceFolders.Get()
	if root := p.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // older clients send nothing else
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.addFolders(folders)
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "toscanvas", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding:        protocol.PositionEncodingKindUTF16,
			TextDocumentSync:        &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes},
			CompletionProvider:      &protocol.CompletionOptions{TriggerCharacters: []string{" ", ".", "*"}},
			HoverProvider:           yes,
			DefinitionProvider:      yes,
			ReferencesProvider:      yes,
			RenameProvider:          &protocol.RenameOptions{PrepareProvider: new(true)},
			CodeActionProvider:      &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, composerActionKind}},
			DocumentSymbolProvider:  yes,
			WorkspaceSymbolProvider: yes,
			ExecuteCommandProvider:  protocol.ExecuteCommandOptions{Commands: []string{composerCommand}},
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: yes},
			},
		},
	}, nil
}

func (s *server) shutdown(context.Context, []byte) (any, error) {
	s.phase = shutDown
	return nil, nil
}

func (s *server) changeFolders(_ context.Context, p *protocol.DidChangeWorkspaceFoldersParams) (any, error) {
	for _, folder := range p.Event.Removed {
		s.workspace.RemoveFolder(s.pathOf(folder.URI))
	}
	s.addFolders(p.Event.Added)
	return nil, nil
}

func (s *server) addFolders(folders []protocol.WorkspaceFolder) {
	for _, folder := range folders {
		if folder.URI.IsFile() {
			s.workspace.AddFolder(s.pathOf(folder.URI))
		}
	}
}

func (s *server) noteDiskChanges(_ context.Context, p *protocol.DidChangeWatchedFilesParams) (any, error) {
	for _, change := range p.Changes {
		s.workspace.ChangedOnDisk(s.pathOf(change.URI))
	}
	s.workspace.Rescan()
	return nil, nil
}
