package verdict

import (
	"cmp"
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// ownTypes returns the types that a tool would be given.
func (j *judge) ownTypes() (own []*model.Type) {
	byKind := j.Blueprint.Types.ByKind
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		for _, t := range byKind[kind].Values() {
			if isOwn(t.Decl) && !t.Unchecked {
				own = append(own, t)
			}
		}
	}
	return own
}

func isOwn(d model.Decl) bool {
	return d.Syntax.Key != nil && d.NameSpan().File.Origin != source.Builtin
}

// ownMembers returns a type's properties and attributes. It may leave out those that [judge.ownTypes] has with the parent.
func ownMembers(t *model.Type) []properties {
	if t.Parent == nil || !isOwn(t.Parent.Decl) {
		return []properties{t.Properties, t.Attributes}
	}
	return []properties{t.Properties.Since(t.Parent.Properties), t.Attributes.Since(t.Parent.Attributes)}
}

// checkTypes looks at what types define, used or not.
func (j *judge) checkTypes() {
	j.checkEntrySchemas(j.Blueprint.Inputs, j.Blueprint.Outputs)
	for _, t := range j.ownTypes() {
		parent := cmp.Or(t.Parent, &model.Type{})
		j.checkEntrySchemas(ownMembers(t)...)
		for name, in := range t.Interfaces.All() {
			j.checkEntrySchemas(in.Parameters)
			inherited := cmp.Or(parent.Interfaces.Get(name), &model.Interface{})
			for _, op := range in.Operations.Since(inherited.Operations).Values() {
				j.checkEntrySchemas(op.Parameters)
			}
		}
		j.checkDistinct(t.Syntax.Value.Get("requirements"))
		for _, e := range t.Syntax.Value.Get("interfaces").Fields() {
			if e.Value.Get("type") == nil && (!parent.Interfaces.Has(e.Name()) || t.Syntax.Value.Get("derived_from") == nil) {
				j.refuse(quirk.UntypedInterfaces, e.Key.Span, "")
			}
		}
		for name, def := range t.Requirements.All() {
			if was := parent.Requirements.Get(name); was != nil && (!isA(def.Capability, was.Capability) || !isA(def.Node, was.Node)) {
				j.refuse(quirk.RetargetedRequirements, def.NameSpan(), "")
			}
		}
	}
}

func isA(t, ancestor *model.Type) bool {
	return ancestor == nil || t != nil && (t.Unchecked || ancestor.Unchecked || t.Derives(ancestor.Name))
}

func (j *judge) checkEntrySchemas(tables ...properties) {
	for _, defs := range tables {
		for _, def := range defs.Values() {
			// A data type may hold itself, so only the schemas that the definition states are followed.
			for s := &def.Schema; s != nil && isOwn(def.Decl); s = s.Entry {
				if (s.Primitive() == "list" || s.Primitive() == "map") && s.EntrySchema() == nil {
					j.refuse(quirk.MissingSchemas, def.NameSpan(), "")
				}
			}
		}
	}
}
