package comparison

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/review"
	"github.com/toscanvas/toscanvas/internal/composer/selection"
	"github.com/toscanvas/toscanvas/internal/drawing"
)

// View is a comparison for a page, in which the list, the picture and the patch lead to one another.
type View struct {
	SVG   string `json:"svg"`
	Items []Item `json:"items"`
	// Nodes has, by the shape of each card, the name of its node on the anchor's side, if that has it.
	Nodes map[string]string `json:"nodes"`
	Patch string            `json:"patch"`

	Caveats       []string  `json:"caveats"`
	NewProblems   []Problem `json:"newProblems"`
	FixedProblems []Problem `json:"fixedProblems"`
}

// Item is one change. Its Target is a part of the anchor's side.
type Item struct {
	review.Line
	// Shapes are those of the SVG that show it: a node's card, or a link's edge and then the card of its source.
	Shapes []string `json:"shapes"`
	// Places are the lines that state the change, and Subject those of the node or other part that it is in.
	Places  []Lines `json:"places"`
	Subject []Lines `json:"subject"`
}

// Lines is a run of lines in one version of a file of the patch, counted from 1, with both ends included.
type Lines struct {
	File  string `json:"file"`
	IsOld bool   `json:"isOld"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

// Problem is a diagnostic of either side.
type Problem struct {
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Places   []Lines       `json:"places"`
	Shapes   []string      `json:"shapes"`
}

// View returns the comparison for a page that edits the anchor.
func (c *Comparison) View() View {
	files := c.files()
	view := View{SVG: c.SVG(), Patch: review.Patch(files[Old], files[New], c.mainFile()), Nodes: map[string]string{}, Caveats: Caveats(c.versions[Old], c.versions[New])}
	cards, edges := map[string]string{}, map[*layout.Edge]string{}
	for i, card := range c.drawing.Cards {
		cards[card.Node.Name] = drawing.CardID(i)
	}
	for i, edge := range c.drawing.Edges {
		edges[edge] = drawing.EdgeID(i)
	}
	for _, name := range c.versions[c.anchor].Nodes.Names() {
		view.Nodes[cards[c.cardName(c.anchor, name)]] = name
	}
	for i, line := range review.Lines(c.Changes) {
		change := c.Changes[i]
		item := Item{Line: line, Places: c.placesOf(change), Subject: slices.Concat(c.lines(Old, change.Before), c.lines(New, change.After))}
		if isDrawn(change) {
			item.Shapes = present(edges[c.edges[i]], cards[change.Name])
		}
		if c.anchor == Old || isDrawn(change) && view.Nodes[cards[change.Name]] == "" {
			item.Target = nil
			if name := view.Nodes[cards[change.Name]]; name != "" && isDrawn(change) {
				item.Target = &selection.Part{Kind: selection.Node, Name: name}
			}
		}
		view.Items = append(view.Items, item)
	}
	view.NewProblems, view.FixedProblems = c.problems(New, c.NewProblems, cards), c.problems(Old, c.FixedProblems, cards)
	return view
}

func present(shapes ...string) []string {
	return slices.DeleteFunc(shapes, func(shape string) bool { return shape == "" })
}

func (c *Comparison) problems(side Side, diagnostics []diag.Diagnostic, cards map[string]string) (problems []Problem) {
	for _, d := range diagnostics {
		problems = append(problems, Problem{d.Severity, d.Message, c.lines(side, d.Span), present(cards[c.cardName(side, d.Subject.Node)])})
	}
	return problems
}

func (c *Comparison) placesOf(change diff.Change) (places []Lines) {
	names, subjects, values := [...]string{change.OldName, change.Name}, [...]source.Span{change.Before, change.After}, [...]*model.Value{change.Old, change.New}
	for side, snap := range c.versions {
		var spans []source.Span
		switch subject, value := subjects[side], values[side]; change.Kind {
		case diff.Renamed:
			spans = append(spans, source.Span{File: subject.File, Start: subject.Start, End: subject.Start})
			for _, use := range snap.Uses(model.Symbol(change.Subject), names[side]) {
				spans = append(spans, use.Syntax.Span)
			}
		case diff.Retyped:
			if written := c.nodeOf(Side(side), change.Name).Syntax.Value.Get("type"); written != nil {
				spans = append(spans, written.Span)
			}
		case diff.Changed:
			if value != nil && value.Syntax != nil { // an alias changes with its anchor
				spans = append(spans, value.Syntax.Span, value.Syntax.Resolve().Span)
			}
		default:
			spans = append(spans, subject)
		}
		places = append(places, c.lines(Side(side), slices.Compact(spans)...)...)
	}
	return places
}

// nodeOf returns the node that a card stands for on one side.
func (c *Comparison) nodeOf(side Side, card string) *model.Node {
	for old, name := range c.newNames {
		if side == Old && name == card {
			return c.versions[Old].Nodes.Get(old)
		}
	}
	return c.versions[side].Nodes.Get(card)
}

// lines leaves out the spans that are zero or in a catalog.
func (c *Comparison) lines(side Side, spans ...source.Span) (lines []Lines) {
	for _, span := range spans {
		if span.InProject() {
			from, to := span.File.Position(span.Start), span.File.Position(max(span.Start, span.End-1))
			lines = append(lines, Lines{c.commonPath(side, span.Path()), side == Old, from.Line, to.Line})
		}
	}
	return lines
}
