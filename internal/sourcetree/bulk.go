package sourcetree

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// This file makes a folder that is too large to copy fit the limits.

const packagesFolder = "node_modules"

var (
	errManyPackages = errors.New("it is too large; run npm install in the copy")
	errBulk         = fmt.Errorf("the folder is too large with it (%w); copy it yourself, or export in place", project.ErrTooLarge)
)

func packagesReason(name string) error {
	if path.Base(name) == packagesFolder {
		return errManyPackages
	}
	return nil
}

// readWithout reads a folder without each path for which there is a reason to leave it out.
func readWithout(p project.Project, folder string, to project.Destination, reason func(name string) error) ([]project.File, []project.Omission, error) {
	smaller := &without{FS: p.FS, reason: reason}
	p.FS = smaller
	files, omitted, err := read(p, folder, to)
	return files, append(omitted, smaller.omitted...), err
}

// without lists folders without some of their entries.
type without struct {
	fs.FS
	reason  func(name string) error
	omitted []project.Omission
}

func (w *without) Stat(name string) (fs.FileInfo, error)  { return fs.Stat(w.FS, name) }
func (w *without) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(w.FS, name) }
func (w *without) ReadLink(name string) (string, error)   { return fs.ReadLink(w.FS, name) }

func (w *without) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.FS, folder)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		left := project.Omission{Path: path.Join(folder, entry.Name())}
		if left.Reason = w.reason(left.Path); left.Reason != nil {
			w.omitted = append(w.omitted, left)
		}
		return left.Reason != nil
	}), err
}

// part is a file, or a folder with all that it holds.
type part struct {
	path string
	// share is how much of the limits on size and number it takes, both added up.
	share            float64
	hasConfiguration bool
}

// bulkOf chooses the parts of a folder to leave out: those with no configuration, the largest first, until the rest fits.
func bulkOf(fsys fs.FS, folder string, isImported func(name string) bool) map[string]bool {
	var spare []part
	var weigh func(name string, entry fs.DirEntry) part
	weigh = func(name string, entry fs.DirEntry) part {
		whole := part{path: name, share: 1.0 / project.MaxArchiveFiles}
		if entry != nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				whole.share += float64(info.Size()) / project.MaxArchiveSize
			}
			whole.hasConfiguration = IsMainFile(name) || slices.Contains([]string{".hcl", ".tf", ".tofu", ".tfvars"}, path.Ext(name)) || isImported(name)
			return whole
		}
		entries, _ := fs.ReadDir(fsys, name) // the copy reports what cannot be read
		known, plain := len(spare), []part(nil)
		for _, inner := range entries {
			if inner.IsDir() && !IsSearched(inner.Name()) && !MayHideUnits(inner.Name()) {
				continue // packages and caches, which are left out anyway
			}
			p := weigh(path.Join(name, inner.Name()), inner)
			if whole.share += p.share; p.hasConfiguration {
				whole.hasConfiguration = true
			} else {
				plain = append(plain, p)
			}
		}
		if entry != nil && (!whole.hasConfiguration || HoldsPackages(fsys, name)) {
			spare, whole.hasConfiguration = spare[:known], false
		} else {
			spare = append(spare, plain...)
		}
		return whole
	}
	left, bulk := weigh(folder, nil).share, map[string]bool{}
	slices.SortStableFunc(spare, func(a, b part) int { return cmp.Compare(b.share, a.share) })
	for _, p := range spare {
		if left > 1 {
			bulk[p.path], left = true, left-p.share
		}
	}
	return bulk
}
