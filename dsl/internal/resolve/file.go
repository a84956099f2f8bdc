package resolve

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// File is a loaded file.
type File struct {
	*yamldoc.Document
	Catalog *Catalog        // nil for a file of the project
	Version dialect.Version // the one that it states, or 0
	Vendor  quirk.Tool      // the tool whose own version name or form it has, and whose tolerances it gets

	conformed *diag.Reporter // a catalog's files outlive an analysis, and are checked once
	parts     map[*yamldoc.Node]*File
}

type fileKey struct {
	catalog *Catalog
	path    string
}

func newFile(document *yamldoc.Document, catalog *Catalog) *File {
	version, vendor := dialect.Recognize(document)
	return &File{Document: document, Catalog: catalog, Version: version, Vendor: vendor}
}

// ForVendor returns a checker that reads values as the tool of a file does.
func ForVendor(c check.Checker, f *File) check.Checker {
	c.ByText = c.ByText || quirk.ValuesAsText.Of(f.Vendor)
	return c
}

// In returns the file as if it stated a version.
func (f *File) In(v dialect.Version) *File {
	return &File{Document: f.Document, Catalog: f.Catalog, Version: v}
}

// Part returns the map at a path of keys as a file of its own, or nil if there is none.
// It has the version of the whole unless it states one.
func (f *File) Part(keys ...string) *File {
	root := f.Root
	for _, key := range keys {
		root = root.Get(key)
	}
	if !root.Is(yamldoc.Map) {
		return nil
	}
	root = root.Resolve()
	if f.Catalog != nil {
		f.Catalog.opening.Lock()
		defer f.Catalog.opening.Unlock()
	}
	if f.parts[root] == nil {
		part := newFile(&yamldoc.Document{File: f.File, Root: root}, f.Catalog)
		if root.Get(dialect.VersionKey) == nil {
			part.Version, part.Vendor = f.Version, f.Vendor
		}
		if f.parts == nil {
			f.parts = map[*yamldoc.Node]*File{}
		}
		f.parts[root] = part
	}
	return f.parts[root]
}

// IsLenient reports whether the file is exempt from checks, as built-in catalogs and their originals are.
func (f *File) IsLenient() bool { return f.Catalog != nil && f.Catalog.Lenient }

// Start returns the place for problems with the file as a whole.
func (f *File) Start() source.Span {
	if fields := f.Root.Fields(); len(fields) > 0 {
		return fields[0].Key.Span
	}
	return f.File.Line(1)
}

// Open loads a file by a path that is relative to another's.
func (a *Analysis) Open(from *File, relative string) (*File, error) {
	if path.IsAbs(relative) {
		return nil, fs.ErrNotExist
	}
	return a.open(from.Catalog, path.Join(path.Dir(from.File.Path), relative))
}

// OpenFromRoot loads a file by its path from the top of the archive or folder that holds another.
func (a *Analysis) OpenFromRoot(from *File, absolute string) (*File, error) {
	return a.open(from.Catalog, path.Join(".", a.ProjectOf(from).Root, path.Clean(absolute)))
}

// ProjectOf returns the blueprint or the catalog among whose files one lies.
func (a *Analysis) ProjectOf(f *File) project.Project {
	if f.Catalog != nil {
		return f.Catalog.project
	}
	return a.project
}

// OpenCatalog loads the main file of a catalog for the import at a place.
func (a *Analysis) OpenCatalog(c *Catalog, at source.Span) *File {
	a.noteImport(c, at)
	return a.admit(c.Entry())
}

func (a *Analysis) noteImport(c *Catalog, at source.Span) {
	if _, known := a.importedAt[c]; !known && at.InProject() {
		a.importedAt[c] = at
	}
}

func (a *Analysis) open(c *Catalog, name string) (*File, error) {
	a.Checkpoint()
	if f := a.opened[fileKey{c, name}]; f != nil {
		return f, nil
	}
	if c != nil {
		f, err := c.open(name)
		if err != nil {
			return nil, err
		}
		return a.admit(f), nil
	}
	text, err := read(a.project.FS, name)
	if err != nil {
		return nil, err
	}
	return a.admit(newFile(a.cache.documents.Parse(text), nil)), nil
}

