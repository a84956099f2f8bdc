package lsp_test

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/internal/lsp"
	"github.com/toscanvas/toscanvas/internal/lsp/lsptest"
)

type object = lsptest.Object

func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "toscanvas-home")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	os.Setenv("TOSCANVAS_HOME", home)
	m.Run()
}

// An editor is a client with a folder and buffers. Its files go by their paths within the folder.
type editor struct {
	*lsptest.Client
	t       *testing.T
	folder  string
	buffers map[string]string
	version int
}

// connect starts a server whose composer's address tells the nodes of the blueprint.
func connect(t *testing.T, files map[string]string) *editor {
	t.Parallel()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	composer := func(snap *dsl.Snapshot) (string, error) {
		return "http://composer.test/app/#" + strings.Join(snap.Nodes.Names(), "."), nil
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = lsp.Serve(t.Context(), serverIn, serverOut, lsp.Options{Composer: composer, Browse: func(string) {}, Log: t.Output()})
		serverOut.Close()
	}()
	e := &editor{Client: lsptest.New(t, clientIn, clientOut), t: t, folder: filepath.Join(t.TempDir(), "my répo (1)"), buffers: map[string]string{}}
	t.Cleanup(func() {
		clientOut.Close()
		<-ended
	})
	for name, text := range files {
		e.write(name, text)
	}
	return e
}

// start is connect for a client that states no capabilities.
func start(t *testing.T, files map[string]string) *editor {
	return connect(t, files).initialize(object{})
}

func (e *editor) initialize(capabilities object) *editor {
	e.Call("initialize", object{"rootUri": e.uri(""), "capabilities": capabilities}, nil)
	e.Notify("initialized", object{})
	return e
}

func (e *editor) uri(name string) string { return lsptest.URI(filepath.Join(e.folder, name)) }

func (e *editor) name(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil {
		e.t.Fatal(err)
	}
	return strings.TrimPrefix(parsed.Path, e.folder+"/")
}

func (e *editor) write(name, text string) {
	path := filepath.Join(e.folder, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		e.t.Fatal(err)
	}
}

// text returns a buffer, or else the file as an editor would load it.
func (e *editor) text(name string) string {
	if text, isOpen := e.buffers[name]; isOpen {
		return text
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(e.folder, name)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		e.t.Fatal(err)
	}
	return strings.TrimPrefix(string(data), "\uFEFF")
}

func (e *editor) open(name string) { e.openWith(name, e.text(name)) }

func (e *editor) openWith(name, text string) {
	e.buffers[name] = text
	e.Notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "languageId": "yaml", "version": e.version, "text": text}})
}

func (e *editor) close(name string) {
	delete(e.buffers, name)
	e.Notify("textDocument/didClose", e.document(name))
}

func (e *editor) document(name string) object {
	return object{"textDocument": object{"uri": e.uri(name)}}
}

func positionOf(before string) lsptest.Position {
	lastLine := before[strings.LastIndex(before, "\n")+1:]
	return lsptest.Position{Line: strings.Count(before, "\n"), Character: len(utf16.Encode([]rune(lastLine)))}
}

func offsetOf(text string, p lsptest.Position) int {
	lines := strings.SplitAfter(text, "\n")
	return len(strings.Join(lines[:p.Line], "")) + len(string(utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])))
}

func (e *editor) find(name, text string) int {
	e.t.Helper()
	offset := strings.Index(e.text(name), text)
	if offset < 0 {
		e.t.Fatalf("%s has no %q", name, text)
	}
	return offset
}

// at returns the parameters for the place of ‸ in a piece of a file, with further keys and values.
func (e *editor) at(name, marked string, more ...any) object {
	e.t.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	params := e.document(name)
	params["position"] = positionOf(e.text(name)[:e.find(name, before+after)+len(before)])
	for pair := range slices.Chunk(more, 2) {
		params[pair[0].(string)] = pair[1]
	}
	return params
}

