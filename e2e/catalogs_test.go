package e2e

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

// catalogServer stands for another origin. It counts its requests.
func catalogServer(t *testing.T, files map[string]string) (url string, requests *atomic.Int32) {
	t.Helper()
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if text, exists := files[r.URL.Path]; exists {
			fmt.Fprint(w, text)
		} else if r.URL.Path == "/silent.yaml" {
			<-r.Context().Done()
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

func TestDroppedPluginTurnsTheChecksOn(t *testing.T) {
	p := newPage(t)
	p.openText(needsPlugin)
	p.waitForText(hasErrors, "1 error")
	p.drop(p.writeFile("plugin.yaml", widgetPlugin))
	p.waitFor(isValid)
	p.waitWholeText(needsPlugin)
	p.press("Control+z")
	p.waitFor(hasErrors)
}

func TestCatalogByAddress(t *testing.T) {
	url, _ := catalogServer(t, map[string]string{"/plugin.yaml": widgetPlugin, "/page.yaml": "<!DOCTYPE html><p>Sign in", "/nodes.yaml": twoNodes})
	p := newPage(t)
	p.expectConsoleError("404")
	p.openText(needsPlugin)
	p.showPanel("problems")
	p.click(`[data-problem="missing-import"] [data-fix]`)
	load := func(path, checksum string) {
		for field, text := range map[string]string{"url": url + path, "sha256": checksum} {
			p.click(`dialog [name="` + field + `"]`)
			p.press("Control+a", "Backspace")
			p.insertText(text)
		}
		p.press("Enter")
	}
	for _, bad := range []struct{ path, checksum, message string }{
		{"/gone.yaml", "", "no such file"},
		{"/plugin.yaml", strings.Repeat("0", 64), "expected checksum"},
		{"/page.yaml", "", "web page, not YAML"},
		{"/nodes.yaml", "", "not a catalog"},
	} {
		load(bad.path, bad.checksum)
		p.waitForText("dialog .notice", bad.message)
	}

	eval[bool](p, `window.timeout = AbortSignal.timeout, AbortSignal.timeout = () => timeout.call(AbortSignal, 100), true`)
	load("/silent.yaml", "")
	p.waitForText("dialog .notice", "within 30 seconds")
	eval[bool](p, `AbortSignal.timeout = timeout, true`)

	load("/plugin.yaml", fmt.Sprintf("%X", sha256.Sum256([]byte(widgetPlugin))))
	p.waitFor(isValid)
}

func TestWellKnownPluginLoadsOnlyOnAClick(t *testing.T) {
	original, err := os.ReadFile(corpus.Path(t, "corpus", "plugins", "cloudify-aws-plugin.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	url, requests := catalogServer(t, map[string]string{"/altered": string(original) + "# more\n", "/original": string(original)})
	p := newPage(t)
	// The public address is never contacted: the local server answers in its place.
	eval[bool](p, `window.localFetch = fetch, window.fetch = (_, options) => localFetch(%s + window.copy, options), window.copy = "/altered", true`, url)
	p.openText(strings.Replace(twoNodes, "types.yaml\n", "types.yaml\n  - plugin:cloudify-aws-plugin?version= >=3.0.0\n", 1))
	p.showPanel("problems")
	p.waitForText("[data-fix]", "Load cloudify-aws-plugin")
	if requests.Load() > 0 {
		t.Error("a catalog was fetched unasked")
	}
	p.click("[data-fix]")
	p.waitForText(".toast", "expected checksum")

	eval[bool](p, `window.copy = "/original", true`)
	p.click("[data-fix]")
	p.waitFor(isValid)
}
