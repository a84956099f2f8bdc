package web

import (
	"io/fs"
	"net/http"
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

// firstScripts returns the scripts that the composer needs to start: those that its page names, and its worker.
func firstScripts(t *testing.T, site fs.FS) []string {
	t.Helper()
	page := ask(t, site, http.MethodGet, "/app/").Body.String()
	worker, _ := fs.Glob(site, "assets/worker-*.js")
	return append(regexp.MustCompile(`assets/[\w-]+\.js`).FindAllString(page, -1), worker...)
}

func TestDownloadsStayWithinBudget(t *testing.T) {
	builtAssets(t, "engine-*.wasm.br") // a quick build has none
	site, err := Site()
	if err != nil {
		t.Fatal(err)
	}
	engine, _ := fs.Glob(site, "assets/engine-*.wasm")
	for _, c := range []struct {
		what, encoding string
		names          []string
		budget         int
	}{
		{"the engine", "br", engine, 2_400_000},
		{"the scripts", "gzip", firstScripts(t, site), 400_000},
	} {
		size := 0
		for _, name := range c.names {
			size += ask(t, site, http.MethodGet, "/"+name, "Accept-Encoding", c.encoding).Body.Len()
		}
		t.Logf("%s: %d bytes with %s", c.what, size, c.encoding)
		if size == 0 || size > c.budget {
			t.Errorf("%s: %d bytes with %s, want at most %d", c.what, size, c.encoding, c.budget)
		}
	}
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
