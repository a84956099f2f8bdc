package cli

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/plural"
	"github.com/toscanvas/toscanvas/internal/record"
)

// A folderExport is what an export of services or units does to a folder, where people go on to edit the files.
type folderExport struct {
	folder  string
	earlier record.Sums // what this target wrote there
	latest  record.Sums

	writes    []atomicfile.File
	removals  []string
	conflicts record.Conflicts
	warnings  []string
}

// exportGuarded is writeExport for the targets whose files must not lose a hand edit.
func exportGuarded(cmd *cobra.Command, b *blueprint, target exporter.Target, result *output.Result, folder string, force bool) error {
	if err := protectSources(b, folder, result.Files); err != nil {
		return err
	}
	exports, _ := record.ReadFolder(os.DirFS(folder), ".") // without a sound record, each file counts as edited
	e := &folderExport{folder: folder, earlier: record.Sums{}, latest: record.Sums{}}
	maps.Copy(e.earlier, exports.Targets[target.Name])
	imported := b.importedFiles()
	for _, file := range result.Files {
		e.add(result, file, imported)
	}
	e.dropStale(result)
	if len(e.conflicts) > 0 && !force {
		return refuseExport(cmd, folder, e.conflicts, "make the change in the blueprint or its source, or import that folder as a blueprint of its own")
	}
	exports.Targets[target.Name] = e.latest
	if err := atomicfile.WriteAll(folder, append(e.writes, atomicfile.File{Path: record.FolderPath, Data: exports.Bytes(), Perm: 0o644})); err != nil {
		return err
	}
	if err := atomicfile.RemoveAll(folder, e.removals); err != nil {
		return err
	}
	for _, warning := range append(e.warnings, b.overruledSources(result, imported)...) {
		cmd.PrintErrln(warning)
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s to %s\n%s", plural.Count(len(result.Files), "file"), folder, listFiles("Removed", folder, e.removals))
	return err
}

// existing returns the plain file at a path of the export. Anything else there is for [atomicfile.WriteAll] to refuse.
func (e *folderExport) existing(name string) ([]byte, bool) {
	folder := os.DirFS(e.folder)
	if info, err := fs.Lstat(folder, name); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	data, _ := fs.ReadFile(folder, name) // one that cannot be read counts as edited
	return data, true
}

func (e *folderExport) add(result *output.Result, file output.File, imported record.Sums) {
	e.latest[file.Path] = record.Sum(file.Data)
	old, exists := e.existing(file.Path)
	if exists && bytes.Equal(old, file.Data) {
		return
	}
	e.writes = append(e.writes, atomicfile.File{Path: file.Path, Data: file.Data, Perm: file.Mode()})
	objection := e.earlier.Objection(file.Path, old)
	if !exists || objection == "" || imported.Objection(realPath(filepath.Join(e.folder, file.Path)), old) == "" {
		return
	}
	if tree, _ := result.TreeOf(file.Path); tree != nil {
		e.conflicts = append(e.conflicts, record.Conflict{Path: file.Path, Reason: objection})
		return
	}
	kept := e.placeFor(file.Path, old)
	e.writes = slices.Insert(e.writes, 0, atomicfile.File{Path: kept, Data: old, Perm: 0o600})
	e.warn(file.Path, "%s, so it is kept as %s", objection, path.Base(kept))
}

// placeFor returns NAME.orig, or with another edit there NAME.orig.2 and so on.
func (e *folderExport) placeFor(name string, data []byte) string {
	place := name + ".orig"
	for n := 2; ; n++ {
		if old, exists := e.existing(place); !exists || bytes.Equal(old, data) {
			return place
		}
		place = fmt.Sprintf("%s.orig.%d", name, n)
	}
}

// dropStale removes the files that an earlier export put into one of the trees and this one does not, unless they were edited.
// Elsewhere such a file may be another blueprint's, so it stays.
func (e *folderExport) dropStale(result *output.Result) {
	for _, name := range slices.Sorted(maps.Keys(e.earlier)) {
		if e.latest[name] != "" {
			continue
		}
		old, exists := e.existing(name)
		switch tree, _ := result.TreeOf(name); {
		case !exists:
		case tree != nil && e.earlier.Objection(name, old) == "":
			e.removals = append(e.removals, name)
		default:
			e.latest[name] = e.earlier[name]
			e.warn(name, "it is left from an earlier export; delete it if you no longer need it")
		}
	}
}

func (e *folderExport) warn(name, format string, args ...any) {
	e.warnings = append(e.warnings, filepath.Join(e.folder, name)+": warning: "+fmt.Sprintf(format, args...))
}

// realPath returns a file's path in the form that [load.Input.DiskPath] has it.
func realPath(typed string) string {
	absolute, _ := filepath.Abs(typed)
	resolved, _ := filepath.EvalSymlinks(absolute)
	return resolved
}

// importedFiles returns the blueprint's record of its files, by their paths on disk.
func (b *blueprint) importedFiles() record.Sums {
	imported := record.Sums{}
	earlier, _ := record.ReadBlueprint(b.Snapshot) // a damaged record lists no file
	for name, sum := range earlier.Files {
		if onDisk, ok := b.Input.DiskPath(path.Join(path.Dir(b.Project.Entry), name)); ok {
			imported[onDisk] = sum
		}
	}
	return imported
}

// overruledSources warns of the hand edits in the sources that the blueprint does not know of, and that the export may therefore lack.
func (b *blueprint) overruledSources(result *output.Result, imported record.Sums) (warnings []string) {
	for _, file := range result.Files {
		tree, name := result.TreeOf(file.Path)
		if tree == nil || tree.Source == "" {
			continue
		}
		onDisk, _ := b.Input.DiskPath(path.Join(tree.Source, name))
		if imported[onDisk] == "" {
			continue
		}
		if now, err := os.ReadFile(onDisk); err == nil && record.Sum(now) != imported[onDisk] && !bytes.Equal(now, file.Data) {
			warnings = append(warnings, fmt.Sprintf("%s: warning: %s has changed since it was imported, and the export follows the blueprint; import it again to take the change in", b.Input.Typed, name))
		}
	}
	return warnings
}

// refuseExport prints the files that are in the way, and returns the error that ends the command.
func refuseExport(cmd *cobra.Command, folder string, conflicts record.Conflicts, cure string) error {
	for _, c := range conflicts {
		cmd.PrintErrf("%s: error: %s\n", filepath.Join(folder, c.Path), c.Reason)
	}
	return fault(fmt.Errorf("nothing was written. To keep what is there, %s; to replace it, add --force", cure))
}

// listFiles returns a line such as "Removed out/a.hcl" for each file.
func listFiles(verb, folder string, names []string) (lines string) {
	for _, name := range names {
		lines += verb + " " + filepath.Join(folder, name) + "\n"
	}
	return lines
}
