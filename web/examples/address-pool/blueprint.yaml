tosca_definitions_version: cloudify_dsl_1_5

description: Gateways that each reserve an address from a pool and share one configuration.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-utilities-plugin

node_types:
  example.nodes.Gateway:
    derived_from: cloudify.nodes.resources.ListItem
    properties:
      params_list:
        type: list
        description: The shared settings that the gateway takes.
        default: [mtu, dns]
      params:
        type: dict
        description: The gateway's own settings, which win over the shared ones.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        start: scripts/apply.sh
        update: scripts/apply.sh

node_templates:
  addresses:
    type: cloudify.nodes.resources.List
    properties:
      resource_config: [10.0.8.11, 10.0.8.12, 10.0.8.13, 10.0.8.14]

  # The workflow configuration_update changes these and updates the gateways.
  settings:
    type: cloudify.nodes.ConfigurationLoader
    properties:
      parameters_json:
        mtu: 1500
        dns: 10.0.0.2

  # Scaling out reserves the next free address; scaling in returns it.
  gateway:
    type: example.nodes.Gateway
    capabilities:
      scalable:
        properties:
          default_instances: 2
          max_instances: 4
    relationships:
      - type: cloudify.relationships.resources.reserve_list_item
        target: addresses
      - type: cloudify.relationships.load_from_config
        target: settings

outputs:
  in_use:
    description: The address of each gateway.
    value: { get_attributes_list: [gateway, reservation] }
  free:
    description: The addresses that are left.
    value: { get_attribute: [addresses, free_resources] }
