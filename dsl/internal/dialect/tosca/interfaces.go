package tosca

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type interfaces = model.Table[*model.Interface]

// The two normative interfaces go by these names in the model, however a file spells them.
var normativeInterfaces = map[string]string{
	"Standard":  "tosca.interfaces.node.lifecycle.Standard",
	"Configure": "tosca.interfaces.relationship.Configure",
}

func interfaceName(v dialect.Version, written string) string {
	for short, full := range normativeInterfaces {
		if written == full || v == dialect.Alien && strings.EqualFold(written, short) {
			return short
		}
	}
	return written
}

// The keys of these shapes are settings; any other is an operation.
var (
	interfaceTypeShape = sync.OnceValue(func() *dialect.Shape { return typeShape(model.InterfaceType) })
	interfaceUseShape  = sync.OnceValue(func() *dialect.Shape { return assignedInterfaces().Shape.Item })
)

// operationEntries returns the operations of an interface, wherever its version puts them.
func operationEntries(u *unit, shape *dialect.Shape, body *yamldoc.Node) []yamldoc.Entry {
	direct := slices.DeleteFunc(slices.Clone(body.Fields()), func(e yamldoc.Entry) bool { return shape.Key(e.Name(), u.Version) != nil })
	return append(direct, body.Get("operations").Fields()...)
}

func (r *reading) defineInterfaceType(u *unit, t *model.Type, body *yamldoc.Node) {
	t.Properties, t.Operations = t.Properties.Extend(), t.Operations.Extend()
	for _, e := range body.Get("inputs").Fields() {
		t.Properties.Set(e.Name(), r.define(u, e, t.Properties.Get(e.Name()), definitions{areParameters: true}))
	}
	operations := operationEntries(u, interfaceTypeShape(), body)
	for _, e := range operations {
		t.Operations.Set(e.Name(), r.readOperation(u, e, t.Operations.Get(e.Name()), properties{}, nil))
	}
	for _, e := range append(operations, body.Get("notifications").Fields()...) {
		if implementation := dialect.ShortOrKey(e.Value, "implementation"); !implementation.IsNull() {
			d := r.Reportf(u.strictness(), code.InvalidDefinition, dialect.Place(e.Key, implementation), "operation %q has an implementation, which an interface type cannot give", e.Name())
			quirk.ImplementedTypes.Tolerates(d).WithHint("move it to the node or relationship type that uses the interface")
		}
	}
}

// readInterfaces merges interfaces into the inherited ones. They are a type's
// if there is no template, and may then introduce names and define inputs.
func (r *reading) readInterfaces(u *unit, inherited interfaces, n *yamldoc.Node, of *template) interfaces {
	entries := n.Fields()
	if len(entries) == 0 {
		return inherited
	}
	isClosed := of != nil && !of.typ.Unchecked && !u.Version.In(dialect.Alien|dialect.TOSCA20|dialect.Unfurl)
	merged := inherited.Extend()
	for _, e := range entries {
		in, name := &model.Interface{}, interfaceName(u.Version, e.Name())
		if parent := merged.Get(name); parent != nil {
			*in = *parent
		} else if isClosed {
			d := r.Errorf(code.UnknownOperation, e.Key.Span, "type %s has no interface %q", of.typ.Name, e.Name())
			suggest.Offer(d, e.Name(), inherited.Names(), "it has")
		}
		in.Decl = model.Decl{Name: name, Description: cmp.Or(resolve.Describe(e.Value), in.Description), Syntax: e}
		in.Operations = in.Operations.Extend()
		r.adoptInterfaceType(u, in, e)
		in.Parameters, in.Inputs = r.readInputs(u, in.Parameters, properties{}, in.Inputs, e.Value.Get("inputs"), of)
		for _, op := range operationEntries(u, interfaceUseShape(), e.Value) {
			parent := in.Operations.Get(op.Name())
			if parent == nil && isClosed && inherited.Has(name) && !acceptsOperation(in, op.Name()) {
				d := r.Errorf(code.UnknownOperation, op.Key.Span, "interface %s has no operation %q", name, op.Name())
				suggest.Offer(d, op.Name(), in.Operations.Names(), "it has")
			}
			in.Operations.Set(op.Name(), r.readOperation(u, op, parent, in.Parameters, of))
		}
		r.readNotifications(in, e.Value.Get("notifications"), isClosed && inherited.Has(name))
		merged.Set(name, in)
	}
	return merged
}

// checkInterfaceTypes reports the interfaces that a type introduces without saying of which type they are. Only 1.3 demands that.
func (r *reading) checkInterfaceTypes(u *unit, owner *model.Type, n *yamldoc.Node) {
	if u.Version != dialect.TOSCA13 || u.IsLenient() || owner.Unchecked || r.LacksTypes {
		return
	}
	for _, e := range n.Fields() {
		name := interfaceName(u.Version, e.Name())
		isInherited := owner.Parent != nil && owner.Parent.Interfaces.Has(name)
		if owner.Interfaces.Get(name).Type == nil && !isInherited && !e.Value.Is(yamldoc.Broken) {
			r.Errorf(code.MissingKey, e.Key.Span, `interface %q has no "type"`, e.Name()).
				WithHint("a new interface needs one; tosca.interfaces.Root will do if it brings its own operations").About("type")
		}
	}
}

