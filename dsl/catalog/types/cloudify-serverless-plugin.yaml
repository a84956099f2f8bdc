plugins:
  sl:
    executor: central_deployment_agent
    package_name: cloudify-serverless-plugin
    package_version: 0.1.3

node_types:
  cloudify.nodes.serverless.Binary:
    description: Installs the serverless command for the services that depend on this node.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      serverless_config: &serverless_config
        description: Points at a serverless command that is already installed.
        type: cloudify.types.serverless.ServerlessConfig
      use_external_resource:
        description: Installs nothing, and only checks the command at serverless_config.executable_path.
        type: boolean
        default: false
      installation_source:
        description: The URL of a standalone build, or an empty string to install from npm.
        type: string
        default: https://github.com/serverless/serverless/releases/download/v3.22.0/serverless-linux-x64
      max_sleep_time:
        description: Seconds that the installation may take.
        type: integer
        default: 300
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: sl.serverless_plugin.tasks.install_binary
        delete:
          implementation: sl.serverless_plugin.tasks.uninstall_binary

  cloudify.nodes.serverless.Service:
    description: Functions and their events, written to one serverless.yml and deployed together.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      serverless_config: *serverless_config
      use_external_resource:
        description: Permits an executable_path of your own; the service is deployed all the same.
        type: boolean
        default: false
      client_config:
        description: The cloud to deploy to, and the keys for it.
        type: cloudify.types.serverless.ClientConfig
        required: true
      resource_config:
        description: The service's name, runtime template and functions.
        type: cloudify.types.serverless.ServiceConfig
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: sl.serverless_plugin.tasks.create
        configure:
          implementation: sl.serverless_plugin.tasks.configure
        start:
          implementation: sl.serverless_plugin.tasks.start
        poststart:
          implementation: sl.serverless_plugin.tasks.poststart
        stop:
          implementation: sl.serverless_plugin.tasks.stop
        delete:
          implementation: sl.serverless_plugin.tasks.delete
      serverless.interface:
        invoke:
          implementation: sl.serverless_plugin.tasks.invoke
          inputs:
            functions:
              description: The names of the functions to call; empty means all.
              default: []
        metrics:
          implementation: sl.serverless_plugin.tasks.metrics
          inputs:
            functions:
              description: The names of the functions to report on; empty means all.
              default: []

data_types:
  cloudify.types.serverless.ServerlessConfig:
    description: Where the serverless command is.
    properties:
      executable_path:
        description: The command's path; left empty, it comes from a related Binary node.
        type: string
        default: ''

  cloudify.types.serverless.ClientConfig:
    description: The cloud account that a service is deployed to.
    properties:
      provider:
        description: The provider's name in serverless.yml, such as aws; by default the start of the template's name.
        type: string
        required: false
      credentials:
        description: An access key as key and secret, best given by get_secret.
        type: dict
        required: false

  cloudify.types.serverless.ServiceConfig:
    description: What goes into a service's serverless.yml.
    properties:
      name:
        description: The service's name, made of letters, digits and hyphens and starting with a letter.
        type: string
        required: true
      template:
        description: A framework template, such as aws-python3 or aws-nodejs, which sets the runtime.
        type: string
        required: true
      template_url:
        description: The address of a project to start the service from.
        type: string
        required: false
      template_path:
        description: A folder of the blueprint to start the service from.
        type: string
        required: false
      functions:
        description: One item for each function, with its name, handler, events and the path of its code.
        type: list
        required: true
      env:
        description: Variables for the serverless command itself, such as AWS_REGION; the functions do not see them.
        type: dict
        required: false

  cloudify.types.serverless.FunctionConfig:
    description: One function of a service.
    properties:
      name:
        description: The function's key in serverless.yml, unique within the service.
        type: string
        required: true
      handler:
        description: The entry point, as the file's name without its extension, a dot and the function.
        type: string
        required: true
      events:
        description: What calls the function, such as http or schedule, written as in serverless.yml.
        type: list
        required: false
      environment:
        description: Variables that the function's code can read.
        type: dict
        required: false
