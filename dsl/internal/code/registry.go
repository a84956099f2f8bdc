// Package code lists every diagnostic code. A released code keeps its name and meaning.
package code

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
)

var rules []diag.Rule

func define(name diag.Code, summary string) diag.Code {
	rules = append(rules, diag.Rule{Code: name, Summary: summary})
	return name
}

// All returns every code with its summary, by name.
func All() []diag.Rule {
	return slices.SortedFunc(slices.Values(rules), func(a, b diag.Rule) int { return cmp.Compare(a.Code, b.Code) })
}