func (a *Analysis) admit(f *File) *File {
	key := fileKey{f.Catalog, f.File.Path}
	if a.opened[key] != nil {
		return f
	}
	a.opened[key] = f
	isInSDCPackage := a.Entry != nil && a.Entry.Vendor == quirk.SDC
	if version := dialect.VersionInSDC(f.Root, isInSDCPackage); version != 0 && f.Catalog == nil {
		f.Vendor, f.Version = quirk.SDC, version
	}
	a.Files = append(a.Files, f)
	a.Add(f.Problems...)
	if hasBrokenSection(f.Root) {
		a.LacksTypes, a.LacksNames = true, true
	}
	return f
}

func hasBrokenSection(root *yamldoc.Node) bool {
	isBroken := func(e yamldoc.Entry) bool { return e.Value.Is(yamldoc.Broken) }
	return root.Is(yamldoc.Broken) || slices.ContainsFunc(root.Fields(), isBroken) ||
		slices.ContainsFunc(root.Get("topology_template").Fields(), isBroken) ||
		slices.ContainsFunc(root.Get("service_template").Fields(), isBroken)
}

// The YAML layer refuses a larger file, so there is no need to read all of one.
const mostBytesRead = 32 << 20

var errNotAFile = errors.New("it is not a regular file")

func read(fsys fs.FS, name string) (*source.File, error) {
	if fsys == nil || !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotAFile}
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored := make([]byte, min(info.Size(), mostBytesRead))
	if _, err := io.ReadFull(file, stored); err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return source.NewFile(name, stored), nil
}

// Conform checks the structure of a file.
func (a *Analysis) Conform(f *File, check func(r *diag.Reporter)) {
	if f.IsLenient() {
		return
	}
	if f.Catalog != nil {
		f.Catalog.conforming.Lock()
		defer f.Catalog.conforming.Unlock()
	}
	if f.conformed == nil {
		f.conformed = &diag.Reporter{}
		check(f.conformed)
	}
	found := f.conformed.Diagnostics()
	a.Add(found...)
	for _, d := range found {
		if d.Severity == diag.Error && hidesDefinitions(d) && (a.Syntax.Traits().MergedImports || !liesInAType(f, d.Span)) {
			a.LacksTypes, a.LacksNames = true, true
		}
	}
}

// hidesDefinitions reports whether a fault, such as "inptus:", keeps a whole section from being read.
func hidesDefinitions(d diag.Diagnostic) bool {
	sections := []string{"imports", "inputs", "node_templates", "node_types", "data_types", "topology_template", "service_template"}
	return d.Code == code.UnknownKey && slices.Contains(sections, d.Suggestion) ||
		d.Code == code.WrongShape && slices.Contains(sections, d.Span.Text())
}

// liesInAType reports whether a place is within one of a TOSCA file's types, where a fault hides no section.
func liesInAType(f *File, span source.Span) bool {
	return slices.ContainsFunc(f.Root.Fields(), func(e yamldoc.Entry) bool {
		return strings.HasSuffix(e.Name(), "_types") && e.Value.Is(yamldoc.Map) && e.Value.Span.Contains(span)
	})
}

// MissingImport reports an import that cannot be had.
func (a *Analysis) MissingImport(span source.Span, target string) *diag.Diagnostic {
	a.HasMissingImports, a.LacksTypes = true, true
	return a.Errorf(code.MissingImport, span, "cannot find the import %q", target).About(target)
}

// MissingFile reports an import by path that could not be opened.
func (a *Analysis) MissingFile(from *File, span source.Span, target string, cause error) {
	d := a.MissingImport(span, target)
	if pathError, ok := errors.AsType[*fs.PathError](cause); ok && !errors.Is(cause, fs.ErrNotExist) {
		d.Message = fmt.Sprintf("cannot read the import %q: %v", target, pathError.Err)
		return
	}
	d.WithHint("a path is relative to the file that imports it; open the whole folder if the file is there")
	if from.Catalog != nil {
		return
	}
	folder, name := path.Split(target)
	siblings, _ := fs.ReadDir(a.project.FS, path.Join(path.Dir(from.File.Path), folder))
	var names []string
	for _, sibling := range siblings {
		if sibling.Name() != path.Base(from.File.Path) {
			names = append(names, sibling.Name())
		}
	}
	if meant := suggest.Closest(name, names); meant != "" {
		d.WithHint(fmt.Sprintf("did you mean %q?", folder+meant))
		if span.Text() == target {
			d.Suggestion = folder + meant
		}
	}
}

