package project

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Files is a file system in memory: contents by slash-separated path. Folders
// exist wherever a path leads through them.
type Files map[string][]byte

// Paths returns the paths of the files in order.
func (f Files) Paths() []string { return slices.Sorted(maps.Keys(f)) }

// Size returns the bytes of all files together.
func (f Files) Size() (size int) {
	for _, data := range f {
		size += len(data)
	}
	return size
}

// Open implements [fs.FS].
func (f Files) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	if data, ok := f[name]; ok {
		return &openFile{Reader: bytes.NewReader(data), info: info{name: path.Base(name), size: len(data)}}, nil
	}
	entries := f.children(name)
	if len(entries) == 0 && name != "." {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return &openFolder{info: info{name: path.Base(name), isDir: true}, unread: entries}, nil
}

func (f Files) children(folder string) []fs.DirEntry {
	prefix := folder + "/"
	if folder == "." {
		prefix = ""
	}
	found := map[string]info{}
	for name, data := range f {
		if below, ok := strings.CutPrefix(name, prefix); ok {
			if child, _, isDir := strings.Cut(below, "/"); isDir {
				found[child] = info{name: child, isDir: true}
			} else {
				found[child] = info{name: child, size: len(data)}
			}
		}
	}
	return inOrder(found)
}

func inOrder(found map[string]info) []fs.DirEntry {
	entries := make([]fs.DirEntry, 0, len(found))
	for _, name := range slices.Sorted(maps.Keys(found)) {
		entries = append(entries, fs.FileInfoToDirEntry(found[name]))
	}
	return entries
}

// indexedFiles suits a walk through every folder. Files itself goes through all of its paths to list one.
type indexedFiles struct {
	Files
	folders map[string]map[string]info
}

func (f Files) indexed() indexedFiles {
	folders := map[string]map[string]info{}
	for name, data := range f {
		for entry := (info{size: len(data)}); path.Dir(name) != name; entry = (info{isDir: true}) {
			entry.name, name = path.Base(name), path.Dir(name)
			if folders[name] == nil {
				folders[name] = map[string]info{}
			}
			folders[name][entry.name] = entry
		}
	}
	return indexedFiles{f, folders}
}

func (f indexedFiles) ReadDir(folder string) ([]fs.DirEntry, error) {
	return inOrder(f.folders[folder]), nil
}

// IsSafePath reports whether a file of that name stays inside the folder that
// it is written to, on every system, and away from a repository's own files.
func IsSafePath(name string) bool {
	unsafeRune := func(r rune) bool { return r < ' ' || r == '\\' || r == 0x7f }
	isGit := func(part string) bool { return strings.EqualFold(part, ".git") }
	hasDrive := len(name) > 1 && name[1] == ':'
	return fs.ValidPath(name) && name != "." && !hasDrive &&
		!strings.ContainsFunc(name, unsafeRune) && !slices.ContainsFunc(strings.Split(name, "/"), isGit)
}

type info struct {
	name  string
	size  int
	isDir bool
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return int64(i.size) }
func (i info) ModTime() time.Time { return time.Time{} }
func (i info) IsDir() bool        { return i.isDir }
func (i info) Sys() any           { return nil }

func (i info) Mode() fs.FileMode {
	if i.isDir {
		return fs.ModeDir | 0o755
	}
	return 0o644
}

type openFile struct {
	*bytes.Reader
	info info
}

func (f *openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFile) Close() error               { return nil }

type openFolder struct {
	info   info
	unread []fs.DirEntry
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFolder) Close() error               { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.info.name, Err: fs.ErrInvalid}
}

func (f *openFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n:n]
	f.unread = f.unread[n:]
	return entries, nil
}
