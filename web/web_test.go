package web

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toscanvas/toscanvas/internal/testtool"
)

func TestHandlerSendsTheHeaders(t *testing.T) {
	handler := Handler(fstest.MapFS{"app/index.html": {}, "assets/engine-1.wasm": {}})
	for _, c := range []struct {
		path         string
		status       int
		header, want string
	}{
		{"/app/", 200, "Content-Security-Policy", "default-src 'none'"},
		{"/app/", 200, "Cache-Control", "no-cache"},
		{"/app/", 200, "X-Frame-Options", "DENY"},
		{"/assets/engine-1.wasm", 200, "Content-Type", "application/wasm"},
		{"/assets/engine-1.wasm", 200, "Cache-Control", "immutable"},
		{"/assets/", 404, "Cache-Control", "no-cache"},
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.path, nil))
		if got := response.Header().Get(c.header); response.Code != c.status || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %d with %s: %q, want %d with %q", c.path, response.Code, c.header, got, c.status, c.want)
		}
	}
}

func TestNetlifySendsTheSameHeaders(t *testing.T) {
	config, err := os.ReadFile("../netlify.toml")
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	pattern := ""
	for _, rule := range headerRules() {
		if rule.pattern != pattern {
			pattern = rule.pattern
			fmt.Fprintf(&want, "\n[[headers]]\nfor = %q\n[headers.values]\n", pattern)
		}
		fmt.Fprintf(&want, "%s = %q\n", rule.name, rule.value)
	}
	if !strings.HasSuffix(string(config), want.String()) {
		t.Errorf("netlify.toml must end in:%s", &want)
	}
}

func TestDownloadsStayWithinBudget(t *testing.T) {
	site, err := Site()
	if err != nil {
		testtool.Unavailable(t, "the built site", "make site")
	}
	for pattern, budget := range map[string]int{"assets/*.wasm": 2_200_000, "assets/*.js": 400_000} {
		names, _ := fs.Glob(site, pattern)
		size := 0
		for _, name := range names {
			size += gzippedSize(t, site, name)
		}
		t.Logf("%s: %d bytes gzipped", pattern, size)
		if size == 0 || size > budget {
			t.Errorf("%s: %d bytes gzipped, want at most %d", pattern, size, budget)
		}
	}
}

func gzippedSize(t *testing.T, site fs.FS, name string) int {
	t.Helper()
	data, err := fs.ReadFile(site, name)
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if _, err := packer.Write(data); err != nil || packer.Close() != nil {
		t.Fatal("cannot compress", name)
	}
	return packed.Len()
}
