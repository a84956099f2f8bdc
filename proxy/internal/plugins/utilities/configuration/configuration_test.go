package configuration_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func TestLoadingAndHandingOver(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint(`
node_types:
  Router:
    derived_from: cloudify.nodes.Root
    properties: {params_list: {default: [mtu, dns, name]}, params: {default: {name: own}}}
node_templates:
  loader:
    type: configuration_loader
    properties: {parameters_json: '{"mtu": 1500, "dns": {"a": 1}, "name": "shared", "other": 0}'}
  blank: {type: cloudify.nodes.ConfigurationLoader}
  router:
    type: Router
    relationships: [{type: load_from_config, target: loader}]
`))
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), "configuration_loader is deprecated", "load_from_config is deprecated")
	fixture.Equal(t, h.Runtime("blank"), `{"params": {}}`)
	const first = `{"mtu": 1500, "dns": {"a": 1}, "name": "own", "diff_params": ["mtu", "dns", "name"], "old_params": `
	fixture.Equal(t, h.Runtime("router").Get("params"), first+`{"old_params": {}}}`)

	configure := func(kwargs string) []string {
		return fixture.Execute("loader", "cloudify.interfaces.lifecycle.configure", kwargs)
	}
	h.MustRun("execute_operation", configure("{parameters: {dns: {b: 2}}, merge_dicts: true}")...)
	h.MustRun("reinstall", "node_ids=[router]")
	fixture.Equal(t, h.Runtime("router").Get("params"),
		`{"mtu": 1500, "dns": {"a": 1, "b": 2}, "name": "own", "diff_params": ["dns"], "old_params": `+first+`{}}}`)

	h.MustRun("execute_operation", configure("{parameters: {dns: {c: 3}}}")...)
	fixture.Equal(t, h.Runtime("loader").Get("params", "dns"), `{"c": 3}`)
	h.MustFail("not valid JSON", "execute_operation", configure("{parameters: '{oops'}")...)
}
