package edit

import (
	"maps"
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A definition is what the model knows of a place within a property. All of it may be nil.
type definition struct {
	schema   *model.Schema
	value    *model.Value // with defaults merged
	fallback *model.Value // the type's default
}

// definitionAt reads the latest analysis.
func (s *session) definitionAt(p place) definition {
	if p.owner == 0 || len(p.path) < p.owner {
		return definition{}
	}
	values, definitions, rest := s.propertiesAt(p)
	if len(rest) == 0 {
		return definition{}
	}
	d := definition{value: values.Get(rest[0])}
	if property := definitions.Get(rest[0]); property != nil {
		d.schema, d.fallback = &property.Schema, property.Default
	}
	for _, key := range rest[1:] {
		fallback := d.fallback.At(key)
		if fallback == nil && d.schema.IsRecord() && d.schema.Type.Properties.Has(key) {
			fallback = d.schema.Type.Properties.Get(key).Default
		}
		d = definition{d.schema.Below(key), d.value.At(key), fallback}
	}
	if input := s.componentInputAt(p); input != nil && !input.IsRecord() { // a data type of the inner blueprint has no name here
		d.schema = &input.Schema
	}
	return d
}

// componentInputAt returns the input of a component's blueprint that a place gives a value to, or nil.
func (s *session) componentInputAt(p place) *model.Property {
	node, path := s.snap.Nodes.Get(p.name), p.path[p.owner:]
	if p.section != dialect.Nodes || node == nil || node.Boundary == nil ||
		!slices.Equal(path[:len(path)-1], []string{"properties", "resource_config", "deployment", "inputs"}) {
		return nil
	}
	return node.Boundary.Inputs.Get(path[len(path)-1])
}

// propertiesAt returns the set of properties or inputs that holds a place, and the path below it.
func (s *session) propertiesAt(p place) (values *model.Value, definitions model.Table[*model.Property], rest []string) {
	path := p.path[p.owner:]
	cut := slices.IndexFunc(path, func(key string) bool { return key == "properties" || key == "inputs" })
	if cut < 0 {
		return nil, definitions, nil
	}
	holder, rest := path[:cut], path[cut+1:]
	if i := slices.IndexFunc(s.snap.Policies, func(policy *model.Policy) bool { return policy.Name == p.name }); i >= 0 && p.section == dialect.Policies {
		return s.snap.Policies[i].Properties, s.snap.Policies[i].Type.Properties, rest
	}
	node := s.snap.Nodes.Get(p.name)
	switch {
	case node == nil || p.section != dialect.Nodes:
	case len(holder) == 0:
		return node.Properties, node.Type.Properties, rest
	case len(holder) == 1:
	case holder[0] == "capabilities" && node.Capabilities.Has(holder[1]):
		capability := node.Capabilities.Get(holder[1])
		return capability.Properties, capability.Def.Properties, rest
	case holder[0] == "interfaces" && node.Interfaces.Has(holder[1]):
		if operation := node.Interfaces.Get(holder[1]).Operations.Get(holder[len(holder)-1]); operation != nil {
			return operation.Inputs, operation.Parameters, rest
		}
	case holder[0] == s.syntax.LinksKey && path[cut] == "properties":
		if i, err := strconv.Atoi(holder[1]); err == nil && i >= 0 && i < len(node.Links) && node.Links[i].Type != nil {
			return node.Links[i].Properties, node.Links[i].Type.Properties, rest
		}
	}
	return nil, definitions, nil
}

// outermostDefault returns the start of a place's path that is not written, but has a map or list for a value.
func (s *session) outermostDefault(p place) (place, *model.Value) {
	for length := len(p.path) - len(s.follow(p).Rest) + 1; length < len(p.path); length++ {
		if v := s.definitionAt(p.upto(length)).value; len(v.Entries())+len(v.Elements()) > 0 {
			return p.upto(length), v
		}
	}
	return p, nil
}

// override is [session.put] for values that may lie inside a default. Whether
// the rest of a default survives depends on dialect and type, so it tries
// without a copy, and then copies what the analysis shows to be lost.
func (s *session) override(assignments []assignment, scope Scope) error {
	undo := *s
	undo.docs, undo.stale, undo.batches = maps.Clone(s.docs), maps.Clone(s.stale), map[string]*splice.Batch{}
	outer, defaults := slices.Clone(assignments), map[int]*model.Value{}
	for i, a := range assignments {
		if err := s.checkIndexes(a.place); err != nil {
			return err
		}
		if p, v := s.outermostDefault(a.place); v != nil {
			defaults[i], outer[i] = v, assignment{p, s.overlaid(a, len(p.path), v, v)}
		}
	}
	if err := s.put(scope, outer...); err != nil {
		return err
	}
	if len(defaults) == 0 {
		return s.dropCopiedDefaults(placesOf(assignments), scope)
	}
	s.analyse()
	lost := false
	for i, before := range defaults {
		value := s.overlaid(assignments[i], len(outer[i].path), before, s.definitionAt(outer[i].place).value)
		lost, outer[i].value = lost || !splice.Equal(value, outer[i].value), value
	}
	if !lost {
		return nil
	}
	*s = undo
	return s.put(scope, outer...)
}

// overlaid returns the assigned value within what must be written of a default: all that is not in survivors.
func (s *session) overlaid(a assignment, depth int, before, survivors *model.Value) *yamldoc.Node {
	if depth == len(a.path) || !before.Is(model.Map) && !before.Is(model.List) {
		return s.nested(a, depth, nil)
	}
	key := a.path[depth]
	if before.Is(model.List) {
		list := s.written(before)
		i, _ := strconv.Atoi(key)
		list.Items = slices.Replace(list.Items, i, min(i+1, len(list.Items)), s.overlaid(a, depth+1, before.At(key), nil))
		return list
	}
	kept := yamlout.Map()
	for _, f := range before.With(key, before.Get(key)).Fields {
		if f.Name == key {
			kept.Entries = append(kept.Entries, yamlout.Pair(key, s.overlaid(a, depth+1, f.Value, survivors.Get(key))))
		} else if !f.Value.Equal(survivors.Get(f.Name)) {
			kept.Entries = append(kept.Entries, s.written(model.NewMap(f)).Entries...)
		}
	}
	return kept
}

// checkIndexes refuses a path that does not fit the lists of a default.
func (s *session) checkIndexes(p place) error {
	for length := len(p.path) - len(s.follow(p).Rest) + 1; length < len(p.path); length++ {
		list, key := s.definitionAt(p.upto(length)).value, p.path[length]
		if list.Is(model.List) && list.At(key) == nil && key != strconv.Itoa(len(list.Items)) {
			return refuseIndex(p.upto(length), key, len(list.Items))
		}
	}
	return nil
}

// defaultWithout returns the override that takes a key or item out of a default.
func (s *session) defaultWithout(p place) (assignment, bool) {
	parent, key := p.upto(len(p.path)-1), p.path[len(p.path)-1]
	d := s.definitionAt(parent)
	if d.value.At(key) == nil || d.schema.IsRecord() || s.follow(parent).IsComplete() {
		return assignment{}, false
	}
	whole := s.written(d.value)
	index, _ := strconv.Atoi(key)
	if whole.Kind == yamldoc.Map {
		index = slices.Index(d.value.Keys(), key)
	}
	return assignment{parent, splice.Like(whole, slices.Delete(splice.Written(whole), index, index+1))}, true
}

// dropCopiedDefaults removes a map or list that an edit inside it has made equal to its default again.
func (s *session) dropCopiedDefaults(places []place, scope Scope) error {
	var copies []place
	for _, p := range places {
		for length := p.owner + 1; length < len(p.path) && scope != ScopeShared; length++ {
			d, trail := s.definitionAt(p.upto(length)), s.follow(p.upto(length))
			if size, _ := d.fallback.Len(); size == 0 || d.schema.IsRecord() || !trail.IsComplete() {
				continue
			}
			if !trail.Last().IsMerged() && trail.End.Style == trail.Last().Holder.Style && d.fallback.Equal(s.syntax.Value(trail.End)) {
				copies = append(copies, p.upto(length))
			}
			break
		}
	}
	return s.remove(copies, scope)
}
