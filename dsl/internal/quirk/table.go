package quirk

import "github.com/toscanvas/toscanvas/dsl/internal/code"

// Places that many rows name. See [at] for the notation.
const (
	sections     = "artifact_types|data_types|capability_types|interface_types|relationship_types|node_types|group_types|policy_types"
	anyType      = "/" + sections + "/*"
	nodeType     = "/node_types/*"
	property     = anyType + "/properties/*"
	capability   = anyType + "/capabilities/*"
	requirement  = anyType + "/requirements/*/*"
	topology     = "/topology_template|service_template"
	input        = topology + "/inputs/*"
	output       = topology + "/outputs/*"
	node         = topology + "/node_templates/*"
	link         = node + "/requirements/*/*"
	relationship = topology + "/relationship_templates/*"
	group        = topology + "/groups/*"
	policy       = topology + "/policies/*/*"
	substitution = topology + "/substitution_mappings"
	trigger      = "triggers/*"
	operator     = "equal|greater_than|greater_or_equal|less_than|less_or_equal|in_range|valid_values|length|min_length|max_length|pattern|schema"

	before13 = "1.0 1.1 1.2"
	before20 = "1.0 1.1 1.2 1.3"
)

// What tools do not read at all.
var (
	_ = ignores("anchors", TOSCAParser|XOpera|Puccini, "dsl_definitions, whatever its shape",
		at("/dsl_definitions/**"))
	_ = ignores("notes", TOSCAParser, "metadata, versions of types, and descriptions below the topology's",
		at("/metadata|template_name|template_author|template_version|tosca_default_namespace|=relationship_templates/**").when(isMain),
		at("/metadata/**"), at(nodeType+"/metadata/**"), at(node+"/metadata/**"), at(group+"/metadata/*/**"), at(policy+"/metadata/*/**"),
		at("/!policy_types/*/version/**"), at(anyType+"/**/description/**"), at(topology+"/node_templates|groups|inputs|outputs/*/description/**"), at(policy+"/description/**"))
	_ = ignores("shapeless-metadata", Puccini, "metadata that is not a map",
		at("metadata").is(^anyMap).in("1.1 1.2 1.3 2.0"), at("/metadata").is(^anyMap), at(anyType+"/metadata").is(^anyMap))
	_ = ignores("unused-types", TOSCAParser, "a type that no template uses, and all artifact types",
		at(anyType+"/**").when(isUnused), at("/artifact_types/**"))
	_ = ignores("unused-topologies", TOSCAParser, "an imported topology, unless it is mapped to the very type of a node that has no operations",
		at(topology+"/**").when(isUnused))
	_ = ignores("unset-properties", TOSCAParser, "the type, schemas and constraints of a property that has no value",
		at(property+"/type|default|constraints|entry_schema|key_schema/**").when(isUnset))
	_ = ignores("type-details", TOSCAParser, "in a type: attributes, interfaces, artifacts, lists of admitted types, refinements of a capability, and unknown keys of a definition",
		at(anyType+"/attributes|interfaces|artifacts|valid_source_types|valid_target_types|members|triggers/**"),
		at("/interface_types/*/**"), at("/capability_types|data_types/*/?/**"), at("/relationship_types/*/=credential/**"), at("/policy_types/*/=type|=reservation/**"),
		at(capability+"/!type/**"), at(requirement+"/!occurrences|node|relationship/**"), at(requirement+"/relationship/!type/**"),
		at(property+"/**/?|metadata/**"), at("/group_types/*/properties|derived_from/**"), at("/relationship_types/*/properties/**"),
		at(property+"/!type|required|status|default|constraints|entry_schema|key_schema/**"))
	_ = ignores("template-details", TOSCAParser, "in a node: attributes, artifacts, directives, filters, copy, implementations and the capability that a link names",
		at(node+"/attributes|artifacts|directives|node_filter|copy|=derived_from/**"), at(node+"/capabilities/*/!properties/**"),
		at(node+"/interfaces/**/implementation|outputs/**"), at(link+"/capability|node_filter/**"), at(link+"/relationship/!type|properties|interfaces/**"))
	_ = ignores("other-templates", TOSCAParser, "all of a relationship template but its type, and all of a group but its type and members",
		at(relationship+"/!type/**"), at(group+"/properties|attributes|interfaces/**"))
	_ = ignores("input-schemas", TOSCAParser, "the constraints and schemas of an input",
		at(input+"/constraints|entry_schema|key_schema|required|status/**"), at(input+"/default/*/**"))
	_ = ignores("mappings", TOSCAParser, "what substitution_mappings maps",
		at(substitution+"/=capabilities|=requirements|=properties|=attributes|=interfaces/**"))
	_ = ignores("credentials", TOSCAParser, "all of a repository but its keys and URL",
		at("/repositories/*/description|credential/**"), at("/repositories/*").is(^anyMap))
	_ = ignores("inner-values", XOpera, "what is inside a value, a constraint's operand or a node filter",
		at(topology+"/**/properties|attributes|inputs/*/*/**").when(isData), at("artifacts/*/properties/*/*/**"), at("default|value/**"), at("constraints/*/"+operator+"/*/**"),
		at("node_filter/properties|capabilities/*/**"), at(node+"/capabilities/*/properties|attributes/*"),
		at(group+"/properties/*"), at("artifacts/*/properties/*"))
)

