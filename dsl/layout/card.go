package layout

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// The size of a card that holds nothing. A long name widens it.
const (
	CardWidth  = 200
	CardHeight = 56
)

const (
	widestCard  = 320
	cardChrome  = 66 // the icon and the margins beside a card's text
	hostPadding = 16
	hostHeader  = CardHeight + 4
	foldButton  = 24
	portPitch   = 18
	// Hosts nest no deeper than this; beyond it, hosting is drawn as an edge.
	deepestNesting = 12
)

// Card is a node in the picture. The box of a host includes what it holds.
type Card struct {
	Rect
	Node     *model.Node
	Host     *Card // the card that it is drawn in, or nil
	Children []*Card
	Ports    []Port
	// Lines stand below its title, each [CardLine] high. A card that holds others has none.
	Lines []string

	Collapsed bool // its children are folded away
	Hidden    bool // a host above it is collapsed

	enclosure         *model.Link // the link that is drawn as its place in Host
	index             int         // among its siblings while arranging, then in Picture.Cards
	depth             int
	titleWidth        int
	standing          standing
	arcs              []arc // between its children
	leaving, entering int   // how many links cross its border
	subject           *Card // for the stand-in of a note, the card that it should stay near
}

// Port is where a wire starts or ends: a capability on a card's top side, or a
// requirement on its bottom side.
type Port struct {
	Name        string
	Requirement bool
	Offset      int  // from the card's left side
	Linked      bool // a requirement that has a target
	Unmet       bool // a requirement that needs more targets than it has
}

// StreamPort is where a DCAE app's streams start. Its type declares a requirement for each only once it is wired.
const StreamPort = "stream"

// IsOpen reports whether the card shows other cards inside it.
func (c *Card) IsOpen() bool { return len(c.Children) > 0 && !c.Collapsed }

// Holds reports whether other is drawn inside c, at any depth.
func (c *Card) Holds(other *Card) bool {
	for other = other.Host; other != nil; other = other.Host {
		if other == c {
			return true
		}
	}
	return false
}

// shown returns the card that stands for c: itself, or the collapsed host that hides it.
func (c *Card) shown() *Card {
	for c.Hidden {
		c = c.Host
	}
	return c
}

func (c *Card) header() Rect { return Rect{c.X, c.Y, c.W, CardHeight} }

// title is the part of the header that the icon and the text take.
func (c *Card) title() Rect { return Rect{c.X, c.Y, c.titleWidth, CardHeight - 8} }

// buildCards returns a card for each node, and a made-up one that holds those without a host.
func (p *Picture) buildCards(b *model.Blueprint, options Options) (top *Card, cards []*Card) {
	store := make([]Card, b.Nodes.Len())
	cards = make([]*Card, len(store))
	for i, node := range b.Nodes.Values() {
		card := &store[i]
		card.Node, card.Ports = node, portsOf(node, b.Dialect.Traits())
		cards[i], p.byName[node.Name] = card, card
	}
	places := options.Placement.following(cards)
	for _, card := range cards {
		card.enclosure = card.Node.Enclosure()
		// Only a guide says that such a node belongs inside, and a place that someone chose goes over that.
		if place, known := places[card.Node.Name]; known && place.In == "" && !options.Fresh && card.Node.Host() == nil {
			card.enclosure = nil
		}
	}
	p.nest(cards)
	top = &Card{}
	for _, card := range cards {
		host := card.Host
		if host == nil {
			host = top
		}
		card.index = len(host.Children)
		host.Children = append(host.Children, card)
	}
	for _, card := range cards {
		card.measure()
	}
	return top, cards
}

// nest gives each card its host. The card that would close a loop of hosts stays outside.
func (p *Picture) nest(cards []*Card) {
	seen := make(map[*Card]bool, len(cards))
	var chain []*Card
	for _, card := range cards {
		chain = chain[:0]
		for ; card != nil && !seen[card]; card = p.enclosing(card) {
			seen[card], card.depth = true, -1
			chain = append(chain, card)
		}
		for i := len(chain) - 1; i >= 0; i-- {
			host := card
			card = chain[i]
			card.depth = 0
			if host != nil && host != card && host.depth >= 0 && host.depth < deepestNesting {
				card.Host, card.depth = host, host.depth+1
			}
		}
	}
}

