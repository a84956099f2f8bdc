package testtool

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

// BuildToscanvas builds the real program from the code as it is now, and returns its path.
func BuildToscanvas(t testing.TB) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "toscanvas")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", program, "./cmd/toscanvas")
	build.Dir = corpus.Repository(t)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building toscanvas: %v\n%s", err, output)
	}
	return program
}
