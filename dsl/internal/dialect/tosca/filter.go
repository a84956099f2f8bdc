package tosca

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// clause is one test of a node filter.
type clause struct {
	capability string // a name or a type; "" for the node's own property
	property   string
	model.Constraint
}

// readFilter returns the clauses of a 1.x node filter. That of 2.0 is an expression, which is not evaluated.
func (r *reading) readFilter(u *unit, filter *yamldoc.Node) []clause {
	if filter == nil || u.Version == dialect.TOSCA20 {
		return nil
	}
	clauses := r.readClauses(u, "", filter.Get("properties"))
	for _, e := range pairs(filter.Get("capabilities")) {
		clauses = append(clauses, r.readClauses(u, e.Name(), e.Value.Get("properties"))...)
	}
	return clauses
}

// clausesOf is readFilter for a filter whose own faults are reported elsewhere, or not at all.
func (r *reading) clausesOf(filter *yamldoc.Node) []clause {
	if filter == nil {
		return nil
	}
	reporter := r.Reporter
	r.Reporter = &diag.Reporter{}
	defer func() { r.Reporter = reporter }()
	return r.readFilter(r.main, filter)
}

func (r *reading) readClauses(u *unit, capability string, list *yamldoc.Node) []clause {
	var clauses []clause
	for _, e := range pairs(list) {
		tests := []*yamldoc.Node{e.Value}
		if items := e.Value.Elements(); len(items) > 0 && items[0].Is(yamldoc.Map) {
			tests = items
		}
		for _, test := range tests {
			value := u.syntax.Value(test)
			if value.Kind != model.Map {
				clauses = append(clauses, clause{capability, e.Name(), model.Constraint{Operator: "equal", Operand: value}})
				continue
			}
			u.syntax.Conform(r.Reporter, constraintShape(), e.Key, test)
			for _, f := range value.Fields {
				clauses = append(clauses, clause{capability, e.Name(), model.Constraint{Operator: f.Name, Operand: f.Value}})
			}
		}
	}
	return clauses
}

// applyFilter tests an assignment's target.
func (r *reading) applyFilter(filter []clause, a *assignment) {
	if failed, reason := r.firstFailure(filter, a.Target); failed != nil {
		r.Errorf(code.UnfitTarget, a.Key.Span, "%s does not pass the node filter: %s", a.Target.Name, reason).
			See(failed.Operand.Span(), "the filter is here")
	}
}

// firstFailure returns the first clause that a node fails and why, or nil. A value that is not known yet passes.
func (r *reading) firstFailure(filter []clause, node *model.Node) (*clause, string) {
	for i, c := range filter {
		values, defs := node.Properties, node.Type.Properties
		if c.capability != "" {
			capability := r.filteredCapability(node, c.capability)
			if capability == nil {
				continue
			}
			values, defs = capability.Properties, capability.Def.Properties
		}
		value, def := values.Get(c.property), defs.Get(c.property)
		if def == nil || value == nil || !value.IsKnown() {
			continue
		}
		if demand := r.Checker().Unmet(c.Constraint, value, &def.Schema); demand != "" {
			return &filter[i], fmt.Sprintf("%q must %s, but it is %s", c.property, demand, dialect.Show(value))
		}
	}
	return nil, ""
}

func (r *reading) filteredCapability(node *model.Node, nameOrType string) *model.Capability {
	if capability := node.Capabilities.Get(nameOrType); capability != nil {
		return capability
	}
	t, offered := r.lookup(r.main, model.CapabilityType, nameOrType), node.Capabilities.Values()
	if i := slices.IndexFunc(offered, func(c *model.Capability) bool { return t != nil && isA(r.main.Version, c.Def.Type, t) }); i >= 0 {
		return offered[i]
	}
	return nil
}
