package graph

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/internal/composer/composertest"
	"github.com/toscanvas/toscanvas/internal/composer/wire"
)

func draw(snap *dsl.Snapshot) *Canvas {
	var c Canvas
	c.Draw(snap, "", false)
	return &c
}

func TestAnUpdateHoldsJustTheCardsThatChanged(t *testing.T) {
	const blueprint = composertest.Blueprint
	for change, c := range map[string]struct{ old, new, want string }{
		"a comment":    {"  vm:", "  # the machine\n  vm:", ""},
		"a problem":    {"get_input: port", "get_input: prot", "web"},
		"a freed port": {"- {type: cloudify.relationships.connected_to, target: db}", "[]", "web"},
	} {
		canvas := draw(composertest.Analyze(t, blueprint))
		serial := canvas.Update(0).Serial
		canvas.Draw(composertest.Analyze(t, strings.Replace(blueprint, c.old, c.new, 1)), "", false)
		var names []string
		for _, card := range canvas.Update(serial).Cards {
			names = append(names, card.Name)
		}
		if strings.Join(names, " ") != c.want {
			t.Errorf("%s: got %q, want %q", change, names, c.want)
		}
	}
}

func TestArrangePlacesTheNodeOfAnEditThatIsNotMadeYet(t *testing.T) {
	file, err := draw(composertest.Analyze(t, composertest.Blueprint)).Arrange(ArrangeParams{
		After: []edit.Op{{Verb: edit.AddNode, Name: "cache", Type: "cloudify.nodes.DBMS"}},
		Moves: []Move{{Name: "cache", X: 900, Y: 70}},
	})
	if err != nil || file.Path != "app.layout.json" || !strings.Contains(file.Text, `"cache": {"x": 900, "y": 70}`) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestAnnotationsOutlastOtherChangesAndTheLastTakesItsVersionAlong(t *testing.T) {
	snap := composertest.Analyze(t, composertest.Blueprint)
	c, note := draw(snap), Annotation{Kind: "note", Box: Box{-500, 0, 200, 80}, Text: "why"}
	arrange := func(p ArrangeParams) string {
		file, err := c.Arrange(p)
		if err != nil {
			t.Fatal(err)
		}
		c.Draw(snap, file.Text, false)
		return file.Text
	}
	plain := arrange(ArrangeParams{})
	arrange(ArrangeParams{Annotations: []Annotation{note}})
	arrange(ArrangeParams{Collapse: map[string]bool{"vm": false}})
	if got := c.Update(0).Annotations; len(got) != 1 || got[0] != note {
		t.Errorf("got %v", got)
	}
	if got := arrange(ArrangeParams{Annotations: []Annotation{}}); got != plain || !strings.Contains(got, `"version": 1`) {
		t.Errorf("got %s", got)
	}
}

func TestADamagedLayoutFileWithNotesIsNeverReplaced(t *testing.T) {
	var c Canvas
	c.Draw(composertest.Analyze(t, composertest.Blueprint), `<<<<<<< "annotations": [{"kind": "note", "text": "why"}]`, false)
	if _, err := c.Arrange(ArrangeParams{Moves: []Move{{Name: "vm", X: 900}}}); err == nil || !strings.Contains(err.Error(), "repair it") {
		t.Errorf("got %v", err)
	}
}

const subnetAndVPC = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, plugin:cloudify-aws-plugin]
node_templates:
  vpc: {type: cloudify.nodes.aws.ec2.Vpc}
  subnet:
    type: cloudify.nodes.aws.ec2.Subnet
