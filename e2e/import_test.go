package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
)

const ownService = `# The shop.
service: shop

provider:
  name: aws
  runtime: python3.13

functions:
  place:
    handler: api.place
    memorySize: 256 # measured
  report:
    handler: api.report
    timeout: 6
`

const ownApp = `terraform {
  source = "git::https://example.com/modules.git//app"
}

dependency "vpc" {
  config_path = "../vpc"
}

inputs = {
  size = 1 # for now
}
`

var ownRepository = map[string]string{
	"prod/app/terragrunt.hcl": ownApp,
	"prod/vpc/terragrunt.hcl": "terraform {\n  source = \"git::https://example.com/modules.git//vpc\"\n}\n",
}

// openWritable opens files from the browser's private file system, which gives real handles without a picker.
func (p *page) openWritable(files map[string]string) {
	p.t.Helper()
	eval[bool](p, `(async () => {
		const top = await (await navigator.storage.getDirectory()).getDirectoryHandle("mine", {create: true});
		const fileAt = async (path, create) => {
			let folder = top;
			for (const name of path.split("/").slice(0, -1)) folder = await folder.getDirectoryHandle(name, {create});
			return folder.getFileHandle(path.split("/").at(-1), {create});
		};
		window.write = async (path, text) => {
			const stream = await (await fileAt(path, true)).createWritable();
			await stream.write(text);
			await stream.close();
			return true;
		};
		window.read = (path) => fileAt(path, false).then((handle) => handle.getFile().then((file) => file.text()).catch(() => "being written"), () => "gone");
		window.showDirectoryPicker = async () => top;
		for (const [path, text] of Object.entries(%s)) await write(path, text);
		return true;
	})()`, files)
	p.command("Open a folder")
	p.waitForText(".toast", "Imported")
	p.settle()
}

// waitForPatch waits until Changes shows just these added and removed lines.
func (p *page) waitForPatch(lines ...string) {
	p.t.Helper()
	p.waitUntil(`[...document.querySelectorAll("[data-patch] :is([data-line=added], [data-line=removed])")].map((line) => line.textContent).join("\n") === %s`, strings.Join(lines, "\n"))
}

func (p *page) waitForMarkedLines(lines ...string) {
	p.t.Helper()
	p.waitUntil(`[...document.querySelectorAll("[data-panel=generated] .cm-chosen-line")].map((line) => line.textContent.trim()).join("\n") === %s`, strings.Join(lines, "\n"))
}

func TestAServiceIsImportedChangedAndSavedBack(t *testing.T) {
	p := newPage(t)
	h := hands{page: p}
	p.openWritable(map[string]string{"serverless.yml": ownService, "api.py": "def place(): ...\ndef report(): ...\n"})
	p.showPanel("generated")
	h.selectNode("report")
	p.waitForMarkedLines("report:", "handler: api.report", "timeout: 6")
	h.selectNode("place")
	h.fill("config/memorySize", "512")
	p.waitForMarkedLines("place:", "handler: api.place", "memorySize: 512 # measured")
	p.showPanel("changes")
	p.waitForPatch("-    memorySize: 256 # measured", "+    memorySize: 512 # measured")

	// A colleague's edit arrives on disk before the save.
	theirs := strings.Replace(ownService, "timeout: 6", "timeout: 30", 1)
	eval[bool](p, `write("serverless.yml", %s)`, theirs)
	p.press("Control+s")
	p.waitForText("dialog [data-note]", "serverless.yml")
	p.waitUntil(`await read("serverless.yml") === %s && await read("blueprint.yaml") === "gone"`, theirs)
	p.click("dialog [data-import-again]")
	p.waitUntil(`await read("serverless.yml") === %s`, strings.Replace(theirs, "256", "512", 1))
	p.waitForText(".toast", "in place")

	// Opening the folder again takes in what has changed since.
	eval[bool](p, `read("serverless.yml").then((text) => write("serverless.yml", text + "  refund:\n    handler: api.place\n"))`)
	p.command("Open a folder")
	p.waitFor(cardOf("refund"))
}

