tosca_definitions_version: tosca_2_0
profile: org.oasis-open.simple:2.0

metadata:
  template_name: profile.yaml
  template_author: Oasis Open
  template_version: 2.0

node_types:
  Root:
    description: The ancestor of the other node types, which gives them a lifecycle and plain dependencies.
    attributes:
      state:
        description: How far the instance's lifecycle has come, such as created or started.
        type: string
    capabilities:
      feature:
        description: Lets any node depend on this one.
        type: Node
    requirements:
      - dependency:
          description: Nodes that have to be started before this one is created.
          capability: Node
          node: Root
          relationship: DependsOn
          occurrences: [0, UNBOUNDED]
    interfaces:
      Standard:
        type: Lifecycle.Standard

  Abstract.Compute:
    description: Somewhere to run software, without saying whether it is a machine.
    derived_from: Root
    capabilities:
      host:
        description: The processors, memory and disk on offer.
        type: Compute
        valid_source_types: []

  Compute:
    description: A virtual or physical machine that software is hosted on.
    derived_from: Abstract.Compute
    attributes:
      private_address:
        description: Where other nodes of the deployment reach the machine.
        type: string
      public_address:
        description: Where the outside world reaches the machine.
        type: string
      networks:
        description: The networks that the machine ended up on, by name.
        type: map
        entry_schema:
          type: NetworkInfo
      ports:
        description: The network interfaces that the machine ended up with, by name.
        type: map
        entry_schema:
          type: PortInfo
    requirements:
      - local_storage:
          description: Volumes to attach, each with the location to mount it at.
          capability: Attachment
          node: Storage.BlockStorage
          relationship: AttachesTo
          occurrences: [0, UNBOUNDED]
    capabilities:
      host:
        description: The processors, memory and disk that hosted software gets.
        type: Compute
        valid_source_types: [SoftwareComponent]
      endpoint:
        description: The secure way in for managing the machine, such as SSH.
        type: Endpoint.Admin
      os:
        description: The operating system to boot.
        type: OperatingSystem
      scalable:
        description: How many instances there may be.
        type: Scalable
      binding:
        description: Takes the network ports that are plugged into the machine.
        type: Bindable

  SoftwareComponent:
    description: Software that is installed on a machine, and the parent of the server types.
    derived_from: Root
    properties:
      component_version:
        description: The release to install, such as 2.4.1.
        type: version
        required: false
      admin_credential:
        description: What an administrator signs in to the software with.
        type: Credential
        required: false
    requirements:
      - host:
          description: The machine to install on.
          capability: Compute
          node: Compute
          relationship: HostedOn
          occurrences: [0, 1]

  WebServer:
    description: An HTTP server, such as nginx or Apache, that hosts web applications.
    derived_from: SoftwareComponent
    capabilities:
      data_endpoint:
        description: Where visitors' requests arrive.
        type: Endpoint
      admin_endpoint: Endpoint.Admin
      host:
        description: Takes the web applications that it serves.
        type: Compute
        valid_source_types: [WebApplication]

  WebApplication:
    description: A site or API that a web server serves.
    derived_from: Root
    properties:
      context_root:
        description: The path that its URLs begin with, such as /shop.
        type: string
        required: false
    capabilities:
      app_endpoint: Endpoint
    requirements:
      - host:
          description: The web server that serves it.
          capability: Compute
          node: WebServer
          relationship: HostedOn

  DBMS:
    description: A database server, such as PostgreSQL, that hosts databases.
    derived_from: SoftwareComponent
    properties:
      root_password:
        description: The superuser's password, best taken from an input.
        type: string
        required: false
      port:
        description: Where the server accepts connections, such as 5432.
        type: integer
        required: false
    capabilities:
      host:
        description: Takes the databases that it serves.
        type: Compute
        valid_source_types: [Database]

  Database:
    description: One database inside a database server.
    derived_from: Root
    properties:
      name:
        description: What clients call the database when they connect.
        type: string
      port:
        description: The port that clients connect to.
        type: integer
      user:
        description: The account that owns the database.
        type: string
        required: false
      password:
        description: That account's password, best taken from an input.
        type: string
        required: false
    requirements:
      - host:
          description: The database server that holds it.
          capability: Compute
          node: DBMS
          relationship: HostedOn
    capabilities:
      database_endpoint:
        description: Where applications connect to the database.
        type: Endpoint.Database

  Abstract.Storage:
    description: Space for data, without saying whether it is a volume or a bucket.
    derived_from: Root
    properties:
      size:
        description: How much space to provide, such as 20 GB.
        type: scalar-unit.size
        constraints:
          - greater_or_equal: 0 MB

  Storage.ObjectStorage:
    description: A bucket whose objects are read and written through an API.
    derived_from: Abstract.Storage
    properties:
      name:
        description: What the provider calls the bucket.
        type: string
      maxsize:
        description: The quota that the bucket may grow to.
        type: scalar-unit.size
        constraints:
          - greater_or_equal: 0 GB
    capabilities:
      storage_endpoint:
        description: Where applications reach the bucket's API.
        type: Endpoint

  Storage.BlockStorage:
    description: A volume that is attached to a machine as a disk.
    derived_from: Abstract.Storage
    properties:
      size:
        description: The volume's capacity, 1 MB or more.
        constraints:
          - greater_or_equal: 1 MB
      volume_id:
        description: Reuses the volume with this id instead of creating one.
        type: string
        required: false
      snapshot_id:
        description: Fills the new volume from the snapshot with this id.
        type: string
        required: false
    capabilities:
      attachment:
        description: Lets a machine attach the volume.
        type: Attachment

  Container.Runtime:
    description: An engine, such as Docker or containerd, that runs containers on a machine.
    derived_from: SoftwareComponent
    capabilities:
      host:
        description: Takes the containers that it runs.
        type: Compute
      scalable:
        description: How many instances there may be.
        type: Scalable

  Container.Application:
    description: An application that is packaged and run as a container.
    derived_from: Root
    requirements:
      - host:
          description: The engine that runs the container.
          capability: Compute
          node: Container.Runtime
          relationship: HostedOn

  Network:
    description: A network to create, or an existing one to put machines on.
    derived_from: Root
    properties:
      ip_version:
        description: Either 4 or 6.
        type: integer
        required: false
        default: 4
        constraints:
          - valid_values: [4, 6]
      cidr:
        description: The block of addresses, such as 10.0.0.0/24.
        type: string
        required: false
      start_ip:
        description: The lowest address of the block that is handed out.
        type: string
        required: false
      end_ip:
        description: The highest address of the block that is handed out.
        type: string
        required: false
      gateway_ip:
        description: The router that traffic leaves the network through.
        type: string
        required: false
      network_name:
        description: What the provider calls the network, which finds an existing one when no cidr is given.
        type: string
        required: false
      network_id:
        description: Reuses the network with this id instead of creating one.
        type: string
        required: false
      segmentation_id:
        description: The VLAN tag or tunnel key that sets the network's traffic apart.
        type: string
        required: false
      network_type:
        description: The technology underneath, such as flat, vlan or vxlan.
        type: string
        required: false
      physical_network:
        description: The provider's wiring that carries a flat or vlan network, such as physnet1.
        type: string
        required: false
      dhcp_enabled:
        description: Has the network hand out addresses by itself.
        type: boolean
        default: false
    capabilities:
      link:
        description: Takes the ports that join the network.
        type: Linkable

  Port:
    description: A network interface that joins one machine to one network.
    derived_from: Root
    properties:
      ip_address:
        description: A fixed address for the interface.
        type: string
        required: false
      order:
        description: Its place among the machine's interfaces, where 0 is the first.
        type: integer
        required: true
        default: 0
        constraints:
          - greater_or_equal: 0
      is_default:
        description: Sends the machine's default route through this interface.
        type: boolean
        required: false
        default: false
      ip_range_start:
        description: The lowest address to pick from when the machine has several instances.
        type: string
        required: false
      ip_range_end:
        description: The highest address to pick from when the machine has several instances.
        type: string
        required: false
    requirements:
      - link:
          description: The network to join.
          capability: Linkable
          relationship: LinksTo
      - binding:
          description: The machine that gets the interface.
          capability: Bindable
          relationship: BindsTo

  LoadBalancer:
    description: One public address that spreads requests over the applications behind it.
    derived_from: Root
    properties:
      algorithm:
        description: How the next backend is chosen, in the provider's words, such as round_robin.
        type: string
        required: false
        status: experimental
    capabilities:
      client:
        description: The public side, where requests arrive.
        type: Endpoint.Public
        occurrences: [0, UNBOUNDED]
    requirements:
      - application:
          description: The endpoints that requests are passed on to.
          capability: Endpoint
          relationship: RoutesTo
          occurrences: [0, UNBOUNDED]

