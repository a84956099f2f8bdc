package check

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/pattern"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// comparison is an operator that ranks a value, or its length, against one operand.
type comparison struct {
	words    string
	ofLength bool
	holds    func(order int) bool
}

var comparisons = map[string]comparison{
	"greater_than":     {"be greater than ", false, func(order int) bool { return order > 0 }},
	"greater_or_equal": {"be at least ", false, func(order int) bool { return order >= 0 }},
	"less_than":        {"be less than ", false, func(order int) bool { return order < 0 }},
	"less_or_equal":    {"be at most ", false, func(order int) bool { return order <= 0 }},
	"length":           {"have a length of ", true, func(order int) bool { return order == 0 }},
	"min_length":       {"have a length of at least ", true, func(order int) bool { return order >= 0 }},
	"max_length":       {"have a length of at most ", true, func(order int) bool { return order <= 0 }},
}

// constraints reports the first constraint that v breaks.
func (w *walk) constraints(v *model.Value, schema *model.Schema, at place) {
	constraints := schema.Constraints
	if schema.Type != nil && len(schema.Type.Values.Constraints) > 0 {
		constraints = slices.Concat(schema.Type.Values.Constraints, constraints)
	}
	for _, constraint := range constraints {
		demand := w.Unmet(constraint, v, schema)
		if demand == "" {
			continue
		}
		d := w.fault(code.BrokenConstraint, v, at, "%s must %s, but it is %s", w.name(), demand, dialect.Show(v))
		if constraint.Operator == "valid_values" && v.Kind == model.String && d.Span == v.Span() {
			suggest.Offer(d, v.Text, literals(constraint.Operand.Elements()), "")
		}
		if w.breaksOnlyInherited(v, schema) {
			if quirk.ReplacedConstraints.Tolerates(d); schema != &w.def.Schema && w.def.Syntax.Value.Get("entry_schema") != nil {
				quirk.ReplacedSchemas.Tolerates(d)
			}
		}
		d.WithHint(cmp.Or(constraint.Message, d.Hint))
		if span := constraint.Operand.Span(); span.InProject() {
			d.See(dialect.Place(nil, constraint.Operand.Syntax), "the constraint is here")
		}
		return
	}
}

func literals(values []*model.Value) []string {
	var texts []string
	for _, v := range values {
		if v.Kind == model.String {
			texts = append(texts, v.Text)
		}
	}
	return texts
}

// Unmet returns what a constraint demands, in words that follow "must", if v
// breaks it. A constraint that cannot be decided yet is met.
func (c Checker) Unmet(constraint model.Constraint, v *model.Value, schema *model.Schema) string {
	operand, t := constraint.Operand, schema.Type
	if constraint.Operator == model.Validation {
		if (validation{c, v, schema}).holds(operand) == no {
			return describeClause(operand)
		}
		return ""
	}
	if !operand.IsKnown() {
		return ""
	}
	if op, isComparison := comparisons[constraint.Operator]; isComparison {
		return unless(c.ranks(op, t, v, operand), op.words, operand)
	}
	if !v.IsKnown() {
		return ""
	}
	switch constraint.Operator {
	case "equal":
		return unless(c.same(t, v, operand), "be ", operand)
	case "valid_values":
		if !slices.ContainsFunc(operand.Elements(), func(valid *model.Value) bool { return c.same(t, v, valid) }) {
			return "be " + choices(operand.Elements())
		}
	case "in_range":
		if ends := operand.Elements(); len(ends) == 2 && !c.within(t, v, ends[0], ends[1]) {
			return "be from " + dialect.Show(ends[0]) + " to " + dialect.Show(ends[1])
		}
	case "pattern":
		compile, anchors := pattern.Lenient, pattern.Whole
		if c.PythonPatterns {
			compile, anchors = pattern.Python, pattern.AtStart
		}
		match, invalid := compile(operand.Text, anchors) // its definition has reported that
		return unless(v.Kind == model.String && (invalid != nil || match(v.Text)), "match the pattern ", operand)
	}
	return ""
}

func unless(met bool, words string, operand *model.Value) string {
	if met {
		return ""
	}
	return words + dialect.Show(operand)
}

func choices(values []*model.Value) string {
	return cmp.Or(suggest.List(lists.Map(values, dialect.Show), "or"), "one of an empty list")
}

func (c Checker) ranks(op comparison, t *model.Type, v, operand *model.Value) bool {
	if op.ofLength {
		length, hasLength := v.Len()
		if !hasLength {
			return false
		}
		t, v, operand = nil, model.NewInt(int64(length)), readByText(operand, "integer")
	}
	order, ranked := c.compare(t, v, operand)
	return ranked && op.holds(order)
}

func (c Checker) within(t *model.Type, v, low, high *model.Value) bool {
	if t != nil && t.Primitive == "range" {
		from, to, _ := c.Range(v)
		lowest, highest, _ := c.Range(model.NewList(low, high))
		return !v.IsKnown() || lowest <= from && to <= highest
	}
	return c.ranks(comparisons["greater_or_equal"], t, v, low) &&
		(c.IsUnbounded(high) || c.ranks(comparisons["less_or_equal"], t, v, high))
}
