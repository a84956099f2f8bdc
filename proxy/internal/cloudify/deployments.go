package cloudify

import (
	"context"
	"net/http"
	"net/url"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Deployment is a blueprint with its inputs.
type Deployment struct {
	ID        string       `json:"id"`
	Blueprint string       `json:"blueprint_id"`
	Inputs    *model.Value `json:"inputs"`
	// Outputs and Capabilities are the definitions, not the values.
	Outputs      *model.Value `json:"outputs"`
	Capabilities *model.Value `json:"capabilities"`
	// Creation is the id of the execution that sets the deployment up.
	Creation Text `json:"create_execution"`
}

// Deployments lists the deployments, with only their ids and blueprints.
func (c *Client) Deployments(ctx context.Context) ([]Deployment, error) {
	return list[Deployment](ctx, c, route("deployments"), url.Values{"_include": {"id,blueprint_id"}})
}

// Deployment returns one.
func (c *Client) Deployment(ctx context.Context, id string) (Deployment, error) {
	return get[Deployment](ctx, c, route("deployments", id), nil)
}

// CreateDeployment returns before the deployment is set up.
func (c *Client) CreateDeployment(ctx context.Context, id, blueprint string, inputs *model.Value) (Deployment, error) {
	body := map[string]any{"blueprint_id": blueprint, "inputs": inputs, "visibility": "tenant"}
	return decode[Deployment](c.change(ctx, http.MethodPut, route("deployments", id), url.Values{"async_create": {"true"}}, body))
}

// DeleteDeployment returns before the deployment is gone. Without force the manager refuses one that is installed.
func (c *Client) DeleteDeployment(ctx context.Context, id string, force bool) error {
	query := url.Values{}
	if force {
		query.Set("force", "true")
	}
	_, err := c.change(ctx, http.MethodDelete, route("deployments", id), query, nil)
	return err
}

// Results names what a deployment gives to others.
type Results string

// The kinds of results.
const (
	Outputs      Results = "outputs"
	Capabilities Results = "capabilities"
)

// Results returns the values of a deployment's outputs or capabilities, as a map.
func (c *Client) Results(ctx context.Context, id string, kind Results) (*model.Value, error) {
	answer, err := get[*model.Value](ctx, c, route("deployments", id, string(kind)), nil)
	return answer.Get(string(kind)).Overlay(nil), err
}

// Instance is a node instance.
type Instance struct {
	ID         string       `json:"id"`
	Node       string       `json:"node_id"`
	Deployment string       `json:"deployment_id"`
	State      string       `json:"state"`
	Runtime    *model.Value `json:"runtime_properties"`
}

// Instances lists the node instances of a deployment.
func (c *Client) Instances(ctx context.Context, deployment string) ([]Instance, error) {
	return list[Instance](ctx, c, route("node-instances"), url.Values{"deployment_id": {deployment}})
}

// InstanceStates lists the node instances of all deployments, with only their deployments and states.
func (c *Client) InstanceStates(ctx context.Context) ([]Instance, error) {
	return list[Instance](ctx, c, route("node-instances"), url.Values{"_include": {"id,deployment_id,state"}})
}
