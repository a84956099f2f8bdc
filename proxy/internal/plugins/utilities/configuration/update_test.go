package configuration_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
)

func TestConfigurationUpdate(t *testing.T) {
	h := fixture.NewProbed(t, `
node_types:
  Device:
    derived_from: cloudify.nodes.Root
    properties: {params_list: {default: [dns]}}
    interfaces: {cloudify.interfaces.lifecycle: {is_alive: probe.run, update: probe.run}}
  Router: {derived_from: Device}
node_templates:
  configuration_loader:
    type: cloudify.nodes.ConfigurationLoader
    properties: {parameters_json: {dns: {a: 1}, mtu: 1500}}
  one: {type: Router, relationships: &loaded [{type: cloudify.relationships.load_from_config, target: configuration_loader}]}
  two: {type: Router, relationships: *loaded}
  other_keys: {type: Router, properties: {params_list: [mtu]}, relationships: *loaded}
  other_type: {type: Device, relationships: *loaded}
  unrelated: {type: Router}
`)
	h.MustRun("install")
	h.MustRun("configuration_update", "params={dns: {b: 2}}", "node_types_to_update=[Router]", "merge_dict=true")
	fixture.Ran(t, h, "one is_alive, two is_alive, configuration_loader configure, one preconfigure, two preconfigure, one update, two update")
	fixture.Equal(t, h.Runtime("two").Get("params", "dns"), `{"a": 1, "b": 2}`)
	fixture.Equal(t, h.Runtime("two").Get("params", "diff_params"), `["dns"]`)
	fixture.Equal(t, h.Runtime("other_type").Get("params", "dns"), `{"a": 1}`)

	h.MustRun("configuration_update", `params='{"dns": {"c": 3}}'`, "node_types_to_update=[Router]")
	fixture.Equal(t, h.Runtime("one").Get("params", "dns"), `{"c": 3}`)
	h.MustFail(`no node "nobody"`, "configuration_update", "params={}", "configuration_node_id=nobody")
	h.MustFail("must be a map", "configuration_update", "params=[1]")
}
