package dsl_test

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// TestLanguage checks rules that the judged cases leave out. Each top-level file
// of an archive is a blueprint, in which "#! code" marks a line that must get
// that error and "#? code" a warning. Nothing else may be reported.
func TestLanguage(t *testing.T) {
	for _, p := range languageCases(t) {
		t.Run(p.Entry, func(t *testing.T) {
			snap, err := dsl.NewWorkspace().Analyze(p)
			if err != nil {
				t.Fatal(err)
			}
			var want []string
			for _, document := range snap.Documents {
				want = append(want, marks(document.File.Path, document.File.Text)...)
			}
			for _, d := range snap.Diagnostics {
				start, _ := d.Span.Range()
				found := fmt.Sprintf("%s:%d %s %s", d.Span.Path(), start.Line, d.Severity, d.Code)
				if i := slices.Index(want, found); i >= 0 {
					want = slices.Delete(want, i, i+1)
				} else if d.Severity != diag.Note {
					t.Errorf("unexpected: %s: %s", found, d.Message)
				}
			}
			for _, missing := range want {
				t.Errorf("not reported: %s", missing)
			}
		})
	}
}

func languageCases(t testing.TB) []project.Project {
	t.Helper()
	archives, _ := filepath.Glob("testdata/language/*.txtar")
	var cases []project.Project
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files := project.Files{}
		for _, f := range archive.Files {
			if files[f.Name] = f.Data; path.Dir(f.Name) == "." {
				cases = append(cases, project.Project{FS: files, Entry: f.Name})
			}
		}
	}
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	return cases
}

func marks(file, text string) (want []string) {
	mark := regexp.MustCompile(`#([!?]) ([a-z-]+)`)
	for i, line := range strings.Split(text, "\n") {
		for _, m := range mark.FindAllStringSubmatch(line, -1) {
			want = append(want, fmt.Sprintf("%s:%d %s %s", file, i+1, map[string]string{"!": "error", "?": "warning"}[m[1]], m[2]))
		}
	}
	return want
}
