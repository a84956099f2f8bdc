package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/guide"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// guidance checks nodes against their guides.
type guidance struct {
	*Context
	// said holds what has been reported about each node already, so that one mistake gives one message.
	said map[string][]diag.Diagnostic
	// suggested counts the searches for a free block, each of which visits every node.
	suggested int
}

func guidedNodes(c *Context) {
	if !c.Dialect.Traits().DirectLinks {
		return
	}
	g := guidance{Context: c, said: map[string][]diag.Diagnostic{}}
	for _, d := range c.Diagnostics() {
		g.said[d.Subject.Node] = append(g.said[d.Subject.Node], d)
	}
	for _, node := range c.Nodes.Values() {
		c.Node = node.Name
		for _, need := range node.Unmet {
			g.missingLink(node, need)
		}
		for _, field := range node.Type.KeyFields().Values() {
			g.missingField(node, field)
			g.format(propertiesOf(node), field)
			g.within(node, field)
		}
		for i, link := range node.Links {
			g.link(i, link)
		}
	}
	c.Node = ""
}

func (g *guidance) wasSaid(matches func(diag.Diagnostic) bool) bool {
	return slices.ContainsFunc(g.said[g.Node], matches)
}

func (g *guidance) missingLink(node *model.Node, need *model.Need) {
	if g.wasSaid(func(d diag.Diagnostic) bool {
		return d.Code == code.MissingExecutable && d.Subject.Name == need.Targets[0]
	}) {
		return
	}
	for _, link := range node.Links {
		if link.Target != nil && link.Need() == nil && need.Accepts(link.Target.Type) {
			g.Warnf(code.MissingLink, dialect.Place(nil, link.Syntax), "the plugin does not see the link from %q to %q, since it is a %s",
				node.Name, link.TargetName, guide.LastWord(link.TypeName())).WithHint("give it the type " + need.Relationships[0]).About(need.Name)
			return
		}
	}
	hint := "link it to a node of type " + need.Targets[0]
	if len(need.Or) > 0 {
		hint += ", or set " + pathText(node.Type, need.Or[0])
	}
	g.Warnf(code.MissingLink, node.NameSpan(), "node %q needs a link to its %s", node.Name, strings.ReplaceAll(need.Name, "_", " ")).WithHint(hint).About(need.Name)
}

func pathOf(t *model.Type, setting model.Setting) []string {
	if path := setting.PathIn(t); path != nil {
		return path
	}
	return setting.Paths[0]
}

func pathText(t *model.Type, setting model.Setting) string {
	return strings.Join(pathOf(t, setting), ".")
}

func (g *guidance) missingField(node *model.Node, field *model.KeyField) {
	if !guide.LacksField(node, field) ||
		slices.ContainsFunc(node.Unmet, func(n *model.Need) bool { return n.Sets.Has(field.Name) || slices.Contains(field.Unless, n.Name) }) {
		return
	}
	g.lacking(propertiesOf(node), pathOf(node.Type, field.Setting), field, fmt.Sprintf("node %q", node.Name))
}

func (g *guidance) lacking(properties property, path []string, field *model.KeyField, owner string) {
	place := properties.at(path...)
	if place.isFalse() || g.wasSaid(func(d diag.Diagnostic) bool {
		return d.Code == code.MissingProperty && slices.Contains(path, d.Subject.Name) || slices.Equal(d.Subject.Path, place.path) ||
			d.Suggestion == path[len(path)-1]
	}) {
		return
	}
	hint := "set " + strings.Join(path, ".")
	if examples := slices.Concat(field.Format.Examples, field.Format.Choices); len(examples) > 0 {
		hint += ", for example to " + examples[0]
	}
	if place.Value == nil {
		place.span = properties.span
	}
	g.warn(code.MissingField, place, "%s has no %s", owner, path[len(path)-1]).WithHint(hint).About(field.Name)
}

// format checks a field's value, or each item of its list.
func (g *guidance) format(properties property, field *model.KeyField) {
	_, path := field.In(properties.Value)
	if path == nil {
		return
	}
	whole, format := properties.at(path...), field.Format
	for _, p := range append(whole.items(), whole) {
		if !p.IsScalar() || format.Allows(p.Text) || g.wasSaid(func(d diag.Diagnostic) bool { return d.Span == p.span }) {
			continue
		}
		d := g.warn(code.InvalidFormat, p, "%s must be %s, but it is %q", path[len(path)-1], format.Description, p.Text).About(field.Name)
		if len(format.Choices) > 0 {
			suggest.Offer(d, p.Text, format.Choices, "the choices are")
		} else if len(format.Examples) > 0 {
			d.WithHint("for example, " + format.Examples[0])
		}
	}
}

func (g *guidance) within(node *model.Node, field *model.KeyField) {
	const mostSuggestions = 20
	if field.Within == "" {
		return
	}
	own, path := field.In(node.Properties)
	holder, theirs := guide.OuterBlock(node, field)
	inner, outer := guide.Block(own), guide.Block(theirs)
	if !inner.IsValid() || !outer.IsValid() || guide.Holds(outer, inner) || !guide.IsNew(node) || !guide.IsNew(holder) {
		return
	}
	d := g.warn(code.InvalidFormat, propertiesOf(node).at(path...), "%s lies outside %s, the block of %q", inner, outer, holder.Name).About(field.Name)
	if g.suggested++; g.suggested <= mostSuggestions {
		d.Suggestion = guide.FreeBlock(g.Blueprint, node, field, outer, func(v *model.Value) *model.Value { return v })
	}
	d.WithHint("take " + cmp.Or(d.Suggestion, "a part of that block"))
}

func (g *guidance) link(index int, link *model.Link) {
	isReversed, need := guide.IsReversed(g.Types, link), link.Need()
	if !isReversed && need == nil {
		return
	}
	span := dialect.Place(nil, link.Syntax)
	path := []string{g.Syntax.LinksKey, strconv.Itoa(index)}
	if isReversed {
		g.Warnf(code.ReversedLink, span, "%q waits for %q, but the %s must exist before the %s", link.Source.Name, link.TargetName,
			guide.LastWord(link.Source.Type.Name), guide.LastWord(link.Target.Type.Name)).
			WithHint("turn the link round: a node is linked to what it needs").About(link.TargetName).At(path...)
	}
	if need == nil {
		return
	}
	properties := property{Value: link.Properties, path: append(path, "properties"), span: span}
	for _, field := range need.Fields.Values() {
		isSet := func(s model.Setting) bool { v, _ := s.In(link.Properties); return v != nil }
		if field.Required && !isSet(field.Setting) && !slices.ContainsFunc(field.Or, isSet) {
			g.lacking(properties, field.Paths[0], field, fmt.Sprintf("the link from %q to %q", link.Source.Name, link.TargetName))
		}
		g.format(properties, field)
	}
}
