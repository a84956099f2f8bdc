package e2e

import (
	"strings"
	"testing"
)

const (
	outerShop = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
node_templates:
  db:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint: { blueprint_archive: db }
        deployment: {}
`
	innerDatabase = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
node_templates:
  server:
    type: cloudify.nodes.Rot
  disk:
    type: cloudify.nodes.Root
`
	inside = "[data-breadcrumbs]"
)

func TestEditingInsideAComponent(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{"blueprint.yaml": outerShop, "db/blueprint.yaml": innerDatabase})

	// A problem leads inside, where its fix is offered.
	p.showPanel("problems")
	p.click(`[data-problem="invalid-component"] .problem-place`)
	p.waitForText(inside, "db/blueprint.yaml")
	p.waitFor(cardOf("server") + "[data-selected]")
	p.click(`[data-problem="unknown-type"] [data-fix]`)
	mended := strings.Replace(innerDatabase, "Rot", "Root", 1)
	p.waitWholeText(mended)

	// An undo goes to where its edit was made, and so does the redo.
	p.click(`[data-crumb="0"]`)
	p.waitFor(cardOf("db") + "[data-selected]")
	p.waitWholeText(outerShop)
	p.waitFor(isValid)
	p.press("Control+z")
	p.waitWholeText(innerDatabase)
	p.press("Shift+i")
	p.waitGone(inside)
	p.press("Control+Shift+z")
	p.waitWholeText(mended)

	from := p.centre(headerOf("disk"), "")
	p.dragBetween(from, point{from.X + 40, from.Y + 150}, nil)
	p.settle()
	arranged := p.picture()["disk"]
	p.reload()
	p.waitFor(inside)
	if draft := p.storedDraft(); p.picture()["disk"] != arranged || draft.Entry != "blueprint.yaml" || draft.Files["db/blueprint.layout.json"].Text == "" {
		t.Errorf("after a reload the card is at %s, not %s, in %v", p.picture()["disk"], arranged, draft)
	}

	_, data := p.download(func() {
		p.command("Export: Cloudify package")
		p.waitFor("[data-export-download]:enabled")
		p.click("[data-export-download]")
	})
	if files := unzip(t, data); string(files["blueprint/blueprint.yaml"]) != outerShop || string(files["blueprint/db/blueprint.yaml"]) != mended {
		t.Errorf("the package holds %v", files.Paths())
	}
}

// The derived type changes the type of a property, which only some readers allow.
const retypingTypes = `tosca_definitions_version: tosca_simple_yaml_1_3
node_types:
  Base: { derived_from: tosca.nodes.Root, properties: { flavour: { type: integer, required: false } } }
  Firewall: { derived_from: Base, properties: { flavour: { type: string } } }
`

func flavourOfFirewall(flavour string) string {
	return `tosca_definitions_version: tosca_simple_yaml_1_3
imports: [types.yaml]
topology_template:
  substitution_mappings:
    node_type: Firewall
    substitution_filter: { properties: [{ flavour: { equal: ` + flavour + ` } }] }
  node_templates:
    ` + flavour + `_vm: { type: tosca.nodes.Compute }
`
}

func TestAPackageIsCheckedForAReaderAndOpensItsFlavours(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{
		".toscanvas.yaml": "version: 1\nfor: tosca-parser\n", "types.yaml": retypingTypes,
		"small.yaml": flavourOfFirewall("small"), "large.yaml": flavourOfFirewall("large"),
		"blueprint.yaml": `tosca_definitions_version: tosca_simple_yaml_1_3
imports: [types.yaml, small.yaml, large.yaml]
topology_template:
  node_templates:
    fw: { type: Firewall, properties: { flavour: small } }
`,
	})
	p.click(`[data-checked-for="tosca-parser"]`)
	p.clickText(".menu-item", "tandard")
	p.waitFor(`[data-status="error"]`)
	p.showPanel("problems")
	p.click(`[data-check-for="xopera"]`)
	p.waitFor(`[data-checked-for="xopera"]`)

	p.click(headerOf("fw"))
	p.press("i")
	p.clickText(".menu-item", "large")
	p.waitFor(cardOf("large_vm"))
	p.waitForText(inside, "fw (large)")

	p.command("Export: TOSCA 1.3")
	p.waitUntil(`document.querySelector("[data-export-reader]")?.value === "xopera"`)
	p.press("Escape")

	// The link is of the whole package, wherever it is made.
	link := p.shareLink()
	p.press("Escape")
	p.visit(link)
	p.waitGone(inside)
	p.waitFor(`[data-checked-for="xopera"]`)
	p.click(cardOf("fw") + " [data-inside]")
	p.clickText(".menu-item", "small")
	p.waitFor(cardOf("small_vm"))
}
