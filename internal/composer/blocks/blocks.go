// Package blocks turns a Service of cloudify-serverless-plugin into the blocks of toscanvas/serverless.yaml.
package blocks

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/assist"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/lean"
	"github.com/toscanvas/toscanvas/internal/nodetemplate"
	"github.com/toscanvas/toscanvas/internal/serverlessyml"
)

// Offer returns the edits that turn a node into blocks which deploy the same service. The node keeps its name and its
// links. There are none for another type, or for a service that starts from a template or is put together by functions.
// The only error is [lean.ErrLeftOut].
func Offer(snap *dsl.Snapshot, name string) ([]assist.Recipe, error) {
	node := snap.Nodes.Get(name)
	if node == nil || node.Type.Name != catalog.ServerlessService || !node.NameSpan().InProject() || !isPlain(snap, node) {
		return nil, nil
	}
	if lean.IsLean {
		return nil, lean.ErrLeftOut
	}
	source, file := asFile(node)
	service, taken := serverlessyml.Split(file), map[string]bool{}
	for _, other := range slices.Concat(snap.Nodes.Names(), snap.Groups.Names()) {
		taken[other] = true
	}
	service.NameNodes(taken, name)
	service.Node = name

	recipe := assist.Recipe{Description: "Draws each function and each of its events, so that you can wire tables, queues and more to them."}
	set := func(key string, value *model.Value) edit.Op {
		return edit.Op{Verb: edit.Set, Nodes: []string{name}, Path: []string{key}, Value: dsl.FormatValue(value)}
	}
	recipe.Title = "Turn into blocks"
	recipe.Ops = []edit.Op{
		{Verb: edit.ImportType, Type: catalog.ServiceBlock},
		set("type", model.NewString(catalog.ServiceBlock)),
		set("properties", mapOf("source", source).Overlay(service.Properties()).Overlay(mapOf("env", environment(node)))),
	}
	templates := model.NewMap()
	for _, b := range service.Blocks {
		templates, recipe.Adds = templates.With(b.Node, template(b, name)), append(recipe.Adds, b.Node)
	}
	if len(service.Blocks) > 0 {
		recipe.Ops = append(recipe.Ops, edit.Op{Verb: edit.Paste, Value: dsl.FormatValue(templates), File: node.NameSpan().Path()})
	}
	return []assist.Recipe{recipe}, nil
}

// isPlain reports whether all that shapes the service is written in the node, and nothing reads the properties that would move.
func isPlain(snap *dsl.Snapshot, node *model.Node) bool {
	config, names := node.Properties.Get("resource_config"), map[string]bool{"": true}
	for _, function := range config.Get("functions").Elements() {
		name, file := function.Get("name").Literal(), function.Get("path")
		if names[name] || file != nil && (!file.IsScalar() || !function.Get("handler").IsScalar()) {
			return false
		}
		names[name] = true
	}
	isRead := slices.ContainsFunc(snap.Uses(model.NodeSymbol, node.Name), func(use model.Reference) bool { return use.Call.IsCall("get_property") })
	config.Calls(func(call *model.Value) { isRead = isRead || len(call.Args()) > 0 && call.Args()[0].Literal() == "SELF" })
	isStated := func(v *model.Value) bool { return !v.IsNull() && !v.Equal(model.NewString("")) }
	return !isRead && config.Get("functions").Is(model.List) && config.Get("template").IsScalar() &&
		!isStated(config.Get("template_path")) && !isStated(config.Get("template_url")) && !isStated(node.Properties.Get("serverless_config", "executable_path")) &&
		!slices.ContainsFunc([]*model.Value{config.Get("env"), node.Properties.Get("client_config"), node.Properties.Get("client_config", "credentials")},
			func(v *model.Value) bool { return v.Is(model.Call) })
}

// asFile returns the folder that holds all of a service's code, and the serverless.yml that stands in it.
func asFile(node *model.Node) (source, file *model.Value) {
	config, folder := node.Properties.Get("resource_config"), ""
	for _, function := range config.Get("functions").Elements() {
		if code := function.Get("path"); code != nil {
			folder = commonFolder(cmp.Or(folder, path.Dir(code.Text)), path.Dir(code.Text))
			source = model.NewString(folder)
		}
	}
	functions := model.NewMap()
	for _, function := range config.Get("functions").Elements() {
		keys := model.NewMap(slices.DeleteFunc(slices.Clone(function.Fields), func(f model.Field) bool { return f.Name == "name" || f.Name == "path" })...)
		if code := function.Get("path"); code != nil { // the plugin puts each file beside serverless.yml
			below, _ := project.Within(folder, path.Join(path.Dir(code.Text), keys.Get("handler").Text))
			keys = keys.With("handler", model.NewString(below))
		}
		functions = functions.With(function.Get("name").Text, keys)
	}
	template := config.Get("template").Text
	cloud, _, _ := strings.Cut(template, "-")
	provider := mapOf("name", cmp.Or(node.Properties.Get("client_config", "provider"), model.NewString(cloud)))
	if runtime := serverlessyml.TemplateRuntime(template); runtime != "" {
		provider = provider.With("runtime", model.NewString(runtime))
	}
	provider = provider.Overlay(mapOf("region", cmp.Or(config.Get("env", "AWS_REGION"), config.Get("env", "AWS_DEFAULT_REGION"))))
	return source, mapOf("service", config.Get("name")).With("provider", provider).With("functions", functions)
}

func commonFolder(a, b string) string {
	for a != path.Dir(a) && a != b && !strings.HasPrefix(b, a+"/") {
		a = path.Dir(a)
	}
	return a
}

// environment returns the variables of the CLI, or nil.
func environment(node *model.Node) *model.Value {
	credentials := node.Properties.Get("client_config", "credentials")
	env := mapOf("AWS_ACCESS_KEY_ID", credentials.Get("key")).Overlay(mapOf("AWS_SECRET_ACCESS_KEY", credentials.Get("secret")))
	if env = env.Overlay(node.Properties.Get("resource_config", "env")); len(env.Fields) == 0 {
		return nil
	}
	return env
}

func template(b *serverlessyml.Block, service string) *model.Value {
	var links []nodetemplate.Link
	for _, l := range b.Links {
		links = append(links, nodetemplate.Link{Type: l.Type, Target: l.Target.Node, Properties: l.Properties()})
	}
	return nodetemplate.New(b.Type, service, b.Properties(), links)
}

// mapOf returns a map with one entry, or with none if the value is nil.
func mapOf(key string, value *model.Value) *model.Value {
	if value == nil {
		return model.NewMap()
	}
	return model.NewMap().With(key, value)
}
