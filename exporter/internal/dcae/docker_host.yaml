tosca_definitions_version: tosca_simple_yaml_1_0_0
description: The host of every container that a design leaves without one.
imports:
  - dcae: dcae-types.yaml
topology_template:
  inputs:
    docker_host_override: { type: string, default: "" }
  node_templates:
    docker_host:
      type: tosca.dcae.nodes.dockerHost
      properties:
        location_id: { get_property: [SELF, composition, location_id] }
        docker_host_override: { get_input: docker_host_override }
