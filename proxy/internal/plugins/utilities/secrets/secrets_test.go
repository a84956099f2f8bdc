package secrets_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func writer(properties string) string {
	return "node_templates:\n  writer: {type: cloudify.nodes.secrets.Writer, properties: {" + properties + "}}\n"
}

func expectSecrets(t *testing.T, h *proxytest.Harness, want ...string) {
	t.Helper()
	if names, err := h.Engine.SecretNames(); err != nil || !slices.Equal(names, want) {
		t.Errorf("the secrets are %q, %v; want %q", names, err, want)
	}
}

func TestWriteReadUpdateAndDelete(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint(writer("variant: lab, logs_secrets: true, entries: {word: hush-hush, cloud: {password: swordfish}}")+`
  reader:
    type: cloudify.nodes.secrets.Reader
    properties: {variant: lab, keys: [word, cloud]}
    relationships: [{type: cloudify.relationships.depends_on, target: writer}]
`))
	proxytest.Holds(t, fixture.Effects(h.Plan("install"), plugin.WritesSecret), "word__lab")
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("reader").Get("data"),
		`{"word": {"key": "word__lab", "value": "hush-hush"}, "cloud": {"key": "cloud__lab", "value": {"password": "swordfish"}}}`)
	for _, instance := range h.Show().Instances {
		if shown := instance.Runtime.String() + h.Log(); strings.Contains(shown, "swordfish") || strings.Contains(shown, "hush-hush") {
			t.Errorf("a secret shows in %s", shown)
		}
	}
	const update = "cloudify.interfaces.operations.update"
	h.MustRun("execute_operation", fixture.Execute("writer", update, "{entries: {word: changed}}")...)
	h.MustRun("execute_operation", fixture.Execute("reader", update, "{}")...)
	fixture.Equal(t, h.Runtime("reader").Get("data", "word", "value"), `"changed"`)
	h.MustRun("uninstall")
	expectSecrets(t, h)
	fixture.Equal(t, h.Runtime("writer"), "{}")
}

func TestASecretThatExists(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint(writer("entries: {new: value-1, old: value-2}")))
	h.SetSecret("old", "precious")
	h.MustFail(`the secret "old" exists already`, "install")
	h.MustRun("uninstall")
	expectSecrets(t, h, "old")

	other := h.Other("other", fixture.Blueprint(writer("entries: {new: value-1, old: value-2}, update_if_exists: true, do_not_delete: true")))
	other.MustRun("install")
	other.MustRun("uninstall")
	expectSecrets(t, h, "new", "old")
}

func TestReadingAMissingSecret(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint("node_templates: {reader: {type: cloudify.nodes.secrets.Reader, properties: {keys: [a], variant: b, separator: .}}}"))
	h.MustFail("toscanvas secrets set a.b", "install")
}
