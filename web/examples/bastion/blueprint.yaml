tosca_definitions_version: cloudify_dsl_1_5

description: A bastion and a private server that share a generated SSH key.

# The blueprint spans three files. A rename follows its name through all of them.
imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-utilities-plugin
  - imports/inputs.yaml
  - imports/network.yaml

dsl_definitions:
  agentless: &agentless
    install_method: none
    user: { get_input: admin_user }

node_templates:
  admin_key:
    type: cloudify.nodes.keys.RSAKey
    properties:
      use_secret_store: true # as bastion_private and bastion_public
      resource_config:
        key_name: bastion
        public_key_path: bastion.pub
        openssh_format: true
        bits: 3072

  first_boot:
    type: cloudify.nodes.CloudInit.CloudConfig
    properties:
      resource_config:
        package_upgrade: true
        ssh_pwauth: false
        users:
          - name: { get_input: admin_user }
            shell: /bin/bash
            ssh_authorized_keys:
              - { get_attribute: [admin_key, public_key_export] }
    relationships:
      - type: cloudify.relationships.depends_on
        target: admin_key

  bastion:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_input: bastion_ip }
      agent_config: *agentless
    relationships:
      - type: cloudify.relationships.depends_on
        target: first_boot
      - type: cloudify.relationships.connected_to
        target: subnet_public
      - type: cloudify.relationships.connected_to
        target: ssh_only

  server:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_input: server_ip }
      agent_config: *agentless
    relationships:
      - type: cloudify.relationships.depends_on
        target: first_boot
      - type: cloudify.relationships.connected_to
        target: subnet_private

outputs:
  user_data:
    description: The cloud-init document to boot both machines with.
    value: { get_attribute: [first_boot, cloud_config] }
  login:
    description: The command that reaches the server through the bastion.
    value:
      concat:
        - 'ssh -J '
        - { get_input: admin_user }
        - '@'
        - { get_property: [bastion, ip] }
        - ' '
        - { get_input: admin_user }
        - '@'
        - { get_property: [server, ip] }
