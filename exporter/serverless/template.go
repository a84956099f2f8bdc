package serverless

import (
	"regexp"
	"strings"
	"sync"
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

// opening matches what the CLI takes for the start of a variable. It leaves
// CloudFormation's pseudo parameters alone, so those need no escape.
var opening = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{(AWS::\w+\})?`) })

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
	for strings.Contains(text, "${") {
		at := opening().FindStringIndex(text)
		writeBeforeOpening(out, text[:at[0]])
		if at[1]-at[0] == len("${") {
			out.WriteByte('\\')
		}
		out.WriteString(text[at[0]:at[1]])
		text = text[at[1]:]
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