relationship_types:
  Root:
    description: The ancestor of the other relationship types, which gives them the Configure operations.
    interfaces:
      Configure:
        type: Relationship.Configure

  DependsOn:
    description: The source is deployed after the target and removed before it.
    derived_from: Root
    valid_target_types: [Node]

  HostedOn:
    description: The source is installed on, or runs inside, the target.
    derived_from: Root
    valid_target_types: [Container]

  ConnectsTo:
    description: The source opens network connections to an endpoint of the target.
    derived_from: Root
    valid_target_types: [Endpoint]
    properties:
      credential:
        description: What the source signs in to the endpoint with.
        type: Credential
        required: false

  AttachesTo:
    description: A machine mounts the target volume.
    derived_from: Root
    valid_target_types: [Attachment]
    properties:
      location:
        description: The folder to mount the volume at, such as /data.
        type: string
        constraints:
          - min_length: 1
      device:
        description: The device that the machine sees, such as /dev/vdb.
        type: string
        required: false

  LinksTo:
    description: A port joins the target network.
    derived_from: DependsOn
    valid_target_types: [Linkable]

  BindsTo:
    description: A port is plugged into the target machine.
    derived_from: DependsOn
    valid_target_types: [Bindable]

  RoutesTo:
    description: The source passes its clients' traffic on to an endpoint of the target.
    derived_from: ConnectsTo
    valid_target_types: [Endpoint]

