package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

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
