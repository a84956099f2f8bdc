// Package proxy deploys blueprints from this machine, or through a Cloudify Manager. It is
// behind the commands run, deployments, secrets and manager, and behind serve --allow-run.
//
// Scripts call the running program as their ctx command, so a program that
// uses this package must begin with [ServeAsCtx].
package proxy

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/ctxcommand"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
)

// The retries of an operation that states none.
const (
	DefaultRetries       = 3
	DefaultRetryInterval = 15 * time.Second
)

// Options are the user's settings. No blueprint can change them.
type Options struct {
	// Home is the folder that holds the store.
	Home string
	// AllowPaths are folders that plugins may use, besides the deployment's own.
	AllowPaths []string
	// AllowDownloads lets plugins download programs.
	AllowDownloads bool
	// PassEnv names the environment variables that child processes inherit besides the basic ones; * is a wildcard.
	PassEnv []string
	// Port is the one that [Proxy.Handler] is served on, which blueprints may not reach.
	Port uint16

	Retries       int // -1 is without end
	RetryInterval time.Duration
}

// Proxy is a store of deployments and secrets. Several processes may use one at a time.
type Proxy struct {
	engine   *engine.Engine
	managers *remote.Directory
	port     uint16
}

// Open opens the store, and makes it if there is none.
func Open(options Options) (*Proxy, error) {
	settings := engine.Options{
		Home: options.Home, Plugins: plugins.All(), AllowDownloads: options.AllowDownloads, PassEnv: options.PassEnv,
		OwnPort: options.Port, Retries: options.Retries, RetryInterval: options.RetryInterval,
	}
	for _, folder := range options.AllowPaths {
		absolute, err := filepath.Abs(folder)
		if err != nil {
			return nil, err
		}
		settings.AllowPaths = append(settings.AllowPaths, absolute)
	}
	e, err := engine.Open(settings)
	if err != nil {
		return nil, err
	}
	return &Proxy{engine: e, managers: remote.NewDirectory(e.Store()), port: options.Port}, nil
}

// Close cancels the executions of this process, and returns when their children have ended.
func (p *Proxy) Close() {
	p.engine.CancelAll()
	_ = p.engine.Wait() // each has saved its own outcome
}

// ServeAsCtx does the work of the ctx command if the program was started under that name.
// The program should then exit with the code.
func ServeAsCtx() (code int, isCtx bool) { return ctxcommand.Main() }

// IsFault reports whether an error is a refused request or a failed run, rather than a failure to read or write.
func IsFault(err error) bool {
	return errors.As(err, new(engine.Fault)) || errors.As(err, new(*cloudify.Error))
}

// SetSecret stores a secret. Only a running operation can read it back.
func (p *Proxy) SetSecret(name, value string) error { return p.engine.SetSecret(name, value) }

// DeleteSecret removes a secret.
func (p *Proxy) DeleteSecret(name string) error { return p.engine.DeleteSecret(name) }

// SecretNames returns the names of the secrets, in order.
func (p *Proxy) SecretNames() ([]string, error) { return p.engine.SecretNames() }
