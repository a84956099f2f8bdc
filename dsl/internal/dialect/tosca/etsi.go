package tosca

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// etsiImport is an import of one of ETSI's files of types, which the package does not have at that path.
// It waits until the package's own files are loaded, since they tell which edition is meant.
type etsiImport struct {
	model.Import
	from    *unit
	at      source.Span
	catalog *resolve.Catalog
	edition string // as its path or URL names it
	record  int    // its place in the blueprint's imports, if a file of the project has it
}

// postponeETSI notes an import that only a built-in ETSI catalog can answer, and reports whether it is one.
func (r *reading) postponeETSI(from *unit, item model.Import, at source.Span) bool {
	builtin, edition, isETSI := catalog.LookupETSI(item.Target)
	if !isETSI || from.Version.In(dialect.Alien|dialect.TOSCA20) {
		return false
	}
	c := r.Library.Find(func(c *resolve.Catalog) bool { return c.FileName == path.Base(item.Target) || c.Name == builtin.Name })
	if c.Origin != source.Builtin {
		return false
	}
	if _, err := r.Open(from.File, item.Target); err == nil {
		return false
	}
	r.etsiImports = append(r.etsiImports, etsiImport{item, from, at, c, edition, len(r.Blueprint.Imports)})
	return true
}

// loadETSI answers the postponed imports, with the package's own copy of a file where it has one.
// The files that it loads may add more.
func (r *reading) loadETSI() {
	edition := ""
	for i := 0; i < len(r.etsiImports); i++ { //nolint:intrange // the list grows meanwhile
		item := r.etsiImports[i]
		f := r.ownCopy(item.catalog)
		if f == nil {
			if edition == "" {
				edition = r.chooseEdition(item)
			}
			f = r.openEdition(item, edition)
		}
		if f == nil {
			continue
		}
		if item.from.Catalog == nil {
			r.Blueprint.Imports[item.record].File = f.File
		}
		r.addImport(item.from, f, item.Namespace, item.at)
	}
}

// wantedETSICatalogs returns those that the postponed imports name, and the common types, which each of the others imports.
func (r *reading) wantedETSICatalogs() []*resolve.Catalog {
	wanted := []*resolve.Catalog{r.Library.Named(catalog.ETSICommon)}
	for _, item := range r.etsiImports {
		if !slices.Contains(wanted, item.catalog) {
			wanted = append(wanted, item.catalog)
		}
	}
	return wanted
}

// ownCopy returns the package's copy of a catalog, or nil. It lies beside the first file that imports ETSI's types.
func (r *reading) ownCopy(c *resolve.Catalog) *resolve.File {
	f, _ := r.Open(r.etsiImports[0].from.File, c.FileName)
	return f
}

func (r *reading) openEdition(item etsiImport, edition string) *resolve.File {
	f, err := r.OpenEdition(item.catalog, edition, item.at)
	if err != nil {
		d := r.MissingImport(item.at, item.Target).WithHint("check the connection and try again, or put the file into the package")
		d.Message = fmt.Sprintf("cannot load the built-in catalog %s: %v", item.catalog.Name, err)
	}
	return f
}

// chooseEdition returns the edition that the package names, or else the likeliest, and says so at the first import that needs it.
func (r *reading) chooseEdition(first etsiImport) string {
	all, named := first.catalog.Builtin.Editions(), r.namedEdition()
	if named == "" {
		edition := r.likeliestEdition(r.LikelyEditions(first.catalog))
		r.Reportf(diag.Note, code.ImportVersion, first.at, "the package has no %s, so it is checked against the built-in SOL 001 types, edition %s", first.catalog.FileName, edition).
			WithHint("to choose the edition, put ETSI's file into the package, or import it from ETSI's address for that edition")
		return edition
	}
	next, isBuiltin := slices.BinarySearch(all, named)
	if isBuiltin {
		return named
	}
	nearest := all[max(next-1, 0)]
	r.Warnf(code.ImportVersion, first.at, "the SOL 001 types are checked against edition %s, not %s", nearest, named).
		WithHint("put that edition's files into the package")
	return nearest
}

// namedEdition returns the edition of a file of ETSI's that the package has, or else the one in an import's path, or "".
func (r *reading) namedEdition() string {
	for _, c := range r.wantedETSICatalogs() {
		if f := r.ownCopy(c); f != nil {
			r.load(f)
		}
	}
	for _, u := range r.order {
		if _, inName, isETSI := catalog.LookupETSI(path.Base(u.File.File.Path)); isETSI {
			if edition := cmp.Or(inName, dialect.TextOf(resolve.TemplateField(u.Root, "template_version"))); strings.Count(edition, ".") == 2 {
				return edition
			}
		}
	}
	for _, item := range r.etsiImports {
		if item.edition != "" {
			return item.edition
		}
	}
	return ""
}
