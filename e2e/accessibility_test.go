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
	document.documentElement.dataset.theme = theme;
	await Promise.all(document.getAnimations().filter((a) => a.effect.getTiming().iterations === 1).map((a) => a.finished.catch(() => {})));
	const options = {resultTypes: ["violations"], ...(theme === "light" && {runOnly: ["cat.color"], rules: {"color-contrast-enhanced": {enabled: false}}})};
	const {violations} = await axe.run(within, options);
	return violations.filter((v) => v.impact === "serious" || v.impact === "critical")
		.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + " at " + n.target + ": " + n.failureSummary));
})(%s, %s)`

// audit fails the test for anything serious that axe-core finds within an element, in either theme.
func (p *page) audit(what, within string) {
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

func TestPagesAreAccessible(t *testing.T) {
	p := blankPage(t)
	for _, path := range pageKinds {
		p.visitPage(shared.site.URL + "/" + path)
		// A long page repeats itself, and takes axe-core many seconds.
		eval[bool](p, `[...document.querySelectorAll("main > :nth-child(n + 30)")].every((e) => !e.remove())`)
		p.audit("/"+path, "html")
	}
	p.press("/")
	p.insertText("port")
	p.waitFor(".search [role=option]")
	p.audit("search", "dialog")

	p.visit(shared.site.URL + "/embed/#" + fragmentOf(t, cloudifyPair+appOnVM))
	p.click(headerOf("app"))
	p.settle()
	p.audit("embed", "html")
}

func TestComposerIsAccessible(t *testing.T) {
	p := newPage(t)
	p.audit("first visit", "html")
	p.cursorAfter("template: aws-python3")
	p.insertText("\n        colour: red")
	p.waitText("colour: red")
	p.click(headerOf("api"))
	p.settle()
	p.audit("selected node", "html")
	for _, panel := range strings.Fields("outline files problems changes generated order") {
		p.showPanel(panel)
		p.audit(panel, `[data-panel="`+panel+`"]`)
	}
	for _, title := range []string{
		"Share a link…", "New blueprint…", "Drafts…", "Rename the draft…", "Add a catalog…", "Run a workflow…", "Keyboard shortcuts",
	} {
		p.command(title)
		p.settle()
		p.audit(title, "dialog[open]")
		p.press("Escape")
	}
	p.press("Control+k")
	p.audit("command palette", "dialog[open]")
	p.press("Escape")
	p.click("[data-export-menu]")
	p.audit("export menu", "[role=menu]")
	p.clickText("[role^=menuitem]", "Terragrunt")
	p.settle()
	p.audit("export", "dialog[open]")
}
