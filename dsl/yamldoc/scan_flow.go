package yamldoc

import (
	"fmt"
	"strings"
)

// flowNode reads any value that can stand inside brackets, without its marks.
func (s *scanner) flowNode() bool {
	start := s.pos
	switch c := s.peek(); {
	case c == '[':
		return s.flow(List, ']')
	case c == '{':
		return s.flow(Map, '}')
	case c == '"' || c == '\'':
		return s.quoted()
	case c == '*':
		return s.alias()
	case startsPlain(s.text, start):
		s.plain(-1, true)
		return true
	case s.at('-'):
		return s.fail(start, "a list item cannot start here", "start it on a line of its own, outside any brackets")
	case s.at(':'):
		return s.fail(start, "a colon has no key before it", "")
	}
	return s.fail(start, fmt.Sprintf("a value cannot start with %q", s.peek()), "put the value in quotes")
}

func (s *scanner) alias() bool {
	start := s.pos
	if s.pos = nameEnd(s.text, start); s.pos == start+1 {
		return s.fail(start, "* starts an alias, but no name follows", "put the value in quotes if it is meant as text")
	}
	if last := len(s.events) - 1; last >= 0 && s.events[last].kind > Broken && int(s.events[last].start) >= s.line {
		return s.fail(start, "an alias cannot have an anchor or a tag", "")
	}
	s.emit(Alias, Plain, start, s.pos)
	return true
}

// flow reads a map or list in brackets.
func (s *scanner) flow(kind Kind, closer byte) bool {
	start, line := s.pos, s.line
	self, ok := s.open(kind, Flow)
	if !ok {
		return false
	}
	s.pos++
	for s.skipSpace(); s.peek() != closer; s.skipSpace() {
		if s.atEnd() {
			return s.unclosed(start)
		}
		if s.peek() == '?' || !s.flowEntry(kind) {
			return s.blameOpener(start, line)
		}
		s.events[self].size++
		if s.skipSpace(); s.peek() == ',' {
			s.pos++
		} else if s.peek() != closer {
			s.fail(s.pos, fmt.Sprintf("a comma or %q is missing here", closer), "separate entries with commas, and quote text that holds any of , : [ ] { }")
			return s.blameOpener(start, line)
		}
	}
	s.pos++
	s.depth--
	s.events[self].end = int32(s.pos)
	return true
}

// blameOpener moves a fault to the bracket at start if the reader has run past
// the lines that the bracket can have been meant to cover.
func (s *scanner) blameOpener(start, line int) bool {
	if s.fault == nil || s.fault.at != s.pos {
		return false
	}
	if s.atEnd() || s.line != line && !isFlowMark(s.peek()) && pastSpaces(s.text, s.line)-s.line <= pastSpaces(s.text, line)-line {
		return s.unclosed(start)
	}
	return false
}

func (s *scanner) flowEntry(of Kind) bool {
	start, line := s.pos, s.line
	if of == Map && s.peek() == '{' {
		return s.mapAsKey(start)
	}
	if s.peek() == ',' {
		return s.fail(start, "a comma has no value before it", "remove the comma")
	}
	if !s.flowValue() {
		return false
	}
	behind := s.pos
	s.skipSpace()
	switch {
	case s.peek() != ':':
		if of == Map {
			s.emit(Scalar, Plain, behind, behind)
		}
		return true
	case s.line != line:
		return s.fail(s.pos, "a key inside brackets runs over several lines", "check for a missing comma or closing bracket above")
	case of == List:
		return false
	}
	s.pos++
	return s.flowValue()
}

// flowValue reads a value inside brackets with its marks. It may be empty.
func (s *scanner) flowValue() bool {
	for {
		behind := s.pos
		s.skipSpace()
		switch c := s.peek(); {
		case c == ',' || c == ']' || c == '}' || s.atEnd():
			s.emit(Scalar, Plain, behind, behind)
			return true
		case c != '&' && c != '!':
			return s.flowNode()
		case !s.mark():
			return false
		}
	}
}

func (s *scanner) unclosed(start int) bool {
	s.fault = unclosedFault(s.text, start)
	return false
}

func unclosedFault(text string, start int) *fault {
	opener := byteAt(text, start)
	if i := strings.IndexByte("[{", opener); i >= 0 {
		return syntaxFault(start, fmt.Sprintf("this %c is never closed", opener), fmt.Sprintf("add the %c that ends it", "]}"[i]))
	}
	return syntaxFault(start, "this quote is never closed", fmt.Sprintf("add the %c that ends the text", opener))
}
