package rpc

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// span is a range as the text editor counts it: in UTF-16 units, a line ending being one.
type span struct {
	File string `json:"file"`
	From int    `json:"from"`
	To   int    `json:"to"`
	Line int    `json:"line"`
	// ReadOnly says that File is a catalog, whose text catalogText gives.
	ReadOnly bool `json:"readOnly,omitempty"`
}

// span converts a place for the page. It returns nil for nowhere.
func (s *Session) span(place source.Span) *span {
	if place.IsZero() {
		return nil
	}
	return &span{
		File:     place.File.Path,
		From:     s.editorOffset(place.File, place.Start),
		To:       s.editorOffset(place.File, place.End),
		Line:     place.File.Position(place.Start).Line,
		ReadOnly: !place.InProject(),
	}
}

// editorOffset converts an offset in bytes.
func (s *Session) editorOffset(file *source.File, offset int) int {
	return s.offsetIndex(file).unitsAt(offset)
}

// byteOffset converts an offset of the editor's.
func (s *Session) byteOffset(file *source.File, offset int) int {
	return min(s.offsetIndex(file).bytesAt(offset), len(file.Text))
}

func (s *Session) offsetIndex(file *source.File) offsetIndex {
	index, known := s.offsets[file]
	if !known {
		if s.offsets == nil {
			s.offsets = map[*source.File]offsetIndex{}
		}
		index = indexOffsets(file.Text, true)
		s.offsets[file] = index
	}
	return index
}

// offsetIndex holds a mark behind each character whose bytes and units differ
// in number. From one mark to the next the two counts run together.
type offsetIndex []offsetMark

type offsetMark struct{ bytes, units int }

func indexOffsets(text string, foldLineEndings bool) offsetIndex {
	index := offsetIndex{{}}
	// The page shows a file that is not UTF-8 byte by byte.
	decode := utf8.ValidString(text)
	for at := 0; at < len(text); {
		size, units := 1, 1
		if c := text[at]; c >= utf8.RuneSelf && decode {
			var r rune
			r, size = utf8.DecodeRuneInString(text[at:])
			units = utf16.RuneLen(r)
		} else if c == '\r' && foldLineEndings && at+1 < len(text) && text[at+1] == '\n' {
			size = 2
		}
		if last := index[len(index)-1]; size != units {
			index = append(index, offsetMark{bytes: at + size, units: last.units + at - last.bytes + units})
		}
		at += size
	}
	return index
}

func (index offsetIndex) unitsAt(bytes int) int {
	bytes = max(bytes, 0)
	mark := index[sort.Search(len(index), func(i int) bool { return index[i].bytes > bytes })-1]
	return mark.units + bytes - mark.bytes
}

func (index offsetIndex) bytesAt(units int) int {
	units = max(units, 0)
	mark := index[sort.Search(len(index), func(i int) bool { return index[i].units > units })-1]
	return mark.bytes + units - mark.units
}

func (sp splice) textEdit(text string) source.TextEdit {
	index := indexOffsets(text, false)
	return source.TextEdit{Start: index.bytesAt(sp.From), End: index.bytesAt(sp.To), Text: sp.Text}
}

func splicesOf(text string, edits []source.TextEdit) []splice {
	index := indexOffsets(text, false)
	splices := make([]splice, len(edits))
	for i, e := range edits {
		splices[i] = splice{From: index.unitsAt(e.Start), To: index.unitsAt(e.End), Text: e.Text}
	}
	return splices
}
