package tosca

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Wiring offers each requirement that the target can fulfil: unmet ones first, a plain dependency last.
// It refuses what Alien would only warn of.
func (Reader) Wiring(b *model.Blueprint, from *model.Node, requirement string) func(*model.Node) ([]model.Wire, error) {
	w := wiring{blueprint: b, version: dialect.ParseVersion(b.Dialect.Version), from: from, bindings: map[binding]int{}}
	for _, node := range b.Nodes.Values() {
		for _, link := range node.Links {
			w.bindings[binding{link.Target, link.Capability}]++
		}
	}
	defs, refuseLoop := w.requirements(requirement), resolve.RefuseLoops(b, from)
	return func(target *model.Node) ([]model.Wire, error) {
		if err := refuseLoop(target); err != nil {
			return nil, err
		}
		var wires []model.Wire
		var refusal error
		for _, def := range defs {
			wire, err := w.wire(def, target)
			if err != nil {
				refusal = cmp.Or(refusal, err)
			} else if requirement != "" || streamOf(def.Relationship) == nil || w.assigned(def.Name) == 0 {
				wires = append(wires, wire)
			}
		}
		if requirement == "" {
			wires = w.withStreams(wires, target)
		}
		if len(wires) == 0 {
			return nil, cmp.Or(refusal, w.lack(requirement))
		}
		return wires, nil
	}
}

type wiring struct {
	blueprint *model.Blueprint
	version   dialect.Version
	from      *model.Node
	bindings  map[binding]int
}

const plainDependency = "dependency"

func (w wiring) lack(requirement string) error {
	if requirement == "" {
		return errors.New(w.from.Name + " has no requirement left to assign")
	}
	return fmt.Errorf("%s has no requirement %q", w.from.Name, requirement)
}

func (w wiring) assigned(requirement string) (count int) {
	for _, link := range w.from.Links {
		if link.Requirement == requirement {
			count++
		}
	}
	return count
}

func (w wiring) requirements(only string) []*model.RequirementDef {
	declared := w.from.Type.Requirements
	if name := cmp.Or(only, plainDependency); w.from.Type.Unchecked && !declared.Has(name) {
		return []*model.RequirementDef{{Decl: model.Decl{Name: name}, Occurrences: model.Range{Max: model.Unbounded}}}
	}
	defs := slices.Clone(keep(declared.Values(), func(def *model.RequirementDef) bool { return only == "" || def.Name == only }))
	rank := func(def *model.RequirementDef) int {
		switch {
		case w.assigned(def.Name) < def.Occurrences.Min:
			return 0
		case def.Name == plainDependency:
			return 2
		default:
			return 1
		}
	}
	slices.SortStableFunc(defs, func(a, b *model.RequirementDef) int { return rank(a) - rank(b) })
	return defs
}

func (w wiring) wire(def *model.RequirementDef, target *model.Node) (model.Wire, error) {
	candidates, misfit := matching{version: w.version, source: w.from.Type, def: def, relationship: def.Relationship, target: target.Type}.candidates()
	free := keep(candidates, func(c *model.CapabilityDef) bool { return w.bindings[binding{target, c.Name}] < c.Occurrences.Max })
	switch {
	case misfit != nil:
		return model.Wire{}, fmt.Errorf("%s cannot be the %s of %s: %s", target.Name, def.Name, w.from.Name, misfit.reason)
	case slices.ContainsFunc(w.from.Links, func(l *model.Link) bool { return l.Requirement == def.Name && l.Target == target }):
		return model.Wire{}, fmt.Errorf("%s is the %s of %s already", target.Name, def.Name, w.from.Name)
	case w.assigned(def.Name) >= def.Occurrences.Max:
		return model.Wire{}, fmt.Errorf("%s has its %s already", w.from.Name, def.Name)
	case len(free) == 0 && len(candidates) > 0:
		return model.Wire{}, fmt.Errorf("capability %s of %s is full", candidates[0].Name, target.Name)
	}
	wire := model.Wire{
		Label: def.Name, Requirement: def.Name, Relationship: def.Relationship,
		Hosting: isHosting(w.version, def.Name, def.Relationship), Item: pairOf(def.Name, model.NewString(target.Name)),
	}
	if len(free) > 0 {
		wire.Capability = free[0].Name
	}
	if s := streamOf(def.Relationship); s != nil {
		wire.Label = s.label
	}
	return wire, nil
}

func pairOf(key string, value *model.Value) *model.Value {
	return model.NewMap(model.Field{Name: key, Value: value})
}

// stream is a kind of link that DCAE's catalog leaves to each component's own type to declare.
type stream struct {
	label, prefix, capability, relationship string
}

var streams = []stream{
	{"Publish", "stream_publish_", "dcae.capabilities.dmmap.topic", catalog.PublishEvents},
	{"Subscribe", "stream_subscribe_", "dcae.capabilities.dmmap.topic", catalog.SubscribeToEvents},
	{"Publish", "stream_publish_", "dcae.capabilities.dmmap.feed", catalog.PublishFiles},
	{"Subscribe", "stream_subscribe_", "dcae.capabilities.dmmap.feed", catalog.SubscribeToFiles},
	{"Policy", "policy_", "dcae.capabilities.policy", catalog.DependsOn},
}

func streamOf(relationship *model.Type) *stream {
	if i := slices.IndexFunc(streams, func(s stream) bool { return relationship.Derives(s.relationship) }); i >= 0 {
		return &streams[i]
	}
	return nil
}

// withStreams adds the wires of a DCAE app that need a new requirement, before the plain dependency.
func (w wiring) withStreams(wires []model.Wire, target *model.Node) []model.Wire {
	if !w.from.Type.Derives(catalog.DockerApp) && !w.from.Type.Derives(catalog.CDAPApp) {
		return wires
	}
	for _, s := range streams {
		isOffered := slices.ContainsFunc(wires, func(wire model.Wire) bool { return wire.Relationship.Derives(s.relationship) })
		isMade := slices.ContainsFunc(w.from.Links, func(l *model.Link) bool { return l.Target == target && l.Type.Derives(s.relationship) })
		def := &model.RequirementDef{
			Capability:   w.blueprint.Types.Lookup(model.CapabilityType, s.capability),
			Relationship: w.blueprint.Types.Lookup(model.RelationshipType, s.relationship),
			Occurrences:  model.Range{Max: 1},
		}
		if isOffered || isMade || def.Capability == nil || def.Relationship == nil || target.Type.Unchecked {
			continue
		}
		for n := 0; def.Name == "" || w.from.Type.Requirements.Has(def.Name); n++ {
			def.Name = s.prefix + strconv.Itoa(n)
		}
		if wire, err := w.wire(def, target); err == nil {
			wire.Declaration = pairOf(def.Name, pairOf("capability", model.NewString(s.capability)).With("relationship", model.NewString(s.relationship)))
			at := slices.IndexFunc(wires, func(other model.Wire) bool { return other.Requirement == plainDependency })
			wires = slices.Insert(wires, int(min(uint(at), uint(len(wires)))), wire)
		}
	}
	return wires
}
