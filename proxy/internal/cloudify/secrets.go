package cloudify

import (
	"context"
	"net/http"
	"net/url"
	"slices"
)

// SecretNames returns the names of the secrets, in order. No method reads a value.
func (c *Client) SecretNames(ctx context.Context) ([]string, error) {
	secrets, err := list[struct{ Key string }](ctx, c, route("secrets"), url.Values{"_include": {"key"}})
	names := make([]string, len(secrets))
	for i, secret := range secrets {
		names[i] = secret.Key
	}
	slices.Sort(names)
	return names, err
}

// SetSecret makes a secret, or gives one another value.
func (c *Client) SetSecret(ctx context.Context, name, value string) error {
	c.Masker.Add(value)
	_, err := c.change(ctx, http.MethodPut, route("secrets", name), nil, map[string]any{"value": value, "update_if_exists": true, "visibility": "tenant"})
	return err
}

// DeleteSecret removes a secret.
func (c *Client) DeleteSecret(ctx context.Context, name string) error {
	_, err := c.change(ctx, http.MethodDelete, route("secrets", name), nil, nil)
	return err
}
