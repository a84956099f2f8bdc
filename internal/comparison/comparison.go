// Package comparison shows two versions of a blueprint as one: as a picture with marks, as a list
// that is tied to that picture and to a patch, and as a comment for a pull request.
package comparison

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/drawing"
)

// Side is one of the two versions.
type Side int

// The sides.
const (
	Old Side = iota
	New
)

// Comparison is what differs between two versions.
type Comparison struct {
	diff.Report
	versions [2]*dsl.Snapshot
	anchor   Side
	// newNames has the names of the renamed nodes, by their old ones.
	newNames map[string]string
	drawing  drawing.Drawing
	// edges has the edge of each change to a link that is drawn as one, by the change's index.
	edges map[int]*layout.Edge
}

// Of compares two versions. In its picture the cards stand where the anchor's own picture has them.
func Of(before, after *dsl.Snapshot, anchor Side) *Comparison {
	c := &Comparison{Report: diff.Compare(before, after), versions: [2]*dsl.Snapshot{before, after}, anchor: anchor, newNames: map[string]string{}}
	for _, change := range c.Changes {
		if change.Subject == diff.Node && change.Kind == diff.Renamed {
			c.newNames[change.OldName] = change.Name
		}
	}
	c.draw()
	return c
}

// SVG returns the picture as a self-contained document.
func (c *Comparison) SVG() string { return c.drawing.SVG("What changed in the blueprint") }

// cardName returns the name that a node of one side has in the picture.
func (c *Comparison) cardName(side Side, node string) string {
	if name, isRenamed := c.newNames[node]; isRenamed && side == Old {
		return name
	}
	return node
}

// Caveats says what a comparison of two versions cannot see.
func Caveats(before, after *dsl.Snapshot) (caveats []string) {
	versions := [...]*dsl.Snapshot{Old: before, New: after}
	for side, name := range [...]string{Old: "old", New: "new"} {
		if slices.ContainsFunc(versions[side].Documents, func(d *yamldoc.Document) bool { return diag.HasErrors(d.Problems) }) {
			caveats = append(caveats, "The "+name+" version has broken YAML, so changes in that part may be missing or wrong.")
		}
	}
	switch old, current := before.HasMissingImports(), after.HasMissingImports(); {
	case old && !current && !diff.IsAbsent(after):
		caveats = append(caveats, "The old version lacks an import, so what that file holds may show as added.")
	case current && !old && !diff.IsAbsent(before):
		caveats = append(caveats, "The new version lacks an import, so what that file holds may show as removed.")
	}
	return caveats
}
