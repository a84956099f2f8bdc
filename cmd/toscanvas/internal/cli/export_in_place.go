package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/importer"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/internal/shellword"
)

func exportInPlace(cmd *cobra.Command, b *blueprint, exported *output.Result, force bool) error {
	if _, onDisk := b.Input.DiskPath(b.Project.Entry); !onDisk {
		return fmt.Errorf("%s is an archive or a pipe, which cannot be changed in place; unpack it, or use -o DIR", b.Input.Typed)
	}
	folder := filepath.Dir(b.FileName(b.Documents[0].File))
	changes, err := importer.WriteBack(b.Snapshot, force, exported)
	if conflicts, ok := errors.AsType[record.Conflicts](err); ok {
		again := folder
		if path.Base(b.Project.Entry) != "blueprint.yaml" {
			again = b.FileName(b.Documents[0].File)
		}
		return refuseExport(cmd, folder, conflicts, "run toscanvas import "+shellword.Quote(again)+" and export again")
	} else if err != nil {
		return fault(err)
	}
	movedModes, err := modesOfRemoved(folder, changes.Removed)
	if err != nil {
		return err
	}
	// The record goes last, so that it never vouches for a file that was not written.
	entry := path.Base(b.Project.Entry)
	names := slices.DeleteFunc(changes.Files.Paths(), func(name string) bool { return name == entry })
	var files []atomicfile.File
	for _, name := range names {
		file := output.File{Data: changes.Files[name]}
		file.Executable = slices.ContainsFunc(exported.Files, func(f output.File) bool { return f.Executable && bytes.Equal(f.Data, file.Data) })
		files = append(files, atomicfile.File{Path: name, Data: file.Data, Perm: cmp.Or(movedModes[record.Sum(file.Data)], file.Mode())})
	}
	if data, isChanged := changes.Files[entry]; isChanged {
		files = append(files, atomicfile.File{Path: entry, Data: data, Perm: 0o644})
	}
	if err := atomicfile.WriteAll(folder, files); err != nil {
		return err
	}
	if err := atomicfile.RemoveAll(folder, changes.Removed); err != nil {
		return err
	}
	if slices.ContainsFunc(exported.Files, func(f output.File) bool { tree, _ := exported.TreeOf(f.Path); return tree == nil }) {
		cmd.PrintErrf("%s: warning: the nodes of the plugin's own type have no files in place; export them with -o DIR\n", b.Input.Typed)
	}
	report := listFiles("Wrote", folder, names) + listFiles("Removed", folder, changes.Removed)
	_, err = io.WriteString(cmd.OutOrStdout(), cmp.Or(report, "The files say what the blueprint says already\n"))
	return err
}

// modesOfRemoved returns the permissions of files by the sum of their content, so that a private file stays private when it moves.
// It refuses a symbolic link on the way to one: a move would put a copy in its place, or delete the files that it leads to.
func modesOfRemoved(folder string, names []string) (map[string]fs.FileMode, error) {
	modes := map[string]fs.FileMode{}
	for _, name := range names {
		for step := name; step != "."; step = path.Dir(step) {
			link := filepath.Join(folder, step)
			if info, err := os.Lstat(link); err == nil && info.Mode()&fs.ModeSymlink != 0 {
				return nil, fault(fmt.Errorf("%s is a symbolic link, which an export cannot move or remove, so nothing was written; take it away, export, and link again", link))
			}
		}
		info, statErr := os.Stat(filepath.Join(folder, name))
		data, readErr := os.ReadFile(filepath.Join(folder, name))
		if err := cmp.Or(statErr, readErr); err != nil {
			return nil, err
		}
		sum := record.Sum(data)
		modes[sum] = cmp.Or(modes[sum], fs.ModePerm) & info.Mode().Perm()
	}
	return modes, nil
}
