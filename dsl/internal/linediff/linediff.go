// Package linediff finds the lines in which two texts differ.
package linediff

import (
	"slices"
	"sort"
	"strings"
)

// Range is a run of lines, from From up to To.
type Range struct{ From, To int }

// Len returns the number of lines.
func (r Range) Len() int { return r.To - r.From }

// Change replaces a run of the old lines by a run of the new ones.
type Change struct{ Old, New Range }

// Lines splits a text behind each line feed.
func Lines(text string) []string { return slices.Collect(strings.Lines(text)) }

// Compare returns the changes in order. They are the fewest possible unless the
// texts differ in very many lines.
func Compare(before, after []string) []Change {
	d := differ{before: before, after: after}
	d.compare(Range{0, len(before)}, Range{0, len(after)}, true)
	return d.changes
}

type differ struct {
	before, after []string
	changes       []Change
}

func (d *differ) compare(a, b Range, maySplit bool) {
	for a.Len() > 0 && b.Len() > 0 && d.before[a.From] == d.after[b.From] {
		a.From, b.From = a.From+1, b.From+1
	}
	for a.Len() > 0 && b.Len() > 0 && d.before[a.To-1] == d.after[b.To-1] {
		a.To, b.To = a.To-1, b.To-1
	}
	if a.Len() > 0 && b.Len() > 0 && d.search(a, b) {
		return
	}
	if a.Len() == 0 || b.Len() == 0 || !maySplit {
		d.add(Change{a, b})
		return
	}
	for _, m := range append(d.landmarks(a, b), match{a.To, b.To}) {
		d.compare(Range{a.From, m.a}, Range{b.From, m.b}, false)
		a.From, b.From = m.a+1, m.b+1
	}
}

func (d *differ) add(c Change) {
	switch last := len(d.changes) - 1; {
	case c.Old.Len()+c.New.Len() == 0:
	case last >= 0 && d.changes[last].Old.To == c.Old.From:
		d.changes[last].Old.To, d.changes[last].New.To = c.Old.To, c.New.To
	default:
		d.changes = append(d.changes, c)
	}
}

// The search takes the square of this in time and memory.
const mostSearchedLines = 1000

// search is Myers's. It gives up if too many lines differ.
func (d *differ) search(a, b Range) bool {
	// furthest[n][i] is how far into a one gets with i deletions and n-i insertions.
	var furthest [][]int
	for n := 0; n <= mostSearchedLines; n++ {
		row := make([]int, n+1)
		for i := range row {
			x := 0
			if n > 0 {
				x, _ = advance(furthest[n-1], i)
			}
			y := x - 2*i + n
			for x < a.Len() && y < b.Len() && d.before[a.From+x] == d.after[b.From+y] {
				x, y = x+1, y+1
			}
			if row[i] = x; x == a.Len() && y == b.Len() {
				d.retrace(furthest, i, a.From, b.From)
				return true
			}
		}
		furthest = append(furthest, row)
	}
	return false
}

// advance takes the better of a deletion and an insertion from the row before.
func advance(previous []int, i int) (x int, deletes bool) {
	if i == len(previous) || i > 0 && previous[i-1] >= previous[i] {
		return previous[i-1] + 1, true
	}
	return previous[i], false
}

func (d *differ) retrace(furthest [][]int, i, oldFrom, newFrom int) {
	var steps []Change
	for n := len(furthest); n > 0; n-- {
		x, deletes := advance(furthest[n-1], i)
		x, y := oldFrom+x, newFrom+x-2*i+n
		step := Change{Range{x, x}, Range{y - 1, y}}
		if deletes {
			step, i = Change{Range{x - 1, x}, Range{y, y}}, i-1
		}
		steps = append(steps, step)
	}
	for _, step := range slices.Backward(steps) {
		d.add(step)
	}
}

type match struct{ a, b int }

// landmarks returns the longest sequence of lines that each side has once, and in the same order.
func (d *differ) landmarks(a, b Range) []match {
	inOld, inNew := uniqueLines(d.before, a), uniqueLines(d.after, b)
	type chain struct {
		match
		earlier *chain
	}
	var ends []*chain // of the best chain of each length
	for i := a.From; i < a.To; i++ {
		j, shared := inNew[d.before[i]]
		if !shared || j < 0 || inOld[d.before[i]] < 0 {
			continue
		}
		c := &chain{match: match{i, j}}
		length := sort.Search(len(ends), func(k int) bool { return ends[k].b > j })
		if length > 0 {
			c.earlier = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, nil)
		}
		ends[length] = c
	}
	matches := make([]match, len(ends))
	for i := len(ends) - 1; i >= 0; i-- {
		if matches[i] = ends[i].match; i > 0 {
			ends[i-1] = ends[i].earlier
		}
	}
	return matches
}

// uniqueLines maps each line to its place, or to -1 if it has several.
func uniqueLines(lines []string, r Range) map[string]int {
	places := make(map[string]int, r.Len())
	for i := r.From; i < r.To; i++ {
		if _, seen := places[lines[i]]; seen {
			places[lines[i]] = -1
		} else {
			places[lines[i]] = i
		}
	}
	return places
}
