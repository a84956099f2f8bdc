package terragrunt_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

// serve hosts files. Those under /private/ need a password.
func serve(t *testing.T, files map[string][]byte) (url, dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := atomicfile.WriteTree(dir, files); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); strings.HasPrefix(r.URL.Path, "/private/") && user+password != "me"+"open-sesame" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, dir
}

func versioned(version string) string {
	return echoModule + `output "version" { value = "` + version + `" }` + "\n"
}

func TestTheStateOutlivesItsSource(t *testing.T) {
	t.Parallel()
	url, dir := serve(t, map[string][]byte{
		"private/v1.zip":           testtool.Zip(t, map[string]string{"top/net/main.tf": versioned("zip")}),
		"private/repo/mod/main.tf": []byte(versioned("tagged")),
	})
	git := testtool.NewShell(t, filepath.Join(dir, "private", "repo"), nil)
	for _, args := range []string{"init -q", "add .", "commit -qm one", "tag v2", "rm -qr mod", "commit -qm two", "update-server-info"} {
		git.Run(testtool.Git, strings.Fields("-c user.name=test -c user.email=test@example.com "+args)...)
	}
	h := proxytest.New(t, proxytest.Files{
		"v3.zip": string(testtool.Zip(t, map[string]string{"mod/main.tf": versioned("resource") + "\n"})),
		"blueprint.yaml": header + stackNode(t, "s", testtool.Terragrunt,
			"source: { location: '"+url+"/private/v1.zip', username: me, password: open-sesame }, source_path: net, variables: { value: 1 }"),
	})
	output := func(name string) string { return h.Runtime("s").Get("terraform_output", name, "value").Literal() }
	check := func(version, id string, isSame bool) {
		t.Helper()
		if output("version") != version || (output("id") == id) != isSame || strings.Contains(h.Log()+proxytest.JSON(t, h.Show()), "open-sesame") {
			t.Fatalf("version %s, id %s after %s\n%s", output("version"), output("id"), id, h.Log())
		}
	}
	h.MustRun("terragrunt_apply")
	id := output("id")
	check("zip", id, true)

	h.MustFail("404", "terragrunt_apply", "source="+url+"/gone.zip")
	repository := "git::" + strings.Replace(url, "//", "//me:open-sesame@", 1) + "/private/repo/.git?ref=v2"
	h.MustRun("terragrunt_apply", "source="+repository, "source_path=mod")
	if output("version") != "tagged" || output("id") != id {
		t.Fatalf("version %s, id %s after %s", output("version"), output("id"), id)
	}
	expect(t, h.Runtime("s").Get("resource_config"), fmt.Sprintf(`{"source":{"location":"%s/private/repo/.git?ref=v2"},"source_path":"mod"}`, url))

	h.MustRun("terragrunt_apply", "source=v3.zip", "source_path=.", "destroy=true")
	check("resource", id, false)
}

func TestToolsAreDownloadedAndRemoved(t *testing.T) {
	t.Parallel()
	launcher := func(tool testtool.Tool) string {
		return fmt.Sprintf("#!/bin/sh\nexec %q \"$@\"\n", testtool.Path(t, tool))
	}
	url, _ := serve(t, map[string][]byte{
		"terragrunt_linux_amd64": []byte(launcher(testtool.Terragrunt)),
		"terraform.zip":          testtool.Zip(t, map[string]string{"terraform": launcher(testtool.OpenTofu)}),
	})
	h := proxytest.New(t, proxytest.Files{"m/main.tf": echoModule, "blueprint.yaml": header + `
  tg:
    type: cloudify.nodes.terragrunt
    properties:
      terragrunt_config: { executable_path: bin/terragrunt }
      resource_config: { installation_source: "` + url + `/terragrunt_linux_amd64" }
  tf:
    type: cloudify.nodes.terraform
    properties: { resource_config: { installation_source: "` + url + `/terraform.zip" } }
  s:
    type: cloudify.nodes.terragrunt.Stack
    properties: { resource_config: { source: { location: m }, binary_path: /overruled, variables: { value: 1 } } }
    relationships:
      - { type: cloudify.relationships.terragrunt.depends_on, target: tg }
      - { type: cloudify.relationships.terraform.depends_on, target: tf }
plugins:
  tf: { executor: central_deployment_agent, package_name: cloudify-terraform-plugin, install: false }
node_types:
  cloudify.nodes.terraform:
    derived_from: cloudify.nodes.SoftwareComponent
    properties: { resource_config: {} }
    interfaces:
      cloudify.interfaces.lifecycle: { create: tf.cloudify_tf.tasks.install, delete: tf.cloudify_tf.tasks.uninstall }
`}, func(o *engine.Options) { o.AllowDownloads = true })

	proxytest.Holds(t, proxytest.JSON(t, h.Plan("install")), url+"/terraform.zip", "bin/terragrunt info print")
	h.MustRun("install")
	programs := []string{h.Runtime("tg").Get("executable_path").Literal(), h.Runtime("tf").Get("executable_path").Literal()}
	proxytest.Holds(t, h.Log(), programs[0]+" run ", `"terraform_binary": "`+programs[1])
	expect(t, h.Runtime("s").Get("terraform_output", "value", "value"), "1")
	h.MustRun("uninstall")
	for _, program := range programs {
		if _, err := os.Stat(program); err == nil {
			t.Errorf("uninstall left %s", program)
		}
	}
}

func TestAModuleMayCallItsNeighbor(t *testing.T) {
	withBothVersions(t, func(t *testing.T, terragrunt testtool.Tool) {
		h := proxytest.New(t, proxytest.Files{
			"m/echo/main.tf":    echoModule,
			"m/env/dev/main.tf": "module \"echo\" {\n  source = \"../../echo\"\n  value = 3\n}\noutput \"value\" { value = module.echo.value }\n",
			"blueprint.yaml":    header + stackNode(t, "s", terragrunt, "source: { location: m }, source_path: env/dev"),
		})
		h.MustRun("install")
		expect(t, h.Runtime("s").Get("terraform_output", "value", "value"), "3")
	})
}
