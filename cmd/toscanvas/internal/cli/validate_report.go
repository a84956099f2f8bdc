package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/plural"
)

// A report joins the outcomes of several checks, with each problem once.
type report struct {
	diagnostics []diag.Diagnostic
	unread      error

	checked                     []string // the files that were checked by themselves
	blueprints, invalid, missed int      // of the blueprints: those checked, those with errors, those unchecked
	components                  int      // blueprints that were checked only as a component's
}

// problemKey tells apart problems, which repeat when blueprints share an import.
type problemKey struct {
	file, message string
	start         int
}

func keyOf(d diag.Diagnostic) problemKey { return problemKey{d.Span.Path(), d.Message, d.Span.Start} }

// newReport gives each problem the severity that the flags ask for.
func newReport(outcomes []load.Outcome, severity func(diag.Diagnostic) diag.Severity) *report {
	r := &report{}
	foundIn, importers := map[problemKey][]string{}, map[string]int{}
	for _, outcome := range outcomes {
		hasError := false
		for _, d := range outcome.Diagnostics {
			d.Severity = severity(d)
			hasError = hasError || d.Severity == diag.Error
			names := foundIn[keyOf(d)]
			if names == nil {
				r.diagnostics = append(r.diagnostics, d)
			}
			if names == nil || names[len(names)-1] != outcome.Name {
				foundIn[keyOf(d)] = append(names, outcome.Name)
			}
		}
		for _, name := range outcome.Imports {
			importers[name]++
		}
		r.count(outcome, hasError)
	}
	for i, d := range r.diagnostics {
		if names := foundIn[keyOf(d)]; len(names) < importers[d.Span.Path()] {
			nameImporter(&r.diagnostics[i], names)
		}
	}
	r.dropEchoes()
	return r
}

// dropEchoes drops what a blueprint says of an error in its component's blueprint, if that error is reported too.
func (r *report) dropEchoes() {
	messages := map[problemKey][]string{}
	placeOf := func(d diag.Diagnostic) problemKey { return problemKey{file: d.Span.Path(), start: d.Span.Start} }
	for _, d := range r.diagnostics {
		messages[placeOf(d)] = append(messages[placeOf(d)], d.Message)
	}
	r.diagnostics = slices.DeleteFunc(r.diagnostics, func(d diag.Diagnostic) bool {
		return slices.ContainsFunc(messages[placeOf(d)], func(original string) bool { return strings.HasSuffix(d.Message, ": "+original) })
	})
}

// nameImporter is for a problem that only some of a file's importers have, so that its cause may lie in them.
func nameImporter(d *diag.Diagnostic, names []string) {
	message := "of the blueprints that import the file, only this one has the problem"
	if len(names) > 1 {
		message = fmt.Sprintf("of the blueprints that import the file, only this one and %d more have the problem", len(names)-1)
	}
	d.Related = slices.Clip(d.Related)
	d.See((&source.File{Path: names[0]}).Span(0, 0), message)
}

func (r *report) count(outcome load.Outcome, hasError bool) {
	r.unread, r.missed = errors.Join(r.unread, outcome.Err), r.missed+outcome.Unchecked
	r.components += outcome.Components
	if outcome.IsChecked {
		r.checked = append(r.checked, outcome.Name)
	}
	if outcome.IsChecked && !outcome.IsTypes {
		r.blueprints++
		if hasError {
			r.invalid++
		}
	}
}

// verdict reads like "valid, 2 warnings".
func (r *report) verdict() string {
	totals := map[diag.Severity]int{}
	for _, d := range r.diagnostics {
		totals[d.Severity]++
	}
	var parts []string
	if totals[diag.Error] == 0 {
		parts = append(parts, "valid")
	}
	for _, severity := range [...]diag.Severity{diag.Error, diag.Warning, diag.Note} {
		if totals[severity] > 0 {
			parts = append(parts, plural.Count(totals[severity], string(severity)))
		}
	}
	return strings.Join(parts, ", ")
}

// extent reads like "checked 164 blueprints (2 with errors) and 1 file of types".
func (r *report) extent() string {
	switch all := r.blueprints + r.components + r.missed; {
	case r.components > 0:
		return fmt.Sprintf("checked %d of %d blueprints in full, and %d in part", r.blueprints, all, r.components)
	case r.missed > 0:
		return fmt.Sprintf("checked %d of %d blueprints", r.blueprints, all)
	}
	text := "checked " + plural.Count(r.blueprints, "blueprint")
	if r.invalid > 0 {
		text += fmt.Sprintf(" (%d with errors)", r.invalid)
	}
	if types := len(r.checked) - r.blueprints; types > 0 {
		text += " and " + plural.Count(types, "file") + " of types"
	}
	return text
}
