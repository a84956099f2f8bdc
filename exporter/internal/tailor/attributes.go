package tailor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// attributeRead is a call of get_attribute.
type attributeRead struct {
	node, name string
	path       []*model.Value // within the attribute
	isJoined   bool           // into a text, by concat or the like
}

func (t *Template) attributeReads() []attributeRead {
	var reads []attributeRead
	var visit func(v *model.Value, e entity, isJoined bool)
	visit = func(v *model.Value, e entity, isJoined bool) {
		if v == nil {
			return
		}
		switch args := v.Args(); {
		case v.IsCall("get_attribute") && len(args) > 1:
			reads = append(reads, attributeRead{t.nodeMeant(args[0].Literal(), e), args[1].Literal(), args[2:], isJoined})
		case v.IsCall("get_property") && len(args) == 2 && isJoined:
			if read := t.node(t.nodeMeant(args[0].Literal(), e)).Get("properties", args[1].Literal()); read.IsCall("get_attribute") {
				visit(read, e, true)
			}
		}
		isJoined = isJoined || v.IsCall("concat") || v.IsCall("join") || v.IsCall("token")
		for _, item := range v.Items {
			visit(item, e, isJoined)
		}
		for _, f := range v.Fields {
			if f.Name != "requirements" || v != e.body { // relationships are entities of their own
				visit(f.Value, e, isJoined)
			}
		}
	}
	hasNoCalls := map[*model.Value]bool{}
	for _, e := range slices.Concat(slices.Collect(t.entities()), t.plainLinks()) {
		declared, _ := t.lineage(e.kind, e.typeName())
		for _, body := range append(declared, e.body) {
			if hasNoCalls[body] = hasNoCalls[body] || body.IsKnown(); !hasNoCalls[body] {
				visit(body, e, false)
			}
		}
	}
	visit(t.Topology.Get("outputs"), entity{}, false)
	return reads
}

// presetAttributes gives an empty first value to each attribute that a function joins or reaches into.
// Puccini evaluates those functions before any operation has set the attribute.
func (t *Template) presetAttributes() {
	for _, read := range t.attributeReads() {
		t.preset(read.node, read.name, read.path, read.isJoined)
		if read.isJoined && t.reader.EvaluatesEarly && len(read.path) == 1 {
			t.presetInCapability(read.node, read.name, read.path[0].Literal())
		}
	}
}

// presetInCapability is [Template.preset] for an attribute of a capability, such as the address of an endpoint.
func (t *Template) presetInCapability(nodeName, capability, name string) {
	node := t.node(nodeName)
	typeName := node.Get("type").Literal()
	_, base := t.lineage(model.NodeType, typeName)
	declared := t.member(model.NodeType, typeName, "capabilities", capability)
	def := cmp.Or(declared.Get("attributes", name), t.member(model.CapabilityType, declared.Get("type").Literal(), "attributes", name))
	blank := blankOf(def.Get("type").Literal())
	if def == nil && name == "ip_address" && (declared != nil || base.Capabilities.Has(capability)) {
		blank = text("")
	}
	if blank != nil && def.Get("default") == nil && node.Get("capabilities", capability, "attributes", name) == nil {
		assigned := ensure(ensure(node, "capabilities", "requirements", "artifacts", "interfaces"), capability)
		set(ensure(assigned, "attributes"), name, blank)
		t.report(output.Harmless, place{nodeName, "capabilities." + capability + "." + name}, presetNote)
	}
}

const presetNote = "it is empty until an operation sets it, since Puccini reads it before then"

// nodeMeant returns the node that the first argument of a function means within an entity.
func (t *Template) nodeMeant(name string, e entity) string {
	switch name {
	case "SELF":
		return e.node
	case "SOURCE":
		return e.source
	case "TARGET":
		return e.target
	case "HOST":
		for _, f := range listed(t.node(e.node).Get("requirements")) {
			if f.Name == "host" {
				return targetOf(f.Value)
			}
		}
	}
	return name
}

