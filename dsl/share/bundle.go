package share

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Bundle is what a link holds.
type Bundle struct {
	Tree
	// Catalogs are the user's own catalogs that the blueprint needs. Earlier ones win.
	Catalogs []Tree
	// Reader names the tool that the blueprint is checked for. It is empty for the standard.
	Reader string
	// Other is the version that the blueprint is compared with, or nil.
	Other *OtherVersion
}

// Tree is a blueprint or a catalog with its files. A blueprint's layout is one
// of them, under the name that it has on disk.
type Tree struct {
	Entry string // the main file
	Files project.Files
}

// Project returns the tree for analysis.
func (t Tree) Project() project.Project { return project.Project{FS: t.Files, Entry: t.Entry} }

// Rebased returns the tree with paths that start at the deepest folder that holds all its files.
func (t Tree) Rebased() Tree { return t.rebasedAt(t.commonFolder()) }

func (t Tree) rebasedAt(root string) Tree {
	rebased := Tree{Entry: strings.TrimPrefix(t.Entry, root+"/"), Files: make(project.Files, len(t.Files))}
	for name, data := range t.Files {
		rebased.Files[strings.TrimPrefix(name, root+"/")] = data
	}
	return rebased
}

// RebasedAmong is [Tree.Rebased] for one of several catalogs. It keeps as many folders as tell
// its main file from the others of that name, since an import picks one by the end of its path.
func (t Tree) RebasedAmong(catalogs []*source.File) Tree {
	top := t.commonFolder()
	isAlike := func(other *source.File) bool {
		return other.Path != t.Entry && strings.HasSuffix("/"+other.Path, strings.TrimPrefix(t.Entry, top))
	}
	for top != "." && slices.ContainsFunc(catalogs, isAlike) {
		top = path.Dir(top)
	}
	return t.rebasedAt(top)
}

func (t Tree) commonFolder() string {
	root := path.Dir(t.Entry)
	for name := range t.Files {
		for root != "." && !strings.HasPrefix(name, root+"/") {
			root = path.Dir(root)
		}
	}
	return root
}

func (b Bundle) check() error {
	count := 0
	for _, t := range append([]Tree{b.Tree}, b.Catalogs...) {
		if count += len(t.Files); count > project.MaxArchiveFiles {
			return ErrTooLarge
		}
		if err := t.check(); err != nil {
			return err
		}
	}
	if b.Other != nil {
		return Bundle{Tree: b.Other.Tree, Catalogs: b.Other.Catalogs}.check()
	}
	return nil
}

func (t Tree) has(name string) bool {
	_, exists := t.Files[name]
	return exists
}

func (t Tree) check() error {
	const longestPath = 1024
	for _, name := range t.Files.Paths() {
		if len(name) > longestPath || !project.IsSafePath(name) {
			return fmt.Errorf("the path %.200q is not safe to write", name)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if t.has(folder) {
				return fmt.Errorf("%q is both a file and a folder", folder)
			}
		}
	}
	if !t.has(t.Entry) {
		return fmt.Errorf("the main file %.200q is not among the files", t.Entry)
	}
	return nil
}

// The JSON of version 1. Keys may be added, but none may change its meaning.
type (
	wireBundle struct {
		wireTree
		Catalogs []wireTree `json:"catalogs,omitempty"`
		Reader   string     `json:"reader,omitempty"`
		Other    *wireOther `json:"other,omitempty"`
	}
	wireTree struct {
		Entry  string            `json:"entry"`
		Files  map[string]string `json:"files,omitempty"`
		Binary map[string][]byte `json:"binary,omitempty"` // files that are not UTF-8, in base64
	}
)

func toWire(b Bundle) wireBundle {
	w := wireBundle{wireTree: b.wire(), Reader: b.Reader}
	for _, catalog := range b.Catalogs {
		w.Catalogs = append(w.Catalogs, catalog.wire())
	}
	if b.Other != nil {
		w.Other = b.Other.wire(b)
	}
	return w
}

func (t Tree) wire() wireTree {
	w := wireTree{Entry: t.Entry, Files: map[string]string{}, Binary: map[string][]byte{}}
	for name, data := range t.Files {
		if utf8.Valid(data) {
			w.Files[name] = string(data)
		} else {
			w.Binary[name] = data
		}
	}
	return w
}

func (w wireBundle) bundle() (b Bundle, err error) {
	b = Bundle{Tree: w.tree(), Reader: w.Reader}
	for _, catalog := range w.Catalogs {
		b.Catalogs = append(b.Catalogs, catalog.tree())
	}
	if w.Other != nil {
		b.Other, err = w.Other.version(b)
	}
	return b, err
}

func (w wireTree) tree() Tree {
	t := Tree{Entry: w.Entry, Files: project.Files{}}
	for name, text := range w.Files {
		t.Files[name] = []byte(text)
	}
	for name, data := range w.Binary {
		t.Files[name] = data
	}
	return t
}
