// Package utilities is cloudify-utilities-plugin. Each family of node types or workflows has a folder here.
package utilities

import (
	"maps"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Plugin returns the tasks and workflows of every family.
func Plugin() plugin.Plugin {
	all := plugin.Plugin{Package: "cloudify-utilities-plugin", Tasks: map[string]plugin.Task{}, Workflows: map[string]plugin.Workflow{}}
	for _, family := range families() {
		maps.Copy(all.Tasks, family.Tasks)
		maps.Copy(all.Workflows, family.Workflows)
	}
	return all
}

func families() []plugin.Plugin {
	return []plugin.Plugin{}
}
