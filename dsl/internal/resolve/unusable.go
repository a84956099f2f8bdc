package resolve

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A folder may hold many files that are no catalogs.
const mostUnusableShown = 5

// withUnusableCatalogs tells why the user's catalogs that were not loaded are of no use. One that no
// blueprint could use gets a warning. Another is explained in the hint of the error that it might have cured.
func (a *Analysis) withUnusableCatalogs(findings []diag.Diagnostic) []diag.Diagnostic {
	var idle []*Catalog
	for _, c := range a.Library.Catalogs {
		if a.Syntax != nil && c.Origin == source.UserCatalog && a.opened[fileKey{c, c.project.Entry}] == nil {
			idle = append(idle, c)
		}
	}
	for i, d := range findings {
		for _, c := range idle {
			if !c.mightCure(d, len(idle) == 1) {
				continue
			}
			if reason := a.whyNotImported(c, d.Code == code.MissingImport); reason != "" {
				findings[i].Hint = strings.TrimSuffix(fmt.Sprintf("the catalog %s does not help: %s; %s", c.FileName, reason, d.Hint), "; ")
				break
			}
		}
	}
	var r diag.Reporter
	for _, c := range idle {
		if reason, at := c.defect(); reason != "" && r.Len() < mostUnusableShown {
			r.Warnf(code.UnusableCatalog, a.Entry.Start(), "the catalog %s cannot be used: %s", c.FileName, reason).
				WithHint("mend it, or leave it out").See(at, "it is here")
		}
	}
	return append(findings, r.Diagnostics()...)
}

// mightCure reports whether the user probably meant the catalog to supply what d misses.
func (c *Catalog) mightCure(d diag.Diagnostic, isTheOnlyOne bool) bool {
	switch d.Code {
	case code.MissingImport:
		words := strings.FieldsFunc(d.Subject.Name, func(r rune) bool { return strings.ContainsRune("/:<>? ", r) })
		names := append([]string{c.FileName, c.stem(), path.Base(path.Dir(c.project.Entry))}, c.Identities...)
		return isTheOnlyOne || slices.ContainsFunc(names, func(name string) bool { return slices.Contains(words, name) })
	case code.UnknownType:
		return slices.ContainsFunc(c.Entry().Root.Fields(), func(e yamldoc.Entry) bool { return e.Value.Get(d.Subject.Name) != nil })
	default:
		return false
	}
}

// defect returns why no blueprint could use the catalog, and where that shows, or "".
func (c *Catalog) defect() (reason string, at source.Span) {
	f := c.Entry()
	stated := f.Root.Field(dialect.VersionKey)
	for _, problem := range f.Problems {
		if problem.Severity == diag.Error && (f.Root.Is(yamldoc.Broken) || f.Version == 0 && len(c.Identities) == 0) {
			return "its YAML is broken: " + problem.Message, problem.Span
		}
	}
	switch {
	case stated.Key != nil && f.Version == 0:
		return fmt.Sprintf("%q is not a version that toscanvas knows", dialect.TextOf(stated.Value)), dialect.Place(stated.Key, stated.Value)
	case !slices.ContainsFunc(f.Root.Fields(), holdsDefinitions):
		return "it defines no types and no plugin", f.Start()
	}
	return "", source.Span{}
}

func holdsDefinitions(section yamldoc.Entry) bool {
	name := section.Name()
	return strings.HasSuffix(name, "types") || strings.HasSuffix(name, "_template") ||
		slices.Contains([]string{"imports", "plugins", "relationships", "workflows", "functions", "node_templates", "inputs"}, name)
}

// whyNotImported returns why the main file's imports do not lead to a catalog, or "".
func (a *Analysis) whyNotImported(c *Catalog, isImportMissing bool) string {
	if reason, _ := c.defect(); reason != "" {
		return reason
	}
	if reason := c.whyUnfitFor(a.Syntax.Version); reason != "" {
		return reason
	}
	if items := a.ImportsOf(c).Values(); len(items) > 0 && isImportMissing {
		return "it is imported as " + dialect.Show(items[len(items)-1])
	}
	return ""
}
