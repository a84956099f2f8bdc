package cloudify

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Namespaces multiply files, so a few of them could stand for millions.
const mostUnits = 5000

type unitKey struct {
	file   *resolve.File
	prefix string
}

// loadImports loads breadth first, each file once for each namespace.
func (r *reading) loadImports() {
	r.units = []*unit{{File: r.Entry, syntax: r.Syntax}}
	r.loaded = map[unitKey]*unit{{file: r.Entry}: r.units[0]}
	for i := 0; i < len(r.units); i++ { //nolint:intrange // the list grows as imports are found
		u := r.units[i]
		written := map[string]source.Span{}
		for _, item := range u.Root.Get("imports").Elements() {
			name, properties := item, (*yamldoc.Node)(nil)
			if fields := item.Fields(); len(fields) == 1 {
				name, properties = fields[0].Key, fields[0].Value
			}
			text := dialect.TextOf(name)
			if first, repeated := written[text]; repeated && i == 0 {
				r.Errorf(code.InvalidImport, name.Span, "%q is imported twice", text).WithHint("remove one").See(first, "it is first imported here")
			} else if text != "" && name.Type(yamldoc.YAML11) == yamldoc.String {
				written[text] = name.Span
				r.loadImport(u, item, name, properties)
			}
		}
		if i == 0 && r.Entry.Version == 0 { // a plugin by itself
			r.addUnit(u, r.OpenCatalog(r.Library.Named(catalog.CloudifyTypes), source.Span{}), "", source.Span{})
		}
	}
}

func (r *reading) loadImport(from *unit, item, name, properties *yamldoc.Node) {
	imported := model.Import{Target: dialect.TextOf(name), Syntax: item}
	if i := strings.LastIndex(imported.Target, namespaceDelimiter); i >= 0 {
		imported.Namespace, imported.Target = imported.Target[:i], imported.Target[i+len(namespaceDelimiter):]
	}
	if strings.Contains(imported.Namespace, namespaceDelimiter) {
		r.LacksNames, r.LacksTypes = true, true
		r.Errorf(code.InvalidImport, name.Span, "the namespace %q holds %q, which ends a namespace", imported.Namespace, namespaceDelimiter).
			WithHint("use a single dash or an underscore within it")
	}
	f := r.locate(from, imported.Target, name.Span)
	if f != nil {
		imported.File = f.File
		r.addUnit(from, f, imported.Namespace, name.Span)
	} else if !strings.HasPrefix(imported.Target, "plugin:") {
		r.LacksNames = true // any other import may hold inputs and nodes
	}
	if from.Catalog == nil {
		r.Blueprint.Imports = append(r.Blueprint.Imports, imported)
	}
	if properties != nil {
		r.checkImportProperties(from, f, name, properties)
	}
}

func (r *reading) addUnit(from *unit, f *resolve.File, namespace string, at source.Span) {
	u := &unit{File: f, prefix: from.prefix, syntax: r.Syntax, importer: from}
	if f.Catalog != nil {
		u.syntax = r.newest
	}
	switch {
	case resolve.DefinesCloudifyRoot(f):
		if u.prefix = ""; namespace != "" {
			r.Errorf(code.InvalidImport, at, "the base types cannot be imported under a namespace").
				WithHint(fmt.Sprintf("remove %q", namespace+namespaceDelimiter))
		}
	case namespace != "":
		u.prefix += namespace + namespaceDelimiter
	}
	key := unitKey{f, u.prefix}
	if r.loaded[key] != nil {
		return
	}
	for ancestor := from; ancestor != nil; ancestor = ancestor.importer {
		if ancestor.File == f {
			r.Errorf(code.InvalidImport, at, "%s is imported under ever more namespaces, without end", path.Base(f.File.Path)).
				WithHint("remove the import that leads back to it")
			return
		}
	}
	if r.loaded[key] = u; len(r.loaded) > mostUnits {
		r.LacksNames, r.LacksTypes = true, true
		if len(r.loaded) == mostUnits+1 {
			r.Errorf(code.OverLimit, at, "the imports come to more than 5,000 files, counting a file once for each namespace").
				WithHint("import files under fewer namespaces")
		}
		return
	}
	r.units = append(r.units, u)
	r.checkVersion(u, at)
}

