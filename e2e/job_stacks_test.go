package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
)

func TestJobTerragruntEnvironment(t *testing.T) {
	t.Parallel()
	h := hands{page: newPage(t)}
	addFirstStack(h)
	configureFirstStack(h)
	duplicateStacks(h)
	orderStacks(h)
	readAnotherStack(h)
	switchStages(h)
	units := readGeneratedUnits(h)
	readInstallOrder(h)
	t.Run("terragrunt hcl fmt changes nothing", func(t *testing.T) {
		format := exec.Command(testtool.Path(t, testtool.Terragrunt), "hcl", "fmt", "--check")
		format.Dir = h.writeFolder(units)
		cloud := httptest.NewServer(http.NotFoundHandler())
		defer cloud.Close()
		for name, value := range testtool.Offline(cloud.URL) {
			format.Env = append(format.Env, name+"="+value)
		}
		if out, err := format.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	})
}

func (h hands) wire(source, target string) {
	h.t.Helper()
	h.drag(portOf(source, "req:out"), headerOf(target))
	h.waitUntil(`document.querySelector(%s)`, edgeBetween(source, target)+":not([data-kind=reference])")
	h.arrange()
}

const onTool = "      - type: cloudify.relationships.terragrunt.depends_on\n        target: tool\n"

func addFirstStack(h hands) {
	h.startEmpty("environment", "cloudify_dsl_1_5")
	h.addNode("tool", "cloudify.nodes.terragrunt")
	h.addNode("network", "cloudify.nodes.terragrunt.Stack")
	h.wire("network", "tool")
	h.waitText(onTool)
}

func configureFirstStack(h hands) {
	h.selectNode("network")
	h.show("source/location")
	h.fill("source/location", "stacks.zip")
	h.show("source_path")
	h.fill("source_path", "network")
	h.show("variables")
	h.add("variables", "cidr")
	h.enter("10.20.0.0/16")
	h.expectIn("the text", h.text(), "location: stacks.zip\n", "source_path: network\n", "variables:\n          cidr: 10.20.0.0/16\n")
	h.show("command_options")
	h.waitFor(rowOf("command_options") + `[data-origin="default"]`)
	h.expectNotIn("the text", h.text(), "command_options")
}

func duplicateStacks(h hands) {
	for i, name := range []string{"database", "app"} {
		h.selectNode("network")
		h.press("Control+d")
		h.waitUntil(`document.querySelectorAll("[data-node]").length === %s`, i+3)
		h.rename(name)
		h.fill("source_path", name)
	}
	if strings.Count(h.text(), onTool) != 3 {
		h.fatalf("not every stack has the edge to the tool:\n%s", h.text())
	}

	h.selectNodes("network", "database", "app")
	h.show("environment_variables")
	h.add("environment_variables", "AWS_SECRET_ACCESS_KEY")
	before := h.text()
	const secret = "{ get_secret: aws_secret_access_key }"
	h.enter(secret)
	after := h.text()
	if strings.Count(after, "AWS_SECRET_ACCESS_KEY: "+secret) != 3 {
		h.fatalf("not every stack has the secret:\n%s", after)
	}
	h.command("Undo")
	h.waitWholeText(before)
	h.command("Redo")
	h.waitWholeText(after)
}

func orderStacks(h hands) {
	h.wire("database", "network")
	h.wire("app", "database")
	wired := h.text()
	h.dragBetween(h.centre(portOf("network", "req:out"), ""), h.centre(headerOf("app"), ""), func() {
		h.waitForText(".gesture-outcome", "network → app → database → network")
	})
	h.waitWholeText(wired)

	h.addNode("spare", "cloudify.nodes.terragrunt")
	h.wire("app", "spare")
	h.selectNode("app")
	h.waitForText(`.field-problem[data-tone="warning"]`, "the plugin allows one")
	h.selectNode("spare")
	h.press("Delete")
	h.waitForText(".delete-uses", "app")
	h.press("Enter")
	h.waitWholeText(wired)
	h.arrange()
}

// readOutput makes a variable of the selected stack read an output of the network, through the function editor.
func readOutput(h hands, variable string) {
	h.add("variables", variable)
	h.choose(variable, "Use a function")
	h.pickFromMenu("get_attribute")
	h.clickText(`.options [role="option"]`, "network")
	h.reach(controlOf("get_attribute/1"), "")
	h.clickText(`.options [role="option"]`, "terraform_output")
	for _, step := range []string{variable, "value"} {
		h.push("[data-add]", "Add key or index")
		h.enter(step)
	}
	h.waitText(variable + ": { get_attribute: [network, terraform_output, " + variable + ", value] }")
}

func readAnotherStack(h hands) {
	h.selectNode("database")
	readOutput(h, "vpc_id")
	h.expectNotIn("the form", h.textOf(".field-problem"), "may not be installed")

	h.addNode("cache", "cloudify.nodes.terragrunt.Stack")
	h.show("variables")
	readOutput(h, "vpc_id")
	h.push(`.field-problem[data-tone="warning"] .field-fix`, "Depend on network")
	h.waitUntil(`document.querySelector(%s)`, edgeBetween("cache", "network")+":not([data-kind=reference])")
	h.expectNotIn("the form", h.textOf(".field-problem"), "may not be installed")
	h.selectNode("cache")
	h.press("Delete")
	h.waitGone(cardOf("cache"))
	h.arrange()
}

func switchStages(h hands) {
	h.selectNode("app")
	h.add("variables", "stage")
	h.enter("dev")
	h.choose("stage", "Make input")
	h.waitText("stage: { get_input: stage }")
	h.cursorAfter("    default: dev")
	h.insertText("\n    constraints: [valid_values: [dev, prod]]")
	h.settle()

	for _, stage := range []string{"dev", "prod"} {
		h.selectNode("tool")
		h.press("Escape")
		h.click(".input-set")
		h.pickFromMenu("New set")
		h.enter("for " + stage)
		h.chooseOption("stage/default", stage)
		h.waitFor(rowOf("stage/default") + `[data-origin="input set"]`)
	}
	h.selectNode("app")
	for _, stage := range []string{"dev", "prod"} {
		h.click(".input-set")
		h.pickFromMenu("for " + stage)
		h.waitForText(rowOf("stage")+" .call-result", stage)
	}
	h.expectIn("the text", h.text(), "    default: dev\n")
}

func readGeneratedUnits(h hands) map[string]string {
	const view = `document.querySelector("[data-panel=generated] .cm-content")?.cmTile.root.view.state.doc.toString()`
	h.showPanel("generated")
	units := map[string]string{}
	for _, stack := range []string{"network", "database", "app"} {
		path := stack + "/terragrunt.hcl"
		h.click(fmt.Sprintf(`[data-preview-file$=%q]`, path))
		h.waitUntil(view+`?.includes(%s)`, "//"+stack+`"`)
		units[path] = eval[string](h.page, view)
		h.expectIn(path, units[path], "terraform {\n  source = ", "inputs = {", `get_env("SECRET_AWS_SECRET_ACCESS_KEY")`)
	}
	h.expectIn("the database", units["database/terragrunt.hcl"], `dependency "network" {`, "dependency.network.outputs.vpc_id")
	h.expectIn("the app", units["app/terragrunt.hcl"], "dependencies {", `"../database"`)
	return units
}

func readInstallOrder(h hands) {
	h.showPanel("order")
	const steps = `[...document.querySelectorAll("[data-step]")].map((e) => e.dataset.step).join(" ") === %s`
	h.waitUntil(steps, "tool network database app")
	h.clickText(".order-choices button", "Uninstall")
	h.waitUntil(steps, "app database network tool")
}
