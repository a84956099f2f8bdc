package plugins_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func TestEveryMappingOfTheCatalogsIsImplemented(t *testing.T) {
	for _, name := range []string{"cloudify-serverless-plugin", "cloudify-terragrunt-plugin", "cloudify-utilities-plugin"} {
		t.Run(name, func(t *testing.T) {
			b := proxytest.Analyze(t, proxytest.Files{"blueprint.yaml": `
tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:` + name + `"]
`})
			checked := 0
			for _, owner := range slices.Concat(b.Types.ByKind[model.NodeType].Values(), b.Types.ByKind[model.RelationshipType].Values()) {
				if owner.Catalog == "cloudify-types" {
					continue
				}
				for _, operation := range mappedOperations(owner) {
					checked++
					// Only a node's operations are bound to their plugins.
					alias, task, _ := strings.Cut(operation.Implementation, ".")
					if implementer(b.Plugins.Get(alias)).Tasks[task].Run == nil {
						t.Errorf("%s: nothing implements %s", owner.Name, operation.Implementation)
					}
				}
			}
			for _, workflow := range b.Workflows.Values() {
				if implementer(workflow.Plugin).Workflows[workflow.Task].Run == nil {
					t.Errorf("workflow %s: nothing implements %s", workflow.Name, workflow.Mapping)
				}
			}
			if checked == 0 || len(b.Workflows.Names()) == 0 {
				t.Fatalf("the catalog was not read: %v", b.Diagnostics)
			}
		})
	}
}

func mappedOperations(owner *model.Type) (operations []*model.Operation) {
	for _, in := range slices.Concat(owner.Interfaces.Values(), owner.SourceInterfaces.Values(), owner.TargetInterfaces.Values()) {
		operations = append(operations, in.Operations.Values()...)
	}
	return slices.DeleteFunc(operations, func(operation *model.Operation) bool { return operation.Implementation == "" })
}

func implementer(declared *model.Plugin) plugin.Plugin {
	for _, p := range plugins.All() {
		if declared != nil && p.Package == cmp.Or(declared.PackageName, declared.Name) {
			return p
		}
	}
	return plugin.Plugin{}
}
