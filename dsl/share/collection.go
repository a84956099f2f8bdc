package share

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Collection gathers the files that go with a blueprint, into a share link, a package or a run.
// A file that it holds is never replaced: the text that was analysed may be newer than the disk's.
type Collection struct {
	// Tree has the paths of the project's FS.
	Tree
	// LeftOut is what the blueprint seems to name, or a collected folder holds, but was not taken.
	LeftOut []project.Omission

	snap           *dsl.Snapshot
	to             project.Destination
	tried, scanned map[string]bool
	unscanned      []string        // the files that have been taken since the last search for mentions
	entered        map[string]bool // the main files of the blueprint and of its inner designs
	omitted        map[string]bool // the paths of LeftOut
	listings       map[string]listing
}

// Collect begins a collection with the YAML files that the blueprint has loaded from its project.
func Collect(snap *dsl.Snapshot, to project.Destination) *Collection {
	c := &Collection{
		Tree: Tree{Entry: snap.Project.Entry, Files: project.Files{}},
		snap: snap, to: to, tried: map[string]bool{}, scanned: map[string]bool{},
		omitted: map[string]bool{}, listings: map[string]listing{}, entered: map[string]bool{snap.Project.Entry: true},
	}
	c.addDocuments()
	return c
}

func (c *Collection) addDocuments() {
	for _, document := range c.snap.Documents {
		c.take([]project.File{{Path: document.File.Path, Data: document.File.Bytes()}}, nil)
	}
}

// Add collects the file or folder at a path of the project's FS. Its errors are those of [project.Project.Read].
func (c *Collection) Add(name string) error {
	if c.has(name) {
		return nil
	}
	files, omitted, err := c.snap.Project.Read(name, c.to)
	if err == nil {
		c.take(files, omitted)
	}
	return err
}

// AddNamed is [Collection.Add] for a name as the blueprint writes it at a place. It returns the path that the name means.
func (c *Collection) AddNamed(name string, from source.Span) (place string, err error) {
	err = project.ErrOutside
	for _, place = range c.places(name, from) {
		if err = c.Add(place); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return place, err
}

func (c *Collection) take(files []project.File, omitted []project.Omission) {
	for _, file := range files {
		if !c.has(file.Path) {
			c.Files[file.Path], c.unscanned = file.Data, append(c.unscanned, file.Path)
		}
		if c.omitted[file.Path] {
			delete(c.omitted, file.Path)
			c.LeftOut = slices.DeleteFunc(c.LeftOut, func(o project.Omission) bool { return o.Path == file.Path })
		}
	}
	for _, o := range omitted {
		c.leaveOut(o.Path, o.Reason)
	}
}

func (c *Collection) leaveOut(name string, reason error) {
	if !c.omitted[name] && !c.has(name) {
		c.omitted[name] = true
		c.LeftOut = append(c.LeftOut, project.Omission{Path: name, Reason: reason})
	}
}

// places returns where a named file may be. Many TOSCA packages write paths from their root, not from the naming file.
func (c *Collection) places(name string, from source.Span) []string {
	var places []string
	if place, ok := c.snap.ResourcePath(name, from); ok {
		places = append(places, place)
	}
	if !c.snap.Dialect.Traits().PathsFromEntry && fs.ValidPath(name) {
		places = append(places, path.Join(c.snap.Project.Root, name))
	}
	return slices.Compact(places)
}

// Rebase is [Tree.Rebased] for the collected files, or a copy of them with more. It keeps
// the project's root where paths from there have a meaning: in imports, and in Winery's repositories.
func (c *Collection) Rebase(t Tree) Tree {
	_, isWinerys := project.WineryRepository(t.Entry)
	startsAtRoot := func(imported model.Import) bool { return path.IsAbs(imported.Target) }
	root := path.Clean(c.snap.Project.Root)
	if _, isInside := project.Within(root, t.commonFolder()); isInside && (isWinerys && len(c.snap.Documents) > 1 || slices.ContainsFunc(c.snap.Imports, startsAtRoot)) {
		return t.rebasedAt(root)
	}
	return t.Rebased()
}
