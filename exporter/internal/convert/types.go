package convert

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// declaration is a type that the result declares. As in any model, its tables
// hold what it inherits too, so its own members are those that its parent does not share.
type declaration struct {
	*model.Type
	// source is the original type, and base the ancestor of it that became the parent. An extension has neither.
	source, base *model.Type
	isDefined    bool
	// body holds the sections that are written as they are converted.
	body draft.Map
	// interfaces are those that body introduces or adds operations to.
	interfaces map[string]*model.Interface
	// operations are those that body gives a Cloudify type.
	operations map[slot]*model.Operation
}

type typeName struct {
	kind model.TypeKind
	name string
}

// typeTable converts types on demand. Types refer to each other in loops, so
// each first gets a name, then its members, and last its values.
type typeTable struct {
	converted    map[*model.Type]*model.Type
	declarations []*declaration
	declared     map[*model.Type]*declaration
	names        map[typeName]bool
	extensions   map[[2]*model.Type]*model.Type

	definedCount int // of declarations
	postponed    []func()
	// defaults holds each converted definition, with the step that converts its default until that has run.
	defaults map[*model.Property]func()
}

func newTypeTable() typeTable {
	return typeTable{
		converted: map[*model.Type]*model.Type{}, declared: map[*model.Type]*declaration{}, names: map[typeName]bool{},
		extensions: map[[2]*model.Type]*model.Type{}, defaults: map[*model.Property]func(){},
	}
}

func (c *conversion) normative(kind model.TypeKind, name string) *model.Type {
	return c.blank.Types.Lookup(kind, name)
}

func isPrimitive(t *model.Type) bool { return t != nil && t.Name == t.Primitive }

// isBuiltIn reports whether TOSCA has a primitive of that name. ONAP's packages declare them as data types.
func isBuiltIn(name string) bool {
	return strings.HasPrefix(name, "scalar-unit.") ||
		slices.Contains([]string{"string", "integer", "float", "boolean", "timestamp", "null", "version", "range", "list", "map"}, name)
}

func primitive(name string) *model.Type {
	return &model.Type{Decl: model.Decl{Name: name}, Kind: model.DataType, Primitive: name}
}

// refer returns the type that stands for t, perhaps without its members yet; nil if t is nil or unknown.
func (c *conversion) refer(t *model.Type) *model.Type {
	switch {
	case t == nil || t.Unchecked && t.Syntax.Key == nil:
		return nil
	case isPrimitive(t):
		return t
	case c.converted[t] != nil:
		return c.converted[t]
	}
	if known := c.counterpartOf(t); known != nil {
		return known
	}
	d := c.declare(t.Kind, t.Name, c.parentFor(t, t.Parent))
	d.source, d.Description, d.Primitive, d.Units = t, t.Description, t.Primitive, t.Units
	if c.converted[t] = d.Type; d.Name != t.Name {
		c.note(atType(t), "the type is now named %s", d.Name)
	}
	return d.Type
}

func (c *conversion) counterpartOf(t *model.Type) *model.Type {
	if !isNormative(t) {
		return nil
	}
	return c.normative(t.Kind, c.target.counterpart(t))
}

// parentFor returns the parent that t gets if it derives from base. An empty root that the target lacks is left out.
func (c *conversion) parentFor(t, base *model.Type) *model.Type {
	if base != nil && (base.Parent != nil || !isNormative(base) || !strings.HasSuffix(base.Name, ".Root") || c.counterpartOf(base) != nil) {
		if parent := c.refer(base); parent != nil {
			return parent
		}
	}
	return c.target.root(t)
}

func (c *conversion) referAll(types []*model.Type) []*model.Type {
	var converted []*model.Type
	for _, t := range types {
		if t = c.refer(t); t != nil && !slices.Contains(converted, t) {
			converted = append(converted, t)
		}
	}
	return converted
}

// typeOf returns the type that stands for t, complete.
func (c *conversion) typeOf(t *model.Type) *model.Type {
	converted := c.refer(t)
	c.settle()
	return converted
}

func (c *conversion) declare(kind model.TypeKind, name string, parent *model.Type) *declaration {
	name = strings.ReplaceAll(name, ":", ".")
	// tosca-parser takes a requirement's node for a type, if a type has its name.
	if c.normative(kind, name) != nil || kind == model.DataType && c.blank.Dialect.Family != model.Cloudify && isBuiltIn(name) ||
		c.blank.Dialect.Version == tosca13 && c.snap.Nodes.Has(name) {
		name = "converted." + strings.TrimPrefix(strings.TrimPrefix(name, "tosca."), "cloudify.")
	}
	scope := kind
	if c.blank.Dialect.Version == tosca13 {
		scope = "" // tosca-parser keeps the types of all kinds in one table
	}
	name = draft.Unused(name, func(name string) bool { return c.names[typeName{scope, name}] })
	d := &declaration{Type: &model.Type{Decl: model.Decl{Name: name}, Kind: kind, Parent: parent}, interfaces: map[string]*model.Interface{}, operations: map[slot]*model.Operation{}}
	c.names[typeName{scope, name}], c.declared[d.Type], c.declarations = true, d, append(c.declarations, d)
	return d
}

// settle completes every type that has been referred to.
func (c *conversion) settle() {
	for c.defineAll(); len(c.postponed) > 0; c.defineAll() {
		step := c.postponed[0]
		c.postponed = c.postponed[1:]
		step()
	}
}

