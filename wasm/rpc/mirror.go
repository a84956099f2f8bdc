package rpc

import (
	"errors"
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
)

// mirrorSync is what has changed in the page since its last request.
type mirrorSync struct {
	Reset bool   `json:"reset,omitempty"`
	Entry string `json:"entry"`
	// Shown is the main file of the inner design that is on the canvas, if one is.
	Shown string `json:"shown,omitempty"`
	// Places are those of the main blueprint's cards, which a new engine would not learn while an inner design is shown.
	Places   *graph.Places `json:"places,omitempty"`
	Reader   string        `json:"reader,omitempty"`
	Files    []fileUpdate  `json:"files"`
	Baseline []fileUpdate  `json:"baseline"`
	// Catalogs replaces all of the user's catalogs, if it is present.
	Catalogs *userCatalogs `json:"catalogs,omitempty"`
	// Other replaces the version that the draft is compared with, if it is present.
	Other *otherVersion `json:"other,omitempty"`
}

// fileUpdate replaces a file's bytes, splices its text or, with neither, removes it.
type fileUpdate struct {
	Path   string  `json:"path"`
	Bytes  *blob   `json:"bytes,omitempty"`
	Splice *splice `json:"splice,omitempty"`
}

// splice replaces part of a file's text. Unlike a span, it counts the UTF-16
// units of the text as it is stored, carriage returns included.
type splice struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// tree holds files by path.
type tree map[string]storedFile

type storedFile struct {
	file  *source.File
	bytes []byte
}

// fs returns the files as they are now; later updates do not show in it.
func (t tree) fs() project.Files {
	files := make(project.Files, len(t))
	for path, stored := range t {
		files[path] = stored.bytes
	}
	return files
}

func (s *Session) sync(changes *mirrorSync) error {
	if changes == nil {
		return nil
	}
	if changes.Reset || s.files == nil {
		s.draft = draft{files: tree{}, baseline: tree{}}
	}
	everything := changes.Entry != s.main.entry || changes.Reader != s.reader || changes.Catalogs != nil
	s.main.entry, s.reader, s.offsets = changes.Entry, changes.Reader, nil
	if changes.Shown != s.inner.entry {
		s.inner = design{entry: changes.Shown}
	}
	if everything || s.changesMeaning(changes.Files) {
		s.main.current, s.inner.current = nil, nil
	}
	if everything || len(changes.Baseline) > 0 {
		s.main.original, s.inner.original = nil, nil
	}
	if changes.Places != nil {
		s.main.canvas.Recall(*changes.Places)
	}
	if s.workspace.SetReader(s.reader) != nil {
		_ = s.workspace.SetReader("") // a later release may know more readers, and its links must open
	}
	if changes.Catalogs != nil {
		if err := s.setCatalogs(*changes.Catalogs); err != nil {
			return err
		}
	}
	if changes.Other != nil {
		if err := s.setOther(*changes.Other); err != nil {
			return err
		}
	}
	return errors.Join(s.update(s.files, changes.Files), s.update(s.baseline, changes.Baseline))
}

// changesMeaning reports whether the updates do more than move cards.
func (s *Session) changesMeaning(updates []fileUpdate) bool {
	return len(updates) > 1 || len(updates) == 1 && updates[0].Path != layout.SidecarPath(s.shown().entry)
}

func (s *Session) update(files tree, updates []fileUpdate) error {
	for _, update := range updates {
		if err := s.updateFile(files, update); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) updateFile(files tree, update fileUpdate) error {
	switch {
	case update.Bytes != nil:
		data, err := s.bytes(*update.Bytes)
		if err != nil {
			return err
		}
		files[update.Path] = storedFile{file: source.NewFile(update.Path, data), bytes: data}
	case update.Splice != nil:
		file := files[update.Path].file
		if file == nil {
			return fmt.Errorf("the engine has no file %s to edit", update.Path)
		}
		edited, err := file.Apply([]source.TextEdit{update.Splice.textEdit(file.Text)})
		if err != nil {
			return err
		}
		files[update.Path] = storedFile{file: edited, bytes: edited.Bytes()}
	default:
		delete(files, update.Path)
	}
	return nil
}