func (r *reading) locate(from *unit, target string, at source.Span) *resolve.File {
	var found *resolve.Catalog
	plugin, isPlugin := strings.CutPrefix(target, "plugin:")
	plugin, query, _ := strings.Cut(plugin, "?")
	plugin = strings.TrimSpace(plugin)
	switch {
	case target == baseTypesImport || source.IsURL(target) && urlFileName(target) == "types.yaml":
		found = r.Library.Named(catalog.CloudifyTypes)
	case isPlugin:
		if found = r.Library.Identified(model.Cloudify, plugin); found == nil {
			r.missingPlugin(target, plugin, at)
		}
	case strings.HasPrefix(target, "blueprint:"):
		r.MissingImport(at, target).WithHint("it is stored on a manager; import a copy of its file by path instead")
	case source.IsURL(target):
		if found = r.Library.Find(func(c *resolve.Catalog) bool { return isCopyOf(c, target) }); found == nil {
			r.MissingImport(at, target).WithHint("nothing is fetched unasked: download the file and supply it as a catalog")
		}
	default:
		if found = r.Library.Find(func(c *resolve.Catalog) bool { return target != "" && ownImport(c) == target }); found != nil {
			break
		}
		f, err := r.Open(from.File, target)
		if err != nil {
			r.MissingFile(from.File, at, target, err)
		}
		return f
	}
	if found == nil {
		return nil
	}
	if err := found.Load(); err != nil {
		d := r.MissingImport(at, target).WithHint("check the connection and try again, or supply the plugin's plugin.yaml as a catalog")
		d.Message = fmt.Sprintf("cannot load the built-in catalog %s: %v", found.Name, err)
		return nil
	}
	if isPlugin {
		r.checkPin(found, plugin, query, at)
	}
	return r.OpenCatalog(found, at)
}

func (r *reading) missingPlugin(target, plugin string, at source.Span) {
	d := r.MissingImport(at, target).WithHint("supply the plugin's plugin.yaml as a catalog")
	known := r.Library.Identities(model.Cloudify)
	if meant := suggest.Closest(plugin, known); meant != "" {
		d.WithHint(fmt.Sprintf("did you mean %q?", meant))
		d.Suggestion = strings.Replace(strings.Trim(at.Text(), `"'`), plugin, meant, 1)
	}
}

// isCopyOf reports whether the user has supplied the file at a URL: by its package, or else by its name.
func isCopyOf(c *resolve.Catalog, url string) bool {
	if c.Family != model.Cloudify || c.Origin != source.UserCatalog {
		return false
	}
	segments := strings.Split(url, "/")
	return slices.ContainsFunc(c.Identities, func(name string) bool { return slices.Contains(segments, name) }) ||
		c.FileName == urlFileName(url) && c.FileName != "plugin.yaml"
}

func urlFileName(url string) string {
	if i := strings.IndexAny(url, "?#"); i >= 0 {
		url = url[:i]
	}
	return path.Base(url)
}

func (r *reading) checkVersion(u *unit, at source.Span) {
	if u.Catalog == nil && u.Version.In(dialect.AnyCloudify) && u.Version > r.Syntax.Version {
		r.Errorf(code.ImportVersion, at, "%s is %s, which is newer than the blueprint's %s", path.Base(u.File.File.Path), u.Version, r.Syntax.Version).
			WithHint(fmt.Sprintf("set the blueprint's %s to %s", dialect.VersionKey, u.Version)).
			See(u.Root.Get(dialect.VersionKey).Span, "its version is stated here")
	}
}

// checkFiles checks the form of each file once, however many namespaces it has.
func (r *reading) checkFiles() {
	checked := map[*resolve.File]bool{}
	for _, u := range r.units {
		if !checked[u.File] {
			checked[u.File] = true
			r.checkFile(u)
		}
	}
}

