// Package palette lists the types that can be added to a blueprint.
package palette

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/typename"
)

// Params says which palette is wanted.
type Params struct {
	Policies bool `json:"policies,omitempty"` // list policy types, not node types
	// Known is the fingerprint of the palette that the caller has, which is then not sent again.
	Known uint32 `json:"known,omitempty"`
}

// Palette is the types by catalog. Its fingerprint changes whenever they do, and is never 0.
type Palette struct {
	Fingerprint uint32  `json:"fingerprint"`
	Groups      []Group `json:"groups"`
	// Indexed are further catalogs that a search should cover.
	Indexed []Indexed `json:"indexed"`
}

// Group is the types of one catalog, or of one category of its guide. They are in
// the order of the guide or else of the alphabet, with the deprecated ones last.
type Group struct {
	Title string `json:"title"`
	// Page is the catalog's name on the site, if it has a page there.
	Page     string `json:"page,omitempty"`
	Imported bool   `json:"imported"`
	Types    []Type `json:"types"`
}

// Type is one row of the palette.
type Type struct {
	Name        string `json:"name"`
	Short       string `json:"short"`
	Namespace   string `json:"namespace"`
	Icon        string `json:"icon"`
	Description string `json:"description,omitempty"`
	Deprecated  bool   `json:"deprecated,omitempty"`
	// Words are further words that a search finds it by.
	Words []string `json:"words,omitempty"`

	category string
	order    int
}

// Of returns the types that a blueprint can use, those of imported catalogs first.
func Of(snap *dsl.Snapshot, p Params) Palette {
	kind := model.NodeType
	if p.Policies {
		kind = model.PolicyType
	}
	library := snap.Library()
	if p.Policies && snap.Dialect.Traits().BuiltinScaling {
		library = slices.Insert(library, 0, cloudifyScaling())
	}
	palette := Palette{Fingerprint: fingerprint(library, kind)}
	if palette.Fingerprint == p.Known {
		return palette
	}
	palette.Indexed = indexedOf(library)
	// What an author chose to import comes before the base types that everyone has.
	rank := func(c model.Catalog) int {
		isBase := c.Name == catalog.CloudifyTypes || strings.HasPrefix(c.Name, "tosca-") || c.Name == catalog.AlienNormative
		return 2*rankOf(!c.Imported) + rankOf(isBase && c.Imported)
	}
	slices.SortStableFunc(library, func(a, b model.Catalog) int { return rank(a) - rank(b) })
	for _, c := range library {
		palette.Groups = append(palette.Groups, groupsOf(c, kind)...)
	}
	return palette
}

// cloudifyScaling holds the one policy type that is part of Cloudify's language, and so of no catalog.
func cloudifyScaling() model.Catalog {
	scaling := model.Decl{Name: catalog.ScalingPolicy, Description: "Scales the nodes of a group together."}
	return model.Catalog{Title: "Cloudify", Imported: true, Types: []*model.Type{{Decl: scaling, Kind: model.PolicyType}}}
}

func rankOf(later bool) int {
	if later {
		return 1
	}
	return 0
}

func fingerprint(library []model.Catalog, kind model.TypeKind) uint32 {
	var text []byte
	for _, c := range library {
		text = append(append(text, c.Name...), byte(rankOf(c.Imported)), byte(c.Origin))
		for _, t := range c.Types {
			if t.Kind == kind {
				text = append(append(text, t.Name...), t.Description...)
			}
			if t.Kind == kind && t.Guide != nil {
				text = append(append(text, t.Guide.Category+t.Guide.Icon...), strings.Join(t.Guide.Words, " ")...)
			}
		}
	}
	return crc32.ChecksumIEEE(text) | 1
}

// groupsOf lists a catalog's types. DCAE's make two groups: those to design with, and those that they are deployed as.
func groupsOf(c model.Catalog, kind model.TypeKind) []Group {
	group := Group{Title: cmp.Or(c.Title, c.Name), Imported: c.Imported}
	if c.Origin == source.Builtin {
		group.Page = c.Name
	}
	modern := map[string]bool{}
	for _, t := range c.Types {
		if strings.HasPrefix(t.Name, modernCloudifyPrefix) {
			modern[typename.Own(t.Name)] = true
		}
	}
	for _, t := range c.Types {
		if t.Kind == kind && (t.Guide == nil || !t.Abstract) {
			group.Types = append(group.Types, typeOf(t, modern))
		}
	}
	if c.Edition != "" {
		group.Title += " " + c.Edition
		for i := range group.Types {
			group.Types[i].Words = []string{"etsi", wordOf(c.Name)}
		}
	}
	slices.SortStableFunc(group.Types, func(a, b Type) int {
		return cmp.Or(rankOf(a.Deprecated)-rankOf(b.Deprecated), a.order-b.order,
			cmp.Compare(strings.ToLower(a.Namespace+" "+a.Short), strings.ToLower(b.Namespace+" "+b.Short)))
	})
	groups := byCategory(group)
	isDesign := func(t Type) bool { return strings.HasPrefix(t.Name, "tosca.dcae.nodes.") }
	if c.Name != "" && slices.ContainsFunc(group.Types, isDesign) {
		design, deployment := group, group
		design.Title, design.Types = "DCAE design types", slices.DeleteFunc(slices.Clone(group.Types), func(t Type) bool { return !isDesign(t) })
		deployment.Title, deployment.Types = "DCAE deployment types", slices.DeleteFunc(group.Types, isDesign)
		groups = []Group{design, deployment}
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return len(g.Types) == 0 })
}

// byCategory splits a group whose guide has several categories. Its deprecated types then make one group at the end.
func byCategory(whole Group) []Group {
	if !slices.ContainsFunc(whole.Types, func(t Type) bool { return t.category != whole.Types[0].category }) {
		return []Group{whole}
	}
	var groups model.Table[*Group]
	for _, t := range whole.Types {
		category := cmp.Or(t.category, "Other")
		if t.Deprecated {
			category = "Deprecated"
		}
		if !groups.Has(category) {
			groups.Set(category, &Group{Title: whole.Title + " · " + category, Page: whole.Page, Imported: whole.Imported})
		}
		groups.Get(category).Types = append(groups.Get(category).Types, t)
	}
	var split []Group
	for _, group := range groups.Values() {
		split = append(split, *group)
	}
	return split
}

// Cloudify's plugins moved their types under this prefix, and kept the old names for old blueprints.
const modernCloudifyPrefix = "cloudify.nodes."

func typeOf(t *model.Type, modern map[string]bool) Type {
	short := typename.Own(t.Name)
	superseded := t.Kind == model.NodeType && strings.HasPrefix(t.Name, "cloudify.") && !strings.HasPrefix(t.Name, modernCloudifyPrefix) && modern[short]
	description := strings.TrimSpace(t.Description)
	if description == "" && t.Parent != nil {
		description = "Derives from " + t.Parent.Name + "."
	}
	row := Type{
		Name: t.Name, Short: short, Namespace: strings.TrimRight(strings.TrimSuffix(layout.TrimTypePrefix(t.Name), short), ".:"),
		Icon: layout.IconOf(t).Name, Description: description,
		Deprecated: t.Successor != nil || superseded || strings.Contains(strings.ToLower(t.Description), "deprecated"),
	}
	if t.Guide != nil {
		row.Words = t.Guide.Words
	}
	if t.Guide != nil && t.Catalog != "" {
		row.category, row.order = t.Guide.Category, t.Guide.Order
	}
	return row
}
