tosca_definitions_version: cloudify_dsl_1_4

metadata:
  cloudify_types: true

plugins:
  cfy_extensions:
    executor: central_deployment_agent
    install: false
  agent:
    executor: central_deployment_agent
    install: false
  default_workflows:
    executor: central_deployment_agent
    install: false
  script:
    executor: host_agent
    install: false

node_types:
  cloudify.nodes.Root:
    description: The ancestor of all node types, with empty lifecycle, validation and monitoring operations to fill in.
    properties:
      use_external_resource:
        description: Adopts something that already exists, so that required properties may stay unset.
        type: boolean
        default: false
      resource_id:
        description: The name or id that the resource has at its provider.
        required: false
    interfaces:
      cloudify.interfaces.lifecycle:
        precreate: {}
        create: {}
        configure: {}
        start: {}
        poststart: {}
        prestop: {}
        stop: {}
        delete: {}
        postdelete: {}
        preupdate: {}
        update: {}
        postupdate: {}
        update_config: {}
        update_apply: {}
        update_postapply: {}
        preheal: {}
        heal: {}
        postheal: {}
        pull: {}
        check_drift: {}
      cloudify.interfaces.validation:
        create: {}
        delete: {}
        check_status: {}
        creation: {}
        deletion: {}
      cloudify.interfaces.monitoring:
        start: {}
        stop: {}

  cloudify.nodes.Compute:
    description: A machine that hosts other nodes and can run an agent for their operations.
    derived_from: cloudify.nodes.Root
    properties:
      ip:
        description: The address at which the manager reaches the machine, when no plugin discovers it.
        default: ''
      os_family:
        description: Either linux or windows, which decides how the agent is installed.
        default: linux
      agent_config:
        description: How the agent gets onto the machine; install_method none does without one.
        type: cloudify.datatypes.AgentConfig
        default:
          install_method: remote
          port: 22
          network: default
      install_agent:
        description: An old switch that agent_config.install_method has replaced.
        default: ''
      cloudify_agent:
        description: Old agent settings that agent_config has replaced.
        default: {}
    interfaces:
      cloudify.interfaces.cloudify_agent:
        create:
          implementation: agent.cloudify_agent.installer.operations.create
          executor: central_deployment_agent
        configure:
          implementation: agent.cloudify_agent.installer.operations.configure
          executor: central_deployment_agent
        start:
          implementation: agent.cloudify_agent.installer.operations.start
          executor: central_deployment_agent
        stop:
          implementation: agent.cloudify_agent.installer.operations.stop
          executor: central_deployment_agent
        stop_amqp:
          implementation: agent.cloudify_agent.operations.stop
          executor: host_agent
        delete:
          implementation: agent.cloudify_agent.installer.operations.delete
          executor: central_deployment_agent
        restart:
          implementation: agent.cloudify_agent.installer.operations.restart
          executor: central_deployment_agent
        restart_amqp:
          implementation: agent.cloudify_agent.operations.restart
          executor: host_agent
        install_plugins:
          implementation: agent.cloudify_agent.operations.install_plugins
          executor: host_agent
        uninstall_plugins:
          implementation: agent.cloudify_agent.operations.uninstall_plugins
          executor: host_agent
        create_amqp:
          implementation: agent.cloudify_agent.operations.create_agent_amqp
          executor: central_deployment_agent
          inputs:
            install_agent_timeout: &install_agent_timeout
              description: Seconds that a new agent may take to install.
              default: 300
            manager_ip: &manager_ip
              description: The address that new agents report to when they move to another manager.
              default: ''
            manager_certificate: &manager_certificate
              description: The internal CA certificate with which new agents trust that manager.
              default: ''
            stop_old_agent:
              description: Shuts the earlier agent down once its replacement works.
              default: false
        validate_amqp:
          implementation: agent.cloudify_agent.operations.validate_agent_amqp
          executor: central_deployment_agent
          inputs:
            validate_agent_timeout:
              description: Seconds to wait for the agent's answer.
              default: 20
      cloudify.interfaces.host:
        get_state: {}
      cloudify.interfaces.monitoring_agent:
        install: {}
        start: {}
        stop: {}
        uninstall: {}

  cloudify.nodes.Container:
    description: A container that hosts other nodes just as a machine does.
    derived_from: cloudify.nodes.Compute

  cloudify.nodes.Tier:
    description: A layer of an application that gathers nodes with one role.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Volume:
    description: A block device that a machine can attach.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.FileSystem:
    description: A file system that is made on a volume and mounted on a machine.
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        description: Mounts what is already on the volume, without partitioning or formatting it.
        type: boolean
        default: false
      partition_type:
        description: The fdisk code of the new partition, where 83 stands for Linux.
        type: integer
        default: 83
      fs_type:
        description: The format that mkfs writes, such as ext4 or xfs.
        type: string
      fs_mount_path:
        description: The folder of the machine under which the files appear.
        type: string
    interfaces:
      cloudify.interfaces.lifecycle:
        configure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script, shipped with the manager, that carries out this step.
              default: file:///opt/manager/resources/cloudify/fs/mkfs.sh

  cloudify.nodes.ObjectStorage:
    description: A bucket whose objects are read and written through an API.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Network:
    description: A virtual network that subnets and ports belong to.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Subnet:
    description: A range of addresses within a network.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Port:
    description: A network interface that joins a machine to a subnet.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Router:
    description: A gateway that forwards traffic between networks.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.LoadBalancer:
    description: One front address that spreads requests over several instances.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.VirtualIP:
    description: A floating address that can move from one machine to another.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SecurityGroup:
    description: Firewall rules that machines or ports share.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SoftwareComponent:
    description: Software to install, and the parent of the server types.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.DBMS:
    description: A database server, such as PostgreSQL, that contains databases.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.Database:
    description: One database inside a database server.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.WebServer:
    description: An HTTP server, such as nginx or Apache.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      port:
        description: The TCP port that takes HTTP requests.
        default: 80

  cloudify.nodes.ApplicationServer:
    description: A runtime, such as Tomcat, that contains application modules.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.MessageBusServer:
    description: A message broker, such as RabbitMQ or Kafka.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.ApplicationModule:
    description: A piece of your own application, deployed into a server.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.CloudifyManager:
    description: A manager as the old bootstrap blueprints installed it.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      cloudify:
        description: The manager's defaults for agents, task retries and the policy engine.
        default:
          resources_prefix: ''
          cloudify_agent:
            min_workers: 2
            max_workers: 5
            remote_execution_port: 22
            user: ubuntu
          workflows:
            task_retries: -1
            task_retry_interval: 30
          policy_engine:
            start_timeout: 30
      cloudify_packages:
        description: Download addresses of the server and agent packages, by name.

  cloudify.nodes.Component:
    description: A child deployment of another blueprint that is installed and removed with this node.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The child's blueprint, its deployment and how its workflows start.
        type: cloudify.datatypes.Component
        default: {}
      client: &client
        description: How to reach another manager; left empty, the present one does the work.
        type: cloudify.datatypes.RemoteCloudifyManagerClient
        default: {}
      plugins: &plugins
        description: Plugins to upload first, each name with a wagon_path and a plugin_yaml_path.
        type: dict
        default: {}
      secrets:
        description: Secrets to create, as names with values, before the child needs them.
        type: dict
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.component.upload_blueprint
        configure:
          implementation: cfy_extensions.cloudify_types.component.create
        start:
          implementation: cfy_extensions.cloudify_types.component.execute_start
          inputs:
            workflow_id:
              description: The workflow to run on the shared deployment.
              type: string
              default: install
            timeout:
              description: Seconds to wait for that workflow to end.
              type: integer
              default: 1800
            interval:
              description: Seconds between two looks at the child workflow's state.
              type: integer
              default: 1
        stop:
          implementation: cfy_extensions.cloudify_types.component.execute_start
          inputs:
            workflow_id:
              description: The workflow to run on the shared deployment.
              default: uninstall
            resource_config:
              description: The child's blueprint, its deployment and how its workflows start.
              default:
                blueprint: { get_property: [SELF, resource_config, blueprint] }
                deployment: { get_property: [SELF, resource_config, deployment] }
                executions_start_args:
                  allow_custom_parameters: true
        delete:
          implementation: cfy_extensions.cloudify_types.component.delete
        refresh:
          implementation: cfy_extensions.cloudify_types.component.refresh
        check_drift:
          implementation: cfy_extensions.cloudify_types.component.check_drift
        heal:
          implementation: cfy_extensions.cloudify_types.component.heal
        update:
          implementation: cfy_extensions.cloudify_types.component.update
      cloudify.interfaces.validation:
        check_status:
          implementation: cfy_extensions.cloudify_types.component.check_status

  cloudify.nodes.ServiceComponent:
    description: A Component under the name that newer blueprints use for a service.
    derived_from: cloudify.nodes.Component

  cloudify.nodes.SharedResource:
    description: A running deployment that this one uses but neither creates nor removes.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: Names the deployment that is shared.
        type: cloudify.datatypes.SharedResource
        default: {}
      client: *client
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.shared_resource.connect_deployment
        delete:
          implementation: cfy_extensions.cloudify_types.shared_resource.disconnect_deployment
        refresh:
          implementation: cfy_extensions.cloudify_types.shared_resource.refresh
        check_drift:
          implementation: cfy_extensions.cloudify_types.shared_resource.check_drift
      cloudify.interfaces.validation:
        check_status:
          implementation: cfy_extensions.cloudify_types.shared_resource.check_status

  cloudify.nodes.Blueprint:
    description: A blueprint that is uploaded to the manager without being deployed.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The archive to upload and the id to store it under.
        type: cloudify.datatypes.Blueprint
        default: {}
      client: *client
      plugins: *plugins
      secrets:
        description: Secrets to create along with the blueprint, as names with values.
        type: dict
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.blueprint.upload
        delete:
          implementation: cfy_extensions.cloudify_types.blueprint.delete

  cloudify.nodes.PasswordSecret:
    description: A random password that is generated at install and kept as a secret.
    derived_from: cloudify.nodes.Root
    properties:
      length:
        description: How many characters are generated.
        type: integer
        default: 8
      uppercase:
        description: At least this many capital letters; -1 forbids them.
        type: integer
        default: 0
      lowercase:
        description: At least this many small letters; -1 forbids them.
        type: integer
        default: 0
      digits:
        description: At least this many digits; -1 forbids them.
        type: integer
        default: 0
      symbols:
        description: At least this many punctuation marks; -1 forbids them.
        type: integer
        default: 0
      secret_name:
        description: The key for get_secret, which is otherwise made from the deployment and the instance.
        type: string
        required: false
      use_secret_if_exists:
        description: Keeps the value that secret_name already has, and generates one only when it has none.
        type: boolean
        default: false
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.password_secret.create
        delete:
          implementation: cfy_extensions.cloudify_types.password_secret.delete
      cloudify.interfaces.validation:
        create:
          implementation: cfy_extensions.cloudify_types.password_secret.creation_validation

