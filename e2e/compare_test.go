package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/toscanvas/toscanvas/internal/testtool"
)

const comparedShop = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, nodes.yaml]
node_templates:
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: 8080
    relationships:
      - { type: cloudify.relationships.contained_in, target: vm }
`

const shapesOfComparison = `[...document.querySelector(".comparison-drawing")?.shadowRoot?.querySelectorAll(%s) ?? []]`

// waitForShape waits until the picture of the comparison has a part that matches and holds the text.
func (p *page) waitForShape(selector, text string) {
	p.t.Helper()
	p.waitUntil(shapesOfComparison+`.some((shape) => shape.textContent.includes(%s))`, selector, text)
}

func (p *page) clickShape(name string) {
	p.t.Helper()
	at := eval[point](p, `(({x, y}) => ({x: x + 8, y: y + 6}))(`+shapesOfComparison+`.find((text) => text.textContent === %s).getBoundingClientRect())`, ".name", name)
	p.do(chromedp.MouseClickXY(at.X, at.Y))
}

func TestComparingWithAFileAndSendingBothInALink(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{
		"blueprint.yaml": comparedShop,
		"nodes.yaml":     "node_templates:\n  vm: { type: cloudify.nodes.Compute }\n",
	})
	p.command("Compare with…")
	p.waitFor("[data-compare-file]")
	p.drop(p.writeFile("release.yaml", strings.Replace(comparedShop, "8080", "80", 1)+
		"  cache:\n    type: cloudify.nodes.Root\n    relationships:\n      - { type: cloudify.relationships.contained_in, target: vm }\n"))
	p.waitForShape(".removed", "cache")
	p.waitForText("[data-comparison]", "3 changes") // and vm is none of them, though the file came without its import
	p.checkAccessibleWithin("the comparison", "[data-comparison]")

	// Each of the three parts leads to the other two.
	p.clickText("[data-comparison] .change", "properties.port")
	p.waitForShape("[data-lit]", "web")
	p.waitForText(`[data-line="added"][data-lit]`, "port: 8080")
	p.clickShape("cache")
	p.waitForText(`.change[aria-current="true"]`, "node cache")
	p.waitForText(`[data-line="removed"][data-lit]`, "cache:")
	p.clickText(`[data-line="removed"]`, "port: 80")
	p.waitForText(`.change[aria-current="true"]`, "properties.port")
	p.waitForShape("[data-lit]", "web")

	p.cursorAfter("node_templates:")
	p.insertText("\n  queue: { type: cloudify.nodes.MessageBusServer }")
	p.waitForShape(".added", "queue")
	p.click("[data-swap-sides]")
	p.waitForShape(".removed", "queue")

	text := p.text()
	colleague := blankPage(t)
	colleague.visit(p.shareLink())
	colleague.waitForShape(".added", "cache")
	colleague.waitForText(`[data-side="new"]`, "release.yaml")
	colleague.reload()
	colleague.waitForShape(".added", "cache")
	colleague.click("[data-stop-comparing]")
	colleague.waitFor(`[data-node="queue"]`)
	colleague.waitWholeText(text)
}

func TestComparingWithAFolderOrAZipOfARepository(t *testing.T) {
	repository := func(top, port, script string) map[string]string {
		return map[string]string{
			top + "shop/main.yaml":  strings.Replace(comparedShop, "8080", port, 1),
			top + "shop/nodes.yaml": "node_templates:\n  vm: { type: cloudify.nodes.Compute, interfaces: { setup: { run: run.sh } } }\n",
			top + "shop/run.sh":     script,
			top + "wiki/main.yaml":  twoNodes,
		}
	}
	p := newPage(t)
	p.drop(p.writeFolder(repository("", "8080", "serve\n")))
	p.clickText("dialog .row", "shop")
	p.waitFor(cardOf("web"))
	compareWith := func(path string) {
		p.command("Compare with…")
		p.waitFor("[data-compare-file]")
		p.drop(path)
	}

	// Of several blueprints, the one at the draft's own path is meant.
	compareWith(p.writeFile("release.zip", string(testtool.Zip(t, repository("repository-1.0/", "80", "start\n")))))
	p.waitForText("[data-comparison] .change", "from 80 to 8080")
	p.waitForText(`[data-line="removed"]`, "start")

	compareWith(p.writeFolder(repository("moved/", "81", "serve\n")))
	p.waitForText("dialog", "could be the other version")
	p.clickText("dialog .row", "shop")
	p.waitForText("[data-comparison] .change", "from 81 to 8080")
}

func TestAStoredComparisonOpensAndOtherDraftsAndLinksCanTakeItsPlace(t *testing.T) {
	p := blankPage(t)
	p.resumeGolden("testdata/draft-v1-compared.json")
	p.waitForShape(".renamed", "renamed from machine")
	p.click("[data-edit-on-canvas]")
	link := p.shareLink()
	p.press("Escape")

	p.openText(twoNodes)
	p.command("Compare with…")
	p.clickText("[data-compare-draft]", "Compared")
	p.waitForText(`[data-side="old"]`, "Compared")
	p.waitForShape(".added", "added")

	p.command("Compare with…")
	p.click("[data-compare-link]")
	p.insertText(link[:len(link)-20])
	p.press("Enter")
	p.waitForText("dialog .notice", "cut off")
	p.insertText(link[len(link)-20:])
	p.press("Enter")
	p.waitForText(`[data-side="old"]`, "(link)")
}
