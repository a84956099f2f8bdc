package hclfile

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func (f *File) lineStart(at int) int { return strings.LastIndexByte(f.text.Text[:at], '\n') + 1 }

// lineEnd returns the start of the next line, or the end of the file.
func (f *File) lineEnd(at int) int {
	if i := strings.IndexByte(f.text.Text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(f.text.Text)
}

func (f *File) indentAt(at int) string {
	line := f.text.Text[f.lineStart(at):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (f *File) startsLine(at int) bool { return isBlank(f.text.Text[f.lineStart(at):at]) }

// endsLine reports whether only a comma and a comment follow on the line.
func (f *File) endsLine(at int) bool {
	rest := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(f.text.Text[at:f.lineEnd(at)]), ","))
	return rest == "" || isComment(rest) || strings.HasPrefix(rest, "/*") && strings.Index(rest, "*/") == len(rest)-2
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

// end returns where a range ends. That of a heredoc takes in the CR of its last line.
func (f *File) end(r hcl.Range) int { return len(strings.TrimSuffix(f.text.Text[:r.End.Byte], "\r")) }

// excerpt returns a part of the file as a blueprint holds it: without the indentation of its first line, and in ASCII.
func (f *File) excerpt(start, end int) string {
	indent := f.indentAt(start)
	text := strings.ReplaceAll(f.text.Text[start:end], "\r\n", "\n")
	return toASCII(mapLaterLines(text, func(line string) string { return strings.TrimPrefix(line, indent) }))
}

// indented puts a prefix before all lines but the first.
func indented(text, prefix string) string {
	return mapLaterLines(text, func(line string) string {
		if isBlank(line) {
			return line
		}
		return prefix + line
	})
}

// mapLaterLines changes each line but the first, and but those of heredocs, whose spaces are content.
func mapLaterLines(text string, change func(string) string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	lines, isContent := strings.Split(text, "\n"), map[int]bool{}
	if strings.Contains(text, "<<") {
		var openings []int
		for _, token := range lex(text) {
			if last := len(openings) - 1; token.Type == hclsyntax.TokenOHeredoc {
				openings = append(openings, token.Range.Start.Line)
			} else if token.Type == hclsyntax.TokenCHeredoc {
				for i := openings[last]; i < token.Range.Start.Line; i++ {
					isContent[i] = true
				}
				openings = openings[:last]
			}
		}
	}
	for i := 1; i < len(lines); i++ {
		if !isContent[i] {
			lines[i] = change(lines[i])
		}
	}
	return strings.Join(lines, "\n")
}

func lex(text string) hclsyntax.Tokens {
	tokens, _ := hclsyntax.LexConfig([]byte(text+"\n"), "", hcl.InitialPos) // a fault shows when the text is parsed
	return tokens
}

// IsASCII reports whether Cloudify takes a text as it is.
func IsASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// toASCII spells HCL in ASCII, as Cloudify demands of every string. It keeps the meaning
// and the number of lines; in a comment a question mark stands for any other character.
func toASCII(text string) string {
	if IsASCII(text) {
		return text
	}
	var out strings.Builder
	done := 0
	for _, token := range lex(text) {
		if IsASCII(string(token.Bytes)) {
			continue
		}
		out.WriteString(text[done:token.Range.Start.Byte])
		done = min(token.Range.End.Byte, len(text))
		for _, r := range text[token.Range.Start.Byte:done] {
			switch {
			case r <= unicode.MaxASCII:
				out.WriteRune(r)
			case token.Type == hclsyntax.TokenQuotedLit:
				out.WriteString(escaped(r))
			case token.Type == hclsyntax.TokenStringLit:
				out.WriteString(`${"` + escaped(r) + `"}`)
			default:
				out.WriteByte('?')
			}
		}
	}
	return out.String() + text[done:]
}

func escaped(r rune) string {
	if r > 0xFFFF {
		return fmt.Sprintf(`\U%08X`, r)
	}
	return fmt.Sprintf(`\u%04X`, r)
}

// restoreUnicode gives back their own spelling to the lines of a text that [toASCII] made from this file.
func (f *File) restoreUnicode(text string) string {
	if IsASCII(f.original.Text) {
		return text
	}
	spellings, originals := map[string]string{}, strings.Split(f.original.Text, "\n")
	for i, line := range strings.Split(toASCII(f.original.Text), "\n") {
		spellings[strings.TrimSpace(line)] = strings.TrimSpace(originals[i])
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if original, isKnown := spellings[strings.TrimSpace(line)]; isKnown {
			lines[i] = strings.Replace(line, strings.TrimSpace(line), original, 1)
		}
	}
	return strings.Join(lines, "\n")
}
