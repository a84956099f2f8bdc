package yamldoc

import (
	"errors"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// askLibrary has the YAML library read the text from here up to end: one entry
// of a block map or list if asEntry is set, and else one value.
func (s *scanner) askLibrary(end int, asEntry bool) bool {
	events, f := libraryEvents(strings.Repeat(" ", s.column()) + s.text[s.pos:end])
	if f == nil && asEntry {
		if wrapper := events[0]; wrapper.style != Block || wrapper.size != 1 {
			f = notUnderstood(0)
		}
		events = events[1:]
	}
	if f != nil {
		f.at = max(f.at+s.line, s.pos)
		s.fault = f
		return false
	}
	s.events = appendMoved(s.events, events, s.line)
	s.pos, s.line = end, end
	return true
}

// libraryEvents parses one value with the library. Only the structure is taken
// from it: scalars are decoded from their spans, like all others.
func libraryEvents(text string) ([]event, *fault) {
	if len(text) > mostLibraryBytes {
		return nil, tooMuchForLibrary()
	}
	tokens, extents, f := tokenize(text)
	if f != nil {
		return nil, f
	}
	if masked, changed := maskColons(text, tokens, extents); changed {
		if tokens, extents, f = tokenize(masked); f != nil {
			return nil, f
		}
	}
	if f := unfitTokens(text, tokens, extents); f != nil {
		return nil, f
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if located := (interface{ GetToken() *token.Token })(nil); errors.As(err, &located) {
		return nil, notUnderstood(extents[located.GetToken()].start)
	}
	if err != nil || len(file.Docs) != 1 || file.Docs[0].Body == nil {
		return nil, notUnderstood(0)
	}
	t := translator{scanner: scanner{text: text}, extents: extents}
	t.node(file.Docs[0].Body, -1)
	if t.skipSpace(); t.fault == nil && !t.atEnd() {
		t.fault = notUnderstood(t.pos)
	}
	return t.events, t.fault
}

// A translator turns the library's tree into events. Its position follows the
// tokens, so it notices when the library has dropped or reordered any.
type translator struct {
	scanner
	extents map[*token.Token]extent
}

// take moves past a token, and returns where it starts.
func (t *translator) take(tk *token.Token) int {
	at, found := t.extents[tk]
	if t.skipSpace(); !found || at.start != t.pos || at.end == at.start {
		t.reject()
		return t.pos
	}
	if i := strings.LastIndexByte(t.text[at.start:at.end], '\n'); i >= 0 {
		t.line = at.start + i + 1
	}
	t.pos = at.end
	return at.start
}

// accept moves past the punctuation c if it comes next.
func (t *translator) accept(c byte) bool {
	before := t.scanner
	if t.skipSpace(); t.peek() != c {
		t.rewind(&before)
		return false
	}
	t.pos++
	return true
}

func (t *translator) expect(c byte) {
	if !t.accept(c) {
		t.reject()
	}
}

func (t *translator) reject() {
	if t.fault == nil {
		t.fault = notUnderstood(t.pos)
	}
}

// node translates a value whose block entry stands at the column parent.
func (t *translator) node(node ast.Node, parent int) {
	if t.fault != nil {
		return
	}
	switch n := node.(type) {
	case nil:
		t.emit(Scalar, Plain, t.pos, t.pos)
	case *ast.MappingNode:
		t.mapping(n)
	case *ast.MappingValueNode:
		t.mapping(&ast.MappingNode{Values: []*ast.MappingValueNode{n}, IsFlowStyle: n.IsFlowStyle})
	case *ast.SequenceNode:
		t.sequence(n)
	case *ast.MappingKeyNode:
		t.explicitKey(n, parent)
	case *ast.AnchorNode:
		t.named(anchorMark, '&')
		t.node(n.Value, parent)
	case *ast.TagNode:
		t.named(tagMark, '!')
		t.node(n.Value, parent)
	case *ast.AliasNode:
		t.named(Alias, '*')
	case *ast.LiteralNode:
		if t.skipSpace(); t.peek() != '|' && t.peek() != '>' || !t.blockScalar(parent) {
			t.reject()
		}
	default:
		t.scalar(node.GetToken())
	}
}

// explicitKey refuses "? a: b" in a block, which the library reads as if it had no question mark.
func (t *translator) explicitKey(n *ast.MappingKeyNode, parent int) {
	start := t.take(n.Start)
	t.node(n.Value, parent)
	if t.fault == nil && t.depth == 0 && byteAt(t.text, pastBlanks(t.text, t.pos)) == ':' {
		t.fail(start, "the question mark makes a key of the whole map behind it", "remove it, or put the key in quotes")
	}
}

func (t *translator) named(kind Kind, sign byte) {
	if t.expect(sign); t.fault == nil {
		start := t.pos - 1
		t.pos = nameEnd(t.text, start)
		t.emit(kind, Plain, start, t.pos)
	}
}

func (t *translator) scalar(tk *token.Token) {
	if _, written := t.extents[tk]; !written {
		t.node(nil, 0)
		return
	}
	if t.skipSpace(); t.peek() == '"' || t.peek() == '\'' {
		t.quoted()
	} else if start := t.take(tk); t.isPlain(start) {
		t.emit(Scalar, Plain, start, t.pos)
	} else {
		t.reject()
	}
}

// isPlain reports whether the text just taken can be unquoted. The library lets a stray bracket pass.
func (t *translator) isPlain(start int) bool {
	return startsPlain(t.text, start) && (t.depth == 0 || !strings.ContainsAny(t.text[start:t.pos], ",[]{}"))
}

// collection translates the size entries of a map or list, in brackets if they are given.
func (t *translator) collection(kind Kind, style Style, brackets string, size int, entry func(i, column int)) {
	t.skipSpace()
	self, column := t.emit(kind, style, t.pos, t.pos), t.column()
	t.events[self].size = int32(size)
	if brackets != "" {
		t.expect(brackets[0])
	}
	for i := 0; i < size && t.fault == nil; i++ {
		if t.skipSpace(); style == Block && t.column() != column {
			t.misaligned()
		}
		entry(i, column)
		if brackets != "" && !t.accept(',') && i < size-1 {
			t.reject()
		}
	}
	if brackets != "" {
		t.expect(brackets[1])
		t.events[self].end = int32(t.pos)
	}
}

func (t *translator) mapping(n *ast.MappingNode) {
	style, brackets := Block, ""
	if t.skipSpace(); n.IsFlowStyle {
		brackets = "{}"
	}
	// A single pair in a flow list has no brackets of its own.
	if n.IsFlowStyle || t.depth > 0 {
		style = Flow
		t.depth++
		defer func() { t.depth-- }()
	}
	t.collection(Map, style, brackets, len(n.Values), func(i, column int) {
		t.node(n.Values[i].Key, column)
		if t.accept(':') {
			t.node(n.Values[i].Value, column)
		} else {
			t.node(nil, column)
		}
	})
}

func (t *translator) sequence(n *ast.SequenceNode) {
	if n.IsFlowStyle {
		t.depth++
		t.collection(List, Flow, "[]", len(n.Values), func(i, column int) { t.node(n.Values[i], column) })
		t.depth--
		return
	}
	if t.depth > 0 {
		t.reject()
	}
	t.collection(List, Block, "", len(n.Values), func(i, column int) {
		t.expect('-')
		t.node(n.Values[i], column)
	})
}
