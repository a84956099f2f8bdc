package component

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// findings holds each problem once, with the blueprints that have it: a component's variants are much alike.
type findings struct{ model.Table[*finding] }

type finding struct {
	diag.Diagnostic          // the files are still to be added to its message
	files           []string // main files, as shown
}

func (f *findings) add(d diag.Diagnostic, file string) {
	key := fmt.Sprint(d.Span.Path(), d.Span.Start, d.Message)
	if !f.Has(key) {
		f.Set(key, &finding{Diagnostic: d})
	}
	if found := f.Get(key); !slices.Contains(found.files, file) {
		found.files = append(found.files, file)
	}
}

func (c *checker) publish(all findings) {
	for _, f := range all.Values() {
		f.Severity, f.Message = diag.Warning, f.Message+" "+suggest.List(f.files, "and")
		c.report.Add(f.Diagnostic)
	}
}

func warning(problem diag.Code, node *model.Node, at place, format string, args ...any) diag.Diagnostic {
	return diag.Diagnostic{Code: problem, Span: at.span, Message: fmt.Sprintf(format, args...), Subject: diag.Subject{Node: node.Name, Path: at.path}}
}

// checkInputs does what a manager does when it creates the component's deployment.
func (c *checker) checkInputs(node *model.Node, variants []variant) {
	var all findings
	for _, v := range variants {
		inputs := configOf(node).at("deployment").at("inputs")
		if inputs.value = written(v.env, node, "configure", "deployment", "inputs"); inputs.value.Is(model.Call) {
			inputs.value = resolved(v.env, inputs.value)
		}
		isAdopted := !isOff(setting(v.env, node, "configure", "deployment", "external_resource"))
		if isAdopted || !inputs.value.IsNull() && (!inputs.value.Is(model.Map) || inputs.value.Syntax.HasLostFields()) {
			continue
		}
		for _, d := range c.inputProblems(node, v, inputs) {
			all.add(d, c.shown(v.project.Entry))
		}
	}
	c.publish(all)
}

func (c *checker) inputProblems(node *model.Node, v variant, inputs place) (problems []diag.Diagnostic) {
	unset := slices.DeleteFunc(slices.Clone(v.inner.Inputs.Names()), func(name string) bool { return inputs.value.Get(name) != nil })
	var misspelt []string
	for _, name := range inputs.value.Keys() {
		if declared := v.inner.Inputs.Get(name); declared != nil {
			problems = append(problems, c.valueProblems(node, v, declared, inputs.at(name))...)
		} else if !v.inner.LacksNames {
			d := warning(code.UnknownComponentInput, node, inputs.at(name), "there is no input %q in", name)
			if suggest.Offer(&d, name, unset, "you can still give").Hint == "" {
				d.WithHint("remove it, or declare it there")
			}
			if misspelt = append(misspelt, d.Suggestion); inputs.at(name).span == inputs.span {
				d.Suggestion = "" // a catalog wrote the name
			}
			problems = append(problems, d)
		}
	}
	for _, name := range unset {
		if declared := v.inner.Inputs.Get(name); v.inner.requires(declared) && !slices.Contains(misspelt, name) {
			d := warning(code.MissingComponentInput, node, inputs.at(name), "node %q gives no value for the required input %q of", node.Name, name)
			if !node.Span().Contains(d.Span) { // other nodes may share that text
				d.Span = node.NameSpan()
			}
			if d.WithHint("add it to resource_config.deployment.inputs").About(name); !v.isPacked() {
				d.See(declared.NameSpan(), "it is declared here")
			}
			problems = append(problems, d)
		}
	}
	return problems
}

func (in *inner) checker(report *diag.Reporter) check.Checker {
	return check.New(dialect.ParseVersion(in.Dialect.Version), report)
}

// requires reports whether a deployment fails without a value for an input. The defaults of a data type's fields may do for one.
func (in *inner) requires(input *model.Property) bool {
	if !input.Required || !input.Default.IsNull() || input.Syntax.Value.HasLostFields() {
		return false
	}
	hasDefault := func(field *model.Property) bool { return field.Default != nil }
	return !input.IsRecord() || !slices.ContainsFunc(input.Type.Properties.Values(), hasDefault) || !in.checker(nil).Fits(model.NewMap(), &input.Schema)
}

// valueProblems checks a value against the inner input. For a call, it checks the result that the outer defaults give.
func (c *checker) valueProblems(node *model.Node, v variant, declared *model.Property, at place) (problems []diag.Diagnostic) {
	value, premise := resolved(v.env, at.value), ""
	if value != at.value {
		premise = "with the defaults of this blueprint's inputs, "
	}
	if outer := c.Inputs.Get(value.Argument().Literal()); value.IsCall("get_input") && outer != nil {
		return v.kindProblems(node, outer, declared, at)
	}
	if value.IsNull() && value != at.value { // an input without a value yet
		return nil
	}
	var report diag.Reporter
	v.inner.checker(&report).Value(declared.Name, nil, value, nil, &declared.Schema)
	for _, found := range report.Diagnostics() {
		if found.Severity != diag.Error {
			continue
		}
		d := warning(code.InvalidComponentInput, node, at, "%s%s, so it does not fit the input of", premise, found.Message)
		if d.WithHint(found.Hint); premise == "" && found.Span.InProject() && at.value.Span().Contains(found.Span) {
			d.Span, d.Suggestion = found.Span, found.Suggestion
		}
		problems = append(problems, d)
	}
	return problems
}

// kindProblems compares the types of an outer input that has no default and the inner input that it is passed to.
// Cloudify lets a string input hold anything, so that says nothing.
func (v variant) kindProblems(node *model.Node, outer, declared *model.Property, at place) []diag.Diagnostic {
	sample := map[string]*model.Value{
		"integer": model.NewInt(1), "float": model.NewInt(1), "boolean": model.NewBool(true), "list": model.NewList(), "dict": model.NewMap(),
	}[outer.Primitive()]
	if sample == nil || declared.Type == nil || v.inner.checker(nil).Partial().Fits(sample, &model.Schema{Type: declared.Type}) {
		return nil
	}
	return []diag.Diagnostic{warning(code.InvalidComponentInput, node, at,
		"the input %q is of type %s, but %q is of type %s in", outer.Name, outer.Type.Name, declared.Name, declared.Type.Name)}
}
