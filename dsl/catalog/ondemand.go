package catalog

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// onDemandPlugins returns the plugins for clouds and tools, which together are larger than all other catalogs.
func onDemandPlugins() []Catalog {
	return []Catalog{
		onDemand("aws", "AWS", "Networks, servers, storage, databases, functions and clusters on Amazon Web Services."),
		onDemand("azure", "Azure", "Resource groups, networks, virtual machines, storage and clusters on Microsoft Azure."),
		onDemand("gcp", "Google Cloud", "Networks, servers, load balancers, storage and clusters on Google Cloud."),
		onDemand("openstack", "OpenStack", "Networks, servers, volumes, shares and identities in an OpenStack cloud."),
		onDemand("kubernetes", "Kubernetes", "Workloads, services, configuration and access rules in a Kubernetes cluster."),
		onDemand("helm", "Helm", "Chart repositories, and the releases that Helm installs in a Kubernetes cluster."),
		onDemand("terraform", "Terraform", "Terraform modules, planned, applied and destroyed with the deployment."),
		onDemand("ansible", "Ansible", "Ansible playbooks, run against the deployment's servers."),
		onDemand("docker", "Docker", "Docker hosts, images and containers."),
		onDemand("fabric", "Fabric", "Operations that run commands and scripts over SSH, on servers that have no agent."),
	}
}

func onDemand(word, title, summary string) Catalog {
	name := "cloudify-" + word + "-plugin"
	return Catalog{
		Name: name, Title: title, Summary: summary, Family: model.Cloudify, Dialect: "cloudify_dsl_1_5",
		File: name + ".yaml", Import: "plugin:" + name, OnDemand: true,
	}
}

// A plugin's types have its word, such as aws, as a part of their names. These plugins use other words too.
var otherWords = map[string][]string{
	"aws":    {"swift", "AmazonWebServices"},
	"docker": {"terraform"},
}

// MayDefine reports whether the catalog could have a type of that name, without reading it.
// It rules out most names for an on-demand catalog, and none for any other.
func (c Catalog) MayDefine(typeName string) bool {
	if !c.OnDemand {
		return true
	}
	word := strings.TrimSuffix(strings.TrimPrefix(c.Name, "cloudify-"), "-plugin")
	if c.isETSI() {
		word = "nfv"
	}
	return slices.ContainsFunc(strings.Split(typeName, "."), func(part string) bool {
		return part == word || slices.Contains(otherWords[word], part)
	})
}

// Load returns what [Catalog.Text] does, or why there is none. Only an on-demand catalog in WebAssembly can fail.
func (c Catalog) Load() (text string, err error) {
	if text = c.text; c.OnDemand {
		text, err = readOnDemand(c.Name + ".yaml")
	}
	if c.version != "" {
		text = selectVersion(text, c.version)
	}
	return text, err
}

// Files returns what a program must be able to download for an on-demand catalog, by file name.
func (c Catalog) Files() map[string]string {
	files := map[string]string{}
	for _, name := range []string{c.Name + ".yaml", c.Name + ".guide.yaml"} {
		if text, err := readOnDemand(name); err == nil {
			files[name] = text
		}
	}
	return files
}
