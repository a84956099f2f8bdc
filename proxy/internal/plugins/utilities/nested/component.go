package nested

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const (
	capabilitiesKey = "capabilities"
	parentLabel     = "csys-obj-parent"
	// ownerLabel names the instance that made a deployment. It tells so even if the run died before it could note that.
	ownerLabel = "toscanvas-component"
	// mostSuffixes is how many ids auto_inc_suffix tries. Cloudify stops at 10.
	mostSuffixes = 1000
)

// ComponentTasks returns the operations of cloudify.nodes.Component.
func ComponentTasks() map[string]plugin.Task {
	const prefix = "cloudify_types.component."
	running := func(workflow string) plugin.Task {
		return componentTask(
			func(c component, ctx context.Context) error { return c.run(ctx, workflow) },
			func(c component, p *plugin.Preflight) { c.foreseeRun(p, workflow) })
	}
	return map[string]plugin.Task{
		prefix + "upload_blueprint": componentTask(component.register, component.foreseeRegister),
		prefix + "create":           componentTask(component.create, component.foreseeCreate),
		prefix + "execute_start":    componentTask(component.execute, func(c component, p *plugin.Preflight) { c.foreseeRun(p, c.workflow()) }),
		prefix + "delete":           componentTask(component.remove, component.foreseeRemove),
		prefix + "refresh":          componentTask(component.refresh, func(component, *plugin.Preflight) {}),
		prefix + "check_status":     running("check_status"),
		prefix + "check_drift":      running("check_drift"),
		prefix + "heal":             running("heal"),
	}
}

// component is a child whose blueprint may be among the outer one's files, and whose deployment is its own.
type component struct{ child }

func componentTask(run func(component, context.Context) error, foresee func(component, *plugin.Preflight)) plugin.Task {
	return taskOf(
		func(c child, ctx context.Context) error { return run(componentOf(c), ctx) },
		func(c child, p *plugin.Preflight) { foresee(componentOf(c), p) })
}

// componentOf settles the deployment's id: that of the one which the instance has made, or else the first that is free.
func componentOf(c child) component {
	listings, _ := c.Manager.List() // a store that cannot be read fails the next step
	isTaken := map[string]bool{}
	for _, listing := range listings {
		isTaken[listing.ID] = true
		if isMadeBy(listing, c.Operation) {
			c.deployment.id = listing.ID
			return component{c}
		}
	}
	if base := c.deployment.id; task.Flag(c.deployment.Get("auto_inc_suffix")) && !c.deployment.isExternal {
		for n := 0; n == 0 || n < mostSuffixes && isTaken[c.deployment.id]; n++ {
			c.deployment.id = fmt.Sprintf("%s-%d", base, n)
		}
	}
	return component{c}
}

func isMadeBy(listing plugin.Listing, op *plugin.Operation) bool {
	return slices.Contains(listing.Labels[parentLabel], op.Deployment.ID()) && slices.Contains(listing.Labels[ownerLabel], op.Self.ID())
}

func (c component) hasOwnDeployment() bool {
	listings, _ := c.Manager.List() // a store that cannot be read fails the next step
	return slices.ContainsFunc(listings, func(listing plugin.Listing) bool { return isMadeBy(listing, c.Operation) })
}

// local returns the blueprint if it is among the outer one's files, and nil if it comes from elsewhere or is not known yet.
func (c component) local() (*project.Project, error) {
	archive := c.blueprint.Get("blueprint_archive")
	if c.blueprint.isExternal || archive.Literal() == "" || source.IsURL(archive.Text) || !c.blueprint.Get("main_file_name").IsKnown() {
		return nil, nil
	}
	found, err := c.Snapshot.Project.Nested(archive.Text, c.mainFile(), c.Deployment.BlueprintID())
	if err != nil {
		return nil, plugin.Fatalf("%w: correct blueprint_archive or main_file_name", err)
	}
	return &found, nil
}

func (c component) foreseeRegister(p *plugin.Preflight) {
	switch local, err := c.local(); {
	case !p.Check(err):
	case local != nil:
		archive := c.archive().String()
		p.Add(plugin.Deploys, "takes the blueprint "+local.Entry)
		if folder := project.TrimArchiveSuffix(archive); folder != archive && path.Join(path.Dir(c.Snapshot.Project.Entry), folder) == local.Root {
			p.Warn("there is no %s, so the folder %s is deployed; a manager would need the archive", archive, folder)
		}
	case c.blueprint.isExternal && !c.hasBlueprint():
		p.Warn("the blueprint %q is an external_resource, but does not exist; this fails unless an earlier step uploads it", c.blueprint.id)
	default:
		c.child.foreseeRegister(p)
	}
}

// register keeps a local blueprint under its id for the components that name it as an external_resource.
func (c component) register(ctx context.Context) error {
	local, err := c.local()
	if err != nil {
		return err
	}
	if local == nil {
		return c.child.register(ctx)
	}
	if err := c.Manager.AddBlueprint(c.blueprint.id, *local); err != nil && !c.hasBlueprint() {
		return err
	}
	c.noteBlueprint()
	return nil
}