func (c *conversion) defineAll() {
	for c.definedCount < len(c.declarations) {
		c.definedCount++
		c.defined(c.declarations[c.definedCount-1].Type)
	}
}

func (c *conversion) later(step func()) { c.postponed = append(c.postponed, step) }

// defined returns a converted type once it has its members.
func (c *conversion) defined(t *model.Type) *model.Type {
	d := c.declared[t]
	if d == nil || d.isDefined {
		return t
	}
	d.isDefined = true
	c.chooseParent(d)
	c.inherit(d)
	at, base := atType(d.source), orEmpty(d.base)
	c.refine(&d.Properties, d.source.Properties, base.Properties, at)
	c.target.define(d)
	return t
}

// chooseParent passes over the ancestors that the type contradicts, where the original's language let it.
func (c *conversion) chooseParent(d *declaration) {
	d.base = d.source.Parent
	for c.defined(d.Parent); d.base != nil && d.Parent != nil && !c.target.canInherit(d.source, d.base, d.Parent); c.defined(d.Parent) {
		c.note(atType(d.source), "it no longer derives from %s, because it gives a member of that an unrelated type; what it inherited is restated", d.base.Name)
		d.base = d.base.Parent
		d.Parent = c.parentFor(d.source, d.base)
	}
}

func (c *conversion) inherit(d *declaration) {
	if d.Parent == nil {
		return
	}
	inherited := *d.Parent
	inherited.Decl, inherited.Parent, inherited.Catalog, inherited.Metadata = d.Decl, d.Parent, "", nil
	*d.Type = inherited
	extendMembers(d.Type)
	if c.declared[d.Parent] != nil { // it may still get members, and what the two share must not change
		extendMembers(d.Parent)
	}
}

func extendMembers(t *model.Type) {
	t.Properties, t.Attributes = t.Properties.Extend(), t.Attributes.Extend()
	t.Capabilities, t.Requirements = t.Capabilities.Extend(), t.Requirements.Extend()
	t.Operations, t.Artifacts = t.Operations.Extend(), t.Artifacts.Extend()
}

func orEmpty[T any](pointer *T) *T {
	if pointer == nil {
		return new(T)
	}
	return pointer
}

// changed yields the members of all that inherited does not share.
func changed[T comparable](all, inherited model.Table[T]) func(yield func(string, T) bool) {
	return func(yield func(string, T) bool) {
		for name, member := range all.Since(inherited).All() {
			if inherited.Get(name) != member && !yield(name, member) {
				return
			}
		}
	}
}

// refine converts the definitions that inherited does not share, into a table that holds the converted parent's.
func (c *conversion) refine(into *properties, all, inherited properties, at place) {
	for name, p := range changed(all, inherited) {
		into.Set(name, c.definition(p, into.Get(name), at.below(name)))
	}
}

// extend returns the declaration of the subject's type. In place of a normative
// type the subject first gets one that derives from it.
func (c *conversion) extend(s *subject) *declaration {
	if c.declared[s.typ] == nil {
		key := [2]*model.Type{s.source, s.typ}
		if c.extensions[key] == nil {
			original := s.source
			if original == nil {
				original = s.typ
			}
			c.extensions[key] = c.derive(original.Name, s.typ)
		}
		s.typ = c.extensions[key]
	}
	return c.declared[s.typ]
}

func (c *conversion) derive(name string, parent *model.Type) *model.Type {
	d := c.declare(parent.Kind, name, parent)
	d.isDefined, d.Description = true, "Adds to "+parent.Name+" what the blueprint uses."
	c.inherit(d)
	return d.Type
}

// addMember adds to the subject's type, and to the types that derive from it.
func addMember[T comparable](c *conversion, s *subject, table func(*model.Type) *model.Table[T], name string, member T) {
	owner := c.extend(s).Type
	replaced := table(owner).Get(name)
	for _, d := range c.declarations {
		if d.isDefined && d.IsA(owner) && table(d.Type).Get(name) == replaced {
			table(d.Type).Set(name, member)
		}
	}
}

func propertiesOf(t *model.Type) *properties { return &t.Properties }

// needProperty returns the converted definition of a property, which it adds to the type if need be.
func (c *conversion) needProperty(s *subject, name string, at place) *model.Property {
	if original := orEmpty(s.source).Properties.Get(name); original != nil && !s.typ.Properties.Has(name) {
		c.addProperty(s, c.optional(original, at))
	}
	return s.typ.Properties.Get(name)
}

func (c *conversion) addProperty(s *subject, def *model.Property) {
	isContradicted := slices.ContainsFunc(c.declarations, func(d *declaration) bool {
		return d.IsA(s.typ) && d.Properties.Has(def.Name) && def.Type != nil && !d.Properties.Get(def.Name).Type.Derives(def.Type.Name)
	})
	if isContradicted && c.declared[s.typ] != nil {
		s.typ = c.derive(s.typ.Name, s.typ)
	}
	addMember(c, s, propertiesOf, def.Name, def)
}

// optional converts a definition for a type that other templates may use without it.
func (c *conversion) optional(p *model.Property, at place) *model.Property {
	def := c.definition(p, nil, place{owner: at.owner, path: p.Name, inType: &model.Type{}})
	c.settle()
	def.Required = def.Required && def.Default != nil
	return def
}

// declarationsOf returns the declared types of a kind, each after its parent.
func (c *conversion) declarationsOf(kind model.TypeKind) []*declaration {
	return slices.DeleteFunc(slices.Clone(c.declarations), func(d *declaration) bool { return d.Kind != kind })
}
