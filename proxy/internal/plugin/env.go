package plugin

import (
	"context"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/shellword"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
)

// Env is the world of an operation or workflow.
type Env struct {
	Snapshot    *dsl.Snapshot // the stored blueprint
	Blueprint   *model.Blueprint
	Deployment  Deployment
	ExecutionID string
	WorkflowID  string

	Log     Log
	Secrets Secrets
	// Mask hides a value from now on, for good, in this deployment's logs, errors
	// and runtime properties. Of a list or map, it hides every string.
	Mask func(value *model.Value)
	// Masked returns a text with the secrets in it hidden, for a log file of the plugin's own.
	Masked  func(text string) string
	Manager Manager

	Paths    guard.Paths   // confines the paths that a blueprint names
	Network  guard.Network // dials, sends HTTP and downloads
	Children child.Policy  // see Exec
}

// Level is the weight of a log line.
type Level string

// The levels.
const (
	Debug   Level = "debug" // kept, but shown only on request
	Info    Level = "info"
	Warning Level = "warning"
	Error   Level = "error"
)

// Log writes to the execution's log, with secrets masked.
type Log func(level Level, text string)

// Infof logs progress.
func (l Log) Infof(format string, args ...any) { l(Info, fmt.Sprintf(format, args...)) }

// Warnf logs a warning.
func (l Log) Warnf(format string, args ...any) { l(Warning, fmt.Sprintf(format, args...)) }

// Exec runs a child process under the proxy's policy. It logs the command line,
// and the lines of each stream for which the command has no listener of its own.
func (e *Env) Exec(ctx context.Context, command child.Command) (child.Output, error) {
	log := func(line string) { e.Log(Info, line) }
	if command.OnStdout == nil {
		command.OnStdout = log
	}
	if command.OnStderr == nil {
		command.OnStderr = log
	}
	if !command.Unlisted {
		log("$ " + shellword.Quote(append([]string{command.Path}, command.Args...)...))
	}
	return e.Children.Run(ctx, command)
}

// ResourcePath returns where a resource, a file or folder of the blueprint, is in Snapshot.Project.FS.
func (e *Env) ResourcePath(name string) (string, error) { return e.FilePath(name, source.Span{}) }

// FilePath is like ResourcePath for a name that is written at some place: in TOSCA, paths start at its file.
func (e *Env) FilePath(name string, from source.Span) (string, error) {
	path, ok := e.Snapshot.ResourcePath(name, from)
	if !ok {
		return "", Fatalf("resource %q is not inside the blueprint's folder", name)
	}
	if _, err := fs.Stat(e.Snapshot.Project.FS, path); err != nil {
		return "", Fatalf("resource %q: %w in the blueprint", name, fs.ErrNotExist)
	}
	return path, nil
}

// Resource returns the content of a file of the blueprint. The error for a missing one wraps [fs.ErrNotExist].
func (e *Env) Resource(name string) ([]byte, error) {
	path, err := e.ResourcePath(name)
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(e.Snapshot.Project.FS, path)
	return data, Fatal(err)
}

// CopyResource copies a file or folder of the blueprint to a path of the plugin's choice, over what is there.
func (e *Env) CopyResource(name, destination string) error {
	return e.CopyFile(name, source.Span{}, destination)
}

// CopyArtifact copies a TOSCA artifact into an instance's folder, and returns its path there.
func (e *Env) CopyArtifact(artifact *model.Artifact, workDir string) (string, error) {
	file := filepath.Join(workDir, "artifacts", "_"+url.PathEscape(artifact.Name), filepath.Base(artifact.File))
	return file, e.CopyFile(artifact.File, artifact.Span(), file)
}

// CopyFile is like CopyResource for a name that is written at some place.
func (e *Env) CopyFile(name string, from source.Span, destination string) error {
	top, err := e.FilePath(name, from)
	if err != nil {
		return err
	}
	files := e.Snapshot.Project.FS
	return fs.WalkDir(files, top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		below, err := filepath.Rel(filepath.FromSlash(top), filepath.FromSlash(path))
		if err != nil {
			return err
		}
		target := filepath.Join(destination, below)
		if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
			return err
		}
		// Links and the browser carry no file modes, so any file may be a program.
		return child.WriteProgram(target, data)
	})
}
