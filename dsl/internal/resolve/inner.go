package resolve

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// OtherDefinitions loads the files that the package's TOSCA.meta names besides the main one.
func (a *Analysis) OtherDefinitions() []*File {
	var files []*File
	for _, name := range a.project.OtherDefinitions() {
		if f, err := a.open(nil, name); err == nil {
			files = append(files, f)
		} else {
			a.MissingFile(a.Entry, a.Entry.Start(), name, err)
		}
	}
	return files
}

// Within returns an analysis of the topology in another loaded file.
// It shares the files and their types, and has a model and diagnostics of its own.
func (a *Analysis) Within(f *File, syntax *dialect.Syntax) *Analysis {
	inner, entry := *a, *f
	entry.conformed = nil
	inner.Entry, inner.Syntax, inner.Reporter, inner.searches = &entry, syntax, &diag.Reporter{}, 0
	inner.Blueprint = &model.Blueprint{
		Dialect: model.Dialect{Family: f.Version.Family(), Version: dialect.TextOf(f.Root.Get(dialect.VersionKey))},
		Types:   &model.Types{},
	}
	inner.placeholders, inner.unimported, inner.expansions = map[typeKey]*placeholder{}, map[unimportedKey]bool{}, map[*diag.Reporter]*check.Expansion{}
	return &inner
}

// InnerFindings returns the diagnostics of an analysis that [Analysis.Within] made, for the outer one to add.
// They name no node, since the outer topology may have another of the same name.
func (a *Analysis) InnerFindings() []diag.Diagnostic {
	var findings []diag.Diagnostic
	for _, d := range a.Diagnostics() {
		if d.Span.InProject() || a.relocate(&d) {
			d.Subject = diag.Subject{}
			findings = append(findings, d)
		}
	}
	return findings
}

// memo is the result of work on the files other than the main one.
type memo struct {
	documents []*yamldoc.Document
	key       string
	result    any
}

// WhileOthersUnchanged returns what work gave in the last analysis, if every loaded file but the main one
// is as it was then, and so is key. The key holds whatever else the result depends on; where it cannot, work says not to keep it.
func WhileOthersUnchanged[T any](a *Analysis, key string, work func() (result T, keep bool)) T {
	documents := make([]*yamldoc.Document, 0, len(a.Files))
	for _, f := range a.Files {
		if f != a.Entry {
			documents = append(documents, f.Document)
		}
	}
	if last := a.cache.others.Load(); last != nil && last.key == key && slices.Equal(last.documents, documents) {
		if result, isKnown := last.result.(T); isKnown {
			return result
		}
	}
	result, keep := work()
	if keep {
		a.cache.others.Store(&memo{documents, key, result})
	}
	return result
}
