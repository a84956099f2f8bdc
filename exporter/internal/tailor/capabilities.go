package tailor

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// completeCapabilities serves the readers that check the properties of a capability against its type alone.
// A node that assigns some also states the required ones that its own type supplies, and the capability's type declares them all.
func (t *Template) completeCapabilities() {
	if !t.reader.NeedsStatedValues {
		return
	}
	for _, node := range t.nodes().Entries() {
		for _, f := range node.Value.Get("capabilities").Entries() {
			defs, assigned := t.members(model.NodeType, node.Value.Get("type").Literal(), "capabilities", f.Name), f.Value.Get("properties")
			for _, def := range defs {
				for _, refined := range def.Get("properties").Entries() {
					if assigned != nil {
						t.completeCapability(assigned, defs[0].Get("type").Literal(), refined)
					}
				}
			}
		}
	}
}

func (t *Template) completeCapability(assigned *model.Value, typeName string, refined model.Field) {
	declared, base := t.lineage(model.CapabilityType, typeName)
	ofType, fallback := t.member(model.CapabilityType, typeName, "properties", refined.Name), refined.Value.Get("default")
	switch isAssigned := assigned.Get(refined.Name) != nil; {
	case ofType != nil && isRequired(ofType) && ofType.Get("default") == nil && !isAssigned && fallback != nil:
		add(assigned, refined.Name, clone(fallback))
	case ofType == nil && !base.Properties.Has(refined.Name) && isAssigned && len(declared) > 0:
		optional := clone(refined.Value)
		remove(optional, "default")
		set(optional, "required", model.NewBool(false))
		add(ensure(declared[0], "properties", "attributes"), refined.Name, optional)
	}
}

// breakSourceLoops drops each list of valid sources that leads back to its own type,
// by way of parents, capabilities and other such lists.
func (t *Template) breakSourceLoops() {
	if !t.reader.FailsOnSourceLoops {
		return
	}
	for _, kind := range []model.TypeKind{model.CapabilityType, model.NodeType} {
		for _, declared := range t.section(kind).Entries() {
			for _, holder := range append([]model.Field{{Value: declared.Value}}, declared.Value.Get("capabilities").Entries()...) {
				reached := map[*model.Value]bool{}
				if t.reachSources(holder.Value, reached); reached[declared.Value] {
					remove(holder.Value, "valid_source_types")
					t.report(output.Differs, place{path: declared.Name}.below(holder.Name),
						"it now admits any node, since %s fails on valid sources that lead back to their own type", t.reader.Title)
				}
			}
		}
	}
}

// reachSources adds the types that the valid sources of a capability, or of its type, are made of.
func (t *Template) reachSources(capability *model.Value, reached map[*model.Value]bool) {
	for _, name := range capability.Get("valid_source_types").Elements() {
		t.reach(model.NodeType, name, reached)
	}
}

func (t *Template) reach(kind model.TypeKind, name *model.Value, reached map[*model.Value]bool) {
	declared := t.declaration(kind, name.Literal())
	if declared == nil || reached[declared] {
		return
	}
	reached[declared] = true
	t.reach(kind, declared.Get("derived_from"), reached)
	t.reachSources(declared, reached)
	for _, f := range declared.Get("capabilities").Entries() {
		t.reach(model.CapabilityType, f.Value.Get("type"), reached)
		t.reachSources(f.Value, reached)
	}
}
