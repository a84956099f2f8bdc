// Package check tests values against their types and constraints, and merges
// defaults into them. It serves every dialect; [Semantics] holds the differences.
package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Semantics is how a dialect reads values.
type Semantics struct {
	LooseStrings    bool // a string property takes any value
	DeepDefaults    bool // a record's default merges, field by field, with what is assigned
	NullIsUnset     bool
	ByText          bool // a scalar is read by its text and the declared type; "" is unset
	StrictSpelling  bool // booleans are lower case, and timestamps have a T
	PythonPatterns  bool // a pattern has Python's syntax, and need only match at the start
	OnlyNumbersRank bool // nothing else can be greater or less
	Templates       bool // a string with Jinja in it stands for a value that is not known yet
	// Waiver names the property that, when true, makes those beside it optional.
	Waiver  string
	Missing diag.Severity // of a required property without a value
}

// SemanticsOf returns the semantics of a version.
func SemanticsOf(v dialect.Version) Semantics {
	switch {
	case v.In(dialect.AnyCloudify):
		return Semantics{
			LooseStrings: true, DeepDefaults: true, PythonPatterns: true, OnlyNumbersRank: true,
			Waiver: "use_external_resource", Missing: diag.Error,
		}
	case v == dialect.TOSCA20:
		return Semantics{StrictSpelling: true, Missing: diag.Error}
	case v == dialect.Alien:
		return Semantics{NullIsUnset: true, ByText: true, Missing: diag.Warning}
	case v == dialect.DCAE:
		return Semantics{NullIsUnset: true, Missing: diag.Warning}
	default:
		return Semantics{NullIsUnset: true, Templates: v.In(dialect.Unfurl), Missing: diag.Error}
	}
}

// Checker checks values. A copy can be adjusted for one use.
type Checker struct {
	Semantics
	Report *diag.Reporter
	// Expansion is shared by the checkers whose defaults count towards one limit.
	Expansion *Expansion
	// OnCall, if set, sees each call that stands for a value of a known schema.
	OnCall func(call *model.Value, schema *model.Schema)
}

// New returns a checker for a version.
func New(v dialect.Version, r *diag.Reporter) Checker {
	return Checker{Semantics: SemanticsOf(v), Report: r, Expansion: &Expansion{}}
}

// Partial returns a checker that does not mind missing required properties.
func (c Checker) Partial() Checker {
	c.Missing = ""
	return c
}

// Owner is the thing whose properties are checked.
type Owner struct {
	Noun, Name string      // such as node, web
	Span       source.Span // where to report what it lacks
	Path       []string    // from its node template to the properties, if it is part of one
	Type       *model.Type // if it is a template
	Open       bool        // it may have properties that are not known
}

// Properties checks a map of assigned values and returns it with defaults merged.
func (c Checker) Properties(assigned *model.Value, defs model.Table[*model.Property], owner Owner) *model.Value {
	w := walk{Checker: c, owner: owner}
	return w.record(assigned, nil, defs, owner.Open, place{lacks: owner.Span})
}

// Value checks one value that goes by a name and stands behind key, which may
// be nil. It returns the value with the defaults of its fields merged, and
// inherited in turn over those.
func (c Checker) Value(name string, key *yamldoc.Node, v, inherited *model.Value, schema *model.Schema) *model.Value {
	w := walk{Checker: c, names: []string{name}}
	return w.start(key, v, inherited, schema)
}

// Default is [Checker.Value] for a value that a definition states itself.
func (c Checker) Default(def *model.Property, key *yamldoc.Node, v *model.Value) *model.Value {
	w := walk{Checker: c, names: []string{def.Name}, def: def}
	return w.start(key, v, nil, &def.Schema)
}

func (w *walk) start(key *yamldoc.Node, v, inherited *model.Value, schema *model.Schema) *model.Value {
	at := place{key: key, lacks: dialect.Place(nil, v.Syntax)}
	if key != nil {
		at.lacks = key.Span
	}
	return w.value(v, inherited, schema, at)
}

// Constraints tests v against the constraints of a schema alone, and reports a failure at key.
func (c Checker) Constraints(name string, key *yamldoc.Node, v *model.Value, schema *model.Schema) {
	w := walk{Checker: c, names: []string{name}}
	at := place{key: key, lacks: key.Span}
	if !isOnLineOf(key.Span, v.Span()) {
		v = &model.Value{Kind: v.Kind, Text: v.Text, Scalar: v.Scalar, Items: v.Items, Fields: v.Fields}
	}
	if v.Kind != model.Call {
		w.constraints(v, schema, at)
	}
}

func isOnLineOf(key, value source.Span) bool {
	from, to := min(key.Start, value.Start), max(key.Start, value.Start)
	return value.File == key.File && !strings.ContainsAny(key.File.Text[from:to], "\r\n")
}

// Fits reports whether v is a valid value of the schema, and reports nothing.
func (c Checker) Fits(v *model.Value, schema *model.Schema) bool {
	c.Report, c.Expansion, c.OnCall = &diag.Reporter{}, &Expansion{}, nil
	c.Value("", nil, v, nil, schema)
	return !diag.HasErrors(c.Report.Diagnostics())
}

// walk is one descent into a value.
type walk struct {
	Checker
	owner Owner
	names []string
	def   *model.Property // of the innermost property or field, if the walk has passed one
}

