package api

import (
	"context"
	"net/http"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// addManagerRoutes adds the routes under /api/managers. They name a manager that the user has added
// at a terminal: none takes an address or a credential, and none returns a credential.
func addManagerRoutes(mux *http.ServeMux, managers *remote.Directory) {
	mux.HandleFunc("GET /api/managers", func(w http.ResponseWriter, _ *http.Request) {
		entries, err := managers.List()
		reply(w, entries, err)
	})
	handle := func(method, path string, serve func(managerCall, http.ResponseWriter)) {
		mux.HandleFunc(method+" /api/managers/{manager}/"+path, func(w http.ResponseWriter, r *http.Request) {
			if m, err := managers.Manager(r.PathValue("manager")); err != nil {
				reply(w, nil, err)
			} else {
				serve(managerCall{m: m, r: r, id: r.PathValue("id")}, w)
			}
		})
	}
	for _, route := range []struct {
		method, path string
		answer       func(managerCall) (any, error)
	}{
		{"POST", "plans", managerCall.plan},
		{"POST", "executions", managerCall.start},
		{"GET", "deployments", managerCall.listDeployments},
		{"GET", "deployments/{id}", managerCall.showDeployment},
		{"DELETE", "deployments/{id}", managerCall.deleteDeployment},
		{"POST", "deployments/{id}/cancel", managerCall.cancel},
		{"PUT", "secrets/{id...}", managerCall.setSecret},
		{"GET", "blueprints", managerCall.listBlueprints},
		{"GET", "blueprints/{id}", managerCall.openBlueprint},
		{"GET", "plugins", managerCall.listPlugins},
		{"GET", "plugins/{id}", managerCall.openPlugin},
	} {
		handle(route.method, route.path, func(c managerCall, w http.ResponseWriter) {
			result, err := route.answer(c)
			reply(w, result, err)
		})
	}
	handle("GET", "deployments/{id}/executions/{number}/events", managerCall.streamEvents)
}

// A managerCall is a request about a manager, and perhaps about the thing there that has an id.
type managerCall struct {
	m  *remote.Manager
	r  *http.Request
	id string
}

func (c managerCall) plan() (any, error) {
	request, _, err := readRun(c.r)
	if err != nil {
		return nil, err
	}
	return c.m.Plan(c.r.Context(), request)
}

func (c managerCall) start() (any, error) {
	request, given, err := readRun(c.r)
	if err != nil {
		return nil, err
	}
	request.Approve = func(_ context.Context, plan *engine.Plan) error {
		if !plan.NeedsApproval() {
			return nil
		}
		return given.check(plan)
	}
	// A reload of the page must not leave the work half done.
	number, err := c.m.Start(context.WithoutCancel(c.r.Context()), request)
	return started{request.Deployment, number}, err
}

func (c managerCall) listDeployments() (any, error) {
	return c.m.Glance(c.r.Context(), c.r.URL.Query().Get("watch"))
}

func (c managerCall) showDeployment() (any, error) { return c.m.Show(c.r.Context(), c.id) }

func (c managerCall) deleteDeployment() (any, error) {
	return done{}, c.m.Delete(c.r.Context(), c.id, false)
}

func (c managerCall) cancel() (any, error) {
	return done{}, c.m.Cancel(c.r.Context(), c.id, false)
}

func (c managerCall) setSecret() (any, error) {
	value, err := readSecret(c.r)
	if err != nil {
		return nil, err
	}
	return done{}, c.m.SetSecret(c.r.Context(), c.id, value)
}

func (c managerCall) listBlueprints() (any, error) { return c.m.Blueprints(c.r.Context()) }

func (c managerCall) openBlueprint() (any, error) {
	entry, archive, err := c.m.OpenBlueprint(c.r.Context(), c.id)
	return tree{Entry: entry, Binary: archive.Files}, err
}

func (c managerCall) listPlugins() (any, error) { return c.m.Plugins(c.r.Context()) }

func (c managerCall) openPlugin() (any, error) {
	const entry = "plugin.yaml"
	data, err := c.m.PluginYAML(c.r.Context(), c.id)
	return tree{Entry: entry, Binary: project.Files{entry: data}}, err
}

func (c managerCall) streamEvents(w http.ResponseWriter) {
	number, _ := strconv.Atoi(c.r.PathValue("number"))
	after, _ := strconv.Atoi(c.r.URL.Query().Get("after"))
	isFirst := true
	err := c.m.Follow(c.r.Context(), c.id, number, max(after, 0), func(execution store.Execution, events []store.Event) error {
		if !isFirst && len(events) == 0 && execution.Status == store.Started {
			return nil
		}
		isFirst = false
		return update{Execution: execution, Events: described(events)}.send(w)
	})
	if err != nil && isFirst { // a stream that has begun just ends, and the page asks again from where it broke off
		reply(w, nil, err)
	}
}
