package assist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

const (
	mostReadsOffered = 8
	// Of a module with more variables, the optional ones are folded away.
	mostVariablesShown = 12
)

// moduleOf returns what a stack's module declares, if that is a folder of the project.
func (a *Assistant) moduleOf(stack *model.Node) terragrunt.Module {
	env := eval.Env{Blueprint: a.snap.Blueprint, Self: stack, Input: eval.Inputs(a.snap.Blueprint, nil)}
	config, _ := env.Resolve(stack.Properties.Get("resource_config")) // a fault has its own diagnostic
	folder, isInside := a.snap.ResourcePath(terragrunt.ModuleFolder(stack, config), stack.Span())
	if isInside && !a.modules.Has(folder) {
		a.modules.Set(folder, terragrunt.ReadModule(a.snap.Project.FS, folder))
	}
	return a.modules.Get(folder)
}

// outputsOf lists the outputs of a stack that are known: those of its module, and those that it has mocks for.
func (a *Assistant) outputsOf(stack *model.Node) (options []Option) {
	for name, doc := range a.moduleOf(stack).Outputs.All() {
		options = append(options, Option{Text: name, Detail: "output", Doc: doc})
	}
	options = distinct(append(options, labelled(stack.Properties.Get("mock_outputs").Keys(), "output")...))
	slices.SortFunc(options, func(a, b Option) int { return cmp.Compare(a.Text, b.Text) })
	return options
}

func describeStack(f *field) {
	f.refine("resource_config", func(config *field) {
		config.refine("variables", noun("variable"), describeVariables)
		config.refine("environment_variables", noun("variable"))
	})
}

func describeUnit(f *field) {
	describeStack(f)
	f.refine("hcl", severalLines)
	f.refine("mock_outputs", noun("output"), func(mocks *field) {
		for _, output := range f.outputsOf(f.node) {
			mocks.declare(output.Text, func(mock *field) { mock.doc = output.Doc })
		}
	})
}

// describeShared is for the root and the folders.
func describeShared(f *field) {
	f.refine("hcl", severalLines)
	f.refine("locals", noun("local"))
	f.refine("inputs", noun("input"))
	f.refine("remote_state", func(state *field) {
		backend := state.value.Get("backend").Literal()
		state.declare("config", withKeys(backendSettings(backend)...), func(config *field) { config.required = backend != "" && backend != "local" })
	})
	f.refine("generate", noun("file"), func(generate *field) {
		generate.entry = all(withKeys(
			key("contents", "The text of the file.", text, severalLines, prominent),
			key("path", "The file's name; by default the block's, with .tf.", text),
			key("if_exists", "What to do if the module has such a file.", text, suggests("overwrite_terragrunt", "overwrite", "skip", "error")),
		), func(block *field) { block.abbreviates("contents") })
	})
}

func severalLines(f *field) { f.typeName = "textarea" }

func backendSettings(backend string) []member {
	needed := func(name, doc string, more ...describer) member { return key(name, doc, text, mandatory, all(more...)) }
	const apart = "Leave it out, and each unit gets its own, after its folder."
	switch backend {
	case "s3":
		return []member{
			needed("bucket", "The bucket that holds the states."),
			needed("region", "The bucket's region.", suggests("us-east-1", "us-west-2", "eu-west-1", "eu-central-1")),
			key("encrypt", "Whether S3 encrypts each state.", boolean, prominent),
			key("use_lockfile", "Whether a file in the bucket keeps two runs apart.", boolean, prominent),
			key("dynamodb_table", "A table for locks, in place of the lock file.", text), key("key", apart, text),
		}
	case "gcs":
		return []member{
			needed("bucket", "The bucket that holds the states."),
			key("project", "The project in which Terragrunt creates the bucket, if asked to.", text),
			key("location", "Where it creates the bucket.", text, suggests("us", "eu")), key("prefix", apart, text),
		}
	case "azurerm":
		return []member{
			key("resource_group_name", "The resource group of the storage account.", text, prominent),
			needed("storage_account_name", "The storage account."),
			needed("container_name", "The container that holds the states."), key("key", apart, text),
		}
	}
	return []member{key("path", apart, text)}
}

// describeVariables gives a stack a row for each variable of its module, and offers the outputs of the stacks that it is linked to.
func describeVariables(f *field) {
	stack := f.node
	f.entry = all(f.entry, func(variable *field) { variable.suggest = func() []Option { return f.valueOptions(stack) } })
	if !f.isMap() {
		return
	}
	root, _ := terragrunt.Place(stack)
	variables := f.moduleOf(stack).Variables
	for name, declared := range variables.All() {
		f.declare(name, func(variable *field) {
			variable.doc, variable.typeName, variable.kind = declared.Description, declared.Type, kindOfVariable(declared.Type)
			variable.fallback = cmp.Or(variable.asCall(inheritedInput(stack, name)), declared.Default)
			variable.prominent = declared.Default == nil || variables.Len() <= mostVariablesShown
			// In a repository that was imported, a file that the blueprint does not show may set it.
			variable.required = declared.Default == nil && root == ""
			if variable.value == nil && variable.fallback == nil && (variable.kind == listKind || variable.kind == mapKind) {
				variable.kind = anyKind // a line to type in, since most of these come from an output
			}
		})
	}
}

func kindOfVariable(declared string) kind {
	switch name, _, _ := strings.Cut(declared, "("); name {
	case "string":
		return textKind
	case "number":
		return numberKind
	case "bool":
		return booleanKind
	case "list", "set", "tuple":
		return listKind
	case "map", "object":
		return mapKind
	}
	return anyKind
}

