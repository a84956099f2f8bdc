package load

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// listedFS lists each folder once, and does not ask the system for a name that a listed folder
// lacks. An analysis tries many such names: each of a plugin's tasks could be a script.
type listedFS struct {
	fs.FS
	listings sync.Map // by folder
}

type listing struct {
	entries []fs.DirEntry
	names   map[string]bool // in lower case, since many systems ignore case
}

func (l *listedFS) ReadDir(folder string) ([]fs.DirEntry, error) {
	if known, isListed := l.listings.Load(folder); isListed {
		return slices.Clone(known.(*listing).entries), nil
	}
	entries, err := fs.ReadDir(l.FS, folder)
	if err == nil {
		names := make(map[string]bool, len(entries))
		for _, entry := range entries {
			names[strings.ToLower(entry.Name())] = true
		}
		l.listings.Store(folder, &listing{slices.Clone(entries), names})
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
	for end := strings.LastIndexByte(name, '/'); end >= 0; end = strings.LastIndexByte(name, '/') {
		base := name[end+1:]
		name = name[:end]
		if known, isListed := l.listings.Load(name); isListed {
			return !known.(*listing).names[strings.ToLower(base)] && !strings.ContainsFunc(base, func(r rune) bool { return r > unicode.MaxASCII })
		}
	}
	return false
}
