package resolve

import (
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// importedTypes are the types whose faults count only if the blueprint uses them.
type importedTypes struct {
	byFile map[*source.File][]*Declaration // in the order of the text
	roots  func() []*model.Type
}

// ExcuseUnusedTypes limits the blueprint's faults to the types that it uses. Roots lists those
// that it names itself, and is called only if an imported type has a fault.
func (a *Analysis) ExcuseUnusedTypes(declarations []*Declaration, roots func() []*model.Type) {
	a.imported = importedTypes{map[*source.File][]*Declaration{}, roots}
	for _, d := range declarations {
		if d.File.File != a.Entry.File && !d.File.IsLenient() {
			a.imported.byFile[d.File.File] = append(a.imported.byFile[d.File.File], d)
		}
	}
	for _, inFile := range a.imported.byFile {
		slices.SortFunc(inFile, func(a, b *Declaration) int { return a.Entry.Key.Span.Start - b.Entry.Key.Span.Start })
	}
}

// at returns the imported type whose declaration holds a place, or nil.
func (t importedTypes) at(span source.Span) *Declaration {
	inFile := t.byFile[span.File]
	next, _ := slices.BinarySearchFunc(inFile, span.Start+1, func(d *Declaration, start int) int { return d.Entry.Key.Span.Start - start })
	if next == 0 || !inFile[next-1].Entry.Span().Contains(span) {
		return nil
	}
	return inFile[next-1]
}

// foldUnusedFaults replaces the faults in imported types that the blueprint does not use by one diagnostic for each file.
func (a *Analysis) foldUnusedFaults(findings []diag.Diagnostic) []diag.Diagnostic {
	var used *usage
	var kept, unused []diag.Diagnostic
	for _, d := range findings {
		owner := a.imported.at(d.Span)
		if owner == nil || d.Subject.Node != "" || breaksItsFile(d, owner.File) {
			kept = append(kept, d)
			continue
		}
		if used == nil {
			used = usageOf(a.imported.roots())
		}
		if used.dependsOn(d, owner.Type) {
			kept = append(kept, d)
		} else {
			unused = append(unused, d)
		}
	}
	byFile := map[*source.File][]diag.Diagnostic{}
	for _, d := range diag.Sorted(unused) {
		byFile[d.Span.File] = append(byFile[d.Span.File], d)
	}
	for _, f := range a.Files {
		if faults := byFile[f.File]; len(faults) > 0 {
			kept = append(kept, a.fold(faults))
		}
	}
	return kept
}

// breaksItsFile reports whether d is an error in the YAML itself, which keeps any tool from reading the file.
func breaksItsFile(d diag.Diagnostic, f *File) bool {
	return d.Severity == diag.Error && slices.ContainsFunc(f.Problems, func(p diag.Diagnostic) bool { return p.Code == d.Code })
}

// fold sums up the faults of one file, at the first of the worst.
func (a *Analysis) fold(faults []diag.Diagnostic) diag.Diagnostic {
	worst := faults[max(0, slices.IndexFunc(faults, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }))]
	folded := diag.Diagnostic{
		Severity: diag.Warning, Code: code.UnusedTypeFault, Span: worst.Span,
		Message: fmt.Sprintf("a problem in type %q, which the blueprint does not use: %s", a.imported.at(worst.Span).Entry.Name(), worst.Message),
		Hint:    "to see it in full, validate " + path.Base(worst.Span.Path()) + " itself",
	}
	if len(faults) > 1 {
		folded.Message = fmt.Sprintf("%d problems in types that the blueprint does not use, such as: %s", len(faults), worst.Message)
		folded.Hint = "to see them all, validate " + path.Base(worst.Span.Path()) + " itself"
	}
	if worst.Severity == diag.Error && a.For != 0 { // the verdict is that reader's
		folded.Severity = diag.Error
		folded.Hint += "; " + a.For.Title() + " refuses the blueprint for it, but it blocks no export"
	}
	return folded
}
