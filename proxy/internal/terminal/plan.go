package terminal

import (
	"strings"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Plan prints what a run would do. It leaves the obstacles to the error that reports them.
func (t *Terminal) Plan(plan *engine.Plan) {
	if plan.Destination != nil {
		t.managerPlan(plan)
		return
	}
	deployment := "deployment " + plan.Deployment
	if plan.IsNew {
		deployment = "the new " + deployment
	}
	t.printf("%s\n%s\n", t.paint(bold, "Plan for "+plan.Workflow+" on "+deployment), t.paint(faint, "blueprint "+plan.Hash))
	if len(plan.Order) > 0 {
		nodes := make([]string, 0, len(plan.Order))
		for i, place := range plan.Order {
			if i == 0 || place.Node != plan.Order[i-1].Node {
				nodes = append(nodes, place.Node)
			}
		}
		t.printf("\nOrder: %s\n", t.paint(plain, strings.Join(nodes, ", ")))
	}
	if len(plan.Steps) == 0 && len(plan.Obstacles()) == 0 {
		t.printf("\nNo operation runs.\n")
	}
	t.steps(plan.Steps)
	if len(plan.Others) > 0 {
		t.printf("\nYour consent also covers what other workflows of this blueprint can run:\n")
		t.steps(plan.Others)
	}
	t.list("This run will:", red, plan.Confirmations)
	t.Warn(plan.Warnings...)
}

func (t *Terminal) steps(steps []engine.PlannedStep) {
	for i, step := range steps {
		if i == 0 || step.Instance != steps[i-1].Instance || step.Node != steps[i-1].Node {
			t.printf("\n%s\n", strings.TrimSpace(t.paint(bold, step.Node)+" "+t.paint(faint, step.Instance)))
		}
		if len(step.Effects) == 0 {
			t.printf("  %s  %s\n", t.paint(plain, step.Title), t.paint(faint, step.Implementation))
			continue
		}
		t.printf("  %s\n", t.paint(plain, step.Title))
		for _, effect := range step.Effects {
			t.printf("    %s %s\n", t.paint(faint, verb(effect.Kind)), strings.ReplaceAll(t.paint(plain, effect.Text), "\n", "\n      | "))
		}
	}
}

func verb(kind plugin.EffectKind) string {
	return map[plugin.EffectKind]string{
		plugin.Runs: "$", plugin.Downloads: "downloads", plugin.Connects: "connects to", plugin.Touches: "path",
		plugin.ReadsSecret: "reads secret", plugin.WritesSecret: "writes secret", plugin.Deploys: "deployment:",
	}[kind]
}

func (t *Terminal) list(heading string, s style, items []string) {
	if len(items) > 0 {
		t.printf("\n%s\n", t.paint(s, heading))
	}
	for _, item := range items {
		t.printf("  %s\n", t.paint(plain, item))
	}
}
