package jinja

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/nikolalohinski/gonja/v2/exec"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Print returns a value as Python prints it, such as True, None or ['a', 1].
func Print(v *model.Value) string {
	if v.Is(model.String) || v.Is(model.Timestamp) {
		return v.Text
	}
	return pythonNotation.write(v)
}

// notation is a way to write values on one line, with a space after each comma and colon.
type notation struct {
	null, yes, no string
	quote         func(string) string
	sortsKeys     bool
}

var (
	pythonNotation = notation{null: "None", yes: "True", no: "False", quote: quotePython}
	jsonNotation   = notation{null: "null", yes: "true", no: "false", quote: quoteJSON, sortsKeys: true}
)

func (n notation) write(v *model.Value) string {
	var parts []string
	switch {
	case v.IsNull():
		return n.null
	case v.IsTrue():
		return n.yes
	case v.Is(model.Bool):
		return n.no
	case v.Is(model.Int):
		return v.String()
	case v.Is(model.Float):
		return exec.AsValue(v.Scalar).String()
	case v.Is(model.List):
		for _, item := range v.Items {
			parts = append(parts, n.write(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case v.Is(model.Map), v.Is(model.Call):
		fields := slices.Clone(v.Fields)
		if n.sortsKeys {
			slices.SortFunc(fields, func(a, b model.Field) int { return strings.Compare(a.Name, b.Name) })
		}
		for _, field := range fields {
			parts = append(parts, n.quote(field.Name)+": "+n.write(field.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return n.quote(v.Text)
	}
}

func quotePython(s string) string {
	mark := '\''
	if strings.Contains(s, "'") && !strings.Contains(s, `"`) {
		mark = '"'
	}
	out := []rune{mark}
	for _, r := range s {
		switch {
		case r == mark || r == '\\':
			out = append(out, '\\', r)
		case unicode.IsPrint(r):
			out = append(out, r)
		default:
			out = append(out, []rune(strings.Trim(strconv.QuoteRune(r), "'"))...)
		}
	}
	return string(append(out, mark))
}

// quoteJSON escapes what Jinja2 does: all but ASCII, and what HTML gives a meaning.
func quoteJSON(s string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(model.NewString(s).String())) {
		if unit > unicode.MaxASCII || strings.ContainsRune("<>&'", rune(unit)) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		} else {
			out.WriteRune(rune(unit))
		}
	}
	return out.String()
}

func toJSON(v *model.Value, arguments *exec.VarArgs) (string, error) {
	const widestIndent = 100
	text := jsonNotation.write(v)
	width := arguments.GetKeywordArgument("indent", arguments.First().Interface()).Integer()
	if width <= 0 {
		return text, nil
	}
	var out bytes.Buffer
	err := json.Indent(&out, []byte(text), "", strings.Repeat(" ", min(width, widestIndent)))
	return out.String(), err
}

// ReadLiteral reads back a value that Python printed. It also reads JSON.
func ReadLiteral(text string) (*model.Value, bool) {
	var out []byte
	for text != "" {
		word, rest, ok := nextAsJSON(text)
		if !ok {
			return nil, false
		}
		if word == "]" || word == "}" { // Python allows a last comma
			out = bytes.TrimSuffix(bytes.TrimSpace(out), []byte(","))
		}
		out, text = append(out, word...), rest
	}
	value := new(model.Value)
	return value, json.Unmarshal(out, value) == nil
}

// nextAsJSON translates the first string, word or character of a Python literal.
func nextAsJSON(text string) (word, rest string, ok bool) {
	if mark := text[0]; mark == '\'' || mark == '"' {
		return unquoteAsJSON(text[1:], mark)
	}
	for _, pair := range [][2]string{{"None", "null"}, {"True", "true"}, {"False", "false"}, {"(", "["}, {")", "]"}} {
		if rest, found := strings.CutPrefix(text, pair[0]); found {
			return pair[1], rest, true
		}
	}
	return text[:1], text[1:], true
}

func unquoteAsJSON(text string, mark byte) (word, rest string, ok bool) {
	var units []rune
	for text != "" && text[0] != mark {
		r, _, tail, err := strconv.UnquoteChar(text, mark)
		if err != nil { // Python keeps an escape that it does not know
			r, tail = rune(text[0]), text[1:]
		}
		units, text = append(units, r), tail
	}
	if text == "" {
		return "", "", false
	}
	return model.NewString(string(units)).String(), text[1:], true
}
