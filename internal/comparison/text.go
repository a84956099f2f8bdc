package comparison

import (
	"strings"
	"unicode"
)

const longestName = 80

// code writes a user's text as a code span, in which GitHub sees no markup, link, mention or emoji.
func code(text string) string { return codeUpTo(text, longestName) }

func codeUpTo(text string, longest int) string {
	text = cut(text, longest)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// cut returns a text on one line, with at most so many characters. It drops those that would turn the line's direction.
func cut(text string, longest int) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text))
	if len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return string(runes)
}
