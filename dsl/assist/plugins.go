package assist

import (
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/component"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// This file, component.go, serverless.go and terragrunt.go hold what a guide cannot say: the shapes inside lists, and what a module's files declare.

// pluginKnowledge says more about the properties of a type.
func pluginKnowledge(t *model.Type) describer {
	switch {
	case serverless.IsBlockType(t):
		return describeBlock
	case t.Derives(component.TypeName):
		return describeComponent
	case t.Derives(catalog.ServerlessService):
		return describeService
	case t.Derives(catalog.TerragruntUnit):
		return describeUnit
	case t.Derives(catalog.TerragruntStack):
		return describeStack
	case t.Derives(catalog.TerragruntRoot) || t.Derives(catalog.TerragruntFolder):
		return describeShared
	}
	return nil
}

// runtimeOptions lists what an instance of a node has, below steps, once it runs.
func (a *Assistant) runtimeOptions(node *model.Node, steps []string) []Option {
	isStack := node.Type.Derives(catalog.TerragruntStack)
	switch {
	case component.Is(node):
		return componentOptions(node, steps)
	case len(steps) == 0 && node.Type.Guide != nil:
		var options []Option
		for name, doc := range node.Type.Guide.Attributes.All() {
			options = append(options, Option{Text: name, Detail: "at run time", Doc: doc})
		}
		return options
	case len(steps) == 1 && isStack && steps[0] == terragrunt.Outputs:
		return a.outputsOf(node)
	case len(steps) == 2 && isStack && steps[0] == terragrunt.Outputs:
		return plainOptions("value", "type", "sensitive")
	}
	return nil
}
