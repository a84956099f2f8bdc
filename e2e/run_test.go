package e2e

import (
	"bufio"
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

var runShots = flag.String("run-shots", "", "TestRun saves pictures of its steps in this folder")

func TestRun(t *testing.T) {
	t.Parallel()
	siteFolder(t)
	program := testtool.BuildToscanvas(t)
	for name, test := range map[string]func(*testing.T, string){
		"scripts":            runsScripts,
		"cancel":             cancelsARun,
		"reloads":            followsARunThroughReloads,
		"killed proxy":       outlivesItsProxy,
		"from the command":   showsWhatTheCommandDid,
		"nested":             asksForANestedBlueprint,
		"on a manager":       runsOnAManager,
		"carried over":       carriesADraftOver,
		"serverless service": deploysAService,
		"terragrunt stacks":  plansAndAppliesStacks,
	} {
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
}

// serveProxy starts the real server with a store of its own, and returns the address that it prints.
// It must start before the pages that use it, so that it ends after them: they keep calling it.
func serveProxy(t *testing.T, program string, variables map[string]string) string {
	t.Helper()
	_, address := serveStore(t, program, t.TempDir(), "0", variables)
	return address
}

func serveStore(t *testing.T, program, home, port string, variables map[string]string) (*exec.Cmd, string) {
	t.Helper()
	serve := exec.CommandContext(context.WithoutCancel(t.Context()), program, "serve", "--allow-run", "--port", port, "--retries", "0")
	serve.Env = append(os.Environ(), "TOSCANVAS_HOME="+home)
	for name, value := range variables {
		serve.Env, serve.Args = append(serve.Env, name+"="+value), append(serve.Args, "--pass-env", name)
	}
	output, err := serve.StdoutPipe()
	if err == nil {
		err = serve.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = serve.Process.Signal(os.Interrupt)
		_ = serve.Wait()
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return serve, strings.TrimSpace(line[strings.Index(line, "http://"):])
}

func connectedPage(t *testing.T, program string, variables map[string]string) *page {
	t.Helper()
	address := serveProxy(t, program, variables)
	p := blankPage(t)
	p.visit(address)
	return p
}

func (p *page) runShot(name string) {
	for _, theme := range []string{"dark", "light"} {
		if *runShots != "" {
			p.setTheme(theme)
			p.waitUntil(`!document.getAnimations().some((animation) => animation instanceof CSSTransition)`)
			p.screenshot(filepath.Join(*runShots, name+"-"+theme+".png"))
		}
	}
}

func (p *page) chooseOption(selector, text string) {
	p.t.Helper()
	p.waitForText(selector, text)
	eval[bool](p, `((select) => {
		select.value = [...select.options].findLast((option) => option.text.startsWith(%s)).value;
		return select.dispatchEvent(new Event("change", { bubbles: true }));
	})(document.querySelector(%s))`, text, selector)
}

// openRun opens the dialog on a workflow or operation, and waits for its plan.
func (p *page) openRun(group, choice string) {
	p.t.Helper()
	p.click("[data-run]")
	p.waitFor("[data-run-choice]")
	eval[bool](p, `((option) => {
		option.selected = true;
		return option.closest("select").dispatchEvent(new Event("change", { bubbles: true }));
	})([...document.querySelectorAll("[data-run-choice] [label^='" + %s + "'] option")].find((option) => option.text === %s))`, group, choice)
	p.waitForEngine()
	p.waitFor(".run-plan[aria-busy=false], [data-run-offline]")
}

func (p *page) fillRunField(field, text string) {
	p.t.Helper()
	p.click(`[data-run-field="` + field + `"] input`)
	p.insertText(text)
}

func (p *page) wantRunBlocked(why string) {
	p.t.Helper()
	p.waitFor(".run-plan[aria-busy=false]")
	if p.count("[data-run-start]:disabled") != 1 {
		p.fatalf("Run is possible although %s", why)
	}
}

// startRun presses Run and waits until the execution with that number has the status.
func (p *page) startRun(number, status string) {
	p.t.Helper()
	p.click("[data-run-start]")
	p.waitUntil(`document.querySelector("[data-run-number]")?.value === %s`, number)
	// Real tools take longer than any one step may.
	for lines := ""; p.count(`[data-run-status=started]`) > 0 && status != "started"; lines = p.textOf("[data-run-log]") {
		p.waitUntil(`!document.querySelector("[data-run-status=started]") || document.querySelector("[data-run-log]").textContent !== %s`, lines)
	}
	if p.count("[data-run-status="+status+"]") == 0 {
		p.fatalf("the run is not %s:\n%s", status, p.textOf("[data-run-log]"))
	}
}

func (p *page) waitForRunState(node, state string) {
	p.t.Helper()
	p.waitFor(cardOf(node) + ` [data-run-state="` + state + `"]`)
}

func scriptFiles() map[string]string {
	return map[string]string{
		"blueprint.yaml": `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
inputs:
  greeting: { type: string }
node_templates:
  db:
    type: cloudify.nodes.Database
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: scripts/create.sh
          inputs: { GREETING: { get_input: greeting }, PASSWORD: { get_secret: db_password } }
        delete: scripts/delete.sh
      maintenance:
        wait:
          implementation: scripts/wait.sh
          inputs: { SECONDS_TO_WAIT: 0 }
  web:
    type: cloudify.nodes.WebServer
    relationships: [{ type: cloudify.relationships.connected_to, target: db }]
outputs:
  url: { value: { get_attribute: [db, url] } }
`,
		"scripts/create.sh": "#!/bin/sh\necho \"$GREETING with $PASSWORD\"\nctx instance runtime-properties url \"db://admin:$PASSWORD@localhost\"\n",
		"scripts/delete.sh": "#!/bin/sh\necho dropped\n",
		"scripts/wait.sh":   "#!/bin/sh\necho \"waiting $SECONDS_TO_WAIT s\"\nsleep \"$SECONDS_TO_WAIT\"\n",
	}
}

func runsScripts(t *testing.T, program string) {
	p := connectedPage(t, program, nil)
	if address := eval[string](p, "location.href"); strings.Contains(address, "token") {
		t.Fatalf("the token stays in %s", address)
	}
	p.openFiles(scriptFiles())
	p.openRun("Workflows", "install")
	p.waitForText("[data-run-plan]", "Give a value for greeting")
	p.fillRunField("input:greeting", "<b>hello</b>")
	p.waitForText("[data-run-plan]", "scripts/create.sh")
	p.waitForText("[data-run-plan]", "scripts/delete.sh")
	p.fillRunField("secret:db_password", "hunter2-hunter2")
	p.wantRunBlocked("there is no consent")
	p.click("[data-run-consent]")
	p.runShot("plan")
	p.checkAccessible("the Run dialog")
	p.startRun("1", "terminated")
	p.waitForText("[data-run-log]", "<b>hello</b> with ********")
	p.waitForText("[data-run-results]", "db://admin:********@localhost")
	p.waitForRunState("web", "started")
	p.runShot("log")
	p.checkAccessible("the Run log")
	if eval[bool](p, `(document.body.innerHTML + JSON.stringify([{ ...localStorage }, { ...sessionStorage }])).includes("hunter2")`) {
		t.Error("the page keeps the secret")
	}

	p.reload()
	p.showPanel("run")
	p.waitForText("[data-run-log]", "with ********")
	p.openRun("Workflows", "uninstall")
	p.startRun("2", "terminated")
	p.waitForRunState("db", "deleted")
}

func cancelsARun(t *testing.T, program string) {
	p := connectedPage(t, program, nil)
	p.openFiles(scriptFiles())
	p.openRun("Single", "maintenance.wait")
	p.fillRunField("input:greeting", "hello")
	p.fillRunField("parameter:SECONDS_TO_WAIT", "600")
	p.click("[data-run-consent]")
	p.startRun("1", "started")
	p.waitForText("[data-run-log]", "waiting 600 s")
	p.waitFor(cardOf("db") + " [data-busy]")
	p.click("[data-run-cancel]")
	p.waitFor("[data-run-status=cancelled]")
	p.waitGone("[data-busy]")
}

func asksForANestedBlueprint(t *testing.T, program string) {
	p := connectedPage(t, program, nil)
	inner := string(testtool.Zip(t, map[string]string{"inner/hello.sh": "echo from within\n", "inner/blueprint.yaml": `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_templates:
  hello: { type: cloudify.nodes.Root, interfaces: { cloudify.interfaces.lifecycle: { create: hello.sh } } }
`}))
	p.openFiles(map[string]string{"inner.zip": inner, "blueprint.yaml": `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:cloudify-utilities-plugin"]
node_templates:
  child:
    type: cloudify.nodes.DeploymentProxy
    properties:
      resource_config:
        blueprint: { id: inner, blueprint_archive: inner.zip, main_file_name: blueprint.yaml }
        deployment: { id: inner }
`})
	p.openRun("Workflows", "install")
	p.click("[data-run-consent]")
	p.startRun("1", "started")
	p.click("[data-run-review]")
	p.waitForText("[data-run-plan]", "hello.sh")
	p.click("[data-run-consent]")
	p.click("[data-run-start]")
	p.waitForText("[data-run-log]", "from within")
	p.waitFor("[data-run-status=terminated]")
}

func carriesADraftOver(t *testing.T, program string) {
	hosted := newPage(t)
	files := scriptFiles()
	files["unnamed.txt"] = "a file that only a script asks for"
	hosted.openFiles(files)
	hosted.openRun("Workflows", "install")
	hosted.fillRunField("input:greeting", "good day")
	hosted.waitForText("[data-run-offline]", "toscanvas secrets set db_password\ntoscanvas run install blueprint.yaml -d project -i 'greeting=good day'")
	hosted.waitFor("[data-run-carry][href]")
	hosted.checkAccessible("the Run dialog without a proxy")
	if eval[bool](hosted, `performance.getEntriesByType("resource").some(({ name }) => name.includes("/api/"))`) {
		t.Error("the hosted page has called a proxy")
	}
	_, fragment, _ := strings.Cut(eval[string](hosted, `document.querySelector("[data-run-carry]").href`), "#")

	// The link opens a second tab, which gets the token from the first.
	first := connectedPage(t, program, nil)
	p := openTab(first.ctx, t)
	p.visit(eval[string](first, "location.href") + "#" + fragment)
	p.showPanel("files")
	p.waitForText("[data-area=left]", "unnamed.txt")
	p.openRun("Workflows", "install")
	p.fillRunField("input:greeting", "hello")
	p.waitForText(".run-consent", "came from a link")
	if token := eval[string](p, `sessionStorage.getItem("toscanvas.token")`); token == "" || strings.Contains(fragment, token) {
		t.Errorf("the token is %q", token)
	}
}

func (p *page) openExampleFolder(name string, change *strings.Replacer) {
	p.t.Helper()
	folder := p.t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(corpus.Repository(p.t), "web", "examples", name))); err != nil {
		p.t.Fatal(err)
	}
	text, err := os.ReadFile(filepath.Join(folder, "blueprint.yaml"))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "blueprint.yaml"), []byte(change.Replace(string(text))), 0o600)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	p.openPaths(folder)
}

