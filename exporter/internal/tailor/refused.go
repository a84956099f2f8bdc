package tailor

import (
	"github.com/toscanvas/toscanvas/dsl/model"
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
