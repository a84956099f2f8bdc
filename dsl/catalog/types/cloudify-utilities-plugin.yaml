plugins:
  cfy_util:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  cfy_files:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  cfy_ftp:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  cloudify_custom_workflow:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  cloudify_hooks_workflow:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  cloudinit:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  configuration:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  keys:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  suspend:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  terminal:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  rest:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  scalelist:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  secrets:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  lifecycle_operations:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  resources:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  iso:
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7

node_types:
  cloudify.nodes.DeploymentProxy:
    description: Deploys another blueprint, or attaches to its deployment, and copies its outputs.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The child's blueprint, its deployment and how its workflows start.
        type: cloudify.datatypes.DeploymentProxy
        default: {}
      client:
        description: How to reach another manager; left empty, the present one does the work.
        default: {}
      plugins:
        description: Plugins to upload before the child is deployed, each with its wagon and its YAML file.
        default: []
      secrets:
        description: Secrets to create, as names with values, before the child needs them.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_util.cloudify_deployment_proxy.tasks.upload_blueprint
        configure:
          implementation: cfy_util.cloudify_deployment_proxy.tasks.create_deployment
        start:
          implementation: cfy_util.cloudify_deployment_proxy.tasks.execute_start
          inputs:
            workflow_id:
              description: The workflow that brings the child deployment up.
              type: string
              default: install
            timeout:
              description: Seconds to wait for each answer.
              type: integer
              default: 1800
            interval:
              description: Seconds between two looks at the child workflow's state.
              type: integer
              default: 10
        stop:
          implementation: cfy_util.cloudify_deployment_proxy.tasks.execute_start
          inputs:
            workflow_id:
              description: The workflow that takes the child deployment down.
              default: uninstall
            resource_config:
              description: The child's blueprint, its deployment and how its workflows start.
              default:
                blueprint: { get_property: [SELF, resource_config, blueprint] }
                deployment: { get_property: [SELF, resource_config, deployment] }
                reexecute: { get_property: [SELF, resource_config, reexecute] }
                executions_start_args:
                  allow_custom_parameters: true
                  parameters:
                    ignore_failure: true
        delete:
          implementation: cfy_util.cloudify_deployment_proxy.tasks.delete_deployment

  cloudify.nodes.NodeInstanceProxy:
    description: A deployment proxy that copies the runtime properties of one of the child's nodes.
    derived_from: cloudify.nodes.DeploymentProxy
    properties:
      resource_config:
        description: The child deployment, and the node to read in it.
        type: cloudify.datatypes.NodeInstanceProxy
        default: {}

  cloudify.nodes.CloudInit.CloudConfig:
    description: Builds a cloud-init document as the attribute cloud_config, for a machine's user data.
    derived_from: cloudify.nodes.Root
    properties:
      header:
        description: The first line, by which cloud-init knows the format.
        default: '#cloud-config'
      encode_base64:
        description: Gives the document in base64, as some clouds demand.
        default: false
      resource_config:
        description: The document's content, such as users, packages, write_files and runcmd.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cloudinit.cloudify_cloudinit.tasks.update
        configure:
          implementation: cloudinit.cloudify_cloudinit.tasks.update
        start:
          implementation: cloudinit.cloudify_cloudinit.tasks.update
        stop:
          implementation: cloudinit.cloudify_cloudinit.tasks.update
        delete:
          implementation: cloudinit.cloudify_cloudinit.tasks.delete

  cloudify.nodes.ConfigurationLoader:
    description: Holds settings that other nodes take through load_from_config.
    derived_from: cloudify.nodes.ApplicationServer
    properties:
      parameters_json:
        description: The settings, as a map or as JSON text.
        default: ''
    interfaces:
      cloudify.interfaces.lifecycle:
        configure:
          implementation: configuration.cloudify_configuration.tasks.load_configuration
          inputs:
            parameters:
              description: The settings to merge into the attribute params.
              default: { get_property: [SELF, parameters_json] }
            merge_dicts:
              description: Merges nested maps too, instead of replacing them whole.
              default: false

  configuration_loader:
    description: The deprecated name of cloudify.nodes.ConfigurationLoader.
    derived_from: cloudify.nodes.ConfigurationLoader

  cloudify.nodes.keys.RSAKey:
    description: Generates an SSH key pair and keeps it in secrets or files.
    derived_from: cloudify.nodes.Root
    properties:
      use_secret_store:
        description: Keeps the pair as two secrets, named after the key with _private and _public.
        type: boolean
        default: true
      use_secrets_if_exist:
        description: Reuses a pair that is already among the secrets, which needs use_secret_store.
        type: boolean
        default: false
      key_name:
        description: The key's name when resource_config gives none.
        type: string
        required: false
      resource_config:
        description: The key's name and size, and the files to write.
        type: cloudify.datatypes.key
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: keys.cloudify_ssh_key.operations.create
          inputs:
            store_public_key_material:
              description: Offers the public half as the attribute public_key_export.
              type: boolean
              default: true
            store_private_key_material:
              description: Offers the private half as the attribute private_key_export, unencrypted.
              type: boolean
              default: false
        delete:
          implementation: keys.cloudify_ssh_key.operations.delete

  cloudify.keys.nodes.RSAKey:
    description: The deprecated name of cloudify.nodes.keys.RSAKey.
    derived_from: cloudify.nodes.keys.RSAKey

  cloudify.nodes.terminal.Raw:
    description: Types the commands of an operation's calls input into a device's SSH shell.
    derived_from: cloudify.nodes.Root
    properties:
      terminal_auth: &terminal_auth
        description: How to sign in to the device, and how to read its prompts and errors.
        type: cloudify.datatypes.terminal_auth
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: terminal.cloudify_terminal.tasks.run
          inputs: {}
        configure:
          implementation: terminal.cloudify_terminal.tasks.run
          inputs: {}
        start:
          implementation: terminal.cloudify_terminal.tasks.run
          inputs: {}
        stop:
          implementation: terminal.cloudify_terminal.tasks.run
          inputs: {}
        delete:
          implementation: terminal.cloudify_terminal.tasks.run
          inputs: {}

  cloudify.terminal.raw:
    description: The deprecated name of cloudify.nodes.terminal.Raw.
    derived_from: cloudify.nodes.terminal.Raw

  cloudify.nodes.File:
    description: Copies a file of the blueprint into place, optionally as a Jinja template, and removes it at uninstall.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: What to copy, where to, and with which owner and mode.
        type: cloudify.datatypes.File
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_files.cloudify_files.tasks.create
        delete:
          implementation: cfy_files.cloudify_files.tasks.delete

  cloudify.nodes.ftp:
    description: Uploads files to an FTP server, and removes them at uninstall.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The server's address and the account to use.
        type: cloudify.datatypes.ftp_auth
        required: true
      raw_files:
        description: Remote names, each with the file of the blueprint to upload under it.
        default: {}
      files:
        description: Remote names, each with the text to store under it.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_ftp.cloudify_ftp.tasks.create
          inputs:
            resource_config: &ftp_server
              description: The server's address and the account to use.
              default: { get_property: [SELF, resource_config] }
            raw_files:
              description: Remote names, each with the file of the blueprint to upload under it.
              default: { get_property: [SELF, raw_files] }
            files:
              description: Remote names, each with the text to store under it.
              default: { get_property: [SELF, files] }
        delete:
          implementation: cfy_ftp.cloudify_ftp.tasks.delete
          inputs:
            resource_config: *ftp_server

  cloudify.nodes.rest.Requests:
    description: Sends the HTTP calls of one template file in each operation, and keeps parts of the answers.
    derived_from: cloudify.nodes.Root
    properties: &requests_properties
      hosts:
        description: Servers to try in turn until one answers.
        default: []
      host:
        description: The server to call when there is only one.
        default: []
      port:
        description: The server's port, where -1 picks 80 or 443 according to ssl.
        type: integer
        default: -1
      ssl:
        description: Calls over HTTPS.
        type: boolean
        default: false
      verify:
        description: Whether to check the server's certificate, or the CA to check it against, as PEM text or a path.
        default: true
      cert:
        description: A client certificate with its key, as PEM text or a path.
        default: null
      timeout:
        description: Seconds to wait for each answer.
        default: null
      proxies:
        description: The proxy to go through, by URL scheme.
        default: {}
      params: &params
        description: Variables for the templates of the calls.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: rest.cloudify_rest.tasks.execute
          inputs: &requests_create_inputs
            params: *params
            template_file: &template_file
              description: The Jinja file of the blueprint that lists the rest_calls; without one nothing is sent.
              default: ''
            save_path:
              description: The runtime property that takes the result, which is otherwise merged among the others.
              default: false
            prerender: &prerender
              description: Renders the whole file once, instead of each call just before it is sent.
              default: false
            remove_calls: &remove_calls
              description: Stores only the translated values, without the requests that were sent.
              default: false
            force_rerun:
              description: Runs again although the operation has succeeded before.
              default: false
            retry_count:
              description: Accepted, but without effect on REST calls.
              default: 1
            retry_sleep:
              description: Accepted, but without effect on REST calls.
              default: 15
        configure:
          implementation: rest.cloudify_rest.tasks.execute
          inputs: *requests_create_inputs
        start:
          implementation: rest.cloudify_rest.tasks.execute
          inputs: *requests_create_inputs
        stop:
          implementation: rest.cloudify_rest.tasks.execute
          inputs: *requests_create_inputs
        delete:
          implementation: rest.cloudify_rest.tasks.execute
          inputs: *requests_create_inputs

  cloudify.rest.Requests:
    description: The deprecated name of cloudify.nodes.rest.Requests.
    derived_from: cloudify.nodes.rest.Requests

  cloudify.nodes.rest.BunchRequests:
    description: Sends the HTTP calls of several template files in each operation.
    derived_from: cloudify.nodes.Root
    properties: *requests_properties
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: rest.cloudify_rest.tasks.bunch_execute
          inputs: &bunch_requests_create_inputs
            auth:
              description: Connection settings that win over the node's properties.
              default: {}
            templates:
              description: The files to run in order, each with a template_file, params and save_to.
              default: {}
        configure:
          implementation: rest.cloudify_rest.tasks.bunch_execute
          inputs: *bunch_requests_create_inputs
        start:
          implementation: rest.cloudify_rest.tasks.bunch_execute
          inputs: *bunch_requests_create_inputs
        stop:
          implementation: rest.cloudify_rest.tasks.bunch_execute
          inputs: *bunch_requests_create_inputs
        delete:
          implementation: rest.cloudify_rest.tasks.bunch_execute
          inputs: *bunch_requests_create_inputs

  cloudify.rest.BunchRequests:
    description: The deprecated name of cloudify.nodes.rest.BunchRequests.
    derived_from: cloudify.nodes.rest.BunchRequests

  cloudify.nodes.secrets.Writer:
    description: Stores secrets at install, and deletes them at uninstall.
    derived_from: cloudify.nodes.Root
    properties:
      entries:
        description: The keys to store, with their values; maps and lists become JSON.
        default: {}
      do_not_delete:
        description: Lets the secrets outlive the deployment.
        type: boolean
        default: false
      variant: &variant
        description: A suffix for each secret's name, such as an environment, so that one key has several values.
        type: string
        required: false
      separator: &separator
        description: What stands between a key and its variant, by default two underscores.
        type: string
        required: false
      logs_secrets:
        description: Asks Cloudify to print the values in its log, which a local run never does.
        type: boolean
        required: false
        default: false
      update_if_exists:
        description: Overwrites a secret of the same name instead of failing.
        type: boolean
        required: false
        default: false
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: secrets.cloudify_secrets.tasks.create
        delete:
          implementation: secrets.cloudify_secrets.tasks.delete
      cloudify.interfaces.operations:
        update:
          implementation: secrets.cloudify_secrets.tasks.update

  cloudify.nodes.secrets.Reader:
    description: Reads secrets into the attribute data, parsing those that are JSON.
    derived_from: cloudify.nodes.Root
    properties:
      keys:
        description: The secrets to read, all of which must exist.
        default: []
      variant: *variant
      separator: *separator
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: secrets.cloudify_secrets.tasks.read
      cloudify.interfaces.operations:
        update:
          implementation: secrets.cloudify_secrets.tasks.read

  cloudify.nodes.resources.List:
    description: A pool of values, such as addresses, that instances reserve one at a time.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The pool's values, in the order in which they are handed out.
        default: []
    interfaces:
      cloudify.interfaces.lifecycle:
        create: resources.cloudify_resources.tasks.create_list
        delete: resources.cloudify_resources.tasks.delete_list
      cloudify.interfaces.operations:
        reserve:
          implementation: resources.cloudify_resources.tasks.reserve_list_item
          inputs:
            reservation_id:
              description: The name to book the value under, random when empty.
              type: string
              default: ''
        return:
          implementation: resources.cloudify_resources.tasks.return_list_item
          inputs:
            reservation_id:
              description: The name of the booking to cancel.
              type: string
              default: ''

  cloudify.nodes.resources.ListItem:
    description: Holds one value of a pool as the attribute reservation, through reserve_list_item.
    derived_from: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: resources.cloudify_resources.tasks.create_list_item
        delete: resources.cloudify_resources.tasks.delete_list_item

  cloudify.nodes.resources.ModifiedIso:
    description: Copies an ISO image, adding folders and files to the copy.
    derived_from: cloudify.nodes.Root
    properties:
      iso_path:
        description: The image to start from, which stays as it is.
        type: string
        required: true
      output_iso_path:
        description: Where the copy goes, by default beside the image with .modified added.
        type: string
        required: false
      new_directories:
        description: Folders to add, each with an iso_path and, as the image needs, rr_name or joliet_path.
        default: []
      new_files:
        description: Files to add, each with an iso_path and its text as file_context.
        default: []
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: iso.cloudify_iso.tasks.modify_iso
          inputs: {}
        delete:
          implementation: iso.cloudify_iso.tasks.delete_iso
          inputs: {}

