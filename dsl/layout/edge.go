package layout

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// EdgeKind says how an edge is drawn. Each kind has a dash of its own as well as a colour.
type EdgeKind string

// The kinds of edge.
const (
	Dependency EdgeKind = "dependency"
	Connection EdgeKind = "connection"
	Hosting    EdgeKind = "hosting" // a host that is not drawn around its guest
	Stream     EdgeKind = "stream"
	Reference  EdgeKind = "reference" // a function reads the other node
)

// Edge is a link, or a function's reference, between two cards.
type Edge struct {
	Kind           EdgeKind
	Link           *model.Link // nil for a Reference
	Source, Target *model.Node
	// From and To are the cards at the arrow's tail and head: reversed for
	// inbound data, and a collapsed host in place of a card that it hides.
	From, To *Card
	Path     Path
	Label    string
	// LabelBox is centred on the path. If Crowded, it covers a card or another label.
	LabelBox Rect
	Crowded  bool
	// Plain marks a label that says no more than the line does, as for a mere dependency. It is shown only on demand.
	Plain bool

	stations []station // if it runs along the lattice
	ends     [2]end    // if it is a curve
}

func (p *Picture) connect(b *model.Blueprint, options Options) {
	sideways := b.Dialect.Traits().DataFlow
	for _, card := range p.Cards {
		for _, link := range card.Node.Links {
			switch {
			case link.Target == nil:
			case card.Host != nil && link == card.enclosure:
			default:
				p.addEdge(&Edge{Kind: kindOf(link, sideways), Link: link, Source: card.Node, Target: link.Target, Label: LinkLabel(link), Plain: isPlain(link)})
			}
		}
	}
	p.quietenRepeats()
	if options.References {
		p.addReferences(b)
	}
	p.layTracks(sideways, options.Previous)
	curves := slices.DeleteFunc(slices.Clone(p.Edges), func(e *Edge) bool { return e.Path != nil })
	for _, edge := range curves {
		edge.chooseSides(sideways && edge.Kind == Stream)
	}
	spreadEnds(curves)
	r := newRouter(p.Cards, len(curves))
	r.routeAll(curves)
	p.placeLabels(r)
}

// quietenRepeats drops the labels "connected to" and "refers to" where they would be repeated all over the picture.
// The first few teach what their kind of line means.
func (p *Picture) quietenRepeats() {
	const mostRepeats = 3
	counts := map[string]int{}
	for _, edge := range p.Edges {
		if edge.Kind == Connection && edge.Label == connectedTo || edge.Label == refersTo {
			counts[edge.Label]++
			edge.Plain = counts[edge.Label] > mostRepeats
		}
	}
}

func (p *Picture) addReferences(b *model.Blueprint) {
	seen := map[[2]*model.Node]bool{}
	for _, ref := range b.References {
		if ref.Symbol != model.NodeSymbol || ref.Role != model.CallArgument || ref.From == nil || ref.Call == nil {
			continue
		}
		target := b.Nodes.Get(ref.Name)
		if pair := [2]*model.Node{ref.From, target}; target != nil && target != ref.From && !seen[pair] {
			seen[pair] = true
			p.addEdge(&Edge{Kind: Reference, Source: ref.From, Target: target, Label: ref.Call.Text})
		}
	}
}

func (p *Picture) addEdge(edge *Edge) {
	source, target := p.cardOf(edge.Source), p.cardOf(edge.Target)
	if source == nil || target == nil {
		return
	}
	edge.From, edge.To = source.shown(), target.shown()
	if edge.From == edge.To && (source.Hidden || target.Hidden) {
		return
	}
	if edge.Link != nil && edge.Link.Inbound {
		edge.From, edge.To = edge.To, edge.From
	}
	p.Edges = append(p.Edges, edge)
}
