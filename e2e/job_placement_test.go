package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
)

func TestJobAlienPlacement(t *testing.T) {
	t.Parallel()
	h := hands{page: newPage(t)}
	h.startEmpty("shop", "alien_dsl_2_0_0")
	h.expectIn("the text", h.text(), "template_name: shop\n", "template_version: 1.0.0-SNAPSHOT\n", "- tosca-normative-types:1.0.0-ALIEN20\n", "- alien-base-types:2.0.0\n")
	nestShop(h)
	sizeDatabaseHost(h)
	spreadWebHosts(h)
	labelDatabaseHost(h)
	contradictSpreading(h)
	attachScript(h)
	exportPictures(h)
	exportShop(h)
}

func nestShop(h hands) {
	for _, host := range []string{"web_a", "web_b", "db_host"} {
		h.addNode(host, "tosca.nodes.Compute")
	}
	before := h.text()
	h.dragBetween(h.paletteRow("tosca.nodes.Database"), h.centre(headerOf("db_host"), ""), func() {
		h.waitForText(".gesture-outcome[data-refused]", "DBMS")
	})
	h.waitWholeText(before)
	for _, guest := range [][3]string{{"nginx_a", "WebServer", "web_a"}, {"nginx_b", "WebServer", "web_b"}, {"postgres", "DBMS", "db_host"}, {"orders", "Database", "postgres"}} {
		h.dropNode(guest[0], "tosca.nodes."+guest[1], guest[2])
		h.waitText("host: " + guest[2])
		h.checkInside(guest[0], guest[2])
	}
}

func sizeDatabaseHost(h hands) {
	h.selectNode("db_host")
	h.show("host/properties/num_cpus")
	for _, size := range [][3]string{{"mem_size", "8 GX", "8 GB"}, {"num_cpus", "0", "4"}} {
		h.fill(size[0], size[1])
		h.waitFor(problemsOf(size[0]) + `[data-tone="error"]`)
		h.waitForText("[data-text] .cm-lintRange-error", size[1])
		h.fill(size[0], size[2])
		h.waitText(size[0] + ": " + size[2] + "\n")
		h.waitGone(hasErrors)
	}
}

func addPolicy(h hands, name string, targets ...string) {
	h.selectNodes(targets...)
	h.clickText(".canvas-selection-bar button", "Add policy")
	h.pick("org.alien4cloud.policies." + name)
	h.waitText("type: org.alien4cloud.policies." + name + "\n")
	h.waitFor("[data-inspector=policy]")
}

func spreadWebHosts(h hands) {
	addPolicy(h, "AntiAffinity", "web_a", "web_b")
	h.show("level")
	h.expectIn("the choices", h.textOf(controlOf("level")+" option"), "host\nzone\nregion")
	h.chooseOption("level", "zone")
	h.waitText("level: zone")
	h.expectIn("the text", h.text(), "targets: [web_a, web_b]")
	h.waitFor(`[data-outline="anti_affinity"]`)
	h.waitForText(".outline-label", "anti_affinity")
}

func labelDatabaseHost(h hands) {
	addPolicy(h, "LabelPlacement", "db_host")
	h.show("labels")
	h.add("labels", "disk")
	h.enter("ssd")
	h.waitText("labels:\n            disk: ssd\n")
	h.waitForText(`.field-problem[data-tone="note"]`, "abstract")
	h.waitGone(hasErrors)
}

func contradictSpreading(h hands) {
	addPolicy(h, "Affinity", "web_a", "web_b")
	h.show("level")
	h.chooseOption("level", "host")
	h.waitForText(`.field-problem[data-tone="warning"]`, `"affinity" keeps web_a and web_b together, and policy "anti_affinity" keeps them apart`)
}

const createScript = "scripts/create.sh"

func attachScript(h hands) {
	h.selectNode("nginx_a")
	h.show("Standard/create")
	h.fill("Standard/create", createScript)
	h.waitText("create: " + createScript)
	h.click("[data-export-menu]")
	h.clickText(".menu-item", "CSAR")
	h.waitForText(`[data-export-note="error"]`, `"`+createScript+`" is missing`)
	h.waitFor("[data-export-download]:disabled")
	h.press("Escape")

	h.command("New file")
	h.enter(createScript)
	h.waitWholeText("")
	h.cursorAfter("")
	h.insertText("#!/bin/sh\n")
	h.waitText("#!/bin/sh")
	h.selectNode("nginx_a")
	h.waitText("node_templates")
}

func exportPictures(h hands) {
	_, svg := h.export("SVG picture")
	h.expectIn("the picture", string(svg), ">anti_affinity", ">label_placement", `<g id="legend">`, ">orders<")
	_, data := h.export("PNG picture")
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width < 400 || size.Height < 200 {
		h.fatalf("the PNG is %d by %d: %v", size.Width, size.Height, err)
	}
}

func exportShop(h hands) {
	text := h.text()
	name, first := h.export("CSAR")
	if _, second := h.export("CSAR"); !bytes.Equal(first, second) || !strings.HasSuffix(name, ".csar") {
		h.fatalf("two exports of %s differ", name)
	}
	files := unzip(h.t, first)
	h.expectIn("the script", string(files[createScript]), "#!/bin/sh")
	h.expectIn("TOSCA.meta", string(files["TOSCA-Metadata/TOSCA.meta"]), "Entry-Definitions: blueprint.yaml")
	h.openPaths(h.writeFile(name, string(first)))
	h.waitWholeText(text)
}
