package yamldoc

import (
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// What the library gets at once is bounded. It recurses for each block key,
// which overflows a browser's stack at a few thousand, and it allocates up to
// a hundred bytes for each that it reads.
const (
	mostLibraryKeys  = 1000
	mostLibraryBytes = 250_000
)

type extent struct{ start, end int }

// tokenize lexes text and finds each token in it. The library's own positions
// are often wrong, but the order of its tokens is not.
func tokenize(text string) (token.Tokens, map[*token.Token]extent, *fault) {
	tokens := lexer.Tokenize(text)
	extents := make(map[*token.Token]extent, len(tokens))
	cursor := 0
	for _, t := range tokens {
		if strings.Trim(t.Origin, " \t\n") == "" {
			extents[t] = extent{cursor, cursor}
			continue
		}
		start, _ := whiteRun(text, cursor)
		if cursor = tokenEnd(text, start, t); cursor < 0 {
			return nil, nil, notUnderstood(start)
		}
		extents[t] = extent{start, cursor}
	}
	if rest, _ := whiteRun(text, cursor); rest < len(text) {
		return nil, nil, notUnderstood(rest)
	}
	return tokens, extents, nil
}

// tokenEnd returns the end of t, which should stand at start, or -1.
func tokenEnd(text string, start int, t *token.Token) int {
	if start == len(text) {
		return -1
	}
	written := t.Origin
	switch t.Type {
	case token.InvalidType:
		return -1
	case token.SingleQuoteType, token.DoubleQuoteType:
		if text[start] != '"' && text[start] != '\'' {
			return -1
		}
		return quotedEnd(text, start)
	case token.CommentType:
		return endOfLine(text, start)
	case token.LiteralType, token.FoldedType, token.MergeKeyType, token.MappingKeyType:
		written = t.Value
	}
	end := start
	for i := range len(written) {
		if isWhite(written[i]) {
			continue
		}
		if end, _ = whiteRun(text, end); byteAt(text, end) != written[i] {
			return -1
		}
		end++
	}
	return end
}

// maskColons hides the colons inside unquoted words, as in [arn:aws:iam], which
// the library would take for the end of a key. It reports whether it found any.
func maskColons(text string, tokens token.Tokens, extents map[*token.Token]extent) (string, bool) {
	masked := []byte(text)
	for i, t := range tokens {
		at := extents[t].start
		if t.Type != token.MappingValueType || byteAt(text, at) != ':' || masked[at] != ':' || i > 0 && endsJSONKey(tokens[i-1]) {
			continue
		}
		for ; !isWhite(byteAt(text, at)) && !isFlowMark(text[at]); at++ {
			if next := byteAt(text, at+1); text[at] == ':' && !isWhite(next) && !isFlowMark(next) {
				masked[at] = '_'
			} else if text[at] == ':' {
				break
			}
		}
	}
	return string(masked), string(masked) != text
}

// endsJSONKey reports whether a colon behind t needs no space.
func endsJSONKey(t *token.Token) bool {
	return t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType || t.Type == token.SequenceEndType || t.Type == token.MappingEndType
}

// unfitTokens finds a bracket that stays open, and nesting or keys that would cost the library too much.
func unfitTokens(text string, tokens token.Tokens, extents map[*token.Token]extent) *fault {
	var open []int
	keys := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, extents[t].start)
		case token.SequenceEndType, token.MappingEndType:
			open = open[:max(len(open)-1, 0)]
		case token.MappingValueType, token.MappingKeyType, token.SequenceEntryType, token.AnchorType, token.TagType:
			if len(open) == 0 || t.Type != token.MappingValueType {
				keys++
			}
		default:
		}
		if len(open) > maxDepth {
			return tooDeep(extents[t].start)
		}
		if keys > mostLibraryKeys {
			return tooMuchForLibrary()
		}
	}
	if len(open) > 0 {
		return unclosedFault(text, open[len(open)-1])
	}
	return nil
}

func tooMuchForLibrary() *fault {
	return &fault{
		code.OverLimit, 0, "an entry with a ? key, or with a pair in a list, cannot exceed 250 kB or 1,000 keys",
		"write keys without the ?, and put pairs in braces: [{key: value}]",
	}
}

func notUnderstood(at int) *fault {
	return syntaxFault(at, "this is not well-formed YAML", "check the indentation, brackets and commas, and quote text that holds any of ? : , [ ] { }")
}
