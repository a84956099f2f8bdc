package remote

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Manager is an added manager. It is safe for concurrent use.
type Manager struct {
	Entry
	client *cloudify.Client
	store  *store.Store
}

const (
	// patience is how long a run waits for a manager that has stopped answering.
	patience = 30 * time.Second
	// longestSetup bounds the wait for a blueprint to be parsed, or a deployment to be made or removed.
	longestSetup = 15 * time.Minute
	// mostTries bounds the repeats of a request that changes something, and whose answer was lost.
	mostTries = 3
)

// command returns a command of toscanvas for this manager, for a message.
func (m *Manager) command(format string, args ...any) string {
	return fmt.Sprintf("`toscanvas %s --manager %s`", fmt.Sprintf(format, args...), m.Name)
}

// A pacer spaces requests out: closely at first, since much is done at once, and then a second apart.
type pacer struct{ pause time.Duration }

func (p *pacer) wait(ctx context.Context) error {
	p.pause = min(max(2*p.pause, 50*time.Millisecond), time.Second)
	select {
	case <-time.After(p.pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// patiently repeats a reading while the manager is out of reach or failing, until patience runs out.
func (m *Manager) patiently(ctx context.Context, read func() error) error {
	var pace pacer
	var deadline time.Time
	for {
		err := read()
		if deadline.IsZero() {
			deadline = time.Now().Add(patience)
		}
		if !cloudify.IsLost(err) && !cloudify.HasStatus(err, http.StatusInternalServerError) || time.Now().After(deadline) {
			return err
		}
		if err := pace.wait(ctx); err != nil {
			return err
		}
	}
}

// await polls until the manager has finished some work of its own, which is named for the error.
func (m *Manager) await(ctx context.Context, work string, poll func() (isDone bool, err error)) error {
	var pace pacer
	for deadline := time.Now().Add(longestSetup); time.Now().Before(deadline); {
		isDone := false
		err := m.patiently(ctx, func() (err error) {
			isDone, err = poll()
			return err
		})
		if isDone || err != nil {
			return err
		}
		if err := pace.wait(ctx); err != nil {
			return err
		}
	}
	return engine.Faultf("the manager has not finished %s after %.0f minutes; try again once it has", work, longestSetup.Minutes())
}

// SecretNames returns the names of the manager's secrets, in order.
func (m *Manager) SecretNames(ctx context.Context) ([]string, error) {
	names, err := m.client.SecretNames(ctx)
	for i, name := range names {
		names[i] = m.client.Text(name)
	}
	return names, err
}

// SetSecret stores a secret on the manager, for the whole tenant.
func (m *Manager) SetSecret(ctx context.Context, name, value string) error {
	return m.client.SetSecret(ctx, name, value)
}

// DeleteSecret removes a secret from the manager.
func (m *Manager) DeleteSecret(ctx context.Context, name string) error {
	return m.client.DeleteSecret(ctx, name)
}
