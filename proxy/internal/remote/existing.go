package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// prepareExisting uploads nothing: a deployment on a manager keeps the blueprint and the inputs that it was made with.
func (m *Manager) prepareExisting(ctx context.Context, p *prepared, deployment *cloudify.Deployment) (err error) {
	p.plan.Blueprint, p.plan.Consented = deployment.Blueprint, true
	// The files are not shown, so this plan's hash must not count as consent to them later.
	p.plan.Hash, p.plan.Destination.Files, p.plan.Destination.Notes = "", nil, nil
	if p.runs, err = m.client.Executions(ctx, p.Deployment); err != nil && !cloudify.IsWithheld(err) {
		return err
	}
	if p.parcel == nil {
		err = m.readValuesAsDeployed(ctx, p)
	} else {
		err = m.compareBlueprints(ctx, p)
	}
	if err != nil {
		return err
	}
	for _, input := range m.maskedInputs(deployment).Entries() {
		p.plan.StoredInputs[input.Name] = engine.AsTyped(input.Value)
	}
	var changed []string
	for _, given := range p.inputs.Entries() {
		if deployment.Inputs != nil && !isPartOf(given.Value, deployment.Inputs.Get(given.Name)) {
			changed = append(changed, given.Name)
		}
	}
	if len(changed) > 0 {
		m.refuseChange(p, "other inputs", changed)
	} else if deployment.Inputs == nil && len(p.inputs.Entries()) > 0 {
		p.warn("the deployment exists, so it keeps the inputs that it was made with")
	}
	return nil
}

// isPartOf reports whether a stored value is the given one, to which the manager may have added the defaults of a data type.
func isPartOf(given, stored *model.Value) bool {
	if !given.Is(model.Map) || !stored.Is(model.Map) {
		plain := new(model.Value) // as the manager has it, with calls as maps and dates as text
		return plain.UnmarshalJSON([]byte(given.String())) == nil && plain.Equal(stored)
	}
	return !slices.ContainsFunc(given.Fields, func(f model.Field) bool { return !isPartOf(f.Value, stored.Get(f.Name)) })
}

func (m *Manager) compareBlueprints(ctx context.Context, p *prepared) error {
	if strings.HasSuffix(p.plan.Blueprint, p.parcel.suffix()) {
		return nil
	}
	if p.plan.Blueprint == "" {
		p.warn("the deployment exists, so it keeps the blueprint that it was made from; the manager does not say which that is")
		return nil
	}
	differing, err := m.differences(ctx, p.parcel, p.plan.Blueprint)
	if len(differing) > 0 {
		m.refuseChange(p, fmt.Sprintf("another blueprint, %q", p.plan.Blueprint), differing)
	}
	return err
}

// refuseChange lets only uninstall go on, which must undo what was done.
func (m *Manager) refuseChange(p *prepared, what string, differing []string) {
	const mostNamed = 5
	if len(differing) > mostNamed {
		differing = append(differing[:mostNamed], "and more")
	}
	change := m.client.Text(fmt.Sprintf("deployment %q exists on %s with %s (changed: %s)", p.Deployment, m.Name, what, strings.Join(differing, ", ")))
	if p.Workflow == "uninstall" {
		p.warn("%s; uninstall uses what the manager has", change)
		return
	}
	p.refuse("%s; choose another name, or uninstall it and then run %s", change, m.command("deployments delete %s", p.Deployment))
}

// differences names the files in which one of the manager's blueprints differs from a parcel. One that cannot be opened differs in its main file.
func (m *Manager) differences(ctx context.Context, ours *parcel, id string) ([]string, error) {
	theirs, err := m.tryToOpen(ctx, id)
	if theirs == nil || theirs.Entry != ours.entry {
		return []string{ours.entry}, err
	}
	files, _, err := theirs.ReadAll(project.Outgoing)
	return ours.differences(files), err
}

// tryToOpen returns one of the manager's blueprints, or nil if the manager withholds it or it does not open.
func (m *Manager) tryToOpen(ctx context.Context, id string) (*project.Project, error) {
	entry, archive, err := m.OpenBlueprint(ctx, id)
	switch {
	case err == nil:
		return &project.Project{FS: archive.Files, Entry: entry}, nil
	case cloudify.IsLost(err):
		return nil, err
	default:
		return nil, ctx.Err()
	}
}

// readValuesAsDeployed takes the types of values from the deployment's blueprint, or else knows only those of the built-in workflows.
func (m *Manager) readValuesAsDeployed(ctx context.Context, p *prepared) error {
	const bare = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"
	files := &project.Project{FS: project.Files{"blueprint.yaml": []byte(bare)}, Entry: "blueprint.yaml"}
	if hasValues := p.Inputs.Document != "" || len(p.Inputs.Assigned)+len(p.Parameters.Assigned) > 0; hasValues && p.plan.Blueprint != "" {
		deployed, err := m.tryToOpen(ctx, p.plan.Blueprint)
		if err != nil {
			return err
		}
		files = cmp.Or(deployed, files)
	}
	blueprint, err := dsl.NewWorkspace().AnalyzeContext(ctx, *files)
	if err != nil {
		return err
	}
	return p.readValues(blueprint)
}

func (m *Manager) refuseIfBusy(p *prepared) {
	if i := slices.IndexFunc(p.runs, cloudify.Execution.IsUnderWay); i >= 0 {
		p.refuse("deployment %q is busy with %s; %s", p.Deployment, m.client.Text(p.runs[i].Workflow), m.howToJoin(p.Deployment))
	}
}

func (m *Manager) howToJoin(deployment string) string {
	return fmt.Sprintf("follow that with %s, or stop it with %s", m.command("deployments log %s --follow", deployment), m.command("deployments cancel %s", deployment))
}