func inheritedInput(unit *model.Node, name string) *model.Value {
	for _, host := range unit.Hosts() {
		if v := host.Properties.Get("inputs", name); v != nil && terragrunt.IsPart(host) {
			return v
		}
	}
	return nil
}

func (a *Assistant) outputCall(stack *model.Node, output string) *model.Value {
	text := model.NewString
	return a.syntax.Call("get_attribute", model.NewList(text(stack.Name), text(terragrunt.Outputs), text(output), text("value")))
}

func linkedStacks(node *model.Node) (stacks []*model.Node) {
	for _, link := range node.Links {
		if terragrunt.IsStack(link.Target) && !slices.Contains(stacks, link.Target) {
			stacks = append(stacks, link.Target)
		}
	}
	return stacks
}

func (a *Assistant) valueOptions(stack *model.Node) (options []Option) {
	for _, target := range linkedStacks(stack) {
		for _, output := range a.outputsOf(target) {
			options = append(options, Option{Text: yamlout.Flow(a.outputCall(target, output.Text)), Detail: target.Name + "." + output.Text, Doc: output.Doc})
		}
	}
	for _, local := range localOptions(stack) {
		local.Text = yamlout.Flow(model.NewMap().With(terragrunt.Expression, model.NewString(local.Text)))
		options = append(options, local)
	}
	return options
}

func localOptions(node *model.Node) (options []Option) {
	for _, owner := range append([]*model.Node{node}, node.Hosts()...) {
		if terragrunt.IsPart(owner) {
			for _, name := range owner.Properties.Get("locals").Keys() {
				options = append(options, Option{Text: "local." + name, Detail: "of " + owner.Name})
			}
		}
	}
	return options
}

// readsOffered offers to give each unset variable of a stack the output of a target that has its name. If the
// stack's module cannot be seen, it offers each output that is not read yet, under the output's own name.
func (a *Assistant) readsOffered(stack *model.Node, targets ...*model.Node) (offers []Recipe) {
	f := a.entity(dialect.Nodes, stack.Name)
	if f == nil || !terragrunt.IsStack(stack) {
		return nil
	}
	variables, declared := f.walk("properties", "resource_config", "variables"), a.moduleOf(stack).Variables
	for _, target := range targets {
		if !terragrunt.IsStack(target) || !variables.isMap() {
			continue
		}
		for _, output := range a.outputsOf(target) {
			name, call, isRead := output.Text, a.outputCall(target, output.Text), false
			if prefixed := terragrunt.FolderName(target) + "_" + name; declared.Has(prefixed) {
				name = prefixed
			}
			variables.value.Calls(func(written *model.Value) { isRead = isRead || written.Equal(call) })
			if variable := variables.child(name); !isRead && variable.written == nil && (declared.Has(name) || declared.Len() == 0) {
				title := fmt.Sprintf("Set %s to the output %s of %s", name, output.Text, target.Name)
				offers = append(offers, Recipe{Fix: fix(title, variable.set(call))[0], Description: output.Doc, Adds: []string{"the variable " + name}})
			}
		}
	}
	return offers[:min(len(offers), mostReadsOffered)]
}

// knownReadsOffered is for a stack's own form, where guesses would stay for good. They stand on the form of a link.
func (a *Assistant) knownReadsOffered(stack *model.Node) []Recipe {
	if !terragrunt.IsStack(stack) {
		return nil
	}
	if declared := a.moduleOf(stack).Variables; declared.Len() == 0 {
		return nil
	}
	return a.readsOffered(stack, linkedStacks(stack)...)
}

// offerOutputs puts the reader's variables on the form of a link between two stacks, so that the new wire can be put to use.
func (b *formBuilder) offerOutputs(form *Form, source *field, link *model.Link) {
	if terragrunt.IsStack(link.Source) && terragrunt.IsStack(link.Target) {
		variables := b.section(source.walk("properties", "resource_config", "variables"))
		variables.Label, variables.Folded = "Variables of "+link.Source.Name, false
		form.Sections, form.Recipes = slices.Insert(form.Sections, 0, variables), b.readsOffered(link.Source, link.Target)
	}
}

// supplyMock offers an example of each shape for the output that a diagnostic names.
func (a *Assistant) supplyMock(d diag.Diagnostic) (fixes []Fix) {
	unit := a.entity(dialect.Nodes, d.Subject.Node)
	if unit == nil {
		return nil
	}
	mock, word := unit.walk("properties", "mock_outputs", d.Subject.Name), model.NewString("mock-"+d.Subject.Name)
	for _, example := range []model.Field{{Name: "text", Value: word}, {Name: "a list", Value: model.NewList(word)}, {Name: "a map", Value: model.NewMap()}} {
		fixes = append(fixes, fix("Mock it as "+example.Name, mock.set(example.Value))...)
	}
	return fixes
}

// asCall makes { hcl: TEXT } a call where that is an expression, so that a form shows it as one.
func (f *field) asCall(v *model.Value) *model.Value {
	const propertyDepth = 4 // the section, the node, properties and a name
	if len(f.path) < propertyDepth || !terragrunt.IsExpression(v) || !terragrunt.IsPart(f.node) {
		return v
	}
	call := *v
	call.Kind, call.Text = model.Call, terragrunt.Expression
	return &call
}

func expressionOption() Option {
	return Option{Text: terragrunt.Expression, Detail: "expression", Doc: "An HCL expression such as local.env, which Terragrunt evaluates."}
}

func describeExpression(f *field) {
	f.kind, f.doc, f.takesCall = textKind, expressionOption().Doc, false
	f.suggest = func() []Option { return localOptions(f.node) }
}
