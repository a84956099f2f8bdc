package lsp_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/lsp/lsptest"
)

// completed returns the line of the cursor once a completion is accepted.
func (e *editor) completed(name, marked, label string) string {
	e.t.Helper()
	var list struct {
		Items []struct {
			Label    string
			TextEdit textEdit
		}
	}
	e.Call("textDocument/completion", e.at(name, marked), &list)
	for _, item := range list.Items {
		if item.Label == label {
			text := e.edited(workspaceEdit{map[string][]textEdit{e.uri(name): {item.TextEdit}}})[name]
			return strings.TrimSpace(strings.Split(text, "\n")[item.TextEdit.Range.Start.Line])
		}
	}
	return fmt.Sprint("nothing, among ", list.Items)
}

func TestCompletion(t *testing.T) {
	e := start(t, repository())
	e.open("shop/shop.yaml")
	e.replace("shop/shop.yaml", "get_input: port", "get_input: p")
	expectPart(t, e.completed("shop/shop.yaml", "get_input: p‸", "port"), `"plain", port: { get_input: port } }`)
	e.open("common/base.yaml")
	e.replace("common/base.yaml", "type: Server", "type: cloudify.nodes.Comp")
	expectPart(t, e.completed("common/base.yaml", "nodes.Comp‸", "cloudify.nodes.Compute"), "type: cloudify.nodes.Compute")
	e.replace("common/base.yaml", "port: { get_input: port }", "ip: ")
	expectPart(t, e.completed("common/base.yaml", "ip: ‸", "get_input"), "ip: { get_input:  }")

	params := e.at("common/base.yaml", "    ‸properties", "context", object{"triggerKind": 2, "triggerCharacter": " "})
	expectPart(t, string(e.Ask("textDocument/completion", params).Result), `"items":[]`)
}

func TestHoverOfAPlainClient(t *testing.T) {
	e := start(t, repository())
	var hover struct {
		Contents struct{ Kind, Value string }
		Range    lsptest.Range
	}
	e.Call("textDocument/hover", e.at("shop/shop.yaml", `plain", p‸ort`), &hover)
	expectAll(t, []string{hover.Contents.Kind, hover.Contents.Value, e.textAt("shop/shop.yaml", hover.Range)},
		"plaintext", "port\n\ninteger · required · resolves to 80\n\nWhere it listens. ![x](http://x.test) <b>", "port")
	expectPart(t, string(e.Ask("textDocument/hover", object{"textDocument": object{"uri": e.uri("shop/shop.yaml")}, "position": lsptest.Position{Line: 900, Character: 900}}).Result), "null")
}

func TestAnswersFitACapableClient(t *testing.T) {
	e := connect(t, repository()).initialize(object{
		"workspace": object{"workspaceEdit": object{"documentChanges": true}},
		"window":    object{"showDocument": object{"support": true}},
		"textDocument": object{
			"hover":          object{"contentFormat": []string{"markdown"}},
			"completion":     object{"completionItem": object{"snippetSupport": true}},
			"documentSymbol": object{"hierarchicalDocumentSymbolSupport": true},
		},
	})
	const name = "shop/shop.yaml"
	e.open(name)
	var hover struct{ Contents struct{ Value string } }
	e.Call("textDocument/hover", e.at(name, `plain", p‸ort`), &hover)
	expectPart(t, hover.Contents.Value, `!\[x\](http://x.test) \<b>`)
	expectPart(t, string(e.Ask("textDocument/documentSymbol", e.document(name)).Result), `"selectionRange"`)

	e.replace(name, "{ get_input: port }", "")
	expectPart(t, e.completed(name, "port: ‸", "get_input"), `port: { get_input: $0 \} }`)

	var edit struct {
		DocumentChanges []struct{ TextDocument struct{ URI, Version any } }
	}
	e.Call("textDocument/rename", e.at(name, "target: d‸b", "newName", "store"), &edit)
	var versions []string
	for _, change := range edit.DocumentChanges {
		versions = append(versions, fmt.Sprint(e.name(change.TextDocument.URI.(string)), " ", change.TextDocument.Version))
	}
	expectAll(t, versions, "blog/blog.yaml <nil>", "common/base.yaml <nil>", "shop/shop.yaml 1")

	e.Send(object{"jsonrpc": "2.0", "id": "open", "method": "workspace/executeCommand", "params": object{"command": "toscanvas.openInComposer"}})
	show := e.AwaitMethod("window/showDocument")
	expectPart(t, string(show.Params), `"external":true`)
	e.Send(object{"jsonrpc": "2.0", "id": show.ID, "result": object{"success": false}})
	expectPart(t, string(e.AwaitMethod("window/showMessage").Params), "http://composer.test/app/#")
}

