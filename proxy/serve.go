package proxy

import (
	"crypto/rand"
	"net/http"

	"github.com/toscanvas/toscanvas/proxy/internal/api"
)

// Handler serves a site, and the API under /api/ to those who send the returned
// token. It must be served on 127.0.0.1, at Options.Port.
func (p *Proxy) Handler(site http.Handler) (handler http.Handler, token string) {
	token = rand.Text()
	return api.Guard(p.port, token, site, api.Handler(p.engine)), token
}

// SiteOnly serves a site with no API, to those who call this machine by a loopback name.
func SiteOnly(site http.Handler, port uint16) http.Handler { return api.Guard(port, "", site, nil) }
