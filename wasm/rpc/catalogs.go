package rpc

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
)

// remoteCatalog is where a catalog can be fetched. The page does so only when the user asks.
type remoteCatalog struct {
	Name   string `json:"name"`
	URL    string `json:"url"`
	SHA256 string `json:"sha256,omitempty"`
}

func (s *Session) wellKnownPlugins(none) ([]remoteCatalog, error) {
	var plugins []remoteCatalog
	for _, plugin := range catalog.Plugins() {
		plugins = append(plugins, remoteCatalog(plugin))
	}
	return plugins, nil
}

type importSourceParams struct {
	Target string `json:"target"`
}

// importSource says where a missing import could be had, or returns nil.
func (s *Session) importSource(p importSourceParams) (*remoteCatalog, error) {
	if name, isPlugin := strings.CutPrefix(p.Target, "plugin:"); isPlugin {
		name, _, _ = strings.Cut(name, "?")
		if plugin, known := catalog.LookupPlugin(strings.TrimSpace(name)); known {
			return new(remoteCatalog(plugin)), nil
		}
	}
	if scheme, rest, _ := strings.Cut(p.Target, "://"); scheme == "https" || scheme == "http" {
		host, _, _ := strings.Cut(rest, "/")
		return &remoteCatalog{Name: "it from " + host[strings.LastIndexByte(host, '@')+1:], URL: p.Target}, nil
	}
	return nil, nil
}
