// Package cloudify reads the Cloudify DSL, versions 1_0 to 1_5. It accepts and
// rejects what Cloudify's own parser does, quirks included.
package cloudify

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/guide"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Names that the language gives a meaning.
const (
	centralAgent = "central_deployment_agent"
	hostAgent    = "host_agent"

	afterOperation  = "cloudify.relationships.depends_on_lifecycle_operation"
	baseTypesImport = "cloudify/types/types.yaml"
)

// Reader implements [resolve.Reader].
type Reader struct{}

var paths = map[dialect.Section][]string{
	dialect.Imports: {"imports"}, dialect.NodeTypes: {"node_types"}, dialect.Inputs: {"inputs"},
	dialect.Nodes: {"node_templates"}, dialect.Groups: {"groups"}, dialect.Policies: {"policies"},
	dialect.Outputs: {"outputs"}, dialect.Capabilities: {"capabilities"}, dialect.Labels: {"labels"},
	dialect.Workflows: {"workflows"},
}

var typeNames = map[model.Kind]string{
	model.String: "string", model.Int: "integer", model.Float: "float", model.Bool: "boolean", model.List: "list", model.Map: "dict",
}

// Syntax says how a version is written.
func (Reader) Syntax(v dialect.Version) *dialect.Syntax {
	s := &dialect.Syntax{
		Version: v, Schema: yamldoc.YAML11, Grammar: grammar(), Paths: paths,
		LinksKey: "relationships", Functions: functions, TypeNames: typeNames,
	}
	for _, p := range primitives {
		if v.In(p.in) {
			s.Primitives = append(s.Primitives, p.Name)
		}
	}
	return s
}

// Imports returns the base types' import, and then the plugin's.
func (Reader) Imports(_ dialect.Version, c *resolve.Catalog, _ *resolve.Library) (items model.Table[*model.Value]) {
	isPlugin := len(c.Identities) > 0
	if c.Family == model.Cloudify && (isPlugin || c.Name == catalog.CloudifyTypes) {
		items.Set(catalog.CloudifyTypes, model.NewString(baseTypesImport))
	}
	if own := ownImport(c); own != "" {
		items.Set(c.Name, model.NewString(own))
	} else if c.Family == model.Cloudify && isPlugin {
		items.Set(c.Name, model.NewString("plugin:"+c.Identities[0]))
	}
	return items
}

// ownImport returns the path by which one of toscanvas's own catalogs is imported, and "" for any other.
func ownImport(c *resolve.Catalog) string {
	if builtin, _ := catalog.Lookup(c.Name); builtin.IsOwn() {
		return builtin.Import
	}
	return ""
}

// reading is the state of one analysis.
type reading struct {
	*resolve.Analysis
	newest   *dialect.Syntax // for catalogs, which no version gates
	units    []*unit
	loaded   map[unitKey]*unit
	sections map[string]*model.Table[*member]
	// firstSections holds each section's key in the first file that has it.
	firstSections map[string]*member
	dropped       map[*yamldoc.Node]bool // the keys of entries that the merge discards unread
	hosted        map[*model.Node]bool
	outermost     map[*model.Node]*model.Node
	types         *resolve.TypeSet
	workflows     map[*member]*resolve.Declaration // those of catalogs
	bound         map[*model.Type]model.Behavior
	scripts       map[string]bool // whether a mapping is one
	defaults      check.Defaults
	used          map[*model.Interface][]*usedOperation
}

// Read follows the order of Cloudify's parser: imports, the merged document, then functions.
func (Reader) Read(a *resolve.Analysis) {
	r := &reading{
		Analysis:      a,
		newest:        Reader{}.Syntax(dialect.Cloudify15),
		sections:      map[string]*model.Table[*member]{},
		bound:         map[*model.Type]model.Behavior{},
		workflows:     map[*member]*resolve.Declaration{},
		scripts:       map[string]bool{},
		used:          map[*model.Interface][]*usedOperation{},
		firstSections: map[string]*member{},
		dropped:       map[*yamldoc.Node]bool{},
		hosted:        map[*model.Node]bool{},
		outermost:     map[*model.Node]*model.Node{},
	}
	r.loadImports()
	for _, u := range r.units {
		r.merge(u)
	}
	r.checkFiles()
	r.readPlugins()
	r.ReportFaultyGuides()
	r.readTypes()
	r.readInputs()
	r.readNodes()
	r.readWorkflows()
	r.readGroups()
	r.readOutputs()
	r.checkNodes()
	guide.MarkUnmet(a.Blueprint)
	r.referFromOtherSections()
}

// unit is a file under a namespace. One file may be loaded under several.
type unit struct {
	*resolve.File
	prefix   string // such as outer--inner--
	syntax   *dialect.Syntax
	importer *unit
}

const namespaceDelimiter = "--"

// qualify returns the name that the main file knows something in the unit by.
func (u *unit) qualify(name string) string {
	if u.prefix == "" || strings.HasPrefix(name, "cloudify.") {
		return name
	}
	return u.prefix + name
}

func (u *unit) value(n *yamldoc.Node) *model.Value { return u.qualifyCalls(u.syntax.Value(n)) }

func (u *unit) fields(n *yamldoc.Node) *model.Value { return u.qualifyCalls(u.syntax.Fields(n)) }

// Cloudify rewrites the names in these three functions, and in no others.
func (u *unit) qualifyCalls(v *model.Value) *model.Value {
	if u.prefix == "" {
		return v
	}
	v.Calls(func(call *model.Value) {
		args := call.Args()
		if len(args) == 0 || args[0].Kind != model.String {
			return
		}
		readsNode := call.Text == "get_property" || call.Text == "get_attribute"
		if call.Text == "get_input" || readsNode && !isRole(args[0].Text) {
			args[0].Text = u.qualify(args[0].Text)
		}
	})
	return v
}

func isRole(entity string) bool { return entity == "SELF" || entity == "SOURCE" || entity == "TARGET" }

// referFromOtherSections records the uses of names that Cloudify never checks,
// such as those in an unused anchor, so that a rename reaches them too.
func (r *reading) referFromOtherSections() {
	for _, u := range r.units {
		for _, e := range u.Root.Fields() {
			if u.Catalog == nil && e.Name() != "node_templates" {
				r.ReferByCalls(u.value(e.Value), nil)
			}
		}
	}
}