relationships:
  cloudify.relationships.depends_on:
    description: The source is installed after the target and uninstalled before it.
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: {}
        postconfigure: {}
        establish: {}
        unlink: {}
        update: {}
        check_drift: {}
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: {}
        postconfigure: {}
        establish: {}
        unlink: {}
        update: {}
        check_drift: {}
    properties:
      connection_type:
        description: Links each source instance to every target instance (all_to_all) or to a single one (all_to_one).
        default: all_to_all

  cloudify.relationships.connected_to:
    description: The source talks to the target, and so is installed after it.
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.contained_in:
    description: The source lives inside the target, and each target instance gets its own copies.
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.depends_on_lifecycle_operation:
    description: The source waits for one operation of the target, not for its whole install.
    derived_from: cloudify.relationships.depends_on
    properties:
      operation:
        description: The operation to wait for, such as create, which the target's template itself must list.
        type: string

  cloudify.relationships.depends_on_shared_resource:
    description: A dependency that runs a workflow on a shared deployment when it is made and undone.
    derived_from: cloudify.relationships.depends_on
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: &establish_inputs
            workflow_id:
              description: The workflow to run on the shared deployment.
              type: string
            parameters:
              description: Values for that workflow's parameters, by name.
              type: dict
              default: {}
            timeout:
              description: Seconds to wait for that workflow to end.
              type: integer
              default: 10
        unlink:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: *establish_inputs

  cloudify.relationships.connected_to_shared_resource:
    description: A connection that runs a workflow on a shared deployment when it is made and undone.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: *establish_inputs
        unlink:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: *establish_inputs

  cloudify.relationships.file_system_depends_on_volume:
    description: Partitions the target volume before the file system is made on it.
    derived_from: cloudify.relationships.depends_on
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script, shipped with the manager, that carries out this step.
              default: file:///opt/manager/resources/cloudify/fs/fdisk.sh
            device_name:
              description: The block device to partition, read from the volume.
              default: { get_attribute: [TARGET, device_name] }

  cloudify.relationships.file_system_contained_in_compute:
    description: Mounts the file system on the target machine, and unmounts it at uninstall.
    derived_from: cloudify.relationships.contained_in
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script, shipped with the manager, that carries out this step.
              default: file:///opt/manager/resources/cloudify/fs/mount.sh
        unlink:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script, shipped with the manager, that carries out this step.
              default: file:///opt/manager/resources/cloudify/fs/unmount.sh

