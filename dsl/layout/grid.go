package layout

import "math/bits"

const (
	cellBits     = 8 // a cell is 256 pixels square
	mostCellsBox = 512
)

// grid finds the boxes near a place in constant time. Cells share hashed
// buckets, so memory follows the number of boxes and not their distance.
type grid struct {
	boxes   []Rect
	buckets []int32 // one more than the index of the bucket's latest entry
	entries []gridEntry
	huge    []int // boxes that cover too many cells to be filed under each
}

type gridEntry struct{ box, next int32 }

func newGrid(boxes int) *grid {
	return &grid{
		boxes:   make([]Rect, 0, boxes),
		buckets: make([]int32, 1<<bits.Len(uint(4*boxes))),
		entries: make([]gridEntry, 0, 3*boxes),
	}
}

func (g *grid) bucket(x, y int) *int32 { return &g.buckets[(x*7919+y)&(len(g.buckets)-1)] }

func isHuge(r Rect) bool { return (r.W>>cellBits+1)*(r.H>>cellBits+1) > mostCellsBox }

func (g *grid) add(r Rect) {
	id := len(g.boxes)
	g.boxes = append(g.boxes, r)
	if isHuge(r) {
		g.huge = append(g.huge, id)
		return
	}
	for x := r.X >> cellBits; x <= r.right()>>cellBits; x++ {
		for y := r.Y >> cellBits; y <= r.bottom()>>cellBits; y++ {
			head := g.bucket(x, y)
			g.entries = append(g.entries, gridEntry{int32(id), *head})
			*head = int32(len(g.entries))
		}
	}
}

// find returns the first box that overlaps area and passes the test, or -1.
// The test may see a box more than once; a nil test passes all.
func (g *grid) find(area Rect, test func(id int) bool) int {
	matches := func(id int) bool { return g.boxes[id].Overlaps(area) && (test == nil || test(id)) }
	if isHuge(area) {
		for id := range g.boxes {
			if matches(id) {
				return id
			}
		}
		return -1
	}
	for _, id := range g.huge {
		if matches(id) {
			return id
		}
	}
	for x := area.X >> cellBits; x <= area.right()>>cellBits; x++ {
		for y := area.Y >> cellBits; y <= area.bottom()>>cellBits; y++ {
			for e := *g.bucket(x, y); e != 0; e = g.entries[e-1].next {
				if id := int(g.entries[e-1].box); matches(id) {
					return id
				}
			}
		}
	}
	return -1
}
