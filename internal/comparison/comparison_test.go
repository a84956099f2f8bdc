package comparison

import (
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/composer/composertest"
)

const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates:\n"

const oldShop = head + `  vm: {type: cloudify.nodes.Compute}
  spare: {type: cloudify.nodes.Compute, properties: {ip: 10.0.0.2}}
  store: {type: cloudify.nodes.DBMS, relationships: [{type: cloudify.relationships.contained_in, target: spare}]}
  cache: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.contained_in, target: vm}]}
  job: {type: cloudify.nodes.ApplicationModule, relationships: [{type: cloudify.relationships.contained_in, target: vm}]}
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: 80
    relationships:
      - {type: cloudify.relationships.contained_in, target: vm}
      - {type: cloudify.relationships.connected_to, target: store}
      - {type: cloudify.relationships.depends_on, target: cache}
`

const newShop = head + `  vm: {type: cloudify.nodes.Compute}
  spare: {type: cloudify.nodes.Compute, properties: {ip: 10.0.0.2}}
  db: {type: cloudify.nodes.DBMS, relationships: [{type: cloudify.relationships.contained_in, target: spare}]}
  job: {type: cloudify.nodes.ApplicationModule, relationships: [{type: cloudify.relationships.contained_in, target: spare}]}
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: 8080
    relationships:
      - {type: cloudify.relationships.contained_in, target: vm}
      - {type: cloudify.relationships.connected_to, target: db}
  front: {type: cloudify.nodes.LoadBalancer, relationships: [{type: cloudify.relationships.depends_on, target: web}]}
`

// analyze takes paths and texts in turn, the main file first.
func analyze(t *testing.T, pathsAndTexts ...string) *dsl.Snapshot {
	t.Helper()
	files := project.Files{}
	for pair := range slices.Chunk(pathsAndTexts, 2) {
		files[pair[0]] = []byte(pair[1])
	}
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: pathsAndTexts[0]})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func compare(t *testing.T, before, after string) *Comparison {
	t.Helper()
	return Of(composertest.Analyze(t, before), composertest.Analyze(t, after), New)
}

// marks words every mark of the picture.
func marks(c *Comparison) (words []string) {
	for card, mark := range c.drawing.CardMarks {
		words = append(words, fmt.Sprintf("%s in %q: %s", card.Node.Name, c.drawing.Placement()[card.Node.Name].In, mark.Text))
	}
	for edge, status := range c.drawing.EdgeMarks {
		words = append(words, fmt.Sprintf("%s -> %s: %s", edge.From.Node.Name, edge.To.Node.Name, status))
	}
	return slices.Sorted(slices.Values(words))
}

func TestOnePictureMarksEveryKindOfChange(t *testing.T) {
	c := compare(t, oldShop, newShop)
	want := []string{
		`cache in "vm": removed`, `db in "spare": renamed from store`, `front -> web: added`, `front in "": added`,
		`job -> vm: removed`, `job in "spare": moved here`, `web -> cache: removed`, `web in "vm": changed`,
	}
	if got := marks(c); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{">+ added<", ">− removed<", ">~ changed<", ">» renamed from store<"} {
		if !strings.Contains(c.SVG(), text) {
			t.Errorf("the SVG does not say %s", text)
		}
	}
}

func TestANodeThatLeftItsHostIsDrawnOutside(t *testing.T) {
	const link = ", relationships: [{type: cloudify.relationships.contained_in, target: vm}]"
	before := head + "  vm: {type: cloudify.nodes.Compute}\n  app: {type: cloudify.nodes.Root" + link + "}\n"
	c := compare(t, before, strings.Replace(before, link, "", 1))
	if got := marks(c); !slices.Equal(got, []string{"app -> vm: removed"}) || c.drawing.Card("app").Host != nil {
		t.Errorf("got %q, with app in %v", got, c.drawing.Card("app").Host)
	}
}

func TestCardsKeepTheirPlacesAndAGhostItsOwn(t *testing.T) {
	after := strings.NewReplacer("store", "db", "      - {type: cloudify.relationships.depends_on, target: cache}\n", "", "  cache:", "  #").Replace(oldShop)
	oldPlaces := layout.Placement{
		"vm": {X: 100, Y: 100}, "cache": {X: 16, Y: 60, In: "vm"}, "job": {X: 316, Y: 60, In: "vm"}, "web": {X: 316, Y: 260, In: "vm"},
		"spare": {X: 900, Y: 40}, "store": {X: 16, Y: 60, In: "spare"},
	}
	// The host has shrunk round the guests that are left, and the user has folded it.
	newPlaces := layout.Placement{
		"vm": {X: 400, Y: 100, Collapsed: true}, "job": {X: 16, Y: 60, In: "vm"}, "web": {X: 16, Y: 260, In: "vm"},
		"spare": {X: 900, Y: 500}, "db": {X: 16, Y: 60, In: "spare"},
	}
	versions := []*dsl.Snapshot{
		analyze(t, "a.yaml", oldShop, "a.layout.json", oldPlaces.String()), analyze(t, "b.yaml", after, "b.layout.json", newPlaces.String()),
	}
	for anchor, spareY := range map[Side]int{Old: 40, New: 500} {
		want := maps.Clone(oldPlaces)
		want["db"], want["spare"] = want["store"], layout.Place{X: 900, Y: spareY}
		delete(want, "store")
		if got := Of(versions[Old], versions[New], anchor).drawing.Placement(); !maps.Equal(got, want) {
			t.Errorf("with the anchor %d the places are %s", anchor, got)
		}
	}
}

