// Package verdict predicts what a tool will say of a blueprint that has been read by the standard.
//
// It marks the errors that tools tolerate, and adds one for all that the chosen reader
// refuses. It names no tool: what each does is in the table of package quirk.
package verdict

import (
	"cmp"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// judge is the state of one prediction.
type judge struct {
	*resolve.Analysis
	topology  // the one that is being checked
	usage     func() usage
	findings  []*finding
	bySpan    map[source.Span][]*finding
	hostReads map[hostRead]bool
}

// A finding is a diagnostic of the standard's, or a refusal that stands unless the reader ignores its place.
type finding struct {
	diag.Diagnostic
	isRefusal bool
	// An anchored value stands at several sites. A tool that minds it at one of them is strict.
	isPlaced         bool
	strict, refusing quirk.Tool
}

// Apply brings the diagnostics of an analysis in line with the tools' quirks.
func Apply(a *resolve.Analysis) {
	reported := a.Diagnostics()
	if a.For == 0 && !diag.HasErrors(reported) {
		return
	}
	j := &judge{Analysis: a, bySpan: map[source.Span][]*finding{}, hostReads: map[hostRead]bool{}}
	var settled []diag.Diagnostic
	for _, d := range reported {
		if a.For == 0 && d.Severity != diag.Error {
			settled = append(settled, d) // only a chosen reader can make more of it
		} else {
			j.add(&finding{Diagnostic: d})
		}
	}
	unable := j.checkVersions()
	if !a.Syntax.Version.In(dialect.AnyTOSCA) { // the table is about TOSCA
		unable = ^quirk.Tool(0)
	} else {
		j.visitSites(a.For&^unable != 0)
	}
	*a.Reporter = diag.Reporter{}
	a.Add(append(j.conclude(unable), settled...)...)
}

func (j *judge) add(f *finding) {
	j.findings, j.bySpan[f.Span] = append(j.findings, f), append(j.bySpan[f.Span], f)
}

// refuse reports what is at a place, if the reader has the quirk. The subject is a node's name or "".
func (j *judge) refuse(q *quirk.Quirk, span source.Span, subject string) {
	if j.substitutes != nil {
		subject = "" // the main topology may have another node of that name
	}
	if q.Of(j.For) && !span.IsZero() {
		j.add(&finding{isRefusal: true, Diagnostic: diag.Diagnostic{
			Severity: diag.Error, Code: code.RefusedByReader, Span: span, Subject: diag.Subject{Node: subject},
			Message: j.For.Title() + " refuses " + q.Summary, Hint: q.Cure,
		}})
	}
}

// refuseNamed is refuse for a place that does not show what is meant.
func (j *judge) refuseNamed(q *quirk.Quirk, span source.Span, subject, name string) {
	before := len(j.findings)
	if j.refuse(q, span, subject); len(j.findings) > before {
		j.findings[before].Message += ": " + name
	}
}

// checkVersions returns the readers that do not know the version of some file.
func (j *judge) checkVersions() (unable quirk.Tool) {
	for _, f := range j.ownFiles() {
		stated := f.Root.Get(dialect.VersionKey)
		for _, q := range quirk.Versions {
			if name := dialect.TextOf(stated); name != "" && !slices.Contains(q.Names, name) {
				if unable&q.Tools == 0 {
					j.refuseNamed(q, stated.Span, "", name)
				}
				unable |= q.Tools
			}
		}
	}
	return unable
}

// ownFiles returns the files that a tool would be given.
func (j *judge) ownFiles() []*resolve.File {
	return slices.DeleteFunc(slices.Clone(j.Files), func(f *resolve.File) bool { return f.IsLenient() || f.File.Origin == source.Builtin })
}

// visitSites settles the findings at their sites and, if the reader refuses things, looks for those.
func (j *judge) visitSites(refuses bool) {
	topologies := sync.OnceValue(j.topologies)
	j.usage = sync.OnceValue(func() usage { return usageOf(topologies()) })
	matters := func(yamldoc.Entry) bool { return true }
	if refuses {
		j.checkMeaning(topologies())
	} else {
		matters = j.mayHoldFinding()
	}
	j.eachSite(matters, func(s *site) {
		if refuses {
			j.checkSite(s)
		}
		for _, span := range s.spans() {
			for _, f := range j.bySpan[span] {
				j.weigh(f, &s.Site)
			}
		}
	})
}

// weigh records which tools mind a finding at one of its sites.
func (j *judge) weigh(f *finding, s *quirk.Site) {
	var ignoring, accepting, refusing quirk.Tool
	var escalation *quirk.Quirk
	for _, q := range quirk.All() {
		switch {
		case q.Effect == quirk.Ignores && q.Covers(s, ""):
			ignoring |= q.Tools
		case q.Effect == quirk.Accepts && q.Covers(s, f.Code):
			accepting |= q.Tools
		case q.Effect != quirk.Refuses:
		case q.Covers(s, f.Code):
			if refusing |= q.Tools; q.Of(j.For) {
				escalation = q
			}
		case q.Covers(s, ""):
			refusing |= q.Tools
		}
	}
	f.isPlaced, f.strict, f.refusing = true, f.strict|^(ignoring|accepting), f.refusing|refusing&^ignoring
	if escalation != nil && f.Severity == diag.Warning && ignoring&j.For == 0 {
		f.Severity, f.Code, f.isRefusal = diag.Error, code.RefusedByReader, true
		f.Message, f.Hint = j.For.Title()+" refuses this: "+f.Message, cmp.Or(f.Hint, escalation.Cure)
		f.strict |= j.For
	}
}

// conclude returns the diagnostics, with at most one refusal for a place, and none beside an error of the standard's.
func (j *judge) conclude(unable quirk.Tool) (diagnostics []diag.Diagnostic) {
	for _, f := range j.findings {
		if !f.isPlaced {
			j.weigh(f, &quirk.Site{Form: quirk.Text})
		}
	}
	for _, f := range j.findings {
		beside := j.bySpan[f.Span]
		refusal := slices.IndexFunc(beside, func(other *finding) bool { return other.isRefusal && other.strict&j.For != 0 })
		switch {
		case refusal >= 0 && (f.Code == code.EmptyValue || f.Code == code.OpenRequirement):
			continue // the refusal says so
		case !f.isRefusal:
			if refusal >= 0 {
				f.refusing |= j.For
			}
			quirk.Mark(&f.Diagnostic, ^f.strict, f.refusing|unable)
		case refusal < 0 || beside[refusal] != f || slices.ContainsFunc(beside, isStandardError):
			continue
		}
		diagnostics = append(diagnostics, f.Diagnostic)
	}
	return diagnostics
}

func isStandardError(f *finding) bool { return !f.isRefusal && f.Severity == diag.Error }
