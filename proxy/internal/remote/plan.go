package remote

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// prepared is a request made ready. Nothing on the manager has changed yet.
type prepared struct {
	engine.Request
	plan               *engine.Plan
	parcel             *parcel // nil if the request has no blueprint
	inputs, parameters *model.Value
	// allowsCustom reports that a plugin's workflow is given parameters that it does not declare.
	allowsCustom bool
	// runs are the deployment's executions so far. They are nil if it is new, or if the manager withholds them.
	runs []cloudify.Execution
}

var deploymentID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,255}$`) })

// Outline says which manager a request goes to, and with which files. It does not connect, so it
// cannot know whether the deployment exists, or what it lacks there.
func (m *Manager) Outline(request engine.Request) (*engine.Plan, error) {
	p, err := m.outline(request)
	if err != nil {
		return nil, err
	}
	if p.parcel != nil {
		if lacking := engine.Lacking(p.inputs, p.Blueprint.Inputs); len(lacking) > 0 {
			p.warn("unless the deployment exists, these inputs need a value: %s", strings.Join(lacking, ", "))
		}
		p.plan.Destination.Secrets = p.secrets()
	}
	return p.plan, nil
}

func (m *Manager) outline(request engine.Request) (_ *prepared, err error) {
	if !deploymentID().MatchString(request.Deployment) {
		return nil, engine.Faultf("%.140q cannot name a deployment: use up to 256 letters, digits, dots, dashes and underscores, and start with a letter or digit", request.Deployment)
	}
	p := &prepared{Request: request, plan: engine.NewPlan(request, false)}
	p.plan.Destination = &engine.Destination{Manager: m.Name, URL: m.URL, Tenant: m.Tenant}
	p.plan.Warnings = append(p.plan.Warnings, m.warnings()...)
	if request.Blueprint == nil {
		return p, nil
	}
	if p.parcel, err = pack(request.Blueprint); err != nil {
		return nil, err
	}
	p.plan.Blueprint = p.parcel.id(engine.NameOf(request.Blueprint.Project.Entry), request.Deployment)
	p.plan.Hash = "sha256:" + hashOf(m.Entry, p.parcel.Files)
	p.plan.Destination.Files, p.plan.Destination.Notes = p.parcel.files(), p.parcel.notes()
	return p, p.readValues(request.Blueprint)
}

func (p *prepared) warn(format string, args ...any) {
	p.plan.Warnings = append(p.plan.Warnings, fmt.Sprintf(format, args...))
}

func (p *prepared) refuse(format string, args ...any) {
	p.plan.Problems = append(p.plan.Problems, fmt.Sprintf(format, args...))
}

// readValues reads the inputs and parameters by the types that a blueprint gives them. The manager checks them.
func (p *prepared) readValues(blueprint *dsl.Snapshot) (err error) {
	if p.inputs, err = p.Inputs.Read(blueprint, "input", blueprint.Inputs); err != nil {
		return err
	}
	workflow := cmp.Or(blueprint.Workflows.Get(p.Workflow), new(model.Workflow))
	if p.parameters, err = p.Parameters.ReadParameters(blueprint, workflow.Parameters); err != nil {
		return err
	}
	isOfPlugin := workflow.Plugin != nil && workflow.Plugin.Name != "default_workflows"
	p.allowsCustom = isOfPlugin && len(engine.Undeclared(p.parameters, workflow.Parameters)) > 0
	return nil
}

// secrets names those that a new deployment would read. An input's default counts only if it applies.
func (p *prepared) secrets() (names []string) {
	var overridden []source.Span
	for name, input := range p.Blueprint.Inputs.All() {
		if given := p.inputs.Get(name); given != nil {
			overridden = append(overridden, input.Span())
			given.Calls(func(call *model.Value) {
				if call.IsCall("get_secret") && len(call.Args()) > 0 {
					names = append(names, call.Args()[0].Literal())
				}
			})
		}
	}
	for _, reference := range p.Blueprint.References {
		isAround := func(input source.Span) bool { return input.Contains(reference.Syntax.Span) }
		if reference.Symbol == model.SecretSymbol && (reference.From != nil || !slices.ContainsFunc(overridden, isAround)) {
			names = append(names, reference.Name)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// Plan says what a request would do, and what it lacks. It reads from the manager, and sends no file and no value.
func (m *Manager) Plan(ctx context.Context, request engine.Request) (*engine.Plan, error) {
	p, err := m.prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	m.refuseIfBusy(p)
	return p.plan, nil
}

func (m *Manager) prepare(ctx context.Context, request engine.Request) (*prepared, error) {
	p, err := m.outline(request)
	if err != nil {
		return nil, err
	}
	deployment, err := m.findDeployment(ctx, request.Deployment)
	switch {
	case err != nil:
		return nil, err
	case deployment != nil:
		return p, m.prepareExisting(ctx, p, deployment)
	case p.parcel == nil:
		return nil, fmt.Errorf("%w: name its blueprint to create it", m.noDeployment(request.Deployment))
	default:
		return p, m.prepareNew(ctx, p)
	}
}

func (m *Manager) prepareNew(ctx context.Context, p *prepared) error {
	plan, blueprint := p.plan, p.Blueprint
	plan.IsNew = true
	plan.MissingInputs = append(plan.MissingInputs, engine.Lacking(p.inputs, blueprint.Inputs)...)
	if !blueprint.HasMissingImports() {
		for _, name := range engine.Undeclared(p.inputs, blueprint.Inputs) {
			p.refuse("the blueprint has no input %q", name)
		}
		if !blueprint.Workflows.Has(p.Workflow) {
			p.refuse("the blueprint has no workflow %q; it has %s", p.Workflow, cmp.Or(strings.Join(blueprint.Workflows.Names(), ", "), "none"))
		}
	}
	needed := p.secrets()
	if len(needed) == 0 {
		return nil
	}
	stored, err := m.client.SecretNames(ctx)
	if cloudify.IsWithheld(err) {
		plan.Destination.Secrets = needed // the manager will say which it lacks
		return nil
	}
	for _, name := range needed {
		if slices.Contains(stored, name) {
			plan.StoredSecrets = append(plan.StoredSecrets, name)
		} else {
			plan.MissingSecrets = append(plan.MissingSecrets, name)
		}
	}
	return err
}