// place is where the walk stands.
type place struct {
	key   *yamldoc.Node
	lacks source.Span // the nearest map that the user wrote
	// inDefault is set within a default, whose other faults its definition has reported.
	inDefault bool
}

func (w *walk) name() string { return strconv.Quote(strings.Join(w.names, ".")) }

func (w *walk) reportf(severity diag.Severity, c diag.Code, span source.Span, format string, args ...any) *diag.Diagnostic {
	d := w.Report.Reportf(severity, c, span, format, args...)
	if w.owner.Path != nil {
		d.At(slices.Concat(w.owner.Path, w.names)...)
	}
	return d
}

// fault reports an error in the value v.
func (w *walk) fault(c diag.Code, v *model.Value, at place, format string, args ...any) *diag.Diagnostic {
	span := dialect.Place(at.key, v.Syntax)
	if span.IsZero() || at.inDefault {
		span = at.lacks
	}
	return w.reportf(diag.Error, c, span, format, args...)
}

func (w *walk) isUnset(v *model.Value) bool {
	return v == nil || w.NullIsUnset && v.Kind == model.Null || w.ByText && v.Kind == model.String && v.Text == ""
}

func (w *walk) value(v, inherited *model.Value, schema *model.Schema, at place) *model.Value {
	switch {
	case schema == nil || v.Kind == model.Broken || w.isUnset(v):
		return v
	case w.Templates && v.Kind == model.String && (strings.Contains(v.Text, "{{") || strings.Contains(v.Text, "{%")):
		return v
	case v.Kind == model.Call:
		if w.OnCall != nil && !at.inDefault {
			w.OnCall(v, schema)
		}
		return v
	case at.inDefault && v.Kind != model.Null && !schema.IsRecord():
		return v
	}
	v, fits := w.typed(v, inherited, schema, at)
	if fits && !at.inDefault {
		w.constraints(v, schema, at)
	}
	return v
}

func (w *walk) typed(v, inherited *model.Value, schema *model.Schema, at place) (*model.Value, bool) {
	t := schema.Type
	switch {
	case t == nil || t.Unchecked && !v.Is(model.Map):
		return v, true
	case t.Primitive == "" && v.Kind == model.Map:
		// TOSCA's root data type says nothing about its content.
		open := t.Unchecked || t.Open || t.Properties.Len() == 0 && t.Parent == nil && strings.HasSuffix(t.Name, "Root") && !w.DeepDefaults
		return w.record(v, inherited, t.Properties, open, at), true
	case t.Primitive == "":
		if !at.inDefault || v.Kind == model.Null {
			w.fault(code.WrongType, v, at, "%s must be a map of the fields of %s, but it is %s", w.name(), t.Name, dialect.Describe(v))
		}
		return v, false
	}
	if w.ByText {
		v = readByText(v, t.Primitive)
	}
	if wanted, hint := w.mismatch(v, t); wanted != "" {
		d := w.fault(code.WrongType, v, at, "%s must be %s, but it is %s", w.name(), wanted, dialect.Describe(v)).WithHint(hint)
		return w.tolerate(d, v, schema), false
	}
	return w.entries(v, schema, at), true
}

// entries checks the items of a list, or the keys and values of a map.
func (w *walk) entries(v *model.Value, schema *model.Schema, at place) *model.Value {
	entry, key := schema.EntrySchema(), schema.KeySchema()
	if entry == nil && key == nil || v.Kind != model.List && v.Kind != model.Map {
		return v
	}
	checked := *v
	checked.Items, checked.Fields = slices.Clone(v.Items), slices.Clone(v.Fields)
	for i, item := range v.Items {
		w.names = append(w.names, strconv.Itoa(i))
		inner := place{lacks: at.lacks}
		if item.Syntax != nil {
			inner.lacks = dialect.Place(nil, item.Syntax)
		}
		checked.Items[i] = w.value(item, nil, entry, inner)
		w.names = w.names[:len(w.names)-1]
	}
	for i, f := range v.Fields {
		w.names = append(w.names, f.Name)
		if key != nil && !isCallKey(f) {
			w.value(keyValue(f, key), nil, key, at.below(f))
		}
		checked.Fields[i].Value = w.value(f.Value, nil, entry, at.below(f))
		w.names = w.names[:len(w.names)-1]
	}
	return &checked
}

func (at place) below(f model.Field) place {
	if f.Key == nil || at.inDefault {
		return place{lacks: at.lacks, inDefault: at.inDefault}
	}
	return place{key: f.Key, lacks: f.Key.Span}
}

// TOSCA 2.0 lets a call stand for a key.
func isCallKey(f model.Field) bool {
	return f.Key != nil && strings.HasPrefix(f.Name, "$") && f.Name == f.Key.Resolve().Text
}

// keyValue returns a key as the value that it is written as: 1 is an integer, and "1" is not.
func keyValue(f model.Field, schema *model.Schema) *model.Value {
	if f.Key == nil {
		return readByText(model.NewString(f.Name), schema.Primitive())
	}
	key := (&dialect.Syntax{Schema: yamldoc.YAML12}).Value(f.Key)
	if key.Kind == model.String {
		key.Text = f.Name
	}
	return key
}
