package serverless_test

import (
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/importer"
)

var workspace = dsl.NewWorkspace()

// imported returns the blueprint that an import adds to some files, or nil, with what the import found.
func imported(t testing.TB, files project.Files) (*dsl.Snapshot, []diag.Diagnostic) {
	t.Helper()
	result, err := importer.Import(files, importer.Options{})
	if refusal, isRefused := errors.AsType[*importer.RefusedError](err); isRefused {
		return nil, refusal.Diagnostics
	} else if err != nil {
		t.Fatal(err)
	}
	maps.Copy(result.Files, files)
	snap, err := workspace.Analyze(project.Project{FS: result.Files, Entry: "blueprint.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snap, result.Diagnostics
}

func edited(t testing.TB, snap *dsl.Snapshot, ops ...edit.Op) *dsl.Snapshot {
	t.Helper()
	change, err := edit.Plan(snap, ops...)
	if err != nil {
		t.Fatalf("%+v: %v", ops, err)
	}
	return change.Snapshot
}

// changes returns what an export does to the user's files, as a unified diff.
func changes(snap *dsl.Snapshot) (string, error) {
	target, _ := exporter.Lookup("serverless")
	result, err := target.Export(snap)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for _, file := range result.Files {
		tree, name := result.TreeOf(file.Path)
		before, _ := fs.ReadFile(snap.Project.FS, strings.TrimPrefix(tree.Source+"/"+name, "./"))
		if patch := diff.Patch(diff.File{Path: name, Old: before, New: file.Data}); patch != "" {
			_, hunks, _ := strings.Cut(patch, "\n+++ b/")
			out.WriteString("=== " + hunks)
		}
	}
	return out.String(), nil
}

// warnings returns those of an export, one on a line.
func warnings(t *testing.T, snap *dsl.Snapshot) (lines string) {
	t.Helper()
	target, _ := exporter.Lookup("serverless")
	result, err := target.Export(snap)
	if err != nil {
		t.Fatal(err)
	}
	for _, loss := range result.Losses {
		lines += loss.String() + "\n"
	}
	return lines
}

// linesOf counts the lines that a diff removes and adds, but for one that only gains or loses its line ending.
func linesOf(patch string) (removed, added int) {
	removed, added = strings.Count(patch, "\n-"), strings.Count(patch, "\n+")
	for _, end := range unendedLine.FindAllStringSubmatch(patch, -1) {
		if twin := map[string]string{"-": "+", "+": "-"}[end[1]] + end[2]; strings.Contains(strings.ReplaceAll(patch, "\r", ""), "\n"+twin+"\n") {
			return removed - 1, added - 1
		}
	}
	return removed, added
}

var unendedLine = regexp.MustCompile(`\n([-+])(.*)\n\\ No newline`)
