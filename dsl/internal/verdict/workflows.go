package verdict

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// checkWorkflows looks at what the steps of workflows do.
func (j *judge) checkWorkflows() {
	for _, workflow := range j.model.Workflows.Values() {
		for _, step := range workflow.Steps.Values() {
			for _, activity := range step.Activities {
				j.checkActivity(step, activity)
			}
		}
	}
}

func (j *judge) checkActivity(step *model.Step, activity model.Activity) {
	var fault *quirk.Quirk
	switch {
	case activity.Kind == "delegate" && !j.model.Workflows.Has(activity.Name):
		fault = quirk.UnknownDelegates
	case activity.Kind != "call_operation":
	case strings.Count(activity.Name, ".") > 1:
		fault = quirk.DottedInterfaces
	case step.TargetRelationship != "", j.model.Groups.Has(step.Target) && j.Syntax.Version == dialect.TOSCA13:
		fault = quirk.ForeignCalls
	}
	if fault != nil {
		j.refuseNamed(fault, step.NameSpan(), "", activity.Name)
	}
}
