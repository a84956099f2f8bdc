package assist

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Planning fixes costs more than the rest of a form.
const mostProblemsWithFixes = 40

// placeProblems gives each diagnostic to the row that it concerns. The form
// itself gets those of the named node, or within a span, that no row takes.
func (b *formBuilder) placeProblems(form *Form, node string, within source.Span) {
	placed := 0
	for i, d := range b.snap.Diagnostics {
		isOwn := node != "" && d.Subject.Node == node || within.Contains(d.Span)
		problems := &form.Problems
		if r := rowFor(form.Sections, d, isOwn); r != nil {
			problems = &r.Problems
		} else if !isOwn {
			continue
		}
		problem := Problem{Index: i, Severity: d.Severity, Message: d.Message, Hint: d.Hint}
		if placed++; placed <= mostProblemsWithFixes {
			problem.Fixes = b.Fixes(d)
		}
		*problems = append(*problems, problem)
	}
}

// rowFor returns the deepest row that has the diagnostic's text, or lies on its path.
func rowFor(sections []*Row, d diag.Diagnostic, isOwn bool) *Row {
	var path []string
	if isOwn && d.Subject.Path != nil {
		path = slices.Concat([]string{string(dialect.Nodes), d.Subject.Node}, d.Subject.Path)
	}
	var found *Row
	for _, section := range sections {
		eachRow(section.Rows, func(r *Row) {
			if (hasPrefix(path, r.Path) || r.span.Contains(d.Span)) && (found == nil || len(r.Path) > len(found.Path)) {
				found = r
			}
		})
	}
	if !isOwn || d.Subject.Name == "" || !slices.Contains([]diag.Code{code.MissingProperty, code.MissingKey, code.MissingInput}, d.Code) {
		return found
	}
	// What is missing has no text, so its diagnostic points at what lacks it.
	if found != nil {
		sections = []*Row{found}
	}
	done := false
	eachRow(sections, func(r *Row) {
		if !done && r.Missing && r.Path[len(r.Path)-1] == d.Subject.Name {
			found, done = r, true
		}
	})
	return found
}

func hasPrefix(path, prefix []string) bool {
	return len(prefix) <= len(path) && slices.Equal(path[:len(prefix)], prefix)
}
