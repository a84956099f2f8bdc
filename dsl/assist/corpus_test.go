package assist

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

// eachCase visits every n-th blueprint of some sets.
func eachCase(t *testing.T, n int, visit func(id string, snap *dsl.Snapshot), sets ...string) {
	t.Helper()
	for i, c := range corpus.Cases(t, sets...) {
		if i%n != 0 {
			continue
		}
		snap, err := workspace.Analyze(project.Project{FS: os.DirFS("/"), Entry: filepath.ToSlash(c.Entry)[1:]})
		if err != nil {
			t.Fatal(err)
		}
		visit(c.ID, snap)
	}
}

func subjectsOf(snap *dsl.Snapshot) []Subject {
	subjects := []Subject{{Kind: BlueprintSubject}}
	for _, k := range entityKinds {
		for _, decl := range New(snap).decls(k.section) {
			subjects = append(subjects, Subject{Kind: k.subject, Names: []string{decl.Name}})
		}
	}
	for name, node := range snap.Nodes.All() {
		for index := range node.Links {
			subjects = append(subjects, Subject{Kind: LinkSubject, Names: []string{name}, Index: index})
		}
	}
	return subjects
}

// In real blueprints each row has a path of its own, and shows what is typed into it.
func TestRowsOfTheCorpusTakeText(t *testing.T) {
	const seed, typed = 1, "typed text"
	random := rand.New(rand.NewPCG(seed, seed))
	eachCase(t, 3, func(id string, snap *dsl.Snapshot) {
		a := New(snap)
		var typable []*Row
		for _, subject := range subjectsOf(snap) {
			seen := map[string]bool{}
			for _, section := range a.Form(subject, nil).Sections {
				eachRow(section.Rows, func(r *Row) {
					path := strings.Join(r.Path, "/")
					if seen[path] {
						t.Errorf("%s: two rows have the path %s", id, path)
					}
					if seen[path] = true; r.Control == TextControl && r.Locked == "" {
						typable = append(typable, r)
					}
				})
			}
		}
		for range min(len(typable), 4) {
			path := typable[random.IntN(len(typable))].Path
			result, _ := a.Act(Action{Kind: TypeAction, Path: path, Text: typed})
			change, err := edit.Plan(snap, result.Ops...)
			if err != nil {
				t.Errorf("%s, seed %d: typing into %q: %v", id, seed, path, err)
			} else if f := New(change.Snapshot).fieldAt(path); f == nil || f.headline().value.Literal() != typed {
				t.Errorf("%s, seed %d: %q does not show what was typed", id, seed, path)
			}
		}
	}, "cloudify-real", "tosca1", "tosca2", "alien", "dcae")
}

func TestFixesOfTheCorpusRemoveTheirProblems(t *testing.T) {
	applied := 0
	eachCase(t, 1, func(id string, snap *dsl.Snapshot) {
		for _, d := range snap.Diagnostics[:min(len(snap.Diagnostics), 2)] {
			alike := func(s *dsl.Snapshot) int {
				return len(slices.DeleteFunc(withCode(s, d.Code), func(other diag.Diagnostic) bool { return other.Message != d.Message }))
			}
			for _, fix := range New(snap).Fixes(d) {
				applied++
				if change, err := edit.Plan(snap, fix.Ops...); err != nil {
					t.Errorf("%s: %s: %q is refused: %v", id, d.Message, fix.Title, err)
				} else if alike(change.Snapshot) >= alike(snap) {
					t.Errorf("%s: %s: %q leaves it", id, d.Message, fix.Title)
				}
			}
		}
	}, "cloudify-rules", "tosca1-rules", "tosca2", "alien", "dcae")
	if t.Logf("%d fixes", applied); applied == 0 {
		t.Error("no fix was offered")
	}
}
