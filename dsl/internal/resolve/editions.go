package resolve

import (
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Edition returns the file of a built-in catalog in one of its editions. It can fail in a browser.
func (c *Catalog) Edition(name string) (*File, error) {
	if c.Origin != source.Builtin { // a user's catalog has taken the name
		return c.Entry(), nil
	}
	c.opening.Lock()
	defer c.opening.Unlock()
	if c.files[name] == nil {
		document, err := builtinDocument(c.Builtin, name)
		if err != nil {
			return nil, err
		}
		c.files[name] = newFile(document, c)
	}
	return c.files[name], nil
}

// OpenEdition is [Analysis.OpenCatalog] for a catalog that has editions. An analysis can hold only one of them.
func (a *Analysis) OpenEdition(c *Catalog, edition string, at source.Span) (*File, error) {
	f, err := c.Edition(edition)
	if err != nil {
		return nil, err
	}
	a.noteImport(c, at)
	return a.admit(f), nil
}

// LikelyEditions returns a catalog's editions in the order in which the main file's version suggests them.
// TOSCA 1.3 came with edition 3, and since then a newer one mostly allows more. Most older packages are for Tacker, which reads 2.6.1.
func (a *Analysis) LikelyEditions(c *Catalog) []string {
	editions := c.Builtin.Editions()
	if a.Syntax.Version == dialect.TOSCA13 {
		slices.Reverse(editions)
		return editions
	}
	first := max(slices.Index(editions, "2.6.1"), 0)
	return slices.Concat(editions[first:], editions[:first])
}

// EditionOf returns the edition in which a catalog is loaded, or else the one that its first import would get; "" if it has none.
func (a *Analysis) EditionOf(c *Catalog) string {
	editions := a.LikelyEditions(c)
	if len(editions) == 0 {
		return ""
	}
	for _, f := range a.Files {
		if f.Catalog == c {
			return dialect.TextOf(TemplateField(f.Root, "template_version"))
		}
	}
	return editions[0]
}

// isCopyOf reports whether a file is ETSI's own, for which the named catalog would stand.
func (f *File) isCopyOf(name string) bool {
	c, _, isETSI := catalog.LookupETSI(path.Base(f.File.Path))
	return isETSI && c.Name == name
}
