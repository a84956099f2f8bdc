package comparison

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/plural"
)

const (
	// GitHub refuses a comment of more than 65,536 characters. The rest is left for what a workflow adds.
	longestComment = 60_000
	mostProblems   = 10
)

// Markdown returns a comment for a pull request, in GitHub's Markdown, with credentials hidden.
// It calls the new version's files by their fileName.
func (c *Comparison) Markdown(fileName func(*source.File) string) string {
	report, title := c.Masked(c.versions[Old], c.versions[New]), fileName(c.versions[New].Documents[0].File)
	blocks := []string{"### " + code(title) + ": " + headline(report), summary(report.Changes), c.otherFiles()}
	for _, caveat := range Caveats(c.versions[Old], c.versions[New]) {
		blocks = append(blocks, "> [!WARNING]\n> "+caveat)
	}
	blocks = append(blocks, c.newProblems(report.NewProblems, fileName), c.chart())
	comment := paragraphs(blocks...)
	return paragraphs(comment, details(report.Changes, longestComment-len(comment))) + "\n"
}

func paragraphs(blocks ...string) string { return strings.Join(present(blocks...), "\n\n") }

func headline(report diff.Report) string {
	parts := []string{"no change in meaning"}
	if len(report.Changes) > 0 {
		parts[0] = plural.Count(len(report.Changes), "change")
	}
	for _, severity := range [...]diag.Severity{diag.Error, diag.Warning, diag.Note} {
		if n := len(slices.DeleteFunc(slices.Clone(report.NewProblems), func(d diag.Diagnostic) bool { return d.Severity != severity })); n > 0 {
			parts = append(parts, plural.Count(n, "new "+string(severity)))
		}
	}
	if n := len(report.FixedProblems); n > 0 {
		parts = append(parts, plural.Count(n, "problem")+" fixed")
	}
	return strings.Join(parts, ", ")
}

var subjectTitles = []struct {
	subject diff.Subject
	title   string
}{
	{diff.Node, "Nodes"}, {diff.Link, "Links"}, {diff.Input, "Inputs"}, {diff.Output, "Outputs"}, {diff.Capability, "Capabilities"},
	{diff.Label, "Labels"}, {diff.Group, "Groups"}, {diff.Policy, "Policies"}, {diff.Workflow, "Workflows"}, {diff.Type, "Types"},
	{diff.Import, "Imports"}, {diff.Blueprint, "Blueprint"},
}

// summary has a line for each kind of subject, which names the first few of each kind of change.
func summary(changes []diff.Change) string {
	var lines []string
	for _, row := range subjectTitles {
		var clauses []string
		for _, kind := range [...]diff.Kind{diff.Added, diff.Removed, diff.Renamed, diff.Retyped, diff.Changed} {
			var names []string
			for _, change := range changes {
				if change.Subject == row.subject && change.Kind == kind {
					names = append(names, mention(change))
				}
			}
			if names != nil {
				clauses = append(clauses, string(kind)+" "+firstFew(slices.Compact(names)))
			}
		}
		if clauses != nil {
			lines = append(lines, "- **"+row.title+":** "+strings.Join(clauses, "; "))
		}
	}
	return strings.Join(lines, "\n")
}

func mention(change diff.Change) string {
	switch {
	case change.Kind == diff.Renamed:
		return code(change.OldName) + " to " + code(change.Name)
	case change.Subject == diff.Blueprint && len(change.Path) > 0:
		return code(change.Path[0])
	case change.Subject == diff.Blueprint:
		return "as a whole"
	}
	return code(nameOf(change))
}

func firstFew(names []string) string {
	const most = 4
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
}

// otherFiles names the scripts and other files that differ, whose meaning is not compared.
func (c *Comparison) otherFiles() string {
	files := c.files()
	for side, snap := range c.versions {
		for _, document := range snap.Documents {
			delete(files[Old], c.commonPath(Side(side), document.File.Path))
			delete(files[New], c.commonPath(Side(side), document.File.Path))
		}
	}
	var names []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(files[Old].Paths(), files[New].Paths())))) {
		if !bytes.Equal(files[Old][name], files[New][name]) {
			names = append(names, code(name))
		}
	}
	if names == nil {
		return ""
	}
	return "Files that it uses differ too: " + firstFew(names) + "."
}

func (c *Comparison) newProblems(problems []diag.Diagnostic, fileName func(*source.File) string) string {
	if len(problems) == 0 {
		return ""
	}
	problems = slices.Clone(problems)
	slices.SortStableFunc(problems, func(a, b diag.Diagnostic) int { return rank(a) - rank(b) })
	lines := []string{"**New problems**\n"}
	for _, d := range problems[:min(len(problems), mostProblems)] {
		place := ""
		if start, _ := d.Span.Range(); !d.Span.IsZero() {
			place = fmt.Sprint(" at line ", start.Line)
			if d.Span.File != c.versions[New].Documents[0].File {
				place += " of " + code(fileName(d.Span.File))
			}
		}
		lines = append(lines, fmt.Sprintf("- %s%s: %s", d.Severity, place, codeUpTo(d.Message, 3*longestName)))
	}
	if more := len(problems) - mostProblems; more > 0 {
		lines = append(lines, fmt.Sprintf("- and %d more, which `toscanvas validate` lists", more))
	}
	return strings.Join(lines, "\n")
}

func rank(d diag.Diagnostic) int {
	return slices.Index([]diag.Severity{diag.Error, diag.Warning, diag.Note}, d.Severity)
}
