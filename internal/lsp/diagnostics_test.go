package lsp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestProblemsComeAndGoAsYouType(t *testing.T) {
	for name, saved := range map[string]string{"plain": shop, "CRLF": strings.ReplaceAll(shop, "\n", "\r\n")} {
		t.Run(name, func(t *testing.T) {
			e := start(t, repository())
			e.openWith("shop/shop.yaml", saved)
			e.replace("shop/shop.yaml", "get_input: port", "get_input: prot")
			e.awaitProblems("shop/shop.yaml unknown-input prot")
			expectPart(t, e.Diagnostics[e.uri("shop/shop.yaml")][0].Message, `did you mean "port"?`)
			e.replace("shop/shop.yaml", "prot", "port")
			e.awaitProblems()
			e.replace("shop/shop.yaml", "target: db", "target: nobody")
			e.expectProblems("shop/shop.yaml unknown-node nobody")
			e.close("shop/shop.yaml")
			e.expectProblems()
		})
	}
}

func TestColumnsCountUTF16Units(t *testing.T) {
	e := start(t, nil)
	e.openWith("a.yaml", `tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates:
    vm: { description: "naïve 😀😀", type: tosca.nodes.Compute }
`)
	e.replace("a.yaml", "Compute", "Compote")
	e.expectProblems("a.yaml unknown-type tosca.nodes.Compote")
	expectPart(t, e.completed("a.yaml", "Compote‸", "tosca.nodes.Compute"), `😀😀", type: tosca.nodes.Compute }`)
}

func TestAByteOrderMarkCountsOnlyIfTheEditorSendsIt(t *testing.T) {
	files := repository()
	files["common/base.yaml"] = "\uFEFF" + strings.Replace(base, "types.yaml", "types.yaml, gone.yaml", 1)
	e := start(t, files)
	e.open("shop/shop.yaml")
	e.expectProblems("common/base.yaml missing-import gone.yaml")
	clear(e.Diagnostics)
	e.openWith("common/base.yaml", files["common/base.yaml"])
	e.replace("common/base.yaml", "gone", "lost")
	e.expectProblems("common/base.yaml missing-import lost.yaml")
	expectAll(t, e.places("textDocument/definition", e.at("common/base.yaml", "types.yaml‸")), "common/types.yaml:1 ")
}

func TestAFragmentIsCheckedThroughItsImporters(t *testing.T) {
	e := start(t, repository())
	e.open("common/types.yaml")
	e.expectProblems()
	e.replace("common/types.yaml", "nodes.Root", "nodes.Rot")
	e.expectProblems("common/types.yaml unknown-type cloudify.nodes.Rot")
	if related := e.Diagnostics[e.uri("common/types.yaml")][0].RelatedInformation; len(related) != 2 {
		t.Errorf("both importers should be named: %v", related)
	}
	e.replace("common/types.yaml", "nodes.Rot", "nodes.Root")
	e.replace("common/types.yaml", "note:", "remark:")
	e.expectProblems("shop/shop.yaml unknown-property note")
	e.close("common/types.yaml")
	e.expectProblems()
}

func TestImportersAreFoundWithNoWorkspaceFolder(t *testing.T) {
	e := connect(t, map[string]string{"blueprint.yaml": head + "  - parts/types.yaml\n", "parts/types.yaml": types})
	e.Call("initialize", object{"rootUri": nil, "capabilities": object{}}, nil)
	e.openWith("parts/types.yaml", strings.Replace(types, "Root", "Rot", 1))
	e.expectProblems("parts/types.yaml unknown-type cloudify.nodes.Rot")
}

func TestUnsavedFilesCanImportEachOther(t *testing.T) {
	e := start(t, nil)
	e.openWith("a.yaml", "tosca_definitions_version: cloudify_dsl_1_5\nnode_templates:\n  a: { type: cloudify.nodes.Root }\n")
	e.expectProblems("a.yaml unimported-type cloudify.nodes.Root")
	e.openWith("b.yaml", head+"  - a.yaml\n")
	e.expectProblems()
}

