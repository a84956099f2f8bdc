package engine

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Summary is a deployment in a list.
type Summary struct {
	ID        string    `json:"id"`
	Blueprint string    `json:"blueprint"`
	Created   time.Time `json:"created"`
	// States counts the node instances in each state.
	States map[string]int   `json:"states"`
	Last   *store.Execution `json:"last_execution,omitempty"`
}

// View is a deployment as the user may see it: with secrets masked.
type View struct {
	ID           string            `json:"id"`
	Blueprint    string            `json:"blueprint"`
	Hash         string            `json:"hash"`
	Inputs       *model.Value      `json:"inputs"`
	Instances    []InstanceView    `json:"instances"`
	Outputs      *model.Value      `json:"outputs"`
	Capabilities *model.Value      `json:"capabilities"`
	Executions   []store.Execution `json:"executions"`
	// Problem says why some outputs or capabilities are null.
	Problem string `json:"problem,omitempty"`
}

// InstanceView is a node instance, with secrets masked.
type InstanceView struct {
	ID        string          `json:"id"`
	Node      string          `json:"node"`
	State     string          `json:"state"`
	Condition Condition       `json:"condition,omitempty"`
	Runtime   *model.Value    `json:"runtime_properties"`
	Checks    *model.Value    `json:"checks,omitempty"`
	Changes   *plugin.Changes `json:"changes,omitempty"`
	// Interrupted names the operations that were running when the last execution's process died.
	Interrupted []string `json:"interrupted,omitempty"`
}

// List returns all deployments, by id.
func (e *Engine) List() ([]Summary, error) {
	summaries := []Summary{}
	err := e.store.View(func(tx store.Tx) error {
		records, err := tx.Deployments()
		for _, record := range records {
			instances, errInstances := tx.Instances(record.ID)
			executions, errExecutions := e.executions(tx, record.ID)
			err = cmp.Or(err, errInstances, errExecutions)
			summary := Summary{ID: record.ID, Blueprint: record.Blueprint, Created: record.Created, States: map[string]int{}}
			for _, i := range instances {
				if !i.IsGroup {
					summary.States[i.State]++
				}
			}
			if len(executions) > 0 {
				summary.Last = &executions[len(executions)-1]
			}
			summaries = append(summaries, summary)
		}
		return err
	})
	return summaries, err
}

// executions tells one that is running from one whose process died. Within a
// transaction that is exact, as an execution saves its end before it lets go.
func (e *Engine) executions(tx store.Tx, id string) ([]store.Execution, error) {
	executions, err := tx.Executions(id)
	if last := len(executions) - 1; last >= 0 && executions[last].Status == store.Started && !e.store.IsBusy(id) {
		executions[last].Status = store.Interrupted
	}
	return executions, err
}

// Show returns a deployment.
func (e *Engine) Show(id string) (*View, error) {
	d, s, err := e.load(id)
	if err != nil {
		return nil, err
	}
	// Evaluation comes first, as it finds more to mask.
	outputs, errOutputs := d.Outputs()
	capabilities, errCapabilities := d.Capabilities()
	mask := d.hidden.Value
	view := &View{
		ID: id, Blueprint: s.record.Blueprint, Hash: s.record.Content, Inputs: mask(d.inputs), Instances: []InstanceView{},
		Outputs: mask(outputs), Capabilities: mask(capabilities), Executions: append([]store.Execution{}, s.executions...),
	}
	if err := errors.Join(errOutputs, errCapabilities); err != nil {
		view.Problem = d.hidden.Text(err.Error())
	}
	var last store.Execution
	if len(s.executions) > 0 {
		last = s.executions[len(s.executions)-1]
	}
	running := map[string][]string{}
	for _, step := range last.Running {
		running[step.Instance] = append(running[step.Instance], step.Operation)
	}
	for _, planned := range d.topology.Instances() {
		r := d.instances[planned].current()
		i := InstanceView{
			ID: r.ID, Node: r.Entity, State: r.State, Condition: conditionOf(r, s.executions, running[r.ID]),
			Runtime: mask(r.Runtime.Overlay(nil)), Checks: mask(r.Checks), Changes: r.Changes,
		}
		if last.Status == store.Interrupted {
			i.Interrupted = running[r.ID]
		}
		view.Instances = append(view.Instances, i)
	}
	return view, nil
}

// Peek returns a deployment with its values in clear, as a plugin would see it.
func (e *Engine) Peek(id string) (plugin.Deployment, error) {
	d, _, err := e.load(id)
	if err != nil {
		return nil, err
	}
	return d, nil
}

// Events returns an execution as it is now, and up to limit of its events after the one with a number. A limit of 0 is none.
func (e *Engine) Events(id string, number, after, limit int) (execution store.Execution, events []store.Event, err error) {
	if err := store.CheckID(id); err != nil {
		return execution, nil, Fault{err}
	}
	err = e.store.View(func(tx store.Tx) error {
		executions, err := e.executions(tx, id)
		if err != nil || number < 1 || number > len(executions) {
			return cmp.Or(err, Faultf("execution %d of deployment %q %w", number, id, plugin.ErrNotFound))
		}
		execution = executions[number-1]
		events, err = tx.Events(id, number, after, limit)
		return err
	})
	return execution, events, err
}

// Delete forgets a deployment and removes its folder. Without force it refuses one that is still installed.
func (e *Engine) Delete(ctx context.Context, id string, force bool) (err error) {
	release, err := e.lock(ctx, id)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	s, err := e.read(id)
	switch {
	case err != nil:
		return err
	case s.record == nil:
		return notFound("deployment", id)
	case isInstalled(s.instances) && !force:
		return Faultf("deployment %q is still installed: run uninstall first (terragrunt_destroy for a stack that was only applied), or forget it with --force", id)
	}
	if err := e.awaitOrphans(ctx, id, nil); err != nil {
		return err
	}
	if err := os.RemoveAll(e.store.Folder(id)); err != nil {
		return err
	}
	return e.store.Update(func(tx store.Tx) error { return tx.DeleteDeployment(id) })
}

func isInstalled(instances []store.Instance) bool {
	return slices.ContainsFunc(instances, func(i store.Instance) bool { return i.InUse || plan.Progress{State: i.State}.Exists() })
}
