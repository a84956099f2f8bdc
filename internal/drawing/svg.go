package drawing

import (
	"cmp"
	_ "embed" // the stylesheets
	"fmt"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/layout"
)

//go:embed style.css
var stylesheet string

//go:embed marks.css
var markStyles string

const margin = 24

// svg is a drawing in the making. Whatever a user wrote goes through escape.
type svg struct {
	strings.Builder
	Drawing
}

func (s *svg) printf(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// SVG returns a self-contained document.
func (d Drawing) SVG(title string) string {
	p, key, styles := d.Picture, legendOf(d), stylesheet
	if d.isComparison() {
		styles += markStyles
	}
	frame := layout.Rect{X: p.Bounds.X - margin, Y: p.Bounds.Y - margin, W: max(p.Bounds.W, layout.CardWidth) + 2*margin, H: p.Bounds.H + 2*margin}
	frame.H += key.arrange(layout.Rect{X: p.Bounds.X, Y: frame.Y + frame.H, W: frame.W - 2*margin})

	s := svg{Drawing: d}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[3]d" height="%[4]d" viewBox="%[1]d %[2]d %[3]d %[4]d" role="img">`, frame.X, frame.Y, frame.W, frame.H)
	s.printf("<title>%s</title>\n<style>\n%s</style>", escape(title), styles)
	s.markers()
	s.box("paper", frame, 0)
	s.cards(true)
	s.annotations(layout.Frame)
	for _, outline := range p.Outlines {
		for _, box := range outline.Boxes {
			s.box(outlineClass(outline), box, 16)
		}
	}
	for i, edge := range p.Edges {
		s.shape(EdgeID(i), d.EdgeMarks[edge], func() { s.edge(edge.Kind, d.EdgeMarks[edge], edge.Path.String()) })
	}
	s.cards(false)
	s.labels()
	s.annotations(layout.Note)
	key.draw(&s)
	s.printf("</svg>")
	return s.String()
}

func (s *svg) markers() {
	marker := func(class string, size int) {
		s.printf(`<marker id="%[1]s-arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="%[2]d" markerHeight="%[2]d" markerUnits="userSpaceOnUse" orient="auto">`+
			`<path class="%[1]s head" d="M0,1L10,5L0,9z"/></marker>`, class, size)
	}
	s.printf("<defs>")
	for _, kind := range edgeKinds {
		marker(string(kind.kind), 9)
	}
	if s.isComparison() {
		for _, status := range statuses {
			marker(string(status), 12)
		}
	}
	s.printf("</defs>")
}

// shape groups the parts of a card or an edge in a comparison, so that they take its mark and a page can find them.
func (s *svg) shape(id string, status Status, draw func()) {
	switch {
	case !s.isComparison():
		draw()
		return
	case status == "":
		s.printf(`<g data-shape="%s">`, id)
	default:
		s.printf(`<g data-shape="%s" class="marked %s">`, id, status)
	}
	draw()
	s.printf("</g>")
}

func (s *svg) box(class string, r layout.Rect, radius int) {
	s.printf(`<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="%d"/>`, class, r.X, r.Y, r.W, r.H, radius)
}

func (s *svg) text(class string, x, y int, text string) {
	s.printf(`<text class="%s" x="%d" y="%d">%s</text>`, class, x, y, escape(text))
}

func (s *svg) edge(kind layout.EdgeKind, status Status, path string) {
	s.printf(`<path class="%s edge" d="%s" marker-end="url(#%s-arrow)"/>`, kind, path, cmp.Or(string(status), string(kind)))
}

// cards draws either the open hosts, which lie under the edges, or the other cards.
func (s *svg) cards(open bool) {
	for i, card := range s.Cards {
		if !card.Hidden && card.IsOpen() == open {
			s.shape(CardID(i), s.CardMarks[card].Status, func() { s.card(card) })
		}
	}
}

func (s *svg) card(card *layout.Card) {
	const textLeft, textRight = 52, 8
	node, icon, class := card.Node, layout.IconOf(card.Node.Type), "card"
	if card.IsOpen() {
		class = "host"
	}
	if node.Type.Unchecked {
		class += " unchecked"
	}
	detail := card.Detail()
	if card.Collapsed {
		detail = fmt.Sprintf("%s · %d inside", detail, len(card.Children))
	}
	colour := fmt.Sprintf("hsl(%d,62%%,52%%)", icon.Hue)
	room := card.W - textLeft - textRight
	s.printf("<g><title>%s</title>", escape(node.Name+": "+node.Type.Name))
	s.box(class, card.Rect, 10)
	s.printf(`<rect class="tile" x="%d" y="%d" width="32" height="32" rx="8" fill="%s"/>`, card.X+11, card.Y+12, colour)
	s.printf(`<path class="icon" transform="translate(%d %d) scale(.833)" d="%s" stroke="%s"/>`, card.X+17, card.Y+18, icon.Path, colour)
	s.text("name", card.X+textLeft, card.Y+25, layout.Shorten(node.Name, layout.NameSize, room))
	s.text("detail", card.X+textLeft, card.Y+42, layout.Shorten(detail, layout.DetailSize, room))
	for i, line := range card.Lines {
		const margin = 12
		s.text("detail", card.X+margin, card.Y+layout.CardHeight+i*layout.CardLine+layout.DetailSize, layout.Shorten(line, layout.DetailSize, card.W-2*margin))
	}
	s.printf("</g>")
}

func (s *svg) annotations(kind layout.AnnotationKind) {
	for _, a := range s.Annotations {
		if a.Kind != kind {
			continue
		}
		s.printf(`<g xml:space="preserve">`)
		s.box(string(kind), a.Rect, 8)
		for i, line := range a.Lines() {
			s.text(string(kind)+"-text", a.X+layout.AnnotationPadding, a.Y+layout.AnnotationPadding+i*layout.AnnotationLine+layout.AnnotationSize, line)
		}
		s.printf("</g>")
	}
}

func (s *svg) labels() {
	for i, edge := range s.Edges {
		switch label, status := s.edgeLabel(edge, !edge.Crowded), s.EdgeMarks[edge]; {
		case status != "":
			s.shape(EdgeID(i), status, func() { s.pill("mark", markBox(edge.LabelBox.Center(), label), label) })
		case label != "":
			s.pill("edge", edge.LabelBox, label)
		}
	}
	for _, outline := range s.Outlines {
		s.pill(outlineClass(outline), outline.LabelBox, outline.Label)
	}
	for i, card := range s.Cards {
		if mark, isMarked := s.CardMarks[card]; isMarked {
			s.shape(CardID(i), mark.Status, func() { s.tag(card, mark) })
		}
	}
}

func (s *svg) pill(class string, box layout.Rect, text string) {
	s.box(class+"-pill", box, box.H/2)
	s.text(class+"-label label", box.Center().X, box.Center().Y+3, text)
}

// tag writes a card's mark across its top side, at the left, where few edges arrive.
func (s *svg) tag(card *layout.Card, mark Mark) {
	const inset = 10
	text := layout.Shorten(mark.tag(), layout.LabelSize+1, card.W-3*inset)
	box := markBox(layout.Point{Y: card.Y}, text)
	box.X = card.X + inset
	s.printf("<title>%s</title>", escape(card.Node.Name+": "+mark.Text))
	s.pill("mark", box, text)
}

func markBox(centre layout.Point, text string) layout.Rect {
	const height, padding = 16, 10
	width := layout.TextWidth(text, layout.LabelSize+1) + padding // the viewer's font may be a wider one
	return layout.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}

func outlineClass(outline layout.Outline) string {
	if outline.Policy != nil {
		return "policy"
	}
	return "group"
}

// escape makes text safe in XML, which has no way to write most control characters.
var markup = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

func escape(text string) string { return markup.Replace(printable(text)) }

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}
