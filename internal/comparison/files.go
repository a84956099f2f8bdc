package comparison

import (
	"path"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/record"
)

// files returns both versions of the files that either one uses, by [Comparison.commonPath].
// So the rest of a folder does not count, nor does a file that only the other version names.
func (c *Comparison) files() (files [2]project.Files) {
	var collections [2]*share.Collection
	named := map[string]bool{}
	for side, snap := range c.versions {
		collections[side] = share.Collect(snap, project.Outgoing)
		collections[side].AddMentioned()
		for name := range collections[side].Files {
			named[c.commonPath(Side(side), name)] = true
		}
		imported, _ := record.ReadBlueprint(snap) // a damaged record names no file
		for name := range imported.Files {
			named[name] = true
		}
	}
	delete(named, c.mainFile())
	for side, collection := range collections {
		for name := range named {
			_ = collection.Add(path.Join(path.Dir(collection.Entry), name)) // this version need not have it
		}
		delete(collection.Files, layout.SidecarPath(collection.Entry))
		files[side] = project.Files{}
		for name, data := range collection.Files {
			files[side][c.commonPath(Side(side), name)] = data
		}
		files[side][c.mainFile()] = collection.Files[collection.Entry]
	}
	return files
}

func (c *Comparison) mainFile() string { return path.Base(c.versions[New].Project.Entry) }

// commonPath returns the path by which both versions know a file: that from the main file's folder. Their main files count as one.
func (c *Comparison) commonPath(side Side, name string) string {
	entry := c.versions[side].Project.Entry
	if name == entry {
		return c.mainFile()
	}
	relative, _ := filepath.Rel(path.Dir("/"+entry), "/"+name) // two absolute paths cannot fail
	return filepath.ToSlash(relative)
}