// replace types over the first occurrence of a text, as an incremental change.
func (e *editor) replace(name, old, typed string) {
	e.t.Helper()
	text, start := e.text(name), e.find(name, old)
	e.version++
	e.buffers[name] = text[:start] + typed + text[start+len(old):]
	e.Notify("textDocument/didChange", object{
		"textDocument":   object{"uri": e.uri(name), "version": e.version},
		"contentChanges": []object{{"range": lsptest.Range{Start: positionOf(text[:start]), End: positionOf(text[:start+len(old)])}, "text": typed}},
	})
}

func (e *editor) textAt(name string, r lsptest.Range) string {
	text := e.text(name)
	return text[offsetOf(text, r.Start):offsetOf(text, r.End)]
}

// shown lists the diagnostics that have come so far: the file, the code and the marked text.
func (e *editor) shown() (lines []string) {
	for _, uri := range slices.Sorted(maps.Keys(e.Diagnostics)) {
		for _, d := range e.Diagnostics[uri] {
			lines = append(lines, fmt.Sprint(e.name(uri), " ", d.Code, " ", e.textAt(e.name(uri), d.Range)))
		}
	}
	return lines
}

// expectProblems relies on diagnostics being sent before the answer to a later request.
func (e *editor) expectProblems(want ...string) {
	e.t.Helper()
	e.Call("textDocument/documentSymbol", e.document("absent.yaml"), nil)
	expectAll(e.t, e.shown(), want...)
}

// awaitProblems sends nothing.
func (e *editor) awaitProblems(want ...string) {
	e.t.Helper()
	e.Await(func(lsptest.Message) bool { return slices.Equal(e.shown(), want) })
}

type location struct {
	URI   string
	Range lsptest.Range
}

// places asks for locations, and words each as its file, its line and its text.
func (e *editor) places(method string, params object) (lines []string) {
	e.t.Helper()
	var found []location
	e.Call(method, params, &found)
	for _, l := range found {
		lines = append(lines, fmt.Sprintf("%s:%d %s", e.name(l.URI), l.Range.Start.Line+1, e.textAt(e.name(l.URI), l.Range)))
	}
	return lines
}

type textEdit struct {
	Range   lsptest.Range
	NewText string
}

type workspaceEdit struct{ Changes map[string][]textEdit }

// edited returns the new text of each file that an edit changes.
func (e *editor) edited(edit workspaceEdit) map[string]string {
	texts := map[string]string{}
	for uri, edits := range edit.Changes {
		text := e.text(e.name(uri))
		for _, one := range slices.Backward(edits) {
			text = text[:offsetOf(text, one.Range.Start)] + one.NewText + text[offsetOf(text, one.Range.End):]
		}
		texts[e.name(uri)] = text
	}
	return texts
}

func expectAll(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func expectPart(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%q is not in %q", want, got)
	}
}

// Two blueprints share a fragment, which takes its types from a second one.
const (
	head = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
`
	shop = head + `  - ../common/base.yaml
node_templates:
  web:
    type: Server
    properties: { note: "plain", port: { get_input: port } }
    relationships:
      - type: cloudify.relationships.depends_on
        target: db
`
	blog = head + `  - ../common/base.yaml
outputs:
  database: { value: { get_property: [db, port] } }
`
	base = `imports: [types.yaml]
inputs:
  port: { type: integer, default: 80 }
node_templates:
  db:
    type: Server
    properties:
      port: { get_input: port }
`
	types = `node_types:
  Server:
    derived_from: cloudify.nodes.Root
    properties:
      note: { type: string, default: "" }
      port: { type: integer, description: "Where it listens. ![x](http://x.test) <b>" }
`
)

func repository() map[string]string {
	return map[string]string{"shop/shop.yaml": shop, "blog/blog.yaml": blog, "common/base.yaml": base, "common/types.yaml": types}
}
