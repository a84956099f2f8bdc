package serverlessyml

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Cloudify refuses a character outside ASCII, and takes a map with a key such as concat for a call.
// So a block's text in a blueprint may write any character as \u{HEX}.

var (
	escaped      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\u\{[0-9a-f]{1,6}\}`) })
	functionName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(concat|merge|get_[a-z_]+|string_[a-z]+)$`) })
)

func escapeRune(r rune) string { return fmt.Sprintf(`\u{%x}`, r) }

// EscapeText returns text as a blueprint can hold it.
func EscapeText(s string) string {
	s = escaped().ReplaceAllStringFunc(s, func(lookalike string) string { return escapeRune('\\') + lookalike[1:] })
	var out strings.Builder
	for _, r := range s {
		if r > unicode.MaxASCII {
			out.WriteString(escapeRune(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// UnescapeText undoes [EscapeText].
func UnescapeText(s string) string {
	if !strings.Contains(s, `\u{`) {
		return s
	}
	return escaped().ReplaceAllStringFunc(s, func(escape string) string {
		code, _ := strconv.ParseInt(escape[len(`\u{`):len(escape)-1], 16, 32) // the pattern leaves no room for an error
		return string(rune(code))
	})
}

// Escape returns a value as a blueprint can hold it. [UnescapeText] gives each key and string back.
func Escape(v *model.Value) *model.Value {
	if v == nil {
		return nil
	}
	out := &model.Value{Kind: v.Kind, Text: EscapeText(v.Text), Scalar: v.Scalar}
	for _, item := range v.Items {
		out.Items = append(out.Items, Escape(item))
	}
	looksLikeCall := v.Is(model.Map) && (len(v.Fields) == 1 || len(v.Fields) == 2 && v.Get("type") != nil)
	for _, f := range v.Fields {
		name := EscapeText(f.Name)
		if looksLikeCall && functionName().MatchString(name) {
			name = escapeRune(rune(name[0])) + name[1:]
		}
		out.Fields = append(out.Fields, field(name, Escape(f.Value)))
	}
	return out
}