func TestDefinitionsAndReferences(t *testing.T) {
	e := start(t, repository())
	definition := func(name, marked string) []string { return e.places("textDocument/definition", e.at(name, marked)) }
	expectAll(t, definition("shop/shop.yaml", "target: d‸b"), "common/base.yaml:5 db")
	expectAll(t, definition("common/base.yaml", "type: ‸Server"), "common/types.yaml:2 Server")
	builtIn := strings.Join(definition("common/types.yaml", "nodes.R‸oot"), "\n")
	expectPart(t, builtIn, "/catalog-copies/")
	expectPart(t, builtIn, " cloudify.nodes.Root")

	references := func(name, marked string, withDeclaration bool) []string {
		return e.places("textDocument/references", e.at(name, marked, "context", object{"includeDeclaration": withDeclaration}))
	}
	expectAll(t, references("shop/shop.yaml", "target: d‸b", true), "common/base.yaml:5 db", "shop/shop.yaml:11 db", "blog/blog.yaml:6 db")
	expectAll(t, references("common/types.yaml", "Ser‸ver", false), "shop/shop.yaml:7 Server", "common/base.yaml:6 Server")

	many := head + "inputs:\n  port: { default: 1 }\noutputs:\n"
	for i := range 300 {
		many += fmt.Sprintf("  o%d: { value: { get_input: port } }\n", i)
	}
	e.openWith("many.yaml", many)
	if got := len(references("many.yaml", "  po‸rt", false)); got != 300 {
		t.Errorf("got %d references, want 300", got)
	}
}

func (e *editor) expectRenamed(name, marked, to string, replacer *strings.Replacer, want ...string) {
	e.t.Helper()
	var edit workspaceEdit
	e.Call("textDocument/rename", e.at(name, marked, "newName", to), &edit)
	texts := e.edited(edit)
	expectAll(e.t, slices.Sorted(maps.Keys(texts)), want...)
	for name, text := range texts {
		expectAll(e.t, []string{text}, replacer.Replace(e.text(name)))
	}
}

func TestRenameReachesEveryBlueprintThatSharesTheName(t *testing.T) {
	files := repository()
	files["blog/blog.yaml"] = "\uFEFF" + strings.ReplaceAll(blog, "\n", "\r\n")
	files["alone.yaml"] = head + "node_templates:\n  db: { type: cloudify.nodes.Root }\n"
	e := start(t, files)
	e.open("shop/shop.yaml")
	e.replace("shop/shop.yaml", "node_templates", "# not saved\nnode_templates")
	e.expectRenamed("shop/shop.yaml", "target: d‸b", "store", strings.NewReplacer("db", "store"), "blog/blog.yaml", "common/base.yaml", "shop/shop.yaml")
	e.expectRenamed("common/base.yaml", "  po‸rt: { type", "http", strings.NewReplacer("input: port", "input: http", "port: { type", "http: { type"), "common/base.yaml", "shop/shop.yaml")
	e.expectRenamed("shop/shop.yaml", "Ser‸ver", "acme.Host", strings.NewReplacer("Server", "acme.Host"), "common/base.yaml", "common/types.yaml", "shop/shop.yaml")

	var prepared struct{ Range lsptest.Range }
	e.Call("textDocument/prepareRename", e.at("shop/shop.yaml", "get_input: po‸rt"), &prepared)
	expectAll(t, []string{e.textAt("shop/shop.yaml", prepared.Range)}, "port")
	expectPart(t, e.Ask("textDocument/prepareRename", e.at("shop/shop.yaml", "depends‸_on")).Error.Message, "comes from a catalog")
	// The name is free in one of the two blueprints only.
	expectPart(t, e.Ask("textDocument/rename", e.at("blog/blog.yaml", "[d‸b", "newName", "web")).Error.Message, "in shop/shop.yaml: ")
}

