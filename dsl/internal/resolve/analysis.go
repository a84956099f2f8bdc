// Package resolve holds the phases that the dialects share: loading files and
// catalogs, linking types to their parents, and recording the uses of names.
package resolve

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Reader is a family of dialects.
type Reader interface {
	// Syntax says how a version is written.
	Syntax(v dialect.Version) *dialect.Syntax
	// Read loads the imports of a.Entry, fills a.Blueprint and reports every problem.
	Read(a *Analysis)
	// Wiring returns a function that lists the ways to link from to a target, best first.
	Wiring(b *model.Blueprint, from *model.Node, requirement string) func(target *model.Node) ([]model.Wire, error)
	// Imports returns the items with which a file of version v imports a
	// catalog, by the name of the catalog that each stands for; nothing if it cannot.
	Imports(v dialect.Version, c *Catalog, library *Library) model.Table[*model.Value]
}

// MostNodes is the limit on the nodes of a blueprint.
const MostNodes = 20_000

// Cache is what one analysis leaves for the next. The zero Cache is ready, and safe for concurrent use.
type Cache struct {
	documents yamldoc.Cache
	layers    layerCache
	others    atomic.Pointer[memo]
}

// Analysis is one pass over a blueprint.
type Analysis struct {
	*diag.Reporter
	Blueprint *model.Blueprint
	Reader    Reader
	Syntax    *dialect.Syntax // of the main file
	For       quirk.Tool      // the reader that the user has chosen
	Library   *Library
	Entry     *File
	Files     []*File // in load order

	// After a missing import or a syntax error, a name that cannot be found may
	// well exist. One mistake gives one message, so such names pass in silence.
	LacksTypes, LacksNames bool
	HasMissingImports      bool
	// LoadsEverything asks for every type that needs no import, and not only for those that the blueprint names.
	LoadsEverything bool

	ctx          context.Context // nil unless the analysis runs under [Analysis.Cancellable]
	project      project.Project
	cache        *Cache
	importedAt   map[*Catalog]source.Span
	opened       map[fileKey]*File
	placeholders map[typeKey]*placeholder
	unimported   map[unimportedKey]bool
	imported     importedTypes
	expansions   map[*diag.Reporter]*check.Expansion
	searches     int
	stored       map[string][]StoredType
}

// NewAnalysis loads the main file of a project.
func NewAnalysis(p project.Project, library *Library, cache *Cache) (*Analysis, error) {
	a := &Analysis{
		Reporter:     &diag.Reporter{},
		Blueprint:    &model.Blueprint{Types: &model.Types{}},
		Library:      library,
		project:      p,
		cache:        cache,
		importedAt:   map[*Catalog]source.Span{},
		opened:       map[fileKey]*File{},
		placeholders: map[typeKey]*placeholder{},
		unimported:   map[unimportedKey]bool{},
		expansions:   map[*diag.Reporter]*check.Expansion{},
	}
	var err error
	a.Entry, err = a.open(nil, p.Entry)
	return a, err
}

// Checker returns a value checker for the main file's version.
func (a *Analysis) Checker() check.Checker {
	return ForVendor(a.CheckerFor(a.Syntax.Version), a.Entry)
}

// CheckerFor returns a value checker for a version. The catalogs' types have a
// reporter of their own, and so a limit of their own: they may come from the cache.
func (a *Analysis) CheckerFor(v dialect.Version) check.Checker {
	if a.expansions[a.Reporter] == nil {
		a.expansions[a.Reporter] = &check.Expansion{}
	}
	return check.Checker{Semantics: check.SemanticsOf(v), Report: a.Reporter, Expansion: a.expansions[a.Reporter]}
}

// Project returns the project that is analysed.
func (a *Analysis) Project() project.Project { return a.project }

// IsFile reports whether a path, relative to the main file, names a file.
func (a *Analysis) IsFile(name string) bool {
	if path.IsAbs(name) {
		return false
	}
	info, err := fs.Stat(a.project.FS, path.Join(path.Dir(a.project.Entry), name))
	return err == nil && !info.IsDir()
}

// Catalogs returns the catalogs that have been loaded, in that order.
func (a *Analysis) Catalogs() []*Catalog {
	var loaded []*Catalog
	for _, f := range a.Files {
		if f.Catalog != nil && !slices.Contains(loaded, f.Catalog) {
			loaded = append(loaded, f.Catalog)
		}
	}
	return loaded
}

