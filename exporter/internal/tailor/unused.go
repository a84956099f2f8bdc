package tailor

import (
	"bytes"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// DropUnused leaves out the types that the topology does not lead to, and those properties, attributes and
// requirements of the others that nothing names and that have no value. It keeps the members of a type that isWhole picks,
// and those of a data type whose value the user gives.
//
// Use is told by name alone. That keeps a little too much, but never parts a refinement from what it refines.
func (t *Template) DropUnused(isWhole func(typeName string) bool) {
	given := t.typesOfInputs()
	u := usage{Template: t, isWhole: func(name string) bool { return given[name] || isWhole(name) }, names: map[string]bool{}, kept: map[*model.Value]bool{}}
	u.mention(t.Topology)
	for count := -1; count != len(u.kept); {
		count = len(u.kept)
		for _, section := range t.Types.Entries() {
			for _, declared := range slices.Backward(section.Value.Entries()) { // a parent comes before the types that lead to it
				if u.names[declared.Name] {
					u.keepType(declared)
				}
			}
		}
	}
	for _, section := range t.Types.Entries() {
		u.sweep(section.Value)
		for _, declared := range section.Value.Entries() {
			for _, key := range memberSections {
				u.sweep(declared.Value.Get(key))
				removeIfEmpty(declared.Value, key)
			}
		}
	}
	t.Types.Fields = slices.DeleteFunc(t.Types.Fields, func(f model.Field) bool { return draft.IsEmpty(f.Value) })
}

// typesOfInputs returns the data types that an input has or is read as, with their parents and the types of their fields.
func (t *Template) typesOfInputs() map[string]bool {
	found := map[string]bool{}
	var add func(name *model.Value)
	add = func(name *model.Value) {
		if declared := t.declaration(model.DataType, name.Literal()); declared != nil && !found[name.Text] {
			found[name.Text] = true
			walk(declared, add)
		}
	}
	walk(t.Topology.Get("inputs"), func(v *model.Value) { add(v.Get("type")) })
	t.values(func(def, v *model.Value) *model.Value {
		if v.IsCall("get_input") {
			walk(def, func(inner *model.Value) { add(inner.Get("type")) })
		}
		return v
	})
	return found
}

var memberSections = []string{"properties", "attributes", "requirements"}

type usage struct {
	*Template
	isWhole func(string) bool
	names   map[string]bool       // every key and text in what is kept
	kept    map[*model.Value]bool // types, and the definitions of their members
}

func (u *usage) mention(v *model.Value) {
	walk(v, func(inner *model.Value) {
		u.names[inner.Literal()] = true
		for _, f := range inner.Entries() {
			u.names[f.Name] = true
		}
	})
}

func (u *usage) keepType(declared model.Field) {
	isNew := !u.kept[declared.Value]
	u.kept[declared.Value] = true
	for _, f := range declared.Value.Entries() {
		if !slices.Contains(memberSections, f.Name) {
			u.mention(f.Value)
			continue
		}
		for _, member := range slices.Concat(f.Value.Entries(), listed(f.Value)) {
			if !u.kept[member.Value] && (u.names[member.Name] || isNew && (u.isWhole(declared.Name) || matters(member.Value) || u.isInAFile(member.Name))) {
				u.kept[member.Value], u.names[member.Name] = true, true
				u.mentionDefinition(member.Value)
			}
		}
	}
}

// mentionDefinition leaves out the definition's own keys, such as type and description, which properties are often named too.
func (u *usage) mentionDefinition(definition *model.Value) {
	for _, f := range definition.Entries() {
		u.mention(f.Value)
	}
}

// matters reports whether a member says something about a node that does not name it.
func matters(definition *model.Value) bool {
	if definition.Get("capability") != nil {
		bounds := definition.Get("occurrences").Elements()
		return len(bounds) == 0 || bounds[0].Literal() != "0"
	}
	fallback := definition.Get("default")
	return !draft.IsEmpty(fallback) && !fallback.Equal(model.NewBool(false))
}

// isInAFile reports whether a script may read the member.
func (u *usage) isInAFile(name string) bool {
	return slices.ContainsFunc(u.Files, func(file output.File) bool { return bytes.Contains(file.Data, []byte(name)) })
}

func (u *usage) sweep(members *model.Value) {
	if members == nil {
		return
	}
	members.Fields = slices.DeleteFunc(members.Fields, func(f model.Field) bool { return !u.kept[f.Value] })
	members.Items = slices.DeleteFunc(members.Items, func(item *model.Value) bool { return !u.kept[item.Fields[0].Value] })
}
