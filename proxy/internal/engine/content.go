package engine

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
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

// freeze copies a blueprint with the rest of its folder: a script may ask for any file there.
func freeze(s *dsl.Snapshot) (*blueprint, error) {
	collected := share.Collect(s, project.Local)
	named, errNamed := collected.Bundle()
	folder, _, err := s.Project.ReadAll(project.Local)
	isPartial := errors.Is(err, project.ErrTooLarge)
	switch {
	case isPartial && errNamed != nil:
		return nil, Faultf("the blueprint's folder holds over %d MB or %d files: give it a folder of its own", project.MaxArchiveSize>>20, project.MaxArchiveFiles)
	case isPartial:
		folder = nil
	case err != nil:
		return nil, err
	}
	files := project.Files{}
	for _, file := range folder {
		files[file.Path] = file.Data
	}
	maps.Copy(files, collected.Files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".layout.json") })
	frozen := share.Tree{Entry: s.Project.Entry, Files: files}.Rebased() // so that the hash is the same wherever the blueprint lies
	content := &store.Content{Tree: store.Tree(frozen)}
	for _, catalog := range named.Catalogs {
		content.Catalogs = append(content.Catalogs, store.Tree(catalog))
	}
	b, err := thaw(content, content.Hash())
	if err != nil {
		return nil, err
	}
	b.name, b.isPartial = NameOf(s.Project.Entry), isPartial
	return b, b.checkValid(s.Reader())
}

// thaw reads stored content. It accepts a blueprint with errors: a later release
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

// isWritten reports whether a value stands in the blueprint's files, as opposed to being given or computed.
func (b *blueprint) isWritten(v *model.Value) bool {
	file := v.Span().File
	return file != nil && b.Document(file.Path) != nil
}

// checkValid passes over the errors that the blueprint's reader tolerates.
func (b *blueprint) checkValid(reader string) error {
	for _, problem := range b.Diagnostics {
		if problem.Severity != diag.Error || slices.Contains(problem.ToleratedBy, reader) {
			continue
		}
		place := b.Project.Entry
		if file := problem.Span.File; file != nil {
			place = fmt.Sprintf("%s:%d", file.Path, file.Position(problem.Span.Start).Line)
		}
		return Faultf("the blueprint has errors; the first is at %s: %s", place, problem.Message)
	}
	return nil
}

// NameOf names a blueprint after its file, or after its folder if the file is blueprint.yaml.
func NameOf(entry string) string {
	name := strings.TrimSuffix(path.Base(entry), path.Ext(entry))
	if folder := path.Dir(entry); name == "blueprint" && folder != "." {
		return path.Base(folder)
	}
	return name
}
