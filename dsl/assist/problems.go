package assist

import (
	"fmt"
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
	var missing []diag.Diagnostic
	offered := map[string]bool{}
	for i, d := range b.snap.Diagnostics {
		isOwn := node != "" && d.Subject.Node == node || within.Contains(d.Span)
		problem := Problem{Index: i, Severity: d.Severity, Message: d.Message, Hint: d.Hint}
		switch r := rowFor(form.Sections, d, isOwn); {
		case r != nil && r.Missing && d.Code == code.MissingProperty:
			problem.Implied, missing = true, append(missing, d)
			r.Problems = append(r.Problems, problem)
		case r != nil:
			problem.Fixes = b.fixesWithinBudget(d)
			r.Problems = append(r.Problems, problem)
		case isOwn:
			// One fix may be for several problems.
			for _, fix := range b.fixesWithinBudget(d) {
				if !offered[fix.Title] || !fix.isForAll {
					problem.Fixes, offered[fix.Title] = append(problem.Fixes, fix), true
				}
			}
			form.Problems = append(form.Problems, problem)
		}
	}
	if len(missing) > 0 {
		form.Problems = append(form.Problems, b.sumUpMissing(missing))
	}
}

func (b *formBuilder) fixesWithinBudget(d diag.Diagnostic) []Fix {
	if b.fixed++; b.fixed > mostProblemsWithFixes {
		return nil
	}
	return b.Fixes(d)
}

// sumUpMissing is one problem for all the required properties that lack a value.
func (b *formBuilder) sumUpMissing(missing []diag.Diagnostic) Problem {
	first := missing[0]
	problem := Problem{Index: -1, Severity: first.Severity, Message: first.Message, Fixes: b.Fixes(first)}
	if len(missing) > 1 {
		problem.Message = fmt.Sprint(len(missing), " required properties have no value")
		problem.Fixes = slices.DeleteFunc(problem.Fixes, func(fix Fix) bool { return !fix.isForAll })
	}
	return problem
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
