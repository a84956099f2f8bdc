// Package sourcetree tells the files of a service or repository from what toscanvas and other tools have put among them.
package sourcetree

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/record"
)

// Read is [Copy] for the folder that a Service or Root has as its source. It also
// leaves out the blueprint, its layout, earlier exports and what a package adds, which may lie in the same folder.
//
// An export needs only the configuration to update it. So of a folder that is too large, and is not to be run,
// the bulkiest parts with no configuration are left out and listed.
func Read(snap *dsl.Snapshot, folder string, to project.Destination) ([]project.File, []project.Omission, error) {
	files, omitted, err := Copy(snap.Project, folder, to)
	if errors.Is(err, project.ErrTooLarge) && to == project.Outgoing {
		isBulk := bulkOf(snap.Project.FS, folder, importedBy(snap))
		files, omitted, err = readWithout(snap.Project, folder, to, func(name string) error {
			if isBulk[name] {
				return errBulk
			}
			return packagesReason(name)
		})
	}
	if err != nil {
		return nil, nil, err
	}
	ours := map[string]bool{layout.SidecarPath(snap.Project.Entry): true}
	for _, document := range snap.Documents {
		ours[document.File.Path] = true
	}
	for _, name := range earlierExports(snap, folder, files, omitted) {
		ours[name] = true
	}
	top := path.Dir(snap.Project.Entry)
	isUnpacked := IsUnpacked(snap.Project.FS, top)
	return slices.DeleteFunc(files, func(file project.File) bool {
		name := path.Join(folder, file.Path)
		return ours[name] || isUnpacked && strings.HasPrefix(name, path.Join(top, PackageFolder)+"/")
	}), omitted, nil
}

// importedBy returns a test of whether a blueprint has imported the file at a path of its project.
func importedBy(snap *dsl.Snapshot) func(name string) bool {
	imported, _ := record.ReadBlueprint(snap) // a damaged record lists no file
	return func(name string) bool {
		fromBlueprint, _ := project.Within(path.Dir(snap.Project.Entry), name)
		return imported.Files[fromBlueprint] != ""
	}
}

// earlierExports returns the files that were exported to a folder of the source. If one of
// them has been imported since, that export has become the source.
func earlierExports(snap *dsl.Snapshot, folder string, files []project.File, omitted []project.Omission) (paths []string) {
	var records []string
	for _, left := range omitted {
		records = append(records, path.Join(path.Dir(left.Path), record.FolderPath))
	}
	for _, file := range files {
		if path.Base(file.Path) == path.Base(record.FolderPath) {
			records = append(records, path.Join(folder, file.Path))
		}
	}
	isImported := importedBy(snap)
	for _, name := range slices.Compact(records) {
		if exported := record.Exported(snap.Project.FS, path.Dir(path.Dir(name))); !slices.ContainsFunc(exported, isImported) {
			paths = append(paths, exported...)
		}
	}
	return paths
}

// Copy is [project.Project.ReadFolder], with the files' paths from that folder. It leaves out and lists
// what cannot be read, such as a link that leads outside, and node_modules if the folder is too large with it.
func Copy(p project.Project, folder string, to project.Destination) ([]project.File, []project.Omission, error) {
	files, omitted, err := read(p, folder, to)
	if errors.Is(err, project.ErrTooLarge) {
		return readWithout(p, folder, to, packagesReason)
	}
	return files, omitted, err
}

func read(p project.Project, folder string, to project.Destination) ([]project.File, []project.Omission, error) {
	files, omitted, err := p.ReadFolder(folder, to)
	for i := range files {
		files[i].Path, _ = project.Within(folder, files[i].Path)
	}
	return files, omitted, err
}
