package load

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/plural"
	"github.com/toscanvas/toscanvas/internal/projectfile"
	"github.com/toscanvas/toscanvas/internal/survey"
)

// Outcome is what a check found. It holds no model, so thousands of them take little memory.
// All of its files are named as the user would write them.
type Outcome struct {
	Name string
	// IsChecked is false for a file that could not be analysed, or that needs an importer.
	IsChecked bool
	// IsTypes tells a file of types from a blueprint.
	IsTypes bool
	// Diagnostics also tell of a folder or archive that is no project, and of a faulty project file.
	Diagnostics []diag.Diagnostic
	// Imports are the other files that were loaded with it, except for built-in ones.
	Imports []string
	// Components and Unchecked count the other blueprints in a folder or archive that was taken as one:
	// those that were checked as a component's, and those that were not checked at all.
	Components, Unchecked int
	// Err is for something that could not be read.
	Err error
}

// CheckEach checks each PATH as one blueprint. If it is a folder or archive with other blueprints in it,
// a note says so. The error is for a catalog.
func (l *Loader) CheckEach(ctx context.Context, paths ...string) (outcomes []Outcome, _ error) {
	if err := l.OpenCatalogs(); err != nil {
		return nil, err
	}
	for _, typed := range paths {
		outcomes = append(outcomes, l.check(ctx, typed))
	}
	return outcomes, nil
}

func (l *Loader) check(ctx context.Context, typed string) Outcome {
	b, err := l.Load(ctx, typed)
	if tie, ok := errors.AsType[*project.Error](err); ok && len(tie.Candidates) > 0 {
		tie.Hint += "; to check them all, add --recursive"
	}
	if err != nil {
		return failure(typed, err)
	}
	outcome := b.outcome(b.FileName)
	if outcome.Components, outcome.Unchecked = b.countOthers(); outcome.Components+outcome.Unchecked > 0 {
		holder := "folder"
		if !b.Input.isFolder() {
			holder = "archive"
		}
		outcome.Diagnostics = append(outcome.Diagnostics, outcome.noteOnOthers(typed, holder))
	}
	return outcome
}

// noteOnOthers tells what became of the other blueprints in a folder or archive.
func (o Outcome) noteOnOthers(typed, holder string) diag.Diagnostic {
	note := diag.Diagnostic{Severity: diag.Note, Code: diag.UncheckedFile, Span: wholeFile(typed), Hint: "to check them all, add --recursive"}
	unchecked := fmt.Sprintf("%s in this %s went unchecked", plural.Count(o.Unchecked, "other blueprint"), holder)
	if o.Components == 0 {
		note.Message = fmt.Sprintf("only %s was checked, and %s", o.Name, unchecked)
		return note
	}
	note.Message = fmt.Sprintf("%s was checked in full, and %s only for a first error", o.Name, plural.Count(o.Components, "component blueprint"))
	if note.Hint = "to see every problem of each, add --recursive"; o.Unchecked > 0 {
		note.Message += "; " + unchecked
	}
	return note
}

// countOthers counts the blueprints in the opened folder or archive that were not loaded: those that were checked as components, and the rest.
func (b *Blueprint) countOthers() (components, unchecked int) {
	if !b.Input.isFolder() && b.Input.volume != "" {
		return 0, 0
	}
	found := survey.Folder(b.Input.FS, b.Input.base)
	isLoaded, isComponent := map[string]bool{}, map[string]bool{}
	for _, file := range b.loadedFiles() {
		isLoaded[found.Real(file.Path)] = true
	}
	for _, name := range b.ComponentFiles {
		isComponent[found.Real(name)] = true
	}
	for _, f := range found.Files {
		isBlueprint := f.Kind == survey.Blueprint || f.Kind == survey.Archive && b.Input.isFolder()
		switch {
		case !isBlueprint || f.IsImported || isLoaded[found.Real(f.Path)]:
		case isComponent[found.Real(f.Path)]:
			components++
		default:
			unchecked++
		}
	}
	return components, unchecked
}

// loadedFiles returns the user's files that the analysis read, the main file first.
func (b *Blueprint) loadedFiles() (files []*source.File) {
	for _, document := range b.Documents {
		files = append(files, document.File)
	}
	return append(files, b.CatalogFiles...)
}

func (b *Blueprint) outcome(fileName func(*source.File) string) Outcome {
	files := b.loadedFiles()
	outcome := Outcome{Name: fileName(files[0]), IsChecked: true}
	for _, file := range files[1:] {
		outcome.Imports = append(outcome.Imports, fileName(file))
	}
	copies := map[*source.File]*source.File{}
	named := func(span source.Span) source.Span {
		if span.IsZero() {
			span = files[0].Span(0, 0)
		}
		if copies[span.File] == nil {
			copies[span.File] = &source.File{Path: fileName(span.File), Text: span.File.Text}
		}
		return copies[span.File].Span(span.Start, span.End)
	}
	for _, d := range b.Diagnostics {
		d.Span, d.Related = named(d.Span), slices.Clone(d.Related)
		for i, related := range d.Related {
			d.Related[i].Span = named(related.Span)
		}
		outcome.Diagnostics = append(outcome.Diagnostics, d)
	}
	return outcome
}

// failure turns an error that is the input's fault into diagnostics.
func failure(name string, err error) Outcome {
	if refused, ok := errors.AsType[*project.Error](err); ok {
		return problem(name, diag.Error, refused.Code, refused.Message, refused.Hint)
	}
	if faulty, ok := errors.AsType[*projectfile.Error](err); ok {
		return Outcome{Name: name, Diagnostics: faulty.Problems}
	}
	return Outcome{Name: name, Err: err}
}

// surveyFailure is failure for an error of a survey, whose paths are those of in.FS.
func (in *Input) surveyFailure(err error) Outcome {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failure(in.name(failed.Path), inputError(in.name(failed.Path), failed.Err))
	}
	return failure(in.Typed, in.withTypedNames(err))
}

// problem is the outcome for a file or folder that was not checked.
func problem(name string, severity diag.Severity, code diag.Code, message, hint string) Outcome {
	return Outcome{Name: name, Diagnostics: []diag.Diagnostic{{Severity: severity, Code: code, Message: message, Hint: hint, Span: wholeFile(name)}}}
}

func wholeFile(name string) source.Span { return (&source.File{Path: name}).Span(0, 0) }
