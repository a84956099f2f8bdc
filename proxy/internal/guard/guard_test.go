package guard

import (
	"encoding/base64"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func isRefusal(err error) bool { return errors.As(err, new(*Refusal)) }

// The rules are tested on the check alone: nothing here dials these addresses.
func TestCheck(t *testing.T) {
	for address, isRefused := range map[string]bool{
		"169.254.169.254:80": true, "169.254.0.1:22": true, "[::ffff:169.254.169.254]:80": true, "[fe80::1%eth0]:80": true,
		"[fd00:ec2::254]:80": true, "100.100.100.200:80": true,
		"127.0.0.1:8080": true, "127.9.9.9:8080": true, "[::1]:8080": true, "0.0.0.0:8080": true, "[::ffff:127.0.0.1]:8080": true,
		"127.0.0.1:8081": false, "192.0.2.1:8080": false, "10.0.0.1:443": false, "[2001:db8::1]:80": false,
	} {
		if err := (Network{OwnPort: 8080}).Check(netip.MustParseAddrPort(address)); isRefusal(err) != isRefused {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestEveryRequestAndRedirectIsChecked(t *testing.T) {
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the proxy's own port was reached") }))
	defer own.Close()
	other := httptest.NewServer(http.RedirectHandler(own.URL, http.StatusFound))
	defer other.Close()
	network := Network{OwnPort: netip.MustParseAddrPort(own.Listener.Addr().String()).Port()}
	for _, address := range []string{own.URL, other.URL} {
		if err := network.Download(t.Context(), Download{URL: address}, filepath.Join(t.TempDir(), "file")); !isRefusal(err) {
			t.Errorf("%s: got %v", address, err)
		}
	}
	through, _ := url.Parse(other.URL)
	response, err := network.Client(nil, http.ProxyURL(through)).Get(own.URL)
	if err == nil {
		_ = response.Body.Close()
	}
	if !isRefusal(err) {
		t.Errorf("through an HTTP proxy: got %v", err)
	}
}

func TestPathsStayInside(t *testing.T) {
	folder, allowed, outside := t.TempDir(), t.TempDir(), t.TempDir()
	for link, target := range map[string]string{"out": outside, "dangling": filepath.Join(outside, "new"), "in": "."} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Fatal(err)
		}
	}
	paths := Paths{Folder: folder, Roots: []string{allowed}}
	for name, want := range map[string]string{
		"a/b": folder + "/a/b", "~/.ssh/id_rsa": folder + "/.ssh/id_rsa", "in/c": folder + "/c", folder + "/d": folder + "/d", allowed + "/e": allowed + "/e",
	} {
		if err := paths.WriteFile(name, []byte(name), 0o600); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if data, _ := os.ReadFile(want); string(data) != name {
			t.Errorf("%s was not written to %s", name, want)
		}
	}
	for _, name := range []string{"../x", "~/../x", "out/x", "dangling", outside + "/x", folder + "-sibling/x"} {
		_, errRead := paths.ReadFile(name)
		if !isRefusal(errRead) || !isRefusal(paths.WriteFile(name, nil, 0o600)) || !isRefusal(paths.Remove(name)) {
			t.Errorf("%s is not refused", name)
		}
	}
	if entries, _ := os.ReadDir(outside); len(entries) > 0 {
		t.Errorf("written outside: %v", entries)
	}
}

func TestMasker(t *testing.T) {
	const password = `p@ss "word"/1`
	var m Masker
	for _, secret := range []string{password, "abcdef", "defghi", "-----BEGIN-----\nkeybody\n", `{"token": "inner-token", "pin": 90210}`, "", "4711", "7"} {
		m.Add(secret)
	}
	for text, want := range map[string]string{
		"is " + password + ".":             "is #.",
		model.NewString(password).String(): `"#"`,
		"?p=" + url.QueryEscape(password):  "?p=#",
		"abcdefghi":                        "#",
		"  keybody":                        "  #",
		"Bearer inner-token":               "Bearer #",
		"pin 90210":                        "pin #",
		"is 7, code=7.":                    "is #, code=#.",
		"70.0.0.7 web_7 7-a":               "70.0.0.7 web_7 7-a",
		"{ nothing }":                      "{ nothing }",
	} {
		if got := m.Text(text); got != strings.ReplaceAll(want, "#", Masked) {
			t.Errorf("%s became %s", text, got)
		}
	}
	for _, user := range []string{"a:", "ab:", "abc:"} {
		if header := base64.StdEncoding.EncodeToString([]byte(user + password)); !strings.Contains(m.Text(header), Masked) {
			t.Errorf("the base64 of %s and the password shows", user)
		}
	}
	value := model.NewMap(model.Field{Name: "pins", Value: model.NewList(model.NewInt(4711), model.NewInt(1))})
	if got := m.Value(value).String(); got != `{"pins":["********",1]}` || value.String() != `{"pins":[4711,1]}` {
		t.Errorf("%s became %s", value, got)
	}
}
