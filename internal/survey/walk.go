package survey

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/git-pkgs/gitignore"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/projectfile"
	"github.com/toscanvas/toscanvas/internal/sourcetree"
)

const ignoreFile = ".gitignore"

// A scope is what holds in a folder and below it.
type scope struct {
	git         gitRules
	excluded    *gitignore.Matcher // by project files
	packageRoot string             // "" outside a package
}

// walkFrom takes the rules of the folders above the start, unless they leave out the start itself, which was asked for.
func (s *Survey) walkFrom(start string) {
	above := scope{git: looseRules(), excluded: gitignore.New("")}
	parents := s.parentsInRepository(start)
	if len(parents) > 0 {
		above.git = repositoryRules(s.fsys, parents[0])
	}
	for _, folder := range parents {
		above.git.add(s.fsys, folder, path.Join(folder, ignoreFile))
	}
	// A fault in this file is reported with each blueprint that it governs.
	if settings, err := projectfile.Read(s.fsys, projectfile.Find(s.fsys, start)); err == nil {
		above.exclude(settings)
	}
	if above.git.patterns.MatchPath(start, true) {
		above.git = looseRules()
	}
	if above.excluded.MatchPath(start, true) {
		above.excluded = gitignore.New("")
	}
	s.walk(start, above)
}

// parentsInRepository returns the folders from the top of the repository down to the parent of a folder.
func (s *Survey) parentsInRepository(folder string) (parents []string) {
	for !projectfile.IsRepository(s.fsys, folder) {
		if folder == "." {
			return nil
		}
		folder = path.Dir(folder)
		parents = slices.Insert(parents, 0, folder)
	}
	return parents
}

func (in scope) exclude(settings projectfile.Settings) {
	addPatterns(in.excluded, path.Dir(settings.Path), []byte(strings.Join(settings.Exclude, "\n")))
}

func addPatterns(rules *gitignore.Matcher, folder string, lines []byte) {
	if folder == "." {
		folder = ""
	}
	rules.AddPatterns(lines, folder)
}

func (s *Survey) walk(folder string, in scope) {
	entries, err := fs.ReadDir(s.fsys, folder)
	if err != nil {
		s.Errors = append(s.Errors, err)
	}
	in = s.enter(folder, entries, in)
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		isFile := entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink && s.noteLink(name)
		isWanted := isFile && mayConcern(entry.Name()) || entry.IsDir() && isUsersFolder(entry.Name())
		switch {
		case !isWanted || in.git.ignores(name, entry.IsDir()) || in.excluded.MatchPath(name, entry.IsDir()):
		case entry.IsDir():
			s.walk(name, in)
		case in.packageRoot != "":
			s.Files = append(s.Files, File{Path: name, Root: in.packageRoot})
		default:
			s.Files = append(s.Files, File{Path: name, Root: folder})
		}
	}
}

// enter returns the scope of a folder, given that of its parent.
func (s *Survey) enter(folder string, entries []fs.DirEntry, in scope) scope {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	if has(".git") {
		in.git = repositoryRules(s.fsys, folder)
	}
	if has(ignoreFile) {
		in.git.add(s.fsys, folder, path.Join(folder, ignoreFile))
	}
	if has(projectfile.Name) {
		if settings, err := projectfile.Read(s.fsys, path.Join(folder, projectfile.Name)); err == nil {
			in.exclude(settings)
		} else {
			s.Errors = append(s.Errors, err)
		}
	}
	const metaFolder, metaFile = "TOSCA-Metadata", "TOSCA.meta"
	if has(metaFolder) && s.isFile(path.Join(folder, metaFolder, metaFile)) || has(metaFile) && path.Base(folder) != metaFolder {
		in.packageRoot, s.packages = folder, append(s.packages, folder)
	} else if has(project.CarriedFolder) {
		in.packageRoot = folder
	}
	return in
}

// noteLink records where a symbolic link leads, and reports whether that is a file.
func (s *Survey) noteLink(name string) bool {
	if target, err := fs.ReadLink(s.fsys, name); err == nil {
		s.links[name] = locate(path.Dir(name), target)
	}
	return s.isFile(name)
}

// locate turns a path of the system, as it is written in a folder, into one of a file system that starts at the volume.
func locate(folder, written string) string {
	if filepath.IsAbs(written) {
		folder, written = ".", written[len(filepath.VolumeName(written)):]
	}
	return path.Join(folder, filepath.ToSlash(written))
}

func (s *Survey) isFile(name string) bool {
	info, err := fs.Stat(s.fsys, name)
	return err == nil && info.Mode().IsRegular()
}

// isUsersFolder is false for the folders in which tools keep their data and their downloads.
func isUsersFolder(name string) bool {
	return name != project.CarriedFolder && (sourcetree.IsSearched(name) || sourcetree.MayHideUnits(name))
}
