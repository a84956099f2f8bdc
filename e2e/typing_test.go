package e2e

import (
	"strings"
	"testing"
)

// Each value here is whole, and is also the start of another offer or looks like one.
const (
	typedCloudify = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml

inputs:
  tls:
    type: string
    default: true
node_templates:
  vm_ip:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.depends_on
        target: vm
  vm:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_input: tls }
      os_family: con
`
	typedTOSCA = `tosca_definitions_version: tosca_simple_yaml_1_3
description: >
  type
topology_template:
  node_templates:
    db_app:
      type: tosca.nodes.SoftwareComponent
      requirements:
        - host: db
    db:
      type: Compute
`
)

// typeLines types as a person does: it corrects the editor's indentation only to go back out, and looks at the offers before each Enter.
func (p *page) typeLines(text string) {
	p.t.Helper()
	const column = `((state) => state.selection.main.head - state.doc.lineAt(state.selection.main.head).from)(` + editorView + `.state)`
	for line := range strings.Lines(text) {
		content := strings.TrimSpace(line)
		for content != "" && eval[int](p, column) > strings.Index(line, content) {
			p.press("Backspace")
		}
		p.typeText(content)
		p.waitForOffers()
		p.press("Enter")
	}
}

// waitForOffers waits until the completion list, if one comes, takes keys.
// CodeMirror asks for it after 100 ms and ignores keys for 75 ms more, and shows neither state.
func (p *page) waitForOffers() {
	p.t.Helper()
	const pause = `new Promise((resolve) => setTimeout(resolve, 110, true))`
	eval[bool](p, pause)
	p.waitForEngine()
	if p.count(".cm-tooltip-autocomplete") > 0 {
		eval[bool](p, pause)
	}
}

func TestABlueprintTypedKeyByKeyComesOutAsTyped(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"Cloudify": typedCloudify, "TOSCA": typedTOSCA} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			p.cursorAfter("")
			p.press("Control+a", "Backspace")
			p.typeLines(text)
			if got := strings.TrimRight(p.text(), " "); got != text {
				p.fatalf("got\n%s", got)
			}
			p.reload()
			p.waitText(text)
		})
	}
}

func TestAnAcceptedKeyOpensItsValues(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	p.cursorAfter("node_templates:")
	p.press("Enter")
	p.typeText("db:")
	p.press("Enter")
	p.typeText("ty")
	p.waitForText(".cm-tooltip-autocomplete", "type")
	p.waitForOffers()
	p.press("Enter")
	p.waitForText(".cm-tooltip-autocomplete", "cloudify.nodes.")
	p.waitForOffers()
	p.press("ArrowDown", "Enter")
	p.waitText("  db:\n    type: cloudify.nodes.")
}

func TestTypingInTheTextSurvivesSavingAndLeaving(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{"blueprint.yaml": twoNodes})
	p.reload()
	p.cursorAfter("The machine")
	p.typeText(" of")
	p.expectIn("the saved file", p.saved(), "# The machine of.")
	p.typeText(" ours")
	p.leaveAndReturn()
	p.waitText("# The machine of ours.")

	// Tab behind a word must not shift the line, even before the offers have come.
	p.cursorAfter("type: cloudify.nodes.Root")
	p.press("Backspace", "Tab")
	p.waitForText(".cm-tooltip-autocomplete", "cloudify.nodes.Root")
	p.waitText("  vm:\n    type: cloudify.nodes.Roo")
}

func TestTheInspectorIndentsYAMLAndKeepsTheFocus(t *testing.T) {
	h := openServers(t)
	h.selectNode("db")
	h.click(`[aria-label="Edit Properties as YAML"]`)
	h.waitFor(".field-yaml textarea:focus")
	h.press("Control+End")
	h.typeText("\rtags:\rteam: dba\rtier: gold")
	h.press("Control+Enter")
	h.waitUntil(`/tags:\s+(\{ )?team: dba,?\s+tier: gold/.test(` + editorView + `.state.doc.toString())`)
	h.waitFor(isValid)

	h.typeInto("[data-name]", "2\r")
	h.waitText("  db2:")
	h.press("Control+z")
	h.waitText("  db:")
	h.waitFor(`[data-area="inspector"]:focus-within`)
}