func deploysAService(t *testing.T, program string) {
	installed := strings.NewReplacer("installation_source: '' # from npm", "use_external_resource: true")
	commands := []string{"serverless deploy", "serverless info"}
	hosted := newPage(t)
	hosted.openExampleFolder("thumbnails", installed)
	hosted.openRun("Workflows", "install")
	for _, command := range commands {
		hosted.waitForText("[data-run-offline]", command)
	}
	hosted.runShot("offline")

	moto := testtool.StartMoto(t)
	variables := testtool.Offline(moto.URL)
	variables["PATH"] = testtool.SearchPath(t, testtool.Serverless)
	p := connectedPage(t, program, variables)
	p.openExampleFolder("thumbnails", installed)
	p.openRun("Workflows", "install")
	for _, command := range commands {
		p.waitForText("[data-run-plan]", command)
	}
	p.click("[data-run-consent]")
	p.fillRunField("secret:aws_access_key_id", "dummy-id")
	p.wantRunBlocked("a secret is missing")
	// A value that the tool is sure to print.
	p.fillRunField("secret:aws_secret_access_key", "thumbnails-dev")
	p.startRun("1", "terminated")
	p.waitForRunState("thumbnails", "started")
	p.waitForRunState("serverless", "started")
	if log := p.textOf("[data-run-log]"); strings.Contains(log, "thumbnails-dev") || !strings.Contains(log, "stack: ********") {
		t.Errorf("the log is not masked:\n%s", log)
	}
	if deployed := moto.Functions("eu-west-1"); deployed["thumbnails-dev-shrink"].Environment.Variables["BUCKET"] != "thumbs-dev" {
		t.Errorf("deployed %+v", deployed)
	}
}

