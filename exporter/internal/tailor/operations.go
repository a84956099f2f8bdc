package tailor

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// completeOperations restates what an interface or operation inherits, where a reader would lose it. xOpera and Puccini
// replace an operation that the standard refines, and neither xOpera nor tosca-parser follows an interface type's parent.
func (t *Template) completeOperations() {
	for _, declared := range t.section(model.InterfaceType).Entries() {
		for _, inherited := range t.members(model.InterfaceType, declared.Value.Get("derived_from").Literal(), "operations") {
			inherit(ensure(declared.Value, "operations"), inherited)
		}
		loosenInputs(declared.Value)
	}
	if t.reader.NeedsInterfaceTypes {
		t.assignReadOperations()
	}
	needsType := map[*model.Value]bool{}
	for e := range t.entities() {
		for _, in := range e.body.Get("interfaces").Entries() {
			if t.reader.NeedsInterfaceTypes || t.reader.IsStandard() {
				ensure(in.Value, "operations") // without it, tosca-parser takes inputs for an operation
				needsType[t.member(e.kind, e.typeName(), "interfaces", in.Name)] = true
			}
		}
	}
	for _, kind := range []model.TypeKind{model.NodeType, model.RelationshipType} {
		merged := map[string]model.Table[mergedInterface]{} // by type; a parent stands before its children
		for _, declared := range t.section(kind).Entries() {
			interfaces := merged[declared.Value.Get("derived_from").Literal()].Extend()
			for _, in := range declared.Value.Get("interfaces").Entries() {
				interfaces.Set(in.Name, t.completeInterface(in.Value, interfaces.Get(in.Name), needsType[in.Value]))
			}
			merged[declared.Name] = interfaces
		}
	}
}

// assignReadOperations names in each node the operations whose outputs a template reads. tosca-parser looks for those of a custom interface nowhere else.
func (t *Template) assignReadOperations() {
	for _, e := range append(slices.Collect(t.entities()), entity{body: t.Topology.Get("outputs")}) {
		e.body.Calls(func(call *model.Value) {
			args := draft.Literals(call.Args())
			if !call.IsCall("get_operation_output") || len(args) < 3 || args[1] == "Standard" || args[1] == "Configure" {
				return
			}
			if node := t.node(t.nodeMeant(args[0], e)); node != nil {
				ensure(ensure(ensure(ensure(node, "interfaces"), args[1]), "operations"), args[2])
			}
		})
	}
}

// mergedInterface is what a declared type and its ancestors state of an interface.
type mergedInterface struct {
	typeName           string
	inputs, operations model.Table[*model.Value]
}

// completeInterface completes the definition of an interface, and returns what it leaves to derived types.
func (t *Template) completeInterface(in *model.Value, inherited mergedInterface, needsType bool) mergedInterface {
	own := mergedInterface{cmp.Or(in.Get("type").Literal(), inherited.typeName), inherited.inputs.Extend(), inherited.operations.Extend()}
	for _, f := range in.Get("inputs").Entries() {
		completeInput(f.Value, inherited.inputs.Get(f.Name))
		own.inputs.Set(f.Name, f.Value)
	}
	ofType := t.declaration(model.InterfaceType, own.typeName)
	for _, op := range in.Get("operations").Entries() {
		if earlier := inherited.operations.Get(op.Name); earlier != nil {
			completeOperation(op.Value, earlier)
		}
		if declared := t.find(ofType.Get("operations"), op.Name); declared.Get("inputs") != nil {
			completeOperation(op.Value, draft.Pair("inputs", declared.Get("inputs")))
		} else if declared == nil && ofType != nil {
			add(ensure(ofType, "operations"), op.Name, model.NewMap())
		}
		own.operations.Set(op.Name, op.Value)
	}
	if needsType && in.Get("type") == nil && own.typeName != "" {
		setBefore(in, "type", text(own.typeName), "inputs", "operations")
		// Where the type is stated, xOpera and Puccini start again from the type's operations.
		for name, op := range inherited.operations.All() {
			if own.operations.Get(name) == op && !draft.IsEmpty(op) {
				add(ensure(in, "operations"), name, clone(op))
			}
		}
	}
	loosenInputs(in)
	return own
}

// declareOutputs declares the attributes that the operations of a node keep their outputs in.
func (t *Template) declareOutputs() {
	declare := func(typeName string, body *model.Value) {
		for _, in := range body.Get("interfaces").Entries() {
			for _, op := range in.Value.Get("operations").Entries() {
				for _, f := range op.Value.Get("outputs").Entries() {
					path := draft.Literals(f.Value.Elements())
					declared, base := t.lineage(model.NodeType, typeName)
					if len(path) == 2 && path[0] == "SELF" && len(declared) > 0 &&
						!base.Attributes.Has(path[1]) && t.member(model.NodeType, typeName, "attributes", path[1]) == nil {
						set(ensure(declared[0], "attributes", "capabilities", "requirements", "artifacts", "interfaces"), path[1], draft.Pair("type", text("string")))
					}
				}
			}
		}
	}
	for _, declared := range t.section(model.NodeType).Entries() {
		declare(declared.Name, declared.Value)
	}
	for _, node := range t.nodes().Entries() {
		declare(node.Value.Get("type").Literal(), node.Value)
	}
}

func completeOperation(op, inherited *model.Value) {
	lengthen(op, "implementation")
	inherited = lengthen(clone(inherited), "implementation")
	if file := inherited.Get("implementation"); file != nil && op.Get("implementation") == nil {
		setBefore(op, "implementation", file, "inputs", "outputs")
	}
	for _, f := range op.Get("inputs").Entries() {
		completeInput(f.Value, inherited.Get("inputs", f.Name))
	}
	for _, key := range []string{"inputs", "outputs"} {
		inherit(ensure(op, key), inherited.Get(key))
		removeIfEmpty(op, key)
	}
	shorten(op, "implementation")
}

// completeInput restates the default that an input inherits. It then stays required if it was, as Puccini demands.
func completeInput(def, inherited *model.Value) {
	if fallback := inherited.Get("default"); fallback != nil && def.Is(model.Map) {
		setBefore(def, "default", cmp.Or(def.Get("default"), clone(fallback)), "required")
		if isRequired(inherited) {
			remove(def, "required")
		}
	}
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
