package tailor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// splitInputs gives each part of an input that is read on its own an input of its own.
func (t *Template) splitInputs() {
	parts := map[string]string{}
	for _, call := range t.callsOf("get_input") {
		path, key := draft.Literals(call.Args()), call.String()
		switch {
		case len(path) == 1:
			*call = *model.NewCall("get_input", text(path[0]))
		case t.reader.ReadsWholeInputs && t.input(path[0]) != nil:
			if parts[key] == "" {
				parts[key] = t.declarePart(path)
			}
			*call = *model.NewCall("get_input", text(parts[key]))
		}
	}
}

func (t *Template) declarePart(path []string) string {
	name := draft.Unused(strings.Join(path, "_"), func(name string) bool { return t.input(name) != nil })
	def := draft.Pair("description", text("Takes the place of "+strings.Join(path, ".")+"."))
	weight := output.NeedsStep
	if fallback := t.input(path[0]).Get("default").At(path[1:]...); !fallback.IsNull() {
		set(def, "default", clone(fallback))
		weight = output.Differs
	}
	set(t.Topology.Get("inputs"), name, def)
	t.report(weight, place{path: "inputs." + path[0]}, "%s reads no part of an input, so give %s as the input %s", t.reader.Title, strings.Join(path[1:], "."), name)
	return name
}

// typeInputs gives every input a type, which tosca-parser demands.
func (t *Template) typeInputs() {
	readInParts := map[string]string{}
	for _, call := range t.callsOf("get_input") {
		if args := call.Args(); len(args) > 1 {
			readInParts[args[0].Literal()] = containerFor(args[1])
		}
	}
	for _, f := range t.Topology.Get("inputs").Entries() {
		def := f.Value
		switch name := def.Get("type").Literal(); {
		case name == "":
			name = cmp.Or(t.primitiveOf(def.Get("default")), t.primitiveOf(operandOf(def)), readInParts[f.Name], "string")
			def.Fields = slices.Insert(def.Fields, 0, model.Field{Name: "type", Value: text(name)})
		case t.reader.NeedsPrimitiveInputs && name == "tosca.datatypes.network.PortDef":
			set(def, "type", text("integer"))
			ports := draft.Pair("in_range", model.NewList(model.NewInt(1), model.NewInt(65535)))
			set(def, "constraints", model.NewList(append(def.Get("constraints").Elements(), ports)...))
		case t.reader.NeedsPrimitiveInputs && t.isRecord(name):
			set(def, "type", text("map"))
			t.report(output.Differs, place{path: "inputs." + f.Name}, "%s takes no data type here, so it is now a map, and its fields are not checked", t.reader.Title)
		}
	}
}

// operandOf returns a value that the constraints of a definition compare with, or nil.
func operandOf(def *model.Value) *model.Value {
	for _, f := range listed(def.Get("constraints")) {
		switch {
		case strings.HasSuffix(f.Name, "length"):
		case (f.Name == "valid_values" || f.Name == "in_range") && len(f.Value.Items) > 0:
			return f.Value.Items[0]
		default:
			return f.Value
		}
	}
	return nil
}

func containerFor(step *model.Value) string {
	if step.Is(model.Int) {
		return "list"
	}
	return "map"
}

func (t *Template) isRecord(name string) bool {
	declared, base := t.lineage(model.DataType, name)
	return base.Primitive == "" && (len(declared) > 0 || base.Name != "")
}

// primitiveOf returns the primitive type of a value, or "" if that cannot be told.
func (t *Template) primitiveOf(v *model.Value) string {
	switch {
	case v.IsCall("join"), v.IsCall("token"):
		return "string"
	case v.IsCall("get_input") && v.Argument().IsScalar():
		if name := t.input(v.Argument().Text).Get("type").Literal(); slices.Contains([]string{"boolean", "integer", "float", "list", "map", "string"}, name) {
			return name
		}
	}
	return draft.PrimitiveOf(v)
}

// settleCounts makes the counts of a scalable capability numbers that tosca-parser can compare. It reads only those of the node itself.
func (t *Template) settleCounts() {
	for _, node := range t.nodes().Entries() {
		counts, typeName := node.Value.Get("capabilities", "scalable", "properties"), node.Value.Get("type").Literal()
		countOf := func(key string) *model.Value {
			ofType := t.member(model.NodeType, typeName, "capabilities", "scalable", "type").Literal()
			return cmp.Or(counts.Get(key), clone(t.member(model.NodeType, typeName, "capabilities", "scalable", "properties", key, "default")),
				clone(t.member(model.CapabilityType, ofType, "properties", key, "default")))
		}
		if counts == nil || countOf("default_instances") == nil {
			continue
		}
		for _, key := range []string{"default_instances", "max_instances", "min_instances"} {
			setBefore(counts, key, cmp.Or(countOf(key), model.NewInt(1)), "max_instances", "default_instances")
		}
		if t.reader.NeedsFixedCounts {
			t.fixCounts(counts, place{node.Name, "capabilities.scalable"})
		}
	}
}

func (t *Template) fixCounts(counts *model.Value, at place) {
	for _, f := range counts.Entries() {
		if f.Value.Is(model.Call) {
			count, isKnown := t.input(f.Value.Argument().Literal()).Get("default").Int()
			if !isKnown {
				count = 1
			}
			*f.Value = *model.NewInt(count)
			t.report(output.Differs, at.below(f.Name), "%s takes no function here, so it is fixed at %d", t.reader.Title, count)
		}
	}
	usual, _ := counts.Get("default_instances").Int()
	least, _ := counts.Get("min_instances").Int()
	most, _ := counts.Get("max_instances").Int()
	if usual < least || usual > most {
		set(counts, "min_instances", model.NewInt(min(least, usual)))
		set(counts, "max_instances", model.NewInt(max(most, usual)))
		t.report(output.Differs, at, "%s refuses a default count outside the bounds, so they now reach to %d", t.reader.Title, usual)
	}
}
