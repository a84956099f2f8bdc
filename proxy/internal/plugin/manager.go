package plugin

import (
	"context"
	"errors"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// ErrNotFound is wrapped by the error for a secret, blueprint or deployment that does not exist.
var ErrNotFound = errors.New("does not exist")

// Secrets is the proxy's secret store. What is in it is masked wherever it shows.
type Secrets interface {
	Get(name string) (string, error)
	Has(name string) bool
	Set(name, value string) error
	// SetPublic stores a value that needs no masking, such as a public key.
	SetPublic(name, value string) error
	// Delete succeeds if there is no such secret.
	Delete(name string) error
}

// Deployment is a deployment with its values in clear.
type Deployment interface {
	ID() string
	BlueprintID() string
	Inputs() *model.Value
	// Instances returns a new slice, in node order.
	Instances() []Instance
	Outputs() (*model.Value, error)
	Capabilities() (*model.Value, error)
}

// Listing names a deployment.
type Listing struct {
	ID, BlueprintID string
	Group           string
	Labels          map[string][]string
}

// Manager reaches the proxy's other blueprints and deployments. In a preflight it only reads.
type Manager interface {
	HasBlueprint(id string) bool
	// AddBlueprint validates a blueprint and keeps a copy under an id that must be new.
	AddBlueprint(id string, p project.Project) error
	DeleteBlueprint(id string) error

	List() ([]Listing, error)
	// Read returns a deployment as it is now. Changes to its instances are not kept.
	Read(id string) (Deployment, error)
	// Change waits until it has a deployment to itself, and saves what change does to its instances.
	Change(ctx context.Context, id string, change func(Deployment) error) error
	// Create makes a deployment of a blueprint, under an id that must be new.
	// The blueprint is one that was added, or else the one that deployments have under that name.
	Create(listing Listing, inputs *model.Value) error
	// CreateFrom is Create for a blueprint that need not have been added.
	CreateFrom(p project.Project, listing Listing, inputs *model.Value) error
	// Delete refuses a deployment that is still installed.
	Delete(id string) error

	// Run runs a workflow to its end, once the user has consented to that blueprint.
	Run(ctx context.Context, run NestedRun) error
	// Start is like Run, but returns when the execution has begun.
	Start(ctx context.Context, run NestedRun) error
}

// NestedRun asks for a workflow on another deployment.
type NestedRun struct {
	Deployment, Workflow string
	Parameters           *model.Value
	// Blueprint, if set, replaces that of the deployment, and Inputs replace all of its inputs.
	Blueprint *project.Project
	Inputs    *model.Value
	// CopyLog repeats its log in that of the current execution.
	CopyLog bool
}
