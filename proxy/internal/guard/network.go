package guard

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"
)

const (
	dialTimeout     = 30 * time.Second
	largestDownload = 1 << 30
)

// Network makes the connections that a blueprint asks for.
type Network struct {
	// OwnPort is the port that the proxy listens on, or 0.
	OwnPort uint16
	// AllowExecutables reports that the user opted in to downloading programs.
	AllowExecutables bool
}

// Check refuses link-local addresses, the cloud metadata services outside that range, and the proxy itself.
func (n Network) Check(address netip.AddrPort) error {
	ip := address.Addr().WithZone("").Unmap()
	switch {
	case ip.IsLinkLocalUnicast(), ip.IsLinkLocalMulticast():
		return refusef("%s is a link-local address, which a blueprint may not reach", ip)
	case slices.Contains([]string{"fd00:ec2::254", "100.100.100.200"}, ip.String()):
		return refusef("%s is a cloud's metadata service, which a blueprint may not reach", ip)
	case n.OwnPort != 0 && address.Port() == n.OwnPort && (ip.IsLoopback() || ip.IsUnspecified()):
		return refusef("%s is the proxy's own port, which a blueprint may not reach", address)
	}
	return nil
}

// Dial connects to host:port. It checks the address that the name resolves to, just before it is used.
func (n Network) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: dialTimeout, Control: func(_, resolved string, _ syscall.RawConn) error {
		parsed, err := netip.ParseAddrPort(resolved)
		if err != nil {
			return refusef("%q is not an IP address and port", resolved)
		}
		return n.Check(parsed)
	}}
	return dialer.DialContext(ctx, network, address)
}

// Client returns an HTTP client whose every request and redirect is checked. Both arguments may be nil.
func (n Network) Client(config *tls.Config, proxy func(*http.Request) (*url.URL, error)) *http.Client {
	transport := &http.Transport{DialContext: n.Dial, TLSClientConfig: config, DisableKeepAlives: true}
	if proxy != nil {
		// Through an HTTP proxy the dialler never sees the destination.
		transport.Proxy = func(request *http.Request) (*url.URL, error) {
			if err := n.checkURL(request.Context(), request.URL); err != nil {
				return nil, err
			}
			return proxy(request)
		}
	}
	return &http.Client{Transport: transport}
}

func (n Network) checkURL(ctx context.Context, target *url.URL) error {
	port, _ := strconv.ParseUint(target.Port(), 10, 16)
	// A name that only the HTTP proxy can resolve gives no address to check.
	ips, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", target.Hostname())
	for _, ip := range ips {
		if err := n.Check(netip.AddrPortFrom(ip, uint16(port))); err != nil {
			return err
		}
	}
	return nil
}

// Download describes a file to fetch.
type Download struct {
	URL                string
	Username, Password string // for basic authentication
	// Executable marks a program, or an archive that holds one.
	Executable bool
}

// CheckExecutables refuses, unless the user opted in, to fetch the program that what names.
func (n Network) CheckExecutables(what string) error {
	if n.AllowExecutables {
		return nil
	}
	return refusef("downloading the program %s needs --allow-downloads; or install it yourself", what)
}

// Download fetches a file to a path of the caller's choice, atomically.
func (n Network) Download(ctx context.Context, d Download, path string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.URL, nil)
	if err != nil {
		return refusef("cannot download: %v", errors.Unwrap(err))
	}
	shown, mode := request.URL.Redacted(), os.FileMode(0o600)
	if d.Executable {
		if err := n.CheckExecutables(shown); err != nil {
			return err
		}
		mode = 0o700
	}
	if d.Username != "" {
		request.SetBasicAuth(d.Username, d.Password)
	}
	response, err := n.Client(nil, http.ProxyFromEnvironment).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("downloading %s: the server answered %s", shown, response.Status)
	}
	if err := save(http.MaxBytesReader(nil, response.Body, largestDownload), path, mode); err != nil {
		return fmt.Errorf("downloading %s: %w", shown, err)
	}
	return nil
}

func save(content io.Reader, path string, mode os.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".download-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = io.Copy(draft, content)
	if err := errors.Join(err, draft.Chmod(mode), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
