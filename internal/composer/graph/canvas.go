// Package graph keeps the picture of a blueprint that is being edited, and tells a view what has changed in it.
package graph

import (
	"maps"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// The places of deleted nodes are kept, up to this many, so that an undo puts them back.
const mostFormerPlaces = 2000

// Canvas keeps cards where they are from one analysis to the next. The zero
// Canvas is ready for [Canvas.Draw], which must come before its other methods.
type Canvas struct {
	snap      *dsl.Snapshot
	picture   *layout.Picture
	blueprint *model.Blueprint // as drawn: with the last good nodes in place of broken ones
	broken    map[string]bool

	stored      string // the layout file that placement started from
	storedError error
	annotations []layout.Annotation // of that file
	catalogs    int
	placement   layout.Placement
	unstored    layout.Placement // the placement before there was a layout file
	former      layout.Placement
	recalled    *Places

	sent sentGraph
}

// Draw lays a blueprint out, given the text of its layout file. Every card stays where it was
// unless that text has changed. References adds an edge for each function that reads another node.
func (c *Canvas) Draw(snap *dsl.Snapshot, stored string, references bool) {
	c.snap = snap
	isNewFile := stored != c.stored
	c.follow(stored, len(snap.CatalogFiles))
	last, isRecalled := c.blueprint, c.recalled != nil
	c.takeRecalled()
	c.keepLastGood(snap)
	if last != nil && !isRecalled && !isNewFile {
		unplaceNewGuests(c.placement, last, c.blueprint)
	}
	options := layout.Options{Placement: c.placement, Annotations: c.annotations, References: references, Moved: c.restoreFormer(), Previous: c.picture}
	c.picture = layout.Arrange(c.blueprint, options)
	c.remember(c.picture.Placement())
}

// Unsaved returns a layout file that gives the drawn picture, if the stored one does not.
// That happens when cards have stayed still through edits of the text.
func (c *Canvas) Unsaved() (file LayoutFile, differs bool) {
	stored, _ := layout.ParsePlacement(c.stored) // a damaged file places nothing
	fresh := layout.ArrangeFile(c.snap.Blueprint, layout.Options{Placement: stored, Annotations: c.annotations})
	return c.layoutFile(c.drawnFile()), !maps.Equal(c.placement, fresh.Placement) && !c.hasUnreadAnnotations()
}

// AsDrawn returns the last drawn snapshot over the project's files, to which it adds what [Canvas.Unsaved] gives.
func (c *Canvas) AsDrawn(files project.Files) *dsl.Snapshot {
	if file, differs := c.Unsaved(); differs {
		files[file.Path] = []byte(file.Text)
	}
	drawn := *c.snap
	drawn.Project.FS = files
	return &drawn
}

func (c *Canvas) drawnFile() string {
	return layout.File{Placement: c.placement, Annotations: c.annotations}.String()
}

// hasUnreadAnnotations reports whether replacing the layout file could lose what someone wrote in it.
func (c *Canvas) hasUnreadAnnotations() bool {
	return c.storedError != nil && strings.Contains(c.stored, `"annotations"`)
}

// follow takes the places from the layout file if it has changed.
func (c *Canvas) follow(stored string, catalogs int) {
	if stored != c.stored {
		if c.stored == "" {
			c.unstored = c.placement
		}
		c.stored, c.former = stored, nil
		file, err := layout.ParseFile(stored)
		c.placement, c.annotations, c.storedError = file.Placement, file.Annotations, err
		if stored == "" {
			c.placement = c.unstored
		}
	}
	// A new catalog can turn links into hosting, so a picture that nobody has arranged is laid out afresh.
	if catalogs != c.catalogs && stored == "" {
		c.placement, c.former = nil, nil
	}
	c.catalogs = catalogs
}

// unplaceNewGuests lets the nodes that an edit has linked to a host go into it. With a place outside, a guide's guest would stay there.
func unplaceNewGuests(places layout.Placement, before, after *model.Blueprint) {
	for name, node := range after.Nodes.All() {
		if node.Enclosure() == nil || places[name].In != "" {
			continue
		}
		if old := before.Nodes.Get(name); old == nil || old.Enclosure() == nil && !hasNewlyLoadedTypes(old, node) {
			delete(places, name)
		}
	}
}

func hasNewlyLoadedTypes(old, node *model.Node) bool {
	return old.Type.Name == node.Type.Name && old.Type.Unchecked
}

// keepLastGood draws the nodes that a syntax error hides as they last were.
func (c *Canvas) keepLastGood(snap *dsl.Snapshot) {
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
func (c *Canvas) restoreFormer() (names []string) {
	for name, place := range c.former {
		if _, placed := c.placement[name]; !placed && c.blueprint.Nodes.Has(name) {
			c.placement[name], names = place, append(names, name)
		}
	}
	return names
}

func (c *Canvas) remember(placement layout.Placement) {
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
