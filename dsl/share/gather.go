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
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Gather collects what a blueprint needs to open the same way elsewhere: its
// YAML files, its layout, the files that it names, such as scripts, and the
// user's catalogs that it uses. Nothing else in its folder is taken, and paths
// start at the deepest folder that holds them all.
func Gather(s *dsl.Snapshot) (Bundle, error) {
	g := gatherer{snapshot: s, files: project.Files{}, tried: map[string]bool{}}
	for _, document := range s.Documents {
		g.files[document.File.Path] = document.File.Bytes()
	}
	g.add(layout.SidecarPath(s.Project.Entry))
	for _, document := range s.Documents {
		g.addNamedIn(document.Root)
	}
	return Bundle{Tree: rebased(s.Project.Entry, g.files), Catalogs: usedCatalogs(s)}, g.err
}

type gatherer struct {
	snapshot *dsl.Snapshot
	files    project.Files
	tried    map[string]bool
	size     int64
	err      error
}

// addNamedIn adds each file whose path is a value below n. Plugins take paths
// in properties of every name, so no list of keys would find them all.
func (g *gatherer) addNamedIn(n *yamldoc.Node) {
	if n.Kind == yamldoc.Scalar {
		if name, ok := g.snapshot.ResourcePath(n.Text, n.Span); ok {
			g.add(name)
		}
	}
	for _, item := range n.Items {
		g.addNamedIn(item)
	}
	for _, entry := range n.Entries {
		g.addNamedIn(entry.Value)
	}
}

// add takes a regular file if it exists. A symbolic link may lead anywhere, so it is left out.
func (g *gatherer) add(name string) {
	if _, held := g.files[name]; held || g.tried[name] || g.err != nil {
		return
	}
	g.tried[name] = true
	info, err := fs.Lstat(g.snapshot.Project.FS, name)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	if g.size += info.Size(); g.size > maxInflated {
		g.err = ErrTooLarge
		return
	}
	g.files[name], g.err = fs.ReadFile(g.snapshot.Project.FS, name)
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
			used = append(used, rebased(catalog.Entry, reachable(catalog.Entry, files)))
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

// rebased drops the folders that all paths start with.
func rebased(entry string, files project.Files) Tree {
	prefix, _ := path.Split(entry)
	for name := range files {
		for !strings.HasPrefix(name, prefix) {
			prefix, _ = path.Split(strings.TrimSuffix(prefix, "/"))
		}
	}
	t := Tree{Entry: entry[len(prefix):], Files: make(project.Files, len(files))}
	for name, data := range files {
		t.Files[name[len(prefix):]] = data
	}
	return t
}
