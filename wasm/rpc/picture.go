package rpc

import (
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Places of nodes that have gone are kept for an undo, up to this many.
const mostFormerPlaces = 2000

// canvas is what keeps the picture steady from one analysis to the next.
type canvas struct {
	picture   *layout.Picture
	blueprint *model.Blueprint // as drawn: with the last good nodes in place of broken ones
	broken    map[string]bool

	stored      string // the layout file that placement started from
	storedError error
	catalogs    int
	placement   layout.Placement
	unstored    layout.Placement // the placement before there was a layout file
	former      layout.Placement

	sent sentGraph
}

// draw lays the draft out, with every card where it was unless the layout file has changed.
func (s *Session) draw(references bool) (*dsl.Snapshot, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	c, stored := &s.canvas, ""
	if file := s.file(layout.SidecarPath(snap.Project.Entry)); file != nil {
		stored = file.Text
	}
	c.follow(stored, len(snap.CatalogFiles))
	c.keepLastGood(snap)
	options := layout.Options{Placement: c.placement, References: references, Moved: c.restoreFormer()}
	c.picture = layout.Arrange(c.blueprint, options)
	c.remember(c.picture.Placement())
	return snap, nil
}

func (c *canvas) follow(stored string, catalogs int) {
	if stored != c.stored {
		if c.stored == "" {
			c.unstored = c.placement
		}
		c.stored, c.former = stored, nil
		c.placement, c.storedError = layout.ParsePlacement(stored)
		if stored == "" {
			c.placement = c.unstored
		}
	}
	// A new catalog tells which links are hosts, so a picture that nobody has arranged starts again.
	if catalogs != c.catalogs && stored == "" {
		c.placement, c.former = nil, nil
	}
	c.catalogs = catalogs
}

// keepLastGood draws the nodes that a syntax error hides as they last were.
func (c *canvas) keepLastGood(snap *dsl.Snapshot) {
	last := c.blueprint
	c.blueprint, c.broken = snap.Blueprint, map[string]bool{}
	if !hasSyntaxError(snap) {
		return
	}
	for name, node := range snap.Nodes.All() {
		c.broken[name] = node.Broken
	}
	if last == nil {
		return
	}
	patched := *snap.Blueprint
	patched.Nodes = snap.Nodes.Clone()
	if patched.Dialect == (model.Dialect{}) {
		patched.Dialect = last.Dialect
	}
	for name, node := range last.Nodes.All() {
		if now := snap.Nodes.Get(name); now == nil || now.Broken {
			patched.Nodes.Set(name, node)
			c.broken[name] = true
		}
	}
	c.blueprint = &patched
}

func hasSyntaxError(snap *dsl.Snapshot) bool {
	for _, document := range snap.Documents {
		if diag.HasErrors(document.Problems) {
			return true
		}
	}
	return false
}

// restoreFormer gives nodes that have come back their old places, and names them.
func (c *canvas) restoreFormer() (names []string) {
	for name, place := range c.former {
		if _, placed := c.placement[name]; !placed && c.blueprint.Nodes.Has(name) {
			c.placement[name], names = place, append(names, name)
		}
	}
	return names
}

func (c *canvas) remember(placement layout.Placement) {
	if c.former == nil || len(c.former) > mostFormerPlaces {
		c.former = layout.Placement{}
	}
	for name, place := range c.placement {
		if _, stays := placement[name]; !stays {
			c.former[name] = place
		}
	}
	c.placement = placement
}

// snapshotAsDrawn returns the analysis with a layout file that gives the picture on
// the canvas. The stored one lags behind when cards have stayed still through edits of the text.
func (s *Session) snapshotAsDrawn() (*dsl.Snapshot, error) {
	snap, err := s.draw(false)
	if err != nil {
		return nil, err
	}
	c, files := &s.canvas, s.files.fs()
	stored, _ := layout.ParsePlacement(c.stored) // a damaged file places nothing
	if !maps.Equal(c.placement, layout.Arrange(snap.Blueprint, layout.Options{Placement: stored}).Placement()) {
		files[layout.SidecarPath(s.entry)] = []byte(c.placement.String())
	}
	drawn := *snap
	drawn.Project.FS = files
	return &drawn, nil
}

type arrangeParams struct {
	// After are edits that the caller is about to make. The layout is for their result.
	After    []edit.Op       `json:"after,omitempty"`
	Moves    []cardMove      `json:"moves,omitempty"`
	Collapse map[string]bool `json:"collapse,omitempty"`
	Fresh    bool            `json:"fresh,omitempty"`
}

// cardMove is a card's new top left corner, in the picture's coordinates.
type cardMove struct {
	Name string `json:"name"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

type layoutFile struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// arrange returns the layout file for the picture with some changes made. It is for the caller to write.
func (s *Session) arrange(p arrangeParams) (layoutFile, error) {
	snap, err := s.draw(false)
	if err != nil {
		return layoutFile{}, err
	}
	c := &s.canvas
	blueprint := c.blueprint
	if len(p.After) > 0 {
		// A file that cannot be read is replaced only when the user moves cards, never in passing.
		if c.storedError != nil {
			return layoutFile{layout.SidecarPath(snap.Project.Entry), c.stored}, nil
		}
		change, err := edit.Plan(snap, p.After...)
		if err != nil {
			return layoutFile{}, err
		}
		blueprint = change.Snapshot.Blueprint
	}
	options := layout.Options{Placement: maps.Clone(c.placement), Fresh: p.Fresh, Moved: slices.Collect(maps.Keys(p.Collapse))}
	for _, move := range p.Moves {
		place := options.Placement[move.Name]
		place.X, place.Y = move.X, move.Y
		if host := c.picture.Card(place.In); place.In != "" {
			place.X, place.Y = move.X-host.X, move.Y-host.Y
		}
		options.Placement[move.Name], options.Moved = place, append(options.Moved, move.Name)
	}
	for name, collapsed := range p.Collapse {
		if place, known := options.Placement[name]; known {
			place.Collapsed = collapsed
			options.Placement[name] = place
		}
	}
	return layoutFile{layout.SidecarPath(snap.Project.Entry), layout.Arrange(blueprint, options).Placement().String()}, nil
}
