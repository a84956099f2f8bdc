package workspace

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/projectfile"
	"github.com/toscanvas/toscanvas/internal/survey"
)

// An index is the survey of a folder, as that is on disk.
type index struct {
	*view
	files     map[string]survey.File // by name in the view
	importers map[string][]survey.File
	round     int
}

// A mainFile is where an analysis starts.
type mainFile struct {
	path string
	root string // the folder that its scripts may not leave
}

// Looking for changes in folders may take one part in this many of the time.
const rescanShare = 20

func (w *Workspace) indexOf(folder string) *index {
	x := w.indexes[folder]
	if x != nil && x.round == w.indexRound {
		return x
	}
	start := time.Now()
	if x == nil || !x.holds() {
		volume, name := split(folder)
		x = &index{view: &view{basis: w.newBasis(), volume: volume, onDisk: true}, files: map[string]survey.File{}}
		found := survey.Folder(&bounded{view: x.view}, name)
		for _, f := range found.Files {
			x.files[f.Path] = f
		}
		x.importers, w.indexes[folder] = found.Importers(), x
	}
	x.round, w.nextRescan = w.indexRound, time.Now().Add(rescanShare*time.Since(start))
	return x
}

// bounded stops a survey that has strayed into a whole home folder or disk.
type bounded struct {
	*view
	listed atomic.Int64
}

const mostFolders = 20_000

func (b *bounded) ReadDir(name string) ([]fs.DirEntry, error) {
	if b.listed.Add(1) > mostFolders {
		return nil, nil
	}
	return fs.ReadDir(b.view, name)
}

func (x *index) mainFile(f survey.File) mainFile {
	return mainFile{join(x.volume, f.Path), join(x.volume, f.Root)}
}

func isCheckable(kind survey.Kind) bool { return kind == survey.Blueprint || kind == survey.Types }

func (x *index) mainFiles() (mains []mainFile) {
	for _, f := range x.files {
		if isCheckable(f.Kind) && !f.IsImported {
			mains = append(mains, x.mainFile(f))
		}
	}
	return mains
}

// importersOf returns the main files that import a file, those with a topology of their own first.
func (w *Workspace) importersOf(path string) []mainFile {
	volume, name := split(path)
	byKind := map[survey.Kind][]mainFile{}
	for _, folder := range w.scopeOf(path) {
		if x := w.indexOf(folder); x.volume == volume {
			for _, f := range x.importers[name] {
				byKind[f.Kind] = append(byKind[f.Kind], x.mainFile(f))
			}
		}
	}
	return append(byKind[survey.Blueprint], byKind[survey.Types]...)
}

// asMainFile also reports whether the saved file is a blueprint that stays one whoever imports it.
func (w *Workspace) asMainFile(path string) (_ mainFile, isMain bool) {
	volume, name := split(path)
	for _, folder := range w.scopeOf(path) {
		x := w.indexOf(folder)
		if f, isKnown := x.files[name]; isKnown && x.volume == volume {
			return x.mainFile(f), f.Kind == survey.Blueprint && !f.IsImported
		}
	}
	return mainFile{path, filepath.Dir(path)}, false
}

// canStandAlone reports whether a file's present text can be checked by itself.
func (w *Workspace) canStandAlone(path string) bool {
	open := w.buffers[path]
	if open == nil {
		saved, _ := os.ReadFile(path) // what cannot be read is no blueprint
		open = &buffer{text: saved}
	}
	if open.kind == nil {
		open.kind = new(survey.KindOf(source.NewFile(filepath.ToSlash(path), open.text)))
	}
	return isCheckable(*open.kind)
}

// scopeOf returns the editor's folders, and one around the file if it lies outside them.
func (w *Workspace) scopeOf(path string) []string {
	if _, isKnown := w.scopes[path]; !isKnown {
		w.scopes[path] = w.folders
		if !slices.ContainsFunc(w.folders, func(folder string) bool { return isBelow(folder, path) }) {
			w.scopes[path] = append(slices.Clip(w.folders), surroundings(path))
		}
	}
	return w.scopes[path]
}

func isBelow(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// surroundings returns the top of a file's repository or project. Without either it returns the
// file's folder, or the highest of the next few with a YAML file that names the way down to it.
func surroundings(path string) string {
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		files := os.DirFS(folder)
		if _, err := fs.Stat(files, projectfile.Name); err == nil || projectfile.IsRepository(files, ".") {
			return folder
		}
	}
	const mostLevels = 3
	top := filepath.Dir(path)
	for level, folder := 0, top; level < mostLevels; level, folder = level+1, filepath.Dir(folder) {
		if mentions(filepath.Dir(folder), filepath.Base(folder)+"/") {
			top = filepath.Dir(folder)
		}
	}
	return top
}

func mentions(folder, text string) bool {
	entries, _ := os.ReadDir(folder) // what cannot be read imports nothing
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if !entry.Type().IsRegular() || !project.IsYAML(entry.Name()) {
			return false
		}
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		return bytes.Contains(data, []byte(text))
	})
}