data_types:
  cloudify.datatypes.AgentConfig:
    description: How an agent is installed on a machine and how it runs there.
    properties:
      install_method:
        description: One of remote (over SSH or WinRM), init_script, plugin, provided and none.
        type: string
        required: true
      service_name:
        description: What the machine's service manager calls the agent, in place of a name made from the instance id.
        type: string
        required: false
      network:
        description: Picks which of the manager's named addresses the agent dials.
        type: string
        required: false
      user:
        description: The account that the installer signs in as and the agent runs under.
        type: string
        required: false
      key:
        description: The SSH private key for a remote install, best given by get_secret.
        type: string
        required: false
      password:
        description: That account's password, for WinRM or for SSH without a key.
        type: string
        required: false
      port:
        description: Where SSH or WinRM listens, usually 22 or 5985.
        type: integer
        required: false
      process_management:
        description: Chooses and tunes the init system that keeps the agent running.
        required: false
      min_workers:
        description: How many workers stay ready while the agent is idle.
        type: integer
        required: false
      max_workers:
        description: How many operations the agent runs at once, at most.
        type: integer
        required: false
      heartbeat:
        description: Seconds between keep-alive messages to the broker.
        required: false
      disable_requiretty:
        description: Lets the agent call sudo without a terminal.
        type: boolean
        required: false
      env:
        description: Variables to set in the agent's process, by name.
        required: false
      extra:
        description: Installer settings that have no field of their own here.
        required: false
      executable_temp_path:
        description: Where scripts are put to run on a machine whose /tmp forbids executing files.
        type: string
        required: false
      log_level:
        description: How much the agent logs, from critical down to debug.
        type: string
        required: false
      log_max_bytes:
        description: The size at which the agent starts a new log file.
        type: integer
        required: false
      log_max_history:
        description: How many rotated logs stay on the machine.
        type: integer
        required: false

  cloudify.datatypes.Blueprint:
    description: A blueprint to upload, or one that the manager already has.
    properties:
      external_resource:
        description: Uses the stored blueprint with this id, and leaves it in place at uninstall.
        type: boolean
        default: false
      id:
        description: The name that the blueprint is stored under, by default the instance's id.
        type: blueprint_id
        required: false
      main_file_name:
        description: The entry file within the archive.
        type: string
        default: blueprint.yaml
      blueprint_archive:
        description: A URL, or a file of this blueprint, that holds the packed blueprint.
        type: string
        required: true
        default: ''
      labels:
        description: Labels for the uploaded blueprint, one key and value in each item.
        type: list
        required: false

  cloudify.datatypes.ComponentDeployment:
    description: The deployment that a component creates from its blueprint.
    properties:
      external_resource:
        description: Adopts the deployment with this id instead of creating one.
        type: boolean
        default: false
      id:
        description: The child deployment's name, by default the instance's id.
        type: deployment_id
        required: false
      inputs:
        description: Values for the child blueprint's inputs, by name.
        type: dict
        default: {}
      logs:
        description: Copies the child's log into this deployment's, unless set to false.
        type: boolean
        required: false
      auto_inc_suffix:
        description: Numbers the id, so that each instance of a scaled component has its own deployment.
        type: boolean
        required: false
      labels:
        description: Labels for the child deployment, one key and value in each item.
        type: list
        required: false

  cloudify.datatypes.Component:
    description: All that a component needs to create and install its child.
    properties:
      blueprint:
        description: Where the child's blueprint comes from, and the id it is stored under.
        type: cloudify.datatypes.Blueprint
        required: true
      deployment:
        description: The child deployment's id and input values.
        type: cloudify.datatypes.ComponentDeployment
        required: true
      executions_start_args:
        description: Options for starting the child's workflow, such as its parameters.
        type: dict
        default: {}

  cloudify.datatypes.RemoteCloudifyManagerClient:
    description: The address of another manager's REST API, and how to sign in to it.
    properties:
      host:
        description: The other manager's host name or address.
        type: string
        required: false
      port:
        description: The port of its REST API.
        type: integer
        required: false
      protocol:
        description: Either http or https.
        type: string
        required: false
      api_version:
        description: The version in the API's path, such as v3.1.
        type: string
        required: false
      headers:
        description: HTTP headers that go with every request.
        type: dict
        required: false
      query_params:
        description: Query arguments that go with every request.
        type: dict
        required: false
      cert:
        description: The file of the CA certificate that the other manager is checked against.
        type: string
        required: false
      trust_all:
        description: Accepts any TLS certificate, which is safe only in a lab.
        type: boolean
        required: false
      username:
        description: The account to sign in as.
        type: string
        required: false
      password:
        description: That account's password, best given by get_secret.
        type: string
        required: false
      token:
        description: A session token that replaces the user name and password.
        type: string
        required: false
      tenant:
        description: The tenant in which the work is done.
        type: string
        required: false

  cloudify.datatypes.SharedResourceDeployment:
    description: Points at a deployment that is already running.
    properties:
      id:
        description: The name of the running deployment.
        type: deployment_id
        required: true

  cloudify.datatypes.SharedResource:
    description: What a SharedResource node attaches to.
    properties:
      deployment:
        description: The running deployment, by its id.
        type: cloudify.datatypes.SharedResourceDeployment
        required: true

