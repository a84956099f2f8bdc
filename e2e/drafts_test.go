package e2e

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/toscanvas/toscanvas/web/examples"
)

// comment types behind the comment of twoNodes.
func (p *page) comment(text string) {
	p.t.Helper()
	p.cursorAfter("# The machine.")
	p.insertText(text)
	p.waitText(text)
}

// beforeLoad runs a script at the start of every later page load.
func (p *page) beforeLoad(script string) {
	p.t.Helper()
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func TestFirstVisitOffersStartersAndEmptyBlueprints(t *testing.T) {
	p := newPage(t)
	p.waitFor(isValid)
	p.waitFor("[data-node]")
	for _, example := range examples.All() {
		if isOffered := p.count(`.welcome [data-example="`+example.Name+`"]`) == 1; isOffered != example.Starter {
			t.Errorf("%s is a starter: %t; it is offered: %t", example.Name, example.Starter, isOffered)
		}
	}
	if !eval[bool](p, `document.querySelector(".welcome-open").getBoundingClientRect().right < innerWidth`) {
		t.Error("the starters push the button that opens a file out of the window")
	}
	p.click(`.welcome [data-example="stacks"]`)
	p.waitForText("[data-draft-menu]", "stacks")
	p.waitGone(".welcome")

	p.command("New blueprint")
	p.waitFor("[data-dialect]")
	p.insertText("shop")
	p.click(`[data-dialect="alien_dsl_2_0_0"]`)
	p.waitText("template_name: shop")

	p.command("Drafts")
	p.click(`[aria-label="Delete shop"]`)
	p.clickText("dialog button", "Delete for good")
	p.waitForText("[data-draft-menu]", "stacks")
	p.waitUntil(`document.querySelectorAll(".draft-row").length === 1`)
}

func TestReloadKeepsTheDraftAndItsChanges(t *testing.T) {
	p := newPage(t)
	p.openPaths(p.writeFile("blueprint.yaml", twoNodes), p.writeFile("plugin.yaml", widgetPlugin))
	p.comment(" Kept.")
	p.reload()
	p.waitText("# The machine. Kept.")
	p.showPanel("changes")
	p.waitForText(`[data-line="added"]`, "Kept.")
	p.showPanel("files")
	p.waitForText("[data-catalog]", "widget-plugin")
}

func TestKilledWorkerIsReplaced(t *testing.T) {
	p := blankPage(t)
	p.beforeLoad(`window.workers = []; window.Worker = class extends Worker { constructor(url) { super(url); workers.push(this); } }`)
	p.visit(shared.site.URL + "/app/")
	p.openText(twoNodes)

	eval[bool](p, `workers[0].terminate(), true`)
	p.cursorAfter("app:\n    type: cloudify.nodes.Root")
	p.insertText("t")
	p.waitFor(hasErrors)
	p.waitFor(`[data-node="app"]`)
	if got := eval[int](p, `workers.length`); got != 2 {
		t.Errorf("%d workers were started, want 2", got)
	}
	p.press("Control+z")
	p.waitWholeText(twoNodes)
	p.waitFor(isValid)
}

func TestLongWorkCanBeCancelled(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	// Requests that never arrive look like an engine that is stuck.
	eval[bool](p, `window.post = Worker.prototype.postMessage, Worker.prototype.postMessage = () => {}, true`)
	eval[bool](p, editorView+`.dispatch({changes: {from: 0, insert: "# slow\n"}}), true`)
	p.waitFor("[data-progress]")
	eval[bool](p, `Worker.prototype.postMessage = post, true`)
	p.clickAtOnce("[data-progress] button", "")
	p.waitForText("[data-status]", "Not checked")

	p.click("[data-status] button")
	p.clickText(".notice button", "Check again")
	p.waitFor(isValid)
	p.waitText("# slow")
}

func TestFullQuotaIsShownAndWorkGoesOn(t *testing.T) {
	p := blankPage(t)
	// The browser remembers for a while that there was room, so the quota is set before the first save.
	p.do(chromedp.Navigate(shared.site.URL + "/"))
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: shared.site.URL, QuotaSize: new(1.0)})
	p.visit(shared.site.URL + "/app/")
	p.openText(twoNodes)
	p.waitFor(`[data-saved="failed"]`)
	p.waitForText(".toast", "storage is full")

	p.comment(" In memory.")
	p.openText(needsPlugin)
	p.command("Drafts")
	p.click(`.draft-row[aria-current="false"] .draft-open`)
	p.waitText("In memory.")

	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: shared.site.URL})
	p.comment(" With room.")
	p.waitFor(`[data-saved="saved"]`)
	p.reload()
	p.waitText("With room. In memory.")
}

func TestTwoTabsOnOneDraftKeepBothVersions(t *testing.T) {
	first := newPage(t)
	first.openText(twoNodes)
	second := first.anotherTab()
	first.comment(" First.")
	second.comment(" Second.")
	second.waitForText(".toast", "Another tab has changed this draft")
	second.waitForText("[data-draft-menu]", "(copy)")

	for p, want := range map[*page]string{first: " First.", second: " Second."} {
		p.reload()
		p.waitWholeText(strings.Replace(twoNodes, "machine.", "machine."+want, 1))
	}
}

const draftDatabase = `new Promise((resolve) => {
	const request = indexedDB.open("toscanvas", 1);
	request.onupgradeneeded = () => ["drafts", "summaries"].forEach((name) => request.result.createObjectStore(name, {keyPath: "id"}));
	request.onsuccess = () => resolve(request.result);
})`

// resumeGolden stores the draft and the summary of a golden file, opens the composer, and returns the file.
func (p *page) resumeGolden(path string) []byte {
	p.t.Helper()
	golden, err := os.ReadFile(path)
	if err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.Navigate(shared.site.URL + "/"))
	eval[bool](p, draftDatabase+`.then((db) => new Promise((resolve) => {
		const golden = %s, transaction = db.transaction(["drafts", "summaries"], "readwrite");
		transaction.objectStore("drafts").put(golden.draft);
		transaction.objectStore("summaries").put(golden.summary);
		transaction.oncomplete = () => resolve(true);
	}))`, json.RawMessage(golden))
	p.visit(shared.site.URL + "/app/")
	return golden
}

// The golden record pins version 1: a later release must open it, and this one writes nothing else.
func TestStoredDraftOfVersion1Opens(t *testing.T) {
	p := blankPage(t)
	golden := p.resumeGolden("testdata/draft-v1.json")
	p.waitForText("[data-draft-menu]", "Golden")
	p.waitFor(isValid)
	p.showPanel("changes")
	p.waitForText(`[data-change="added"]`, "node two")

	p.command("Rename the draft")
	p.insertText("Renamed")
	p.press("Enter")
	p.waitForText("[data-draft-menu]", "Renamed")
	p.settle()
	stored := eval[any](p, draftDatabase+`.then((db) => new Promise((resolve) => {
		db.transaction("drafts").objectStore("drafts").get("golden").onsuccess = (event) => resolve(event.target.result);
	}))`)
	var want struct{ Draft map[string]any }
	if err := json.Unmarshal(golden, &want); err != nil {
		t.Fatal(err)
	}
	want.Draft["name"] = "Renamed"
	if !reflect.DeepEqual(stored, any(want.Draft)) {
		t.Errorf("stored %v, want %v", stored, want.Draft)
	}
}
