package engine_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

// header declares a plugin under an alias, a node type that maps the usual operations to it, and a relationship that maps all.
const header = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
plugins:
  alias: {executor: central_deployment_agent, package_name: probe-plugin}
node_types:
  Probe:
    derived_from: cloudify.nodes.Root
    properties:
      value: {default: ""}
    interfaces:
      cloudify.interfaces.lifecycle: {create: alias.run, configure: alias.run, start: alias.run, stop: alias.run, delete: alias.run}
relationships:
  linked:
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle: {preconfigure: alias.run, postconfigure: alias.run, establish: alias.run, unlink: alias.run}
`

// probe is a task that stores its inputs as runtime properties, and does what a test asks at some steps.
type probe struct {
	*proxytest.Harness
	mu    sync.Mutex
	hooks map[string]func(context.Context, *plugin.Operation) error
}

func newProbe(t testing.TB, blueprint string) *probe {
	t.Helper()
	p := &probe{hooks: map[string]func(context.Context, *plugin.Operation) error{}}
	p.Harness = proxytest.New(t, proxytest.Files{"blueprint.yaml": header + blueprint}, func(o *engine.Options) {
		o.Plugins = append(o.Plugins, plugin.Plugin{Package: "probe-plugin", Tasks: map[string]plugin.Task{"run": {Run: p.run}}})
	})
	return p
}

func (p *probe) run(ctx context.Context, op *plugin.Operation) error {
	for _, input := range op.Inputs.Entries() {
		op.Self.Set(input.Name, input.Value)
	}
	p.mu.Lock()
	hook := p.hooks[op.Self.Node().Name+" "+plan.ShortName(op.Name)]
	p.mu.Unlock()
	if hook == nil {
		return nil
	}
	return hook(ctx, op)
}

// at sets what happens at a step such as "db create"; nil is success.
func (p *probe) at(step string, hook func(context.Context, *plugin.Operation) error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.hooks[step] = hook
}

func fail(context.Context, *plugin.Operation) error { return plugin.Fatal(errors.New("it broke")) }

func wantStates(t *testing.T, h *proxytest.Harness, want string) {
	t.Helper()
	var states []string
	for _, instance := range h.Show().Instances {
		states = append(states, instance.Node+" "+instance.State)
	}
	if got := strings.Join(states, ", "); got != want {
		t.Fatalf("states:\n got %s\nwant %s", got, want)
	}
}

func wantAmong(t *testing.T, texts []string, want string) {
	t.Helper()
	if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, want) }) {
		t.Fatalf("none of %q holds %q", texts, want)
	}
}
