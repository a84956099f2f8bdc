package model

import "strings"

// DerivesInAnyNamespace is like [Type.Derives], and also finds the type if a Cloudify import gave it a namespace.
func (t *Type) DerivesInAnyNamespace(name string) bool {
	for ; t != nil; t = t.Parent {
		if prefix, found := strings.CutSuffix(t.Name, name); found && (prefix == "" || strings.HasSuffix(prefix, "--")) {
			return true
		}
	}
	return false
}
