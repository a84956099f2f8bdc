package project

import (
	"io/fs"
	"maps"
)

// Overlay returns base with some files replaced or added. Folders are listed as base has them.
func Overlay(base fs.FS, files Files) fs.FS {
	if earlier, ok := base.(overlay); ok {
		merged := Files{}
		maps.Copy(merged, earlier.top)
		maps.Copy(merged, files)
		return overlay{earlier.base, merged}
	}
	return overlay{base, files}
}

type overlay struct {
	base fs.FS
	top  Files
}

func (o overlay) Open(name string) (fs.File, error)      { return o.holder(name).Open(name) }
func (o overlay) Stat(name string) (fs.FileInfo, error)  { return fs.Stat(o.holder(name), name) }
func (o overlay) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(o.holder(name), name) }
func (o overlay) ReadLink(name string) (string, error)   { return fs.ReadLink(o.holder(name), name) }

func (o overlay) holder(name string) fs.FS {
	if _, replaced := o.top[name]; replaced {
		return o.top
	}
	return o.base
}
