package e2e

import (
	"strings"
	"testing"
)

const firstFunction = "functions/0"

func TestJobNewServerlessService(t *testing.T) {
	t.Parallel()
	buildService(hands{page: newPage(t)})
}

func TestJobNewServerlessServiceByKeyboard(t *testing.T) {
	t.Parallel()
	buildService(hands{page: newPage(t), keyboard: true})
}

func buildService(h hands) {
	addService(h)
	addExecutable(h)
	fillRequiredFields(h)
	addFunction(h)
	loseTheHandlerPath(h)
	useSecrets(h)
	makeBucketAnInput(h)
	readGeneratedService(h)
	shareService(h)
}

func addService(h hands) {
	h.command("New blueprint")
	const start = `[data-dialect="cloudify_dsl_1_5"]`
	if h.waitFor(start); h.keyboard {
		h.waitFor(".start-empty input:focus")
		h.press("Enter")
	} else {
		h.click(start)
	}
	h.waitGone("[data-node], dialog")
	h.waitText("tosca_definitions_version: cloudify_dsl_1_5")
	h.press("/")
	h.typeText("serverless service")
	h.waitFor(`[data-type="cloudify.nodes.serverless.Service"][aria-selected="true"]`)
	h.press("Enter")
	h.waitText("type: cloudify.nodes.serverless.Service")
	h.expectIn("the text", h.text(), "plugin:cloudify-serverless-plugin")
	h.waitForText("[data-node]", "serverless.Service")
}

func addExecutable(h hands) {
	h.waitForText(`.field-problem[data-tone="warning"]`, "executable")
	h.push(".field-fix", "Add a serverless.Binary")
	h.waitText("type: cloudify.nodes.serverless.Binary")
	h.expectIn("the text", h.text(), "- type: cloudify.relationships.depends_on\n        target: serverless_binary")
	h.waitUntil(`document.querySelector('.edge[data-target="serverless_binary"]')`)
	h.expectNotIn("the form", h.textOf(".field-problem"), "executable")
}

func fillRequiredFields(h hands) {
	first := eval[string](h.page, `[...document.querySelectorAll("[data-field]")].slice(0, 3).map((e) => e.dataset.missing && e.dataset.field.split("/").pop()).join(" ")`)
	if first != "name template functions" {
		h.fatalf("the form starts with the required fields %q", first)
	}
	h.reach("[data-name]", "")
	h.enter("thumbnails")
	h.waitFor(cardOf("thumbnails"))
	h.fill("resource_config/name", "thumbnails")
	h.fill("resource_config/template", "aws-python3")
	h.fill("client_config/provider", "aws")
	h.expectIn("the text", h.text(), "  thumbnails:\n", "        name: thumbnails\n        template: aws-python3\n", "      client_config:\n        provider: aws\n")
}

func addFunction(h hands) {
	h.add("functions", "shrink")
	for _, key := range []string{"name", "handler", "path", "events", "environment"} {
		h.waitFor(rowOf(firstFunction + "/" + key))
	}
	h.waitFor(controlOf(firstFunction+"/handler") + ":focus")
	h.enter("shrink.run")
	h.fill(firstFunction+"/path", "code/shrink.py")
	h.add(firstFunction+"/events", "http")
	h.fill("http/path", "shrink")
	h.fill("http/method", "post")
	h.waitText(`          - name: shrink
            handler: shrink.run
            path: code/shrink.py
            events:
              - http:
                  path: shrink
                  method: post
`)
}

func loseTheHandlerPath(h hands) {
	const path = firstFunction + "/path"
	before := h.textOf(problemsOf(path))
	h.fill(path, "")
	h.expectNotIn("the text", h.text(), "code/shrink.py")
	h.waitForText(problemsOf(path)+`[data-tone="warning"]`, "path")
	if h.textOf(problemsOf(path)) == before {
		h.fatalf("clearing the path raises nothing new: %s", before)
	}
	h.fill(path, "code/shrink.py")
}

func useSecrets(h hands) {
	for _, credential := range [][2]string{{"secret", "aws_secret_access_key"}, {"key", "aws_access_key_id"}} {
		path, call := "credentials/"+credential[0], "{ get_secret: "+credential[1]+" }"
		h.fill(path, "hunter2")
		h.push(problemsOf(path)+`[data-tone="warning"] .field-fix`, call)
		h.waitText(credential[0] + ": " + call)
	}
	if h.keyboard {
		h.command("Go to Canvas")
	} else {
		h.click(headerOf("thumbnails"))
	}
	h.press("Escape")
	h.waitForText(rowOf("aws_access_key_id"), "1 use")
	h.push(controlOf("aws_secret_access_key"), "1 use")
	h.waitForText(".form-use", "client_config › credentials › secret")
	h.push(".form-use", "thumbnails")
	h.waitFor(controlOf("credentials/secret") + ":focus")
}

func makeBucketAnInput(h hands) {
	h.add(firstFunction+"/environment", "BUCKET")
	h.waitFor(controlOf("BUCKET") + ":focus")
	h.enter("thumbs-dev")
	h.choose("BUCKET", "Make input")
	h.waitText("BUCKET: { get_input: bucket }")
	h.expectIn("the text", h.text(), "inputs:\n  bucket:\n", "    default: thumbs-dev\n")
	h.expectIn("the field", h.textOf(controlOf("BUCKET")), "get_input", "bucket", "thumbs-dev")
}

func readGeneratedService(h hands) {
	const view = `document.querySelector("[data-panel=generated] .cm-content")?.cmTile.root.view.state.doc.toString()`
	h.openPanel("generated", "Generated")
	h.waitForText(`[data-preview-file][aria-current="true"]`, "serverless.yml")
	h.waitUntil(view)
	generated := eval[string](h.page, view)
	h.expectIn("serverless.yml", generated, "service: thumbnails\n", "  shrink:\n", "BUCKET: ${param:bucket}", "bucket: thumbs-dev")
	h.expectNotIn("serverless.yml", generated, "shrink.py", "hunter2")
	h.fill("http/method", "put")
	h.waitUntil(view + `.includes("method: put")`)
}

func shareService(h hands) {
	h.add(firstFunction+"/environment", "API_TOKEN")
	h.enter("hunter2")
	h.command("Share a link")
	h.waitForText("[data-credentials]", "API_TOKEN")
	h.press("Escape")
	h.choose("API_TOKEN", "Remove")

	h.selectNode("serverless_binary")
	if h.keyboard {
		h.command("Go to Canvas")
		h.press("Alt+ArrowRight", "Alt+ArrowRight")
	} else {
		at := h.centre(headerOf("serverless_binary"), "")
		h.dragBetween(at, point{at.X + 120, at.Y + 20}, nil)
	}
	h.settle()
	h.command("Share a link")
	h.waitUntil(`document.querySelector("[data-share-link]")?.value`)
	if h.count("[data-credentials]") > 0 {
		h.fatalf("the link is still said to hold a credential")
	}
	clean := blankPage(h.t)
	clean.visit(eval[string](h.page, `document.querySelector("[data-share-link]").value`))
	clean.waitWholeText(h.text())
	if got, want := placesOfCards(clean), placesOfCards(h.page); got != want || strings.Count(want, "\n") != 1 {
		h.fatalf("the link lays out\n%s\nin place of\n%s", got, want)
	}
}

// placesOfCards lists where the cards are on the canvas, whatever the camera shows.
func placesOfCards(p *page) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll("[data-node]")].map((e) => e.dataset.node + " " + e.parentElement.style.transform).sort().join("\n")`)
}
