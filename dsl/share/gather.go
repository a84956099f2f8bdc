package share

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Gather collects what a blueprint needs to open the same way elsewhere: its
// YAML files, its layout, the files and folders that it names, such as scripts
// and modules, those that these name in turn, and the user's catalogs that it uses. Secrets, private keys
// and the rest of its folder stay behind. Paths start at the deepest folder that
// holds all that is taken.
func Gather(s *dsl.Snapshot) (Bundle, error) { return Collect(s, project.Outgoing).Bundle() }

// Bundle adds what [Gather] describes to the collection, and returns all of it.
// If that is too much for a share link, the bundle comes with [ErrTooLarge].
func (c *Collection) Bundle() (Bundle, error) {
	_ = c.Add(layout.SidecarPath(c.Entry)) // a blueprint needs no layout
	c.AddMentioned()
	bundle := Bundle{Tree: c.Rebase(c.Tree), Catalogs: usedCatalogs(c.snap)}
	if reader := c.snap.Reader(); reader != dsl.Readers()[0].Name && c.snap.Dialect.Traits().NamedReaders {
		bundle.Reader = reader
	}
	if bundle.Files.Size() > maxInflated {
		return bundle, ErrTooLarge
	}
	return bundle, nil
}

// usedCatalogs returns the workspace's catalogs that the blueprint loaded, each
// with the loaded files that it may have imported.
func usedCatalogs(s *dsl.Snapshot) []Tree {
	catalogs := s.Workspace().Catalogs()
	var used []Tree
	for _, catalog := range catalogs {
		files := project.Files{}
		for _, file := range s.CatalogFiles {
			isAnother := file.Path != catalog.Entry && slices.ContainsFunc(catalogs, func(c project.Project) bool {
				return c.Entry == file.Path && path.Dir(c.Entry) != path.Dir(catalog.Entry)
			})
			if !isAnother && holds(catalog, file) {
				files[file.Path] = file.Bytes()
			}
		}
		if _, ok := files[catalog.Entry]; ok {
			used = append(used, Tree{Entry: catalog.Entry, Files: reachable(catalog.Entry, files)}.RebasedAmong(s.CatalogFiles))
		}
	}
	return used
}

func holds(p project.Project, file *source.File) bool {
	data, err := fs.ReadFile(p.FS, file.Path)
	return err == nil && bytes.Equal(data, file.Bytes())
}

// reachable returns the entry and the files whose names are mentioned in it, directly or not.
func reachable(entry string, files project.Files) project.Files {
	kept := project.Files{entry: files[entry]}
	for queue := []string{entry}; len(queue) > 0; queue = queue[1:] {
		text := source.NewFile(queue[0], files[queue[0]]).Text
		for name, data := range files {
			if _, done := kept[name]; !done && strings.Contains(text, path.Base(name)) {
				kept[name], queue = data, append(queue, name)
			}
		}
	}
	return kept
}
