package suspend_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func installed(t *testing.T) *proxytest.Harness {
	t.Helper()
	h := fixture.NewProbed(t, `
node_types:
  Host:
    derived_from: cloudify.nodes.Compute
    interfaces: &operations
      cloudify.interfaces.lifecycle: {suspend: probe.run, resume: probe.run}
      cloudify.interfaces.freeze: {suspend: probe.run, resume: probe.run, fs_prepare: probe.run, fs_finalize: probe.run}
      cloudify.interfaces.snapshot: {create: probe.run, apply: probe.run, delete: probe.run}
      cloudify.interfaces.statistics: {perfomance: probe.run}
  App:
    derived_from: cloudify.nodes.Root
    properties: {skip_actions: {default: [cloudify.interfaces.snapshot.delete]}}
    interfaces: *operations
node_templates:
  vm: {type: Host, properties: {agent_config: {install_method: none}}}
  app: {type: App}
  plain: {type: cloudify.nodes.Root}
`)
	h.MustRun("install")
	return h
}

func TestPhases(t *testing.T) {
	h := installed(t)
	const prepare, finalize = "app freeze.fs_prepare, vm freeze.fs_prepare, ", ", vm freeze.fs_finalize, app freeze.fs_finalize"
	for _, c := range []struct{ workflow, want string }{
		{"suspend", "vm suspend, app suspend, vm freeze.suspend, app freeze.suspend"},
		{"resume", "vm freeze.resume, app freeze.resume, vm resume, app resume"},
		{"statistics", "vm statistics.perfomance, app statistics.perfomance"},
		{"backup", prepare + "vm snapshot.create, app snapshot.create" + finalize},
		{"restore", prepare + "vm snapshot.apply, app snapshot.apply" + finalize},
		{"remove_backup", "vm snapshot.delete"},
	} {
		if c.workflow == "restore" {
			h.MustRun("stop")
		}
		h.MustRun(c.workflow, "snapshot_name=for-"+c.workflow)
		fixture.Ran(t, h, c.want)
		fixture.Equal(t, h.Runtime("vm").Get("seen", "snapshot_name"), `"for-`+c.workflow+`"`)
		fixture.States(t, h, "app", "started")
	}
}

func TestSnapshotNames(t *testing.T) {
	h := installed(t)
	h.MustRun("backup")
	name := h.Runtime("app").Get("seen", "snapshot_name").Literal()
	proxytest.Holds(t, name, "backup-1")
	proxytest.Holds(t, h.Log(), name)
	h.MustFail("snapshot_name is empty", "remove_backup")
	h.MustRun("stop")
	h.MustFail("snapshot_name is empty", "restore")
}

func TestIncludedInstancesAndFailure(t *testing.T) {
	h := installed(t)
	h.MustRun("suspend", "include_instances=["+h.Instances("app")[0].ID()+"]")
	fixture.Ran(t, h, "app suspend, app freeze.suspend")
	h.MustFail(`no instance "nobody"`, "suspend", "include_instances=[nobody]")
	h.MustFail("told to fail", "suspend", "fail=lifecycle.suspend")
	fixture.Ran(t, h, "vm suspend")
}
