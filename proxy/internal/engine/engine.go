// Package engine runs workflows on deployments.
//
// Every execution is first rehearsed: its workflow runs on a copy of the
// deployment, and each operation says what it would do. That gives the [Plan]
// which a dry run prints and the user consents to, and finds what is missing
// before anything has begun.
package engine

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Options are what the user settles when the proxy starts. No blueprint can change them.
type Options struct {
	Home    string // holds the store
	Plugins []plugin.Plugin

	AllowPaths     []string // absolute folders that a blueprint may use besides its deployment's
	AllowDownloads bool     // of programs
	PassEnv        []string // see child.Policy
	OwnPort        uint16   // see guard.Network
	Grace          time.Duration

	// Retries and RetryInterval apply to operations that state none.
	Retries       int
	RetryInterval time.Duration
}

// Engine runs the deployments of one store. It is safe for concurrent use, also by several processes.
type Engine struct {
	options Options
	store   *store.Store
	plugins map[string]plugin.Plugin

	mu      sync.Mutex
	running map[string]*Run // by deployment
}

// Open opens the store in Options.Home.
func Open(options Options) (*Engine, error) {
	s, err := store.Open(options.Home)
	if err != nil {
		return nil, err
	}
	e := &Engine{options: options, store: s, plugins: map[string]plugin.Plugin{}, running: map[string]*Run{}}
	for _, p := range options.Plugins {
		e.plugins[p.Package] = withImpliedTasks(p)
	}
	return e, nil
}

// Store returns the store that the engine has opened.
func (e *Engine) Store() *store.Store { return e.store }

// Running returns the execution that this process has on a deployment, or nil.
func (e *Engine) Running(deployment string) *Run {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.running[deployment]
}

// Wait returns when no execution is left in this process. It joins the errors of those that it had to wait for.
func (e *Engine) Wait() error {
	var errs []error
	for run := e.anyRunning(); run != nil; run = e.anyRunning() {
		if err := run.Wait(); err != nil {
			errs = append(errs, fmt.Errorf("deployment %q: %w", run.d.ID(), err))
		}
	}
	return errors.Join(errs...)
}

// CancelAll cancels every execution in this process.
func (e *Engine) CancelAll() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, run := range e.running {
		run.Cancel()
	}
}

func (e *Engine) anyRunning() *Run {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, run := range e.running {
		return run
	}
	return nil
}

// Fault is an error in what the user asked for, as opposed to one in reading or writing.
type Fault struct{ error }

func (f Fault) Unwrap() error { return f.error }

// NewFault marks an error as a [Fault].
func NewFault(err error) error { return Fault{err} }

// Faultf is [fmt.Errorf] for a [Fault].
func Faultf(format string, args ...any) error { return Fault{fmt.Errorf(format, args...)} }

func notFound(kind, name string) error { return Faultf("%s %q %w", kind, name, plugin.ErrNotFound) }
