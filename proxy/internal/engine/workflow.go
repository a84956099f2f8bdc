package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// workflow is a workflow of a blueprint, with what implements it.
type workflow struct {
	*model.Workflow
	implementation plugin.Workflow
	unrunnable     error // why nothing implements it
}

func (e *Engine) findWorkflow(b *blueprint, name string) (*workflow, error) {
	offered := plan.Workflows(b.Blueprint)
	if !offered.Has(name) {
		return nil, Faultf("the blueprint has no workflow %q%s", name, cmp.Or(listing("; it has ", offered.Names()), "; the base types bring the usual ones"))
	}
	w := &workflow{Workflow: offered.Get(name)}
	switch {
	case w.Plugin != nil:
		var found bool
		if w.implementation, found = e.plugins[packageOf(w.Plugin)].Workflows[w.Task]; !found {
			w.unrunnable = e.unsupported(w.Plugin, w.Task)
		}
	case b.Dialect.Traits().PluginWorkflows:
		w.unrunnable = fmt.Errorf("it is the script %s, which needs Cloudify's Python library", firstLine(w.Mapping))
	}
	return w, nil
}

func packageOf(p *model.Plugin) string {
	name := p.Name
	if namespaced := strings.LastIndex(name, "--"); namespaced >= 0 {
		name = name[namespaced+len("--"):]
	}
	return cmp.Or(p.PackageName, name)
}

func (e *Engine) unsupported(p *model.Plugin, task string) error {
	if _, isKnown := e.plugins[packageOf(p)]; isKnown {
		return fmt.Errorf("the proxy does not have the task %s of the plugin %s; it needs a Cloudify Manager", task, packageOf(p))
	}
	return fmt.Errorf("the proxy does not have the plugin %s, for %s; it needs a Cloudify Manager", packageOf(p), task)
}

func firstLine(text string) string {
	if line, _, hasMore := strings.Cut(strings.TrimSpace(text), "\n"); hasMore {
		return line + " ..."
	}
	return strings.TrimSpace(text)
}

func (w *workflow) isBuiltIn() bool {
	return w.Plugin != nil && packageOf(w.Plugin) == plugin.WorkflowsPackage
}

func (w *workflow) mayOmit(parameter string) bool {
	definition := w.Parameters.Get(parameter)
	return definition.Default != nil || slices.Contains(w.implementation.Optional, parameter)
}

// run runs the workflow, or rehearses it.
func (w *workflow) run(ctx context.Context, x *execution) (err error) {
	defer recoverInto(&err)
	if w.Plugin == nil {
		x.d.mu.Lock()
		graph, err := x.d.topology.Workflow(w.Name)
		x.d.mu.Unlock()
		if err != nil {
			return err
		}
		if w.Name == installing || w.Name == uninstalling {
			return x.resume(ctx, w.Name, x.d.Instances(), graph)
		}
		return x.perform(ctx, job{graph: graph})
	}
	handle, err := x.handle()
	if err != nil {
		return err
	}
	return w.implementation.Run(ctx, handle)
}

// recoverInto keeps a fault in one plugin from ending every execution of a server.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = plugin.Fatalf("internal error, please report it: %v", cause)
	}
}

// unavailable returns why the workflow's availability_rules forbid it now, or nil.
func (w *workflow) unavailable(d *deployment) error {
	rules := w.Availability
	if available := rules.Get("available"); available.Is(model.Bool) && !available.IsTrue() {
		return errors.New("its availability_rules switch it off")
	}
	types := plugin.Strings(rules.Get("node_types_required"))
	hasType := func(node *model.Node) bool { return slices.ContainsFunc(types, node.Type.Derives) }
	if len(types) > 0 && !slices.ContainsFunc(d.blueprint.Nodes.Values(), hasType) {
		return fmt.Errorf("it needs a node of the type %s", strings.Join(types, " or "))
	}
	var total, active, absent int
	for _, planned := range d.topology.Instances() {
		total++
		if !planned.Exists() {
			absent++
		} else if planned.State == plan.Started && !d.instances[planned].record.Halted {
			active++
		}
	}
	holds := map[string]bool{"all": active == total, "none": active == 0, "partial": active < total && absent < total}
	words := plugin.Strings(rules.Get("node_instances_active"))
	switch {
	case len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return holds[word] }):
		return nil
	case absent == total:
		return fmt.Errorf("nothing of deployment %q is installed: run install first", d.id)
	case active == total:
		return fmt.Errorf("all of deployment %q is started already: run stop or uninstall first, or else restart or reinstall", d.id)
	default:
		return fmt.Errorf("%d of the %d instances of deployment %q are started, and its availability_rules ask for %s", active, total, d.id, strings.Join(words, " or "))
	}
}
