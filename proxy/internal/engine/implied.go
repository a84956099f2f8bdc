package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// impliedTask is the name under which a plugin's implied operation is one of its tasks.
func impliedTask(nodeType, operation string) string { return nodeType + "/" + operation }

func withImpliedTasks(p plugin.Plugin) plugin.Plugin {
	tasks := map[string]plugin.Task{}
	maps.Copy(tasks, p.Tasks)
	for nodeType, operations := range p.Implied {
		for operation, task := range operations {
			tasks[impliedTask(nodeType, operation)] = task
		}
	}
	p.Tasks = tasks
	return p
}

// imply maps the operations that plugins implement although their catalogs do not say so.
// It changes the blueprint's nodes, which are the engine's own.
func (e *Engine) imply(b *blueprint) {
	for _, p := range e.options.Plugins {
		for nodeType, operations := range p.Implied {
			for _, node := range b.Nodes.Values() {
				if !node.Type.Derives(nodeType) {
					continue
				}
				for _, operation := range slices.Sorted(maps.Keys(operations)) {
					mapIfEmpty(node, operation, &model.Plugin{PackageName: p.Package}, impliedTask(nodeType, operation))
				}
			}
		}
	}
}

// mapIfEmpty copies what it changes, as nodes share their type's interfaces.
func mapIfEmpty(node *model.Node, operation string, p *model.Plugin, task string) {
	dot := strings.LastIndexByte(operation, '.')
	in, name := model.Interface{Decl: model.Decl{Name: operation[:dot]}}, operation[dot+1:]
	if declared := node.Interfaces.Get(in.Name); declared != nil {
		in = *declared
	}
	if declared := in.Operations.Get(name); declared != nil && declared.Implementation != "" {
		return
	}
	in.Operations, node.Interfaces = in.Operations.Clone(), node.Interfaces.Clone()
	in.Operations.Set(name, &model.Operation{
		Decl: model.Decl{Name: name}, Implementation: p.PackageName, Plugin: p, Task: task, Executor: "central_deployment_agent",
	})
	node.Interfaces.Set(in.Name, &in)
}
