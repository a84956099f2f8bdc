package e2e

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

func TestReleaseServesTheWholeSiteByItself(t *testing.T) {
	site, folder := filesOf(t, os.DirFS(siteFolder(t))), t.TempDir()
	output := func(dir, program string, args ...string) string {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out)
		}
		return string(out)
	}
	output(corpus.Repository(t), "go", "run", "./cmd/release", "-version", "v9.8.7", "-platforms", runtime.GOOS+"/"+runtime.GOARCH, "-out", folder)
	released, archive := filesOf(t, os.DirFS(folder)), fmt.Sprintf("toscanvas_v9.8.7_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(released[archive])), archive); released["SHA256SUMS"] != want {
		t.Errorf("got the checksums %q, want %q", released["SHA256SUMS"], want)
	}
	output(folder, "tar", "-xzf", archive)
	program := filepath.Join(folder, "toscanvas")
	if version := output(folder, program, "--version"); !strings.Contains(version, "v9.8.7") {
		t.Errorf("got the version %q", version)
	}

	repository := corpus.Repository(t)
	t.Chdir(folder)
	address := serveProxy(t, program, nil)
	t.Chdir(filepath.Join(repository, "e2e"))
	top, _, _ := strings.Cut(address, "app/")
	for name, want := range site {
		if download(t, top+name) != want {
			t.Fatalf("%s is not served as it was built", name)
		}
	}
	p := blankPage(t)
	p.visit(address)
	p.waitFor(cardOf("api"))
}

func download(t *testing.T, url string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}
