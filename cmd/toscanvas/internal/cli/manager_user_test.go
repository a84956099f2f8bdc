package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool/standin"
)

// A managerUser has a home of their own, a copy of the blueprint in the folder shop, and the manager prod.
type managerUser struct {
	*testing.T
	tenant    *standin.Tenant
	dir, home string
}

func newManagerUser(t *testing.T, m *standin.Manager) managerUser {
	u := managerUser{T: t, tenant: m.NewTenant(t), dir: t.TempDir(), home: t.TempDir()}
	if err := os.CopyFS(u.dir, os.DirFS(filepath.Join("testdata", "manager"))); err != nil {
		t.Fatal(err)
	}
	u.types(standin.Password+"\n", 0, "manager add prod "+u.tenant.URL+" --user "+standin.User+" --tenant "+u.tenant.Name+" --ca "+u.tenant.CAFile, "Added prod")
	return u
}

func (u managerUser) command(line string) *exec.Cmd {
	cmd := exec.CommandContext(u.Context(), "toscanvas", strings.Fields(line)...)
	cmd.Dir, cmd.Env = u.dir, append(os.Environ(), "TOSCANVAS_HOME="+u.home)
	return cmd
}

// types runs a command with a text on standard input. It has to end with the code, print each of the texts, and print no credential.
func (u managerUser) types(input string, code int, line string, texts ...string) string {
	u.Helper()
	cmd := u.command(line)
	cmd.Stdin = strings.NewReader(input)
	output, _ := cmd.CombinedOutput() // the code says it
	u.check(cmd, string(output), code, texts)
	return string(output)
}

func (u managerUser) runs(code int, line string, texts ...string) string {
	u.Helper()
	return u.types("", code, line, texts...)
}

func (u managerUser) check(cmd *exec.Cmd, output string, code int, texts []string) {
	u.Helper()
	if cmd.ProcessState.ExitCode() != code {
		u.Fatalf("%s: %v, want exit code %d\n%s", cmd, cmd.ProcessState, code, output)
	}
	for _, text := range texts {
		if !strings.Contains(output, text) {
			u.Errorf("%s does not print %q:\n%s", cmd, text, output)
		}
	}
	u.lacks(output, standin.Password, standin.Token, "\x1b")
}

func (u managerUser) lacks(output string, texts ...string) {
	u.Helper()
	for _, text := range texts {
		if strings.Contains(output, text) {
			u.Errorf("%q is in:\n%s", text, output)
		}
	}
}

// starts returns once a command has printed a text. The function then sends it a signal, and checks how it ends.
func (u managerUser) starts(line, awaited string) (end func(signal os.Signal, code int, texts ...string) string) {
	u.Helper()
	cmd := u.command(line)
	pipe, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; err != nil || cmd.Start() != nil {
		u.Fatalf("%s did not start", cmd)
	}
	lines, output := bufio.NewScanner(pipe), ""
	for !strings.Contains(output, awaited) {
		if !lines.Scan() {
			u.Fatalf("%s ended before %q:\n%s", cmd, awaited, output)
		}
		output += lines.Text() + "\n"
	}
	return func(signal os.Signal, code int, texts ...string) string {
		u.Helper()
		if signal != nil && cmd.Process.Signal(signal) != nil {
			u.Fatalf("%s has ended already", cmd)
		}
		for lines.Scan() {
			output += lines.Text() + "\n"
		}
		_ = cmd.Wait() // the code says it
		u.check(cmd, output, code, texts)
		return output
	}
}

func (u managerUser) writes(name, text string) {
	u.Helper()
	path := filepath.Join(u.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
		u.Fatalf("%s cannot be written", name)
	}
}

func (u managerUser) reads(name string) string {
	u.Helper()
	data, err := os.ReadFile(filepath.Join(u.dir, name))
	if err != nil {
		u.Fatal(err)
	}
	return string(data)
}

// startsWebWith gives the node web another script. The stand-in acts on the names wait.sh and fail.sh.
func (u managerUser) startsWebWith(script string) {
	u.writes("shop/scripts/"+script, "true\n")
	u.writes("shop/main.yaml", strings.Replace(u.reads("shop/main.yaml"), "start.sh", script, 1))
}

// hasSent demands a number of requests whose route starts with a prefix.
func (u managerUser) hasSent(want int, prefix string) {
	u.Helper()
	if got := u.tenant.Count(prefix); got != want {
		u.Errorf("the manager got %d requests %q, want %d", got, prefix, want)
	}
}
