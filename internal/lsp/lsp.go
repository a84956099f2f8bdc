// Package lsp is the language server: it translates between the Language Server Protocol and the engine.
//
// One goroutine handles the messages in the order of their arrival, so no handler needs a lock. Whenever
// none is waiting, it brings the diagnostics up to date. A burst of changes thus costs one analysis,
// and a single change waits for no timer.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// Options are what a server needs from the program that runs it.
type Options struct {
	Version string
	// Catalogs are the PATHs of catalogs that every blueprint may import.
	Catalogs []string
	// Composer returns an address at which a browser shows a blueprint.
	Composer func(*dsl.Snapshot) (string, error)
	// Browse opens an address on this machine, for a client that cannot. It must not wait for the browser.
	Browse func(address string)
	// Log takes the failures that no reply can carry.
	Log io.Writer
}

// ErrNoShutdown says that the client left without asking for a shutdown first.
var ErrNoShutdown = errors.New("the editor ended the session without a shutdown request")

// diskInterval is how often files are looked at for changes. Not every editor reports those.
const diskInterval = time.Second

type phase int

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	Options
	*connection
	methods   map[string]method
	phase     phase
	client    abilities
	workspace *workspace.Workspace
	documents
	published publication
}

// Serve talks to one client until it exits or its input ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{Options: options, connection: connect(ctx, in, out), workspace: workspace.New(options.Catalogs), documents: newDocuments()}
	s.methods = s.methodTable()
	disk := time.NewTicker(diskInterval)
	defer disk.Stop()
	for {
		if !s.hasMail() {
			s.refreshDiagnostics(ctx, s.hasMail)
		}
		select {
		case <-disk.C:
			s.workspace.Poll()
		case m, isOpen := <-s.inbox:
			switch {
			case isOpen && m.method != protocol.MethodExit:
				s.handle(m)
			case !isOpen && s.readError != nil:
				return s.readError
			case s.phase != shutDown:
				return ErrNoShutdown
			default:
				return nil
			}
		}
	}
}

func (s *server) handle(m message) {
	if m.response != nil {
		s.deliver(m.response)
		return
	}
	var result any
	err := s.guarded(func() (err error) {
		result, err = s.dispatch(m)
		return err
	})
	if m.isRequest {
		s.reply(m, result, err)
	} else if err != nil {
		fmt.Fprintf(s.Log, "toscanvas: %s: %v\n", m.method, err)
	}
}

func (s *server) dispatch(m message) (any, error) {
	handler, isKnown := s.methods[m.method]
	switch {
	case m.fault != nil:
		return nil, m.fault
	case !m.isRequest && (!isKnown || s.phase != running):
		return nil, nil
	case s.phase == starting && m.method != protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "send initialize first")
	case s.phase == shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down; send exit")
	case !isKnown:
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "toscanvas does not offer %s", m.method)
	case m.ctx.Err() != nil:
		return nil, m.ctx.Err()
	}
	// Completion comes with every keystroke, and must not wait for all the blueprints that import a file.
	if m.isRequest && m.method != protocol.MethodTextDocumentCompletion {
		s.workspace.Recheck()
		s.refreshDiagnostics(m.ctx, nil)
	}
	return handler(m.ctx, m.params)
}

// guarded turns a panic into an error, so that one bad file does not end the session.
func (s *server) guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(s.Log, "toscanvas: %v\n%s", cause, debug.Stack())
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "toscanvas failed, which is a bug: %v", cause)
		}
	}()
	return work()
}