capability_types:
  Node:
    description: Makes a node a possible target of plain dependencies.

  Container:
    description: Lets other nodes be hosted on this one.

  Compute:
    description: Processors, memory and disk for hosted nodes to use.
    derived_from: Container
    properties:
      num_cpus:
        description: How many processors are needed, at least one.
        type: integer
        required: false
        constraints:
          - greater_or_equal: 1
      cpu_frequency:
        description: The clock speed that each processor needs, such as 2.4 GHz.
        type: scalar-unit.frequency
        required: false
        constraints:
          - greater_or_equal: 0.1 GHz
      disk_size:
        description: How much local disk is needed, such as 40 GB.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 MB
      mem_size:
        description: How much memory is needed, such as 8 GB.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 MB

  Endpoint:
    description: An address and port that other nodes connect to.
    properties:
      protocol:
        description: What is spoken there, such as tcp, http or https.
        type: string
        default: tcp
      port:
        description: The number that clients dial, from 1 to 65535.
        type: PortDef
        required: false
      secure:
        description: Demands an encrypted connection with credentials.
        type: boolean
        required: false
        default: false
      url_path:
        description: What follows the host in a URL, such as /api.
        type: string
        required: false
      port_name:
        description: Ties the endpoint to one network interface, by name or id.
        type: string
        required: false
      network_name:
        description: The network to listen on, by name or as PRIVATE or PUBLIC.
        type: string
        required: false
        default: PRIVATE
      initiator:
        description: Which end opens the connection, or peer for either.
        type: string
        default: source
        constraints:
          - valid_values: [source, target, peer]
      ports:
        description: Further ports by name, when one is not enough.
        type: map
        entry_schema:
          type: PortSpec
        required: false
        constraints:
          - min_length: 1
    attributes:
      ip_address:
        description: The address that the endpoint ended up on.
        type: string

  Endpoint.Public:
    description: An endpoint that the internet can reach.
    derived_from: Endpoint
    properties:
      network_name: PUBLIC
      floating:
        description: Takes the address from a pool, so that it can move between machines.
        type: boolean
        default: false
        status: experimental
      dns_name:
        description: A host name to publish for the address.
        type: string
        required: false
        status: experimental

  Endpoint.Admin:
    description: An endpoint for managing a node, which is always secured.
    derived_from: Endpoint
    properties:
      secure: true

  Endpoint.Database:
    description: An endpoint that speaks a database's protocol.
    derived_from: Endpoint

  Attachment:
    description: Lets a volume and a machine be attached to each other.

  OperatingSystem:
    description: The system that a machine boots, by which an image is chosen.
    properties:
      architecture:
        description: The processor family, such as x86_64 or aarch64.
        type: string
        required: false
      type:
        description: The kind of system, such as linux or windows.
        type: string
        required: false
      distribution:
        description: The flavor of that system, such as debian or rhel.
        type: string
        required: false
      version:
        description: The flavor's release, such as 12.4.
        type: version
        required: false

  Scalable:
    description: The limits within which a node's instance count can change.
    properties:
      min_instances:
        description: Scaling in stops at this count.
        type: integer
        default: 1
      max_instances:
        description: Scaling out stops at this count.
        type: integer
        default: 1
      default_instances:
        description: The count at deployment, from min_instances to max_instances.
        type: integer
        required: false

  Network:
    description: Offers network connectivity to other nodes.

  Bindable:
    description: Lets network ports be plugged into a node.
    derived_from: Node

  Linkable:
    description: Lets network ports join a node that is a network.
    derived_from: Node

