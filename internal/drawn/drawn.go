// Package drawn says what deploying a drawn Serverless service or Terragrunt repository takes in.
// The proxy runs by these rules, and the composer shows its commands by them.
package drawn

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// IsService reports whether a node is a service that is drawn as blocks.
func IsService(node *model.Node) bool { return node.Type.DerivesInAnyNamespace(catalog.ServiceBlock) }

// Blocks returns a service's node and the blocks inside it.
func Blocks(b *model.Blueprint, service *model.Node) []*model.Node {
	return slices.DeleteFunc(slices.Clone(b.Nodes.Values()), func(n *model.Node) bool {
		return n != service && (!slices.Contains(n.Hosts(), service) || !IsBlock(n.Type))
	})
}

// IsBlock reports whether a type is one of the Serverless blocks, or derives from one.
func IsBlock(t *model.Type) bool {
	return t != nil && (t.Catalog == catalog.ServerlessBlocks || IsBlock(t.Parent))
}

// Awaited returns the nodes that a drawn service's blocks are linked to or read, and none for any other node.
// The blocks are deployed with the service, before their own turn comes, so it is the service that has to wait.
func Awaited(b *model.Blueprint, node *model.Node) (others []*model.Node) {
	if !IsService(node) {
		return nil
	}
	blocks := Blocks(b, node)
	for _, block := range blocks {
		for _, link := range block.Links {
			others = append(others, link.Target)
		}
	}
	for _, ref := range b.References {
		if ref.Symbol == model.NodeSymbol && ref.Call.IsCall("get_attribute") && slices.Contains(blocks, ref.From) {
			others = append(others, b.Nodes.Get(ref.Name))
		}
	}
	return others
}

// IsNamed reports whether a workflow's node_ids take a node in. The root or a folder of a repository stands for all that it holds.
func IsNamed(node *model.Node, names []string) bool {
	return slices.Contains(names, node.Name) || slices.ContainsFunc(node.Hosts(), func(host *model.Node) bool {
		return slices.Contains(names, host.Name) && (host.Type.Derives(catalog.TerragruntFolder) || host.Type.Derives(catalog.TerragruntRoot))
	})
}

// RootOf returns the root of the repository that holds a node, or nil.
func RootOf(node *model.Node) *model.Node {
	for _, host := range node.Hosts() {
		if host.Type.DerivesInAnyNamespace(catalog.TerragruntRoot) {
			return host
		}
	}
	return nil
}

// WaitsFor reports whether a node is the other, or has links that lead to it.
// Planned holds the targets of links that are not made yet, by their source, and may be nil.
func WaitsFor(node, other *model.Node, planned map[*model.Node][]*model.Node) bool {
	seen := map[*model.Node]bool{}
	for next := []*model.Node{node}; len(next) > 0; next = next[1:] {
		switch n := next[0]; {
		case n == other:
			return true
		case n != nil && !seen[n]:
			seen[n], next = true, append(next, planned[n]...)
			for _, link := range n.Links {
				next = append(next, link.Target)
			}
		}
	}
	return false
}
