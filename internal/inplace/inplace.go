// Package inplace picks from an export's report what matters to someone whose files are updated where they lie.
package inplace

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Matters reports whether a loss at a property, or with "" of a whole node, holds for files that stay beside their blueprint.
// Such files need no copy, and the blueprint's other nodes and sections are not meant for them. The node may be nil.
func Matters(target string, node *model.Node, property string) bool {
	if property == "" {
		return node != nil && strings.HasPrefix(node.Type.Name, "toscanvas."+target+".")
	}
	return node != nil && property != "source"
}
