package remote

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// tell reports a step that toscanvas takes itself, among the manager's events.
func (p *prepared) tell(format string, args ...any) {
	if p.OnEvent != nil {
		p.OnEvent(store.Event{Time: time.Now(), Kind: store.Logged, Level: plugin.Info, Text: fmt.Sprintf(format, args...)})
	}
}

// Start begins a workflow, and returns its number among the deployment's runs.
// For a new deployment it first asks the request's Approve, and uploads the blueprint.
func (m *Manager) Start(ctx context.Context, request engine.Request) (number int, _ error) {
	p, err := m.prepare(ctx, request)
	if err == nil {
		err = m.makeReady(ctx, p)
	}
	if err == nil {
		_, err = m.execute(ctx, p)
	}
	if err != nil {
		return 0, err
	}
	return len(p.runs) + 1, nil
}

// makeReady refuses a plan that has obstacles, and else sees to it that the deployment exists.
func (m *Manager) makeReady(ctx context.Context, p *prepared) error {
	m.refuseIfBusy(p)
	if err := p.plan.Refusal(); err != nil {
		return err
	}
	if err := p.Approve(ctx, p.plan); err != nil || !p.plan.IsNew {
		return err
	}
	return m.deploy(ctx, p)
}

// previous returns the id of the deployment's last run before the request, or "".
func (p *prepared) previous() string {
	if len(p.runs) == 0 {
		return ""
	}
	return p.runs[len(p.runs)-1].ID
}

// runAfter returns the id of the first run of a workflow that follows the run previous, or "".
func runAfter(runs []cloudify.Execution, previous, workflow string) string {
	later := runs[slices.IndexFunc(runs, func(x cloudify.Execution) bool { return x.ID == previous })+1:]
	if i := slices.IndexFunc(later, func(x cloudify.Execution) bool { return x.Workflow == workflow }); i >= 0 {
		return later[i].ID
	}
	return ""
}

// execute starts the workflow once, and returns the id of the execution. After a lost answer it
// looks for that execution, and asks again only if the manager has none.
func (m *Manager) execute(ctx context.Context, p *prepared) (string, error) {
	for tries := 1; ; tries++ {
		id, err := m.requestExecution(ctx, p)
		isRunning := cloudify.HasCode(err, cloudify.AlreadyRunning)
		switch {
		case err == nil:
			return id, nil
		case isRunning && tries == 1:
			return "", engine.Faultf("%s was not started: %w; %s", p.Workflow, err, m.howToJoin(p.Deployment))
		case !isRunning && !cloudify.IsLost(err):
			return "", engine.Faultf("%s was not started: %w", p.Workflow, err)
		}
		// An interrupt must wait for this, or it could leave behind a run that nobody cancels.
		id, errSearch := m.searchExecution(context.WithoutCancel(ctx), p)
		switch {
		case id != "":
			return id, nil
		case errSearch != nil:
			return "", fmt.Errorf("it is not known whether %s has started: %w", p.Workflow, errSearch)
		case tries == mostTries:
			return "", fmt.Errorf("%s was not started: %w", p.Workflow, err)
		}
	}
}

// requestExecution waits while the deployment is still being set up.
func (m *Manager) requestExecution(ctx context.Context, p *prepared) (string, error) {
	var execution cloudify.Execution
	var refusal error
	err := m.await(ctx, "creating the deployment", func() (bool, error) {
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		// The refusal is not returned from here, as that would have the request repeated.
		execution, refusal = m.client.Execute(context.WithoutCancel(ctx), p.Deployment, p.Workflow, p.parameters, p.allowsCustom)
		return !cloudify.HasCode(refusal, cloudify.CreationInProgress, cloudify.CreationPending), nil
	})
	if err != nil {
		return "", err
	}
	return execution.ID, refusal
}

// searchExecution returns "" if the manager has none for the request. It looks for a while, as the manager may still be at work on it.
func (m *Manager) searchExecution(ctx context.Context, p *prepared) (id string, err error) {
	const looks = 6
	var pace pacer
	for look := 0; look < looks && id == "" && err == nil && pace.wait(ctx) == nil; look++ {
		err = m.patiently(ctx, func() error {
			runs, err := m.client.Executions(ctx, p.Deployment)
			id = runAfter(runs, p.previous(), p.Workflow)
			return err
		})
	}
	return id, err
}

// Cancel asks the run that a deployment has to stop. With kill its running operations are stopped too.
func (m *Manager) Cancel(ctx context.Context, deployment string, kill bool) error {
	runs, err := m.runsOf(ctx, deployment)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(runs, cloudify.Execution.IsUnderWay)
	if i < 0 {
		return engine.Faultf("nothing runs on deployment %q", deployment)
	}
	return m.client.Cancel(ctx, runs[i].ID, kill)
}
