package manual

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// sectionsOf lists the headings, and gives each the id that it has on GitHub.
func sectionsOf(document ast.Node, source []byte) (sections []Section) {
	uses := map[string]int{}
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		words := plainText(block, source)
		if heading, ok := block.(*ast.Heading); ok {
			id := slug(words)
			if uses[id]++; uses[id] > 1 {
				id = fmt.Sprintf("%s-%d", id, uses[id]-1)
			}
			heading.SetAttributeString("id", id)
			sections = append(sections, Section{Level: heading.Level, ID: id, Title: words})
		} else if len(sections) > 0 && words != "" {
			sections[len(sections)-1].Text += words + " "
		}
	}
	return sections
}

func slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

// plainText returns the words of a block, without markup or code blocks.
func plainText(block ast.Node, source []byte) string {
	var words strings.Builder
	for _, node := range descendants(block) {
		part, isText := node.(*ast.Text)
		if isText {
			words.Write(part.Segment.Value(source))
		}
		if node.Type() == ast.TypeBlock || isText && part.SoftLineBreak() {
			words.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}