// readNotifications adds the names under n to an interface or, if that is closed, checks that it has them.
func (r *reading) readNotifications(in *model.Interface, n *yamldoc.Node, isClosed bool) {
	if len(n.Fields()) == 0 {
		return
	}
	known := slices.Clone(in.Notifications)
	for t := in.Type; t != nil; t = t.Parent {
		for _, e := range t.Syntax.Value.Get("notifications").Fields() {
			known = append(known, e.Name())
		}
	}
	for _, e := range n.Fields() {
		switch {
		case slices.Contains(known, e.Name()):
		case isClosed && (in.Type == nil || !in.Type.Unchecked):
			d := r.Errorf(code.UnknownOperation, e.Key.Span, "interface %s has no notification %q", in.Name, e.Name())
			if suggest.Offer(d, e.Name(), known, "it has").Hint == "" {
				d.WithHint("declare it in the interface's type")
			}
		default:
			in.Notifications = append(slices.Clip(in.Notifications), e.Name())
		}
	}
}

func acceptsOperation(in *model.Interface, name string) bool {
	// The standard has remove_source, though its published types leave it out.
	return in.Operations.Has(name) || in.Type != nil && in.Type.Unchecked || in.Name == "Configure" && name == "remove_source"
}

// adoptInterfaceType gives an interface the operations of its type: the one
// that it states, or else the one that it is named after.
func (r *reading) adoptInterfaceType(u *unit, in *model.Interface, e yamldoc.Entry) {
	t := r.findType(u, e.Value.Get("type"), model.InterfaceType)
	if t == nil && in.Type == nil {
		if d := u.find(typeName{model.InterfaceType, cmp.Or(normativeInterfaces[in.Name], in.Name)}); d != nil {
			t = d.Type
		}
	}
	if t == nil || t == in.Type {
		return
	}
	r.types.Complete(t)
	in.Type, in.Parameters = t, keepRefinements(t.Properties, in.Parameters, properties{})
	for name, op := range t.Operations.All() {
		if !in.Operations.Has(name) {
			in.Operations.Set(name, op)
		}
	}
	for name, p := range t.Properties.All() {
		if value := cmp.Or(p.Value, p.Default); value != nil && in.Inputs.Get(name) == nil {
			in.Inputs = in.Inputs.With(name, value)
		}
	}
}

func (r *reading) readOperation(u *unit, e yamldoc.Entry, parent *model.Operation, shared properties, of *template) *model.Operation {
	op := &model.Operation{}
	if parent != nil {
		*op = *parent
	}
	op.Decl = model.Decl{Name: e.Name(), Description: cmp.Or(resolve.Describe(e.Value), op.Description), Syntax: e}
	if implementation := dialect.ShortOrKey(e.Value, "implementation"); !implementation.IsNull() {
		primary, artifact := implementation.Get("primary"), &model.Artifact{}
		if !dialect.ShortOrKey(implementation, "file").IsNull() {
			primary = implementation
		}
		if !primary.IsNull() {
			artifact = r.readInlineArtifact(u, primary, of)
		}
		op.Implementation, op.ArtifactType = artifact.File, artifact.Type
		op.ImplementationSyntax, op.Dependencies = u.syntax.Value(dialect.ShortOrKey(primary, "file")), nil
		for _, item := range implementation.Get("dependencies").Elements() {
			op.Dependencies = append(op.Dependencies, r.readInlineArtifact(u, item, of).File)
		}
		op.Timeout = u.syntax.Value(implementation.Get("timeout"))
	}
	op.Parameters, op.Inputs = r.readInputs(u, op.Parameters, shared, op.Inputs, e.Value.Get("inputs"), of)
	op.Outputs = cmp.Or(u.syntax.Fields(e.Value.Get("outputs")), op.Outputs)
	return op
}

// readInputs reads the inputs of an interface or operation: in a type each is
// a definition or a value, and in a template a value.
func (r *reading) readInputs(u *unit, defs, shared properties, values *model.Value, n *yamldoc.Node, of *template) (properties, *model.Value) {
	entries := n.Fields()
	if len(entries) > 0 && of == nil {
		defs = defs.Extend()
	}
	for _, e := range entries {
		name := u.syntax.Name(e)
		def := cmp.Or(defs.Get(name), shared.Get(name))
		var value *model.Value
		switch {
		case of != nil:
			if value = u.syntax.Value(e.Value); def != nil {
				value = r.templateChecker.Value(name, e.Key, value, nil, &def.Schema)
			}
			r.expect(value, of.scope)
		case isParameter(e.Value, u.Version):
			def = r.define(u, e, def, definitions{areParameters: true})
			defs.Set(name, def)
			value = cmp.Or(def.Value, def.Default)
		default:
			value = u.syntax.Value(e.Value)
			r.checkCallShapes(u, value)
		}
		if value != nil {
			values = values.Overlay(model.NewMap(model.Field{Name: name, Value: value, Key: e.Key}))
		}
	}
	return defs, values
}
