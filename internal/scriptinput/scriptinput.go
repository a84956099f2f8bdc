// Package scriptinput shapes what a script or a playbook is given, so that it is the same on the proxy and in an export.
package scriptinput

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// TypeHierarchy lists a type's ancestors from the root, and then the type.
func TypeHierarchy(t *model.Type) (names []string) {
	for ; t != nil; t = t.Parent {
		names = append(names, t.Name)
	}
	slices.Reverse(names)
	return names
}

// ForAnsible returns a copy of a value in which all that Ansible might evaluate as a template is marked as plain text.
// That includes each call, whose result is not known yet.
func ForAnsible(v *model.Value) *model.Value {
	switch {
	case v.Is(model.Call) || v.Is(model.String) && strings.Contains(v.Text, "{"):
		return model.NewMap(model.Field{Name: "__ansible_unsafe", Value: v})
	case !v.Is(model.List) && !v.Is(model.Map):
		return v
	}
	return v.WithParts(ForAnsible)
}
