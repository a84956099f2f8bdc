package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Reasons why files cannot be read.
var (
	ErrOutside  = errors.New("it lies outside the blueprint's folder")
	ErrTooLarge = errors.New("it holds more than 100 MB or 5,000 files")
	errCircle   = errors.New("its links lead in a circle")
)

// missingError is [fs.ErrNotExist] without the path, which the caller words as the user wrote it.
type missingError struct{}

func (missingError) Error() string { return "there is no such file" }
func (missingError) Unwrap() error { return fs.ErrNotExist }

// File is a file that was read.
type File struct {
	Path       string // in the project's FS
	Data       []byte
	Executable bool
}

// Omission is a file or folder that was left out.
type Omission struct {
	Path   string // in the project's FS
	Reason error  // an [*Exclusion], or why it could not be taken
}

// Read returns the file at a path of p.FS, or the files below the folder there, in order.
// It leaves out, and lists, what may not go to the destination; if that is name itself, the
// error is an [*Exclusion]. Symbolic links are followed within p.Root. An error reads as a
// clause about name, and may be [fs.ErrNotExist], [ErrOutside] or [ErrTooLarge].
func (p Project) Read(name string, to Destination) ([]File, []Omission, error) {
	r := reader{Project: p, to: to}
	err := r.read(name, name, nil)
	if errors.Is(err, fs.ErrNotExist) {
		err = missingError{}
	}
	return r.files, r.omitted, err
}

// ReadAll is [Project.ReadFolder] for all of p.Root.
func (p Project) ReadAll(to Destination) ([]File, []Omission, error) {
	return p.ReadFolder(path.Clean(p.Root), to)
}

// ReadFolder is [Project.Read] for a folder in which nothing is known to be needed. It also
// leaves out what cannot be read.
func (p Project) ReadFolder(folder string, to Destination) ([]File, []Omission, error) {
	r := reader{Project: p, to: to, isLenient: true}
	err := r.read(folder, folder, nil)
	return r.files, r.omitted, err
}

// Relative returns the path that leads from a folder to a file or folder, with as many "../" as it takes.
// Both are clean paths of one file system.
func Relative(folder, name string) string {
	for up := ""; ; up, folder = up+"../", path.Dir(folder) {
		if below, isInside := Within(folder, name); isInside || folder == path.Dir(folder) {
			return path.Clean(up + below)
		}
	}
}

// Within returns the path of name below the folder root, and whether it lies there.
// Both are clean paths of one file system, whose top is "" or ".".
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

type reader struct {
	Project
	to        Destination
	isLenient bool

	files   []File
	omitted []Omission
	size    int64
	visits  int
}

// read takes what is at name under the path as. The parents are the folders that are being read.
func (r *reader) read(name, as string, parents []string) error {
	if r.visits++; r.visits > 2*MaxArchiveFiles {
		return ErrTooLarge
	}
	if err := exclusion(path.Base(name), r.to, false); err != nil && len(parents) > 0 {
		return err
	}
	name, err := r.follow(name)
	if err != nil {
		return err
	}
	info, err := fs.Stat(r.FS, name)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return r.readFolder(name, as, parents)
	case isProxyStore(r.FS, name):
		return errProxyStore
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file", path.Base(name))
	}
	if r.size += info.Size(); r.size > MaxArchiveSize || len(r.files) == MaxArchiveFiles {
		return ErrTooLarge
	}
	data, err := fs.ReadFile(r.FS, name)
	switch {
	case err != nil:
		return err
	case r.to == Outgoing && len(parents) > 0 && HoldsPrivateKey(data):
		return ErrPrivateKey
	}
	r.files = append(r.files, File{Path: as, Data: data, Executable: info.Mode()&0o100 != 0})
	return nil
}

func (r *reader) readFolder(name, as string, parents []string) error {
	if slices.Contains(parents, name) {
		return errCircle
	}
	entries, err := fs.ReadDir(r.FS, name)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return isProxyStore(r.FS, path.Join(name, entry.Name())) }) {
		return errProxyStore
	}
	for _, entry := range entries {
		child := path.Join(as, entry.Name())
		err := r.read(path.Join(name, entry.Name()), child, append(parents, name))
		if _, isExcluded := errors.AsType[*Exclusion](err); isExcluded || r.isLenient && err != nil && !errors.Is(err, ErrTooLarge) {
			r.omitted = append(r.omitted, Omission{child, err})
		} else if err != nil {
			return err
		}
	}
	return nil
}

// follow resolves the symbolic links in name. Each step is checked, so that
// no link brings in a file from outside the root, or one that is left out.
func (r *reader) follow(name string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		below, inside := Within(r.Root, name)
		if !inside {
			return "", ErrOutside
		}
		if err := exclusion(below, r.to, true); err != nil {
			return "", err
		}
		link, rest, target := r.firstLink(below)
		switch {
		case link == "":
			return name, nil
		case path.IsAbs(target):
			return "", ErrOutside
		}
		name = path.Join(path.Dir(link), target, rest)
	}
	return "", errCircle
}

func (r *reader) firstLink(below string) (link, rest, target string) {
	link, rest = r.Root, below
	for rest != "" {
		var step string
		step, rest, _ = strings.Cut(rest, "/")
		link = path.Join(link, step)
		if target, err := fs.ReadLink(r.FS, link); err == nil {
			return link, rest, target
		}
	}
	return "", "", ""
}