func (c component) errTaken() error {
	return plugin.Fatalf("the deployment %q exists, and is not this node's: give resource_config.deployment another id, or set its auto_inc_suffix or external_resource", c.deployment.id)
}

func (c component) foreseeCreate(p *plugin.Preflight) {
	c.foreseeSecrets(p)
	switch exists := c.deploymentExists(); {
	case exists && !c.deployment.isExternal && !c.hasOwnDeployment():
		p.Check(c.errTaken())
	case exists:
		p.Add(plugin.Deploys, "uses the deployment "+c.deployment.id)
	case c.deployment.isExternal:
		task.Foresee(p, errAbsent(deploymentKey, c.deployment.id))
	default:
		p.Add(plugin.Deploys, "creates the deployment "+c.deployment.id)
	}
}

func (c component) create(ctx context.Context) error {
	if c.deployment.isExternal {
		return c.child.create(ctx)
	}
	if err := c.createSecrets(); err != nil {
		return err
	}
	for !c.hasOwnDeployment() {
		if err := c.createDeployment(); err != nil {
			// Another instance may have taken the suffix meanwhile.
			next := componentOf(childOf(c.Operation))
			if next.deployment.id == c.deployment.id {
				return err
			}
			c = next
		}
	}
	c.note(deploymentKey, "id", model.NewString(c.deployment.id))
	return nil
}

func (c component) createDeployment() error {
	listing := plugin.Listing{ID: c.deployment.id, BlueprintID: c.blueprint.id, Labels: map[string][]string{}}
	for _, label := range c.deployment.Get("labels").Elements() {
		for _, f := range label.Entries() {
			listing.Labels[f.Name] = append(listing.Labels[f.Name], plugin.Text(f.Value))
		}
	}
	listing.Labels[parentLabel], listing.Labels[ownerLabel] = []string{c.Deployment.ID()}, []string{c.Self.ID()}
	switch local, err := c.local(); {
	case err != nil:
		return err
	case c.deploymentExists():
		return c.errTaken()
	case local != nil:
		return c.Manager.CreateFrom(*local, listing, c.deployment.Get("inputs"))
	}
	return c.Manager.Create(listing, c.deployment.Get("inputs"))
}

// request asks for a workflow on the deployment. An install takes a local blueprint and
// its inputs as they are now, so that it can go on after the user has mended them.
func (c component) request(workflow string) plugin.NestedRun {
	run := plugin.NestedRun{Deployment: c.deployment.id, Workflow: workflow, CopyLog: !task.IsOff(c.deployment.Get("logs"))}
	if workflow == c.workflow() {
		run.Parameters = c.config.Get("executions_start_args", "parameters")
	}
	if ignore := c.WorkflowParameters.Get("ignore_failure"); workflow == "uninstall" && ignore != nil {
		run.Parameters = run.Parameters.With("ignore_failure", ignore)
	}
	if workflow == "install" {
		run.Blueprint, _ = c.local() // register has reported the error
		run.Inputs = c.deployment.Get("inputs")
	}
	return run
}

func (c component) foreseeRun(p *plugin.Preflight, workflow string) {
	if c.deployment.isExternal {
		return
	}
	run, effect := c.request(workflow), fmt.Sprintf("runs %s on the deployment %s", workflow, c.deployment.id)
	nested, err := c.Manager.Read(c.deployment.id)
	isOwn := err == nil && c.hasOwnDeployment()
	switch {
	case isOwn && hasNothingToDo(workflow, nested.Instances()):
	case isOwn:
		p.Nested = append(p.Nested, run)
	case err != nil && run.Blueprint != nil:
		if !c.deployment.Get("id").IsKnown() {
			run.Deployment = c.Self.ID()
		}
		p.Nested = append(p.Nested, run)
	case workflow == "install" && run.Blueprint == nil:
		effect += ", whose blueprint needs your consent too"
	}
	p.Add(plugin.Deploys, effect)
}

func (c component) execute(ctx context.Context) error {
	if c.Name != task.Stop {
		return c.run(ctx, c.workflow())
	}
	if !c.hasOwnDeployment() {
		c.Log.Infof("this node has no deployment of its own to stop")
		return nil
	}
	return c.runWorkflow(ctx, c.request(c.workflow()))
}

func (c component) run(ctx context.Context, workflow string) error {
	if !c.deployment.isExternal {
		if !c.hasOwnDeployment() {
			return plugin.Fatalf("the deployment %q of this node is gone: uninstall, then install again", c.deployment.id)
		}
		if err := c.runWorkflow(ctx, c.request(workflow)); err != nil {
			return err
		}
	}
	return c.refresh(ctx)
}

func (c component) refresh(context.Context) error {
	nested, err := c.Manager.Read(c.deployment.id)
	if err != nil {
		return err
	}
	capabilities, err := nested.Capabilities()
	c.Self.Set(capabilitiesKey, capabilities)
	return err
}

func (c component) remove(ctx context.Context) error {
	if c.hasOwnDeployment() {
		c.note(deploymentKey, "id", model.NewString(c.deployment.id))
	} else {
		c.Self.Unset(deploymentKey) // whatever has the id now is someone else's
	}
	if err := c.child.remove(ctx); err != nil {
		return err
	}
	c.Self.Unset(capabilitiesKey)
	return nil
}
