package render

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// variable is an environment variable that the exported files read.
type variable struct {
	// meaning is the call that it stands for, or nil if the blueprint gives the name itself.
	meaning  *model.Value
	optional bool
}

// VariableName joins words into the name of an environment variable.
func VariableName(words ...string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z':
			return r - 'a' + 'A'
		case 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
			return r
		default:
			return '_'
		}
	}, strings.Join(words, "_"))
}

func (j *Job) declare(at Item, name string, v variable) string {
	old := j.variables.Get(name)
	switch {
	case !j.variables.Has(name):
		j.variables.Set(name, v)
	case !old.meaning.Equal(v.meaning):
		j.Fail(at, "%s and %s would both be the variable %s; rename one", old.describe(), v.describe(), name)
	}
	return name
}

func (v variable) describe() string {
	if v.meaning == nil {
		return "an environment entry"
	}
	return v.meaning.String()
}

// Require notes a variable that the blueprint names itself and that the user has to set.
func (j *Job) Require(at Item, name string) {
	if name == "" || VariableName(name) != strings.ToUpper(name) {
		j.Ask(at, "the name cannot stand in .env.example; set the variable some other way")
		return
	}
	j.declare(at, name, variable{})
}

// InputVariable returns the variable that holds an input.
func (j *Job) InputVariable(at Item, input string, hasDefault bool) string {
	meaning := model.NewCall("get_input", model.NewString(input))
	return j.declare(at, VariableName("INPUT", input), variable{meaning: meaning, optional: hasDefault})
}

// NoteParameter notes that the files read an input as a parameter of the command line.
func (j *Job) NoteParameter(name, input string) {
	j.parameters.Set(name, model.NewCall("get_input", model.NewString(input)))
}

// SecretVariable returns the variable that holds a secret, or the part of it at path.
func (j *Job) SecretVariable(at Item, secret string, path ...*model.Value) string {
	argument := model.NewString(secret)
	if len(path) > 0 {
		argument = model.NewList(append([]*model.Value{argument}, path...)...)
	}
	name := VariableName(append([]string{"SECRET", secret}, draft.Literals(path)...)...)
	return j.declare(at, name, variable{meaning: model.NewCall("get_secret", argument)})
}

// OutputVariable returns the variable that holds the output of a stack that call reads.
func (j *Job) OutputVariable(call Item, read StackOutput) string {
	name := VariableName(append([]string{"ATTR", read.Stack.Name, read.Name}, draft.Literals(read.Path)...)...)
	return j.declare(call, name, variable{meaning: withoutSelf(call)})
}

// RuntimeVariable returns the variable that stands for a call which the target has no form for.
func (j *Job) RuntimeVariable(call Item) string {
	meaning := withoutSelf(call)
	words := draft.Literals(meaning.Args())
	if !allScalars(meaning.Args()) {
		words = strings.FieldsFunc(call.nodeName()+"."+call.Path, func(r rune) bool { return strings.ContainsRune(".[]", r) })
	}
	name := VariableName(append([]string{"ATTR"}, words...)...)
	j.Ask(call, "%s is only known in a deployment; set its value as the variable %s%s", call.Text, name, j.outputAdvice(call))
	return j.declare(call, name, variable{meaning: meaning})
}

// outputAdvice is for a call that reads some attribute of a stack, where an output of its module was probably meant.
func (j *Job) outputAdvice(call Item) string {
	if args := call.Args(); call.IsCall("get_attribute") && len(args) > 0 {
		if stack := j.Snapshot.Nodes.Get(args[0].Literal()); stack != nil && IsA(stack, catalog.TerragruntStack) {
			return ", or read an output as [" + stack.Name + ", terraform_output, NAME, value]"
		}
	}
	return ""
}

func withoutSelf(call Item) *model.Value {
	args := call.Args()
	if len(args) < 2 || args[0].Literal() != "SELF" || call.Node == nil {
		return call.Value
	}
	return model.NewCall(call.Text, model.NewList(append([]*model.Value{model.NewString(call.Node.Name)}, args[1:]...)...))
}

// Calls returns the variables that stand for calls, each with its call.
func (j *Job) Calls() model.Table[*model.Value] {
	var calls model.Table[*model.Value]
	for name, v := range j.variables.All() {
		if v.meaning != nil {
			calls.Set(name, v.meaning)
		}
	}
	return calls
}

// EnvExample returns the text of .env.example: the variables that lack a default, sorted.
func (j *Job) EnvExample() []byte {
	text := []byte{}
	for _, name := range slices.Sorted(slices.Values(j.variables.Names())) {
		if !j.variables.Get(name).optional {
			text = append(text, name+"=\n"...)
		}
	}
	return text
}
