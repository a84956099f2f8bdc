package tailor

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

func lacksEntrySchema(def *model.Value) bool {
	name := def.Get("type").Literal()
	return (name == "list" || name == "map") && def.Get("entry_schema") == nil
}

// loose is a list or map whose entries may be anything: a definition with those that refine it, and all their values.
type loose struct {
	at    place
	name  string // for a data type that is made for it
	defs  []*model.Value
	shape shape
}

// survey finds the loose definitions of a template, and their values.
type survey struct {
	*Template
	byDef map[*model.Value]*loose
	all   []*loose
}

// inferSchemas says what each list and map holds, going by its values. Puccini takes none that leaves this open.
// A map of unlike values gets a data type.
func (t *Template) inferSchemas() {
	s := &survey{Template: t, byDef: map[*model.Value]*loose{}}
	s.findDefinitions()
	t.values(s.observe)
	for _, read := range t.attributeReads() {
		def := t.member(model.NodeType, t.node(read.node).Get("type").Literal(), "attributes", read.name)
		if l := s.byDef[def]; l != nil {
			l.shape.reach(read.path)
		}
	}
	for _, l := range s.all {
		t.tighten(l)
	}
	for _, f := range t.Topology.Get("inputs").Entries() {
		t.tightenInput(f.Name, f.Value)
	}
}

var kinds = []model.TypeKind{
	model.DataType, model.ArtifactType, model.CapabilityType, model.RelationshipType, model.NodeType, model.GroupType, model.PolicyType,
}

func (s *survey) findDefinitions() {
	find := func(kind model.TypeKind, typeName string, body *model.Value) {
		for _, key := range []string{"properties", "attributes"} {
			for _, f := range body.Get(key).Entries() {
				if f.Value.Get("entry_schema") == nil && !lacksEntrySchema(f.Value) {
					continue
				}
				first := f.Value
				if refined := s.members(kind, typeName, key, f.Name); len(refined) > 0 {
					first = refined[len(refined)-1]
				}
				s.register(f.Value, first, typeName+"."+f.Name)
			}
		}
	}
	for _, kind := range kinds {
		for _, declared := range s.section(kind).Entries() {
			find(kind, declared.Name, declared.Value)
			for _, f := range declared.Value.Get("capabilities").Entries() {
				find(model.CapabilityType, f.Value.Get("type").Literal(), f.Value)
			}
		}
	}
}

// register notes a definition that refines first, or is first itself.
func (s *survey) register(def, first *model.Value, name string) {
	if entry := def.Get("entry_schema"); entry != nil {
		s.register(entry, cmp.Or(first.Get("entry_schema"), entry), name+".entry")
	}
	if !lacksEntrySchema(def) {
		return
	}
	if s.byDef[first] == nil {
		s.byDef[first] = &loose{at: place{path: name}, name: name}
		s.all = append(s.all, s.byDef[first])
	}
	s.byDef[def] = s.byDef[first]
	s.byDef[def].defs = append(s.byDef[def].defs, def)
}

// observe notes the value of a loose definition, and returns any other to be searched for more.
func (s *survey) observe(def, v *model.Value) *model.Value {
	if l := s.byDef[def]; l != nil && lacksEntrySchema(def) {
		l.shape.add(v, s.Template)
		return nil
	}
	return cmp.Or(clone(s.defaultRead(v)), v) // a copy, as the input's own definition decides what becomes of its default
}

// defaultRead returns the default of the input that a call reads, or nil.
func (t *Template) defaultRead(v *model.Value) *model.Value {
	if !v.IsCall("get_input") || !v.Argument().IsScalar() {
		return nil
	}
	return t.input(v.Argument().Text).Get("default")
}

