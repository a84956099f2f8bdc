package e2e

import (
	"bytes"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// fickleHost serves one version of the site, or none. It lets the browser's own cache keep nothing.
type fickleHost struct{ site atomic.Pointer[fs.FS] }

func (h *fickleHost) serve(site fs.FS) { h.site.Store(&site) }

func (h *fickleHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	site := *h.site.Load()
	if site == nil {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Cache-Control", "no-store")
	r.Header.Del("If-Modified-Since")
	http.FileServerFS(site).ServeHTTP(w, r)
}

// nextVersion is the site as a later build would be: the composer's script has another name, and the old one is gone.
func nextVersion(t *testing.T, site fs.FS) fs.FS {
	t.Helper()
	next := project.Files{}
	renamed := strings.NewReplacer("assets/composer-", "assets/composer-next-")
	for name, text := range filesOf(t, site) {
		next[renamed.Replace(name)] = []byte(renamed.Replace(text))
	}
	const worker = "service-worker.js"
	next[worker] = bytes.Replace(next[worker], []byte(`"build-`), []byte(`"build-next-`), 1)
	return next
}

const (
	runsNextVersion = `document.querySelector("script[src*=composer-next]") !== null`
	cachedAddresses = `caches.keys().then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).then((all) => all.flat().map((r) => r.url))`
)

// visitAndKeep opens a draft, since the welcome alone is kept only after a while, and waits until the composer is kept.
func (p *page) visitAndKeep(top string) {
	p.t.Helper()
	p.visit(top + "app/#" + fragmentOf(p.t, twoNodes))
	p.waitUntil(`navigator.serviceWorker.controller?.state === "activated"`)
}

func TestComposerWorksOfflineAndTakesANewVersion(t *testing.T) {
	p, host := blankPage(t), &fickleHost{}
	p.expectConsoleError("Failed to load resource")
	p.expectConsoleError("error occurred when fetching the script")
	site := os.DirFS(siteFolder(t))
	host.serve(site)
	top := hostUnderSubPath(t, host)
	p.visitAndKeep(top)

	host.serve(nil)
	p.reload()
	p.openText(twoNodes)
	p.cursorAfter("# The machine.")
	p.insertText(" Offline.")
	p.waitText("Offline.")

	host.serve(nextVersion(t, site))
	eval[bool](p, `document.dispatchEvent(new Event("visibilitychange"))`)
	p.waitForText(".toast", "new version")
	for range 2 {
		p.reload()
		p.waitText("Offline.")
		p.waitFor(cardOf("vm"))
		p.waitUntil(runsNextVersion)
		host.serve(nil)
	}
}

func TestServiceWorkerKeepsReadPagesAndNeverTheAPI(t *testing.T) {
	p, host := blankPage(t), &fickleHost{}
	p.expectConsoleError("Failed to load resource")
	host.serve(project.Overlay(os.DirFS(siteFolder(t)), project.Files{"api/state": []byte("private")}))
	top := hostUnderSubPath(t, host)
	p.visitAndKeep(top)
	p.do(chromedp.Navigate(top + "api/state"))
	p.waitForText("body", "private")
	eval[string](p, `fetch("state").then((r) => r.text())`)
	p.visitPage(top + computePage)
	p.waitUntil(`(await ` + cachedAddresses + `).includes(location.href)`)
	if cached := strings.Join(eval[[]string](p, cachedAddresses), "\n"); strings.Contains(cached, "/api/") {
		t.Errorf("cached:\n%s", cached)
	}

	host.serve(nil)
	p.visitPage(top + computePage)
	p.waitForText("h1", "cloudify.nodes.Compute")
}

func TestEveryWayInWorksOffline(t *testing.T) {
	p, host := blankPage(t), &fickleHost{}
	p.expectConsoleError("Failed to load resource")
	host.serve(os.DirFS(siteFolder(t)))
	top := hostUnderSubPath(t, host)
	p.visitAndKeep(top)

	host.serve(nil)
	p.do(chromedp.Navigate(top))
	p.waitForText("h1", "Draw the blueprint")
	p.visit(top + "app#" + fragmentOf(t, twoNodes))
	p.waitWholeText(twoNodes)
	p.do(chromedp.Navigate(top + "no/such/page"))
	p.waitForText("h1", "No such page")
	p.visit(p.hrefOf("main .action"))
}
