package store

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Line returns the event as a line of a log.
func (e Event) Line() string { return strings.TrimSpace(e.Instance + " " + e.Message()) }

// Message returns what happened, without the instance.
func (e Event) Message() string {
	switch operation := plan.ShortName(e.Operation); {
	case e.Kind == Began:
		return operation + " ..."
	case e.Kind == Succeeded:
		return operation + " done"
	case e.Kind == GaveUp && e.Level == plugin.Warning:
		return operation + " failed, which is ignored: " + e.Text
	case e.Kind == GaveUp:
		return operation + " failed: " + e.Text
	case e.Level == plugin.Warning || e.Level == plugin.Error:
		return string(e.Level) + ": " + e.Text
	default:
		return e.Text
	}
}
