package tailor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

const anyRelationship = "tosca.relationships.Root"

func targetOf(assignment *model.Value) string {
	return cmp.Or(assignment.Get("node"), assignment).Literal()
}

// requirementDefs returns the declared definitions of a node's requirements, nearest first.
func (t *Template) requirementDefs(node *model.Value) []model.Field {
	var defs []model.Field
	for _, list := range t.members(model.NodeType, node.Get("type").Literal(), "requirements") {
		defs = append(defs, listed(list)...)
	}
	return defs
}

// plainLinks returns the relationships that have a type and no more, which [Template.entities] leaves out.
func (t *Template) plainLinks() []entity {
	var links []entity
	for _, node := range t.nodes().Entries() {
		defs := t.requirementDefs(node.Value)
		for _, f := range listed(node.Value.Get("requirements")) {
			name, target := f.Value.Get("relationship"), targetOf(f.Value)
			if i := slices.IndexFunc(defs, func(def model.Field) bool { return def.Name == f.Name }); i >= 0 {
				name = cmp.Or(name, defs[i].Value.Get("relationship"))
			}
			if name.IsScalar() {
				links = append(links, entity{place{node.Name, target}, model.RelationshipType, draft.Pair("type", name), node.Name, target})
			}
		}
	}
	return links
}

// settleOpenRequirements makes a requirement optional if a node leaves it unmet, since the readers search for no target.
func (t *Template) settleOpenRequirements() {
	for _, node := range t.nodes().Entries() {
		at, counts := place{node: node.Name, path: "requirements"}, map[string]int64{}
		t.dropOpenAssignments(node.Value, at)
		for _, f := range listed(node.Value.Get("requirements")) {
			counts[f.Name]++
		}
		for _, def := range t.requirementDefs(node.Value) {
			bounds := def.Value.Get("occurrences").Elements()
			if least, _ := bounds[0].Int(); least > counts[def.Name] {
				bounds[0] = model.NewInt(counts[def.Name])
				t.report(output.Differs, at.below(def.Name), "it has no target, so it is now optional; link it if the node needs one")
			}
			if most, isBounded := bounds[1].Int(); isBounded && most < counts[def.Name] { // tosca-parser counts against each ancestor's too
				bounds[1] = model.NewInt(counts[def.Name])
			}
		}
	}
}

func (t *Template) dropOpenAssignments(node *model.Value, at place) {
	list := node.Get("requirements")
	if list == nil {
		return
	}
	list.Items = slices.DeleteFunc(list.Items, func(item *model.Value) bool {
		f := item.Fields[0]
		isOpen := t.node(targetOf(f.Value)) == nil
		if isOpen && t.reader.NeedsTargets {
			t.report(output.NeedsStep, at.below(f.Name), "dropped: it names no node, and %s supplies none; link it if the node needs one", t.reader.Title)
		}
		return isOpen && t.reader.NeedsTargets
	})
	removeIfEmpty(node, "requirements")
}

// completeRequirements states what a definition may leave out. tosca-parser crashes
// without a node type, and xOpera without a relationship type.
func (t *Template) completeRequirements() {
	t.widenInheritedTargets()
	for _, declared := range t.section(model.NodeType).Entries() {
		for _, def := range listed(declared.Value.Get("requirements")) {
			_, base := t.lineage(model.NodeType, declared.Name)
			widest := "tosca.nodes.Root"
			if normative := base.Requirements.Get(def.Name); normative != nil && normative.Node != nil && t.reader.NeedsNarrowerRequirements {
				widest = normative.Node.Name
			}
			setBefore(def.Value, "node", cmp.Or(def.Value.Get("node"), text(widest)), "relationship", "occurrences")
			setBefore(def.Value, "relationship", cmp.Or(def.Value.Get("relationship"), text(anyRelationship)), "occurrences")
		}
	}
	for _, node := range t.nodes().Entries() {
		defs := t.requirementDefs(node.Value)
		for _, f := range listed(node.Value.Get("requirements")) {
			i := slices.IndexFunc(defs, func(def model.Field) bool { return def.Name == f.Name })
			if i >= 0 && f.Value.Get("relationship") == nil && confusesTOSCAParser(defs[i].Value) {
				set(lengthen(f.Value, "node"), "relationship", clone(defs[i].Value.Get("relationship")))
			}
		}
	}
	for _, declared := range t.section(model.NodeType).Entries() {
		for _, def := range listed(declared.Value.Get("requirements")) {
			if confusesTOSCAParser(def.Value) {
				remove(def.Value, "relationship")
			}
		}
	}
}

