package drawing

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/layout"
)

var edgeKinds = [...]struct {
	kind    layout.EdgeKind
	meaning string
}{
	{layout.Dependency, "depends on"},
	{layout.Connection, "connects to"},
	{layout.Hosting, "runs on"},
	{layout.Stream, "data flows to"},
}

// legend explains the marks and the kinds of line that a picture uses.
type legend []legendEntry

type legendEntry struct {
	layout.Point
	edge    layout.EdgeKind // the sample is an arrow of this kind,
	box     string          // or a box of this class,
	status  Status          // or this sign
	meaning string
}

const (
	sampleWidth = 30
	legendRow   = 22
)

func legendOf(d Drawing) (key legend) {
	p, used := d.Picture, map[Status]bool{}
	for _, mark := range d.CardMarks {
		used[mark.Status] = true
	}
	for _, status := range d.EdgeMarks {
		used[status] = true
	}
	for _, status := range statuses {
		if used[status] {
			key = append(key, legendEntry{status: status, meaning: string(status)})
		}
	}
	for _, entry := range edgeKinds {
		if slices.ContainsFunc(p.Edges, func(e *layout.Edge) bool { return e.Kind == entry.kind && d.EdgeMarks[e] == "" }) {
			key = append(key, legendEntry{edge: entry.kind, meaning: entry.meaning})
		}
	}
	if slices.ContainsFunc(p.Cards, (*layout.Card).IsOpen) {
		key = append(key, legendEntry{box: "host", meaning: "host"})
	}
	if slices.ContainsFunc(p.Cards, func(c *layout.Card) bool { return c.Node.Type.Unchecked }) {
		key = append(key, legendEntry{box: "card unchecked", meaning: "type not loaded"})
	}
	for _, class := range []string{"group", "policy"} {
		if slices.ContainsFunc(p.Outlines, func(o layout.Outline) bool { return outlineClass(o) == class }) {
			key = append(key, legendEntry{box: class, meaning: class})
		}
	}
	return key
}

// arrange flows the entries into the area, from its top, and returns the height that they need.
func (key legend) arrange(area layout.Rect) (height int) {
	next := layout.Point{X: area.X, Y: area.Y}
	for i := range key {
		width := sampleWidth + 8 + layout.TextWidth(key[i].meaning, layout.DetailSize)
		if next.X > area.X && next.X+width > area.X+area.W {
			next = layout.Point{X: area.X, Y: next.Y + legendRow}
		}
		key[i].Point, height = next, next.Y-area.Y+legendRow+margin/2
		next.X += width + 16
	}
	return height
}

func (key legend) draw(s *svg) {
	s.printf(`<g id="legend">`)
	for _, entry := range key {
		switch sample := (layout.Rect{X: entry.X, Y: entry.Y, W: sampleWidth, H: 16}); {
		case entry.status != "":
			s.printf(`<g class="%s">`, entry.status)
			s.pill("mark", sample, entry.status.sign())
			s.printf("</g>")
		case entry.box != "":
			s.box(entry.box, sample, 5)
		default:
			s.edge(entry.edge, "", fmt.Sprintf("M%d,%dh%d", entry.X, entry.Y+8, sampleWidth))
		}
		s.text("detail", entry.X+sampleWidth+8, entry.Y+12, entry.meaning)
	}
	s.printf("</g>")
}
