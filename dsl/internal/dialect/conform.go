package dialect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Conform reports where n departs from a shape. Readers rely on it: they take
// what they understand from a node and pass over the rest in silence.
// The key is the one that n stands behind, or nil.
func (s *Syntax) Conform(r *diag.Reporter, shape *Shape, key, n *yamldoc.Node) {
	conformer{s, r}.node(shape, site{key: key, value: n})
}

type conformer struct {
	*Syntax
	report *diag.Reporter
}

// site is a value with the key that it stands behind, or that its list does.
type site struct {
	key, value *yamldoc.Node
	isItem     bool
}

func (at site) span() source.Span {
	if at.isItem {
		return Place(nil, at.value)
	}
	return Place(at.key, at.value)
}

// owner is where to report what a map lacks.
func (at site) owner() source.Span {
	if at.isItem || at.key == nil {
		return Place(nil, at.value)
	}
	return at.key.Span
}

func (at site) String() string {
	switch {
	case at.key == nil:
		return "the file"
	case at.isItem:
		return "an item of " + strconv.Quote(at.key.Resolve().Text)
	default:
		return strconv.Quote(at.key.Resolve().Text)
	}
}

var formNames = [...]string{
	Text: "a string", Boolean: "true or false", Integer: "an integer", Number: "a number", Scalar: "a single value",
	Record: "a map", Table: "a map", Pair: "a map with one key", List: "a list", Data: "a map",
}

func (c conformer) node(shape *Shape, at site) {
	n := at.value
	if shape = shape.For(n, c.Version); shape == nil || n.Is(yamldoc.Broken) {
		return
	}
	if n.IsNull() {
		c.empty(shape, at)
		return
	}
	if isNumeric := shape.Form == Integer || shape.Form == Number; isNumeric && c.Version.In(AnyCloudify) && c.hasForm(n, Boolean) {
		WarnOfBooleanNumber(c.report, at.String(), n)
		return
	}
	if !c.hasForm(n, shape.Form) {
		c.wrongForm(shape, at)
		return
	}
	switch shape.Form {
	case Record:
		c.record(shape, at)
	case Table, Pair:
		c.table(shape, at)
	case List:
		c.list(shape, at)
	case Text:
		c.text(shape, at)
	default:
	}
}

// WarnOfBooleanNumber reports a boolean where a number is meant, which Cloudify lets pass.
func WarnOfBooleanNumber(r *diag.Reporter, subject string, n *yamldoc.Node) {
	r.Warnf(code.WrongShape, n.Span, "%s should be a number, but it is the boolean %s", subject, n.Resolve().Text).WithHint("Cloudify takes true for 1, and false for 0")
}

func (c conformer) empty(shape *Shape, at site) {
	if !c.Version.In(shape.NotNull) && (!at.isItem || shape.Form == Anything) {
		// An empty map of names is how every new section begins, so that alone gets no warning.
		if c.Version.In(TOSCA1x&^(Alien|DCAE)) && shape.Form != Anything && shape.Form != Table && shape.Form != Data {
			c.report.Warnf(code.EmptyValue, at.span(), "%s has no value, which most TOSCA parsers refuse", at).WithHint(cureOfEmpty(shape))
		}
		return
	}
	d := c.report.Errorf(code.WrongShape, at.span(), "%s is empty", at)
	switch {
	case at.isItem:
		d.WithHint("fill it in, or remove its dash")
	case shape.Form == Record && !slices.ContainsFunc(shape.Keys, func(k Key) bool { return c.Version.In(k.Required) }):
		d.WithHint("write {} for " + shape.Noun + " that states nothing")
	case shape.Form == Record:
		d.WithHint(shape.Noun + " takes " + suggest.List(c.keyNames(shape), "and"))
	default:
		d.WithHint("fill it in, or remove the key")
	}
}

func cureOfEmpty(shape *Shape) string {
	if shape.Form == Record {
		return "fill it in, write {}, or remove the key"
	}
	return "fill it in, or remove the key"
}

func (c conformer) hasForm(n *yamldoc.Node, form Form) bool {
	switch form {
	case Anything:
		return true
	case List:
		return n.Is(yamldoc.List)
	case Record, Table, Pair, Data:
		return n.Is(yamldoc.Map)
	default:
	}
	if !n.Is(yamldoc.Scalar) {
		return false
	}
	typ := n.Type(c.Schema)
	return form == Scalar || c.Version == Alien ||
		form == Text && typ == yamldoc.String ||
		form == Boolean && typ == yamldoc.Bool ||
		(form == Integer || form == Number) && typ == yamldoc.Int ||
		form == Number && typ == yamldoc.Float
}

func (c conformer) wrongForm(shape *Shape, at site) {
	n := at.value
	d := c.report.Errorf(code.WrongShape, at.span(), "%s must be %s, but it is %s", at, formNames[shape.Form], Describe(c.Value(n)))
	if shape.Overlooked != nil && shape.Overlooked(TextOf(at.key), c.Value(n)) {
		d.Severity, d.Message = diag.Warning, strings.Replace(d.Message, " must be ", " should be ", 1)
		d.WithHint("some readers take it as it is, and others refuse it")
		return
	}
	switch {
	case shape.Form == Text && n.Is(yamldoc.Scalar):
		d.WithHint("put it in quotes")
	case shape.Form == List && n.Is(yamldoc.Map):
		d.WithHint(`start each item with "- "`)
	case shape.Form == Record:
		d.WithHint(shape.Noun + " takes " + suggest.List(c.keyNames(shape), "and"))
	case shape.Form == Table && n.Is(yamldoc.List):
		d.WithHint(`write each entry as "name: ...", without a dash`)
	}
}

