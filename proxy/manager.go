package proxy

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
	"github.com/toscanvas/toscanvas/proxy/internal/terminal"
)

// ManagerAccount is a Cloudify Manager's address, and how to sign in there.
type ManagerAccount struct {
	URL    string
	Tenant string // "" for default_tenant
	User   string // "" if Credential is a token
	// Credential is the user's password, or a token.
	Credential string
	// CA holds the only certificates to trust, as PEM. Without it the system's are trusted.
	CA string
}

// AddManager tries an account and stores it with the secrets, in place of any under that name.
// It refuses one that the manager refuses, and warns of one that it could not try.
func (p *Proxy) AddManager(ctx context.Context, name string, account ManagerAccount) (warnings []string, _ error) {
	return p.managers.Add(ctx, name, cloudify.Account(account))
}

// ListManagers prints a line for each added manager.
func (p *Proxy) ListManagers(console Console) error {
	entries, err := p.managers.List()
	console.terminal().Managers(entries)
	return err
}

// RemoveManager forgets a manager and its credential.
func (p *Proxy) RemoveManager(name string) error { return p.managers.Remove(name) }

// Manager is an added Cloudify Manager. A method that [Proxy] has too does the same on the manager.
type Manager struct{ remote *remote.Manager }

// Manager returns an added manager. It does not connect yet.
func (p *Proxy) Manager(name string) (*Manager, error) {
	m, err := p.managers.Manager(name)
	if err != nil {
		return nil, err
	}
	return &Manager{m}, nil
}

// Run shows the manager and the files, and connects only once the user has consented to them.
// It then follows the workflow to its end; ending ctx cancels that. If the connection or
// the process is lost, an equal Run takes it up where it broke off, and starts nothing.
func (m *Manager) Run(ctx context.Context, run Run, console Console) error {
	t := console.terminal()
	request := run.request(t)
	outline, err := m.remote.Outline(request)
	if err != nil {
		return err
	}
	if run.DryRun || run.Yes || run.Blueprint == nil {
		t.Plan(outline)
	} else if err := t.Approve(ctx, outline); err != nil {
		return engine.NewFault(err)
	}
	if run.DryRun {
		return nil
	}
	request.Approve = func(_ context.Context, plan *engine.Plan) error {
		t.Warn(slices.DeleteFunc(plan.Warnings, func(warning string) bool { return slices.Contains(outline.Warnings, warning) })...)
		t.Separate()
		return nil
	}
	if err = m.remote.Run(ctx, request); !run.Yes && m.askForSecrets(ctx, err, t) {
		err = m.remote.Run(ctx, request)
	}
	if err != nil {
		return err
	}
	view, err := m.remote.Show(ctx, run.Deployment)
	if err != nil { // the run has succeeded all the same
		view = &engine.View{ID: run.Deployment, Problem: "the outputs cannot be read: " + err.Error()}
	}
	t.Summary(run.Workflow, view)
	return nil
}

// askForSecrets reports whether missing secrets were all that a run was refused for, and the user has now set them.
func (m *Manager) askForSecrets(ctx context.Context, refusal error, t *terminal.Terminal) bool {
	refused, ok := errors.AsType[*engine.RefusedError](refusal)
	if !ok || len(refused.Plan.Obstacles()) > len(refused.Plan.MissingSecrets) {
		return false
	}
	for _, name := range refused.Plan.MissingSecrets {
		value, err := t.AskSecret(ctx, name, m.remote.Name)
		if err != nil || value == "" {
			return false
		}
		if err := m.remote.SetSecret(ctx, name, value); err != nil {
			t.Warn(err.Error())
			return false
		}
	}
	return true
}

// Cancel asks the run of a deployment to stop once its running operations have ended. With kill those are stopped too.
func (m *Manager) Cancel(ctx context.Context, id string, kill bool) error {
	return m.remote.Cancel(ctx, id, kill)
}

// ListDeployments prints a line for each deployment.
func (m *Manager) ListDeployments(console Console) error {
	summaries, err := m.remote.List(context.Background())
	console.terminal().Deployments(summaries)
	return err
}

// ShowDeployment prints a deployment. Outputs that read a secret are masked.
func (m *Manager) ShowDeployment(id string, console Console) error {
	view, err := m.remote.Show(context.Background(), id)
	if err == nil {
		console.terminal().Deployment(view)
	}
	return err
}

// WriteDeployment writes a deployment as JSON. Outputs that read a secret are masked.
func (m *Manager) WriteDeployment(id string, w io.Writer) error {
	view, err := m.remote.Show(context.Background(), id)
	if err != nil {
		return err
	}
	return writeView(view, w)
}

// ShowLog prints the log of a deployment's execution. They count from 1, and 0 is the last.
func (m *Manager) ShowLog(id string, execution int, console Console) error {
	return m.remote.Log(context.Background(), id, execution, false, console.terminal().Event)
}

// FollowLog is [Manager.ShowLog] until the execution has ended. It fails if that does, and never cancels it.
func (m *Manager) FollowLog(ctx context.Context, id string, execution int, console Console) error {
	return m.remote.Log(ctx, id, execution, true, console.terminal().Event)
}

// DeleteDeployment removes a deployment, and leaves its blueprint. Without force the manager refuses one that is still installed.
func (m *Manager) DeleteDeployment(ctx context.Context, id string, force bool) error {
	return m.remote.Delete(ctx, id, force)
}

// SetSecret stores a secret for the manager's tenant.
func (m *Manager) SetSecret(name, value string) error {
	return m.remote.SetSecret(context.Background(), name, value)
}

// DeleteSecret removes a secret.
func (m *Manager) DeleteSecret(name string) error {
	return m.remote.DeleteSecret(context.Background(), name)
}

// SecretNames returns the names of the secrets, in order.
func (m *Manager) SecretNames() ([]string, error) { return m.remote.SecretNames(context.Background()) }

// ListBlueprints prints a line for each of the manager's blueprints.
func (m *Manager) ListBlueprints(ctx context.Context, console Console) error {
	blueprints, err := m.remote.Blueprints(ctx)
	console.terminal().Blueprints(blueprints)
	return err
}

// OpenBlueprint downloads one of the manager's blueprints, and returns its main file and all its files.
func (m *Manager) OpenBlueprint(ctx context.Context, id string) (entry string, _ project.Archive, _ error) {
	return m.remote.OpenBlueprint(ctx, id)
}

// ListPlugins prints a line for each release of the manager's plugins.
func (m *Manager) ListPlugins(ctx context.Context, console Console) error {
	plugins, err := m.remote.Plugins(ctx)
	console.terminal().Plugins(plugins)
	return err
}

// LoadPlugins hands add the YAML of a plugin, with a line that says where it is from. The name is NAME for the
// newest release, NAME@VERSION, or "" for the newest release of every plugin. One that fails does not stop the others.
func (m *Manager) LoadPlugins(ctx context.Context, name string, add func(source string, yaml []byte) error) error {
	return m.remote.LoadPlugins(ctx, name, add)
}
