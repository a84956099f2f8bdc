// Package diag describes the problems found in a blueprint.
//
// A fault in a user's file is a [Diagnostic], never a Go error. One value
// feeds the terminal, JSON, SARIF, the editor and the canvas.
package diag

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// Severity says how much a problem matters.
type Severity string

// The severities. Only an error makes a blueprint invalid.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Code names a kind of problem. A released code keeps its meaning.
type Code string

// The codes that programs act on. The rule reference lists all codes.
const (
	MissingImport Code = "missing-import"
	// RefusedByReader is valid by the standard, but not for the chosen reader. It stops nothing but validation.
	RefusedByReader    Code = "refused-by-reader"
	LiteralSecret      Code = "literal-secret"
	NoEntry            Code = "no-entry-file"
	UncheckedFile      Code = "unchecked-file"
	UnusedTypeFault    Code = "unused-type-fault"
	UnreadDirective    Code = "unread-directive"
	InvalidProjectFile Code = "invalid-project-file"
)

// Rule describes a code.
type Rule struct {
	Code    Code
	Summary string
}

// Diagnostic is one problem at one place.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Message  string      // what was found
	Hint     string      // what would do instead
	Span     source.Span // the text to change
	Related  []Related

	// Suggestion is the name that the text at Span was probably meant to be.
	Suggestion string
	Subject    Subject
	// ToleratedBy names the readers for which this error would be a warning. It is filled only under the standard.
	ToleratedBy []string
}

// advice is the hint for a user of the command, with the flag that would tolerate the error.
func (d *Diagnostic) advice() string {
	if len(d.ToleratedBy) == 0 {
		return d.Hint
	}
	tolerance := "some readers accept this: if yours does, add --for " + strings.Join(d.ToleratedBy, " or --for ")
	if len(d.ToleratedBy) == 1 {
		tolerance = d.ToleratedBy[0] + " accepts this: if it is your reader, add --for " + d.ToleratedBy[0]
	}
	if d.Hint == "" || strings.HasSuffix(d.Hint, "?") {
		return strings.TrimSpace(d.Hint + " " + tolerance)
	}
	return d.Hint + "; " + tolerance
}

// Related is a second place that explains a problem.
type Related struct {
	Span    source.Span
	Message string
}

// Subject places a problem in the model, for the canvas and for fixes.
type Subject struct {
	Node string   // the node template concerned, if any
	Path []string // keys below that template, such as properties, port
	Name string   // what is missing or unknown: an import, type, input, requirement
}

// WithHint sets the advice and returns d.
func (d *Diagnostic) WithHint(hint string) *Diagnostic {
	d.Hint = hint
	return d
}

// See adds a second place, unless it is nowhere, and returns d.
func (d *Diagnostic) See(span source.Span, message string) *Diagnostic {
	if !span.IsZero() {
		d.Related = append(d.Related, Related{Span: span, Message: message})
	}
	return d
}

// About records the name of what is missing or unknown and returns d.
func (d *Diagnostic) About(name string) *Diagnostic {
	d.Subject.Name = name
	return d
}

// At records the keys below the node template that lead to the problem and returns d.
func (d *Diagnostic) At(path ...string) *Diagnostic {
	d.Subject.Path = slices.Clone(path)
	return d
}

// HasErrors reports whether any of the diagnostics is an error.
func HasErrors(diagnostics []Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d Diagnostic) bool { return d.Severity == Error })
}

// Sorted orders diagnostics by place and drops repeats, which arise when
// several nodes share one faulty anchor or default.
func Sorted(diagnostics []Diagnostic) []Diagnostic {
	order := func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Span.Path(), b.Span.Path()),
			a.Span.Start-b.Span.Start,
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Message, b.Message),
		)
	}
	sorted := slices.Clone(diagnostics)
	slices.SortStableFunc(sorted, order)
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool { return order(a, b) == 0 })
}
