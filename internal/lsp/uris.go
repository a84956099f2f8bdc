package lsp

import (
	"net/url"
	"path/filepath"
	"strings"

	"go.lsp.dev/uri"

	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// pathOf returns the path by which the workspace knows a URI's file.
func (d *documents) pathOf(u uri.URI) string {
	named := u.FsPath()
	if !u.IsFile() {
		// A new buffer, or an old revision, lies in a folder of its own that does not exist.
		named = filepath.Join(string(filepath.Separator), url.QueryEscape(string(u)), uri.Basename(u))
	} else if !filepath.IsAbs(named) {
		named = u.Path() // it has a drive letter, and this is not Windows
	}
	if absolute, err := filepath.Abs(named); err == nil {
		named = absolute
	}
	path := workspace.RealPath(named)
	d.noteLink(named, path)
	return path
}

// noteLink remembers the highest folder by which the client's path differs from the real one.
func (d *documents) noteLink(named, path string) {
	if named == path {
		return
	}
	for filepath.Base(named) == filepath.Base(path) && workspace.RealPath(filepath.Dir(named)) == filepath.Dir(path) && path != filepath.Dir(path) {
		named, path = filepath.Dir(named), filepath.Dir(path)
	}
	d.linkedFolders[path] = named
}

// uriOf returns the URI by which the client knows a file, so that it does not open a second buffer for it.
func (d *documents) uriOf(path string) uri.URI {
	if spelled, isKnown := d.spellings[path]; isKnown {
		return spelled
	}
	for folder := path; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if named, isLinked := d.linkedFolders[folder]; isLinked {
			return uri.File(named + strings.TrimPrefix(path, folder))
		}
	}
	return uri.File(path)
}
