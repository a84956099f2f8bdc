// Package readers picks the reader for a file.
package readers

import (
	"cmp"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect/cloudify"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect/tosca"
	"github.com/toscanvas/toscanvas/dsl/internal/guide"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/verdict"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// For returns the reader of a version.
func For(v dialect.Version) resolve.Reader {
	if v.In(dialect.AnyCloudify) {
		return cloudify.Reader{}
	}
	return tosca.Reader{}
}

// Syntax returns how a dialect is written, or nil for the zero Dialect.
func Syntax(d model.Dialect) *dialect.Syntax {
	v := dialect.ParseVersion(d.Version)
	if v == 0 {
		return nil
	}
	return For(v).Syntax(v)
}

// Read analyses a blueprint in the dialect that its main file states.
func Read(a *resolve.Analysis) {
	root, v := a.Entry.Root, a.Entry.Version
	if guide.Is(a.Entry.Document) {
		checkGuide(a)
		return
	}
	stated := dialect.TextOf(root.Get(dialect.VersionKey))
	if isPlugin(root) {
		v, stated = dialect.Cloudify15, dialect.Cloudify15.String()
	}
	if v == 0 {
		a.UnknownVersion(a.Entry)
		return
	}
	a.Blueprint.Dialect = model.Dialect{Family: v.Family(), Version: cmp.Or(stated, v.String())}
	if a.Entry.Vendor != 0 {
		a.Blueprint.Vendor = a.Entry.Vendor.Name()
	}
	a.Reader = For(v)
	a.Syntax = a.Reader.Syntax(v).In(root)
	a.Reader.Read(a)
	verdict.Apply(a)
}

// isPlugin recognises a plugin.yaml, which states no version and imports no base types.
func isPlugin(root *yamldoc.Node) bool {
	return root.Get("plugins") != nil && root.Get(dialect.VersionKey) == nil && root.Get("node_templates") == nil
}
