package terminal

import (
	"cmp"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Event prints a line of progress behind the name of its instance. States in
// passing are left out: the operations between them say more.
func (t *Terminal) Event(event store.Event) {
	const nameWidth = 20
	text, s := event.Message(), plain
	switch {
	case event.Level == plugin.Debug && !t.Verbose:
		return
	case event.Level == plugin.Error:
		s = red
	case event.Level == plugin.Warning:
		s = yellow
	case event.Level == plugin.Debug, event.Kind == store.Began, event.Kind == store.Succeeded:
		s = faint
	case event.Kind != store.Entered:
		text = "  " + text
	case event.Text == plan.Started, event.Text == plan.Deleted, event.Text == plan.Uninitialized:
		s = green
	default:
		return
	}
	name := cmp.Or(event.Instance, "-")
	name += strings.Repeat(" ", max(0, nameWidth-len(name)))
	for line := range strings.SplitSeq(text, "\n") {
		t.printf("%s %s\n", t.paint(bold, name), t.paint(s, line))
	}
}
