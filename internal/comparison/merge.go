package comparison

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// merged returns the new version with the removed nodes and links put back, and the link
// in it that each change is about, by the change's index. It is fit only for drawing.
func (c *Comparison) merged() (*model.Blueprint, map[int]*model.Link) {
	before, after := c.versions[Old], c.versions[New]
	both, links := *after.Blueprint, map[int]*model.Link{}
	both.Nodes = after.Nodes.Clone()
	if both.Dialect == (model.Dialect{}) {
		both.Dialect = before.Dialect
	}
	oldNodes := map[string]*model.Node{}
	for name, node := range before.Nodes.All() {
		if oldNodes[c.cardName(Old, name)] = node; !both.Nodes.Has(c.cardName(Old, name)) {
			ghost := *node
			ghost.Links = nil // each comes back below, as a removed link
			both.Nodes.Set(name, &ghost)
		}
	}
	for i, change := range c.Changes {
		switch {
		case change.Subject != diff.Link:
		case change.Kind != diff.Removed:
			links[i] = linkAt(after.Nodes.Get(change.Name), change.After)
		default:
			if link := linkAt(oldNodes[change.Name], change.Before); link != nil && link.Target != nil {
				links[i] = restore(&both, change.Name, *link, change.Target, after.Nodes.Has(change.Name))
			}
		}
	}
	return &both, links
}

func linkAt(node *model.Node, span source.Span) *model.Link {
	for _, link := range node.Links {
		if link.Syntax != nil && link.Syntax.Span == span {
			return link
		}
	}
	return nil
}

// restore gives a node a removed link again. A node that still exists stays in its present host, so its old one gets an edge.
func restore(b *model.Blueprint, name string, link model.Link, targetName string, stillExists bool) *model.Link {
	node, target := *b.Nodes.Get(name), *link.Target
	enclosure := node.Enclosure()
	target.Name, link.Target = targetName, &target
	node.Links = append(slices.Clip(node.Links), &link)
	if stillExists && node.Enclosure() != enclosure {
		link.Hosting, target.Type = false, &model.Type{} // a guide's needs go by the target's type
	}
	b.Nodes.Set(name, &node)
	return &link
}
