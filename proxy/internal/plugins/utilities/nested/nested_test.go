package nested_test

import (
	"archive/zip"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func inner() string {
	return fixture.Probed(`
inputs: {size: {default: 1}, fail: {default: ""}, hang: {default: false}}
node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: probe.run, inputs: {size: {get_input: size}, fail: {get_input: fail}, hang: {get_input: hang}}}
        delete: {implementation: probe.run, inputs: {fail: delete}}
  spare: {type: cloudify.nodes.Root}
outputs: {size: {value: {get_attribute: [db, seen, size]}}, kind: {value: db}}
`)["blueprint.yaml"]
}

// outer returns a harness for a blueprint whose node has the given type and the rest of a flow map.
func outer(t *testing.T, typeName, rest string) *proxytest.Harness {
	t.Helper()
	return fixture.NewProbed(t, "node_templates: {node: {type: cloudify.nodes."+typeName+", "+rest+"}}", "inner/blueprint.yaml", inner())
}

// config returns the properties of a node for the inner blueprint, with more keys of deployment.
func config(deployment string) string {
	return "properties: {resource_config: {blueprint: {id: bp, blueprint_archive: inner}, deployment: {id: child, " + deployment + "}}}"
}

func isGone(t *testing.T, h *proxytest.Harness, id string) {
	t.Helper()
	if _, err := h.Engine.Peek(id); !errors.Is(err, plugin.ErrNotFound) {
		t.Errorf("deployment %s is still there: %v", id, err)
	}
}

func TestLifecycle(t *testing.T) {
	h := outer(t, "DeploymentProxy", config("inputs: {size: 3}"))
	proxytest.Holds(t, fixture.Effects(h.Plan("install"), plugin.Deploys), "registers the blueprint bp from inner", "creates the deployment child", "runs install on")
	isGone(t, h, "child")
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("node"), `{"blueprint": {"id": "bp", "blueprint_archive": "inner", "application_file_name": "blueprint.yaml"},
		"deployment": {"id": "child", "outputs": {"size": 3, "kind": "db"}}, "executions": {"workflow_id": "install"}}`)
	fixture.States(t, h.Other("child", nil), "db", "started")
	proxytest.Holds(t, h.Log(), "[child]")

	h.MustRun("uninstall")
	proxytest.Holds(t, h.Log(), "delete was told to fail")
	isGone(t, h, "child")
	fixture.Equal(t, h.Runtime("node"), `{}`)
	proxytest.Holds(t, fixture.Effects(h.Plan("install"), plugin.Deploys), "registers the blueprint bp")
}

func TestOutputsAndLog(t *testing.T) {
	h := outer(t, "DeploymentProxy", config("outputs: {size: local, absent: blank}, logs: {redirect: false}"))
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("node").Get("deployment", "outputs"), `{"local": 1, "blank": ""}`)
	if strings.Contains(h.Log(), "[child]") {
		t.Errorf("the nested log was copied:\n%s", h.Log())
	}
	h = outer(t, "DeploymentProxy", config("all_outputs: false"))
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("node").Get("deployment"), `{"id": "child"}`)
}

func TestNodeInstanceProxyOfADownload(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		archive := zip.NewWriter(w)
		file, _ := archive.Create("top/sub/main.yaml")
		_, _ = file.Write([]byte(inner()))
		_ = archive.Close()
	}))
	defer server.Close()
	h := outer(t, "NodeInstanceProxy", `properties: {resource_config: {
  blueprint: {blueprint_archive: "`+server.URL+`/a.zip", main_file_name: sub/main.yaml}, deployment: {}, node_instance: {node: {id: db}}}}`)
	h.MustRun("install")
	id := h.Instances("node")[0].ID()
	db := h.Other(id, nil).Instances("db")[0].ID()
	fixture.Equal(t, h.Runtime("node").Get("NodeInstanceProxy"), `{"`+db+`": {"seen": {"size": 1, "fail": "", "hang": false}}}`)
	h.MustRun("uninstall")
	isGone(t, h, id)
}