relationships:
  cloudify.relationships.load_from_config:
    description: Copies the target's settings that the source names in params_list into the source's attribute params.
    derived_from: cloudify.relationships.depends_on
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure:
          implementation: configuration.cloudify_configuration.tasks.load_configuration_to_runtime_properties
          inputs:
            source_config:
              description: The settings to pick from.
              default: { get_attribute: [TARGET, params] }

  load_from_config:
    description: The deprecated name of cloudify.relationships.load_from_config.
    derived_from: cloudify.relationships.load_from_config

  cloudify.relationships.resources.reserve_list_item:
    description: Books a value of the target's pool for each source instance, and frees it at uninstall.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure:
          implementation: resources.cloudify_resources.tasks.reserve_list_item
          inputs:
            resources_list_node_id:
              description: Which pool to use when the target is a shared deployment, by default its first.
              type: string
              default: ''
        unlink: resources.cloudify_resources.tasks.return_list_item

data_types:
  cloudify.datatypes.Deployment:
    description: The deployment behind a proxy node.
    properties:
      external_resource:
        description: Attaches to the deployment with this id, and leaves it running at uninstall.
        default: false
      id:
        description: The child deployment's name, by default the instance's id.
        type: string
        required: false
      inputs:
        description: Values for the child blueprint's inputs, by name.
        default: {}
      outputs:
        description: The child's outputs to copy, each with the name that it gets here.
        required: false
      all_outputs:
        description: Copies every output when outputs picks none.
        type: boolean
        required: false
        default: true
      logs:
        description: Set redirect to false here to keep the child's log out of this deployment's.
        required: false

  cloudify.datatypes.Node:
    description: Points at a node template of the child deployment.
    properties:
      id:
        description: The node template's name.
        type: string

  cloudify.datatypes.NodeInstance:
    description: Picks instances in the child deployment.
    properties:
      node:
        description: The node whose instances are read.
        type: cloudify.datatypes.Node
        required: false
      id:
        description: Narrows the choice to this one instance.
        type: string
        required: false

  cloudify.datatypes.DeploymentProxy:
    description: All that a proxy node needs to deploy or find its child.
    properties:
      blueprint: &blueprint
        description: Where the child's blueprint comes from, and the id it is stored under.
        type: cloudify.datatypes.Blueprint
        required: true
      deployment: &deployment
        description: The child deployment's id and input values.
        type: cloudify.datatypes.Deployment
        required: true
      executions_start_args: &executions_start_args
        description: Options for starting the child's workflow, such as its parameters.
        default: {}
      reexecute: &reexecute
        description: Runs the workflows on a deployment that is external, too.
        default: false

  cloudify.datatypes.NodeInstanceProxy:
    description: A child deployment together with the instances to read in it.
    properties:
      blueprint: *blueprint
      deployment: *deployment
      executions_start_args: *executions_start_args
      reexecute: *reexecute
      node_instance:
        description: The instances whose runtime properties are copied.
        type: cloudify.datatypes.NodeInstance

  cloudify.datatypes.key:
    description: The name, size and files of an RSA key pair.
    properties:
      private_key_path:
        description: A file to write the private half to, as unencrypted PEM.
        type: string
        required: false
      public_key_path:
        description: A file to write the public half to, which uninstall deletes.
        type: string
        default: ~/.ssh/id_rsa.pub
      key_name:
        description: The start of the two secrets' names, by default made from the deployment and the instance.
        type: string
        required: false
      algorithm:
        description: Must be RSA, as no other kind is generated.
        type: string
        default: RSA
      bits:
        description: The key's size, such as 2048, 3072 or 4096.
        type: integer
        default: 2048
      comment:
        description: Ignored, with a warning.
        type: string
        required: false
      passphrase:
        description: Ignored, with a warning, so the private half is never encrypted.
        type: string
        required: false
      openssh_format:
        description: Writes the public half as an authorized_keys line; false is refused.
        type: boolean
        required: false
      unvalidated:
        description: Ignored, with a warning.
        required: false

  cloudify.datatypes.ftp_auth:
    description: The address of an FTP server, and how to sign in to it.
    properties:
      user:
        description: The account to sign in as.
        default: ''
      password:
        description: That account's password, best given by get_secret.
        default: ''
      ip:
        description: The server's host name or address.
        default: ''
      port:
        description: The port of the control connection.
        default: 21
      ignore_host:
        description: Sends data to the control address instead of the one announced, for servers behind NAT.
        default: false
      tls:
        description: Upgrades the connection to explicit FTPS.
        default: false

  cloudify.datatypes.terminal_auth:
    description: How to open an SSH shell on a device and understand what it prints.
    properties:
      user:
        description: The account to sign in as, which must be given.
        default: ''
      password:
        description: That account's password, used when there is no key_content.
        default: ''
      ip:
        description: One address, or several to try in turn; by default that of the node's host.
        default: ''
      key_content:
        description: The text of a private key, best given by get_secret.
        default: ''
      port:
        description: Where the device's SSH server listens.
        default: 22
      store_logs:
        description: Keeps a transcript of the session.
        default: false
      promt_check:
        description: The strings that show a prompt, by default the hash and dollar signs; the name is spelled so.
        default: []
      warnings:
        description: Starts of output lines after which the command is sent again.
        default: []
      errors:
        description: Starts of output lines after which the whole operation is retried.
        default: []
      criticals:
        description: Starts of output lines that fail the operation for good.
        default: []
      exit_command:
        description: What is typed at the end until the device hangs up.
        default: exit
      smart_device:
        description: Gives each command its own channel, so that no prompt has to be recognized.
        default: false

  cloudify.datatypes.File:
    description: A file to copy out of the blueprint.
    properties:
      resource_path:
        description: The file to copy, from the blueprint's root.
        type: string
        required: true
      file_path:
        description: Where the copy is written.
        type: string
        required: true
      owner:
        description: The copy's owner as user:group, or one name for both.
        type: string
        required: true
      mode:
        description: The permissions as chmod's digits without a leading zero, such as 644.
        type: integer
        required: true
      template_variables:
        description: Jinja variables, whose presence makes the file a template.
        required: false
      use_sudo:
        description: Has Cloudify place the file as root, which a local run refuses.
        type: boolean
        default: false
      allow_failure:
        description: Carries on when the blueprint lacks the file.
        type: boolean
        default: false

