// Package resource reads the files that a blueprint names, such as scripts and modules.
package resource

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
)

const mostLinks = 40

// File is a file that was read.
type File struct {
	Path       string
	Data       []byte
	Executable bool
}

// Reasons why a resource cannot be read, besides [fs.ErrNotExist].
var (
	ErrOutside  = errors.New("it lies outside the blueprint's folder")
	ErrTooLarge = errors.New("it holds more than 100 MB or 5,000 files")
)

// Reason says for a message why a resource could not be read.
func Reason(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "there is no such file"
	}
	return err.Error()
}

// Within returns the path of name below the folder root, if it lies there.
func Within(root, name string) (string, bool) {
	switch {
	case root == "" || root == ".":
		return name, fs.ValidPath(name)
	case name == root:
		return ".", true
	default:
		return strings.CutPrefix(name, root+"/")
	}
}

// Read returns the file at name in the project's file system, or all the files
// of the folder there, in order. Their paths start with name. Left out are what
// tools keep in a folder for themselves: history, caches, and state, which holds secrets.
func Read(p project.Project, name string) ([]File, error) {
	r := reader{project: p}
	err := r.read(name, name, 0)
	return r.files, err
}

type reader struct {
	project project.Project
	files   []File
	size    int64
}

func (r *reader) read(name, as string, depth int) error {
	name, err := r.follow(name)
	if err != nil {
		return err
	}
	info, err := fs.Stat(r.project.FS, name)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return r.readFolder(name, as, depth)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file", path.Base(name))
	}
	if r.size += info.Size(); r.size > project.MaxArchiveSize || len(r.files) == project.MaxArchiveFiles {
		return ErrTooLarge
	}
	data, err := fs.ReadFile(r.project.FS, name)
	r.files = append(r.files, File{Path: as, Data: data, Executable: info.Mode()&0o100 != 0})
	return err
}

func (r *reader) readFolder(name, as string, depth int) error {
	if depth > mostLinks {
		return errors.New("its links lead in a circle")
	}
	entries, err := fs.ReadDir(r.project.FS, name)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if isToolData(entry.Name()) {
			continue
		}
		if err := r.read(path.Join(name, entry.Name()), path.Join(as, entry.Name()), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func isToolData(name string) bool {
	switch name {
	case project.CarriedFolder, ".git", ".terraform", ".terragrunt-cache", ".serverless", ".env", ".DS_Store":
		return true
	}
	return strings.Contains(name, ".tfstate")
}

// follow resolves the links in name, so that none can bring in a file from outside the project's root.
func (r *reader) follow(name string) (string, error) {
	for range mostLinks {
		below, inside := Within(r.project.Root, name)
		if !inside {
			return "", ErrOutside
		}
		link, rest, target := r.firstLink(below)
		if link == "" {
			return name, nil
		}
		if path.IsAbs(target) {
			return "", ErrOutside
		}
		name = path.Join(path.Dir(link), target, rest)
	}
	return "", errors.New("its links lead in a circle")
}

func (r *reader) firstLink(below string) (link, rest, target string) {
	link, rest = r.project.Root, below
	for rest != "" {
		var step string
		step, rest, _ = strings.Cut(rest, "/")
		link = path.Join(link, step)
		if target, err := fs.ReadLink(r.project.FS, link); err == nil {
			return link, rest, target
		}
	}
	return "", "", ""
}
