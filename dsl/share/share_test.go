package share

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
)

var sample = Bundle{
	Tree: Tree{Entry: "app/blueprint.yaml", Files: project.Files{
		"app/blueprint.yaml":        []byte("\ufeff# café <1>\r\nnode_templates: {}\r\n"),
		"app/blueprint.layout.json": []byte("{}\n"),
		"icon.png":                  []byte("\x89PNG\x00"),
	}},
	Catalogs: []Tree{{Entry: "plugin.yaml", Files: project.Files{"plugin.yaml": []byte("plugins: {}\n")}}},
}

func fragmentOf(t testing.TB, document string) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestSpeed)
	if _, err := deflater.Write([]byte(document)); err != nil || deflater.Close() != nil {
		t.Fatal("cannot deflate", err)
	}
	return "v1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// The file must never change: it stands for the links that people have kept.
func TestGoldenLink(t *testing.T) {
	link, err := os.ReadFile("testdata/v1.link")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Decode(string(link)); !reflect.DeepEqual(got, sample) {
		t.Errorf("got %v (%v)", got, err)
	}
}

func TestRoundTrip(t *testing.T) {
	fragment, err := Encode(sample)
	if err != nil {
		t.Fatal(err)
	}
	link := Link("https://example.com/site/", fragment)
	if want := "https://example.com/site/app/#v1."; !strings.HasPrefix(link, want) {
		t.Errorf("%s does not start with %s", link, want)
	}
	for _, pasted := range []string{fragment, link, "<" + link + ">.", link[:60] + "\r\n " + link[60:], strings.Replace(link, "#", "%23", 1)} {
		if got, err := Decode(pasted); !reflect.DeepEqual(got, sample) {
			t.Errorf("%s: got %v (%v)", pasted, got, err)
		}
	}
	for end := len("v1."); end < len(fragment)-1; end++ {
		if _, err := Decode(fragment[:end]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut after %d characters: %v", end, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for link, want := range map[string]string{
		"https://example.com/app/": ErrNotALink.Error(),
		"#v2.abc":                  ErrVersion.Error(),
		fragmentOf(t, "[1]"):       ErrDamaged.Error(),
		fragmentOf(t, strings.Repeat(" ", maxInflated+1)):                               ErrTooLarge.Error(),
		fragmentOf(t, `{"entry":"a","files":{"b":""}}`):                                 "not among the files",
		fragmentOf(t, `{"entry":"a","files":{"a":"","a/b":""}}`):                        "both a file and a folder",
		fragmentOf(t, `{"entry":"a","files":{"a":"","../b":""}}`):                       "not safe",
		fragmentOf(t, `{"entry":"a","files":{"a":"",".git/config":""}}`):                "not safe",
		fragmentOf(t, `{"entry":"a","files":{"a":""},"catalogs":[{"files":{"/":""}}]}`): "not safe",
	} {
		if _, err := Decode(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGatherTakesOnlyWhatIsUsed(t *testing.T) {
	disk := project.Files{
		"home/me/app/main.yaml": []byte(`tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml, ../common.yaml, "plugin:ours"]
node_templates:
  a: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: scripts/up.sh}}}
outputs:
  outside: {value: ../key.pem}
  named: {value: {location: modules, private: id_rsa, hidden: .env}}
`),
		"home/me/app/main.layout.json": []byte("{}"),
		"home/me/app/scripts/up.sh":    nil,
		"home/me/app/modules/main.tf":  nil,
		"home/me/app/id_rsa":           []byte("-----BEGIN RSA PRIVATE KEY-----"),
		"home/me/app/.env":             nil,
		"home/me/app/unused.env":       nil,
		"home/me/key.pem":              nil,
		"home/me/common.yaml":          []byte("inputs: {}"),
		"ours/plugin.yaml":             []byte("plugins: {p: {executor: central_deployment_agent, package_name: ours, install: false}}"),
		"other/plugin.yaml":            []byte("plugins: {q: {executor: central_deployment_agent, package_name: other, install: false}}"),
	}
	workspace := dsl.NewWorkspace()
	workspace.SetCatalogs(project.Project{FS: disk, Entry: "other/plugin.yaml"}, project.Project{FS: disk, Entry: "ours/plugin.yaml"})
	snapshot, err := workspace.Analyze(project.Project{FS: disk, Entry: "home/me/app/main.yaml", Root: "home/me/app"})
	if err != nil {
		t.Fatal(err)
	}
	b, err := Gather(snapshot)
	if want := []string{"app/main.layout.json", "app/main.yaml", "app/modules/main.tf", "app/scripts/up.sh", "common.yaml"}; b.Entry != want[1] || !slices.Equal(b.Files.Paths(), want) {
		t.Errorf("got %s in %v (%v)", b.Entry, b.Files.Paths(), err)
	}
	if want := []Tree{{"plugin.yaml", project.Files{"plugin.yaml": disk["ours/plugin.yaml"]}}}; !reflect.DeepEqual(b.Catalogs, want) {
		t.Errorf("the catalogs are %q", b.Catalogs)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(`{"entry":"a","files":{"a":"x"},"binary":{"b/c":"/w=="},"catalogs":[{"entry":"d","files":{"d":""}}]}`)
	f.Add(`{"entry":"a","files":{"a":"x\ny"},"other":{"entry":"b","without":["a"],"edited":{"b":{"from":"a","edits":[{"keep":1,"skip":1,"add":"z"}]}}}}`)
	f.Add("#v1.q1YqSi0sLS5RslIqTs1LUaoFAA")
	f.Fuzz(func(t *testing.T, text string) {
		for _, link := range []string{text, fragmentOf(t, text)} {
			b, err := Decode(link)
			if err != nil {
				continue
			}
			fragment, err := Encode(b)
			if err != nil {
				t.Fatal(err)
			}
			if again, err := Decode(fragment); err != nil || !slices.Equal(again.Files.Paths(), b.Files.Paths()) {
				t.Fatalf("%v came back as %v (%v)", b, again, err)
			}
		}
	})
}

func TestGatherStaysInTheFolderAfterAnEdit(t *testing.T) {
	disk := fstest.MapFS{
		"app/main.yaml": {Data: []byte("tosca_definitions_version: cloudify_dsl_1_3\noutputs: {a: {value: notes.txt}}\n")},
		"app/notes.txt": {Mode: fs.ModeSymlink, Data: []byte("../private.txt")},
		"private.txt":   {},
	}
	snapshot, err := dsl.NewWorkspace().Analyze(project.Project{FS: disk, Entry: "app/main.yaml", Root: "app"})
	if err != nil {
		t.Fatal(err)
	}
	c := Collect(snapshot.With(), project.Outgoing)
	b, err := c.Bundle()
	if want := []project.Omission{{Path: "app/notes.txt", Reason: project.ErrOutside}}; err != nil || len(b.Files) != 1 || !slices.Equal(c.LeftOut, want) {
		t.Errorf("got %q without %v (%v)", b.Files.Paths(), c.LeftOut, err)
	}
}
