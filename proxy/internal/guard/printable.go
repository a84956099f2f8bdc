package guard

import (
	"strings"
	"unicode"
)

// Printable replaces the characters with which a text could steer a terminal, or reorder what stands around it.
// Line feeds and tabs stay.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
