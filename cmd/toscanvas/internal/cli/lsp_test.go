package cli

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/lsp/lsptest"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/web"
)

// editedRepository holds a blueprint, and a fragment with a misspelt input.
func editedRepository(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "my repository")
	err := atomicfile.WriteTree(folder, map[string][]byte{
		".toscanvas.yaml": []byte("version: 1\n"),
		"blueprint.yaml": []byte(`tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, parts/database.yaml]
node_templates:
  app:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.contained_in
        target: db
`),
		"parts/database.yaml": []byte(strings.ReplaceAll("\uFEFF"+`inputs:
  port: { default: "5432" }
node_templates:
  db:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_input: prot }
`, "\n", "\r\n")),
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestNeovimWithTheLinesOfTheManual(t *testing.T) {
	t.Parallel()
	blocks, home := codeBlocks(t, "docs/editors.md"), t.TempDir()
	lines := blocks[slices.IndexFunc(blocks, func(b codeBlock) bool { return b.language == "lua" })].body
	script, err := filepath.Abs("testdata/neovim.lua")
	if err = cmp.Or(err, os.WriteFile(filepath.Join(home, "init.lua"), []byte(lines), 0o600)); err != nil {
		t.Fatal(err)
	}
	nvim := exec.CommandContext(t.Context(), testtool.Path(t, testtool.Neovim), "--headless", "-u", filepath.Join(home, "init.lua"), "-l", script)
	var complaints strings.Builder
	nvim.Dir, nvim.Stderr = editedRepository(t), &complaints
	nvim.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	want := `problem: unknown-input prot
fixed: database.yaml:ip: { get_input: port }
completed: database.yaml:type: cloudify.nodes.Compute
hover: **db**
references: blueprint.yaml:8 database.yaml:4
symbols: database.yaml:2 database.yaml:4
workspace: blueprint.yaml:4
renamed: blueprint.yaml:target: db2
definition: database.yaml:db2:
`
	if _, err := web.Site(); err == nil {
		nvim.Env, want = append(nvim.Env, "HAS_COMPOSER=1"), want+"composer: http://127.0.0.1:PORT/app/#v1\n"
	}
	if got, err := nvim.Output(); err != nil || string(got) != want+"exit: 0\n" {
		t.Errorf("got %v and:\n%s\n%s\nwant:\n%s", err, got, &complaints, want)
	}
}

func TestTheLanguageServerServesTheComposer(t *testing.T) {
	t.Parallel()
	if _, err := web.Site(); err != nil {
		testtool.Unavailable(t, "the site", "make site")
	}
	server := exec.CommandContext(t.Context(), "toscanvas", "lsp", "--stdio", "--port", "0")
	home := t.TempDir()
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(home, opener), []byte("#!/bin/sh\necho noise; printf %s \"$1\" >\"$TOSCANVAS_HOME/opened\"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	server.Env = []string{"TOSCANVAS_HOME=" + home, "PATH=" + home}
	client := lsptest.Start(t, server)
	fragment := lsptest.URI(filepath.Join(editedRepository(t), "parts/database.yaml"))
	client.Notify("textDocument/didOpen", lsptest.Object{"textDocument": lsptest.Object{"uri": fragment, "text": "inputs: { unsaved: {} }\n"}})
	var address string
	client.Call("workspace/executeCommand", lsptest.Object{"command": "toscanvas.openInComposer"}, &address)
	var opened []byte
	for patience := time.Now().Add(30 * time.Second); len(opened) == 0 && time.Now().Before(patience); time.Sleep(10 * time.Millisecond) {
		opened, _ = os.ReadFile(filepath.Join(home, "opened"))
	}
	if string(opened) != address {
		t.Errorf("the browser got %q", opened)
	}
	client.Call("workspace/symbol", lsptest.Object{"query": ""}, nil) // the browser's output has not disturbed the protocol

	bundle, err := share.Decode(address)
	if err != nil || bundle.Entry != "blueprint.yaml" || !strings.Contains(string(bundle.Files["parts/database.yaml"]), "unsaved") {
		t.Errorf("the link holds %v, %v", bundle, err)
	}
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || !strings.Contains(string(page), "<script") {
		t.Errorf("got %s and %.200s", response.Status, page)
	}

	client.Notify("exit", nil)
	if _ = server.Wait(); server.ProcessState.ExitCode() != exitFault {
		t.Errorf("without a shutdown the server ended with %v", server.ProcessState)
	}
}
