package resolve

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// mostAlike is how many warnings of one kind a generated file or node may have before they are summed up.
const mostAlike = 3

// foldGenerated sums up the warnings that a package from SDC repeats, often by the thousand, each kind at its first place.
func (a *Analysis) foldGenerated(findings []diag.Diagnostic) []diag.Diagnostic {
	if a.Entry.Vendor != quirk.SDC {
		return findings
	}
	type kind struct {
		file *source.File
		node string
		code diag.Code
	}
	counts, shown := map[kind]int{}, map[kind]bool{}
	for _, d := range findings {
		if d.Severity == diag.Warning {
			counts[kind{d.Span.File, d.Subject.Node, d.Code}]++
		}
	}
	var folded []diag.Diagnostic
	for _, d := range findings {
		if k := (kind{d.Span.File, d.Subject.Node, d.Code}); d.Severity == diag.Warning && counts[k] > mostAlike {
			if shown[k] {
				continue
			}
			shown[k] = true
			d.Message += fmt.Sprintf(" (and %d more of this kind)", counts[k]-1)
		}
		folded = append(folded, d)
	}
	return folded
}
