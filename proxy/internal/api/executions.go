package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// runRequest is the body of a plan and of an execution.
type runRequest struct {
	Deployment string `json:"deployment"`
	Workflow   string `json:"workflow"`
	Blueprint  *tree  `json:"blueprint,omitempty"`
	Catalogs   []tree `json:"catalogs,omitempty"`
	// Reader is the tool that the blueprint is checked for; the standard if empty.
	Reader string `json:"reader,omitempty"`
	// Inputs and Parameters hold values as the command line takes them.
	Inputs     map[string]string `json:"inputs,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Consent    consent           `json:"consent,omitzero"`
}

type tree struct {
	Entry  string            `json:"entry"`
	Files  map[string]string `json:"files,omitempty"`
	Binary map[string][]byte `json:"binary,omitempty"`
}

// consent repeats what the user was shown, so that it is void if the plan has changed since.
type consent struct {
	Hash          string   `json:"hash"`
	Confirmations []string `json:"confirmations"`
}

func (c consent) check(plan *engine.Plan) error {
	isUnconfirmed := func(confirmation string) bool { return !slices.Contains(c.Confirmations, confirmation) }
	if c.Hash == plan.Hash && !slices.ContainsFunc(plan.Confirmations, isUnconfirmed) {
		return nil
	}
	return statusError{errors.New("this plan needs consent: send its hash and its confirmations"), http.StatusPreconditionRequired, plan}
}

func (t tree) project() (project.Project, error) {
	files := project.Files{}
	maps.Copy(files, t.Binary)
	for name, text := range t.Files {
		files[name] = []byte(text)
	}
	for name := range files {
		if !project.IsSafePath(name) {
			return project.Project{}, badRequest("the path %.200q is not safe", name)
		}
	}
	return project.Project{FS: files, Entry: t.Entry}, nil
}

func (body runRequest) analyze() (*dsl.Snapshot, error) {
	var projects []project.Project
	for _, t := range append([]tree{*body.Blueprint}, body.Catalogs...) {
		p, err := t.project()
		if err != nil {
			return nil, err
		}
		projects = append(projects, p)
	}
	workspace := dsl.NewWorkspace()
	workspace.SetCatalogs(projects[1:]...)
	if err := workspace.SetReader(body.Reader); err != nil {
		return nil, badRequest("%v", err)
	}
	snapshot, err := workspace.Analyze(projects[0])
	if err != nil {
		return nil, badRequest("the blueprint cannot be read: %v", err)
	}
	return snapshot, nil
}

func readRun(r *http.Request) (engine.Request, consent, error) {
	body, err := read[runRequest](r)
	request := engine.Request{Deployment: body.Deployment, Workflow: body.Workflow, Inputs: values(body.Inputs), Parameters: values(body.Parameters)}
	if err == nil && body.Blueprint != nil {
		request.Blueprint, err = body.analyze()
	}
	return request, body.Consent, err
}

func values(texts map[string]string) (v engine.Values) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		v.Assigned = append(v.Assigned, engine.Assignment{Name: name, Text: texts[name]})
	}
	return v
}

func (s *server) plan(r *http.Request) (any, error) {
	request, _, err := readRun(r)
	if err != nil {
		return nil, err
	}
	return s.engine.Plan(r.Context(), request)
}

// started names the execution that a request has begun.
type started struct {
	Deployment string `json:"deployment"`
	Number     int    `json:"number"`
}

func (s *server) start(r *http.Request) (any, error) {
	request, given, err := readRun(r)
	if err != nil {
		return nil, err
	}
	request.Approve = func(ctx context.Context, plan *engine.Plan) error {
		if plan.Deployment == request.Deployment {
			return given.check(plan)
		}
		return s.ask(ctx, request.Deployment, plan)
	}
	run, err := s.engine.Start(r.Context(), request)
	if err != nil {
		return nil, err
	}
	return started{request.Deployment, run.Number}, nil
}

func (s *server) cancel(r *http.Request) (any, error) {
	run := s.engine.Running(r.PathValue("id"))
	if run == nil {
		reason := fmt.Errorf("this server runs nothing on %q; a run at a terminal is cancelled there, with Ctrl+C", r.PathValue("id"))
		return nil, statusError{error: reason, status: http.StatusConflict}
	}
	run.Cancel()
	return done{}, nil
}
