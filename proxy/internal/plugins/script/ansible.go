package script

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/scriptinput"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/unpack"
)

func ansibleFlags() []string { return []string{"--inventory", "localhost,", "--connection", "local"} }

func runAnsible(ctx context.Context, op *plugin.Operation, command child.Command, file string) (*model.Value, error) {
	playbook, err := findPlaybook(file, op.Definition.Name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", op.Definition.Implementation, err)
	}
	// In a file, the inputs are not among the arguments that every user of the machine can list.
	variablesFile := file + ".json"
	extra := plugin.Map("ansible_python_interpreter", "{{ ansible_playbook_python }}").Overlay(scriptinput.ForAnsible(op.Inputs))
	if err := os.WriteFile(variablesFile, []byte(extra.String()), 0o600); err != nil {
		return nil, err
	}
	command.Args = append(ansibleFlags(), "--extra-vars", "@"+variablesFile, playbook)
	command.Env["ANSIBLE_REMOTE_TMP"] = file + ".tmp" // else it is in the user's real home
	_, err = op.Exec(ctx, command)
	return nil, err
}

func isYAML(file string) bool { return filepath.Ext(file) == ".yml" || filepath.Ext(file) == ".yaml" }

func findPlaybook(file, operation string) (string, error) {
	if isYAML(file) {
		return file, nil
	}
	if err := unpack.Archive(file, file+".d"); err != nil {
		return "", err
	}
	folder := unpack.SoleFolder(file + ".d")
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return entry.IsDir() || !isYAML(entry.Name()) })
	for _, entry := range entries {
		if len(entries) == 1 || strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())) == operation {
			return filepath.Join(folder, entry.Name()), nil
		}
	}
	return "", fmt.Errorf("it has %d playbooks at its top, and none is %s.yml", len(entries), operation)
}