func TestANewBlockGoesIntoTheImportedService(t *testing.T) {
	p := newPage(t)
	p.openPaths(p.writeFile("serverless.yml", ownService))
	p.showPanel("changes")
	p.press("/")
	p.typeText("queue")
	p.waitFor(`[data-type="toscanvas.serverless.Queue"][aria-selected="true"]`)
	p.press("Enter")
	p.waitForText("[data-patch]", "Type: AWS::SQS::Queue")
}

func TestARepositoryIsImportedChangedAndSavedBack(t *testing.T) {
	p := newPage(t)
	h := hands{page: p}
	p.openWritable(ownRepository)
	p.showPanel("generated")
	h.selectNode("vpc")
	p.waitFor(`[data-preview-file$="prod/vpc/terragrunt.hcl"][aria-current="true"]`)
	h.selectNode("app")
	p.waitFor(`[data-preview-file$="prod/app/terragrunt.hcl"][aria-current="true"]`)
	h.fill("variables/size", "2")
	p.showPanel("changes")
	p.waitForPatch("-  size = 1 # for now", "+  size = 2 # for now")
	if p.count("[data-note]") > 0 {
		t.Errorf("a harmless edit brings a warning: %s", p.textOf("[data-note]"))
	}
	p.click("[data-save-files]")
	p.waitUntil(`await read("prod/app/terragrunt.hcl") === %s`, strings.Replace(ownApp, "size = 1", "size = 2", 1))

	p.click(headerOf("app"))
	p.press("Delete")
	p.waitGone(cardOf("app"))
	const warning = "prod/app is removed; destroy what it has made"
	p.waitForText("[data-panel=changes] [data-note=warning]", warning)
	p.press("Control+s")
	p.waitForText(".toast", "Deleted prod/app/terragrunt.hcl")
	p.waitUntil(`await read("prod/app/terragrunt.hcl") === "gone"`)
	p.waitForText("[data-panel=changes]", "Warnings from when you saved")
	p.waitForText("[data-panel=changes] [data-note=warning]", warning)
	p.clickText(".toast button", "Show")
	p.waitForText("dialog [data-note=warning]", warning)
}

func TestADroppedFileIsImportedOrRefusedWithItsLine(t *testing.T) {
	p := newPage(t)
	p.drop(p.writeFile("serverless.yml", strings.Replace(ownService, "timeout: 6", "timeout: [6", 1)))
	p.waitForText(`dialog [data-note="error"]`, "serverless.yml:14")
	p.press("Escape")

	p.openPaths(p.writeFile("serverless.yml", ownService+"plugins: []\n"))
	h := hands{page: p}
	h.selectNode("place")
	h.fill("config/memorySize", "512")
	_, zipped := p.download(func() { p.command("Download all files") })
	if files, err := project.Unpack(zipped); err != nil || !strings.Contains(string(files["serverless.yml"]), "memorySize: 512 # measured") {
		t.Errorf("%v; the download has\n%s", err, files["serverless.yml"])
	}
}

func TestTheFullEngineLoadsOnDemandAndIsKeptForOfflineUse(t *testing.T) {
	p, host := blankPage(t), &fickleHost{}
	p.expectConsoleError("Failed to load resource")
	p.expectConsoleError("error occurred when fetching the script")
	const isKept = `(await ` + cachedAddresses + `).some((address) => address.includes("full-engine"))`
	site := os.DirFS(siteFolder(t))
	host.serve(site)
	p.visit(hostUnderSubPath(t, host) + "app/#" + fragmentOf(t, twoNodes))
	p.waitUntil(`navigator.serviceWorker.controller?.state === "activated" && !` + isKept)

	// Without the network, only the import fails.
	host.serve(nil)
	folder := p.writeFolder(ownRepository)
	p.drop(folder)
	p.waitForText(".toast", "could not be loaded")
	p.comment(" Still here.")

	host.serve(site)
	p.openPaths(folder)
	p.waitUntil(isKept)
	host.serve(nil)
	p.reload()
	p.waitFor(cardOf("vpc"))
}
