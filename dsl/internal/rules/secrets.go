package rules

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/credential"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// literalSecrets warns of credentials in the dialects that have a secret store.
func literalSecrets(c *Context, node *model.Node) {
	if !c.Dialect.Traits().SecretStore {
		return
	}
	if holdsCredential(node.Assigned, "") {
		written := propertiesOf(node)
		written.Value = node.Assigned
		reportCredentials(c, node, written)
	}
	for _, in := range node.Interfaces.Values() {
		if !node.Span().Contains(in.NameSpan()) {
			continue
		}
		for _, op := range in.Operations.Values() {
			if op.Inputs != nil && node.Span().Contains(op.NameSpan()) && holdsCredential(op.Inputs, "") {
				reportCredentials(c, node, property{Value: op.Inputs, path: []string{"interfaces", in.Name, op.Name, "inputs"}, span: op.NameSpan()})
			}
		}
	}
}

// holdsCredential is the quick test, which builds no paths.
func holdsCredential(v *model.Value, parent string) bool {
	return slices.ContainsFunc(v.Elements(), func(item *model.Value) bool { return holdsCredential(item, parent) }) ||
		slices.ContainsFunc(v.Entries(), func(f model.Field) bool { return isCredential(parent, f) || holdsCredential(f.Value, f.Name) })
}

func reportCredentials(c *Context, node *model.Node, p property) {
	for _, item := range p.items() {
		reportCredentials(c, node, item)
	}
	for _, f := range p.Entries() {
		if inner := p.at(f.Name); isCredential(p.path[len(p.path)-1], f) {
			c.warn(code.LiteralSecret, inner, "%q looks like a credential, and anyone with the blueprint can read it", f.Name).
				About(secretName(node, inner.path)).WithHint("write { get_secret: " + secretName(node, inner.path) + " }")
		} else {
			reportCredentials(c, node, inner)
		}
	}
}

func isCredential(parent string, f model.Field) bool {
	if !f.Value.Is(model.String) || f.Value.Text == "" || !f.Value.Span().InProject() || credential.IsPointer(f.Value.Text) {
		return false
	}
	return parent == "credentials" && f.Name == "key" || credential.IsName(f.Name)
}

// secretName proposes a name, the customary one for a serverless service's AWS keys.
func secretName(node *model.Node, path []string) string {
	key := strings.ToLower(path[len(path)-1])
	if customary := map[string]string{"key": "aws_access_key_id", "secret": "aws_secret_access_key"}[key]; customary != "" && node.Type.Derives(catalog.ServerlessService) {
		return customary
	}
	if !strings.Contains(key, "_") {
		key = node.Name + "_" + key
	}
	return strings.ReplaceAll(key, " ", "_")
}
