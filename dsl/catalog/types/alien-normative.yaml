tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: tosca-normative-types
  template_author: TOSCA TC
  template_version: 1.0.0-ALIEN20

node_types:
  tosca.nodes.Root:
    abstract: true
    metadata:
      icon: /images/root.png
    attributes:
      tosca_id:
        type: string
      tosca_name:
        type: string
      state:
        type: string
        default: initial
    capabilities:
      feature:
        type: tosca.capabilities.Node
    requirements:
      - dependency:
          capability: tosca.capabilities.Node
          node: tosca.nodes.Root
          relationship: tosca.relationships.DependsOn
          occurrences: [0, UNBOUNDED]
    interfaces:
      tosca.interfaces.node.lifecycle.Standard:
        create: {}
        configure: {}
        start: {}
        stop: {}
        delete: {}

  tosca.nodes.Compute:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/compute.png
    attributes:
      ip_address:
        type: string
      private_address:
        type: string
      public_ip_address:
        type: string
      public_address:
        type: string
    requirements:
      - network:
          capability: tosca.capabilities.Connectivity
          occurrences: [0, UNBOUNDED]
    capabilities:
      host:
        type: tosca.capabilities.Container
      os:
        type: tosca.capabilities.OperatingSystem
      scalable:
        type: tosca.capabilities.Scalable
      endpoint:
        type: tosca.capabilities.Endpoint.Admin
      attach: tosca.capabilities.Attachment

  tosca.nodes.SoftwareComponent:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/software.png
    properties:
      component_version:
        type: version
        required: false
    requirements:
      - host:
          capability: tosca.capabilities.Container
          node: tosca.nodes.Compute
          relationship: tosca.relationships.HostedOn

  tosca.nodes.WebServer:
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    capabilities:
      data_endpoint: tosca.capabilities.Endpoint
      admin_endpoint: tosca.capabilities.Endpoint.Admin
      host:
        type: tosca.capabilities.Container
        valid_source_types: [tosca.nodes.WebApplication]

  tosca.nodes.WebApplication:
    derived_from: tosca.nodes.Root
    abstract: true
    capabilities:
      app_endpoint:
        type: tosca.capabilities.Endpoint
    requirements:
      - host:
          capability: tosca.capabilities.Container
          node: tosca.nodes.WebServer
          relationship: tosca.relationships.HostedOn

  tosca.nodes.DBMS:
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    metadata:
      icon: /images/relational_db.png
    properties:
      root_password:
        type: string
        required: false
      port:
        type: integer
        required: false
    capabilities:
      host:
        type: tosca.capabilities.Container
        valid_source_types: [tosca.nodes.Database]

  tosca.nodes.Database:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/relational_db.png
    properties:
      name:
        type: string
      port:
        type: integer
        required: false
      user:
        type: string
        required: false
      password:
        type: string
        required: false
    requirements:
      - host:
          capability: tosca.capabilities.Container
          node: tosca.nodes.DBMS
          relationship: tosca.relationships.HostedOn
    capabilities:
      database_endpoint:
        type: tosca.capabilities.Endpoint.Database

  tosca.nodes.ObjectStorage:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/objectstore.png
    properties:
      name:
        type: string
        required: true
      size:
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
      maxsize:
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
    capabilities:
      storage_endpoint:
        type: tosca.capabilities.Endpoint

  tosca.nodes.BlockStorage:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/volume.png
    properties:
      size:
        type: scalar-unit.size
        constraints:
          - greater_or_equal: 1 MB
      volume_id:
        type: string
        required: false
      snapshot_id:
        type: string
        required: false
      device:
        type: string
        required: false
    requirements:
      - attachment: tosca.capabilities.Attachment

  tosca.nodes.Container.Runtime:
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    capabilities:
      host:
        type: tosca.capabilities.Container
      scalable:
        type: tosca.capabilities.Scalable

  tosca.nodes.Container.Application:
    derived_from: tosca.nodes.Root
    abstract: true
    requirements:
      - host:
          capability: tosca.capabilities.Container
          node: tosca.nodes.Container.Runtime
          relationship: tosca.relationships.HostedOn

  tosca.nodes.LoadBalancer:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/loadbalancer.png
    capabilities:
      client:
        type: tosca.capabilities.Endpoint.Public
        occurrences: [0, UNBOUNDED]
    requirements:
      - application:
          capability: tosca.capabilities.Endpoint
          relationship: tosca.relationships.RoutesTo
          occurrences: [0, UNBOUNDED]

  tosca.nodes.Network:
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/network.png
    properties:
      ip_version:
        type: integer
        required: false
        default: 4
        constraints:
          - valid_values: [4, 6]
      cidr:
        type: string
        required: false
      gateway_ip:
        type: string
        required: false
      network_name:
        type: string
        required: false
      network_id:
        type: string
        required: false
    capabilities:
      connection:
        type: tosca.capabilities.Connectivity

