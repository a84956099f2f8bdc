package tosca

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// callScope says what SELF and the other keywords mean where a call stands.
type callScope struct {
	node     *model.Node // the node template that holds the call
	link     *model.Link
	workflow *model.Workflow

	inRelationship, inOutput bool
	onlyInputs               bool // as in a filter, where entities mean the candidate
}

type pendingCalls struct {
	value *model.Value
	scope callScope
}

// expect notes a value whose calls are to be checked once the whole topology is known.
func (r *reading) expect(v *model.Value, scope callScope) {
	if !v.IsKnown() {
		r.calls = append(r.calls, pendingCalls{v, scope})
	}
}

func (r *reading) expectInputs(filter *yamldoc.Node, node *model.Node) {
	r.expect(r.Syntax.Value(filter), callScope{node: node, onlyInputs: true})
}

// checkCallShapes makes the only check that a call within a type gets.
func (r *reading) checkCallShapes(u *unit, v *model.Value) {
	if !u.IsLenient() {
		v.Calls(func(call *model.Value) { r.checkCallShape(u, call) })
	}
}

func (r *reading) checkCallShape(u *unit, call *model.Value) bool {
	switch {
	case slices.ContainsFunc(call.Args(), func(v *model.Value) bool { return v.Is(model.Broken) }):
		return false
	case u.Version == dialect.TOSCA20:
		if !u.hasFunction(call.Text) && !r.LacksTypes {
			d := r.Warnf(code.UnknownFunction, dialect.CallSpan(call), "there is no function $%s", call.Text).WithHint("declare it under functions, or write $$ for a literal $")
			suggest.Offer(d, call.Text, functionNames(u), "").Suggestion = ""
		}
		return len(call.Args()) > 0
	case acceptsArgument(call):
		return len(call.Args()) > 0
	}
	r.Errorf(code.InvalidCall, dialect.CallSpan(call), "%s cannot take %s", call.Text, dialect.Show(call.Argument())).
		WithHint("it takes " + u.syntax.Function(call.Text).Arguments)
	return false
}

func (r *reading) checkExpectedCalls() {
	for _, pending := range r.calls {
		if r.Node = ""; pending.scope.node != nil {
			r.Node = pending.scope.node.Name
		}
		pending.value.Calls(func(call *model.Value) { r.checkCall(call, pending.scope) })
	}
	r.Node = ""
}

// checkDefaultCalls reports a default that a node takes from its type, and that reads a node or an input which the topology lacks.
func (r *reading) checkDefaultCalls() {
	if r.main.Version.In(dialect.Alien | dialect.DCAE | dialect.TOSCA20) {
		return
	}
	checked := map[*model.Value]bool{}
	for _, node := range r.Blueprint.Nodes.Values() {
		for _, f := range node.Properties.Entries() {
			if f.Key != nil || checked[f.Value] || !f.Value.Span().InProject() {
				continue
			}
			checked[f.Value] = true
			f.Value.Calls(r.checkNameInDefault)
		}
	}
}

func (r *reading) checkNameInDefault(call *model.Value) {
	function := r.Syntax.Function(call.Text)
	if function == nil || function.First == "" || !acceptsArgument(call) || !call.Args()[0].IsScalar() {
		return
	}
	switch first := call.Args()[0]; {
	case function.First == model.InputSymbol && !r.Blueprint.Inputs.Has(first.Text):
		r.UnknownName(code.UnknownInput, first.Span(), "input", first.Text, r.Blueprint.Inputs.Names)
	case function.First == model.NodeSymbol:
		r.entityNode(first, callScope{})
	}
}

func (r *reading) checkCall(call *model.Value, scope callScope) {
	if !r.checkCallShape(r.main, call) {
		return
	}
	first := call.Args()[0]
	isWorkflowInput := call.Text == "get_input" && scope.workflow != nil && scope.workflow.Parameters.Has(first.Text)
	if !first.IsScalar() || isWorkflowInput {
		return
	}
	r.ReferByCall(call, scope.node)
	switch function := r.Syntax.Function(call.Text); {
	case function == nil:
	case function.First == model.InputSymbol && !r.Blueprint.Inputs.Has(first.Text):
		r.UnknownName(code.UnknownInput, first.Span(), "input", first.Text, r.Blueprint.Inputs.Names)
	case function.First != model.NodeSymbol || scope.onlyInputs:
	case r.main.Version == dialect.TOSCA20:
		r.checkGraphPath(call, scope)
	default:
		r.checkEntityCall(call, scope)
	}
}

// checkInputDefault reports an input whose default would not do for a property that reads it.
func (r *reading) checkInputDefault(call *model.Value, schema *model.Schema) {
	if !call.IsCall("get_input") || len(call.Args()) != 1 {
		return
	}
	input, checker := r.Blueprint.Inputs.Get(call.Args()[0].Literal()), r.Checker()
	if input == nil || input.Default == nil || checker.Fits(input.Default, schema) || !checker.Fits(input.Default, &input.Schema) {
		return
	}
	d := r.Errorf(code.WrongType, dialect.CallSpan(call), "the default of input %q, %s, does not suit the property that reads it here", input.Name, dialect.Describe(input.Default))
	if !checker.Fits(input.Default, &model.Schema{Type: schema.Type, Entry: schema.Entry}) {
		quirk.UnfitInputs.Tolerates(d)
	}
	if quirk.UntestedInputs.Tolerates(d).See(input.Default.Span(), "the default is here"); schema.Type != nil {
		d.WithHint("it must be of type " + schema.Type.Name + " and meet the property's constraints")
	}
}