func (t *Template) tighten(l *loose) {
	isEntry := lastName(l.name) == "entry"
	kind := l.defs[0].Get("type").Literal()
	l.shape.kinds = []string{kind}
	if !l.shape.isAlike() && !t.reader.NeedsEntrySchemas || isEntry && kind == "list" && !t.reader.NeedsEntrySchemas {
		return
	}
	schema := t.schemaOf(&l.shape, l.name, l.at, isEntry && len(l.shape.fields.Names()) > 0)
	if isEntry && schema.Get("entry_schema") != nil && !t.reader.NeedsEntrySchemas {
		return
	}
	for _, def := range l.defs {
		restrict(def, schema)
	}
}

func restrict(def, schema *model.Value) {
	for _, f := range schema.Entries() {
		setBefore(def, f.Name, clone(f.Value), "constraints", "default", "required", "status")
	}
}

// tightenInput keeps the input a list or a map, since tosca-parser takes no data type for one.
// Puccini takes an input without a type, which restricts nothing.
func (t *Template) tightenInput(name string, def *model.Value) {
	if !lacksEntrySchema(def) && !lacksEntrySchema(def.Get("entry_schema")) {
		return
	}
	if t.reader.NeedsEntrySchemas && def.Get("constraints") == nil {
		remove(def, "type")
		remove(def, "entry_schema")
		return
	}
	var entries shape
	fallback, at := def.Get("default"), place{path: "inputs." + name}
	for _, item := range fallback.Elements() {
		entries.add(item, t)
	}
	for _, f := range fallback.Entries() {
		entries.add(f.Value, t)
	}
	if !t.reader.NeedsEntrySchemas && (!t.reader.IsStandard() || !entries.isAlikeAsEntry()) || !lacksEntrySchema(def) {
		return
	}
	restrict(def, draft.Pair("entry_schema", t.schemaOf(&entries, "inputs."+name+".entry", at, true)))
	if len(entries.kinds) == 0 {
		t.report(output.Differs, at, "nothing tells what it holds, so its entries are now strings; change its entry_schema if they are not")
	}
}

// schemaOf returns the keys of a definition for values of a shape, and declares the data types that it names.
// Values that no one type holds become text. An entry is a record rather than a map, since xOpera nests no schemas.
func (t *Template) schemaOf(s *shape, name string, at place, isEntry bool) *model.Value {
	s.dropNulls(t, at)
	kind := s.kind()
	schema := draft.Pair("type", text(cmp.Or(kind, "string")))
	switch {
	case len(s.kinds) > 1:
		s.makeText()
		t.report(output.Differs, at, "its values are of unlike types, which %s refuses, so some are now text", t.reader.Title)
	case kind == "list":
		set(schema, "entry_schema", t.schemaOf(s.entry(), name+".entry", at, true))
	case kind == "map" && !isEntry && s.plainEntry() != "":
		set(schema, "entry_schema", draft.Pair("type", text(s.plainEntry())))
	case kind == "map":
		set(schema, "type", text(t.declareRecord(s, name, at)))
	}
	return schema
}

func (t *Template) declareRecord(s *shape, name string, at place) string {
	fields := model.NewMap()
	for key, field := range s.fields.All() {
		def := t.schemaOf(field, name+"."+key, at, false)
		set(def, "required", model.NewBool(false))
		set(fields, key, def)
	}
	return t.declareDataType(name, fields)
}

// declareDataType declares a data type with some fields, and returns the name that it got.
func (t *Template) declareDataType(name string, fields *model.Value) string {
	body := draft.Pair("derived_from", text("tosca.datatypes.Root"))
	if len(fields.Fields) > 0 {
		set(body, "properties", fields)
	}
	if t.section(model.DataType) == nil {
		t.Types.Fields = slices.Insert(t.Types.Fields, 0, model.Field{Name: "data_types", Value: model.NewMap()})
	}
	section := t.section(model.DataType)
	name = draft.Unused(name, func(name string) bool {
		return slices.ContainsFunc(t.Types.Fields, func(f model.Field) bool { return t.find(f.Value, name) != nil })
	})
	set(section, name, body)
	return name
}