relationship_types:
  tosca.relationships.Root:
    attributes:
      tosca_id:
        type: string
      tosca_name:
        type: string
      state:
        type: string
        default: initial
    interfaces:
      tosca.interfaces.relationship.Configure:
        pre_configure_source: {}
        pre_configure_target: {}
        post_configure_source: {}
        post_configure_target: {}
        add_target: {}
        add_source: {}
        remove_target: {}
        remove_source: {}
        target_changed: {}
        source_changed: {}

  tosca.relationships.DependsOn:
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Node]

  tosca.relationships.HostedOn:
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Container]

  tosca.relationships.ConnectsTo:
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Endpoint]
    properties:
      credential:
        type: tosca.datatypes.Credential
        required: false

  tosca.relationships.AttachTo:
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Attachment]

  tosca.relationships.RoutesTo:
    derived_from: tosca.relationships.ConnectsTo
    valid_target_types: [tosca.capabilities.Endpoint]

  tosca.relationships.Network:
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Connectivity]

capability_types:
  tosca.capabilities.Root: {}

  tosca.capabilities.Node:
    derived_from: tosca.capabilities.Root

  tosca.capabilities.Container:
    derived_from: tosca.capabilities.Root
    properties:
      num_cpus:
        type: integer
        required: false
        constraints:
          - greater_or_equal: 1
      cpu_frequency:
        type: scalar-unit.frequency
        required: false
        constraints:
          - greater_or_equal: 0.1 GHz
      disk_size:
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 MB
      mem_size:
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 MB

  tosca.capabilities.Endpoint:
    derived_from: tosca.capabilities.Root
    properties:
      protocol:
        type: string
        default: tcp
      port:
        type: integer
        required: false
        constraints:
          - in_range: [1, 65535]
      secure:
        type: boolean
        default: false
      url_path:
        type: string
        required: false
      port_name:
        type: string
        required: false
      network_name:
        type: string
        required: false
        default: PRIVATE
      initiator:
        type: string
        default: source
        constraints:
          - valid_values: [source, target, peer]
    attributes:
      ip_address:
        type: string

  tosca.capabilities.Endpoint.Public:
    derived_from: tosca.capabilities.Endpoint
    properties:
      network_name:
        type: string
        default: PUBLIC
        constraints:
          - equal: PUBLIC

  tosca.capabilities.Endpoint.Admin:
    derived_from: tosca.capabilities.Endpoint
    properties:
      secure:
        type: boolean
        default: true
        constraints:
          - equal: true

  tosca.capabilities.Endpoint.Database:
    derived_from: tosca.capabilities.Endpoint

  tosca.capabilities.Attachment:
    derived_from: tosca.capabilities.Root

  tosca.capabilities.OperatingSystem:
    derived_from: tosca.capabilities.Root
    properties:
      architecture:
        type: string
        required: false
      type:
        type: string
        required: false
      distribution:
        type: string
        required: false
      version:
        type: version
        required: false

  tosca.capabilities.Scalable:
    derived_from: tosca.capabilities.Root
    properties:
      min_instances:
        type: integer
        default: 1
      max_instances:
        type: integer
        default: 1
      default_instances:
        type: integer
        required: false
        default: 1

  tosca.capabilities.network.Bindable:
    derived_from: tosca.capabilities.Node

  tosca.capabilities.Connectivity:
    derived_from: tosca.capabilities.Root

data_types:
  tosca.datatypes.Root: {}

  tosca.datatypes.Credential:
    derived_from: tosca.datatypes.Root
    properties:
      protocol:
        type: string
        required: false
      token_type:
        type: string
        default: password
      token:
        type: string
      keys:
        type: map
        entry_schema:
          type: string
        required: false
      user:
        type: string
        required: false

artifact_types:
  tosca.artifacts.Root: {}

  tosca.artifacts.File:
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Deployment:
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Deployment.Image:
    derived_from: tosca.artifacts.Deployment

  tosca.artifacts.Deployment.Image.VM:
    derived_from: tosca.artifacts.Deployment.Image

  tosca.artifacts.Implementation:
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Implementation.Bash:
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-sh
    file_ext: [sh]

  tosca.artifacts.Implementation.Python:
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-python
    file_ext: [py]

group_types:
  tosca.groups.Root:
    interfaces:
      Standard:
        type: tosca.interfaces.node.lifecycle.Standard

policy_types:
  tosca.policies.Root:
    abstract: true
    metadata:
      icon: /images/policy_root.png
      a4c_class: fa fa-gavel
      a4c_svg_char: f0e3

  tosca.policies.Placement:
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_placement.png
      a4c_class: fa fa-map-marker
      a4c_svg_char: f041

  tosca.policies.Scaling:
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_scaling.png
      a4c_class: fa fa-reply fa-rotate-90
      a4c_svg_char: f112
      a4c_svg_rotate: 90

  tosca.policies.Update:
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_update.png
      a4c_class: fa fa-refresh
      a4c_svg_char: f021

  tosca.policies.Performance:
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_performance.png
      a4c_class: fa fa-tachometer
      a4c_svg_char: f0e4
