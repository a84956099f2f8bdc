package load

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// withModelFiles replaces each folder that holds a DCAE model, or folders of
// them, by the files of the models. Each of those is a catalog of its own.
func withModelFiles(paths []string) []string {
	var expanded []string
	for _, path := range paths {
		files := modelFiles(path)
		entries, _ := os.ReadDir(path) // a bad path is reported when it is opened
		for _, entry := range entries {
			files = append(files, modelFiles(filepath.Join(path, entry.Name()))...)
		}
		if len(files) == 0 {
			files = []string{path}
		}
		expanded = append(expanded, files...)
	}
	return expanded
}

// modelFiles returns the schemas, templates and translations in a folder, or nothing if it has no translation.
func modelFiles(folder string) []string {
	entries, _ := os.ReadDir(folder)
	var files []string
	hasTranslation := false
	for _, entry := range entries {
		name := entry.Name()
		isTranslation := strings.HasPrefix(name, "translate") || strings.HasPrefix(name, "translation")
		isYAML := filepath.Ext(name) == ".yaml" || filepath.Ext(name) == ".yml"
		if isYAML && (isTranslation || strings.HasPrefix(name, "schema") || strings.HasPrefix(name, "template")) {
			files, hasTranslation = append(files, filepath.Join(folder, name)), hasTranslation || isTranslation
		}
	}
	if !hasTranslation {
		return nil
	}
	// Earlier catalogs win, so shorter names go first: translate.yaml before translate.old.yaml.
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return files
}
