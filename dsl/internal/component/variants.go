package component

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
)

const (
	mostVariants = 32
	// ownID stands for the name under which the outer blueprint is uploaded, which only a manager knows.
	ownID = "<get_sys>"
)

// variant is a component under one choice of the inputs that select its blueprint.
type variant struct {
	location
	label string   // the chosen values; "" if there is no choice
	env   eval.Env // knows those values, and the defaults of the other inputs
	inner *inner
}

// variantsOf returns the variants of a node whose blueprint is in the project, that of the defaults first.
func (c *checker) variantsOf(node *model.Node) (variants []variant) {
	for _, chosen := range c.choices(node) {
		v := variant{env: c.envOf(node, chosen)}
		var labels []string
		for _, f := range chosen.Entries() {
			labels = append(labels, f.Value.Text)
		}
		v.label = strings.Join(labels, ", ")
		if v.location = c.locate(node, v.env); v.project.FS != nil {
			variants = append(variants, v)
		}
	}
	return variants
}

func (c *checker) envOf(node *model.Node, chosen *model.Value) eval.Env {
	given := map[string]*model.Value{}
	for _, f := range chosen.Entries() {
		given[f.Name] = f.Value
	}
	return eval.Env{Blueprint: c.Blueprint.Blueprint, Self: node, Input: eval.Inputs(c.Blueprint.Blueprint, given)}
}

// choices returns each combination of the valid_values of the inputs that a node's archive and main file are made of.
func (c *checker) choices(node *model.Node) []*model.Value {
	var read []string
	env := c.envOf(node, nil)
	defaults := env.Input
	env.Input = func(name string) *model.Value {
		if !slices.Contains(read, name) {
			read = append(read, name)
		}
		return defaults(name)
	}
	setting(env, node, "create", "blueprint", "blueprint_archive")
	setting(env, node, "create", "blueprint", "main_file_name")
	combinations := []*model.Value{model.NewMap()}
	for _, name := range read {
		values := validValues(c.Inputs.Get(name))
		if len(values) == 0 || len(values)*len(combinations) > mostVariants {
			continue
		}
		var longer []*model.Value
		for _, combination := range combinations {
			for _, value := range values {
				longer = append(longer, combination.With(name, value))
			}
		}
		combinations = longer
	}
	return combinations
}

// validValues returns the values that an input lists as its only ones, its default first.
func validValues(input *model.Property) (values []*model.Value) {
	if input == nil {
		return nil
	}
	for _, constraint := range input.Constraints {
		if constraint.Operator == "valid_values" {
			values = slices.Clone(constraint.Operand.Elements())
		}
	}
	if at := slices.IndexFunc(values, input.Default.Equal); at > 0 {
		values = slices.Insert(slices.Delete(values, at, at+1), 0, input.Default)
	}
	return values
}

// written returns a part of the resource_config that a lifecycle operation gets: its own input, or else the property.
// It evaluates only the calls that stand in the way, and returns such a call if it has no value.
func written(env eval.Env, node *model.Node, operation string, keys ...string) *model.Value {
	v := configOf(node).value
	if in := node.Interfaces.Get(catalog.Lifecycle); in != nil && in.Operations.Has(operation) {
		if own := in.Operations.Get(operation).Inputs.Get("resource_config"); own.Is(model.Call) || len(own.Entries()) > 0 {
			v = own
		}
	}
	for _, key := range keys {
		if v.Is(model.Call) {
			v = resolved(env, v)
		}
		if v.Is(model.Call) || v.Is(model.Broken) {
			break
		}
		v = v.Get(key)
	}
	return v
}

// setting is [written], evaluated as far as can be.
func setting(env eval.Env, node *model.Node, operation string, keys ...string) *model.Value {
	return resolved(env, written(env, node, operation, keys...))
}

// resolved leaves a value that cannot be evaluated as it is: that has a diagnostic of its own.
func resolved(env eval.Env, v *model.Value) *model.Value {
	if result, err := env.Resolve(v); err == nil {
		return result
	}
	return v
}

// isOff reports whether a setting is known to be false or unset.
func isOff(v *model.Value) bool {
	return v.IsNull() || v.IsScalar() && !v.IsTrue() && !strings.EqualFold(v.Text, "true")
}
