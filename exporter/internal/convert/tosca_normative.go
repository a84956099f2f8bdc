package convert

import (
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// declineUnmet finds the normative types that the reader lacks, and those that demand a link which some node
// lacks, such as a host. No reader lets a derived type relax that, so the result declares its own edition.
// It reports whether it has found any that were not known.
func (c *toTOSCA) declineUnmet() bool {
	known := len(c.declined)
	for _, name := range c.reader.UnknownTypes {
		c.declined[name] = true
	}
	c.declineRootlessStorage()
	for count := -1; count != len(c.declined); {
		count = len(c.declined)
		for _, node := range c.snap.Nodes.Values() {
			for t := node.Type; t != nil; t = t.Parent {
				isUnmet := func(def *model.RequirementDef) bool { return def.Occurrences.Min > 0 && !c.meets(node, def) }
				if normative := c.counterpartOf(t); normative != nil && slices.ContainsFunc(normative.Requirements.Values(), isUnmet) {
					c.declined[t.Name] = true
				}
			}
		}
	}
	return len(c.declined) > known
}

// declineRootlessStorage serves a reader whose storage types do not derive from the root, if a storage node needs
// what that gives: operations, a dependency, or to be the target of a link that takes any node.
func (c *toTOSCA) declineRootlessStorage() {
	if !c.reader.HasRootlessStorage {
		return
	}
	isStorage := func(t *model.Type) bool {
		return c.nearestNormative(t).IsA(c.provided(model.NodeType, "tosca.nodes.Abstract.Storage"))
	}
	needy := map[*model.Node]bool{}
	for _, node := range c.snap.Nodes.Values() {
		for op := range operationsOf(node.Behavior) {
			if !isProvided(op.Decl) || op.of.Inputs != nil {
				needy[node] = true
			}
		}
		for _, link := range node.Links {
			if link.Requirement == dependency {
				needy[node] = true
			}
			if link.Target != nil && !isStorage(orEmpty(node.Type.Requirements.Get(link.Requirement)).Node) {
				needy[link.Target] = true
			}
		}
	}
	for _, workflow := range c.snap.Workflows.Values() {
		for _, step := range workflow.Steps.Values() {
			needy[orEmpty(c.snap.Nodes.Get(step.Target))] = true
		}
	}
	for node := range needy {
		for t := node.Type; isStorage(t); t = t.Parent {
			c.declined[t.Name] = true
		}
	}
}

// meets reports whether a node of the result will meet a requirement. One that the author
// hands to the orchestrator counts as met, unless the reader searches for no target.
func (c *toTOSCA) meets(node *model.Node, def *model.RequirementDef) bool {
	isLinked := false
	for _, link := range node.Links {
		if requirementName(link) != def.Name || link.Target != nil && c.runner.simplifies(link) {
			continue
		}
		if link.Target == nil {
			return !c.reader.NeedsTargets
		}
		isLinked = true
		if (def.Node == nil || c.nearestNormative(link.Target.Type).IsA(def.Node)) &&
			(def.Relationship == nil || link.Type == nil || c.nearestNormative(link.Type).IsA(def.Relationship)) {
			return true
		}
	}
	return !isLinked && c.is20() && node.Type.Requirements.Has(def.Name)
}

// nearestNormative returns the normative type that the converted t will derive from, or nil.
func (c *toTOSCA) nearestNormative(t *model.Type) *model.Type {
	for t != nil {
		if known := c.counterpartOf(t); known != nil {
			return known
		}
		if d := c.declared[c.converted[t]]; d != nil && d.isDefined {
			t = d.base
		} else {
			t = t.Parent
		}
	}
	return nil
}

// renameMistakenNodes renames the targets of links that the reader would take for a normative type which they
// do not have, such as a floating address named Network. It returns the changed original, which is nil if there are none, and the losses.
func (c *toTOSCA) renameMistakenNodes() (*dsl.Snapshot, []output.Loss) {
	if !c.reader.TakesNodesForTypes {
		return nil, nil
	}
	var renames []edit.Op
	for name, t := range c.blank.Types.ByKind[model.NodeType].All() {
		node := c.snap.Nodes.Get(name[max(0, strings.IndexFunc(name, unicode.IsUpper)):])
		if node != nil && !c.nearestNormative(node.Type).IsA(t) && c.isTarget(node) {
			renames = append(renames, edit.Op{Verb: edit.Rename, Name: node.Name, To: draft.Unused(strings.ToLower(node.Name), c.snap.Nodes.Has)})
		}
	}
	if len(renames) == 0 {
		return nil, nil
	}
	change, err := edit.Plan(c.snap, renames...)
	if err != nil || len(change.Files) == 0 {
		return nil, nil // the check of the result reports the name
	}
	known := len(c.result.Losses)
	for _, op := range renames {
		c.lose(place{owner: op.To}, "it was named %s, which %s takes for the name of a type", op.Name, c.reader.Title)
	}
	return change.Snapshot, c.result.Losses[known:]
}

func (c *toTOSCA) isTarget(target *model.Node) bool {
	return slices.ContainsFunc(c.snap.Nodes.Values(), func(node *model.Node) bool {
		return slices.ContainsFunc(node.Links, func(link *model.Link) bool { return link.Target == target })
	})
}
