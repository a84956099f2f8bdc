package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// rehearsal fills in a plan by running its workflow on a scratch copy of the deployment.
type rehearsal struct {
	*execution
	plan    *Plan
	covered map[site]bool

	outerHashes  []string
	nestedOthers []PlannedStep

	problems, warnings findings
}

// site is an operation of a node or link, whatever the instance.
type site struct {
	node       *model.Node
	link       *model.Link
	definition *model.Operation
}

func siteOf(step *plan.Step) site {
	s := site{node: step.Instance.Node, definition: step.Operation.Definition}
	if step.Relationship != nil {
		s.link = step.Relationship.Link
	}
	return s
}

func (p *prepared) rehearse(ctx context.Context, outerHashes []string) error {
	w := p.workflow
	if err := cmp.Or(w.unrunnable, w.unavailable(p.d)); err != nil {
		p.plan.refuse("workflow %q cannot run: %v", w.Name, err)
		return nil
	}
	scratch, err := p.d.scratch()
	if err != nil {
		return err
	}
	r := &rehearsal{plan: p.plan, covered: map[site]bool{}, outerHashes: outerHashes}
	r.execution = &execution{d: scratch, workflow: w, parameters: p.parameters, perform: r.record, emit: func(store.Event) {}}
	if w.implementation.Preflight != nil {
		r.preflightWorkflow()
	} else if err := w.run(ctx, r.execution); err != nil {
		p.plan.refuse("%v", err)
	}
	p.plan.Problems = append(p.plan.Problems, r.problems.sentences()...)
	p.plan.Warnings = append(p.plan.Warnings, r.warnings.sentences()...)
	p.plan.Order = distinct(p.plan.Order)
	if !p.plan.Consented {
		r.describeOthers(ctx)
	}
	p.plan.isRehearsed = true
	return r.sortSecrets()
}

// record takes the place of running a graph: every step succeeds.
func (r *rehearsal) record(ctx context.Context, j job) error {
	for _, step := range j.graph.Steps {
		if step.Instance == nil {
			continue
		}
		i := r.d.instanceOf(step.Instance)
		r.plan.Order = append(r.plan.Order, i.place(""))
		if step.Operation == nil {
			r.enter(i, step.Progress)
			continue
		}
		steps, found := r.preflight(ctx, step, j.call)
		planned := steps[0]
		r.plan.Steps = append(r.plan.Steps, steps...)
		// Where failure is ignored, so is the certainty of it: nothing else could remove such a deployment.
		r.note(fmt.Sprintf("node %q, operation %s", planned.Node, planned.Title), found, step.Optional)
		if j.call.Done != nil {
			j.call.Done(i, plugin.Outcome{})
		}
	}
	return ctx.Err()
}

func (r *rehearsal) note(subject string, found *plugin.Preflight, isOptional bool) {
	// What a plugin says may quote its inputs.
	for _, texts := range [][]string{found.Confirmations, found.Problems, found.Warnings} {
		for i, text := range texts {
			texts[i] = r.d.hidden.Text(text)
		}
	}
	r.plan.Confirmations = append(r.plan.Confirmations, found.Confirmations...)
	for _, problem := range found.Problems {
		if isOptional {
			r.warnings.add(subject, "it will fail: "+problem)
		} else {
			r.problems.add(subject, problem)
		}
	}
	for _, warning := range found.Warnings {
		r.warnings.add(subject, warning)
	}
}

// findings holds the subjects of each message, so that a missing tool is reported once and not at every step.
type findings struct{ model.Table[[]string] }

func (f *findings) add(subject, message string) { f.Set(message, append(f.Get(message), subject)) }

func (f *findings) sentences() (sentences []string) {
	for message, subjects := range f.All() {
		subject := subjects[0]
		if others := len(distinct(subjects)) - 1; others > 0 {
			subject += fmt.Sprintf(" (and %d more)", others)
		}
		sentences = append(sentences, subject+": "+message)
	}
	return sentences
}

