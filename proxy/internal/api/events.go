package api

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// update is one line of an event stream.
type update struct {
	Execution store.Execution `json:"execution"`
	Events    []event         `json:"events"`
	Question  *engine.Plan    `json:"question,omitempty"`
}

func (u update) send(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "application/x-ndjson")
	if err := json.NewEncoder(w).Encode(u); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}

type event struct {
	store.Event
	Message string `json:"message"` // what happened, in words
}

func described(events []store.Event) []event {
	all := make([]event, len(events))
	for i, e := range events {
		all[i] = event{e, e.Message()}
	}
	return all
}

// streamEvents follows the store rather than the engine, and so also an execution of another process.
func (s *server) streamEvents(w http.ResponseWriter, r *http.Request) {
	const batch, interval = 1000, 150 * time.Millisecond
	id := r.PathValue("id")
	number, _ := strconv.Atoi(r.PathValue("number")) // no execution has the number 0
	after, _ := strconv.Atoi(r.URL.Query().Get("after"))
	var asked *question
	for isFirst := true; ; isFirst = false {
		execution, events, err := s.engine.Events(id, number, max(after, 0), batch)
		if err != nil {
			reply(w, nil, err)
			return
		}
		open, hasEnded := s.question(id), execution.Status != store.Started
		if isFirst || hasEnded || len(events) > 0 || open != asked {
			line := update{Execution: execution, Events: described(events)}
			if asked = open; open != nil && !hasEnded {
				line.Question = open.plan
			}
			if line.send(w) != nil {
				return
			}
		}
		if after += len(events); len(events) == batch {
			continue
		}
		if hasEnded {
			return
		}
		select {
		case <-time.After(interval):
		case <-r.Context().Done():
			return
		}
	}
}
