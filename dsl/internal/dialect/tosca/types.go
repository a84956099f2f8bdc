package tosca

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) readTypes() {
	var declarations []*resolve.Declaration
	for _, kind := range typeKinds {
		for _, u := range r.order {
			for _, e := range u.Root.Get(typeSection(kind)).Fields() {
				d := &resolve.Declaration{Kind: kind, Name: e.Name(), Entry: e, File: u.File}
				u.own, declarations = append(u.own, d), append(declarations, d)
			}
		}
	}
	visible := r.main.scope()
	for _, name := range slices.Backward(visible.names) {
		visible.byName[name].Name = name.name
	}
	r.types = r.NewTypeSet(declarations)
	r.publishTypes()
	r.ExcuseUnusedTypes(declarations, r.namedTypes)
	r.types.Resolve(definer{r})
	mayHaveRivals := hasNamesakes(declarations)
	for _, u := range r.order {
		if u.Catalog == nil {
			r.warnOfRedefinitions(u)
			if mayHaveRivals {
				r.warnOfRivals(u)
			}
		}
		if !u.IsLenient() {
			r.checkFunctionDefinitions(u)
		}
	}
}

// definer implements [resolve.Definer].
type definer struct{ *reading }

var implicitRoots = map[model.TypeKind]string{model.NodeType: "tosca.nodes.Root", model.RelationshipType: "tosca.relationships.Root"}

func (r definer) Parent(d *resolve.Declaration) *model.Type {
	u, root := r.units[d.File], implicitRoots[d.Kind]
	// tosca-parser names the built-in type of a data type under "type". The grammar has reported the key.
	if primitive := findPrimitive(dialect.TextOf(d.Entry.Value.Get("type")), u); primitive != nil && d.Kind == model.DataType {
		return primitive
	}
	if parent := r.findType(u, u.parentName(d), d.Kind); parent != nil {
		return parent
	}
	if u.normative == nil || root == "" || d.Entry.Name() == root {
		return nil
	}
	if declared := u.normative.find(typeName{d.Kind, root}); declared != nil {
		return declared.Type
	}
	return nil
}

// parentName returns the name of a type's parent, or nil.
func (u *unit) parentName(d *resolve.Declaration) *yamldoc.Node {
	name := d.Entry.Value.Get("derived_from")
	switch {
	case u.Version.In(dialect.Unfurl):
		return firstParent(d)
	case u.Vendor == quirk.Winery && dialect.TextOf(name) == wineryRoot:
		return nil
	}
	return name
}

func (r definer) Define(d *resolve.Declaration) {
	t, u, body := d.Type, r.units[d.File], d.Entry.Value
	t.Abstract = isTrue(body.Get("abstract"))
	t.Metadata = u.syntax.Fields(cmp.Or(body.Get("metadata"), body.Get("tags")))
	if u.Version.In(dialect.Unfurl) {
		r.defineAsUnfurl(u, t, body)
	}
	if version := body.Field("version"); version.Value.Is(yamldoc.Scalar) && !version.Value.IsNull() {
		r.checker(u).Value("version", version.Key, u.syntax.Value(version.Value), nil, &model.Schema{Type: findPrimitive("version", u)})
	}
	if t.Kind == model.InterfaceType {
		r.defineInterfaceType(u, t, body)
		return
	}
	mayLackParents := t.Unchecked
	t.Properties = r.defineProperties(u, t.Properties, body.Get("properties"), definitions{isOpen: mayLackParents})
	t.Attributes = r.defineProperties(u, t.Attributes, body.Get("attributes"), definitions{isOpen: mayLackParents, areAttributes: true})
	t.Capabilities = r.defineCapabilities(u, t, body.Get("capabilities"))
	t.Requirements = r.defineRequirements(u, t, body.Get("requirements"))
	t.Artifacts = r.readArtifacts(u, t.Artifacts, body.Get("artifacts"), nil)
	t.Interfaces = r.readInterfaces(u, t.Interfaces, body.Get("interfaces"), nil)
	r.checkInterfaceTypes(u, t, body.Get("interfaces"))
	r.defineAdmission(u, t, body)
	if t.Kind == model.DataType {
		r.defineDataType(u, t, body)
	}
}

// defineAdmission reads the lists of types that may take part. The nearest declaration applies.
func (r *reading) defineAdmission(u *unit, t *model.Type, body *yamldoc.Node) {
	for _, e := range body.Fields() {
		if !e.Value.Is(yamldoc.List) {
			continue
		}
		switch e.Name() {
		case "valid_source_types", "valid_source_node_types":
			t.ValidSources = r.findSources(u, e.Value)
		case "valid_relationship_types":
			t.ValidRelationships = r.findTypes(u, e.Value, model.RelationshipType)
		case "valid_target_node_types", "members":
			t.ValidTargets = r.findTypes(u, e.Value, model.NodeType)
		case "targets":
			t.ValidTargets = r.findTypes(u, e.Value, model.NodeType, model.GroupType)
		case "valid_target_types", "valid_capability_types":
			t.ValidCapabilities = r.findTypes(u, e.Value, capabilityKinds(u)...)
		}
	}
}

// Where others name a capability type, Alien may name a node type.
func capabilityKinds(u *unit) []model.TypeKind {
	if u.Version == dialect.Alien {
		return []model.TypeKind{model.CapabilityType, model.NodeType}
	}
	return []model.TypeKind{model.CapabilityType}
}

func (r *reading) defineDataType(u *unit, t *model.Type, body *yamldoc.Node) {
	if properties := body.Field("properties"); t.Primitive != "" && len(properties.Value.Fields()) > 0 {
		r.Errorf(code.InvalidDefinition, properties.Key.Span, "data type %q derives from %s, so it cannot have properties", t.Name, t.Primitive).
			WithHint("remove them, or derive it from a complex type")
	}
	if u.Version == dialect.TOSCA20 {
		r.defineScalar(u, t, body)
	}
	t.Values.Type = t
	r.restrict(u, &t.Values, body)
	t.Values.Type = nil
}

func (r *reading) checkFunctionDefinitions(u *unit) {
	for _, function := range u.Root.Get("functions").Fields() {
		for _, signature := range function.Value.Get("signatures").Elements() {
			for _, schema := range slices.Concat(signature.Get("arguments").Elements(), signature.Get("optional_arguments").Elements()) {
				r.readSchema(u, nil, yamldoc.Entry{Key: schema, Value: schema})
			}
			r.readSchema(u, nil, signature.Field("result"))
		}
	}
}
