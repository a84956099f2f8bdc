package e2e

import "testing"

const twoServers = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
inputs:
  stage:
    type: string
    default: dev
    constraints:
      - valid_values: [dev, prod]
  db_password:
    type: string
node_types:
  Server:
    derived_from: cloudify.nodes.Root
    properties:
      name: { type: string }
      port: { type: integer, default: 80, description: Where it listens. }
      public: { type: boolean, default: false }
      tags: { type: dict, default: {} }
node_templates:
  web:
    type: Server
    properties:
      name: { concat: [web-, { get_input: stage }] }
      tags:
        team: ops # who is paged
  db:
    type: Server
    properties:
      name: db
`

func openServers(t *testing.T) hands {
	t.Helper()
	h := hands{page: newPage(t)}
	h.openText(twoServers)
	return h
}

func TestInspectorLosesNoTyping(t *testing.T) {
	h := openServers(t)
	h.selectNode("db")
	h.clickText(".field-more", "more")

	// The edits of the first fields land while the next ones are typed into.
	h.click("[data-name]")
	h.typeText("2")
	h.click(controlOf("name"))
	h.typeText("-main")
	h.click(controlOf("port"))
	h.typeText("54")
	h.waitText("name: db-main")
	h.typeText("32")
	h.click(headerOf("web"))
	h.waitText("  db2:\n    type: Server\n    properties:\n      name: db-main\n      port: 5432\n")

	// A name that is refused stays in its field.
	h.reach("[data-name]", "")
	h.enter("db2")
	h.waitUntil(`document.querySelector("[data-name]").value === "db2"`)
	h.press("Escape")
	h.waitUntil(`document.querySelector("[data-name]").value === "web"`)
}

func TestInspectorEditsFunctionsAndYAML(t *testing.T) {
	h := openServers(t)
	h.selectNode("db")
	h.choose("name", "Use a function")
	h.pickFromMenu("get_property")
	h.clickText(`.options [role="option"]`, "web")
	h.waitText("get_property: [web, ")
	h.click(controlOf("get_property/1"))
	h.typeText("na")
	h.waitForText(".options", "name")
	h.checkAccessible("a function's editor")
	h.press("ArrowDown", "Enter")
	h.waitText("name: { get_property: [web, name] }")
	h.waitForText(".call-result", "web-dev")

	h.selectNode("web")
	h.choose("tags", "Edit as YAML")
	h.waitFor(".field-yaml textarea:focus")
	h.press("Control+End")
	h.insertText("\ntier: [a")
	h.press("Control+Enter")
	h.waitFor(`.field-yaml textarea[aria-invalid="true"]`)
	h.insertText("]")
	h.press("Control+Enter")
	h.waitText("        team: ops # who is paged\n        tier:")
	h.waitFor(rowOf("tags/tier"))
}

func TestInspectorSetsSeveralNodesAtOnce(t *testing.T) {
	h := openServers(t)
	h.selectNode("db")
	h.press("Control+a")
	h.waitFor(controlOf("name") + `[placeholder="Mixed"]`)
	h.clickText(".field-more", "more")
	h.click(controlOf("public"))
	h.waitUntil(editorView + `.state.doc.toString().split("public: true").length === 3`)
	h.press("Control+z")
	h.waitWholeText(twoServers)
}

func TestSetsOfInputValuesChangeWhatResolves(t *testing.T) {
	h := openServers(t)
	h.click(".input-set")
	h.pickFromMenu("New set")
	h.enter("production")
	h.waitFor(controlOf("db_password/default") + "[readonly]")
	h.click(`[data-field^="inputs/stage"] .field-name`)
	h.waitFor("[data-inspector=input]")
	h.click(`[aria-label="Back to the blueprint"]`)
	hands{page: h.page, keyboard: true}.reach(controlOf("stage/default"), "")
	h.typeText("p")
	h.waitFor(rowOf("stage/default") + `[data-origin="input set"]`)
	h.checkAccessible("the blueprint's form")

	h.reload()
	h.selectNode("web")
	h.waitForText(".call-result", "web-prod")
	h.click(".input-set")
	h.pickFromMenu("Defaults")
	h.waitForText(".call-result", "web-dev")
	h.waitWholeText(twoServers)
}

func TestChoosingAProblemFocusesItsField(t *testing.T) {
	h := hands{page: newPage(t)}
	h.openText(twoServers + "      port: eighty\n      tags: { a: { get_input: [nowhere, x] } }\n")
	h.showPanel("problems")
	h.clickText(".problem-place", "port")
	h.waitFor(controlOf("db/properties/port") + `[aria-invalid="true"]:focus`)
	h.clickText(".problem-place", "nowhere")
	h.waitFor(`[data-field*="/tags/a"] :focus`)
	h.checkAccessible("a form with problems")
	h.clickText("[data-fix]", "Declare the input nowhere")
	h.waitText("  nowhere:")
}

func TestInspectorAddsAndRemovesOutputs(t *testing.T) {
	h := openServers(t)
	h.click(`[data-add="output"]`)
	h.enter("port")
	h.waitFor(controlOf("port/value") + ":focus")
	h.enter("{ get_property: [web, port] }")
	h.waitForText(".call-result", "80")
	h.click(`[aria-label="Open port"]`)
	h.waitFor("[data-inspector=output]")
	h.reach("[data-name]", "")
	h.enter("web_port")
	h.waitText("outputs:\n  web_port:\n    value: { get_property: [web, port] }\n")
	h.click(`[aria-label="Remove the output"]`)
	h.waitWholeText(twoServers)
}

func TestInspectorChecksUnitsAtTheField(t *testing.T) {
	h := hands{page: newPage(t)}
	h.openText("tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template:\n  node_templates:\n    vm:\n      type: tosca.nodes.Compute\n")
	h.selectNode("vm")
	h.clickText(".form-heading button", "Capabilities")
	h.click(rowOf("capabilities/host") + " [data-toggle]")
	h.fill("mem_size", "8 GX")
	h.waitFor(problemsOf("mem_size") + `[data-tone="error"]`)
	h.press("Backspace")
	h.clickText(`.options [role="option"]`, "8 GiB")
	h.waitText("        host:\n          properties:\n            mem_size: 8 GiB\n")
	h.waitFor(`[data-status="success"]`)
}

func TestTextCompletesExplainsAndFixes(t *testing.T) {
	p := openServers(t).page
	accept := func(label string) {
		t.Helper()
		p.waitForText(`.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]`, label)
		// CodeMirror ignores keys for a moment after its list opens.
		eval[bool](p, `new Promise((resolve) => setTimeout(resolve, 100, true))`)
		p.press("Tab")
	}
	p.cursorAfter("name: db")
	p.press("Enter")
	p.typeText("por")
	accept("port")
	p.typeText("get_in")
	accept("get_input")
	accept("stage")
	p.waitText("      port: { get_input: stage }\n")

	p.press("ArrowLeft", "F12")
	p.waitUntil(`((state) => state.doc.lineAt(state.selection.main.head).text)(` + editorView + `.state) === "  stage:"`)
	p.cursorAfter("  sta")
	p.press("Shift+F12")
	p.waitForText(".menu", "web › properties › name")
	p.press("Escape")

	p.cursorAfter("  web:\n    type: Ser")
	p.moveMouse(eval[point](p, `((view) => (({left, top}) => ({x: left, y: top + 6}))(view.coordsAtPos(view.state.selection.main.head)))(`+editorView+`)`))
	p.waitForText(".hover-help", "derived from cloudify.nodes.Root")

	p.insertText("r")
	p.press("Alt+Enter")
	p.clickText(".menu-item", "Change to Server")
	p.waitText("  web:\n    type: Server\n")
}
