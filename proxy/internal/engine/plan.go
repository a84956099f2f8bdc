package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Plan is what a request would do, and what it lacks. Nothing in it is secret.
type Plan struct {
	Deployment string `json:"deployment"`
	Workflow   string `json:"workflow"`
	Blueprint  string `json:"blueprint"`
	IsNew      bool   `json:"new"`
	// Hash identifies the blueprint with all its files. Consent is bound to it.
	Hash      string `json:"hash"`
	Consented bool   `json:"consented"`

	// Order names the instances that have steps, even if those only set states, in an order in which they can run.
	Order []store.Place `json:"order"`
	Steps []PlannedStep `json:"steps"`
	// Others are the operations that only other workflows run. Consent covers them too.
	Others        []PlannedStep `json:"others"`
	Confirmations []string      `json:"confirmations"`

	// StoredInputs holds the inputs that earlier runs gave, as the command line takes them. They apply unless the request gives others.
	StoredInputs map[string]string `json:"stored_inputs"`
	// StoredSecrets names the secrets that the run reads and the store has.
	StoredSecrets []string `json:"stored_secrets"`

	MissingInputs     []string `json:"missing_inputs"`
	MissingParameters []string `json:"missing_parameters"`
	MissingSecrets    []string `json:"missing_secrets"`
	Problems          []string `json:"problems"`
	Warnings          []string `json:"warnings"`

	// Destination is set if a manager runs the workflow. The plan then has no steps.
	Destination *Destination `json:"destination,omitempty"`

	isRehearsed  bool
	nestedHashes []string // of the blueprints of components, whose steps it shows, so that consent covers them too
}

// Destination is a manager, and what is sent there.
type Destination struct {
	Manager string `json:"manager"`
	URL     string `json:"url"`
	Tenant  string `json:"tenant"`
	// Files are uploaded, the main one first. Notes tell what is not, and why.
	Files []SentFile `json:"files,omitempty"`
	Notes []string   `json:"notes,omitempty"`
	// Secrets names those that the blueprint reads, unless the plan knows which the manager has.
	Secrets []string `json:"secrets,omitempty"`
}

// SentFile is a file of an upload.
type SentFile struct {
	Path string `json:"path"`
	Size int    `json:"size"` // in bytes
}

// PlannedStep is an operation and its effects. One without a node is the workflow's own work.
type PlannedStep struct {
	store.Place
	Title          string          `json:"title"` // the operation in short, with a relationship's target
	Implementation string          `json:"implementation"`
	Effects        []plugin.Effect `json:"effects"`
}

// NewPlan returns an empty plan. It has empty lists, not nil ones, so that its JSON has no nulls.
func NewPlan(request Request, isNew bool) *Plan {
	return &Plan{
		Deployment: request.Deployment, Workflow: request.Workflow, IsNew: isNew,
		Order: []store.Place{}, Steps: []PlannedStep{}, Others: []PlannedStep{}, Confirmations: []string{},
		StoredInputs: map[string]string{}, StoredSecrets: []string{},
		MissingInputs: []string{}, MissingParameters: []string{}, MissingSecrets: []string{}, Problems: []string{}, Warnings: []string{},
	}
}

func (p *Plan) noteStoredInputs(inputs *model.Value, masker *hidden) {
	for _, input := range inputs.Entries() {
		p.StoredInputs[input.Name] = AsTyped(masker.Value(input.Value))
	}
}

func (p *Plan) refuse(format string, args ...any) {
	p.Problems = append(p.Problems, fmt.Sprintf(format, args...))
}

func (p *Plan) warn(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

// NeedsApproval reports whether the user must be asked before the plan runs.
func (p *Plan) NeedsApproval() bool { return !p.Consented || len(p.Confirmations) > 0 }

// Obstacles returns all that keeps the plan from running, each with its cure.
func (p *Plan) Obstacles() []string {
	var obstacles []string
	for _, name := range p.MissingInputs {
		obstacles = append(obstacles, fmt.Sprintf("input %q has no value: give it with -i %s=VALUE", name, name))
	}
	for _, name := range p.MissingParameters {
		obstacles = append(obstacles, fmt.Sprintf("parameter %q has no value: give it with -p %s=VALUE", name, name))
	}
	where := ""
	if p.Destination != nil {
		where = " --manager " + p.Destination.Manager
	}
	for _, name := range p.MissingSecrets {
		obstacles = append(obstacles, fmt.Sprintf("secret %q is not set: set it with `toscanvas secrets set %s%s`", name, name, where))
	}
	return append(obstacles, p.Problems...)
}

// Refusal returns the error for a plan that has obstacles, and nil for one that can run.
func (p *Plan) Refusal() error {
	if len(p.Obstacles()) == 0 {
		return nil
	}
	return Fault{&RefusedError{p}}
}

// RefusedError reports a plan that has obstacles.
type RefusedError struct{ Plan *Plan }

func (e *RefusedError) Error() string {
	return fmt.Sprintf("%s cannot start:\n  %s", e.Plan.Workflow, strings.Join(e.Plan.Obstacles(), "\n  "))
}

// mask hides secrets, and drops what several instances of a node have said alike.
func (p *Plan) mask(masker *hidden) {
	for _, texts := range []*[]string{&p.Confirmations, &p.Problems, &p.Warnings} {
		*texts = distinct(*texts)
		for i, text := range *texts {
			(*texts)[i] = masker.prose.Text(text)
		}
	}
	for _, step := range slices.Concat(p.Steps, p.Others) {
		for i, effect := range step.Effects {
			if effect.Kind != plugin.ReadsSecret && effect.Kind != plugin.WritesSecret {
				step.Effects[i].Text = masker.Text(effect.Text)
			}
		}
	}
}

// distinct keeps the first of equal items. It never returns nil.
func distinct[T comparable](items []T) []T {
	kept, seen := []T{}, map[T]bool{}
	for _, item := range items {
		if !seen[item] {
			kept, seen[item] = append(kept, item), true
		}
	}
	return kept
}
