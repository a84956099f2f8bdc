package comparison

import (
	"maps"
	"math"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/drawing"
)

// places returns the options that leave the anchor's cards where they are, and put
// the others where the other side has them. Those give way if their place is taken.
func (c *Comparison) places(both *model.Blueprint) layout.Options {
	files := [...]layout.File{Old: c.arranged(Old), New: c.arranged(New)}
	kept, other := files[c.anchor].Placement, files[Old+New-c.anchor].Placement
	options := layout.Options{Placement: layout.Placement{}, Annotations: files[c.anchor].Annotations}
	landmarks := landmarksOf(kept, other)
	for _, name := range both.Nodes.Names() {
		place, isKept := kept[name]
		if present, exists := files[New].Placement[name]; !isKept || exists && present.In != place.In {
			place = carriedOver(other[name], landmarks[other[name].In], kept, other)
			options.Moved = append(options.Moved, name)
		}
		options.Placement[name] = place
	}
	return options
}

// arranged returns a side's own picture, with the names that its cards have in the comparison.
func (c *Comparison) arranged(side Side) layout.File {
	snap := c.versions[side]
	stored, _ := drawing.StoredLayout(snap.Project) // a damaged file places nothing
	file := layout.ArrangeFile(snap.Blueprint, layout.Options{Placement: stored.Placement, Annotations: stored.Annotations})
	renamed := make(layout.Placement, len(file.Placement))
	for name, place := range file.Placement {
		place.In = c.cardName(side, place.In)
		renamed[c.cardName(side, name)] = place
	}
	file.Placement = renamed
	return file
}

// landmarksOf lists, by host, the cards that both pictures have in it.
func landmarksOf(a, b layout.Placement) map[string][]string {
	byHost := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(a)) {
		if place, inBoth := b[name]; inBoth && place.In == a[name].In {
			byHost[place.In] = append(byHost[place.In], name)
		}
	}
	return byHost
}

// carriedOver moves a place from one picture to another along with the nearest landmark, since the two may have been laid out apart.
func carriedOver(place layout.Place, landmarks []string, to, from layout.Placement) layout.Place {
	carried, least := place, math.MaxInt
	for _, name := range landmarks {
		dx, dy := place.X-from[name].X, place.Y-from[name].Y
		if distance := dx*dx + dy*dy; distance < least {
			carried.X, carried.Y, least = to[name].X+dx, to[name].Y+dy, distance
		}
	}
	return carried
}

// unfold opens the collapsed hosts that would hide a card.
func unfold(places layout.Placement, card string) {
	for range len(places) { // hosts may loop in a blueprint with errors
		host, isHosted := places[places[card].In]
		if !isHosted {
			return
		}
		card, host.Collapsed = places[card].In, false
		places[card] = host
	}
}