func TestRenameReplacesWholeNames(t *testing.T) {
	e := start(t, map[string]string{"alone.yaml": head + "node_templates:\n  db: { type: cloudify.nodes.Root }\n"})
	e.open("alone.yaml")
	for _, name := range []string{"db_2", "my_db", "data", "d"} {
		var edit workspaceEdit
		e.Call("textDocument/rename", e.at("alone.yaml", "d‸b", "newName", name), &edit)
		var got []string
		for _, edits := range edit.Changes {
			got = append(got, e.textAt("alone.yaml", edits[0].Range), edits[0].NewText)
		}
		expectAll(t, got, "db", name)
	}
}

func TestAnImportedTopologyHasNamesOfItsOwn(t *testing.T) {
	const topology = `topology_template:
  node_templates:
    vm: { type: tosca.nodes.Compute }
    app:
      type: tosca.nodes.SoftwareComponent
      requirements: [{ host: vm }]
`
	const version = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
	e := start(t, map[string]string{"outer.yaml": version + "imports: [inner.yaml]\n" + topology, "inner.yaml": version + topology})
	e.open("inner.yaml")
	e.expectRenamed("inner.yaml", "host: v‸m", "box", strings.NewReplacer("vm", "box"), "inner.yaml")
	e.replace("inner.yaml", "vm: {", "box: {")
	expectPart(t, e.completed("inner.yaml", "host: ‸vm", "box"), "host: box")
}

type action struct {
	Title   string
	Edit    workspaceEdit
	Command struct {
		Command   string `json:"command"`
		Arguments []any  `json:"arguments"`
	}
}

func (e *editor) actions(name, marked string, only ...string) (actions []action) {
	e.t.Helper()
	at := e.at(name, marked)["position"]
	e.Call("textDocument/codeAction", e.at(name, marked, "range", object{"start": at, "end": at}, "context", object{"diagnostics": []any{}, "only": only}), &actions)
	return actions
}

func TestQuickFixes(t *testing.T) {
	e := start(t, repository())
	e.open("common/base.yaml")
	e.replace("common/base.yaml", "get_input: port", "get_input: prot")
	fixes := e.actions("common/base.yaml", "pr‸ot")
	if len(fixes) < 2 || fixes[0].Title != "Change to port" || fixes[1].Title != "Declare the input prot" {
		t.Fatalf("got %v", fixes)
	}
	expectAll(t, []string{e.edited(fixes[0].Edit)["common/base.yaml"]}, base)
	if others := e.actions("common/base.yaml", "d‸b:"); len(others) > 0 {
		t.Errorf("a line without problems has %v", others)
	}
}

func TestAFragmentOpensItsBlueprintInTheComposer(t *testing.T) {
	e := start(t, map[string]string{"shop/shop.yaml": shop, "common/base.yaml": base, "common/types.yaml": types, "pod.yaml": "kind: Pod\n"})
	e.open("common/base.yaml")
	e.replace("common/base.yaml", "db:", "unsaved:")
	var address string
	e.Call("workspace/executeCommand", e.actions("common/base.yaml", "uns‸aved", "source")[0].Command, &address)
	expectPart(t, address, "unsaved")
	expectPart(t, address, "web")
	refusal := e.Ask("workspace/executeCommand", object{"command": "toscanvas.openInComposer", "arguments": []string{e.uri("pod.yaml")}})
	expectPart(t, refusal.Error.Message, "no blueprint")
}

func TestSymbols(t *testing.T) {
	e := start(t, repository())
	symbols := func(method string, params object) (lines []string) {
		var found []struct {
			Name     string
			Location location
		}
		e.Call(method, params, &found)
		for _, s := range found {
			lines = append(lines, fmt.Sprintf("%s:%d %s", e.name(s.Location.URI), s.Location.Range.Start.Line+1, s.Name))
		}
		return lines
	}
	expectAll(t, symbols("textDocument/documentSymbol", e.document("common/base.yaml")), "common/base.yaml:3 port", "common/base.yaml:5 db")
	expectAll(t, symbols("workspace/symbol", object{"query": "E"}), "blog/blog.yaml:6 database", "common/types.yaml:2 Server", "shop/shop.yaml:6 web")
}
