package rpc

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/share"
)

const canvasBlueprint = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
inputs:
  port: {default: 80}
node_templates:
  vm: {type: cloudify.nodes.Compute}
  db: {type: cloudify.nodes.DBMS}
  web:
    type: cloudify.nodes.WebServer
    properties: {port: {get_input: port}}
    relationships:
      - {type: cloudify.relationships.connected_to, target: db}
`

// drawnDraft is a session, and the cards that a page would hold after all its replies.
type drawnDraft struct {
	*Session
	t      *testing.T
	serial int
	cards  map[string]graphCard
}

func drawDraft(t *testing.T, text string) *drawnDraft {
	d := &drawnDraft{Session: NewSession(), t: t, cards: map[string]graphCard{}}
	d.write("app.yaml", text)
	return d
}

func (d *drawnDraft) write(path, text string) graphUpdate {
	d.t.Helper()
	d.received = [][]byte{[]byte(text)}
	if err := d.sync(&mirrorSync{Entry: "app.yaml", Files: []fileUpdate{{Path: path, Bytes: new(blob(0))}}}); err != nil {
		d.t.Fatal(err)
	}
	update, err := d.graph(graphParams{Since: d.serial})
	if err != nil {
		d.t.Fatal(err)
	}
	for _, card := range update.Cards {
		d.cards[card.Name] = card
	}
	for _, name := range update.RemovedCards {
		delete(d.cards, name)
	}
	d.serial = update.Serial
	return update
}

func TestOnlyChangedCardsAreSent(t *testing.T) {
	d := drawDraft(t, canvasBlueprint)
	if update := d.write("app.yaml", "# a comment\n"+canvasBlueprint); len(update.Cards)+len(update.Edges) > 0 || update.Whole {
		t.Errorf("a comment sent %+v", update)
	}
	update := d.write("app.yaml", canvasBlueprint+"  extra: {type: Nonsense}\n")
	if len(update.Cards) != 1 || !update.Cards[0].Unchecked || update.Cards[0].Errors != 1 {
		t.Errorf("a new node of an unknown type sent %+v", update.Cards)
	}
	if update, _ := d.graph(graphParams{Since: d.serial - 1}); !update.Whole || len(update.Cards) != 4 {
		t.Errorf("a page that missed a reply got %d cards", len(update.Cards))
	}
}

func TestANodeThatComesBackGetsItsPlaceAgain(t *testing.T) {
	d := drawDraft(t, canvasBlueprint)
	d.write("app.layout.json", `{"version": 1, "nodes": {"vm": {"x": -900, "y": 40}}}`)
	d.write("app.yaml", strings.Replace(canvasBlueprint, "  vm: {type: cloudify.nodes.Compute}\n", "", 1))
	if _, shown := d.cards["vm"]; shown {
		t.Error("the card outlived its node")
	}
	d.write("app.yaml", canvasBlueprint)
	if box := d.cards["vm"].Box; box.X != -900 || box.Y != 40 {
		t.Errorf("the card came back at %v", box)
	}
}

func TestALinkShowsThePictureThatIsOnTheCanvas(t *testing.T) {
	for name, change := range map[string]func(*drawnDraft){
		"a moved card": func(d *drawnDraft) { d.write("app.layout.json", `{"version": 1, "nodes": {"vm": {"x": -900}}}`) },
		"a typed link": func(d *drawnDraft) {
			d.write("app.yaml", canvasBlueprint+"      - {type: cloudify.relationships.depends_on, target: vm}\n")
		},
	} {
		d := drawDraft(t, canvasBlueprint)
		change(d)
		link, err := d.encodeLink(none{})
		if err != nil {
			t.Fatal(err)
		}
		bundle, err := share.Decode(link.Fragment)
		if err != nil {
			t.Fatal(err)
		}
		opened := drawDraft(t, string(bundle.Files["app.yaml"]))
		opened.write("app.layout.json", string(bundle.Files["app.layout.json"]))
		if !reflect.DeepEqual(opened.cards, d.cards) {
			t.Errorf("after %s the link shows %v, not %v", name, opened.cards, d.cards)
		}
	}
}

func TestADamagedLayoutFileIsReportedAndTheCardsStillShow(t *testing.T) {
	d := drawDraft(t, canvasBlueprint)
	if update := d.write("app.layout.json", "<<<<<<<"); update.LayoutError == "" || len(d.cards) != 3 {
		t.Errorf("%d cards, and the error %q", len(d.cards), update.LayoutError)
	}
	if file, err := d.arrange(arrangeParams{After: []edit.Op{{Verb: edit.RemoveNodes, Nodes: []string{"vm"}}}}); err != nil || file.Text != "<<<<<<<" {
		t.Errorf("an edit of the blueprint turned the file into %q, %v", file.Text, err)
	}
}

func TestArrangePlacesTheNodeOfAnEditThatIsNotMadeYet(t *testing.T) {
	file, err := drawDraft(t, canvasBlueprint).arrange(arrangeParams{
		After: []edit.Op{{Verb: edit.AddNode, Name: "cache", Type: "cloudify.nodes.DBMS"}},
		Moves: []cardMove{{Name: "cache", X: 900, Y: 70}},
	})
	if err != nil || file.Path != "app.layout.json" || !strings.Contains(file.Text, `"cache": {"x": 900, "y": 70}`) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestADroppedCardGoesOnlyIntoWhatLooksLikeAHost(t *testing.T) {
	d := drawDraft(t, canvasBlueprint+"  note: {type: cloudify.nodes.Root}\n")
	for dropping, want := range map[bool]int{true: 1, false: 2} {
		fits, err := d.hostTargets(hostTargetsParams{Nodes: []string{"db"}, Among: []string{"vm", "note"}, Dropping: dropping})
		if err != nil || len(fits) != want || fits[0].Node != "vm" || fits[0].Reason != "" {
			t.Errorf("dropping %t: got %+v, %v", dropping, fits, err)
		}
	}
}

func TestANodeOfAnUnknownTOSCATypeCanBeWired(t *testing.T) {
	d := drawDraft(t, `tosca_definitions_version: tosca_simple_yaml_1_3
