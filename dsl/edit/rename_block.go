package edit

import (
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// renameBlock follows a function or resource of a Serverless service, whose name in serverless.yml
// is its node's, into the text that names it there.
func (s *session) renameBlock(node *model.Node, to string, texts renaming) {
	service := serverless.ServiceOf(node)
	if service == nil {
		return
	}
	block, old, name := catalog.ResourceBlock, serverless.NameOf(node, node.Name), serverless.NameOf(node, to)
	if serverless.Is(node, catalog.FunctionBlock) {
		block = catalog.FunctionBlock
	}
	if old == name || !serverless.Is(node, block) {
		return
	}
	var configs []*model.Value
	for _, other := range s.snap.Nodes.Values() {
		if serverless.ServiceOf(other) == service {
			configs = append(configs, serverless.Configs(other)...)
		}
	}
	for use, text := range catalog.UsesOf(block, old, name, configs...) {
		if use.Span.InProject() {
			texts[use] = text
		}
	}
}
