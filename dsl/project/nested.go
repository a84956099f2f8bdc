package project

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Nested returns the blueprint that a Cloudify component of p names by a blueprint_archive
// that is no URL, and a main_file_name. p itself is uploaded under the name id.
//
// The archive is a folder, a YAML file, a packed archive, or the manager's copy of p. A packed archive
// that is absent stands for the folder of its name. The files of one that is present get a file
// system of their own, below the archive's path. The error for what is not there wraps [fs.ErrNotExist].
func (p Project) Nested(archive, mainFile, id string) (Project, error) {
	if strings.Contains(archive, "uploaded-blueprints/") && strings.Contains(archive, "/"+id+"/") {
		archive = "."
	}
	nested := Project{FS: p.FS, Root: path.Join(path.Dir(p.Entry), archive)}
	info, err := fs.Stat(p.FS, nested.Root)
	if err != nil {
		nested.Root = TrimArchiveSuffix(nested.Root)
		info, err = fs.Stat(p.FS, nested.Root)
	}
	switch {
	case err != nil || path.IsAbs(archive):
		return Project{}, absent(fmt.Sprintf("%q is not among the blueprint's files", archive))
	case info.IsDir():
	case IsYAML(nested.Root):
		return Project{FS: p.FS, Entry: nested.Root, Root: path.Dir(nested.Root)}, nil
	case !info.Mode().IsRegular() || info.Size() > MaxArchiveSize:
		return Project{}, fmt.Errorf("%q is no archive of at most %d MB", archive, MaxArchiveSize>>20)
	default:
		if nested, err = p.Unpacked(nested.Root); err != nil {
			return Project{}, fmt.Errorf("%q cannot be unpacked: %w", archive, err)
		}
	}
	mainFile = cmp.Or(mainFile, "blueprint.yaml")
	entry, found := memberOf(nested.FS, nested.Root, mainFile)
	if !found {
		return Project{}, absent(fmt.Sprintf("%q has no file %q", archive, mainFile))
	}
	nested.Entry = entry
	return nested, nil
}

// absent is an [fs.ErrNotExist] in other words.
type absent string

func (e absent) Error() string { return string(e) }
func (absent) Unwrap() error   { return fs.ErrNotExist }

// Unpacked returns the files of the archive at a path of FS, below that path and with no Entry.
// As on a manager, their Root is the one folder that holds them all.
func (p Project) Unpacked(archive string) (Project, error) {
	data, err := fs.ReadFile(p.FS, archive)
	if err != nil {
		return Project{}, err
	}
	members, err := Unpack(data)
	files := make(Files, len(members))
	for name, content := range members {
		files[path.Join(archive, name)] = content
	}
	if top := files.children(archive); len(top) == 1 && top[0].IsDir() {
		archive = path.Join(archive, top[0].Name())
	}
	return Project{FS: files, Root: archive}, err
}

// TrimArchiveSuffix returns the name of the folder that an archive is made of by custom: db for db.zip.
func TrimArchiveSuffix(name string) string {
	for _, suffix := range [...]string{".zip", ".tar.gz", ".tgz", ".tar.bz2", ".tar"} {
		if folder, found := strings.CutSuffix(name, suffix); found {
			return folder
		}
	}
	return name
}
