package load

import (
	"io/fs"
	"slices"
	"sync"
)

// listedFS lists each folder once. The survey and the check of every component ask for the same ones.
type listedFS struct {
	fs.FS
	listings sync.Map // by folder
}

func (l *listedFS) ReadDir(folder string) ([]fs.DirEntry, error) {
	if known, isListed := l.listings.Load(folder); isListed {
		return slices.Clone(known.([]fs.DirEntry)), nil
	}
	entries, err := fs.ReadDir(l.FS, folder)
	if err == nil {
		l.listings.Store(folder, slices.Clone(entries))
	}
	return entries, err
}

func (l *listedFS) Stat(name string) (fs.FileInfo, error)  { return fs.Stat(l.FS, name) }
func (l *listedFS) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(l.FS, name) }
func (l *listedFS) ReadLink(name string) (string, error)   { return fs.ReadLink(l.FS, name) }