func TestExternalDeployment(t *testing.T) {
	const external = "properties: {resource_config: {blueprint: {id: blueprint, external_resource: true}, deployment: {id: child, external_resource: true}"
	h := outer(t, "DeploymentProxy", external+"}}")
	h.MustFail(`"child" is an external_resource, but does not exist`, "install")
	child := h.Other("child", proxytest.Files{"blueprint.yaml": inner()})
	child.MustRun("install")
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("node").Get("deployment", "outputs", "size"), `1`)
	h.MustRun("uninstall")
	fixture.States(t, child, "db", "started")

	again := h.Other("again", fixture.Blueprint("node_templates: {node: {type: cloudify.nodes.DeploymentProxy, "+external+", reexecute: true}}}}"))
	again.MustRun("install")
	again.MustRun("uninstall")
	fixture.States(t, child, "db", "deleted")
}

func TestNestedBlueprintNeedsItsOwnConsent(t *testing.T) {
	h := outer(t, "DeploymentProxy", config(""))
	var asked []string
	request := h.Request("install")
	request.Approve = func(_ context.Context, plan *engine.Plan) error {
		if asked = append(asked, plan.Deployment); plan.Deployment == "child" {
			return errors.New("no consent")
		}
		return nil
	}
	run, err := h.Engine.Start(t.Context(), request)
	fixture.Must(t, err)
	if err := run.Wait(); err == nil || !strings.Contains(err.Error(), "no consent") || !slices.Equal(asked, []string{"test", "child"}) {
		t.Fatalf("asked about %v, and got %v", asked, err)
	}
	fixture.States(t, h.Other("child", nil), "db", "uninitialized")
	h.MustRun("uninstall")
	isGone(t, h, "child")
}

func TestFailuresCanBeUninstalled(t *testing.T) {
	for want, rest := range map[string]string{
		"create was told to fail":  config("inputs: {fail: create}"),
		"longer than the timeout":  config("inputs: {hang: true}") + ", interfaces: {cloudify.interfaces.lifecycle: {start: {inputs: {timeout: 1}}}}",
		"sise":                     config("inputs: {sise: 1}"),
		"correct main_file_name":   strings.Replace(config(""), "id: bp", "main_file_name: ../../blueprint.yaml", 1),
		"give resource_config.blu": strings.Replace(config(""), ", blueprint_archive: inner", "", 1),
	} {
		t.Run(want, func(t *testing.T) {
			h := outer(t, "DeploymentProxy", rest)
			h.MustFail(want, "install")
			h.MustRun("uninstall")
			isGone(t, h, "child")
		})
	}
}

func TestFailedInstallLeavesOthersAlone(t *testing.T) {
	h := outer(t, "DeploymentProxy", strings.Replace(config(""), "id: bp", "main_file_name: absent.yaml", 1))
	child := h.Other("child", proxytest.Files{"blueprint.yaml": inner()})
	child.MustRun("install")
	h.MustFail("absent.yaml", "install")
	h.MustRun("uninstall")
	fixture.States(t, child, "db", "started")
}

func TestSecrets(t *testing.T) {
	h := outer(t, "DeploymentProxy", strings.Replace(config(""), "properties: {", "properties: {plugins: [x], secrets: {new: value-1, shared: value-2}, ", 1))
	secrets := func(want string) {
		t.Helper()
		if names, err := h.Engine.SecretNames(); err != nil || strings.Join(names, " ") != want {
			t.Errorf("the secrets are %v (%v), want %s", names, err, want)
		}
	}
	h.SetSecret("shared", "the user's")
	h.MustFail(`"shared" exists with another value`, "install")
	h.SetSecret("shared", "value-2")
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), "plugins is ignored")
	secrets("new shared")
	h.MustRun("uninstall")
	secrets("shared")
}

func TestRefusals(t *testing.T) {
	remote := strings.Replace(config(""), "properties: {", "properties: {client: {host: manager.invalid}, ", 1)
	outer(t, "DeploymentProxy", remote).MustFail("client names a Cloudify Manager", "install")
	outer(t, "DeploymentProxy", strings.Replace(config(""), "id: child", "id: test", 1)).MustFail("nested in itself", "install")
}
