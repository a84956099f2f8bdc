package tosca

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// partsKey holds, in a tool's catalog, the types that the tool keeps in further files.
const partsKey = "parts"

// provideTypes loads the types that need no import besides the normative ones: those
// of the tool that a file is written for, and the standard's non-normative ones.
func (r *reading) provideTypes() {
	var vendors quirk.Tool
	mayNeedExamples := r.LoadsEverything
	for _, u := range r.order {
		if !u.IsLenient() {
			vendors |= u.Vendor
			mayNeedExamples = mayNeedExamples || namesAnExampleType(u.File.File.Text)
		}
	}
	if vendors&quirk.Unfurl != 0 {
		r.provide(r.openTool(implied.UnfurlTypes, r.Entry.Start()))
	}
	if vendors&quirk.TOSCAParser != 0 {
		r.provide(r.openTool(implied.NFVDraft, r.Entry.Start()))
	}
	if vendors&quirk.Yorc != 0 {
		if base := r.openTool(implied.YorcTypes, r.Entry.Start()); base != nil {
			r.provide(base)
			for _, part := range base.Root.Get(partsKey).Fields() {
				r.provide(base.Part(partsKey, part.Name()))
			}
		}
		r.provide(r.OpenCatalog(r.Library.Named(resolve.NormativeName(dialect.TOSCA10)), source.Span{}))
	}
	if mayNeedExamples && r.main.Version.In(dialect.TOSCA1x&^(dialect.Alien|dialect.DCAE)) {
		// They extend the normative types of whichever version the blueprint has.
		examples := r.OpenCatalog(r.Library.Named(implied.NonNormative), source.Span{})
		u := &unit{File: examples, syntax: r.main.syntax, normative: r.main.normative}
		r.units[examples], r.order, r.provided = u, append(r.order, u), append(r.provided, u)
	}
}

func (r *reading) provide(f *resolve.File) {
	if f != nil {
		r.provided = append(r.provided, r.load(f))
	}
}

// namesAnExampleType is a quick test that spares most blueprints the non-normative types.
func namesAnExampleType(text string) bool {
	endings := []string{".Docker", "VM.ISO", "VM.QCOW2", ".Jinja2", ".Twig", ".MySQL", ".Apache", ".WordPress", ".Nodejs"}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.Contains(text, ending) })
}

// findProvided returns the provided type of a name, or nil.
func (r *reading) findProvided(name typeName) *resolve.Declaration {
	for _, u := range r.provided {
		if d := u.scope().byName[name]; d != nil {
			return d
		}
	}
	for _, u := range r.provided {
		// A short name such as MySQL is too likely to be a user's own, or a node's.
		if d := u.scope().shortNames()[name]; d != nil && strings.HasPrefix(d.Entry.Name(), "tosca.") && (u.Catalog.Name != implied.NonNormative || strings.Contains(name.name, ".")) {
			return d
		}
	}
	return nil
}

// openTool returns the catalog of a tool's own types. Only a browser can fail to load it.
func (r *reading) openTool(name string, at source.Span) *resolve.File {
	c := r.Library.Named(name)
	if err := c.Load(); err != nil {
		r.MissingImport(at, name).WithHint("check the connection, then reload the page").Message = fmt.Sprintf("cannot load the built-in catalog %s: %v", name, err)
		return nil
	}
	return r.OpenCatalog(c, at)
}

// partOfTool returns what stands for one of a tool's own files, or reports that the tool has none of that name.
func (r *reading) partOfTool(tool, part string, name *yamldoc.Node) *resolve.File {
	base := r.openTool(tool, name.Span)
	if base == nil || part == dialect.TextOf(resolve.TemplateField(base.Root, "template_name")) {
		return base
	}
	f := base.Part(partsKey, part)
	if f == nil {
		r.MissingImport(name.Span, dialect.TextOf(name)).WithHint("it is not among the tool's files that are built in: supply it as a catalog")
	}
	return f
}

// isYorcs reports whether the name of an Alien4Cloud archive has the form of those that come with Yorc.
func isYorcs(archive string) bool {
	return strings.HasPrefix(archive, "yorc-") && strings.HasSuffix(archive, "-types")
}

// locateInYorc finds the file that Yorc's <name> means: a catalog of that name, or else what is built in.
func (r *reading) locateInYorc(from *unit, file string, name *yamldoc.Node) *resolve.File {
	if c := r.catalogAt(from, file, name.Span); c != nil {
		return r.OpenCatalog(c, name.Span)
	}
	archive := strings.TrimSuffix(file, path.Ext(file))
	if archive == "normative-types" && from.normative != nil {
		return from.normative.File
	}
	return r.partOfTool(implied.YorcTypes, archive, name)
}

// warnOfVendorVersion says which version a tool's own name for one is read as.
func (r *reading) warnOfVendorVersion(u *unit) {
	stated := u.Root.Get(dialect.VersionKey)
	if stated == nil && u.Vendor == quirk.Yorc && !u.IsLenient() {
		r.Warnf(code.VendorVersion, u.Start(), "the file has no %s, and is read as Yorc reads it", dialect.VersionKey).
			WithHint("start the file with the line " + dialect.VersionKey + ": " + u.Version.String())
	}
	vendor := dialect.VendorOf(dialect.TextOf(stated))
	if vendor == 0 || u.IsLenient() {
		return
	}
	extended := "TOSCA 1.0"
	if u.Version.In(dialect.TOSCA13) {
		extended = "TOSCA 1.3"
	}
	r.Warnf(code.VendorVersion, stated.Span, "this version is %s's own, and is read as %s with what %[1]s adds", vendor.Title(), extended).
		WithHint("for another tool, export the blueprint to tosca-1.3")
}
