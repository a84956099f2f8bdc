// Package rpc is the protocol between the composer's page and its engine.
//
// The page owns the text. A [Session] is a disposable mirror of it: each request
// first brings the mirror up to date, then calls one method. The TypeScript
// types of all methods are generated from the Go types by `make generate`.
//
// The protocol is private to one build of the composer and may change with any release.
package rpc

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/toscanvas/toscanvas/internal/lean"
)

// Message is a request or a reply. File contents travel beside the JSON, which
// is slow to decode in wasm.
type Message struct {
	JSON  []byte
	Blobs [][]byte
}

// blob is an index into the Blobs of the message that holds it.
type blob int

type request struct {
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
	Sync   *mirrorSync     `json:"sync,omitempty"`
}

type reply struct {
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
	// Lost says that the mirror cannot be trusted and must be sent afresh.
	Lost bool `json:"lost,omitempty"`
	// NeedsFull says that the lean engine cannot answer, so the page has to ask the full one.
	NeedsFull bool `json:"needsFull,omitempty"`
}

// none is the parameter or result of a method that has none.
type none struct{}

// Handle answers one request. Any failure, a panic included, becomes an error reply.
func (s *Session) Handle(message Message) Message {
	s.received, s.attached = message.Blobs, nil
	defer func() { s.received, s.attached = nil, nil }()
	encoded, err := json.Marshal(s.dispatch(message.JSON))
	if err != nil {
		encoded, _ = json.Marshal(reply{Error: err.Error()}) // a string cannot fail
	}
	return Message{JSON: encoded, Blobs: s.attached}
}

func (s *Session) dispatch(encoded []byte) (answer reply) {
	var req request
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack() // to the browser's console
			answer = reply{Error: fmt.Sprintf("the engine failed in %s (%v); your text is safe", req.Method, cause)}
		}
	}()
	if err := json.Unmarshal(encoded, &req); err != nil {
		return reply{Error: "the request is malformed: " + err.Error(), Lost: true}
	}
	if err := s.sync(req.Sync); err != nil {
		return reply{Error: err.Error(), Lost: true}
	}
	h, known := s.handlers[req.Method]
	if !known {
		return reply{Error: fmt.Sprintf("the engine has no method %q", req.Method), NeedsFull: lean.IsLean}
	}
	result, err := h.call(req.Params)
	if err != nil {
		return reply{Error: err.Error(), NeedsFull: errors.Is(err, lean.ErrLeftOut)}
	}
	return reply{Result: result}
}

// bytes returns a blob of the request in hand.
func (s *Session) bytes(b blob) ([]byte, error) {
	if b < 0 || int(b) >= len(s.received) {
		return nil, fmt.Errorf("the request has no attachment %d", b)
	}
	return s.received[b], nil
}

// attach adds data to the reply.
func (s *Session) attach(data []byte) blob {
	s.attached = append(s.attached, data)
	return blob(len(s.attached) - 1)
}
