package resolve

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Directive is a key such as +include or +/a/path, for which Unfurl merges other YAML into the map that holds it. toscanvas does not.
type Directive struct {
	yamldoc.Entry
	// Path leads to that map. An item of a list is its own key.
	Path []yamldoc.Entry
}

// The keys +& and +% only name a map and say how to merge into it, so they bring nothing in.
var directiveKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\+(\?|include|\*\S|\.+(/|$)|/)`) })

// DirectivesIn returns the merge directives below a node, in the order of the text.
func DirectivesIn(n *yamldoc.Node) []Directive { return appendDirectives(nil, n, nil) }

func appendDirectives(found []Directive, n *yamldoc.Node, path []yamldoc.Entry) []Directive {
	if n == nil {
		return found
	}
	for _, item := range n.Items {
		found = appendDirectives(found, item, append(path, yamldoc.Entry{Key: item, Value: item}))
	}
	for _, e := range n.Entries {
		if strings.HasPrefix(e.Name(), "+") && directiveKey().MatchString(e.Name()) {
			found = append(found, Directive{e, slices.Clone(path)})
		} else {
			found = appendDirectives(found, e.Value, append(path, e))
		}
	}
	return found
}

// explains reports whether a problem may only be there because the directive was not followed.
func (d Directive) explains(problem diag.Diagnostic) bool {
	isAbsence := slices.Contains([]diag.Code{code.MissingKey, code.MissingProperty, code.MissingField}, problem.Code)
	switch {
	case d.Span().Contains(problem.Span):
		return true
	case len(d.Path) == 0:
		return isAbsence && problem.Span.File == d.Key.Span.File
	}
	holder := d.Path[len(d.Path)-1]
	if holder.Span().Contains(problem.Span) {
		return isAbsence || len(holder.Value.Entries) == 1 // alone in its map, it may stand for any value
	}
	// What the properties of a template lack is reported at the template's name.
	return isAbsence && holder.Name() == "properties" &&
		slices.ContainsFunc(d.Path, func(e yamldoc.Entry) bool { return e.Key.Span == problem.Span })
}

// foldDirectives gives each of Unfurl's files one message for its merge directives, in place of the problems that
// they explain. It is an error if one of those was, since the model is then wrong, and no export may start from it.
func (a *Analysis) foldDirectives(findings []diag.Diagnostic) []diag.Diagnostic {
	for _, f := range a.Files {
		if f.Catalog != nil || f.Vendor != quirk.Unfurl && (f.Version != 0 || a.Entry.Vendor != quirk.Unfurl) {
			continue
		}
		directives := DirectivesIn(f.Root)
		if len(directives) == 0 {
			continue
		}
		summary := unread(directives)
		findings = slices.DeleteFunc(findings, func(problem diag.Diagnostic) bool {
			isExplained := problem.Severity != diag.Note && !slices.ContainsFunc(f.Problems, isAt(problem.Span)) &&
				slices.ContainsFunc(directives, func(d Directive) bool { return d.explains(problem) })
			if isExplained && problem.Severity == diag.Error {
				summary.Severity = diag.Error
			}
			return isExplained
		})
		findings = append(findings, summary)
	}
	return findings
}

func isAt(span source.Span) func(diag.Diagnostic) bool {
	return func(d diag.Diagnostic) bool { return d.Span == span }
}

func unread(directives []Directive) diag.Diagnostic {
	const mostShown = 3
	first, others := directives[0], directives[1:]
	summary := diag.Diagnostic{
		Severity: diag.Warning, Code: code.UnreadDirective, Span: first.Key.Span,
		Message: fmt.Sprintf("toscanvas does not follow Unfurl's merge directive %q, so what it brings in is missing here", first.Name()),
		Hint:    "Unfurl follows it; to have it checked and exported, list a file of types under imports, use a YAML anchor with <<, or write the content in its place",
	}
	if len(others) > 0 {
		summary.Message += fmt.Sprintf(" (and %d more in this file)", len(others))
	}
	for _, other := range others[:min(len(others), mostShown)] {
		summary.See(other.Key.Span, "this one is not followed either")
	}
	return summary
}
