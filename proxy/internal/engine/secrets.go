package engine

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// SetSecret stores a secret. Nothing but a running operation can read it back.
func (e *Engine) SetSecret(name, value string) error {
	return e.putSecret(store.Secret{Name: name, Value: []byte(value)})
}

func (e *Engine) putSecret(secret store.Secret) error {
	const longestName = 256
	if secret.Name == "" || len(secret.Name) > longestName || strings.ContainsFunc(secret.Name, unicode.IsControl) {
		return Faultf("a secret's name must be one line of 1 to %d bytes", longestName)
	}
	return e.store.Update(func(tx store.Tx) error { return tx.PutSecret(secret) })
}

// DeleteSecret removes a secret.
func (e *Engine) DeleteSecret(name string) error {
	if _, err := e.secret(name); err != nil {
		return err
	}
	return e.store.Update(func(tx store.Tx) error { return tx.DeleteSecret(name) })
}

// SecretNames returns the names of the secrets, in order.
func (e *Engine) SecretNames() ([]string, error) {
	all, err := e.secrets()
	names := make([]string, len(all))
	for i, secret := range all {
		names[i] = secret.Name
	}
	return names, err
}

func (e *Engine) secrets() (all []store.Secret, err error) {
	err = e.store.View(func(tx store.Tx) (err error) {
		all, err = tx.Secrets()
		return err
	})
	return all, err
}

func (e *Engine) secret(name string) (secret *store.Secret, err error) {
	err = e.store.View(func(tx store.Tx) (err error) {
		secret, err = tx.Secret(name)
		return err
	})
	if secret == nil && err == nil {
		err = notFound("secret", name)
	}
	return secret, err
}

// secrets implements plugin.Secrets.
type secrets struct{ d *deployment }

func (s secrets) Get(name string) (string, error) {
	secret, err := s.d.engine.secret(name)
	if err != nil {
		return "", fmt.Errorf("%w: set it with `toscanvas secrets set %s`", err, name)
	}
	if !secret.Public {
		s.d.hidden.hide(string(secret.Value))
	}
	return string(secret.Value), nil
}

func (s secrets) Has(name string) bool {
	_, err := s.d.engine.secret(name)
	return err == nil
}

func (s secrets) Set(name, value string) error {
	s.d.hidden.hide(value)
	return s.put(store.Secret{Name: name, Value: []byte(value)})
}

func (s secrets) SetPublic(name, value string) error {
	return s.put(store.Secret{Name: name, Value: []byte(value), Public: true})
}

func (s secrets) put(secret store.Secret) error {
	if s.d.isScratch {
		return errRehearsal
	}
	return s.d.engine.putSecret(secret)
}

func (s secrets) Delete(name string) error {
	return s.d.update(func(tx store.Tx) error { return tx.DeleteSecret(name) })
}
