package diff

import (
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// An entry is one named thing that a blueprint declares.
type entry struct {
	name   string
	syntax *yamldoc.Node
	span   source.Span
	node   *model.Node // if it is one
}

func (e *entry) typeName() string {
	if e.node == nil {
		return ""
	}
	return e.node.Type.Name
}

// spanOf is zero for what is implied and not written.
func spanOf(n *yamldoc.Node) source.Span {
	if n == nil {
		return source.Span{}
	}
	return n.Span
}

// subjects holds entries by a key, which is their name unless that could be ambiguous.
type subjects map[Subject]model.Table[*entry]

func (s subjects) put(subject Subject, key string, e *entry) {
	table := s[subject]
	table.Set(key, e)
	s[subject] = table
}

func (s subjects) declare(subject Subject, keyPrefix string, d *model.Decl) {
	if d.NameSpan().InProject() {
		s.put(subject, keyPrefix+d.Name, &entry{name: d.Name, syntax: d.Syntax.Value, span: d.Span()})
	}
}

func subjectsOf(snap *dsl.Snapshot) subjects {
	s := subjects{}
	for _, item := range snap.Imports {
		name := item.Target
		if item.Namespace != "" {
			name += " as " + item.Namespace
		}
		s.put(Import, name, &entry{name: name, syntax: item.Syntax, span: spanOf(item.Syntax)})
	}
	for _, kind := range slices.Sorted(maps.Keys(snap.Types.ByKind)) {
		for _, t := range snap.Types.ByKind[kind].Values() {
			s.declare(Type, string(kind)+" ", &t.Decl)
		}
	}
	for name, node := range snap.Nodes.All() {
		s.put(Node, name, &entry{name, node.Syntax.Value, node.Span(), node})
	}
	for subject, table := range map[Subject]model.Table[*model.Property]{
		Input: snap.Inputs, Output: snap.Outputs, Capability: snap.Capabilities, Label: snap.Labels,
	} {
		for _, p := range table.Values() {
			s.declare(subject, "", &p.Decl)
		}
	}
	for _, group := range snap.Groups.Values() {
		s.declare(Group, "", &group.Decl)
	}
	for _, policy := range snap.Policies {
		s.declare(Policy, "", &policy.Decl)
	}
	for _, workflow := range snap.Workflows.Values() {
		s.declare(Workflow, "", &workflow.Decl)
	}
	return s
}
