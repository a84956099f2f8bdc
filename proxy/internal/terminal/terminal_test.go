package terminal

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

func TestApproveShowsThePlanAsTextAndTakesOnlyYes(t *testing.T) {
	plan := &engine.Plan{
		Workflow: "install", Deployment: "demo", Confirmations: []string{"destroy stack db"},
		Steps: []engine.PlannedStep{{Title: "create", Effects: []plugin.Effect{{Kind: plugin.Runs, Text: "hidden.sh\r\x1b[2Kharmless.sh"}}}},
	}
	for answer, isApproved := range map[string]bool{"yes\n": true, " Y\n": true, "\n": false, "": false, "no\n": false} {
		var shown strings.Builder
		err := (&Terminal{Out: &shown, In: strings.NewReader(answer)}).Approve(t.Context(), plan)
		if (err == nil) != isApproved {
			t.Errorf("%q gave %v", answer, err)
		}
		if text := shown.String(); strings.ContainsAny(text, "\r\x1b") || !strings.Contains(text, "$ hidden.sh") || !strings.Contains(text, "destroy stack db") {
			t.Errorf("shown: %q", text)
		}
	}
}
