package hook_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const workflow = "hook_workflow_run_filtered"

func TestRunFiltered(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint("node_templates: {hooks: {type: cloudify.nodes.Root}}"))
	target := h.Other("target", fixture.Blueprint(`
inputs: {stage: {default: trial}}
node_templates: {a: {type: cloudify.nodes.Root}, b: {type: cloudify.nodes.Root}}
outputs: {port: {value: 80}}
capabilities: {temporary: {value: true}}
`))
	target.MustRun("install")
	const event = "inputs={deployment_id: target, workflow_id: install}"
	for filter, reason := range map[string]string{
		"[{path: [workflow_id], values: [heal]}]":               "is not among",
		"[{path: [deployment_inputs, stage], values: [final]}]": "is not among",
		"[{path: [no, where], values: [1]}]":                    "is not among",
		"[{path: workflow_id}]":                                 "needs the lists path and values",
		"{path: [workflow_id]}":                                 "must be a list",
	} {
		h.MustRun(workflow, event, "filter_by="+filter)
		proxytest.Holds(t, h.Log(), "nothing is started", reason)
	}
	h.MustRun(workflow)
	proxytest.Holds(t, h.Log(), "no deployment_id")
	fixture.Must(t, h.Engine.Wait())
	fixture.States(t, target, "a", "started")

	h.MustRun(workflow, event, "workflow_params={parameters: {node_ids: [a]}}", `filter_by=[
  {path: [workflow_id], values: [heal, install]}, {path: [deployment_inputs, stage], values: [trial]},
  {path: [deployment_outputs, port], values: [80]}, {path: [deployment_capabilities, temporary, value], values: [true]}]`)
	fixture.Must(t, h.Engine.Wait())
	fixture.States(t, target, "a", "deleted")
	fixture.States(t, target, "b", "started")

	h.MustFail("client_config names a Cloudify Manager", workflow, event, "client_config={host: manager.invalid}")
	h.MustFail("one execution at a time", workflow, "inputs={deployment_id: test}")
	h.MustFail(`"gone" does not exist`, workflow, "inputs={deployment_id: gone}")
	h.MustFail("plain file name", workflow, "logger_file=../log")
}
