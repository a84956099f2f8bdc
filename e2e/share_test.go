package e2e

import (
	"strings"
	"testing"
)

// shareLink opens the Share dialog, and leaves it open.
func (p *page) shareLink() string {
	p.t.Helper()
	p.click("[data-share]")
	p.waitUntil(`document.querySelector("[data-share-link]")?.value`)
	return eval[string](p, `document.querySelector("[data-share-link]").value`)
}

func TestLinkOpensTheSameDraftInACleanBrowser(t *testing.T) {
	const cardPlace = `document.querySelector('[data-node="two"]').closest(".react-flow__node").style.transform`
	p := newPage(t)
	p.openPaths(p.writeFile("blueprint.yaml", needsPlugin), p.writeFile("plugin.yaml", widgetPlugin))
	before := eval[string](p, cardPlace)
	from := p.centre(`[data-node="two"]`, "")
	p.dragBetween(from, point{from.X + 60, from.Y + 170}, nil)
	p.waitUntil(cardPlace+` !== %s`, before)
	p.settle()

	clean := blankPage(t)
	clean.visit(p.shareLink())
	clean.waitWholeText(needsPlugin)
	clean.waitFor(isValid)
	clean.waitUntil(cardPlace+` === %s`, eval[string](p, cardPlace))
	clean.waitUntil(`location.hash === ""`)
}

func TestShareListsCredentialsFirst(t *testing.T) {
	p := newPage(t)
	p.visit(shared.site.URL + "/app/#example=thumbnails")
	p.waitForText("[data-draft-menu]", "thumbnails")
	p.openText(strings.Replace(p.text(), "{ get_secret: aws_secret_access_key }", "hunter2hunter2", 1))
	p.shareLink()
	p.waitForText("[data-credentials]", "secret")
	p.clickText("dialog button", "Copy the link anyway")
	p.waitForText(".toast", "Link copied")
}

func TestCutOffLinkGetsOneMessage(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	link := p.shareLink()
	p.press("Escape")

	other := openTab(p.ctx, t)
	other.visit(link[:len(link)-20])
	other.waitForText(".toast", "cut off")
	other.waitWholeText(twoNodes)
	if got := other.count(".toast"); got != 1 {
		t.Errorf("got %d messages, want 1", got)
	}
}
