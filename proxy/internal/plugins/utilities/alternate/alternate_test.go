package alternate_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
)

const blueprint = `
inputs: {fail: {default: ""}}
node_types:
  Probe:
    derived_from: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        precreate: &run {implementation: probe.run, inputs: {word: {default: own}}}
        create: *run
        configure: *run
        start: *run
        poststart: *run
        prestop: *run
        stop: *run
        delete: *run
        postdelete: *run
relationships:
  linked:
    derived_from: cloudify.relationships.depends_on
    source_interfaces: {cloudify.interfaces.relationship_lifecycle: {preconfigure: probe.run}}
node_templates:
  web:
    type: Probe
    relationships: [{type: linked, target: db}]
    interfaces: {cloudify.interfaces.lifecycle: {configure: {inputs: {fail: {get_input: fail}}}}}
  db: {type: Probe}
`

func TestEachRunsOneOperationInInstallOrder(t *testing.T) {
	h := fixture.NewProbed(t, blueprint)
	each := func(state string, operations ...string) {
		for _, name := range operations {
			h.MustRun("alt_"+name, "operation_parms={word: "+name+"}")
			fixture.Ran(t, h, "db "+name+", web "+name)
			fixture.Equal(t, h.Runtime("web").Get("seen", "word"), `"`+name+`"`)
			fixture.States(t, h, "web", state)
		}
	}
	each("uninitialized", "precreate", "create", "configure")
	h.MustRun("install")
	each("started", "poststart", "prestop", "stop", "start", "delete", "postdelete")
}

func TestFiltersAndFailures(t *testing.T) {
	h := fixture.NewProbed(t, blueprint)
	h.MustRun("alt_create", "node_ids=web")
	fixture.Ran(t, h, "web create")
	h.MustFail("told to fail", "alt_create", "operation_parms={fail: create}")
	fixture.Ran(t, h, "db create")
	h.MustRun("alt_create", "operation_parms={fail: create}", "ignore_failure=true")
	fixture.Ran(t, h, "db create, web create")
}

func TestAltStopAllowsStart(t *testing.T) {
	h := fixture.NewProbed(t, blueprint)
	h.MustRun("install")
	h.MustRun("alt_stop")
	h.MustFail("0 of the 2 instances", "suspend")
	h.MustRun("alt_start")
	h.MustRun("suspend")
}

func TestRollback(t *testing.T) {
	h := fixture.NewProbed(t, blueprint)
	h.Inputs = []string{"fail=configure"}
	h.MustFail("told to fail", "install")
	h.MustRun("rollback_deprecated")
	fixture.Ran(t, h, "web delete, web postdelete")
	fixture.States(t, h, "web", "uninitialized")
	fixture.States(t, h, "db", "started")
	h.MustRun("rollback_deprecated", "full_rollback=true")
	fixture.States(t, h, "db", "deleted")
}
