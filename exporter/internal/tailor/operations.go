package tailor

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// completeOperations restates what an interface or operation inherits. xOpera replaces an
// operation where the standard refines it, and neither it nor tosca-parser follows an interface type's parent.
func (t *Template) completeOperations() {
	for _, declared := range t.section(model.InterfaceType).Entries() {
		for _, inherited := range t.members(model.InterfaceType, declared.Value.Get("derived_from").Literal(), "operations") {
			inherit(ensure(declared.Value, "operations"), inherited)
		}
		loosenInputs(declared.Value)
	}
	for _, kind := range []model.TypeKind{model.NodeType, model.RelationshipType} {
		for _, declared := range t.section(kind).Entries() {
			for _, in := range declared.Value.Get("interfaces").Entries() {
				t.completeInterface(kind, declared.Value.Get("derived_from").Literal(), in)
			}
		}
	}
	for e := range t.entities() {
		for _, in := range e.body.Get("interfaces").Entries() {
			ensure(in.Value, "operations") // without it, tosca-parser takes inputs for an operation
		}
	}
}

func (t *Template) completeInterface(kind model.TypeKind, parent string, in model.Field) {
	earlier := t.members(kind, parent, "interfaces", in.Name)
	for _, inherited := range earlier {
		if name := inherited.Get("type"); name != nil && in.Value.Get("type") == nil {
			setBefore(in.Value, "type", clone(name), "inputs", "operations")
		}
	}
	ofType := t.declaration(model.InterfaceType, in.Value.Get("type").Literal())
	for _, inherited := range earlier {
		for _, op := range inherited.Get("operations").Entries() {
			// Where the type is stated, xOpera starts again from the type's operations.
			if own := in.Value.Get("operations", op.Name); own != nil {
				completeOperation(own, op.Value)
			} else if in.Value.Get("type") != nil {
				set(ensure(in.Value, "operations"), op.Name, clone(op.Value))
			}
		}
	}
	for _, op := range in.Value.Get("operations").Entries() {
		if declared := ofType.Get("operations", op.Name); declared.Get("inputs") != nil {
			completeOperation(op.Value, draft.Pair("inputs", declared.Get("inputs")))
		} else if declared == nil && ofType != nil {
			set(ensure(ofType, "operations"), op.Name, model.NewMap())
		}
	}
	loosenInputs(in.Value)
}

func completeOperation(op, inherited *model.Value) {
	lengthen(op, "implementation")
	inherited = lengthen(clone(inherited), "implementation")
	if file := inherited.Get("implementation"); file != nil && op.Get("implementation") == nil {
		setBefore(op, "implementation", file, "inputs", "outputs")
	}
	for _, key := range []string{"inputs", "outputs"} {
		inherit(ensure(op, key), inherited.Get(key))
		removeIfEmpty(op, key)
	}
	shorten(op, "implementation")
}

// inherit adds the entries that a map lacks.
func inherit(m, inherited *model.Value) {
	for _, f := range inherited.Entries() {
		if m.Get(f.Name) == nil {
			set(m, f.Name, clone(f.Value))
		}
	}
}

// loosenInputs takes the type from a list or map of anything, which Puccini has no other way to say.
// An input without a value becomes optional, as Puccini demands one even of an operation that never runs.
func loosenInputs(in *model.Value) {
	inputs := slices.Clone(in.Get("inputs").Entries())
	for _, op := range in.Get("operations").Entries() {
		inputs = append(inputs, op.Value.Get("inputs").Entries()...)
	}
	for _, input := range inputs {
		if def := input.Value; def.Is(model.Map) {
			if lacksEntrySchema(def) && def.Get("constraints") == nil {
				remove(def, "type")
			}
			if def.Get("default") == nil && def.Get("value") == nil {
				set(def, "required", model.NewBool(false))
			}
		}
	}
}
