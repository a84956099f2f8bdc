package tosca

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type properties = model.Table[*model.Property]

// definitions says what a table of definitions is.
type definitions struct {
	areAttributes bool
	areParameters bool // a type is optional
	// refineOnly is set in a capability definition, where a bare value sets a default in every version.
	refineOnly bool
	isOpen     bool // there may be inherited ones that are not known
}

// defineProperties merges a table of definitions into the inherited ones.
func (r *reading) defineProperties(u *unit, inherited properties, n *yamldoc.Node, are definitions) properties {
	entries := n.Fields()
	if len(entries) == 0 {
		return inherited
	}
	merged := inherited.Extend()
	for _, e := range entries {
		name := u.syntax.Name(e)
		if parent := inherited.Get(name); isDefinition(e.Value, propertyShape(), u.Version) {
			merged.Set(name, r.define(u, e, parent, are))
		} else {
			merged.Set(name, r.defineBare(u, e, parent, are, inherited))
		}
	}
	return merged
}

// defineBare reads an entry that is not made of a definition's keys alone.
func (r *reading) defineBare(u *unit, e yamldoc.Entry, parent *model.Property, are definitions, inherited properties) *model.Property {
	value, looksDefined := u.syntax.Value(e.Value), e.Value.Get("type") != nil
	mayBeBare := u.Version.In(since13) || are.refineOnly || are.areAttributes && u.Version == dialect.Alien
	switch {
	case !mayBeBare: // the grammar has reported it
		return r.define(u, e, parent, are)
	case u.Version == dialect.Alien && are.areAttributes && !looksDefined:
		r.checkCallShapes(u, value)
		return &model.Property{Decl: model.Decl{Name: e.Name(), Syntax: e}, Value: value}
	case parent != nil && (u.Version != dialect.Alien || !looksDefined):
		refined := *parent
		refined.Default = value
		r.checkDefault(u, &refined, e.Key, &refined.Default)
		return &refined
	case are.isOpen && !looksDefined:
		return &model.Property{Decl: model.Decl{Name: e.Name(), Syntax: e}, Default: value}
	case are.refineOnly && !looksDefined:
		d := r.Errorf(code.UnknownProperty, e.Key.Span, "the capability's type has no property %q", e.Name())
		suggest.Offer(d, e.Name(), inherited.Names(), "it has")
	case !u.IsLenient():
		u.syntax.Conform(r.Reporter, propertyShape(), e.Key, e.Value)
	}
	are.areParameters = true // one message is enough
	return r.define(u, e, parent, are)
}

// define reads one definition, merged key by key into its parent's, which may be nil.
func (r *reading) define(u *unit, e yamldoc.Entry, parent *model.Property, are definitions) *model.Property {
	body, p := e.Value, &model.Property{Required: !are.areAttributes && !quirk.OptionalByDefault.Of(u.Vendor)}
	if parent != nil {
		*p = *parent
	}
	p.Decl = model.Decl{Name: u.syntax.Name(e), Description: cmp.Or(resolve.Describe(body), p.Description), Syntax: e}
	r.refineType(u, &p.Schema, body.Get("type"))
	if p.Type == nil && !are.areParameters && !are.isOpen && isDefinition(body, propertyShape(), u.Version) && !body.Is(yamldoc.Broken) {
		r.Reportf(u.strictness(), code.MissingKey, e.Key.Span, `%q has no "type"`, p.Name).WithHint("a definition needs one, unless it refines an inherited one")
	}
	r.restrict(u, &p.Schema, body)
	if u.Version == dialect.Alien && !u.IsLenient() && !are.areAttributes && !are.areParameters && !are.isOpen {
		r.demandEntrySchema(p)
	}
	r.readRequired(u, p, parent, body.Get("required"), are)
	if status := body.Get("status"); dialect.TextOf(status) != "" {
		if p.Status = strings.ToLower(dialect.TextOf(status)); !slices.Contains(statuses, p.Status) {
			suggest.Offer(r.Errorf(code.WrongShape, status.Span, `"status" cannot be %q`, dialect.TextOf(status)), p.Status, statuses, "the choices are")
		}
	}
	if fixed := body.Field("value"); fixed.Key != nil {
		if parent != nil && parent.Value != nil && u.Version == dialect.TOSCA20 && !are.areParameters {
			r.Errorf(code.InvalidRefinement, fixed.Key.Span, "%q has a fixed value already", p.Name).WithHint("remove this one").See(parent.Value.Span(), "it is fixed here")
		}
		p.Value = u.syntax.Value(fixed.Value)
		r.checkDefault(u, p, fixed.Key, &p.Value)
	}
	if written := body.Field("default"); written.Key != nil && (!written.Value.IsNull() || u.Version == dialect.TOSCA20) {
		p.Default = u.syntax.Value(written.Value)
		r.checkDefault(u, p, written.Key, &p.Default)
	} else if p.Default != nil && p.Value == nil && !u.IsLenient() {
		r.checkInheritedDefault(u, p, parent)
	}
	p.Required = p.Required && !body.Is(yamldoc.Broken)
	return p
}

