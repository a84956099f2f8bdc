package comparison

import (
	"fmt"
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/internal/plural"
)

// In the width of a comment, a larger chart cannot be read.
const (
	mostCardsInFull         = 10
	mostCardsWithNeighbours = 14
	mostCards               = 24
	mostEdges               = 60
	longestChart            = 12_000
)

// chart returns a Mermaid block of the changed cards, with as much around them as can be read. It is empty
// if only values and types have changed, which a chart does not show, or if even the changed cards are too many.
func (c *Comparison) chart() string {
	if !slices.ContainsFunc(c.Changes, func(change diff.Change) bool {
		return isDrawn(change) && change.Kind != diff.Changed && change.Kind != diff.Retyped
	}) {
		return ""
	}
	all, changed := c.drawing.Cards, map[*layout.Card]bool{}
	for card := range c.drawing.CardMarks {
		changed[card] = true
	}
	for edge := range c.drawing.EdgeMarks {
		changed[edge.From], changed[edge.To] = true, true
	}
	cards := all
	if len(cards) > mostCardsInFull {
		cards = c.withHosts(c.withNeighbours(changed))
	}
	if len(cards) > mostCardsWithNeighbours {
		cards = c.withHosts(changed)
	}
	chart, edges := c.drawing.Mermaid(cards, c.versions[New].Dialect.Traits().DataFlow)
	if len(cards) > mostCards || edges > mostEdges || len(chart) > longestChart {
		return ""
	}
	block := "```mermaid\n" + chart + "```"
	if len(cards) < len(all) {
		block += fmt.Sprintf("\n\n<sub>The picture leaves out %s.</sub>", plural.Count(len(all)-len(cards), "unchanged node"))
	}
	return block
}

// withNeighbours adds the cards that have an edge to a marked one.
func (c *Comparison) withNeighbours(changed map[*layout.Card]bool) map[*layout.Card]bool {
	near := maps.Clone(changed)
	for _, edge := range c.drawing.Edges {
		if c.drawing.CardMarks[edge.From].Status != "" || c.drawing.CardMarks[edge.To].Status != "" {
			near[edge.From], near[edge.To] = true, true
		}
	}
	return near
}

// withHosts returns the chosen cards and the hosts around them, in the picture's order.
func (c *Comparison) withHosts(chosen map[*layout.Card]bool) []*layout.Card {
	needed := map[*layout.Card]bool{}
	for card := range chosen {
		for ; card != nil; card = card.Host {
			needed[card] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.drawing.Cards), func(card *layout.Card) bool { return !needed[card] })
}
