// Package cloudify is a client of a Cloudify Manager's REST API, version 3.1.
//
// It sends credentials to the manager's own origin only, and its errors are safe to print.
package cloudify

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
)

// APIPath is where a manager has its routes.
const APIPath = "/api/v3.1"

// The longest that a request may take.
const (
	connectTimeout  = 10 * time.Second
	readTimeout     = 30 * time.Second
	changeTimeout   = 2 * time.Minute
	transferTimeout = 15 * time.Minute
)

// Account is a manager's address, and how to sign in there.
type Account struct {
	URL    string // without APIPath
	Tenant string
	User   string // "" if Credential is a token
	// Credential is the user's password, or a token.
	Credential string
	// CA holds the only certificates to trust, as PEM. Without it the system's are trusted.
	CA string
}

// Client calls one manager. It is safe for concurrent use.
type Client struct {
	// Masker hides the credential, and the secrets that this client has set.
	Masker guard.Masker

	url    string
	header http.Header
	http   *http.Client
}

// New returns a client. It does not connect yet.
func New(account Account) (*Client, error) {
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout: connectTimeout, IdleConnTimeout: readTimeout,
	}
	if account.CA != "" {
		transport.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM([]byte(account.CA)) {
			return nil, errors.New("the CA file holds no certificate in PEM form, which begins with -----BEGIN CERTIFICATE-----")
		}
	}
	c := &Client{
		url: account.URL, header: http.Header{"Tenant": {account.Tenant}},
		http: &http.Client{Transport: transport, CheckRedirect: stayAtOrigin},
	}
	c.Masker.Add(account.Credential)
	if account.User == "" {
		c.header.Set("Authentication-Token", account.Credential)
		return c, nil
	}
	basic := base64.StdEncoding.EncodeToString([]byte(account.User + ":" + account.Credential))
	c.Masker.Add(basic)
	c.header.Set("Authorization", "Basic "+basic)
	return c, nil
}

// stayAtOrigin follows a redirect only for reading, and only to the scheme, host and port that the user gave.
func stayAtOrigin(next *http.Request, earlier []*http.Request) error {
	const mostRedirects = 5
	first := earlier[0]
	if first.Method != http.MethodGet || next.URL.Scheme != first.URL.Scheme || next.URL.Host != first.URL.Host || len(earlier) > mostRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

// route joins the parts of a path. Each is one segment, whatever it holds.
func route(parts ...string) string {
	var path strings.Builder
	for _, part := range parts {
		if strings.Trim(part, ".") == "" {
			path.WriteString("/" + strings.Repeat("%2E", len(part)))
		} else {
			path.WriteString("/" + url.PathEscape(part))
		}
	}
	return path.String()
}

type request struct {
	method, path string
	query        url.Values
	contentType  string
	body         []byte
	timeout      time.Duration
}

// send makes one request, and returns the body of an answer that reports success.
func (c *Client) send(ctx context.Context, r request) ([]byte, error) {
	limited, cancel := context.WithTimeout(ctx, r.timeout)
	defer cancel()
	outgoing, err := http.NewRequestWithContext(limited, r.method, c.url+APIPath+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, err
	}
	outgoing.URL.RawQuery, outgoing.Header = r.query.Encode(), c.header.Clone()
	if r.contentType != "" {
		outgoing.Header.Set("Content-Type", r.contentType)
	}
	response, err := c.http.Do(outgoing)
	if err != nil {
		return nil, c.transportError(ctx, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, project.MaxArchiveSize+1))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, c.answerError(response, body)
	case err != nil:
		return nil, c.transportError(ctx, err)
	case len(body) > project.MaxArchiveSize:
		return nil, &Error{Status: response.StatusCode, Message: fmt.Sprintf("the manager sent more than %d MB, which is the limit", project.MaxArchiveSize>>20)}
	}
	return body, nil
}

// read sends a GET, which is safe to repeat, and so bridges a dropped connection or two.
func (c *Client) read(ctx context.Context, path string, query url.Values, timeout time.Duration) ([]byte, error) {
	const tries, pause = 3, 200 * time.Millisecond
	for try := 1; ; try++ {
		body, err := c.send(ctx, request{method: http.MethodGet, path: path, query: query, timeout: timeout})
		if !IsLost(err) || try == tries || errors.Is(err, errTimeout) {
			return body, err
		}
		time.Sleep(pause)
	}
}

func get[T any](ctx context.Context, c *Client, path string, query url.Values) (T, error) {
	return decode[T](c.read(ctx, path, query, readTimeout))
}

// change sends a request once, with a JSON body unless that is nil.
func (c *Client) change(ctx context.Context, method, path string, query url.Values, body map[string]any) (_ []byte, err error) {
	r := request{method: method, path: path, query: query, timeout: changeTimeout}
	if body != nil {
		r.contentType = "application/json"
		if r.body, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	return c.send(ctx, r)
}

func decode[T any](body []byte, err error) (answer T, _ error) {
	if err == nil && json.Unmarshal(body, &answer) != nil {
		err = &Error{Status: http.StatusOK, Message: "the answer is not that of a Cloudify Manager; check the address"}
	}
	return answer, err
}

// page is one answer of a list.
type page[T any] struct {
	Items    []T `json:"items"`
	Metadata struct {
		Pagination struct {
			Total *int `json:"total"`
		} `json:"pagination"`
	} `json:"metadata"`
}

// getPage also reports whether more items follow. A manager may send fewer than were asked for.
func getPage[T any](ctx context.Context, c *Client, path string, query url.Values, offset, size int) (items []T, hasMore bool, err error) {
	paged := url.Values{"_offset": {strconv.Itoa(offset)}, "_size": {strconv.Itoa(size)}}
	maps.Copy(paged, query)
	p, err := get[page[T]](ctx, c, path, paged)
	total := p.Metadata.Pagination.Total
	return p.Items, len(p.Items) > 0 && total != nil && offset+len(p.Items) < *total, err
}

func list[T any](ctx context.Context, c *Client, path string, query url.Values) ([]T, error) {
	const size = 1000
	all := []T{}
	for {
		items, hasMore, err := getPage[T](ctx, c, path, query, len(all), size)
		if err != nil {
			return nil, err
		}
		if all = append(all, items...); !hasMore {
			return all, nil
		}
	}
}

// Check tries the address, the credential and the tenant. It changes nothing.
func (c *Client) Check(ctx context.Context) error {
	if _, err := get[struct{}](ctx, c, route("version"), nil); err != nil {
		return err
	}
	// The version is the same for all tenants, so it does not test this one.
	_, _, err := getPage[struct{}](ctx, c, route("blueprints"), url.Values{"_include": {"id"}}, 0, 1)
	return err
}
