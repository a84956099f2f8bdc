package nested

import (
	"context"
	"errors"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

func (c child) deploymentExists() bool {
	listings, _ := c.Manager.List() // a store that cannot be read fails the next step
	return slices.ContainsFunc(listings, func(listing plugin.Listing) bool { return listing.ID == c.deployment.id })
}

func (c child) foreseeSecrets(p *plugin.Preflight) {
	if c.setting("plugins") != nil {
		p.Warn("plugins is ignored: the proxy has its plugins built in")
	}
	for _, name := range c.setting("secrets").Keys() {
		p.Add(plugin.WritesSecret, name)
	}
}

func (c child) foreseeCreate(p *plugin.Preflight) {
	c.foreseeSecrets(p)
	switch exists := c.deploymentExists(); {
	case exists:
		p.Add(plugin.Deploys, "uses the deployment "+c.deployment.id)
		if !c.deployment.isExternal && !c.owns(deploymentKey, c.deployment) {
			p.Warn("the deployment %q exists and is no external_resource, so uninstall will remove it", c.deployment.id)
		}
	case c.deployment.isExternal:
		task.Foresee(p, errAbsent(deploymentKey, c.deployment.id))
	default:
		p.Add(plugin.Deploys, "creates the deployment "+c.deployment.id)
	}
}

func (c child) create(context.Context) error {
	if err := c.createSecrets(); err != nil {
		return err
	}
	switch {
	case c.deploymentExists():
		c.Log.Infof("using the deployment %s, which exists", c.deployment.id)
	case c.deployment.isExternal:
		return errAbsent(deploymentKey, c.deployment.id)
	default:
		err := c.Manager.Create(plugin.Listing{ID: c.deployment.id, BlueprintID: c.blueprint.id}, c.deployment.Get("inputs"))
		if err != nil && !c.deploymentExists() {
			return err
		}
	}
	c.note(deploymentKey, "id", model.NewString(c.deployment.id))
	return nil
}

// createSecrets notes which secrets are its own: the store is the user's too, and theirs must outlive this node.
func (c child) createSecrets() error {
	own := c.Self.Runtime().Get(secretsKey).Elements()
	for _, secret := range c.setting("secrets").Entries() {
		name, value := model.NewString(secret.Name), plugin.Text(secret.Value)
		isOwn := slices.ContainsFunc(own, name.Equal)
		if present, err := c.Secrets.Get(secret.Name); err == nil && !isOwn {
			if present == value {
				continue
			}
			return plugin.Fatalf("the secret %q exists with another value: delete it, or take it out of secrets", secret.Name)
		}
		if err := c.Secrets.Set(secret.Name, value); err != nil {
			return err
		}
		if !isOwn {
			own = append(slices.Clip(own), name)
			c.Self.Set(secretsKey, model.NewList(own...))
		}
	}
	return nil
}

func (c child) foreseeRemove(p *plugin.Preflight) {
	if !c.deployment.isExternal {
		p.Add(plugin.Deploys, "deletes the deployment "+c.deployment.id)
	}
	if !c.blueprint.isExternal {
		p.Add(plugin.Deploys, "deletes the blueprint "+c.blueprint.id)
	}
}

func (c child) remove(context.Context) error {
	if c.owns(deploymentKey, c.deployment) {
		if err := unlessGone(c.Manager.Delete(c.deployment.id)); err != nil {
			return err
		}
	}
	if c.owns(blueprintKey, c.blueprint) && !c.isBlueprintInUse() {
		if err := unlessGone(c.Manager.DeleteBlueprint(c.blueprint.id)); err != nil {
			return err
		}
	}
	for _, name := range plugin.Strings(c.Self.Runtime().Get(secretsKey)) {
		if err := c.Secrets.Delete(name); err != nil {
			return err
		}
	}
	c.Self.Unset(blueprintKey, deploymentKey, executionsKey, instancesKey, secretsKey)
	return nil
}

func unlessGone(err error) error {
	if errors.Is(err, plugin.ErrNotFound) {
		return nil
	}
	return err
}
