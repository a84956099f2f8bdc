package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
)

func fragmentOf(t testing.TB, blueprint string) string {
	t.Helper()
	fragment, err := share.Encode(share.Bundle{Tree: share.Tree{Entry: "blueprint.yaml", Files: project.Files{"blueprint.yaml": []byte(blueprint)}}})
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestEmbedShowsALinkAndStoresNothing(t *testing.T) {
	author := newPage(t)
	author.openText(twoNodes)
	author.shareLink()

	p := blankPage(t)
	p.resize(390, 844)
	p.visit(author.hrefOf("[data-embed-link]"))
	p.click(headerOf("vm"))
	p.waitForText(".embed-details", "cloudify.nodes.Root")
	p.waitUntil(`getComputedStyle(document.querySelector("[data-node] .type-icon")).fill === "none"`)
	p.press("Delete")
	p.click(`[data-tab="text"]`)
	p.click("[data-text] .cm-content")
	p.typeText("x")
	p.settle()
	if got := p.text(); got != twoNodes {
		t.Errorf("the text was changed to:\n%s", got)
	}
	if stored := eval[int](p, `indexedDB.databases().then((all) => all.length)`); stored > 0 {
		t.Errorf("%d databases were opened", stored)
	}
	p.visit(p.hrefOf(".embed-bar a"))
	p.waitWholeText(twoNodes)
}

func TestEmbedExplainsABrokenLink(t *testing.T) {
	p := blankPage(t)
	p.do(chromedp.Navigate(shared.site.URL + "/embed/#" + fragmentOf(t, twoNodes)[:40]))
	p.waitForText("main", "cut off")
}

func TestOnlyTheEmbedCanBeFramed(t *testing.T) {
	p := blankPage(t)
	p.expectConsoleError("X-Frame-Options")
	paths := append([]string{"embed/#" + fragmentOf(t, twoNodes), "app/"}, pageKinds...)
	// The wiki shares the site's origin only so that the test can look into the frames.
	routes := http.NewServeMux()
	routes.Handle("/", shared.site.Config.Handler)
	routes.HandleFunc("/wiki", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,">`)
		for _, path := range paths {
			fmt.Fprintf(w, `<iframe src="/%s" width="600" height="400"></iframe>`, path)
		}
	})
	wiki := httptest.NewServer(routes)
	t.Cleanup(wiki.Close)
	p.do(chromedp.Navigate(wiki.URL + "/wiki"))
	p.waitUntil(`frames[0].document.querySelector(%s)`, cardOf("vm"))
	if shown := eval[[]string](p, `[...document.querySelectorAll("iframe")].filter((e) => e.contentDocument).map((e) => e.src)`); len(shown) != 1 {
		t.Errorf("framed: %q", shown)
	}
}
