package model

import "strings"

// Traits are the ways in which dialects differ once a blueprint has been read.
// Code outside the readers and the converters asks for a trait, never for a family.
type Traits struct {
	// DirectLinks: a link leads from a node straight to another, not from a requirement to a capability.
	DirectLinks bool
	// ConnectionTypes: a relationship must derive from one of three basic types, and its connection_type pairs the instances.
	ConnectionTypes bool
	// DataFlow: links are streams. They are drawn left to right, and a node gains one through a type derived for it.
	DataFlow bool
	// BuiltinScaling: the scaling policy and a node's scalable capability belong to the language, not to a catalog.
	BuiltinScaling bool
	// Upgradable: edits of the text can move a blueprint to the newest version, so it needs no conversion.
	Upgradable bool

	// PluginTasks: an operation names a plugin's task, which an agent runs. Otherwise it names an artifact.
	PluginTasks bool
	// PluginWorkflows: all workflows are declared, and plugins implement them. Otherwise the topology implies the standard ones.
	PluginWorkflows bool
	// ReplacedInputs: what a node writes for an operation replaces the inputs of its type, instead of merging with them.
	ReplacedInputs bool
	// RuntimeProperties: a node instance's free-form properties are all the state that there is.
	// Otherwise attributes are declared, also on relationships, and operations have outputs.
	RuntimeProperties bool
	// UnsetIsError: get_property fails on a property without a value, instead of giving null.
	UnsetIsError bool
	// SecretStore: a value can be read from a store of secrets.
	SecretStore bool

	// MergedImports: all files are merged into one, so an imported file may use what it neither defines nor imports.
	MergedImports bool
	// PathsFromEntry: the path of a script or other resource starts at the main file's folder, whichever file names it.
	PathsFromEntry bool
	// ZipPackage: a blueprint is shipped as a zip of one folder.
	ZipPackage bool
	// NamedReaders: tools read the dialect differently, so a blueprint can be checked for one of them.
	NamedReaders bool
	// MetaVersion is the format of TOSCA.meta in a CSAR: "1.0", "1.1" or "2.0". It is empty if the dialect has no CSAR.
	MetaVersion string
}

// Traits returns the traits of the dialect. The zero Dialect has none.
func (d Dialect) Traits() Traits {
	switch {
	case d.Family == Cloudify:
		return Traits{
			DirectLinks: true, ConnectionTypes: true, BuiltinScaling: true, PluginTasks: true, PluginWorkflows: true, ReplacedInputs: true,
			RuntimeProperties: true, UnsetIsError: true, SecretStore: true, MergedImports: true, PathsFromEntry: true, ZipPackage: true, Upgradable: true,
		}
	case d.Family == DCAE:
		return Traits{DataFlow: true, MetaVersion: "1.0"}
	case d.Family == Alien:
		return Traits{SecretStore: true, MetaVersion: "1.0"}
	case d.Version == "tosca_2_0":
		return Traits{NamedReaders: true, MetaVersion: "2.0"}
	case d.Version == "tosca_simple_yaml_1_3" || d.Version == "tosca_simple_unfurl_1_0_0" || strings.HasSuffix(d.Version, "/yaml/1.3"):
		return Traits{NamedReaders: true, MetaVersion: "1.1"}
	case d.Family == TOSCA:
		return Traits{NamedReaders: true, MetaVersion: "1.0"}
	}
	return Traits{}
}
