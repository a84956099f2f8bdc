package source

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
)

// Encoding is the way a file's text is stored, as its byte order mark tells.
type Encoding uint8

// The encodings that YAML allows and people use.
const (
	UTF8 Encoding = iota
	UTF8WithBOM
	UTF16LE
	UTF16BE
)

var byteOrderMarks = [...]string{UTF8WithBOM: "\xef\xbb\xbf", UTF16LE: "\xff\xfe", UTF16BE: "\xfe\xff"}

// NewFile decodes stored bytes. [File.Bytes] gives them back exactly, so
// bytes that are not valid in their encoding stay in Text as they are.
func NewFile(path string, stored []byte) *File {
	for encoding := UTF8WithBOM; encoding <= UTF16BE; encoding++ {
		body, marked := bytes.CutPrefix(stored, []byte(byteOrderMarks[encoding]))
		if !marked {
			continue
		}
		f := &File{Path: path, Text: encoding.decode(body), Encoding: encoding}
		if bytes.Equal(f.Bytes(), stored) {
			return f
		}
	}
	return &File{Path: path, Text: string(stored)}
}

// Bytes returns the file as it is to be stored.
func (f *File) Bytes() []byte {
	out := []byte(byteOrderMarks[f.Encoding])
	if f.Encoding < UTF16LE {
		return append(out, f.Text...)
	}
	var unit [2]byte
	for _, u := range utf16.Encode([]rune(f.Text)) {
		f.Encoding.byteOrder().PutUint16(unit[:], u)
		out = append(out, unit[:]...)
	}
	return out
}

func (e Encoding) decode(body []byte) string {
	if e < UTF16LE {
		return string(body)
	}
	units := make([]uint16, len(body)/2)
	for i := range units {
		units[i] = e.byteOrder().Uint16(body[2*i:])
	}
	return string(utf16.Decode(units))
}

func (e Encoding) byteOrder() binary.ByteOrder {
	if e == UTF16BE {
		return binary.BigEndian
	}
	return binary.LittleEndian
}
