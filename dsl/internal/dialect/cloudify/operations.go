package cloudify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type interfaces = model.Table[*model.Interface]

// overlayInterfaces returns base with each operation in n replaced by what read makes of it.
func overlayInterfaces(base interfaces, n *yamldoc.Node, read func(e yamldoc.Entry, inherited *model.Operation) *model.Operation) interfaces {
	entries := n.Fields()
	if len(entries) == 0 {
		return base
	}
	merged := base.Extend()
	for _, e := range entries {
		own := &model.Interface{Decl: model.Decl{Name: e.Name(), Syntax: e}}
		if inherited := base.Get(own.Name); inherited != nil {
			own.Operations = inherited.Operations.Extend()
		}
		if own.Operations.Len() == 0 {
			own.Operations.Grow(len(e.Value.Fields()))
		}
		for _, op := range e.Value.Fields() {
			own.Operations.Set(op.Name(), read(op, own.Operations.Get(op.Name())))
		}
		merged.Set(own.Name, own)
	}
	return merged
}

// defineInterfaces reads a type's operations, each of which replaces its parent's whole.
func (r *reading) defineInterfaces(u *unit, inherited interfaces, n *yamldoc.Node) interfaces {
	return overlayInterfaces(inherited, n, func(e yamldoc.Entry, _ *model.Operation) *model.Operation {
		op := r.readOperation(u, e)
		for _, input := range e.Value.Get("inputs").Fields() {
			p := r.readInput(u, input.Name(), input)
			op.Parameters.Set(p.Name, p)
			if p.Default != nil {
				op.Inputs = op.Inputs.With(p.Name, p.Default)
			}
		}
		return op
	})
}

// assignInterfaces reads a template's operations over those of its type, which are bound already.
func (r *reading) assignInterfaces(u *unit, ofType interfaces, n *yamldoc.Node) interfaces {
	return overlayInterfaces(ofType, n, func(e yamldoc.Entry, inherited *model.Operation) *model.Operation {
		op := r.readOperation(u, e)
		op.Inputs = u.fields(e.Value.Get("inputs"))
		isCleared := op.Implementation == "" && len(e.Value.Fields()) == 0
		if inherited != nil && !isCleared && (op.Implementation == "" || op.Implementation == inherited.ImplementationSyntax.Literal()) {
			op.ImplementationSyntax = cmp.Or(op.ImplementationSyntax, inherited.ImplementationSyntax)
			op.Parameters, op.Inputs = inherited.Parameters, inherited.Inputs.Overlay(op.Inputs)
			op.Executor = cmp.Or(op.Executor, dialect.TextOf(inherited.Syntax.Value.Get("executor")))
			op.MaxRetries = cmp.Or(op.MaxRetries, inherited.MaxRetries)
			op.RetryInterval = cmp.Or(op.RetryInterval, inherited.RetryInterval)
			op.Timeout = cmp.Or(op.Timeout, inherited.Timeout)
		}
		r.bindOperation(op)
		return op
	})
}

func (r *reading) readOperation(u *unit, e yamldoc.Entry) *model.Operation {
	op := &model.Operation{Decl: model.Decl{Name: e.Name(), Syntax: e}, Executor: dialect.TextOf(e.Value.Get("executor"))}
	if op.ImplementationSyntax = u.mapping(e.Value, "implementation"); op.ImplementationSyntax != nil {
		op.Implementation = op.ImplementationSyntax.Text
	}
	op.MaxRetries = r.readSetting(u, e.Value.Field("max_retries"), -1)
	op.RetryInterval = r.readSetting(u, e.Value.Field("retry_interval"), 0)
	op.Timeout = r.readSetting(u, e.Value.Field("timeout"), 0)
	return op
}

// mapping returns the mapping that is n, or that stands in n under key, with the unit's namespace.
func (u *unit) mapping(n *yamldoc.Node, key string) *model.Value {
	if n.Is(yamldoc.Map) {
		n = n.Get(key)
	}
	v := u.value(n)
	if !v.Is(model.String) || v.Text == "" {
		return nil
	}
	v.Text = u.qualify(v.Text)
	return v
}

func (r *reading) readSetting(u *unit, e yamldoc.Entry, least float64) *model.Value {
	v := dialect.AsNumber(u.value(e.Value))
	number, isNumber := v.Number()
	if !isNumber {
		return nil
	}
	if number < least {
		r.Errorf(code.BrokenConstraint, v.Span(), "%q must be at least %v, but it is %s", e.Name(), least, v.Text)
	}
	return v
}

// boundBehavior returns a type's operations with their mappings resolved. The
// type itself may be cached, while plugins and scripts can change at any time.
func (r *reading) boundBehavior(t *model.Type) model.Behavior {
	behavior, known := r.bound[t]
	if !known {
		behavior = model.Behavior{
			Interfaces:       r.bindInterfaces(t.Interfaces),
			SourceInterfaces: r.bindInterfaces(t.SourceInterfaces),
			TargetInterfaces: r.bindInterfaces(t.TargetInterfaces),
		}
		r.bound[t] = behavior
	}
	return behavior
}

