package project

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

var wineryFolders = []string{
	"servicetemplates", "nodetypes", "relationshiptypes", "capabilitytypes", "datatypes", "artifacttypes", "interfacetypes", "policytypes", "grouptypes",
}

// WineryRepository returns the top of the Winery repository in which a file lies, going by its path:
// TOP/nodetypes/NAMESPACE/NAME/NodeType.tosca, and so on for each kind of type and for service templates.
func WineryRepository(file string) (top string, ok bool) {
	if path.Ext(file) != ".tosca" {
		return "", false
	}
	parts := strings.Split(file, "/")
	for i := len(parts) - 4; i >= 0; i-- {
		if slices.Contains(wineryFolders, parts[i]) {
			return path.Join(".", path.Join(parts[:i]...)), true
		}
	}
	return "", false
}

// InRepository returns the project with its Root widened to the Winery repository that holds
// its main file, or to the workspace of several that holds that one. The files of its types lie there.
func (p Project) InRepository() Project {
	top, ok := WineryRepository(p.Entry)
	if !ok {
		return p
	}
	if _, err := fs.Stat(p.FS, path.Join(path.Dir(top), "repositories.json")); err == nil {
		top = path.Dir(top)
	}
	if _, isWider := Within(top, p.Root); isWider {
		p.Root = top
	}
	return p
}
