package splice

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// replaceInline replaces a key, or a value that stands between brackets.
func (p *pass) replaceInline(old *yamldoc.Node, kept *yamldoc.Mark, value *yamldoc.Node, at *place) {
	w, from := p.writer(at), start(old)
	value = withAnchor(value, kept)
	written := w.Inline(value)
	switch {
	case at == nil:
	case at.isKey:
		written = w.Key(value, at.container.Style == yamldoc.Flow)
	case from == old.Span.End && p.text[from-1] == ':':
		written = " " + written
	case from == old.Span.End:
		written = ": " + written
	}
	p.write(from, old.Span.End, written)
}

func (p *pass) insertInFlow(e yamldoc.Entry, at *place) {
	t, container := p.text, at.container
	written := p.writer(at).Inline(e.Value)
	if e.Key != nil {
		written = p.writer(at).InlineEntry(e)
	}
	neighbour, space := t.head(container, max(at.index-1, 0)), " "
	if t.beginsLine(neighbour) && !t.sameLine(container.Span.Start, neighbour) {
		space = "\n" + string(t[t.lineStart(neighbour):neighbour])
	}
	if at.index == 0 {
		p.write(neighbour, neighbour, written+","+space)
		return
	}
	last := end(container, at.index-1)
	comma := t.nextToken(last)
	hasComma := t.has(comma, ',') && t.sameLine(last, comma)
	switch lineEnd := t.lineEnd(last); {
	case space == " " || t.nextToken(t.behindComma(last)) < lineEnd:
		p.write(last, last, ","+space+written)
	case hasComma:
		p.write(lineEnd, lineEnd, space+written+",")
	default: // the comma goes before a comment, the entry after it
		p.write(last, last, ",")
		p.write(lineEnd, lineEnd, space+written)
	}
}

// behindComma skips the comma that follows an offset on its line, if there is one.
func (t text) behindComma(offset int) int {
	if comma := t.skipSpaces(offset); t.has(comma, ',') {
		return comma + 1
	}
	return offset
}

// removeFromFlow removes the entries from one index up to another, which are not all.
func (p *pass) removeFromFlow(container *yamldoc.Node, from, to int) {
	t := p.text
	first, last := t.head(container, from), end(container, to-1)
	behind, isLast := t.behindComma(last), to == Len(container)
	ownLines := t.beginsLine(first) && t.nextToken(behind) > t.lineEnd(behind)
	switch {
	case ownLines && behind > last:
		p.write(t.lineStart(first), t.nextLine(last), "")
	case !isLast:
		p.write(first, t.head(container, to), "")
	case !ownLines && !strings.Contains(string(t[end(container, from-1):first]), "#"):
		p.write(end(container, from-1), last, "")
	default:
		comma := t.nextToken(end(container, from-1))
		p.write(comma, comma+1, "")
		if ownLines {
			first, behind = t.lineStart(first), t.nextLine(last)
		}
		p.write(first, behind, "")
	}
}
