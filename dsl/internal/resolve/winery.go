package resolve

import (
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// StoredType is a type that Winery keeps in a file of its own.
type StoredType struct {
	Kind    model.TypeKind
	path    string   // in the project
	catalog *Catalog // that it is, in place of a path
}

var wineryKinds = []model.TypeKind{
	model.NodeType, model.RelationshipType, model.CapabilityType, model.DataType,
	model.ArtifactType, model.InterfaceType, model.PolicyType, model.GroupType,
}

// WineryTypes returns, by name, the types that a Winery file can use with no import:
// those of the repository that the main file lies in, and then those among the user's catalogs.
func (a *Analysis) WineryTypes(f *File) map[string][]StoredType {
	if f.Vendor != quirk.Winery {
		return nil
	}
	if a.stored != nil {
		return a.stored
	}
	a.stored = map[string][]StoredType{}
	for _, repository := range a.wineryRepositories() {
		a.listRepository(repository)
	}
	for _, c := range a.Library.Catalogs {
		if c.Origin != source.UserCatalog || c.Entry().Vendor != quirk.Winery {
			continue
		}
		for _, kind := range wineryKinds {
			for _, e := range c.Entry().Root.Get(string(kind) + "_types").Fields() {
				if a.stored[e.Name()] == nil {
					a.stored[e.Name()] = []StoredType{{Kind: kind, catalog: c}}
				}
			}
		}
	}
	return a.stored
}

// HasStoredTypes reports whether a Winery repository has types for the blueprint, loaded or not.
func (a *Analysis) HasStoredTypes() bool { return len(a.stored) > 0 }

// OpenStored loads the file of a type.
func (a *Analysis) OpenStored(t StoredType) (*File, error) {
	if t.catalog != nil {
		return a.OpenCatalog(t.catalog, a.Entry.Start()), nil
	}
	return a.open(nil, t.path)
}

// wineryRepositories returns the repository of the main file, and the others of its workspace.
func (a *Analysis) wineryRepositories() []string {
	own, ok := project.WineryRepository(a.project.Entry)
	if !ok {
		return nil
	}
	repositories := []string{own}
	if workspace := (project.Project{FS: a.project.FS, Entry: a.project.Entry, Root: own}).InRepository().Root; workspace != own {
		for _, name := range a.foldersIn(workspace) {
			if other := path.Join(workspace, name); other != own {
				repositories = append(repositories, other)
			}
		}
	}
	return repositories
}

// listRepository notes the types at KINDtypes/NAMESPACE/NAME/KindType.tosca. The folders' names are escaped as in a URL.
func (a *Analysis) listRepository(top string) {
	for _, kind := range wineryKinds {
		shelf, file := path.Join(top, string(kind)+"types"), strings.ToUpper(string(kind[:1]))+string(kind[1:])+"Type.tosca"
		for _, namespace := range a.foldersIn(shelf) {
			for _, id := range a.foldersIn(path.Join(shelf, namespace)) {
				if name, err := url.QueryUnescape(namespace + "." + id); err == nil {
					a.stored[name] = append(a.stored[name], StoredType{Kind: kind, path: path.Join(shelf, namespace, id, file)})
				}
			}
		}
	}
}

func (a *Analysis) foldersIn(folder string) (names []string) {
	entries, _ := fs.ReadDir(a.project.FS, folder) // a repository need not have every kind
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}
