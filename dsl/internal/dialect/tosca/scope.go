package tosca

import (
	"iter"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type typeName struct {
	kind model.TypeKind
	name string
}

// scope is the types that a file and its imports define, the nearest of each name.
type scope struct {
	names   []typeName
	byName  map[typeName]*resolve.Declaration
	aliases map[typeName]*resolve.Declaration // the short names of normative types; made on first use
}

// Prefixes chain, so files that import each other under prefixes have no last name.
const mostReached = 5000

// reach yields u and all that it imports, nearest first, each with the prefix of its names.
func (u *unit) reach() iter.Seq2[string, *unit] {
	return func(yield func(string, *unit) bool) {
		seen := map[imported]bool{}
		var visit func(at imported, trail []*unit) bool
		visit = func(at imported, trail []*unit) bool {
			if seen[at] || slices.Contains(trail, at.unit) || len(seen) > mostReached {
				return true
			}
			seen[at] = true
			return yield(at.prefix, at.unit) && !slices.ContainsFunc(at.imports, func(next imported) bool {
				return !visit(imported{next.unit, at.prefix + next.prefix}, append(trail, at.unit))
			})
		}
		visit(imported{unit: u}, nil)
	}
}

func (u *unit) scope() *scope {
	if u.visible != nil {
		return u.visible
	}
	u.visible = &scope{byName: map[typeName]*resolve.Declaration{}}
	for prefix, other := range u.reach() {
		for _, d := range other.own {
			if name := (typeName{d.Kind, prefix + d.Entry.Name()}); u.visible.byName[name] == nil {
				u.visible.names, u.visible.byName[name] = append(u.visible.names, name), d
			}
		}
	}
	return u.visible
}

// Storage nodes moved between versions, and every version answers to both names.
var respelled = map[string]string{
	"tosca.nodes.BlockStorage": "tosca.nodes.Storage.BlockStorage", "tosca.nodes.Storage.BlockStorage": "tosca.nodes.BlockStorage",
	"tosca.nodes.ObjectStorage": "tosca.nodes.Storage.ObjectStorage", "tosca.nodes.Storage.ObjectStorage": "tosca.nodes.ObjectStorage",
}

// shortNames returns the other names of normative types: what follows
// tosca.<kind>., and each dot-suffix of that, with or without "tosca:".
func (s *scope) shortNames() map[typeName]*resolve.Declaration {
	if s.aliases != nil {
		return s.aliases
	}
	s.aliases = make(map[typeName]*resolve.Declaration, 3*len(s.names))
	add := func(kind model.TypeKind, alias string, d *resolve.Declaration, isExact bool) {
		if name := (typeName{kind, alias}); isExact || s.aliases[name] == nil {
			s.aliases[name], s.aliases[typeName{kind, "tosca:" + alias}] = d, d
		}
	}
	for _, name := range s.names {
		d := s.byName[name]
		for _, spelling := range []string{name.name, respelled[name.name]} {
			if parts := strings.SplitN(spelling, ".", 3); len(parts) == 3 {
				s.aliases[typeName{name.kind, spelling}] = d
				for rest, isExact := parts[2], true; rest != ""; isExact = false {
					add(name.kind, rest, d, isExact)
					_, rest, _ = strings.Cut(rest, ".")
				}
			}
		}
	}
	return s.aliases
}

// declaration returns the nearest declaration of a name in a file and its imports. A file that
// declares nothing, as the many designs of a package do, borrows the scopes of its imports.
func (u *unit) declaration(name typeName) *resolve.Declaration {
	if len(u.own) > 0 || u.visible != nil {
		return u.scope().byName[name]
	}
	for _, other := range u.imports {
		if rest, hasPrefix := strings.CutPrefix(name.name, other.prefix); hasPrefix {
			if d := other.scope().byName[typeName{name.kind, rest}]; d != nil {
				return d
			}
		}
	}
	return nil
}

func (u *unit) find(name typeName) *resolve.Declaration {
	if d := u.declaration(name); d != nil || u.normative == nil {
		return d
	}
	if d := u.normative.scope().byName[name]; d != nil || u.Version == dialect.Alien {
		return d
	}
	return u.normative.scope().shortNames()[name]
}

// lookup returns the type that a unit means by a name, or nil.
func (r *reading) lookup(u *unit, kind model.TypeKind, name string) *model.Type {
	if kind == model.DataType {
		if p := findPrimitive(name, u); p != nil {
			return p
		}
	}
	d := u.find(typeName{kind, name})
	if d == nil && u.Version != dialect.TOSCA20 && !u.IsLenient() {
		r.types.Uses(u.File, nil)
		d = r.entry.find(typeName{kind, name}) // the last resort
	}
	if d == nil && u.Version != dialect.TOSCA20 {
		d = r.findProvided(typeName{kind, name})
	}
	if d == nil {
		return r.wineryType(u, typeName{kind, name})
	}
	r.types.Uses(u.File, d.Type)
	if d.File == r.entry.File && u != r.entry {
		r.entryLendsTypes = true
	}
	return d.Type
}

// findType returns the type that n names, as one of the given kinds, or else a
// placeholder of the first kind. It returns nil if there is no name.
func (r *reading) findType(u *unit, n *yamldoc.Node, kinds ...model.TypeKind) *model.Type {
	if n.IsNull() {
		return nil
	}
	name := dialect.TextOf(n)
	for _, kind := range kinds {
		if t := r.lookup(u, kind, name); t != nil {
			if t.Catalog == implied.NonNormative && !u.IsLenient() {
				r.Warnf(code.NonNormativeType, n.Span, "%s type %q is one of the standard's examples, which a tool need not have", kind, t.Name).
					WithHint("if yours lacks it, define it, or export the blueprint for that tool")
			}
			return t
		}
	}
	if u.IsLenient() || name == "" || u.Version != dialect.Alien && n.Type(yamldoc.YAML12) != yamldoc.String {
		return r.Placeholder(kinds[0], name) // the grammar has spoken, if anything has to
	}
	r.types.Uses(u.File, nil)
	if t := r.findAsToolsDo(u, n, kinds[0]); t != nil {
		return t
	}
	return r.UnknownType(kinds[0], n, typeSection(kinds[0]), func() []string { return u.typeNames(kinds[0]) })
}

// requireType is findType for a place that always has a type.
func (r *reading) requireType(u *unit, n *yamldoc.Node, kind model.TypeKind) *model.Type {
	if t := r.findType(u, n, kind); t != nil {
		return t
	}
	return r.Placeholder(kind, "")
}

func (r *reading) findTypes(u *unit, list *yamldoc.Node, kinds ...model.TypeKind) []*model.Type {
	var types []*model.Type
	for _, item := range list.Elements() {
		if t := r.findType(u, item, kinds...); t != nil {
			types = append(types, t)
		}
	}
	return types
}

func (u *unit) typeNames(kind model.TypeKind) []string {
	var names []string
	if kind == model.DataType {
		names = slices.Clone(u.syntax.Primitives)
	}
	for _, from := range []*unit{u, u.normative} {
		if from == nil {
			continue
		}
		for _, name := range from.scope().names {
			if name.kind != kind {
				continue
			}
			names = append(names, name.name)
			if parts := strings.SplitN(name.name, ".", 3); len(parts) == 3 && from == u.normative && u.Version != dialect.Alien {
				names = append(names, parts[2]) // its short name
			}
		}
	}
	return names
}

// publishTypes fills the blueprint's table with what the main file can name.
func (r *reading) publishTypes() {
	types := &model.Types{ByKind: map[model.TypeKind]model.Table[*model.Type]{}, Aliases: map[model.TypeKind]map[string]*model.Type{}}
	for _, from := range []*unit{r.main.normative, r.main} {
		if from == nil {
			continue
		}
		for _, name := range from.scope().names {
			table := types.ByKind[name.kind]
			table.Set(name.name, from.scope().byName[name].Type)
			types.ByKind[name.kind] = table
		}
	}
	for _, from := range r.provided {
		for _, name := range from.scope().names {
			if table := types.ByKind[name.kind]; !table.Has(name.name) {
				table.Set(name.name, from.scope().byName[name].Type)
				types.ByKind[name.kind] = table
			}
		}
	}
	if r.main.normative != nil && r.main.Version != dialect.Alien {
		types.Aliases = resolve.Derive(r.types, r.main.normative.File, r.main.normative.aliases)
	}
	r.Blueprint.Types = types
}

func (u *unit) aliases() map[model.TypeKind]map[string]*model.Type {
	aliases := map[model.TypeKind]map[string]*model.Type{}
	for name, d := range u.scope().shortNames() {
		if aliases[name.kind] == nil {
			aliases[name.kind] = map[string]*model.Type{}
		}
		aliases[name.kind][name.name] = d.Type
	}
	return aliases
}

func (r *reading) warnOfRedefinitions(u *unit) {
	if quirk.RestatedTypes.Of(u.Vendor) {
		return
	}
	others := slices.Clone(u.imports)
	if u.normative != nil {
		others = append(others, imported{unit: u.normative})
	}
	for _, d := range u.own {
		for _, other := range others {
			hidden := other.declaration(typeName{d.Kind, d.Entry.Name()})
			isWinerysCopy := u.Vendor == quirk.Winery && other.unit == u.normative
			if other.prefix == "" && hidden != nil && hidden != d && !isWinerysCopy {
				warning := r.Warnf(code.DuplicateName, d.Entry.Key.Span, "%s type %q hides an imported or normative one", d.Kind, d.Entry.Name()).
					WithHint("derive a type with a name of its own instead")
				if hidden.Entry.Key.Span.InProject() {
					warning.See(hidden.Entry.Key.Span, "the other is here")
				}
				break
			}
		}
	}
}

// isA is what the languages mean by it. TOSCA 1.x knows a type by its name,
// whichever file or version defines it. An unchecked type may be anything.
func isA(v dialect.Version, t, ancestor *model.Type) bool {
	return ancestor == nil || t != nil && (t.Unchecked || ancestor.Unchecked || t.IsA(ancestor) ||
		v != dialect.TOSCA20 && (t.Derives(ancestor.Name) || respelled[ancestor.Name] != "" && t.Derives(respelled[ancestor.Name])))
}

// isAny reports whether t is one of the allowed types. An empty list allows all.
func isAny(v dialect.Version, t *model.Type, allowed []*model.Type) bool {
	return len(allowed) == 0 || slices.ContainsFunc(allowed, func(ancestor *model.Type) bool { return isA(v, t, ancestor) })
}

func nameList(types []*model.Type) []string {
	return lists.Map(types, func(t *model.Type) string { return t.Name })
}
