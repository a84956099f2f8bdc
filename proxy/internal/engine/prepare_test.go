package engine_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func TestWhatCannotRunIsReportedBeforeTheFirstStep(t *testing.T) {
	const contained = "relationships: [{type: cloudify.relationships.contained_in, target: vm}]"
	for want, node := range map[string]string{
		"does not have the task cloudify_types.password_secret":  "{type: cloudify.nodes.PasswordSecret}",
		"does not have the task walk of the plugin probe-plugin": "{type: Probe, interfaces: {cloudify.interfaces.lifecycle: {start: alias.walk}}}",
		"expects Cloudify's library":                             "{type: Probe, interfaces: {cloudify.interfaces.lifecycle: {start: start.py}}}",
		`meant for the agent on the remote host "vm"`:            "{type: Probe, interfaces: {cloudify.interfaces.lifecycle: {start: start.sh}}, " + contained + "}",
	} {
		p := newProbe(t, webAndDB)
		p.Blueprint = proxytest.Analyze(t, proxytest.Files{"start.py": "", "start.sh": "", "blueprint.yaml": header + `
node_templates:
  first: {type: Probe}
  vm: {type: cloudify.nodes.Compute, properties: {ip: 192.0.2.1}}
  second: ` + node})
		p.MustFail(want, "install")
		p.WantOperations("")
	}
}

func TestConsentIsBoundToEveryFile(t *testing.T) {
	files := proxytest.Files{"blueprint.yaml": header + webAndDB, "notes/unnamed.txt": "one"}
	p := newProbe(t, webAndDB)
	p.Blueprint = proxytest.Analyze(t, files)
	request := p.Request("install")
	request.Approve = func(context.Context, *engine.Plan) error { return errors.New("no") }
	if _, err := p.Engine.Start(t.Context(), request); err == nil || p.Plan("install").Consented || !p.Plan("install").IsNew {
		t.Fatalf("a refusal gave %v, and %+v", err, p.Plan("install"))
	}
	p.MustRun("install")

	files["blueprint.layout.json"] = "{}"
	if !p.Other("moved-cards", files).Plan("install").Consented {
		t.Error("the layout voids the consent")
	}
	files["notes/.DS_Store"], files["__pycache__/a.pyc"] = "", ""
	if !p.Other("litter", files).Plan("install").Consented {
		t.Error("system files or a cache void the consent")
	}
	for i, name := range []string{".env", "node_modules/a/index.js"} {
		files[name] = ""
		if p.Other(fmt.Sprint("more", i), files).Plan("install").Consented {
			t.Errorf("%s is not part of what runs", name)
		}
		delete(files, name)
	}
	files["notes/unnamed.txt"] = "two"
	if p.Other("changed", files).Plan("install").Consented {
		t.Error("the consent covers a changed file")
	}
}

func TestTheHashLeavesOutTheStoreAndWhatLinksLeadTo(t *testing.T) {
	folder, outside := t.TempDir(), filepath.Join(t.TempDir(), "private.txt")
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(filepath.Join(folder, "blueprint.yaml"), "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates: {a: {type: cloudify.nodes.Root}}\n")
	write(outside, "one")
	if err := os.Symlink(outside, filepath.Join(folder, "link.txt")); err != nil {
		t.Fatal(err)
	}
	h := proxytest.New(t, nil, func(o *engine.Options) { o.Home = filepath.Join(folder, "home") })
	var err error
	if h.Blueprint, err = dsl.NewWorkspace().Analyze(project.Project{FS: os.DirFS(folder), Entry: "blueprint.yaml"}); err != nil {
		t.Fatal(err)
	}
	h.MustRun("install")
	write(outside, "two")
	if plan := h.Plan("uninstall"); len(plan.Warnings) > 0 {
		t.Errorf("warnings: %q", plan.Warnings)
	}
}

func TestUninstallUsesTheStoredBlueprint(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.Blueprint = proxytest.Analyze(t, proxytest.Files{"blueprint.yaml": header + "node_templates: {cache: {type: Probe}}"})
	p.MustFail("do not fit the change", "reinstall")
	wantAmong(t, p.Plan("uninstall").Warnings, "uninstall uses the one")
	p.MustRun("uninstall")
	wantStates(t, p.Harness, "web deleted, db deleted")
	p.MustRun("install")
	wantStates(t, p.Harness, "cache started")
}

func TestAChangedBlueprintMayAddNodes(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	p.Blueprint = proxytest.Analyze(t, proxytest.Files{"blueprint.yaml": header + webAndDB + "  cache: {type: Probe}"})
	p.MustRun("install")
	p.WantOperations("cache create, cache configure, cache start")
}

func TestDeleteRefusesWhatIsInstalled(t *testing.T) {
	p := newProbe(t, webAndDB)
	p.MustRun("install")
	folder, _ := p.Instances("db")[0].WorkDir()
	if err := p.Engine.Delete(t.Context(), "test", false); err == nil || !strings.Contains(err.Error(), "run uninstall first") {
		t.Fatalf("got %v", err)
	}
	p.MustRun("uninstall")
	if err := p.Engine.Delete(t.Context(), "test", false); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(folder); err == nil || !p.Plan("install").IsNew {
		t.Error("the deployment or its folder is still there")
	}
}

// BenchmarkInstall measures the engine's own cost, from the analysed blueprint to the last sync.
func BenchmarkInstall(b *testing.B) {
	for _, nodes := range []int{1000, 4000, 16000} {
		var text strings.Builder
		text.WriteString("tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates:\n  n0: {type: cloudify.nodes.Root}\n")
		for i := 1; i < nodes; i++ {
			fmt.Fprintf(&text, "  n%d: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.contained_in, target: n%d}, "+
				"{type: cloudify.relationships.depends_on, target: n%d}]}\n", i, i/10, i-1)
		}
		b.Run(fmt.Sprint(nodes, " nodes"), func(b *testing.B) {
			h := proxytest.New(b, proxytest.Files{"blueprint.yaml": text.String()})
			for i := 0; b.Loop(); i++ {
				h.Deployment = fmt.Sprint("run", i)
				h.MustRun("install")
			}
		})
	}
}

func TestWhichHostsAreRemote(t *testing.T) {
	for properties, isRemote := range map[string]bool{
		"{}": false, "{ip: 127.0.0.1}": false, "{ip: 192.0.2.1, agent_config: {install_method: none}}": false,
		"{ip: 192.0.2.1}": true, "{agent_config: {install_method: remote}}": true, "{install_agent: true}": true,
	} {
		h := proxytest.New(t, proxytest.Files{"start.sh": "", "blueprint.yaml": header + `
node_templates:
  vm: {type: cloudify.nodes.Compute, properties: ` + properties + `, interfaces: {cloudify.interfaces.lifecycle: {start: start.sh}}}`})
		if problems := h.Plan("install").Problems; (len(problems) > 0) != isRemote {
			t.Errorf("%s: %q", properties, problems)
		}
	}
}
