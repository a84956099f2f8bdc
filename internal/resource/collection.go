package resource

import (
	"io/fs"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Collection is the files that go with a blueprint, into a package or a link.
type Collection struct {
	// Files and Entry have paths in the project's file system, until [Collection.Rebase].
	Files project.Files
	Entry string

	snap           *dsl.Snapshot
	leftOut        func(name, reason string)
	tried, scanned map[string]bool
}

// Collect begins with a blueprint's own text. The function hears of each file
// that the blueprint seems to name, but that cannot or should not be taken.
func Collect(snap *dsl.Snapshot, leftOut func(name, reason string)) *Collection {
	c := &Collection{
		Files: project.Files{}, Entry: snap.Project.Entry,
		snap: snap, leftOut: leftOut, tried: map[string]bool{}, scanned: map[string]bool{},
	}
	for _, document := range snap.Documents {
		c.Files[document.File.Path] = document.File.Bytes()
	}
	return c
}

// Size returns the bytes of all files.
func (c *Collection) Size() (size int) {
	for _, data := range c.Files {
		size += len(data)
	}
	return size
}

// Has reports whether a file has been collected.
func (c *Collection) Has(name string) bool {
	_, isCollected := c.Files[name]
	return isCollected
}

// Add collects the file or folder at a path of the project's file system.
func (c *Collection) Add(name string) error {
	if c.Has(name) {
		return nil
	}
	files, err := Read(c.snap.Project, name)
	if err != nil {
		return err
	}
	for _, file := range files {
		c.Put(file.Path, file.Data)
	}
	return nil
}

// Put keeps what is collected already: the text that was analysed may be newer than the file.
func (c *Collection) Put(name string, data []byte) {
	if !c.Has(name) {
		c.Files[name] = data
	}
}

// Rebase makes the nearest folder that holds all files the root.
func (c *Collection) Rebase() {
	root := path.Dir(c.Entry)
	for name := range c.Files {
		for root != "." {
			if _, inside := Within(root, name); inside {
				break
			}
			root = path.Dir(root)
		}
	}
	rebased := make(project.Files, len(c.Files))
	for name, data := range c.Files {
		below, _ := Within(root, name)
		rebased[below] = data
	}
	c.Files = rebased
	c.Entry, _ = Within(root, c.Entry)
}

// Places returns where a named file may be. Many TOSCA packages write paths from their root, not from the naming file.
func (c *Collection) Places(name string, from source.Span) []string {
	var places []string
	if place, ok := c.snap.ResourcePath(name, from); ok {
		places = append(places, place)
	}
	if c.snap.Dialect.Family != model.Cloudify && fs.ValidPath(name) {
		places = append(places, path.Join(c.snap.Project.Root, name))
	}
	return slices.Compact(places)
}
