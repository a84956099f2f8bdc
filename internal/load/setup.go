package load

import (
	"errors"
	"path"
	"path/filepath"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

// A setup is what the blueprints under one project file, or under none, are analysed with.
type setup struct {
	reader    string
	catalogs  []*Input // the given ones, then those of the project file
	workspace *dsl.Workspace
}

// setupFor applies the project file that governs an input.
func (l *Loader) setupFor(in *Input) (*setup, error) {
	folder := path.Dir(in.Entry)
	if in.volume == "" { // an archive is governed by the folder that holds it
		var err error
		if in, err = onDisk(in.Typed, filepath.Dir(in.typedBase)); err != nil {
			return nil, err
		}
		folder = in.base
	}
	name := projectfile.Find(in.FS, folder)
	l.mu.Lock()
	defer l.mu.Unlock()
	if known := l.setups[name]; known != nil {
		return known, nil
	}
	settings, err := projectfile.Read(in.FS, name)
	if err != nil {
		return nil, in.withTypedNames(err)
	}
	var paths []string
	for _, catalog := range settings.Catalogs {
		paths = append(paths, in.name(catalog))
	}
	own, err := l.openAll(paths)
	if err != nil {
		return nil, inputError(in.name(name), err)
	}
	s := &setup{reader: settings.Reader, catalogs: slices.Concat(l.given, own)}
	s.workspace = workspaceWith(slices.Concat(s.catalogs, l.added))
	l.setups[name] = s
	return s, nil
}

// withTypedNames makes the faults of a project file name it as the user would.
func (in *Input) withTypedNames(err error) error {
	if faulty, ok := errors.AsType[*projectfile.Error](err); ok {
		for i, d := range faulty.Problems {
			faulty.Problems[i].Span.File = &source.File{Path: in.name(d.Span.Path()), Text: d.Span.File.Text}
		}
	}
	return err
}
