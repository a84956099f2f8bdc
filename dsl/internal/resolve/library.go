package resolve

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/guide"
	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Catalog is a set of types outside the project: built in, or supplied by the user.
type Catalog struct {
	Name, Title string
	Family      model.Family
	FileName    string
	// Identities are what imports call it: package names, a template name or a profile.
	Identities []string
	// Lenient is set for built-in catalogs, and for originals that take their place.
	Lenient bool
	Origin  source.Origin
	// Entry returns the main file, which a built-in catalog parses on first use.
	Entry func() *File
	// Builtin is set if the catalog's text is toscanvas's own.
	Builtin catalog.Catalog

	project project.Project
	folder  string // that tells it from another of the same name
	// Analyses that run side by side share the files, and what [Analysis.Conform] found in them.
	opening, conforming sync.Mutex
	files               map[string]*File
}

// Load reads an on-demand catalog, which can fail in a browser. It must succeed before Entry is called.
func (c *Catalog) Load() error {
	if !c.Builtin.OnDemand {
		return nil
	}
	_, err := builtinDocument(c.Builtin, "")
	return err
}

// MayDefine reports whether the catalog is worth searching for a type, and loads it if so.
func (c *Catalog) MayDefine(typeName string) bool {
	return c.Builtin.MayDefine(typeName) && c.Load() == nil
}

func (c *Catalog) open(name string) (*File, error) {
	c.opening.Lock()
	defer c.opening.Unlock()
	if f := c.files[name]; f != nil {
		return f, nil
	}
	text, err := read(c.project.FS, name)
	if err != nil {
		return nil, err
	}
	text.Origin = source.UserCatalog
	c.files[name] = newFile(yamldoc.Parse(text), c)
	return c.files[name], nil
}

// Library is the catalogs at hand, the user's before the built-in ones.
type Library struct {
	Catalogs []*Catalog
	Guides   []Guide // the user's; an earlier one wins
}

// NewLibrary reads the user's catalogs. One that cannot be read is an error.
func NewLibrary(supplied []project.Project) (*Library, error) {
	library, builtin := &Library{}, builtinCatalogs()
	for _, p := range supplied {
		c, err := userCatalog(p)
		if err != nil {
			return nil, err
		}
		if entry := c.Entry(); guide.Is(entry.Document) {
			library.Guides = append(library.Guides, Guide{guide.Read(entry.Document), entry.File})
			continue
		}
		if i := slices.IndexFunc(builtin, c.isOriginalOf); i >= 0 {
			c.Name, c.Title, c.Lenient = builtin[i].Name, builtin[i].Title, true
			c.Identities = append(c.Identities, builtin[i].Identities...)
		}
		isNamedByFile := len(c.Identities) == 0 && !c.Lenient && c.Family != model.Cloudify
		if isImplied(c.Name) || isNamedByFile && library.Named(c.Name) != nil {
			c.folder = path.Base(path.Dir(p.Entry))
			c.Name = c.folder + "/" + c.Name
			c.Title = c.Name
		}
		library.Catalogs = append(library.Catalogs, c)
	}
	for _, c := range builtin {
		if library.Named(c.Name) == nil {
			library.Catalogs = append(library.Catalogs, c)
		}
	}
	return library, nil
}

func isImplied(name string) bool {
	return slices.ContainsFunc(catalog.Implied(), func(c catalog.Catalog) bool { return c.Name == name })
}

// Named returns the catalog of that name, or nil.
func (l *Library) Named(name string) *Catalog {
	return l.Find(func(c *Catalog) bool { return c.Name == name })
}

// Identified returns the catalog of a family that an import calls by that name, or nil.
func (l *Library) Identified(family model.Family, identity string) *Catalog {
	return l.Find(func(c *Catalog) bool { return c.Family == family && slices.Contains(c.Identities, identity) })
}

// Find returns the first catalog that matches, or nil.
func (l *Library) Find(matches func(*Catalog) bool) *Catalog {
	if i := slices.IndexFunc(l.Catalogs, matches); i >= 0 {
		return l.Catalogs[i]
	}
	return nil
}

// EndingLike returns those of the eligible catalogs whose paths share the longest
// ending with an import's path or URL, which is at least the file's name. They are in order.
func (l *Library) EndingLike(target string, isEligible func(*Catalog) bool) (best []*Catalog) {
	longest := 1
	for _, c := range l.Catalogs {
		shared := sharedEnding(cmp.Or(c.project.Entry, c.FileName), target)
		if shared < longest || !isEligible(c) {
			continue
		}
		if shared > longest {
			best, longest = nil, shared
		}
		best = append(best, c)
	}
	return best
}

// sharedEnding counts the parts at the end of two paths that are the same.
func sharedEnding(a, b string) (parts int) {
	for a != "" && b != "" {
		endA, endB := strings.LastIndexByte(a, '/'), strings.LastIndexByte(b, '/')
		if a[endA+1:] != b[endB+1:] {
			break
		}
		parts, a, b = parts+1, a[:max(endA, 0)], b[:max(endB, 0)]
	}
	return parts
}

// Identities returns every name that an import of a family can use.
func (l *Library) Identities(family model.Family) []string {
	var names []string
	for _, c := range l.Catalogs {
		if c.Family == family {
			names = append(names, c.Identities...)
		}
	}
	return names
}

