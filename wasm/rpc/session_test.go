package rpc

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/internal/composer/selection"
	"github.com/toscanvas/toscanvas/wasm/internal/preview"
)

const smallBlueprint = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
inputs:
  size: { default: 1 }
node_templates:
  vm:
    type: cloudify.nodes.Root
`

// testPage talks to a session as the page does.
type testPage struct {
	t       testing.TB
	session *Session
	sync    *mirrorSync
	blobs   [][]byte
	replied [][]byte
}

// openPage mirrors a draft, as both its files and its baseline.
func openPage(t testing.TB, files map[string]string) *testPage {
	p := &testPage{t: t, session: NewSession(), sync: &mirrorSync{Reset: true, Entry: "blueprint.yaml"}}
	for _, file := range p.attach(files) {
		p.sync.Files = append(p.sync.Files, fileUpdate{Path: file.Path, Bytes: &file.Bytes})
	}
	p.sync.Baseline = p.sync.Files
	askPage[analysis](p, "analyze", none{})
	return p
}

func (p *testPage) attach(files map[string]string) (attached []attachedFile) {
	for path, text := range files {
		attached = append(attached, attachedFile{Path: path, Bytes: blob(len(p.blobs))})
		p.blobs = append(p.blobs, []byte(text))
	}
	return attached
}

func (p *testPage) splice(path string, sp splice) {
	p.sync = &mirrorSync{Entry: "blueprint.yaml", Files: []fileUpdate{{Path: path, Splice: &sp}}}
}

func (p *testPage) send(method string, params, result any) reply {
	p.t.Helper()
	raw, _ := json.Marshal(params)
	encoded, _ := json.Marshal(request{Method: method, Params: raw, Sync: p.sync})
	message := p.session.Handle(Message{JSON: encoded, Blobs: p.blobs})
	p.sync, p.blobs, p.replied = nil, nil, message.Blobs
	answer := reply{Result: result}
	if err := json.Unmarshal(message.JSON, &answer); err != nil {
		p.t.Fatal(err)
	}
	return answer
}

func askPage[R any](p *testPage, method string, params any) (result R) {
	p.t.Helper()
	if answer := p.send(method, params, &result); answer.Error != "" {
		p.t.Fatalf("%s: %s", method, answer.Error)
	}
	return result
}

func TestFailuresBecomeErrorReplies(t *testing.T) {
	p := openPage(t, map[string]string{"blueprint.yaml": smallBlueprint})
	p.session.handlers["explode"] = method(func(none) (none, error) { panic("boom") })
	for name, want := range map[string]string{"explode": "boom", "dance": `no method "dance"`} {
		if got := p.send(name, none{}, nil); !strings.Contains(got.Error, want) || got.Lost {
			t.Errorf("%s: got %+v, want an error with %q", name, got, want)
		}
	}
	if got := askPage[analysis](p, "analyze", none{}); got.Dialect != "cloudify_dsl_1_5" {
		t.Errorf("the session has not survived: %+v", got)
	}
	p.splice("blueprint.yaml", splice{From: 5000, To: 5001})
	if got := p.send("analyze", none{}, nil); !got.Lost {
		t.Errorf("a splice outside the file gave %+v, want a lost mirror", got)
	}
}

func TestSplicesOfAnEditBringTheMirrorToItsResult(t *testing.T) {
	text := "\uFEFF# 😀 é\r\n" + strings.ReplaceAll(smallBlueprint, "\n", "\r\n")
	p := openPage(t, map[string]string{"blueprint.yaml": text})
	result := askPage[editResult](p, "edit", editParams{Ops: []edit.Op{{Verb: edit.Rename, Name: "vm", To: "host"}}})
	p.splice("blueprint.yaml", result.Files[0].Splices[0])

	place := askPage[span](p, "locate", selection.Part{Kind: selection.Node, Name: "host"})
	if got, want := string(p.session.files["blueprint.yaml"].bytes), strings.Replace(text, "vm:", "host:", 1); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if want := len("# .. .\n") + strings.Index(smallBlueprint, "vm:"); place.From != want || place.Line != 8 || result.Files[0].Changed[0].From != want {
		t.Errorf("the node is at %+v and the change at %+v, want both from %d", place, result.Files[0].Changed, want)
	}
	if got := askPage[selection.Part](p, "selectionAt", cursorParams{File: "blueprint.yaml", Offset: place.From - 2}); got.Name != "host" {
		t.Errorf("the cursor in the indentation selects %+v", got)
	}
	report := askPage[changeReport](p, "changes", none{})
	if len(report.Changes) != 1 || report.Changes[0].Text != "node vm to host" || !reflect.DeepEqual(report.Marks.Changed, []string{"host"}) {
		t.Errorf("got %+v", report)
	}
}

func TestMovingCardsNeedsNoNewAnalysisAndIsNoChange(t *testing.T) {
	p := openPage(t, map[string]string{"blueprint.yaml": smallBlueprint, "blueprint.layout.json": ""})
	before := p.session.main.current
	p.splice("blueprint.layout.json", splice{Text: "{}"})
	if report := askPage[changeReport](p, "changes", none{}); report.Patch != "" || p.session.main.current != before {
		t.Errorf("got the patch %q; analysed again: %v", report.Patch, p.session.main.current != before)
	}
}

func TestGeneratedOmitsCopiesAndNodesThatAnotherTargetCarries(t *testing.T) {
	p := openPage(t, map[string]string{"blueprint.yaml": smallBlueprint})
	files := map[string]string{}
	for _, file := range askPage[fileTree](p, "example", exampleParams{Name: "order-stacks"}).Files {
		files[file.Path] = string(p.replied[file.Bytes])
	}
	shown := askPage[preview.Export](openPage(t, files), "generated", none{})
	if len(shown.Files) == 0 || len(shown.Faults) > 0 {
		t.Fatalf("got %+v", shown)
	}
	for _, file := range shown.Files {
		if strings.HasSuffix(file.Path, ".py") {
			t.Errorf("%s is only a copy", file.Path)
		}
	}
	for _, loss := range shown.Losses {
		if slices.ContainsFunc(loss.Places, func(at preview.Place) bool { return slices.Contains(at.Nodes, "api") && len(at.Properties) == 0 }) {
			t.Errorf("api is a service, yet: %s", loss.Message)
		}
	}
}

// BenchmarkKeystroke measures the engine's share of the way from an edit to new diagnostics.
func BenchmarkKeystroke(b *testing.B) {
	for _, nodes := range []int{100, 1000} {
		b.Run(strconv.Itoa(nodes), func(b *testing.B) {
			var text strings.Builder
			text.WriteString(smallBlueprint)
			for i := range nodes {
				fmt.Fprintf(&text, "  n%d:\n    type: cloudify.nodes.WebServer\n    properties:\n      port: { get_input: size }\n"+
					"    relationships:\n      - type: cloudify.relationships.depends_on\n        target: vm\n", i)
			}
			p := openPage(b, map[string]string{"blueprint.yaml": text.String()})
			at := strings.Index(text.String(), "n50:")
			for b.Loop() {
				p.splice("blueprint.yaml", splice{From: at, To: at, Text: "n"})
				askPage[analysis](p, "analyze", none{})
			}
		})
	}
}
