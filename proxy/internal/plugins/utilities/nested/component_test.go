package nested_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"

// shop has a component between a node that it reads and one that reads it.
func shop(blueprint, deployment string) proxytest.Files {
	return proxytest.Files{
		"blueprint.yaml": head + `
inputs: {copies: {default: 1}}
node_templates:
  net:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: net.sh}}
  db:
    type: cloudify.nodes.ServiceComponent
    capabilities: {scalable: {properties: {default_instances: {get_input: copies}}}}
    properties: {resource_config: {blueprint: {` + blueprint + `}, deployment: {` + deployment + `}}}
    relationships: [{type: cloudify.relationships.depends_on, target: net}]
outputs: {url: {value: {get_attribute: [db, capabilities, url]}}}
`,
		"net.sh": "ctx instance runtime-properties address 10.0.0.1\n",
		"db/blueprint.yaml": head + `
inputs: {host: {}}
node_templates:
  disk:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: disk.sh}}
  server:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {start: {implementation: start.sh, inputs: {host: {get_input: host}}}, stop: stop.sh}}
    relationships: [{type: cloudify.relationships.depends_on, target: disk}]
capabilities: {url: {value: {get_attribute: [server, url]}}}
`,
		"db/disk.sh": "echo formatting\n", "db/start.sh": "ctx instance runtime-properties url db://$host\n", "db/stop.sh": "echo stopping\n",
	}
}

const (
	localArchive = "blueprint_archive: db"
	withHost     = "id: child, inputs: {host: {get_attribute: [net, address]}}"
)

func stepsOf(steps []engine.PlannedStep) string {
	var text strings.Builder
	for _, step := range steps {
		fmt.Fprintf(&text, "%s %s %v\n", step.Node, step.Title, step.Effects)
	}
	return text.String()
}

func TestComponentRunsUnderOneConsent(t *testing.T) {
	t.Parallel()
	h := proxytest.New(t, shop(localArchive, withHost))
	plan := h.Plan("install")
	proxytest.Holds(t, stepsOf(plan.Steps), "db/disk create", "db/server start", "start.sh")
	proxytest.Holds(t, stepsOf(plan.Others), "db/server stop", "stop.sh")
	isGone(t, h, "child")

	request, asked := h.Request("install"), 0
	request.Approve = func(context.Context, *engine.Plan) error { asked++; return nil }
	run, err := h.Engine.Start(t.Context(), request)
	if err == nil {
		err = run.Wait()
	}
	if err != nil || asked != 1 {
		t.Fatalf("consent was asked %d times (%v)", asked, err)
	}
	fixture.Equal(t, h.Runtime("db").Get("capabilities"), `{"url": "db://10.0.0.1"}`)

	proxytest.Holds(t, stepsOf(h.Plan("uninstall").Steps), "db/server stop")
	h.MustRun("uninstall")
	proxytest.Holds(t, h.Log(), "stopping")
	isGone(t, h, "child")
	fixture.Equal(t, h.Runtime("db"), `{}`)
}

func TestComponentGoesOnOnceItsScriptIsMended(t *testing.T) {
	t.Parallel()
	files := shop("blueprint_archive: db.zip", withHost)
	files["db/start.sh"] = "exit 1\n"
	h := proxytest.New(t, files)
	h.MustFail(`deployment "child"`, "install")

	mended := h.Other(h.Show().ID, shop("blueprint_archive: db.zip", withHost))
	if plan := mended.Plan("install"); plan.Consented || strings.Contains(stepsOf(plan.Steps), "db/disk") {
		t.Errorf("consented: %t, with the steps\n%s", plan.Consented, stepsOf(plan.Steps))
	}
	mended.MustRun("install")
	fixture.Equal(t, mended.Runtime("db").Get("capabilities", "url"), `"db://10.0.0.1"`)
}

func TestEachInstanceOfAComponentGetsASuffix(t *testing.T) {
	t.Parallel()
	files := shop("id: bp, "+localArchive, "auto_inc_suffix: true, "+withHost)
	files["blueprint.yaml"] = strings.NewReplacer("default: 1", "default: 3", "outputs:", "#").Replace(files["blueprint.yaml"])
	h := proxytest.New(t, files)
	h.MustRun("install")
	for _, id := range []string{"child-0", "child-1", "child-2"} {
		fixture.States(t, h.Other(id, nil), "server", "started")
	}
	h.MustRun("uninstall")
	isGone(t, h, "child-2")
}

func TestComponentIsRefusedBeforeAnythingRuns(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ blueprint, deployment, want string }{
		{localArchive, "id: child", `input "host" has no value: give it under resource_config`},
		{localArchive, "inputs: {host: a, port: 1}", `has no input "port"`},
		{localArchive, "inputs: {host: {get_secret: address}}", `secret "address" is not set`},
		{localArchive + ", main_file_name: other.yaml", "", `"db" has no file "other.yaml"`},
		{"blueprint_archive: .", "", "is deployed by one of its own components"},
		{localArchive, "id: taken, inputs: {host: a}", `"taken" exists, and is not this node's`},
	} {
		h := proxytest.New(t, shop(c.blueprint, c.deployment))
		h.Other("taken", proxytest.Files{"blueprint.yaml": head + "node_templates: {a: {type: cloudify.nodes.Root}}"}).MustRun("install")
		proxytest.Holds(t, strings.Join(h.Plan("install").Obstacles(), "\n"), c.want)
	}
}
