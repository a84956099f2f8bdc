package yamldoc

import "strings"

const noBreakSpace = "\u00a0"

// byteAt returns a line feed beyond the end of the text.
func byteAt(text string, i int) byte {
	if i < len(text) {
		return text[i]
	}
	return '\n'
}

func isWhite(c byte) bool { return c == ' ' || c == '\n' || c == '\t' }

func isFlowMark(c byte) bool { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}' }

// indicatorAt reports whether the character c stands at i with white space behind it.
func indicatorAt(text string, i int, c byte) bool {
	return byteAt(text, i) == c && isWhite(byteAt(text, i+1))
}

// endOfLine returns the offset of the next line feed, or of the end of the text.
func endOfLine(text string, i int) int {
	if n := strings.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

func startOfLine(text string, i int) int { return strings.LastIndexByte(text[:i], '\n') + 1 }

func pastSpaces(text string, i int) int {
	for i < len(text) && text[i] == ' ' {
		i++
	}
	return i
}

func pastBlanks(text string, i int) int {
	for i < len(text) && (text[i] == ' ' || text[i] == '\t') {
		i++
	}
	return i
}

// entryEnd returns the start of the first line that no longer belongs to the
// map entry or list item at start, judging by indentation alone.
func entryEnd(text string, start, column int) int {
	isItem := indicatorAt(text, start, '-')
	for line := endOfLine(text, start) + 1; line < len(text); line = endOfLine(text, line) + 1 {
		first := pastSpaces(text, line)
		if first-line > column {
			continue
		}
		switch byteAt(text, first) {
		case '\n', '#', '\t', ']', '}', ',', '|', '>':
			continue
		}
		ownsLine := first-line == column && !isItem && (indicatorAt(text, first, '-') || indicatorAt(text, first, ':'))
		if !ownsLine && !strings.HasPrefix(text[first:], noBreakSpace) {
			return line
		}
	}
	return len(text)
}

// withLineFeeds returns text of the same length in which every line ends in a
// bare line feed, so that only the decoding of scalars has to know of CRs.
func withLineFeeds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", " \n"), "\r", "\n")
}

func endOfWord(text string, i int) int {
	for !isWhite(byteAt(text, i)) {
		i++
	}
	return i
}
