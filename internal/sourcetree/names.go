package sourcetree

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// A package with blocks has the folder PackageFolder beside its blueprint, which is known by the file PackageScript.
const (
	PackageFolder = "toscanvas"
	PackageScript = PackageFolder + "/deploy.py"
)

// IsUnpacked reports whether a folder is a package that has been unpacked.
func IsUnpacked(fsys fs.FS, folder string) bool {
	_, err := fs.Stat(fsys, path.Join(folder, PackageScript))
	return err == nil
}

// IsMainFile reports whether a path is that of a service's or a unit's own file, in a form that can be imported or not.
func IsMainFile(name string) bool {
	base := path.Base(name)
	stem, extension := strings.TrimSuffix(base, path.Ext(base)), path.Ext(base)
	return stem == "serverless" && slices.Contains([]string{".yml", ".yaml", ".json", ".js", ".cjs", ".mjs", ".ts"}, extension) ||
		base == "terragrunt.hcl" || base == "terragrunt.stack.hcl"
}

// IsSearched reports whether an import looks for main files in a folder of that name.
func IsSearched(folder string) bool {
	return folder != packagesFolder && folder != "__MACOSX" && !strings.HasPrefix(folder, ".")
}

// HoldsPackages reports whether Composer, Go or Python has installed packages in a folder. Some come with sample services.
func HoldsPackages(fsys fs.FS, folder string) bool {
	if path.Base(folder) != "vendor" {
		return path.Base(folder) == "site-packages" // not its whole environment, which may be a service's own folder
	}
	return slices.ContainsFunc([]string{"autoload.php", "modules.txt"}, func(mark string) bool {
		_, err := fs.Stat(fsys, path.Join(folder, mark))
		return err == nil
	})
}

// MayHideUnits reports whether a folder of that name is hidden, and still one in which Terragrunt finds units.
func MayHideUnits(folder string) bool {
	return strings.HasPrefix(folder, ".") && !slices.Contains([]string{
		".git", ".hg", ".svn", ".terraform", ".terragrunt-cache", ".terragrunt-stack", ".serverless", ".venv",
	}, folder)
}

// Unwrap drops a folder that holds all the files, as that of an archive or a picked folder does, and returns its name.
func Unwrap(files project.Files) (project.Files, string) {
	below, wrapper := project.Files{}, ""
	for name, data := range files {
		top, rest, isNested := strings.Cut(name, "/")
		if !isNested || wrapper != "" && top != wrapper {
			return files, ""
		}
		below[rest], wrapper = data, top
	}
	return below, wrapper
}
