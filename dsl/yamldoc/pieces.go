package yamldoc

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// A cutter reads a document piece by piece: each entry of each section by
// itself. A mistake then costs one entry, and an edit rereads one.
type cutter struct {
	scanner
	earlier map[pieceKey]piece // what the last version of the file held
	pieces  []piece
	faults  []*fault
}

// A pieceKey is all that the reading of an entry depends on.
type pieceKey struct {
	text          string
	column, depth int
}

// A piece is an entry that parsed: where it stood, and which events are its own.
type piece struct {
	pieceKey
	start, first, last int
	events             []event
}

// document reads the root value, which starts at or behind pos.
func (c *cutter) document() {
	start := c.scanner
	c.skipSpace()
	if kind, isBlock := c.blockAhead(); isBlock && kind == Map && c.line >= start.pos {
		c.section(-1, true)
		return
	}
	c.rewind(&start)
	ok := c.value(-1, false)
	if !ok && c.fault == nil {
		c.rewind(&start)
		c.skipSpace()
		ok = c.askLibrary(len(c.text), false)
	}
	if c.skipSpace(); ok && !c.atEnd() {
		c.misaligned()
	}
	f := c.fault
	if f == nil {
		return
	}
	c.rewind(&start)
	if c.skipSpace(); c.line >= start.pos && startsPlain(c.text, c.pos) {
		c.section(-1, true) // a map whose first line is the mistake
		return
	}
	c.faults = append(c.faults, f)
	c.emit(Broken, Plain, start.pos, len(c.text))
}

// section reads the block map that starts here, within a parent at the given
// column. If it holds sections, its values are cut in turn.
func (c *cutter) section(parent int, holdsSections bool) {
	self, _ := c.open(Map, Block)
	column, strayColumn := c.column(), -1
	for ; !c.atEnd() && c.column() > parent; c.skipSpace() {
		c.events[self].size++
		before := c.scanner
		switch {
		case !c.wellIndented():
		case c.column() != column && c.column() != strayColumn:
			strayColumn = c.column()
			c.misaligned()
		case holdsSections && c.subsection():
		default:
			c.piece()
		}
		if c.fault != nil {
			c.recover(&before)
		}
	}
	c.depth--
}

// subsection reads the entry that starts here if its value is a block map.
func (c *cutter) subsection() bool {
	before := c.scanner
	if c.key() {
		key := c.events[len(c.events)-1]
		name := c.text[key.start:key.end]
		c.skipSpace()
		kind, isBlock := c.blockAhead()
		if isBlock && kind == Map && c.line != before.line && c.column() > before.column() && c.wellIndented() {
			c.section(before.column(), c.depth == 1 && (name == "topology_template" || name == "service_template"))
			return true
		}
	}
	c.rewind(&before)
	return false
}

// piece reads the entry that starts here, or takes it from the earlier version.
func (c *cutter) piece() {
	before, end := c.scanner, entryEnd(c.text, c.pos, c.column())
	key := pieceKey{c.text[c.pos:end], c.column(), c.depth}
	if known, ok := c.earlier[key]; ok {
		c.events = appendMoved(c.events, known.events, before.pos-known.start)
	} else if !c.entryUpTo(end) {
		c.overrun(&before)
		return
	}
	c.pos, c.line = end, end
	c.pieces = append(c.pieces, piece{pieceKey: key, start: before.pos, first: len(before.events), last: len(c.events)})
}

// entryUpTo reads one entry that has to fill the text up to end.
func (c *cutter) entryUpTo(end int) bool {
	whole, column := c.text, c.column()
	c.text = whole[:end]
	ok := c.entry(Map) && c.entryIsOver(column) && (c.atEnd() || c.entry(Map) && c.misaligned())
	c.text = whole
	return ok
}

func (c *cutter) entryIsOver(column int) bool {
	c.skipSpace()
	return c.atEnd() || c.wellIndented() && (c.column() <= column || c.misaligned())
}

// overrun gives an entry that failed a second chance: a quote or bracket may go
// on in lines that are indented too little to look like part of it.
func (c *cutter) overrun(before *scanner) {
	first := c.fault
	if strings.IndexByte(`"'[{`, byteAt(c.text, first.at)) < 0 {
		return
	}
	c.rewind(before)
	if !c.entry(Map) || !c.entryIsOver(before.column()) {
		c.fault = first
	}
}

// recover records the fault of the entry that began at before, and leaves its
// key with a Broken value.
func (c *cutter) recover(before *scanner) {
	f := c.fault
	c.rewind(before)
	start, end := c.pos, entryEnd(c.text, c.pos, pastSpaces(c.text, c.line)-c.line)
	if len(c.faults) == 0 || f.code == code.OverLimit || c.faults[len(c.faults)-1].at < startOfLine(c.text, f.at) {
		c.faults = append(c.faults, f)
	}
	c.text = before.text[:endOfLine(c.text, start)]
	if !c.key() {
		c.rewind(before)
		c.pos = max(plainLineEnd(c.text, start, true), start)
		c.emit(Scalar, Plain, start, c.pos)
	}
	c.text = before.text
	c.loseAnchors(c.pos, end)
	last := c.pos + len(strings.TrimRight(c.text[c.pos:contentEnd(c.text, c.pos, end)], " \t"))
	c.emit(Broken, Plain, min(last, end-len(strings.TrimLeft(c.text[c.pos:end], " \t\n"))), last)
	c.pos, c.line = end, end
}

// contentEnd returns the end of the last line before end that is neither blank nor a comment.
func contentEnd(text string, start, end int) int {
	for {
		line := startOfLine(text, end)
		if rest := strings.TrimLeft(text[line:end], " \t"); line <= start || rest != "" && rest[0] != '#' {
			return end
		}
		end = line - 1
	}
}

// loseAnchors notes whatever looks like an anchor in text that did not parse,
// so that its aliases are not reported too.
func (c *cutter) loseAnchors(start, end int) {
	for i := start; i < end; i++ {
		if c.text[i] == '&' {
			last := nameEnd(c.text, i)
			c.emit(lostAnchor, Plain, i, last)
			i = last - 1
		}
	}
}
