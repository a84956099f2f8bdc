package rules

import (
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
)

const stackType = "cloudify.nodes.terragrunt.Stack"

func terragruntStack(c *Context, node *model.Node) {
	c.oneInstallation(node, "cloudify.nodes.terragrunt", "Terragrunt")
	c.oneInstallation(node, "cloudify.nodes.terraform", "Terraform")
	config := propertiesOf(node).at("resource_config")
	if location := config.at("source", "location"); !isRemote(location.Literal()) {
		c.needResource("source", location)
	}
	if inner := config.at("source_path"); strings.HasPrefix(path.Clean(inner.Literal())+"/", "../") {
		c.warn(code.InvalidSource, inner, "the source_path %q leaves the source", inner.Text).WithHint("name a folder within source.location")
	}
}

// isRemote also takes a first segment with a dot for a host, as in github.com/org/repo.
func isRemote(location string) bool {
	host, _, hasPath := strings.Cut(location, "/")
	return strings.Contains(location, ":") || hasPath && strings.Contains(strings.Trim(host, "."), ".")
}
