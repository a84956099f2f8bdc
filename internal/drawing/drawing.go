// Package drawing writes a picture as an SVG that looks like the canvas, or as a Mermaid flowchart.
package drawing

import (
	"errors"
	"io/fs"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// Drawing is a picture, with marks if it shows a comparison.
type Drawing struct {
	*layout.Picture
	// CardMarks and EdgeMarks are nil except in a comparison.
	CardMarks map[*layout.Card]Mark
	EdgeMarks map[*layout.Edge]Status
}

// Status says how a card or an edge differs between two versions. It is empty for one that does not.
type Status string

// Each status has a sign as well as a colour.
const (
	Added   Status = "added"
	Removed Status = "removed"
	Changed Status = "changed"
	Renamed Status = "renamed"
)

// Mark is what a comparison says of a card.
type Mark struct {
	Status Status
	Text   string // such as "renamed from web"
}

var statuses = [...]Status{Added, Removed, Changed, Renamed}

func (s Status) sign() string {
	return map[Status]string{Added: "+", Removed: "−", Changed: "~", Renamed: "»"}[s]
}

func (m Mark) tag() string { return m.Status.sign() + " " + m.Text }

// CardID returns the id that the SVG of a comparison gives to the card at an index of Cards.
func CardID(index int) string { return "card-" + strconv.Itoa(index) }

// EdgeID is [CardID] for an index of Edges.
func EdgeID(index int) string { return "edge-" + strconv.Itoa(index) }

func (d Drawing) isComparison() bool { return d.CardMarks != nil }

// edgeLabel returns what is written on an edge, or "".
func (d Drawing) edgeLabel(edge *layout.Edge, hasRoom bool) string {
	sign := d.EdgeMarks[edge].sign()
	switch {
	case edge.Plain || !hasRoom || edge.Label == "":
		return sign
	case sign == "":
		return edge.Label
	}
	return sign + " " + edge.Label
}

// StoredLayout reads the layout file of a blueprint, which need not have one.
func StoredLayout(p project.Project) (layout.File, error) {
	text, err := fs.ReadFile(p.FS, layout.SidecarPath(p.Entry))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return layout.File{}, err
	}
	return layout.ParseFile(string(text))
}
