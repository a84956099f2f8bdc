// Package batch has the workflows that create and install a group of deployments of one blueprint.
package batch

import (
	"context"
	"errors"
	"fmt"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns batch_deploy, batch_install and batch_deploy_and_install.
func Family() plugin.Plugin {
	const path = "cloudify_custom_workflow.tasks."
	return plugin.Plugin{Workflows: map[string]plugin.Workflow{
		path + "batch_deploy":             deploying(false),
		path + "batch_deploy_and_install": deploying(true),
		path + "batch_install":            {Run: installGroup, Preflight: preflightGroup},
	}}
}

func deploying(alsoInstalls bool) plugin.Workflow {
	return plugin.Workflow{
		Run: func(ctx context.Context, x *plugin.Execution) error {
			b, err := readBatch(x)
			if err != nil {
				return err
			}
			if err := b.create(x); err != nil || !alsoInstalls {
				return err
			}
			return install(ctx, x, b.group)
		},
		Preflight: func(x *plugin.Execution, p *plugin.Preflight) {
			b, err := readBatch(x)
			if !p.Check(err) {
				return
			}
			for _, m := range b.members {
				p.Add(plugin.Deploys, fmt.Sprintf("creates the deployment %s of the blueprint %s", m.ID, m.BlueprintID))
			}
			if alsoInstalls {
				p.Add(plugin.Deploys, "starts install on every deployment of the group "+b.group)
			}
		},
	}
}

// create makes all the deployments or none, so that a corrected run finds their names free.
func (b batch) create(x *plugin.Execution) error {
	for i, m := range b.members {
		if err := x.Manager.Create(m.Listing, m.inputs); err != nil {
			for _, made := range b.members[:i] {
				err = errors.Join(err, x.Manager.Delete(made.ID))
			}
			return err
		}
	}
	for _, m := range b.members {
		x.Log.Infof("created the deployment %s in the group %s", m.ID, b.group)
	}
	return nil
}

func groupOf(x *plugin.Execution) string { return task.Name(x.Parameters.Get("group_id")) }

func preflightGroup(x *plugin.Execution, p *plugin.Preflight) {
	ids, err := membersOf(x, groupOf(x))
	p.Check(err)
	for _, id := range ids {
		p.Add(plugin.Deploys, "starts install on the deployment "+id)
	}
}

func installGroup(ctx context.Context, x *plugin.Execution) error { return install(ctx, x, groupOf(x)) }

// install starts all the deployments that it can, and waits for none.
func install(ctx context.Context, x *plugin.Execution, group string) error {
	ids, err := membersOf(x, group)
	for _, id := range ids {
		if errStart := x.Manager.Start(ctx, plugin.NestedRun{Deployment: id, Workflow: "install"}); errStart != nil {
			err = errors.Join(err, fmt.Errorf("deployment %q: %w", id, errStart))
		} else {
			x.Log.Infof("started install on %s", id)
		}
	}
	return err
}

func membersOf(x *plugin.Execution, group string) (ids []string, err error) {
	listings, err := x.Manager.List()
	for _, listing := range listings {
		if group != "" && listing.Group == group {
			ids = append(ids, listing.ID)
		}
	}
	if err == nil && len(ids) == 0 {
		err = plugin.Fatalf("no deployment is in the group %q: batch_deploy makes a group", group)
	}
	return ids, err
}
