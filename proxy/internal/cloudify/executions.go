package cloudify

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Execution is one run of a workflow.
type Execution struct {
	ID         string `json:"id"`
	Deployment string `json:"deployment_id"`
	Workflow   string `json:"workflow_id"`
	Status     string `json:"status"`
	Error      Text   `json:"error"`
	Created    Time   `json:"created_at"`
	Ended      Time   `json:"ended_at"`
}

// The statuses in which an execution ends.
const (
	Terminated = "terminated" // with success
	Failed     = "failed"
	Cancelled  = "cancelled"
)

// HasEnded reports whether the status is final.
func (x Execution) HasEnded() bool {
	return slices.Contains([]string{Terminated, Failed, Cancelled}, x.Status)
}

// IsUnderWay reports whether it has not ended, and does not wait for a date either.
func (x Execution) IsUnderWay() bool { return !x.HasEnded() && x.Status != "scheduled" }

// Executions lists the runs of a deployment, or of all for "", oldest first. It leaves out those that set a deployment up or remove it.
func (c *Client) Executions(ctx context.Context, deployment string) ([]Execution, error) {
	query := url.Values{"deployment_id": {deployment}}
	if deployment == "" {
		query = url.Values{"_include": {"id,deployment_id,workflow_id,status,created_at"}}
	}
	all, err := list[Execution](ctx, c, route("executions"), query)
	slices.SortStableFunc(all, func(a, b Execution) int { return a.Created.Compare(b.Created.Time) })
	return slices.DeleteFunc(all, func(x Execution) bool {
		return x.Workflow == "create_deployment_environment" || x.Workflow == "delete_deployment_environment"
	}), err
}

// Execution returns one as it is now.
func (c *Client) Execution(ctx context.Context, id string) (Execution, error) {
	return get[Execution](ctx, c, route("executions", id), nil)
}

// Execute starts a workflow. With allowCustom it may be given parameters that it does not declare.
func (c *Client) Execute(ctx context.Context, deployment, workflow string, parameters *model.Value, allowCustom bool) (Execution, error) {
	body := map[string]any{"deployment_id": deployment, "workflow_id": workflow, "parameters": parameters}
	if allowCustom {
		body["allow_custom_parameters"] = "true"
	}
	return decode[Execution](c.change(ctx, http.MethodPost, route("executions"), nil, body))
}

// Cancel asks an execution to stop once its running operations have ended. With kill, those are stopped too.
func (c *Client) Cancel(ctx context.Context, id string, kill bool) error {
	action := "cancel"
	if kill {
		action = "kill"
	}
	_, err := c.change(ctx, http.MethodPost, route("executions", id), nil, map[string]any{"action": action})
	return err
}

// Event is an event of an execution, or a line of its log.
type Event struct {
	Time      Time         `json:"timestamp"`
	Kind      string       `json:"event_type"` // "" for a line of the log
	Level     string       `json:"level"`      // "" for an event
	Message   Text         `json:"message"`
	Causes    *model.Value `json:"error_causes"`
	Node      string       `json:"node_name"`
	Instance  string       `json:"node_instance_id"`
	Operation string       `json:"operation"`
}

// The kinds of event that callers act on.
const (
	TaskFailed        = "task_failed"
	TaskRescheduled   = "task_rescheduled"
	WorkflowSucceeded = "workflow_succeeded"
	WorkflowFailed    = "workflow_failed"
	WorkflowCancelled = "workflow_cancelled"
)

// Events returns the next page of an execution's events and log behind an offset, and whether more is there already.
func (c *Client) Events(ctx context.Context, execution string, offset int) (events []Event, hasMore bool, err error) {
	const size = 100
	query := url.Values{"execution_id": {execution}, "type": {"cloudify_event", "cloudify_log"}, "_sort": {"@timestamp"}}
	return getPage[Event](ctx, c, route("events"), query, offset, size)
}

// Failures returns the events in which the operations of an execution failed.
func (c *Client) Failures(ctx context.Context, execution string) ([]Event, error) {
	return list[Event](ctx, c, route("events"), url.Values{"execution_id": {execution}, "type": {"cloudify_event"}, "event_type": {TaskFailed}})
}