// What tools accept although the standard does not.
var (
	_ = accepts("unchecked-values", XOpera, "any value for any type, whatever the constraints",
		reported(code.WrongType, code.BrokenConstraint, code.FixedValue),
		at("properties|attributes|inputs/*").reported(code.MissingProperty), at(node+"/capabilities|artifacts/*").reported(code.MissingProperty),
		at(group).reported(code.MissingProperty), at(anyType+"/**").reported(code.MissingProperty), at("constraints/*/"+operator).reported(code.InvalidConstraint))
	_ = accepts("unchecked-calls", XOpera, "any call of a function",
		reported(code.InvalidCall, code.UnknownInput, code.UnresolvedPath, code.UnknownFunction))
	_ = accepts("inner-calls", TOSCAParser, "any call that is not a whole value, and any arguments of concat, join and get_artifact",
		at("properties|inputs/*/!get_input|get_property|get_attribute|get_operation_output/**").reported(callCodes...),
		at("value|default/!get_input|get_property|get_attribute|get_operation_output/**").reported(callCodes...),
		at("=get_property|=get_attribute/*/*/**").reported(callCodes...),
		at("properties|inputs/*/*/**").is(Call).reported(code.RefusedByReader), at("value|default/*/**").is(Call).reported(code.RefusedByReader),
		at(policy+"/properties/**").reported(callCodes...), at(policy+"/properties/*").is(Call).reported(code.RefusedByReader), at(input+"/**").reported(callCodes...),
		at("/**").with("concat").reported(code.InvalidCall), at("/**").with("join").reported(code.InvalidCall), at("/**").with("get_artifact").reported(code.InvalidCall))
	_ = accepts("unevaluated-calls", TOSCAParser|Puccini, "any call in a type that no template takes a value from",
		at(anyType+"/**").when(isUnset).reported(callCodes...))
	_ = accepts("free-arguments", Puccini, "any arguments of concat, get_operation_output and get_nodes_of_type",
		at("=get_operation_output|=get_nodes_of_type/**").reported(callCodes...), at("/**").with("concat").reported(code.InvalidCall),
		at("/**").with("get_operation_output").reported(code.InvalidCall), at("/**").with("get_nodes_of_type").reported(code.InvalidCall))
	_ = accepts("unknown-capability-names", Puccini, "any name as the capability of a link",
		at(link+"/capability").reported(code.UnknownCapability))
	_ = accepts("idle-steps", Puccini, "a step without activities, and a service template without nodes",
		at(topology+"/workflows/*/steps/*").with("target").reported(code.MissingKey), at(topology).reported(code.MissingKey))
	_ = accepts("link-attributes", Puccini, "attributes in the relationship of a link",
		at(link+"/=relationship/=attributes").reported(code.UnknownKey))
	_ = accepts("sized-containers", TOSCAParser, "the processors, memory and disk of TOSCA 1.0 in the capability host",
		at(node+"/capabilities/=host/properties/=num_cpus|=cpu_frequency|=disk_size|=mem_size").reported(code.UnknownProperty))
	_ = accepts("odd-type-names", XOpera|Puccini, "a number, or an empty string, as the name of a type",
		at(anyType).is(anyMap).reported(code.WrongShape))
	_ = accepts("idle-constraints", Puccini, "a faulty constraint, or a default that breaks one, where no value is tested",
		at(anyType+"/**/constraints/*/"+operator+"/**").when(isUnset).reported(code.InvalidConstraint, code.WrongType),
		at(anyType+"/**/default/**").when(isUnset).reported(code.BrokenConstraint))
	_ = accepts("unchecked-links", TOSCAParser, "any properties of a relationship, any inputs of an operation, and a group that lacks a property",
		at(link).reported(code.MissingProperty), at(relationship).reported(code.MissingProperty), at(group).reported(code.MissingProperty),
		at(link+"/relationship/**").reported(valueCodes...), at(node+"/interfaces/**").reported(valueCodes...), at(node+"/**/=artifacts/**").reported(valueCodes...),
		at(input+"/default").reported(code.BrokenConstraint))
	_ = accepts("unfit-targets", TOSCAParser|XOpera, "any node as the target of a link, a group or a policy",
		reported(code.UnfitTarget), at(link+"/capability").reported(code.UnknownCapability))
	_ = accepts("undeclared-requirements", TOSCAParser, "a requirement that the type lacks, if it is written as a map",
		at(link).is(anyMap).reported(code.UnknownRequirement))
	_ = accepts("free-refinements", TOSCAParser|XOpera, "a required property that becomes optional, and other changes to what is inherited",
		reported(code.InvalidRefinement))
	_ = accepts("repeated-keys", TOSCAParser, "a key that a map has twice",
		reported(code.DuplicateKey))
	_ = accepts("late-version", XOpera|Puccini, "a version that is not the first key",
		reported(code.VersionNotFirst))
	_ = accepts("empty-sections", TOSCAParser, `"", [] or {} in place of a section, a list of names or an operation`,
		at("/!tosca_definitions_version").is(empty).reported(code.WrongShape), at(topology+"/description|inputs|node_templates|relationship_templates|outputs|groups|policies|substitution_mappings").is(empty).reported(code.WrongShape),
		at(anyType+"/properties|capabilities|requirements|derived_from").is(empty).reported(code.WrongShape),
		at(node+"/properties|capabilities|requirements|interfaces").is(empty).reported(code.WrongShape), at(link).is(empty).reported(code.WrongShape),
		at(link+"/node|relationship").is(empty).reported(code.WrongShape), at(node+"/capabilities/*/properties").is(empty).reported(code.WrongShape),
		at(policy+"/properties|targets").is(empty).reported(code.WrongShape), at(property+"/constraints|entry_schema|key_schema").is(empty).reported(code.WrongShape),
		at(node+"/interfaces/*/**/inputs").is(empty).reported(code.WrongShape))
	_ = accepts("shapeless-operations", TOSCAParser, "any value as an operation",
		at(node+"/interfaces/*/*").reported(code.WrongShape), at(node+"/interfaces/*/operations/*").reported(code.WrongShape))
	_ = accepts("unknown-relationships", TOSCAParser, "any name as the relationship of a link",
		at(link+"/relationship").reported(code.UnknownType), at(link+"/relationship/type").reported(code.UnknownType))
	_ = accepts("newer-keys", TOSCAParser, "a key that belongs to a later version of TOSCA 1",
		reported(code.NeedsVersion))
	_ = accepts("untyped-interfaces", TOSCAParser|XOpera, "an interface without a type",
		at(anyType+"/interfaces/*").reported(code.MissingKey))
	_ = accepts("requirements-without-capability", TOSCAParser, "a requirement definition without a capability",
		at(requirement).reported(code.MissingKey))
	_ = accepts("outputs-without-value", XOpera|Puccini, "an output without a value",
		at(output).reported(code.MissingKey))
	_ = accepts("unfinished-artifacts", Puccini, "an artifact of a type that lacks its type, its file or a property",
		at(anyType+"/artifacts/*/**").reported(code.MissingKey, code.MissingProperty, code.UnknownProperty, code.WrongType))
	_ = accepts("any-status", Puccini, "any word as a status",
		at("status").is(anyText).reported(code.WrongShape))
	_ = accepts("properties-of-primitives", XOpera, "properties in a data type that derives from a built-in type",
		at("/data_types/*/properties").reported(code.InvalidDefinition))
	_ = accepts("copy-loops", XOpera, "templates that copy each other",
		reported(code.CopyCycle))
	_ = accepts("unused-loops", XOpera, "a type that derives from itself, unless a node, link or policy has it",
		at("/!node_types|relationship_types|policy_types/**").reported(code.TypeCycle), at(anyType+"/**").when(isUnused).reported(code.TypeCycle))
	_ = accepts("undeclared-repositories", XOpera, "an import from a repository that is not declared",
		at("/imports/**").reported(code.UnknownRepository))
	_ = accepts("draft-2.0-keys", XOpera|Puccini, "in TOSCA 2.0, constraints and other keys of its drafts",
		at("=constraints").in("2.0").reported(code.UnknownKey))

	BooleanWords = accepts("boolean-words", TOSCAParser, "yes, no, on and off as booleans, as in YAML 1.1",
		at("required").is(Word).reported(code.WrongShape))
	ConvertedValues      = accepts("converted-values", TOSCAParser, "a value that Python can turn into the declared string, integer or boolean")
	NullValues           = accepts("null-values", TOSCAParser|XOpera|Puccini, "a required property that is set to null")
	ExtraAttributes      = accepts("extra-attributes", TOSCAParser, "get_attribute of this property when it has no value").naming("tosca.nodes.BlockStorage.volume_id", "tosca.nodes.Storage.BlockStorage.volume_id")
	UnfitInputs          = accepts("unfit-inputs", Puccini, "an input whose default is not of the type of the property that reads it")
	UntestedInputs       = accepts("untested-inputs", TOSCAParser, "an input whose default does not suit the property that reads it")
	RetypedMember        = accepts("retyped-member", TOSCAParser|XOpera|Unfurl, "an inherited property or capability with a type that does not derive from the old one")
	ReplacedConstraints  = accepts("replaced-constraints", TOSCAParser|XOpera, "a value that breaks a parent's constraint, where the property is stated again")
	ReplacedSchemas      = accepts("replaced-schemas", Puccini, "an entry that breaks a constraint of a parent's entry_schema, where the schema is stated again")
	UnadmittedSources    = accepts("unadmitted-sources", TOSCAParser|XOpera|Puccini, "a link that valid_source_types or valid_target_types rules out")
	FullCapabilities     = accepts("full-capabilities", TOSCAParser|XOpera, "more links to a capability than its occurrences allow")
	RepeatedRequirements = accepts("repeated-requirements", TOSCAParser, "several links for a requirement that states no occurrences")
	ImplementedTypes     = accepts("implemented-interface-types", TOSCAParser|XOpera|Puccini, "an implementation in an interface type")
	DottedPrefixes       = accepts("dotted-prefixes", TOSCAParser, "prefix.Name for a type that is imported with a namespace_prefix")
	DroppedPrefixes      = accepts("dropped-prefixes", XOpera, "the bare name of a type that is imported with a namespace_prefix")
	SharedImports        = accepts("shared-imports", XOpera, "in TOSCA 2.0, a type that only the main file imports")
	RepeatedFolders      = accepts("repeated-folders", TOSCAParser, "an import whose path repeats the folders of the file that imports it")
	DraftTopology        = accepts("draft-topology", XOpera, "in TOSCA 2.0, topology_template in place of service_template")
	MisplacedTypes       = accepts("misplaced-types", TOSCAParser, "a type in the section of another kind")
	_                    = accepts("entity-root", XOpera, "tosca.entity.Root as the parent of any type",
		at("derived_from").saying("tosca.entity.Root").reported(code.UnknownType))
	_ = accepts("own-types", TOSCAParser, "the policy types Monitoring and Reservation, and the node type FloatingIP",
		at("type|derived_from").saying("tosca.policies.Monitoring", "tosca.policies.Reservation", "tosca.nodes.network.FloatingIP").reported(code.UnknownType))
	_ = accepts("null-types", TOSCAParser, "a node whose type is null, which it leaves out",
		at(node).with("type").reported(code.MissingKey))
	OptionalProperties = accepts("optional-properties", TOSCAParser, "a node without one of these properties").naming(
		"tosca.nodes.Database.name", "tosca.nodes.network.Port.order", "tosca.nodes.Storage.BlockStorage.name")
)

