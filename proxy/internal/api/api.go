// Package api is the proxy's HTTP interface, for the composer that the same server hosts.
//
// A request names a blueprint and a workflow, never a command, and nothing in a URL starts anything.
package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// version changes only if a route stops working as it did.
const version = 1

type server struct {
	engine *engine.Engine

	mu        sync.Mutex
	questions map[string][]*question // by the deployment whose execution is waiting
}

// Handler returns the routes under /api/. They must be put behind [Guard].
func Handler(e *engine.Engine) http.Handler {
	s, mux := &server{engine: e, questions: map[string][]*question{}}, http.NewServeMux()
	for pattern, answer := range map[string]func(*http.Request) (any, error){
		"GET /api/status":                    s.status,
		"POST /api/plans":                    s.plan,
		"POST /api/executions":               s.start,
		"GET /api/deployments":               s.listDeployments,
		"GET /api/deployments/{id}":          s.showDeployment,
		"DELETE /api/deployments/{id}":       s.deleteDeployment,
		"POST /api/deployments/{id}/cancel":  s.cancel,
		"POST /api/deployments/{id}/consent": s.answerQuestion,
		"GET /api/secrets":                   s.listSecrets,
		"PUT /api/secrets/{name...}":         s.setSecret,
		"DELETE /api/secrets/{name...}":      s.deleteSecret,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			result, err := answer(r)
			reply(w, result, err)
		})
	}
	mux.HandleFunc("GET /api/deployments/{id}/executions/{number}/events", s.streamEvents)
	addManagerRoutes(mux, remote.NewDirectory(e.Store()))
	return mux
}

// done is the answer that has nothing to say.
type done struct{}

// failure is the body of every error.
type failure struct {
	Error string       `json:"error"`
	Plan  *engine.Plan `json:"plan,omitempty"` // the one that has obstacles, or lacks consent
}

// statusError is an error that knows its HTTP status.
type statusError struct {
	error
	status int
	plan   *engine.Plan
}

func reply(w http.ResponseWriter, result any, err error) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		status, plan := classify(err)
		w.WriteHeader(status)
		result = failure{err.Error(), plan}
	}
	_ = json.NewEncoder(w).Encode(result) // a client that has gone needs no answer
}

func classify(err error) (int, *engine.Plan) {
	if known, ok := errors.AsType[statusError](err); ok {
		return known.status, known.plan
	}
	if refused, ok := errors.AsType[*engine.RefusedError](err); ok {
		return http.StatusUnprocessableEntity, refused.Plan
	}
	switch {
	case errors.Is(err, plugin.ErrNotFound):
		return http.StatusNotFound, nil
	case errors.Is(err, store.ErrBusy):
		return http.StatusConflict, nil
	case errors.As(err, new(engine.Fault)):
		return http.StatusUnprocessableEntity, nil
	case cloudify.IsLost(err), errors.As(err, new(*cloudify.Error)):
		return http.StatusBadGateway, nil // never the manager's own status: its 401 is not about the page's token
	default:
		return http.StatusInternalServerError, nil
	}
}

func badRequest(format string, args ...any) error {
	return statusError{error: fmt.Errorf(format, args...), status: http.StatusBadRequest}
}

// read decodes a request's body. An unknown key is an error, so that a misspelt one is not lost.
func read[T any](r *http.Request) (body T, err error) {
	decoder := json.NewDecoder(http.MaxBytesReader(nil, r.Body, 2*project.MaxArchiveSize))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return body, badRequest("the body is not the JSON that this route takes: %v", err)
	}
	return body, nil
}

func (s *server) status(*http.Request) (any, error) { return map[string]int{"version": version}, nil }

func (s *server) listDeployments(*http.Request) (any, error) { return s.engine.List() }

func (s *server) showDeployment(r *http.Request) (any, error) {
	return s.engine.Show(r.PathValue("id"))
}

func (s *server) deleteDeployment(r *http.Request) (any, error) {
	return done{}, s.engine.Delete(r.Context(), r.PathValue("id"), false)
}

func (s *server) listSecrets(*http.Request) (any, error) { return s.engine.SecretNames() }

func readSecret(r *http.Request) (string, error) {
	body, err := read[struct{ Value string }](r)
	if err != nil {
		return "", badRequest(`the body must be {"value": TEXT}`) // the decoder's own words may quote the secret
	}
	return body.Value, nil
}

func (s *server) setSecret(r *http.Request) (any, error) {
	value, err := readSecret(r)
	if err != nil {
		return nil, err
	}
	return done{}, s.engine.SetSecret(r.PathValue("name"), value)
}

func (s *server) deleteSecret(r *http.Request) (any, error) {
	return done{}, s.engine.DeleteSecret(r.PathValue("name"))
}
