package rpc

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

type graphParams struct {
	// Since is the serial of the reply that the caller has; any other gets the whole graph.
	Since      int  `json:"since"`
	References bool `json:"references"`
}

// graphUpdate is how the picture differs from the one sent before.
type graphUpdate struct {
	Serial       int                  `json:"serial"`
	Whole        bool                 `json:"whole"`
	Cards        []graphCard          `json:"cards"`
	RemovedCards []string             `json:"removedCards"`
	Edges        []graphEdge          `json:"edges"`
	RemovedEdges []string             `json:"removedEdges"`
	Outlines     []graphOutline       `json:"outlines"`
	Bounds       graphBox             `json:"bounds"`
	Icons        map[string]graphIcon `json:"icons"` // only with the whole graph
	LayoutError  string               `json:"layoutError,omitempty"`
}

type graphBox struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

type graphIcon struct {
	Hue  int    `json:"hue"`
	Path string `json:"path"`
}

type graphCard struct {
	Name      string      `json:"name"`
	Type      string      `json:"type"`
	ShortType string      `json:"shortType"`
	Icon      string      `json:"icon"`
	Box       graphBox    `json:"box"`
	Ports     []graphPort `json:"ports"`
	Host      string      `json:"host,omitempty"` // the card that it is drawn in
	Hosted    bool        `json:"hosted,omitempty"`
	Depth     int         `json:"depth,omitempty"`
	Guests    int         `json:"guests,omitempty"`
	Collapsed bool        `json:"collapsed,omitempty"`
	Hidden    bool        `json:"hidden,omitempty"`
	File      string      `json:"file,omitempty"` // only if the nodes are spread over files
	Errors    int         `json:"errors,omitempty"`
	Warnings  int         `json:"warnings,omitempty"`
	Unchecked bool        `json:"unchecked,omitempty"`
	Broken    bool        `json:"broken,omitempty"`
}

type graphPort struct {
	ID     string `json:"id"` // req:NAME or cap:NAME
	Offset int    `json:"offset"`
	Linked bool   `json:"linked,omitempty"`
	Unmet  bool   `json:"unmet,omitempty"`
}

type graphEdge struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Source string `json:"source"`
	Target string `json:"target"`
	Index  int    `json:"index"` // among the source's links; -1 for a function's reference
	// From and To are the cards at the arrow's tail and head.
	From     string   `json:"from"`
	To       string   `json:"to"`
	Path     string   `json:"path"`
	Box      graphBox `json:"box"`
	Label    string   `json:"label"`
	LabelBox graphBox `json:"labelBox"`
	Crowded  bool     `json:"crowded,omitempty"`
}

type graphOutline struct {
	Name     string     `json:"name"`
	Policy   bool       `json:"policy"`
	Boxes    []graphBox `json:"boxes"`
	Label    string     `json:"label"`
	LabelBox graphBox   `json:"labelBox"`
}

type sentGraph struct {
	serial int
	cards  map[string]*graphCard
	edges  map[string]*graphEdge
}

const (
	requirementPort = "req:"
	capabilityPort  = "cap:"
)

func (s *Session) graph(p graphParams) (graphUpdate, error) {
	snap, err := s.draw(p.References)
	if err != nil {
		return graphUpdate{}, err
	}
	c := &s.canvas
	update := graphUpdate{Serial: c.sent.serial + 1, Whole: p.Since == 0 || p.Since != c.sent.serial, Bounds: boxOf(c.picture.Bounds)}
	if update.Whole {
		c.sent, update.Icons = sentGraph{}, iconsByName()
	}
	if c.storedError != nil {
		update.LayoutError = c.storedError.Error()
	}
	now := sentGraph{update.Serial, c.projectCards(snap), projectEdges(c.picture)}
	for _, card := range c.picture.Cards {
		if name := card.Node.Name; !reflect.DeepEqual(c.sent.cards[name], now.cards[name]) {
			update.Cards = append(update.Cards, *now.cards[name])
		}
	}
	for _, edge := range c.picture.Edges {
		if id := edgeID(edge); c.sent.edges[id] == nil || *c.sent.edges[id] != *now.edges[id] {
			update.Edges = append(update.Edges, *now.edges[id])
		}
	}
	update.RemovedCards, update.RemovedEdges = keysGone(c.sent.cards, now.cards), keysGone(c.sent.edges, now.edges)
	update.Outlines, c.sent = projectOutlines(c.picture), now
	return update, nil
}

