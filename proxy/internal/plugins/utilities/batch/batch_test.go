package batch_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const parents = "parent_deployments=[east, west]"

// setUp registers the blueprint edge. It returns a harness to run batches on, and a function that lists the store.
func setUp(t *testing.T) (*proxytest.Harness, func() string) {
	t.Helper()
	var listed string
	list := func(_ context.Context, op *plugin.Operation) error {
		listings, err := op.Manager.List()
		listed = fmt.Sprint(listings)
		return err
	}
	h := proxytest.New(t, fixture.Probed(`
node_templates: {lister: {type: cloudify.nodes.Root, interfaces: {own: {list: probe.list}}}}
`), func(o *engine.Options) {
		o.Plugins = append(o.Plugins, plugin.Plugin{Package: "probe", Tasks: map[string]plugin.Task{"list": {Run: list}}})
	})
	edge := fixture.Blueprint(`
inputs: {deployment: {default: none}, size: {type: integer, default: 1}}
node_templates: {site: {type: cloudify.nodes.Root}}
`)
	h.Other("owner", fixture.Blueprint(`
node_templates:
  edge:
    type: cloudify.nodes.DeploymentProxy
    properties: {resource_config: {blueprint: {id: edge, blueprint_archive: edge}, deployment: {id: first}}}
`, "edge/blueprint.yaml", edge["blueprint.yaml"])).MustRun("alt_create")
	return h, func() string {
		h.MustRun("execute_operation", "operation=own.list")
		return listed
	}
}

func inputsOf(t *testing.T, h *proxytest.Harness, id, want string) {
	t.Helper()
	d, err := h.Engine.Peek(id)
	fixture.Must(t, err)
	fixture.Equal(t, d.Inputs(), want)
}

func TestDeployThenInstall(t *testing.T) {
	h, list := setUp(t)
	h.MustRun("batch_deploy", "blueprint_id=edge", parents, "inputs=[{size: 5}]", "labels=[{tier: a}, {tier: b}]")
	proxytest.Holds(t, list(), "{edge-group-0 edge edge-group map[tier:[a b]]}", "{edge-group-1 edge edge-group map[tier:[a b]]}")
	inputsOf(t, h, "edge-group-0", `{"deployment": "east", "size": 5}`)
	inputsOf(t, h, "edge-group-1", `{"deployment": "west", "size": 1}`)

	h.MustRun("batch_deploy", "blueprint_id=edge", `parent_deployments='["north"]'`)
	inputsOf(t, h, "edge-group-2-0", `{"deployment": "north", "size": 1}`)

	h.MustRun("batch_install", "group_id=edge-group")
	fixture.Must(t, h.Engine.Wait())
	for id, state := range map[string]string{"edge-group-0": "started", "edge-group-1": "started", "edge-group-2-0": "uninitialized"} {
		fixture.States(t, h.Other(id, nil), "site", state)
	}
}

func TestDeployAndInstall(t *testing.T) {
	h, list := setUp(t)
	h.MustRun("batch_deploy_and_install", "blueprint_id=edge", parents, "group_id=g", "new_deployment_ids=[e, w]", "add_parent_labels=true")
	fixture.Must(t, h.Engine.Wait())
	proxytest.Holds(t, list(), "{e edge g map[csys-obj-parent:[east]]}", "{w edge g map[csys-obj-parent:[west]]}")
	fixture.States(t, h.Other("e", nil), "site", "started")
	fixture.States(t, h.Other("w", nil), "site", "started")
}

func TestBlueprintOfADeployment(t *testing.T) {
	files := fixture.Blueprint("inputs: {deployment: {default: none}}\nnode_templates: {site: {type: cloudify.nodes.Root}}")
	h := proxytest.New(t, files)
	h.MustRun("batch_deploy", "blueprint_id=blueprint", parents, "group_id=g")
	inputsOf(t, h, "g-1", `{"deployment": "west"}`)

	h.Other("unlike", fixture.Blueprint("node_templates: {other: {type: cloudify.nodes.Root}}")).MustRun("install")
	h.MustFail("different blueprints named", "batch_deploy", "blueprint_id=blueprint", parents)
}

func TestBadBatchLeavesNothing(t *testing.T) {
	h, list := setUp(t)
	before := list()
	h.MustFail(`no blueprint "egde"`, "batch_deploy", "blueprint_id=egde", parents)
	h.MustFail("it has 1 for 2", "batch_deploy", "blueprint_id=edge", parents, "new_deployment_ids=[e]")
	h.MustFail(`"owner" exists already`, "batch_deploy", "blueprint_id=edge", parents, "new_deployment_ids=[e, owner]")
	h.MustFail(`input "size"`, "batch_deploy", "blueprint_id=edge", parents, "inputs=[{size: 1}, {size: big}]")
	h.MustFail(`no deployment is in the group "g"`, "batch_install", "group_id=g")
	if after := list(); after != before {
		t.Errorf("the store went from %s to %s", before, after)
	}
}
