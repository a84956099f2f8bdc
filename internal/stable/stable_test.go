package stable

import (
	"slices"
	"testing"
)

func TestSortKeepsTheOrderOfEquals(t *testing.T) {
	words := []string{"pear", "fig", "plum", "a", "nut"}
	Sort(words, func(a, b string) int { return len(a) - len(b) })
	if want := []string{"a", "fig", "nut", "pear", "plum"}; !slices.Equal(words, want) {
		t.Errorf("got %q", words)
	}
}