// widenInheritedTargets lets a requirement take any node if a derived type asks for one of an unrelated type, as Alien4Cloud allows.
func (t *Template) widenInheritedTargets() {
	for _, declared := range t.section(model.NodeType).Entries() {
		if declared.Value.Get("requirements") == nil {
			continue
		}
		inherited := t.requirementDefs(draft.Pair("type", declared.Value.Get("derived_from")))
		for _, def := range listed(declared.Value.Get("requirements")) {
			for _, wider := range inherited {
				if own := def.Value.Get("node"); wider.Name == def.Name && own != nil && !t.derives(model.NodeType, own.Text, wider.Value.Get("node").Literal()) {
					remove(wider.Value, "node")
				}
			}
		}
	}
}

// assignMappedRequirements gives a node an open assignment of each requirement that a substitution maps.
func (t *Template) assignMappedRequirements() {
	for _, mapping := range t.Topology.Get("substitution_mappings", "requirements").Entries() {
		node, name := t.node(mapping.Value.Items[0].Text), mapping.Value.Items[1].Text
		isNamed := func(f model.Field) bool { return f.Name == name }
		if t.reader.NeedsMappedAssignments && !slices.ContainsFunc(listed(node.Get("requirements")), isNamed) {
			assignments := append(node.Get("requirements").Elements(), draft.Pair(name, model.NewMap()))
			setBefore(node, "requirements", model.NewList(assignments...), "artifacts", "interfaces")
		}
	}
}

// tosca-parser takes the name of a relationship type for a map if it has the word "type" in it.
func confusesTOSCAParser(def *model.Value) bool {
	return strings.Contains(def.Get("relationship").Literal(), "type")
}

// nameRelationships moves each relationship into a template, the only form that xOpera reads. Equal ones share a template.
func (t *Template) nameRelationships() {
	templates := model.NewMap()
	for _, node := range t.nodes().Entries() {
		for _, f := range listed(node.Value.Get("requirements")) {
			body := lengthen(f.Value.Get("relationship"), "type")
			if body == nil {
				continue
			}
			i := slices.IndexFunc(templates.Fields, func(known model.Field) bool { return known.Value.Equal(body) })
			if i < 0 {
				name := node.Name + "_to_" + cmp.Or(targetOf(f.Value), f.Name)
				if len(body.Fields) == 1 {
					name = snakeCase(lastName(body.Get("type").Literal()))
				}
				i = len(templates.Fields)
				set(templates, draft.Unused(name, func(name string) bool {
					return templates.Get(name) != nil || t.declaration(model.RelationshipType, name) != nil
				}), body)
			}
			set(f.Value, "relationship", text(templates.Fields[i].Name))
		}
	}
	if len(templates.Fields) > 0 {
		setBefore(t.Topology, "relationship_templates", templates, "groups", "policies", "outputs", "substitution_mappings", "workflows")
	}
}

func lastName(typeName string) string { return typeName[strings.LastIndexByte(typeName, '.')+1:] }

// snakeCase spells ConnectsTo as connects_to.
func snakeCase(name string) string {
	var out []byte
	for i := range len(name) {
		if i > 0 && name[i] >= 'A' && name[i] <= 'Z' && name[i-1] >= 'a' && name[i-1] <= 'z' {
			out = append(out, '_')
		}
		out = append(out, name[i])
	}
	return strings.ToLower(string(out))
}
