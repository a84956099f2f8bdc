// Package designs finds the way from a draft's main file to its inner designs.
package designs

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Step leads into an inner design.
type Step struct {
	// Node is the node that has the design. It is "" for a topology of the package that stands for no node.
	Node string `json:"node"`
	// Path is the design's main file.
	Path  string `json:"path"`
	Label string `json:"label,omitempty"`
}

// Of returns the steps into a node's designs, the likeliest first.
func Of(node *model.Node) (steps []Step) {
	for _, design := range node.Designs {
		steps = append(steps, Step{Node: node.Name, Path: design.Path, Label: design.Label})
	}
	return steps
}

// Within returns the steps into all designs that lie directly in a blueprint.
func Within(b *model.Blueprint) (steps []Step) {
	isReached := map[string]bool{}
	for _, node := range b.Nodes.Values() {
		steps = append(steps, Of(node)...)
	}
	for _, each := range append(b.Topologies.Values(), b) {
		for _, node := range each.Nodes.Values() {
			for _, design := range node.Designs {
				isReached[design.Path] = true
			}
		}
	}
	for _, file := range b.Topologies.Names() {
		if !isReached[file] {
			steps = append(steps, Step{Path: file})
		}
	}
	return steps
}

// Owns reports whether a file is edited as part of a blueprint, and not of one of its inner designs.
func Owns(snap *dsl.Snapshot, file string) bool {
	return snap.Document(file) != nil && !snap.Topologies.Has(file)
}

// Trail returns the shortest way from the main blueprint to the design that owns a file.
// It is empty if that is the main blueprint itself.
func Trail(main *dsl.Snapshot, file string) (trail []Step, isFound bool) {
	type way struct {
		steps []Step
		to    *model.Blueprint
	}
	if Owns(main, file) {
		return nil, true
	}
	isSeen := map[string]bool{main.Project.Entry: true}
	for queue := []way{{nil, main.Blueprint}}; len(queue) > 0; queue = queue[1:] {
		for _, step := range Within(queue[0].to) {
			if isSeen[step.Path] {
				continue
			}
			isSeen[step.Path] = true
			next := way{append(slices.Clip(queue[0].steps), step), main.Topologies.Get(step.Path)}
			if step.Path == file {
				return next.steps, true
			}
			if next.to == nil {
				p := main.Project
				p.Entry = step.Path
				inner, err := main.Workspace().Analyze(p)
				if err != nil {
					continue // what cannot be read owns nothing
				}
				if next.to = inner.Blueprint; Owns(inner, file) {
					return next.steps, true
				}
			}
			queue = append(queue, next)
		}
	}
	// Topologies that stand only for each other's nodes have no way in.
	if main.Topologies.Has(file) {
		return []Step{{Path: file}}, true
	}
	return nil, false
}
