package assist

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

func (a *Assistant) catalogs() []model.Catalog {
	if a.library == nil {
		a.library = a.snap.Library()
	}
	return a.library
}

// typeOptions lists the types of a kind, those that are imported already first.
func (a *Assistant) typeOptions(kind model.TypeKind) []Option {
	var options []Option
	if kind == model.DataType {
		options = plainOptions(a.syntax.Primitives...)
	}
	for _, catalog := range a.catalogs() {
		detail := catalog.Title
		if !catalog.Imported {
			detail += " (not imported)"
		}
		for _, t := range catalog.Types {
			if t.Kind == kind {
				options = append(options, Option{Text: t.Name, Detail: detail, Doc: t.Description})
			}
		}
	}
	return distinct(options)
}

func (a *Assistant) nameOptions(symbol model.Symbol) []Option {
	var options []Option
	switch symbol {
	case model.NodeSymbol:
		for _, node := range a.snap.Nodes.Values() {
			options = append(options, nodeOption(node))
		}
	case model.InputSymbol:
		for name, input := range a.snap.Inputs.All() {
			options = append(options, Option{Text: name, Detail: typeNameOf(input), Doc: input.Description})
		}
	case model.GroupSymbol:
		options = plainOptions(a.snap.Groups.Names()...)
	case model.SecretSymbol:
		options = plainOptions(a.secrets()...)
	}
	return options
}

func nodeOption(node *model.Node) Option {
	return Option{Text: node.Name, Detail: shortName(node.Type.Name), Doc: node.Description}
}

func typeNameOf(p *model.Property) string {
	if p.Type == nil {
		return ""
	}
	return p.Type.Name
}

// secrets returns the names of the secrets that the blueprint reads, sorted.
func (a *Assistant) secrets() []string {
	var names []string
	for _, ref := range a.snap.References {
		if ref.Symbol == model.SecretSymbol && ref.Name != "" {
			names = append(names, ref.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// targetOptions lists the nodes that the link which f is part of could end at.
func (f *field) targetOptions(requirement string) []Option {
	// Without the link itself, which would count against the node's limits.
	from := *f.node
	from.Links = slices.DeleteFunc(slices.Clone(from.Links), func(l *model.Link) bool { return l == f.link })
	wiresTo := f.snap.Wiring(&from, requirement)
	var options []Option
	for _, target := range f.snap.Nodes.Values() {
		if wires, _ := wiresTo(target); target != f.node && (len(wires) > 0 || f.link != nil && f.link.Target == target) {
			options = append(options, nodeOption(target))
		}
	}
	return options
}

const mostFileOptions = 500

// fileOptions lists the project's files, as the place of f would name them.
func (f *field) fileOptions() []Option {
	owner := f
	for owner.parent != nil {
		owner = owner.parent
	}
	folder, inside := f.snap.ResourcePath(".", owner.span())
	if !inside {
		return nil
	}
	return plainOptions(slices.DeleteFunc(f.filesBelow(folder), func(name string) bool {
		return f.snap.Document(path.Join(folder, name)) != nil || strings.HasSuffix(name, ".layout.json")
	})...)
}

func (a *Assistant) filesBelow(folder string) []string {
	var names []string
	// What cannot be read is simply not offered.
	_ = fs.WalkDir(a.snap.Project.FS, folder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || len(names) == mostFileOptions:
			return fs.SkipAll
		case entry.IsDir() && name != folder && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir():
			names = append(names, strings.TrimPrefix(name, folder+"/"))
		}
		return nil
	})
	return names
}

// importOptions lists the catalogs and files that are not imported yet.
func (f *field) importOptions() []Option {
	var options []Option
	for _, catalog := range f.catalogs() {
		if n := len(catalog.Imports); n > 0 && catalog.Origin != source.Project {
			options = append(options, Option{Text: f.show(catalog.Imports[n-1]), Detail: catalog.Title})
		}
	}
	folder := path.Dir(f.snap.Project.Entry)
	if span := f.span(); !span.IsZero() {
		folder = path.Dir(span.Path())
	}
	for _, name := range f.filesBelow(folder) {
		if project.IsYAML(name) && f.snap.Document(path.Join(folder, name)) == nil {
			options = append(options, Option{Text: name})
		}
	}
	return options
}
