// Package tosca reads the TOSCA Simple Profile 1.0 to 1.3, its DCAE and
// Alien4Cloud forms, and TOSCA 2.0.
package tosca

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Reader implements [resolve.Reader].
type Reader struct{}

var inputTypeNames = map[model.Kind]string{
	model.String: "string", model.Int: "integer", model.Float: "float", model.Bool: "boolean", model.List: "list", model.Map: "map",
}

func topologyKey(v dialect.Version) string {
	if v == dialect.TOSCA20 {
		return "service_template"
	}
	return "topology_template"
}

// Syntax says how a version is written.
func (Reader) Syntax(v dialect.Version) *dialect.Syntax {
	s := &dialect.Syntax{
		Version: v, Schema: yamldoc.YAML12, Grammar: grammar(), LinksKey: "requirements",
		Functions: functions1, TypeNames: inputTypeNames,
		Paths: map[dialect.Section][]string{dialect.Imports: {"imports"}, dialect.NodeTypes: {"node_types"}},
	}
	for _, section := range []dialect.Section{dialect.Inputs, dialect.Nodes, dialect.Groups, dialect.Policies, dialect.Outputs, dialect.Workflows} {
		s.Paths[section] = []string{topologyKey(v), string(section)}
	}
	if v == dialect.TOSCA20 {
		s.CallPrefix, s.Functions = "$", functions2
	}
	for _, p := range primitives() {
		if v.In(p.in) && p.Name != abstractScalar {
			s.Primitives = append(s.Primitives, p.Name)
		}
	}
	return s
}

// Imports returns the item that imports a catalog of the file's own family.
func (Reader) Imports(v dialect.Version, c *resolve.Catalog, _ *resolve.Library) (items model.Table[*model.Value]) {
	isProfile := c.Name == catalog.SimpleProfile2 || c.Origin == source.UserCatalog && c.Entry().Root.Get("profile") != nil
	switch {
	case c.Family != v.Family():
	case c.Builtin.Editions() != nil && v.In(dialect.TOSCA12|dialect.TOSCA13):
		items.Set(c.Name, model.NewString(c.Path()))
	case v == dialect.Alien && len(c.Identities) > 0:
		items.Set(c.Name, model.NewString(c.Identities[0]+":"+templateVersion(c.Entry())))
	case v == dialect.TOSCA20 && isProfile:
		items.Set(c.Name, pairOf("profile", model.NewString(c.Identities[0])))
	case v == dialect.Alien || isProfile || c.Family == model.TOSCA && (c.Lenient || (v == dialect.TOSCA20) != (c.Entry().Version == dialect.TOSCA20)):
	case v.In(since12):
		items.Set(c.Name, model.NewString(c.Path()))
	default:
		items.Set(c.Name, pairOf(c.Name, model.NewString(c.Path())))
	}
	return items
}

// loaded is the files of one analysis and their types, which all its topologies share.
type loaded struct {
	entry *unit // the main file
	units map[*resolve.File]*unit
	order []*unit // as loaded
	types *resolve.TypeSet
	// provided hold the types that need no import, besides the normative ones. They are the last place to look.
	provided  []*unit
	versioned map[*resolve.File]*resolve.File // what is read in place of an import that states no version
	stored    map[typeName]*unit              // the files of a Winery repository, by the names of their folders
	// entryLendsTypes says that another file uses a type of the main file.
	entryLendsTypes bool
	etsiImports     []etsiImport
}

// reading is the state of the analysis of one topology.
type reading struct {
	*resolve.Analysis
	*loaded
	main *unit // the file that holds the topology

	topology        *yamldoc.Node
	templateChecker check.Checker
	defaults        check.Defaults
	relationships   model.Table[*relationship]
	bindings        map[binding]int
	matches         map[matching]match
	plainOffers     map[*model.Type]*offers
	calls           []pendingCalls
	onHosts         map[hostQuestion]bool
	mappedOut       map[model.Mapping]bool // made on first use
	design          *design                // nil without substitution_mappings
}

func newReading(a *resolve.Analysis, files *loaded) *reading {
	return &reading{
		Analysis:    a,
		loaded:      files,
		bindings:    map[binding]int{},
		matches:     map[matching]match{},
		plainOffers: map[*model.Type]*offers{},
		onHosts:     map[hostQuestion]bool{},
	}
}

// Read loads every file, resolves the types of all, and then reads the main file's topology and the others.
func (Reader) Read(a *resolve.Analysis) {
	r := newReading(a, &loaded{units: map[*resolve.File]*unit{}, versioned: map[*resolve.File]*resolve.File{}, stored: map[typeName]*unit{}})
	r.main = r.load(a.Entry)
	r.entry = r.main
	for _, f := range a.OtherDefinitions() {
		if !f.Version.In(dialect.AnyCloudify) {
			r.load(f)
		}
	}
	r.loadETSI()
	r.Blueprint.Description = resolve.Describe(a.Entry.Root)
	r.Blueprint.Metadata = r.Syntax.Fields(a.Entry.Root.Get("metadata"))
	r.provideTypes()
	r.readTypes()
	r.readTopology()
	r.readInnerTopologies()
	r.referOutsideTopologies()
}

// unit is a loaded file with the names that it can see.
type unit struct {
	*resolve.File
	syntax     *dialect.Syntax
	imports    []imported
	importedAt []source.Span // of each of the imports
	normative  *unit

	own       []*resolve.Declaration
	overruled []*resolve.Declaration // those of own that another file's type of the same name wins over
	visible   *scope                 // own and imported; made on first use
}

type imported struct {
	*unit
	prefix string // with its colon, or ""
}

func (r *reading) checker(u *unit) check.Checker {
	return resolve.ForVendor(r.CheckerFor(u.Version), u.File)
}

// strictness is the severity of faults that Alien overlooks.
func (u *unit) strictness() diag.Severity {
	if u.Version == dialect.Alien {
		return diag.Warning
	}
	return diag.Error
}

// isTrue reads a flag, which Alien may quote, and YAML 1.1 may spell in other ways.
func isTrue(n *yamldoc.Node) bool {
	return slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(dialect.TextOf(n)))
}

// pairs returns the entries of a list of one-key maps, each with its item.
func pairs(list *yamldoc.Node) func(yield func(item *yamldoc.Node, e yamldoc.Entry) bool) {
	return func(yield func(*yamldoc.Node, yamldoc.Entry) bool) {
		for _, item := range list.Elements() {
			if fields := item.Fields(); len(fields) > 0 && !yield(item, fields[0]) {
				return
			}
		}
	}
}
