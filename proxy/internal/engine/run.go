package engine

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// ErrCancelled ends an execution that the user cancelled.
var ErrCancelled = errors.New("cancelled")

// Run is an execution that has begun.
type Run struct {
	*execution
	// Number counts the executions of the deployment.
	Number int

	request   Request
	confirmed []string // what the user has confirmed of its plan
	journal   *journal
	cancel    context.CancelCauseFunc
	done      chan struct{}
	err       error
	// guests is held by other executions while they change this one's instances, so that it cannot end meanwhile.
	guests sync.Mutex
}

// Cancel starts no more steps and ends those that run.
func (r *Run) Cancel() { r.cancel(ErrCancelled) }

// Wait returns when the execution has ended. Its error is masked.
func (r *Run) Wait() error {
	<-r.done
	return r.err
}

// Start claims the deployment, rehearses the workflow, gets the user's approval and begins. The
// context covers only that much: the execution goes on until it ends or is cancelled.
func (e *Engine) Start(ctx context.Context, request Request) (*Run, error) {
	release, err := e.lock(ctx, request.Deployment)
	if err != nil {
		return nil, err
	}
	run, err := e.begin(ctx, request)
	if err != nil {
		return nil, errors.Join(err, release())
	}
	ctx, run.cancel = context.WithCancelCause(context.WithoutCancel(ctx))
	e.mu.Lock()
	e.running[request.Deployment] = run
	e.mu.Unlock()
	go func() {
		run.err = run.toEnd(ctx)
		run.guests.Lock()
		defer run.guests.Unlock()
		e.mu.Lock()
		delete(e.running, request.Deployment)
		e.mu.Unlock()
		run.err = cmp.Or(run.err, release())
		close(run.done)
	}()
	return run, nil
}

// lock claims a deployment, and closes the books on an execution whose process died.
func (e *Engine) lock(ctx context.Context, id string) (release func() error, err error) {
	if err := store.CheckID(id); err != nil {
		return nil, Fault{err}
	}
	if release, err = e.store.Lock(ctx, id); errors.Is(err, store.ErrBusy) {
		err = Fault{err}
	}
	if err != nil {
		return nil, err
	}
	if err := e.noteInterruption(id); err != nil {
		return nil, errors.Join(err, release())
	}
	return release, nil
}

// noteInterruption keeps a dead execution from seeming to run while another has the lock.
func (e *Engine) noteInterruption(id string) error {
	var executions []store.Execution
	err := e.store.View(func(tx store.Tx) (err error) {
		executions, err = tx.Executions(id)
		return err
	})
	if err != nil || len(executions) == 0 || executions[len(executions)-1].Status != store.Started {
		return err
	}
	last := executions[len(executions)-1]
	last.Status = store.Interrupted
	return e.store.Update(func(tx store.Tx) error { return tx.PutExecution(id, last) })
}

// children returns the policy for the processes of a deployment.
func (e *Engine) children(id string) child.Policy {
	return child.Policy{Home: e.store.Folder(id), Pass: e.options.PassEnv, Grace: e.options.Grace}
}

// awaitOrphans keeps a step of a killed proxy from running beside what comes next. It needs the lock.
func (e *Engine) awaitOrphans(ctx context.Context, id string, onEvent func(store.Event)) error {
	err := e.children(id).AwaitOrphans(ctx, func() {
		if onEvent != nil {
			onEvent(store.Event{Kind: store.Logged, Level: plugin.Info, Text: "waiting for the processes of the interrupted run to end"})
		}
	})
	if err != nil {
		return Fault{err}
	}
	return nil
}

func (e *Engine) begin(ctx context.Context, request Request) (*Run, error) {
	if err := e.awaitOrphans(ctx, request.Deployment, request.OnEvent); err != nil {
		return nil, err
	}
	p, err := e.prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	p.warnOfInterruption()
	if err := p.plan.Refusal(); err != nil {
		return nil, err
	}
	if p.plan.NeedsApproval() && !p.plan.isApprovedBy(request.confirmed) {
		if err := request.Approve(ctx, p.plan); err != nil {
			return nil, Fault{err}
		}
	}
	if err := os.MkdirAll(e.store.Folder(request.Deployment), 0o700); err != nil {
		return nil, err
	}
	run := &Run{Number: len(p.before.executions) + 1, request: request, confirmed: p.plan.Confirmations, done: make(chan struct{})}
	record := store.Execution{ID: strings.ToLower(rand.Text()), Number: run.Number, Workflow: request.Workflow, Status: store.Started, Began: now()}
	run.journal = &journal{d: p.d, record: record, onEvent: request.OnEvent}
	run.execution = &execution{d: p.d, id: record.ID, number: run.Number, workflow: p.workflow, parameters: p.parameters, run: run, emit: run.journal.add}
	run.execution.perform = run.perform
	for _, warning := range p.plan.Warnings {
		run.journal.warn(store.Place{}, warning)
	}
	return run, run.journal.sync(p.save)
}

// save keeps the blueprint and the consent.
func (p *prepared) save(tx store.Tx) error {
	b := p.d.blueprint
	err := tx.PutConsent(b.hash, now())
	for _, hash := range p.plan.nestedHashes {
		err = cmp.Or(err, tx.PutConsent(hash, now()))
	}
	if p.before.record == nil || p.before.record.Content != b.hash {
		err = cmp.Or(err, tx.PutContent(b.hash, b.content), tx.DropUnusedContent())
	}
	return err
}

func (r *Run) toEnd(ctx context.Context) error {
	defer r.cancel(nil)
	ended := make(chan struct{})
	var syncer sync.WaitGroup
	syncer.Go(func() { r.journal.syncUntil(ended) })
	err := r.workflow.run(ctx, r.execution)
	close(ended)
	syncer.Wait() // a write after the deployment is released could undo the next execution's
	switch {
	case err == nil:
		return r.journal.finish(store.Terminated, "")
	case ctx.Err() != nil:
		return cmp.Or(r.journal.finish(store.Cancelled, ""), Faultf("%s was %w", r.workflow.Name, ErrCancelled))
	default:
		message := r.journal.prose(err.Error())
		return errors.Join(Faultf("%s failed: %s", r.workflow.Name, message), r.journal.finish(store.Failed, message))
	}
}