func (p *Picture) enclosing(card *Card) *Card {
	if card.enclosure == nil {
		return nil
	}
	return p.cardOf(card.enclosure.Target)
}

func (c *Card) measure() {
	text := max(TextWidth(c.Node.Name, NameSize), TextWidth(c.Detail(), DetailSize))
	c.titleWidth = min((text+cardChrome+7)/8*8, widestCard)
	capabilities, requirements := c.countPorts()
	c.W, c.H = max(c.titleWidth, CardWidth, (max(capabilities, requirements)+1)*portPitch), CardHeight
	if len(c.Children) > 0 {
		c.W = max(c.W, c.titleWidth+foldButton)
	} else if c.Lines = linesOf(c.Node); c.Lines != nil {
		c.makeRoomForLines()
	}
}

func portsOf(node *model.Node, traits model.Traits) []Port {
	if traits.DirectLinks {
		return directPorts(node)
	}
	ports := make([]Port, 0, node.Type.Capabilities.Len()+node.Type.Requirements.Len())
	for _, name := range node.Type.Capabilities.Names() {
		ports = append(ports, Port{Name: name})
	}
	for name, def := range node.Type.Requirements.All() {
		targets := 0
		for _, link := range node.Links {
			if link.Requirement == name && link.Target != nil {
				targets++
			}
		}
		ports = append(ports, Port{Name: name, Requirement: true, Linked: targets > 0, Unmet: targets < def.Occurrences.Min})
	}
	if node.Type.Unchecked {
		return withGuessedPorts(ports, node)
	}
	isApp := node.Type.Derives(catalog.DockerApp) || node.Type.Derives(catalog.CDAPApp)
	if isApp && !node.Type.Requirements.Has(StreamPort) {
		ports = append(ports, Port{Name: StreamPort, Requirement: true})
	}
	return ports
}

// directPorts are one for all links that arrive, one for each need of the node's guide, and one for any other link.
func directPorts(node *model.Node) []Port {
	ports := []Port{{Name: "in"}}
	for name, need := range node.Type.Needs().All() {
		ports = append(ports, Port{Name: name, Requirement: true, Linked: len(node.LinksFor(name)) > 0, Unmet: slices.Contains(node.Unmet, need)})
	}
	meetsNone := func(link *model.Link) bool { return link.Need() == nil }
	return append(ports, Port{Name: model.AnyLink, Requirement: true, Linked: slices.ContainsFunc(node.Links, meetsNone)})
}

// withGuessedPorts keeps a node of an unknown type wirable: it gets the two
// ports that every TOSCA node has, and those that its own links name.
func withGuessedPorts(ports []Port, node *model.Node) []Port {
	if node.Type.Capabilities.Len() == 0 {
		ports = slices.Insert(ports, 0, Port{Name: "feature"})
	}
	require := func(name string, linked bool) {
		if !slices.ContainsFunc(ports, func(p Port) bool { return p.Requirement && p.Name == name }) {
			ports = append(ports, Port{Name: name, Requirement: true, Linked: linked})
		}
	}
	for _, link := range node.Links {
		require(link.Requirement, link.Target != nil)
	}
	require("dependency", false)
	return ports
}

func (c *Card) countPorts() (capabilities, requirements int) {
	for _, port := range c.Ports {
		if port.Requirement {
			requirements++
		}
	}
	return len(c.Ports) - requirements, requirements
}

func (c *Card) placePorts() {
	capabilities, _ := c.countPorts()
	for _, side := range [][]Port{c.Ports[:capabilities], c.Ports[capabilities:]} {
		for i := range side {
			side[i].Offset = c.W * (2*i + 1) / (2 * len(side))
		}
	}
}
