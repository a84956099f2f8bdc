package model

import (
	"math"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// TypeKind says what a type describes. Each kind has its own names.
type TypeKind string

// The kinds of type.
const (
	DataType         TypeKind = "data"
	ArtifactType     TypeKind = "artifact"
	CapabilityType   TypeKind = "capability"
	InterfaceType    TypeKind = "interface"
	RelationshipType TypeKind = "relationship"
	NodeType         TypeKind = "node"
	GroupType        TypeKind = "group"
	PolicyType       TypeKind = "policy"
	TriggerType      TypeKind = "trigger" // Cloudify's policy_triggers; its parameters are the Properties
)

// Types holds the types that the main file can name.
type Types struct {
	ByKind map[TypeKind]Table[*Type] // by full name, in load order
	// Aliases are further names, such as TOSCA's short ones.
	Aliases map[TypeKind]map[string]*Type
}

// Lookup returns the type that a name means in the main file, or nil.
func (t *Types) Lookup(kind TypeKind, name string) *Type {
	if found := t.ByKind[kind].Get(name); found != nil {
		return found
	}
	return t.Aliases[kind][name]
}

// Type is a type with everything that it inherits merged in, parents' members first.
type Type struct {
	Decl
	Kind   TypeKind
	Parent *Type
	// Catalog is the [Catalog.Name] that it comes from, or "" if it is the blueprint's own.
	Catalog string
	// Unchecked marks a placeholder for a name that nothing defines, and types
	// that derive from one. Nothing that depends on such a type is reported.
	Unchecked bool
	Abstract  bool
	// Open marks a type whose values and templates may have properties that it does not define.
	Open bool
	// OtherAncestors names the types that it derives from by another way than Parent, as Unfurl allows.
	OtherAncestors []string
	Metadata       *Value
	// Guide is what a plugin expects of a node type, or nil. Successor is nil unless a guide says that the type is deprecated.
	Guide     *Guide
	Successor *Successor

	Properties   Table[*Property] // an interface type's inputs
	Attributes   Table[*Property] // Cloudify's runtime_properties
	Capabilities Table[*CapabilityDef]
	Requirements Table[*RequirementDef]
	Artifacts    Table[*Artifact]
	Operations   Table[*Operation] // of an interface type
	Behavior

	// Primitive is the built-in type that a data type is or derives from, as
	// the dialect spells it (string, dict, scalar-unit.size); "" for a record.
	Primitive string
	// Values restricts the values of a data type.
	Values Schema
	// Units are those of a scalar-unit type, with their multipliers.
	Units Table[float64]
	// Magnitude is the type of the number in a TOSCA 2.0 scalar.
	Magnitude *Type

	// These lists allow everything when they are empty.
	ValidSources       []*Type // node types, for a capability or relationship
	ValidTargets       []*Type // node types for a relationship; a group's members; a policy's targets
	ValidCapabilities  []*Type // for a relationship
	ValidRelationships []*Type // for a capability
}

// IsA reports whether t is ancestor or derives from it. Types that were read
// from the same declaration are the same, also when their blueprints are not.
func (t *Type) IsA(ancestor *Type) bool {
	for ; t != nil && ancestor != nil; t = t.Parent {
		if t == ancestor || t.Syntax.Key != nil && t.Syntax.Key == ancestor.Syntax.Key && t.Name == ancestor.Name {
			return true
		}
	}
	return false
}

// Derives reports whether t or one of its ancestors has the given name.
func (t *Type) Derives(name string) bool {
	for ; t != nil; t = t.Parent {
		if t.Name == name || slices.Contains(t.OtherAncestors, name) {
			return true
		}
	}
	return false
}

// Schema says which values are allowed. The zero Schema allows all.
type Schema struct {
	// Type is a data type; a primitive is a Type too. It is nil if none is stated.
	Type        *Type
	Constraints []Constraint // besides those in Type.Values
	Entry, Key  *Schema      // of a list or map; if nil, see Type.Values
}

// Primitive returns the built-in type of the schema's values, or "".
func (s *Schema) Primitive() string {
	if s == nil || s.Type == nil {
		return ""
	}
	return s.Type.Primitive
}

// IsRecord reports whether the schema's values are maps of Type.Properties.
func (s *Schema) IsRecord() bool { return s != nil && s.Type != nil && s.Type.Primitive == "" }

// EntrySchema returns the schema of a list's items or a map's values, or nil.
func (s *Schema) EntrySchema() *Schema {
	if s.Entry == nil && s.Type != nil {
		return s.Type.Values.Entry
	}
	return s.Entry
}

// KeySchema returns the schema of a map's keys, or nil.
func (s *Schema) KeySchema() *Schema {
	if s.Key == nil && s.Type != nil {
		return s.Type.Values.Key
	}
	return s.Key
}

// Below returns the schema of a field, key or index, or nil if none is known. So may s be.
func (s *Schema) Below(step string) *Schema {
	switch {
	case s == nil:
		return nil
	case !s.IsRecord():
		return s.EntrySchema()
	case s.Type.Properties.Has(step):
		return &s.Type.Properties.Get(step).Schema
	default:
		return nil
	}
}

// Constraint is one test that a value must pass.
type Constraint struct {
	// Operator is a name such as valid_values, or [Validation].
	Operator string
	Operand  *Value
	Message  string // the author's own words for a failure
}

// Validation is the operator of a TOSCA 2.0 clause, whose operand is a boolean expression.
const Validation = "validation"

// Property defines a property, attribute, input, output or parameter.
type Property struct {
	Decl
	Schema
	Required bool
	Default  *Value // in Cloudify, a data type's field defaults are filled in
	Value    *Value // of an output, a fixed property or a computed attribute
	Status   string // such as deprecated
	Label    string // Cloudify's display_label
	Hidden   bool
}

// Unbounded is the upper end of a [Range] that has none.
const Unbounded = math.MaxInt32

// Range bounds a count, both ends included.
type Range struct{ Min, Max int }

// CapabilityDef is a capability that a node type offers.
type CapabilityDef struct {
	Decl
	Type         *Type            // never nil
	Properties   Table[*Property] // those of Type, refined
	Attributes   Table[*Property]
	ValidSources []*Type // the definition's own, or else its type's
	// ValidRelationships allows everything when it is empty.
	ValidRelationships []*Type
	Occurrences        Range
}

// RequirementDef is a requirement that a node type has. Types not stated are nil.
type RequirementDef struct {
	Decl
	Capability, Node, Relationship *Type
	Occurrences                    Range
	Interfaces                     Table[*Interface] // added to the relationship's
	Filter                         *yamldoc.Node     // the node_filter that every target must pass, or nil
}

// Behavior holds the operations of a type, a node or a link.
type Behavior struct {
	Interfaces Table[*Interface]
	// Cloudify's relationships have these two instead.
	SourceInterfaces, TargetInterfaces Table[*Interface]
}

// Interface is a named set of operations.
type Interface struct {
	Decl
	Type       *Type            // in TOSCA
	Parameters Table[*Property] // input definitions shared by the operations
	Inputs     *Value           // input values shared by the operations
	Operations Table[*Operation]
	// Notifications are the names that the interface declares, besides those of Type.
	Notifications []string
}

// Operation is an operation, merged down to the type or template that holds it.
type Operation struct {
	Decl
	// Implementation is as written, or "" if the operation does nothing. In
	// TOSCA it is a file, also where the blueprint names an artifact.
	Implementation string
	// ImplementationSyntax is where the implementation is written.
	ImplementationSyntax *Value
	// Plugin and Task are the two halves of a Cloudify mapping. They are set on
	// nodes and links only, and are empty if the implementation is a script.
	Plugin *Plugin
	Task   string

	ArtifactType *Type    // of a TOSCA implementation, if stated
	Dependencies []string // further files of a TOSCA implementation

	Parameters Table[*Property] // input definitions
	Inputs     *Value           // a map of input values, defaults merged; may be nil
	Outputs    *Value

	Executor                           string
	MaxRetries, RetryInterval, Timeout *Value
}

// Artifact is a file that belongs to a TOSCA type or template.
type Artifact struct {
	Decl
	Type       *Type // nil if not stated
	File       string
	Repository string
	DeployPath string
	Properties *Value
}