// UnknownTags reports the tags in a file that no orchestrator reads.
func UnknownTags(r *diag.Reporter, severity diag.Severity, f *File) {
	for _, tag := range f.UnknownTags {
		r.Reportf(severity, code.UnknownTag, tag.Span, "the YAML tag %s is not known", tag.Name).
			WithHint("remove the tag, or quote the whole value if it is text")
	}
}

// DuplicateKeys reports the keys that a map in a file has twice.
func DuplicateKeys(r *diag.Reporter, severity diag.Severity, f *File) {
	for _, twice := range f.DuplicateKeys {
		if name := twice.Again.Resolve().Text; name != "<<" && (f.Catalog == nil || severity == diag.Error) {
			r.Reportf(severity, code.DuplicateKey, twice.Again.Span, "the key %q is repeated, so its earlier value is lost", name).
				WithHint("remove or rename one of them").See(twice.First.Span, "the earlier one is here")
		}
	}
}

// Without returns a copy of a map that lacks some of its entries, and anything else as it is.
func Without(n *yamldoc.Node, isLeftOut func(yamldoc.Entry) bool) *yamldoc.Node {
	if !n.Is(yamldoc.Map) {
		return n
	}
	trimmed := *n.Resolve()
	trimmed.Entries = slices.DeleteFunc(slices.Clone(n.Fields()), isLeftOut)
	return &trimmed
}

// HasUnreadable reports whether a map has a key, misspelt or with the wrong
// shape, that a reader could make nothing of. The grammar has reported it.
func HasUnreadable(body *yamldoc.Node, key string) bool {
	return !body.Get(key).IsNull() || body.HasLostFields() || slices.ContainsFunc(body.Fields(), func(e yamldoc.Entry) bool {
		return e.Value.Is(yamldoc.Broken) || suggest.Closest(e.Name(), []string{key}) != ""
	})
}

// likelyVersion returns the version of the main file, or else the one that a file's sections suggest.
func (a *Analysis) likelyVersion(f *File) dialect.Version {
	has := func(key string) bool { return f.Root.Get(key) != nil }
	switch {
	case a.Entry != nil && a.Entry.Version != 0:
		return a.Entry.Version
	case has("service_template") || has("profile"):
		return dialect.TOSCA20
	case slices.ContainsFunc([]string{"topology_template", "capability_types", "relationship_types", "artifact_types", "interface_types"}, has):
		return dialect.TOSCA13
	}
	return dialect.Cloudify15
}

// UnknownVersion reports a file that does not say which dialect it is in.
func (a *Analysis) UnknownVersion(f *File) {
	example := "start the file with a line such as " + dialect.VersionKey + ": " + a.likelyVersion(f).String()
	a.LacksTypes, a.LacksNames = true, true
	switch stated := f.Root.Field(dialect.VersionKey); {
	case f.Root.Is(yamldoc.Broken) || stated.Value.Is(yamldoc.Broken) || stated.Key == nil && diag.HasErrors(f.Problems):
	case f.Root.IsNull():
		a.Errorf(code.UnknownVersion, f.Start(), "the file is empty").WithHint(example)
	case !f.Root.Is(yamldoc.Map):
		a.Errorf(code.UnknownVersion, f.Start(), "the file is not a blueprint: it must be a map of keys").WithHint(example)
	case stated.Key == nil && strings.HasPrefix(dialect.TextOf(f.Root.Get("apiVersion")), "unfurl/"):
		a.Errorf(code.UnknownVersion, f.Start(), "the file is a manifest of Unfurl's, and not a TOSCA file").
			WithHint("open the service template that it includes, or move spec.service_template into a file of its own")
	case stated.Key == nil:
		d := a.Errorf(code.UnknownVersion, f.Start(), "the file has no %s", dialect.VersionKey).WithHint(example)
		for _, e := range f.Root.Fields() {
			if suggest.Closest(e.Name(), []string{dialect.VersionKey}) != "" {
				d.Span = e.Key.Span
				suggest.Offer(d, e.Name(), []string{dialect.VersionKey}, "")
			}
		}
	default:
		name := dialect.TextOf(stated.Value)
		d := a.Errorf(code.UnknownVersion, dialect.Place(stated.Key, stated.Value), "%q is not a version that toscanvas knows", name)
		suggest.Offer(d, name, dialect.AnyVersion.Names(), "it knows")
	}
}
