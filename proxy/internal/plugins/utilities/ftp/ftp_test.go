package ftp_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const serverScript = `
import logging, sys
from pyftpdlib import authorizers, handlers, servers
logging.basicConfig(level=logging.CRITICAL)
handler = handlers.FTPHandler
if sys.argv[2]:
    handler = handlers.TLS_FTPHandler
    handler.certfile = sys.argv[2]
    handler.tls_control_required = handler.tls_data_required = True
handler.auth_failed_timeout = 0.01
handler.authorizer = authorizers.DummyAuthorizer()
handler.authorizer.add_user("tester", "open-sesame", sys.argv[1], perm="elrdw")
server = servers.FTPServer(("127.0.0.1", 0), handler)
print(server.address[1], flush=True)
server.serve_forever()
`

// startServer runs pyftpdlib. Given a certificate and key, it insists on TLS for control and data.
func startServer(t *testing.T, pem string) (folder, port string) {
	folder, pemFile := t.TempDir(), ""
	if pem != "" {
		pemFile = filepath.Join(t.TempDir(), "server.pem")
		fixture.Must(t, os.WriteFile(pemFile, []byte(pem), 0o600))
	}
	cmd := exec.CommandContext(t.Context(), testtool.Path(t, testtool.Python), "-c", serverScript, folder, pemFile)
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	fixture.Must(t, err)
	fixture.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	lines := bufio.NewScanner(output)
	if !lines.Scan() {
		t.Fatal("pyftpdlib did not start")
	}
	return folder, lines.Text()
}

func uploader(t *testing.T, port string, usesTLS bool, files string) *proxytest.Harness {
	h := proxytest.New(t, fixture.Blueprint(fmt.Sprintf(`
node_templates:
  upload:
    type: cloudify.nodes.ftp
    properties:
      resource_config: {ip: 127.0.0.1, port: %s, user: tester, password: {get_secret: password}, tls: %t}
      files: %s
      raw_files: {raw.bin: data.bin}
`, port, usesTLS, files), "data.bin", "\x00\r\n\xff"))
	h.SetSecret("password", "open-sesame")
	return h
}

func checkRoundTrip(t *testing.T, folder, port string, usesTLS bool) {
	h := uploader(t, port, usesTLS, `{a.txt: "one\n", empty: ""}`)
	proxytest.Holds(t, fixture.Effects(h.Plan("install"), plugin.Connects), "ftp://tester@127.0.0.1:"+port+", to upload raw.bin")
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("upload").Get("files"), `["a.txt", "empty", "raw.bin"]`)
	for name, want := range map[string]string{"a.txt": "one\n", "empty": "", "raw.bin": "\x00\r\n\xff"} {
		if got := fixture.Read(t, filepath.Join(folder, name)); got != want {
			t.Errorf("%s holds %q", name, got)
		}
	}
	fixture.Must(t, os.Remove(filepath.Join(folder, "empty")))
	h.MustRun("uninstall")
	fixture.Absent(t, filepath.Join(folder, "a.txt"))
	fixture.Absent(t, filepath.Join(folder, "raw.bin"))
}

func TestPlain(t *testing.T) {
	folder, port := startServer(t, "")
	checkRoundTrip(t, folder, port, false)

	h := uploader(t, port, false, "{a.txt: a, missing/b.txt: b}")
	h.SetSecret("password", "mistaken")
	h.MustFail("cannot log in to ftp://tester@127.0.0.1", "install")
	h.SetSecret("password", "open-sesame")
	h.MustFail("uploading missing/b.txt", "install")
	fixture.Equal(t, h.Runtime("upload").Get("files"), `["a.txt"]`)
	h.MustRun("uninstall")
	fixture.Absent(t, filepath.Join(folder, "a.txt"))

	uploader(t, port, false, `{"a\r\nb": x}`).MustFail("line break", "install")
}

func TestTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does SSL_CERT_FILE choose whom to trust")
	}
	certificate, key := trusted(t)
	folder, port := startServer(t, certificate+key)
	checkRoundTrip(t, folder, port, true)

	certificate, key = fixture.Certificate(t)
	_, port = startServer(t, certificate+key)
	uploader(t, port, true, "{}").MustFail("unknown authority", "install")
}

// trustedPair lasts as long as the process, which reads its authorities only once.
var trustedPair [2]string

func trusted(t *testing.T) (certificate, key string) {
	if trustedPair[0] == "" {
		trustedPair[0], trustedPair[1] = fixture.Certificate(t)
	}
	path := filepath.Join(t.TempDir(), "authorities.pem")
	fixture.Must(t, os.WriteFile(path, []byte(trustedPair[0]), 0o600))
	t.Setenv("SSL_CERT_FILE", path)
	return trustedPair[0], trustedPair[1]
}

func TestARefusedConnectionIsRetriedAndCanBeUninstalled(t *testing.T) {
	h := uploader(t, fixture.FreePort(t), false, "{}")
	h.MustFail("connection refused", "install")
	proxytest.Holds(t, h.Log(), "retry 1")
	h.MustRun("uninstall")
}
