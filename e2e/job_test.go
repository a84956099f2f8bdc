package e2e

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// startEmpty begins a new blueprint of a dialect.
func (h hands) startEmpty(name, version string) {
	h.t.Helper()
	h.command("New blueprint")
	h.waitFor(".start-empty input:focus")
	h.insertText(name)
	h.click(fmt.Sprintf(`[data-dialect=%q]`, version))
	h.waitGone("[data-node], dialog")
	h.waitText("tosca_definitions_version: " + version)
}

// addNode adds a node from the palette, and names it.
func (h hands) addNode(name, nodeType string) {
	h.t.Helper()
	h.dropNode(name, nodeType, "")
}

// dropNode is addNode with the type dragged onto a host, unless that is "".
func (h hands) dropNode(name, nodeType, host string) {
	h.t.Helper()
	before, row := h.count("[data-node]"), h.paletteRow(nodeType)
	if host == "" {
		h.press("Enter")
	} else {
		h.dragBetween(row, h.centre(headerOf(host), ""), nil)
	}
	h.waitUntil(`document.querySelectorAll("[data-node]").length === %s`, before+1)
	h.rename(name)
}

// rename renames the selected node, and brings every card into view.
func (h hands) rename(name string) {
	h.t.Helper()
	h.reach("[data-inspector=node] [data-name]", "")
	h.enter(name)
	h.waitFor(cardOf(name))
	h.arrange()
}

func (h hands) arrange() {
	h.t.Helper()
	h.command("Go to Canvas")
	h.press("l")
	h.settle()
	h.waitForCamera()
}

// waitForCamera waits until the cards have stood still for some frames.
func (p *page) waitForCamera() {
	p.t.Helper()
	p.waitUntil(`await (async () => {
		const places = () => JSON.stringify([...document.querySelectorAll("[data-node]")].map((e) => e.getBoundingClientRect()));
		const before = places();
		for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
		return places() === before;
	})()`)
}

// selectNodes selects several cards by clicking them with Shift held.
func (h hands) selectNodes(names ...string) {
	h.t.Helper()
	h.selectNode(names[0])
	for _, name := range names[1:] {
		h.shiftClick(h.centre(headerOf(name), ""))
		h.waitFor(cardOf(name) + "[data-selected]")
	}
	h.settle()
}

// show unfolds the inspector until it has a row.
func (h hands) show(path string) {
	h.t.Helper()
	const folded = `[data-inspector] :is(.form-heading h3 button, [data-toggle=group], .field-more)[aria-expanded=false]`
	for h.settle(); h.count(rowOf(path)) == 0; h.settle() {
		h.click(folded)
	}
}

// reopened analyses exported files as the command line would.
func (p *page) reopened(files project.Files) *dsl.Snapshot {
	p.t.Helper()
	opened, err := project.FromFS(files, "")
	if err != nil {
		p.fatalf("%v", err)
	}
	snap, err := dsl.NewWorkspace().Analyze(opened)
	if err != nil || !snap.Valid() {
		p.fatalf("the export does not open cleanly: %v %v", err, snap.Diagnostics)
	}
	return snap
}

// chooseOption picks from a row's list of choices, by typing as one does in a closed list.
func (h hands) chooseOption(path, option string) {
	h.t.Helper()
	hands{page: h.page, keyboard: true}.reach(controlOf(path), "")
	h.typeText(option)
	h.waitUntil(`document.querySelector(%s).value === %s`, controlOf(path), option)
	h.settle()
}
