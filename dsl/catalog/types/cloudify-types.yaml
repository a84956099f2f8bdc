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
    properties:
      use_external_resource:
        type: boolean
        default: false
      resource_id:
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
    derived_from: cloudify.nodes.Root
    properties:
      ip:
        default: ''
      os_family:
        default: linux
      agent_config:
        type: cloudify.datatypes.AgentConfig
        default:
          install_method: remote
          port: 22
          network: default
      install_agent:
        default: ''
      cloudify_agent:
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
            install_agent_timeout:
              default: 300
            manager_ip:
              default: ''
            manager_certificate:
              default: ''
            stop_old_agent:
              default: false
        validate_amqp:
          implementation: agent.cloudify_agent.operations.validate_agent_amqp
          executor: central_deployment_agent
          inputs:
            validate_agent_timeout:
              default: 20
      cloudify.interfaces.host:
        get_state: {}
      cloudify.interfaces.monitoring_agent:
        install: {}
        start: {}
        stop: {}
        uninstall: {}

  cloudify.nodes.Container:
    derived_from: cloudify.nodes.Compute

  cloudify.nodes.Tier:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Volume:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.FileSystem:
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        type: boolean
        default: false
      partition_type:
        type: integer
        default: 83
      fs_type:
        type: string
      fs_mount_path:
        type: string
    interfaces:
      cloudify.interfaces.lifecycle:
        configure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              default: file:///opt/manager/resources/cloudify/fs/mkfs.sh

  cloudify.nodes.ObjectStorage:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Network:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Subnet:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Port:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Router:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.LoadBalancer:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.VirtualIP:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SecurityGroup:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SoftwareComponent:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.DBMS:
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.Database:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.WebServer:
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      port:
        default: 80

  cloudify.nodes.ApplicationServer:
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.MessageBusServer:
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.ApplicationModule:
    derived_from: cloudify.nodes.Root

  cloudify.nodes.CloudifyManager:
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      cloudify:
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
      cloudify_packages: {}

  cloudify.nodes.Component:
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        type: cloudify.datatypes.Component
        default: {}
      client:
        type: cloudify.datatypes.RemoteCloudifyManagerClient
        default: {}
      plugins:
        type: dict
        default: {}
      secrets:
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
              type: string
              default: install
            timeout:
              type: integer
              default: 1800
            interval:
              type: integer
              default: 1
        stop:
          implementation: cfy_extensions.cloudify_types.component.execute_start
          inputs:
            workflow_id:
              default: uninstall
            resource_config:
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
    derived_from: cloudify.nodes.Component

  cloudify.nodes.SharedResource:
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        type: cloudify.datatypes.SharedResource
        default: {}
      client:
        type: cloudify.datatypes.RemoteCloudifyManagerClient
        default: {}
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
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        type: cloudify.datatypes.Blueprint
        default: {}
      client:
        type: cloudify.datatypes.RemoteCloudifyManagerClient
        default: {}
      plugins:
        type: dict
        default: {}
      secrets:
        type: dict
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.blueprint.upload
        delete:
          implementation: cfy_extensions.cloudify_types.blueprint.delete

  cloudify.nodes.PasswordSecret:
    derived_from: cloudify.nodes.Root
    properties:
      length:
        type: integer
        default: 8
      uppercase:
        type: integer
        default: 0
      lowercase:
        type: integer
        default: 0
      digits:
        type: integer
        default: 0
      symbols:
        type: integer
        default: 0
      secret_name:
        type: string
        required: false
      use_secret_if_exists:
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
        default: all_to_all

  cloudify.relationships.connected_to:
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.contained_in:
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.depends_on_lifecycle_operation:
    derived_from: cloudify.relationships.depends_on
    properties:
      operation:
        type: string

  cloudify.relationships.depends_on_shared_resource:
    derived_from: cloudify.relationships.depends_on
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: &establish_inputs
            workflow_id:
              type: string
            parameters:
              type: dict
              default: {}
            timeout:
              type: integer
              default: 10
        unlink:
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs: *establish_inputs

  cloudify.relationships.connected_to_shared_resource:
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
    derived_from: cloudify.relationships.depends_on
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              default: file:///opt/manager/resources/cloudify/fs/fdisk.sh
            device_name:
              default: { get_attribute: [TARGET, device_name] }

  cloudify.relationships.file_system_contained_in_compute:
    derived_from: cloudify.relationships.contained_in
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              default: file:///opt/manager/resources/cloudify/fs/mount.sh
        unlink:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              default: file:///opt/manager/resources/cloudify/fs/unmount.sh

