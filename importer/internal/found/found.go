// Package found is what a reader finds in a tool's files: the nodes that stand for them, as plain data.
//
// A reader is a [Reader] in a package beside this one, listed in importer/readers.go. It knows nothing
// of blueprints: package importer writes a new one from the result, or updates the one that is there.
package found

import (
	"io/fs"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/nodetemplate"
)

// Reader reads one tool's files in the folder that will hold the blueprint. It runs nothing,
// and gives equal results for equal files.
//
// The paths are those of all files in the folder, sorted, without caches, node_modules and earlier
// exports. If the user named one file, the main files of other services and repositories
// are not among them. A reader that finds nothing of its own there returns the zero Result.
type Reader func(folder fs.FS, paths []string) Result

// Result is what one reader found.
type Result struct {
	// Imports are those that the nodes' types need, such as toscanvas/serverless.yaml.
	Imports []string
	// Nodes are in the order that the blueprint lists them, a host before its guests.
	Nodes []Node
	// Files are the paths of the files that the nodes stand for: those that an export may splice into.
	Files []string
	// Unparsed are the paths of the files that the reader went on without, as they could not be read or parsed.
	Unparsed []string
	// Diagnostics have a span in a file of the folder, and the cure as their hint. An error refuses the
	// whole import. A part that is kept as written while the rest imports is a warning or a note.
	Diagnostics []diag.Diagnostic
}

// Node is a node template.
//
// Importing again knows a node by its host and its "name" property, or with none by Name. It knows a
// node with no host by its "source" property: a folder's path from the blueprint, "." for the top.
type Node struct {
	// Name is unique in the result. If the blueprint uses it for something else, the importer picks
	// another, corrects links and calls, and sets "name" if the type has that property.
	Name string
	Type string
	// Host is the Name of the node that it is contained in, or "".
	Host string
	// Properties is a map, or nil. Its order is kept, and defaults are best left out.
	Properties *model.Value
	// Links are its relationships but the one to its host.
	Links []Link
	// File is the path of its file, if it has one that stands for no other node.
	File string
	// IsUnparsed reports that File is among the unparsed ones, and that no other node depends on what it says.
	IsUnparsed bool
}

// Link is a relationship to another node of the same result.
type Link = nodetemplate.Link
