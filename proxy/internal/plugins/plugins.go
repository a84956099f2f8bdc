// Package plugins lists the plugins that the proxy runs. Each has a folder here.
package plugins

import (
	"maps"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/builtin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/script"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/serverless"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/terragrunt"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/nested"
)

// All returns every plugin.
func All() []plugin.Plugin {
	extensions := builtin.Extensions()
	maps.Copy(extensions.Tasks, nested.ComponentTasks())
	return []plugin.Plugin{
		builtin.Plugin(),
		extensions,
		script.Plugin(),
		serverless.Plugin(),
		terragrunt.Plugin(),
		terragrunt.TerraformPlugin(),
		utilities.Plugin(),
	}
}
