package cloudify

import (
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type primitive struct {
	model.Type
	in dialect.Version
}

func newPrimitive(name string, in dialect.Version) *primitive {
	return &primitive{model.Type{Decl: model.Decl{Name: name}, Kind: model.DataType, Primitive: name}, in}
}

const since14 = dialect.Cloudify14 | dialect.Cloudify15

// The gated ones name things on a manager.
var primitives = []*primitive{
	newPrimitive("string", always), newPrimitive("integer", always), newPrimitive("float", always),
	newPrimitive("boolean", always), newPrimitive("list", always), newPrimitive("dict", always),
	newPrimitive("regex", always), newPrimitive("textarea", always),
	newPrimitive("blueprint_id", since14), newPrimitive("deployment_id", since14), newPrimitive("capability_value", since14),
	newPrimitive("scaling_group", since14), newPrimitive("node_id", since14), newPrimitive("node_type", since14),
	newPrimitive("node_instance", since14), newPrimitive("secret_key", since14),
	newPrimitive("operation_name", dialect.Cloudify15),
}

func findPrimitive(name string) *primitive {
	for _, p := range primitives {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// The sections of types. Data types come first, since the others' defaults need them.
var (
	typeKinds    = []model.TypeKind{model.DataType, model.NodeType, model.RelationshipType, model.PolicyType, model.TriggerType}
	typeSections = map[model.TypeKind]string{
		model.DataType: "data_types", model.NodeType: "node_types", model.RelationshipType: "relationships",
		model.PolicyType: "policy_types", model.TriggerType: "policy_triggers",
	}
)

// definer implements [resolve.Definer].
type definer struct{ *reading }

func (d definer) unitOf(declaration *resolve.Declaration) *unit {
	return d.loaded[unitKey{declaration.File, declaration.Namespace}]
}

// workflowKind declares a catalog's workflow as a type that no file can name, so that its parameters are cached with the catalog's types.
const workflowKind model.TypeKind = "workflow"

func (r *reading) readTypes() {
	size := len(r.members("workflows"))
	for _, kind := range typeKinds {
		size += len(r.members(typeSections[kind]))
	}
	declarations, room := make([]*resolve.Declaration, 0, size), make([]resolve.Declaration, size)
	declare := func(kind model.TypeKind, m *member) *resolve.Declaration {
		d := &room[len(declarations)]
		*d = resolve.Declaration{Kind: kind, Name: m.name, Entry: m.Entry, File: m.unit.File, Namespace: m.unit.prefix}
		declarations = append(declarations, d)
		return d
	}
	for _, kind := range typeKinds {
		for _, m := range r.members(typeSections[kind]) {
			declare(kind, m)
		}
	}
	for _, m := range r.members("workflows") {
		if source := m.part("parameters"); source.unit.Catalog != nil {
			r.workflows[source] = declare(workflowKind, source)
		}
	}
	r.types = r.NewTypeSet(declarations)
	byKind := map[model.TypeKind]model.Table[*model.Type]{}
	for _, kind := range typeKinds {
		count := len(r.members(typeSections[kind]))
		if count == 0 {
			continue
		}
		var table model.Table[*model.Type]
		table.Grow(count)
		for _, d := range declarations[:count] {
			table.Set(d.Name, d.Type)
		}
		byKind[kind], declarations = table, declarations[count:]
	}
	r.Blueprint.Types.ByKind = byKind
	r.types.Resolve(definer{r})
	for _, t := range byKind[model.RelationshipType].Values() {
		r.checkTypeMappings(t)
	}
}

// findType returns the type that a unit names, or a placeholder.
func (r *reading) findType(u *unit, kind model.TypeKind, name *yamldoc.Node) *model.Type {
	table := r.Blueprint.Types.ByKind[kind]
	t := table.Get(u.qualify(dialect.TextOf(name)))
	r.types.Uses(u.File, t)
	if t != nil {
		return t
	}
	return r.UnknownType(kind, name, typeSections[kind], func() []string {
		if kind == model.DataType {
			return slices.Concat(u.syntax.Primitives, table.Names())
		}
		return table.Names()
	})
}

// Names that other languages have for Cloudify's built-in types.
var foreignTypeNames = map[string]string{
	"int": "integer", "map": "dict", "object": "dict", "array": "list", "number": "float", "bool": "boolean", "str": "string",
}

func (r *reading) valueType(u *unit, name *yamldoc.Node) *model.Type {
	text := dialect.TextOf(name)
	if text == "" {
		return nil
	}
	if p := findPrimitive(text); p != nil {
		if !u.syntax.Version.In(p.in) {
			u.syntax.NeedsVersion(r.Reporter, name.Span, "the type "+strconv.Quote(text), p.in)
		}
		return &p.Type
	}
	if own := foreignTypeNames[text]; own != "" && r.Blueprint.Types.Lookup(model.DataType, u.qualify(text)) == nil {
		r.types.Uses(u.File, nil)
		r.Errorf(code.UnknownType, name.Span, "unknown data type %q", text).WithHint("Cloudify calls it " + strconv.Quote(own)).About(text).Suggestion = own
		return r.Placeholder(model.DataType, text)
	}
	t := r.findType(u, model.DataType, name)
	if !r.types.Complete(t) {
		r.Errorf(code.TypeCycle, name.Span, "data type %q contains itself", t.Name).
			WithHint("Cloudify allows no recursive data types, even through an optional field; use dict here")
		return r.Placeholder(model.DataType, t.Name)
	}
	return t
}

func (d definer) Parent(declaration *resolve.Declaration) *model.Type {
	name := declaration.Entry.Value.Get("derived_from")
	if dialect.TextOf(name) == "" || declaration.Kind == workflowKind {
		return nil
	}
	if declaration.Kind == model.DataType && findPrimitive(dialect.TextOf(name)) != nil {
		d.Errorf(code.InvalidDefinition, name.Span, "a data type cannot derive from the built-in type %q", dialect.TextOf(name)).
			WithHint("derive it from another data type, or from none")
		return d.Placeholder(model.DataType, dialect.TextOf(name))
	}
	return d.findType(d.unitOf(declaration), declaration.Kind, name)
}

func (d definer) Define(declaration *resolve.Declaration) {
	t, u, body := declaration.Type, d.unitOf(declaration), declaration.Entry.Value
	if t.Kind == workflowKind {
		t.Properties = d.readParameters(u, body)
		return
	}
	if t.Kind == model.DataType && findPrimitive(declaration.Entry.Name()) != nil {
		d.Errorf(code.InvalidDefinition, t.NameSpan(), "a data type cannot be called %q, which is a built-in type", t.Name).WithHint("give it another name")
	}
	properties := "properties"
	if t.Kind == model.TriggerType {
		properties = "parameters"
	}
	t.Properties = d.defineProperties(u, t.Properties, body.Get(properties))
	t.Attributes = d.defineProperties(u, t.Attributes, body.Get("runtime_properties"))
	t.Interfaces = d.defineInterfaces(u, t.Interfaces, body.Get("interfaces"))
	t.SourceInterfaces = d.defineInterfaces(u, t.SourceInterfaces, body.Get("source_interfaces"))
	t.TargetInterfaces = d.defineInterfaces(u, t.TargetInterfaces, body.Get("target_interfaces"))
}

// defineProperties adds definitions to the inherited ones. One that is declared
// again is replaced whole, but the defaults of the same data type merge.
func (r *reading) defineProperties(u *unit, inherited model.Table[*model.Property], n *yamldoc.Node) model.Table[*model.Property] {
	entries := n.Fields()
	if len(entries) == 0 {
		return inherited
	}
	properties := inherited.Extend()
	properties.Grow(len(entries))
	for _, e := range entries {
		p := r.readDefinition(u, e.Name(), e)
		var parentDefault *model.Value
		if parent := inherited.Get(p.Name); parent != nil && parent.Type == p.Type {
			parentDefault = parent.Default
		}
		if p.IsRecord() && !p.Type.Unchecked && p.Default.IsNull() {
			p.Default = model.NewMap()
		}
		if !p.Default.IsNull() {
			p.Default = r.Checker().Partial().Value(p.Name, e.Value.Field("default").Key, p.Default, parentDefault, &p.Schema)
		}
		// Without its data type, nothing tells whether the property has a default.
		p.Required = p.Required && (p.Type == nil || !p.Type.Unchecked)
		properties.Set(p.Name, p)
	}
	return properties
}

func (r *reading) readDefinition(u *unit, name string, e yamldoc.Entry) *model.Property {
	p := &model.Property{Decl: resolve.Declare(name, e), Required: e.Value.IsNull() || e.Value.Is(yamldoc.Map)}
	for _, field := range e.Value.Fields() {
		switch field.Name() {
		case "type":
			p.Type = r.valueType(u, field.Value)
		case "default":
			p.Default = r.onlyJSON(field, u.value(field.Value))
		case "required":
			p.Required = field.Value.IsNull() || u.value(field.Value).IsTrue()
		}
	}
	return p
}

// onlyJSON reports a date, a set or binary data where Cloudify takes only what JSON has.
func (r *reading) onlyJSON(e yamldoc.Entry, v *model.Value) *model.Value {
	switch tag := tagOf(e.Value.Resolve()); {
	case v.Is(model.Timestamp):
		r.Errorf(code.WrongType, e.Value.Span, "%q cannot be a date, and YAML reads %s as one", e.Name(), v.Text).WithHint("put it in quotes")
	case tag == "binary" || tag == "set":
		r.Errorf(code.WrongType, dialect.Place(e.Key, e.Value), "%q cannot have the tag !!%s", e.Name(), tag).WithHint("remove the tag")
	default:
		return v
	}
	return &model.Value{Kind: model.Broken, Syntax: v.Syntax}
}
