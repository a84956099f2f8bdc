package serverless

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
)

// translator turns the blueprint's values into those of one service's serverless.yml.
type translator struct {
	*render.Job
	node      *model.Node // the service
	isWritten map[*model.Value]bool
	inputs    model.Table[bool]
	// unescape gives what a written key or string stands for.
	unescape func(string) string
}

func newTranslator(job *render.Job, node *model.Node) *translator {
	return &translator{Job: job, node: node, isWritten: map[*model.Value]bool{}, unescape: func(text string) string { return text }}
}

// value translates a value of the blueprint.
func (s *translator) value(it render.Item) *model.Value { return s.translate(it, template.String) }

// rescanned translates a value that arrives through a variable. The CLI looks
// for variables once more in such a value, so its text is escaped twice.
func (s *translator) rescanned(it render.Item) *model.Value {
	return s.translate(it, func(t template) string {
		twice := slices.Clone(t)
		for i, p := range twice {
			if !p.isVariable {
				twice[i].text = Escape(p.text)
			}
		}
		return twice.String()
	})
}

func (s *translator) translate(it render.Item, write func(template) string) *model.Value {
	if it = s.written(it); s.joinsVariables(it) {
		return model.NewString(write(s.joinVariables(it)))
	}
	it = s.settle(it)
	switch {
	case it.Is(model.String) && s.isWritten[it.Value]:
		return model.NewString(s.unescape(it.Text))
	case it.Is(model.Call):
		return model.NewString(write(s.template(it)))
	case it.Is(model.List):
		list := model.NewList()
		for i := range it.Items {
			list.Items = append(list.Items, s.translate(it.Index(i), write))
		}
		return list
	case it.Is(model.Map):
		entries := model.NewMap()
		for _, f := range it.Fields {
			entries.Fields = append(entries.Fields, model.Field{Name: s.unescape(f.Name), Value: s.translate(it.Member(f), write)})
		}
		return entries
	case !it.IsScalar():
		return model.NewNull()
	}
	// The CLI reads YAML 1.2, so spellings such as yes and 0644 are not kept.
	switch scalar := it.Scalar.(type) {
	case bool:
		return model.NewBool(scalar)
	case int64:
		return &model.Value{Kind: model.Int, Text: it.String(), Scalar: scalar}
	case float64:
		return model.NewFloat(scalar)
	default:
		return model.NewString(write(template{{text: it.Text}}))
	}
}

// settle resolves a call until it has a form in serverless.yml, or cannot be resolved further.
func (s *translator) settle(it render.Item) render.Item {
	it = s.Resolve(it)
	if _, path, isInput := it.Input(); it.IsCall("concat") || isInput && len(path) == 0 {
		return it
	}
	if it = s.Fixed(it); it.IsCall("get_input") && len(it.Args()) > 1 {
		return s.Known(it) // a parameter cannot be indexed
	}
	return it
}

// template translates a settled call.
func (s *translator) template(call render.Item) template {
	if call.IsCall("concat") {
		var joined template
		for _, part := range s.Parts(call) {
			joined = append(joined, s.part(s.settle(part))...)
		}
		return joined
	}
	if name, _, ok := call.Input(); ok {
		s.inputs.Set(name, true)
		return variable("param", paramName(name))
	}
	if name, path, ok := call.Secret(); ok {
		return variable("env", s.SecretVariable(call, name, path...))
	}
	if read, ok := s.StackOutput(call); ok {
		return variable("env", s.OutputVariable(call, read))
	}
	return variable("env", s.RuntimeVariable(call))
}

func (s *translator) part(it render.Item) template {
	switch {
	case it.Is(model.Call):
		return s.template(it)
	case it.IsKnown():
		return template{{text: eval.Text(it.Value)}}
	case !it.Is(model.Broken):
		s.Fail(it, "a list or map that holds a function cannot be part of a concat")
	}
	return nil
}

// params returns the defaults of the inputs in use. Call it last: rendering finds out which those are.
func (s *translator) params() *model.Value {
	defaults := render.EachInput(s.Job, &s.inputs, func(name string) *model.Value {
		if value := s.Default(name); !value.IsNull() {
			return s.rescanned(value)
		}
		return nil
	})
	var params model.Table[string]
	var fields []model.Field
	for name, value := range defaults.All() {
		param := paramName(name)
		if params.Has(param) {
			s.Fail(render.Item{Node: s.node}, "the inputs %q and %q would both be the parameter %s; rename one", params.Get(param), name, param)
			continue
		}
		params.Set(param, name)
		s.NoteParameter(param, name)
		fields = append(fields, model.Field{Name: param, Value: value})
	}
	return mapOf(fields...)
}

// requireVariable notes a variable of the CLI's own process. It may hold a cloud key, so its value is never written.
func (s *translator) requireVariable(value render.Item, name string) {
	s.Require(value, name)
	if !s.Resolve(value).IsCall("get_secret") {
		s.Ask(value, "the value is left out, as it may be a credential; set the variable %s", name)
	}
}

// paramName keeps what would end a variable, such as a comma or a brace, out of a parameter's name.
func paramName(input string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '.' || render.VariableName(string(r)) != "_" {
			return r
		}
		return '_'
	}, input)
}

func literal(text string) *model.Value {
	if text == "" {
		return nil
	}
	return model.NewString(Escape(text))
}
