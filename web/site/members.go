package site

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
)

type properties = model.Table[*model.Property]

// declarer returns the type that gave t a property in the form that it has there.
func declarer(t *model.Type, name string) *model.Type {
	span := t.Properties.Get(name).Span()
	for t.Parent != nil && t.Parent.Properties.Has(name) && t.Parent.Properties.Get(name).Span() == span {
		t = t.Parent
	}
	return t
}

// declaredBy returns the properties that t has from one of its ancestors, or from itself.
func declaredBy(t, ancestor *model.Type) (found properties) {
	for name, property := range t.Properties.All() {
		if declarer(t, name) == ancestor {
			found.Set(name, property)
		}
	}
	return found
}

func ownProperties(t *model.Type) properties { return declaredBy(t, t) }

// recordIn returns the data type whose fields a value has, also through lists and maps. It is nil if
// there is none, or if that type is among those being shown already.
func recordIn(schema *model.Schema, shown []*model.Type) *model.Type {
	for ; schema != nil; schema = schema.EntrySchema() {
		if slices.Contains(shown, schema.Type) {
			return nil
		}
		if schema.IsRecord() && schema.Type.Properties.Len() > 0 {
			return schema.Type
		}
	}
	return nil
}

func constraintText(c model.Constraint) string {
	return strings.ReplaceAll(c.Operator, "_", " ") + ": " + dsl.FormatInline(c.Operand)
}

func occurrences(r model.Range) string {
	switch r.Max {
	case r.Min:
		return strconv.Itoa(r.Min)
	case model.Unbounded:
		return fmt.Sprintf("%d or more", r.Min)
	}
	return fmt.Sprintf("%d to %d", r.Min, r.Max)
}

// interfaceGroup is an interface under the name that a page gives it.
type interfaceGroup struct {
	name       string
	operations []*model.Operation
}

func interfacesOf(t *model.Type) (groups []interfaceGroup) {
	add := func(prefix string, interfaces model.Table[*model.Interface]) {
		for name, declared := range interfaces.All() {
			if declared.Operations.Len() > 0 {
				groups = append(groups, interfaceGroup{prefix + name, declared.Operations.Values()})
			}
		}
	}
	if t.Operations.Len() > 0 {
		groups = append(groups, interfaceGroup{t.Name, t.Operations.Values()})
	}
	add("", t.Interfaces)
	add("On the source: ", t.SourceInterfaces)
	add("On the target: ", t.TargetInterfaces)
	return groups
}

// partition parts the operations that have something to tell from those that are only a name.
func (g interfaceGroup) partition() (described []*model.Operation, bare []string) {
	for _, operation := range g.operations {
		if operation.Implementation != "" || operation.Description != "" || operation.Parameters.Len() > 0 {
			described = append(described, operation)
		} else {
			bare = append(bare, operation.Name)
		}
	}
	return described, bare
}

func kindTitle(kind model.TypeKind) string {
	return strings.ToUpper(string(kind[:1])) + string(kind[1:]) + " type"
}
