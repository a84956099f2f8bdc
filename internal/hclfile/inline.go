package hclfile

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// inlineDifference adds or removes a run of entries in a list or an object whose entries share lines, and leaves
// the others as they are written. It reports false for any other change, and for one that needs more lines.
func (f *File) inlineDifference(expr hclsyntax.Expression, have, want *model.Value) (splice, bool) {
	var c container
	switch expr := expr.(type) {
	case *hclsyntax.TupleConsExpr:
		c = f.listContainer(expr)
	case *hclsyntax.ObjectConsExpr:
		c = bracketed(expr.Range(), f.objectEntries(expr))
	}
	old, wanted := renderEntries(have), renderEntries(want)
	if len(old) == 0 || len(wanted) == 0 || len(old) != len(c.entries) || have.Kind != want.Kind || strings.Contains(f.text.Text[c.open:c.close], "<<") {
		return splice{}, false
	}
	first, oldEnd, wantedEnd := 0, len(old), len(wanted)
	for first < min(oldEnd, wantedEnd) && old[first] == wanted[first] {
		first++
	}
	for first < min(oldEnd, wantedEnd) && old[oldEnd-1] == wanted[wantedEnd-1] {
		oldEnd, wantedEnd = oldEnd-1, wantedEnd-1
	}
	added, last := indented(strings.Join(wanted[first:wantedEnd], ", "), f.indentAt(c.open)), c.entries[len(old)-1]
	takesLines := want.Is(model.List) && f.lineStart(last.end) > last.start // as in }, {
	switch {
	case (first == oldEnd) == (first == wantedEnd) || strings.Contains(added, "\n") && !takesLines:
		return splice{}, false
	case first == len(old):
		return splice{last.end, last.end, ", " + added}, true
	case first == oldEnd:
		return splice{c.entries[first].start, c.entries[first].start, added + ", "}, true
	case oldEnd < len(old):
		return splice{start: c.entries[first].start, end: c.entries[oldEnd].start}, true
	case f.startsLine(c.entries[first].start): // a comment may end the line above
		return splice{start: c.entries[first].start, end: c.close}, true
	default:
		return splice{start: c.entries[first-1].end, end: last.end}, true
	}
}

// renderEntries returns the text of each entry of a list or a map. Any other value has none.
func renderEntries(v *model.Value) []string {
	if _, isExpression := ExpressionText(v); isExpression {
		return nil
	}
	var texts []string
	for _, item := range v.Elements() {
		texts = append(texts, Render(item))
	}
	for _, field := range v.Entries() {
		texts = append(texts, renderKey(field.Name)+" = "+Render(field.Value))
	}
	return texts
}