policy_types:
  cloudify.policies.types.host_failure:
    description: Fires when a machine stops sending metrics.
    source: file:///opt/manager/resources/cloudify/policies/host_failure.clj
    properties:
      policy_operates_on_group: &policy_operates_on_group
        description: Judges the group's members together instead of one by one.
        default: false
      is_node_started_before_workflow: &is_node_started_before_workflow
        description: Holds the triggers back while the instance is not yet started.
        default: true
      interval_between_workflows: &interval_between_workflows
        description: Seconds of quiet after a triggered workflow; a negative number lets runs overlap.
        default: 300
      service:
        description: The metrics whose silence counts as a failure, by service name.
        default: [service]

  cloudify.policies.types.threshold:
    description: Fires when a metric stays past a limit.
    source: file:///opt/manager/resources/cloudify/policies/threshold.clj
    properties:
      policy_operates_on_group: *policy_operates_on_group
      is_node_started_before_workflow: *is_node_started_before_workflow
      interval_between_workflows: *interval_between_workflows
      service: &threshold_service
        description: The metric to watch, by its service name.
        default: service
      threshold:
        description: The limit that the metric is compared with.
      upper_bound: &upper_bound
        description: Fires above the limit when true, and below it when false.
        default: true
      stability_time: &stability_time
        description: Seconds that the metric has to stay past the limit.
        default: 0

  cloudify.policies.types.ewma_stabilized:
    description: Fires when a metric's moving average stays past a limit, so that spikes are ignored.
    source: file:///opt/manager/resources/cloudify/policies/ewma_stabilized.clj
    properties:
      policy_operates_on_group: *policy_operates_on_group
      is_node_started_before_workflow: *is_node_started_before_workflow
      interval_between_workflows: *interval_between_workflows
      service: *threshold_service
      threshold:
        description: The limit that the metric is compared with.
      upper_bound: *upper_bound
      stability_time: *stability_time
      ewma_timeless_r:
        description: The weight of the newest sample, from 0 to 1; lower values smooth more.
        default: 0.5

