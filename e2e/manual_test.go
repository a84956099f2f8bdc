package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"
)

// These tests take the steps of the manual's pages, so its pictures show what a reader will see.

var picturesFolder = flag.String("pictures", "", "the folder where the TestManual tests leave their pictures")

// manualPage opens an example of the gallery, in the theme of the manual's pictures.
func manualPage(t *testing.T, example string) hands {
	t.Helper()
	t.Parallel()
	h := hands{page: blankPage(t)}
	h.setTheme("light")
	h.visitPage(shared.site.URL + "/app/#example=" + example)
	return h
}

// illustrate takes a picture for the manual, if those are asked for.
func (p *page) illustrate(name string) {
	p.t.Helper()
	if *picturesFolder == "" {
		return
	}
	p.moveMouse(point{}) // a card under the pointer would fade the other edges
	p.waitGone(".toast")
	p.settlePage()
	p.screenshot(filepath.Join(*picturesFolder, name+".png"))
}

func TestManualDesignAService(t *testing.T) {
	h := manualPage(t, "welcome")
	h.waitFor(isValid)
	h.showPanel("generated")
	h.dropNode("news", blocks+"Topic", "shop")
	h.drag(needPort("store", "writes"), headerOf("news"))
	h.waitText("writes\n        target: news")
	h.selectNode("news")
	h.waitForMarkedLines("- Effect: Allow", "Action:", "- sns:Publish", "Resource: !Ref news", "NEWS_TOPIC_ARN: !Ref news", "news:", "Type: AWS::SNS::Topic")

	h.dropNode("notify", blocks+"Function", "shop")
	h.drag(needPort("notify", "triggered_by"), headerOf("news"))
	h.waitText("triggered_by\n        target: news")
	h.arrange()
	h.selectNode("notify")
	h.fill("config/memorySize", "128")
	h.waitForMarkedLines("notify:", "handler: handlers/notify.handler", "memorySize: 128", "events:", "- sns:", "arn: !Ref news", "topicName: news")
	h.illustrate("design-a-service")

	h.clickEdge("place", "api")
	h.fill("config/path", "/checkout")
	h.waitForText(`[data-canvas]`, "POST /checkout")
	h.waitGone(".card-problems")
}

func TestManualBringInARepository(t *testing.T) {
	const (
		source     = "terraform {\n  source = \"git::https://example.com/modules.git//%s\"\n}\n"
		dependency = "\ndependency %q {\n  config_path = \"../%[1]s\"\n}\n"
	)
	repository := map[string]string{}
	for _, environment := range []string{"dev", "prod"} {
		repository[environment+"/vpc/terragrunt.hcl"] = fmt.Sprintf(source, "vpc")
		repository[environment+"/app/terragrunt.hcl"] = fmt.Sprintf(source, "app") + fmt.Sprintf(dependency, "vpc") +
			"\ninputs = {\n  replicas = 2 # one for each zone\n}\n"
	}
	h := manualPage(t, "welcome")
	h.openWritable(repository)
	h.showPanel("changes")
	h.selectNode("prod-app")
	h.fill("variables/replicas", "3")
	h.waitForPatch("-  replicas = 2 # one for each zone", "+  replicas = 3 # one for each zone")
	h.illustrate("bring-in-a-repository")
}

func TestManualReviewAChange(t *testing.T) {
	h := manualPage(t, "welcome")
	h.dropNode("news", blocks+"Topic", "shop")
	h.drag(needPort("store", "writes"), headerOf("news"))
	h.waitText("writes\n        target: news")
	h.selectNode("nightly")
	h.press("Delete")
	h.clickText("dialog button", "Delete")
	h.waitGone(cardOf("nightly"))
	h.selectNode("report")
	h.fill("config/timeout", "120")
	h.command("Compare with…")
	h.click("[data-compare-opened]")
	h.waitForShape(".added", "news")
	h.waitForShape(".removed", "nightly")
	h.clickText("[data-comparison] .change", "timeout")
	h.waitForShape("[data-lit]", "report")
	h.illustrate("review-a-change")
}

func TestManualTakeABlueprintElsewhere(t *testing.T) {
	h := manualPage(t, "web-tier")
	h.previewExport("TOSCA 1.3")
	h.page.chooseOption("[data-export-reader]", "xOpera")
	h.waitForText(`[data-export-verdict][aria-busy="false"]`, "deploys")
	h.illustrate("take-a-blueprint-elsewhere")
}

func TestManualDrawATerragruntRepository(t *testing.T) {
	h := manualPage(t, "repository")
	h.showPanel("generated")
	h.click(cardOf("dev_app"))
	h.waitForText("body", `dependency "database"`)
	h.illustrate("terragrunt-unit")

	h.drag(needPort("dev_app", "reads"), cardOf("dev_network"))
	h.waitForText(".form-recipe", "Set subnet_ids to the output subnet_ids of dev_network")
	h.illustrate("terragrunt-wire")
	h.click(".form-recipe button")
	h.waitForText("body", "dependency.network.outputs.subnet_ids")
}
