package terminal

import (
	"bytes"
	"unicode/utf8"
)

// screen turns what a terminal is sent into plain lines: backspaces are applied,
// and escape sequences and carriage returns dropped, also across writes.
type screen struct {
	text  []byte
	state escapeState
}

type escapeState int

const (
	plain           escapeState = iota
	afterEscape                 // ESC, and any intermediate bytes
	controlSequence             // ESC [ up to a final byte
	controlString               // ESC ] and its kin, up to BEL or ESC \
)

const escape, bell = 0x1b, 0x07

func (s *screen) write(data []byte) {
	for _, b := range data {
		switch {
		case b == escape:
			s.state = afterEscape
		case s.state != plain:
			s.state = s.state.after(b)
		case b == '\b':
			if r, size := utf8.DecodeLastRune(s.text); r != '\n' {
				s.text = s.text[:len(s.text)-size]
			}
		case b >= ' ' || b == '\n' || b == '\t':
			s.text = append(s.text, b)
		}
	}
}

func (state escapeState) after(b byte) escapeState {
	switch {
	case state == afterEscape && b == '[':
		return controlSequence
	case state == afterEscape && bytes.IndexByte([]byte("]PX^_"), b) >= 0:
		return controlString
	case state == afterEscape && b < '0', state == controlSequence && b < '@', state == controlString && b != bell:
		return state
	default:
		return plain
	}
}

// lastLineStart returns where the unfinished last line begins.
func (s *screen) lastLineStart() int { return bytes.LastIndexByte(s.text, '\n') + 1 }