func TestAnItemLeadsToItsShapeAndItsLines(t *testing.T) {
	view := compare(t, oldShop, newShop).View()
	got := map[string]string{}
	for _, item := range view.Items {
		got[string(item.Kind)+" "+item.Text] = fmt.Sprint(strings.HasPrefix(item.Shapes[0], "edge"), view.Nodes[item.Shapes[len(item.Shapes)-1]], item.Places, item.Target != nil)
	}
	for text, want := range map[string]string{
		"changed node web: properties.port from 80 to 8080":             "falseweb[{app.yaml true 12 12} {app.yaml false 11 11}] true",
		"removed node cache (cloudify.nodes.Root)":                      "false[{app.yaml true 7 7}] false",
		"removed link web -> cache (cloudify.relationships.depends_on)": "trueweb[{app.yaml true 16 16}] true",
		"renamed node store to db":                                      "falsedb[{app.yaml true 6 6} {app.yaml true 15 15} {app.yaml false 6 6} {app.yaml false 14 14}] true",
	} {
		if got[text] != want {
			t.Errorf("%s: got %q, want %q", text, got[text], want)
		}
	}
}

func TestThePatchHasTheFilesThatEitherVersionUses(t *testing.T) {
	runs := func(script string) string {
		return head + "  a: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: " + script + ", delete: down.sh}}}\n"
	}
	before := analyze(t, "v1/old.yaml", runs("one.sh"), "v1/one.sh", "1\n", "v1/down.sh", "a\n", "v1/README", "a\n", "v1/old.layout.json", "")
	after := analyze(t, "new.yaml", runs("two.sh"), "one.sh", "1\n", "two.sh", "2\n", "down.sh", "b\n", ".env", "b\n")
	var files []string
	for line := range strings.Lines(Of(before, after, New).View().Patch) {
		if name, isHeader := strings.CutPrefix(line, "+++ "); isHeader {
			files = append(files, strings.TrimSpace(name))
		}
	}
	if want := []string{"b/down.sh", "b/new.yaml", "b/two.sh"}; !slices.Equal(files, want) {
		t.Errorf("the patch has %q", files)
	}
}

// randomBlueprint may have loops of hosts, unknown types and targets, repeated links and broken entries.
func randomBlueprint(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := head
	for _, i := range random.Perm(9)[:random.IntN(9)] {
		text += fmt.Sprintf("  n%d: {type: cloudify.nodes.%s, relationships: [", i, pick("Root", "Compute", "Compute", "Nothing"))
		for range random.IntN(3) {
			text += fmt.Sprintf("{type: cloudify.relationships.%s, target: n%d}, ", pick("contained_in", "contained_in", "depends_on", "nothing"), random.IntN(9))
		}
		text += pick("]}\n", "]}\n", "]}\n", "]}\n", "]}\n", "]}\n", "]}\n", "}\n")
	}
	return text
}

func TestAnyTwoVersionsGiveASoundPicture(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		before, after := composertest.Analyze(t, randomBlueprint(random)), composertest.Analyze(t, randomBlueprint(random))
		c := Of(before, after, Side(seed%2))
		view := c.View()
		if err := xml.Unmarshal([]byte(view.SVG), new(struct{})); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, item := range view.Items {
			if !strings.Contains(view.SVG, `data-shape="`+item.Shapes[0]+`" class="marked`) {
				t.Errorf("seed %d: nothing shows %s %s", seed, item.Kind, item.Text)
			}
		}
		for i, a := range c.drawing.Cards {
			for _, b := range c.drawing.Cards[:i] {
				if a.Host == b.Host && a.Overlaps(b.Rect) {
					t.Errorf("seed %d: %s overlaps %s", seed, a.Node.Name, b.Node.Name)
				}
			}
		}
		if again := Of(before, after, Side(seed%2)).View(); !reflect.DeepEqual(again, view) {
			t.Errorf("seed %d: comparing again gives another result", seed)
		}
	}
}
