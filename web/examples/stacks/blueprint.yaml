tosca_definitions_version: cloudify_dsl_1_5

description: An environment of three Terragrunt stacks, each reading the one before.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-terragrunt-plugin

inputs:
  stage:
    type: string
    description: The environment, which prefixes every resource name.
    default: dev
    constraints:
      - valid_values: [dev, prod]
  replicas:
    type: integer
    description: How many copies of the application run.
    default: 2

dsl_definitions:
  # A folder of this blueprint. An archive's URL or a git:: address works too.
  modules: &modules
    location: modules

node_templates:
  tool:
    type: cloudify.nodes.terragrunt
    properties:
      resource_config:
        use_existing_resource: true

  network:
    type: cloudify.nodes.terragrunt.Stack
    properties:
      resource_config:
        source: *modules
        source_path: network
        variables:
          name: { get_input: stage }
          cidr: 10.20.0.0/16
          zones: [a, b]
    relationships:
      - type: cloudify.relationships.terragrunt.depends_on
        target: tool

  database:
    type: cloudify.nodes.terragrunt.Stack
    properties:
      resource_config:
        source: *modules
        source_path: database
        variables:
          name: { concat: [{ get_input: stage }, '-db'] }
          # Reading another stack's output becomes a dependency block in the HCL.
          vpc_id: { get_attribute: [network, terraform_output, vpc_id, value] }
          password: { get_secret: db_password }
    relationships:
      - type: cloudify.relationships.terragrunt.depends_on
        target: tool
      - type: cloudify.relationships.depends_on
        target: network

  app:
    type: cloudify.nodes.terragrunt.Stack
    properties:
      resource_config:
        source: *modules
        source_path: app
        variables:
          name: { concat: [{ get_input: stage }, '-app'] }
          replicas: { get_input: replicas }
          db_host: { get_attribute: [database, terraform_output, host, value] }
    relationships:
      - type: cloudify.relationships.terragrunt.depends_on
        target: tool
      - type: cloudify.relationships.depends_on
        target: database

outputs:
  servers:
    description: The names of the application's copies.
    value: { get_attribute: [app, terraform_output, servers, value] }
