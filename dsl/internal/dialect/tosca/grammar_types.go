package tosca

import (
	. "github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

var typeKinds = []model.TypeKind{
	model.DataType, model.ArtifactType, model.CapabilityType, model.InterfaceType,
	model.RelationshipType, model.NodeType, model.GroupType, model.PolicyType,
}

func typeSection(kind model.TypeKind) string { return string(kind) + "_types" }

func typeNames(kind model.TypeKind) *Shape { return ListOf(TypeName(kind)) }

func typeShape(kind model.TypeKind) *Shape {
	noun := "a " + string(kind) + " type"
	if kind == model.ArtifactType || kind == model.InterfaceType {
		noun = "an " + string(kind) + " type"
	}
	parent := TypeName(kind).Filled(TOSCA20)
	keys := []Key{
		{Name: "derived_from", Shape: byVersion(Unfurl, listOr(typeNames(kind), parent), parent), Doc: "The type that this one extends."},
		{Name: "version", Shape: AnyScalar, Doc: "The version of the type."},
		{Name: "abstract", In: Alien, Shape: AnyBoolean, Doc: "Whether a location has to supply a concrete type for it."},
		{Name: "tags", In: Alien, Doc: "Notes for tools, such as an icon."},
	}
	if kind == model.InterfaceType {
		inputs := TableOf(parameterShape())
		return interfaceShape(noun, inputs, operationInputsShape(), keys...)
	}
	keys = append(keys, Key{Name: "properties", Shape: definitionsShape(since13), Doc: "What a template of this type can be given."})
	return described(noun, append(keys, kindKeys(kind)...)...)
}

func kindKeys(kind model.TypeKind) []Key {
	attributes := Key{Name: "attributes", Shape: definitionsShape(since13 | Alien), Doc: "What an instance learns while it runs."}
	interfaces := Key{Name: "interfaces", Shape: interfacesShape(operationInputsShape()), Doc: "Operations, by interface."}
	capabilities := Key{Name: "capabilities", Shape: TableOf(capabilityDefinitionShape()), Doc: "What it offers to other nodes."}
	requirements := Key{Name: "requirements", Shape: ListOf(requirementDefinitionShape()), Doc: "What it needs from other nodes."}
	workflows := Key{Name: "workflows"}
	switch kind {
	case model.DataType:
		return append(restrictionKeys(schemaShape()),
			Key{Name: "units", In: TOSCA20, Shape: AnyMap, Doc: "A scalar's units, each with its multiplier."},
			Key{Name: "prefixes", In: TOSCA20, Shape: AnyMap, Doc: "Prefixes of a scalar's units, each with its multiplier."},
			Key{Name: "data_type", In: TOSCA20, Shape: TypeName(model.DataType), Doc: "The type of a scalar's number: float unless stated."},
			Key{Name: "canonical_unit", In: TOSCA20, Shape: AnyText, Doc: "The unit that a scalar's values are converted to."})
	case model.ArtifactType:
		return []Key{
			{Name: "mime_type", Shape: AnyText, Doc: "The media type of its files."},
			{Name: "file_ext", Shape: ListOf(AnyScalar), Doc: "The extensions of its files."},
		}
	case model.CapabilityType:
		return append(admissionKeys(), attributes)
	case model.RelationshipType:
		return []Key{
			attributes, interfaces, workflows,
			{Name: "artifacts", In: Alien, Shape: artifactsShape(), Doc: "Files that its operations need."},
			{Name: "valid_target_types", In: TOSCA1x, Shape: typeNames(model.CapabilityType), Doc: "The capability types that it may end at."},
			{Name: "valid_capability_types", In: TOSCA20, Shape: typeNames(model.CapabilityType), Doc: "The capability types that it may end at."},
			{Name: "valid_target_node_types", In: TOSCA20, Shape: typeNames(model.NodeType), Doc: "The node types that it may end at."},
			{Name: "valid_source_node_types", In: TOSCA20, Shape: typeNames(model.NodeType), Doc: "The node types that it may start at."},
		}
	case model.NodeType:
		return []Key{
			attributes, capabilities, requirements, interfaces, workflows,
			{Name: "artifacts", Shape: artifactsShape(), Doc: "Files that belong to every node of the type."},
		}
	case model.GroupType:
		return []Key{
			attributes, interfaces, capabilities, requirements,
			{Name: "members", Shape: typeNames(model.NodeType), Doc: "The node types that may be members."},
		}
	default:
		return []Key{
			{Name: "targets", Shape: typeNames(model.NodeType), Doc: "The node and group types that it may apply to."},
			{Name: "triggers", Doc: "Events, conditions and the actions that they set off."},
		}
	}
}

func admissionKeys() []Key {
	return []Key{
		{Name: "valid_source_types", In: TOSCA1x, Shape: typeNames(model.NodeType), Doc: "The node types that may use the capability."},
		{Name: "valid_source_node_types", In: TOSCA20, Shape: typeNames(model.NodeType), Doc: "The node types that may use the capability."},
		{Name: "valid_relationship_types", In: TOSCA20, Shape: typeNames(model.RelationshipType), Doc: "The relationship types that may end at it."},
	}
}

func capabilityDefinitionShape() *Shape {
	return ShortOr(TypeName(model.CapabilityType), described("a capability definition", append([]Key{
		{Name: "type", Shape: TypeName(model.CapabilityType), Doc: "The kind of capability."},
		{Name: "properties", Shape: definitionsShape(always), Doc: "Refinements of its type's properties; a bare value sets a default."},
		{Name: "attributes", Shape: definitionsShape(always), Doc: "Refinements of its type's attributes."},
		{Name: "occurrences", In: TOSCA1x, Shape: AnyList, Doc: "The fewest and most relationships that may end at it."},
		{Name: "lower_bound", In: Alien, Shape: AnyScalar},
		{Name: "upper_bound", In: Alien, Shape: AnyScalar},
	}, admissionKeys()...)...))
}

func requirementDefinitionShape() *Shape {
	relationship := ShortOr(TypeName(model.RelationshipType), described("a relationship definition",
		Key{Name: "type", Shape: TypeName(model.RelationshipType), Doc: "The kind of relationship."},
		Key{Name: "interfaces", Shape: interfacesShape(operationInputsShape()), Doc: "Additions to the relationship's operations."},
		Key{Name: "properties", In: TOSCA20, Shape: definitionsShape(always), Doc: "Refinements of the relationship's properties."},
		Key{Name: "attributes", In: TOSCA20, Shape: definitionsShape(always), Doc: "Refinements of the relationship's attributes."},
	))
	long := described("a requirement definition",
		Key{Name: "capability", Shape: TypeName(model.CapabilityType), Doc: "The type of capability that a target must offer."},
		Key{Name: "node", Shape: TypeName(model.NodeType), Doc: "The type that a target must have."},
		Key{Name: "relationship", Shape: relationship, Doc: "The kind of relationship that it makes."},
		Key{Name: "occurrences", In: TOSCA1x, Shape: AnyList, Doc: "The fewest and most assignments: [1, 1] unless stated."},
		Key{Name: "count_range", In: TOSCA20, Shape: AnyList, Doc: "The fewest and most assignments: [0, UNBOUNDED] unless stated."},
		Key{Name: "node_filter", Shape: nodeFilterShape(), Doc: "Tests that a target must pass."},
		Key{Name: "type", In: Alien, Shape: TypeName(model.CapabilityType)},
		Key{Name: "relationship_type", In: Alien, Shape: TypeName(model.RelationshipType)},
		Key{Name: "lower_bound", In: Alien, Shape: AnyScalar},
		Key{Name: "upper_bound", In: Alien, Shape: AnyScalar},
	)
	pair := &Shape{Form: Pair, Item: ShortOr(TypeName(model.CapabilityType), long)}
	besideName := *long // as old Alien files have them
	besideName.Item = pair.Item
	return &Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if v == Alien && len(n.Fields()) > 1 {
			return &besideName
		}
		return pair
	}}
}
