package rpc

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// changeReport compares the draft with its baseline: the files as they were opened.
type changeReport struct {
	Changes []changeLine `json:"changes"`
	Marks   changeMarks  `json:"marks"`
	Patch   string       `json:"patch"`

	NewProblems   []problem `json:"newProblems"`
	OldProblems   []problem `json:"oldProblems"`
	FixedProblems int       `json:"fixedProblems"`
}

type changeLine struct {
	Kind diff.Kind `json:"kind"`
	// Text is the sentence that follows the kind.
	Text   string      `json:"text"`
	Target *selectable `json:"target,omitempty"`
}

// changeMarks names the nodes that differ.
type changeMarks struct {
	Added   []string `json:"added"`
	Changed []string `json:"changed"`
	Removed []string `json:"removed"`
}

func (s *Session) changes(none) (changeReport, error) {
	after, err := s.snapshot()
	if err != nil {
		return changeReport{}, err
	}
	before, err := s.baselineSnapshot()
	if err != nil {
		return changeReport{}, err
	}
	compared := diff.Compare(before, after)
	report := changeReport{
		Marks:         marksOf(compared.Changes),
		Patch:         s.patch(),
		NewProblems:   s.problems(compared.NewProblems),
		OldProblems:   s.problems(compared.OldProblems),
		FixedProblems: len(compared.FixedProblems),
	}
	for _, change := range compared.Changes {
		text := strings.TrimPrefix(change.String(), string(change.Kind)+" ")
		report.Changes = append(report.Changes, changeLine{Kind: change.Kind, Text: text, Target: changeTarget(change)})
	}
	return report, nil
}

func (s *Session) baselineSnapshot() (snap *dsl.Snapshot, err error) {
	if s.original != nil {
		return s.original, nil
	}
	files := s.baseline.fs()
	opened := project.Project{FS: files, Entry: s.entry}
	if _, existed := files[s.entry]; !existed {
		// The main file has been renamed, or is new.
		if opened, err = project.FromFS(files, ""); err != nil {
			opened = project.Project{FS: project.Files{s.entry: nil}, Entry: s.entry}
		}
	}
	s.original, err = s.workspace.Analyze(opened)
	return s.original, err
}

// patch leaves the layout out: moving cards is no change to review.
func (s *Session) patch() string {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(s.files)), maps.Keys(s.baseline))
	slices.Sort(paths)
	var changed []diff.File
	for _, path := range slices.Compact(paths) {
		file := diff.File{Path: path, Old: s.baseline.contentOf(path), New: s.files.contentOf(path)}
		if path != layout.SidecarPath(s.entry) && (!bytes.Equal(file.Old, file.New) || (file.Old == nil) != (file.New == nil)) {
			changed = append(changed, file)
		}
	}
	return diff.Patch(changed...)
}

// contentOf is nil only for a file that does not exist.
func (t tree) contentOf(path string) []byte {
	stored, exists := t[path]
	if exists && stored.bytes == nil {
		return []byte{}
	}
	return stored.bytes
}

func marksOf(changes []diff.Change) changeMarks {
	var marks changeMarks
	marked := map[string]bool{}
	mark := func(names *[]string, name string) {
		if !marked[name] {
			marked[name], *names = true, append(*names, name)
		}
	}
	for _, c := range changes {
		if c.Subject == diff.Node && c.Kind == diff.Added {
			mark(&marks.Added, c.Name)
		} else if c.Subject == diff.Node && c.Kind == diff.Removed {
			mark(&marks.Removed, c.Name)
		}
	}
	for _, c := range changes {
		if c.Subject == diff.Node || c.Subject == diff.Link {
			mark(&marks.Changed, c.Name)
		}
	}
	return marks
}

func changeTarget(c diff.Change) *selectable {
	switch c.Subject {
	case diff.Link:
		return &selectable{Kind: selectableNode, Name: c.Name}
	case diff.Node, diff.Input, diff.Output, diff.Capability, diff.Label, diff.Group, diff.Policy:
		if c.Kind != diff.Removed {
			return &selectable{Kind: selectableKind(c.Subject), Name: c.Name, Path: c.Path}
		}
	default:
	}
	return nil
}
