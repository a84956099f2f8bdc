package rsakey_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func keyNode(properties string) proxytest.Files {
	return fixture.Blueprint(`
node_templates:
  key:
    type: cloudify.nodes.keys.RSAKey
    properties: {` + properties + `}
`)
}

func secretNames(t *testing.T, h *proxytest.Harness) string {
	names, err := h.Engine.SecretNames()
	fixture.Must(t, err)
	return strings.Join(names, " ")
}

func TestKeyFilesSatisfyKeygenAndStayOutOfTheUsersHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	h := proxytest.New(t, keyNode("key_name: deploy, resource_config: {private_key_path: ~/.ssh/id_rsa, comment: hi}"))
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), "comment has no effect")
	runtime := h.Runtime("key")
	private, public := runtime.Get("private_key_path").Text, runtime.Get("public_key_path").Text
	derived := strings.TrimSpace(fixture.Run(t, testtool.SSHKeygen, "-y", "-f", private))
	if derived != runtime.Get("public_key_export").Text || derived+"\n" != fixture.Read(t, public) || runtime.Get("private_key_export") != nil {
		t.Errorf("ssh-keygen derives %s, but the instance has %s", derived, runtime)
	}
	proxytest.Holds(t, fixture.Run(t, testtool.SSHKeygen, "-l", "-f", public), "2048 ", "(RSA)")
	if names := secretNames(t, h); names != "deploy_private deploy_public" {
		t.Errorf("the secrets are %s", names)
	}
	fixture.Absent(t, filepath.Join(home, ".ssh"))

	h.MustRun("execute_operation", fixture.Execute("key", "create", "{}")...)
	fixture.Equal(t, h.Runtime("key"), runtime.String())

	h.MustRun("uninstall")
	fixture.Absent(t, private)
	fixture.Absent(t, public)
	fixture.Equal(t, h.Runtime("key"), "{}")
	if names := secretNames(t, h); names != "" {
		t.Errorf("%s stayed", names)
	}
}

func TestOnlyThePrivateHalfIsMasked(t *testing.T) {
	h := proxytest.New(t, keyNode("use_secret_store: false, resource_config: {bits: 1024}"))
	h.MustFail("the private key would be lost", "install")
	h.MustRun("execute_operation", fixture.Execute("key", "create", "{store_private_key_material: true}")...)
	proxytest.Holds(t, h.Runtime("key").Get("private_key_export").Text, "-----BEGIN RSA PRIVATE KEY-----")
	proxytest.Holds(t, h.Show().Instances[0].Runtime.String(), `"private_key_export":"********"`, `"public_key_export":"ssh-rsa AAAA`)
}

func TestAPairThatExists(t *testing.T) {
	h := proxytest.New(t, keyNode("use_secrets_if_exist: true, resource_config: {key_name: k}"))
	h.SetSecret("k_private", "the private half")
	h.MustFail("only one of the secrets", "install")
	h.SetSecret("k_public", "the public half")
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("key").Get("public_key_export"), `"the public half"`)
	h.MustRun("uninstall")

	other := h.Other("other", keyNode("resource_config: {key_name: k}"))
	other.MustFail("exists already", "install")
	other.MustRun("uninstall")
	if names := secretNames(t, h); names != "k_private k_public" {
		t.Errorf("of the secrets that it does not own, %q are left", names)
	}
}

func TestFailuresLeaveNothingBehind(t *testing.T) {
	home, outside := t.TempDir(), filepath.Join(t.TempDir(), "key")
	t.Setenv("HOME", home)
	fixture.Must(t, os.Mkdir(filepath.Join(home, "folder"), 0o700))
	for want, properties := range map[string]string{
		"only RSA":                        "resource_config: {algorithm: DSA}",
		"openssh_format must be true":     "resource_config: {openssh_format: false}",
		"bits is 8":                       "resource_config: {bits: 8}",
		"needs use_secret_store":          "use_secret_store: false, use_secrets_if_exist: true, resource_config: {}",
		"outside the deployment's folder": "resource_config: {private_key_path: " + outside + "}",
		"your own .ssh folder":            "resource_config: {public_key_path: " + home + "/.ssh/id_rsa.pub}",
		"public_key_path: ":               "resource_config: {bits: 1024, private_key_path: " + home + "/key, public_key_path: " + home + "/folder}",
	} {
		h := proxytest.New(t, keyNode(properties), fixture.Allow(home))
		h.MustFail(want, "install")
		if names := secretNames(t, h); names != "" {
			t.Errorf("%s: %s stayed", want, names)
		}
		h.MustRun("uninstall")
	}
	for _, path := range []string{outside, home + "/.ssh", home + "/key"} {
		fixture.Absent(t, path)
	}
}
