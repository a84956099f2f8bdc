package assist

import (
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// cursor is the innermost piece of YAML at an offset.
type cursor struct {
	keys  []string // that lead to it from the top of the file
	node  *yamldoc.Node
	onKey bool
	// owner is the node, input or the like that it is part of, and depth the number of keys that lead there.
	owner *model.Decl
	kind  entityKind
	depth int
}

func covers(n *yamldoc.Node, offset int) bool {
	start := n.Span.Start
	if n.Anchor != nil {
		start = min(start, n.Anchor.Span.Start)
	}
	return start <= offset && offset <= n.Span.End
}

func (a *Assistant) cursorAt(document *yamldoc.Document, offset int) cursor {
	c := cursor{node: document.Root}
	c.kind, c.owner = a.entityAround(document.File.Span(offset, offset))
	for !c.onKey {
		if i := slices.IndexFunc(c.node.Items, func(item *yamldoc.Node) bool { return covers(item, offset) }); i >= 0 {
			c.keys, c.node = append(c.keys, strconv.Itoa(i)), c.node.Items[i]
			continue
		}
		i := slices.IndexFunc(c.node.Entries, func(e yamldoc.Entry) bool { return covers(e.Key, offset) || covers(e.Value, offset) })
		if i < 0 {
			break
		}
		entry := c.node.Entries[i]
		c.keys, c.node = append(c.keys, a.syntax.Name(entry)), entry.Value
		if c.onKey = covers(entry.Key, offset); c.onKey {
			c.node = entry.Key
		}
		if c.owner != nil && entry.Key.Span.Start == c.owner.NameSpan().Start {
			c.depth = len(c.keys)
		}
	}
	if c.depth == 0 {
		c.owner = nil
	}
	return c
}

// fieldAround returns the field at an offset in a file, or nil if the blueprint does not load that file.
func (a *Assistant) fieldAround(file string, offset int) (*field, cursor) {
	document := a.snap.Document(file)
	if document == nil {
		return nil, cursor{}
	}
	c := a.cursorAt(document, offset)
	if c.owner != nil {
		return a.entityOf(c.kind.section, c.owner).walk(c.keys[c.depth:]...), c
	}
	return a.top(document).walk(c.keys...), c
}

const mostUsesListed = 200

func (a *Assistant) usesOf(symbol model.Symbol, name string) []Use {
	var uses []Use
	for _, ref := range a.snap.Uses(symbol, name) {
		if len(uses) < mostUsesListed {
			uses = append(uses, a.useAt(ref.Syntax.Span, ref.Call))
		}
	}
	return uses
}

// useAt describes a place. Within a call, the path leads to the field that holds the call.
func (a *Assistant) useAt(span source.Span, call *model.Value) Use {
	start, _ := span.Range()
	use := Use{File: span.Path(), Line: start.Line, Span: span}
	document := a.snap.Document(span.Path())
	if document == nil || !span.InProject() {
		return use
	}
	c := a.cursorAt(document, span.Start)
	if use.Path = c.keys[c.depth:]; c.owner != nil {
		use.Owner = &Subject{Kind: c.kind.subject, Names: []string{c.owner.Name}}
	}
	if i := slices.IndexFunc(use.Path, func(key string) bool { return a.functionUnder(key) != nil }); call != nil && i > 0 {
		use.Path = use.Path[:i]
	}
	return use
}
