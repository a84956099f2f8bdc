package remote

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// A Listener hears how a run stands, with its new events, which may be none. It hears of the end
// only with the last events. An error ends the following.
type Listener func(store.Execution, []store.Event) error

// Follow passes on the events of a deployment's run behind the first after, until it has ended. Runs count from 1, and 0 is the last.
func (m *Manager) Follow(ctx context.Context, deployment string, number, after int, listen Listener) error {
	runs, err := m.runsOf(ctx, deployment)
	if err != nil {
		return err
	}
	if number = cmp.Or(number, len(runs)); number < 1 || number > len(runs) {
		return engine.Faultf("execution %d of deployment %q %w", number, deployment, plugin.ErrNotFound)
	}
	return m.follow(ctx, runs[number-1].ID, after, func(execution store.Execution, events []store.Event) error {
		execution.Number = number
		return listen(execution, events)
	})
}

// follow moves its offset only by what has arrived, so a lost connection loses and repeats nothing.
func (m *Manager) follow(ctx context.Context, id string, offset int, listen Listener) error {
	// A manager stores events apart from the status, so the last ones may come after the end.
	const lateness = 1500 * time.Millisecond
	var pace pacer
	lastNews, isClosed := time.Now(), false
	for hadEnded := false; ; {
		var execution cloudify.Execution
		var events []cloudify.Event
		var hasMore bool
		if err := m.patiently(ctx, func() (err error) {
			if execution, err = m.client.Execution(ctx, id); err == nil {
				events, hasMore, err = m.client.Events(ctx, id, offset)
			}
			return err
		}); err != nil {
			return err
		}
		if len(events) > 0 || execution.HasEnded() != hadEnded {
			lastNews, pace = time.Now(), pacer{}
		}
		hadEnded, isClosed = execution.HasEnded(), isClosed || slices.ContainsFunc(events, closesRun)
		isOver := hadEnded && len(events) == 0 && (isClosed || time.Since(lastNews) > lateness)
		standing := m.executionOf(execution, 0)
		if !isOver {
			standing.Status, standing.Error, standing.Ended = store.Started, "", time.Time{}
		}
		if err := listen(standing, m.eventsOf(events, offset)); err != nil || isOver {
			return err
		}
		if offset += len(events); hasMore {
			continue
		}
		if err := pace.wait(ctx); err != nil {
			return err
		}
	}
}

func closesRun(e cloudify.Event) bool {
	return slices.Contains([]string{cloudify.WorkflowSucceeded, cloudify.WorkflowFailed, cloudify.WorkflowCancelled}, e.Kind)
}

func (m *Manager) executionOf(x cloudify.Execution, number int) store.Execution {
	status := store.Started
	if x.HasEnded() {
		status = store.Status(x.Status)
	}
	return store.Execution{
		ID: x.ID, Number: number, Workflow: m.client.Text(x.Workflow), Status: status,
		Error: m.client.Text(withoutTraceback(string(x.Error))), Began: x.Created.Time, Ended: x.Ended.Time,
	}
}

// eventsOf numbers events by their place in the run's log, and keeps the manager's words.
func (m *Manager) eventsOf(events []cloudify.Event, offset int) []store.Event {
	converted := make([]store.Event, len(events))
	for i, e := range events {
		text := strings.TrimRight(string(e.Message), "\r\n")
		for _, cause := range e.Causes.Elements() {
			if reason := cmp.Or(cause.Get("message"), cause).Literal(); !strings.Contains(text, reason) {
				text += "\n" + reason
			}
		}
		converted[i] = store.Event{
			Number: offset + i + 1, Time: e.Time.Time, Kind: store.Logged, Level: levelOf(e), Text: m.client.Text(text),
			Place: store.Place{Node: e.Node, Instance: e.Instance, Operation: e.Operation},
		}
	}
	return converted
}

func levelOf(e cloudify.Event) plugin.Level {
	switch cmp.Or(e.Kind, strings.ToLower(e.Level)) {
	case "debug":
		return plugin.Debug
	case "warn", "warning", cloudify.TaskRescheduled:
		return plugin.Warning
	case "error", "critical", cloudify.TaskFailed, cloudify.WorkflowFailed:
		return plugin.Error
	default:
		return plugin.Info
	}
}
