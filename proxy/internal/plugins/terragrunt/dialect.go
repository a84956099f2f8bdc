package terragrunt

import (
	"bytes"
	"context"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// dialects remembers which programs have the command line from before Terragrunt 1.0.
type dialects struct {
	old, guessed sync.Map // by build
}

type build struct {
	path     string
	size     int64
	modified time.Time
}

func buildOf(path string) build {
	b := build{path: path}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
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

// guess is isOld for a preflight, which comes before consent and so runs nothing. It looks for an
// old flag among the program's bytes, or at the version in the address that it is yet to come from.
func (d *dialects) guess(op *plugin.Operation, path string) bool {
	key := buildOf(path)
	if isOld, known := d.guessed.Load(key); known {
		return isOld == true
	}
	if key.size == 0 {
		return isOldDownload(op)
	}
	isOld := key.size < largestProgram && holdsOldFlag(path)
	d.guessed.Store(key, isOld)
	return isOld
}

const largestProgram = 256 << 20

func holdsOldFlag(path string) bool {
	program, _ := os.ReadFile(path) // one that cannot be read counts as new
	return bytes.Contains(program, []byte("terragrunt-ignore-dependency-errors"))
}

func isOldDownload(op *plugin.Operation) bool {
	const firstWithNewFlags = 73
	related, _ := plugin.Related(op.Self, terragruntTool.nodeType)
	if related == nil {
		return false
	}
	i, _ := terragruntTool.installation(op.Env, related) // its own preflight reports what is wrong
	_, version, _ := strings.Cut(i.source, "/v0.")
	minor, _, _ := strings.Cut(version, ".")
	n, err := strconv.Atoi(minor)
	return err == nil && n < firstWithNewFlags
}
