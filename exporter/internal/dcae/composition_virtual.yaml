tosca_definitions_version: tosca_simple_yaml_1_0_0
description: What the nodes of a design have in common, where the design does not say.
imports:
  - dcae: dcae-types.yaml
topology_template:
  inputs:
    dcae_service_location: { type: string }
  node_templates:
    composition_virtual:
      type: dcae.nodes.composition.virtual
      properties:
        location_id: { get_input: dcae_service_location }
