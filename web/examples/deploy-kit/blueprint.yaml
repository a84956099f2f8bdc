tosca_definitions_version: cloudify_dsl_1_5

description: A deploy key, stored settings and a rendered file, all made on this machine.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-utilities-plugin

inputs:
  owner:
    type: string
    description: Who owns the file, as user:group. The commands id -un and id -gn print yours.
  stage:
    type: string
    description: The environment whose settings are written.
    default: dev
    constraints:
      - valid_values: [dev, prod]

node_templates:
  deploy_key:
    type: cloudify.nodes.keys.RSAKey
    properties:
      use_secret_store: false
      resource_config:
        private_key_path: deploy_key
        public_key_path: deploy_key.pub
        openssh_format: true
        bits: 3072

  # With a variant, the secret of dev is named git_server__dev.
  store_settings:
    type: cloudify.nodes.secrets.Writer
    properties:
      variant: { get_input: stage }
      entries:
        git_server:
          host: git.example.com
          port: 2222

  settings:
    type: cloudify.nodes.secrets.Reader
    properties:
      variant: { get_input: stage }
      keys: [git_server]
    relationships:
      - type: cloudify.relationships.depends_on
        target: store_settings

  ssh_config:
    type: cloudify.nodes.File
    properties:
      resource_config:
        resource_path: templates/ssh_config.j2
        file_path: ssh_config
        owner: { get_input: owner }
        mode: 600
        template_variables:
          server: { get_attribute: [settings, data, git_server, value] }
          identity: { get_attribute: [deploy_key, private_key_path] }
    relationships:
      - type: cloudify.relationships.depends_on
        target: settings
      - type: cloudify.relationships.depends_on
        target: deploy_key

outputs:
  public_key:
    description: The key to register with the git server.
    value: { get_attribute: [deploy_key, public_key_export] }
