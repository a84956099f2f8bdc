package graph

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/composer/designs"
	"github.com/toscanvas/toscanvas/internal/composer/wire"
)

type sentGraph struct {
	serial int
	cards  map[string]*Card
	edges  map[string]*Edge

	placement layout.Placement
	stored    string
}

// Update returns what has changed in the last drawing since the update with the serial
// number since. If that was not the latest update, it returns the whole picture.
func (c *Canvas) Update(since int) Update {
	update := Update{Serial: c.sent.serial + 1, Whole: since == 0 || since != c.sent.serial, Bounds: boxOf(c.picture.Bounds)}
	if update.Whole {
		c.sent, update.Icons = sentGraph{}, iconsByName()
	}
	if c.storedError != nil {
		update.LayoutError = c.storedError.Error()
	}
	now := sentGraph{update.Serial, c.projectCards(), projectEdges(c.picture), maps.Clone(c.placement), c.stored}
	update.Places = c.changedPlaces()
	for _, card := range c.picture.Cards {
		if name := card.Node.Name; c.sent.cards[name] == nil || !c.sent.cards[name].equal(now.cards[name]) {
			update.Cards = append(update.Cards, *now.cards[name])
		}
	}
	for _, edge := range c.picture.Edges {
		if id := edgeID(edge); c.sent.edges[id] == nil || *c.sent.edges[id] != *now.edges[id] {
			update.Edges = append(update.Edges, *now.edges[id])
		}
	}
	update.RemovedCards, update.RemovedEdges = keysGone(c.sent.cards, now.cards), keysGone(c.sent.edges, now.edges)
	update.Outlines, c.sent = projectOutlines(c.picture), now
	for _, a := range c.picture.Annotations {
		update.Annotations = append(update.Annotations, Annotation{a.Kind, boxOf(a.Rect), a.Text})
	}
	return update
}

func keysGone[T any](before, after map[string]*T) (gone []string) {
	for key := range before {
		if after[key] == nil {
			gone = append(gone, key)
		}
	}
	slices.Sort(gone)
	return gone
}

func boxOf(r layout.Rect) Box { return Box{r.X, r.Y, r.W, r.H} }

func iconsByName() map[string]Icon {
	icons := map[string]Icon{}
	for _, icon := range layout.Icons() {
		icons[icon.Name] = Icon{icon.Hue, icon.Path}
	}
	return icons
}

func (c *Canvas) projectCards() map[string]*Card {
	cards := make(map[string]*Card, len(c.picture.Cards))
	icons := map[*model.Type]string{}
	marksFiles := slices.ContainsFunc(c.blueprint.Nodes.Values(), func(n *model.Node) bool { return n.NameSpan().Path() != c.snap.Project.Entry })
	for _, card := range c.picture.Cards {
		node := card.Node
		if icons[node.Type] == "" {
			icons[node.Type] = layout.IconOf(node.Type).Name
		}
		view := &Card{
			Face: Face{
				Name: node.Name, Type: node.Type.Name, ShortType: card.Detail(), Icon: icons[node.Type],
				Box: boxOf(card.Rect), Hosted: node.Host() != nil || card.Host != nil,
				Guests: len(card.Children), Collapsed: card.Collapsed, Hidden: card.Hidden,
				Unchecked: node.Type.Unchecked, Broken: c.broken[node.Name], Packed: designs.Packed(node),
			},
			Ports: projectPorts(card, c.blueprint.Dialect.Traits().DirectLinks), Lines: card.Lines, Designs: designs.Of(node),
		}
		if card.Host != nil {
			view.Host, view.Depth = card.Host.Node.Name, cards[card.Host.Node.Name].Depth+1
		}
		if marksFiles {
			view.File = path.Base(node.NameSpan().Path())
		}
		cards[node.Name] = view
	}
	countProblems(cards, c.snap.Diagnostics)
	return cards
}

// countProblems counts the problems of a hidden card on the collapsed host that hides it.
func countProblems(cards map[string]*Card, problems []diag.Diagnostic) {
	for _, problem := range problems {
		card := cards[problem.Subject.Node]
		for card != nil && card.Hidden {
			card = cards[card.Host]
		}
		switch {
		case card == nil:
		case problem.Severity == diag.Error:
			card.Errors++
		case problem.Severity == diag.Warning:
			card.Warnings++
		}
	}
}

func projectPorts(card *layout.Card, directLinks bool) []Port {
	ports := make([]Port, len(card.Ports))
	for i, port := range card.Ports {
		side := wire.CapabilityPort
		if port.Requirement {
			side = wire.RequirementPort
		}
		plain := directLinks && (!port.Requirement || port.Name == model.AnyLink)
		ports[i] = Port{side + port.Name, port.Offset, port.Linked, port.Unmet, plain, ""}
		if need := card.Node.Type.Needs().Get(port.Name); need != nil && port.Requirement {
			ports[i].About = strings.TrimSpace(need.Description + "\nTakes " + strings.Join(need.Targets, ", "))
		}
	}
	return ports
}

func edgeID(edge *layout.Edge) string {
	if edge.Link == nil {
		return fmt.Sprintf("%q reads %q", edge.Source.Name, edge.Target.Name)
	}
	return strconv.Itoa(slices.Index(edge.Source.Links, edge.Link)) + " " + edge.Source.Name
}

func projectEdges(picture *layout.Picture) map[string]*Edge {
	edges := make(map[string]*Edge, len(picture.Edges))
	for _, edge := range picture.Edges {
		view := &Edge{
			ID: edgeID(edge), Kind: string(edge.Kind),
			Source: edge.Source.Name, Target: edge.Target.Name, Index: slices.Index(edge.Source.Links, edge.Link),
			From: edge.From.Node.Name, To: edge.To.Node.Name, Path: edge.Path.String(), Box: boxOf(edge.Path.Bounds()),
			Tail: Point(edge.Path[0]), Head: Point(edge.Path[len(edge.Path)-1]),
			Label: edge.Label, LabelBox: boxOf(edge.LabelBox), Quiet: edge.Crowded || edge.Plain,
		}
		edges[view.ID] = view
	}
	return edges
}

func projectOutlines(picture *layout.Picture) (outlines []Outline) {
	for _, outline := range picture.Outlines {
		view := Outline{Name: outline.Name, Policy: outline.Policy != nil, Label: outline.Label, LabelBox: boxOf(outline.LabelBox)}
		for _, box := range outline.Boxes {
			view.Boxes = append(view.Boxes, boxOf(box))
		}
		outlines = append(outlines, view)
	}
	return outlines
}