func TestChangesOnDiskAreNoticedUnasked(t *testing.T) {
	files := repository()
	delete(files, "common/types.yaml")
	e := start(t, files)
	e.open("shop/shop.yaml")
	e.awaitProblems("common/base.yaml missing-import types.yaml")
	e.write("common/types.yaml", types)
	e.awaitProblems()

	e.open("common/types.yaml")
	e.write("common/types.yaml", "the buffer wins: [")
	e.write("new/new.yaml", head+"  - ../common/types.yaml\nnode_templates:\n  a: { type: Servre }\n")
	e.Notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri("new/new.yaml"), "type": 1}}})
	e.expectProblems("new/new.yaml unknown-type Servre")
	if err := os.Remove(filepath.Join(e.folder, "new/new.yaml")); err != nil {
		t.Fatal(err)
	}
	e.awaitProblems()
}

func TestOtherYAMLGetsSilence(t *testing.T) {
	files := map[string]string{"pod.yaml": "apiVersion: v1\nkind: [Pod\n", "inputs.yaml": "port: 80\n", "empty.yml": ""}
	e := start(t, files)
	for name := range files {
		e.open(name)
		var list struct{ Items []any }
		if e.Call("textDocument/completion", e.at(name, "‸"), &list); len(list.Items) > 0 {
			t.Errorf("%s has completions", name)
		}
	}
	e.expectProblems()
}

func TestTheProjectFileApplies(t *testing.T) {
	const plugin = "plugins:\n  acme: { executor: central_deployment_agent, package_name: acme }\n" + types
	e := start(t, map[string]string{
		"vendor/plugin.yaml": plugin,
		"a/blueprint.yaml":   head + "  - plugin:acme\nnode_templates:\n  a: { type: Server, properties: { port: 1 } }\n",
	})
	e.open("a/blueprint.yaml")
	e.expectProblems("a/blueprint.yaml missing-import plugin:acme")
	e.write(".toscanvas.yaml", "version: 1\ncatalogs: [vendor/plugin.yaml]\n")
	e.expectProblems()
	expectAll(t, e.places("textDocument/definition", e.at("a/blueprint.yaml", "Ser‸ver")), "vendor/plugin.yaml:4 Server")

	e.write("vendor/plugin.yaml", strings.Replace(plugin, "Server", "Machine", 1))
	e.expectProblems("a/blueprint.yaml unknown-type Server")
	e.openWith(".toscanvas.yaml", "version: 1\nfor: nobody\n")
	e.expectProblems(".toscanvas.yaml invalid-project-file nobody", "a/blueprint.yaml invalid-project-file ")
}

func TestFilesKeepTheirNamesBehindSymbolicLinks(t *testing.T) {
	e := connect(t, map[string]string{"a/blueprint.yaml": head + "  - linked/types.yaml\n", "common/types.yaml": types})
	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink(e.folder, link) != nil || os.Symlink("../common", filepath.Join(e.folder, "a/linked")) != nil {
		t.Fatal("cannot make the links")
	}
	e.folder = link
	e.initialize(object{})
	e.openWith("common/types.yaml", types+"node_templates:\n  a: { type: Servre }\n")
	e.expectProblems("common/types.yaml unknown-type Servre")
	e.write("a/blueprint.yaml", head+"  - linked/types.yaml\n  - gone.yaml\n")
	e.expectProblems("a/blueprint.yaml missing-import gone.yaml")
}

func TestADocumentIsAnsweredByItsOwnURI(t *testing.T) {
	e := start(t, nil)
	for _, uri := range []string{"file:///C:/No%20Such/blueprint.yaml", "file:///d%3A/x+y@z/blueprint.yaml", "untitled:Untitled-1"} {
		e.Notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "version": 1, "text": head}})
		e.Notify("textDocument/didChange", object{"textDocument": object{"uri": uri, "version": 2}, "contentChanges": []object{{"text": head + "inptus: {}\n"}}})
		e.Call("textDocument/documentSymbol", object{"textDocument": object{"uri": uri}}, nil)
		if got := e.Diagnostics[uri]; len(got) != 1 || got[0].Code != "unknown-key" {
			t.Errorf("%s: got %v", uri, e.Diagnostics)
		}
	}
}
