// Package inplace picks from an export's report what matters to someone whose files are updated where they lie.
package inplace

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// Losses returns those that hold for files that stay beside their blueprint.
// Such files need no copy, and the blueprint's other nodes and sections are not meant for them.
func Losses(b *model.Blueprint, target string, losses []output.Loss) []output.Loss {
	return slices.DeleteFunc(slices.Clone(losses), func(loss output.Loss) bool {
		node := b.Nodes.Get(loss.Node)
		if loss.Kind() == output.OfNode {
			return node == nil || !strings.HasPrefix(node.Type.Name, "toscanvas."+target+".")
		}
		return node == nil || loss.Property == "source"
	})
}
