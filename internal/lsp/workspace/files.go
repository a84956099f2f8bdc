package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/survey"
)

// RealPath resolves the symbolic links in an absolute path, as far as it exists.
func RealPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(RealPath(folder), filepath.Base(path))
	}
	return path
}

// split parts an absolute path into its volume, and its name in the file system that starts there.
func split(path string) (volume, name string) {
	volume = filepath.VolumeName(path) + string(filepath.Separator)
	return volume, filepath.ToSlash(filepath.Clean(strings.TrimPrefix(path, volume)))
}

func join(volume, name string) string { return filepath.Join(volume, filepath.FromSlash(name)) }

// files is what the editor knows that the disk does not tell, by real path.
type files struct {
	buffers map[string]*buffer
	// reported counts the changes that the editor has seen on disk. One may be too quick to show in the file's time.
	reported map[string]int
}

type buffer struct {
	text []byte
	kind *survey.Kind // worked out on first use
}

// A stamp differs once a file has changed.
type stamp struct {
	buffer         *buffer
	exists         bool
	mode           fs.FileMode
	size, modified int64
	reported       int
}

// A look is one use of a file or folder.
type look struct {
	path      string
	isContent bool // and not only whether it is there
	onDisk    bool // an open buffer does not count
}

func (f *files) stampOf(l look) stamp {
	if open := f.buffers[l.path]; open != nil && !l.onDisk {
		return stamp{buffer: open}
	}
	info, err := os.Stat(l.path)
	switch {
	case err != nil:
		return stamp{}
	case !l.isContent:
		return stamp{exists: true, mode: info.Mode().Type()}
	}
	return stamp{exists: true, mode: info.Mode(), size: info.Size(), modified: info.ModTime().UnixNano(), reported: f.reported[l.path]}
}

// A basis holds all that a result was made from, missing files included, and so tells when that is out of date.
type basis struct {
	files  *files
	mu     sync.Mutex // a survey reads on every core
	stamps map[look]stamp
}

func (f *files) newBasis() *basis { return &basis{files: f, stamps: map[look]stamp{}} }

func (b *basis) note(l look) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, isKnown := b.stamps[l]; !isKnown {
		b.stamps[l] = b.files.stampOf(l)
	}
}

func (b *basis) holds() bool {
	for l, then := range b.stamps {
		if b.files.stampOf(l) != then {
			return false
		}
	}
	return true
}

// A view is the file system of a volume, with open buffers in place of their files. It notes each use in its basis.
type view struct {
	*basis
	volume    string
	onDisk    bool     // leave the buffers out
	realPaths sync.Map // by name
}

func (v *view) Open(name string) (fs.File, error)     { return v.holder(name, true).Open(name) }
func (v *view) Stat(name string) (fs.FileInfo, error) { return fs.Stat(v.holder(name, false), name) }
func (v *view) Lstat(name string) (fs.FileInfo, error) {
	return fs.Lstat(v.holder(name, false), name)
}
func (v *view) ReadLink(name string) (string, error) { return fs.ReadLink(os.DirFS(v.volume), name) }

func (v *view) holder(name string, isContent bool) fs.FS {
	path := v.pathOf(name)
	v.note(look{path, isContent, v.onDisk})
	if open := v.files.buffers[path]; open != nil && !v.onDisk {
		return project.Files{name: open.text}
	}
	return os.DirFS(v.volume)
}

// pathOf resolves links, so that a buffer is found by whichever path a blueprint imports it.
func (v *view) pathOf(name string) string {
	if v.onDisk {
		return join(v.volume, name)
	}
	path, isKnown := v.realPaths.Load(name)
	if !isKnown {
		path = RealPath(join(v.volume, name))
		v.realPaths.Store(name, path)
	}
	return path.(string)
}
