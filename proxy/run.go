package proxy

import (
	"context"
	"errors"
	"io"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/terminal"
)

// Run asks for a workflow on a deployment.
type Run struct {
	Deployment, Workflow string
	// Blueprint creates the deployment, or replaces its blueprint. It may be nil for one that exists.
	Blueprint *dsl.Snapshot
	// InputsYAML is a map of inputs; Inputs go over it.
	InputsYAML         string
	Inputs, Parameters []Assignment
	// DryRun only prints the plan.
	DryRun bool
	// Yes gives consent and every confirmation beforehand.
	Yes bool
}

// Assignment gives a value as a command line does: as it is for a string, and else as YAML.
type Assignment struct{ Name, Text string }

// Console is where a command talks to its user.
type Console struct {
	Out   io.Writer
	Color bool
	// Verbose also shows the debug output of tools.
	Verbose bool
	// In gives the answers to questions. It is nil if nobody is there to ask.
	In io.Reader
}

func (c Console) terminal() *terminal.Terminal {
	return &terminal.Terminal{Out: c.Out, Color: c.Color, Verbose: c.Verbose, In: c.In}
}

// Run runs a workflow to its end, with those that it starts on other deployments. Ending ctx cancels them.
func (p *Proxy) Run(ctx context.Context, run Run, console Console) error {
	t := console.terminal()
	t.Yes = run.Yes
	request := run.request(t)
	if run.DryRun {
		plan, err := p.engine.Plan(ctx, request)
		if err != nil {
			return err
		}
		t.Plan(plan)
		return plan.Refusal()
	}
	started, err := p.engine.Start(ctx, request)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, p.engine.CancelAll)()
	if err := errors.Join(started.Wait(), p.engine.Wait()); err != nil {
		return err
	}
	view, err := p.engine.Show(run.Deployment)
	if err == nil {
		t.Summary(run.Workflow, view)
	}
	return err
}

func (run Run) request(t *terminal.Terminal) engine.Request {
	return engine.Request{
		Deployment: run.Deployment, Workflow: run.Workflow, Blueprint: run.Blueprint,
		Inputs: values(run.InputsYAML, run.Inputs), Parameters: values("", run.Parameters), Approve: t.Approve, OnEvent: t.Event,
	}
}

func values(document string, assignments []Assignment) engine.Values {
	v := engine.Values{Document: document}
	for _, a := range assignments {
		v.Assigned = append(v.Assigned, engine.Assignment{Name: a.Name, Text: a.Text})
	}
	return v
}
