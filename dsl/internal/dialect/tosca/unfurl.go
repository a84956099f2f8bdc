package tosca

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// firstParent returns the name of the parent that the model records. Unfurl lets a type derive from several.
func firstParent(d *resolve.Declaration) *yamldoc.Node {
	body := d.Entry.Value
	if parents := body.Get("derived_from").Elements(); len(parents) > 0 {
		return parents[0]
	}
	return body.Get("derived_from")
}

// defineAsUnfurl gives a type the members of its further parents, and reads whether it is open.
func (r *reading) defineAsUnfurl(u *unit, t *model.Type, body *yamldoc.Node) {
	for _, parent := range r.findTypes(u, body.Get("derived_from"), t.Kind) {
		if parent != t.Parent && r.types.Complete(parent) {
			inherit(t, parent)
		}
	}
	if isOpen := body.Get("metadata").Get("additionalProperties"); isOpen != nil {
		t.Open = isTrue(isOpen)
	}
	// A merge directive may bring in members, or parts of one's definition. One that lies deeper is within a value.
	const deepestMember = 2
	if slices.ContainsFunc(resolve.DirectivesIn(body), func(d resolve.Directive) bool { return len(d.Path) <= deepestMember }) {
		t.Unchecked = true
	}
}

// inherit adds what a further parent has and t lacks.
func inherit(t, parent *model.Type) {
	t.Unchecked, t.Open = t.Unchecked || parent.Unchecked, t.Open || parent.Open
	t.Properties, t.Attributes = union(t.Properties, parent.Properties), union(t.Attributes, parent.Attributes)
	t.Capabilities, t.Requirements = union(t.Capabilities, parent.Capabilities), union(t.Requirements, parent.Requirements)
	t.Artifacts, t.Interfaces = union(t.Artifacts, parent.Artifacts), union(t.Interfaces, parent.Interfaces)
	t.Operations = union(t.Operations, parent.Operations)
	ancestors := slices.Concat(t.OtherAncestors, parent.OtherAncestors)
	for ; parent != nil; parent = parent.Parent {
		ancestors = append(ancestors, parent.Name)
	}
	slices.Sort(ancestors)
	t.OtherAncestors = slices.Compact(ancestors)
}

func union[T any](first, second model.Table[T]) model.Table[T] {
	both := first.Extend()
	for name, member := range second.All() {
		if !both.Has(name) {
			both.Set(name, member)
		}
	}
	return both
}

// locateForUnfurl finds an import from the repositories that Unfurl declares by itself, and one
// that ends in #/a/path to a part of a file. It reports whether the import is of such a form.
func (r *reading) locateForUnfurl(from *unit, name, repository *yamldoc.Node) (f *resolve.File, isItsForm bool) {
	target, pointer, hasPointer := strings.Cut(dialect.TextOf(name), "#/")
	switch source := dialect.TextOf(repository); {
	case source == "unfurl" && r.catalogAt(from, target, name.Span) == nil:
		return r.partOfTool(implied.UnfurlTypes, target, name), true
	case source == "unfurl" || source == "self" || source == "spec" && from.Root.Get("repositories").Get(source) == nil:
		f = r.locateFile(from, target, name, nil)
	case hasPointer:
		f = r.locateFile(from, target, name, repository)
	default:
		return nil, false
	}
	if f == nil || !hasPointer {
		return f, true
	}
	part := f.Part(strings.Split(pointer, "/")...)
	if part == nil {
		r.MissingImport(name.Span, dialect.TextOf(name)).WithHint("the file is there, but has no map at /" + pointer)
	}
	if part != nil && part.Version == 0 {
		part = r.inVersion(part, from.Version)
	}
	return part, true
}

// hasUnreadDefinitions reports whether a file has definitions where toscanvas does not look:
// in the section for types of any kind, or behind a merge directive such as +include.
func hasUnreadDefinitions(root *yamldoc.Node) bool {
	return root.Get("types") != nil || slices.ContainsFunc(resolve.DirectivesIn(root), func(d resolve.Directive) bool {
		return len(d.Path) < 2 || len(d.Path) == 2 && slices.Contains([]string{"topology_template", "imports"}, d.Path[0].Name())
	})
}
