package quirk

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// The codes of faults in the structure, and in the use of what a type offers.
var (
	structureCodes = []diag.Code{code.WrongShape, code.MissingKey}
	memberCodes    = []diag.Code{code.UnknownCapability, code.UnknownRequirement, code.UnknownOperation, code.UnfitTarget, code.UnfitDesign, code.Occurrences}
)

// What ONAP's SDC writes. Its parser lists these faults, but refuses a package only for a file that it cannot read or a template of an unknown type.
var (
	_ = accepts("generated-types", SDC, "any fault in a type",
		at(anyType+"/**").reported(slices.Concat(structureCodes, valueCodes, []diag.Code{code.UnknownType, code.UnimportedType, code.InvalidRefinement, code.InvalidDefinition, code.InvalidConstraint})...))
	_ = accepts("own-keys", SDC, "annotations and other keys of its own, keys that are repeated or of a later version, and policies as a map",
		reported(code.UnknownKey, code.DuplicateKey, code.NeedsVersion), at(topology+"/policies").is(anyMap).reported(code.WrongShape),
		at("/tosca_definitions_version").saying("tosca_simple_openecomp_1_0").reported(code.WrongShape), at("/imports/*/**").reported(code.MissingKey))
	_ = accepts("unfinished-templates", SDC, "in a topology, any value, and any name of an input, a property, a capability, a requirement, a relationship or an operation",
		at(topology+"/**").reported(slices.Concat(valueCodes, memberCodes, []diag.Code{code.InvalidCall, code.UnknownInput, code.UnresolvedPath})...),
		at(substitution+"/**").reported(code.UnknownNode, code.UnknownType), at(topology+"/**/=get_property|=get_attribute/*").reported(code.UnknownNode),
		at(link+"/relationship/**").reported(code.UnknownType), at(node+"/interfaces/**").reported(slices.Concat(structureCodes, []diag.Code{code.UnknownType})...))
	_ = accepts("stray-bytes", SDC, "a byte that is not UTF-8, as in text pasted from Windows",
		reported(code.BadCharacter))
	RestatedTypes     = accepts("restated-types", SDC, "a type that several files define, the normative ones included")
	OptionalByDefault = accepts("optional-by-default", SDC, "no value for a property that does not say required: true")
)
