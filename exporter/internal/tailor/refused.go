package tailor

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

func (t *Template) dropUnknownKeys() {
	drop := func(body *model.Value, at place, keys []string) {
		for _, key := range keys {
			if remove(body, key) != nil {
				t.report(output.Differs, at.below(key), "dropped: %s does not read it", t.reader.Title)
			}
		}
	}
	drop(t.Topology, place{}, t.reader.UnknownSections)
	for e := range t.entities() {
		drop(e.body, e.place, t.reader.UnknownTemplateKeys)
	}
	for _, kind := range []model.TypeKind{model.RelationshipType, model.GroupType, model.PolicyType} {
		for _, declared := range t.section(kind).Entries() {
			if t.reader.LacksTypeMetadata && remove(declared.Value, "metadata") != nil {
				t.report(output.Harmless, place{path: declared.Name + ".metadata"}, "dropped: %s does not read it", t.reader.Title)
			}
		}
	}
}

// dropRemoveSource leaves out the operation remove_source, which the standard mentions but does not declare.
// One that has no implementation goes for every reader.
func (t *Template) dropRemoveSource() {
	for _, e := range t.holders() {
		in := e.body.Get("interfaces", "Configure")
		op := in.Get("operations", "remove_source")
		isIdle := op.Is(model.Map) && op.Get("implementation") == nil
		if op == nil || !t.reader.LacksRemoveSource && (!isIdle || !t.reader.IsStandard()) {
			continue
		}
		if !isIdle {
			t.report(output.Differs, e.below("Configure", "remove_source"), "dropped: %s does not read it", t.reader.Title)
		}
		remove(in.Get("operations"), "remove_source")
		removeIfEmpty(in, "operations")
		removeIfEmpty(e.body.Get("interfaces"), "Configure")
		removeIfEmpty(e.body, "interfaces")
	}
}

// dropLooseSubstitution serves a reader that wants a template's inputs and outputs
// to be the properties and attributes of the type that it stands for.
func (t *Template) dropLooseSubstitution() {
	name := t.Topology.Get("substitution_mappings", "node_type").Literal()
	if name == "" || !t.reader.MatchesSubstitutions {
		return
	}
	declared, base := t.lineage(model.NodeType, name)
	isLoose := len(declared) == 0
	for _, f := range t.Topology.Get("inputs").Entries() {
		isLoose = isLoose || f.Value.Get("default") == nil && t.member(model.NodeType, name, "properties", f.Name) == nil && !base.Properties.Has(f.Name)
	}
	for _, key := range t.Topology.Get("outputs").Keys() {
		isLoose = isLoose || t.member(model.NodeType, name, "attributes", key) == nil && !base.Attributes.Has(key)
	}
	for _, properties := range t.members(model.NodeType, name, "properties") {
		for _, f := range properties.Entries() {
			isLoose = isLoose || isRequired(f.Value) && f.Value.Get("default") == nil && t.input(f.Name) == nil
		}
	}
	for _, p := range base.Properties.Values() {
		isLoose = isLoose || p.Required && p.Default == nil && t.input(p.Name) == nil
	}
	if isLoose {
		remove(t.Topology, "substitution_mappings")
		t.report(output.Differs, place{path: "substitution_mappings"},
			"dropped: %s wants the inputs and outputs to be the properties and attributes of a declared type, and those of %s are not", t.reader.Title, name)
	}
}

func isRequired(def *model.Value) bool { return !def.Get("required").Equal(model.NewBool(false)) }

// loosenDefinitions drops the restrictions on values that the reader fails on.
func (t *Template) loosenDefinitions() {
	t.definitions(func(def *model.Value, at place) {
		if t.reader.NestsNoSchemas && remove(def.Get("entry_schema"), "entry_schema") != nil {
			remove(def.Get("entry_schema"), "key_schema")
			t.report(output.Harmless, at, "%s reads no schema within a schema, so the inner one is dropped", t.reader.Title)
		}
		t.fitConstraints(def, at)
		t.fitConstraints(def.Get("entry_schema"), at)
	})
}

func (t *Template) fitConstraints(def *model.Value, at place) {
	constraints, kind := def.Get("constraints"), def.Get("type").Literal()
	if constraints == nil {
		return
	}
	var kept []*model.Value
	for _, f := range listed(constraints) {
		isOrder := f.Name == "in_range" || strings.HasPrefix(f.Name, "greater_") || strings.HasPrefix(f.Name, "less_")
		switch {
		case isOrder && slices.Contains(t.reader.UnorderedTypes, kind):
			t.report(output.Differs, at, "the constraint %s is dropped: %s cannot compare a %s", f.Name, t.reader.Title, kind)
		case t.reader.LacksConstraints && f.Name == "valid_values" && kind == "list" && len(f.Value.Items) == 1: // it would apply it to each entry
			kept = append(kept, draft.Pair("equal", f.Value.Items[0]))
		case t.reader.LacksConstraints && (t.isRecord(kind) || f.Name == "valid_values" && kind == "list" || f.Name == "greater_than" && strings.HasPrefix(kind, "scalar-unit.")):
			t.report(output.Differs, at, "the constraint %s is dropped: %s does not take it on a %s", f.Name, t.reader.Title, kind)
		case f.Name == "length" && (kind == "list" || kind == "map"): // tosca-parser takes it only on a string
			kept = append(kept, draft.Pair("min_length", f.Value), draft.Pair("max_length", clone(f.Value)))
		default:
			kept = append(kept, model.NewMap(f))
		}
	}
	constraints.Items = kept
	removeIfEmpty(def, "constraints")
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
