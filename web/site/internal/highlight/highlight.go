// Package highlight colours code with classes, as the content security policy allows no inline style.
package highlight

import (
	"html"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// Block returns code as an HTML block. Code in an unknown language stays plain.
func Block(language, code string) string {
	var out strings.Builder
	out.WriteString(`<pre tabindex="0" data-language="` + html.EscapeString(language) + `"><code>`)
	for _, token := range tokens(language, code) {
		text := html.EscapeString(token.Value)
		if class := classOf(token.Type); class != "" {
			text = `<span class="` + class + `">` + text + `</span>`
		}
		out.WriteString(text)
	}
	return out.String() + "</code></pre>"
}

func tokens(language, code string) []chroma.Token {
	if lexer := lexers.Get(language); language != "" && lexer != nil {
		if found, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, code); err == nil {
			return found
		}
	}
	return []chroma.Token{{Value: code}}
}

func classOf(t chroma.TokenType) string {
	switch {
	case t == chroma.CommentPreproc || t == chroma.NameVariable:
		return "code-mark"
	case t.InCategory(chroma.Comment):
		return "code-comment"
	case t == chroma.NameTag || t.InCategory(chroma.Keyword) && t != chroma.KeywordConstant:
		return "code-key"
	case t.InSubCategory(chroma.LiteralString) || t == chroma.GenericInserted:
		return "code-string"
	case t == chroma.GenericDeleted:
		return "code-deleted"
	}
	return ""
}
