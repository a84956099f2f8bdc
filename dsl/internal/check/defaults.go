package check

import (
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Defaults merges the defaults of a type once, for all its templates that assign no property.
type Defaults struct {
	checker Checker
	byType  map[*model.Type]merged
}

type merged struct {
	properties *model.Value // nil if they have a fault
	size       size         // what each use adds to the expansion
}

// NewDefaults returns defaults that count towards the checker's limit.
func NewDefaults(c Checker) Defaults {
	c.Missing = diag.Error
	return Defaults{checker: c, byType: map[*model.Type]merged{}}
}

// Of returns the properties of a template that assigns none. It returns nil if
// [Checker.Properties] may have something to report, such as a required property.
func (d Defaults) Of(t *model.Type) *model.Value {
	m, isKnown := d.byType[t]
	if !isKnown {
		m = d.merge(t)
		d.byType[t] = m
	}
	e := d.checker.Expansion
	if m.properties == nil || e.total.plus(m.size).isOverLimit() {
		return nil
	}
	e.total = e.total.plus(m.size)
	return m.properties
}

// merge neither reports nor counts, since that belongs to each template.
func (d Defaults) merge(t *model.Type) (m merged) {
	c, before := d.checker, d.checker.Expansion.total
	c.Report = &diag.Reporter{}
	if properties := c.Properties(nil, t.Properties, Owner{}); c.Report.Len() == 0 {
		m = merged{properties, c.Expansion.total.minus(before)}
	}
	c.Expansion.total = before
	return m
}
