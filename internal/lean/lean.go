// Package lean describes the engine that a first visit loads.
//
// That engine is built with the tag "lean", which leaves out HCL, and what imports, exports, shares, reviews
// and runs a blueprint. Every other build has no tag and holds everything, the page's full engine included.
// The page starts that one in place of the lean one for a blueprint that [NeedsFull], or when a request fails
// with [ErrLeftOut].
//
// So code that only Terragrunt nodes reach may use hashicorp/hcl freely. Where a package of the lean engine
// imports such code, put the import in a file NAME_full.go with the constraint !lean, and give it a twin
// NAME_lean.go, whose results never reach a user. Where the import itself does no harm,
// a test of [IsLean] is enough: the linker drops what only the other branch calls.
package lean

import (
	"errors"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// ErrLeftOut is the error of a part that the lean engine does not have.
var ErrLeftOut = errors.New("this needs the full engine")

// NeedsFull reports whether a blueprint has a node that only the full engine understands.
func NeedsFull(b *model.Blueprint) bool {
	return slices.ContainsFunc(b.Nodes.Values(), func(node *model.Node) bool {
		for t := node.Type; t != nil; t = t.Parent {
			if strings.HasSuffix(t.Name, catalog.TerragruntStack) || strings.Contains(t.Name, "toscanvas.terragrunt.") {
				return true
			}
		}
		return false
	})
}
