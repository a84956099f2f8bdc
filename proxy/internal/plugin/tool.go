package plugin

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/internal/shellword"
)

// ExecutablePath is the runtime property in which a node that installs a tool says where it is.
const ExecutablePath = "executable_path"

// Related returns the instance of the one node of a type that an instance is related to, or nil.
func Related(from Instance, typeName string) (Instance, error) {
	var found Instance
	for _, relationship := range from.Relationships() {
		switch node := relationship.Target.Node(); {
		case !node.Type.DerivesInAnyNamespace(typeName):
		case found == nil:
			found = relationship.Target
		case found.Node() != node:
			return nil, Fatalf("%s is related to both %s and %s, and may have one %s; remove a relationship", from.Node().Name, found.Node().Name, node.Name, typeName)
		}
	}
	return found, nil
}

// Tool is a program that a plugin runs.
type Tool struct {
	Names    []string // on PATH; the first that is there is taken
	HowToGet string
}

// Find returns the absolute path of the tool: the one stated, or without that the
// one on PATH. If it is not there, the result names it, and the error has the cure.
func (t Tool) Find(e *Env, stated string) (string, error) {
	names := t.Names
	switch {
	case stated == "":
	case filepath.IsAbs(stated) || filepath.Base(stated) == stated:
		names = []string{stated}
	default:
		names = []string{filepath.Join(e.Paths.Folder, strings.TrimPrefix(stated, "~/"))}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	if stated != "" {
		return stated, Fatalf("there is no program at %s: correct the path, or %s", stated, t.HowToGet)
	}
	return names[0], Fatalf("%s is not installed: %s", strings.Join(names, " or "), t.HowToGet)
}

// CloudEnvironment returns the variables for a cloud tool: own, over settings that keep it from
// reporting home and from taking the machine's credentials. A variable that the user passes on wins over those.
func (e *Env) CloudEnvironment(own map[string]string) map[string]string {
	variables := map[string]string{
		"AWS_EC2_METADATA_DISABLED": "true",
		"CHECKPOINT_DISABLE":        "1",
		"SLS_TELEMETRY_DISABLED":    "1",
		"SLS_NOTIFICATIONS_MODE":    "off",
	}
	maps.DeleteFunc(variables, func(name, _ string) bool {
		return os.Getenv(name) != "" && slices.Contains(e.Children.Pass, name)
	})
	maps.Copy(variables, own)
	return variables
}

// Explain adds the last lines that a failed child printed to its error, which is fatal.
func Explain(err error, command []string, printed string) error {
	const mostLines = 12
	if err == nil {
		return nil
	}
	lines := slices.DeleteFunc(strings.Split(printed, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	lines = lines[max(len(lines)-mostLines, 0):]
	return Fatalf("%s: %w%s", shellword.Quote(command...), err, strings.Join(append([]string{""}, lines...), "\n"))
}

// AlwaysFatal returns the task with every error of its run made [Fatal].
func (t Task) AlwaysFatal() Task {
	run := t.Run
	t.Run = func(ctx context.Context, op *Operation) error { return Fatal(run(ctx, op)) }
	return t
}

// Check refuses the operation if there is an error, and reports whether there is none.
func (p *Preflight) Check(err error) bool {
	if err != nil {
		p.Refuse("%v", err)
	}
	return err == nil
}
