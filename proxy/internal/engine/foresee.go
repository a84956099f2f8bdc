package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// outerCall marks a call among a nested deployment's inputs that the outer one will answer, once it runs.
const outerCall = "outer "

// requestFor returns the request for a nested run.
func (d *deployment) requestFor(nested plugin.NestedRun) (request Request, err error) {
	request = Request{
		Deployment: nested.Deployment, Workflow: nested.Workflow, Parameters: Values{Document: dsl.FormatInline(nested.Parameters.Overlay(nil))},
		hidden: d.hidden.kept(),
	}
	if nested.Blueprint != nil {
		request.allInputs = nested.Inputs.Overlay(nil)
		request.Blueprint, err = d.blueprint.Workspace().Analyze(*nested.Blueprint)
	}
	return request, err
}

// foresee rehearses the nested runs of a step, so that one plan shows all that will run and one consent covers it.
// It adds what they lack to found, and returns their steps.
func (r *rehearsal) foresee(ctx context.Context, node string, found *plugin.Preflight) (steps []PlannedStep) {
	for _, nested := range found.Nested {
		inner, err := r.planNested(ctx, nested)
		if err != nil {
			found.Refuse("%s", within(nested.Deployment, err.Error()))
			continue
		}
		for _, name := range inner.MissingInputs {
			found.Refuse("%s", within(nested.Deployment, fmt.Sprintf("input %q has no value: give it under resource_config.deployment.inputs", name)))
		}
		for _, name := range inner.MissingParameters {
			found.Refuse("%s", within(nested.Deployment, fmt.Sprintf("parameter %q has no value", name)))
		}
		for _, name := range slices.Concat(inner.MissingSecrets, inner.StoredSecrets) {
			found.Add(plugin.ReadsSecret, name)
		}
		for to, texts := range map[*[]string][]string{&found.Problems: inner.Problems, &found.Warnings: inner.Warnings, &found.Confirmations: inner.Confirmations} {
			for _, text := range texts {
				*to = append(*to, within(nested.Deployment, text))
			}
		}
		if inner.isRehearsed {
			r.plan.Consented = r.plan.Consented && inner.Consented
			r.plan.nestedHashes = slices.Concat(r.plan.nestedHashes, []string{inner.Hash}, inner.nestedHashes)
		}
		steps = append(steps, below(node, inner.Steps)...)
		r.nestedOthers = append(r.nestedOthers, below(node, inner.Others)...)
	}
	return steps
}

func (r *rehearsal) planNested(ctx context.Context, nested plugin.NestedRun) (*Plan, error) {
	if !nested.Parameters.IsKnown() {
		nested.Parameters = nil
	}
	request, err := r.d.requestFor(nested)
	if err != nil {
		return nil, err
	}
	if nested.Blueprint != nil {
		if request.allInputs = asOuter(request.allInputs); nested.Inputs.Is(model.Call) {
			request.allInputs = model.NewMap()
			for _, name := range request.Blueprint.Inputs.Names() {
				request.allInputs = request.allInputs.With(name, asOuter(nested.Inputs))
			}
		}
	}
	request.outerHashes = append(slices.Clip(r.outerHashes), r.plan.Hash)
	return r.d.engine.Plan(ctx, request)
}

// asOuter marks the calls in a value whose answer depends on the deployment in which they are read.
func asOuter(v *model.Value) *model.Value {
	if v.IsKnown() {
		return v
	}
	marked := &model.Value{Kind: v.Kind, Text: v.Text}
	if v.Is(model.Call) && strings.HasPrefix(v.Text, "get_") && v.Text != "get_secret" {
		marked.Text = outerCall + v.Text
	}
	for _, item := range v.Items {
		marked.Items = append(marked.Items, asOuter(item))
	}
	for _, f := range v.Fields {
		marked.Fields = append(marked.Fields, model.Field{Name: f.Name, Value: asOuter(f.Value)})
	}
	return marked
}

func within(deployment, text string) string {
	return fmt.Sprintf("in deployment %q: %s", deployment, text)
}

// below names the nodes of a nested deployment's steps after the node that deploys them, as db/server.
func below(node string, steps []PlannedStep) []PlannedStep {
	for i := range steps {
		steps[i].Node = strings.TrimSuffix(node+"/"+steps[i].Node, "/")
	}
	return steps
}

// isApprovedBy reports whether the approval of an outer plan with these confirmations has covered all that p would ask.
func (p *Plan) isApprovedBy(confirmed []string) bool {
	return p.Consented && !slices.ContainsFunc(p.Confirmations, func(text string) bool { return !slices.Contains(confirmed, within(p.Deployment, text)) })
}
