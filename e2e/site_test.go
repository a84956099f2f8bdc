package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	subPath     = "/team/tools/"
	computePage = "catalogs/cloudify-types/cloudify.nodes.Compute/"
)

// pageKinds has one page of each kind that is read.
var pageKinds = []string{
	"", "docs/", "docs/cli/", "docs/rules/", "gallery/", "catalogs/", "catalogs/cloudify-utilities-plugin/", "catalogs/tosca-1.3/tosca.nodes.Compute/",
}

// visitPage goes to any page of the site, and waits until it is ready.
func (p *page) visitPage(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.settlePage()
}

func (p *page) settlePage() {
	p.t.Helper()
	if p.count("#app") > 0 {
		p.settle()
	} else {
		p.waitFor(".search-button")
	}
}

func (p *page) followIntoComposer(selector, text string) {
	p.t.Helper()
	at := p.centre(selector, text)
	p.navigateBy(chromedp.MouseClickXY(at.X, at.Y), "/app/")
}

// navigateBy waits for the page that an action leads to, whose address must hold part.
func (p *page) navigateBy(action chromedp.Action[chromedp.Void], part string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if _, err := chromedp.RunResponse(ctx, action); err != nil {
		p.fatalf("going to %s: %v", part, err)
	}
	p.settlePage()
	p.waitUntil(`location.href.includes(%s)`, part)
}

func (p *page) hrefOf(selector string) string {
	p.t.Helper()
	p.waitFor(selector)
	return eval[string](p, `document.querySelector(%s).href`, selector)
}

// hostUnderSubPath returns the address of the site on a host that has nothing else.
func hostUnderSubPath(t *testing.T, site http.Handler) string {
	t.Helper()
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(subPath, "/"), site))
	t.Cleanup(server.Close)
	return server.URL + subPath
}

func TestEachKindOfPageLoadsAndFitsAPhone(t *testing.T) {
	p := blankPage(t)
	p.resize(360, 740)
	plainHost := hostUnderSubPath(t, http.FileServerFS(os.DirFS(siteFolder(t))))
	for _, top := range []string{shared.site.URL + "/", plainHost} {
		for _, path := range append([]string{"app/", "embed/#" + fragmentOf(t, twoNodes)}, pageKinds...) {
			p.visitPage(top + path)
			foreign := eval[[]string](p, `performance.getEntriesByType("resource").map((e) => e.name).filter((url) => !url.startsWith(%s))`, top)
			if len(foreign) > 0 {
				t.Errorf("%s%s loads %q", top, path, foreign)
			}
			if width := eval[int](p, `document.documentElement.scrollWidth`); width > 360 {
				t.Errorf("/%s is %d pixels wide", path, width)
			}
		}
	}
}

func TestFrontPageAndGalleryLeadIntoTheComposer(t *testing.T) {
	p := blankPage(t)
	p.visitPage(shared.site.URL + "/")
	p.waitUntil(`[...document.querySelectorAll(".shot img")].filter((e) => e.checkVisibility() && e.naturalWidth).length === 1`)
	p.followIntoComposer(".hero a", "Open the composer")
	p.waitFor(cardOf("api"))

	p.visitPage(shared.site.URL + "/gallery/")
	p.waitUntil(`document.images.length > 10 && [...document.images].every((e) => e.naturalWidth)`)
	p.followIntoComposer(".card", "DCAE event flow")
	p.waitFor(cardOf("collector"))
}

func TestSearchFindsTypesRulesAndWords(t *testing.T) {
	p := blankPage(t)
	p.visitPage(shared.site.URL + "/docs/cli/")
	search := func(query string) {
		p.press("/")
		p.waitFor(".search input:focus")
		p.insertText(query)
	}
	search("xyzzy")
	p.waitForText(".search [role=status]", "Nothing")
	p.press("Escape")
	for query, want := range map[string]string{
		"compute cloudify": computePage,
		"dependency-cycle": "docs/rules/#dependency-cycle",
		"unpack darwin":    "docs/getting-started/#install",
	} {
		search(query)
		p.waitFor(".search [aria-selected=true]")
		p.navigateBy(chromedp.KeyEvent(keyNamed("Enter")), want)
	}
}

func TestAddToABlueprint(t *testing.T) {
	p := blankPage(t)
	add := func(path string) {
		p.visitPage(shared.site.URL + "/" + path)
		p.followIntoComposer("main a", "Add to a blueprint")
	}
	add(computePage)
	p.waitText("type: cloudify.nodes.Compute")

	add("catalogs/cloudify-terragrunt-plugin/cloudify.nodes.terragrunt.Stack/")
	p.clickText("dialog button", "Add to this draft")
	for _, part := range []string{"cloudify.nodes.terragrunt.Stack", "plugin:cloudify-terragrunt-plugin", "cloudify.nodes.Compute"} {
		p.waitText(part)
	}

	add("catalogs/tosca-1.3/tosca.nodes.Database/")
	p.waitForText("dialog", "does not fit this draft")
	p.clickText("dialog button", "Start a new blueprint")
	p.waitText("tosca_simple_yaml_1_3")
}

func TestProblemsAndTheRuleReferenceLeadToEachOther(t *testing.T) {
	p := blankPage(t)
	p.visitPage(shared.site.URL + "/docs/rules/")
	p.followIntoComposer("#dependency-cycle + p + .code a", "Open in the composer")
	p.showPanel("problems")
	p.visitPage(p.hrefOf(".problem-rule"))
	p.waitForText("h2:target", "dependency-cycle")
}