func plansAndAppliesStacks(t *testing.T, program string) {
	p := connectedPage(t, program, map[string]string{"PATH": testtool.SearchPath(t, testtool.Terragrunt, testtool.OpenTofu), "CHECKPOINT_DISABLE": "1"})
	p.openExampleFolder("stacks", strings.NewReplacer())
	stacks := []string{"network", "database", "app"}

	p.openRun("Workflows", "terragrunt_plan")
	p.fillRunField("secret:db_password", "hunter2-hunter2")
	p.click("[data-run-consent]")
	p.startRun("1", "terminated")
	if order := p.textOf("[data-run-log] [data-kind=begin] .truncate"); order != strings.Join(stacks, "\n") {
		t.Errorf("planned in the order %q", order)
	}
	for _, stack := range stacks {
		p.waitUntil(`/^\+[1-9] ~0 −0$/.test(document.querySelector(%s)?.textContent)`, cardOf(stack)+" [data-run-changes]")
	}
	p.runShot("counts")

	p.openRun("Workflows", "terragrunt_apply")
	p.waitForText(".run-consent", "apply stack network, apply stack database and apply stack app")
	p.wantRunBlocked("nothing is confirmed")
	p.runShot("confirm")
	p.click("[data-run-confirm]")
	p.startRun("2", "terminated")
	p.waitForText("[data-run-results]", "dev-app")

	p.openRun("Single", "terragrunt.terragrunt_destroy")
	p.chooseOption("[data-run-node]", "app")
	p.waitForText(".run-consent", "Yes, destroy stack app.")
	p.wantRunBlocked("nothing is confirmed")
	p.click("[data-run-confirm]")
	p.startRun("3", "terminated")
	p.waitForText("[data-run-log]", "Destroy complete")
}