func (r *reading) checkFile(u *unit) {
	r.Conform(u.File, func(report *diag.Reporter) {
		u.syntax.Conform(report, u.syntax.Grammar, nil, r.checkedPart(u))
		resolve.UnknownTags(report, diag.Error, u.File)
		checkLoadable(report, u.Root)
		for _, twice := range u.DuplicateAnchors {
			report.Errorf(code.DuplicateAnchor, twice.Again.Anchor.Span, "the anchor &%s is defined twice", twice.Again.Anchor.Name).
				WithHint("give one of them another name").See(twice.First.Anchor.Span, "it is first defined here")
		}
		resolve.DuplicateKeys(report, diag.Warning, u.File)
		if !u.StrayTab.IsZero() {
			report.Errorf(code.Syntax, u.StrayTab, "Cloudify's YAML parser refuses a tab outside quotes").WithHint("replace it with a space")
		}
		for _, scalar := range u.NonASCII {
			reportNonASCII(report, scalar)
		}
	})
}

// checkedPart returns a file's root without the keys that the merge drops unread.
func (r *reading) checkedPart(u *unit) *yamldoc.Node {
	if !u.Root.Is(yamldoc.Map) {
		return u.Root
	}
	root := resolve.Without(u.Root, func(e yamldoc.Entry) bool {
		keptFirst := e.Name() == "description" || e.Name() == "metadata"
		return u.importer != nil && (e.Name() == "dsl_definitions" || keptFirst && u.Catalog == nil && r.Entry.Root.Get(e.Name()) != nil)
	})
	if len(r.dropped) > 0 && u.Catalog == nil {
		for i, section := range root.Entries {
			root.Entries[i].Value = resolve.Without(section.Value, func(e yamldoc.Entry) bool { return r.dropped[e.Key] })
		}
	}
	return root
}

func reportNonASCII(r *diag.Reporter, scalar *yamldoc.Node) {
	isForeign := func(r rune) bool { return r > unicode.MaxASCII }
	span := scalar.Span
	if i := strings.IndexFunc(span.Text(), isForeign); i >= 0 {
		span.End = span.Start + i + len(string([]rune(span.Text()[i:])[0]))
		span.Start, span.End = span.Start+i, min(span.End, scalar.Span.End)
	}
	character := []rune(scalar.Text[max(strings.IndexFunc(scalar.Text, isForeign), 0):] + " ")[0]
	r.Errorf(code.NonASCII, span, "Cloudify allows only ASCII in strings, and this one has %q (%U)", character, character).
		WithHint("replace the character; only a comment may hold it")
}

func (r *reading) checkImportProperties(from *unit, f *resolve.File, name, properties *yamldoc.Node) {
	if !from.syntax.Version.In(dialect.Cloudify15) {
		from.syntax.NeedsVersion(r.Reporter, name.Span, "an import with properties", dialect.Cloudify15)
		return
	}
	given := from.fields(properties).Entries()
	for _, property := range given {
		if property.Value.Kind == model.Map || property.Value.IsNull() {
			r.Errorf(code.InvalidImport, property.Key.Span, "the import property %q is %s", property.Name, dialect.Describe(property.Value)).
				WithHint("give it a string, a number, a boolean, a list or a function")
		}
	}
	if f == nil {
		return
	}
	for _, plugin := range f.Root.Get("plugins").Fields() {
		if declared := r.newest.Fields(plugin.Value.Get("properties")); len(declared.Entries()) > 0 {
			for _, property := range given {
				r.checkImportProperty(plugin.Name(), declared, property)
			}
		}
	}
}

var importPropertyKinds = map[string][]model.Kind{
	"string": {model.String, model.Int}, "integer": {model.Int}, "float": {model.Float, model.Int},
	"boolean": {model.Bool}, "list": {model.List},
}

func (r *reading) checkImportProperty(plugin string, declared *model.Value, property model.Field) {
	definition, kind := declared.Get(property.Name), property.Value.Kind
	if definition == nil {
		d := r.Errorf(code.InvalidImport, property.Key.Span, "plugin %q has no property %q", plugin, property.Name)
		suggest.Offer(d, property.Name, declared.Keys(), "it has")
		return
	}
	wanted := definition.Get("type").Literal()
	if kinds := importPropertyKinds[wanted]; kinds != nil && property.Value.IsKnown() && kind != model.Map && kind != model.Null && !slices.Contains(kinds, kind) {
		r.Errorf(code.WrongType, dialect.Place(property.Key, property.Value.Syntax), "%q must be of type %s, but it is %s",
			property.Name, wanted, dialect.Describe(property.Value))
	}
}
