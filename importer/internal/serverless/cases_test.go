package serverless_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
)

var update = flag.Bool("update", false, "rewrite what the cases in testdata expect")

// A case is a folder of services. Each of its files under edit/ has edits to the imported blueprint, one on a line.
type serviceCase struct {
	path    string
	archive *txtar.Archive
	files   project.Files
	edits   []txtar.File
}

func readCases(t testing.TB) (cases []serviceCase) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		c := serviceCase{path: name, archive: archive, files: project.Files{}}
		for _, file := range archive.Files {
			if strings.HasPrefix(file.Name, "edit/") {
				c.edits = append(c.edits, file)
			} else if !strings.HasPrefix(file.Name, "want/") {
				c.files[file.Name] = file.Data
			}
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		t.Fatal("no cases in testdata")
	}
	return cases
}

func opsOf(t *testing.T, file txtar.File) (ops []edit.Op) {
	for line := range bytes.Lines(file.Data) {
		var op edit.Op
		if err := json.Unmarshal(line, &op); err != nil {
			t.Fatal(err)
		}
		ops = append(ops, op)
	}
	return ops
}

// The files under want/ are what the import reports, its blueprint, and what the export does after each edit.
func TestCases(t *testing.T) {
	for _, c := range readCases(t) {
		t.Run(filepath.Base(c.path), func(t *testing.T) {
			want := txtar.Format(c.archive)
			got := txtar.Archive{Comment: c.archive.Comment}
			got.Files = slices.DeleteFunc(slices.Clone(c.archive.Files), func(f txtar.File) bool { return strings.HasPrefix(f.Name, "want/") })
			snap, found := imported(t, c.files)
			var report []byte
			for _, d := range found {
				at, _ := d.Span.Range()
				report = fmt.Appendf(report, "%s:%d: %s: %s; %s\n", d.Span.Path(), at.Line, d.Severity, d.Message, d.Hint)
			}
			got.Files = append(got.Files, txtar.File{Name: "want/report", Data: report})
			if snap != nil {
				nodes, _, _ := strings.Cut(snap.Documents[0].File.Text, "\n# ") // the record that follows has tests of its own
				got.Files = append(got.Files, txtar.File{Name: "want/blueprint.yaml", Data: []byte(nodes)})
			}
			for _, file := range c.edits {
				after := edited(t, snap, opsOf(t, file)...)
				patch, err := changes(after)
				if err != nil {
					t.Errorf("%s: %v", file.Name, err)
				}
				got.Files = append(got.Files, txtar.File{Name: "want/" + file.Name, Data: []byte(warnings(t, after) + patch)})
			}
			if text := txtar.Format(&got); *update {
				if err := os.WriteFile(c.path, text, 0o600); err != nil {
					t.Fatal(err)
				}
			} else if !bytes.Equal(text, want) {
				t.Errorf("the result differs; run with -update and read the diff. Got:\n%s", text)
			}
		})
	}
}
