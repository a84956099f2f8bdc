// Package catalog holds the built-in type catalogs, and an index of where the
// originals of the public Cloudify plugins are published.
//
// Each catalog is a YAML document in its dialect's ordinary grammar, with one
// extension: a Cloudify catalog also has a description on its node types,
// relationship types, policy types, policy triggers and workflows.
package catalog

import (
	_ "embed" // for the catalogs' texts
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Catalog is a built-in set of types.
type Catalog struct {
	Name    string // a plugin's catalog is named after its package
	Title   string
	Summary string
	Family  model.Family
	Dialect string // a tosca_definitions_version in which a blueprint can use the catalog
	// File is the name of the original's file, by which a TOSCA import may name
	// the catalog. It is empty when the original is a folder of files.
	File string
	// Import is what a blueprint writes to import the catalog, or empty when its
	// dialect has the types without an import. In TOSCA 2.0 it is a profile's name.
	Import string
	// OnDemand marks a large catalog, which is read only for a blueprint that asks for it.
	// If it has a guide, its descriptions are there and not in its text.
	OnDemand bool

	text    string
	guide   string
	version string // selects lines of a text that serves several versions
}

// Strings, unlike an embed.FS, are read in place, without a copy.
var (
	//go:embed types/cloudify-types.yaml
	cloudifyTypes string
	//go:embed types/toscanvas-serverless.yaml
	serverlessBlocks string
	//go:embed types/toscanvas-serverless.guide.yaml
	serverlessBlocksGuide string
	//go:embed types/cloudify-serverless-plugin.yaml
	serverlessPlugin string
	//go:embed types/cloudify-serverless-plugin.guide.yaml
	serverlessGuide string
	//go:embed types/toscanvas-terragrunt.yaml
	terragruntBlocks string
	//go:embed types/toscanvas-terragrunt.guide.yaml
	terragruntBlocksGuide string
	//go:embed types/cloudify-terragrunt-plugin.yaml
	terragruntPlugin string
	//go:embed types/cloudify-terragrunt-plugin.guide.yaml
	terragruntGuide string
	//go:embed types/cloudify-utilities-plugin.yaml
	utilitiesPlugin string
	//go:embed types/cloudify-utilities-plugin.guide.yaml
	utilitiesGuide string
	//go:embed types/tosca-1.yaml
	tosca1 string
	//go:embed types/tosca-2.0.yaml
	tosca2 string
	//go:embed types/alien-normative.yaml
	alienNormative string
	//go:embed types/alien-base-types.yaml
	alienBaseTypes string
	//go:embed types/dcae-types.yaml
	dcaeTypes string
	//go:embed types/dcae-policy-schema.yaml
	dcaePolicySchema string
)

// Builtin returns the built-in catalogs, family by family, base types first.
func Builtin() []Catalog { return slices.Clone(builtin()) }

var builtin = sync.OnceValue(func() []Catalog {
	return slices.Concat([]Catalog{
		{
			Name: CloudifyTypes, Title: "Cloudify base types", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "The node types, relationships and workflows that every Cloudify blueprint and plugin builds on.",
			File:    "types.yaml", Import: "cloudify/types/types.yaml", text: cloudifyTypes,
		},
		{
			Name: ServerlessBlocks, Title: "Serverless services", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "A whole serverless.yml as blocks: functions, APIs, schedules, queues, topics, buckets, tables and streams.",
			Import:  "toscanvas/serverless.yaml", text: serverlessBlocks, guide: serverlessBlocksGuide,
		},
		{
			Name: ServerlessPlugin, Title: "Serverless", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "Functions and their events, deployed with the Serverless Framework.",
			File:    "serverless-plugin.yaml", Import: "plugin:cloudify-serverless-plugin", text: serverlessPlugin, guide: serverlessGuide,
		},
		{
			Name: TerragruntBlocks, Title: "Terragrunt repositories", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "A whole Terragrunt repository as blocks: its root, its accounts, regions and environments, and their units.",
			Import:  "toscanvas/terragrunt.yaml", text: terragruntBlocks, guide: terragruntBlocksGuide,
		},
		{
			Name: TerragruntPlugin, Title: "Terragrunt", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "Terraform stacks that Terragrunt plans, applies and destroys in dependency order.",
			File:    "terragrunt-plugin.yaml", Import: "plugin:cloudify-terragrunt-plugin", text: terragruntPlugin, guide: terragruntGuide,
		},
		{
			Name: UtilitiesPlugin, Title: "Utilities", Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
			Summary: "SSH keys, cloud-init, files, secrets, REST calls, terminal sessions and day-two workflows.",
			File:    "utilities-plugin.yaml", Import: "plugin:cloudify-utilities-plugin", text: utilitiesPlugin, guide: utilitiesGuide,
		},
	}, onDemandPlugins(), []Catalog{
		simpleProfile("1.0"), simpleProfile("1.1"), simpleProfile("1.2"), simpleProfile("1.3"),
		{
			Name: SimpleProfile2, Title: "TOSCA 2.0 simple profile", Family: model.TOSCA, Dialect: "tosca_2_0",
			Summary: "Servers, software, storage and networks as a profile that a TOSCA 2.0 template imports.",
			Import:  "org.oasis-open.simple:2.0", text: tosca2,
		},
		{
			Name: AlienNormative, Title: "Alien4Cloud normative types", Family: model.Alien, Dialect: "alien_dsl_2_0_0",
			Summary: "Alien4Cloud's own edition of the TOSCA servers, software, storage and networks.",
			File:    "alien-normative.yaml", Import: "tosca-normative-types:1.0.0-ALIEN20", text: alienNormative,
		},
		{
			Name: "alien-base-types", Title: "Alien4Cloud base types", Family: model.Alien, Dialect: "alien_dsl_2_0_0",
			Summary: "Placement policies, jobs and cluster scaling for Alien4Cloud topologies.",
			File:    "alien-base-types.yaml", Import: "alien-base-types:2.0.0", text: alienBaseTypes,
		},
		{
			Name: "dcae-types", Title: "ONAP DCAE", Family: model.DCAE, Dialect: "tosca_simple_yaml_1_0_0",
			Summary: "Collectors, analytics, DMaaP topics and feeds, and policies for ONAP's data flows.",
			File:    "dcae-types.yaml", Import: "dcae-types.yaml", text: dcaeTypes,
		},
		{
			Name: "dcae-policy-schema", Title: "ONAP DCAE policy schema", Family: model.DCAE, Dialect: "tosca_simple_yaml_1_0_0",
			Summary: "The base type of the policy models that configure DCAE components.",
			File:    "meta_policy_schema.yaml", Import: "meta_policy_schema.yaml", text: dcaePolicySchema,
		},
	}, etsiTypes())
})

func simpleProfile(version string) Catalog {
	return Catalog{
		Name: "tosca-" + version, Title: "TOSCA " + version + " normative types", Family: model.TOSCA,
		Summary: "The servers, software, storage and networks that every TOSCA " + version + " template can use.",
		text:    tosca1, version: version, Dialect: "tosca_simple_yaml_" + strings.ReplaceAll(version, ".", "_"),
	}
}

// Lookup returns the built-in catalog with the given name.
func Lookup(name string) (Catalog, bool) {
	return find(builtin(), func(c Catalog) bool { return c.Name == name })
}

// IsOwn reports whether the catalog is toscanvas's own, and no plugin's. A blueprint imports it by a path, which a package fills.
func (c Catalog) IsOwn() bool { return strings.HasPrefix(c.Import, "toscanvas/") }

// Text returns the catalog as one YAML document. All that it may import is
// another built-in catalog, by that catalog's Import.
func (c Catalog) Text() string {
	text, _ := c.Load()
	return text
}

// Guide returns the text of the guide to the catalog's node types, or "" if it has none.
func (c Catalog) Guide() string {
	if !c.OnDemand || c.isETSI() {
		return c.guide
	}
	text, _ := readOnDemand(c.Name + ".guide.yaml") // Load reports a failure
	return text
}

func find[T any](list []T, matches func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i], true
	}
	return found, false
}
