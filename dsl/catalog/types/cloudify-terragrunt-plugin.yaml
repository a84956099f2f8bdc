plugins:
  tg:
    executor: central_deployment_agent
    package_name: cloudify-terragrunt-plugin
    package_version: 0.0.11

node_types:
  cloudify.nodes.terragrunt:
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      terragrunt_config:
        type: cloudify.types.terragrunt.DirectoryConfig
        required: false
      resource_config:
        type: cloudify.types.terragrunt.InstallConfig
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: tg.cloudify_tg.tasks.install
        delete:
          implementation: tg.cloudify_tg.tasks.uninstall

  cloudify.nodes.terragrunt.Stack:
    derived_from: cloudify.nodes.ApplicationModule
    properties:
      resource_config:
        type: cloudify.types.terragrunt.Stack
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        precreate:
          implementation: tg.cloudify_tg.tasks.precreate
        create:
          implementation: tg.cloudify_tg.tasks.create
        poststart:
          implementation: tg.cloudify_tg.tasks.poststart
        delete:
          implementation: tg.cloudify_tg.tasks.delete
      terragrunt:
        terragrunt_plan:
          implementation: tg.cloudify_tg.tasks.terragrunt_plan
          inputs: &terragrunt_plan_inputs
            options:
              default: {}
            source:
              type: string
              default: { get_property: [SELF, resource_config, source] }
            source_path:
              type: string
              default: { get_property: [SELF, resource_config, source_path] }
        run_command:
          implementation: tg.cloudify_tg.tasks.run_command
          inputs:
            options:
              default: {}
            source:
              type: string
              default: { get_property: [SELF, resource_config, source] }
            source_path:
              type: string
              default: { get_property: [SELF, resource_config, source_path] }
            command:
              default: ''
            force:
              default: false
        terragrunt_destroy:
          implementation: tg.cloudify_tg.tasks.terragrunt_destroy
          inputs: *terragrunt_plan_inputs
        terragrunt_output:
          implementation: tg.cloudify_tg.tasks.terragrunt_output
          inputs: *terragrunt_plan_inputs
        terragrunt_apply:
          implementation: tg.cloudify_tg.tasks.terragrunt_apply
          inputs:
            options:
              default: {}
            source:
              type: string
              default: { get_property: [SELF, resource_config, source] }
            source_path:
              type: string
              default: { get_property: [SELF, resource_config, source_path] }
            destroy:
              type: boolean
              default: false
        terragrunt_info:
          implementation: tg.cloudify_tg.tasks.terragrunt_info
          inputs: *terragrunt_plan_inputs
        validate_inputs:
          implementation: tg.cloudify_tg.tasks.validate_inputs
          inputs: *terragrunt_plan_inputs
        graph_dependencies:
          implementation: tg.cloudify_tg.tasks.graph_dependencies
          inputs: *terragrunt_plan_inputs
        render_json:
          implementation: tg.cloudify_tg.tasks.render_json
          inputs: *terragrunt_plan_inputs

relationships:
  cloudify.relationships.terragrunt.depends_on:
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.terraform.depends_on:
    derived_from: cloudify.relationships.depends_on

data_types:
  cloudify.types.terragrunt.DirectoryConfig:
    properties:
      executable_path:
        type: string
        required: false

  cloudify.types.terragrunt.InstallConfig:
    properties:
      use_existing_resource:
        type: boolean
        default: false
      installation_source:
        type: string
        default: https://github.com/gruntwork-io/terragrunt/releases/download/v0.50.17/terragrunt_linux_amd64

  cloudify.types.terragrunt.SourceSpecification:
    properties:
      location:
        type: string
        required: true
      username:
        type: string
        required: false
      password:
        type: string
        required: false

  cloudify.types.terragrunt.Stack:
    properties:
      binary_path:
        type: string
        required: false
      terraform_binary_path:
        type: string
        required: false
      source:
        type: cloudify.types.terragrunt.SourceSpecification
        required: true
      source_path:
        type: string
        default: ''
      variables:
        type: dict
        default: {}
      environment_variables:
        type: dict
        default: {}
      run_all:
        type: boolean
        default: false
      command_options:
        type: dict
        default:
          all: [--terragrunt-non-interactive, --terragrunt-log-level, debug]
          apply: [-auto-approve]
          destroy: [-auto-approve]
          plan: [-json]
          output: [-json]
      masked_env_vars:
        type: list
        default: [AWS_SECRET_ACCESS_KEY, AWS_ACCESS_KEY_ID, AWS_DEFAULT_REGION]

workflows:
  terragrunt_plan:
    mapping: tg.cloudify_tg.workflows.terragrunt_plan
    parameters:
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      source:
        type: string
        default: ''
      source_path:
        type: string
        default: ''

  terragrunt_apply:
    mapping: tg.cloudify_tg.workflows.terragrunt_apply
    parameters:
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      source:
        type: string
        default: ''
      source_path:
        type: string
        default: ''
      destroy:
        type: boolean
        default: false

blueprint_labels:
  obj-type:
    values: [terragrunt]

labels:
  obj-type:
    values: [terragrunt]
