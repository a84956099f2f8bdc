package engine_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

const webAndDB = `
node_templates:
  web:
    type: Probe
    relationships: [{type: linked, target: db}]
  db: {type: Probe}
`

func TestInstallAndUninstall(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.WantOperations("db create, db configure, db start, " +
		"web create, web preconfigure, web configure, web postconfigure, web start, web establish")
	wantStates(t, p.Harness, "web started, db started")
	p.MustFail("started already", "install")
	p.MustRun("uninstall")
	p.WantOperations("web stop, web unlink, web delete, db stop, db delete")
	wantStates(t, p.Harness, "web deleted, db deleted")
	p.MustFail("run install first", "uninstall")
}

func TestRepeatedInstallSkipsByState(t *testing.T) {
	for _, c := range []struct{ failing, state, rest string }{
		{"web create", "creating", "web create, web preconfigure, web configure, web postconfigure, web start, web establish"},
		{"web preconfigure", "created", "web preconfigure, web configure, web postconfigure, web start, web establish"},
		{"web configure", "configuring", "web preconfigure, web configure, web postconfigure, web start, web establish"},
		{"web postconfigure", "configured", "web postconfigure, web start, web establish"},
		{"web establish", "starting", "web postconfigure, web start, web establish"},
	} {
		t.Run(c.failing, func(t *testing.T) {
			p := newProbe(t, webAndDB)
			p.at(c.failing, fail)
			p.MustFail("it broke", "install")
			wantStates(t, p.Harness, "web "+c.state+", db started")
			p.at(c.failing, nil)
			p.MustRun("install")
			p.WantOperations(c.rest)
		})
	}
}

func TestUntouchedNeighbourUnlinksAndEstablishes(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.at("web unlink", fail)
	p.MustRun("reinstall", "node_ids=db")
	p.WantOperations("web unlink, db stop, db delete, db create, db configure, db start, web establish")
}

func TestIgnoreFailure(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.at("web stop", fail)
	p.MustFail("it broke", "uninstall")
	wantStates(t, p.Harness, "web stopping, db started")
	p.MustRun("uninstall", "ignore_failure=true")
	wantStates(t, p.Harness, "web deleted, db deleted")
}

func TestUnrelatedNodesRunSideBySide(t *testing.T) {
	p := newProbe(t, "node_templates: {a: {type: Probe}, b: {type: Probe}}")
	meeting := make(chan bool)
	p.at("a create", func(context.Context, *plugin.Operation) error { meeting <- true; return nil })
	p.at("b start", func(context.Context, *plugin.Operation) error { <-meeting; return nil })
	p.MustRun("install")
	wantStates(t, p.Harness, "a started, b started")
}

func TestAfterAFailureRunningOperationsFinishAndCount(t *testing.T) {
	p := newProbe(t, "node_templates: {a: {type: Probe}, b: {type: Probe}}")
	p.at("a create", fail)
	p.at("b create", func(context.Context, *plugin.Operation) error {
		for len(p.Events()) == 0 || p.Events()[len(p.Events())-1].Kind != store.GaveUp {
			time.Sleep(time.Millisecond)
		}
		return nil
	})
	p.MustFail("create of a_", "install")
	p.WantOperations("a create, b create")
	wantStates(t, p.Harness, "a creating, b created")
}

func TestLinkWaitsOnlyForTheNamedOperation(t *testing.T) {
	p := newProbe(t, `
node_templates:
  db:
    type: Probe
    interfaces: {cloudify.interfaces.lifecycle: {create: alias.run}}
  web:
    type: Probe
    relationships: [{type: cloudify.relationships.depends_on_lifecycle_operation, target: db, properties: {operation: create}}]
`)
	meeting := make(chan bool)
	p.at("db configure", func(context.Context, *plugin.Operation) error { <-meeting; return nil })
	p.at("web start", func(context.Context, *plugin.Operation) error { meeting <- true; return nil })
	p.MustRun("install")
	if first := p.Operations()[0]; first != "db create" {
		t.Errorf("the first operation is %s", first)
	}
}

func TestRetries(t *testing.T) {
	p := newProbe(t, `
node_templates:
  a:
    type: Probe
    interfaces: {cloudify.interfaces.lifecycle: {configure: {implementation: alias.run, max_retries: 4}}}
`)
	attempts := 0
	flaky := func(_ context.Context, op *plugin.Operation) error {
		if attempts++; op.Retry < 3 {
			return errors.New("not yet")
		}
		return nil
	}
	p.at("a create", flaky)
	p.MustFail("not yet", "install")
	if attempts != 2 {
		t.Fatalf("%d attempts with the default of one retry", attempts)
	}
	p.at("a create", nil)
	p.at("a configure", flaky)
	p.MustRun("install")
	if attempts != 2+4 {
		t.Fatalf("%d attempts in all", attempts)
	}
}

func waitForCancel(ctx context.Context, _ *plugin.Operation) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestTimeout(t *testing.T) {
	p := newProbe(t, `
node_templates:
  a:
    type: Probe
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: alias.run, timeout: 1}}}
`)
	p.at("a create", waitForCancel)
	p.MustFail("longer than its timeout of 1s", "install")
}

func TestBusyDeploymentRefusesAndCancelFreesIt(t *testing.T) {
	p := newProbe(t, webAndDB)
	began := make(chan bool)
	p.at("db start", func(ctx context.Context, op *plugin.Operation) error { close(began); return waitForCancel(ctx, op) })
	run, err := p.Start("install")
	if err != nil {
		t.Fatal(err)
	}
	<-began
	if last := p.Show().Executions[0]; last.Status != store.Started || len(last.Running) != 1 {
		t.Errorf("the intent is not in the store: %+v", last)
	}
	p.MustFail("is busy", "uninstall")
	wantAmong(t, p.Plan("uninstall").Problems, "is busy")
	run.Cancel()
	if err := run.Wait(); !errors.Is(err, engine.ErrCancelled) || p.Show().Executions[0].Status != store.Cancelled {
		t.Fatalf("got %v, %+v", err, p.Show().Executions)
	}
	p.MustRun("uninstall")
}

func TestPanicFailsOnlyItsOperation(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.at("db create", func(context.Context, *plugin.Operation) error { panic("oops") })
	p.MustFail("internal error", "install")
}

func TestComputeIsPolledAndNeedsNoAgent(t *testing.T) {
	p := newProbe(t, `
node_templates:
  plain: {type: cloudify.nodes.Compute}
  vm:
    type: cloudify.nodes.Compute
    interfaces: {cloudify.interfaces.host: {get_state: alias.run}}
`)
	polls := 0
	p.at("vm host.get_state", func(_ context.Context, op *plugin.Operation) error {
		polls++
		op.Result = plugin.Map("up", polls == 2).Get("up")
		return nil
	})
	p.MustRun("install")
	wantStates(t, p.Harness, "plain started, vm started")
	if polls != 2 {
		t.Errorf("polled %d times", polls)
	}
	p.MustFail("installs no agents", "validate_agents")
}
