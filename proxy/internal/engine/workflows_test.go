package engine_test

import (
	"context"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/builtin"
)

func TestEveryWorkflowOfTheBaseTypesIsImplemented(t *testing.T) {
	workflows := newProbe(t, webAndDB).Blueprint.Workflows
	if workflows.Len() < 15 {
		t.Fatalf("the base types have only %v", workflows.Names())
	}
	for name, w := range workflows.All() {
		if builtin.Plugin().Workflows[w.Task].Run == nil {
			t.Errorf("%s maps to %s, which nothing implements", name, w.Task)
		}
	}
}

func TestStopStartAndRestart(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.MustFail("started already", "start")
	p.MustRun("stop", "operation_parms={why: night}")
	p.WantOperations("db stop, web stop")
	wantStates(t, p.Harness, "web started, db started")
	if why := p.Runtime("db").Get("why").Literal(); why != "night" {
		t.Errorf("the kwarg is %q", why)
	}
	p.MustRun("start")
	p.WantOperations("db start, web start")
	p.MustRun("restart", "type_names=Probe")
	p.WantOperations("db stop, web stop, db start, web start")
}

func TestExecuteOperation(t *testing.T) {
	p := newProbe(t, `
node_templates:
  last:
    type: Probe
    interfaces: {custom: {greet: {implementation: alias.run, inputs: {word: hello}}}}
    relationships: [{type: cloudify.relationships.depends_on, target: middle}]
  middle:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.depends_on, target: first}]
  first:
    type: Probe
    interfaces: {custom: {greet: alias.run}}
`)
	p.MustRun("execute_operation", "operation=custom.greet", "run_by_dependency_order=true")
	p.WantOperations("first custom.greet, last custom.greet")
	wantStates(t, p.Harness, "last uninitialized, middle uninitialized, first uninitialized")
	p.MustRun("execute_operation", "operation=create", "node_ids=[first, middle]", "type_names=[Probe]")
	p.WantOperations("first create")

	p.MustFail("allow_kwargs_override", "execute_operation", "operation=greet", "operation_kwargs={word: bye}")
	p.WantOperations("")
	p.MustRun("execute_operation", "operation=greet", "operation_kwargs={word: bye}", "allow_kwargs_override=true")
	if word := p.Runtime("last").Get("word").Literal(); word != "bye" {
		t.Errorf("the input is %q", word)
	}
	p.MustFail(`parameter "operation" has no value`, "execute_operation")
	p.MustFail(`no node has an operation "gret"`, "execute_operation", "operation=gret")
	p.MustFail(`no node "frist"`, "execute_operation", "operation=greet", "node_ids=frist")
	p.MustFail(`no parameter "nodes"`, "execute_operation", "operation=greet", "nodes=first")
}

func TestAShortNameDoesNotMeanTheAgentsOperation(t *testing.T) {
	p := newProbe(t, healable)
	p.MustRun("execute_operation", "operation=create", "node_ids=[vm, app]")
	p.WantOperations("app create")
}

const healable = `
node_templates:
  vm:
    type: cloudify.nodes.Compute
    properties: {agent_config: {install_method: none}}
  app:
    type: Probe
    interfaces:
      cloudify.interfaces.validation: {check_status: alias.run}
      cloudify.interfaces.lifecycle: {preheal: alias.run, heal: alias.run, postheal: alias.run, check_drift: alias.run}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
  other: {type: Probe}
`

func TestChecksAreKeptOutsideTheRuntimeProperties(t *testing.T) {
	p := newProbe(t, healable)
	p.MustRun("install")
	p.at("app check_drift", func(_ context.Context, op *plugin.Operation) error {
		op.Result = model.NewString("two ports differ")
		return nil
	})
	p.at("app validation.check_status", func(context.Context, *plugin.Operation) error { return context.DeadlineExceeded })
	p.MustRun("check_drift")
	p.MustFail("the status check of app_", "check_status")
	p.WantOperations("app validation.check_status")
	app := p.Show().Instances[1]
	if app.Checks.Get("drift", "result").Literal() != "two ports differ" || app.Checks.Get("status", "ok").IsTrue() || len(app.Runtime.Entries()) > 0 {
		t.Errorf("checks %s, runtime properties %s", app.Checks, app.Runtime)
	}
	p.MustRun("reinstall")
	if checks := p.Show().Instances[1].Checks; len(checks.Entries()) > 0 {
		t.Errorf("a reinstalled instance keeps the checks %s", checks)
	}
}

func TestHeal(t *testing.T) {
	const check, reinstall = "app validation.check_status", "app stop, app delete, app create, app configure, app start"
	p := newProbe(t, healable)
	p.MustRun("install")
	p.MustRun("heal")
	p.WantOperations(check)

	p.at(check, fail)
	p.MustRun("heal")
	p.WantOperations(check + ", app preheal, app heal, app postheal")

	p.at("app heal", fail)
	p.MustFail("allow_reinstall is false", "heal", "allow_reinstall=false")
	p.MustRun("heal")
	p.WantOperations(check + ", app preheal, app heal, " + reinstall)

	// The host has neither a check nor a heal, so it is reinstalled with all that it contains.
	p.at(check, nil)
	id := "node_instance_id=" + p.Instances("app")[0].ID()
	p.MustRun("heal", id)
	p.WantOperations(check + ", " + reinstall)
	p.MustRun("heal", id, "force_reinstall=true")
	p.WantOperations(reinstall)
}

func TestScale(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	first := p.Instances("db")[0].ID()
	p.MustRun("scale", "scalable_entity_name=db")
	p.WantOperations("db create, db configure, db start, web establish")

	p.at("db configure", fail)
	p.MustFail("it broke", "scale", "scalable_entity_name=db")
	wantStates(t, p.Harness, "web started, db started, db started")

	p.MustFail("only 2 can go", "scale", "scalable_entity_name=db", "delta=-3")
	p.MustFail("need a negative delta", "scale", "scalable_entity_name=db", "include_instances="+first)
	p.MustRun("scale", "scalable_entity_name=db", "delta=0")
	p.WantOperations("")
	p.MustRun("scale", "scalable_entity_name=db", "delta=-1", "include_instances="+first)
	p.WantOperations("web unlink, db stop, db delete")
	if left := p.Instances("db"); len(left) != 1 || left[0].ID() == first {
		t.Errorf("%d instances are left", len(left))
	}
}

func TestScaleCompute(t *testing.T) {
	p := newProbe(t, healable)
	p.MustRun("install")
	p.MustRun("scale", "scalable_entity_name=app", "scale_compute=true")
	wantStates(t, p.Harness, "vm started, vm started, app started, app started, other started")
}

func TestRollback(t *testing.T) {
	for _, c := range []struct{ failing, parameter, operations, states string }{
		{"web start", "full_rollback=false", "web stop", "web configured, db started"},
		{"web configure", "full_rollback=false", "web unlink, web delete", "web uninitialized, db started"},
		{"web start", "full_rollback=true", "web stop, web unlink, web delete, db stop, db delete", "web deleted, db deleted"},
	} {
		p := newProbe(t, webAndDB)
		p.at(c.failing, fail)
		p.at("web delete", fail)
		p.MustFail("it broke", "install")
		p.MustRun("rollback", c.parameter)
		p.WantOperations(c.operations)
		wantStates(t, p.Harness, c.states)
	}
}
