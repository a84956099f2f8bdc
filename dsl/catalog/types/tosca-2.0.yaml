tosca_definitions_version: tosca_2_0
profile: org.oasis-open.simple:2.0

metadata:
  template_name: profile.yaml
  template_author: Oasis Open
  template_version: 2.0

node_types:
  Root:
    attributes:
      state:
        type: string
    capabilities:
      feature:
        type: Node
    requirements:
      - dependency:
          capability: Node
          node: Root
          relationship: DependsOn
          occurrences: [0, UNBOUNDED]
    interfaces:
      Standard:
        type: Lifecycle.Standard

  Abstract.Compute:
    derived_from: Root
    capabilities:
      host:
        type: Compute
        valid_source_types: []

  Compute:
    derived_from: Abstract.Compute
    attributes:
      private_address:
        type: string
      public_address:
        type: string
      networks:
        type: map
        entry_schema:
          type: NetworkInfo
      ports:
        type: map
        entry_schema:
          type: PortInfo
    requirements:
      - local_storage:
          capability: Attachment
          node: Storage.BlockStorage
          relationship: AttachesTo
          occurrences: [0, UNBOUNDED]
    capabilities:
      host:
        type: Compute
        valid_source_types: [SoftwareComponent]
      endpoint:
        type: Endpoint.Admin
      os:
        type: OperatingSystem
      scalable:
        type: Scalable
      binding:
        type: Bindable

  SoftwareComponent:
    derived_from: Root
    properties:
      component_version:
        type: version
        required: false
      admin_credential:
        type: Credential
        required: false
    requirements:
      - host:
          capability: Compute
          node: Compute
          relationship: HostedOn
          occurrences: [0, 1]

  WebServer:
    derived_from: SoftwareComponent
    capabilities:
      data_endpoint:
        type: Endpoint
      admin_endpoint: Endpoint.Admin
      host:
        type: Compute
        valid_source_types: [WebApplication]

  WebApplication:
    derived_from: Root
    properties:
      context_root:
        type: string
        required: false
    capabilities:
      app_endpoint: Endpoint
    requirements:
      - host:
          capability: Compute
          node: WebServer
          relationship: HostedOn

  DBMS:
    derived_from: SoftwareComponent
    properties:
      root_password:
        type: string
        required: false
      port:
        type: integer
        required: false
    capabilities:
      host:
        type: Compute
        valid_source_types: [Database]

  Database:
    derived_from: Root
    properties:
      name:
        type: string
      port:
        type: integer
      user:
        type: string
        required: false
      password:
        type: string
        required: false
    requirements:
      - host:
          capability: Compute
          node: DBMS
          relationship: HostedOn
    capabilities:
      database_endpoint:
        type: Endpoint.Database

  Abstract.Storage:
    derived_from: Root
    properties:
      size:
        type: scalar-unit.size
        constraints:
          - greater_or_equal: 0 MB

  Storage.ObjectStorage:
    derived_from: Abstract.Storage
    properties:
      name:
        type: string
      maxsize:
        type: scalar-unit.size
        constraints:
          - greater_or_equal: 0 GB
    capabilities:
      storage_endpoint:
        type: Endpoint

  Storage.BlockStorage:
    derived_from: Abstract.Storage
    properties:
      size:
        constraints:
          - greater_or_equal: 1 MB
      volume_id:
        type: string
        required: false
      snapshot_id:
        type: string
        required: false
    capabilities:
      attachment:
        type: Attachment

  Container.Runtime:
    derived_from: SoftwareComponent
    capabilities:
      host:
        type: Compute
      scalable:
        type: Scalable

  Container.Application:
    derived_from: Root
    requirements:
      - host:
          capability: Compute
          node: Container.Runtime
          relationship: HostedOn

  Network:
    derived_from: Root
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
      start_ip:
        type: string
        required: false
      end_ip:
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
      segmentation_id:
        type: string
        required: false
      network_type:
        type: string
        required: false
      physical_network:
        type: string
        required: false
      dhcp_enabled:
        type: boolean
        default: false
    capabilities:
      link:
        type: Linkable

  Port:
    derived_from: Root
    properties:
      ip_address:
        type: string
        required: false
      order:
        type: integer
        required: true
        default: 0
        constraints:
          - greater_or_equal: 0
      is_default:
        type: boolean
        required: false
        default: false
      ip_range_start:
        type: string
        required: false
      ip_range_end:
        type: string
        required: false
    requirements:
      - link:
          capability: Linkable
          relationship: LinksTo
      - binding:
          capability: Bindable
          relationship: BindsTo

  LoadBalancer:
    derived_from: Root
    properties:
      algorithm:
        type: string
        required: false
        status: experimental
    capabilities:
      client:
        type: Endpoint.Public
        occurrences: [0, UNBOUNDED]
    requirements:
      - application:
          capability: Endpoint
          relationship: RoutesTo
          occurrences: [0, UNBOUNDED]

