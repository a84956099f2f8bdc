tosca_definitions_version: cloudify_dsl_1_5

imports:
  - cloudify/types/types.yaml

inputs:
  port:
    type: integer
  release:
    type: string
    default: "1.0"
  password:
    default: none

node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create.sh
  web:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.depends_on
        target: db
    interfaces:
      cloudify.interfaces.lifecycle:
        start: scripts/start.sh

outputs:
  url:
    value: { concat: ["http://shop:", { get_input: port }, "/", { get_input: release }] }
  address:
    value: { get_attribute: [web, ip] }
  login:
    value: { user: shop, password: { get_input: password } }