// What tools refuse although the standard allows it: in the structure of a file.
var (
	Versions = []*Quirk{
		refuses("versions-of-tosca-parser", TOSCAParser, "every version but its own", "export it with --to tosca-1.3 --for tosca-parser").naming(
			"tosca_simple_yaml_1_0", "tosca_simple_yaml_1_2", "tosca_simple_yaml_1_3", "tosca_simple_profile_for_nfv_1_0_0", "tosca_simple_profile_for_mec_1_0_0"),
		refuses("versions-of-xopera", XOpera, "every version but its own", "export it with --to tosca-1.3 --for xopera").naming(
			"tosca_simple_yaml_1_3", "tosca_2_0"),
		refuses("versions-of-puccini", Puccini, "every version but its own", "export it with --to tosca-1.3 --for puccini").naming(
			"tosca_simple_yaml_1_0", "tosca_simple_yaml_1_1", "tosca_simple_yaml_1_2", "tosca_simple_yaml_1_3", "tosca_2_0", "tosca_simple_profile_for_nfv_1_0", "cloudify_dsl_1_3"),
	}
	MixedVersions = refuses("mixed-versions", XOpera, "an import that has another version", "give all files the same one")
	NoTopology    = refuses("no-topology", XOpera, "a TOSCA 1.3 file without a topology", "check the template that imports it instead")
	MergeKeys     = refuses("merge-keys", XOpera, "the merge key <<", "write the entries out")

	_ = refuses("empty-keys", XOpera|Puccini, "a key with nothing behind it", "fill it in, or remove it",
		at("/**").is(Null).when(isGrammar))
	_ = refuses("empty-entries", TOSCAParser, "an entry with nothing behind it", "fill it in, or remove it",
		at(property).is(Null), at(anyType).is(Null), at(anyType+"/capabilities").is(^anyMap&^empty), at(input).is(Null), at(node+"/interfaces/*").is(Null),
		at(node+"/interfaces/*/operations|notifications").is(Null), at(property+"/required|status").is(Null), at(requirement+"/occurrences").is(Null),
		at(group+"/metadata").is(Null), at(policy+"/metadata").is(Null))
	_ = refuses("unknown-tags", TOSCAParser|XOpera, "a YAML tag that it does not know", "remove the tag",
		reported(code.UnknownTag))
	_ = refuses("loose-metadata", XOpera|Puccini, "metadata that is not a string", "put it in quotes",
		at("metadata/*").is(^anyText))
	_ = refuses("listed-operations", XOpera|Puccini, "an empty list as an operation", "write {}, or remove it",
		at("interfaces|interface_types/**").is(NoItems).reported(code.WrongShape))
	_ = refuses("computed-files", XOpera|Puccini, "a function as the file of an artifact", "name the file",
		at("file").is(Call))
	_ = refuses("old-headers", XOpera|Puccini, "this key at the top of a file", "move it under metadata",
		at("/template_name|template_author|template_version|tosca_default_namespace"))
	_ = refuses("imported-headers", TOSCAParser, "this key at the top of an imported file", "move it under metadata",
		at("/template_name|template_author|template_version|tosca_default_namespace").when(isImported))
	_ = refuses("labelled-imports", XOpera|Puccini, "an import with a label", "remove the label",
		at("/imports/*/*"))
	_ = refuses("unlabelled-imports", TOSCAParser, "an import with several keys and no label", "put its keys below a name",
		at("/imports/*/repository|namespace_prefix|namespace_uri"))
	_ = refuses("imported-topologies", Puccini, "a topology in an imported file", "import only files of types",
		at(topology).when(isImported))
	_ = refuses("workflows", TOSCAParser|XOpera, "workflows", "remove them",
		at(topology+"/=workflows")).naming("workflows")
	_ = refuses("substitution-mappings", XOpera, "substitution_mappings", "remove them",
		at(substitution)).naming("substitution_mappings")
	_ = refuses("instance-counts", TOSCAParser|XOpera|Puccini, "a count of instances on a node", "use the scalable capability",
		at(node+"/occurrences|instance_count|count")).naming("occurrences", "instance_count")
	_ = refuses("keys-unknown-to-tosca-parser", TOSCAParser, "this key here", "remove it",
		at("/namespace"), at(nodeType+"/workflows"), at("/relationship_types/*/metadata|workflows"), at("/group_types/*/capabilities|requirements"),
		at(input+"/metadata|value|external-schema"), at(output+"/!description|value"), at("/repositories/*/metadata"),
		at(node+"/interfaces/*/**/description|metadata"), at("constraints/*/schema"), at("/group_types|policy_types/*/metadata").without("type"),
		at(policy+"/"+trigger+"/!description|event_type|event|schedule|metric|metadata|target_filter|condition|action"),
		at(substitution+"/substitution_filter/!node_filter"),
		at(substitution+"/substitution_filter/=node_filter/!properties|capabilities"), at(substitution+"/substitution_filter/=node_filter/*").is(^anyList))
	_ = refuses("keys-unknown-to-xopera", XOpera, "this key here", "remove it",
		at("/service_template|functions"), at(anyType+"/workflows"), at("/group_types/*/capabilities|requirements|interfaces"),
		at("/data_types/*/entry_schema|key_schema").in("1.3"), at(anyType+"/**/attributes/*/required|external-schema"),
		at(anyType+"/**/attributes/*/constraints|metadata").in("1.3"), at("entry_schema|key_schema/metadata"), at("external-schema"),
		at(requirement+"/description|node_filter").in("1.3"), at(group+"/attributes|interfaces"), at(topology+"/**/interfaces/*/type"),
		at("interfaces/*/description").in("1.3"), at("notifications/*/inputs"), at("/repositories/*/credential/!protocol|token_type|token|keys|user"),
		at("/repositories/*/credential").in("2.0"), at("implementation/operation_host").in("2.0"),
		at(trigger+"/!description|event|schedule|target_filter|condition|action"), at(trigger+"/=target_filter/!node|requirement|capability"),
		at("node_filter/!properties|capabilities"))
	_ = refuses("keys-unknown-to-puccini", Puccini, "this key here", "remove it",
		at(anyType+"/workflows"), at("/group_types/*/attributes"), at("/group_types/*/interfaces").in("1.3 2.0"), at(group+"/attributes"), at(group+"/interfaces").in("1.3 2.0"),
		at(anyType+"/**/attributes/*/required"), at(anyType+"/**/attributes/*/constraints").in(before20), at("external-schema"),
		at(requirement+"/description|node_filter"), at(requirement+"/relationship/description|metadata|properties|attributes"),
		at(topology+"/**/interfaces/*/type"), at("interfaces/*/description").in("1.3 2.0"), at("notifications/*/inputs"), at(topology+"/metadata"),
		at(node+"/capabilities/*/directives"), at(link+"/allocation"), at("mapping"), at(anyType+"/**/properties|attributes/*/value"),
		at("valid_source_node_types|valid_relationship_types|valid_capability_types|valid_target_node_types"), at("/functions"), at("/imports/*/profile"),
		at(trigger+"/!description|event|schedule|target_filter|condition|action").in("1.3 2.0"),
		at(anyType+"/version").in("2.0"))
	_ = refuses("final-2.0-keys", XOpera|Puccini, "this key, which came after the draft of TOSCA 2.0 that it follows", "export it with --to tosca-1.3",
		at("validation"), at("/data_types/*/units|prefixes|data_type|canonical_unit"), at("/imports/*/description|metadata"))
	_ = refuses("inner-metadata", XOpera|Puccini, "metadata here", "remove it",
		at("capabilities|repositories|artifacts|operations|notifications|interfaces/*/metadata"), at(requirement+"/metadata"))
	_ = refuses("early-keys", Puccini, "a key that came with a later version of TOSCA", "state that version",
		at(topology+"/node_templates|relationship_templates|groups/*/metadata").in("1.0"), at(policy+"/metadata|triggers").in("1.0"), at("/policy_types/*/triggers").in("1.0"),
		at("implementation/timeout|operation_host").in("1.0 1.1"), at("artifact_version|checksum|checksum_algorithm").in(before13),
		at("properties|attributes/*/metadata|key_schema").in(before13), at("/data_types/*/entry_schema|key_schema").in(before13),
		at(substitution+"/attributes|substitution_filter").in(before13), at("operations|notifications/*").in(before13))
	_ = refuses("direct-operations", XOpera|Puccini, "an operation directly below its interface", `move it under "operations"`,
		at("interfaces|interface_types/*/*").when(isGrammar).in("1.3 2.0"))
	_ = refuses("bare-definitions", TOSCAParser|XOpera|Puccini, "a bare value in place of a definition", `write it as a map with "type" and "default"`,
		at(anyType+"/properties|attributes/*").when(isData).when(func(s *Site) bool { return !s.Has("type") }), at(capability+"/properties|attributes/*").when(isData), at(topology+"/inputs|outputs/*").when(isData),
		at(anyType+"/**/inputs/*").when(isData).is(^NoKeys))
	_ = refuses("untyped-definitions", TOSCAParser|XOpera, `a definition without a "type" of its own`, "state the type again",
		at(anyType+"/properties|attributes/*").without("type"), at(capability).without("type"), at(capability+"/properties|attributes/*").without("type"))
	_ = refuses("untyped-schemas", TOSCAParser|XOpera|Puccini, `a schema without a "type"`, "state the type",
		at("entry_schema|key_schema").without("type"))
	_ = refuses("short-schemas", TOSCAParser|XOpera, "the short form of a schema", "write {type: ...}",
		at("entry_schema|key_schema").is(Text))
	_ = refuses("nested-schemas", XOpera, "a schema within a schema", "remove the inner one",
		at("entry_schema|key_schema/entry_schema|key_schema").in("1.3"))
	_ = refuses("short-definitions", TOSCAParser, "the short form of a capability or requirement definition", "write it as a map",
		at(capability).is(^anyMap), at(requirement).is(^anyMap))
	_ = refuses("untyped-inputs", TOSCAParser, `an input without a "type"`, "state its type",
		at(input).without("type"))
	_ = refuses("copied-types", TOSCAParser|XOpera, `a template without a "type" of its own`, "write the template out",
		at(node).without("type"), at(relationship).without("type"))
	_ = refuses("bare-capabilities", TOSCAParser, `a capability assignment without "properties"`, "add properties: {}, or remove it",
		at(node+"/capabilities/*").without("properties"), at(node+"/capabilities/*").is(Null))
	_ = refuses("rootless-types", XOpera, `a type without "derived_from"`, "derive it from the root type of its kind",
		at(anyType).without("derived_from").in("1.3"))
	_ = refuses("incomplete-definitions", XOpera, "a restated requirement or artifact that leaves something to its parent", "state its capability, or its type and file, again",
		at(requirement).without("capability"), at("artifacts/*").without("type"), at("artifacts/*").without("file"))
	_ = refuses("inline-relationships", XOpera, "a relationship that is written as a map", "name a relationship type in a definition, and a relationship template in a node",
		at(requirement+"/relationship").is(anyMap), at(link+"/relationship").is(anyMap))
	_ = refuses("numeric-versions", XOpera|Puccini, "a type's version that is not a string such as 1.0", "put it in quotes",
		at(anyType+"/version").is(^anyText), at("artifact_version|checksum").is(^anyText),
		at(anyType+"/version").reported(code.WrongType))
	_ = refuses("inline-artifacts", Puccini, "an artifact definition within an implementation", "give only its path",
		at("primary").is(anyMap), at("dependencies/*").is(anyMap))
	_ = refuses("short-artifacts", Puccini, "the short form of a node's artifact", `write it as a map with "type" and "file"`,
		at(node+"/artifacts/*").is(anyText))
	_ = refuses("bare-filters", Puccini, "a filter that is not made of constraints", "write {equal: ...}",
		at("node_filter|substitution_filter/**/properties/*/*").is(^(Keys | Items)), at("node_filter/!properties|capabilities"),
		at("substitution_filter/!properties|capabilities"))
	_ = refuses("loose-outputs", XOpera|Puccini, "an operation's output that is not a list of names", "write [SELF, attribute]",
		at("operations|notifications/*/outputs/*").is(^anyList), at("operations/*/outputs/*/*").is(^anyText))
	_ = refuses("version-type", Puccini, "the type version in TOSCA 2.0", "use string",
		at("type").saying("version").in("2.0"))
	_ = refuses("loose-mappings", Puccini, "a mapping that is not [node, name] in a map", "write it so",
		at(substitution+"/requirements").is(anyList), at(substitution+"/capabilities|requirements/*").is(^Items))
	_ = refuses("numeric-names", XOpera|Puccini, "a number or boolean in place of a name or text", "put it in quotes",
		at(link).is(Integer|Float|Boolean), at(link+"/node").is(^anyText), at("file_ext/*").is(^anyText))
	_ = refuses("loose-triggers", XOpera|Puccini, `a trigger without an "event" and a list as its "action"`, "add them",
		at(trigger).is(^anyMap), at("triggers").is(^anyMap), at(trigger).without("event"), at(trigger).without("action").in("1.3 2.0"),
		at(trigger+"/=event|=description").is(^anyText), at(trigger+"/=action").is(^anyList).in("1.3 2.0"), at(trigger+"/=action/*").is(^Keys).in("1.3 2.0"),
		at(trigger+"/=action/*/!call_operation|delegate|set_state|inline").in("1.3 2.0"))
	_ = refuses("trigger-actions", XOpera, "an action of a trigger other than call_operation", "call an operation",
		at(policy+"/"+trigger+"/=action/*/=delegate|=set_state|=inline"))
	_ = refuses("evaluations", Puccini, `"evaluations" in the condition of a trigger`, "remove it",
		at(trigger+"/=condition/=evaluations"))
	_ = refuses("preconditions", Puccini, "the preconditions of a workflow", "remove them",
		at(topology+"/workflows/*/=preconditions").is(anyList))
	_ = refuses("unconditional-triggers", TOSCAParser, `a trigger without a map as its "condition"`, "add one",
		at(policy+"/"+trigger).without("condition"), at(policy+"/"+trigger).is(^anyMap), at(policy+"/"+trigger+"/=condition").is(^anyMap),
		at(policy+"/"+trigger+"/=condition/!constraint|granularity|evaluations|aggregation_method|threshold|comparison_operator|resource_type|state"))
	_ = refuses("empty-groups", TOSCAParser, "an empty list of members", "remove the key",
		at(group+"/members").is(NoItems))
	_ = refuses("statuses", TOSCAParser, "a status other than supported and experimental", "remove it",
		at(property+"/status").saying("unsupported", "deprecated"))
	_ = refuses("nodeless-links", XOpera, "a requirement that names no node", "link it to a node",
		at(link).without("node"), at(link).is(Blank))
	_ = refuses("interface-inputs", TOSCAParser, `inputs for a whole interface, unless its operations are under "operations"`, "give them to each operation",
		at(node+"/interfaces/*").with("inputs").without("operations"))
	_ = refuses("idle-implementations", XOpera, `an implementation without a "primary"`, "name its script",
		at("implementation").without("primary").when(isUsed))
	_ = refuses("missing-artifacts", XOpera, "an artifact whose file is not in the template's folder", "put the file there",
		at("artifacts/*").located(Absent, Outside, Remote))
	_ = refuses("missing-node-artifacts", Puccini, "an artifact of a node whose file is not there", "put the file beside the template",
		at(node+"/artifacts/*").without("repository").with("file").located(Absent))
	_ = refuses("missing-implementations", XOpera, "an implementation whose file is not in the template's folder, even one in a repository", "put the file there",
		at("implementation").is(anyText).located(Absent, Outside, Remote), at("operations|notifications/*").is(anyText).located(Absent, Outside, Remote),
		at("primary").located(Absent, Outside, Remote), at("dependencies/*").located(Absent, Outside, Remote))
	_ = refuses("outside-imports", XOpera, "an import by URL, or from outside the template's folder", "copy the file into the folder",
		at("/imports/*").located(Outside), at("/imports/*").located(Remote).in("1.3"),
		at("/imports/*").with("repository").located(Absent))
)

