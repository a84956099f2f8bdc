// Package testtool gives tests the outside tools that they run.
//
// `make tools` installs them under .tools/, at the versions that install.sh pins.
package testtool

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

// Tool is the name of a command.
type Tool string

// The tools that `make tools` installs.
const (
	APIDiff       Tool = "apidiff"
	Serverless    Tool = "serverless" // osls
	Terragrunt    Tool = "terragrunt"
	OldTerragrunt Tool = "terragrunt-0.67"
	OpenTofu      Tool = "tofu"
	MotoServer    Tool = "moto_server"
	Python        Tool = "python" // with pyftpdlib, pyOpenSSL, pycdlib, Jinja2 and PyYAML
	Ansible       Tool = "ansible-playbook"
	SSHServer     Tool = "sshd"
	SSHKeygen     Tool = "ssh-keygen"
	Xorriso       Tool = "xorriso"
	PreCommit     Tool = "pre-commit"
	Actionlint    Tool = "actionlint"
	Neovim        Tool = "nvim"
	CloudInit     Tool = "cloud-init"
)

// The tools that come with the system.
const (
	Bash     Tool = "bash"
	Chromium Tool = "chromium"
	Firefox  Tool = "firefox-esr"
	Git      Tool = "git"
	Node     Tool = "node"
)

// Path returns the absolute path of a tool: the one under .tools/, or else the
// one on PATH. Without either it calls [Unavailable].
func Path(t testing.TB, tool Tool) string {
	t.Helper()
	if path, err := filepath.EvalSymlinks(filepath.Join(corpus.Repository(t), ".tools", "bin", string(tool))); err == nil {
		return path
	}
	// Any other Python lacks the packages that the tests import.
	if path, err := exec.LookPath(string(tool)); err == nil && tool != Python {
		return path
	}
	Unavailable(t, string(tool), tool.howToGet())
	return ""
}

// Unavailable skips the test, naming what it lacks and the command that gets it.
// Under CI=true it fails the test instead, so that CI never passes by skipping.
func Unavailable(t testing.TB, what, command string) {
	t.Helper()
	corpus.Skip(t, what+" is missing; get it with: "+command)
}

func (tool Tool) howToGet() string {
	switch tool {
	case Bash, Chromium, Firefox, Git:
		return "apt-get install " + string(tool)
	case Node:
		return "apt-get install nodejs"
	default:
		return "make tools"
	}
}
