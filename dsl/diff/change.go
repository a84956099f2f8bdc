// Package diff says how two versions of a blueprint differ: by meaning, and as a patch.
package diff

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Report is what changed from one version to the next.
type Report struct {
	Changes []Change
	// NewProblems and OldProblems are the diagnostics of the newer version,
	// by whether the older one had them. FixedProblems are of the older alone.
	NewProblems, OldProblems, FixedProblems []diag.Diagnostic
}

// Kind says what happened.
type Kind string

// The kinds of change. All that happens inside a subject is Changed.
const (
	Added   Kind = "added"
	Removed Kind = "removed"
	Renamed Kind = "renamed"
	Retyped Kind = "retyped"
	Changed Kind = "changed"
)

// Subject says what it happened to.
type Subject string

// The subjects. Blueprint stands for the rest of the main file, such as its metadata.
const (
	Blueprint  Subject = "blueprint"
	Import     Subject = "import"
	Type       Subject = "type"
	Input      Subject = "input"
	Node       Subject = "node"
	Link       Subject = "link"
	Group      Subject = "group"
	Policy     Subject = "policy"
	Workflow   Subject = "workflow"
	Output     Subject = "output"
	Capability Subject = "capability"
	Label      Subject = "label"
)

// Change is one difference in meaning.
type Change struct {
	Kind    Kind    `json:"kind"`
	Subject Subject `json:"subject"`
	// Name is the subject's, or that of a link's source: the newer one, if it was renamed.
	Name    string `json:"name,omitempty"`
	OldName string `json:"oldName,omitempty"`
	Target  string `json:"target,omitempty"` // of a link
	// Type is that of an added or removed node; for a link, its requirement or else its type.
	Type string `json:"type,omitempty"`
	// Path leads to what is Changed within the subject, such as properties, port.
	Path []string `json:"path,omitempty"`
	// Old and New are the values at Path, or the types if it is Retyped. One is nil where there was or is none.
	Old *model.Value `json:"old,omitempty"`
	New *model.Value `json:"new,omitempty"`
	// Before and After are where each version states the subject. One is zero where there was or is none, and both for the Blueprint.
	Before source.Span `json:"-"`
	After  source.Span `json:"-"`
}

// String words the change on one line.
func (c Change) String() string {
	subject := strings.TrimSpace(string(c.Subject) + " " + shownName(c.Name))
	if c.Subject == Link {
		subject += " -> " + shownName(cmp.Or(c.Target, "(open)"))
	}
	if c.Type != "" {
		subject += " (" + shownName(c.Type) + ")"
	}
	at := subject + ": " + strings.Join(lists.Map(c.Path, shownName), ".")
	switch {
	case c.Kind == Renamed:
		return "renamed " + string(c.Subject) + " " + shownName(c.OldName) + " to " + shownName(c.Name)
	case c.Kind == Retyped:
		return "retyped " + subject + " from " + shown(c.Old) + " to " + shown(c.New)
	case c.Kind != Changed:
		return string(c.Kind) + " " + subject
	case c.Old == nil:
		return "changed " + at + " is now " + shown(c.New)
	case c.New == nil:
		return "changed " + at + " is no longer set (was " + shown(c.Old) + ")"
	default:
		return "changed " + strings.TrimSuffix(at, ": ") + " from " + shown(c.Old) + " to " + shown(c.New)
	}
}

func shown(v *model.Value) string {
	const longest = 100
	text := []rune(yamlout.Flow(v))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}

func shownName(name string) string {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return yamlout.Quote(name)
	}
	return name
}
