package tosca

import (
	"sync"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// abstractScalar is the parent of TOSCA 2.0's types with units.
const abstractScalar = "scalar"

type primitive struct {
	model.Type
	in dialect.Version
}

type factor struct {
	name       string
	multiplier float64
}

var primitives = sync.OnceValue(func() []*primitive {
	define := func(name string, in dialect.Version) *primitive {
		return &primitive{model.Type{Decl: model.Decl{Name: name}, Kind: model.DataType, Primitive: name}, in}
	}
	withUnits := func(name string, in dialect.Version, prefixes []factor, units ...factor) *primitive {
		p := define("scalar-unit."+name, in)
		p.Units = combine(prefixes, units)
		return p
	}
	return []*primitive{
		define("string", always), define("integer", always), define("float", always), define("boolean", always),
		define("list", always), define("map", always), define("timestamp", always), define("version", always),
		define("range", dialect.TOSCA1x), define("null", dialect.TOSCA1x),
		define("any", dialect.Unfurl), define("number", dialect.Unfurl),
		define("bytes", dialect.TOSCA20), define("nil", dialect.TOSCA20), define(abstractScalar, dialect.TOSCA20),
		withUnits("size", dialect.TOSCA1x, bytePrefixes("k"), factor{"B", 1}),
		withUnits("time", dialect.TOSCA1x, nil, factor{"d", 86400}, factor{"h", 3600}, factor{"m", 60}, factor{"s", 1},
			factor{"ms", 1e-3}, factor{"us", 1e-6}, factor{"ns", 1e-9}),
		withUnits("frequency", dialect.TOSCA1x, []factor{{"", 1}, {"k", 1e3}, {"M", 1e6}, {"G", 1e9}}, factor{"Hz", 1}),
		withUnits("bitrate", dialect.TOSCA13, bytePrefixes("K"), factor{"bps", 1}, factor{"Bps", 8}),
	}
})

func bytePrefixes(kilo string) []factor {
	return []factor{{"", 1}, {kilo, 1e3}, {"Ki", 1 << 10}, {"M", 1e6}, {"Mi", 1 << 20}, {"G", 1e9}, {"Gi", 1 << 30}, {"T", 1e12}, {"Ti", 1 << 40}}
}

// combine joins every prefix with every unit.
func combine(prefixes, units []factor) (usable model.Table[float64]) {
	if len(prefixes) == 0 {
		prefixes = []factor{{"", 1}}
	}
	for _, unit := range units {
		for _, prefix := range prefixes {
			usable.Set(prefix.name+unit.name, prefix.multiplier*unit.multiplier)
		}
	}
	return usable
}

// The simple profile of 2.0 still uses the primitives of 1.3, so lenient files see them all.
func findPrimitive(name string, u *unit) *model.Type {
	for _, p := range primitives() {
		if p.Name == name && (u.Version.In(p.in) || u.IsLenient() && p.in != dialect.Unfurl) {
			return &p.Type
		}
	}
	return nil
}

// defineScalar reads the units of a TOSCA 2.0 data type.
func (r *reading) defineScalar(u *unit, t *model.Type, body *yamldoc.Node) {
	if t.Primitive != abstractScalar {
		for _, key := range []string{"units", "prefixes", "data_type", "canonical_unit"} {
			if e := body.Field(key); e.Key != nil && !t.Unchecked {
				r.Errorf(code.InvalidDefinition, e.Key.Span, "only a scalar type can have %q", key).WithHint("derive the type from scalar")
				return
			}
		}
		return
	}
	before := r.Len()
	r.defineMagnitude(u, t, body.Get("data_type"))
	units, prefixes := r.readFactors(u, t, "units"), r.readFactors(u, t, "prefixes")
	t.Units = combine(prefixes, units)
	switch {
	case r.Len() > before:
		t.Unchecked = true
	case len(units) == 0:
		r.Errorf(code.MissingKey, t.NameSpan(), `scalar type %q has no "units"`, t.Name).WithHint("give each unit with its multiplier")
	default:
		r.checkCanonicalUnit(t)
	}
	if len(units) > 1 && body.Get("prefixes") != nil {
		r.Warnf(code.InvalidDefinition, body.Field("prefixes").Key.Span, "prefixes are meant for a scalar with one unit, and %q has %d", t.Name, len(units))
	}
}

func (r *reading) defineMagnitude(u *unit, t *model.Type, name *yamldoc.Node) {
	stated := r.findType(u, name, model.DataType)
	r.types.Complete(stated)
	switch {
	case stated == nil && t.Magnitude == nil:
		t.Magnitude = findPrimitive("float", u)
	case stated == nil:
	case t.Magnitude != nil && stated != t.Magnitude:
		r.Errorf(code.InvalidRefinement, name.Span, "a derived scalar cannot change its data_type, which is %s", t.Magnitude.Name).WithHint("remove it")
	case stated.Primitive != "integer" && stated.Primitive != "float" && !stated.Unchecked:
		r.Errorf(code.InvalidDefinition, name.Span, "a scalar's data_type must be a kind of integer or float, and %q is not", stated.Name)
	default:
		t.Magnitude = stated
	}
}

// readFactors returns the units or prefixes of a scalar type, its ancestors' first.
func (r *reading) readFactors(u *unit, t *model.Type, key string) []factor {
	var factors []factor
	for declaring := t; declaring != nil; declaring = declaring.Parent {
		var own []factor
		for _, f := range u.syntax.Fields(declaring.Syntax.Value.Get(key)).Entries() {
			if declaring == t && t.Magnitude != nil {
				r.checker(u).Value(f.Name, f.Key, f.Value, nil, &model.Schema{Type: t.Magnitude})
			}
			multiplier, _ := f.Value.Number()
			own = append(own, factor{f.Name, multiplier})
		}
		factors = append(own, factors...)
	}
	return factors
}

func (r *reading) checkCanonicalUnit(t *model.Type) {
	var stated *yamldoc.Node
	for declaring := t; declaring != nil && stated == nil; declaring = declaring.Parent {
		stated = declaring.Syntax.Value.Get("canonical_unit")
	}
	bases := 0
	for _, multiplier := range t.Units.Values() {
		if multiplier == 1 {
			bases++
		}
	}
	switch {
	case stated != nil && t.Units.Get(dialect.TextOf(stated)) != 1:
		r.Errorf(code.InvalidDefinition, stated.Span, "the canonical unit must be one of the type's units, with the multiplier 1, and %q is not", dialect.TextOf(stated))
	case bases == 0:
		r.Errorf(code.InvalidDefinition, t.NameSpan(), "no unit of scalar type %q has the multiplier 1", t.Name).WithHint("add its base unit")
	case bases > 1 && stated == nil:
		r.Errorf(code.MissingKey, t.NameSpan(), "several units of scalar type %q have the multiplier 1", t.Name).WithHint("name one as canonical_unit")
	}
}
