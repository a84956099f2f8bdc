package component

import (
	"bytes"
	"io/fs"
	"path"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// mostArchiveBytes bounds what is kept between analyses.
const mostArchiveBytes = 64 << 20

// Archives keeps the archives that were unpacked, so that typing does not unpack them again. The zero value is ready, and safe for concurrent use.
type Archives struct {
	mu       sync.Mutex
	unpacked map[[2]string]unpacked // by the archive's path and the main file's name
	size     int
}

type unpacked struct {
	data    []byte
	project project.Project
}

// open is [project.Project.Nested]. It also tells whether the result comes out of an archive.
func (a *Archives) open(outer project.Project, archive, mainFile string) (_ project.Project, isPacked bool, _ error) {
	key := [2]string{path.Join(path.Dir(outer.Entry), archive), mainFile}
	var data []byte
	if info, err := fs.Stat(outer.FS, key[0]); err == nil && info.Mode().IsRegular() && info.Size() <= project.MaxArchiveSize {
		data, _ = fs.ReadFile(outer.FS, key[0]) // Nested reports the error
	}
	isPacked = project.IsArchive(data)
	a.mu.Lock()
	defer a.mu.Unlock()
	if known := a.unpacked[key]; isPacked && bytes.Equal(known.data, data) {
		return known.project, true, nil
	}
	nested, err := outer.Nested(archive, mainFile, ownID)
	if files, isInMemory := nested.FS.(project.Files); isPacked && isInMemory {
		if a.unpacked == nil || a.size > mostArchiveBytes {
			a.unpacked, a.size = map[[2]string]unpacked{}, 0
		}
		a.unpacked[key] = unpacked{data, nested}
		a.size += len(data) + files.Size()
	}
	return nested, isPacked, err
}
