// Package survey finds the blueprints below a folder, and tells them from the files that
// they import and from other YAML. It reads files, but analyses none.
package survey

import (
	"io/fs"
	"path"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// File is a file that concerns toscanvas.
type File struct {
	Path string // in the file system that was surveyed
	Kind Kind
	// Root is the folder of the unpacked package that holds the file, or else the file's own.
	Root string
	// IsImported reports that another file of the survey imports this one by its path.
	// A package's main file and a blueprint.yaml never count as imported.
	IsImported bool

	imports []string
}

// Survey is what lies below a folder.
type Survey struct {
	// Files are in the order of a walk. Other YAML, such as a file of inputs, is not among them.
	Files []File
	// Errors are for what could not be read, or is a faulty project file. The walk goes on past them.
	Errors []error

	fsys     fs.FS
	links    map[string]string   // the target of each symbolic link that the walk met
	imports  map[string][]string // what each file imports, other YAML too
	packages []string            // folders with a TOSCA.meta
}

// Folder surveys one or more folders of fsys, whose top is "" or ".". It leaves out what Git ignores, what
// a project file excludes, the folders of tools, and folders behind symbolic links. The folders above
// are read for their .gitignore and their project file, so give it an fsys that reaches them.
func Folder(fsys fs.FS, folders ...string) *Survey {
	s := &Survey{fsys: fsys, links: map[string]string{}, imports: map[string][]string{}}
	for _, folder := range folders {
		s.walkFrom(path.Clean(folder))
	}
	s.dropRepeats()
	s.classifyAll()
	s.markImported()
	return s
}

// MainFiles returns the paths of the blueprints that no other file imports.
func (s *Survey) MainFiles() (paths []string) {
	for _, f := range s.Files {
		if f.Kind == Blueprint && !f.IsImported {
			paths = append(paths, f.Path)
		}
	}
	return paths
}

// Real returns a path without the symbolic links that lie below the surveyed folder.
func (s *Survey) Real(name string) string {
	const mostLinks = 40
	for range mostLinks {
		link := name
		for link != "." && s.links[link] == "" {
			link = path.Dir(link)
		}
		if link == "." {
			break
		}
		name = path.Join(s.links[link], name[len(link):])
	}
	return name
}

// dropRepeats keeps a file once, also if folders overlap or a symbolic link leads to it.
func (s *Survey) dropRepeats() {
	found, kept := map[string]bool{}, map[string]bool{}
	for _, f := range s.Files {
		found[f.Path] = true
	}
	s.Files = slices.DeleteFunc(s.Files, func(f File) bool {
		isRepeat := kept[f.Path] || s.links[f.Path] != "" && found[s.Real(f.Path)]
		kept[f.Path] = true
		return isRepeat
	})
}

func (s *Survey) classifyAll() {
	errs := make([]error, len(s.Files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range s.Files {
		group.Go(func() error {
			errs[i] = s.Files[i].classify(s.fsys)
			return nil
		})
	}
	_ = group.Wait() // the errors are kept in the order of the files
	s.Errors = append(s.Errors, slices.DeleteFunc(errs, func(err error) bool { return err == nil })...)
}

// markImported also makes the main file of each package a blueprint, and drops other YAML.
func (s *Survey) markImported() {
	imported, entries := map[string]bool{}, map[string]bool{}
	for _, f := range s.Files {
		s.imports[s.Real(f.Path)] = f.imports
		for _, name := range f.imports {
			imported[s.Real(name)] = true
		}
	}
	for _, folder := range s.packages {
		if p, err := project.FromFS(s.fsys, folder); err == nil {
			entries[p.Entry] = true
		} else {
			s.Errors = append(s.Errors, &fs.PathError{Op: "open", Path: folder, Err: err})
		}
	}
	for i := range s.Files {
		f := &s.Files[i]
		if entries[f.Path] {
			f.Kind = Blueprint
		} else {
			f.IsImported = imported[s.Real(f.Path)] && (f.Kind != Blueprint || stem(f.Path) != "blueprint")
		}
	}
	s.Files = slices.DeleteFunc(s.Files, func(f File) bool { return f.Kind == other })
}
