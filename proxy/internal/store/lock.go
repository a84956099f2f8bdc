package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// CheckID refuses a deployment id that could not be the name of a folder on every system.
func CheckID(id string) error {
	const longest = 128
	isOther := func(r rune) bool {
		return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-", r)
	}
	if id == "" || len(id) > longest || strings.ContainsFunc(id, isOther) || id[0] == '.' || id[0] == '-' || !filepath.IsLocal(id) {
		return fmt.Errorf("%.140q cannot name a deployment: use up to %d letters, digits, dots, dashes and underscores, and start with a letter or digit", id, longest)
	}
	return nil
}

// Folder returns a deployment's own folder, which need not exist.
func (s *Store) Folder(deployment string) string {
	return filepath.Join(s.folder, "deployments", deployment)
}

// ErrBusy reports that another execution has the deployment.
var ErrBusy = errors.New("is busy with another execution: wait for it to end, or cancel it")

// Lock claims a deployment until release is called or the process ends, however it ends.
func (s *Store) Lock(ctx context.Context, deployment string) (release func() error, err error) {
	if err := CheckID(deployment); err != nil {
		return nil, err
	}
	// IsBusy holds the lock for a moment, so one try is not enough.
	const patience, interval = 300 * time.Millisecond, 10 * time.Millisecond
	trying, stop := context.WithTimeout(ctx, patience)
	defer stop()
	lock := s.lockOf(deployment)
	switch _, err := lock.TryLockContext(trying, interval); {
	case err == nil:
		return lock.Unlock, nil
	case ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("deployment %q %w", deployment, ErrBusy)
	default:
		return nil, err
	}
}

// IsBusy reports whether a living process has claimed a deployment.
func (s *Store) IsBusy(deployment string) bool {
	lock := s.lockOf(deployment)
	isFree, err := lock.TryRLock()
	return errors.Join(err, lock.Unlock()) == nil && !isFree
}

func (s *Store) lockOf(deployment string) *flock.Flock {
	return flock.New(filepath.Join(s.folder, "locks", deployment))
}
