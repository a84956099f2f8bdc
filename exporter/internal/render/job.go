// Package render holds the rules that the serverless and terragrunt exporters
// share: which functions are resolved, which become environment variables, and
// how losses and faults are reported.
package render

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// Job is the making of one folder. It goes on after a fault, so that a preview
// has something to show and all faults are reported at once.
type Job struct {
	Snapshot *dsl.Snapshot
	Result   *output.Result
	// Destination says what a [Tree] leaves out of the user's folder.
	Destination project.Destination

	known      eval.Env
	variables  model.Table[variable]
	parameters model.Table[*model.Value]
	faults     []error
}

// NewJob returns a job that reports to result. The functions that known answers are replaced by their values.
func NewJob(snap *dsl.Snapshot, known eval.Env, result *output.Result) *Job {
	known.Blueprint = snap.Blueprint
	return &Job{Snapshot: snap, Result: result, known: known}
}

// Lose reports that something is dropped or changed.
func (j *Job) Lose(at Item, format string, args ...any) {
	j.Result.Lose(at.nodeName(), at.Path, format, args...)
}

// Ask reports what the user has to do before deploying.
func (j *Job) Ask(at Item, format string, args ...any) {
	j.Result.Report(output.NeedsStep, at.nodeName(), at.Path, format, args...)
}

// LoseOmitted reports what a copied folder is without, unless nobody will miss it.
func (j *Job) LoseOmitted(at Item, omitted []project.Omission) {
	for _, left := range omitted {
		switch name, _ := project.Within(j.Snapshot.Project.Root, left.Path); {
		case errors.Is(left.Reason, project.ErrTooLarge):
			j.Ask(at, "%q is not copied: %v", name, left.Reason)
		case !left.IsClutter():
			j.Lose(at, "%q is not copied: %v", name, left.Reason)
		}
	}
}

// Fail reports a fault.
func (j *Job) Fail(at Item, format string, args ...any) {
	j.faults = append(j.faults, output.Errorf(at.nodeName(), at.Path, format, args...))
}

// Err returns all the faults, or nil.
func (j *Job) Err() error { return errors.Join(j.faults...) }

// Resolve replaces a call by its result, as far as that is known. Other values are left as they are.
func (j *Job) Resolve(it Item) Item { return j.resolve(it, j.known) }

func (j *Job) resolve(it Item, env eval.Env) Item {
	if !it.Is(model.Call) {
		return it
	}
	env.Self = it.Node
	resolved, err := env.Resolve(it.Value)
	if err != nil {
		j.Fail(it, "%v", err)
	}
	return it.Holding(resolved)
}

// Fixed resolves a call that the target cannot leave open, with the inputs at
// their defaults. What comes back is still a call if those do not settle it.
func (j *Job) Fixed(it Item) Item {
	it = j.Resolve(it)
	var used []string
	env, defaults := j.known, eval.Inputs(j.Snapshot.Blueprint, nil)
	env.Input = func(name string) *model.Value {
		value := defaults(name)
		if quoted := strconv.Quote(name); value != nil && !slices.Contains(used, quoted) {
			used = append(used, quoted)
		}
		return value
	}
	fixed := j.resolve(it, env)
	if len(used) > 0 && fixed.Value != nil {
		j.Lose(it, "the default of input %s is written in; to change it, export again", strings.Join(used, " and "))
	}
	return fixed
}

// Known is [Job.Fixed] for a value without which there is no export: a call that stays is a fault.
func (j *Job) Known(it Item) Item {
	if it = j.Fixed(it); !it.Is(model.Call) {
		return it
	}
	if name, _, ok := it.Input(); ok {
		j.Fail(it, "the value is needed for the export, and input %q has no default; give it one", name)
	} else {
		j.Fail(it, "the value is needed for the export, and %s is only known in a deployment; state the value", it.Text)
	}
	return it.Holding(&model.Value{Kind: model.Broken})
}

// Collection is [Job.Known] for a value that must be a list or a map, if it is set.
func (j *Job) Collection(it Item, kind model.Kind) Item {
	if it = j.Known(it); it.IsEmpty() || it.Is(kind) {
		return it
	}
	j.Fail(it, "it must be a %s", map[model.Kind]string{model.List: "list", model.Map: "map"}[kind])
	return it.Holding(nil)
}

// Parts returns what a concat joins: strings and calls, no two strings in a row.
func (j *Job) Parts(concat Item) []Item {
	var parts []Item
	var add func(v *model.Value)
	add = func(v *model.Value) {
		last := len(parts) - 1
		switch {
		case v.IsCall("concat"):
			for _, arg := range v.Args() {
				add(arg)
			}
		case !v.IsKnown():
			parts = append(parts, concat.Holding(v))
		case last >= 0 && parts[last].Is(model.String):
			parts[last].Value = model.NewString(parts[last].Text + eval.Text(v))
		case eval.Text(v) != "":
			parts = append(parts, concat.Holding(model.NewString(eval.Text(v))))
		}
	}
	add(concat.Value)
	return parts
}

// EachInput renders the inputs in use, also those that come into use as it does, since a default
// may read a further input. The result is in the blueprint's order; what nothing declares goes last.
func EachInput[T any](j *Job, used *model.Table[bool], render func(name string) T) model.Table[T] {
	var rendered, ordered model.Table[T]
	for rendered.Len() < used.Len() {
		name := used.Names()[rendered.Len()]
		rendered.Set(name, render(name))
	}
	for _, name := range slices.Concat(j.Snapshot.Inputs.Names(), used.Names()) {
		if used.Has(name) {
			ordered.Set(name, rendered.Get(name))
		}
	}
	return ordered
}

// Default returns the default of an input. A default that leads back to its input is a fault.
func (j *Job) Default(input string) Item {
	defaults := eval.Inputs(j.Snapshot.Blueprint, nil)
	it := Item{Value: defaults(input), Path: "inputs." + input}
	if _, err := (eval.Env{Blueprint: j.Snapshot.Blueprint, Input: defaults}).Resolve(it.Value); err != nil {
		j.Fail(it, "%v", err)
		return it.Holding(nil)
	}
	return it
}
