package intake

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/catalogfolder"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

// readSettings returns the reader and the catalogs that the project file of a blueprint names, if it has one.
func readSettings(blueprint share.Tree) (reader string, catalogs []share.Tree, _ error) {
	settings, err := projectfile.Read(blueprint.Files, projectfile.Find(blueprint.Files, path.Dir(blueprint.Entry)))
	if err != nil {
		return "", nil, err
	}
	for _, name := range settings.Catalogs {
		found, err := catalogsAt(blueprint.Files, name)
		if err != nil {
			return "", nil, fmt.Errorf("%s: %s: %w", settings.Path, name, err)
		}
		catalogs = append(catalogs, found...)
	}
	return settings.Reader, catalogs, nil
}

// catalogsAt opens a file, a folder or an archive as --catalog does.
func catalogsAt(files project.Files, name string) (catalogs []share.Tree, err error) {
	data, isFile := files[name]
	if isFile && !project.IsArchive(data) {
		return []share.Tree{withImports(files, name)}, nil
	}
	if isFile {
		if files, err = project.Unpack(data); err != nil {
			return nil, err
		}
		name = ""
	}
	main, err := project.FromFS(files, name)
	entries := []string{main.Entry}
	if tie, isRefusal := errors.AsType[*project.Error](err); isRefusal && len(tie.Candidates) > 0 || err == nil && !isFile {
		entries, err = catalogfolder.Entries(files, name, main.Entry)
	}
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		catalogs = append(catalogs, withImports(files, entry))
	}
	return catalogs, nil
}

// withImports returns a file with those that it imports, at any depth. They keep their paths, since an import by URL goes by those.
func withImports(files project.Files, entry string) share.Tree {
	tree := share.Tree{Entry: entry, Files: project.Files{}}
	for pending := []string{entry}; len(pending) > 0; pending = pending[1:] {
		name := pending[0]
		_, isTaken := tree.Files[name]
		if data, exists := files[name]; exists && !isTaken {
			tree.Files[name] = data
			pending = append(pending, project.ImportedPaths(name, yamldoc.Parse(source.NewFile(name, data)).Root)...)
		}
	}
	return tree
}

// applySettings gives a result what its project file says. The loose files are those that were taken out of its blueprint as catalogs.
func (r *Result) applySettings(loose project.Files) {
	offered := share.Tree{Entry: r.Blueprint.Entry, Files: maps.Clone(loose)}
	maps.Copy(offered.Files, r.Blueprint.Files)
	reader, named, err := readSettings(offered)
	if err != nil {
		r.SettingsFault = err.Error()
	}
	// A saved zip carries them too.
	others := slices.DeleteFunc(r.Catalogs, func(other share.Tree) bool { return isAmong(named, other.Project()) })
	r.Reader, r.Catalogs = reader, append(named, others...)
}

// Unnamed returns those of a draft's catalogs that its project file does not name. A saved folder needs no copy of the others.
func Unnamed(draft share.Tree, catalogs []project.Project) []project.Project {
	_, named, _ := readSettings(draft) // a faulty project file names none
	return slices.DeleteFunc(slices.Clone(catalogs), func(catalog project.Project) bool { return isAmong(named, catalog) })
}

// isAmong goes by the main file's text too, since every plugin's is called plugin.yaml.
func isAmong(trees []share.Tree, catalog project.Project) bool {
	main, _ := fs.ReadFile(catalog.FS, catalog.Entry) // a draft's catalogs are in memory
	return slices.ContainsFunc(trees, func(tree share.Tree) bool {
		return tree.Entry == catalog.Entry && bytes.Equal(tree.Files[tree.Entry], main)
	})
}
