package lsp_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/lsp"
	"github.com/toscanvas/toscanvas/internal/lsp/lsptest"
)

func request(id any, method string, params any) string {
	return lsptest.Frame(object{"jsonrpc": "2.0", "id": id, "method": method, "params": params})
}

func notification(method string, params any) string {
	return lsptest.Frame(object{"jsonrpc": "2.0", "method": method, "params": params})
}

// A client may write everything at once, and still gets each answer, in order.
func TestEachRequestGetsItsCode(t *testing.T) {
	initialize := object{"capabilities": object{}}
	input := request(1, "textDocument/hover", nil) + request(2, "initialize", initialize) + request(3, "initialize", initialize) +
		request("four", "textDocument/formatting", nil) + notification("$/setTrace", nil) + request(5, "textDocument/hover", object{"position": "here"}) +
		lsptest.Frame("{not JSON") + request(6, "shutdown", nil) + request(7, "textDocument/hover", nil) + notification("exit", nil)
	var output strings.Builder
	if err := lsp.Serve(t.Context(), strings.NewReader(input), &output, lsp.Options{Log: t.Output()}); err != nil {
		t.Error(err)
	}
	var got []string
	lsptest.New(t, strings.NewReader(output.String()), nil).Await(func(m lsptest.Message) bool {
		got = append(got, fmt.Sprint(m.ID, " ", m.Error.Code))
		return m.ID == 7.0
	})
	expectAll(t, got, "1 -32002", "2 0", "3 -32600", "four -32601", "5 -32602", "<nil> -32700", "6 0", "7 -32600")
}

func TestAnEndWithoutAShutdownIsAnError(t *testing.T) {
	started := request(1, "initialize", object{"capabilities": object{}})
	serve := func(input string) error {
		return lsp.Serve(t.Context(), strings.NewReader(input), io.Discard, lsp.Options{Log: t.Output()})
	}
	for input, want := range map[string]error{
		started:                               lsp.ErrNoShutdown,
		started + notification("exit", nil):   lsp.ErrNoShutdown,
		started + request(2, "shutdown", nil): nil,
	} {
		if err := serve(input); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", input, err, want)
		}
	}
	expectPart(t, fmt.Sprint(serve("hello\r\n\r\n")), "does not follow the Language Server Protocol")
}

func TestAWaitingRequestCanBeCancelled(t *testing.T) {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	defer clientOut.Close()
	go func() { _ = lsp.Serve(t.Context(), serverIn, serverOut, lsp.Options{Log: io.Discard}) }()
	// The server cannot finish its first answer while nobody reads. The last write shows that it has taken in those before.
	for _, message := range []string{
		request(1, "initialize", object{"capabilities": object{}}), request(2, "workspace/symbol", object{"query": ""}),
		notification("$/cancelRequest", object{"id": 2}), notification("initialized", nil),
	} {
		if _, err := io.WriteString(clientOut, message); err != nil {
			t.Fatal(err)
		}
	}
	if got := lsptest.New(t, clientIn, nil).Await(func(m lsptest.Message) bool { return m.ID == 2.0 }); got.Error.Code != -32800 {
		t.Errorf("got %+v", got)
	}
}