policy_triggers:
  cloudify.policies.triggers.execute_workflow:
    description: Starts a workflow on the deployment when its policy fires.
    source: file:///opt/manager/resources/cloudify/triggers/execute_workflow.clj
    parameters:
      workflow:
        description: The workflow to start, such as heal or scale.
      workflow_parameters:
        description: Values for that workflow's parameters, by name.
        default: {}
      force:
        description: Starts it without waiting for a running execution to end.
        default: false
      allow_custom_parameters:
        description: Passes on parameters that the workflow does not declare.
        default: false
      socket_timeout:
        description: Milliseconds to wait for the manager's answer.
        default: 1000
      conn_timeout:
        description: Milliseconds to wait for the manager to accept the connection.
        default: 1000

workflows:
  install:
    description: Creates, configures and starts the instances, each after those it depends on.
    mapping: default_workflows.cloudify.plugins.workflows.install
    is_cascading: false
    availability_rules:
      node_instances_active: [none, partial]
    parameters:
      type_names: &type_names
        description: Limits the run to these node types and their descendants; empty means all.
        type: list
        item_type: node_type
        default: []
      node_ids: &node_ids
        description: Limits the run to these node templates; empty means all.
        type: list
        item_type: node_id
        default: []
      node_instance_ids: &node_instance_ids
        description: Limits the run to these instances; empty means all.
        type: list
        item_type: node_instance
        default: []

  check_status:
    description: Asks each instance whether it is healthy, and stores the answers.
    mapping: default_workflows.cloudify.plugins.workflows.check_status
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      run_by_dependency_order: &run_by_dependency_order
        description: Makes each instance wait for the targets of its relationships, as an install does.
        default: false
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  check_drift:
    description: Asks each instance whether it still matches the blueprint, and stores the answers.
    mapping: default_workflows.cloudify.plugins.workflows.check_drift
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      run_by_dependency_order: &in_dependency_order
        description: Makes each instance wait for the targets of its relationships, as an install does.
        default: true
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  uninstall:
    description: Stops and deletes the instances, each before those it depends on.
    mapping: default_workflows.cloudify.plugins.workflows.uninstall
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      ignore_failure: &ignore_failure
        description: Logs a failed operation and carries on with the next step.
        type: boolean
        default: false
      recursive:
        description: Begins with the deployments that have this one as their environment.
        type: boolean
        default: false
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  reinstall:
    description: Uninstalls the instances and then installs them afresh.
    mapping: default_workflows.cloudify.plugins.workflows.reinstall
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      ignore_failure: *ignore_failure
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  start:
    description: Runs the start operation of the instances without changing their states.
    mapping: default_workflows.cloudify.plugins.workflows.start
    is_cascading: false
    availability_rules:
      node_instances_active: [none, partial]
    parameters: &start_parameters
      operation_parms:
        description: Extra inputs for the operation, which win over the ones it declares.
        default: {}
      run_by_dependency_order: *in_dependency_order
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  stop:
    description: Runs the stop operation of the instances, in install order, without changing their states.
    mapping: default_workflows.cloudify.plugins.workflows.stop
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *start_parameters

  restart:
    description: Runs the stop operation of the instances and then their start operation.
    mapping: default_workflows.cloudify.plugins.workflows.restart
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      stop_parms:
        description: Extra inputs for the stop operation.
        default: {}
      start_parms:
        description: Extra inputs for the start operation.
        default: {}
      run_by_dependency_order: *in_dependency_order
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  execute_operation:
    description: Runs one named operation on every chosen instance that has it.
    mapping: default_workflows.cloudify.plugins.workflows.execute_operation
    is_cascading: false
    parameters:
      operation:
        description: The operation's full name, such as cloudify.interfaces.lifecycle.start.
        type: operation_name
      operation_kwargs:
        description: Extra inputs that each call of the operation receives.
        default: {}
      allow_kwargs_override:
        description: Lets operation_kwargs replace declared inputs, which is otherwise an error.
        default: null
      run_by_dependency_order: *run_by_dependency_order
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids

  heal:
    description: Repairs unhealthy instances with their heal operations, or else reinstalls them.
    mapping: default_workflows.cloudify.plugins.workflows.auto_heal_reinstall_node_subgraph
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      node_instance_id:
        description: Narrows the repair to this instance's host and all that it contains.
        type: node_instance
        required: false
      diagnose_value:
        description: A note on what went wrong, for the log.
        default: Not provided
      ignore_failure:
        description: Carries on when a step fails while a broken instance is taken down.
        type: boolean
        default: true
      check_status:
        description: Tests the instances first, and leaves the healthy ones alone.
        type: boolean
        default: true
      allow_reinstall:
        description: Falls back on a reinstall where healing is impossible; false fails the workflow there.
        type: boolean
        default: true
      force_reinstall:
        description: Goes straight to a reinstall, with no check and no heal operation.
        type: boolean
        default: false

  scale:
    description: Adds or removes instances of a node or of a scaling group.
    mapping: default_workflows.cloudify.plugins.workflows.scale_entity
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      scalable_entity_name:
        description: The node template or scaling group to resize.
      delta:
        description: How many instances to add, or to remove when negative.
        type: integer
        default: 1
      scale_compute:
        description: Scales the machine that hosts the node in place of the node itself.
        default: false
      include_instances:
        description: Instances to remove first when scaling in.
        default: null
      exclude_instances:
        description: Instances to spare when scaling in.
        default: null
      ignore_failure: *ignore_failure
      rollback_if_failed:
        description: Takes the new instances away again if their install fails.
        default: true
      abort_started:
        description: Discards an earlier resize that never finished.
        type: boolean
        default: false

  install_new_agents:
    description: Replaces the agents on running machines, as after a manager's upgrade.
    mapping: default_workflows.cloudify.plugins.workflows.install_new_agents
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.Compute]
    parameters:
      install_agent_timeout: *install_agent_timeout
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      install_methods: &install_methods
        description: Limits the run to agents with one of these install methods.
        default: null
      validate:
        description: Checks that the present agents answer before replacing them.
        type: boolean
        default: true
      install:
        description: Does the replacing; false leaves only the check.
        type: boolean
        default: true
      install_script:
        description: A script to use in place of the manager's own installer.
        default: ''
      manager_ip: *manager_ip
      manager_certificate: *manager_certificate
      stop_old_agent:
        description: Shuts the earlier agent down once its replacement works.
        type: boolean
        default: false

  validate_agents:
    description: Checks that the agent of each machine answers.
    mapping: default_workflows.cloudify.plugins.workflows.validate_agents
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.Compute]
    parameters:
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      install_methods: *install_methods

  rollback:
    description: Undoes the instances that a failed install left half done.
    mapping: default_workflows.cloudify.plugins.workflows.rollback
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      type_names: *type_names
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      full_rollback:
        description: Goes on to uninstall everything once the unfinished instances are undone.
        type: boolean
        default: false

  pull:
    description: Runs the pull operation, with which instances refresh their state from the real resources.
    mapping: default_workflows.cloudify.plugins.workflows.pull
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *start_parameters
