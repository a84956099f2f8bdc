package verdict

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// usage holds the keys of the topologies that are read, of the types that their templates need, and of the properties that they have a value for.
type usage map[*yamldoc.Node]bool

func usageOf(topologies []topology) usage {
	u := usage{}
	for _, t := range topologies {
		u[t.syntax.Key] = t.syntax.Key != nil
		u.add(t.model)
	}
	return u
}

func (u usage) add(b *model.Blueprint) {
	for _, node := range b.Nodes.Values() {
		u.addNodeType(node.Type)
		for _, link := range node.Links {
			u.addType(link.Type)
		}
	}
	for _, group := range b.Groups.Values() {
		u.addType(group.Type)
	}
	for _, policy := range b.Policies {
		u.addType(policy.Type)
	}
	if b.Substitution != nil {
		u.addType(b.Substitution.Type)
	}
	eachValue(templateValues(b), func(v value) {
		if isComputed := v.key != nil && v.Is(model.Call); !isComputed {
			u[v.def.Syntax.Key] = true
			u.addType(v.schema.Type)
		}
	})
}

func (u usage) addNodeType(t *model.Type) {
	u.addType(t)
	for _, capability := range t.Capabilities.Values() {
		u.addType(capability.Type)
	}
}

func (u usage) addType(t *model.Type) {
	for ; t != nil && !u[t.Syntax.Key]; t = t.Parent {
		u[t.Syntax.Key] = t.Syntax.Key != nil
	}
}

// useOf returns the use of the entry below a path, if it is a topology, a type or a type's property.
func (j *judge) useOf(path []quirk.Step, e yamldoc.Entry) quirk.Use {
	switch {
	case len(path) == 0 && strings.HasSuffix(e.Name(), "_template") && e != topologyIn(j.Entry.Root) && !j.usage()[e.Key]:
		return quirk.Unused
	case len(path) == 0 || !strings.HasSuffix(path[0].Text, "_types") || j.usage()[e.Key]:
		return quirk.Used
	case len(path) == 1:
		return quirk.Unused
	case len(path) == 3 && path[2].Text == "properties":
		return quirk.Unset
	}
	return quirk.Used
}
