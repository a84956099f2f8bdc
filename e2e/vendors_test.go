package e2e

import "testing"

func TestFilesForWineryAndYorcOpenWithTheirTypes(t *testing.T) {
	const version = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
	const template = version + "topology_template:\n  node_templates:\n    shelf:\n      type: demo.Shelf\n"
	p := newPage(t)
	p.drop(p.writeFolder(map[string]string{
		"servicetemplates/demo/Shop/ServiceTemplate.tosca":  template,
		"servicetemplates/demo/Depot/ServiceTemplate.tosca": template,
		"nodetypes/demo/Shelf/NodeType.tosca":               version + "node_types:\n  demo.Shelf: {derived_from: tosca.nodes.Root}\n",
		"nodetypes/demo/Till/NodeType.tosca":                version + "node_types:\n  demo.Till: {derived_from: tosca.nodes.Root}\n",
	}))
	p.clickText("dialog .row", "Shop")
	p.waitFor(`[data-node="shelf"]:not([data-unchecked])`)
	p.click("[data-palette-search]")
	p.typeText("till")
	p.waitFor(`[data-type="demo.Till"][aria-selected="true"]`)
	p.press("Enter")
	p.waitText("type: demo.Till")
	p.waitFor(`[data-node="till"]:not([data-unchecked])`)
	p.waitFor(isValid)

	p.openText("tosca_definitions_version: alien_dsl_2_0_0\nimports: [<yorc-types.yml>]\n" +
		"topology_template:\n  node_templates:\n    box:\n      type: yorc.nodes.openstack.Compute\n")
	p.waitFor(`[data-node="box"]:not([data-unchecked])`)
	p.waitFor(isValid)
}

func TestAnETSITypeFromThePaletteBringsItsImport(t *testing.T) {
	p := newPage(t)
	p.openText("tosca_definitions_version: tosca_simple_yaml_1_2\ntopology_template:\n  node_templates: {}\n")
	p.clickText(".palette-more button", "ETSI NFV VNFD")
	p.typeText("compute")
	p.waitFor(`[data-type="tosca.nodes.nfv.Vdu.Compute"][aria-selected="true"]`)
	p.press("Enter")
	p.waitText("etsi_nfv_sol001_vnfd_types.yaml")
	p.waitFor(`[data-node="compute"]:not([data-unchecked])`)
}
