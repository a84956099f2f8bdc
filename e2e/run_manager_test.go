package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool/standin"
)

func runsOnAManager(t *testing.T, program string) {
	tenant, home := standin.Start(t).NewTenant(t), t.TempDir()
	add := exec.CommandContext(t.Context(), program, "manager", "add", "prod", tenant.URL, "--tenant", tenant.Name, "--ca", tenant.CAFile)
	add.Env, add.Stdin = append(os.Environ(), "TOSCANVAS_HOME="+home), strings.NewReader(standin.Token)
	if output, err := add.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	_, address := serveStore(t, program, home, "0", nil)
	p := blankPage(t)
	p.visit(address)
	p.openFiles(map[string]string{
		"blueprint.yaml": `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_templates:
  db:
    type: cloudify.nodes.Database
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: scripts/<b>.sh, inputs: { PASSWORD: { get_secret: db_password } } }
  web:
    type: cloudify.nodes.WebServer
    relationships: [{ type: cloudify.relationships.connected_to, target: db }]
    interfaces:
      cloudify.interfaces.lifecycle: { start: scripts/wait.sh }
outputs:
  url: { value: "http://shop.example" }
  serial: { value: 18446744073709551617 }
  password: { value: { get_secret: db_password } }
`,
		"scripts/<b>.sh": "true\n", "scripts/wait.sh": "true\n", ".env": "KEY=home\n",
	})

	p.openRun("Workflows", "install")
	p.chooseOption("dialog [data-run-venue]", "Manager prod")
	p.waitForText("[data-run-files]", "3 files to upload")
	p.expectIn("the plan", p.textOf("[data-run-plan]"), tenant.URL, "scripts/wait.sh", `".env" is not packed`)
	p.fillRunField("secret:db_password", "hunter2-hunter2")
	p.wantRunBlocked("there is no consent")
	if n := tenant.Count("PUT"); n > 0 {
		t.Errorf("%d requests were sent before consent", n)
	}
	p.click("[data-run-consent]")
	p.runShot("manager-plan")
	p.checkAccessible("the Run dialog for a manager")
	p.startRun("1", "started")
	p.waitForRunState("web", "starting")
	p.click("[data-run-cancel]")
	p.waitForRunState("web", "cancelled")

	// The second run outlasts a reload, and a manager that is out of reach.
	p.openRun("Workflows", "install")
	p.waitForText("[data-run-plan]", "No file is sent")
	p.startRun("2", "started")
	p.reload()
	p.showRunLog()
	p.waitForText("[data-run-log]", "lifecycle.start of web")
	p.expectConsoleError("502")
	tenant.Intercept(func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) })
	p.waitFor("[data-run-status=unknown]")
	tenant.Release()
	tenant.Intercept(nil)
	p.waitFor("[data-run-status=terminated]")
	p.waitForRunState("web", "started")
	p.waitForText("[data-run-results]", "http://shop.example")
	p.waitForText("[data-run-results]", "18446744073709551617")
	if log := p.textOf("[data-run-log]"); strings.Count(log, "Ran scripts/<b>.sh") != 1 || strings.Count(log, "execution succeeded") != 1 {
		t.Errorf("the log does not have each event once:\n%s", log)
	}
	p.runShot("manager-log")
	kept := eval[string](p, `document.body.innerHTML + JSON.stringify([{ ...localStorage }, { ...sessionStorage }])`)
	p.expectNotIn("the page", kept, "hunter2", standin.Token)

	p.command("Add a catalog…")
	p.runShot("manager-catalog")
	p.click("[data-catalog-from-manager]")
	p.click("[data-manager-item=cloudify-docker-plugin]")
	p.waitForText("[data-manager-item=cloudify-docker-plugin]", "added")
	p.runShot("manager-plugins")
	p.checkAccessible("a manager's plugins")
	p.click("dialog [aria-label=Close]")

	uploaded := p.text()
	p.openText("tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates: {other: {type: cloudify.nodes.Root}}\n")
	p.command("Open from a manager…")
	p.click("[data-manager-item]")
	p.waitWholeText(uploaded)
	p.waitFor(cardOf("web"))
}
