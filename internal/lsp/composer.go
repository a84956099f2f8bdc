package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

const (
	// composerCommand takes the URI of a file, or else the one that the user last worked in. It returns the address.
	composerCommand    = "toscanvas.openInComposer"
	composerActionKind = protocol.CodeActionKindSource + ".openInComposer"
)

func composerAction(file uri.URI) protocol.CodeAction {
	const title = "Open in the composer"
	return protocol.CodeAction{
		Title: title, Kind: new(composerActionKind),
		Command: protocol.Command{Title: title, Command: composerCommand, Arguments: []protocol.LSPAny{encode(file)}},
	}
}

func (s *server) executeCommand(ctx context.Context, p *protocol.ExecuteCommandParams) (any, error) {
	if p.Command != composerCommand {
		return nil, invalidParams("there is no command %q; the only one is %s", p.Command, composerCommand)
	}
	path := s.latest
	if len(p.Arguments) > 0 {
		var file uri.URI
		if err := protocol.Unmarshal(p.Arguments[0], &file); err != nil {
			return nil, invalidParams("%s takes the URI of a file, not %s", composerCommand, p.Arguments[0])
		}
		path = s.pathOf(file)
	}
	b := s.workspace.First(ctx, path)
	if b == nil {
		return nil, errors.New("this file is no blueprint, and no blueprint imports it")
	}
	address, err := s.Composer(b.Snapshot)
	if err != nil {
		return nil, err
	}
	s.showInBrowser(address)
	return address, nil
}

// showInBrowser asks the client first, as the user may sit at another machine than the server's.
func (s *server) showInBrowser(address string) {
	showHere := func() {
		s.Browse(address)
		s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeInfo, Message: "The blueprint is in the composer at " + address})
	}
	if !s.client.showsDocuments {
		showHere()
		return
	}
	s.call(protocol.MethodWindowShowDocument, &protocol.ShowDocumentParams{URI: uri.URI(address), External: new(true)}, func(r *jsonrpc2.Response) {
		var shown protocol.ShowDocumentResult
		if r.Err() != nil || protocol.Unmarshal(r.Result(), &shown) != nil || !shown.Success {
			showHere()
		}
	})
}
