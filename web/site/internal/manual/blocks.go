package manual

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/web/site/internal/highlight"
)

// blocks renders the blocks that differ from goldmark's own.
type blocks struct{}

func (blocks) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHeading, renderHeading)
	r.Register(ast.KindFencedCodeBlock, renderCode)
	r.Register(tables.KindTable, renderTable)
}

func renderHeading(w util.BufWriter, _ []byte, node ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	level := node.(*ast.Heading).Level
	id, hasID := node.AttributeString("id")
	switch {
	case entering && hasID:
		_, err = fmt.Fprintf(w, `<h%d id="%s">`, level, id)
	case entering:
		_, err = fmt.Fprintf(w, `<h%d>`, level)
	case hasID && level > 1:
		_, err = fmt.Fprintf(w, `<a class="anchor" href="#%s" aria-label="Link to this section"></a></h%d>`, id, level)
	default:
		_, err = fmt.Fprintf(w, `</h%d>`, level)
	}
	return ast.WalkContinue, err
}

// renderTable lets a wide table scroll, also by keyboard.
func renderTable(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
	html := `</table></div>`
	if entering {
		html = `<div class="table" tabindex="0"><table>`
	}
	_, err := w.WriteString(html)
	return ast.WalkContinue, err
}

func renderCode(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	language, code := string(node.(*ast.FencedCodeBlock).Language(source)), string(node.Lines().Value(source))
	html := highlight.Block(language, code)
	if language == "yaml" && (strings.Contains(code, "tosca_definitions_version") || isValidatedNext(node, source)) {
		const entry = "blueprint.yaml"
		fragment, err := share.Encode(share.Bundle{Tree: share.Tree{Entry: entry, Files: project.Files{entry: []byte(code)}}})
		if err != nil {
			return ast.WalkStop, err
		}
		html += `<a class="code-open" href="../../app/#` + fragment + `">Open in the composer</a>`
	}
	_, err := w.WriteString(`<div class="code">` + html + `</div>`)
	return ast.WalkContinue, err
}

// isValidatedNext finds the blueprints that are too broken to have a version: the problems of each follow it.
func isValidatedNext(node ast.Node, source []byte) bool {
	next, isCode := node.NextSibling().(*ast.FencedCodeBlock)
	return isCode && strings.HasPrefix(string(next.Lines().Value(source)), "blueprint.yaml:")
}
