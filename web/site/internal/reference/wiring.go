package reference

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Wiring is one way to link a type, with the most general types that can be at the other end.
type Wiring struct {
	Way
	Others []*model.Type
}

// Way is a requirement or a relationship.
type Way struct {
	Label        string
	Relationship *model.Type // may be nil
}

type wire struct {
	Way
	source, target *model.Type
}

type wires []wire

// wiresBetweenTypes asks what the canvas asks, for every pair of node types.
func wiresBetweenTypes(snap *dsl.Snapshot) (all wires) {
	types := snap.Types.ByKind[model.NodeType].Values()
	for _, source := range types {
		wiresTo := snap.Wiring(&model.Node{Decl: model.Decl{Name: "source"}, Type: source}, "")
		for _, target := range types {
			ways, _ := wiresTo(&model.Node{Decl: model.Decl{Name: "target"}, Type: target}) // the error says why there are none
			for _, way := range ways {
				all = append(all, wire{Way{cmp.Or(way.Label, way.Requirement), way.Relationship}, source, target})
			}
		}
	}
	return all
}

func (all wires) from(t *model.Type) []Wiring {
	return all.grouped(func(w wire) (*model.Type, bool) { return w.target, w.source == t })
}

func (all wires) to(t *model.Type) []Wiring {
	return all.grouped(func(w wire) (*model.Type, bool) { return w.source, w.target == t })
}

func (all wires) grouped(otherEnd func(wire) (*model.Type, bool)) (groups []Wiring) {
	var ways model.Table[*Wiring]
	for _, w := range all {
		other, counts := otherEnd(w)
		if !counts {
			continue
		}
		key := w.Label
		if w.Relationship != nil {
			key += " " + w.Relationship.Name
		}
		if !ways.Has(key) {
			ways.Set(key, &Wiring{Way: w.Way})
		}
		ways.Get(key).Others = append(ways.Get(key).Others, other)
	}
	for _, way := range ways.Values() {
		groups = append(groups, Wiring{way.Way, mostGeneral(way.Others)})
	}
	return groups
}

func mostGeneral(types []*model.Type) (general []*model.Type) {
	for _, t := range types {
		if !slices.Contains(types, t.Parent) && !slices.Contains(general, t) {
			general = append(general, t)
		}
	}
	return general
}
