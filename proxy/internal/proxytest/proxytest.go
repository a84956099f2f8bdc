// Package proxytest runs blueprints from memory on a real engine and store, for tests.
package proxytest

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/ctxcommand"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Scripts call the running program as ctx, and here that is the test's.
func init() {
	if code, isCtx := ctxcommand.Main(); isCtx {
		os.Exit(code)
	}
}

// Files are texts by path. The main one is blueprint.yaml.
type Files map[string]string

// Harness drives one deployment. It consents to everything.
type Harness struct {
	Engine     *engine.Engine
	Deployment string
	// Blueprint goes with every request; nil uses the stored one.
	Blueprint *dsl.Snapshot
	// Inputs are NAME=VALUE, as on the command line.
	Inputs []string

	t      testing.TB
	mu     sync.Mutex
	events []store.Event
}

// New returns a harness with all plugins, an empty store, and one retry after a millisecond.
// It imports every plugin, so a plugin's tests that use it belong in its _test package.
func New(t testing.TB, files Files, configure ...func(*engine.Options)) *Harness {
	t.Helper()
	options := engine.Options{Home: t.TempDir(), Plugins: plugins.All(), Retries: 1, RetryInterval: time.Millisecond}
	for _, change := range configure {
		change(&options)
	}
	e, err := engine.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		e.CancelAll()
		_ = e.Wait() // they were just cancelled
	})
	return (&Harness{Engine: e, t: t}).Other("test", files)
}

// Other returns a harness for another deployment in the same store. Files may be nil for one that exists.
func (h *Harness) Other(deployment string, files Files) *Harness {
	h.t.Helper()
	other := &Harness{Engine: h.Engine, Deployment: deployment, t: h.t}
	if files != nil {
		other.Blueprint = Analyze(h.t, files)
	}
	return other
}

// Analyze reads a blueprint.
func Analyze(t testing.TB, files Files) *dsl.Snapshot {
	t.Helper()
	contents := project.Files{}
	for name, text := range files {
		contents[name] = []byte(text)
	}
	snapshot, err := dsl.NewWorkspace().Analyze(project.Project{FS: contents, Entry: "blueprint.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

// Request returns the request for a workflow. Parameters are NAME=VALUE.
func (h *Harness) Request(workflow string, parameters ...string) engine.Request {
	return engine.Request{
		Deployment: h.Deployment, Workflow: workflow, Blueprint: h.Blueprint, Inputs: values(h.Inputs), Parameters: values(parameters),
		Approve: func(context.Context, *engine.Plan) error { return nil },
		OnEvent: func(event store.Event) {
			h.mu.Lock()
			defer h.mu.Unlock()
			h.events = append(h.events, event)
		},
	}
}

func values(pairs []string) (v engine.Values) {
	for _, pair := range pairs {
		name, text, _ := strings.Cut(pair, "=")
		v.Assigned = append(v.Assigned, engine.Assignment{Name: name, Text: text})
	}
	return v
}

// Plan returns what a dry run would print.
func (h *Harness) Plan(workflow string, parameters ...string) *engine.Plan {
	h.t.Helper()
	plan, err := h.Engine.Plan(h.t.Context(), h.Request(workflow, parameters...))
	h.must(err)
	return plan
}

// Start begins a workflow, and forgets the events of earlier ones.
func (h *Harness) Start(workflow string, parameters ...string) (*engine.Run, error) {
	h.mu.Lock()
	h.events = nil
	h.mu.Unlock()
	return h.Engine.Start(h.t.Context(), h.Request(workflow, parameters...))
}

// Run runs a workflow to its end. The error is a refusal or a failure.
func (h *Harness) Run(workflow string, parameters ...string) error {
	run, err := h.Start(workflow, parameters...)
	if err != nil {
		return err
	}
	return run.Wait()
}

// MustRun runs a workflow that must succeed.
func (h *Harness) MustRun(workflow string, parameters ...string) {
	h.t.Helper()
	h.must(h.Run(workflow, parameters...))
}

// MustFail runs a workflow that must be refused or fail, with an error that holds some text.
func (h *Harness) MustFail(want, workflow string, parameters ...string) {
	h.t.Helper()
	if err := h.Run(workflow, parameters...); err == nil || !strings.Contains(err.Error(), want) {
		h.t.Fatalf("%s gave %v, want an error with %q\n%s", workflow, err, want, h.Log())
	}
}

func (h *Harness) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatalf("%v\n%s", err, h.Log())
	}
}

// SetSecret stores a secret.
func (h *Harness) SetSecret(name, value string) {
	h.t.Helper()
	h.must(h.Engine.SetSecret(name, value))
}

// Show returns the deployment as the user sees it, with secrets masked.
func (h *Harness) Show() *engine.View {
	h.t.Helper()
	view, err := h.Engine.Show(h.Deployment)
	h.must(err)
	return view
}

// Instances returns the saved instances of a node, oldest first, with their values in clear.
func (h *Harness) Instances(node string) (instances []plugin.Instance) {
	h.t.Helper()
	d, err := h.Engine.Peek(h.Deployment)
	h.must(err)
	for _, instance := range d.Instances() {
		if instance.Node().Name == node {
			instances = append(instances, instance)
		}
	}
	return instances
}

// Runtime returns the runtime properties of a node's only instance, in clear.
func (h *Harness) Runtime(node string) *model.Value {
	h.t.Helper()
	instances := h.Instances(node)
	if len(instances) != 1 {
		h.t.Fatalf("node %q has %d instances, want 1", node, len(instances))
	}
	return instances[0].Runtime()
}

// Events returns those of the last execution so far.
func (h *Harness) Events() []store.Event {
	h.mu.Lock()
	defer h.mu.Unlock()
	return append([]store.Event(nil), h.events...)
}

// Log returns the log of the last execution.
func (h *Harness) Log() string {
	var log strings.Builder
	for _, event := range h.Events() {
		log.WriteString(event.Line() + "\n")
	}
	return log.String()
}

// Operations returns those that the last execution began, in order, such as "db create" and "web freeze.suspend".
func (h *Harness) Operations() (operations []string) {
	for _, event := range h.Events() {
		if event.Kind == store.Began {
			operations = append(operations, event.Node+" "+plan.ShortName(event.Operation))
		}
	}
	return operations
}

// WantOperations ends the test unless [Harness.Operations] are these, with ", " between them.
func (h *Harness) WantOperations(want string) {
	h.t.Helper()
	if got := strings.Join(h.Operations(), ", "); got != want {
		h.t.Fatalf("operations:\n got %s\nwant %s", got, want)
	}
}
