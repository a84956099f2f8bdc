package web

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
)

func builtAssets(t *testing.T, pattern string) []string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join("dist", "assets", pattern))
	if len(names) == 0 {
		testtool.Unavailable(t, "web/dist/assets/"+pattern, "make site")
	}
	return names
}

func TestAPanicInTheEngineHasAStackTrace(t *testing.T) {
	// The engine expects a list of blobs, and gets none.
	const script = `
		require(process.argv[1]);
		globalThis.engineStarted = (answer) => setTimeout(answer, 0, "{}", undefined);
		const go = new Go();
		WebAssembly.instantiate(require("node:fs").readFileSync(process.argv[2]), go.importObject).then(({ instance }) => go.run(instance));`
	runtime := filepath.Join(strings.TrimSpace(testtool.Output(t, ".", "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	console, err := exec.CommandContext(t.Context(), testtool.Path(t, testtool.Node), "-e", script, runtime, builtAssets(t, "engine-*.wasm")[0]).CombinedOutput()
	if !regexp.MustCompile(`\nmain\.\S+\(.*\n\s+\S+/wasm/\w+\.go:[1-9]`).Match(console) {
		t.Errorf("the console names no function with its line (%v):\n%s", err, console)
	}
}
