package rest

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const usualTimeout = 5 * time.Minute

// connectionSettings puts the input auth over those properties of a node that are about the connection.
func connectionSettings(properties, auth *model.Value) *model.Value {
	settings := model.NewMap()
	for _, key := range []string{"hosts", "host", "port", "ssl", "verify", "cert", "timeout", "proxies", "auth"} {
		if value := properties.Get(key); value != nil {
			settings = settings.With(key, value)
		}
	}
	return overlay(settings, task.Without(auth, "params"))
}

// overlay is [model.Value.Overlay] with host and hosts as one setting.
func overlay(weaker, stronger *model.Value) *model.Value {
	if len(hostsOf(stronger)) > 0 {
		weaker = task.Without(weaker, "hosts", "host")
	}
	return weaker.Overlay(stronger)
}

func hostsOf(call *model.Value) []string {
	if hosts := task.Texts(call.Get("hosts")); len(hosts) > 0 {
		return hosts
	}
	return task.Texts(call.Get("host"))
}

// origins returns scheme://host:port for each host of a call.
func origins(call *model.Value) (all []string) {
	scheme, port := "http", "80"
	if task.Flag(call.Get("ssl")) {
		scheme, port = "https", "443"
	}
	if given := plugin.Text(call.Get("port")); given != "" && given != "-1" {
		port = given
	}
	for _, host := range hostsOf(call) {
		all = append(all, scheme+"://"+net.JoinHostPort(strings.Trim(host, "[]"), port))
	}
	return all
}

func newClient(env *plugin.Env, call *model.Value) (*http.Client, error) {
	config := &tls.Config{}
	if err := errors.Join(trust(env, config, call.Get("verify")), identify(env, config, call.Get("cert"))); err != nil {
		return nil, err
	}
	client := env.Network.Client(config, proxyOf(call.Get("proxies")))
	client.Timeout = timeoutOf(call.Get("timeout"))
	return client, nil
}

// timeoutOf reads seconds, or a pair of them for connecting and reading.
func timeoutOf(given *model.Value) (total time.Duration) {
	for _, part := range asPath(given) {
		total += task.Seconds(part, usualTimeout)
	}
	if total <= 0 {
		return usualTimeout
	}
	return total
}

func trust(env *plugin.Env, config *tls.Config, verify *model.Value) error {
	switch text := plugin.Text(verify); {
	case text == "" || task.Flag(verify):
		return nil
	case strings.EqualFold(text, "false"):
		config.InsecureSkipVerify = true
		return nil
	default:
		authorities, err := readPEM(env, text)
		if err != nil {
			return fmt.Errorf("verify: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return errors.New("verify holds no certificate in PEM form")
		}
		return nil
	}
}

// identify loads a client certificate and its key, which come as one text or as a pair.
func identify(env *plugin.Env, config *tls.Config, cert *model.Value) error {
	var both []byte
	for _, part := range plugin.Strings(cert) {
		data, err := readPEM(env, part)
		if err != nil {
			return fmt.Errorf("cert: %w", err)
		}
		both = append(append(both, data...), '\n')
	}
	if both == nil {
		return nil
	}
	certificate, err := tls.X509KeyPair(both, both)
	if err != nil {
		return fmt.Errorf("cert must hold a certificate and its key in PEM form: %w", err)
	}
	config.Certificates = []tls.Certificate{certificate}
	return nil
}

func isPath(text string) bool {
	return text != "" && !strings.Contains(text, "-----BEGIN") && !strings.EqualFold(text, "true") && !strings.EqualFold(text, "false")
}

func readPEM(env *plugin.Env, textOrPath string) ([]byte, error) {
	if isPath(textOrPath) {
		return env.Paths.ReadFile(textOrPath)
	}
	return []byte(textOrPath), nil
}

func proxyOf(proxies *model.Value) func(*http.Request) (*url.URL, error) {
	if len(proxies.Entries()) == 0 {
		return http.ProxyFromEnvironment
	}
	return func(request *http.Request) (*url.URL, error) {
		for _, key := range []string{request.URL.Scheme + "://" + request.URL.Hostname(), request.URL.Scheme, "all"} {
			if address := plugin.Text(proxies.Get(key)); address != "" {
				return parseProxy(address)
			}
		}
		return nil, nil
	}
}

func parseProxy(address string) (*url.URL, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, plugin.Fatalf("proxies: %w", errors.Unwrap(err))
	}
	return parsed, nil
}

func redacted(address string) string {
	if parsed, err := parseProxy(address); err == nil {
		return parsed.Redacted()
	}
	return address
}
