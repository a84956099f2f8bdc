package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Recognize returns the version in which a file is read, and the tool that it shows itself to be written for. Either may be 0.
// The files of ONAP's SDC depend on their package, so [VersionInSDC] recognises those.
func Recognize(file *yamldoc.Document) (Version, quirk.Tool) {
	stated := file.Root.Get(VersionKey)
	version := ParseVersion(TextOf(stated))
	if vendor := VendorOf(TextOf(stated)); vendor != 0 || stated != nil && !version.In(TOSCA1x) {
		return version, vendor
	}
	_, isInRepository := project.WineryRepository(file.File.Path)
	switch {
	case slices.ContainsFunc(file.Root.Get("imports").Elements(), namesAFileOfYorc):
		return cmp.Or(version, Alien), quirk.Yorc // Yorc reads no version, so its files need none
	case stated == nil:
		return 0, 0
	case version == Alien && usesYorcUnimported(file.Root):
		return version, quirk.Yorc
	case isInRepository || hasTargetNamespace(file.Root):
		return version, quirk.Winery
	}
	return version, 0
}

// FileOfYorc returns the name within an import of the form <name>, by which Yorc means one of its own files.
func FileOfYorc(target string) (name string, ok bool) {
	name, opens := strings.CutPrefix(target, "<")
	name, closes := strings.CutSuffix(name, ">")
	return name, opens && closes
}

func namesAFileOfYorc(item *yamldoc.Node) bool {
	_, ok := FileOfYorc(TextOf(item))
	return ok || slices.ContainsFunc(item.Fields(), func(e yamldoc.Entry) bool { return namesAFileOfYorc(e.Value) })
}

// usesYorcUnimported reports whether a file has a node of one of Yorc's types, but imports no archive as Alien4Cloud would need.
func usesYorcUnimported(root *yamldoc.Node) bool {
	namesAnArchive := func(item *yamldoc.Node) bool { return strings.Contains(TextOf(item), ":") }
	hasYorcsType := func(node yamldoc.Entry) bool {
		return strings.HasPrefix(TextOf(node.Value.Get("type")), "yorc.nodes.")
	}
	return !slices.ContainsFunc(root.Get("imports").Elements(), namesAnArchive) &&
		slices.ContainsFunc(root.Get("topology_template").Get("node_templates").Fields(), hasYorcsType)
}

// hasTargetNamespace looks for the mark that Winery leaves in the metadata of each file, or of the one type in it.
func hasTargetNamespace(root *yamldoc.Node) bool {
	isMarked := func(n *yamldoc.Node) bool { return n.Get("metadata").Get("targetNamespace") != nil }
	return isMarked(root) || slices.ContainsFunc(root.Fields(), func(section yamldoc.Entry) bool {
		types := section.Value.Fields()
		return strings.HasSuffix(section.Name(), "_types") && len(types) == 1 && isMarked(types[0].Value)
	})
}

// VersionInSDC returns the version in which a file from ONAP's SDC is read, or 0 if the file is not from there.
// Only SDC's templates show where they are from. Its other files are known by lying in the package of such a template.
func VersionInSDC(root *yamldoc.Node, isInPackage bool) Version {
	stated := TextOf(root.Get(VersionKey))
	switch version := ParseVersion(stated); {
	case stated == "tosca_simple_openecomp_1_0":
		return TOSCA10
	case !version.In(TOSCA1x&^Alien) || VendorOf(stated) != 0 || !isInPackage && !isTemplateOfSDC(root):
		return 0
	case version == DCAE: // SDC spells 1.0 as DCAE does
		return TOSCA10
	default:
		return version
	}
}

// isTemplateOfSDC looks for the ids of SDC's catalog, the import with which it starts a translated Heat template, or a node of its types.
func isTemplateOfSDC(root *yamldoc.Node) bool {
	metadata := root.Get("metadata")
	isHeatIndex := func(item *yamldoc.Node) bool { return item.Get("openecomp_heat_index") != nil }
	isResource := func(node yamldoc.Entry) bool {
		return strings.HasPrefix(TextOf(node.Value.Get("type")), "org.openecomp.resource.")
	}
	return metadata.Get("invariantUUID") != nil && metadata.Get("UUID") != nil || slices.ContainsFunc(root.Get("imports").Elements(), isHeatIndex) ||
		slices.ContainsFunc(root.Get("topology_template").Get("node_templates").Fields(), isResource)
}
