// Package judge asks the parsers of other orchestrators whether they accept a blueprint.
//
// Each runs from its own environment under .tools/, and none can reach the network.
package judge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

// Judge is a parser. Those of TOSCA have the names that `export --for` takes.
type Judge string

// The judges.
const (
	Cloudify    Judge = "cloudify" // the dsl_parser of cloudify-common
	TOSCAParser Judge = "tosca-parser"
	XOpera      Judge = "xopera"
	Puccini     Judge = "puccini"
)

// OfTOSCA returns the judges of TOSCA 1.3.
func OfTOSCA() []Judge { return []Judge{TOSCAParser, XOpera, Puccini} }

// Verdict is what a judge says of one blueprint.
type Verdict struct {
	Accepted bool   `json:"accepted"`
	Reason   string `json:"reason"` // of a refusal, in the judge's words
	// Milliseconds is the CPU time that it took, without the judge's start.
	Milliseconds float64 `json:"milliseconds"`
}

// Command returns the path of a command in the judge's environment: python, or ctx
// for Cloudify, or opera and ansible-playbook for xOpera. Put its folder on PATH to deploy.
func (j Judge) Command(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(corpus.Repository(t), ".tools", string(j), "bin", name)
	if _, err := os.Stat(path); err != nil {
		testtool.Unavailable(t, string(j), "make tools")
	}
	return path
}

// Verdicts returns a verdict for each path: a YAML file, a folder with a blueprint.yaml, a zip or a CSAR.
// One process judges them all, so ask for many at once. A path on which it dies is refused.
//
// Cloudify finds its base types and `plugin:` imports among the originals in the corpus.
// Any other import by URL is a refusal. Puccini, which evaluates functions,
// is given a value for each input that has no default.
func (j Judge) Verdicts(t testing.TB, paths ...string) []Verdict {
	t.Helper()
	var verdicts []Verdict
	for len(verdicts) < len(paths) {
		verdicts = append(verdicts, j.ask(t, paths[len(verdicts):])...)
	}
	return verdicts
}

// ask returns the verdicts that one process gives, at least one.
func (j Judge) ask(t testing.TB, paths []string) []Verdict {
	t.Helper()
	script := filepath.Join(corpus.Repository(t), "internal", "testtool", "judge", "ask_"+strings.ReplaceAll(string(j), "-", "_")+".py")
	cmd := exec.CommandContext(t.Context(), j.Command(t, "python"), "-B", script)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir, "TMPDIR=" + cmd.Dir, "PYTHONUTF8=1"}
	if j == Cloudify {
		cmd.Env = append(cmd.Env, "TOSCANVAS_CORPUS="+corpus.Path(t))
	}
	var request, complaints bytes.Buffer
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil {
			t.Fatal(err)
		}
		request.WriteString(absolute + "\n")
	}
	cmd.Stdin, cmd.Stderr = &request, &complaints
	reply, err := cmd.Output()
	lines, isReady := bytes.CutPrefix(reply, []byte("ready\n"))
	if !isReady {
		t.Fatalf("%s did not start: %v\n%s", j, err, &complaints)
	}
	var verdicts []Verdict
	for line := range bytes.Lines(lines) {
		var verdict Verdict
		if err := json.Unmarshal(line, &verdict); err != nil {
			t.Fatalf("%s gave no verdict, but %q", j, line)
		}
		verdicts = append(verdicts, verdict)
	}
	if len(verdicts) < len(paths) {
		verdicts = append(verdicts, Verdict{Reason: fmt.Sprintf("the judge died: %v", err)})
	}
	return verdicts
}

// MustAccept fails the test for each path that the judge refuses.
func (j Judge) MustAccept(t testing.TB, paths ...string) {
	t.Helper()
	for i, verdict := range j.Verdicts(t, paths...) {
		if !verdict.Accepted {
			t.Errorf("%s refuses %s: %s", j, paths[i], verdict.Reason)
		}
	}
}
