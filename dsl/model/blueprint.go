// Package model is what a blueprint means, as plain data that is the same for
// every dialect: types with inheritance applied, values with defaults merged,
// the topology, and every use of a name.
//
// A model is built once and shared; callers must not change it.
package model

import (
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Family is a group of dialects that share their types.
type Family string

// The families. DCAE and Alien are forms of TOSCA 1.0.
const (
	Cloudify Family = "cloudify"
	TOSCA    Family = "tosca"
	DCAE     Family = "dcae"
	Alien    Family = "alien"
)

// Dialect is the language of a blueprint. It is zero when the file has no usable version.
type Dialect struct {
	Family  Family
	Version string // the value of tosca_definitions_version
}

// Blueprint is a main file together with all that it imports.
type Blueprint struct {
	Dialect Dialect
	// Vendor names the tool whose own form of the dialect the main file is in, such as winery, or is empty.
	// Other tools cannot read such a blueprint until it is converted.
	Vendor      string
	Description string
	Metadata    *Value
	Imports     []Import // of every project file, in load order
	Types       *Types   // never nil

	Inputs       Table[*Property]
	Nodes        Table[*Node]
	Groups       Table[*Group]
	Policies     []*Policy
	Outputs      Table[*Property] // each has a Value
	Capabilities Table[*Property] // Cloudify's, shaped like outputs
	Labels       Table[*Property] // Cloudify's; the Value is the list of values
	Workflows    Table[*Workflow]
	Plugins      Table[*Plugin]
	Substitution *Substitution
	// Topologies are the other topologies of a TOSCA package, by the path of their file. Their Types and Imports are empty.
	Topologies Table[*Blueprint]

	References []Reference
}

// Import is one item of an imports list.
type Import struct {
	Target    string // as written, without a namespace
	Namespace string
	Syntax    *yamldoc.Node // the list item
	File      *source.File  // what it resolved to; nil if it is missing
}

// Decl is what all named things have.
type Decl struct {
	// Name is the name that the main file would use, namespace included.
	Name        string
	Description string
	// Syntax is the entry that declares it; zero for what the language itself provides.
	Syntax yamldoc.Entry
}

// NameSpan returns where the name is declared.
func (d *Decl) NameSpan() source.Span {
	if d.Syntax.Key == nil {
		return source.Span{}
	}
	return d.Syntax.Key.Span
}

// Span returns the whole declaration.
func (d *Decl) Span() source.Span {
	if d.Syntax.Key == nil {
		return source.Span{}
	}
	return d.Syntax.Span()
}

// Catalog is a set of types that a blueprint uses, or could use by importing it.
type Catalog struct {
	Name, Title string
	Origin      source.Origin // source.Project for the blueprint's own types
	Edition     string        // of a catalog that has several, such as ETSI's
	Imported    bool
	// Imports are the items that the blueprint lacks before it can use the
	// types, the catalog's own last. There are none if it is Imported.
	Imports []*Value
	Types   []*Type
}

// Plugin is a Cloudify plugin declaration.
type Plugin struct {
	Decl
	Executor       string
	PackageName    string
	PackageVersion string
}
