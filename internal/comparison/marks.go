package comparison

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/drawing"
)

// draw lays both versions out as one, and marks what differs.
func (c *Comparison) draw() {
	both, links := c.merged()
	options := c.places(both)
	for _, change := range c.Changes {
		if isDrawn(change) {
			unfold(options.Placement, change.Name)
			unfold(options.Placement, change.Target)
		}
	}
	picture := layout.Arrange(both, options)
	c.drawing = drawing.Drawing{Picture: picture, CardMarks: map[*layout.Card]drawing.Mark{}, EdgeMarks: map[*layout.Edge]drawing.Status{}}
	c.markEdges(links)
	c.markCards()
}

func isDrawn(change diff.Change) bool {
	return change.Subject == diff.Node || change.Subject == diff.Link
}

func (c *Comparison) markEdges(links map[int]*model.Link) {
	c.edges = map[int]*layout.Edge{}
	edgeOf := make(map[*model.Link]*layout.Edge, len(c.drawing.Edges))
	for _, edge := range c.drawing.Edges {
		edgeOf[edge.Link] = edge
	}
	for i, link := range links {
		if edge := edgeOf[link]; edge != nil {
			c.edges[i], c.drawing.EdgeMarks[edge] = edge, drawing.Status(c.Changes[i].Kind)
		}
	}
}

// markCards gives each card the changes of its node, and those of its links that have no edge to show them.
func (c *Comparison) markCards() {
	byCard := map[*layout.Card][]diff.Change{}
	for i, change := range c.Changes {
		if isDrawn(change) && c.edges[i] == nil {
			card := c.drawing.Card(change.Name)
			byCard[card] = append(byCard[card], change)
		}
	}
	for card, changes := range byCard {
		c.drawing.CardMarks[card] = markOf(card, changes)
	}
}

// markOf relies on a report's order, in which a node's addition, removal or rename comes first.
func markOf(card *layout.Card, changes []diff.Change) drawing.Mark {
	status := drawing.Changed
	var words []string
	for _, change := range changes {
		switch isNode := change.Subject == diff.Node; {
		case isNode && (change.Kind == diff.Added || change.Kind == diff.Removed):
			return drawing.Mark{Status: drawing.Status(change.Kind), Text: string(change.Kind)}
		case change.Kind == diff.Renamed:
			status, words = drawing.Renamed, append(words, "renamed from "+change.OldName)
		case !isNode && change.Kind == diff.Added && card.Host != nil && card.Host.Node.Name == change.Target:
			words = append(words, "moved here")
		case isNode && !slices.Contains(words, string(change.Kind)):
			words = append(words, string(change.Kind))
		case !isNode && !slices.Contains(words, string(diff.Changed)):
			words = append(words, string(diff.Changed))
		}
	}
	return drawing.Mark{Status: status, Text: strings.Join(words, ", ")}
}
