package tosca

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// load returns the unit of a file, with all that it imports. It is nil if the file is not TOSCA.
func (r *reading) load(f *resolve.File) *unit {
	if u, known := r.units[f]; known {
		return u
	}
	r.units[f] = nil
	if f.Version == 0 {
		r.UnknownVersion(f)
		return nil
	}
	u := &unit{File: f, syntax: Reader{}.Syntax(f.Version)}
	r.units[f], r.order = u, append(r.order, u)
	r.checkFile(u)
	if name := resolve.NormativeName(f.Version); name != "" {
		u.normative = r.load(r.OpenCatalog(r.Library.Named(name), source.Span{}))
	}
	for _, item := range f.Root.Get("imports").Elements() {
		r.loadImport(u, item)
	}
	r.checkRepositories(u)
	return u
}

func (r *reading) loadImport(from *unit, item *yamldoc.Node) {
	body := item
	if isLabelled(item, from.Version) {
		body = item.Fields()[0].Value
	}
	name := cmp.Or(dialect.ShortOrKey(body, "file"), body.Get("url"), body.Get("profile"))
	if from.Version == dialect.TOSCA20 && body.Is(yamldoc.Map) && (body.Get("url") == nil) == (body.Get("profile") == nil) {
		r.Errorf(code.InvalidImport, dialect.Place(nil, item), `an import needs either "url" or "profile", and not both`)
	}
	record := model.Import{Target: dialect.TextOf(name), Namespace: dialect.TextOf(cmp.Or(body.Get("namespace_prefix"), body.Get("namespace"))), Syntax: item}
	if !name.Is(yamldoc.Scalar) || name.IsNull() {
		r.LacksTypes = true
		return
	}
	var f *resolve.File
	switch {
	case name == body.Get("profile"):
		f = r.locateByIdentity(model.TOSCA, record.Target, name)
	case from.Version == dialect.Alien && strings.Contains(record.Target, ":"):
		f = r.locateArchive(name)
	case r.postponeETSI(from, record, name.Span):
	default:
		f = r.locateFile(from, name, body.Get("repository"))
	}
	if f != nil {
		record.File = f.File
		r.addImport(from, f, record.Namespace, name.Span)
	}
	if from.Catalog == nil {
		r.Blueprint.Imports = append(r.Blueprint.Imports, record)
	}
}

func (r *reading) addImport(from *unit, f *resolve.File, namespace string, at source.Span) {
	if f.Version.In(dialect.AnyCloudify) {
		r.LacksTypes = true
		r.Errorf(code.ImportVersion, at, "%s is %s, which a TOSCA file cannot import", path.Base(f.File.Path), f.Version).
			WithHint("export it to TOSCA first")
		return
	}
	if namespace != "" {
		namespace += ":"
	}
	if u := r.load(f); u != nil {
		from.imports = append(from.imports, imported{u, namespace})
	}
}

func (r *reading) locateByIdentity(family model.Family, identity string, name *yamldoc.Node) *resolve.File {
	if c := r.Library.Identified(family, identity); c != nil {
		return r.OpenCatalog(c, name.Span)
	}
	target := dialect.TextOf(name)
	d := r.MissingImport(name.Span, target).WithHint("supply the file that defines it as a catalog")
	if meant := suggest.Closest(identity, r.Library.Identities(family)); meant != "" {
		d.Suggestion = meant + strings.TrimPrefix(target, identity)
		d.WithHint(fmt.Sprintf("did you mean %q?", meant))
	}
	return nil
}

// locateArchive finds Alien's name:version by the name alone.
func (r *reading) locateArchive(name *yamldoc.Node) *resolve.File {
	identity, wanted, _ := strings.Cut(dialect.TextOf(name), ":")
	identity, wanted = strings.TrimSpace(identity), strings.TrimSpace(wanted)
	family := model.Alien
	if r.Library.Identified(family, identity) == nil && r.Library.Identified(model.TOSCA, identity) != nil {
		family = model.TOSCA
	}
	f := r.locateByIdentity(family, identity, name)
	if f == nil {
		return nil
	}
	if found := dialect.TextOf(resolve.TemplateField(f.Root, "template_version")); found != wanted && name.Span.InProject() {
		r.Warnf(code.ImportVersion, name.Span, "%s is checked against version %s, not %s", identity, found, wanted).
			WithHint("supply that version as a catalog, or import the one at hand").Suggestion = identity + ":" + found
	}
	return f
}

func (r *reading) locateFile(from *unit, name, repository *yamldoc.Node) *resolve.File {
	target := dialect.TextOf(name)
	if dialect.TextOf(repository) != "" {
		declared := r.findRepository(from, repository)
		if declared == nil {
			r.LacksTypes = true
			return nil
		}
		if from.Version == dialect.TOSCA20 {
			target = strings.TrimSuffix(dialect.TextOf(dialect.ShortOrKey(declared, "url")), "/") + "/" + strings.TrimPrefix(withoutFileScheme(target), "/")
		}
	}
	open := r.Open
	if from.Version == dialect.TOSCA20 {
		if target = withoutFileScheme(target); path.IsAbs(target) {
			open = r.OpenFromRoot
		}
	}
	f, err := open(from.File, target)
	if err == nil {
		return f
	}
	if c := r.catalogByFileName(from, path.Base(target)); c != nil {
		return r.OpenCatalog(c, name.Span)
	}
	if strings.Contains(target, "://") {
		r.MissingImport(name.Span, dialect.TextOf(name)).WithHint("nothing is fetched unasked: download the file and supply it as a catalog")
	} else {
		r.MissingFile(from.File, name.Span, dialect.TextOf(name), err)
	}
	return nil
}

func withoutFileScheme(url string) string {
	return strings.TrimPrefix(strings.TrimPrefix(url, "file://"), "file:")
}

func (r *reading) catalogByFileName(from *unit, name string) *resolve.Catalog {
	return r.Library.Find(func(c *resolve.Catalog) bool {
		// Every version's normative types go by one file name.
		isForeignProfile := c.Origin == source.Builtin && c.Family == model.TOSCA && c.Name != cmp.Or(resolve.NormativeName(from.Version), catalog.SimpleProfile2)
		return c.Family != model.Cloudify && c.FileName == name && !isForeignProfile
	})
}

// findRepository returns the declaration of a repository that a unit names, or reports it.
func (r *reading) findRepository(u *unit, name *yamldoc.Node) *yamldoc.Node {
	var known []string
	for prefix, other := range u.reach() {
		for _, e := range other.Root.Get("repositories").Fields() {
			if known = append(known, prefix+e.Name()); prefix+e.Name() == dialect.TextOf(name) {
				return e.Value
			}
		}
	}
	if !r.LacksTypes {
		d := r.Reportf(u.strictness(), code.UnknownRepository, name.Span, "there is no repository %q", dialect.TextOf(name))
		suggest.Offer(d.WithHint("declare it under repositories"), dialect.TextOf(name), known, "there are")
	}
	return nil
}

func (r *reading) checkRepositories(u *unit) {
	own := u.Root.Get("repositories").Fields()
	if u.Version != dialect.TOSCA20 || len(own) == 0 {
		return
	}
	for prefix, other := range u.reach() {
		for _, e := range other.Root.Get("repositories").Fields() {
			if i := slices.IndexFunc(own, func(mine yamldoc.Entry) bool { return mine.Name() == prefix+e.Name() }); i >= 0 && other != u {
				r.Errorf(code.DuplicateName, own[i].Key.Span, "an import declares the repository %q already", e.Name()).
					WithHint("rename it, or give the import a namespace").See(e.Key.Span, "it is declared here")
			}
		}
	}
}
