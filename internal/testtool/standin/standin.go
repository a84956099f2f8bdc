// Package standin gives tests a stand-in for a Cloudify Manager, on loopback.
//
// The manager is a Python program around Cloudify's own parser. A front in Go gives it
// TLS, notes the requests, and lets a test break them.
package standin

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool/judge"
)

// What the stand-in lets in.
const (
	User     = "ada"
	Password = "pass-Zq81 xv"
	Token    = "ctok-7Hn2Lw90"
)

// Manager is a running stand-in. Several tests can share it, each in a [Tenant] of its own.
type Manager struct{ address *url.URL }

// Start starts a stand-in, which ends with the test.
func Start(t testing.TB) *Manager {
	t.Helper()
	tools := filepath.Join(corpus.Repository(t), "internal", "testtool")
	cmd := exec.CommandContext(t.Context(), judge.Cloudify.Command(t, "python"), "-B", filepath.Join(tools, "standin", "serve.py"), User, Password, Token)
	cmd.Env = []string{"PYTHONPATH=" + filepath.Join(tools, "judge"), "TOSCANVAS_CORPUS=" + corpus.Path(t), "TMPDIR=" + t.TempDir(), "PYTHONUTF8=1"}
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	_, errIn := cmd.StdinPipe() // it closes if the test dies, and the stand-in then ends
	output, errOut := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil || errIn != nil || errOut != nil {
		t.Fatal(err, errIn, errOut)
	}
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() { // the end of the test's context kills it
			t.Log(&complaints)
		}
	})
	port, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("the stand-in did not start")
	}
	return &Manager{&url.URL{Scheme: "http", Host: "127.0.0.1:" + strings.TrimSpace(port)}}
}

// An Interceptor stands between a client and the manager. It may answer by itself, or pass the request on.
type Interceptor func(w http.ResponseWriter, r *http.Request, manager http.Handler)

// Tenant is an empty tenant of a stand-in, behind an address of its own that has TLS with a private CA.
type Tenant struct {
	Name, URL, CAFile string

	t       testing.TB
	manager *Manager

	mu          sync.Mutex
	requests    []string
	interceptor Interceptor
}

// NewTenant returns a tenant for one test.
func (m *Manager) NewTenant(t testing.TB) *Tenant {
	t.Helper()
	tenant := &Tenant{Name: "tenant-" + rand.Text()[:6], CAFile: filepath.Join(t.TempDir(), "ca.pem"), t: t, manager: m}
	quiet, behind := log.New(io.Discard, "", 0), httputil.NewSingleHostReverseProxy(m.address)
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tenant.mu.Lock()
		tenant.requests = append(tenant.requests, Route(r))
		intercept := tenant.interceptor
		tenant.mu.Unlock()
		if intercept == nil {
			behind.ServeHTTP(w, r)
		} else {
			intercept(w, r, behind)
		}
	}))
	front.Config.ErrorLog, behind.ErrorLog = quiet, quiet
	front.StartTLS()
	t.Cleanup(front.Close)
	tenant.URL = front.URL
	if err := os.WriteFile(tenant.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return tenant
}

// Route returns a request's method and path, such as "POST /executions".
func Route(r *http.Request) string {
	return r.Method + " " + strings.TrimPrefix(r.URL.Path, "/api/v3.1")
}

// Intercept sets what handles the requests from now on. With nil they pass again.
func (t *Tenant) Intercept(interceptor Interceptor) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.interceptor = interceptor
}

// Count returns how many requests have come whose [Route] starts with a prefix.
func (t *Tenant) Count(prefix string) (n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, route := range t.requests {
		if strings.HasPrefix(route, prefix) {
			n++
		}
	}
	return n
}

// Ask sends a request without a body past the front, and returns the answer, which has to report success.
func (t *Tenant) Ask(method, path string) []byte {
	t.t.Helper()
	request, err := http.NewRequestWithContext(t.t.Context(), method, t.manager.address.String()+"/api/v3.1"+path, nil)
	if err != nil {
		t.t.Fatal(err)
	}
	request.Header = http.Header{"Tenant": {t.Name}, "Authentication-Token": {Token}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		t.t.Fatalf("%s %s: %s %s %v", method, path, response.Status, body, err)
	}
	return body
}

// Release lets the operations go on that run wait.sh, now and later.
func (t *Tenant) Release() { t.Ask(http.MethodPost, "/release") }
