// Package catalogs tells the page where a missing catalog could be had, and what a loaded one says.
package catalogs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Source is where a missing import could be had.
type Source struct {
	// Builtin says that it is a catalog of this site's, which failed to load.
	Builtin bool `json:"builtin,omitempty"`
	// URL is an address on Host, which the page fetches only when the user asks.
	URL  string `json:"url,omitempty"`
	Host string `json:"host,omitempty"`
}

// SourceParams hold an import as the blueprint writes it.
type SourceParams struct {
	Target string `json:"target"`
}

// SourceOf returns the zero Source for an import that only the user can supply.
func SourceOf(p SourceParams) (Source, error) {
	if name, isPlugin := strings.CutPrefix(p.Target, "plugin:"); isPlugin {
		name, _, _ = strings.Cut(name, "?")
		c, _ := catalog.Lookup(strings.TrimSpace(name))
		return Source{Builtin: c.OnDemand}, nil
	}
	if _, _, isETSI := catalog.LookupETSI(p.Target); isETSI {
		return Source{Builtin: true}, nil
	}
	if scheme, rest, _ := strings.Cut(p.Target, "://"); scheme == "https" || scheme == "http" {
		host, _, _ := strings.Cut(rest, "/")
		return Source{URL: p.Target, Host: host[strings.LastIndexByte(host, '@')+1:]}, nil
	}
	return Source{}, nil
}

// TextParams name a file of a catalog.
type TextParams struct {
	File string `json:"file"`
}

// Text returns the text that a read-only span points into.
func Text(snap *dsl.Snapshot, p TextParams) (string, error) {
	files := slices.Clone(snap.CatalogFiles)
	for _, imported := range snap.Imports {
		files = append(files, imported.File)
	}
	for _, c := range snap.Library() {
		for _, t := range c.Types {
			files = append(files, t.Span().File)
		}
	}
	wanted := func(f *source.File) bool { return f != nil && f.Path == p.File && f.Origin != source.Project }
	if i := slices.IndexFunc(files, wanted); i >= 0 {
		return files[i].Text, nil
	}
	return "", fmt.Errorf("no catalog has the file %s", p.File)
}