data_types:
  cloudify.datatypes.AgentConfig:
    properties:
      install_method:
        type: string
        required: true
      service_name:
        type: string
        required: false
      network:
        type: string
        required: false
      user:
        type: string
        required: false
      key:
        type: string
        required: false
      password:
        type: string
        required: false
      port:
        type: integer
        required: false
      process_management:
        required: false
      min_workers:
        type: integer
        required: false
      max_workers:
        type: integer
        required: false
      heartbeat:
        required: false
      disable_requiretty:
        type: boolean
        required: false
      env:
        required: false
      extra:
        required: false
      executable_temp_path:
        type: string
        required: false
      log_level:
        type: string
        required: false
      log_max_bytes:
        type: integer
        required: false
      log_max_history:
        type: integer
        required: false

  cloudify.datatypes.Blueprint:
    properties:
      external_resource:
        type: boolean
        default: false
      id:
        type: blueprint_id
        required: false
      main_file_name:
        type: string
        default: blueprint.yaml
      blueprint_archive:
        type: string
        required: true
        default: ''
      labels:
        type: list
        required: false

  cloudify.datatypes.ComponentDeployment:
    properties:
      external_resource:
        type: boolean
        default: false
      id:
        type: deployment_id
        required: false
      inputs:
        type: dict
        default: {}
      logs:
        type: boolean
        required: false
      auto_inc_suffix:
        type: boolean
        required: false
      labels:
        type: list
        required: false

  cloudify.datatypes.Component:
    properties:
      blueprint:
        type: cloudify.datatypes.Blueprint
        required: true
      deployment:
        type: cloudify.datatypes.ComponentDeployment
        required: true
      executions_start_args:
        type: dict
        default: {}

  cloudify.datatypes.RemoteCloudifyManagerClient:
    properties:
      host:
        type: string
        required: false
      port:
        type: integer
        required: false
      protocol:
        type: string
        required: false
      api_version:
        type: string
        required: false
      headers:
        type: dict
        required: false
      query_params:
        type: dict
        required: false
      cert:
        type: string
        required: false
      trust_all:
        type: boolean
        required: false
      username:
        type: string
        required: false
      password:
        type: string
        required: false
      token:
        type: string
        required: false
      tenant:
        type: string
        required: false

  cloudify.datatypes.SharedResourceDeployment:
    properties:
      id:
        type: deployment_id
        required: true

  cloudify.datatypes.SharedResource:
    properties:
      deployment:
        type: cloudify.datatypes.SharedResourceDeployment
        required: true

policy_types:
  cloudify.policies.types.host_failure:
    source: file:///opt/manager/resources/cloudify/policies/host_failure.clj
    properties:
      policy_operates_on_group:
        default: false
      is_node_started_before_workflow:
        default: true
      interval_between_workflows:
        default: 300
      service:
        default: [service]

  cloudify.policies.types.threshold:
    source: file:///opt/manager/resources/cloudify/policies/threshold.clj
    properties:
      policy_operates_on_group:
        default: false
      is_node_started_before_workflow:
        default: true
      interval_between_workflows:
        default: 300
      service:
        default: service
      threshold: {}
      upper_bound:
        default: true
      stability_time:
        default: 0

  cloudify.policies.types.ewma_stabilized:
    source: file:///opt/manager/resources/cloudify/policies/ewma_stabilized.clj
    properties:
      policy_operates_on_group:
        default: false
      is_node_started_before_workflow:
        default: true
      interval_between_workflows:
        default: 300
      service:
        default: service
      threshold: {}
      upper_bound:
        default: true
      stability_time:
        default: 0
      ewma_timeless_r:
        default: 0.5

