package convert_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool/judge"
)

// A result is checked for its reader, and what that check refuses becomes a step to mend.
func TestResultsAreValidForTheirReader(t *testing.T) {
	t.Parallel()
	unmended := map[string]string{}
	for _, o := range originals(t) {
		for _, j := range judge.OfTOSCA() {
			result, err := targetFor(t, "tosca-1.3", string(j)).Export(o.snap)
			if err != nil {
				t.Fatalf("%s: %v", o.id, err)
			}
			for _, loss := range result.Losses {
				if strings.HasPrefix(loss.Message, "mend ") {
					unmended[string(j)+" "+o.id] = loss.Message
				}
			}
		}
	}
	corpus.CheckKnownFailuresAmong(t, filepath.Join("testdata", "refused", "predicted.txt"), unmended, func(name string) bool {
		_, id, _ := strings.Cut(name, " ")
		return isJudged(id)
	})
}
