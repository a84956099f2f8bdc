package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/composer/review"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/wasm/internal/ownfiles"
)

// changeReport compares the draft with its baseline: the files as they were opened.
type changeReport struct {
	Changes []review.Line `json:"changes"`
	Marks   review.Marks  `json:"marks"`
	Patch   string        `json:"patch"`
	// Own is present for a blueprint that was imported. Patch is then that of the blueprint alone.
	Own *ownfiles.Changes `json:"own,omitempty"`

	NewProblems   []problem `json:"newProblems"`
	OldProblems   []problem `json:"oldProblems"`
	FixedProblems int       `json:"fixedProblems"`
}

func (s *Session) changes(after *dsl.Snapshot, _ none) (changeReport, error) {
	before, err := s.baselineSnapshot()
	if err != nil {
		return changeReport{}, err
	}
	compared := diff.Compare(before, after)
	report := changeReport{
		Changes:       review.Lines(compared.Changes),
		Marks:         review.MarksOf(compared.Changes),
		Patch:         review.Patch(s.baseline.fs(), s.files.fs(), s.main.entry),
		NewProblems:   s.problems(compared.NewProblems),
		OldProblems:   s.problems(compared.OldProblems),
		FixedProblems: len(compared.FixedProblems),
	}
	if record.IsIn(after) {
		report.Patch, report.Own, err = ownfiles.SplitPatch(after, s.baseline.fs(), s.files.fs(), s.main.entry)
	}
	return report, err
}

func (s *Session) baselineSnapshot() (snap *dsl.Snapshot, err error) {
	d := s.shown()
	if d.original != nil {
		return d.original, nil
	}
	files := s.baseline.fs()
	opened := project.Project{FS: files, Entry: d.entry}
	if _, existed := files[d.entry]; !existed {
		// The main file has been renamed, or is new.
		if opened, err = project.FromFS(files, ""); err != nil || d != &s.main {
			opened = project.Project{FS: project.Files{d.entry: nil}, Entry: d.entry}
		}
	}
	d.original, err = s.workspace.Analyze(opened)
	return d.original, err
}
