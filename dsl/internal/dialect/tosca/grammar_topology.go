package tosca

import (
	. "github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func topologyShape() *Shape {
	// TOSCA 2.0 lets a bare value stand for a parameter that has it.
	parameter := &Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if v == TOSCA20 && isBareParameter(n) {
			return nil
		}
		return parameterShape()
	}}
	return recordOf("a topology", description(),
		Key{Name: "metadata", In: TOSCA20, Shape: metadata().Shape, Doc: metadata().Doc},
		Key{Name: "tags", In: Alien, Doc: "Notes for tools."},
		Key{Name: "inputs", Shape: section(parameter), Doc: "Values that are given at deployment."},
		Key{Name: "input_artifacts", In: Alien, Shape: TableOf(artifactShape()), Doc: "Files that are given at deployment."},
		Key{Name: "node_templates", Required: TOSCA20, Shape: TableOf(nodeShape()), Doc: "The nodes to deploy."},
		Key{Name: "relationship_templates", Shape: section(relationshipTemplateShape()), Doc: "Relationships that several requirements can name."},
		Key{Name: "groups", Shape: section(groupShape()), Doc: "Named sets of nodes."},
		Key{Name: "policies", Shape: PairsOf(policyShape()).Filled(TOSCA20), Doc: "Rules for nodes and groups, such as where to place them."},
		Key{Name: "outputs", Shape: section(parameter), Doc: "Values that a deployment shows."},
		Key{Name: "substitution_mappings", Shape: substitutionShape().Filled(TOSCA20), Doc: "Offers the whole topology as one node type."},
		Key{Name: "workflows", In: since11 | Alien, Shape: section(workflowShape()), Doc: "Procedures, each a graph of steps."},
	)
}

func isBareParameter(n *yamldoc.Node) bool {
	fields := n.Fields()
	return !n.IsNull() && !n.Is(yamldoc.Broken) && (!n.Is(yamldoc.Map) || len(fields) == 1 && len(fields[0].Name()) > 1 && fields[0].Name()[0] == '$')
}

func nodeName() *Shape { return &Shape{Form: Scalar, Symbol: model.NodeSymbol} }

func assignmentKeys() []Key {
	return []Key{
		{Name: "properties", Shape: AnyMap, Doc: "Values for the properties of its type."},
		{Name: "attributes", Shape: AnyMap, Doc: "Values for the attributes of its type."},
	}
}

func templateShape(noun string, kind model.TypeKind, required Version, more ...Key) *Shape {
	keys := append([]Key{{Name: "type", Required: required, Shape: TypeName(kind), Doc: "The kind of " + string(kind) + "."}}, assignmentKeys()...)
	return described(noun, append(keys, more...)...).Filled(always)
}

func assignedInterfaces() Key {
	return Key{Name: "interfaces", Shape: interfacesShape(AnyMap), Doc: "Implementations and inputs for the operations of its type."}
}

// A template's type is not Required here, because "copy" may supply it.
func nodeShape() *Shape {
	capability := RecordOf("a capability assignment", append(assignmentKeys(),
		Key{Name: "occurrences", In: TOSCA13, Doc: "How many relationships may end at it."},
		Key{Name: "directives", In: TOSCA20, Shape: ListOf(AnyText), Doc: "Whether internal or external nodes may use it."})...)
	return templateShape("a node template", model.NodeType, 0,
		Key{Name: "capabilities", Shape: TableOf(capability), Doc: "Values for the capabilities that it offers."},
		Key{Name: "requirements", Shape: PairsOf(requirementShape()), Doc: "The nodes that it needs, by requirement."},
		assignedInterfaces(),
		Key{Name: "artifacts", Shape: artifactsShape(), Doc: "Files that belong to the node."},
		Key{Name: "directives", Shape: ListOf(AnyText), Doc: "Instructions to the orchestrator, such as select or substitute."},
		Key{Name: "node_filter", Shape: nodeFilterShape(), Doc: "Tests for the existing node that is to be selected."},
		Key{Name: "copy", Shape: nodeName(), Doc: "Another template whose content this one starts from."},
		Key{Name: "count", In: TOSCA20, Doc: "The number of instances."},
		Key{Name: "occurrences", In: TOSCA13, Shape: AnyList, Doc: "The fewest and most instances."},
		Key{Name: "instance_count", In: TOSCA13, Doc: "The number of instances."},
	)
}

func relationshipTemplateShape() *Shape {
	return templateShape("a relationship template", model.RelationshipType, 0, assignedInterfaces(),
		Key{Name: "copy", Shape: AnyScalar, Doc: "Another template whose content this one starts from."})
}

