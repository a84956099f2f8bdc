package yamldoc

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// unreadable says why a file is not worth parsing, if so.
func unreadable(text string) *fault {
	if len(text) > MaxFileSize {
		return &fault{code.OverLimit, 0, "the file is larger than 10 MB", "split it into files that import each other"}
	}
	if strings.Contains(text, "\x00") {
		return &fault{code.NotYAML, 0, "this is a binary file, not YAML", "if it is text, save it as UTF-8"}
	}
	head := strings.TrimLeft(text, " \t\r\n")
	head = strings.ToLower(head[:min(len(head), len("<!doctype html"))])
	if head == "<!doctype html" || strings.HasPrefix(head, "<html") {
		return &fault{code.NotYAML, strings.IndexByte(text, '<'), "this is a web page, not YAML", "download the raw file instead of the page that shows it"}
	}
	if strings.HasPrefix(head, "```") {
		return &fault{code.NotYAML, strings.IndexByte(text, '`'), "the text is still inside a Markdown code fence", "remove the first and the last line, which start with ```"}
	}
	if start := nextMarker(text, 0, "<<<<<<<"); nextMarker(text, start, ">>>>>>>") < len(text) {
		return &fault{code.MergeConflict, start, "a merge conflict starts here", "keep one side, and remove the lines with <<<<<<<, ======= and >>>>>>>"}
	}
	return nil
}

// badCharacter finds the first character that YAML forbids.
func badCharacter(text string) *fault {
	for i := 0; i < len(text); i++ {
		if c := text[i]; c-' ' < 0x7f-' ' || c == '\n' || c == '\r' || c == '\t' {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError && size == 1 {
			return &fault{code.BadCharacter, i, fmt.Sprintf("the byte 0x%02X is not UTF-8 text", text[i]), "save the file as UTF-8"}
		}
		if r < 0xa0 && r != 0x85 || r == 0xfffe || r == 0xffff {
			return &fault{code.BadCharacter, i, fmt.Sprintf("the control character %U is not allowed in YAML", r), "delete it"}
		}
		i += size - 1
	}
	return nil
}

// nameCause replaces a syntax fault by its likely cause, if its line shows one.
func nameCause(text string, f *fault) *fault {
	if f.code != code.Syntax {
		return f
	}
	at := min(f.at, len(text))
	start := startOfLine(text, at)
	line := text[start:endOfLine(text, at)]
	if indent := line[:pastBlanks(line, 0)]; strings.Contains(indent, "\t") && at == start+len(indent) {
		return tabFault(start + strings.IndexByte(indent, '\t'))
	}
	for _, opener := range [...]string{"{{", "{%"} {
		if i := strings.Index(line, opener); i >= 0 && at-start-i >= 0 && at-start-i <= 1 {
			return &fault{code.Placeholder, start + i, opener + " starts a template placeholder, which is not YAML", "fill in the template first, or put the whole value in quotes"}
		}
	}
	if i := strings.Index(line, noBreakSpace); i >= 0 {
		return noBreakFault(start + i)
	}
	if i := strings.IndexAny(line, "“”‘’"); i >= 0 && (i == 0 || isWhite(line[i-1]) || strings.Count(line, `"`)+strings.Count(line, `'`) == 1) {
		return curlyFault(start + i)
	}
	return f
}

func tabFault(at int) *fault {
	return &fault{code.TabIndentation, at, "this line is indented with a tab", "YAML indents with spaces only: replace the tabs"}
}

func noBreakFault(at int) *fault {
	return &fault{code.NoBreakSpace, at, "this is a no-break space (U+00A0), which YAML does not take for a space", "replace it with an ordinary space; such spaces come from web pages and word processors"}
}

func curlyFault(at int) *fault {
	return &fault{code.CurlyQuotes, at, "curly quotes are not quotes to YAML: they become part of the text", `use straight quotes, " or '`}
}

// pastedText finds the traces of a word processor in an unquoted scalar, which is legal YAML.
func pastedText(n *Node) *fault {
	raw := n.Span.Text()
	first, _ := utf8.DecodeRuneInString(raw)
	last, _ := utf8.DecodeLastRuneInString(raw)
	switch afterColon := strings.Index(raw, ":"+noBreakSpace); {
	case strings.ContainsRune("“”„‘’", first) && strings.ContainsRune("“”‘’\"'", last):
		return curlyFault(n.Span.Start)
	case strings.HasPrefix(raw, noBreakSpace), strings.HasSuffix(raw, noBreakSpace) && !strings.Contains(raw, " "), strings.HasPrefix(raw, "-"+noBreakSpace):
		return noBreakFault(n.Span.Start + strings.Index(raw, noBreakSpace))
	case afterColon >= 0 && !strings.Contains(raw[:afterColon], " "):
		return noBreakFault(n.Span.Start + afterColon + 1)
	}
	return nil
}

// strayTab returns the offset of the first tab outside quotes, block scalars and comments, or -1.
func strayTab(text string, events []event) int {
	if !strings.Contains(text, "\t") {
		return -1
	}
	for i := 0; i < len(text); i++ {
		for len(events) > 0 && (int(events[0].start) < i || events[0].kind != Scalar || events[0].style == Plain) {
			events = events[1:]
		}
		switch {
		case len(events) > 0 && int(events[0].start) == i:
			i = int(events[0].end) - 1
		case text[i] == '#' && (i == 0 || isWhite(text[i-1])):
			i = endOfLine(text, i)
		case text[i] == '\t':
			return i
		}
	}
	return -1
}

// gluedColon finds {name:value}, which is one key without a value.
func gluedColon(e Entry) *fault {
	if e.Key.Kind != Scalar || e.Key.Style != Plain || e.Value.Span.End != e.Key.Span.End {
		return nil
	}
	name, value, glued := strings.Cut(e.Key.Text, ":")
	if !glued {
		return nil
	}
	return &fault{
		code.MissingSpace, e.Key.Span.Start,
		fmt.Sprintf("%q is read as one key without a value, as no space follows its colon", e.Key.Text),
		fmt.Sprintf("write %s: %s", name, value),
	}
}
