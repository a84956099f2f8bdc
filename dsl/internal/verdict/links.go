package verdict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// checkLinks looks at the requirements of every node.
func (j *judge) checkLinks() {
	var inUse []*model.Type
	for _, node := range j.model.Nodes.Values() {
		if !slices.Contains(inUse, node.Type) {
			inUse = append(inUse, node.Type)
		}
	}
	for _, node := range j.model.Nodes.Values() {
		if node.Type.Unchecked {
			continue
		}
		for _, link := range node.Links {
			j.checkLink(link, inUse)
		}
		for name, def := range node.Type.Requirements.All() {
			if countLinks(node, name) < def.Occurrences.Min && !j.isMapped(node, name) && !canFulfil(inUse, def.Node, def.Capability) {
				j.refuseNamed(quirk.UnmetRequirements, node.NameSpan(), node.Name, name)
			}
			if slices.ContainsFunc(node.Links, j.usesRelationshipType) && !j.isTraceable(def) {
				j.refuse(quirk.UntracedRequirements, def.NameSpan(), "")
			}
		}
	}
}

// checkCounts looks at how often the main topology uses each requirement and capability.
func (j *judge) checkCounts(inner []topology) {
	substitutes := map[*model.Node]*model.Blueprint{} // the last one wins
	for _, t := range inner {
		substitutes[t.substitutes] = t.model
	}
	wanted, hasOpenLinks := map[*model.Node][]*model.Type{}, false // the capability types that links ask of each node
	for _, node := range j.model.Nodes.Values() {
		for name, def := range node.Type.Requirements.All() {
			count := countLinks(node, name)
			hasOpenLinks = hasOpenLinks || count < def.Occurrences.Min
			if count+countInside(substitutes[node], node, name) < fewestAsStated(def) && !node.Type.Unchecked {
				j.refuseNamed(quirk.OpenRequirements, node.NameSpan(), node.Name, name)
			}
		}
		for _, link := range node.Links {
			if def := node.Type.Requirements.Get(link.Requirement); def != nil {
				wanted[link.Target], hasOpenLinks = append(wanted[link.Target], def.Capability), hasOpenLinks || link.Target == nil
			}
		}
	}
	if hasOpenLinks { // the tool's own choice of targets may fill any capability
		return
	}
	for _, node := range j.model.Nodes.Values() {
		for name, def := range node.Type.Capabilities.All() {
			isUnfit := func(asked *model.Type) bool { return !isA(def.Type, asked) }
			if def.Occurrences.Min > 0 && len(slices.DeleteFunc(slices.Clone(wanted[node]), isUnfit)) < def.Occurrences.Min {
				j.refuseNamed(quirk.UnusedCapabilities, node.NameSpan(), node.Name, name)
			}
		}
	}
}

// countInside counts a requirement in the topology that stands for a node: as a mapping, and on a node of the same type.
func countInside(inner *model.Blueprint, node *model.Node, requirement string) (count int) {
	if inner == nil {
		return 0
	}
	if inner.Substitution.Requirements.Has(requirement) {
		count++
	}
	if i := slices.IndexFunc(inner.Nodes.Values(), func(n *model.Node) bool { return n.Type.Name == node.Type.Name }); i >= 0 {
		count += countLinks(inner.Nodes.Values()[i], requirement)
	}
	return count
}

func countLinks(node *model.Node, requirement string) (count int) {
	for _, link := range node.Links {
		if link.Requirement == requirement {
			count++
		}
	}
	return count
}

// fewestAsStated is the lower bound of a requirement if a definition inherits none.
func fewestAsStated(def *model.RequirementDef) int {
	if body := def.Syntax.Value; isOwn(def.Decl) && body.Get("occurrences") == nil && body.Get("count_range") == nil {
		return 1
	}
	return def.Occurrences.Min
}

func (j *judge) checkLink(link *model.Link, inUse []*model.Type) {
	e, node, def := link.Syntax.Fields()[0], link.Source, link.Source.Type.Requirements.Get(link.Requirement)
	if def == nil {
		return
	}
	if link.Target != nil && quirk.NodesNamedAsTypes.Of(j.For) && j.isNamedAsAnotherType(link.Target) {
		j.refuseNamed(quirk.NodesNamedAsTypes, e.Key.Span, node.Name, link.TargetName)
	}
	if link.Target == nil {
		wanted := j.Blueprint.Types.Lookup(model.NodeType, link.TargetName)
		if wanted != nil {
			j.refuse(quirk.OpenRequirements, e.Key.Span, node.Name)
		}
		capability := j.Blueprint.Types.Lookup(model.CapabilityType, dialect.TextOf(e.Value.Get("capability")))
		if !j.isMapped(node, def.Name) && !canFulfil(inUse, cmp.Or(wanted, def.Node), cmp.Or(capability, def.Capability)) {
			j.refuse(quirk.UnmetRequirements, e.Key.Span, node.Name)
		}
	}
	if stated := e.Value.Get("relationship"); stated != nil && !j.namesTemplate(link) || stated == nil && isOwn(def.Decl) && def.Syntax.Value.Get("relationship") == nil {
		j.refuse(quirk.RelationshipTypes, e.Key.Span, node.Name)
	}
}

func (j *judge) isNamedAsAnotherType(node *model.Node) bool {
	for _, prefix := range []string{"tosca.nodes.", "tosca.nodes.network."} {
		if t := j.Blueprint.Types.ByKind[model.NodeType].Get(prefix + node.Name); t != nil && !isOwn(t.Decl) {
			return !node.Type.IsA(t) && !node.Type.Unchecked
		}
	}
	return false
}

func (j *judge) namesTemplate(link *model.Link) bool {
	name := dialect.TextOf(link.Syntax.Fields()[0].Value.Get("relationship"))
	return name != "" && j.syntax.Value.Get("relationship_templates").Get(name) != nil
}

func (j *judge) usesRelationshipType(link *model.Link) bool {
	return link.Target != nil && link.Type != nil && !j.namesTemplate(link)
}

func (j *judge) isMapped(node *model.Node, requirement string) bool {
	s := j.model.Substitution
	return s != nil && slices.Contains(s.Requirements.Values(), model.Mapping{Node: node.Name, Name: requirement})
}

// canFulfil reports whether one of the types is the wanted one and offers the capability.
func canFulfil(types []*model.Type, wanted, capability *model.Type) bool {
	return slices.ContainsFunc(types, func(t *model.Type) bool {
		return t.Unchecked || isA(t, wanted) && slices.ContainsFunc(t.Capabilities.Values(), func(c *model.CapabilityDef) bool { return isA(c.Type, capability) })
	})
}

// isTraceable reports whether the node type that a requirement leads to is stated, or can be told from the capability.
func (j *judge) isTraceable(def *model.RequirementDef) bool {
	body := def.Syntax.Value
	if !quirk.UntracedRequirements.Of(j.For) || !isOwn(def.Decl) || body.Get("relationship") == nil || body.Get("node") != nil {
		return true
	}
	wanted := dialect.TextOf(body.Get("capability"))
	return slices.Contains(quirk.UntracedRequirements.Names, wanted) ||
		slices.ContainsFunc(j.Blueprint.Types.ByKind[model.NodeType].Values(), func(t *model.Type) bool {
			return strings.HasPrefix(t.Name, "tosca.nodes.") && !isNormative(t) &&
				slices.ContainsFunc(t.Syntax.Value.Get("capabilities").Fields(), func(e yamldoc.Entry) bool { return dialect.TextOf(e.Value.Get("type")) == wanted })
		})
}
