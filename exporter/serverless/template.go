package serverless

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// template is a string of serverless.yml: literal text and variables.
type template []piece

type piece struct {
	text       string
	isVariable bool
}

// dollar is a variable whose value is a dollar sign: it falls back from a key that no service has.
// A plain dollar sign in front of a variable or an escape would be swallowed, or undo the escape.
const dollar = "${self:dollar, '$'}"

// pseudoParameter returns the start of text if that is one of CloudFormation's,
// such as ${AWS::Region}. The CLI leaves those alone, so they need no escape.
func pseudoParameter(text string) string {
	name, isPseudo := strings.CutPrefix(text, "${AWS::")
	rest := strings.TrimLeftFunc(name, func(r rune) bool { return r == '_' || r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) })
	if !isPseudo || rest == name || !strings.HasPrefix(rest, "}") {
		return ""
	}
	return text[:len(text)-len(rest)+1]
}

func variable(source, address string) template {
	return template{{text: "${" + source + ":" + address + "}", isVariable: true}}
}

// Escape returns what the CLI reads as exactly this text, in serverless.yml or in a variable that it reads.
func Escape(text string) string { return template{{text: text}}.String() }

func (t template) String() string {
	var out strings.Builder
	pending := ""
	for _, p := range t {
		if !p.isVariable {
			pending += p.text
			continue
		}
		writeBeforeOpening(&out, writeOpenings(&out, pending))
		out.WriteString(p.text)
		pending = ""
	}
	rest := writeOpenings(&out, pending)
	return out.String() + rest
}

// writeOpenings writes literal text up to the end of its last opening, and returns the rest.
func writeOpenings(out *strings.Builder, text string) string {
	for at := strings.Index(text, "${"); at >= 0; at = strings.Index(text, "${") {
		writeBeforeOpening(out, text[:at])
		opening := pseudoParameter(text[at:])
		if opening == "" {
			opening = "${"
			out.WriteByte('\\')
		}
		out.WriteString(opening)
		text = text[at+len(opening):]
	}
	return text
}

// writeBeforeOpening writes literal text whose last backslashes and dollar signs must not act on what follows.
func writeBeforeOpening(out *strings.Builder, text string) {
	plain := strings.TrimRight(text, `\$`)
	out.WriteString(plain)
	for _, r := range text[len(plain):] {
		if r == '$' {
			out.WriteString(dollar)
		} else {
			out.WriteString(`\\`)
		}
	}
}
