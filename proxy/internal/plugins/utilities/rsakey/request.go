package rsakey

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const fewestBits, usualBits, mostBits = 1024, 2048, 16384

// request is what a blueprint asks of create.
type request struct {
	config                      *model.Value
	name                        string
	bits                        int
	paths                       pair
	useStore, reuse             bool
	exportPublic, exportPrivate bool
}

func readRequest(op *plugin.Operation) request {
	settings, config := task.Settings(op), task.ResourceConfig(op)
	return request{
		config:        config,
		name:          cmp.Or(plugin.Text(config.Get("key_name")), plugin.Text(settings.Get("key_name")), op.Deployment.ID()+"-"+op.Self.ID()),
		bits:          int(task.Number(config.Get("bits"), usualBits)),
		paths:         pair{plugin.Text(config.Get(privatePathKey)), plugin.Text(config.Get(publicPathKey))},
		useStore:      task.Flag(settings.Get("use_secret_store")),
		reuse:         task.Flag(settings.Get("use_secrets_if_exist")),
		exportPublic:  task.Flag(settings.Get("store_public_key_material")),
		exportPrivate: task.Flag(settings.Get("store_private_key_material")),
	}
}

func (r request) check() error {
	algorithm, format := cmp.Or(plugin.Text(r.config.Get("algorithm")), "RSA"), r.config.Get("openssh_format")
	switch {
	case !strings.EqualFold(algorithm, "RSA"):
		return fmt.Errorf("the algorithm is %q, but only RSA is supported", algorithm)
	case !format.IsNull() && !task.Flag(format):
		return errors.New("openssh_format must be true: the public key has no other format")
	case r.bits < fewestBits || r.bits > mostBits:
		return fmt.Errorf("bits is %d, but must be from %d to %d", r.bits, fewestBits, mostBits)
	case r.reuse && !r.useStore:
		return errors.New("use_secrets_if_exist needs use_secret_store")
	case !r.useStore && r.paths.private == "" && !r.exportPrivate:
		return errors.New("the private key would be lost: set use_secret_store, private_key_path or store_private_key_material")
	}
	return nil
}

// findsPair reports whether the store has a pair to reuse. Any other secret under the key's names is an error.
func (r request) findsPair(secrets plugin.Secrets) (bool, error) {
	names := secretNames(r.name)
	hasPrivate, hasPublic := secrets.Has(names.private), secrets.Has(names.public)
	switch {
	case !r.useStore || !hasPrivate && !hasPublic:
		return false, nil
	case !r.reuse:
		return false, fmt.Errorf("the secret %q or %q exists already: delete it, choose another key_name, or set use_secrets_if_exist", names.private, names.public)
	case hasPrivate != hasPublic:
		return false, fmt.Errorf("only one of the secrets %q and %q exists: set both, or neither", names.private, names.public)
	}
	return true, nil
}

// checkPath confines a key file, and keeps it out of the user's own ~/.ssh even where that folder is allowed.
func checkPath(env *plugin.Env, name string) error {
	if name == "" {
		return nil
	}
	path, err := env.Paths.Resolve(name)
	if err != nil {
		return err
	}
	if home, err := os.UserHomeDir(); err == nil {
		if _, err := (guard.Paths{Folder: filepath.Join(home, ".ssh")}).Resolve(path); err == nil {
			return fmt.Errorf("path %q is in your own .ssh folder, which the proxy never touches: choose another", name)
		}
	}
	return nil
}
