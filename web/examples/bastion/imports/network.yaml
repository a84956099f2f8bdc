# Base types only record the design. Swap in a cloud plugin's types to build it.
node_templates:
  network:
    type: cloudify.nodes.Network

  subnet_public:
    type: cloudify.nodes.Subnet
    relationships:
      - type: cloudify.relationships.contained_in
        target: network

  subnet_private:
    type: cloudify.nodes.Subnet
    relationships:
      - type: cloudify.relationships.contained_in
        target: network

  ssh_only:
    type: cloudify.nodes.SecurityGroup
    relationships:
      - type: cloudify.relationships.depends_on
        target: network
