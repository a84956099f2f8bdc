// Package exporter turns a blueprint into the files that another tool takes.
//
// An export is pure: it reads the [dsl.Snapshot] and its file system, and gives
// equal results for equal input. It writes nothing and never holds a secret's value.
package exporter

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/exporter/internal/reader"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// Target is a format that blueprints export to. Get one from [Targets] or [Lookup].
type Target struct {
	Name  string // as `toscanvas export --to` takes it
	Title string // for a menu
	// Extension is that of the one file that the target makes, such as ".zip".
	// It is empty if the target makes a folder.
	Extension string
	// Live marks the targets that the composer shows while a blueprint is edited.
	Live bool
	// Deployable marks the targets whose results a tool deploys, so that [output.Result.Verdict] has a meaning.
	Deployable bool

	reader  reader.Reader
	applies func(*dsl.Snapshot) error // nil if it takes every blueprint
	export  func(*dsl.Snapshot) (*output.Result, error)
	// exportFor takes the place of export in a target whose result depends on its reader.
	exportFor func(*dsl.Snapshot, reader.Reader) (*output.Result, error)
	tolerates tolerance
	packed    bool // the files are the contents of one archive
}

// tolerance says which errors in a blueprint do not matter to a target.
type tolerance uint8

const (
	noErrors       tolerance = iota
	missingImports           // it does not need the types of other plugins
	allErrors
)

// Lookup returns the target of that name.
func Lookup(name string) (Target, bool) {
	targets := Targets()
	if i := slices.IndexFunc(targets, func(t Target) bool { return t.Name == name }); i >= 0 {
		return targets[i], true
	}
	return Target{}, false
}

// Applies returns nil if the target is meant for this kind of blueprint, and otherwise says why it is not.
func (t Target) Applies(snap *dsl.Snapshot) error {
	switch {
	case t.export == nil && t.exportFor == nil:
		return errors.New("the target does not come from exporter.Targets or exporter.Lookup")
	case t.applies == nil:
		return nil
	default:
		return t.applies(snap)
	}
}

// InvalidError reports the errors in a blueprint that stop its export.
type InvalidError struct {
	Diagnostics []diag.Diagnostic
}

func (e *InvalidError) Error() string {
	if len(e.Diagnostics) == 1 {
		return "the blueprint has an error: " + e.Diagnostics[0].Message
	}
	return fmt.Sprintf("the blueprint has %d errors", len(e.Diagnostics))
}

// Export returns the whole export, or an error: an [*InvalidError], the reason
// why the target does not apply, or one [*output.Error] for each fault, joined.
// What only the snapshot's reader refuses does not stop it, since a conversion may mend that. Nor does a fault in an unused type.
func (t Target) Export(snap *dsl.Snapshot) (*output.Result, error) {
	blocking := slices.DeleteFunc(slices.Clone(snap.Diagnostics), func(d diag.Diagnostic) bool {
		return d.Severity != diag.Error || d.Code == diag.RefusedByReader || d.Code == diag.UnusedTypeFault ||
			t.tolerates == allErrors || t.tolerates == missingImports && d.Code == diag.MissingImport
	})
	if len(blocking) > 0 {
		return nil, &InvalidError{Diagnostics: blocking}
	}
	result, err := t.Preview(snap)
	if err != nil {
		return nil, err
	}
	for _, d := range snap.Diagnostics {
		// A package holds the text as it is: with what its reader refuses, and with the directives that any other result lacks.
		if t.packed && d.Code == diag.RefusedByReader || !t.packed && d.Code == diag.UnreadDirective {
			start, _ := d.Span.Range()
			result.Report(output.NeedsStep, "", "", "mend line %d of %s: %s", start.Line, path.Base(d.Span.Path()), d.Message)
		}
	}
	return result, nil
}

// Preview exports as much as it can of a blueprint that may be unfinished.
// The result is never nil, and may hold files although there is an error.
func (t Target) Preview(snap *dsl.Snapshot) (*output.Result, error) {
	if err := t.Applies(snap); err != nil {
		return &output.Result{}, err
	}
	result, err := t.run(snap)
	if result == nil {
		result = &output.Result{}
	}
	return result, err
}

func (t Target) run(snap *dsl.Snapshot) (*output.Result, error) {
	if t.exportFor != nil {
		return t.exportFor(snap, t.reader)
	}
	return t.export(snap)
}

// Bytes returns a result of this target as one file: the file that the target
// makes, or a zip of its folder.
func (t Target) Bytes(result *output.Result) ([]byte, error) {
	if t.Extension != "" && !t.packed && len(result.Files) == 1 {
		return result.Files[0].Data, nil
	}
	return result.Zip()
}
