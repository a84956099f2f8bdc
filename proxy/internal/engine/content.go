package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/resource"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// blueprint is a frozen blueprint. What runs is read from here, never from the
// user's folder, so it is exactly what the hash and the consent cover.
type blueprint struct {
	*dsl.Snapshot
	content *store.Content
	hash    string
	name    string // for a new deployment; "" if it comes from the store
	// isPartial reports that the folder was too large, so only the files that the blueprint names were kept.
	isPartial bool
}

var errTooLarge = errors.New("the folder is too large")

// freeze copies a blueprint with the rest of its folder: a script may ask for any file there.
func freeze(s *dsl.Snapshot) (*blueprint, error) {
	named, errNamed := share.Gather(s)
	files, err := readFolder(s.Project)
	isPartial := errors.Is(err, errTooLarge)
	switch {
	case isPartial && errNamed != nil:
		return nil, faultf("the blueprint's folder holds over %d MB or %d files: give it a folder of its own", project.MaxArchiveSize>>20, project.MaxArchiveFiles)
	case isPartial:
		files = project.Files{}
	case err != nil:
		return nil, err
	}
	prefix := strings.TrimSuffix(s.Project.Entry, named.Entry)
	for name, data := range named.Files {
		files[prefix+name] = data
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".layout.json") })
	frozen := resource.Collection{Entry: s.Project.Entry, Files: files}
	frozen.Rebase() // so that the hash is the same wherever the blueprint lies
	content := &store.Content{Tree: store.Tree{Entry: frozen.Entry, Files: frozen.Files}}
	for _, catalog := range named.Catalogs {
		content.Catalogs = append(content.Catalogs, store.Tree(catalog))
	}
	b, err := thaw(content, content.Hash())
	if err != nil {
		return nil, err
	}
	b.name, b.isPartial = nameOf(s.Project.Entry), isPartial
	return b, b.checkValid()
}

func readFolder(p project.Project) (project.Files, error) {
	files, size, entries, root := project.Files{}, int64(0), 0, path.Clean(p.Root)
	err := fs.WalkDir(p.FS, root, func(name string, entry fs.DirEntry, err error) error {
		if entries++; entries > 2*project.MaxArchiveFiles {
			return errTooLarge
		}
		if err != nil {
			return nil //nolint:nilerr // what cannot be read is missed only if the blueprint asks for it
		}
		if entry.IsDir() && name != root && (isToolFolder(entry.Name()) || store.IsStore(p.FS, name)) {
			return fs.SkipDir
		}
		info, isFile := regularFile(p.FS, root, name)
		if !isFile {
			return nil
		}
		if size += info.Size(); size > project.MaxArchiveSize || len(files) >= project.MaxArchiveFiles {
			return errTooLarge
		}
		if data, err := fs.ReadFile(p.FS, name); err == nil {
			files[name] = data
		}
		return nil
	})
	return files, err
}

func isToolFolder(name string) bool {
	return slices.Contains([]string{".git", ".terraform", ".terragrunt-cache", ".serverless"}, name)
}

// regularFile follows a link only if it leads straight to a file inside the root.
func regularFile(files fs.FS, root, name string) (fs.FileInfo, bool) {
	if target, err := fs.ReadLink(files, name); err == nil {
		name = path.Join(path.Dir(name), target)
		if path.IsAbs(target) || root != "." && !strings.HasPrefix(name, root+"/") {
			return nil, false
		}
		for folder := path.Dir(name); folder != root && folder != "."; folder = path.Dir(folder) {
			if info, err := fs.Lstat(files, folder); err != nil || !info.IsDir() {
				return nil, false
			}
		}
	}
	info, err := fs.Lstat(files, name)
	return info, err == nil && info.Mode().IsRegular()
}

// thaw reads stored content. It does not insist on validity: a later release
// may check more, and what was installed must still uninstall.
func thaw(content *store.Content, hash string) (*blueprint, error) {
	catalogs := make([]project.Project, len(content.Catalogs))
	for i, catalog := range content.Catalogs {
		catalogs[i] = share.Tree(catalog).Project()
	}
	workspace := dsl.NewWorkspace()
	workspace.SetCatalogs(catalogs...)
	snapshot, err := workspace.Analyze(share.Tree(content.Tree).Project())
	return &blueprint{Snapshot: snapshot, content: content, hash: hash}, err
}

func (b *blueprint) checkValid() error {
	for _, problem := range b.Diagnostics {
		if problem.Severity != diag.Error {
			continue
		}
		place := b.Project.Entry
		if file := problem.Span.File; file != nil {
			place = fmt.Sprintf("%s:%d", file.Path, file.Position(problem.Span.Start).Line)
		}
		return faultf("the blueprint has errors; the first is at %s: %s", place, problem.Message)
	}
	return nil
}

// nameOf names a blueprint after its file, or after its folder if the file has the name that they all have.
func nameOf(entry string) string {
	name := strings.TrimSuffix(path.Base(entry), path.Ext(entry))
	if folder := path.Dir(entry); name == "blueprint" && folder != "." {
		return path.Base(folder)
	}
	return name
}