workflows:
  configuration_update:
    description: Changes a loader's settings and updates the nodes that take them.
    mapping: configuration.cloudify_configuration.tasks.update
    availability_rules:
      node_instances_active: [all]
    parameters:
      params:
        description: The new settings, as a map or as JSON text.
      configuration_node_id:
        description: The ConfigurationLoader node to change.
        type: string
        default: configuration_loader
      merge_dict:
        description: Merges nested maps too, instead of replacing them whole.
        default: false
      node_types_to_update:
        description: Only nodes of these types are updated.
        default: [juniper_node_config, fortinet_vnf_type]

  suspend:
    description: Pauses the instances one at a time, through lifecycle.suspend and then freeze.suspend.
    mapping: suspend.cloudify_suspend.workflows.suspend
    availability_rules:
      node_instances_active: [all]

  resume:
    description: Wakes paused instances one at a time, through freeze.resume and then lifecycle.resume.
    mapping: suspend.cloudify_suspend.workflows.resume
    availability_rules:
      node_instances_active: [all, partial]

  statistics:
    description: Has each instance report its load, through statistics.perfomance (so spelled).
    mapping: suspend.cloudify_suspend.workflows.statistics
    availability_rules:
      node_instances_active: [all]

  backup:
    description: Freezes the file systems, runs snapshot.create on each instance and thaws them again.
    mapping: suspend.cloudify_suspend.workflows.backup
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      snapshot_name:
        description: What to call the backup, by default a name with the present time.
        default: ''
      snapshot_incremental: &snapshot_incremental
        description: Tells the nodes to work with a snapshot (true) or with a full copy (false).
        default: true
      snapshot_type:
        description: A schedule label for the nodes to record, such as daily or weekly.
        default: irregular
      snapshot_rotation:
        description: How many backups with that label the nodes should keep.
        default: 1

  restore:
    description: Freezes the file systems, runs snapshot.apply on each instance and thaws them again.
    mapping: suspend.cloudify_suspend.workflows.restore
    availability_rules:
      node_instances_active: [partial, none]
    parameters: &restore_parameters
      snapshot_name:
        description: The backup to act on, which must be named.
        default: ''
      snapshot_incremental: *snapshot_incremental

  remove_backup:
    description: Discards a backup by running snapshot.delete on each instance.
    mapping: suspend.cloudify_suspend.workflows.remove_backup
    parameters: *restore_parameters

  scaleuplist:
    description: Adds instances of several nodes at once, each with runtime properties of its own.
    mapping: scalelist.cloudify_scalelist.workflows.scaleuplist
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      scalable_entity_properties:
        description: For each node, a list with one map of runtime properties for each new instance.
        default: {}
      scale_compute: &scale_compute
        description: Scales the machine that hosts the node in place of the node itself.
        default: false
      ignore_failure: &ignore_failure
        description: Logs a failed operation and carries on with the next step.
        type: boolean
        default: false
      ignore_rollback_failure:
        description: Carries on when a step fails while the new instances are taken away again.
        type: boolean
        default: true
      scale_transaction_field: &scale_transaction_field
        description: The runtime property that marks instances which were added together.
        type: string
        default: _transaction_id
      scale_transaction_value:
        description: The mark that the new instances get, by default a fresh id.
        type: string
        default: ''
      node_sequence:
        description: Node names in install order, which replaces the order of their dependencies.
        default: false
      rollback_on_failure:
        description: Takes the new instances away again if their install fails.
        type: boolean
        default: true

  scaledownlist:
    description: Removes the instances that have a given runtime property, with those added alongside them.
    mapping: scalelist.cloudify_scalelist.workflows.scaledownlist
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      scale_compute: *scale_compute
      ignore_failure: *ignore_failure
      scale_transaction_field: *scale_transaction_field
      scale_node_name:
        description: Looks only among this node's instances.
        type: string
        default: ''
      scale_node_field:
        description: The runtime property to look at, as a key or a path, which must be given.
        default: ''
      scale_node_field_value:
        description: The value, or list of values, that selects an instance.
        default: ''
      force_db_cleanup:
        description: Has Cloudify purge the instances from its database; a local run has no need of it.
        default: false
      all_results:
        description: Has Cloudify search past the first page of instances; a local run always does.
        default: false
      node_sequence:
        description: Node names in install order, which are removed from last to first.
        default: false
      force_remove:
        description: Uninstalls the instances anyway if scaling in fails, leaving them uninitialized.
        type: boolean
        default: true
      rollback_on_failure:
        description: Asks for the deployment's instance counts to be restored if scaling in fails.
        type: boolean
        default: true

  update_operation_filtered:
    description: Runs one operation on the instances that have a given runtime property.
    mapping: scalelist.cloudify_scalelist.workflows.execute_operation
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      operation:
        description: The operation's full name, such as cloudify.interfaces.lifecycle.start.
        type: string
        default: cloudify.interfaces.lifecycle.update
      operation_kwargs:
        description: Extra inputs that each call of the operation receives.
        default: {}
      allow_kwargs_override:
        description: Lets operation_kwargs replace declared inputs, which is otherwise an error.
        default: null
      run_by_dependency_order:
        description: Makes each instance wait for the targets of its relationships, as an install does.
        default: false
      type_names: &type_names
        description: Limits the run to these node types and their descendants; empty means all.
        default: []
      node_ids: &node_ids
        description: Limits the run to these node templates; empty means all.
        type: list
        default: []
      node_instance_ids: &node_instance_ids
        description: Limits the run to these instances; empty means all.
        type: list
        default: []
      node_field:
        description: The runtime property to look at, as a key or a path.
        default: ''
      node_field_value:
        description: The value, or list of values, that selects an instance.
        default: ''

  hook_workflow_run_filtered:
    description: Starts a workflow on the deployment that an event names, if that deployment passes a filter.
    mapping: cloudify_hooks_workflow.cloudify_hooks_workflow.tasks.run_workflow
    parameters:
      inputs: &event
        description: The event that set the hook off, with fields such as deployment_id.
        default: {}
      logger_file: &logger_file
        description: A file that also receives the hook's log.
        default: ''
      client_config:
        description: How to reach another manager, which a local run refuses.
        default: {}
      filter_by:
        description: Conditions that must all hold, each a path with the values allowed there.
      workflow_for_run:
        description: The workflow to start when they do.
        default: uninstall
      workflow_params:
        description: Options for starting it, such as its parameters.
        default: {}

  hook_workflow_rest:
    description: Answers an event with HTTP calls, whose template sees the event as __inputs__.
    mapping: rest.cloudify_rest.tasks.execute_as_workflow
    parameters:
      inputs: *event
      logger_file: *logger_file
      properties:
        description: The host, port and other settings that a Requests node would have.
        default: {}
      params: *params
      template_file: *template_file
      save_path:
        description: The key that the logged result is put under.
        default: false
      prerender: *prerender
      remove_calls: *remove_calls

  hook_workflow_terminal:
    description: Answers an event by typing commands into a device's SSH shell.
    mapping: terminal.cloudify_terminal.tasks.run_as_workflow
    parameters:
      inputs: *event
      logger_file: *logger_file
      terminal_auth: *terminal_auth
      calls:
        description: What to type, each item an action, a template or a template_text.
        default: []

  alt_start:
    description: Runs only the start operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.start
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      operation_parms: &operation_parms
        description: Extra inputs for the operation, which win over the ones it declares.
        default: {}
      run_by_dependency_order: &in_dependency_order
        description: Makes each instance wait for the targets of its relationships, as an install does.
        default: true
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  alt_stop:
    description: Runs only the stop operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.stop
    availability_rules:
      node_instances_active: [all, partial]
    parameters: &alt_stop_parameters
      operation_parms: *operation_parms
      run_by_dependency_order: *in_dependency_order
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      ignore_failure:
        description: Logs a failed operation and carries on with the next step.
        default: false

  alt_precreate:
    description: Runs only the precreate operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.precreate
    availability_rules:
      node_instances_active: [partial, none]
    parameters: *alt_stop_parameters

  alt_create:
    description: Runs only the create operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.create
    availability_rules:
      node_instances_active: [partial, none]
    parameters: *alt_stop_parameters

  alt_configure:
    description: Runs only the configure operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.configure
    availability_rules:
      node_instances_active: [partial, none]
    parameters: *alt_stop_parameters

  alt_poststart:
    description: Runs only the poststart operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.poststart
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *alt_stop_parameters

  alt_prestop:
    description: Runs only the prestop operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.prestop
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *alt_stop_parameters

  alt_delete:
    description: Runs only the delete operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.delete
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *alt_stop_parameters

  alt_postdelete:
    description: Runs only the postdelete operation of the instances, leaving their states as they are.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.postdelete
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *alt_stop_parameters

  rollback_deprecated:
    description: Undoes half-installed instances, as the base types' rollback now does.
    mapping: lifecycle_operations.cloudify_rollback_workflow.workflows.rollback
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      type_names:
        description: Limits the run to these node types and their descendants; empty means all.
        type: list
        default: []
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      full_rollback:
        description: Goes on to uninstall everything once the unfinished instances are undone.
        default: false

  batch_deploy_and_install:
    description: Creates a deployment for each parent, and starts installing them all.
    mapping: cloudify_custom_workflow.cloudify_custom_workflow.tasks.batch_deploy_and_install
    availability_rules:
      node_instances_active: [none]
    parameters:
      blueprint_id: &blueprint_id
        description: The stored blueprint that every new deployment is made from.
        type: string
      parent_deployments: &parent_deployments
        description: Existing deployments, each of which gets one new deployment as its child.
        type: list
      group_id: &group_id
        description: The group that gathers the new deployments, by default named after the blueprint.
        type: string
        default: ''
      new_deployment_ids: &new_deployment_ids
        description: Names for the new deployments, in the order of their parents; by default they are numbered.
        type: list
        default: []
      inputs: &batch_inputs
        description: One map of input values for each new deployment, in the order of their parents.
        type: list
        default: []
      add_parent_labels:
        description: Marks each new deployment with its parent in the label csys-obj-parent.
        type: boolean
        default: false
      labels: &labels
        description: Labels for the group's deployments, one key and value in each item.
        type: list
        default: []

  batch_deploy:
    description: Creates a deployment for each parent, in one group, without installing them.
    mapping: cloudify_custom_workflow.cloudify_custom_workflow.tasks.batch_deploy
    availability_rules:
      node_instances_active: [none]
    parameters:
      blueprint_id: *blueprint_id
      parent_deployments: *parent_deployments
      group_id: *group_id
      new_deployment_ids: *new_deployment_ids
      inputs: *batch_inputs
      labels: *labels

  batch_install:
    description: Starts installing every deployment of a group, without waiting for them.
    mapping: cloudify_custom_workflow.cloudify_custom_workflow.tasks.batch_install
    availability_rules:
      node_instances_active: [none]
    parameters:
      group_id:
        description: The group of deployments to install.
        type: string
