// Package rsakey makes an SSH key pair and keeps it in secrets, files or runtime properties.
package rsakey

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// Family returns the operations of cloudify.nodes.keys.RSAKey.
func Family() plugin.Plugin {
	return plugin.Plugin{Tasks: map[string]plugin.Task{
		"cloudify_ssh_key.operations.create": {Run: create, Preflight: preflightCreate},
		"cloudify_ssh_key.operations.delete": {Run: remove, Preflight: preflightRemove},
	}}
}

// The keys that both the config and the runtime properties have, and those of the latter alone.
const (
	privatePathKey   = "private_key_path"
	publicPathKey    = "public_key_path"
	privateExportKey = "private_key_export"
	publicExportKey  = "public_key_export"
	nameKey          = "secret_key_name"
	ownerKey         = "secrets_key_owner"
)

// storing keeps instances that share a key name from each making a pair of their own.
var storing sync.Mutex

type pair struct{ private, public string }

func secretNames(name string) pair { return pair{name + "_private", name + "_public"} }

func generate(bits int) (pair, error) {
	key, err := rsa.GenerateKey(rand.Reader, bits)
	if err != nil {
		return pair{}, err
	}
	public, err := ssh.NewPublicKey(&key.PublicKey)
	if err != nil {
		return pair{}, err
	}
	private := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})
	return pair{string(private), strings.TrimSpace(string(ssh.MarshalAuthorizedKey(public)))}, nil
}

func hasRun(op *plugin.Operation) bool {
	runtime := op.Self.Runtime()
	return runtime.Get(nameKey) != nil || runtime.Get(privatePathKey) != nil || runtime.Get(privateExportKey) != nil
}

func create(_ context.Context, op *plugin.Operation) error {
	if hasRun(op) {
		op.Log.Infof("skipped: the key exists")
		return nil
	}
	r := readRequest(op)
	if err := errors.Join(r.check(), checkPath(op.Env, r.paths.private), checkPath(op.Env, r.paths.public)); err != nil {
		return plugin.Fatal(err)
	}
	for _, key := range []string{"comment", "passphrase", "unvalidated"} {
		if plugin.Text(r.config.Get(key)) != "" {
			op.Log.Warnf("resource_config.%s has no effect", key)
		}
	}
	if r.useStore {
		storing.Lock()
		defer storing.Unlock()
	}
	keys, isNew, err := r.obtain(op.Secrets)
	if err != nil {
		return plugin.Fatal(err)
	}
	op.Mask(model.NewString(keys.private))
	runtime, err := r.keep(op, keys, isNew)
	if err != nil {
		// Half a key would make the next attempt skip, or stumble over its own secrets.
		return plugin.Fatal(errors.Join(err, discard(op.Env, runtime)))
	}
	return op.Self.Update(func(old *model.Value) (*model.Value, error) { return old.Overlay(runtime), nil })
}

func (r request) obtain(secrets plugin.Secrets) (keys pair, isNew bool, err error) {
	reuse, err := r.findsPair(secrets)
	if err != nil {
		return pair{}, false, err
	}
	if !reuse {
		keys, err = generate(r.bits)
		return keys, true, err
	}
	names := secretNames(r.name)
	private, errPrivate := secrets.Get(names.private)
	public, errPublic := secrets.Get(names.public)
	return pair{private, strings.TrimSpace(public)}, false, errors.Join(errPrivate, errPublic)
}

// keep stores the keys. It returns the runtime properties for what it has stored, also after an error.
func (r request) keep(op *plugin.Operation, keys pair, isNew bool) (*model.Value, error) {
	runtime := model.NewMap()
	if r.useStore {
		runtime = plugin.Map(nameKey, r.name, ownerKey, isNew)
	}
	if names := secretNames(r.name); r.useStore && isNew {
		if err := errors.Join(op.Secrets.Set(names.private, keys.private), op.Secrets.SetPublic(names.public, keys.public)); err != nil {
			return runtime, err
		}
	}
	for _, file := range []struct{ key, path, content string }{
		{privatePathKey, r.paths.private, keys.private},
		{publicPathKey, r.paths.public, keys.public + "\n"},
	} {
		if file.path == "" {
			continue
		}
		path, err := op.Paths.Resolve(file.path)
		if err == nil {
			err = op.Paths.WriteFile(path, []byte(file.content), 0o600)
		}
		if err != nil {
			return runtime, fmt.Errorf("%s: %w", file.key, err)
		}
		runtime = runtime.With(file.key, model.NewString(path))
	}
	if r.exportPublic {
		runtime = runtime.With(publicExportKey, model.NewString(keys.public))
	}
	if r.exportPrivate {
		runtime = runtime.With(privateExportKey, model.NewString(keys.private))
	}
	return runtime, nil
}

// belongings returns the files and secrets that runtime properties record as the instance's own.
func belongings(runtime *model.Value) (paths, secrets []string) {
	paths = append(plugin.Strings(runtime.Get(privatePathKey)), plugin.Strings(runtime.Get(publicPathKey))...)
	if runtime.Get(ownerKey).IsTrue() {
		names := secretNames(runtime.Get(nameKey).Literal())
		secrets = []string{names.private, names.public}
	}
	return paths, secrets
}

func discard(env *plugin.Env, runtime *model.Value) error {
	var errs []error
	paths, secrets := belongings(runtime)
	for _, path := range paths {
		err := checkPath(env, path)
		if err == nil {
			err = env.Paths.Remove(path)
		}
		errs = append(errs, err)
	}
	for _, name := range secrets {
		errs = append(errs, env.Secrets.Delete(name))
	}
	return errors.Join(errs...)
}

func remove(_ context.Context, op *plugin.Operation) error {
	if err := discard(op.Env, op.Self.Runtime()); err != nil {
		return err
	}
	return op.Self.Update(func(*model.Value) (*model.Value, error) { return nil, nil })
}

func preflightCreate(op *plugin.Operation, p *plugin.Preflight) {
	r := readRequest(op)
	if r.config.IsKnown() {
		task.Foresee(p, r.check())
	}
	task.NotePath(op.Env, p, "written", r.config.Get(privatePathKey))
	task.NotePath(op.Env, p, "written", r.config.Get(publicPathKey))
	reuse, err := r.findsPair(op.Secrets)
	if !hasRun(op) {
		task.Foresee(p, err)
	}
	if r.useStore {
		kind, names := plugin.WritesSecret, secretNames(r.name)
		if reuse {
			kind = plugin.ReadsSecret
		}
		p.Add(kind, names.private)
		p.Add(kind, names.public)
	}
}

func preflightRemove(op *plugin.Operation, p *plugin.Preflight) {
	paths, secrets := belongings(op.Self.Runtime())
	for _, path := range paths {
		p.Add(plugin.Touches, path+" (removed)")
	}
	for _, name := range secrets {
		p.Add(plugin.WritesSecret, name+" (removed)")
	}
}
