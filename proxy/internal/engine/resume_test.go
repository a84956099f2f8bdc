package engine_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const longPhases = `
node_templates:
  web:
    type: Probe
    interfaces:
      cloudify.interfaces.lifecycle: {poststart: alias.run, prestop: alias.run, postdelete: alias.run}
      maintenance: {look: alias.run}
    relationships: [{type: linked, target: db}]
  db: {type: Probe}
`

// cancelAt runs a workflow, and cancels it in the middle of a step.
func (p *probe) cancelAt(t *testing.T, step, workflow string) {
	t.Helper()
	p.at(step, func(ctx context.Context, op *plugin.Operation) error {
		p.Engine.CancelAll()
		return waitForCancel(ctx, op)
	})
	if err := p.Run(workflow); !errors.Is(err, engine.ErrCancelled) {
		t.Fatalf("%s gave %v", workflow, err)
	}
	p.at(step, nil)
}

func wantConditions(t *testing.T, p *probe, want string) {
	t.Helper()
	var conditions []string
	for _, instance := range p.Show().Instances {
		conditions = append(conditions, strings.TrimSpace(instance.State+" "+string(instance.Condition)))
	}
	if got := strings.Join(conditions, ", "); got != want {
		t.Fatalf("conditions:\n got %s\nwant %s", got, want)
	}
}

func TestAResumeRepeatsNoFinishedOperation(t *testing.T) {
	p := newProbe(t, longPhases)
	p.cancelAt(t, "web poststart", "install")
	p.MustRun("execute_operation", "operation=look")
	wantConditions(t, p, "starting cancelled, started")
	if steps := p.Plan("install").Steps; len(steps) != 2 {
		t.Errorf("the plan has %+v", steps)
	}
	p.cancelAt(t, "web establish", "install")
	p.MustRun("install")
	p.WantOperations("web establish")

	p.cancelAt(t, "web stop", "uninstall")
	p.cancelAt(t, "web postdelete", "uninstall")
	p.WantOperations("web stop, web unlink, web delete, web postdelete")
	p.MustRun("uninstall")
	p.WantOperations("web postdelete, db stop, db delete")
	p.MustRun("install")
	if count := len(p.Operations()); count != 10 {
		t.Errorf("a new install ran only %q", p.Operations())
	}
}

func TestWhatWasUndoneSinceIsRunAgain(t *testing.T) {
	for _, undo := range [][]string{{"stop"}, {"rollback"}, {"execute_operation", "operation=stop"}} {
		p := newProbe(t, longPhases)
		p.cancelAt(t, "web poststart", "install")
		p.MustRun(undo[0], undo[1:]...)
		p.MustRun("install")
		p.WantOperations("web postconfigure, web start, web poststart, web establish")
	}
}

func TestAConditionOutlastsOtherRuns(t *testing.T) {
	p := newProbe(t, longPhases)
	p.at("web poststart", fail)
	p.MustFail("it broke", "install")
	p.MustRun("execute_operation", "operation=look")
	wantConditions(t, p, "starting failed, started")
	p.at("web poststart", nil)
	p.MustRun("install")
	wantConditions(t, p, "started, started")

	p.MustRun("stop")
	wantConditions(t, p, "started stopped, started stopped")
	p.MustRun("execute_operation", "operation=start", "node_ids=db")
	wantConditions(t, p, "started stopped, started")
	p.at("web maintenance.look", fail)
	p.MustFail("it broke", "execute_operation", "operation=look")
	wantConditions(t, p, "started failed, started")
	p.MustRun("start")
	wantConditions(t, p, "started, started")
}

func TestScaleKeepsWithinTheBounds(t *testing.T) {
	p := newProbe(t, `
inputs: {most: {default: 3}}
node_templates:
  vm: {type: Probe, capabilities: {scalable: {properties: {max_instances: UNBOUNDED}}}}
  app:
    type: Probe
    capabilities: {scalable: {properties: {min_instances: 1, default_instances: 2, max_instances: {get_input: most}}}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
  worker: {type: Probe}
groups: {pool: {members: [worker]}}
policies: {p: {type: cloudify.policies.scaling, targets: [pool], properties: {min_instances: 1, max_instances: 2}}}
`)
	p.MustRun("install")
	for _, c := range []struct{ entity, delta, refusal string }{
		{"vm", "1", ""}, {"app", "2", "max_instances is 3"}, {"app", "1", ""}, {"app", "-3", "min_instances is 1"}, {"app", "-2", ""}, {"vm", "-2", ""},
		{"pool", "-1", "min_instances is 1"}, {"pool", "1", ""}, {"pool", "1", "max_instances is 2"},
	} {
		if parameters := []string{"scalable_entity_name=" + c.entity, "delta=" + c.delta}; c.refusal == "" {
			p.MustRun("scale", parameters...)
		} else {
			wantAmong(t, p.Plan("scale", parameters...).Problems, c.refusal)
		}
	}
	wantStates(t, p.Harness, "worker started, worker started")
}

func TestTOSCAScalesWithinTheBoundsThatItStates(t *testing.T) {
	h := proxytest.New(t, proxytest.Files{"blueprint.yaml": `tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates:
    free: {type: Compute}
    fixed: {type: Compute, capabilities: {scalable: {properties: {min_instances: 1, max_instances: 1}}}}
`})
	h.MustRun("install")
	h.MustRun("scale", "scalable_entity_name=free")
	h.MustFail("max_instances is 1", "scale", "scalable_entity_name=fixed")
	h.MustFail("min_instances is 1", "scale", "scalable_entity_name=fixed", "delta=-1")
}
