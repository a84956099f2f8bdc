package script_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const header = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"

// withScript returns a blueprint whose one node runs a script at create, with inputs in flow style.
func withScript(t *testing.T, script, inputs string, configure ...func(*engine.Options)) *proxytest.Harness {
	return proxytest.New(t, proxytest.Files{
		"scripts/run.sh": "#!/bin/sh\n" + script, "motd.txt": "{{ greeting }} from {{ ctx.node.id }}\n",
		"blueprint.yaml": header + `
node_types:
  App: {derived_from: cloudify.nodes.Compute, properties: {config: {default: {ports: [80, 443], tls: true, debug: false, retries: 0}}}}
node_templates:
  app:
    type: App
    properties: {ip: 127.0.0.1}
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: scripts/run.sh, inputs: {` + inputs + `}}}}
`}, configure...)
}

func TestCtxReads(t *testing.T) {
	calls := map[string]string{
		"node id": "app", "node type": "App", "instance host-ip": "127.0.0.1", "deployment id": "test", "blueprint id": "blueprint",
		"operation name": "cloudify.interfaces.lifecycle.create", "workflow-id": "install", "-j operation retry_number": "0",
		"node properties 'config.ports[1]'": "443", "node properties config.ports": "[80,443]", "-j node properties ip": `"127.0.0.1"`,
		"node properties config.tls": "True", "node properties config.debug": "", "node properties config.retries": "",
		"get-resource motd.txt": "{{ greeting }} from {{ ctx.node.id }}",
		`get-resource-and-render motd.txt '@{"template_variables": {"greeting": "hi"}}'`: "hi from app",
	}
	script, wanted := "set -e\n", []string{}
	for call, want := range calls {
		label := strings.NewReplacer("'", "", `"`, "").Replace(call)
		script += "value=$(ctx " + call + ")\necho \"" + label + "=$value.\"\n"
		wanted = append(wanted, label+"="+want+".")
	}
	h := withScript(t, script, "")
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), wanted...)
}

func TestCtxWrites(t *testing.T) {
	h := withScript(t, `set -e
ctx instance runtime-properties id 007
ctx instance runtime_properties a.b '@[1, {"c": true}]'
ctx instance runtime-properties 'a.b[1].c' changed
ctx instance runtime-properties copy "$(cat "$(ctx download-resource-and-render motd.txt copy.txt '@{"template_variables": {"greeting": "hi"}}')")"
test -f copy.txt && test -f "$(ctx download-resource motd.txt)"
ctx logger warning careful
if ctx instance runtime-properties a.x || ctx node properties ip 1 || ctx source node id || ctx get-resource ../outside; then exit 1; fi
`, "")
	h.MustRun("install")
	if got, want := h.Runtime("app").String(), `{"id":"007","a":{"b":[1,{"c":"changed"}]},"copy":"hi from app"}`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	proxytest.Holds(t, h.Log(), "warning: careful", `has nothing at "a.x"`, "only runtime properties can be set", "only in a relationship", "not inside the blueprint")
}

func TestHowAScriptEnds(t *testing.T) {
	for _, c := range []struct {
		script, failure string
		attempts        int
	}{
		{"exit 3", "scripts/run.sh exited with code 3", 2},
		{"ctx abort-operation 'no disk'; exit 0", "no disk", 1},
		{"ctx retry-operation 'not yet' 0", "not yet", 2},
		{"ctx returns 1; ctx returns 2; exit 0", "only once", 1},
		{`[ -n "$(ctx operation retry-number)" ] || ctx retry-operation later @0.01`, "", 2},
	} {
		h := withScript(t, "echo attempt\n"+c.script, "")
		if c.failure == "" {
			h.MustRun("install")
		} else {
			h.MustFail(c.failure, "install")
		}
		if attempts := strings.Count(h.Log(), "attempt\n"); attempts != c.attempts {
			t.Errorf("%s: %d attempts, want %d", c.script, attempts, c.attempts)
		}
	}
}

func TestInputsAndProcess(t *testing.T) {
	t.Setenv("AWS_SECRET_ACCESS_KEY", "the-users-own")
	t.Setenv("PASSED", "on")
	h := withScript(t, `echo "$text|$number|$flag|$map|$over|$PREFIX|$1|$2|$(pwd)|$AWS_SECRET_ACCESS_KEY|$PASSED"; echo unlogged >&2`,
		`text: "a b; $(c)", number: 1.5, flag: true, map: {k: [1]}, over: input, `+
			`process: {env: {over: env}, args: [one, two], command_prefix: PREFIX=set, cwd: /, log_stderr: false}`,
		func(o *engine.Options) { o.PassEnv = []string{"PASS*"} })
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), `a b; $(c)|1.5|true|{"k":[1]}|env|set|one|two|/||on`)
	if strings.Contains(h.Log(), "unlogged") {
		t.Error("standard error was logged")
	}
}

func TestRelationshipScriptsAndInlineSource(t *testing.T) {
	h := proxytest.New(t, proxytest.Files{"blueprint.yaml": header + `
node_templates:
  db: {type: cloudify.nodes.Root}
  web:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.connected_to
        target: db
        source_interfaces:
          cloudify.interfaces.relationship_lifecycle:
            establish:
              implementation: script.script_runner.tasks.run
              executor: central_deployment_agent
              inputs: {script_source: 'ctx target instance runtime-properties client "$(ctx source node id)"'}
`})
	proxytest.Holds(t, proxytest.JSON(t, h.Plan("install").Steps), "ctx target instance")
	h.MustRun("install")
	if client := h.Runtime("db").Get("client").Literal(); client != "web" {
		t.Errorf("the client is %q", client)
	}
}

func TestCtxNeedsItsToken(t *testing.T) {
	h := withScript(t, `CTX_SOCKET_URL="${CTX_SOCKET_URL%/*}/wrong" ctx instance runtime-properties intruder yes
ctx instance runtime-properties url "$CTX_SOCKET_URL"`, "")
	h.MustRun("install")
	if runtime := h.Runtime("app"); runtime.Get("intruder") != nil || !strings.HasPrefix(runtime.Get("url").Literal(), "http://127.0.0.1:") {
		t.Errorf("runtime properties: %s", runtime)
	}
}

func TestDownloadingAScriptIsOptIn(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("echo fetched")) }))
	defer server.Close()
	files := proxytest.Files{"blueprint.yaml": header + `
node_templates:
  a: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: "` + server.URL + `/run.sh"}}}
`}
	proxytest.New(t, files).MustFail("--allow-downloads", "install")
	h := proxytest.New(t, files, func(o *engine.Options) { o.AllowDownloads = true })
	h.MustRun("install")
	proxytest.Holds(t, h.Log(), "fetched")
}