// preflight returns a step as planned, and after it those of the deployments that it runs.
func (r *rehearsal) preflight(ctx context.Context, step *plan.Step, call plugin.Call) ([]PlannedStep, *plugin.Preflight) {
	r.covered[siteOf(step)] = true
	o, found := r.operation(step, call), &plugin.Preflight{}
	if err := o.preflight(found); err != nil {
		found.Refuse("%v", err)
	}
	nested := r.foresee(ctx, o.place().Node, found)
	planned := PlannedStep{
		Place: o.place(), Title: plan.ShortName(step.Operation.Name),
		Implementation: firstLine(step.Operation.Definition.Implementation), Effects: distinct(found.Effects),
	}
	if step.Relationship != nil {
		planned.Title += " -> " + step.Relationship.Target.Entity
	}
	return append([]PlannedStep{planned}, nested...), found
}

func (o *operation) preflight(found *plugin.Preflight) (err error) {
	defer recoverInto(&err)
	task, errTask := o.task()
	op, err := o.prepare(0)
	if err := cmp.Or(errTask, err); err != nil {
		return err
	}
	if task.Preflight != nil {
		task.Preflight(op, found)
	}
	noteSecrets(found, op.Inputs, op.Properties)
	return nil
}

func noteSecrets(found *plugin.Preflight, values ...*model.Value) {
	model.NewList(values...).Calls(func(call *model.Value) {
		if args := call.Args(); call.Text == "get_secret" && len(args) > 0 && args[0].IsScalar() {
			found.Add(plugin.ReadsSecret, args[0].Text)
		}
	})
}

func (r *rehearsal) preflightWorkflow() {
	found := &plugin.Preflight{}
	err := func() (err error) {
		defer recoverInto(&err)
		handle, err := r.handle()
		if err == nil {
			r.workflow.implementation.Preflight(handle, found)
			noteSecrets(found, handle.Parameters)
		}
		return err
	}()
	if err != nil {
		found.Refuse("%v", err)
	}
	if len(found.Effects) > 0 {
		own := PlannedStep{Title: r.workflow.Name, Implementation: r.workflow.Mapping, Effects: distinct(found.Effects)}
		r.plan.Steps = append(r.plan.Steps, own)
	}
	r.note(fmt.Sprintf("workflow %q", r.workflow.Name), found, false)
}

// describeOthers lists what the rest of the blueprint can do, as consent is given once for all of it.
func (r *rehearsal) describeOthers(ctx context.Context) {
	// A node without instances has operations all the same, and a later run may scale it.
	for _, node := range slices.Concat(plan.NodeOrder(r.d.blueprint.Blueprint).Waves...) {
		for _, entity := range []string{r.ScalingGroup(node.Name), node.Name} {
			if entity != "" && len(r.d.topology.Copies(entity)) == 0 {
				_, _ = r.Grow(entity, 1) // what cannot grow here cannot in a run either
			}
		}
	}
	var others []PlannedStep
	for _, i := range r.d.topology.Instances() {
		for _, step := range i.Steps() {
			if r.covered[siteOf(step)] {
				continue
			}
			steps, _ := r.preflight(ctx, step, plugin.Call{})
			others = append(others, steps...)
		}
	}
	isListed := map[string]bool{} // each instance of a component brings the same
	for _, planned := range slices.Concat(others, r.nestedOthers) {
		planned.Instance = ""
		if key := fmt.Sprint(planned); len(planned.Effects) > 0 && !isListed[key] {
			r.plan.Others, isListed[key] = append(r.plan.Others, planned), true
		}
	}
}

// sortSecrets names the secrets that are read: those that the store has, and those that no step writes either.
func (r *rehearsal) sortSecrets() error {
	stored, err := r.d.engine.SecretNames()
	found := &plugin.Preflight{}
	for _, step := range r.plan.Steps {
		found.Effects = append(found.Effects, step.Effects...)
	}
	// Any step of an install may come to these through get_attribute.
	if b := r.d.blueprint; r.workflow.Name == "install" {
		for _, node := range b.Nodes.Values() {
			properties, _ := r.d.fixed(node, node.Properties) // the operation that needs them reports the error
			noteSecrets(found, properties)
		}
	}
	for _, effect := range distinct(found.Effects) {
		switch {
		case effect.Kind != plugin.ReadsSecret, slices.Contains(found.Effects, plugin.Effect{Kind: plugin.WritesSecret, Text: effect.Text}):
		case slices.Contains(stored, effect.Text):
			r.plan.StoredSecrets = append(r.plan.StoredSecrets, effect.Text)
		default:
			r.plan.MissingSecrets = append(r.plan.MissingSecrets, effect.Text)
		}
	}
	return err
}
