package linediff

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func apply(before, after []string, changes []Change) (result []string, cost int) {
	line := 0
	for _, c := range changes {
		result = slices.Concat(result, before[line:c.Old.From], after[c.New.From:c.New.To])
		line, cost = c.Old.To, cost+c.Old.Len()+c.New.Len()
	}
	return append(result, before[line:]...), cost
}

func fewestChanges(a, b []string) int {
	row := make([]int, len(b)+1)
	for _, line := range a {
		previous := slices.Clone(row)
		for j := range b {
			if row[j+1] = max(row[j], previous[j+1]); line == b[j] {
				row[j+1] = previous[j] + 1
			}
		}
	}
	return len(a) + len(b) - 2*row[len(b)]
}

func TestChangesAreRightAndFewest(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	text := func() (lines []string) {
		for range r.IntN(12) {
			lines = append(lines, strconv.Itoa(r.IntN(4)))
		}
		return lines
	}
	for range 3000 {
		before, after := text(), text()
		if got, cost := apply(before, after, Compare(before, after)); !slices.Equal(got, after) || cost != fewestChanges(before, after) {
			t.Fatalf("%v to %v: got %v at a cost of %d", before, after, got, cost)
		}
	}
}

func TestManyChangesStayNarrow(t *testing.T) {
	var before, after []string
	for i := range mostSearchedLines {
		before, after = append(before, strconv.Itoa(i), "same", "old"), append(after, strconv.Itoa(i), "same", "new")
	}
	if got, cost := apply(before, after, Compare(before, after)); !slices.Equal(got, after) || cost != 2*mostSearchedLines {
		t.Fatal(cost)
	}
}
