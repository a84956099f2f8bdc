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
	layer *layer // nil for a type of the project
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

// TypeSet resolves the types of one blueprint. It takes those of catalogs from the cache where it can.
type TypeSet struct {
	analysis     *Analysis
	definer      Definer
	declarations []*Declaration // those that the cache does not have
	byType       map[*model.Type]*Declaration
	postponed    []func()
	isResolved   bool

	// sharesLayer puts all catalogs in one layer. Only a dialect that merges its files tells [TypeSet.Uses] of every use.
	sharesLayer   bool
	layers        map[*Catalog]*layer // by the result of layerOwner
	ordered       []*layer
	isNew         map[*layer]bool // the layers that this analysis fills
	isLeaky       map[*layer]bool // those of them that depend on the project
	projectReport *diag.Reporter
}

// NewTypeSet gives each declaration its Type.
func (a *Analysis) NewTypeSet(declarations []*Declaration) *TypeSet {
	s := &TypeSet{
		analysis: a,
		isNew:    map[*layer]bool{}, isLeaky: map[*layer]bool{}, projectReport: a.Reporter,
	}
	s.sharesLayer = !a.Syntax.Traits().MergedImports
	wanted := map[*Catalog][]*Declaration{}
	for _, d := range declarations {
		if d.File.Catalog != nil {
			owner := s.layerOwner(d.File)
			wanted[owner] = append(wanted[owner], d)
		}
	}
	s.layers = a.cache.layers.find(wanted)
	taken := map[*layer]int{}
	for _, d := range declarations {
		if owner := s.layerOwner(d.File); d.File.Catalog != nil && s.layers[owner] == nil {
			s.layers[owner] = &layer{keys: lists.Map(wanted[owner], keyOf), needs: map[*layer]bool{}}
			s.isNew[s.layers[owner]] = true
		}
		if d.layer = s.layerOf(d.File); d.layer == nil || s.isNew[d.layer] {
			d.create()
			s.declarations = append(s.declarations, d)
		} else {
			d.Type, d.state = d.layer.types[taken[d.layer]], complete
		}
		if taken[d.layer]++; taken[d.layer] == 1 && d.layer != nil {
			s.ordered = append(s.ordered, d.layer)
		}
	}
	s.byType = make(map[*model.Type]*Declaration, len(s.declarations))
	for _, d := range s.declarations {
		s.byType[d.Type] = d
	}
	return s
}

// layerOwner returns the catalog of a file if each catalog has a layer of its own, and else nil.
func (s *TypeSet) layerOwner(f *File) *Catalog {
	if s.sharesLayer {
		return nil
	}
	return f.Catalog
}

// layerOf returns nil for a file of the project.
func (s *TypeSet) layerOf(f *File) *layer {
	if f.Catalog == nil {
		return nil
	}
	return s.layers[s.layerOwner(f)]
}

func (d *Declaration) create() {
	d.Type = &model.Type{Decl: Declare(d.Name, d.Entry), Kind: d.Kind, Unchecked: d.Entry.Value.Is(yamldoc.Broken)}
	if d.layer != nil {
		d.Type.Catalog = d.File.Catalog.Name
		d.layer.types = append(d.layer.types, d.Type)
	}
}

// Uses records that a file refers to a type, which is nil if it was not found.
func (s *TypeSet) Uses(from *File, t *model.Type) {
	user := s.layerOf(from)
	switch used := s.byType[t]; {
	case s.isResolved || !s.isNew[user]:
	case t == nil || used != nil && used.layer == nil:
		s.isLeaky[user] = true
	case used != nil:
		user.needs[used.layer] = true
	default: // a type from the cache, or a placeholder
		for _, l := range s.ordered {
			if l.keys[0].catalog.Name == t.Catalog {
				user.needs[l] = true
			}
		}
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
	s.postponed, s.isResolved = nil, true
	for _, l := range s.ordered {
		s.analysis.Add(l.report.Diagnostics()...)
		if s.isNew[l] && !s.isLeaky[l] {
			s.analysis.cache.layers.add(l)
		}
	}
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
	if s.definer == nil || s.isResolved {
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
	if a.Reporter = s.projectReport; d.layer != nil {
		a.Reporter = &d.layer.report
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
