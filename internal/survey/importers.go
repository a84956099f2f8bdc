package survey

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// KindOf tells what a YAML file is from a text that may not be on disk. It returns 0 for other tools' files.
func KindOf(file *source.File) Kind {
	f := File{Path: file.Path}
	f.classifyText(file)
	return f.Kind
}

// Importers returns, for the real path of each imported file, the files that lead to it
// through their imports and that nothing imports in turn.
func (s *Survey) Importers() map[string][]File {
	importers := map[string][]File{}
	for _, f := range s.Files {
		if f.IsImported {
			continue
		}
		reached := map[string]bool{s.Real(f.Path): true}
		for next := slices.Clone(f.imports); len(next) > 0; next = next[1:] {
			if name := s.Real(next[0]); !reached[name] {
				reached[name], importers[name] = true, append(importers[name], f)
				next = append(next, s.imports[name]...)
			}
		}
	}
	return importers
}
