package catalog

import (
	_ "embed" // for the non-normative types

	"github.com/toscanvas/toscanvas/dsl/internal/implied"
	"github.com/toscanvas/toscanvas/dsl/model"
)

//go:embed types/tosca-non-normative.yaml
var nonNormative string

// Implied returns the built-in catalogs that a blueprint gets by its form alone: the standard's
// non-normative types, and the types that come with Yorc, Unfurl and tosca-parser's NFV version. They are never offered for import.
// A tool's catalog has the types of the tool's further files under the key "parts", each in the form of a file.
func Implied() []Catalog {
	return []Catalog{
		{
			Name: implied.NonNormative, Title: "TOSCA non-normative types", Family: model.TOSCA, Dialect: "tosca_simple_yaml_1_3",
			Summary: "The Docker, MySQL and web server types of the standard's own examples.", text: nonNormative,
		},
		{
			Name: implied.YorcTypes, Title: "Yorc", Family: model.Alien, Dialect: "yorc_tosca_simple_yaml_1_0", OnDemand: true,
			Summary: "Servers, volumes and jobs on the clouds and clusters that Yorc deploys to.",
		},
		{
			Name: implied.UnfurlTypes, Title: "Unfurl", Family: model.TOSCA, Dialect: "tosca_simple_unfurl_1_0_0", OnDemand: true,
			Summary: "Installers, cloud accounts, Kubernetes, Helm, Docker and DNS for Unfurl.",
		},
		{
			Name: implied.NFVDraft, Title: "TOSCA NFV draft", Family: model.TOSCA, Dialect: "tosca_simple_yaml_1_0", OnDemand: true,
			Summary: "Machines, ports and links of the NFV profile that came before ETSI's.",
		},
	}
}