// What tools refuse although the standard allows it: in what a blueprint means.
var (
	UnknownTypes = refuses("unknown-types", TOSCAParser, "a normative type that it lacks", "use another type, or define it").naming(
		"tosca.nodes.Abstract.Compute", "tosca.nodes.Abstract.Storage", "tosca.capabilities.Network", "tosca.capabilities.Storage", "tosca.datatypes.TimeInterval")
	RenamedTypes = refuses("renamed-types", TOSCAParser, "the later name of a normative type", "use the name that it has in TOSCA 1.0").naming(
		"tosca.nodes.Storage.BlockStorage", "tosca.nodes.BlockStorage", "tosca.nodes.Storage.ObjectStorage", "tosca.nodes.ObjectStorage",
		"tosca.capabilities.Compute", "tosca.capabilities.Container")
	FormerNames    = refuses("former-names", XOpera|Puccini, "the name that a storage type has in another version", "use its full name in this version")
	ShortNames     = refuses("short-names", XOpera, "the short name of a normative type", "write its full name")
	PartialNames   = refuses("partial-names", TOSCAParser, "a short name that leaves out more than tosca.KIND., or a data type's", "write its full name")
	LongShortNames = refuses("long-short-names", Puccini, "a short name that is not all from the first capital on", "write its full name")
	ColonPrefixes  = refuses("colon-prefixes", TOSCAParser|XOpera, "prefix:Name for an imported type", "import it without a prefix")
	_              = refuses("hidden-types", XOpera|Puccini, "a type with the name of an imported or normative one", "give it a name of its own",
		at(anyType).reported(code.DuplicateName))
	DerivedPrimitives      = refuses("derived-primitives", TOSCAParser, "a value of a data type that derives from a built-in type, or of a bit rate", "use a built-in type with constraints")
	MissingSchemas         = refuses("missing-entry-schemas", Puccini, `a list or map without an "entry_schema"`, "state the type of its entries")
	NarrowConstraints      = refuses("narrow-constraints", TOSCAParser, "this constraint on a value of this type", "remove it")
	UnorderedTypes         = refuses("unordered-types", TOSCAParser, "a comparison of values of this type", "remove the constraint").naming("version", "timestamp", "range", "string")
	RetargetedRequirements = refuses("retargeted-requirements", Puccini, "a restated requirement whose types do not derive from the inherited ones", "give it another name")

	Extensions = refuses("extensions", Puccini, "an artifact whose extension its type does not list", "rename the file, or choose another type")

	UnstatedValues = refuses("unstated-values", TOSCAParser|XOpera, "a required property whose value is left to a parent's definition, a copied template or the orchestrator", "give it a value here")
	ContextRoot    = refuses("context-root", XOpera, "a web application without a context_root", "give it one").naming("tosca.nodes.WebApplication.context_root")
	_              = refuses("incomplete-capabilities", Puccini, "a capability that lacks a required property", "set it under the node's capabilities",
		at(node).reported(code.MissingProperty))
	WholeFloats            = refuses("whole-floats", TOSCAParser|Puccini, "an integer as a float", "add .0")
	NumericVersions        = refuses("numeric-version-values", Puccini, "a version value that YAML reads as a number", "put it in quotes")
	OlderYAML              = refuses("yaml-1.1-values", TOSCAParser, "a value that YAML 1.1 reads as a date or a boolean, where it wants text", "put it in quotes")
	NullData               = refuses("null-data", TOSCAParser, "null as a value, but for a property that is a string", "give it a value, or remove the key")
	NullRecords            = refuses("null-records", Puccini, "null for a type that has no zero value", "give it a value, or remove the key")
	PropertiesAsAttributes = refuses("properties-as-attributes", XOpera|Puccini, "a property under attributes", "move it under properties")
	RecordInputs           = refuses("record-inputs", TOSCAParser, "a data type on an input", "use a built-in type")
	ComputedCounts         = refuses("computed-counts", TOSCAParser, "default_instances unless it lies between a stated min_instances and max_instances", "give all three as numbers")
	InputPaths             = refuses("input-paths", TOSCAParser|Puccini, "get_input with a path", "declare an input for that part")
	UnsetReads             = refuses("unset-reads", TOSCAParser|Puccini, "a function that reads what has no value there", "give that a value, or read something else")
	TextFunctions          = refuses("text-functions", TOSCAParser, "this function, but for a property that is a string", "write the value out").naming("join", "get_artifact", "get_nodes_of_type")
	NewerFunctions         = refuses("newer-functions", Puccini, "every function but those of TOSCA 1.3", "write the value out").naming(
		"concat", "join", "token", "get_input", "get_property", "get_attribute", "get_operation_output", "get_nodes_of_type", "get_artifact")
	DanglingReads       = refuses("dangling-reads", TOSCAParser|Puccini, "an inherited call that reads a node or input which the topology lacks", "add it, or override the value")
	FarHosts            = refuses("far-hosts", Puccini, "HOST for any host but the nearest", "name the node")
	SelfInLinks         = refuses("self-in-links", Puccini, "get_property and get_attribute of SELF in a relationship", "write the value out")
	InheritedArtifacts  = refuses("inherited-artifacts", Puccini, "get_artifact for an artifact that the node has from its type", "state the artifact in the node too")
	RequirementPaths    = refuses("requirement-paths", Puccini, "a path through a requirement to its target", "name the target")
	UnnamedCapabilities = refuses("unnamed-capabilities", TOSCAParser, "a path through a requirement, unless the target has a capability of that name", "name the target")
	EarlyAttributes     = refuses("early-attributes", Puccini, "an attribute without a default in concat, join or token, or a path into one", "give the attribute a default: it is read before any operation has run")
	TokenSeparators     = refuses("token-separators", TOSCAParser, "token with a separator that is not one character", "use one")
	EmptyConcat         = refuses("empty-concat", TOSCAParser, "concat without arguments", "write an empty string")

	OpenRequirements     = refuses("open-requirements", TOSCAParser|XOpera, "a mandatory requirement that is not linked to a node", "link it to one")
	UnmetRequirements    = refuses("unmet-requirements", Puccini, "a requirement that no node of the topology can fulfil", "add such a node, or link it to one")
	UnusedCapabilities   = refuses("unused-capabilities", Puccini, "a capability with fewer links than its occurrences ask for", "link a node to it")
	RepeatedNames        = refuses("repeated-names", Puccini, "a second policy, or requirement definition, of one name", "rename or remove one")
	UntracedRequirements = refuses("untraced-requirements", TOSCAParser, `a requirement definition without a "node", unless a type named tosca.nodes.* offers just that capability`, "name the node type").naming(
		"tosca.capabilities.Container", "tosca.capabilities.Endpoint", "tosca.capabilities.Endpoint.Admin", "tosca.capabilities.Endpoint.Public", "tosca.capabilities.Endpoint.Database",
		"tosca.capabilities.OperatingSystem", "tosca.capabilities.Scalable", "tosca.capabilities.Attachment", "tosca.capabilities.network.Bindable", "tosca.capabilities.network.Linkable")
	RelationshipTypes    = refuses("relationship-types", XOpera, "a link that names a relationship type, or has no relationship at all", "name a relationship template, or state the type in the requirement's definition")
	RepeatedMembers      = refuses("repeated-members", TOSCAParser, "a member that a group has twice", "remove one")
	NormativeTargets     = refuses("normative-targets", TOSCAParser, "a normative type among the targets of a policy type", "remove the list, or derive a type")
	UndeclaredInputs     = refuses("undeclared-inputs", XOpera, "an input of an operation that the type does not declare", "declare it in the type")
	UnsetInputs          = refuses("unset-inputs", Puccini, "a required input of an operation that has no value", "give it one, or make it optional")
	UndeclaredInterfaces = refuses("undeclared-interfaces", TOSCAParser, "an interface or key here that it does not find in the type", "state the interface with its type in the node's own type, and put inputs on operations")
	UntypedInterfaces    = refuses("interfaces-without-type", Puccini, `a new interface without a "type"`, "state its type")
	_                    = refuses("remove-source", XOpera, "the operation remove_source", "remove it",
		at("=Configure/operations/=remove_source"))
	LooseSubstitutions = refuses("loose-substitutions", TOSCAParser, "a substitution whose inputs and outputs are not the properties and attributes of a type of your own", "make them agree")
	DottedInterfaces   = refuses("dotted-interfaces", Puccini, "call_operation for an interface with a dot in its name", "rename the interface")
	ForeignCalls       = refuses("foreign-calls", Puccini, "call_operation for an operation of a link or of a group", "call an operation of a node")
	UnknownDelegates   = refuses("unknown-delegates", Puccini, "delegate, unless the topology defines that workflow", "call the operations")
	NodesNamedAsTypes  = refuses("nodes-named-as-types", Puccini, "a link to a node that has the short name of a normative type, but not that type", "rename the node")
	UnassignedMappings = refuses("unassigned-mappings", Puccini, "the mapping of a requirement that its node does not assign", "assign it in the node")
)

// What tools accept, but do not read as the standard does.
var (
	_ = misreads("template-inputs", Puccini, "the inputs of a relationship template, to which it prefers those of the type")
	_ = misreads("compound-defaults", Puccini, "a list or map as the default of a data type's field, and a function as a field whose own fields have defaults")
	_ = misreads("rootless-storage", Puccini, "the normative storage types, which lack all that tosca.nodes.Root has")
	_ = misreads("source-loops", Puccini, "a type whose valid_source_types lead back to it, which then inherits nothing")
	_ = misreads("whole-inputs", XOpera, "get_input with a path, which fails when it deploys")
)
