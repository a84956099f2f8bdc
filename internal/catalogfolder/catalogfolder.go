// Package catalogfolder says which catalogs a folder holds, for the commands and the composer alike.
package catalogfolder

import (
	"io/fs"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// Entries returns the main file of each catalog in a folder, the winning ones first. They are the files of its DCAE
// models, if it has any. Otherwise they are its files of definitions at any depth, after main, which is its own main file or "".
func Entries(fsys fs.FS, folder, main string) ([]string, error) {
	if models := modelsIn(fsys, folder); len(models) > 0 {
		return models, nil
	}
	files, err := project.Definitions(fsys, folder)
	if err != nil || main == "" {
		return files, err
	}
	return slices.Insert(slices.DeleteFunc(files, func(file string) bool { return file == main }), 0, main), nil
}
