package resolve

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// usage is the types that a blueprint uses: those that it names, and what these are made of.
//
// A type is made of its ancestors, the data types of its definitions, and the types of its
// capabilities, requirements' capabilities and relationships, interfaces and artifacts. A type
// that is only allowed somewhere, such as a requirement's node or a valid source, is not used.
type usage struct {
	types   map[*model.Type]bool
	aliased []source.Span // text that a used type takes from elsewhere
	// hasUnchecked says that a used type has lost its parent, as each type in a cycle does.
	hasUnchecked bool
	pending      []*model.Type
}

func usageOf(roots []*model.Type) *usage {
	u := &usage{types: map[*model.Type]bool{}}
	u.add(roots...)
	for len(u.pending) > 0 {
		t := u.pending[0]
		u.pending = u.pending[1:]
		u.addPartsOf(t)
	}
	return u
}

func (u *usage) dependsOn(fault diag.Diagnostic, owner *model.Type) bool {
	return u.types[owner] || fault.Code == code.TypeCycle && u.hasUnchecked ||
		slices.ContainsFunc(u.aliased, func(text source.Span) bool { return text.Contains(fault.Span) })
}

func (u *usage) add(types ...*model.Type) {
	for _, t := range types {
		if t != nil && !u.types[t] {
			u.types[t], u.pending = true, append(u.pending, t)
		}
	}
}

func (u *usage) addPartsOf(t *model.Type) {
	u.hasUnchecked = u.hasUnchecked || t.Unchecked && t.Parent == nil && t.Syntax.Key != nil
	u.add(t.Parent, t.Magnitude)
	u.addAliases(t.Syntax.Value)
	u.addSchema(&t.Values)
	u.addDefinitions(t.Properties, t.Attributes)
	for _, c := range t.Capabilities.Values() {
		u.add(c.Type)
		u.addDefinitions(c.Properties, c.Attributes)
	}
	for _, r := range t.Requirements.Values() {
		u.add(r.Capability, r.Relationship)
		u.addInterfaces(r.Interfaces)
	}
	for _, artifact := range t.Artifacts.Values() {
		u.add(artifact.Type)
	}
	u.addOperations(t.Operations)
	u.addInterfaces(t.Interfaces)
}

func (u *usage) addInterfaces(interfaces model.Table[*model.Interface]) {
	for _, in := range interfaces.Values() {
		u.add(in.Type)
		u.addDefinitions(in.Parameters)
		u.addOperations(in.Operations)
	}
}

func (u *usage) addOperations(operations model.Table[*model.Operation]) {
	for _, op := range operations.Values() {
		u.add(op.ArtifactType)
		u.addDefinitions(op.Parameters)
	}
}

func (u *usage) addDefinitions(tables ...model.Table[*model.Property]) {
	for _, table := range tables {
		for _, p := range table.Values() {
			u.addSchema(&p.Schema)
		}
	}
}

func (u *usage) addSchema(s *model.Schema) {
	if s != nil {
		u.add(s.Type)
		u.addSchema(s.Entry)
		u.addSchema(s.Key)
	}
}

func (u *usage) addAliases(n *yamldoc.Node) {
	if n == nil {
		return
	}
	if n.Target != nil {
		n = n.Target
		u.aliased = append(u.aliased, n.Span)
	}
	for _, item := range n.Items {
		u.addAliases(item)
	}
	for _, e := range n.Entries {
		u.addAliases(e.Value)
	}
}
