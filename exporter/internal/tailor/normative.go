package tailor

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

const blockStorage = "tosca.nodes.Storage.BlockStorage"

// meetNormativeTypes gives nodes what a reader's own edition of a normative type asks for.
func (t *Template) meetNormativeTypes() {
	for _, node := range t.nodes().Entries() {
		typeName := node.Value.Get("type").Literal()
		_, base := t.lineage(model.NodeType, typeName)
		isDeclared := func(name string) bool { return t.member(model.NodeType, typeName, "properties", name) != nil }
		supply := func(name string, value *model.Value) {
			if node.Value.Get("properties", name) == nil && !isDeclared(name) {
				set(ensure(node.Value, "properties", "attributes", "capabilities", "requirements", "artifacts", "interfaces"), name, value)
			}
		}
		switch {
		case base.Name == "tosca.nodes.WebApplication" && (t.reader.NeedsContextRoot || t.reader.IsStandard()):
			supply("context_root", text(""))
		case base.Name == blockStorage && t.reader.TypeNames[blockStorage] != "": // that of TOSCA 1.0
			supply("size", clone(base.Properties.Get("size").Default))
			if !isDeclared("name") {
				t.declareStorageName(node.Value)
			}
		}
	}
}

// declareStorageName gives a block storage a type that has the property name, which came after TOSCA 1.0.
func (t *Template) declareStorageName(node *model.Value) {
	types := ensure(t.Types, "node_types", "group_types", "policy_types")
	if name := node.Get("type"); types.Get(name.Text) == nil {
		name.Text = "converted.nodes.NamedBlockStorage"
		set(ensure(types, name.Text), "derived_from", text(blockStorage))
	}
	properties := ensure(types.Get(node.Get("type").Text), "properties", "attributes", "capabilities", "requirements", "interfaces")
	set(properties, "name", draft.Pair("type", text("string")))
}

// openPolicyTargets lets a policy type that names a normative type target anything. tosca-parser finds no such type there.
func (t *Template) openPolicyTargets() {
	isNormative := func(name *model.Value) bool {
		return t.declaration(model.NodeType, name.Text) == nil && t.declaration(model.GroupType, name.Text) == nil
	}
	for _, declared := range t.section(model.PolicyType).Entries() {
		if slices.ContainsFunc(declared.Value.Get("targets").Elements(), isNormative) && t.nodes() != nil {
			remove(declared.Value, "targets")
			t.report(output.Harmless, place{path: declared.Name}, "its policies may now target any type, since tosca-parser takes no normative type in such a list")
		}
	}
}

// renameTypes gives normative types the names that the reader knows them by.
func (t *Template) renameTypes() {
	for _, root := range []*model.Value{t.Topology, t.Types} {
		walk(root, func(v *model.Value) {
			if known := t.reader.TypeNames[v.Literal()]; known != "" {
				v.Text = known
			}
		})
	}
}
