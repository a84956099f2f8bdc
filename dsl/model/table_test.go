package model

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestExtendedTablesMeanWhatCopiesWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	extended, copied := []Table[int]{{}}, []Table[int]{{}}
	for i := range 600 {
		parent := max(i-random.IntN(3)*random.IntN(2), 0)
		child, want := extended[parent].Extend(), copied[parent].Clone()
		for range random.IntN(8) {
			name, value := strconv.Itoa(random.IntN(900)), random.Int()
			child.Set(name, value)
			want.Set(name, value)
		}
		extended, copied = append(extended, child), append(copied, want)
	}
	for i, got := range extended {
		want := copied[i]
		if got.Len() != want.Len() || !slices.Equal(got.Names(), want.Names()) || !slices.Equal(got.Values(), want.Values()) ||
			!maps.Equal(maps.Collect(got.All()), maps.Collect(want.All())) {
			t.Fatalf("table %d has %v, want %v", i, got.Names(), want.Names())
		}
		for range 20 {
			if name := strconv.Itoa(random.IntN(900)); got.Has(name) != want.Has(name) || got.Get(name) != want.Get(name) {
				t.Fatalf("table %d differs at %q", i, name)
			}
		}
	}
	if extended[len(extended)-1].base == nil {
		t.Error("the tables never grew long enough to share entries")
	}
}

func TestSinceHasEveryChangeAndLittleElse(t *testing.T) {
	const depth = 2000
	var parent Table[int]
	listed := 0
	for i := 1; i <= depth; i++ {
		child, added := parent.Extend(), strconv.Itoa(i)
		child.Set(added, i)
		child.Set("1", i)
		since := child.Since(parent)
		if since.Get(added) != i || since.Get("1") != i {
			t.Fatalf("at depth %d a change is missing from %v", i, since.Names())
		}
		parent, listed = child, listed+since.Len()
	}
	if listed > 30*depth {
		t.Errorf("%d entries were listed for %d changes", listed, 2*depth)
	}
}
