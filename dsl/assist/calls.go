package assist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// signature is what a function's help says about its arguments.
type signature struct {
	names    []string // the last one repeats if it is variadic
	least    int
	variadic bool
	lone     bool // a single argument is written without a list
}

func (a *Assistant) signatureOf(function string) signature {
	f := a.syntax.Function(function)
	if f == nil && function == terragrunt.Expression {
		return signature{names: []string{"expression"}, least: 1, lone: true}
	} else if f == nil {
		return signature{names: []string{"argument"}, variadic: true}
	}
	before, list, isList := strings.Cut(f.Arguments, "[")
	if !isList {
		return signature{names: []string{"argument"}, least: 1, lone: true}
	}
	list, _, _ = strings.Cut(list, "]")
	s := signature{lone: before != "", variadic: strings.Contains(list, "...")}
	for name := range strings.SplitSeq(list, ", ") {
		bare := strings.TrimRight(name, ".?")
		if bare == name {
			s.least++
		}
		if bare != "" {
			s.names = append(s.names, bare)
		}
	}
	return s
}

func (s signature) name(i int) string {
	if len(s.names) == 0 {
		return "argument"
	}
	return s.names[min(i, len(s.names)-1)]
}

func (a *Assistant) functionOptions() []Option {
	var options []Option
	for _, f := range a.syntax.Functions {
		if a.syntax.Function(f.Name) != nil {
			options = append(options, Option{Text: f.Name, Detail: f.Arguments, Doc: f.Doc})
		}
	}
	return distinct(options)
}

// describeArguments describes what stands behind the function's name in the call that f holds.
func (f *field) describeArguments(c *field) {
	call := f.effective()
	anyValue(c)
	if function := f.syntax.Function(call.Text); function != nil {
		c.doc, c.typeName = function.Doc, function.Arguments
	}
	if !c.effective().Is(model.List) {
		c.describeArgument(call, 0)
		return
	}
	c.entry = func(item *field) {
		index, _ := strconv.Atoi(item.key)
		anyValue(item)
		item.describeArgument(call, index)
	}
}

func (f *field) describeArgument(call *model.Value, index int) {
	f.label, f.prominent = f.signatureOf(call.Text).name(index), true
	function := f.syntax.Function(call.Text)
	if function != nil {
		f.doc = function.Doc
	}
	switch {
	case call.Text == terragrunt.Expression:
		describeExpression(f)
	case call.Text == "get_capability" && index == 1:
		f.suggest = func() []Option { return f.deploymentOptions(call.Args()[0]) }
	case function == nil || function.First == "":
	case index == 0:
		f.kind, f.symbol = textKind, function.First
		if function.First == model.NodeSymbol {
			f.suggest = func() []Option { return append(plainOptions(f.keywords()...), f.nameOptions(model.NodeSymbol)...) }
		}
	default:
		f.suggest = func() []Option {
			before := call.Args()[:min(index, len(call.Args()))]
			return append(f.stepOptions(function, before), f.stepsInUse(call, before)...)
		}
	}
}

// arguments returns the fields of the arguments of the call that f holds.
func (f *field) arguments() []*field {
	call := f.effective()
	if len(call.Fields) == 0 {
		return nil
	}
	argument := f.child(call.Fields[0].Name)
	if !argument.isList() {
		return []*field{argument}
	}
	return lists.Map(argument.keys(), argument.child)
}

// keywords returns the words that can stand for a node at f.
func (f *field) keywords() []string {
	switch {
	case f.link != nil && f.syntax.Version != dialect.TOSCA20:
		return []string{"SOURCE", "TARGET"}
	case f.node == nil:
		return nil
	case f.syntax.Version.In(dialect.TOSCA1x):
		return []string{"SELF", "HOST"}
	default:
		return []string{"SELF"}
	}
}

// nodeNamed returns the node that a name or keyword means at f, or nil.
func (f *field) nodeNamed(name string) *model.Node {
	switch {
	case name == "SELF" || name == "SOURCE":
		return f.node
	case name == "TARGET" && f.link != nil:
		return f.link.Target
	case name == "HOST" && f.node != nil:
		return f.node.Host()
	}
	return f.snap.Nodes.Get(name)
}

