//go:build !js

package catalog

import "embed"

// A plugin's pattern takes its catalog and its guide.
//
//go:embed types/cloudify-aws-plugin.* types/cloudify-azure-plugin.* types/cloudify-gcp-plugin.*
//go:embed types/cloudify-openstack-plugin.* types/cloudify-kubernetes-plugin.* types/cloudify-helm-plugin.*
//go:embed types/cloudify-terraform-plugin.* types/cloudify-ansible-plugin.* types/cloudify-docker-plugin.*
//go:embed types/cloudify-fabric-plugin.* types/etsi-nfv-*
//go:embed types/yorc.yaml types/unfurl.yaml types/tosca-nfv-draft.yaml
var onDemandFiles embed.FS

func readOnDemand(file string) (string, error) {
	text, err := onDemandFiles.ReadFile("types/" + file)
	return string(text), err
}
