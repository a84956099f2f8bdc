package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/drawn"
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

// imply adds the operations and the links that plugins imply although their catalogs do not say so.
// It changes the blueprint's nodes, which are the engine's own.
func (e *Engine) imply(b *blueprint) {
	for _, p := range e.options.Plugins {
		if p.Awaited != nil {
			implyLinks(b.Blueprint, p.Awaited)
		}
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

func implyLinks(b *model.Blueprint, awaited func(*model.Blueprint, *model.Node) []*model.Node) {
	dependsOn := b.Types.Lookup(model.RelationshipType, catalog.DependsOn)
	for _, node := range b.Nodes.Values() {
		for _, other := range awaited(b, node) {
			if other != nil && dependsOn != nil && !drawn.WaitsFor(other, node, nil) && !drawn.WaitsFor(node, other, nil) {
				node.Links = append(slices.Clip(node.Links), &model.Link{Source: node, Target: other, TargetName: other.Name, Type: dependsOn})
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
