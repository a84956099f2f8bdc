package importer

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/internal/sourcetree"
)

// listFiles returns the paths that the readers are given, in order. Of hidden folders it lists only the HCL.
func listFiles(folder fs.FS, earlier record.Blueprint) ([]string, error) {
	var paths []string
	exported := map[string]bool{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case !entry.IsDir():
			if path.Ext(name) == ".hcl" || !strings.Contains("/"+path.Dir(name)+"/", "/.") || path.Dir(name) == "." {
				paths = append(paths, name)
			}
		case entry.Name() == project.CarriedFolder:
			if written := record.Exported(folder, path.Dir(name)); !slices.ContainsFunc(written, func(name string) bool { return earlier.Files[name] != "" }) {
				for _, name := range written {
					exported[name] = true
				}
			}
			return fs.SkipDir
		case !sourcetree.IsSearched(entry.Name()) && !sourcetree.MayHideUnits(entry.Name()), sourcetree.HoldsPackages(folder, name),
			name == sourcetree.PackageFolder && sourcetree.IsUnpacked(folder, "."):
			return fs.SkipDir
		}
		return nil
	})
	slices.Sort(paths)
	// An export is a copy of the files beside it, unless there are none.
	if own := slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return exported[name] }); slices.ContainsFunc(own, sourcetree.IsMainFile) {
		return own, err
	}
	return paths, err
}

// narrowed leaves out the main files that were neither asked for nor imported before.
// The units below a terragrunt.hcl stay, since they may include it.
func narrowed(paths []string, asked string, earlier record.Blueprint) []string {
	if !sourcetree.IsMainFile(asked) {
		return paths
	}
	return slices.DeleteFunc(slices.Clone(paths), func(name string) bool {
		isOfRepository := path.Ext(asked) == ".hcl" && path.Ext(name) == ".hcl"
		return sourcetree.IsMainFile(name) && name != asked && earlier.Files[name] == "" && !isOfRepository
	})
}