var statuses = []string{"supported", "unsupported", "experimental", "deprecated"}

func (r *reading) readRequired(u *unit, p, parent *model.Property, stated *yamldoc.Node, are definitions) {
	if stated.IsNull() || are.areAttributes {
		return
	}
	p.Required = isTrue(stated)
	if parent != nil && parent.Required && !p.Required && u.Version.In(since13) && !are.areParameters {
		r.Errorf(code.InvalidRefinement, stated.Span, "%q is required in the parent type, so it cannot become optional", p.Name).
			WithHint("give it a default instead")
	}
}

// checkDefault checks a definition's default or fixed value, once every type is complete.
func (r *reading) checkDefault(u *unit, p *model.Property, key *yamldoc.Node, value **model.Value) {
	r.checkCallShapes(u, *value)
	r.types.Later(func() { *value = r.checker(u).Default(p, key, *value) })
}

// checkInheritedDefault only warns, since every template may give a value of its own.
func (r *reading) checkInheritedDefault(u *unit, p, parent *model.Property) {
	r.types.Later(func() {
		if checker := r.checker(u); !checker.Fits(p.Default, &p.Schema) && checker.Fits(p.Default, &parent.Schema) {
			r.Warnf(code.InvalidRefinement, p.NameSpan(), "%q inherits the default %s, which does not suit this definition", p.Name, dialect.Show(p.Default)).
				WithHint("give it a default of its own")
		}
	})
}

// refineType sets the type of a schema, if one is named. It may only narrow an inherited one.
func (r *reading) refineType(u *unit, schema *model.Schema, name *yamldoc.Node) {
	t := r.findType(u, name, model.DataType)
	switch {
	case t == nil:
		return
	case t.Name == abstractScalar && t.Parent == nil && u.Version == dialect.TOSCA20:
		r.Errorf(code.InvalidDefinition, name.Span, "scalar is abstract, so nothing can have it as its type").WithHint("derive a data type with units from it")
	case !isA(u.Version, t, schema.Type):
		if u.Version != dialect.Alien {
			d := r.Errorf(code.InvalidRefinement, name.Span, "the inherited type is %s, and %s does not derive from it", schema.Type.Name, t.Name)
			quirk.RetypedMember.Tolerates(d).WithHint("keep the type, or narrow it to one derived from it")
		}
		*schema = model.Schema{}
	}
	schema.Type = t
}

// restrict adds the constraints and inner schemas that a definition states.
func (r *reading) restrict(u *unit, schema *model.Schema, body *yamldoc.Node) {
	if e := body.Field("entry_schema"); !e.Value.IsNull() {
		schema.Entry = r.readSchema(u, schema.Entry, e)
	}
	if e := body.Field("key_schema"); !e.Value.IsNull() {
		schema.Key = r.readSchema(u, schema.Key, e)
	}
	var own []model.Constraint
	if u.Version != dialect.TOSCA20 || u.IsLenient() {
		own = r.readConstraints(u, *schema, body.Get("constraints"))
	}
	if clause := body.Field("validation"); !clause.Value.IsNull() && u.Version == dialect.TOSCA20 {
		own = append(own, r.readValidation(u, clause))
	}
	if len(own) > 0 {
		schema.Constraints = slices.Concat(schema.Constraints, own)
	}
}

func (r *reading) readSchema(u *unit, inherited *model.Schema, e yamldoc.Entry) *model.Schema {
	schema := &model.Schema{}
	if inherited != nil {
		*schema = *inherited
	}
	r.refineType(u, schema, dialect.ShortOrKey(e.Value, "type"))
	r.restrict(u, schema, e.Value)
	return schema
}

func (r *reading) demandEntrySchema(p *model.Property) {
	if p.Type != nil && (p.Type.Name == "list" || p.Type.Name == "map") && p.Entry == nil {
		d := r.Errorf(code.MissingKey, p.NameSpan(), `%q is a %s without an "entry_schema", which Alien4Cloud refuses`, p.Name, p.Type.Name)
		quirk.FreeEntries.Tolerates(d).WithHint("say what it holds, as in entry_schema: {type: string}")
	}
}
