package proxy

import (
	"context"
	"encoding/json"
	"io"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// ListDeployments prints a line for each deployment.
func (p *Proxy) ListDeployments(console Console) error {
	summaries, err := p.engine.List()
	console.terminal().Deployments(summaries)
	return err
}

// ShowDeployment prints a deployment, with secrets masked.
func (p *Proxy) ShowDeployment(id string, console Console) error {
	view, err := p.engine.Show(id)
	if err == nil {
		console.terminal().Deployment(view)
	}
	return err
}

// WriteDeployment writes a deployment as JSON, with secrets masked.
func (p *Proxy) WriteDeployment(id string, w io.Writer) error {
	view, err := p.engine.Show(id)
	if err != nil {
		return err
	}
	return writeView(view, w)
}

func writeView(view *engine.View, w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(view)
}

// ShowLog prints the log of a deployment's execution. They count from 1, and 0 is the last.
func (p *Proxy) ShowLog(id string, execution int, console Console) error {
	if execution == 0 {
		view, err := p.engine.Show(id)
		if err != nil {
			return err
		}
		execution = len(view.Executions)
	}
	_, events, err := p.engine.Events(id, execution, 0, 0)
	t := console.terminal()
	for _, event := range events {
		t.Event(event)
	}
	return err
}

// DeleteDeployment forgets a deployment and removes its folder. Without force it refuses one that is still installed.
func (p *Proxy) DeleteDeployment(ctx context.Context, id string, force bool) error {
	return p.engine.Delete(ctx, id, force)
}
