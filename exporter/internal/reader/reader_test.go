package reader

import (
	"slices"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
)

func TestEveryRowThatIsAskedForExists(t *testing.T) {
	from("", "", func(row string) ([]string, bool) {
		if !slices.ContainsFunc(dsl.Readers(), func(r dsl.Reader) bool { _, has := r.Difference(row); return has }) {
			t.Errorf("no reader has the difference %q", row)
		}
		return nil, false
	})
}
