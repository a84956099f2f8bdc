tosca_definitions_version: cloudify_dsl_1_5

description: Web machines that scale together with their addresses, behind a load balancer.

imports:
  - cloudify/types/types.yaml

inputs:
  web_count:
    type: integer
    description: How many web machines to start with.
    default: 2
    constraints:
      - in_range: [1, 8]

dsl_definitions:
  agentless: &agentless
    agent_config:
      install_method: none

node_types:
  example.nodes.Storefront:
    derived_from: cloudify.nodes.ApplicationModule
    properties:
      release:
        type: string
        description: The version to serve.
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start.sh
          executor: central_deployment_agent
          inputs:
            release:
              default: { get_property: [SELF, release] }

node_templates:
  balancer:
    type: cloudify.nodes.LoadBalancer
    relationships:
      - type: cloudify.relationships.connected_to
        target: storefront

  web_ip:
    type: cloudify.nodes.VirtualIP

  web_host:
    type: cloudify.nodes.Compute
    properties: *agentless
    relationships:
      - type: cloudify.relationships.connected_to
        target: web_ip

  nginx:
    type: cloudify.nodes.WebServer
    properties:
      port: 8080
    relationships:
      - type: cloudify.relationships.contained_in
        target: web_host

  storefront:
    type: example.nodes.Storefront
    properties:
      release: 2.4.1
    relationships:
      - type: cloudify.relationships.contained_in
        target: nginx
      - type: cloudify.relationships.connected_to
        target: products

  db_host:
    type: cloudify.nodes.Compute
    properties: *agentless

  postgres:
    type: cloudify.nodes.DBMS
    relationships:
      - type: cloudify.relationships.contained_in
        target: db_host

  products:
    type: cloudify.nodes.Database
    relationships:
      - type: cloudify.relationships.contained_in
        target: postgres

# Each copy of the group has its own address, machine and all that the machine holds.
groups:
  web:
    members: [web_host, web_ip]

# Add a copy with the workflow scale and scalable_entity_name: web.
policies:
  web_scaling:
    type: cloudify.policies.scaling
    targets: [web]
    properties:
      min_instances: 1
      default_instances: { get_input: web_count }
      max_instances: 8

outputs:
  releases:
    description: The release that each storefront serves.
    value: { get_attributes_list: [storefront, serving] }
