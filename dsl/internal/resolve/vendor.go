package resolve

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// yorcsVersion is the grammar that Yorc reads, whatever a file states.
const yorcsVersion = dialect.Alien

// vendorOf returns the tool that a file shows itself to be written for, or 0.
func vendorOf(f *File) quirk.Tool {
	stated := f.Root.Get(dialect.VersionKey)
	if vendor := dialect.VendorOf(dialect.TextOf(stated)); vendor != 0 || stated != nil && !f.Version.In(dialect.TOSCA1x) {
		return vendor
	}
	_, isInRepository := project.WineryRepository(f.File.Path)
	switch {
	case slices.ContainsFunc(f.Root.Get("imports").Elements(), namesAFileOfYorc):
		return quirk.Yorc
	case stated == nil:
		return 0
	case f.Version == dialect.Alien && usesYorcUnimported(f):
		return quirk.Yorc
	case isInRepository || hasTargetNamespace(f.Root):
		return quirk.Winery
	}
	return 0
}

// FileOfYorc returns the name within an import of the form <name>, by which Yorc means one of its own files.
func FileOfYorc(target string) (name string, ok bool) {
	name, opens := strings.CutPrefix(target, "<")
	name, closes := strings.CutSuffix(name, ">")
	return name, opens && closes
}

func namesAFileOfYorc(item *yamldoc.Node) bool {
	_, ok := FileOfYorc(dialect.TextOf(item))
	return ok || slices.ContainsFunc(item.Fields(), func(e yamldoc.Entry) bool { return namesAFileOfYorc(e.Value) })
}

// usesYorcUnimported reports whether a file has a node of one of Yorc's types, but imports no archive as Alien4Cloud would need.
func usesYorcUnimported(f *File) bool {
	namesAnArchive := func(item *yamldoc.Node) bool { return strings.Contains(dialect.TextOf(item), ":") }
	hasYorcsType := func(node yamldoc.Entry) bool {
		return strings.HasPrefix(dialect.TextOf(node.Value.Get("type")), "yorc.nodes.")
	}
	return !slices.ContainsFunc(f.Root.Get("imports").Elements(), namesAnArchive) &&
		slices.ContainsFunc(f.Root.Get("topology_template").Get("node_templates").Fields(), hasYorcsType)
}

// hasTargetNamespace looks for the mark that Winery leaves in the metadata of each file, or of the one type in it.
func hasTargetNamespace(root *yamldoc.Node) bool {
	isMarked := func(n *yamldoc.Node) bool { return n.Get("metadata").Get("targetNamespace") != nil }
	return isMarked(root) || slices.ContainsFunc(root.Fields(), func(section yamldoc.Entry) bool {
		types := section.Value.Fields()
		return strings.HasSuffix(section.Name(), "_types") && len(types) == 1 && isMarked(types[0].Value)
	})
}

// ForVendor returns a checker that reads values as the tool of a file does.
func ForVendor(c check.Checker, f *File) check.Checker {
	c.ByText = c.ByText || quirk.ValuesAsText.Of(f.Vendor)
	return c
}
