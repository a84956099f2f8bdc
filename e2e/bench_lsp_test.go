//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/internal/lsp/lsptest"
)

// BenchmarkLanguageServer times a change until its diagnostics have come. The changes
// break and mend the type of a node in the middle of the file, so each answer differs from the last.
func BenchmarkLanguageServer(b *testing.B) {
	for _, dialect := range []string{"cloudify", "tosca"} {
		path := synthetic(b, dialect, 1000)
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		lines := strings.Split(string(text), "\n")
		line := len(lines)/2 + slices.IndexFunc(lines[len(lines)/2:], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "type:") })
		end := lsptest.Position{Line: line, Character: len(lines[line])}
		keystrokes := []lsptest.Object{
			{"range": lsptest.Range{Start: end, End: end}, "text": "x"},
			{"range": lsptest.Range{Start: end, End: lsptest.Position{Line: line, Character: end.Character + 1}}, "text": ""},
		}

		server := exec.CommandContext(b.Context(), binary(b), "lsp")
		server.Env = append(os.Environ(), "TOSCANVAS_HOME="+b.TempDir())
		client, uri := lsptest.Start(b, server), lsptest.URI(path)
		client.Notify("textDocument/didOpen", lsptest.Object{"textDocument": lsptest.Object{"uri": uri, "text": string(text)}})
		client.AwaitMethod("textDocument/publishDiagnostics")
		var times []float64
		for version := range 60 {
			start, before := time.Now(), len(client.Diagnostics[uri])
			client.Notify("textDocument/didChange", lsptest.Object{
				"textDocument": lsptest.Object{"uri": uri, "version": version + 1}, "contentChanges": []any{keystrokes[version%2]},
			})
			client.Await(func(lsptest.Message) bool { return len(client.Diagnostics[uri]) != before })
			times = append(times, milliseconds(time.Since(start)))
		}
		client.Call("shutdown", nil, nil)
		row("A language server's reply to a change, 1,000 "+dialect+" nodes", median(times) <= 16, "16 ms", "%.0f ms", median(times))
	}
}
