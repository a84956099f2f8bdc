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
	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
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
	r.warnOfVendorVersion(u)
	if u.Version.In(dialect.Unfurl) && hasUnreadDefinitions(u.Root) {
		r.LacksTypes, r.LacksNames = true, true
	}
	if name := resolve.NormativeName(f.Version); name != "" {
		u.normative = r.load(r.OpenCatalog(r.Library.Named(name), source.Span{}))
	}
	for _, item := range f.Root.Get("imports").Elements() {
		r.loadImport(u, item)
	}
	r.importFromRepository(u)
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
	if from.Vendor == quirk.Winery {
		record.Namespace = "" // it gives every import a prefix, and then names the types without it
	}
	f := r.locate(from, record, name, body)
	if f != nil {
		record.File = f.File
		r.addImport(from, f, record.Namespace, name.Span)
	}
	if from.Catalog == nil {
		r.Blueprint.Imports = append(r.Blueprint.Imports, record)
	}
}

// locate returns the file that an import names, or reports why it cannot.
func (r *reading) locate(from *unit, record model.Import, name, body *yamldoc.Node) *resolve.File {
	target := record.Target
	if from.Version.In(dialect.Unfurl) {
		if f, isItsForm := r.locateForUnfurl(from, name, body.Get("repository")); isItsForm {
			return f
		}
	}
	switch file, isInYorc := dialect.FileOfYorc(target); {
	case name == body.Get("profile"):
		return r.locateByIdentity(model.TOSCA, target, name)
	case isInYorc && from.Vendor == quirk.Yorc:
		return r.locateInYorc(from, file, name)
	case from.Version == dialect.Alien && strings.Contains(target, ":") && !source.IsURL(target):
		return r.locateArchive(name)
	case r.postponeETSI(from, record, name.Span):
		return nil
	default:
		return r.locateFile(from, target, name, body.Get("repository"))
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
	if u := r.load(r.withVersion(f, from)); u != nil {
		from.imports, from.importedAt = append(from.imports, imported{u, namespace}), append(from.importedAt, at)
	}
}

// withVersion returns an imported file that states no version as one in the version of its importer.
func (r *reading) withVersion(f *resolve.File, importer *unit) *resolve.File {
	definesTypes := slices.ContainsFunc(typeKinds, func(kind model.TypeKind) bool { return f.Root.Get(typeSection(kind)) != nil })
	if f.Version != 0 || f.Root.Get(dialect.VersionKey) != nil || len(f.Problems) > 0 || !definesTypes {
		return f
	}
	if r.versioned[f] == nil {
		quirk.UnversionedImport.Tolerates(r.Errorf(code.UnknownVersion, f.Start(), "the file has no %s", dialect.VersionKey)).
			WithHint("start the file with the line " + dialect.VersionKey + ": " + importer.Version.String())
	}
	return r.inVersion(f, importer.Version)
}

// inVersion returns the one file that is read in place of a file without a version.
func (r *reading) inVersion(f *resolve.File, v dialect.Version) *resolve.File {
	if r.versioned[f] == nil {
		r.versioned[f] = f.In(v)
	}
	return r.versioned[f]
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

func templateVersion(f *resolve.File) string {
	return dialect.TextOf(resolve.TemplateField(f.Root, "template_version"))
}

// locateArchive finds Alien's name:version, or else another version of that name.
func (r *reading) locateArchive(name *yamldoc.Node) *resolve.File {
	identity, wanted, _ := strings.Cut(dialect.TextOf(name), ":")
	identity, wanted = strings.TrimSpace(identity), strings.TrimSpace(wanted)
	isExact := func(c *resolve.Catalog) bool {
		return c.Family == model.Alien && !c.Lenient && slices.Contains(c.Identities, identity) && templateVersion(c.Entry()) == wanted
	}
	if c := r.Library.Find(isExact); c != nil {
		return r.OpenCatalog(c, name.Span)
	}
	family := model.Alien
	if r.Library.Identified(family, identity) == nil && r.Library.Identified(model.TOSCA, identity) != nil {
		family = model.TOSCA
	}
	if r.Library.Identified(family, identity) == nil && isYorcs(identity) {
		return r.partOfTool(implied.YorcTypes, identity, name)
	}
	f := r.locateByIdentity(family, identity, name)
	if f == nil {
		return nil
	}
	if found := templateVersion(f); found != wanted && name.Span.InProject() {
		r.Warnf(code.ImportVersion, name.Span, "%s is checked against version %s, not %s", identity, found, wanted).
			WithHint("supply that version as a catalog, or import the one at hand").Suggestion = identity + ":" + found
	}
	return f
}

func (r *reading) locateFile(from *unit, target string, name, repository *yamldoc.Node) *resolve.File {
	if dialect.TextOf(repository) != "" {
		declared := r.findRepository(from, repository)
		if declared == nil {
			r.LacksTypes = true
			return nil
		}
		if from.Version != dialect.TOSCA20 { // a copy beside the file goes before the repository's
			if f, err := r.Open(from.File, target); err == nil {
				return f
			}
		}
		target = strings.TrimSuffix(dialect.TextOf(dialect.ShortOrKey(declared, "url")), "/") + "/" + strings.TrimPrefix(withoutFileScheme(target), "/")
	}
	open := r.Open
	if target = withoutFileScheme(target); path.IsAbs(target) {
		open = r.OpenFromRoot
	}
	f, err := open(from.File, target)
	if err == nil {
		return f
	}
	if c := r.catalogAt(from, target, name.Span); c != nil {
		return r.OpenCatalog(c, name.Span)
	}
	if f := r.openByOwnFolder(from, target, name); f != nil {
		return f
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

// catalogAt returns the catalog whose path ends most like an import's, or nil.
func (r *reading) catalogAt(from *unit, target string, at source.Span) *resolve.Catalog {
	if end := strings.IndexAny(target, "?#"); end >= 0 && source.IsURL(target) {
		target = target[:end]
	}
	found := r.Library.EndingLike(target, func(c *resolve.Catalog) bool {
		// Every version's normative types go by one file name.
		isForeignProfile := c.Origin == source.Builtin && c.Family == model.TOSCA && c.Name != cmp.Or(resolve.NormativeName(from.Version), catalog.SimpleProfile2)
		return c.Family != model.Cloudify && !isForeignProfile
	})
	if len(found) == 0 {
		return nil
	}
	isRival := func(c *resolve.Catalog) bool {
		return c.Origin == source.UserCatalog && c.Entry().File.Text != found[0].Entry().File.Text
	}
	if i := slices.IndexFunc(found, isRival); i > 0 {
		r.Warnf(code.DuplicateName, at, "two catalogs answer the import %q, and the earlier one is used", path.Base(target)).
			WithHint("leave one out, or keep the right one in folders that end like the import's path").
			See(found[0].Entry().Start(), "this one is used").See(found[i].Entry().Start(), "this one is not")
	}
	return found[0]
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

// hasNamesakes reports whether two checked files declare one name. Most packages have none, and need not compare the scope of every import.
func hasNamesakes(declarations []*resolve.Declaration) bool {
	seen := map[typeName]bool{}
	for _, d := range declarations {
		if name := (typeName{d.Kind, d.Entry.Name()}); !d.File.IsLenient() {
			if seen[name] {
				return true
			}
			seen[name] = true
		}
	}
	return false
}

// warnOfRivals reports a type that two of a file's imports define differently. The earlier one wins.
func (r *reading) warnOfRivals(u *unit) {
	if len(u.imports) < 2 || quirk.RestatedTypes.Of(u.Vendor) {
		return
	}
	first := map[typeName]*resolve.Declaration{}
	for _, d := range u.own {
		first[typeName{d.Kind, d.Entry.Name()}] = nil // it hides them all, which has its own warning
	}
	for i, other := range u.imports {
		for _, name := range other.scope().names {
			d, key := other.scope().byName[name], typeName{name.kind, other.prefix + name.name}
			winner, isKnown := first[key]
			if !isKnown {
				first[key] = d
			}
			if winner == nil || winner == d || d.File.IsLenient() || winner.File.IsLenient() || u.syntax.Value(winner.Entry.Value).Equal(u.syntax.Value(d.Entry.Value)) || r.isReported(d) {
				continue
			}
			r.Warnf(code.DuplicateName, u.importedAt[i], "two imports define the %s type %q differently, and the one in %s is used", name.kind, key.name, path.Base(winner.Entry.Key.Span.Path())).
				WithHint("remove or rename one of them, or give an import a prefix").
				See(winner.Entry.Key.Span, "this one is used").See(d.Entry.Key.Span, "this one is not")
		}
	}
}

// isReported says whether a type has lost to a rival already, and notes that it has now. Many files may import the same two.
func (r *reading) isReported(loser *resolve.Declaration) bool {
	u := r.units[loser.File]
	if slices.Contains(u.overruled, loser) {
		return true
	}
	u.overruled = append(u.overruled, loser)
	return false
}
