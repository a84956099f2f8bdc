package load

import (
	"io/fs"
	"path"
	"strings"
	"sync"
	"unicode"
)

// listedFS remembers what the folders that it has listed hold, and does not ask the system for a name that
// they lack. An analysis tries many such names: each of a plugin's tasks could be a script.
type listedFS struct {
	fs.FS
	listings sync.Map // from a folder to the set of its names, in lower case, since many systems ignore case
}

func (l *listedFS) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(l.FS, folder)
	if err == nil {
		names := make(map[string]bool, len(entries))
		for _, entry := range entries {
			names[strings.ToLower(entry.Name())] = true
		}
		l.listings.Store(folder, names)
	}
	return entries, err
}

func (l *listedFS) Open(name string) (fs.File, error) {
	if l.lacks(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return l.FS.Open(name)
}

func (l *listedFS) Stat(name string) (fs.FileInfo, error) {
	if l.lacks(name) {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
	}
	return fs.Stat(l.FS, name)
}

func (l *listedFS) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(l.FS, name) }
func (l *listedFS) ReadLink(name string) (string, error)   { return fs.ReadLink(l.FS, name) }

// lacks asks the nearest listed folder above a path. Systems differ in which names beyond ASCII they take as the same.
func (l *listedFS) lacks(name string) bool {
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if names, isListed := l.listings.Load(path.Dir(name)); isListed {
			base := path.Base(name)
			return !names.(map[string]bool)[strings.ToLower(base)] && !strings.ContainsFunc(base, func(r rune) bool { return r > unicode.MaxASCII })
		}
	}
	return false
}
