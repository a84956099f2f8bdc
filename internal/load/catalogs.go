package load

import (
	"errors"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/catalogfolder"
)

// openAll opens catalogs. A folder, or an archive without one main file, gives each of its files of definitions, at any depth.
func (l *Loader) openAll(paths []string) (catalogs []*Input, _ error) {
	for _, typed := range paths {
		in, err := openInput(typed, l.Stdin)
		refusal, isRefusal := errors.AsType[*project.Error](err)
		isTie := isRefusal && len(refusal.Candidates) > 0
		if err != nil && !isTie {
			return nil, inputError(typed, err)
		}
		each := []*Input{in}
		if in.isFolder() || isTie {
			if each, err = catalogsIn(in); err != nil {
				return nil, inputError(typed, err)
			}
		}
		catalogs = append(catalogs, each...)
	}
	return catalogs, nil
}

// catalogsIn returns the catalogs of a folder, the winning ones first.
func catalogsIn(folder *Input) (catalogs []*Input, _ error) {
	files, err := catalogfolder.Entries(folder.FS, folder.base, folder.Entry)
	for _, file := range files {
		catalog := *folder
		if file != folder.Entry {
			catalog.Entry, catalog.Root, catalog.Typed = file, folder.base, folder.name(file)
		}
		catalogs = append(catalogs, &catalog)
	}
	return catalogs, err
}