// stepOptions lists what can follow the arguments before f in a path.
func (f *field) stepOptions(function *dialect.Function, before []*model.Value) []Option {
	steps := lists.Map(before, (*model.Value).Literal)
	if len(steps) == 0 {
		return nil
	}
	if function.First == model.InputSymbol {
		return childOptions(f.fieldAt(slices.Concat([]string{string(dialect.Inputs), steps[0], "default"}, steps[1:])))
	}
	node := f.nodeNamed(steps[0])
	if node == nil || function.First != model.NodeSymbol {
		return nil
	}
	return f.stepsInto(node, function.Name, steps[1:])
}

func (a *Assistant) stepsInto(node *model.Node, function string, steps []string) []Option {
	template := a.entityOf(dialect.Nodes, &node.Decl)
	switch function {
	case "get_artifact":
		return childOptions(template.child("artifacts").walk(steps...))
	case "get_operation_output":
		if len(steps) == 1 && node.Interfaces.Has(steps[0]) {
			return plainOptions(node.Interfaces.Get(steps[0]).Operations.Names()...)
		}
		return childOptions(template.child("interfaces").walk(steps...))
	}
	holders := []string{"properties"}
	var options []Option
	if function != "get_property" {
		holders = []string{"attributes", "properties"}
		options = a.runtimeOptions(node, steps)
		template.declare("attributes", byProperties(node.Type.Attributes, false))
	}
	if len(steps) > 0 && node.Capabilities.Has(steps[0]) {
		template, steps = template.walk("capabilities", steps[0]), steps[1:]
	} else if len(steps) > 0 && node.Type.Requirements.Has(steps[0]) {
		if i := slices.IndexFunc(node.Links, func(l *model.Link) bool { return l.Requirement == steps[0] && l.Target != nil }); i >= 0 {
			return a.stepsInto(node.Links[i].Target, function, steps[1:])
		}
	}
	for _, holder := range holders {
		options = append(options, childOptions(template.child(holder).walk(steps...))...)
	}
	if len(steps) == 0 && template.isEntity() {
		options = slices.Concat(options, labelled(node.Capabilities.Names(), "capability"), labelled(node.Type.Requirements.Names(), "requirement"))
	}
	return options
}

func labelled(names []string, detail string) []Option {
	options := plainOptions(names...)
	for i := range options {
		options[i].Detail = detail
	}
	return options
}

func childOptions(f *field) []Option {
	if f == nil {
		return nil
	}
	var options []Option
	for _, key := range f.keys() {
		child := f.child(key)
		options = append(options, Option{Text: key, Detail: child.typeName, Doc: child.doc})
	}
	return options
}

// stepsInUse lists what other calls read at the same place. Plugins seldom declare their attributes.
func (f *field) stepsInUse(call *model.Value, before []*model.Value) []Option {
	var steps []string
	for _, ref := range f.snap.References {
		args := ref.Call.Args()
		if ref.Call.IsCall(call.Text) && ref.Call.Syntax != call.Syntax && len(args) > len(before) &&
			slices.EqualFunc(args[:len(before)], before, (*model.Value).Equal) {
			steps = append(steps, args[len(before)].Literal())
		}
	}
	return labelled(steps, "used elsewhere")
}

// newCall returns a call of a function that is ready to be filled in. What
// stood in its place carries over where the function can use it.
func (f *field) newCall(function string) *model.Value {
	old, s := f.effective(), f.signatureOf(function)
	first := f.syntax.Function(function).First
	var args []*model.Value
	switch was := f.syntax.Function(textOfCall(old)); {
	case first != "" && was != nil && was.First == first:
		args = slices.Clone(old.Args())
	case first == "" && !strings.HasPrefix(function, "get_") && old != nil:
		args = []*model.Value{old}
	}
	for len(args) < max(s.least, 1) {
		args = append(args, model.NewString(""))
	}
	return f.callWith(function, args)
}

func textOfCall(v *model.Value) string {
	if !v.Is(model.Call) {
		return ""
	}
	return v.Text
}

func (a *Assistant) callWith(function string, args []*model.Value) *model.Value {
	if len(args) == 1 && a.signatureOf(function).lone {
		return a.syntax.Call(function, args[0])
	}
	return a.syntax.Call(function, model.NewList(args...))
}