data_types:
  json:
    description: Text that holds a JSON document.
    derived_from: string

  xml:
    description: Text that holds an XML document.
    derived_from: string

  Credential:
    description: A password, key or token, with the account that it belongs to.
    properties:
      protocol:
        description: What the credential is for, such as ssh or oauth2.
        type: string
        required: false
      token_type:
        description: The kind of value in token, such as password or identifier.
        type: string
        default: password
      token:
        description: The secret itself, best taken from an input.
        type: string
      keys:
        description: Further named values that the protocol needs.
        type: map
        entry_schema:
          type: string
        required: false
      user:
        description: The account to sign in as.
        type: string
        required: false

  TimeInterval:
    description: A stretch of time between two timestamps.
    properties:
      start_time:
        description: The first moment that counts.
        type: timestamp
        required: true
      end_time:
        description: The last moment that counts.
        type: timestamp
        required: true

  NetworkInfo:
    description: What the orchestrator reports about a network that a machine is on.
    properties:
      network_name:
        description: What the topology calls the network.
        type: string
      network_id:
        description: The provider's id for the network.
        type: string
      addresses:
        description: The machine's addresses on it.
        type: list
        entry_schema:
          type: string

  PortInfo:
    description: What the orchestrator reports about a machine's network interface.
    properties:
      port_name:
        description: What the topology calls the interface.
        type: string
      port_id:
        description: The provider's id for the interface.
        type: string
      network_id:
        description: The provider's id for the network that it is on.
        type: string
      mac_address:
        description: Its hardware address.
        type: string
      addresses:
        description: The IP addresses that it has.
        type: list
        entry_schema:
          type: string

  PortDef:
    description: A TCP or UDP port number, from 1 to 65535.
    derived_from: integer
    constraints:
      - in_range: [1, 65535]

  PortSpec:
    description: A protocol with the ports, or ranges of ports, at either end.
    properties:
      protocol:
        description: One of tcp, udp and igmp.
        type: string
        required: true
        default: tcp
        constraints:
          - valid_values: [udp, tcp, igmp]
      target:
        description: A single port at the receiving end.
        type: PortDef
        required: false
      target_range:
        description: The lowest and highest port at the receiving end.
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]
      source:
        description: A single port at the sending end.
        type: PortDef
        required: false
      source_range:
        description: The lowest and highest port at the sending end.
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]

interface_types:
  Lifecycle.Standard:
    description: The operations that take a node from nothing to running, and back.
    operations:
      create:
        description: Installs or provisions the node.
      configure:
        description: Sets the created node up, before it starts.
      start:
        description: Puts the configured node to work.
      modify:
        description: Brings a running node in line with changed properties.
      stop:
        description: Halts the node and keeps its data.
      delete:
        description: Removes all that create made.

  Relationship.Configure:
    description: The operations that prepare both ends of a relationship and keep them informed.
    operations:
      pre_configure_source:
        description: Runs at the source, just before its configure.
      pre_configure_target:
        description: Runs at the target, just before its configure.
      post_configure_source:
        description: Runs at the source, between its configure and its start.
      post_configure_target:
        description: Runs at the target, between its configure and its start.
      add_target:
        description: Introduces a started target instance to the source.
      add_source:
        description: Introduces a started source instance to the target.
      target_changed:
        description: Lets the source react to new values at the target.
      remove_target:
        description: Has the source let go of a target instance.

artifact_types:
  Root:
    description: The ancestor of the other artifact types.

  File:
    description: A file that is passed along as it is.
    derived_from: Root

  Deployment:
    description: Something that a node is made from, such as a package or an image.
    derived_from: Root

  Deployment.Image:
    description: A ready-made image with a system and its software.
    derived_from: Deployment

  Deployment.Image.VM:
    description: A disk image that a virtual machine boots from.
    derived_from: Deployment.Image

  Implementation:
    description: Code that carries out an operation.
    derived_from: Root

  Implementation.Bash:
    description: A script that bash runs, with the operation's inputs in its environment.
    derived_from: Implementation
    mime_type: application/x-sh
    file_ext: [sh]

  Implementation.Python:
    description: A Python program that carries out an operation.
    derived_from: Implementation
    mime_type: application/x-python
    file_ext: [py]

group_types:
  Root:
    description: A named set of nodes that a policy can target as one.
    members: [Root]

policy_types:
  Placement:
    description: A rule about where its targets may be deployed.

  Scaling:
    description: A rule about when its targets gain or lose instances.

  Update:
    description: A rule about how its targets move to a new version.

  Performance:
    description: A level of service, such as a response time, that its targets should keep.