func (c conformer) text(shape *Shape, at site) {
	word := at.value.Resolve().Text
	if shape.NotEmpty && word == "" {
		c.report.Errorf(code.WrongShape, at.span(), "%s is empty", at).WithHint("fill it in, or remove it")
	}
	if len(shape.Choices) > 0 && !slices.Contains(shape.Choices, word) {
		d := c.report.Errorf(code.WrongShape, at.span(), "%s cannot be %q", at, word)
		suggest.Offer(d, word, shape.Choices, "the choices are")
	}
}

func (c conformer) list(shape *Shape, at site) {
	items := at.value.Elements()
	if shape.NotEmpty && len(items) == 0 {
		c.report.Errorf(code.WrongShape, at.span(), "%s needs at least one item", at)
	}
	for _, item := range items {
		c.node(shape.Item, site{key: at.key, value: item, isItem: true})
	}
}

func (c conformer) table(shape *Shape, at site) {
	fields := at.value.Fields()
	if shape.Form == Pair && len(fields) != 1 {
		span := at.span()
		if len(fields) > 1 {
			span = fields[1].Key.Span
		}
		c.report.Errorf(code.WrongShape, span, "%s must have exactly one key, but it has %d", at, len(fields)).
			WithHint("indent what belongs to the first key further, or give each entry its own dash").
			See(at.span(), "the item starts here")
		return
	}
	for _, e := range fields {
		if c.Version.In(shape.TextKeys|AnyCloudify) && (!c.hasForm(e.Key, Text) || c.Version.In(shape.TextKeys) && e.Name() == "") {
			c.report.Errorf(code.WrongShape, e.Key.Span, "a name must be a string with some text, but this one is %s", Describe(c.Value(e.Key))).
				WithHint("put it in quotes, or choose another name")
		}
		c.node(shape.Item, site{key: e.Key, value: e.Value})
	}
}

func (c conformer) record(shape *Shape, at site) {
	var misspelt []string
	for _, e := range at.value.Fields() {
		inner := site{key: e.Key, value: e.Value}
		if key := shape.Key(e.Name(), c.Version); key != nil {
			if !e.Value.IsNull() || !c.Version.In(key.Required) {
				c.node(key.Shape, inner)
			}
		} else if shape.Item != nil {
			c.node(shape.Item, inner)
		} else if !e.Value.Is(yamldoc.Broken) {
			misspelt = append(misspelt, c.unknownKey(shape, e))
		}
	}
	for i := range shape.Keys {
		key := &shape.Keys[i]
		if c.Version.In(key.Required) && key.Exists(c.Version) && at.value.Get(key.Name).IsNull() &&
			!slices.Contains(misspelt, key.Name) && !at.value.HasLostFields() {
			c.report.Errorf(code.MissingKey, at.owner(), "%s has no %q", at, key.Name).
				WithHint(fmt.Sprintf("%s needs one", shape.Noun)).About(key.Name)
		}
	}
}

// unknownKey reports a key and returns the one that was probably meant.
func (c conformer) unknownKey(shape *Shape, e yamldoc.Entry) string {
	family := AnyTOSCA &^ (Alien | DCAE)
	if c.Version.In(AnyCloudify) {
		family = AnyCloudify
	}
	if key := shape.Key(e.Name(), family); key != nil && (key.In&family).Oldest() > c.Version && (key.In&family).Oldest() != TOSCA20 {
		if !e.Value.IsNull() || family != AnyCloudify {
			c.NeedsVersion(c.report, e.Key.Span, strconv.Quote(key.Name), key.In&family)
		}
		return ""
	}
	severity := diag.Error
	if c.Version == Alien {
		severity = diag.Warning
	}
	d := c.report.Reportf(severity, code.UnknownKey, e.Key.Span, "%s has no key %q", shape.Noun, e.Name())
	if meant := suggest.Offer(d, e.Name(), c.keyNames(shape), "it takes").Suggestion; severity == diag.Error {
		return meant
	}
	return ""
}

func (c conformer) keyNames(shape *Shape) []string {
	var names []string
	for i := range shape.Keys {
		if key := &shape.Keys[i]; key.Exists(c.Version) && key.Doc != "" {
			names = append(names, key.Name)
		}
	}
	return names
}

// NeedsVersion reports that a feature exists only in the given versions.
func (s *Syntax) NeedsVersion(r *diag.Reporter, span source.Span, feature string, in Version) {
	r.Errorf(code.NeedsVersion, span, "%s needs %s or later, but the blueprint is %s", feature, in.Oldest(), s.Version).
		WithHint(fmt.Sprintf("set %s to %s", VersionKey, in.Oldest()))
}