// Provides reports whether the blueprint has the named catalog's types, perhaps in a copy of its own.
func (a *Analysis) Provides(name string) bool {
	return slices.ContainsFunc(a.Files, func(f *File) bool {
		return f.Catalog != nil && f.Catalog.Name == name || name == catalog.CloudifyTypes && DefinesCloudifyRoot(f) || f.isCopyOf(name)
	})
}

// NodeEntries returns the entries of node_templates, or none if there are too many.
func (a *Analysis) NodeEntries(section yamldoc.Entry) []yamldoc.Entry {
	entries := section.Value.Fields()
	if len(entries) > MostNodes {
		a.TooManyNodes(section.Key.Span, len(entries))
		return nil
	}
	return entries
}

// NewNodes returns blank nodes, and makes room in the blueprint for them and for the names that they are likely to use.
func (a *Analysis) NewNodes(count int) []model.Node {
	a.Blueprint.Nodes.Grow(count)
	a.Blueprint.References = slices.Grow(a.Blueprint.References, 2*count)
	return make([]model.Node, count)
}

// EnterNode makes a node the subject of the diagnostics that follow.
func (a *Analysis) EnterNode(name string) {
	a.Checkpoint()
	a.Node = name
}

// TooManyNodes refuses a blueprint for its size.
func (a *Analysis) TooManyNodes(span source.Span, count int) {
	a.LacksNames = true
	a.Errorf(code.TooManyNodes, span, "the blueprint has %d nodes, and the limit is %d", count, MostNodes).
		WithHint("split it into several blueprints")
}

// Findings returns the diagnostics, placed where the user can act on them.
func (a *Analysis) Findings() []diag.Diagnostic {
	vendors := map[*source.File]quirk.Tool{}
	for _, f := range a.Files {
		vendors[f.File] = f.Vendor
	}
	settled := a.withUnusableCatalogs(a.Diagnostics())
	for i := range settled {
		quirk.Settle(&settled[i], a.For, a.Entry.Vendor|vendors[settled[i].Span.File])
	}
	var findings []diag.Diagnostic
	for _, d := range a.foldDirectives(a.foldUnusedFaults(settled)) {
		if d.Span.InProject() || a.relocate(&d) {
			findings = append(findings, d)
		}
	}
	return a.foldGenerated(diag.Sorted(withoutEchoes(findings)))
}

// withoutEchoes keeps one message for a curly quote or another stray character in a
// Cloudify file: the one that names the cause, as the error that it is there.
func withoutEchoes(findings []diag.Diagnostic) []diag.Diagnostic {
	var causes []*diag.Diagnostic
	for i := range findings {
		if c := findings[i].Code; c == code.CurlyQuotes || c == code.NoBreakSpace || c == code.BadCharacter {
			causes = append(causes, &findings[i])
		}
	}
	echoes := map[source.Span]bool{}
	for _, d := range findings {
		for _, cause := range causes {
			if d.Code == code.NonASCII && cause.Span.Contains(d.Span) {
				cause.Severity, echoes[d.Span] = diag.Error, true
			}
		}
	}
	return slices.DeleteFunc(findings, func(d diag.Diagnostic) bool { return d.Code == code.NonASCII && echoes[d.Span] })
}

// relocate moves a problem out of a catalog, to the node or the import that
// brought it to light. It reports whether the problem is worth showing.
func (a *Analysis) relocate(d *diag.Diagnostic) bool {
	var catalog *Catalog
	if i := slices.IndexFunc(a.Files, func(f *File) bool { return f.File == d.Span.File }); i >= 0 {
		catalog = a.Files[i].Catalog
	}
	target := a.importedAt[catalog]
	switch node := a.Blueprint.Nodes.Get(d.Subject.Node); {
	case node != nil && node.NameSpan().InProject():
		target = node.NameSpan()
	case catalog != nil && d.Code != code.UnimportedType:
		return !catalog.Lenient
	case target.IsZero():
		target = a.Entry.File.Span(0, 0)
	}
	if !d.Span.IsZero() && d.Span.File.Origin != source.Builtin {
		d.Related = append(slices.Clip(d.Related), diag.Related{Span: d.Span, Message: "the catalog asks for it here"})
	}
	d.Span, d.Suggestion = target, ""
	return true
}

// Describe reads the description of an entry.
func Describe(body *yamldoc.Node) string {
	return strings.TrimSpace(dialect.TextOf(body.Get("description")))
}

// Declare returns the common part of what an entry declares under a name.
func Declare(name string, e yamldoc.Entry) model.Decl {
	return model.Decl{Name: name, Description: Describe(e.Value), Syntax: e}
}
