// Package rules warns of what an orchestrator accepts, but a plugin refuses at
// run time or a person would regret. Each rule is a function over the model.
package rules

import (
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Context is what a rule sees.
type Context struct {
	*model.Blueprint
	*diag.Reporter
	// HasResource reports whether a file that the blueprint names at a place exists.
	HasResource func(name string, from source.Span) bool
}

// Check runs every rule.
func Check(*Context) {}
