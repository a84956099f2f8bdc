package dsl_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/corpus"
	peers "github.com/toscanvas/toscanvas/internal/testtool/judge"
)

var (
	sweep     = flag.Int("sweep", 0, "compare each reader with the real tool on every TOSCA case, and on this `many` mutants of them")
	sweepSeed = flag.Uint64("sweep-seed", 1, "the seed of those mutants")
)

// analyzeFor reads the file at a path below root as the command would, for a reader.
func analyzeFor(t *testing.T, workspace *dsl.Workspace, reader, root, entry string) *dsl.Snapshot {
	t.Helper()
	if err := workspace.SetReader(reader); err != nil {
		t.Fatal(err)
	}
	snap, err := workspace.Analyze(project.Project{FS: os.DirFS(root), Entry: entry, Root: filepath.Dir(entry)})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func firstErrorOf(snap *dsl.Snapshot) string {
	if i := slices.IndexFunc(snap.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }); i >= 0 {
		return snap.Diagnostics[i].Message
	}
	return "valid"
}

// TestReadersOnSmallCases reads files whose first line lists the readers that accept them. Each real tool has to agree.
func TestReadersOnSmallCases(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile(filepath.Join("testdata", "readers.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	files, _ := txtar.FS(archive)
	root, workspace := t.TempDir(), dsl.NewWorkspace()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	var paths []string
	var accepting [][]string
	for _, f := range archive.Files {
		firstLine, _, _ := strings.Cut(string(f.Data), "\n")
		listed, isCase := strings.CutPrefix(firstLine, "# accepted by:")
		if !isCase {
			continue
		}
		want := strings.Fields(listed)
		paths, accepting = append(paths, filepath.Join(root, f.Name)), append(accepting, want)
		standard := analyzeFor(t, workspace, "", root, f.Name)
		for _, reader := range dsl.Readers() {
			snap, isWanted := analyzeFor(t, workspace, reader.Name, root, f.Name), slices.Contains(want, reader.Name)
			if snap.Valid() != isWanted {
				t.Errorf("%s for %s: %s", f.Name, reader.Name, firstErrorOf(snap))
			}
			for _, d := range standard.Diagnostics {
				if isWanted && d.Severity == diag.Error && !slices.Contains(d.ToleratedBy, reader.Name) {
					t.Errorf("%s: %q does not say that %s tolerates it", f.Name, d.Message, reader.Name)
				}
				remains := func(e diag.Diagnostic) bool {
					return e.Severity == diag.Error && e.Message == d.Message && e.Span.Start == d.Span.Start
				}
				if slices.Contains(d.ToleratedBy, reader.Name) && slices.ContainsFunc(snap.Diagnostics, remains) {
					t.Errorf("%s: %q says wrongly that %s tolerates it", f.Name, d.Message, reader.Name)
				}
			}
			if isWanted && !standard.Valid() && len(snap.Diagnostics) == 0 {
				t.Errorf("%s for %s: no warning is left of the error", f.Name, reader.Name)
			}
		}
	}
	for _, j := range peers.OfTOSCA() {
		t.Run(string(j), func(t *testing.T) {
			t.Parallel()
			for i, verdict := range j.Verdicts(t, paths...) {
				if verdict.Accepted != slices.Contains(accepting[i], string(j)) {
					t.Errorf("%s: the real tool says %+v", filepath.Base(paths[i]), verdict)
				}
			}
		})
	}
}

func TestAnUnknownReaderIsRefused(t *testing.T) {
	if err := dsl.NewWorkspace().SetReader("opera"); err == nil || !strings.Contains(err.Error(), "xopera") {
		t.Errorf("got %v", err)
	}
}

// A specimen is a case of the corpus, or a mutant that lies beside it in a copy of the corpus.
type specimen struct{ group, name, entry string }

// specimens returns some of the corpus's TOSCA cases, and seeded mutants of the valid ones.
func specimens(t *testing.T, root string, mostCases, mutants int) (all []specimen) {
	t.Helper()
	sets := []string{"tosca1", "tosca1-rules", "tosca2"}
	for _, set := range sets {
		if err := os.CopyFS(filepath.Join(root, set), os.DirFS(corpus.Path(t, "corpus", set))); err != nil {
			t.Fatal(err)
		}
	}
	random, cases := rand.New(rand.NewPCG(*sweepSeed, 18)), corpus.Cases(t, sets...)
	entryOf := func(c corpus.Case) string { entry, _ := filepath.Rel(corpus.Path(t, "corpus"), c.Entry); return entry }
	random.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
	for _, c := range cases[:min(mostCases, len(cases))] {
		all = append(all, specimen{"cases", c.ID, entryOf(c)})
	}
	for count := len(all) + mutants; len(all) < count; {
		c := cases[random.IntN(len(cases))]
		text, err := os.ReadFile(c.Entry)
		if err != nil {
			t.Fatal(err)
		}
		doc := parseText(string(text))
		choices := mutantsBelow(doc.Root, "")
		if !c.Valid || len(choices) == 0 {
			continue
		}
		m, batch := choices[random.IntN(len(choices))], splice.New(doc)
		m.change(batch)
		changed, err := batch.Commit()
		if err != nil { // such as the removal of an anchor that is in use
			continue
		}
		entry := fmt.Sprintf("%s.%d.yaml", entryOf(c), len(all))
		if err := os.WriteFile(filepath.Join(root, entry), changed.File.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		all = append(all, specimen{"mutants", c.ID + " " + m.name, entry})
	}
	return all
}

// TestReadersPredictTheRealTools lists the differences in a small sample. With -sweep it counts them in a large one.
func TestReadersPredictTheRealTools(t *testing.T) {
	t.Parallel()
	root, mostCases, mutants := t.TempDir(), 30, 50
	if *sweep > 0 {
		mostCases, mutants = 1<<30, *sweep
	}
	all := specimens(t, root, mostCases, mutants)
	for _, j := range peers.OfTOSCA() {
		t.Run(string(j), func(t *testing.T) {
			t.Parallel()
			var paths []string
			for _, s := range all {
				paths = append(paths, filepath.Join(root, s.entry))
			}
			workspace, differences := dsl.NewWorkspace(), map[string]string{}
			agreed, total, accepted := map[string]int{}, map[string]int{}, map[string]int{}
			for i, verdict := range j.Verdicts(t, paths...) {
				s := all[i]
				if total[s.group]++; verdict.Accepted {
					accepted[s.group]++
				}
				if snap := analyzeFor(t, workspace, string(j), root, s.entry); snap.Valid() == verdict.Accepted {
					agreed[s.group]++
				} else {
					differences[s.name] = fmt.Sprintf("toscanvas: %s; the tool: %.200q", firstErrorOf(snap), verdict.Reason)
				}
			}
			if *sweep == 0 {
				corpus.CheckKnownFailures(t, filepath.Join("testdata", "mutants", string(j)+"-differences.txt"), differences)
				return
			}
			for name, difference := range differences {
				t.Log(name+":", difference)
			}
			for group, count := range total {
				if t.Logf("%s: agreed on %d of %d, of which the tool accepts %d", group, agreed[group], count, accepted[group]); agreed[group]*100 < count*97 {
					t.Errorf("%s: less than 97%% agree", group)
				}
			}
		})
	}
}
