package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

// Colours alone differ between the themes, so the second gets only the rules about those.
const axeFindings = `(async (theme, within) => {
	const {dataset} = document.documentElement, chosen = dataset.theme;
	dataset.theme = theme;
	await Promise.all(document.getAnimations().filter((a) => a.effect.getTiming().iterations === 1).map((a) => a.finished.catch(() => {})));
	const options = {preload: false, resultTypes: ["violations"], ...(theme === "light" && {runOnly: ["cat.color"], rules: {"color-contrast-enhanced": {enabled: false}}})};
	const {violations} = await axe.run(within, options);
	dataset.theme = chosen;
	return violations.filter((v) => v.impact === "serious" || v.impact === "critical")
		.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + " at " + n.target + ": " + n.failureSummary));
})(%s, %s)`

// checkAccessible fails the test for anything serious that axe-core finds on the page, in either theme.
func (p *page) checkAccessible(what string) {
	p.t.Helper()
	p.checkAccessibleWithin(what, "html")
}

func (p *page) checkAccessibleWithin(what, within string) {
	p.t.Helper()
	if !eval[bool](p, `"axe" in window`) {
		axe, err := os.ReadFile(filepath.Join(corpus.Repository(p.t), "web", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			testtool.Unavailable(p.t, "axe-core", "make site")
		}
		eval[bool](p, string(axe)+";true")
	}
	p.waitFor(within)
	for _, theme := range []string{"dark", "light"} {
		for _, finding := range eval[[]string](p, axeFindings, theme, within) {
			p.t.Errorf("%s, %s: %s", what, theme, finding)
		}
	}
}

func TestAxeFindsFaintTextInBothThemes(t *testing.T) {
	p := blankPage(t)
	p.visitPage(shared.site.URL + "/catalogs/")
	p.checkAccessibleWithin("the footer", "footer")
	eval[bool](p, `!!(document.querySelector("footer").style.color = "var(--border-strong)")`)
	for _, theme := range []string{"dark", "light"} {
		if found := eval[[]string](p, axeFindings, theme, "footer"); len(found) != 1 {
			t.Errorf("%s: got %q, want the footer's contrast", theme, found)
		}
	}
}

func TestPagesAreAccessible(t *testing.T) {
	p := blankPage(t)
	for _, path := range pageKinds {
		p.visitPage(shared.site.URL + "/" + path)
		// A long page repeats itself, and takes axe-core many seconds.
		eval[bool](p, `[...document.querySelectorAll("main > :nth-child(n + 30)")].every((e) => !e.remove())`)
		p.checkAccessible("/" + path)
	}
	p.press("/")
	p.insertText("port")
	p.waitFor(".search [role=option]")
	p.checkAccessibleWithin("search", "dialog")

	p.visit(shared.site.URL + "/embed/#" + fragmentOf(t, cloudifyPair+appOnVM))
	p.click(headerOf("app"))
	p.settle()
	p.checkAccessible("embed")
}

func TestComposerIsAccessible(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.checkAccessible("first visit")
	p.cursorAfter("source: code")
	p.insertText("\n      colour: red")
	p.waitText("colour: red")
	p.click(headerOf("place"))
	p.settle()
	p.checkAccessible("selected node")
	for _, panel := range strings.Fields("outline files problems changes generated order") {
		p.showPanel(panel)
		p.checkAccessibleWithin(panel, `[data-panel="`+panel+`"]`)
	}
	for _, title := range []string{
		"Share a link…", "New blueprint…", "Drafts…", "Rename the draft…", "Add a catalog…", "Run a workflow…", "Keyboard shortcuts",
	} {
		p.command(title)
		p.settle()
		p.checkAccessibleWithin(title, "dialog[open]")
		p.press("Escape")
	}
	p.press("Control+k")
	p.checkAccessibleWithin("command palette", "dialog[open]")
	p.press("Escape")
	p.click("[data-export-menu]")
	p.checkAccessibleWithin("export menu", "[role=menu]")
	p.clickText("[role^=menuitem]", "Serverless")
	p.settle()
	p.checkAccessibleWithin("export", "dialog[open]")
}
