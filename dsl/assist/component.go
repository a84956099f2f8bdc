package assist

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/component"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// describeComponent gives a component a row for each input of its blueprint.
func describeComponent(f *field) {
	boundary := f.node.Boundary
	f.refine("resource_config", func(config *field) {
		config.refine("blueprint", func(blueprint *field) {
			blueprint.refine("blueprint_archive", prominent, func(archive *field) { archive.isFile = true })
		})
		config.refine("deployment", func(deployment *field) {
			deployment.refine("inputs", noun("input"), prominent, func(inputs *field) {
				if boundary == nil || !inputs.isMap() {
					return
				}
				inputs.merges = true
				for name, input := range boundary.Inputs.All() {
					inputs.members = append(inputs.members, member{name: name, hidden: input.Hidden, describe: all(byProperty(input), func(row *field) {
						row.prominent = input.Required || boundary.Inputs.Len() <= mostVariablesShown
					})})
				}
			})
		})
	})
}

// passOn offers the blueprint's own input for a component's missing one of the same name.
func (a *Assistant) passOn(d diag.Diagnostic) []Fix {
	f := a.missingField(d)
	if f == nil || !a.snap.Inputs.Has(f.key) {
		return nil
	}
	return fix("Pass on the input "+f.key, f.set(a.syntax.Call("get_input", model.NewString(f.key))))
}

// replaceInput offers another value for one that a component's blueprint refuses, or none if it can do without.
func (a *Assistant) replaceInput(d diag.Diagnostic) (fixes []Fix) {
	f := a.fieldOf(d)
	if f == nil || f.schema == nil || f.written == nil {
		return nil
	}
	// "80" for 80 is the usual slip.
	v, err := a.snap.ParseValue(f.written.Literal())
	if err != nil || v.IsNull() || !a.checker.Fits(v, f.schema) {
		v = f.proposal()
	}
	if v != nil && d.Suggestion == "" {
		fixes = fix(fmt.Sprintf("Set %s to %s", f.key, yamlout.Flow(v)), f.set(v))
	}
	if !f.required {
		fixes = append(fixes, a.dropKey(d)...)
	}
	return fixes
}

// capabilitiesOf lists what can be read from the deployment of a component. The node may be any, or nil.
func capabilitiesOf(node *model.Node) (options []Option) {
	if node == nil || node.Boundary == nil {
		return nil
	}
	for name, capability := range node.Boundary.Capabilities.All() {
		options = append(options, Option{Text: name, Detail: "capability of " + node.Name, Doc: capability.Description})
	}
	return options
}

// componentOptions lists what an instance of a component has, below steps, once it runs.
func componentOptions(node *model.Node, steps []string) []Option {
	switch {
	case len(steps) == 0:
		return []Option{
			{Text: component.Capabilities, Detail: "at run time", Doc: "The capabilities of the component's deployment, by name."},
			{Text: "deployment", Detail: "at run time", Doc: "Holds the id of the component's deployment."},
		}
	case len(steps) == 1 && steps[0] == component.Capabilities:
		return capabilitiesOf(node)
	case len(steps) == 1 && steps[0] == "deployment":
		return plainOptions("id")
	}
	return nil
}

// deploymentOptions lists the capabilities of the deployment with an id, if a component of the blueprint makes it.
func (f *field) deploymentOptions(id *model.Value) []Option {
	return capabilitiesOf(component.DeploymentsOf(f.snap.Blueprint).Owner(id, f.node))
}
