package code

import "github.com/toscanvas/toscanvas/dsl/diag"

// The structure of a file.
var (
	UnknownVersion  = define("unknown-version", "The file does not state a known tosca_definitions_version.")
	UnreadDirective = define(diag.UnreadDirective, "A file for Unfurl has a merge directive such as +include, which toscanvas does not follow.")
	VendorVersion   = define("vendor-version", "The version is a tool's own name for its extension of a TOSCA version.")
	NeedsVersion    = define("needs-version", "A feature is newer than the version that the blueprint states.")
	VersionNotFirst = define("version-not-first", "The version is not the first key of a TOSCA file.")
	UnknownKey      = define("unknown-key", "A key does not belong where it stands.")
	MissingKey      = define("missing-key", "A mandatory key is absent or empty.")
	ConflictingKeys = define("conflicting-keys", "Two settings exclude each other, or one needs another.")
	EmptyValue      = define("empty-value", "A TOSCA key has nothing behind it. It counts as absent here, but most parsers refuse it.")
	WrongShape      = define("wrong-shape", "The grammar wants another kind of value here, such as a list in place of a map.")
	DuplicateKey    = define("duplicate-key", "A map has the same key twice.")
	DuplicateAnchor = define("duplicate-anchor", "A Cloudify file defines the same anchor twice.")
	UnknownTag      = define("unknown-tag", "A value carries a YAML tag that orchestrators do not know.")
	NonASCII        = define("non-ascii", "A string in a Cloudify file holds a character outside ASCII.")
	RefusedByReader = define(diag.RefusedByReader, "The standard allows it, but the reader that the blueprint is checked for does not.")
	TooManyNodes    = define("too-many-nodes", "The blueprint has more than 20,000 nodes.")
)

// Imports and names.
var (
	MissingImport     = define(diag.MissingImport, "An import cannot be found. What depends on it goes unchecked.")
	InvalidImport     = define("invalid-import", "An import is repeated, or its namespace or properties are not allowed.")
	ImportVersion     = define("import-version", "An imported file has another version than the blueprint can use or asked for.")
	DuplicateName     = define("duplicate-name", "Two definitions have the same name.")
	UnknownRepository = define("unknown-repository", "An import or artifact names a repository that is not declared.")
	UnknownType       = define("unknown-type", "Nothing defines the named type.")
	PluginVersion     = define("plugin-version", "An import asks for a version of a plugin, and the catalog that the blueprint is checked against is of another.")
	UnimportedType    = define("unimported-type", "A type comes from a catalog that the blueprint does not import.")
	UnusedTypeFault   = define(diag.UnusedTypeFault, "An imported file has problems in types that the blueprint does not use. They never block an export.")
	NonNormativeType  = define("non-normative-type", "A type is one of the standard's examples, which a tool need not have.")
	UnusableCatalog   = define("unusable-catalog", "A file that was given as a catalog cannot serve as one.")
	UnknownNode       = define("unknown-node", "A name is not that of a node template or group.")
	UnknownInput      = define("unknown-input", "A function reads an input that is not declared.")
)

// Types and values.
var (
	TypeCycle         = define("type-cycle", "A type derives from itself, or a Cloudify data type contains itself.")
	InvalidDefinition = define("invalid-definition", "A definition breaks a rule of the language.")
	InvalidRefinement = define("invalid-refinement", "A derived type redefines something in a way that its parent does not allow.")
	InvalidConstraint = define("invalid-constraint", "A constraint has an unknown operator or an operand that does not suit it.")
	UnknownProperty   = define("unknown-property", "A property, field or attribute is not defined by the type.")
	MissingProperty   = define("missing-property", "A required property has neither a value nor a default.")
	WrongType         = define("wrong-type", "A value is not of the declared type.")
	BrokenConstraint  = define("broken-constraint", "A value breaks a constraint.")
	FixedValue        = define("fixed-value", "A template assigns a property whose value its type has fixed.")
)

// Functions.
var (
	InvalidCall     = define("invalid-call", "A function has the wrong arguments, or stands where it cannot be evaluated.")
	UnknownFunction = define("unknown-function", "A TOSCA 2.0 function is neither built in nor declared.")
	UnresolvedPath  = define("unresolved-path", "A function reads something that its node does not have.")
)

// The topology.
var (
	SelfLink           = define("self-link", "A node has a relationship to itself.")
	DependencyCycle    = define("dependency-cycle", "Nodes depend on each other in a loop, so none can be installed first.")
	SecondHost         = define("second-host", "A node is contained in more than one other.")
	UnknownRequirement = define("unknown-requirement", "A node assigns a requirement that its type does not define.")
	UnknownCapability  = define("unknown-capability", "A capability is not offered by the node's type.")
	UnfitTarget        = define("unfit-target", "The target of a requirement, group, policy or mapping is not of a kind that it accepts.")
	UnfitDesign        = define("unfit-design", "A node and the inner design that stands for it do not agree.")
	OpenRequirement    = define("open-requirement", "A mandatory requirement has no target, so the orchestrator has to find one.")
	Occurrences        = define("occurrences", "A requirement or capability is used more or less often than it allows.")
	InvalidScaling     = define("invalid-scaling", "Instance counts are out of order, or a scaling group is not well formed.")
	InvalidGroup       = define("invalid-group", "A group or policy has members or targets that it may not have.")
	CopyCycle          = define("copy-cycle", "Templates copy each other in a loop.")
)

// Operations and workflows.
var (
	UnknownOperation = define("unknown-operation", "An interface or operation is not defined where it is used.")
	UnknownMapping   = define("unknown-mapping", "An implementation is neither a script that exists nor a task of exactly one plugin.")
	MissingInput     = define("missing-operation-input", "An operation declares an input that gets no value.")
	NeedsHost        = define("needs-host", "An operation runs on a host's agent, but its node is not on a host.")
	InvalidWorkflow  = define("invalid-workflow", "A workflow names a step, state or workflow that does not exist.")
	InvalidSchedule  = define("invalid-schedule", "A default schedule has a time, span, zone or weekday that Cloudify cannot read.")
)
