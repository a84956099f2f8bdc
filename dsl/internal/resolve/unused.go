package resolve

import (
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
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

// usage is the types that a blueprint uses: those that it names, and what these are made of.
//
// A type is made of its ancestors, the data types of its definitions, and the types of its
// capabilities, requirements' capabilities and relationships, interfaces and artifacts. A type
// that is only allowed somewhere, such as a requirement's node or a valid source, is not used.
type usage struct {
	types   map[*model.Type]bool
	aliased []source.Span // text that a used type takes from elsewhere
	// hasUnchecked says that a used type has lost its parent, as each type in a cycle does.
	hasUnchecked bool
	pending      []*model.Type
}

func usageOf(roots []*model.Type) *usage {
	u := &usage{types: map[*model.Type]bool{}}
	u.add(roots...)
	for len(u.pending) > 0 {
		t := u.pending[0]
		u.pending = u.pending[1:]
		u.addPartsOf(t)
	}
	return u
}

func (u *usage) dependsOn(fault diag.Diagnostic, owner *model.Type) bool {
	return u.types[owner] || fault.Code == code.TypeCycle && u.hasUnchecked ||
		slices.ContainsFunc(u.aliased, func(text source.Span) bool { return text.Contains(fault.Span) })
}

func (u *usage) add(types ...*model.Type) {
	for _, t := range types {
		if t != nil && !u.types[t] {
			u.types[t], u.pending = true, append(u.pending, t)
		}
	}
}

func (u *usage) addPartsOf(t *model.Type) {
	u.hasUnchecked = u.hasUnchecked || t.Unchecked && t.Parent == nil && t.Syntax.Key != nil
	u.add(t.Parent, t.Magnitude)
	u.addAliases(t.Syntax.Value)
	u.addSchema(&t.Values)
	u.addDefinitions(t.Properties, t.Attributes)
	for _, c := range t.Capabilities.Values() {
		u.add(c.Type)
		u.addDefinitions(c.Properties, c.Attributes)
	}
	for _, r := range t.Requirements.Values() {
		u.add(r.Capability, r.Relationship)
		u.addInterfaces(r.Interfaces)
	}
	for _, artifact := range t.Artifacts.Values() {
		u.add(artifact.Type)
	}
	u.addOperations(t.Operations)
	u.addInterfaces(t.Interfaces)
}

func (u *usage) addInterfaces(interfaces model.Table[*model.Interface]) {
	for _, in := range interfaces.Values() {
		u.add(in.Type)
		u.addDefinitions(in.Parameters)
		u.addOperations(in.Operations)
	}
}

func (u *usage) addOperations(operations model.Table[*model.Operation]) {
	for _, op := range operations.Values() {
		u.add(op.ArtifactType)
		u.addDefinitions(op.Parameters)
	}
}

func (u *usage) addDefinitions(tables ...model.Table[*model.Property]) {
	for _, table := range tables {
		for _, p := range table.Values() {
			u.addSchema(&p.Schema)
		}
	}
}

func (u *usage) addSchema(s *model.Schema) {
	if s != nil {
		u.add(s.Type)
		u.addSchema(s.Entry)
		u.addSchema(s.Key)
	}
}

func (u *usage) addAliases(n *yamldoc.Node) {
	if n == nil {
		return
	}
	if n.Target != nil {
		n = n.Target
		u.aliased = append(u.aliased, n.Span)
	}
	for _, item := range n.Items {
		u.addAliases(item)
	}
	for _, e := range n.Entries {
		u.addAliases(e.Value)
	}
}