policy_triggers:
  cloudify.policies.triggers.execute_workflow:
    source: file:///opt/manager/resources/cloudify/triggers/execute_workflow.clj
    parameters:
      workflow: {}
      workflow_parameters:
        default: {}
      force:
        default: false
      allow_custom_parameters:
        default: false
      socket_timeout:
        default: 1000
      conn_timeout:
        default: 1000

workflows:
  install:
    mapping: default_workflows.cloudify.plugins.workflows.install
    is_cascading: false
    availability_rules:
      node_instances_active: [none, partial]
    parameters:
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  check_status:
    mapping: default_workflows.cloudify.plugins.workflows.check_status
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      run_by_dependency_order:
        default: false
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  check_drift:
    mapping: default_workflows.cloudify.plugins.workflows.check_drift
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      run_by_dependency_order:
        default: true
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  uninstall:
    mapping: default_workflows.cloudify.plugins.workflows.uninstall
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      ignore_failure:
        type: boolean
        default: false
      recursive:
        type: boolean
        default: false
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  reinstall:
    mapping: default_workflows.cloudify.plugins.workflows.reinstall
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      ignore_failure:
        type: boolean
        default: false
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  start:
    mapping: default_workflows.cloudify.plugins.workflows.start
    is_cascading: false
    availability_rules:
      node_instances_active: [none, partial]
    parameters: &start_parameters
      operation_parms:
        default: {}
      run_by_dependency_order:
        default: true
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  stop:
    mapping: default_workflows.cloudify.plugins.workflows.stop
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *start_parameters

  restart:
    mapping: default_workflows.cloudify.plugins.workflows.restart
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      stop_parms:
        default: {}
      start_parms:
        default: {}
      run_by_dependency_order:
        default: true
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  execute_operation:
    mapping: default_workflows.cloudify.plugins.workflows.execute_operation
    is_cascading: false
    parameters:
      operation:
        type: operation_name
      operation_kwargs:
        default: {}
      allow_kwargs_override:
        default: null
      run_by_dependency_order:
        default: false
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []

  heal:
    mapping: default_workflows.cloudify.plugins.workflows.auto_heal_reinstall_node_subgraph
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      node_instance_id:
        type: node_instance
        required: false
      diagnose_value:
        default: Not provided
      ignore_failure:
        type: boolean
        default: true
      check_status:
        type: boolean
        default: true
      allow_reinstall:
        type: boolean
        default: true
      force_reinstall:
        type: boolean
        default: false

  scale:
    mapping: default_workflows.cloudify.plugins.workflows.scale_entity
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      scalable_entity_name: {}
      delta:
        type: integer
        default: 1
      scale_compute:
        default: false
      include_instances:
        default: null
      exclude_instances:
        default: null
      ignore_failure:
        type: boolean
        default: false
      rollback_if_failed:
        default: true
      abort_started:
        type: boolean
        default: false

  install_new_agents:
    mapping: default_workflows.cloudify.plugins.workflows.install_new_agents
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.Compute]
    parameters:
      install_agent_timeout:
        default: 300
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []
      install_methods:
        default: null
      validate:
        type: boolean
        default: true
      install:
        type: boolean
        default: true
      install_script:
        default: ''
      manager_ip:
        default: ''
      manager_certificate:
        default: ''
      stop_old_agent:
        type: boolean
        default: false

  validate_agents:
    mapping: default_workflows.cloudify.plugins.workflows.validate_agents
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.Compute]
    parameters:
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []
      install_methods:
        default: null

  rollback:
    mapping: default_workflows.cloudify.plugins.workflows.rollback
    availability_rules:
      node_instances_active: [all, partial]
    parameters:
      type_names:
        type: list
        item_type: node_type
        default: []
      node_ids:
        type: list
        item_type: node_id
        default: []
      node_instance_ids:
        type: list
        item_type: node_instance
        default: []
      full_rollback:
        type: boolean
        default: false

  pull:
    mapping: default_workflows.cloudify.plugins.workflows.pull
    is_cascading: false
    availability_rules:
      node_instances_active: [all, partial]
    parameters: *start_parameters
