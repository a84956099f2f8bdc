package e2e

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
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
	p.reload()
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

const onGoogleCloud = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:cloudify-gcp-plugin"]
node_templates:
  net: { type: cloudify.nodes.gcp.Network, properties: { use_external_resource: true, resource_id: default } }
`

// catalogHost serves the site, and lets a test see and refuse the requests for on-demand catalogs.
type catalogHost struct {
	fickleHost
	refuses atomic.Bool
	asked   sync.Map
}

var catalogAsset = regexp.MustCompile(`cloudify-(\w+)-plugin-\w+\.json$`)

func (h *catalogHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	match := catalogAsset.FindStringSubmatch(r.URL.Path)
	if match != nil {
		h.asked.Store(match[1], true)
	}
	if match != nil && h.refuses.Load() {
		http.Error(w, "not now", http.StatusServiceUnavailable)
		return
	}
	h.fickleHost.ServeHTTP(w, r)
}

func TestACloudPluginLoadsOnDemand(t *testing.T) {
	p, host := blankPage(t), &catalogHost{}
	p.expectConsoleError("Failed to load resource")
	host.serve(os.DirFS(siteFolder(t)))
	top := hostUnderSubPath(t, host)

	// The embed has no service worker, which would fetch them all for later.
	p.visit(top + "embed/#" + fragmentOf(t, onGoogleCloud))
	p.waitForText(".embed-verdict", "Valid")
	for name := range host.asked.Range {
		if name != "gcp" {
			t.Errorf("%s was loaded too", name)
		}
	}

	host.refuses.Store(true)
	p.visit(top + "app/#" + fragmentOf(t, onGoogleCloud))
	p.showPanel("problems")
	p.waitForText(`[data-problem="missing-import"]`, "cloudify-gcp-plugin: this site answered 503")
	host.refuses.Store(false)
	p.clickText("[data-fix]", "Try again")
	p.waitFor(isValid)

	p.reload()
	p.waitUntil(`navigator.serviceWorker.controller?.state === "activated"`)
	host.serve(nil)
	p.openText(twoNodes)
	p.click("[data-palette-search]")
	p.typeText("openstack network")
	p.waitFor(`[data-type="cloudify.nodes.openstack.Network"][aria-selected="true"]`)
	p.press("Enter")
	p.waitText("plugin:cloudify-openstack-plugin")
	p.waitText("type: cloudify.nodes.openstack.Network")
	p.settle()
	if p.count("[data-node][data-unchecked]") > 0 {
		t.Error("the catalog was not kept for offline use")
	}
}

func TestAnAddedCatalogServesEveryDraft(t *testing.T) {
	p := newPage(t)
	p.openPaths(p.writeFile("earlier.yaml", twoNodes))
	p.showPanel("files")
	p.drop(p.writeFile("plugin.yaml", widgetPlugin+"  broken: [\n"))
	p.waitForText(`.toast[data-tone="error"]`, "plugin.yaml, line")
	p.drop(p.writeFile("plugin.yaml", widgetPlugin))
	p.waitFor("[data-catalog]")
	p.waitGone(`.toast[data-tone="error"]`)

	stored, err := os.ReadFile("testdata/catalog-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	eval[bool](p, `new Promise((resolve) => {
		indexedDB.open("toscanvas.catalogs").onsuccess = ({ target: { result: database } }) => {
			const transaction = database.transaction("catalogs", "readwrite");
			transaction.objectStore("catalogs").put(JSON.parse(%s));
			transaction.oncomplete = () => resolve(true);
		};
	})`, string(stored))
	p.reload()
	p.openText(needsPlugin)
	p.waitFor(isValid)
	p.showPanel("types")
	p.waitFor(`[data-type="acme.nodes.Gadget"]`)

	_, data := p.download(func() { p.command("Download all files as a zip") })
	saved := slices.Collect(maps.Values(filesOf(t, unzip(t, data))))
	if !slices.Contains(saved, widgetPlugin) || strings.Contains(strings.Join(saved, ""), "gadget") {
		t.Errorf("the zip must hold the catalog that is imported and no other, but holds %q", saved)
	}

	p.showPanel("files")
	p.click(`[aria-label="Forget widget-plugin"]`)
	p.waitFor(hasErrors)
	p.reload()
	p.waitFor(hasErrors)
	p.switchTo("earlier")
	p.showPanel("files")
	p.waitFor(`[aria-label="Remove widget-plugin"]`)
}

func TestAProjectFileBringsItsCatalogs(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{
		".toscanvas.yaml":    "version: 1\ncatalogs: [vendor]\n",
		"app/blueprint.yaml": needsPlugin,
		"vendor/plugin.yaml": widgetPlugin,
	})
	p.waitFor(isValid)
	p.showPanel("files")
	p.waitFor(`[data-catalog="vendor/plugin.yaml"]`)

	// An edit to the file reaches the catalog, and so does its undo.
	p.clickText(".file-name", "plugin.yaml")
	p.waitWholeText(widgetPlugin)
	p.cursorAfter("node_types")
	p.insertText("_")
	p.waitFor(hasErrors)
	p.press("Control+z")
	p.waitFor(isValid)
}
