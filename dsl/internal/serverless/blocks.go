package serverless

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// IsBlock reports whether a node has one of the types of toscanvas/serverless.yaml.
func IsBlock(node *model.Node) bool { return IsBlockType(node.Type) }

// IsBlockType reports whether a type is, or derives from, one of toscanvas/serverless.yaml.
func IsBlockType(t *model.Type) bool {
	return t != nil && (t.Catalog == catalog.ServerlessBlocks || IsBlockType(t.Parent))
}

// Is reports whether a node has a type, in whatever namespace.
func Is(node *model.Node, block string) bool { return node.Type.DerivesInAnyNamespace(block) }

// ServiceOf returns the service that a block is, or is in. It is nil for any other node.
func ServiceOf(node *model.Node) *model.Node {
	if !IsBlock(node) {
		return nil
	}
	around := append([]*model.Node{node}, node.Hosts()...)
	if i := slices.IndexFunc(around, func(n *model.Node) bool { return Is(n, catalog.ServiceBlock) }); i >= 0 {
		return around[i]
	}
	return nil
}

// NameOf returns the name in serverless.yml of a service, function or resource, if its node were called so.
func NameOf(node *model.Node, called string) string {
	block := catalog.ResourceBlock
	for _, other := range []string{catalog.ServiceBlock, catalog.FunctionBlock} {
		if Is(node, other) {
			block = other
		}
	}
	return cmp.Or(node.Properties.Get("name").Literal(), catalog.DefaultName(block, called))
}

// KindOf returns the kind of an API.
func KindOf(api *model.Node) string {
	return cmp.Or(api.Properties.Get("kind").Literal(), catalog.DefaultAPIKind(api.Properties.Get("config")))
}

// Configs returns what a block and its links put into serverless.yml.
func Configs(node *model.Node) []*model.Value {
	configs := []*model.Value{node.Properties.Get("config")}
	for _, link := range node.Links {
		configs = append(configs, link.Properties.Get("config"))
	}
	return configs
}
