// Package terminal shows plans, progress and deployments as text, and asks for consent.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
)

// Terminal is where a command talks to its user.
type Terminal struct {
	Out   io.Writer
	Color bool
	// Verbose also shows the debug output of tools.
	Verbose bool
	// In gives the answers to questions. It is nil if nobody is there to ask.
	In io.Reader
	// Yes answers every question beforehand.
	Yes bool

	asking sync.Mutex // nested deployments may ask at once
}

type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
)

// paint styles a blueprint's text. Its control characters go, so that it cannot redraw the plan that the user consents to.
func (t *Terminal) paint(s style, text string) string {
	text = guard.Printable(text)
	if !t.Color || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (t *Terminal) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(t.Out, format, args...) // a closed pipe must not fail a deployment
}

// Approve shows a plan and asks whether it may run.
func (t *Terminal) Approve(ctx context.Context, plan *engine.Plan) error {
	t.asking.Lock()
	defer t.asking.Unlock()
	if t.Yes {
		return nil
	}
	t.Plan(plan)
	if t.In == nil {
		return errors.New("this run needs your consent: read the plan above, then run it again with --yes, or at a terminal")
	}
	question := fmt.Sprintf("Run %s on %s?", plan.Workflow, plan.Deployment)
	if plan.Destination != nil {
		question = fmt.Sprintf("Send these files to %s, and run %s on %s?", plan.Destination.Manager, plan.Workflow, plan.Deployment)
	} else if !plan.Consented {
		t.printf("\nA blueprint is a program: it can do whatever you can. Run only what you trust.")
	}
	t.printf("\n%s Type yes to go on: ", t.paint(bold, question))
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(t.In).ReadString('\n') // no answer is a no
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case word := <-answer:
		if word == "yes" || word == "y" {
			return nil
		}
	case <-ctx.Done():
		t.printf("\n")
	}
	return errors.New("you did not consent, so it was not run")
}
