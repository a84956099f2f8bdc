package share

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
)

const (
	// manyBlueprints is how many others make a folder a collection, and not the home of a few variants.
	manyBlueprints = 3
	// mostListedAlone is how many unnamed files are listed one by one. Of more, a folder stands for its files.
	mostListedAlone = 100
)

var (
	errUnnamed  = errors.New("nothing names it")
	errTooMany  = errors.New("the rest of the folder is too large to list")
	errNotOwned = errors.New("it is a general folder, and not the blueprint's own")
)

// AddOwnFolder collects the whole of the blueprint's own folder: the deepest one in the project's root
// that holds what is collected so far. It leaves each file for which refuse returns a reason.
// If the folder is too large, or is not the blueprint's own, it adds nothing, and the error says so as a clause.
func (c *Collection) AddOwnFolder(refuse func(project.File) error) error {
	own := c.snap.Project
	if _, isInside := project.Within(own.Root, c.commonFolder()); isInside {
		own.Root = c.commonFolder()
	}
	if c.isGeneralFolder(cmp.Or(own.Root, ".")) {
		return errNotOwned
	}
	files, omitted, err := own.ReadAll(c.to)
	if err != nil {
		return err
	}
	if others := c.countBlueprints(files); others >= manyBlueprints {
		if main, err := project.FromFS(own.FS, own.Root); err != nil || main.Entry != c.Entry {
			return fmt.Errorf("it holds %d other blueprints", others)
		}
	}
	files = slices.DeleteFunc(files, func(file project.File) bool {
		reason := refuse(file)
		if reason != nil {
			c.leaveOut(file.Path, reason)
		}
		return reason != nil
	})
	c.take(files, omitted)
	return nil
}

// isGeneralFolder knows a home folder, the places where downloads land, and /tmp. The
// folder that a piped blueprint is read in counts too: its listing lacks the main file.
func (c *Collection) isGeneralFolder(folder string) bool {
	_, hasMainFile := c.list(path.Dir(c.Entry))[path.Base(c.Entry)]
	info, err := fs.Stat(c.snap.Project.FS, folder)
	isHome := slices.ContainsFunc([]string{".bash_history", ".zsh_history", ".bash_logout", "NTUSER.DAT"}, func(name string) bool {
		_, exists := c.list(folder)[name]
		return exists
	})
	return !hasMainFile || isHome || err == nil && info.Mode()&fs.ModeSticky != 0 ||
		slices.Contains([]string{"Desktop", "Documents", "Downloads"}, path.Base(folder))
}

// countBlueprints counts the files with a topology that are not collected.
func (c *Collection) countBlueprints(files []project.File) (count int) {
	for _, file := range files {
		if project.IsYAML(file.Path) && !c.has(file.Path) && bytes.Contains(file.Data, []byte("node_templates:")) {
			count++
		}
	}
	return count
}

// Remainder returns all that stays behind in the project's root: [Collection.LeftOut], and
// the files that nothing names. Carried catalogs do not count, as they are packed afresh.
// The paths start at the root, and are in order.
func (c *Collection) Remainder() []project.Omission {
	files, omitted, err := c.snap.Project.ReadAll(c.to)
	for _, o := range omitted {
		c.leaveOut(o.Path, o.Reason)
	}
	files = slices.DeleteFunc(files, func(file project.File) bool { return c.has(file.Path) })
	used := c.usedFolders()
	for _, file := range files {
		name := file.Path
		for len(files) > mostListedAlone && !used[path.Dir(name)] {
			name = path.Dir(name)
		}
		if !c.isInOmittedFolder(name) {
			c.leaveOut(name, errUnnamed)
		}
	}
	var rest []project.Omission
	for _, o := range c.LeftOut {
		isPartlyTaken := used[o.Path] // a cache with a needed file
		if o.Path, _ = project.Within(c.snap.Project.Root, o.Path); o.Path != project.CarriedFolder && !isPartlyTaken {
			rest = append(rest, o)
		}
	}
	slices.SortFunc(rest, func(a, b project.Omission) int { return strings.Compare(a.Path, b.Path) })
	if err != nil {
		rest = append(rest, project.Omission{Path: "…", Reason: errTooMany})
	}
	return rest
}

// usedFolders returns the root, and the folders that hold a collected file at any depth.
func (c *Collection) usedFolders() map[string]bool {
	used := map[string]bool{".": true, c.snap.Project.Root: true}
	for name := range c.Files {
		for folder := path.Dir(name); !used[folder]; folder = path.Dir(folder) {
			used[folder] = true
		}
	}
	return used
}

func (c *Collection) isInOmittedFolder(name string) bool {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if c.omitted[folder] {
			return true
		}
	}
	return false
}
