package yamldoc

import "strings"

// A scanner reads everyday YAML without allocating, and names its common
// mistakes. It leaves each entry that it does not understand to the library.
//
// Its methods return false to give up: with fault set for a mistake, and
// without for text outside its subset.
type scanner struct {
	text   string
	pos    int
	line   int // where the line of pos starts
	depth  int
	events []event
	fault  *fault
}

func (s *scanner) peek() byte     { return byteAt(s.text, s.pos) }
func (s *scanner) atEnd() bool    { return s.pos >= len(s.text) }
func (s *scanner) column() int    { return s.pos - s.line }
func (s *scanner) at(c byte) bool { return indicatorAt(s.text, s.pos, c) }

func (s *scanner) emit(kind Kind, style Style, start, end int) int {
	s.events = append(s.events, newEvent(kind, style, start, end))
	return len(s.events) - 1
}

func (s *scanner) fail(at int, message, hint string) bool {
	s.fault = syntaxFault(at, message, hint)
	return false
}

// rewind goes back to an earlier state, keeping the room that events have grown.
func (s *scanner) rewind(to *scanner) {
	events := s.events[:len(to.events)]
	*s = *to
	s.events = events
}

// skipSpace moves past white space and comments.
func (s *scanner) skipSpace() {
	text, pos := s.text, s.pos
	for pos < len(text) {
		switch text[pos] {
		case ' ', '\t':
			pos++
		case '\n':
			pos++
			s.line = pos
		case '#':
			pos = endOfLine(text, pos)
		default:
			s.pos = pos
			return
		}
	}
	s.pos = pos
}

// wellIndented checks what stands before the first token of a line.
func (s *scanner) wellIndented() bool {
	if tab := strings.IndexByte(s.text[s.line:s.pos], '\t'); tab >= 0 {
		s.fault = tabFault(s.line + tab)
	} else if strings.HasPrefix(s.text[s.pos:], noBreakSpace) {
		s.fault = noBreakFault(s.pos)
	}
	return s.fault == nil
}

// open starts a map or list, and returns the index of its event.
func (s *scanner) open(kind Kind, style Style) (int, bool) {
	if s.depth++; s.depth > maxDepth {
		s.fault = tooDeep(s.pos)
		return 0, false
	}
	return s.emit(kind, style, s.pos, s.pos), true
}

// blockAhead reports whether a block map or list starts here.
func (s *scanner) blockAhead() (Kind, bool) {
	if s.at('-') {
		return List, true
	}
	before := *s
	s.emit(Map, Block, s.pos, s.pos) // takes the marks so far, which are not the key's
	isKey := s.at('?') || s.key()
	s.rewind(&before)
	return Map, isKey
}

// block reads the block map or list that starts here, within a parent at the given column.
func (s *scanner) block(kind Kind, parent int) bool {
	self, ok := s.open(kind, Block)
	if !ok {
		return false
	}
	for column := s.column(); ; {
		if !s.entry(kind) {
			return false
		}
		s.events[self].size++
		if s.skipSpace(); s.atEnd() {
			break
		}
		if !s.wellIndented() {
			return false
		}
		if s.column() < column || s.column() == parent && !s.at('-') {
			break
		}
		if s.column() > column {
			return s.misaligned()
		}
	}
	s.depth--
	return true
}

func (s *scanner) misaligned() bool {
	return s.fail(s.pos, "this line is not indented like any of the lines above it", "line it up with the keys or items that it belongs with")
}

// entry reads one entry of a block map or one item of a block list.
func (s *scanner) entry(of Kind) bool {
	before := *s
	if s.everydayEntry(of) || s.fault != nil {
		return s.fault == nil
	}
	s.rewind(&before)
	return s.askLibrary(entryEnd(s.text, s.pos, s.column()), true)
}

func (s *scanner) everydayEntry(of Kind) bool {
	column, start := s.column(), s.pos
	switch {
	case of == List && s.at('-'):
		s.pos++
		return s.value(column, false)
	case of == List:
		return s.fail(start, "this line stands in a list but does not start with a dash", `write "- " before an item, or indent the line to make it part of the item above`)
	case s.at('-'):
		return s.fail(start, "a list item stands among the keys of a map", "remove the dash, or put the item under a key of its own")
	case s.at('?'):
		return false
	case s.key():
		return s.value(column, true)
	}
	return s.fault == nil && s.missingColon(start)
}

func (s *scanner) missingColon(at int) bool {
	return s.fail(at, "this line stands among the keys of a map but is not a key", `a key ends in a colon and a space, as in "name: value"`)
}

