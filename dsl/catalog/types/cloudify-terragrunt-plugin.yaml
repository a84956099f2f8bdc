plugins:
  tg:
    executor: central_deployment_agent
    package_name: cloudify-terragrunt-plugin
    package_version: 0.0.11

node_types:
  cloudify.nodes.terragrunt:
    description: Installs the terragrunt command for the stacks that depend on this node.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      terragrunt_config:
        description: Where the command is, or where to put it.
        type: cloudify.types.terragrunt.DirectoryConfig
        required: false
      resource_config:
        description: Whether to download the command, and from where.
        type: cloudify.types.terragrunt.InstallConfig
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: tg.cloudify_tg.tasks.install
        delete:
          implementation: tg.cloudify_tg.tasks.uninstall

  cloudify.nodes.terragrunt.Stack:
    description: A Terraform module that Terragrunt applies, with its results in the attribute terraform_output.
    derived_from: cloudify.nodes.ApplicationModule
    properties:
      resource_config:
        description: The stack's source, variables and command-line options.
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
            options: &options
              description: More command-line arguments, put after those of command_options.
              default: {}
            source: &source
              description: Another source to fetch and use from now on; the state is kept.
              type: string
              default: { get_property: [SELF, resource_config, source] }
            source_path: &source_path
              description: Another folder of the source to run in.
              type: string
              default: { get_property: [SELF, resource_config, source_path] }
        run_command:
          implementation: tg.cloudify_tg.tasks.run_command
          inputs:
            options: *options
            source: *source
            source_path: *source_path
            command:
              description: The Terragrunt command to run, such as validate or run-all plan.
              default: ''
            force:
              description: Allows a command that is not among the known ones.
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
            options: *options
            source: *source
            source_path: *source_path
            destroy: &destroy
              description: Tears down what the old source built before applying.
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
    description: Gives a stack the terragrunt command that the target installs.
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.terraform.depends_on:
    description: Gives a stack the terraform command that the target installs.
    derived_from: cloudify.relationships.depends_on

data_types:
  cloudify.types.terragrunt.DirectoryConfig:
    description: Where the terragrunt command lives.
    properties:
      executable_path:
        description: The file to run, which a download creates if it is missing.
        type: string
        required: false

  cloudify.types.terragrunt.InstallConfig:
    description: How the terragrunt command is obtained.
    properties:
      use_existing_resource:
        description: Downloads nothing, because the machine already has the command.
        type: boolean
        default: false
      installation_source:
        description: The URL of a Terragrunt release for the machine that runs it.
        type: string
        default: https://github.com/gruntwork-io/terragrunt/releases/download/v0.50.17/terragrunt_linux_amd64

  cloudify.types.terragrunt.SourceSpecification:
    description: Where a stack's code is fetched from.
    properties:
      location:
        description: An archive's URL, a git address, or a folder or archive of the blueprint.
        type: string
        required: true
      username:
        description: The user for a download behind basic authentication.
        type: string
        required: false
      password:
        description: That user's password, best given by get_secret.
        type: string
        required: false

  cloudify.types.terragrunt.Stack:
    description: The code of one stack, and the values that it runs with.
    properties:
      binary_path:
        description: Which terragrunt to run when no related node installs one.
        type: string
        required: false
      terraform_binary_path:
        description: Which terraform or tofu to run when no related node installs one.
        type: string
        required: false
      source:
        description: The archive, repository or folder that holds the code.
        type: cloudify.types.terragrunt.SourceSpecification
        required: true
      source_path:
        description: The folder of the source to run in; empty means its root.
        type: string
        default: ''
      variables:
        description: Values for the module's input variables, by name.
        type: dict
        default: {}
      environment_variables:
        description: The environment of each command, such as cloud credentials.
        type: dict
        default: {}
      run_all:
        description: Spans every unit below the folder instead of that folder alone.
        type: boolean
        default: false
      command_options:
        description: Arguments by command name, where those under all go to every command.
        type: dict
        default:
          all: [--terragrunt-non-interactive, --terragrunt-log-level, debug]
          apply: [-auto-approve]
          destroy: [-auto-approve]
          plan: [-json]
          output: [-json]
      masked_env_vars:
        description: The environment variables whose values are hidden in logs.
        type: list
        default: [AWS_SECRET_ACCESS_KEY, AWS_ACCESS_KEY_ID, AWS_DEFAULT_REGION]

workflows:
  terragrunt_plan:
    description: Shows what applying would add, change and destroy in each stack, and stores it as terraform_plan.
    mapping: tg.cloudify_tg.workflows.terragrunt_plan
    parameters:
      node_instance_ids: &node_instance_ids
        description: Limits the run to these instances; it cannot be combined with node_ids.
        type: list
        item_type: node_instance
        default: []
      node_ids: &node_ids
        description: Limits the run to these stacks; it cannot be combined with node_instance_ids.
        type: list
        item_type: node_id
        default: []
      source: &new_source
        description: Another source to fetch and use from now on; the state is kept.
        type: string
        default: ''
      source_path: &new_source_path
        description: Another folder of the source to run in.
        type: string
        default: ''

  terragrunt_apply:
    description: Applies the stacks one at a time and refreshes their outputs.
    mapping: tg.cloudify_tg.workflows.terragrunt_apply
    parameters:
      node_instance_ids: *node_instance_ids
      node_ids: *node_ids
      source: *new_source
      source_path: *new_source_path
      destroy: *destroy

blueprint_labels:
  obj-type:
    values: [terragrunt]

labels:
  obj-type:
    values: [terragrunt]
