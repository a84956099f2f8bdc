package quirk

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// How tools differ in what a file can import, and in the types that it has without an import.
var (
	UnversionedImport = accepts("unversioned-imports", TOSCAParser|Unfurl|Yorc, "an imported file that states no version")

	_ = refuses("non-normative-types", XOpera|Puccini, "a type from the standard's examples, unless the blueprint defines it", "define it",
		reported(code.NonNormativeType))
	_ = refuses("example-types", TOSCAParser, "a type from the standard's examples, but for those of Docker and of images", "define it",
		reported(code.NonNormativeType).when(func(s *Site) bool { return !strings.HasSuffix(s.Text, ".Docker") && !strings.Contains(s.Text, "VM.") }))
)

// What Yorc accepts. It stores a topology as it is written, and looks a name up only when it needs it.
var (
	FreeEntries = accepts("free-entries", Yorc, "a list or map property without the entry_schema that Alien4Cloud demands")

	_ = accepts("undeclared-members", Yorc|Winery, "a property, attribute, capability or requirement that the type lacks",
		reported(code.UnknownProperty, code.UnknownCapability, code.UnknownRequirement))
	_ = accepts("late-names", Yorc, "an unknown type within a type, and an input that only a workflow declares",
		at(anyType+"/**").reported(code.UnknownType, code.UnimportedType), at("interfaces/**").reported(code.UnknownInput))
	_ = accepts("valueless-outputs", Yorc|Winery|Unfurl, "an output without a value",
		at(output).reported(code.MissingKey))
	_ = ignores("stored-topologies", Yorc, "the topology of an imported file",
		at(topology+"/**").when(isImported))
)

// What Winery accepts. It is an editor, and its reader checks only keys.
var (
	ValuesAsText = accepts("values-as-text", Winery, `any single value by its text, such as "80" for an integer and 80 for a string`)

	_ = accepts("unfinished-values", Winery, "a value that is missing or does not suit its type",
		reported(code.WrongType, code.BrokenConstraint, code.MissingProperty))
	_ = accepts("unfit-links", Winery|Yorc, "any number of links to any node",
		reported(code.UnfitTarget, code.Occurrences))
	_ = accepts("changed-members", Winery|Unfurl, "any change to what a type inherits",
		reported(code.InvalidRefinement))
	_ = accepts("calls-in-types", Winery, "any call in a type",
		at(anyType+"/**").reported(callCodes...))
)

// What Unfurl accepts, besides the keys and functions that its version adds.
var (
	_ = accepts("partial-definitions", Unfurl, "a requirement without a capability, an interface or property without a type, and an artifact without a type or file",
		at(requirement).reported(code.MissingKey), at(anyType+"/interfaces|properties|attributes/*").reported(code.MissingKey),
		at("artifacts/*").reported(code.MissingKey), at("primary").reported(code.MissingKey))
	_ = accepts("unread-definitions", Unfurl, "an unknown key in a definition, and an unknown type among those that a type admits or requires",
		at(anyType+"/properties|attributes/*/**").reported(code.UnknownKey),
		at(requirement+"/**").reported(code.UnknownType), at("members|targets|valid_source_types|valid_target_types/*").reported(code.UnknownType))
	_ = accepts("chosen-hosts", Unfurl, "a link to a node of another type than the requirement names",
		at(link).reported(code.UnfitTarget))
	_ = accepts("late-steps", Unfurl, "a step whose target or operation the topology lacks, such as a node type",
		at(topology+"/workflows/**").reported(code.UnknownNode, code.UnknownOperation, code.InvalidWorkflow))
	_ = accepts("merge-directives", Unfurl, "a key such as +include, whose content toscanvas does not read",
		reported(code.UnknownKey).when(func(s *Site) bool { return len(s.Path) > 0 && strings.HasPrefix(s.Path[len(s.Path)-1].Text, "+") }))
)
