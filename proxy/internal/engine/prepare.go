package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Request asks for a workflow on a deployment.
type Request struct {
	Deployment, Workflow string
	// Blueprint makes the deployment, or replaces the blueprint that it has. It may be nil for one that exists.
	Blueprint *dsl.Snapshot
	// Inputs go over those that the deployment was given before.
	Inputs     Values
	Parameters Values

	// Approve is asked when a plan needs consent or a confirmation, also that of a nested deployment. An error refuses it.
	Approve func(ctx context.Context, plan *Plan) error
	// OnEvent, if set, hears each event as it happens, one at a time.
	OnEvent func(store.Event)

	parents     []string     // the deployments whose executions led to this one
	hidden      []string     // what the last of them masks
	confirmed   []string     // what the user confirmed of the last one's plan
	outerHashes []string     // of the blueprints whose rehearsals led to this one
	allInputs   *model.Value // if set, it stands for Inputs and for those that were given before
}

// prepared is a request made ready. Nothing of it is saved yet.
type prepared struct {
	plan       *Plan
	d          *deployment // nil if the plan has a problem that leaves none
	workflow   *workflow
	parameters *model.Value
	before     stored
}

// Plan says what a request would do. It changes nothing.
func (e *Engine) Plan(ctx context.Context, request Request) (*Plan, error) {
	p, err := e.prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	if p.before.record != nil && e.store.IsBusy(request.Deployment) {
		// What else is wrong comes from states that are still changing.
		p.plan.Problems = []string{fmt.Sprintf("deployment %q %v", request.Deployment, store.ErrBusy)}
	} else {
		p.warnOfInterruption()
	}
	return p.plan, nil
}

func (e *Engine) prepare(ctx context.Context, request Request) (*prepared, error) {
	before, err := e.read(request.Deployment)
	if err != nil {
		return nil, err
	}
	p := &prepared{before: before, plan: NewPlan(request, before.record == nil)}
	b, err := p.chooseBlueprint(request)
	if err != nil {
		return nil, err
	}
	if p.workflow, err = e.findWorkflow(b, request.Workflow); err != nil {
		return nil, err
	}
	p.plan.Hash = b.hash
	if err := e.store.View(func(tx store.Tx) (err error) {
		p.plan.Consented, err = tx.HasConsent(b.hash)
		return err
	}); err != nil {
		return nil, err
	}
	if slices.Contains(request.outerHashes, b.hash) {
		return nil, Faultf("the blueprint is deployed by one of its own components, so the run would never end")
	}
	if err := p.deploy(e, b, request); err != nil {
		return nil, err
	}
	if err := p.settleParameters(request.Parameters); err != nil {
		return nil, err
	}
	if p.d.topology != nil && len(p.plan.Problems) == 0 && len(p.plan.MissingParameters) == 0 {
		if err := p.rehearse(ctx, request.outerHashes); err != nil {
			return nil, err
		}
	}
	p.plan.mask(p.d.hidden)
	return p, nil
}

// keepsStored reports whether the request must undo what was done, with the blueprint and inputs that did it.
func (p *prepared) keepsStored() bool {
	return p.plan.Workflow == "uninstall" && p.before.record != nil
}

func (p *prepared) chooseBlueprint(request Request) (*blueprint, error) {
	record := p.before.record
	if record == nil && request.Blueprint == nil {
		return nil, fmt.Errorf("%w: name its blueprint to create it", notFound("deployment", request.Deployment))
	}
	if request.Blueprint == nil {
		return thaw(p.before.content, record.Content)
	}
	b, err := freeze(request.Blueprint)
	switch {
	case p.keepsStored() && (err != nil || b.hash != record.Content):
		p.plan.warn("the blueprint has changed; uninstall uses the one that the deployment last ran")
		return thaw(p.before.content, record.Content)
	case err != nil:
		return nil, err
	case record != nil && b.hash != record.Content:
		p.plan.warn("the blueprint has changed since the deployment last ran; this run replaces the stored one")
	}
	if b.isPartial {
		p.plan.warn("the blueprint's folder is very large, so only the files that it names are available")
	}
	return b, nil
}

