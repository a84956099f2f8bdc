package remote

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

func (m *Manager) noDeployment(id string) error {
	return engine.Faultf("deployment %q %w on %s", id, plugin.ErrNotFound, m.Name)
}

// findDeployment returns nil if there is none. If the manager withholds its record, only the id is known.
func (m *Manager) findDeployment(ctx context.Context, id string) (*cloudify.Deployment, error) {
	deployment, err := m.client.Deployment(ctx, id)
	if !cloudify.IsWithheld(err) {
		return &deployment, err
	}
	switch _, err := m.client.Results(ctx, id, cloudify.Outputs); {
	case err == nil:
		return &cloudify.Deployment{ID: id}, nil
	case cloudify.IsNotFound(err):
		return nil, nil
	default:
		return nil, err
	}
}

// runsOf tells a deployment without runs from one that does not exist.
func (m *Manager) runsOf(ctx context.Context, id string) ([]cloudify.Execution, error) {
	runs, err := m.client.Executions(ctx, id)
	if len(runs) > 0 || err != nil {
		return runs, err
	}
	deployment, err := m.findDeployment(ctx, id)
	if deployment == nil && err == nil {
		err = m.noDeployment(id)
	}
	return runs, err
}

// Glance lists the deployments by id, cheaply enough to be repeated: without states, and with the last run of only one of them.
func (m *Manager) Glance(ctx context.Context, watched string) ([]engine.Summary, error) {
	deployments, err := m.client.Deployments(ctx)
	if err != nil {
		return nil, err
	}
	var runs []cloudify.Execution
	if slices.ContainsFunc(deployments, func(d cloudify.Deployment) bool { return d.ID == watched }) {
		runs, err = m.client.Executions(ctx, watched)
	}
	return m.summarize(deployments, runs, nil), err
}

// List returns the deployments by id. It leaves out the states and the runs if the manager withholds them.
func (m *Manager) List(ctx context.Context) ([]engine.Summary, error) {
	deployments, err := m.client.Deployments(ctx)
	if err != nil {
		return nil, err
	}
	runs, errRuns := m.client.Executions(ctx, "")
	instances, errInstances := m.client.InstanceStates(ctx)
	return m.summarize(deployments, runs, instances), errors.Join(unlessWithheld(errRuns), unlessWithheld(errInstances))
}

func unlessWithheld(err error) error {
	if cloudify.IsWithheld(err) {
		return nil
	}
	return err
}

func (m *Manager) summarize(deployments []cloudify.Deployment, runs []cloudify.Execution, instances []cloudify.Instance) []engine.Summary {
	slices.SortFunc(deployments, func(a, b cloudify.Deployment) int { return strings.Compare(a.ID, b.ID) })
	summaries, byID := make([]engine.Summary, len(deployments)), map[string]*engine.Summary{}
	for i, d := range deployments {
		summaries[i] = engine.Summary{ID: d.ID, Blueprint: d.Blueprint, States: map[string]int{}}
		byID[d.ID] = &summaries[i]
	}
	counts := map[string]int{}
	for _, run := range runs {
		if counts[run.Deployment]++; byID[run.Deployment] != nil {
			byID[run.Deployment].Last = new(m.executionOf(run, counts[run.Deployment]))
		}
	}
	for _, instance := range instances {
		if summary := byID[instance.Deployment]; summary != nil {
			summary.States[instance.State]++
		}
	}
	return summaries
}

// Show returns a deployment. The view's Problem names the parts that the manager did not give.
func (m *Manager) Show(ctx context.Context, id string) (*engine.View, error) {
	deployment, err := m.findDeployment(ctx, id)
	if err != nil {
		return nil, err
	}
	if deployment == nil {
		return nil, m.noDeployment(id)
	}
	view := &engine.View{ID: id, Blueprint: deployment.Blueprint, Inputs: m.maskedInputs(deployment), Instances: []engine.InstanceView{}, Executions: []store.Execution{}}
	runs, errRuns := m.client.Executions(ctx, id)
	instances, errInstances := m.client.Instances(ctx, id)
	outputs, errOutputs := m.client.Results(ctx, id, cloudify.Outputs)
	capabilities, errCapabilities := m.client.Results(ctx, id, cloudify.Capabilities)
	var problems []string
	for i, err := range []error{errRuns, errInstances, errOutputs, errCapabilities} {
		if _, isAnswer := errors.AsType[*cloudify.Error](err); isAnswer && !cloudify.IsLost(err) {
			problems = append(problems, fmt.Sprintf("the %s cannot be read: %v", []string{"runs", "node instances", "outputs", "capabilities"}[i], err))
		} else if err != nil {
			return nil, err
		}
	}
	view.Problem = strings.Join(problems, "\n")
	view.Outputs = m.maskedResults(outputs, deployment.Outputs, deployment.Inputs)
	view.Capabilities = m.maskedResults(capabilities, deployment.Capabilities, deployment.Inputs)
	for i, run := range runs {
		view.Executions = append(view.Executions, m.executionOf(run, i+1))
	}
	slices.SortFunc(instances, func(a, b cloudify.Instance) int { return strings.Compare(a.ID, b.ID) })
	for _, i := range instances {
		view.Instances = append(view.Instances, engine.InstanceView{ID: i.ID, Node: i.Node, State: i.State, Runtime: m.client.Masker.Value(i.Runtime.Overlay(nil))})
	}
	return view, m.addConditions(ctx, view)
}

// addConditions says why instances are in the middle of a phase: the last run is at work on them, or has ended there.
func (m *Manager) addConditions(ctx context.Context, view *engine.View) (err error) {
	if len(view.Executions) == 0 {
		return nil
	}
	last := &view.Executions[len(view.Executions)-1]
	var failures []cloudify.Event
	if last.Status == store.Failed && len(view.Instances) > 0 {
		failures, err = m.client.Failures(ctx, last.ID)
	}
	for n, i := range view.Instances {
		// A failure that was retried with success has left its instance started.
		hasFailed := slices.ContainsFunc(failures, func(e cloudify.Event) bool { return e.Instance == i.ID }) && (i.State != plan.Started || last.Workflow != "install")
		switch {
		case hasFailed:
			view.Instances[n].Condition = engine.Failed
		case !engine.IsMidway(i.State):
		case last.Status == store.Started:
			last.Running = append(last.Running, store.Place{Node: i.Node, Instance: i.ID})
		case last.Status == store.Cancelled:
			view.Instances[n].Condition = engine.Cancelled
		default:
			view.Instances[n].Condition = engine.Unfinished
		}
	}
	return unlessWithheld(err)
}

func (m *Manager) maskedInputs(deployment *cloudify.Deployment) *model.Value {
	return m.client.Masker.Value(deployment.Inputs.Overlay(nil))
}

// Delete removes a deployment from the manager, and waits until it is gone. Its blueprint stays.
// Without force the manager refuses one that is installed.
func (m *Manager) Delete(ctx context.Context, id string, force bool) error {
	if err := m.client.DeleteDeployment(ctx, id, force); err != nil {
		return fmt.Errorf("deployment %q was not deleted: %w", id, err)
	}
	return m.await(ctx, "deleting the deployment", func() (bool, error) {
		_, err := m.client.Deployment(ctx, id)
		return cloudify.IsWithheld(err), unlessWithheld(err)
	})
}
