package convert

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// note reports something that is written in another way and does the same.
func (c *conversion) note(at place, format string, args ...any) {
	c.report(output.Harmless, at, format, args...)
}

// lose reports a difference that does not stand in the way of a deployment.
func (c *conversion) lose(at place, format string, args ...any) {
	c.report(output.Differs, at, format, args...)
}

// ask reports what the user has to do before deploying. The message says the step.
func (c *conversion) ask(at place, format string, args ...any) {
	c.report(output.NeedsStep, at, format, args...)
}

// block reports why the result is a design only.
func (c *conversion) block(at place, format string, args ...any) {
	c.report(output.Blocks, at, format, args...)
}

func (c *conversion) report(weight output.Weight, at place, format string, args ...any) {
	loss := output.Loss{Node: at.owner, Property: at.path, Message: fmt.Sprintf(format, args...), Weight: weight}
	if !c.lost[loss] {
		c.lost[loss], c.result.Losses = true, append(c.result.Losses, loss)
		c.lostIn[loss] = at.inType
	}
}

// loseKeys reports, as differences, those of the keys that a piece of the original uses.
func (c *conversion) loseKeys(at place, body *yamldoc.Node, reason string, keys ...string) {
	c.reportKeys(output.Differs, at, body, reason, keys...)
}

func (c *conversion) reportKeys(weight output.Weight, at place, body *yamldoc.Node, reason string, keys ...string) {
	for _, key := range keys {
		if !draft.IsEmpty(c.written(body, key)) {
			c.report(weight, at.below(key), "dropped: %s", reason)
		}
	}
}
