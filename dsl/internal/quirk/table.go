package quirk

func accepts(name string, tools Tool, summary string) *Quirk {
	return &Quirk{Name: name, Tools: tools, Summary: summary}
}

// What tools accept although the standard does not.
var (
	RetypedMember = accepts("retyped-member", TOSCAParser|XOpera|Unfurl, "an inherited property or capability with a type that does not derive from the old one")
)
