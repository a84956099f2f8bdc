package yamldoc

import (
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// An event is a node or a mark, in the order of the text. Events hold no
// pointers and resolve no names, so those of an entry can be moved to wherever
// the same text turns up again.
type event struct {
	kind       Kind
	style      Style
	start, end int32
	// size counts a map's entries or a list's items, which follow it. For a
	// block scalar it is the indentation of the content.
	size int32
}

// The kinds of event that are not nodes. They belong to the next node.
const (
	anchorMark = Broken + 1 + iota
	tagMark
	lostAnchor // defined somewhere in text that did not parse
)

func (e event) isMark() bool { return e.kind > Broken }

func newEvent(kind Kind, style Style, start, end int) event {
	return event{kind: kind, style: style, start: int32(start), end: int32(end)}
}

// appendMoved appends events whose text has moved by the given number of bytes.
func appendMoved(to, events []event, by int) []event {
	first := len(to)
	to = append(to, events...)
	for i := first; i < len(to); i++ {
		to[i].start += int32(by)
		to[i].end += int32(by)
	}
	return to
}

// A fault is the reason why some text cannot be read.
type fault struct {
	code          diag.Code
	at            int
	message, hint string
}

func syntaxFault(at int, message, hint string) *fault {
	return &fault{code: code.Syntax, at: at, message: message, hint: hint}
}

func tooDeep(at int) *fault {
	return &fault{code: code.OverLimit, at: at, message: "values are nested more than 100 levels deep"}
}