func (t *Template) preset(nodeName, name string, path []*model.Value, isJoined bool) {
	node := t.node(nodeName)
	typeName := node.Get("type").Literal()
	_, base := t.lineage(model.NodeType, typeName)
	def, provided := t.member(model.NodeType, typeName, "attributes", name), base.Attributes.Get(name)
	kind := def.Get("type").Literal()
	switch {
	case len(path) == 0 && !isJoined, def.Get("default") != nil, !t.reader.EvaluatesEarly && !t.reader.IsStandard():
		return
	case def != nil:
	case provided != nil && provided.Default == nil && !strings.HasPrefix(name, "tosca_"):
		kind = provided.Primitive()
	default:
		return
	}
	blank := blankOf(kind)
	if len(path) > 0 && kind == containerFor(path[0]) && def != nil && def.Get("entry_schema") == nil {
		blank = withPath(node.Get("attributes", name), path)
	} else if len(path) > 0 && def != nil && t.reader.EvaluatesEarly {
		blank = t.blankAlong(def, node.Get("attributes", name), path)
	} else if node.Get("attributes", name) != nil || len(path) > 0 {
		return
	}
	if blank != nil {
		set(ensure(node, "attributes", "capabilities", "requirements", "artifacts", "interfaces"), name, blank)
		t.report(output.Harmless, place{nodeName, "attributes." + name}, presetNote)
	}
}

// blankOf returns the empty value of a scalar type, or nil.
func blankOf(kind string) *model.Value {
	return map[string]*model.Value{"string": text(""), "integer": model.NewInt(0), "float": model.NewFloat(0), "boolean": model.NewBool(false)}[kind]
}

// blankAlong is [withPath] for a value that has to suit a definition. It returns nil if no empty value does.
func (t *Template) blankAlong(def, v *model.Value, path []*model.Value) *model.Value {
	kind, entry := def.Get("type").Literal(), def.Get("entry_schema")
	switch {
	case v != nil && (len(path) == 0 || v.Is(model.Call)):
		return v
	case len(path) == 0 && kind == "list":
		return model.NewList()
	case len(path) == 0 && kind == "map":
		return model.NewMap()
	case entry == nil && (kind == "list" || kind == "map"):
		return withPath(v, path)
	case kind == "list":
		i, isIndex := path[0].Int()
		list := cmp.Or(clone(v), model.NewList())
		for isIndex && i >= 0 && i < mostPresetItems && len(list.Items) <= int(i) {
			list.Items = append(list.Items, t.blankAlong(entry, nil, path[1:]))
		}
		if slices.Contains(list.Items, nil) {
			return nil
		}
		return list
	case kind != "map" && !t.isRecord(kind):
		return blankOf(kind)
	}
	record, fields := cmp.Or(clone(v), model.NewMap()), t.fieldsOf(kind)
	if len(path) > 0 {
		key := path[0].Literal()
		set(record, key, t.blankAlong(cmp.Or(entry, fields.Get(key)), record.Get(key), path[1:]))
	}
	for _, f := range fields.Entries() {
		if isRequired(f.Value) && f.Value.Get("default") == nil && indexOf(record, f.Name) < 0 {
			add(record, f.Name, blankOf(f.Value.Get("type").Literal()))
		}
	}
	if slices.ContainsFunc(record.Fields, func(f model.Field) bool { return f.Value == nil }) {
		return nil
	}
	return record
}

// withPath returns v, which may be nil, with empty text at a path where it has nothing.
func withPath(v *model.Value, path []*model.Value) *model.Value {
	if len(path) == 0 || v.Is(model.Call) {
		return cmp.Or(v, text(""))
	}
	if i, isIndex := path[0].Int(); isIndex && i >= 0 && i < mostPresetItems {
		if !v.Is(model.List) {
			v = model.NewList()
		}
		for len(v.Items) <= int(i) {
			v.Items = append(slices.Clip(v.Items), withPath(nil, path[1:]))
		}
		v.Items[i] = withPath(v.Items[i], path[1:])
		return v
	}
	if !v.Is(model.Map) {
		v = model.NewMap()
	}
	set(v, path[0].Literal(), withPath(v.Get(path[0].Literal()), path[1:]))
	if len(v.Fields) == 1 && slices.Contains([]string{"concat", "join", "token"}, v.Fields[0].Name) {
		set(v, "_", text("")) // alone, the key would be taken for a function
	}
	return v
}

const mostPresetItems = 100
