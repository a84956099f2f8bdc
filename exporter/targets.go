package exporter

import (
	"errors"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/exporter/archive"
	"github.com/toscanvas/toscanvas/exporter/internal/ondemand"
	"github.com/toscanvas/toscanvas/exporter/serverless"
)

// Targets returns every target, in the order of a menu.
func Targets() []Target {
	return []Target{
		{Name: "serverless", Title: "Serverless Framework", Live: true, Deployable: true, applies: serverless.Applies, export: toServerless, tolerates: missingImports},
		{Name: "terragrunt", Title: "Terragrunt", Live: true, Deployable: true, applies: ondemand.TerragruntApplies, export: ondemand.ExportTerragrunt, tolerates: missingImports},
		{Name: "svg", Title: "SVG picture", Extension: ".svg", export: toSVG, tolerates: allErrors},
		{Name: "mermaid", Title: "Mermaid flowchart", Extension: ".mmd", export: toMermaid, tolerates: allErrors},
		{Name: "cloudify", Title: "Cloudify blueprint", Deployable: true, applies: convertsBefore20, export: toCloudify},
		{Name: "tosca-1.3", Title: "TOSCA 1.3 template", Deployable: true, applies: convertsBefore20, exportFor: toTOSCA13},
		{Name: "tosca-2.0", Title: "TOSCA 2.0 template", Deployable: true, applies: converts, export: toTOSCA20},
		{Name: "zip", Title: "Cloudify package", Extension: ".zip", packed: true, Deployable: true, applies: archive.ZipApplies, export: toZip, tolerates: missingImports},
		{Name: "csar", Title: "TOSCA package (CSAR)", Extension: ".csar", packed: true, Deployable: true, applies: archive.CSARApplies, export: toCSAR, tolerates: missingImports},
	}
}

// converts says why a blueprint cannot become TOSCA 2.0, or returns nil.
func converts(snap *dsl.Snapshot) error {
	if snap.Dialect.Family == "" {
		return errors.New("the blueprint states no version, so there is nothing to convert from")
	}
	return nil
}

// convertsBefore20 says why a blueprint cannot become Cloudify or TOSCA 1.3, or returns nil.
func convertsBefore20(snap *dsl.Snapshot) error {
	if snap.Dialect.Version == "tosca_2_0" {
		return errors.New("a TOSCA 2.0 blueprint does not convert to an older dialect; export it as tosca-2.0 or as a csar")
	}
	return converts(snap)
}
