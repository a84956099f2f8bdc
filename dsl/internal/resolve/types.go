package resolve

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Declaration is a type's entry in a file.
type Declaration struct {
	Kind      model.TypeKind
	Name      string // as the main file knows it
	Entry     yamldoc.Entry
	File      *File
	Namespace string // the prefix of the names that it uses, in Cloudify

	// Type is set by [Analysis.NewTypeSet] and filled by [TypeSet.Resolve].
	Type  *model.Type
	state progress
}

type progress uint8

const (
	waiting progress = iota
	underway
	complete
)

// Definer is the part of type resolution that depends on the dialect.
type Definer interface {
	// Parent looks up the type that a declaration derives from, if any.
	Parent(d *Declaration) *model.Type
	// Define adds a declaration's own members to those that d.Type has inherited.
	// Their tables are shared with the parent, and must be cloned before a change.
	Define(d *Declaration)
}

// TypeSet resolves the types of one blueprint.
//
// The types of catalogs seldom depend on the project, and are most of the work.
// When they do not, they are kept as a layer for the next analysis.
type TypeSet struct {
	analysis     *Analysis
	definer      Definer
	declarations []*Declaration
	byType       map[*model.Type]*Declaration
	postponed    []func()

	layer         *layer
	layerIsCached bool
	layerIsLeaky  bool
	layerReport   *diag.Reporter
	projectReport *diag.Reporter
}

type layer struct {
	keys  []layerKey
	types []*model.Type
	found []diag.Diagnostic
}

type layerKey struct {
	key             *yamldoc.Node
	name, namespace string
	catalog         *Catalog
}

// mostLayers has room for the blueprints of components, which often import a plugin each.
const mostLayers = 16

// NewTypeSet gives each declaration its Type.
func (a *Analysis) NewTypeSet(declarations []*Declaration) *TypeSet {
	s := &TypeSet{
		analysis: a, declarations: declarations, byType: make(map[*model.Type]*Declaration, len(declarations)),
		layer: &layer{}, layerReport: &diag.Reporter{}, projectReport: a.Reporter,
	}
	for _, d := range declarations {
		if d.File.Catalog != nil {
			s.layer.keys = append(s.layer.keys, layerKey{d.Entry.Key, d.Name, d.Namespace, d.File.Catalog})
		}
	}
	if i := slices.IndexFunc(a.cache.layers, func(l *layer) bool { return slices.Equal(l.keys, s.layer.keys) }); i >= 0 {
		s.layer, s.layerIsCached = a.cache.layers[i], true
	}
	cached := s.layer.types
	for _, d := range declarations {
		if d.File.Catalog != nil && s.layerIsCached {
			d.Type, d.state, cached = cached[0], complete, cached[1:]
		} else {
			s.create(d)
		}
		s.byType[d.Type] = d
	}
	return s
}

func (s *TypeSet) create(d *Declaration) {
	d.Type = &model.Type{Decl: Declare(d.Name, d.Entry), Kind: d.Kind, Unchecked: d.Entry.Value.Is(yamldoc.Broken)}
	if d.File.Catalog != nil {
		d.Type.Catalog = d.File.Catalog.Name
		s.layer.types = append(s.layer.types, d.Type)
	}
}

// Uses records that a file refers to a type, which is nil if it was not found.
func (s *TypeSet) Uses(from *File, t *model.Type) {
	if from.Catalog != nil && (t == nil || s.byType[t] != nil && t.Catalog == "") {
		s.layerIsLeaky = true
	}
}

// Resolve links every type to its parent, and then defines it.
func (s *TypeSet) Resolve(definer Definer) {
	s.definer = definer
	for _, d := range s.declarations {
		if d.state == waiting {
			s.within(d, func() { d.Type.Parent = definer.Parent(d) })
		}
	}
	s.breakCycles()
	for _, d := range s.declarations {
		s.Complete(d.Type)
	}
	for _, step := range s.postponed {
		step()
	}
	s.postponed = nil
	if cache := s.analysis.cache; !s.layerIsCached {
		s.layer.found = s.layerReport.Diagnostics()
		if !s.layerIsLeaky {
			cache.layers = append([]*layer{s.layer}, cache.layers[:min(len(cache.layers), mostLayers-1)]...)
		}
	}
	s.analysis.Add(s.layer.found...)
	s.layerReport = s.projectReport
}

// Complete defines t and its ancestors now. It fails if that is already under way.
func (s *TypeSet) Complete(t *model.Type) bool {
	d := s.byType[t]
	if d == nil || d.state != waiting {
		return d == nil || d.state == complete
	}
	s.analysis.Checkpoint()
	d.state = underway
	parentIsComplete := s.Complete(t.Parent)
	if t.Parent != nil {
		inherited := *t.Parent
		inherited.Decl, inherited.Parent, inherited.Catalog = t.Decl, t.Parent, t.Catalog
		inherited.Unchecked = t.Unchecked || t.Parent.Unchecked
		inherited.Abstract, inherited.Metadata, inherited.Successor = false, nil, nil
		*t = inherited
	}
	s.within(d, func() { s.definer.Define(d) })
	s.applyGuides(d)
	d.state = complete
	return parentIsComplete
}

// Later runs a step once every type is complete, such as the check of a default.
func (s *TypeSet) Later(step func()) {
	a := s.analysis
	if s.definer == nil || s.layerReport == s.projectReport {
		step()
		return
	}
	report := a.Reporter
	s.postponed = append(s.postponed, func() {
		a.Reporter = report
		step()
		a.Reporter = s.projectReport
	})
}

// within runs a step whose diagnostics belong with a declaration's layer.
func (s *TypeSet) within(d *Declaration, step func()) {
	a := s.analysis
	outer := a.Reporter
	if a.Reporter = s.projectReport; d.File.Catalog != nil {
		a.Reporter = s.layerReport
	}
	step()
	a.Reporter = outer
}

func (s *TypeSet) breakCycles() {
	parents := func(d *Declaration) []*Declaration {
		if parent := s.byType[d.Type.Parent]; parent != nil && parent.state == waiting {
			return []*Declaration{parent}
		}
		return nil
	}
	for _, cycle := range Cycles(s.declarations, parents) {
		first := cycle[0]
		derivedFrom := first.Entry.Value.Field("derived_from")
		s.within(first, func() {
			d := s.analysis.Errorf(code.TypeCycle, dialect.Place(derivedFrom.Key, derivedFrom.Value), "type %q derives from itself: %s",
				first.Name, SpellCycle(cycle, func(d *Declaration) string { return d.Name }))
			d.WithHint("give one of them another parent")
		})
		for _, member := range cycle {
			member.Type.Parent, member.Type.Unchecked = nil, true
		}
	}
}

// SpellCycle words a loop: a → b → a.
func SpellCycle[T any](cycle []T, name func(T) string) string {
	const shownAtEachEnd = 5
	names := lists.Map(cycle, name)
	if len(names) > 2*shownAtEachEnd+1 {
		names = slices.Replace(names, shownAtEachEnd, len(names)-shownAtEachEnd, "…")
	}
	return strings.Join(append(names, names[0]), " → ")
}
