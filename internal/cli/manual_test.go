package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

// TestManual runs the sh blocks of the manual in order, on its first yaml block.
func TestManual(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(corpus.Repository(t), "docs", "cli.md"))
	if err != nil {
		t.Fatal(err)
	}
	blocks := map[string][]string{}
	for i, part := range strings.Split(string(page), "```") {
		if language, body, _ := strings.Cut(part, "\n"); i%2 == 1 {
			blocks[language] = append(blocks[language], body)
		}
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "blueprint.yaml"), []byte(blocks["yaml"][0]), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TOSCANVAS_HOME", t.TempDir())
	for _, script := range blocks["sh"] {
		shell := exec.CommandContext(t.Context(), testtool.Path(t, testtool.Bash), "-ec", script)
		shell.Dir = dir
		if out, err := shell.CombinedOutput(); err != nil {
			t.Errorf("%s%v\n%s", script, err, out)
		}
	}
}
