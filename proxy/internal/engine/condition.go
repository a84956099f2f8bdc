package engine

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Condition says what an instance's state does not: one that was left "starting" is not starting any more.
type Condition string

// The conditions.
const (
	Failed      Condition = "failed"
	Cancelled   Condition = "cancelled"
	Interrupted Condition = "interrupted"
	Unfinished  Condition = "unfinished" // its run ended because of a failure elsewhere
	Stopped     Condition = "stopped"    // by an operation that leaves the state at started
)

// IsMidway reports whether a state is one that an instance has while an operation is at work on it.
func IsMidway(state string) bool {
	return slices.Contains([]string{plan.Initializing, plan.Creating, plan.Configuring, plan.Starting, plan.Stopping, plan.Deleting}, state)
}

// conditionOf returns "" if the state says it all. Running holds the instance's operations that the last execution has not ended.
func conditionOf(i store.Instance, executions []store.Execution, running []string) Condition {
	statusOf := func(number int) store.Status {
		if number < 1 || number > len(executions) {
			return ""
		}
		return executions[number-1].Status
	}
	last := len(executions)
	isMidway := i.Unsettled || IsMidway(i.State)
	isHalfInstalled := isMidway || i.State != plan.Started && plan.Progress{State: i.State}.Exists()
	switch {
	case len(running) > 0 && statusOf(last) == store.Started:
		return ""
	case len(running) > 0:
		return Interrupted
	case i.Failure.Operation != "" && (i.Failure.Execution == last || isHalfInstalled && i.Failure.Execution >= i.Moved):
		return Failed
	case i.Halted && i.State == plan.Started:
		return Stopped
	case !isMidway || statusOf(i.Moved) == store.Started:
		return ""
	case statusOf(i.Moved) == store.Cancelled:
		return Cancelled
	case statusOf(i.Moved) == store.Interrupted:
		return Interrupted
	default:
		return Unfinished
	}
}
