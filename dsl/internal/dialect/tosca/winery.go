package tosca

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// wineryRoot is what Winery writes as the parent of a type that has none.
const wineryRoot = "tosca.entity.Root"

// importFromRepository imports the types that a file of a Winery repository names. Such a file has no
// imports: Winery finds a type by its name. The repository's copies of the normative types are passed over.
func (r *reading) importFromRepository(u *unit) {
	shelf := r.WineryTypes(u.File)
	seen := map[*resolve.File]bool{u.File: true}
	take := func(name string) {
		for _, stored := range shelf[name] {
			if u.normative != nil && u.normative.Root.Get(typeSection(stored.Kind)).Get(name) != nil {
				continue
			}
			if f, err := r.OpenStored(stored); err == nil && !seen[f] {
				seen[f] = true
				r.addImport(u, f, "", source.Span{})
				r.stored[typeName{stored.Kind, name}] = r.units[f]
			}
		}
	}
	if len(shelf) > 0 {
		eachMention("", u.Root, func(_, name string) { take(name) })
	}
	if r.LoadsEverything && u.File == r.Entry {
		for _, name := range slices.Sorted(maps.Keys(shelf)) {
			take(name)
		}
	}
}

// wineryType returns what only Winery finds by a name, or nil: the type in the folder of
// that name, whatever its file calls it, or a scalar-unit type by its last word, such as size.
func (r *reading) wineryType(u *unit, name typeName) *model.Type {
	if holder := r.stored[name]; holder != nil && len(holder.own) == 1 && holder.own[0].Kind == name.kind {
		return holder.own[0].Type
	}
	if u.Vendor != quirk.Winery || name.kind != model.DataType {
		return nil
	}
	return findPrimitive("scalar-unit."+name.name, u)
}

// wineryFile returns the path of an artifact's file. A repository keeps it under files, most often in a folder
// for the artifact, and for its node if it is a template's. In a CSAR its path starts at the top, with a slash.
func (r *reading) wineryFile(u *unit, file, artifact string, of *template) string {
	folder := path.Join("files", artifact)
	if of != nil {
		folder = path.Join("files", of.name, artifact)
	}
	files := r.ProjectOf(u.File)
	for _, stored := range []string{path.Join(folder, file), path.Join("files", file)} {
		if isFile(files.FS, path.Join(path.Dir(u.File.File.Path), stored)) {
			return stored
		}
	}
	if isFile(files.FS, path.Join(".", files.Root, file)) {
		return strings.TrimPrefix(file, "/")
	}
	return file
}

func isFile(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && !info.IsDir()
}
