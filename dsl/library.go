package dsl

import (
	"maps"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/readers"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Library returns the types that the blueprint can use, by catalog: its own,
// those that it imports, and those that it could import. An on-demand catalog
// lists no types until it is imported; [Snapshot.FindType] finds them by name.
func (s *Snapshot) Library() []model.Catalog {
	var library []model.Catalog
	own, stored := typesOf(s.Types, ""), []*model.Type(nil)
	if s.analysis.HasStoredTypes() {
		isInMainFile := func(t *model.Type) bool { return t.Span().Path() == s.Project.Entry }
		own = slices.DeleteFunc(own, func(t *model.Type) bool { return !isInMainFile(t) })
		stored = slices.DeleteFunc(typesOf(s.typesAtHand(), ""), isInMainFile)
	}
	if len(own) > 0 {
		library = append(library, model.Catalog{Title: "This blueprint", Origin: source.Project, Imported: true, Types: own})
	}
	if len(stored) > 0 {
		library = append(library, model.Catalog{Title: "This repository", Origin: source.Project, Imported: true, Types: stored})
	}
	for _, c := range s.analysis.Catalogs() {
		library = append(library, model.Catalog{Name: c.Name, Title: c.Title, Origin: c.Origin, Edition: s.analysis.EditionOf(c), Imported: true, Types: typesOf(s.Types, c.Name)})
	}
	for c, imports := range s.importable {
		offered := model.Catalog{Name: c.Name, Title: c.Title, Origin: c.Origin, Edition: s.analysis.EditionOf(c), Imports: imports}
		if !c.Builtin.OnDemand {
			offered.Types = typesOf(s.preview(c), c.Name)
		}
		library = append(library, offered)
	}
	return library
}

// FindType returns a type by name, with the items that the blueprint must add
// to its imports before it can use it. It returns nil if no catalog has it.
func (s *Snapshot) FindType(kind model.TypeKind, name string) (t *model.Type, imports []*model.Value) {
	if t := s.Types.Lookup(kind, name); t != nil {
		return t, nil
	}
	for c, imports := range s.importable {
		if !c.MayDefine(name) {
			continue
		}
		if t := s.preview(c).Lookup(kind, name); t != nil && t.Catalog == c.Name {
			return t, imports
		}
	}
	if s.analysis.HasStoredTypes() || strings.HasPrefix(name, "tosca.") {
		return s.typesAtHand().Lookup(kind, name), nil
	}
	return nil, nil
}

// loadEverything analyses the blueprint again, with the types that are loaded only when they are named.
func (s *Snapshot) loadEverything() *model.Types {
	w := s.workspace
	w.mu.Lock()
	defer w.mu.Unlock()
	a, err := resolve.NewAnalysis(s.Project, s.analysis.Library, &w.cache)
	if err != nil {
		return s.Types // the main file has gone since
	}
	a.LoadsEverything = true
	readers.Read(a)
	return a.Blueprint.Types
}

// importable yields the catalogs that are not imported but could be, each with the items that takes.
func (s *Snapshot) importable(yield func(*resolve.Catalog, []*model.Value) bool) {
	a := s.analysis
	if a.Reader == nil {
		return
	}
	loaded := a.Catalogs()
	for _, c := range a.Library.Catalogs {
		if slices.Contains(loaded, c) || a.Library.Named(c.Name) != c {
			continue
		}
		var items []*model.Value
		for name, item := range a.ImportsOf(c).All() {
			if !a.Provides(name) {
				items = append(items, item)
			}
		}
		if len(items) > 0 && !yield(c, items) {
			return
		}
	}
}

// preview returns the types of a blueprint that imports one catalog and nothing else.
func (s *Snapshot) preview(c *resolve.Catalog) *model.Types {
	w, version := s.workspace, s.analysis.Syntax.Version
	w.mu.Lock()
	defer w.mu.Unlock()
	key := previewKey{version, c}
	if w.previews[key] == nil {
		if w.previews == nil {
			w.previews = map[previewKey]*model.Types{}
		}
		w.previews[key] = readers.TypesOf(s.analysis.Library, version, s.analysis.ImportsOf(c).Values())
	}
	return w.previews[key]
}

func typesOf(types *model.Types, catalog string) []*model.Type {
	var found []*model.Type
	for _, kind := range slices.Sorted(maps.Keys(types.ByKind)) {
		for _, t := range types.ByKind[kind].Values() {
			if t.Catalog == catalog {
				found = append(found, t)
			}
		}
	}
	return found
}
