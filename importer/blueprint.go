package importer

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/nodetemplate"
	"github.com/toscanvas/toscanvas/internal/record"
)

const (
	version   = "cloudify_dsl_1_5"
	baseTypes = "cloudify/types/types.yaml"
)

const recordComment = "# What the files held when they were last imported or exported in place. toscanvas keeps this, to notice hand edits.\n"

func newBlueprint(now *reading, latest record.Blueprint) []byte {
	imports := model.NewList(model.NewString(baseTypes))
	for _, name := range now.imports {
		imports.Items = append(imports.Items, model.NewString(name))
	}
	names := naming{of: map[string]string{}, taken: map[string]bool{}}
	text := dsl.FormatBlueprint(model.NewMap(
		field("tosca_definitions_version", model.NewString(version)),
		field("imports", imports),
		field("node_templates", names.templates(now.nodes.Values())),
	))
	return []byte(text + "\n" + recordComment + dsl.FormatValue(model.NewMap(field(record.Section, model.NewMap(field(record.Key, latest.Value()))))))
}

func field(name string, value *model.Value) model.Field { return model.Field{Name: name, Value: value} }

// naming has the names of nodes in the blueprint.
type naming struct {
	of    map[string]string // by id
	taken map[string]bool
}

// name returns the name for an id. Anything else, such as SELF, stays as it is.
func (m naming) name(id string) string {
	if name, isKnown := m.of[id]; isKnown {
		return name
	}
	return id
}

// templates names new nodes, and returns their entries for node_templates.
func (m naming) templates(nodes []*node) *model.Value {
	for _, n := range nodes {
		m.of[n.id] = unused(n.Name, func(name string) bool { return m.taken[name] })
		m.taken[m.of[n.id]] = true
	}
	templates := model.NewMap()
	for _, n := range nodes {
		written := n.Node
		if m.of[n.id] != n.Name && takesName(n.Type) {
			written.Properties = n.withName()
		}
		written = renamed(written, m.name)
		templates.Fields = append(templates.Fields, field(m.of[n.id], nodetemplate.New(written.Type, written.Host, written.Properties, written.Links)))
	}
	return templates
}

// withName returns the node's properties with its name stated.
func (n *node) withName() *model.Value {
	return model.NewMap(field("name", model.NewString(nameInFiles(n.Type, n.Name, nil)))).Overlay(n.Properties)
}
