package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// question is the plan of a nested deployment, which waits for the user's consent.
type question struct {
	plan   *engine.Plan
	answer chan error
}

func (s *server) ask(ctx context.Context, deployment string, plan *engine.Plan) error {
	q := &question{plan, make(chan error, 1)}
	s.mu.Lock()
	s.questions[deployment] = append(s.questions[deployment], q)
	s.mu.Unlock()
	defer s.withdraw(deployment, q)
	select {
	case err := <-q.answer:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// withdraw reports whether the question was still open.
func (s *server) withdraw(deployment string, q *question) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.questions[deployment], q)
	if i >= 0 {
		s.questions[deployment] = slices.Delete(s.questions[deployment], i, i+1)
	}
	return i >= 0
}

// question returns the oldest open question of an execution, or nil.
func (s *server) question(deployment string) *question {
	s.mu.Lock()
	defer s.mu.Unlock()
	if open := s.questions[deployment]; len(open) > 0 {
		return open[0]
	}
	return nil
}

func (s *server) answerQuestion(r *http.Request) (any, error) {
	body, err := read[struct {
		consent
		Refuse bool `json:"refuse"`
	}](r)
	if err != nil {
		return nil, err
	}
	id := r.PathValue("id")
	q := s.question(id)
	if q == nil {
		return nil, statusError{error: fmt.Errorf("deployment %q is not waiting for consent", id), status: http.StatusConflict}
	}
	var answer error
	if body.Refuse {
		answer = errors.New("you did not consent, so it was not run")
	} else if err := body.check(q.plan); err != nil {
		return nil, err
	}
	if s.withdraw(id, q) {
		q.answer <- answer
	}
	return done{}, nil
}
