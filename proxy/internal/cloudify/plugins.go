package cloudify

import (
	"context"
	"net/url"
)

// Plugin is one release of a plugin that the manager has.
type Plugin struct {
	ID      string `json:"id"`
	Package string `json:"package_name"`
	Version string `json:"package_version"`
}

// Plugins lists the plugins.
func (c *Client) Plugins(ctx context.Context) ([]Plugin, error) {
	return list[Plugin](ctx, c, route("plugins"), url.Values{"_include": {"id,package_name,package_version"}})
}

// PluginYAML returns a plugin's types, in the newest version of the language that it has them in.
func (c *Client) PluginYAML(ctx context.Context, id string) ([]byte, error) {
	return c.read(ctx, route("plugins", id, "yaml"), url.Values{"dsl_version": {"1_5"}}, transferTimeout)
}