`

const onVPC = "    relationships: [{type: cloudify.relationships.depends_on, target: vpc}]\n"

func hostOfSubnet(c *Canvas) string {
	for _, card := range c.Update(0).Cards {
		if card.Name == "subnet" {
			return card.Host
		}
	}
	return ""
}

func TestASubnetGoesIntoItsVPCOnceItIsLinked(t *testing.T) {
	apart := composertest.Analyze(t, subnetAndVPC)
	if fits := wire.Hosts(apart, wire.HostsParams{Nodes: []string{"subnet"}, Among: []string{"vpc"}, Dropping: true}); len(fits) != 1 || fits[0].Reason != "" {
		t.Errorf("a drop on the VPC gives %v", fits)
	}
	c := draw(apart)
	c.Draw(composertest.Analyze(t, subnetAndVPC+onVPC), "", false)
	if host, edges := hostOfSubnet(c), c.Update(0).Edges; host != "vpc" || len(edges) > 0 {
		t.Errorf("the subnet is in %q, with the edges %v", host, edges)
	}
}

func TestAReleasedLayoutKeepsASubnetOutsideUntilItIsMovedIn(t *testing.T) {
	const released = `{"version": 1, "nodes": {"subnet": {"x": 500, "y": 40}, "vpc": {"x": 0, "y": 300}}}`
	snap := composertest.Analyze(t, subnetAndVPC+onVPC)
	for name, p := range map[string]ArrangeParams{
		"a drop":         {After: []edit.Op{{Verb: edit.Move, Nodes: []string{"subnet"}, Target: "vpc"}}},
		"a fresh layout": {Fresh: true},
	} {
		var c Canvas
		c.Draw(snap, released, false)
		c.Draw(snap, released, false)
		if drawn := c.Update(0); drawn.Cards[1].Box.X != 500 || len(drawn.Edges) != 1 {
			t.Fatalf("got %+v", drawn)
		}
		file, err := c.Arrange(p)
		if c.Draw(snap, file.Text, false); err != nil || hostOfSubnet(&c) != "vpc" {
			t.Errorf("%s leaves the subnet outside: %v", name, err)
		}
	}
}

func TestANodeOfAnUnknownTOSCATypeCanBeWired(t *testing.T) {
	snap := composertest.Analyze(t, `tosca_definitions_version: tosca_simple_yaml_1_3
imports: [absent.yaml]
topology_template:
  node_templates: {a: {type: x.A}, b: {type: x.B}}
`)
	ports := draw(snap).Update(0).Cards[0].Ports
	for _, port := range ports {
		offer := wire.Choices(snap, wire.ChoicesParams{From: wire.End{Node: "a", Port: port.ID}, To: wire.End{Node: "b"}})
		if len(offer.Choices) == 0 {
			t.Errorf("%s: got %+v", port.ID, offer)
		}
	}
	if len(ports) != 2 {
		t.Errorf("the ports are %v", ports)
	}
}

func TestPlacesBringBackAPictureThatNoLayoutFileHolds(t *testing.T) {
	edited := composertest.Analyze(t, composertest.Blueprint+"      - {type: cloudify.relationships.depends_on, target: vm}\n")
	c := draw(composertest.Analyze(t, composertest.Blueprint))
	c.Draw(edited, "", false)
	drawn := c.Update(0)
	reopen := func(places Places, stored string) []Card {
		var again Canvas
		again.Recall(places)
		again.Draw(edited, stored, false)
		return again.Update(0).Cards
	}
	if reflect.DeepEqual(reopen(Places{}, ""), drawn.Cards) {
		t.Fatal("the edit does not change the automatic layout, so it tests nothing")
	}
	if got := reopen(*drawn.Places, ""); !reflect.DeepEqual(got, drawn.Cards) {
		t.Errorf("got %v, want %v", got, drawn.Cards)
	}
	if vm := reopen(*drawn.Places, `{"version": 1, "nodes": {"vm": {"x": -900}}}`)[0]; vm.Box.X != -900 {
		t.Errorf("a newer layout file did not win: %v", vm)
	}
	if c.Draw(edited, "", false); c.Update(drawn.Serial).Places != nil {
		t.Error("unchanged places were sent again")
	}
}

// BenchmarkDeepNesting draws chains of hosts and of groups. Ten times the depth should take about ten times as long.
func BenchmarkDeepNesting(b *testing.B) {
	const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates:\n  n0: {type: cloudify.nodes.Root}\n"
	lines := func(count int, format string) string {
		var text strings.Builder
		for i := 1; i < count; i++ {
			fmt.Fprintf(&text, format, i, i-1)
		}
		return text.String()
	}
	for _, depth := range []int{100, 300, 1000, 3000} {
		for shape, text := range map[string]string{
			"hosts":  lines(depth, "  n%d: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.contained_in, target: n%d}]}\n"),
			"groups": lines(depth, "  n%[1]d: {type: cloudify.nodes.Root}\n") + "groups:\n  g0: {members: [n0]}\n" + lines(depth, "  g%[1]d: {members: [n%[1]d, g%[2]d]}\n"),
		} {
			b.Run(fmt.Sprint(shape, "/", depth), func(b *testing.B) {
				snap := composertest.Analyze(b, head+text)
				for b.Loop() {
					draw(snap).Update(0)
				}
			})
		}
	}
}