// deploy makes the deployment in memory, from the request and what was stored.
func (p *prepared) deploy(e *Engine, b *blueprint, request Request) error {
	record := store.Deployment{ID: request.Deployment, Blueprint: b.name, Created: now()}
	if p.before.record != nil {
		record = *p.before.record
	}
	earlier, err := Values{Document: record.Inputs}.Read(b.Snapshot, "input", b.Inputs)
	if err != nil {
		return err
	}
	earlier.Fields = slices.DeleteFunc(earlier.Fields, func(f model.Field) bool { return !b.Inputs.Has(f.Name) })
	given, err := p.givenInputs(b, earlier, request)
	if err != nil {
		return err
	}
	text := dsl.FormatInline(given)
	isChanged := record.Content != b.hash || record.Inputs != text
	record.Content, record.Inputs = b.hash, text
	if p.d, err = e.newDeployment(record, b); err != nil {
		return err
	}
	p.d.hidden.hide(request.hidden...)
	inputs := p.d.settleInputs(given)
	p.plan.noteStoredInputs(earlier, p.d.hidden)
	p.plan.Blueprint, p.plan.MissingInputs = record.Blueprint, append(p.plan.MissingInputs, inputs.missing...)
	if isChanged {
		p.plan.Problems = append(p.plan.Problems, inputs.problems...)
	}
	if err := p.instantiate(isChanged); err != nil {
		p.d.topology = nil
		switch {
		case len(inputs.missing) > 0:
		case !request.allInputs.IsKnown():
			p.plan.warn("its steps depend on inputs that only the run will know, so it asks for your consent then")
		default:
			p.plan.refuse("%v", err)
		}
	}
	return nil
}

func (p *prepared) givenInputs(b *blueprint, earlier *model.Value, request Request) (*model.Value, error) {
	if request.allInputs != nil {
		return request.allInputs, nil
	}
	given, err := request.Inputs.Read(b.Snapshot, "input", b.Inputs)
	if err != nil {
		return nil, err
	}
	switch given = earlier.Overlay(given); {
	case p.before.record == nil || given.Equal(earlier):
	case p.keepsStored():
		p.plan.warn("the inputs have changed; uninstall uses those that the deployment last ran with")
		return earlier, nil
	default:
		p.plan.warn("the inputs have changed since the deployment last ran; this run replaces the stored ones")
	}
	return given, nil
}

// instantiate gives the deployment its instances. Those that exist in the world
// must fit a changed blueprint, or nothing could uninstall them.
func (p *prepared) instantiate(isChanged bool) error {
	d, records := p.d, p.before.instances
	if !isChanged {
		return d.restore(records)
	}
	if !isInstalled(records) {
		for _, record := range records {
			d.changed[record.ID] = nil
		}
		return d.populate()
	}
	err := d.restore(records)
	if err == nil {
		err = p.addNewNodes()
	}
	if err != nil {
		return fmt.Errorf("deployment %q is installed, and its instances do not fit the change (%w): uninstall it first, or use another name", d.id, err)
	}
	return nil
}

func (p *prepared) addNewNodes() error {
	old, err := thaw(p.before.content, p.before.record.Content)
	if err != nil {
		return err
	}
	for name, node := range p.d.blueprint.Nodes.All() {
		if was := old.Nodes.Get(name); was != nil && was.Type.Name != node.Type.Name {
			return fmt.Errorf("node %q has another type", name)
		}
	}
	err = p.d.topology.Complete(func(entity string) bool { return !old.Nodes.Has(entity) && !old.Groups.Has(entity) })
	p.d.reconcile()
	return err
}

func (p *prepared) settleParameters(values Values) error {
	b, definitions := p.d.blueprint, p.workflow.Parameters
	given, err := values.ReadParameters(b.Snapshot, definitions)
	if err != nil {
		return err
	}
	parameters := settle(b.Snapshot, "parameter", definitions, given, p.d.fixedEnv(nil))
	p.parameters = parameters.values
	for _, name := range parameters.missing {
		if !p.workflow.mayOmit(name) {
			p.plan.MissingParameters = append(p.plan.MissingParameters, name)
		}
	}
	p.plan.Problems = append(p.plan.Problems, parameters.problems...)
	for _, name := range Undeclared(given, definitions) {
		if p.workflow.isBuiltIn() || p.workflow.Plugin == nil {
			p.plan.refuse("workflow %q has no parameter %q%s", p.workflow.Name, name, listing("; it has ", definitions.Names()))
		}
		// A plugin's workflow may hand any parameter on to its operations.
		p.parameters = p.parameters.With(name, given.Get(name))
	}
	return nil
}

// warnOfInterruption sees to it that an interrupted step is never run again in silence.
func (p *prepared) warnOfInterruption() {
	if len(p.before.executions) == 0 {
		return
	}
	last := p.before.executions[len(p.before.executions)-1]
	if last.Status != store.Started && last.Status != store.Interrupted {
		return
	}
	var steps []string
	for _, step := range last.Running {
		steps = append(steps, step.Operation+" of "+step.Instance)
	}
	p.plan.warn("the last %s was interrupted%s", last.Workflow, cmp.Or(listing(", perhaps halfway through ", steps), " between two steps"))
}

// listing joins names behind an introduction, or is empty if there are none.
func listing(introduction string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return introduction + strings.Join(names, ", ")
}