relationship_types:
  Root:
    interfaces:
      Configure:
        type: Relationship.Configure

  DependsOn:
    derived_from: Root
    valid_target_types: [Node]

  HostedOn:
    derived_from: Root
    valid_target_types: [Container]

  ConnectsTo:
    derived_from: Root
    valid_target_types: [Endpoint]
    properties:
      credential:
        type: Credential
        required: false

  AttachesTo:
    derived_from: Root
    valid_target_types: [Attachment]
    properties:
      location:
        type: string
        constraints:
          - min_length: 1
      device:
        type: string
        required: false

  LinksTo:
    derived_from: DependsOn
    valid_target_types: [Linkable]

  BindsTo:
    derived_from: DependsOn
    valid_target_types: [Bindable]

  RoutesTo:
    derived_from: ConnectsTo
    valid_target_types: [Endpoint]

capability_types:
  Node: {}

  Container: {}

  Compute:
    derived_from: Container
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

  Endpoint:
    properties:
      protocol:
        type: string
        default: tcp
      port:
        type: PortDef
        required: false
      secure:
        type: boolean
        required: false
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
      ports:
        type: map
        entry_schema:
          type: PortSpec
        required: false
        constraints:
          - min_length: 1
    attributes:
      ip_address:
        type: string

  Endpoint.Public:
    derived_from: Endpoint
    properties:
      network_name: PUBLIC
      floating:
        type: boolean
        default: false
        status: experimental
      dns_name:
        type: string
        required: false
        status: experimental

  Endpoint.Admin:
    derived_from: Endpoint
    properties:
      secure: true

  Endpoint.Database:
    derived_from: Endpoint

  Attachment: {}

  OperatingSystem:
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

  Scalable:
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

  Network: {}

  Bindable:
    derived_from: Node

  Linkable:
    derived_from: Node

data_types:
  json:
    derived_from: string

  xml:
    derived_from: string

  Credential:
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

  TimeInterval:
    properties:
      start_time:
        type: timestamp
        required: true
      end_time:
        type: timestamp
        required: true

  NetworkInfo:
    properties:
      network_name:
        type: string
      network_id:
        type: string
      addresses:
        type: list
        entry_schema:
          type: string

  PortInfo:
    properties:
      port_name:
        type: string
      port_id:
        type: string
      network_id:
        type: string
      mac_address:
        type: string
      addresses:
        type: list
        entry_schema:
          type: string

  PortDef:
    derived_from: integer
    constraints:
      - in_range: [1, 65535]

  PortSpec:
    properties:
      protocol:
        type: string
        required: true
        default: tcp
        constraints:
          - valid_values: [udp, tcp, igmp]
      target:
        type: PortDef
        required: false
      target_range:
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]
      source:
        type: PortDef
        required: false
      source_range:
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]

interface_types:
  Lifecycle.Standard:
    operations:
      create: {}
      configure: {}
      start: {}
      modify: {}
      stop: {}
      delete: {}

  Relationship.Configure:
    operations:
      pre_configure_source: {}
      pre_configure_target: {}
      post_configure_source: {}
      post_configure_target: {}
      add_target: {}
      add_source: {}
      target_changed: {}
      remove_target: {}

artifact_types:
  Root: {}

  File:
    derived_from: Root

  Deployment:
    derived_from: Root

  Deployment.Image:
    derived_from: Deployment

  Deployment.Image.VM:
    derived_from: Deployment.Image

  Implementation:
    derived_from: Root

  Implementation.Bash:
    derived_from: Implementation
    mime_type: application/x-sh
    file_ext: [sh]

  Implementation.Python:
    derived_from: Implementation
    mime_type: application/x-python
    file_ext: [py]

group_types:
  Root:
    members: [Root]

policy_types:
  Placement: {}

  Scaling: {}

  Update: {}

  Performance: {}
