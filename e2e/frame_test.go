package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

// checkAccessible fails the test for everything serious that axe-core finds on the page as it is.
func (p *page) checkAccessible(what string) {
	p.t.Helper()
	if !eval[bool](p, `"axe" in window`) {
		axe, err := os.ReadFile(filepath.Join(corpus.Repository(p.t), "web", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			p.t.Fatal(err)
		}
		eval[bool](p, string(axe)+";true")
	}
	for _, found := range eval[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations
		.filter((v) => v.impact === "serious" || v.impact === "critical")
		.map((v) => v.id + " at " + v.nodes.slice(0, 3).map((node) => node.target + " (" + node.failureSummary + ")").join(", ")))`) {
		p.t.Errorf("%s: %s", what, found)
	}
}

func TestComposerIsAccessibleInBothThemes(t *testing.T) {
	p := newPage(t)
	p.cursorAfter("type: cloudify.nodes.terragrunt")
	p.insertText("x")
	p.waitFor(hasErrors)
	p.showPanel("files")
	for theme, views := range map[string]struct{ panels, dialogs []string }{
		"light": {[]string{"problems", "generated"}, []string{"Share a link", "Drafts", "Keyboard shortcuts", "Search and commands"}},
		"dark":  {[]string{"problems", "changes"}, []string{"New blueprint", "Add a catalog", "Export: Terragrunt"}},
	} {
		p.setTheme(theme)
		for _, panel := range views.panels {
			p.showPanel(panel)
			p.checkAccessible(theme + " " + panel)
		}
		for _, dialog := range views.dialogs {
			p.command(dialog)
			p.waitFor("dialog")
			p.settle()
			p.checkAccessible(theme + " " + dialog)
			p.press("Escape")
			p.waitGone("dialog")
		}
	}
}

func TestPanesAndThemeAreRemembered(t *testing.T) {
	const sidebarWidth = `document.querySelector('[data-area="left"]').offsetWidth`
	p := newPage(t)
	from := p.centre(`[aria-label="Sidebar width"]`, "")
	p.dragBetween(from, point{from.X + 60, from.Y}, nil)
	p.press("Control+j")
	p.command("Switch between light and dark")
	p.reload()
	p.waitUntil(sidebarWidth + ` === 300 && document.documentElement.dataset.theme === "dark"`)
	p.waitFor(`[data-panel="problems"]`)

	p.press("Control+e")
	p.waitUntil(`document.querySelector("[data-text]").offsetWidth === 1440`)
	p.press("Control+e")
	p.waitFor("[data-canvas]")

	p.resize(390, 844)
	p.waitGone("[data-text]")
	p.click(`[aria-label="Panes"] [data-tab="text"]`)
	p.waitUntil(`document.querySelector("[data-text]").offsetWidth === 390`)
	p.waitUntil(`document.querySelector(".top-bar").scrollWidth <= 390`)
}

func TestComposerWorksUnderASubPathOfAPlainHost(t *testing.T) {
	p := blankPage(t)
	host := httptest.NewServer(http.StripPrefix("/team/tools/", http.FileServer(http.Dir(siteFolder(t)))))
	defer host.Close()
	p.visit(host.URL + "/team/tools/app/")
	p.waitFor(isValid)
	p.waitFor("[data-node]")
}
