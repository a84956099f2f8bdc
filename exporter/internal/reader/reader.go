// Package reader picks from the engine's table of differences those that an export to TOSCA 1.3 has to meet.
package reader

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
)

// Reader is a tool that reads TOSCA 1.3, and where it departs from the standard.
// The zero Reader follows the standard.
//
// A departure is listed here only if meeting it costs something. A form
// that all the tools take, and that means the same, is written for every reader.
type Reader struct {
	Name  string // as `toscanvas export --for` takes it
	Title string // for a menu

	// UnknownSections are those of a topology that it refuses, and UnknownTemplateKeys those of a node, group or policy.
	UnknownSections, UnknownTemplateKeys []string
	// TypeNames are its own names for normative types.
	TypeNames map[string]string
	// UnknownTypes are the normative types that it lacks, and UnorderedTypes the primitives that it cannot compare.
	UnknownTypes, UnorderedTypes []string

	NeedsTargets              bool // it refuses a requirement that names no node
	NeedsEntrySchemas         bool // it refuses a list or map of anything
	NeedsPrimitiveInputs      bool // it refuses a data type on an input
	NeedsFixedCounts          bool // it refuses a function as a count of instances
	NeedsContextRoot          bool // its web application requires that property
	NeedsPlainDefaults        bool // it fails on a list or map as the default of a data type's field
	NeedsMappedAssignments    bool // it maps only a requirement that the node assigns
	NeedsInlineRelationships  bool // it prefers a type's inputs to those of a relationship template
	NeedsNarrowerRequirements bool // it refuses a restated requirement with unrelated types
	NeedsLinkedCapabilities   bool // it refuses a capability with fewer links than its occurrences ask for
	NeedsInterfaceTypes       bool // it sees a custom interface only as the template and the nearest definition state it
	NeedsPlainHosts           bool // it finds only the nearest HOST, and fails on a link of a declared type on the way
	NeedsPlainWorkflows       bool // it reads no preconditions, and no activities but the simplest
	NeedsTriggerEvents        bool // it reads triggers only as TOSCA 1.3 writes them
	NeedsTriggerCalls         bool // it refuses a trigger that does more than call operations
	NeedsTriggerConstraints   bool // it refuses a trigger whose condition is not a map with its own keys
	NeedsOneSeparator         bool // its token splits at one character only
	LacksTypeMetadata         bool // it refuses metadata in a relationship, group or policy type
	LacksEvaluations          bool // it fails on that key of a trigger's condition
	LacksConstraints          bool // it refuses some constraints, such as those on a data type, and tests others on a call
	FailsOnSourceLoops        bool // a type inherits nothing if its valid sources lead back to it
	HasRootlessStorage        bool // its storage types do not derive from the root node type
	NeedsOwnArtifacts         bool // a node lacks its type's artifacts, and one of its own has to suit the type's and its extensions
	NeedsStatedValues         bool // it does not see what a node type says of a capability's properties
	TakesSelfForNodes         bool // it fails on SELF in a relationship
	TakesNodesForTypes        bool // it takes a link's target for a type too, if one has that short name
	LacksRemoveSource         bool // its Configure interface has no such operation
	NestsNoSchemas            bool // it refuses an entry schema within an entry schema
	MatchesSubstitutions      bool // it compares inputs and outputs with the type that a template stands for
	ReadsWholeInputs          bool // its get_input takes no path
	EvaluatesEarly            bool // it calls get_attribute before any operation has run
	OpensArtifacts            bool // it refuses an artifact whose file is not there
	OpensImplementations      bool // the same for the file of an operation, even one in a repository
}

const standard = "standard"

// IsStandard reports whether the result is for no tool in particular.
func (r Reader) IsStandard() bool { return r.Name == "" || r.Name == standard }

// All returns every reader, the standard first.
func All() []Reader {
	var all []Reader
	for _, r := range dsl.Readers() {
		all = append(all, from(r.Name, r.Title, r.Difference))
	}
	all[0].Title = "Any TOSCA 1.3 tool"
	return all
}

// from fills a Reader from the rows of the engine's table.
func from(name, title string, difference func(row string) (names []string, has bool)) Reader {
	has := func(rows ...string) bool {
		return slices.ContainsFunc(rows, func(row string) bool { _, has := difference(row); return has })
	}
	listed := func(row string) []string { names, _ := difference(row); return names }
	r := Reader{
		Name: name, Title: title,
		UnknownSections:     slices.Concat(listed("workflows"), listed("substitution-mappings")),
		UnknownTemplateKeys: listed("instance-counts"),
		TypeNames:           map[string]string{},
		UnknownTypes:        listed("unknown-types"),
		UnorderedTypes:      listed("unordered-types"),

		NeedsTargets:              has("open-requirements", "unmet-requirements"),
		NeedsEntrySchemas:         has("missing-entry-schemas"),
		NeedsPrimitiveInputs:      has("record-inputs"),
		NeedsFixedCounts:          has("computed-counts"),
		NeedsContextRoot:          has("context-root"),
		NeedsPlainDefaults:        has("compound-defaults"),
		NeedsMappedAssignments:    has("unassigned-mappings"),
		NeedsInlineRelationships:  has("template-inputs"),
		NeedsNarrowerRequirements: has("retargeted-requirements"),
		NeedsLinkedCapabilities:   has("unused-capabilities"),
		NeedsInterfaceTypes:       has("undeclared-interfaces"),
		NeedsPlainHosts:           has("far-hosts"),
		NeedsPlainWorkflows:       has("preconditions", "dotted-interfaces", "unknown-delegates", "foreign-calls"),
		NeedsTriggerEvents:        has("loose-triggers"),
		NeedsTriggerCalls:         has("trigger-actions"),
		NeedsTriggerConstraints:   has("unconditional-triggers"),
		NeedsOneSeparator:         has("token-separators"),
		LacksTypeMetadata:         has("keys-unknown-to-tosca-parser"),
		LacksEvaluations:          has("evaluations"),
		LacksConstraints:          has("narrow-constraints"),
		FailsOnSourceLoops:        has("source-loops"),
		HasRootlessStorage:        has("rootless-storage"),
		NeedsOwnArtifacts:         has("inherited-artifacts", "extensions"),
		NeedsStatedValues:         has("unstated-values"),
		TakesSelfForNodes:         has("self-in-links"),
		TakesNodesForTypes:        has("nodes-named-as-types"),
		LacksRemoveSource:         has("remove-source"),
		NestsNoSchemas:            has("nested-schemas"),
		MatchesSubstitutions:      has("loose-substitutions"),
		ReadsWholeInputs:          has("input-paths", "whole-inputs"),
		EvaluatesEarly:            has("early-attributes"),
		OpensArtifacts:            has("missing-artifacts", "missing-node-artifacts"),
		OpensImplementations:      has("missing-implementations"),
	}
	for pair := range slices.Chunk(listed("renamed-types"), 2) {
		r.TypeNames[pair[0]] = pair[1]
	}
	return r
}
