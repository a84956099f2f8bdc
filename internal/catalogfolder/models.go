package catalogfolder

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// modelsIn returns the files of the DCAE model in a folder, and of those in the folders that it holds.
func modelsIn(fsys fs.FS, folder string) []string {
	files := modelFiles(fsys, folder)
	entries, _ := fs.ReadDir(fsys, path.Clean(folder)) // the search for definitions reports the error
	for _, entry := range entries {
		files = append(files, modelFiles(fsys, path.Join(folder, entry.Name()))...)
	}
	return files
}

// modelFiles returns the schemas, templates and translations in a folder, or nothing if it has no translation.
func modelFiles(fsys fs.FS, folder string) []string {
	entries, _ := fs.ReadDir(fsys, path.Clean(folder)) // it may be a file
	var files []string
	hasTranslation := false
	for _, entry := range entries {
		name := entry.Name()
		isTranslation := strings.HasPrefix(name, "translate") || strings.HasPrefix(name, "translation")
		isYAML := path.Ext(name) == ".yaml" || path.Ext(name) == ".yml"
		if isYAML && (isTranslation || strings.HasPrefix(name, "schema") || strings.HasPrefix(name, "template")) {
			files, hasTranslation = append(files, path.Join(folder, name)), hasTranslation || isTranslation
		}
	}
	if !hasTranslation {
		return nil
	}
	// Earlier catalogs win, so shorter names go first: translate.yaml before translate.old.yaml.
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return files
}
