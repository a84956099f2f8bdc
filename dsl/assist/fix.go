package assist

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Fix is one way to be rid of a problem.
type Fix struct {
	Title string    `json:"title"`
	Ops   []edit.Op `json:"ops"`

	isForAll bool // it also fixes the other problems of its kind
}

func fix(title string, ops ...edit.Op) []Fix { return []Fix{{Title: title, Ops: ops}} }

// Fixes returns the ways to fix one of the snapshot's diagnostics, the likeliest first.
func (a *Assistant) Fixes(d diag.Diagnostic) []Fix {
	fixes := a.respell(d)
	if a.snap.Topologies.Has(d.Span.Path()) && d.Subject.Name == "" {
		return fixes // the others would change the main topology, and the problem is in another
	}
	switch d.Code {
	case code.UnimportedType:
		fixes = append(a.importType(d.Subject.Name), fixes...)
	case code.MissingProperty, code.MissingInput:
		fixes = append(fixes, a.supply(d)...)
	case code.MissingComponentInput:
		fixes = slices.Concat(fixes, a.passOn(d), a.supply(d))
	case code.InvalidComponentInput:
		fixes = append(fixes, a.replaceInput(d)...)
	case code.UnknownInput:
		fixes = append(fixes, a.declareInput(d)...)
	case code.LiteralSecret:
		fixes = append(fixes, a.useSecret(d)...)
	case code.OpenRequirement:
		fixes = append(fixes, a.fulfil(d)...)
	case code.MissingLink:
		fixes = append(fixes, a.meetNeed(d)...)
	case code.ReversedLink:
		fixes = append(fixes, a.turnRound(d)...)
	case code.MissingField, code.InvalidFormat:
		fixes = append(fixes, a.fillKeyField(d)...)
	case code.MissingExecutable:
		fixes = append(fixes, a.addExecutable(d)...)
	case code.MissingMock:
		fixes = append(fixes, a.supplyMock(d)...)
	case code.UndeclaredDependency:
		fixes = append(fixes, a.addDependency(d)...)
	case code.DeprecatedType, code.DeprecatedProperty:
		fixes = append(fixes, a.upgrade(d)...)
	case code.UnknownProperty, code.UnknownKey, code.FixedValue, code.UnknownComponentInput:
		fixes = append(fixes, a.dropKey(d)...)
	}
	return fixes
}

func (a *Assistant) respell(d diag.Diagnostic) []Fix {
	if d.Suggestion == "" || !d.Span.InProject() {
		return nil
	}
	ops := []edit.Op{{Verb: edit.ReplaceScalar, File: d.Span.Path(), Offset: d.Span.Start, To: d.Suggestion}}
	if d.Code == code.UnknownType && a.importsFor(d.Suggestion) != nil {
		ops = append(ops, edit.Op{Verb: edit.ImportType, Type: d.Suggestion})
	}
	return fix("Change to "+d.Suggestion, ops...)
}

// importsFor returns the imports that a type of any kind still needs.
func (a *Assistant) importsFor(name string) []*model.Value {
	for _, catalog := range a.catalogs() {
		if slices.ContainsFunc(catalog.Types, func(t *model.Type) bool { return t.Name == name }) {
			return catalog.Imports
		}
	}
	return nil
}

func (a *Assistant) importType(name string) []Fix {
	title := "Add the import"
	if imports := a.importsFor(name); len(imports) > 0 {
		title = "Import " + summarize(imports[len(imports)-1])
	}
	return fix(title, edit.Op{Verb: edit.ImportType, Type: name})
}

// fieldOf returns the field that a diagnostic is about, or nil.
func (a *Assistant) fieldOf(d diag.Diagnostic) *field {
	if node := a.entity(dialect.Nodes, d.Subject.Node); node != nil && len(d.Subject.Path) > 0 {
		if f := node.walk(d.Subject.Path...); f.written != nil || f.isMissing() {
			return f
		}
	}
	f, _ := a.fieldAround(d.Span.Path(), d.Span.Start)
	return f
}

// missingField returns the field that a diagnostic misses, or nil.
func (a *Assistant) missingField(d diag.Diagnostic) *field {
	f := a.fieldOf(d)
	if f == nil {
		return nil
	}
	if f.parent != nil && f.written.IsScalar() { // the first key of a list item stands for the item
		f = f.parent
	}
	return f.findMissing(d.Subject.Name)
}

func (f *field) findMissing(name string) *field {
	if f.key == name && f.isMissing() {
		return f
	}
	if f.value == nil && !f.merges && !f.prominent && f.key != "interfaces" || f.isRecursive() {
		return nil
	}
	for _, key := range f.keys() {
		if found := f.child(key).findMissing(name); found != nil {
			return found
		}
	}
	return nil
}

func (a *Assistant) supply(d diag.Diagnostic) []Fix {
	f := a.missingField(d)
	if f == nil {
		return nil
	}
	var fixes []Fix
	if v := f.proposal(); v != nil {
		fixes = fix(fmt.Sprintf("Set %s to %s", f.key, yamlout.Flow(v)), f.set(v))
	}
	if f.section() == dialect.Inputs || f.section() == "" {
		return fixes
	}
	var all []edit.Op
	for _, other := range a.snap.Diagnostics {
		if other.Code == d.Code && d.Subject.Node != "" && other.Subject.Node == d.Subject.Node {
			if missing := a.missingField(other); missing != nil {
				all = append(all, missing.makeInput()...)
			}
		}
	}
	fixes = append(fixes, fix("Make it an input", f.makeInput()...)...)
	if len(all) > 1 && d.Code != code.MissingInput {
		fixes = append(fixes, Fix{Title: fmt.Sprintf("Make inputs of all %d", len(all)), Ops: all, isForAll: true})
	}
	return fixes
}

func (a *Assistant) declareInput(d diag.Diagnostic) []Fix {
	if d.Subject.Name == "" {
		return nil
	}
	definition := model.NewMap()
	if f, _ := a.fieldAround(d.Span.Path(), d.Span.Start); f != nil {
		for f.parent != nil && !f.value.IsCall("get_input") {
			f = f.parent
		}
		// Of an input that is read with a path, the receiver says nothing.
		if name := f.schema.Primitive(); len(f.value.Args()) == 1 && slices.Contains(a.syntax.Primitives, name) {
			definition = definition.With("type", model.NewString(name))
		}
	}
	op := edit.Op{Verb: edit.Set, Section: string(dialect.Inputs), Path: []string{d.Subject.Name}, Value: a.yaml(definition)}
	return fix("Declare the input "+d.Subject.Name, op)
}

func (a *Assistant) useSecret(d diag.Diagnostic) []Fix {
	f := a.fieldOf(d)
	if f == nil || f.written == nil || d.Subject.Name == "" || a.syntax.Function("get_secret") == nil {
		return nil
	}
	call := a.syntax.Call("get_secret", model.NewString(d.Subject.Name))
	op := f.set(call)
	op.Scope = edit.ScopeShared // the literal must leave the text, also an anchor's
	return fix("Use "+yamlout.Flow(call), op)
}

func (a *Assistant) dropKey(d diag.Diagnostic) []Fix {
	f := a.fieldOf(d)
	if f == nil || f.written == nil || f.parent == nil || f.section() == "" && d.Span.Path() != a.snap.Project.Entry {
		return nil
	}
	if f.keySyntax == nil || !f.span().Contains(d.Span) {
		return nil
	}
	op := f.op(edit.Unset, nil)
	op.Scope = edit.ScopeShared
	return fix("Remove "+f.key, op)
}
