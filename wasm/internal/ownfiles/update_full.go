//go:build !lean

package ownfiles

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/importer"
	"github.com/toscanvas/toscanvas/internal/inplace"
	"github.com/toscanvas/toscanvas/internal/record"
)

// Import makes or updates the blueprint at entry from the files around it.
func Import(files project.Files, entry string) (Update, error) {
	folder, err := fs.Sub(files, path.Dir(entry))
	if err != nil {
		return Update{}, err
	}
	result, err := importer.Import(folder, importer.Options{Blueprint: path.Base(entry)})
	return updateOf(result, err, path.Dir(entry)), nil
}

// WriteBack updates the files of all the services and repositories that have a source.
func WriteBack(snap *dsl.Snapshot, force bool) (Update, error) {
	var exports []*output.Result
	var remarks []Note
	for _, target := range exporter.Targets() {
		if !target.Live || target.Applies(snap) != nil {
			continue
		}
		exported, err := target.Export(snap)
		if err != nil {
			return updateOf(nil, err, "."), nil
		}
		if exported.Trees = slices.DeleteFunc(exported.Trees, func(t output.Tree) bool { return t.Source == "" }); len(exported.Trees) > 0 {
			exports = append(exports, exported)
			remarks = append(remarks, warningsOf(snap, target.Name, exported.Losses)...)
		}
	}
	result, err := importer.WriteBack(snap, force, exports...)
	update := updateOf(result, err, path.Dir(snap.Project.Entry))
	if len(update.Files)+len(update.Removed) > 0 { // files that stay as they are need no warning
		update.Remarks = append(update.Remarks, remarks...)
	}
	return update, nil
}

func warningsOf(snap *dsl.Snapshot, target string, losses []output.Loss) (notes []Note) {
	for _, loss := range losses {
		if loss.Weight != output.Harmless && inplace.Matters(target, snap.Nodes.Get(loss.Node), loss.Property) {
			notes = append(notes, Note{Severity: diag.Warning, Message: loss.Message, Subject: strings.TrimSpace(loss.Node + " " + loss.Property)})
		}
	}
	return notes
}

// updateOf takes an outcome whose paths start at a folder of the draft.
func updateOf(result *importer.Result, err error, folder string) (u Update) {
	if err == nil {
		u.Files, u.Remarks = project.Files{}, notesOf(result.Diagnostics, folder)
		for name, data := range result.Files {
			u.Files[path.Join(folder, name)] = data
		}
		for _, name := range result.Removed {
			u.Removed = append(u.Removed, path.Join(folder, name))
		}
	} else if refusal, ok := errors.AsType[*importer.RefusedError](err); ok {
		u.Obstacles = notesOf(refusal.Diagnostics, folder)
	} else if invalid, ok := errors.AsType[*exporter.InvalidError](err); ok {
		u.Obstacles = notesOf(invalid.Diagnostics, folder)
	} else if conflicts, ok := errors.AsType[record.Conflicts](err); ok {
		u.IsHandEdited = true
		for _, c := range conflicts {
			u.Obstacles = append(u.Obstacles, Note{Severity: diag.Warning, Message: c.Reason, File: path.Join(folder, c.Path)})
		}
	} else {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			u.Obstacles = append(u.Obstacles, Note{Severity: diag.Error, Message: line})
		}
	}
	return u
}

func notesOf(diagnostics []diag.Diagnostic, folder string) (notes []Note) {
	for _, d := range diagnostics {
		note := Note{Severity: d.Severity, Message: d.Message, Hint: d.Hint}
		if at, _ := d.Span.Range(); !d.Span.IsZero() {
			note.File, note.Line = path.Join(folder, d.Span.Path()), at.Line
		}
		notes = append(notes, note)
	}
	return notes
}
