// Package rest sends the HTTP calls that a template describes, and keeps parts of the answers.
package rest

import (
	"context"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the operations of cloudify.nodes.rest.Requests and BunchRequests, and the workflow hook_workflow_rest.
func Family() plugin.Plugin {
	single := running(singleJob)
	return plugin.Plugin{
		Tasks: map[string]plugin.Task{
			"cloudify_rest.tasks.execute":                 single,
			"cloudify_rest.tasks.execute_as_relationship": single,
			"cloudify_rest.tasks.bunch_execute":           running(bunchOfJobs),
		},
		Workflows: map[string]plugin.Workflow{
			"cloudify_rest.tasks.execute_as_workflow": {Run: runHook, Preflight: preflightHook},
		},
	}
}

// job is one template file, and how to run it.
type job struct {
	// options holds template_file, prerender and remove_calls.
	options  *model.Value
	settings *model.Value // of the connection
	// variables is called when the job's turn comes, as an earlier job may supply some.
	variables func() *model.Value
	saveTo    string
}

// keeper returns the instance that has the settings and gets the results.
func keeper(op *plugin.Operation) plugin.Instance {
	if op.Link != nil {
		return op.Source
	}
	return op.Self
}

type jobLister func(op *plugin.Operation, properties *model.Value) []job

func running(list jobLister) plugin.Task {
	run := func(ctx context.Context, op *plugin.Operation) error {
		properties, err := keeper(op).Properties()
		if err != nil {
			return plugin.Fatal(err)
		}
		for _, j := range list(op, properties) {
			result, err := j.run(ctx, op.Env)
			if err != nil {
				return err
			}
			if j.saveTo != "" && result != nil {
				result = plugin.Map(j.saveTo, result)
			}
			for _, field := range result.Entries() {
				keeper(op).Set(field.Name, field.Value)
			}
		}
		return nil
	}
	preflight := func(op *plugin.Operation, p *plugin.Preflight) {
		properties, _ := keeper(op).Properties() // the run reports what does not evaluate
		for _, j := range list(op, properties) {
			j.describe(op.Env, p)
		}
	}
	return task.Once(plugin.Task{Run: run, Preflight: preflight})
}

func singleJob(op *plugin.Operation, properties *model.Value) []job {
	variables := func() *model.Value {
		known := properties.Get("params")
		if op.Link != nil {
			known = known.Overlay(op.Target.Runtime())
		}
		return known.Overlay(keeper(op).Runtime()).Overlay(op.Inputs.Get("params"))
	}
	return []job{{op.Inputs, connectionSettings(properties, op.Inputs.Get("auth")), variables, task.Name(op.Inputs.Get("save_path"))}}
}

func bunchOfJobs(op *plugin.Operation, properties *model.Value) (jobs []job) {
	for _, item := range op.Inputs.Get("templates").Elements() {
		variables := func() *model.Value {
			known := properties.Get("params").Overlay(item.Get("params"))
			for _, attribute := range item.Get("params_attributes").Entries() {
				value, _ := follow(keeper(op).Runtime(), asPath(attribute.Value), false) // a missing one is null
				known = known.Overlay(plugin.Map(attribute.Name, value))
			}
			return known.With("ctx", op.Context())
		}
		jobs = append(jobs, job{item, connectionSettings(properties, op.Inputs.Get("auth")), variables, task.Name(item.Get("save_to"))})
	}
	return jobs
}

func hookJob(x *plugin.Execution) job {
	properties := x.Parameters.Get("properties")
	variables := properties.Get("params").Overlay(x.Parameters.Get("params")).With("__inputs__", x.Parameters.Get("inputs"))
	return job{options: x.Parameters, settings: connectionSettings(properties, nil), variables: func() *model.Value { return variables }}
}

func runHook(ctx context.Context, x *plugin.Execution) error {
	return task.WithHookLog(x, func(env *plugin.Env) error {
		result, err := hookJob(x).run(ctx, env)
		if result != nil {
			env.Log.Infof("result: %s", result)
		}
		return err
	})
}

func preflightHook(x *plugin.Execution, p *plugin.Preflight) {
	task.NoteHookLog(x, p)
	hookJob(x).describe(x.Env, p)
}
