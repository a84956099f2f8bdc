// Package rules warns of what an orchestrator accepts, but a plugin refuses at
// run time or a person would regret. Each rule is a function over the model,
// and none makes a blueprint invalid.
package rules

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Context is what a rule sees.
type Context struct {
	*model.Blueprint
	*diag.Reporter
	Syntax *dialect.Syntax
	// HasResource reports whether a file that the blueprint names at a place exists.
	HasResource func(name string, from source.Span) bool
}

// A nodeRule applies to each node of a type, or to every node if none is named.
type nodeRule struct {
	nodeType string
	check    func(*Context, *model.Node)
}

var nodeRules = []nodeRule{
	{"", literalSecrets},
	{"", deployableLinks},
	{"", scalingOrder},
	{catalog.CloudifyCompute, deprecatedAgentSettings},
	{catalog.ServerlessService, serverlessService},
	{catalog.ServerlessBinary, serverlessBinary},
	{catalog.TerragruntStack, terragruntStack},
	{catalog.TerragruntUnit, terragruntUnit},
	{catalog.RSAKey, rsaKey},
	{"cloudify.nodes.File", fileNode},
	{"cloudify.nodes.ftp", ftpFiles},
	{catalog.RESTRequests, restTemplates},
	{catalog.RawTerminal, terminalLogin},
	{catalog.ResourceList, resourceList},
}

var blueprintRules = []func(*Context){
	undeclaredDependencies, propertyLoops, placementConflicts, abstractPolicies, misspeltFunctions, terragruntFolders, guidedNodes, drawnServices, deprecatedTypes,
}

// Check runs every rule.
func Check(c *Context) {
	rulesOf := map[*model.Type][]nodeRule{}
	for _, node := range c.Nodes.Values() {
		if node.Broken {
			continue
		}
		if rulesOf[node.Type] == nil {
			rulesOf[node.Type] = slices.DeleteFunc(slices.Clone(nodeRules), func(r nodeRule) bool { return r.nodeType != "" && !node.Type.Derives(r.nodeType) })
		}
		c.Node = node.Name
		for _, rule := range rulesOf[node.Type] {
			rule.check(c, node)
		}
	}
	c.Node = ""
	for _, rule := range blueprintRules {
		rule(c)
	}
}

// property is a place among a node's properties, whether or not it has a value.
type property struct {
	*model.Value
	path []string
	span source.Span // the nearest text that the user wrote
}

func propertiesOf(node *model.Node) property {
	return property{Value: node.Properties, path: []string{"properties"}, span: node.NameSpan()}
}

func (p property) at(keys ...string) property {
	for _, key := range keys {
		f := p.Field(key)
		p = p.step(key, f.Value)
		if f.Key != nil && f.Key.Span.InProject() {
			p.span = dialect.Place(f.Key, f.Value.Syntax)
		}
	}
	return p
}

func (p property) items() []property {
	items := make([]property, len(p.Elements()))
	for i, item := range p.Elements() {
		if items[i] = p.step(model.NewInt(int64(i)).Text, item); item.Span().InProject() {
			items[i].span = dialect.Place(nil, item.Syntax)
		}
	}
	return items
}

func (p property) step(name string, v *model.Value) property {
	return property{Value: v, path: append(p.path[:len(p.path):len(p.path)], name), span: p.span}
}

// isBlank reports whether the place has no value, or an empty one.
func (p property) isBlank() bool { return p.IsNull() || p.Is(model.String) && p.Text == "" }

func (p property) isFalse() bool { return p.Is(model.Bool) && !p.IsTrue() }

func (c *Context) warn(problem diag.Code, p property, format string, args ...any) *diag.Diagnostic {
	return c.Warnf(problem, p.span, format, args...).At(p.path...)
}

// needResource warns of a literal path that names no file of the blueprint.
func (c *Context) needResource(noun string, p property) {
	if name := p.Literal(); name != "" && !strings.Contains(name, "://") && !c.HasResource(name, p.Span()) {
		c.warn(code.MissingResource, p, "the %s %q is not among the blueprint's files", noun, name).About(name).
			WithHint("its path starts at the main blueprint's folder; add the file, or open the whole folder")
	}
}

// related returns a node's links to nodes of a type, one for each target.
func related(node *model.Node, nodeType string) []*model.Link {
	var links []*model.Link
	seen := map[*model.Node]bool{}
	for _, link := range node.Links {
		if target := link.Target; target != nil && !seen[target] && target.Type.Derives(nodeType) {
			links, seen[target] = append(links, link), true
		}
	}
	return links
}

// oneInstallation warns of a second related installation of a tool.
func (c *Context) oneInstallation(node *model.Node, nodeType, tool string) {
	if links := related(node, nodeType); len(links) > 1 {
		c.Warnf(code.SecondInstallation, dialect.Place(nil, links[1].Syntax), "node %q is related to two %s installations, %q and %q, and the plugin allows one",
			node.Name, tool, links[0].TargetName, links[1].TargetName).
			WithHint("remove one of the relationships").See(dialect.Place(nil, links[0].Syntax), "the first is here")
	}
}
