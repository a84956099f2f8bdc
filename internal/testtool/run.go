package testtool

import (
	"bytes"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// SearchPath returns a value for PATH that finds these tools, under their own names, before all others.
func SearchPath(t testing.TB, tools ...Tool) string {
	t.Helper()
	dir := t.TempDir()
	for _, tool := range tools {
		if err := os.Symlink(Path(t, tool), filepath.Join(dir, string(tool))); err != nil {
			t.Fatal(err)
		}
	}
	return dir + string(os.PathListSeparator) + os.Getenv("PATH")
}

// Offline returns the variables that keep a cloud tool on this machine: dummy
// credentials, no telemetry, no metadata look-up, and endpoint in the place of AWS.
func Offline(endpoint string) map[string]string {
	return map[string]string{
		"AWS_ENDPOINT_URL":          endpoint,
		"AWS_ACCESS_KEY_ID":         "dummy-key",
		"AWS_SECRET_ACCESS_KEY":     "dummy-secret",
		"AWS_EC2_METADATA_DISABLED": "true",
		"SLS_TELEMETRY_DISABLED":    "1",
		"SLS_NOTIFICATIONS_MODE":    "off",
		"CHECKPOINT_DISABLE":        "1",
	}
}

// Shell runs tools in a folder, [Offline] and with an empty HOME.
type Shell struct {
	t   testing.TB
	Dir string
	Env map[string]string
}

// NewShell returns a shell with further variables. A tool that calls AWS from it fails the test.
func NewShell(t testing.TB, dir string, variables map[string]string) *Shell {
	t.Helper()
	noCloud := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("a tool called AWS: %s %s", r.Method, r.URL)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(noCloud.Close)
	env := Offline(noCloud.URL)
	env["HOME"], env["PATH"] = t.TempDir(), os.Getenv("PATH")
	maps.Copy(env, variables)
	return &Shell{t: t, Dir: dir, Env: env}
}

// Run runs a tool that has to succeed, and returns its standard output.
func (s *Shell) Run(tool Tool, args ...string) string {
	s.t.Helper()
	return s.Exits(0, tool, args...)
}

// Exits runs a tool that has to end with that exit code, and returns its standard output.
func (s *Shell) Exits(code int, tool Tool, args ...string) string {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(s.t.Context(), Path(s.t, tool), args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.Dir, &stdout, &stderr
	for name, value := range s.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) || cmd.ProcessState.ExitCode() != code {
		s.t.Fatalf("%s %s: %v, want exit code %d\n%s%s", tool, strings.Join(args, " "), err, code, &stdout, &stderr)
	}
	return stdout.String()
}
