package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/composer/designs"
	"github.com/toscanvas/toscanvas/internal/composer/reader"
	"github.com/toscanvas/toscanvas/internal/record"
)

// Past this many problems the rest are only counted: sending them all would slow typing.
const listedProblems = 1000

// analysis is what the page learns of the shown design after every change.
type analysis struct {
	Dialect    string       `json:"dialect"`
	Family     model.Family `json:"family,omitempty"`
	LayoutPath string       `json:"layoutPath"`
	// Documents are the files that make up the blueprint, the main one first.
	Documents []string `json:"documents"`
	// IsImported says that the main blueprint stands for files of the user's own, which saving updates.
	IsImported bool `json:"isImported"`
	// Broken says that some text is not YAML.
	Broken   bool      `json:"broken"`
	Problems []problem `json:"problems"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Notes    int       `json:"notes"`
	// Designs are those that can be entered from this one.
	Designs []designs.Step `json:"designs"`
	// Reader names the one among Readers that it is checked for. The standard is first, and Cloudify has none.
	Reader  string          `json:"reader"`
	Readers []reader.Reader `json:"readers"`
}

type problem struct {
	// Index is the problem's place among the snapshot's diagnostics.
	Index    int           `json:"index"`
	Severity diag.Severity `json:"severity"`
	Code     string        `json:"code"`
	Message  string        `json:"message"`
	Hint     string        `json:"hint,omitempty"`
	Span     *span         `json:"span,omitempty"`
	Node     string        `json:"node,omitempty"`
	Path     []string      `json:"path,omitempty"`
	// MissingImport is the target of the import that the problem says cannot be found.
	MissingImport string   `json:"missingImport,omitempty"`
	ToleratedBy   []string `json:"toleratedBy,omitempty"`
}

func (s *Session) analyze(snap *dsl.Snapshot, _ none) (analysis, error) {
	main, err := s.snapshot(&s.main)
	if err != nil {
		return analysis{}, err
	}
	counts := map[diag.Severity]int{}
	for _, d := range snap.Diagnostics {
		counts[d.Severity]++
	}
	result := analysis{
		Dialect:    snap.Dialect.Version,
		Family:     snap.Dialect.Family,
		LayoutPath: layout.SidecarPath(snap.Project.Entry),
		IsImported: record.IsIn(main),
		Designs:    designs.Within(snap.Blueprint),
		Reader:     snap.Reader(),
		Readers:    reader.Choices(snap),
		Problems:   s.problems(snap.Diagnostics),
		Errors:     counts[diag.Error],
		Warnings:   counts[diag.Warning],
		Notes:      counts[diag.Note],
	}
	for _, document := range snap.Documents {
		result.Documents = append(result.Documents, document.File.Path)
		result.Broken = result.Broken || diag.HasErrors(document.Problems)
	}
	return result, nil
}

// problems lists the gravest diagnostics first, and those of one severity by place.
func (s *Session) problems(diagnostics []diag.Diagnostic) []problem {
	var problems []problem
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Note} {
		for i, d := range diagnostics {
			if d.Severity != severity || len(problems) == listedProblems {
				continue
			}
			listed := problem{
				Index: i, Severity: d.Severity, Code: string(d.Code), Message: d.Message, Hint: d.Hint,
				Span: s.span(d.Span), Node: d.Subject.Node, Path: d.Subject.Path, ToleratedBy: d.ToleratedBy,
			}
			if d.Code == diag.MissingImport {
				listed.MissingImport = d.Subject.Name
			}
			problems = append(problems, listed)
		}
	}
	return problems
}
