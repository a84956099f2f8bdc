package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Run runs a workflow to its end, and passes its events to the request's OnEvent. Ending ctx cancels it.
//
// It keeps a bookmark. If the connection or the process is lost, the same request takes the run
// up behind the last event that was passed on, and starts nothing.
func (m *Manager) Run(ctx context.Context, request engine.Request) error {
	p, err := m.prepare(ctx, request)
	if err != nil {
		return interrupted(ctx, err)
	}
	mark, err := m.bookmarkFor(p)
	if err != nil {
		return err
	}
	if mark != nil {
		p.tell("Taking up the %s that was started earlier; no new run begins", p.Workflow)
	} else if mark, err = m.begin(ctx, p); err != nil {
		return interrupted(ctx, err)
	}
	execution, err := m.followToEnd(ctx, p, mark)
	if err != nil {
		return fmt.Errorf("%w\nThe run goes on there. To take it up, run this command again, or %s", err, m.command("deployments log %s --follow", p.Deployment))
	}
	return errors.Join(outcome(execution), m.dropBookmark(p.Deployment, execution.ID))
}

func interrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return engine.Faultf("cancelled before the workflow started")
	}
	return err
}

func (p *prepared) hash() string { return hashOf(p.Workflow, p.parameters) }

// bookmarkFor returns that of a run which an equal request began, if it has not ended or is still the deployment's last.
func (m *Manager) bookmarkFor(p *prepared) (mark *store.Bookmark, err error) {
	err = m.store.View(func(tx store.Tx) (err error) {
		mark, err = tx.Bookmark(m.Name, p.Deployment)
		return err
	})
	if mark == nil || mark.Request != p.hash() || p.plan.IsNew || p.plan.Refusal() != nil {
		return nil, err
	}
	mark.Execution = cmp.Or(mark.Execution, runAfter(p.runs, mark.Previous, p.Workflow))
	isUnderWay := slices.ContainsFunc(p.runs, func(x cloudify.Execution) bool { return x.ID == mark.Execution && !x.HasEnded() })
	if mark.Execution == "" || p.runs != nil && mark.Execution != p.previous() && !isUnderWay {
		return nil, nil
	}
	return mark, nil
}

// begin notes its intent before it asks, so that even a run whose id never arrived can be found again.
func (m *Manager) begin(ctx context.Context, p *prepared) (_ *store.Bookmark, err error) {
	if err := m.makeReady(ctx, p); err != nil {
		return nil, err
	}
	mark := &store.Bookmark{Request: p.hash(), Previous: p.previous()}
	if err := m.saveBookmark(p.Deployment, mark); err != nil {
		return nil, err
	}
	if mark.Execution, err = m.execute(ctx, p); errors.As(err, new(engine.Fault)) {
		return nil, errors.Join(err, m.dropBookmark(p.Deployment, ""))
	} else if err != nil {
		return nil, fmt.Errorf("%w\nRun this command again: if the workflow has started, it follows that run", err)
	}
	return mark, nil
}

func (m *Manager) saveBookmark(deployment string, mark *store.Bookmark) error {
	return m.store.Update(func(tx store.Tx) error { return tx.PutBookmark(m.Name, deployment, *mark) })
}

// dropBookmark leaves that of another execution alone.
func (m *Manager) dropBookmark(deployment, execution string) error {
	return m.store.Update(func(tx store.Tx) error {
		if mark, err := tx.Bookmark(m.Name, deployment); mark == nil || mark.Execution != "" && mark.Execution != execution {
			return err
		}
		return tx.DeleteBookmark(m.Name, deployment)
	})
}

// followToEnd goes on when ctx ends, since the manager takes its time to cancel.
func (m *Manager) followToEnd(ctx context.Context, p *prepared, mark *store.Bookmark) (last store.Execution, _ error) {
	lasting, isCancelled := context.WithoutCancel(ctx), false
	if err := m.saveBookmark(p.Deployment, mark); err != nil {
		return last, err
	}
	err := m.follow(lasting, mark.Execution, mark.Shown, func(execution store.Execution, events []store.Event) error {
		last = execution
		for _, event := range events {
			p.OnEvent(event)
		}
		if ctx.Err() != nil && !isCancelled && execution.Status == store.Started {
			err := m.client.Cancel(lasting, mark.Execution, false)
			if isCancelled = !cloudify.IsLost(err); err == nil {
				p.tell("Cancelling: the manager lets the running operations end. Press Ctrl+C again to stop waiting for that")
			} else if isCancelled {
				p.tell("The run was not cancelled: %v", err)
			}
		}
		if mark.Shown += len(events); len(events) == 0 {
			return nil
		}
		return m.saveBookmark(p.Deployment, mark)
	})
	return last, err
}

// outcome returns nil for a run that has succeeded.
func outcome(x store.Execution) error {
	switch x.Status {
	case store.Failed:
		return engine.Faultf("%s failed: %s", cmp.Or(x.Workflow, "the run"), cmp.Or(x.Error, "the manager gives no reason"))
	case store.Cancelled:
		return engine.Faultf("%s was cancelled", cmp.Or(x.Workflow, "the run"))
	default:
		return nil
	}
}

// Log passes on the events of a deployment's run from its start. Runs count from 1, and 0 is the last.
// With follow it returns when the run has ended, with an error unless that succeeded. It never cancels.
func (m *Manager) Log(ctx context.Context, deployment string, number int, follow bool, onEvent func(store.Event)) error {
	var last store.Execution
	errEnough := errors.New("all that is there has been read")
	err := m.Follow(ctx, deployment, number, 0, func(execution store.Execution, events []store.Event) error {
		last = execution
		for _, event := range events {
			onEvent(event)
		}
		if !follow && len(events) == 0 {
			return errEnough
		}
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return err
	case follow:
		return errors.Join(outcome(last), m.dropBookmark(deployment, last.ID))
	default:
		return nil
	}
}
