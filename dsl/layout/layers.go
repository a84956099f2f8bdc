package layout

import (
	"math"
	"slices"
)

// Gaps between cards. Those between layers leave room for an edge's label.
const (
	cardGap          = 36
	layerGap         = 60
	sidewaysLayerGap = 104
	foldGap          = 72
)

// vertex is a card in a layered drawing, whose layers always run top to bottom.
type vertex struct {
	Rect
	rank         int
	above, below []*vertex
}

// drawing is one connected set of cards in rows.
type drawing struct {
	vertices []*vertex // each after all that are above it
	rows     [][]*vertex
	rowGap   int
}

// layer draws a component so that its arcs point one way and cross little.
func (a arranger) layer(c component) block {
	if len(c.cards) == 1 {
		return blockOf(c.cards)
	}
	turned, rowGap := func(r Rect) Rect { return r }, layerGap
	if a.sideways {
		turned, rowGap = Rect.transposed, sidewaysLayerGap
	}
	store := make([]vertex, len(c.cards))
	for i, card := range c.cards {
		store[i].Rect = turned(card.Rect.at(Point{}))
	}
	d := drawing{vertices: sortAcyclic(store, c.arcs), rowGap: rowGap}
	d.rank()
	d.fillRows(d.widthLimit(a.sideways))
	d.order()
	if a.thorough {
		d.polish()
	}
	d.fold(turned)
	for i, card := range c.cards {
		card.Rect = turned(store[i].Rect)
	}
	return blockOf(c.cards)
}

// sortAcyclic joins the vertices, turning the arcs that close a cycle, and
// sorts them so that every arc points forwards. It keeps its own stack, because
// a long chain would overflow a browser's.
func sortAcyclic(store []vertex, arcs []arc) []*vertex {
	targets := make([][]int, len(store))
	for _, a := range arcs {
		targets[a.from] = append(targets[a.from], a.to)
	}
	sorted, position := make([]*vertex, len(store)), make([]int, len(store))
	seen, free := make([]bool, len(store)), len(store)
	var path []int
	for start := range store {
		if !seen[start] {
			seen[start], path = true, append(path, start)
		}
		for len(path) > 0 {
			v := path[len(path)-1]
			if len(targets[v]) == 0 {
				free--
				sorted[free], position[v], path = &store[v], free, path[:len(path)-1]
				continue
			}
			next := targets[v][0]
			if targets[v] = targets[v][1:]; !seen[next] {
				seen[next], path = true, append(path, next)
			}
		}
	}
	for _, a := range arcs {
		upper, lower := sorted[min(position[a.from], position[a.to])], sorted[max(position[a.from], position[a.to])]
		upper.below, lower.above = append(upper.below, lower), append(lower.above, upper)
	}
	return sorted
}

// rank gives each vertex the highest layer that its arcs allow, then lowers those whose arcs that shortens.
func (d *drawing) rank() {
	for _, v := range d.vertices {
		for _, upper := range v.above {
			v.rank = max(v.rank, upper.rank+1)
		}
	}
	for _, v := range slices.Backward(d.vertices) {
		if len(v.below) > len(v.above) {
			v.rank = slices.MinFunc(v.below, byRank).rank - 1
		}
	}
}

func byRank(a, b *vertex) int { return a.rank - b.rank }

// widthLimit is the width at which a row wraps, so that a wide drawing takes the view's shape.
func (d *drawing) widthLimit(sideways bool) int {
	area := 0
	for _, v := range d.vertices {
		area += (v.W + cardGap) * (v.H + d.rowGap)
	}
	const slack = 1.3 // rows are seldom full
	limit := int(slack * math.Sqrt(float64(area)))
	if sideways {
		return max(limit, viewHeight)
	}
	return max(limit, 4*(CardWidth+cardGap))
}

// fillRows puts the vertices of each layer into one row, or into several if they are too wide for one.
func (d *drawing) fillRows(limit int) {
	slices.Reverse(d.vertices)
	slices.SortStableFunc(d.vertices, byRank)
	y := 0
	for rest := d.vertices; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].rank == rest[0].rank {
			count++
		}
		for _, row := range wrapLayer(slices.Clone(rest[:count]), limit) {
			y = startRow(row, y) + d.rowGap
			d.rows = append(d.rows, row)
		}
		rest = rest[count:]
	}
}

// wrapLayer cuts a layer into rows of about equal width. Vertices that lead further down go last.
func wrapLayer(layer []*vertex, limit int) [][]*vertex {
	total := rowWidth(layer)
	if total <= limit {
		return [][]*vertex{layer}
	}
	slices.SortStableFunc(layer, func(a, b *vertex) int {
		return sign(len(a.below)-len(a.above)) - sign(len(b.below)-len(b.above))
	})
	count := (total + limit - 1) / limit
	rows, x := make([][]*vertex, count), 0
	for _, v := range layer {
		i := (x + v.W/2) * count / total
		rows[i], x = append(rows[i], v), x+v.W+cardGap
	}
	return slices.DeleteFunc(rows, func(row []*vertex) bool { return len(row) == 0 })
}

func rowWidth(row []*vertex) (width int) {
	for _, v := range row {
		width += v.W + cardGap
	}
	return width
}

// startRow centres a row at the given depth, and returns where it ends.
func startRow(row []*vertex, y int) (bottom int) {
	x := -rowWidth(row) / 2
	for _, v := range row {
		v.X, v.Y = x, y
		x, bottom = x+v.W+cardGap, max(bottom, v.bottom())
	}
	return bottom
}

// fold cuts a drawing that is far too long for the view into columns.
func (d *drawing) fold(turned func(Rect) Rect) {
	whole := rowsBox(d.rows)
	cost := func(columns int) int {
		size := turned(Rect{W: columns*(whole.W+foldGap) - foldGap, H: whole.H / columns})
		return shrinkage(size.W, size.H)
	}
	const stillReadable = 1700
	columns := 1
	for cost(columns) > stillReadable && cost(columns+1) < cost(columns) {
		columns++
	}
	if 4*cost(columns) > 3*cost(1) {
		return
	}
	x := 0
	for rows := range slices.Chunk(d.rows, (len(d.rows)+columns-1)/columns) {
		box := rowsBox(rows)
		for _, v := range slices.Concat(rows...) {
			v.X, v.Y = v.X-box.X+x, v.Y-box.Y
		}
		x += box.W + foldGap
	}
}

func rowsBox(rows [][]*vertex) (box Rect) {
	for _, row := range rows {
		for _, v := range row {
			box = box.union(v.Rect)
		}
	}
	return box
}
