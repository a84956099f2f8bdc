package tgrepo

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/hcltext"
)

// Output is an output of a dependency, or the part of it at a path of keys and indexes.
type Output struct {
	Label, Name string
	Path        []*model.Value
}

// Expr returns the expression that reads the output.
func (o Output) Expr() hcltext.Expr {
	return hcltext.Code("dependency").Attribute(o.Label).Attribute("outputs").Attribute(o.Name).Follow(o.Path)
}

// AsOutput recognises an expression that is exactly what [Output.Expr] writes.
func AsOutput(v *model.Value) (Output, bool) {
	text, _ := hclfile.ExpressionText(v)
	if !strings.HasPrefix(text, "dependency") {
		return Output{}, false
	}
	traversal, problems := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
	if problems.HasErrors() {
		return Output{}, false
	}
	steps := hclfile.Steps(traversal)
	if len(steps) < 4 {
		return Output{}, false
	}
	o := Output{Label: steps[1], Name: steps[3]}
	for _, step := range traversal[4:] {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			o.Path = append(o.Path, model.NewString(step.Name))
		case hcl.TraverseIndex:
			if step.Key.Type() == cty.Number {
				i, _ := step.Key.AsBigFloat().Int64()
				o.Path = append(o.Path, model.NewInt(i))
			} else if key := step.Key.AsString(); hclfile.IsASCII(key) {
				o.Path = append(o.Path, model.NewString(key))
			}
		}
	}
	return o, o.Expr().Source() == text
}