func (r *reading) bindInterfaces(declared interfaces) interfaces {
	isMapped := func(op *model.Operation) bool { return op.Implementation != "" }
	bound := declared.Clone()
	for name, in := range declared.All() {
		if !slices.ContainsFunc(in.Operations.Values(), isMapped) {
			continue
		}
		own := &model.Interface{Decl: in.Decl, Operations: in.Operations.Clone()}
		for _, op := range in.Operations.Values() {
			if isMapped(op) {
				mapped := *op
				r.bindOperation(&mapped)
				own.Operations.Set(op.Name, &mapped)
			}
		}
		bound.Set(name, own)
	}
	return bound
}

func (r *reading) checkOperations(node *model.Node, all interfaces, runsOn *model.Node, scope callScope) {
	for _, in := range all.Values() {
		for _, op := range r.usedOperations(in) {
			if op.Inputs != nil && !r.Checker().Repeat(op.Inputs, node.NameSpan()) {
				return
			}
			if reported := r.Len(); !op.isSound {
				r.checkMapping(op.ImplementationSyntax, op.Inputs.Field)
				r.checkOperationInputs(node, in, op.Operation)
				op.isSound = r.Len() == reported
			}
			r.checkCalls(op.Inputs, scope)
			if op.Executor == hostAgent && op.Implementation != "" && runsOn != nil && !r.isHosted(runsOn) {
				r.reportUnhosted(node, runsOn, op.Operation)
				runsOn = nil // one message for the node
			}
		}
	}
}

// A usedOperation has a mapping or inputs. Most of those that a node inherits have neither.
type usedOperation struct {
	*model.Operation
	// isSound says that its mapping leads somewhere and has its inputs, which then holds for every node that shares it.
	isSound bool
}

func (r *reading) usedOperations(in *model.Interface) []*usedOperation {
	used, isKnown := r.used[in]
	if !isKnown {
		for _, op := range in.Operations.Values() {
			if op.Implementation != "" || op.Inputs != nil || op.Parameters.Len() > 0 {
				used = append(used, &usedOperation{Operation: op})
			}
		}
		r.used[in] = used
	}
	return used
}

func (r *reading) checkOperationInputs(node *model.Node, in *model.Interface, op *model.Operation) {
	for name, p := range op.Parameters.All() {
		if op.Inputs.Get(name) == nil && p.Syntax.Value.Resolve().Kind != yamldoc.Broken && !op.Syntax.Value.Get("inputs").Is(yamldoc.Broken) {
			r.Errorf(code.MissingInput, node.NameSpan(), "operation %s.%s of node %q lacks the input %q", in.Name, op.Name, node.Name, name).
				WithHint("give it under the operation's inputs; Cloudify demands it even if it is not required").About(name)
		}
	}
}

func (r *reading) reportUnhosted(node, runsOn *model.Node, op *model.Operation) {
	span := node.NameSpan()
	if node.Span().Contains(op.NameSpan()) {
		span = op.NameSpan()
	}
	r.Errorf(code.NeedsHost, span, "operation %q runs on a host's agent, but node %q is not on a host", op.Name, runsOn.Name).
		WithHint("set executor: " + centralAgent + ", or contain the node in a " + catalog.CloudifyCompute)
}

func (r *reading) isHosted(node *model.Node) bool {
	return downFromOutermost(node, r.hosted, func(n *model.Node, containerIsHosted bool) bool { return containerIsHosted || mayBeHost(n) })
}

// mayBeHost gives an unchecked type, and a link that leads nowhere, the benefit of the doubt.
func mayBeHost(node *model.Node) bool {
	for t := node.Type; t != nil; t = t.Parent {
		if t.Unchecked || strings.Contains(t.Name, catalog.CloudifyCompute) {
			return true
		}
	}
	return slices.ContainsFunc(node.Links, func(l *model.Link) bool { return l.Target == nil || l.Type.Unchecked })
}

func (r *reading) workflowMapping(m *member) *model.Value {
	if m.Value.Is(yamldoc.Map) {
		if m = m.part("mapping"); !r.LacksNames && !resolve.HasUnreadable(m.Value, "mapping") {
			r.Errorf(code.MissingKey, m.Key.Span, `workflow %q has no "mapping"`, m.name).WithHint("a workflow needs one").About("mapping")
		}
	}
	return m.unit.mapping(m.Value, "mapping")
}

func (r *reading) readParameters(u *unit, workflow *yamldoc.Node) (parameters model.Table[*model.Property]) {
	for _, e := range workflow.Get("parameters").Fields() {
		parameters.Set(e.Name(), r.readInput(u, e.Name(), e))
	}
	return parameters
}

func (r *reading) readWorkflows() {
	r.Blueprint.Workflows.Grow(len(r.members("workflows")))
	for _, m := range r.members("workflows") {
		w := &model.Workflow{Decl: resolve.Declare(m.name, m.Entry)}
		source := m.part("parameters")
		if declared := r.workflows[source]; declared != nil {
			w.Parameters = declared.Type.Properties
		} else {
			w.Parameters = r.readParameters(source.unit, source.Value)
		}
		rules := m.part("availability_rules")
		w.Availability = rules.unit.fields(rules.Value.Get("availability_rules"))
		if mapping := r.workflowMapping(m); mapping != nil {
			target := r.targetOf(mapping)
			w.Mapping, w.Plugin, w.Task = target.implementation, target.plugin, target.task
			r.checkMapping(mapping, func(name string) model.Field {
				return model.Field{Key: source.Value.Get("parameters").Field(name).Key}
			})
		}
		r.Blueprint.Workflows.Set(m.name, w)
	}
}
