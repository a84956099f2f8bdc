// Package offsets converts between the bytes that the engine counts and the UTF-16 units that editors count.
package offsets

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"
)

// Index converts the offsets of one text. It has a mark behind each character whose
// bytes and units differ in number; between two marks both counts rise together.
type Index []mark

type mark struct{ bytes, units int }

// Stored indexes a text in which every character counts, carriage returns too.
func Stored(text string) Index { return indexOf(text, false) }

// Shown indexes a text as CodeMirror counts it, where CR LF is one unit.
func Shown(text string) Index { return indexOf(text, true) }

func indexOf(text string, foldLineEndings bool) Index {
	index := Index{{}}
	// An editor shows a file that is not UTF-8 with one unit for each byte.
	decode := utf8.ValidString(text)
	for at := 0; at < len(text); {
		c := text[at]
		if c < utf8.RuneSelf && c != '\r' {
			at++
			continue
		}
		size, units := 1, 1
		if c >= utf8.RuneSelf && decode {
			var r rune
			r, size = utf8.DecodeRuneInString(text[at:])
			units = utf16.RuneLen(r)
		} else if c == '\r' && foldLineEndings && at+1 < len(text) && text[at+1] == '\n' {
			size = 2
		}
		if last := index[len(index)-1]; size != units {
			index = append(index, mark{bytes: at + size, units: last.units + at - last.bytes + units})
		}
		at += size
	}
	return index
}

// Units converts an offset in bytes.
func (index Index) Units(bytes int) int {
	bytes = max(bytes, 0)
	last := index[sort.Search(len(index), func(i int) bool { return index[i].bytes > bytes })-1]
	return last.units + bytes - last.bytes
}

// Bytes converts an offset in units. One past the end of the text stays past it.
func (index Index) Bytes(units int) int {
	units = max(units, 0)
	last := index[sort.Search(len(index), func(i int) bool { return index[i].units > units })-1]
	return last.bytes + units - last.units
}
