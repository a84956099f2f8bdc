package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// markSDC recognises the files of a package from ONAP's SDC. Only its templates show where they are from, so the others follow the main file.
func (a *Analysis) markSDC(f *File) {
	isInPackage := a.Entry != nil && a.Entry.Vendor == quirk.SDC
	stated := dialect.TextOf(f.Root.Get(dialect.VersionKey))
	version := dialect.VersionInSDC(stated)
	if f.Catalog == nil && version != 0 && (isInPackage || stated == dialect.SDCsOwnVersion || isTemplateOfSDC(f.Root)) {
		f.Vendor, f.Version = quirk.SDC, version
	}
}

// isTemplateOfSDC looks for the ids of SDC's catalog, the import with which it starts a translated Heat template, or a node of its types.
func isTemplateOfSDC(root *yamldoc.Node) bool {
	metadata := root.Get("metadata")
	isHeatIndex := func(item *yamldoc.Node) bool { return item.Get("openecomp_heat_index") != nil }
	isResource := func(node yamldoc.Entry) bool {
		return strings.HasPrefix(dialect.TextOf(node.Value.Get("type")), "org.openecomp.resource.")
	}
	return metadata.Get("invariantUUID") != nil && metadata.Get("UUID") != nil || slices.ContainsFunc(root.Get("imports").Elements(), isHeatIndex) ||
		slices.ContainsFunc(root.Get("topology_template").Get("node_templates").Fields(), isResource)
}

// mostAlike is how many warnings of one kind a generated file or node may have before they are summed up.
const mostAlike = 3

// foldGenerated sums up the warnings that a package from SDC repeats, often by the thousand, each kind at its first place.
func (a *Analysis) foldGenerated(findings []diag.Diagnostic) []diag.Diagnostic {
	if a.Entry.Vendor != quirk.SDC {
		return findings
	}
	type kind struct {
		file *source.File
		node string
		code diag.Code
	}
	counts, shown := map[kind]int{}, map[kind]bool{}
	for _, d := range findings {
		if d.Severity == diag.Warning {
			counts[kind{d.Span.File, d.Subject.Node, d.Code}]++
		}
	}
	var folded []diag.Diagnostic
	for _, d := range findings {
		if k := (kind{d.Span.File, d.Subject.Node, d.Code}); d.Severity == diag.Warning && counts[k] > mostAlike {
			if shown[k] {
				continue
			}
			shown[k] = true
			d.Message += fmt.Sprintf(" (and %d more of this kind)", counts[k]-1)
		}
		folded = append(folded, d)
	}
	return folded
}
