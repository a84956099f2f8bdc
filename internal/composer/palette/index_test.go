package palette

import (
	"slices"
	"testing"

	"github.com/toscanvas/toscanvas/internal/composer/composertest"
)

func TestASearchCoversTheCatalogsThatAreNotImported(t *testing.T) {
	index, err := Index()
	if err != nil {
		t.Fatal(err)
	}
	const onAzure = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, 'plugin:cloudify-azure-plugin']"
	var machines []string
	for _, c := range Of(composertest.Analyze(t, onAzure), Params{}).Indexed {
		if len(index[c.Name]) == 0 {
			t.Errorf("the index has no types of %s", c.Name)
		}
		for _, group := range index[c.Name] {
			for _, row := range group.Types {
				if group.Imported || row.Deprecated || row.Description == "" {
					t.Errorf("%s is imported, deprecated or not described", row.Name)
				}
				if slices.Contains(row.Words, "vm") {
					machines = append(machines, row.Name)
				}
			}
		}
	}
	for name, want := range map[string]bool{
		"cloudify.nodes.aws.ec2.Instances": true, "cloudify.nodes.gcp.Instance": true, "cloudify.nodes.openstack.Server": true,
		"cloudify.gcp.nodes.Instance": false, "cloudify.nodes.azure.compute.VirtualMachine": false,
	} {
		if slices.Contains(machines, name) != want {
			t.Errorf("want %s found in the index: %v; found are %v", name, want, machines)
		}
	}
	if tosca := Of(composertest.Analyze(t, "tosca_definitions_version: tosca_2_0"), Params{}); len(tosca.Indexed) > 0 {
		t.Errorf("a TOSCA 2.0 template is offered %v", tosca.Indexed)
	}
	for version, want := range map[string]string{"1_2": "ETSI NFV VNFD 2.6.1", "1_3": "ETSI NFV VNFD 4.4.1"} {
		offered := Of(composertest.Analyze(t, "tosca_definitions_version: tosca_simple_yaml_"+version), Params{}).Indexed
		if len(offered) != 3 || len(index[offered[0].Name]) != 1 || index[offered[0].Name][0].Title != want {
			t.Errorf("TOSCA %s is offered %v", version, offered)
		}
	}
}