func keysGone[T any](before, after map[string]*T) (gone []string) {
	for key := range before {
		if after[key] == nil {
			gone = append(gone, key)
		}
	}
	slices.Sort(gone)
	return gone
}

func boxOf(r layout.Rect) graphBox { return graphBox{r.X, r.Y, r.W, r.H} }

func iconsByName() map[string]graphIcon {
	icons := map[string]graphIcon{}
	for _, icon := range layout.Icons() {
		icons[icon.Name] = graphIcon{icon.Hue, icon.Path}
	}
	return icons
}

func (c *canvas) projectCards(snap *dsl.Snapshot) map[string]*graphCard {
	cards := make(map[string]*graphCard, len(c.picture.Cards))
	icons := map[*model.Type]string{}
	marksFiles := slices.ContainsFunc(c.blueprint.Nodes.Values(), func(n *model.Node) bool { return n.NameSpan().Path() != snap.Project.Entry })
	for _, card := range c.picture.Cards {
		node := card.Node
		if icons[node.Type] == "" {
			icons[node.Type] = layout.IconOf(node.Type).Name
		}
		view := &graphCard{
			Name: node.Name, Type: node.Type.Name, ShortType: layout.ShortType(node.Type.Name), Icon: icons[node.Type],
			Box: boxOf(card.Rect), Ports: projectPorts(card), Hosted: node.Host() != nil,
			Guests: len(card.Children), Collapsed: card.Collapsed, Hidden: card.Hidden,
			Unchecked: node.Type.Unchecked, Broken: c.broken[node.Name],
		}
		if card.Host != nil {
			view.Host, view.Depth = card.Host.Node.Name, cards[card.Host.Node.Name].Depth+1
		}
		if marksFiles {
			view.File = path.Base(node.NameSpan().Path())
		}
		cards[node.Name] = view
	}
	countProblems(cards, snap.Diagnostics)
	return cards
}

// countProblems counts the problems of a hidden card on the collapsed host that shows for it.
func countProblems(cards map[string]*graphCard, problems []diag.Diagnostic) {
	for _, problem := range problems {
		card := cards[problem.Subject.Node]
		for card != nil && card.Hidden {
			card = cards[card.Host]
		}
		switch {
		case card == nil:
		case problem.Severity == diag.Error:
			card.Errors++
		case problem.Severity == diag.Warning:
			card.Warnings++
		}
	}
}

func projectPorts(card *layout.Card) []graphPort {
	ports := make([]graphPort, len(card.Ports))
	for i, port := range card.Ports {
		side := capabilityPort
		if port.Requirement {
			side = requirementPort
		}
		ports[i] = graphPort{side + port.Name, port.Offset, port.Linked, port.Unmet}
	}
	return ports
}

func edgeID(edge *layout.Edge) string {
	if edge.Link == nil {
		return fmt.Sprintf("%q reads %q", edge.Source.Name, edge.Target.Name)
	}
	return strconv.Itoa(slices.Index(edge.Source.Links, edge.Link)) + " " + edge.Source.Name
}

func projectEdges(picture *layout.Picture) map[string]*graphEdge {
	edges := make(map[string]*graphEdge, len(picture.Edges))
	for _, edge := range picture.Edges {
		view := &graphEdge{
			ID: edgeID(edge), Kind: string(edge.Kind),
			Source: edge.Source.Name, Target: edge.Target.Name, Index: slices.Index(edge.Source.Links, edge.Link),
			From: edge.From.Node.Name, To: edge.To.Node.Name, Path: edge.Path.String(), Box: boxOf(edge.Path.Bounds()),
			Label: edge.Label, LabelBox: boxOf(edge.LabelBox), Crowded: edge.Crowded,
		}
		edges[view.ID] = view
	}
	return edges
}

func projectOutlines(picture *layout.Picture) (outlines []graphOutline) {
	for _, outline := range picture.Outlines {
		view := graphOutline{Name: outline.Name, Policy: outline.Policy != nil, Label: outline.Label, LabelBox: boxOf(outline.LabelBox)}
		for _, box := range outline.Boxes {
			view.Boxes = append(view.Boxes, boxOf(box))
		}
		outlines = append(outlines, view)
	}
	return outlines
}
