package terragrunt

import (
	"context"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// dialects remembers which programs have the command line from before Terragrunt 1.0.
type dialects struct {
	old sync.Map // by build
}

type build struct {
	path     string
	size     int64
	modified time.Time
}

func buildOf(path string) build {
	b := build{path: path}
	if info, err := os.Stat(path); err == nil {
		b.size, b.modified = info.Size(), info.ModTime()
	}
	return b
}

// isOld asks the program for its help: some builds report their version as "latest".
func (d *dialects) isOld(ctx context.Context, op *plugin.Operation, path string) (bool, error) {
	key := buildOf(path)
	if isOld, known := d.old.Load(key); known {
		return isOld == true, nil
	}
	out, err := op.Exec(ctx, child.Command{Path: path, Args: []string{"--help"}, Unlisted: true, OnStdout: child.Discard, OnStderr: child.Discard})
	if err != nil {
		return false, plugin.Explain(err, []string{path, "--help"}, out.Stderr)
	}
	isOld := strings.Contains(out.Stdout+out.Stderr, oldPrefix)
	d.old.Store(key, isOld)
	return isOld, nil
}

// guess is isOld for a preflight, which comes before consent and so runs nothing. A program that has not been asked counts as new.
func (d *dialects) guess(path string) bool {
	isOld, _ := d.old.Load(buildOf(path))
	return isOld == true
}
