package manual

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

func readPage(docs fs.FS, file string) (*Page, error) {
	source, err := fs.ReadFile(docs, file)
	if err != nil {
		return nil, err
	}
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(blocks{}, 0))),
	)
	document := markdown.Parser().Parse(text.NewReader(source))
	page := &Page{Name: strings.TrimSuffix(file, ".md"), Sections: sectionsOf(document, source)}
	if len(page.Sections) == 0 || page.Sections[0].Level != 1 {
		return nil, errors.New(`the page needs a title: begin it with "# Title"`)
	}
	page.Title = page.Sections[0].Title
	if first, _, found := strings.Cut(page.Sections[0].Text, ". "); found {
		page.Summary = first + "."
	}
	relink(document)
	var html strings.Builder
	err = markdown.Renderer().Render(&html, source, document)
	page.HTML = html.String()
	return page, err
}

// relink makes links that work in a checkout work on the site. A link to source code becomes its text.
func relink(document ast.Node) {
	for _, node := range descendants(document) {
		switch node := node.(type) {
		case *ast.Image:
			address, _ := onSite(string(node.Destination))
			node.Destination = []byte(address)
		case *ast.Link:
			address, exists := onSite(string(node.Destination))
			node.Destination = []byte(address)
			if !exists {
				unwrap(node)
			}
		}
	}
}

func onSite(address string) (string, bool) {
	link, err := url.Parse(address)
	switch {
	case err != nil || link.IsAbs() || link.Path == "":
		return address, true
	case link.Path == "../README.md":
		return "../../", true
	case strings.HasPrefix(link.Path, "../"):
		return address, false
	case path.Ext(link.Path) == ".md":
		link.Path = strings.TrimSuffix(link.Path, ".md") + "/"
	}
	return "../" + link.String(), true
}

func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

func descendants(node ast.Node) (all []ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(append(all, child), descendants(child)...)
	}
	return all
}
