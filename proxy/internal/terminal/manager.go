package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
)

// managerPlan says where a run goes, and names every file that goes there.
func (t *Terminal) managerPlan(plan *engine.Plan) {
	to := plan.Destination
	t.printf("%s\n", t.paint(bold, fmt.Sprintf("Plan for %s on deployment %s, on the manager %s", plan.Workflow, plan.Deployment, to.Manager)))
	t.printf("%s\n", t.paint(plain, to.URL+", tenant "+to.Tenant))
	if len(to.Files) > 0 {
		t.printf("\n%s\n", t.paint(bold, "If the deployment is new, these files are uploaded as "+plan.Blueprint+":"))
	}
	var rows [][]string
	for _, file := range to.Files {
		rows = append(rows, []string{"  " + file.Path, fmt.Sprintf("%d bytes", file.Size)})
	}
	t.table(rows)
	t.list("Notes:", bold, to.Notes)
	t.list("The manager must have these secrets:", bold, to.Secrets)
	t.Warn(plan.Warnings...)
}

// Warn prints warnings that came up after the plan.
func (t *Terminal) Warn(warnings ...string) { t.list("Warnings:", yellow, warnings) }

// Separate sets what follows apart from the plan.
func (t *Terminal) Separate() { t.printf("\n") }

// Managers prints a line for each manager, and nothing if there is none.
func (t *Terminal) Managers(entries []remote.Entry) {
	listing(t, []string{"NAME", "URL", "TENANT", "USER", "CA"}, entries, func(e remote.Entry) []string {
		return []string{e.Name, e.URL, e.Tenant, cmp.Or(e.User, "(a token)"), map[bool]string{true: "private", false: "-"}[e.HasCA]}
	})
}

// Blueprints prints a line for each blueprint of a manager.
func (t *Terminal) Blueprints(blueprints []cloudify.Blueprint) {
	listing(t, []string{"ID", "STATE", "MAIN FILE"}, blueprints, func(b cloudify.Blueprint) []string { return []string{b.ID, b.State, b.MainFile} })
}

// Plugins prints a line for each release of a manager's plugins.
func (t *Terminal) Plugins(plugins []cloudify.Plugin) {
	listing(t, []string{"NAME", "VERSION"}, plugins, func(p cloudify.Plugin) []string { return []string{p.Package, p.Version} })
}

// AskSecret reads the value of a secret that a manager lacks, without showing it.
func (t *Terminal) AskSecret(ctx context.Context, name, manager string) (string, error) {
	keyboard, isFile := t.In.(*os.File)
	if !isFile {
		return "", errors.ErrUnsupported
	}
	descriptor := int(keyboard.Fd())
	echoing, err := term.GetState(descriptor)
	if err != nil {
		return "", err
	}
	t.printf("%s", t.paint(plain, fmt.Sprintf("%s lacks the secret %s. Its value (not shown), or nothing to stop: ", manager, name)))
	defer t.printf("\n")
	typed := make(chan []byte, 1)
	go func() {
		value, _ := term.ReadPassword(descriptor) // no answer is an empty one
		typed <- value
	}()
	select {
	case value := <-typed:
		return string(value), nil
	case <-ctx.Done():
		return "", errors.Join(ctx.Err(), term.Restore(descriptor, echoing))
	}
}
