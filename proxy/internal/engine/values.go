package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Values are the inputs or parameters that the user gives. Later fields win.
// They are text, as only the blueprint's dialect can say what the text means.
type Values struct {
	Document string // a YAML map
	Assigned []Assignment
}

// Assignment gives one value as people type it: a string as it is, and anything else as YAML.
type Assignment struct{ Name, Text string }

// Read returns the values as a map. The noun names them in errors.
func (v Values) Read(s *dsl.Snapshot, noun string, definitions model.Table[*model.Property]) (*model.Value, error) {
	values, err := s.ParseValue(v.Document)
	if err != nil {
		return nil, Faultf("the %ss are not valid YAML: %w", noun, err)
	}
	if !values.IsNull() && !values.Is(model.Map) {
		return nil, Faultf("the %ss must be a map of names to values", noun)
	}
	values = values.Overlay(nil)
	for _, a := range v.Assigned {
		value, err := a.read(s, definitions.Get(a.Name))
		if err != nil {
			return nil, Faultf("%s %q is not valid YAML: %w", noun, a.Name, err)
		}
		values = values.With(a.Name, value)
	}
	return values, nil
}

// ReadParameters is [Values.Read] for a workflow, where a lone word will do for a list, as in -p node_ids=web.
func (v Values) ReadParameters(s *dsl.Snapshot, definitions model.Table[*model.Property]) (*model.Value, error) {
	given, err := v.Read(s, "parameter", definitions)
	for i, field := range given.Entries() {
		if d := definitions.Get(field.Name); d != nil && field.Value.Is(model.String) && (d.Primitive() == "list" || d.Default.Is(model.List)) {
			given.Fields[i].Value = model.NewList(field.Value)
		}
	}
	return given, err
}

// AsTyped returns a value as an [Assignment] would give it.
func AsTyped(value *model.Value) string {
	if value.Is(model.String) {
		return value.Text
	}
	return dsl.FormatInline(value)
}

func (a Assignment) read(s *dsl.Snapshot, definition *model.Property) (*model.Value, error) {
	value, err := s.ParseValue(a.Text)
	if value.Is(model.Call) {
		return value, err
	}
	primitive, isTyped := "", definition != nil && definition.Type != nil
	if isTyped {
		primitive = definition.Primitive()
	}
	isCollection := strings.HasPrefix(a.Text, "[") || strings.HasPrefix(a.Text, "{")
	// Without a type, "a: b" and "x #1" are far more often words than YAML.
	isWords := !isTyped && !isCollection && (err != nil || value.Is(model.Map) || value.Is(model.List) ||
		value.IsNull() && a.Text != "null" || strings.Contains(a.Text, " #") || strings.Contains(a.Text, "\n"))
	if primitive == "string" || primitive == "textarea" || isWords {
		return model.NewString(a.Text), nil
	}
	return value, err
}

// settled is given values over their defaults.
type settled struct {
	values   *model.Value
	missing  []string
	problems []string
}

// settle fills in defaults, and checks each value against its type and constraints.
// It evaluates inputs that read other inputs, unless env knows them already.
func settle(s *dsl.Snapshot, noun string, definitions model.Table[*model.Property], given *model.Value, env eval.Env) settled {
	result := settled{values: model.NewMap()}
	for _, field := range given.Entries() {
		if definitions.Has(field.Name) {
			result.values.Fields = append(result.values.Fields, field)
		}
	}
	for name, definition := range definitions.All() {
		if given.Get(name) != nil {
			continue
		}
		value, isMissing := defaultOf(definition)
		if isMissing {
			result.missing = append(result.missing, name)
		} else {
			result.values.Fields = append(result.values.Fields, model.Field{Name: name, Value: value})
		}
	}
	if unchecked := result.values.Overlay(nil); env.Input == nil {
		env.Input = func(name string) *model.Value { return unchecked.Get(name) }
	}
	for i, field := range result.values.Fields {
		checked, problems := check(s, definitions.Get(field.Name), field.Value, env)
		result.values.Fields[i].Value = checked
		for _, problem := range problems {
			result.problems = append(result.problems, fmt.Sprintf("%s %q: %s", noun, field.Name, problem))
		}
	}
	return result
}

func defaultOf(definition *model.Property) (value *model.Value, isMissing bool) {
	switch {
	case definition.Value != nil:
		return definition.Value, false
	case !definition.Default.IsNull():
		return definition.Default, false
	case definition.IsRecord() && hasFieldDefaults(definition.Type):
		return model.NewMap(), false
	default:
		return model.NewNull(), definition.Required
	}
}

func hasFieldDefaults(t *model.Type) bool {
	return slices.ContainsFunc(t.Properties.Values(), func(field *model.Property) bool { return field.Default != nil })
}

func check(s *dsl.Snapshot, definition *model.Property, value *model.Value, env eval.Env) (*model.Value, []string) {
	resolved, err := env.Resolve(value)
	if err != nil {
		return value, []string{err.Error()}
	}
	if resolved.IsNull() {
		return model.NewNull(), nil
	}
	checked, diagnostics := s.CheckValue(definition, resolved)
	var problems []string
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			problems = append(problems, strings.TrimSuffix(d.Message+"; "+d.Hint, "; "))
		}
	}
	return checked, problems
}

// Lacking names the definitions that need a value, and are not given one.
func Lacking(given *model.Value, definitions model.Table[*model.Property]) (names []string) {
	for name, definition := range definitions.All() {
		if _, isMissing := defaultOf(definition); isMissing && given.Get(name) == nil {
			names = append(names, name)
		}
	}
	return names
}

// Undeclared names the given values that have no definition.
func Undeclared(given *model.Value, definitions model.Table[*model.Property]) []string {
	var names []string
	for _, field := range given.Entries() {
		if !definitions.Has(field.Name) {
			names = append(names, field.Name)
		}
	}
	return names
}
