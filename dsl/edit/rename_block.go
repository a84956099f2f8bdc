package edit

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// followBlockName lets the uses of a Serverless function or resource follow an edit of its property "name".
func (s *session) followBlockName(carryOut func(Op) error) func(Op) error {
	return func(op Op) error {
		if len(op.Nodes) != 1 || !slices.Equal(op.Path, []string{"properties", "name"}) {
			return carryOut(op)
		}
		old := s.ownBlockName(op.Nodes[0])
		if err := carryOut(op); err != nil || old == "" {
			return err
		}
		node, texts := s.analyse().Nodes.Get(op.Nodes[0]), renaming{}
		if name := s.ownBlockName(node.Name); name != "" {
			s.renameBlock(node, old, name, texts)
		}
		s.retitle(texts)
		return s.commit()
	}
}

// ownBlockName returns the name in serverless.yml of a function or resource. It is "" if a function
// gives that name, it is no valid one, or another block has it too, as nothing then tells which uses are this one's.
func (s *session) ownBlockName(nodeName string) string {
	node := s.snap.Nodes.Get(nodeName)
	block := namedBlockType(node)
	if block == "" || node.Properties.Get("name").Is(model.Call) {
		return ""
	}
	name := serverless.NameOf(node, node.Name)
	if name != catalog.DefaultName(block, name) {
		return ""
	}
	for _, other := range s.blocksBeside(node) {
		if other != node && namedBlockType(other) == block && serverless.NameOf(other, other.Name) == name {
			return ""
		}
	}
	return name
}

// renameBlock follows a function or resource of a Serverless service into the text that names it there.
func (s *session) renameBlock(node *model.Node, old, name string, texts renaming) {
	block := namedBlockType(node)
	if block == "" || old == name {
		return
	}
	var configs []*model.Value
	for _, other := range s.blocksBeside(node) {
		configs = append(configs, serverless.Configs(other)...)
	}
	for use, text := range catalog.UsesOf(block, old, name, configs...) {
		if use.Span.InProject() {
			texts[use] = text
		}
	}
}

// namedBlockType tells a service's function from its resource. It is "" for any other node.
func namedBlockType(node *model.Node) string {
	switch {
	case node == nil || serverless.ServiceOf(node) == nil:
	case serverless.Is(node, catalog.FunctionBlock):
		return catalog.FunctionBlock
	case serverless.Is(node, catalog.ResourceBlock):
		return catalog.ResourceBlock
	}
	return ""
}

// blocksBeside returns a block's service and all that it holds.
func (s *session) blocksBeside(node *model.Node) []*model.Node {
	service := serverless.ServiceOf(node)
	return slices.DeleteFunc(slices.Clone(s.snap.Nodes.Values()), func(other *model.Node) bool { return serverless.ServiceOf(other) != service })
}
