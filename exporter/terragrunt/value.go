package terragrunt

import (
	"math"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/hcltext"
	"github.com/toscanvas/toscanvas/internal/tfmodule"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// scope is the file that expressions are written for: a stack's unit, or root.hcl.
type scope struct {
	*export
	stack *model.Node         // nil in root.hcl
	reads *model.Table[*mock] // the outputs that the unit reads, by stack
	// place is set for a file of a repository. There a value may be an expression, and an input is read where it is used.
	place *place
}

// expressionCall stands for { hcl: TEXT } while a value is resolved, so that concat and merge leave it open.
const expressionCall = "hcl"

// Resolve is the job's, but knows expressions.
func (s scope) Resolve(it render.Item) render.Item {
	if s.place == nil {
		return s.Job.Resolve(it)
	}
	it = s.Job.Resolve(it.Holding(withExpressionCalls(it.Value)))
	return it.Holding(withExpressionCalls(it.Value))
}

// Fixed is the job's, but knows expressions.
func (s scope) Fixed(it render.Item) render.Item { return s.Job.Fixed(s.Resolve(it)) }

func withExpressionCalls(v *model.Value) *model.Value {
	if text, isExpression := hclfile.ExpressionText(v); isExpression {
		return model.NewCall(expressionCall, model.NewString(text))
	}
	if v == nil || v.IsScalar() {
		return v
	}
	return v.WithParts(withExpressionCalls)
}

// value is expr for a file that is spliced into: lists, maps and literals stay data, and the rest becomes expressions.
func (s scope) value(it render.Item, wanted *tfmodule.Type) *model.Value {
	switch it = s.Resolve(it); {
	case it.Value == nil:
		return nil
	case it.IsCall(expressionCall):
		return s.expression(it, wanted)
	case it.Is(model.List):
		list := model.NewList()
		for i := range it.Items {
			list.Items = append(list.Items, s.value(it.Index(i), wanted.Item(i)))
		}
		return list
	case it.Is(model.Map):
		object := model.NewMap()
		for _, f := range it.Fields {
			object.Fields = append(object.Fields, model.Field{Name: f.Name, Value: s.value(it.Member(f), wanted.Member(f.Name))})
		}
		return object
	case it.IsCall("concat"):
		parts := s.parts(it)
		if lines, fits := hcltext.Heredoc(parts...); fits {
			return hclfile.Expression(lines.Source())
		}
		return hclfile.Expression(hcltext.Template(parts...).Source())
	case it.Is(model.Broken):
		return model.NewNull()
	case it.Is(model.Call) || isEndless(it.Value):
		return hclfile.Expression(s.expr(it, wanted).Source())
	default:
		return it.Value
	}
}

func isEndless(v *model.Value) bool {
	n, isNumber := v.Number()
	return isNumber && (math.IsInf(n, 0) || math.IsNaN(n))
}

// expression checks what the user wrote, and notes an output that it reads.
func (s scope) expression(it render.Item, wanted *tfmodule.Type) *model.Value {
	v := hclfile.Expression(it.Argument().Text)
	if err := hclfile.CheckExpression(it.Argument().Text); err != nil {
		s.Fail(it, "this is not an HCL expression (%v); correct it, or write plain text without hcl", err)
	} else if output, isOutput := tgrepo.AsOutput(v); isOutput {
		if target := s.place.labelled(output.Label); target != nil {
			s.noteRead(render.StackOutput{Stack: target.node, Name: output.Name, Path: output.Path}, wanted)
		}
	}
	return v
}

func (s scope) noteRead(read render.StackOutput, wanted *tfmodule.Type) {
	if !s.reads.Has(read.Stack.Name) {
		s.reads.Set(read.Stack.Name, &mock{})
	}
	s.reads.Get(read.Stack.Name).add(read, wanted)
}

// labelOf returns the label under which the file reads a stack's outputs, or "" if it cannot.
func (s scope) labelOf(stack *model.Node) string {
	switch {
	case s.place != nil:
		return s.place.labels[stack]
	case s.stack != nil && stack != s.stack && isPlainStack(stack):
		return stack.Name
	default:
		return ""
	}
}

// expr translates a value. wanted is the type that the module expects there, if that is known.
func (s scope) expr(it render.Item, wanted *tfmodule.Type) hcltext.Expr {
	it = s.Resolve(it)
	switch {
	case it.Is(model.Call):
		return s.call(it, wanted)
	case it.Is(model.List):
		items := make([]hcltext.Expr, len(it.Items))
		for i := range items {
			items[i] = s.expr(it.Index(i), wanted.Item(i))
		}
		return hcltext.List(items...)
	case it.Is(model.Map):
		var body hcltext.Body
		for _, f := range it.Fields {
			body.Set(f.Name, s.expr(it.Member(f), wanted.Member(f.Name)))
		}
		return body.Object()
	case !it.IsScalar():
		return hcltext.Code("null")
	}
	if isEndless(it.Value) {
		s.Lose(it, "HCL has no number %s; it is written as a string", it.Text)
	} else if it.Scalar != nil {
		return hcltext.Code(it.String())
	}
	return hcltext.String(it.Text)
}

// text translates a value that has to be a string.
func (s scope) text(it render.Item) hcltext.Expr {
	switch it = s.Resolve(it); {
	case it.IsKnown():
		return hcltext.String(eval.Text(it.Value))
	case it.Is(model.List) || it.Is(model.Map) || s.isCollectionInput(it):
		return hcltext.Call("jsonencode", s.expr(it, nil))
	default:
		return s.expr(it, &tfmodule.Type{Kind: "string"})
	}
}

func (s scope) isCollectionInput(it render.Item) bool {
	name, path, ok := it.Input()
	input := s.Snapshot.Inputs.Get(name)
	if !ok || input == nil {
		return false
	}
	value, _ := eval.Walk(input.Default, path)
	isDeclared := len(path) == 0 && (input.IsRecord() || input.Primitive() == "list" || input.Primitive() == "dict")
	return isDeclared || value.Is(model.List) || value.Is(model.Map)
}

func (s scope) call(it render.Item, wanted *tfmodule.Type) hcltext.Expr {
	if e, ok := s.lookup(it, wanted); ok {
		return e
	}
	switch args := it.Args(); {
	case it.Text == expressionCall:
		return hcltext.Code(hclfile.Render(s.expression(it, wanted)))
	case it.Text == "concat":
		return hcltext.Template(s.parts(it)...)
	case it.Text == "merge":
		if wanted.IsAny() {
			wanted = &tfmodule.Type{Kind: "map"}
		}
		maps := make([]hcltext.Expr, len(args))
		for i, arg := range args {
			maps[i] = s.expr(it.Holding(arg), wanted)
		}
		return hcltext.Call("merge", maps...)
	case it.Text == "string_lower" && len(args) == 1:
		return hcltext.Call("lower", s.text(it.Holding(args[0])))
	case it.Text == "string_upper" && len(args) == 1:
		return hcltext.Call("upper", s.text(it.Holding(args[0])))
	}
	if fixed := s.Fixed(it); !fixed.Equal(it.Value) {
		return s.expr(fixed, wanted)
	}
	return getEnv(s.RuntimeVariable(it))
}

func (s scope) parts(concat render.Item) []hcltext.Part {
	var parts []hcltext.Part
	for _, part := range s.Parts(concat) {
		if part.Is(model.String) {
			parts = append(parts, hcltext.Text(part.Text))
		} else {
			parts = append(parts, hcltext.Interpolation(s.text(part)))
		}
	}
	return parts
}

// lookup translates the calls that read an input, a secret or another stack's output.
func (s scope) lookup(it render.Item, wanted *tfmodule.Type) (hcltext.Expr, bool) {
	if name, path, ok := it.Input(); ok && isIndexable(path) {
		value := s.input(name)
		if len(path) > 0 && s.isText(name) {
			value = hcltext.Call("jsondecode", value)
		}
		return value.Follow(path), true
	}
	if name, path, ok := it.Secret(); ok && isIndexable(path) {
		value := getEnv(s.SecretVariable(it, name))
		if len(path) > 0 {
			value = hcltext.Call("jsondecode", value)
		}
		return value.Follow(path), true
	}
	if read, ok := s.StackOutput(it); ok && isIndexable(read.Path) && s.labelOf(read.Stack) != "" {
		s.noteRead(read, wanted)
		return tgrepo.Output{Label: s.labelOf(read.Stack), Name: read.Name, Path: read.Path}.Expr(), true
	}
	return hcltext.Expr{}, false
}

func (s scope) input(name string) hcltext.Expr {
	if s.place != nil {
		return s.readInput(name)
	}
	s.inputs.Set(name, true)
	if s.stack == nil {
		return hcltext.Code("local").Attribute(s.localName(name))
	}
	return hcltext.Code("include.root.locals").Attribute(s.localName(name))
}

// isIndexable reports whether HCL can follow a path. It cannot count from the end of a list.
func isIndexable(path []*model.Value) bool {
	return !slices.ContainsFunc(path, func(step *model.Value) bool {
		i, _ := step.Int()
		return i < 0
	})
}