func requirementShape() *Shape {
	target := byVersion(TOSCA20, listOr(AnyList, nodeName()), nodeName())
	relationship := ShortOr(TypeName(model.RelationshipType), recordOf("a relationship",
		Key{Name: "type", Shape: TypeName(model.RelationshipType), Doc: "A relationship type or template."},
		assignmentKeys()[0],
		Key{Name: "attributes", In: TOSCA20, Shape: AnyMap, Doc: "Values for the attributes of its type."},
		assignedInterfaces(),
	))
	long := recordOf("a requirement assignment",
		Key{Name: "node", Shape: target, Doc: "The target: a node template, or a node type to leave the choice open."},
		Key{Name: "capability", Shape: AnyText, Doc: "The target's capability, by name or type."},
		Key{Name: "relationship", Shape: relationship, Doc: "A relationship type or template."},
		Key{Name: "node_filter", Shape: nodeFilterShape(), Doc: "Tests that the target must pass."},
		Key{Name: "occurrences", In: TOSCA13, Doc: "How many relationships it makes."},
		Key{Name: "count", In: TOSCA20, Doc: "How many relationships it makes. 1 unless stated."},
		Key{Name: "optional", In: TOSCA20, Shape: AnyBoolean, Doc: "Whether it may stay unfulfilled."},
		Key{Name: "allocation", In: TOSCA20, Doc: "How much of the target's capability it takes."},
		Key{Name: "directives", In: TOSCA20, Shape: ListOf(AnyText), Doc: "Whether the target is internal or external."},
		Key{Name: "type_requirement", In: Alien, Shape: AnyText, Doc: "The requirement's name, when the entry's key is only a label."},
		Key{Name: "properties", In: Alien, Shape: AnyMap, Doc: "Values for the properties of the relationship."},
		Key{Name: "interfaces", In: Alien, Shape: interfacesShape(AnyMap), Doc: "Implementations and inputs for the relationship's operations."},
	)
	return ShortOr(nodeName(), byVersion(TOSCA20, listOr(AnyList, long), long))
}

func groupShape() *Shape {
	return templateShape("a group", model.GroupType, always&^Alien,
		Key{Name: "members", Shape: ListOf(nodeName()), Doc: "The nodes in it."},
		assignedInterfaces(),
		Key{Name: "policies", In: Alien})
}

func policyShape() *Shape {
	return described("a policy",
		Key{Name: "type", Required: always, Shape: TypeName(model.PolicyType), Doc: "The kind of policy."},
		Key{Name: "targets", Shape: ListOf(nodeName()), Doc: "The nodes and groups that it applies to."},
		assignmentKeys()[0],
		Key{Name: "triggers", Doc: "Events, conditions and the actions that they set off."},
	).Filled(always)
}

func substitutionShape() *Shape {
	requirements := byVersion(TOSCA20, ListOf(nil), byVersion(Alien, nil, AnyMap))
	return recordOf("substitution_mappings",
		Key{Name: "node_type", Required: always, Shape: TypeName(model.NodeType), Doc: "The type that the topology stands for."},
		Key{Name: "substitution_filter", In: since12, Doc: "Tests for the nodes that it may replace."},
		Key{Name: "properties", In: since12, Shape: AnyMap, Doc: "The inputs that receive the type's properties."},
		Key{Name: "attributes", In: since12, Shape: AnyMap, Doc: "The outputs that give the type's attributes."},
		Key{Name: "capabilities", Shape: byVersion(Alien, nil, AnyMap), Doc: "The inner [node, capability] behind each capability of the type."},
		Key{Name: "requirements", Shape: requirements, Doc: "The inner [node, requirement] behind each requirement of the type."},
		Key{Name: "interfaces", In: since12, Shape: AnyMap, Doc: "The workflows that implement the type's operations."},
	)
}

func workflowShape() *Shape {
	name := (&Shape{Form: Text, NotEmpty: true}).Filled(always &^ Alien)
	call := func(noun, key string) *Shape {
		return byVersion(since13, ShortOr(name, recordOf(noun,
			Key{Name: key, Required: always, Shape: AnyText, Doc: "Its name."},
			Key{Name: "inputs", Shape: AnyMap, Doc: "What it is given."}).Filled(always)), byVersion(Alien, nil, name))
	}
	activity := RecordOf("an activity",
		Key{Name: "call_operation", Shape: call("a call", "operation"), Doc: "Runs Interface.operation on the target."},
		Key{Name: "set_state", Shape: name, Doc: "Sets the target's state."},
		Key{Name: "delegate", Shape: call("a delegation", "workflow"), Doc: "Leaves the target's part of a workflow to the orchestrator."},
		Key{Name: "inline", Shape: call("an inlined workflow", "workflow"), Doc: "Runs another workflow here."},
	)
	next := listOr(ListOf(AnyScalar), AnyScalar)
	step := RecordOf("a step",
		Key{Name: "target", Required: always &^ Alien, Shape: nodeName(), Doc: "The node or group that it acts on."},
		Key{Name: "target_relationship", Shape: AnyText, Doc: "A requirement of the target, to act on its relationship instead."},
		Key{Name: "operation_host", Shape: AnyText, Doc: "Where a relationship's operation runs: SOURCE or TARGET."},
		Key{Name: "filter", Doc: "Conditions without which the step is skipped."},
		Key{Name: "activities", Required: always &^ Alien, Shape: oneOrManyInAlien(activity), Doc: "What it does, in order."},
		Key{Name: "on_success", Shape: next, Doc: "The steps that follow it."},
		Key{Name: "on_failure", Shape: next, Doc: "The steps that follow if it fails."},
		Key{Name: "node", In: Alien, Shape: nodeName()},
		Key{Name: "activity", In: Alien},
		Key{Name: "on-success", In: Alien, Shape: next},
	).Filled(always)
	return described("a workflow",
		Key{Name: "inputs", Shape: operationInputsShape(), Doc: "What can be given when it is run."},
		Key{Name: "preconditions", Doc: "Conditions without which it does not run."},
		Key{Name: "precondition", In: TOSCA20},
		Key{Name: "steps", Shape: TableOf(step), Doc: "The steps, by name."},
		Key{Name: "implementation", Shape: implementationShape(), Doc: "An artifact that does the work, in place of steps."},
		Key{Name: "outputs", Shape: AnyMap, Doc: "The attributes that receive its results."},
	)
}
