package drawing

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/layout"
)

// Mermaid's default limits. A chart cannot raise them itself.
const (
	MermaidMaxEdges    = 500
	MermaidMaxTextSize = 50_000
)

// These read on a light page and on a dark one, since a chart cannot know which it is on.
var chartColours = map[Status]string{Added: "#2da44e", Removed: "#e5534b", Changed: "#bf8700", Renamed: "#4184e4"}

// flowchart writes a picture in Mermaid's syntax. Cards get made-up ids,
// because a node's name may be a keyword or hold any character.
type flowchart struct {
	strings.Builder
	Drawing
	ids   map[*layout.Card]string
	edges int
}

// Mermaid returns a flowchart of some of the cards, which must include their hosts, and the number of its edges.
func (d Drawing) Mermaid(cards []*layout.Card, sideways bool) (chart string, edges int) {
	f := flowchart{Drawing: d, ids: make(map[*layout.Card]string, len(cards))}
	for i, card := range cards {
		f.ids[card] = fmt.Sprint("n", i+1)
	}
	direction := "TB"
	if sideways {
		direction = "LR"
	}
	f.line(0, "flowchart %s", direction)
	for _, card := range cards {
		if card.Host == nil {
			f.card(card, 1)
		}
	}
	for _, edge := range d.Edges {
		if f.has(edge.From) && f.has(edge.To) {
			f.edge(edge)
		}
	}
	// A node can be in one subgraph only, so groups and policies are shapes of their own. They would crowd a comparison.
	for i, outline := range d.Outlines {
		if members := f.among(outline.Cards); len(members) > 0 && !d.isComparison() {
			f.line(1, `o%d{{"%s: %s"}}`, i+1, outlineClass(outline), entities(outline.Label))
			for _, card := range members {
				f.line(1, "o%d -.- %s", i+1, f.ids[card])
			}
			f.edges += len(members)
		}
	}
	for _, card := range cards {
		f.style(card)
	}
	return f.String(), f.edges
}

func (f *flowchart) has(card *layout.Card) bool { return f.ids[card] != "" }

func (f *flowchart) among(cards []*layout.Card) []*layout.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(card *layout.Card) bool { return !f.has(card) })
}

func (f *flowchart) line(depth int, format string, args ...any) {
	fmt.Fprintf(f, strings.Repeat("  ", depth)+format+"\n", args...)
}

func (f *flowchart) card(card *layout.Card, depth int) {
	lines := []string{entities(card.Node.Name), entities(card.Detail())}
	mark, isMarked := f.CardMarks[card]
	guests := f.among(card.Children)
	switch {
	case isMarked && len(guests) > 0: // Mermaid leaves a subgraph's title one short line
		lines[1] = "<b>" + entities(mark.tag()) + "</b>"
	case isMarked:
		lines = append(lines, "<b>"+entities(mark.tag())+"</b>")
	}
	if len(guests) == 0 {
		f.line(depth, `%s["%s"]`, f.ids[card], strings.Join(lines, "<br>"))
		return
	}
	f.line(depth, `subgraph %s["%s"]`, f.ids[card], strings.Join(lines, " · "))
	for _, guest := range guests {
		f.card(guest, depth+1)
	}
	f.line(depth, "end")
}

func (f *flowchart) style(card *layout.Card) {
	if !f.isComparison() {
		return
	}
	switch status := f.CardMarks[card].Status; status {
	case "":
		f.line(1, "style %s fill:#8881,stroke:#888", f.ids[card])
	case Removed:
		f.line(1, "style %s fill:%[2]s11,stroke:%[2]s,stroke-width:2px,stroke-dasharray:6 4", f.ids[card], chartColours[status])
	default:
		f.line(1, "style %s fill:%[2]s22,stroke:%[2]s,stroke-width:2px", f.ids[card], chartColours[status])
	}
}

func (f *flowchart) edge(edge *layout.Edge) {
	label, status := f.edgeLabel(edge, true), f.EdgeMarks[edge]
	if status != "" && label == status.sign() {
		label += " " + string(status)
	}
	text := ""
	if strings.TrimSpace(label) != "" {
		text = `|"` + entities(label) + `"|`
	}
	f.line(1, "%s %s%s %s", f.ids[edge.From], arrow(edge.Kind), text, f.ids[edge.To])
	if status != "" {
		f.line(1, "linkStyle %d stroke:%s,stroke-width:3px", f.edges, chartColours[status])
	}
	f.edges++
}

func arrow(kind layout.EdgeKind) string {
	switch kind {
	case layout.Dependency:
		return "-->"
	case layout.Stream:
		return "==>"
	default:
		return "-.->"
	}
}

// entities spells out every character that Mermaid could take for syntax, HTML or Markdown.
func entities(text string) string {
	var out strings.Builder
	runes := []rune(printable(text))
	isWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		if r > unicode.MaxASCII || r == ' ' || isWord(i) || strings.ContainsRune("._-", r) && isWord(i-1) && isWord(i+1) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