// key reads a key on one line, and its colon.
func (s *scanner) key() bool {
	line := s.line
	for c := s.peek(); c == '&' || c == '!'; c = s.peek() {
		if !s.mark() {
			return false
		}
		s.pos = pastBlanks(s.text, s.pos)
	}
	switch c := s.peek(); {
	case startsPlain(s.text, s.pos):
		start := s.pos
		s.pos = plainLineEnd(s.text, start, false)
		s.emit(Scalar, Plain, start, s.pos)
	case c == '{' || c == '\n' || c == '#' || !s.flowNode():
		return false
	}
	if s.pos = pastBlanks(s.text, s.pos); s.line != line || !s.at(':') {
		return false
	}
	s.pos++
	return true
}

// value reads what follows a colon or a dash whose entry stands at the column parent.
func (s *scanner) value(parent int, afterKey bool) bool {
	behind, mayNest := s.pos, !afterKey
	for {
		line := s.line
		s.skipSpace()
		newLine := s.line != line
		if newLine && !s.atEnd() && !s.wellIndented() {
			return false
		}
		if s.atEnd() || newLine && !s.continues(parent, afterKey) {
			s.emit(Scalar, Plain, behind, behind)
			return true
		}
		if mayNest || newLine {
			if kind, isBlock := s.blockAhead(); isBlock {
				return s.block(kind, parent)
			}
		}
		if c := s.peek(); c != '&' && c != '!' {
			return s.leaf(parent, newLine)
		}
		if !s.mark() {
			return false
		}
		behind, mayNest = s.pos, false
	}
}

// continues reports whether the line that starts here holds the value of an entry at the column parent.
func (s *scanner) continues(parent int, afterKey bool) bool {
	if s.column() != parent {
		return s.column() > parent
	}
	return afterKey && s.at('-') || s.peek() == '|' || s.peek() == '>'
}

// leaf reads a value that is no block map or list, and checks that its line ends there.
func (s *scanner) leaf(parent int, ownLine bool) bool {
	start, line := s.pos, s.line
	switch c := s.peek(); {
	case c == '|' || c == '>':
		return s.blockScalar(parent)
	case startsPlain(s.text, start):
		s.plain(parent, false)
	case !s.flowNode():
		return false
	}
	s.pos = pastBlanks(s.text, s.pos)
	if c := s.peek(); c == '\n' || c == '#' {
		return true
	}
	return s.leftover(start, line, ownLine)
}

// leftover explains the text behind the value that began at start, on the given line.
func (s *scanner) leftover(start, line int, ownLine bool) bool {
	first, wrapped := s.text[start], s.line != line
	switch quoted := first == '"' || first == '\''; {
	case quoted && wrapped:
		return s.unclosed(start)
	case quoted:
		return s.fail(s.pos, "text follows the closing quote", "put the whole value inside one pair of quotes")
	case !s.at(':'):
		return s.fail(s.pos, "text follows the end of the value", "remove it, or put the whole value in quotes")
	case first == '{':
		return s.mapAsKey(start)
	case !wrapped:
		return s.fail(s.pos, "a second colon follows on the same line", "put the value in quotes, or start a nested map on a new line")
	case ownLine && (pastSpaces(s.text, s.line)-s.line <= start-line || endOfWord(s.text, start) == plainLineEnd(s.text, start, false)):
		return s.missingColon(start)
	}
	return s.fail(pastSpaces(s.text, s.line), "this key is indented under a line that already has a value", "line it up with the key above, or put the text in quotes if it continues that value")
}

func (s *scanner) mapAsKey(at int) bool {
	return s.fail(at, "a map cannot be used as a key", "put it in quotes if it is meant as text")
}

// mark reads an anchor or a tag.
func (s *scanner) mark() bool {
	start, kind := s.pos, anchorMark
	if s.peek() == '!' {
		kind = tagMark
	}
	s.pos = nameEnd(s.text, start)
	if kind == anchorMark && s.pos == start+1 {
		return s.fail(start, "& starts an anchor, but no name follows", "put the value in quotes if it is meant as text")
	}
	for i := len(s.events) - 1; i >= 0 && s.events[i].kind > Broken; i-- {
		if s.events[i].kind == kind {
			return s.fail(start, "a value can have only one anchor and one tag", "")
		}
	}
	s.emit(kind, Plain, start, s.pos)
	return true
}

// nameEnd returns the end of the anchor, alias or tag at start.
func nameEnd(text string, start int) int {
	if strings.HasPrefix(text[start:], "!<") {
		return endOfWord(text, start)
	}
	end := start + 1
	for !isWhite(byteAt(text, end)) && !isFlowMark(text[end]) && !indicatorAt(text, end, ':') {
		end++
	}
	return end
}
