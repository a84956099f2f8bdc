package yamldoc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// MaxFileSize is the size in bytes of the largest file that is read.
const MaxFileSize = 10 << 20

const (
	maxDepth  = 100
	maxValues = 1_000_000 // after alias expansion
	maxBytes  = 50 << 20  // of scalars, likewise
)

// Document is a parsed file. It is immutable.
type Document struct {
	File *source.File
	// Root is never nil. An empty file gives an empty scalar, and one that is
	// refused a Broken node. The tree is within the limits even when aliases
	// are followed, so its walkers need no budget.
	Root *Node
	// Problems hold in every dialect. They are in the order of the text.
	Problems []diag.Diagnostic

	// What follows is allowed in some dialects and not in others.

	DuplicateKeys    []Duplicate // the keys
	DuplicateAnchors []Duplicate // the nodes that carry them
	UnknownTags      []*Mark
	NonASCII         []*Node // scalars, keys included
	// StrayTab is the first tab outside quotes, block scalars and comments, or
	// nowhere. YAML allows it, but the parser that Cloudify uses does not.
	StrayTab source.Span
}

// Duplicate is a name that is given twice.
type Duplicate struct {
	First, Again *Node
}

// Parse reads a file. An entry that is not well formed keeps its key and gets
// a Broken value, and the rest of the file is read as usual.
func Parse(file *source.File) *Document {
	doc, _ := parse(file, nil)
	return doc
}

func parse(file *source.File, earlier map[pieceKey]piece) (*Document, []piece) {
	doc := &Document{File: file}
	if f := unreadable(file.Text); f != nil {
		return doc.refuse(f), nil
	}
	text := withLineFeeds(file.Text)
	start, end, second := bounds(text)
	c := cutter{earlier: earlier, pieces: make([]piece, 0, len(earlier)+1), scanner: scanner{
		text: text[:end], pos: start, line: startOfLine(text, start),
		events: make([]event, 0, len(text)/8+8),
	}}
	c.document()
	for _, f := range c.faults {
		if f.code == code.OverLimit {
			return doc.refuse(f), nil
		}
		doc.report(diag.Error, nameCause(text, f))
	}
	doc.report(diag.Error, badCharacter(file.Text))
	doc.report(diag.Error, second)
	if f := build(doc, file.Text[:end], c.events); f != nil {
		return doc.refuse(f), nil
	}
	if tab := strayTab(c.text, c.events); tab >= 0 && len(c.faults) == 0 {
		doc.StrayTab = file.Span(tab, tab+1)
	}
	slices.SortStableFunc(doc.Problems, func(a, b diag.Diagnostic) int { return a.Span.Start - b.Span.Start })
	doc.Problems = slices.CompactFunc(doc.Problems, func(a, b diag.Diagnostic) bool { return a.Span == b.Span && a.Code == b.Code })
	for i, p := range c.pieces {
		c.pieces[i].events = c.events[p.first:p.last]
	}
	return doc, c.pieces
}

func (d *Document) refuse(f *fault) *Document {
	*d = Document{File: d.File, Root: &Node{Kind: Broken, Span: d.File.Span(0, len(d.File.Text))}}
	d.report(diag.Error, f)
	return d
}

// report turns a fault, if there is one, into a problem that covers the word at its place.
func (d *Document) report(severity diag.Severity, f *fault) {
	if f == nil || d.isFull(severity) {
		return
	}
	const longestWord = 80
	text := d.File.Text
	start := min(f.at, len(text))
	end := start
	for end < len(text) && end-start < longestWord && text[end] != '\r' && text[end] != '\n' && (end == start || !isWhite(text[end])) {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	d.Problems = append(d.Problems, diag.Diagnostic{
		Severity: severity, Code: f.code, Message: f.message, Hint: f.hint, Span: d.File.Span(start, end),
	})
}

// isFull reports whether more problems would tell nobody anything. Warnings leave room for errors.
func (d *Document) isFull(severity diag.Severity) bool {
	const mostProblems = 200
	return len(d.Problems) >= mostProblems || severity != diag.Error && len(d.Problems) >= mostProblems/2
}

// bounds finds the first document between its directives and markers, and a second one if there is any.
func bounds(text string) (start, end int, second *fault) {
	s := scanner{text: text}
	for s.skipSpace(); s.column() == 0 && (strings.HasPrefix(text[s.pos:], "%YAML ") || strings.HasPrefix(text[s.pos:], "%TAG ")); s.skipSpace() {
		s.pos = endOfLine(text, s.pos)
	}
	if start = s.line; s.column() == 0 && markerAt(text, s.pos, "---") {
		start += len("---")
	} else if s.atEnd() {
		return 0, 0, nil
	}
	end = min(nextMarker(text, start, "---"), nextMarker(text, start, "..."))
	for s.pos = end; markerAt(text, s.pos, "..."); s.skipSpace() {
		s.pos += len("...")
	}
	if !s.atEnd() {
		second = &fault{code.SecondDocument, s.pos, "a second YAML document starts here", "a file holds one document: remove the marker, or move the rest to a file of its own"}
	}
	return start, end, second
}

func markerAt(text string, i int, marker string) bool {
	return strings.HasPrefix(text[i:], marker) && isWhite(byteAt(text, i+len(marker)))
}

// nextMarker returns the start of the next line that begins with the marker, or the end of the text.
func nextMarker(text string, from int, marker string) int {
	for {
		n := strings.Index(text[from:], marker)
		if n < 0 {
			return len(text)
		}
		if from += n; (from == 0 || text[from-1] == '\n') && markerAt(text, from, marker) {
			return from
		}
		from = endOfLine(text, from)
	}
}
