package tailor

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// fitTriggers writes each trigger of a policy in a form that the reader takes, and drops those that have none.
func (t *Template) fitTriggers() {
	for _, policy := range listed(t.Topology.Get("policies")) {
		triggers := policy.Value.Get("triggers")
		for _, f := range slices.Clone(triggers.Entries()) {
			at := place{path: "policies." + policy.Name + ".triggers." + f.Name}
			if i := indexOf(f.Value, "event_type"); i >= 0 && f.Value.Get("event") == nil { // its name before TOSCA 1.3
				f.Value.Fields[i] = model.Field{Name: "event", Value: cmp.Or(f.Value.Get("event_type", "type"), f.Value.Get("event_type"))}
			}
			if obstacle := t.obstacleInTrigger(f.Value, policy.Value); obstacle != "" {
				remove(triggers, f.Name)
				t.report(output.Differs, at, "dropped: %s %s", t.reader.Title, obstacle)
			} else {
				t.fitCondition(f.Value, at)
			}
		}
		removeIfEmpty(policy.Value, "triggers")
	}
}

// obstacleInTrigger says why the reader takes no form of a trigger, or returns "".
func (t *Template) obstacleInTrigger(trigger, policy *model.Value) string {
	if !trigger.Is(model.Map) || !t.reader.NeedsTriggerEvents {
		return ""
	}
	filter, condition := trigger.Get("target_filter", "node"), trigger.Get("condition")
	switch {
	case !trigger.Get("event").IsScalar() || !trigger.Get("action").Is(model.List):
		return "needs an event, and a list of activities as the action"
	case !hasOnly(trigger, "description", "event", "schedule", "target_filter", "condition", "action"),
		condition.Get("constraint") != nil && !hasOnly(condition, "constraint", "period", "evaluations", "method"),
		slices.ContainsFunc(listed(model.NewList(clausesOf(condition)...)), func(clause model.Field) bool { return clause.Value.IsScalar() }):
		return "reads only the keys and conditions of TOSCA 1.3"
	case filter != nil && len(t.nodesMeant(filter)) == 0:
		return "finds no node " + filter.Literal()
	}
	targets := policy.Get("targets").Elements()
	if filter != nil {
		targets = []*model.Value{filter}
	}
	for _, activity := range trigger.Get("action").Items {
		workflow := cmp.Or(activity.Get("inline"), activity.Get("delegate"))
		switch {
		case t.reader.NeedsTriggerCalls && t.countOffering(targets, calledBy(activity).Literal()) != 1:
			return "takes only calls of an operation that exactly one of its targets has"
		case workflow != nil && t.Topology.Get("workflows", workflow.Literal()) == nil:
			return "runs only a workflow of the topology, and gives it no inputs"
		}
	}
	return ""
}

func hasOnly(m *model.Value, keys ...string) bool { return draft.IsEmpty(draft.Without(m, keys...)) }

// nodesMeant returns the nodes that have one of some names, or a type of that name. For no names it returns all.
func (t *Template) nodesMeant(names ...*model.Value) []model.Field {
	wanted := draft.Literals(names)
	return slices.DeleteFunc(slices.Clone(t.nodes().Entries()), func(node model.Field) bool {
		return len(wanted) > 0 && !slices.Contains(wanted, node.Name) && !slices.Contains(wanted, node.Value.Get("type").Literal())
	})
}

// countOffering counts the nodes among some targets that have an operation, such as Standard.start.
func (t *Template) countOffering(targets []*model.Value, called string) (count int) {
	name, operation := splitOperation(called)
	for _, node := range t.nodesMeant(targets...) {
		typeName := node.Value.Get("type").Literal()
		ofType := t.member(model.NodeType, typeName, "interfaces", name, "type").Literal()
		if name == "Standard" || t.member(model.NodeType, typeName, "interfaces", name, "operations", operation) != nil ||
			t.member(model.InterfaceType, ofType, "operations", operation) != nil {
			count++
		}
	}
	return count
}

// clausesOf returns the clauses of a condition in any of its forms.
func clausesOf(condition *model.Value) []*model.Value {
	condition = cmp.Or(condition.Get("constraint"), condition)
	clauses := condition.Elements()
	for _, f := range condition.Entries() {
		clauses = append(clauses, model.NewMap(f))
	}
	return clauses
}

func (t *Template) fitCondition(trigger *model.Value, at place) {
	condition := trigger.Get("condition")
	isLong, clauses := condition.Get("constraint") != nil, model.NewList(clausesOf(condition)...)
	drop := func(keys ...string) {
		for _, key := range keys {
			if remove(condition, key) != nil {
				t.report(output.Differs, at.below("condition", key), "dropped: %s does not read it", t.reader.Title)
			}
		}
	}
	switch {
	case !trigger.Is(model.Map):
	case t.reader.NeedsTriggerConstraints && condition == nil:
		setBefore(trigger, "condition", model.NewMap(), "action")
	case t.reader.NeedsTriggerConstraints && (condition.Is(model.List) || !isLong && slices.ContainsFunc(condition.Entries(), isClause)):
		set(trigger, "condition", draft.Pair("constraint", condition))
	case t.reader.NeedsTriggerConstraints:
		drop("period", "method")
	case !t.reader.NeedsTriggerEvents || condition == nil:
	case !isLong || len(condition.Fields) == 1:
		set(trigger, "condition", clauses)
	case t.reader.LacksEvaluations: // and its constraint is one clause
		drop("evaluations")
		set(condition, "constraint", draft.Pair("and", clauses))
	default:
		set(condition, "constraint", clauses)
	}
}

func isClause(f model.Field) bool { return f.Value.Is(model.List) }