// A built-in catalog's identity is its name, but for these.
var builtinIdentities = map[string][]string{
	catalog.CloudifyTypes:  nil,
	implied.YorcTypes:      nil,
	implied.UnfurlTypes:    nil,
	implied.NonNormative:   nil,
	catalog.AlienNormative: {"tosca-normative-types"},
	catalog.SimpleProfile2: {"org.oasis-open.simple:2.0", "org.oasis-open.tosca.simple:2.0"},
}

// Documents are immutable, so one process parses each built-in catalog once.
var builtinDocuments sync.Map

func builtinDocument(b catalog.Catalog, edition string) (*yamldoc.Document, error) {
	key := b.Name + edition
	if edition != "" {
		b = b.InEdition(edition)
	}
	parse, isKnown := builtinDocuments.Load(key)
	if !isKnown {
		text, err := b.Load()
		if err != nil {
			return nil, err
		}
		parse, _ = builtinDocuments.LoadOrStore(key, sync.OnceValue(func() *yamldoc.Document {
			return yamldoc.Parse(&source.File{Path: b.Name + ".yaml", Text: text, Origin: source.Builtin})
		}))
	}
	return parse.(func() *yamldoc.Document)(), nil
}

func builtinCatalogs() []*Catalog {
	var all []*Catalog
	for _, b := range slices.Concat(catalog.Builtin(), catalog.Implied()) {
		c := &Catalog{Name: b.Name, Title: b.Title, Family: b.Family, FileName: b.File, Lenient: true, Origin: source.Builtin, Builtin: b, files: map[string]*File{}}
		identities, special := builtinIdentities[b.Name]
		if c.Identities = identities; !special {
			c.Identities = []string{b.Name}
		}
		c.Entry = sync.OnceValue(func() *File {
			document, _ := builtinDocument(b, "") // Load has succeeded
			return newFile(document, c)
		})
		all = append(all, c)
	}
	return all
}

func userCatalog(p project.Project) (*Catalog, error) {
	c := &Catalog{FileName: path.Base(p.Entry), Origin: source.UserCatalog, project: p, files: map[string]*File{}}
	entry, err := c.open(p.Entry)
	if err != nil {
		return nil, err
	}
	c.Entry = func() *File { return entry }
	c.Family = model.Cloudify // only its plugins go without a version
	if entry.Version != 0 {
		c.Family = entry.Version.Family()
	}
	for _, plugin := range entry.Root.Get("plugins").Fields() {
		c.identify(plugin.Value.Get("package_name"))
	}
	c.identify(entry.Root.Get("profile"))
	if c.Family != model.Cloudify && entry.Version != dialect.TOSCA20 {
		c.identify(TemplateField(entry.Root, "template_name"))
	}
	c.Name = c.stem()
	if len(c.Identities) > 0 {
		c.Name = c.Identities[0]
	}
	c.Title = c.Name
	return c, nil
}

// whyUnfitFor returns why a file of a version cannot import the catalog, or "".
func (c *Catalog) whyUnfitFor(importer dialect.Version) string {
	switch isCloudify := importer.In(dialect.AnyCloudify); {
	case c.Entry().Version == 0 && !isCloudify:
		return "it states no " + dialect.VersionKey
	case (c.Family == model.Cloudify) != isCloudify:
		return "Cloudify and TOSCA files cannot import each other"
	case importer == dialect.Alien && len(c.Identities) == 0:
		return "it has no template_name, by which an import would find it"
	}
	return ""
}

// Path returns the path by which an import finds the catalog. It has a folder if an earlier catalog has the same file name.
func (c *Catalog) Path() string { return path.Join(c.folder, c.FileName) }

func (c *Catalog) stem() string { return strings.TrimSuffix(c.FileName, path.Ext(c.FileName)) }

func (c *Catalog) identify(name *yamldoc.Node) {
	if text := dialect.TextOf(name); text != "" {
		c.Identities = append(c.Identities, text)
	}
}

// TemplateField returns an entry of a TOSCA file's metadata, which older files keep at the top level.
func TemplateField(root *yamldoc.Node, key string) *yamldoc.Node {
	return cmp.Or(root.Get("metadata").Get(key), root.Get(key))
}

// NormativeName returns the name of the catalog whose types a version sees without an import, or "".
func NormativeName(v dialect.Version) string {
	switch {
	case v == dialect.Alien:
		return catalog.AlienNormative
	case v == dialect.DCAE:
		return "tosca-1.0"
	case v.In(dialect.TOSCA1x):
		return "tosca-1." + strings.TrimPrefix(v.String(), "tosca_simple_yaml_1_")
	default:
		return ""
	}
}

// DefinesCloudifyRoot reports whether a file is, or holds, Cloudify's base types.
func DefinesCloudifyRoot(f *File) bool {
	return f.Root.Get("node_types").Get(catalog.CloudifyRoot) != nil
}

func (c *Catalog) isOriginalOf(builtin *Catalog) bool {
	switch entry := c.Entry(); {
	case c.Family != builtin.Family:
		return false
	case builtin.Name == catalog.CloudifyTypes:
		return DefinesCloudifyRoot(entry)
	case builtin.Name == NormativeName(entry.Version):
		return slices.Contains(c.Identities, "tosca-normative-types")
	case c.Family == model.DCAE:
		return c.FileName == builtin.FileName
	default:
		return slices.ContainsFunc(c.Identities, func(name string) bool { return slices.Contains(builtin.Identities, name) })
	}
}
