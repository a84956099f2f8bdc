// Package source holds the text of files and positions within it.
//
// Positions are byte offsets. Lines and columns are worked out only where a
// person or an editor needs them.
package source

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Origin says who owns a file, and so whether it may be edited.
type Origin uint8

// The origins of a file.
const (
	Project     Origin = iota // part of the user's blueprint
	UserCatalog               // a catalog that the user supplied
	Builtin                   // a catalog that ships with toscanvas
)

// File is the immutable text of one file.
type File struct {
	Path     string   // slash-separated, within the file system it was read from
	Text     string   // UTF-8 without a byte order mark; line endings as saved
	Encoding Encoding // how Text was stored
	Origin   Origin

	indexOnce  sync.Once
	lineStarts []int
}

// Position is a place in a file as people count: both from 1, columns in characters.
type Position struct {
	Line, Column int
}

// Span returns the range of f from start up to end.
func (f *File) Span(start, end int) Span {
	return Span{File: f, Start: start, End: end}
}

// Position converts a byte offset.
func (f *File) Position(offset int) Position {
	offset = min(max(offset, 0), len(f.Text))
	starts := f.lines()
	line := sort.SearchInts(starts, offset+1)
	return Position{Line: line, Column: utf8.RuneCountInString(f.Text[starts[line-1]:offset]) + 1}
}

// Line returns the span of line n, counted from 1, without its line ending.
// A line past the last is the empty span at the end of the file.
func (f *File) Line(n int) Span {
	starts := f.lines()
	if n > len(starts) {
		return f.Span(len(f.Text), len(f.Text))
	}
	n = max(n, 1)
	start, end := starts[n-1], len(f.Text)
	if n < len(starts) {
		end = starts[n]
	}
	return f.Span(start, start+len(strings.TrimRight(f.Text[start:end], "\r\n")))
}

// Newline returns the line ending that new text should use: that of the first line.
func (f *File) Newline() string {
	if i := strings.IndexByte(f.Text, '\n'); i > 0 && f.Text[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

func (f *File) lines() []int {
	f.indexOnce.Do(func() {
		f.lineStarts = make([]int, 1, strings.Count(f.Text, "\n")+1)
		for offset := 0; ; {
			i := strings.IndexByte(f.Text[offset:], '\n')
			if i < 0 {
				return
			}
			offset += i + 1
			f.lineStarts = append(f.lineStarts, offset)
		}
	})
	return f.lineStarts
}
