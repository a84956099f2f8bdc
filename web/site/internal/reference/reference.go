// Package reference asks the engine all that the catalog pages tell about the built-in types.
package reference

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
)

const entry = "blueprint.yaml"

// Kinds are in the order of the pages. When types share a name, the first kind gets the plain address.
var Kinds = []model.TypeKind{
	model.NodeType, model.RelationshipType, model.PolicyType, model.GroupType, model.TriggerType,
	model.CapabilityType, model.InterfaceType, model.ArtifactType, model.DataType,
}

// Reference holds every built-in catalog.
type Reference struct {
	Catalogs []*Catalog
	types    map[typeKey]*Type
}

type typeKey struct {
	catalog, name string
	kind          model.TypeKind
}

// Catalog is a built-in catalog, as a blueprint that imports it sees it.
type Catalog struct {
	catalog.Catalog
	Path      string // of its page, from the top of the site
	Preamble  string // the shortest blueprint that can use it
	Types     []*Type
	Workflows []*model.Workflow

	snap *dsl.Snapshot
}

// Type is a type with what only the whole library knows about it.
type Type struct {
	*model.Type
	In                 *Catalog
	Path               string
	Derived, Namesakes []*Type
	Outgoing, Incoming []Wiring
	Starter            Starter // of a node type
}

// Read analyses the built-in catalogs.
func Read() (*Reference, error) {
	r := &Reference{types: map[typeKey]*Type{}}
	workspace := dsl.NewWorkspace()
	for _, builtin := range catalog.Builtin() {
		c := &Catalog{Catalog: builtin, Path: "catalogs/" + builtin.Name + "/"}
		if err := c.load(workspace); err != nil {
			return nil, fmt.Errorf("catalog %s: %w", c.Name, err)
		}
		for _, t := range c.Types {
			r.types[typeKey{c.Name, t.Name, t.Kind}] = t
		}
		r.Catalogs = append(r.Catalogs, c)
	}
	for _, c := range r.Catalogs {
		for _, t := range c.Types {
			if parent := r.Find(t.Parent); parent != nil {
				parent.Derived = append(parent.Derived, t)
			}
		}
	}
	return r, nil
}

// Find returns nil for a type without a page, such as a primitive.
func (r *Reference) Find(t *model.Type) *Type {
	if t == nil {
		return nil
	}
	return r.types[typeKey{t.Catalog, t.Name, t.Kind}]
}

// HasOnePage reports whether the catalog is a large plugin, whose guide tells of all its types on one page.
func (c *Catalog) HasOnePage() bool { return c.OnDemand && c.Guide() != "" }

// OfKind returns the catalog's types of one kind.
func (c *Catalog) OfKind(kind model.TypeKind) []*Type {
	return slices.DeleteFunc(slices.Clone(c.Types), func(t *Type) bool { return t.Kind != kind })
}

// Ancestors returns the types that t derives from, the root first.
func (t *Type) Ancestors() (chain []*model.Type) {
	for parent := t.Parent; parent != nil; parent = parent.Parent {
		chain = append(chain, parent)
	}
	slices.Reverse(chain)
	return chain
}

func (c *Catalog) load(workspace *dsl.Workspace) error {
	preamble := model.NewMap(model.Field{Name: "tosca_definitions_version", Value: model.NewString(c.Dialect)})
	own, err := c.analyze(workspace, preamble)
	if err == nil && !own.Imported {
		own, err = c.analyze(workspace, preamble.With("imports", model.NewList(own.Imports...)))
	}
	if err != nil {
		return err
	}
	if c.HasOnePage() {
		return c.loadGuide()
	}
	c.addTypes(own.Types)
	for _, workflow := range c.snap.Workflows.Values() {
		if workflow.Span().File == own.Types[0].Span().File {
			c.Workflows = append(c.Workflows, workflow)
		}
	}
	wires := wiresBetweenTypes(c.snap)
	for _, t := range c.OfKind(model.NodeType) {
		t.Outgoing, t.Incoming = wires.from(t.Type), wires.to(t.Type)
		if t.Starter, err = starterOf(c.snap, t.Name); err != nil {
			return fmt.Errorf("%s: %w", t.Name, err)
		}
	}
	return nil
}

// loadGuide gives a large catalog one page, on which each node type has a place.
func (c *Catalog) loadGuide() (err error) {
	for _, declared := range c.snap.Types.ByKind[model.NodeType].Values() {
		if declared.Catalog != c.Name {
			continue
		}
		t := &Type{Type: declared, In: c, Path: c.Path + "#" + declared.Name}
		if c.Types = append(c.Types, t); t.Successor != nil {
			continue
		}
		if t.Starter, err = starterOf(c.snap, t.Name); err != nil {
			return fmt.Errorf("%s: %w", t.Name, err)
		}
	}
	return nil
}

func (c *Catalog) analyze(workspace *dsl.Workspace, preamble *model.Value) (own model.Catalog, err error) {
	c.Preamble = dsl.FormatValue(preamble)
	if c.snap, err = workspace.Analyze(project.Project{FS: project.Files{entry: []byte(c.Preamble)}, Entry: entry}); err != nil {
		return own, err
	}
	for _, offered := range c.snap.Library() {
		if offered.Name == c.Name {
			return offered, nil
		}
	}
	return own, fmt.Errorf("a %s blueprint cannot import it", c.Dialect)
}

func (c *Catalog) addTypes(types []*model.Type) {
	slices.SortFunc(types, func(a, b *model.Type) int {
		if a.Kind != b.Kind {
			return slices.Index(Kinds, a.Kind) - slices.Index(Kinds, b.Kind)
		}
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	// Some hosts and file systems ignore case.
	namesakes := map[string][]*Type{}
	for _, declared := range types {
		t, folded := &Type{Type: declared, In: c, Path: c.Path + declared.Name + "/"}, strings.ToLower(declared.Name)
		for _, other := range namesakes[folded] {
			t.Path = c.Path + t.Name + "-" + string(t.Kind) + "/"
			t.Namesakes, other.Namesakes = append(t.Namesakes, other), append(other.Namesakes, t)
		}
		namesakes[folded] = append(namesakes[folded], t)
		c.Types = append(c.Types, t)
	}
}
