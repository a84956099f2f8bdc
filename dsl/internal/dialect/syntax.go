// Package dialect holds what the two readers, cloudify and tosca, have in
// common: versions, the shapes of key tables, and how a dialect is written.
package dialect

import (
	"maps"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Section is a part of a blueprint that edits write to.
type Section string

// The sections. A dialect may lack some.
const (
	Imports      Section = "imports"
	NodeTypes    Section = "node_types"
	Inputs       Section = "inputs"
	Nodes        Section = "node_templates"
	Groups       Section = "groups"
	Policies     Section = "policies"
	Outputs      Section = "outputs"
	Capabilities Section = "capabilities"
	Labels       Section = "labels"
	Workflows    Section = "workflows"
)

// Syntax says how one version of a dialect is written, so that editing and
// assistance need no knowledge of dialects. Get one from package readers.
type Syntax struct {
	Version Version
	Schema  yamldoc.Schema
	// Grammar is the shape of a file. Its keys are in their customary order.
	Grammar *Shape
	// Paths lead from the top of a file to each section. Whether one is a Table
	// or, like TOSCA's policies, a List of Pairs, the Grammar tells.
	Paths map[Section][]string
	// LinksKey is the key of a node template's list of links. See [model.Wire.Item].
	LinksKey string
	// CallPrefix stands before a function's name: "$" in TOSCA 2.0.
	CallPrefix string
	Functions  []Function
	// Primitives are the names of the built-in value types.
	Primitives []string
	// TypeNames gives the type to declare for an input that holds a kind of value.
	TypeNames map[model.Kind]string
}

// Function describes an intrinsic function.
type Function struct {
	Name      string
	In        Version // 0 is everywhere
	Arguments string  // for people: "[node, property, key or index...]"
	Doc       string
	// First is what the first argument names, if anything.
	First model.Symbol
}

// Function returns the function of that name in this version, or nil.
func (s *Syntax) Function(name string) *Function {
	for i := range s.Functions {
		if f := &s.Functions[i]; f.Name == name && (f.In == 0 || s.Version.In(f.In)) {
			return f
		}
	}
	return nil
}

// In returns the syntax of one file. A file that follows the drafts of TOSCA 2.0 keeps its topology where 1.3 does.
func (s *Syntax) In(root *yamldoc.Node) *Syntax {
	const final, draft = "service_template", "topology_template"
	if s == nil || s.Version != TOSCA20 || root.Field(draft).Key == nil || root.Field(final).Key != nil {
		return s
	}
	own := *s
	own.Paths = maps.Clone(s.Paths)
	for section, path := range s.Paths {
		if path[0] == final {
			own.Paths[section] = []string{draft, path[1]}
		}
	}
	return &own
}

// Traits returns the traits of this version.
func (s *Syntax) Traits() model.Traits {
	return model.Dialect{Family: s.Version.Family(), Version: s.Version.String()}.Traits()
}

// Call returns a call as this version writes it.
func (s *Syntax) Call(function string, argument *model.Value) *model.Value {
	return model.NewCall(s.CallPrefix+function, argument)
}