imports: [absent.yaml]
topology_template:
  node_templates: {a: {type: x.A}, b: {type: x.B}}
`)
	for _, port := range d.cards["a"].Ports {
		offer, err := d.wireChoices(wireChoicesParams{From: wireEnd{"a", port.ID}, To: wireEnd{Node: "b"}})
		if err != nil || len(offer.Choices) == 0 {
			t.Errorf("%s: got %+v, %v", port.ID, offer, err)
		}
	}
	if len(d.cards["a"].Ports) != 2 {
		t.Errorf("the ports are %v", d.cards["a"].Ports)
	}
}

func TestThePaletteIsSentOnceAndListsSupersededTypesLast(t *testing.T) {
	d := drawDraft(t, canvasBlueprint)
	first, err := d.palette(paletteParams{})
	if err != nil {
		t.Fatal(err)
	}
	isOldName := func(t paletteType) bool { return t.Name == "cloudify.keys.nodes.RSAKey" }
	types := first.Groups[slices.IndexFunc(first.Groups, func(g paletteGroup) bool { return slices.ContainsFunc(g.Types, isOldName) })].Types
	for _, later := range types[slices.IndexFunc(types, isOldName):] {
		if !later.Deprecated {
			t.Errorf("%s is not marked as deprecated, or comes after a type that is", later.Name)
		}
	}
	d.write("app.yaml", canvasBlueprint+"# a comment\n")
	if again, _ := d.palette(paletteParams{Known: first.Fingerprint}); len(again.Groups) > 0 {
		t.Error("an unchanged palette was sent again")
	}
}

func TestOutlineCountsUses(t *testing.T) {
	sections, err := drawDraft(t, canvasBlueprint).outline(none{})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]int{"vm": 0, "db": 1, "web": 0, "port": 1}
	for _, section := range sections {
		for _, entry := range section.Entries {
			if *entry.Uses == want[entry.Name] {
				delete(want, entry.Name)
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("missing or miscounted: %v", want)
	}
}

func TestOrderFollowsTheStepsOfADeclaredWorkflow(t *testing.T) {
	order, err := drawDraft(t, `tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates: {vm: {type: tosca.nodes.Compute}}
  workflows:
    restart:
      steps:
        up: {target: vm, activities: [call_operation: Standard.start]}
        down: {target: vm, activities: [call_operation: Standard.stop], on_success: [up]}
`).order(orderParams{Workflow: "restart"})
	if err != nil || len(order.Waves) != 2 || order.Waves[0][0].Detail != "vm: stop" || !slices.Equal(order.Workflows, []string{"restart"}) {
		t.Errorf("got %+v, %v", order, err)
	}
}
