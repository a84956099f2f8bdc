package lsp

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// A method handles a request or a notification. The result of the latter is dropped.
type method func(ctx context.Context, params []byte) (result any, err error)

func (s *server) methodTable() map[string]method {
	return map[string]method{
		protocol.MethodInitialize:                         withParams(s.initialize),
		protocol.MethodShutdown:                           s.shutdown,
		protocol.MethodWorkspaceDidChangeWorkspaceFolders: withParams(s.changeFolders),
		protocol.MethodWorkspaceDidChangeWatchedFiles:     withParams(s.noteDiskChanges),
		protocol.MethodTextDocumentDidOpen:                s.open,
		protocol.MethodTextDocumentDidChange:              withParams(s.change),
		protocol.MethodTextDocumentDidSave:                withParams(s.save),
		protocol.MethodTextDocumentDidClose:               withParams(s.close),
		protocol.MethodTextDocumentCompletion:             withParams(s.complete),
		protocol.MethodTextDocumentHover:                  withParams(s.hover),
		protocol.MethodTextDocumentDefinition:             withParams(s.definition),
		protocol.MethodTextDocumentReferences:             withParams(s.references),
		protocol.MethodTextDocumentPrepareRename:          withParams(s.prepareRename),
		protocol.MethodTextDocumentRename:                 withParams(s.rename),
		protocol.MethodTextDocumentCodeAction:             withParams(s.codeActions),
		protocol.MethodTextDocumentDocumentSymbol:         withParams(s.documentSymbols),
		protocol.MethodWorkspaceSymbol:                    withParams(s.workspaceSymbols),
		protocol.MethodWorkspaceExecuteCommand:            withParams(s.executeCommand),
	}
}

func withParams[P any](handle func(context.Context, *P) (any, error)) method {
	return func(ctx context.Context, params []byte) (any, error) {
		var p P
		if err := protocol.Unmarshal(params, &p); err != nil {
			return nil, invalidParams("the parameters cannot be read: %v", err)
		}
		result, err := handle(ctx, &p)
		if ctx.Err() != nil { // a handler that was cut short may have found only a part
			return nil, ctx.Err()
		}
		return result, err
	}
}

func invalidParams(format string, args ...any) error {
	return jsonrpc2.Errorf(jsonrpc2.InvalidParams, format, args...)
}
