# The normative types of TOSCA 1.0 to 1.3. A line whose comment names versions
# belongs, with all that is nested in it, to those versions alone.
tosca_definitions_version: tosca_simple_yaml_1_0 # only 1.0
tosca_definitions_version: tosca_simple_yaml_1_1 # only 1.1
tosca_definitions_version: tosca_simple_yaml_1_2 # only 1.2
tosca_definitions_version: tosca_simple_yaml_1_3 # only 1.3
namespace: http://docs.oasis-open.org/tosca/ns/simple/yaml/1.0 # only 1.0
namespace: http://docs.oasis-open.org/tosca/ns/simple/yaml/1.1 # only 1.1
namespace: http://docs.oasis-open.org/tosca/ns/simple/yaml/1.2 # only 1.2
namespace: http://docs.oasis-open.org/tosca/ns/simple/yaml/1.3 # only 1.3

metadata:
  template_name: tosca-normative-types
  template_author: TOSCA TC
  template_version: 1.0.0 # only 1.0
  template_version: 1.1.0 # only 1.1
  template_version: 1.2.0 # only 1.2
  template_version: 1.3.0 # only 1.3

node_types:
  tosca.nodes.Root:
    description: The ancestor of the other node types, which gives them a lifecycle and plain dependencies.
    attributes:
      tosca_id:
        description: The id that the orchestrator gave this instance.
        type: string
      tosca_name:
        description: The template that this instance was made from.
        type: string
      state:
        description: How far the instance's lifecycle has come, such as created or started.
        type: string
        default: initial
    capabilities:
      feature:
        description: Lets any node depend on this one.
        type: tosca.capabilities.Node
    requirements:
      - dependency:
          description: Nodes that have to be started before this one is created.
          capability: tosca.capabilities.Node
          node: tosca.nodes.Root
          relationship: tosca.relationships.DependsOn
          occurrences: [0, UNBOUNDED]
    interfaces:
      Standard:
        type: tosca.interfaces.node.lifecycle.Standard

  tosca.nodes.Abstract.Compute: # only 1.2 to 1.3
    description: Somewhere to run software, without saying whether it is a machine.
    derived_from: tosca.nodes.Root
    capabilities:
      host:
        description: The processors, memory and disk on offer.
        type: tosca.capabilities.Compute

  tosca.nodes.Compute:
    description: A virtual or physical machine that software is hosted on.
    derived_from: tosca.nodes.Root # only 1.0 to 1.1
    derived_from: tosca.nodes.Abstract.Compute # only 1.2 to 1.3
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
          type: tosca.datatypes.network.NetworkInfo
      ports:
        description: The network interfaces that the machine ended up with, by name.
        type: map
        entry_schema:
          type: tosca.datatypes.network.PortInfo
    requirements:
      - local_storage:
          description: Volumes to attach, each with the location to mount it at.
          capability: tosca.capabilities.Attachment
          node: tosca.nodes.BlockStorage # only 1.0 to 1.2
          node: tosca.nodes.Storage.BlockStorage # only 1.3
          relationship: tosca.relationships.AttachesTo
          occurrences: [0, UNBOUNDED]
    capabilities:
      host:
        description: The processors, memory and disk that hosted software gets.
        type: tosca.capabilities.Container # only 1.0 to 1.1
        type: tosca.capabilities.Compute # only 1.2 to 1.3
        valid_source_types: [tosca.nodes.SoftwareComponent]
      os:
        description: The operating system to boot.
        type: tosca.capabilities.OperatingSystem
      endpoint:
        description: The secure way in for managing the machine, such as SSH.
        type: tosca.capabilities.Endpoint.Admin
      scalable:
        description: How many instances there may be.
        type: tosca.capabilities.Scalable
      binding:
        description: Takes the network ports that are plugged into the machine.
        type: tosca.capabilities.network.Bindable

  tosca.nodes.SoftwareComponent:
    description: Software that is installed on a machine, and the parent of the server types.
    derived_from: tosca.nodes.Root
    properties:
      component_version:
        description: The release to install, such as 2.4.1.
        type: version
        required: false
      admin_credential:
        description: What an administrator signs in to the software with.
        type: tosca.datatypes.Credential
        required: false
    requirements:
      - host:
          description: The machine to install on.
          capability: tosca.capabilities.Container # only 1.0 to 1.1
          capability: tosca.capabilities.Compute # only 1.2 to 1.3
          node: tosca.nodes.Compute
          relationship: tosca.relationships.HostedOn

  tosca.nodes.WebServer:
    description: An HTTP server, such as nginx or Apache, that hosts web applications.
    derived_from: tosca.nodes.SoftwareComponent
    capabilities:
      data_endpoint: tosca.capabilities.Endpoint
      admin_endpoint: tosca.capabilities.Endpoint.Admin
      host:
        description: Takes the web applications that it serves.
        type: tosca.capabilities.Container # only 1.0 to 1.1
        type: tosca.capabilities.Compute # only 1.2 to 1.3
        valid_source_types: [tosca.nodes.WebApplication]

  tosca.nodes.WebApplication:
    description: A site or API that a web server serves.
    derived_from: tosca.nodes.Root
    properties:
      context_root:
        description: The path that its URLs begin with, such as /shop.
        type: string
        required: false
    capabilities:
      app_endpoint:
        description: Where clients and load balancers reach the application.
        type: tosca.capabilities.Endpoint
    requirements:
      - host:
          description: The web server that serves it.
          capability: tosca.capabilities.Container # only 1.0 to 1.1
          capability: tosca.capabilities.Compute # only 1.2 to 1.3
          node: tosca.nodes.WebServer
          relationship: tosca.relationships.HostedOn

  tosca.nodes.DBMS:
    description: A database server, such as PostgreSQL, that hosts databases.
    derived_from: tosca.nodes.SoftwareComponent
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
        type: tosca.capabilities.Container # only 1.0 to 1.1
        type: tosca.capabilities.Compute # only 1.2 to 1.3
        valid_source_types: [tosca.nodes.Database]

  tosca.nodes.Database:
    description: One database inside a database server.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: What clients call the database when they connect.
        type: string
        required: true
      port:
        description: The port that clients connect to.
        type: integer
        required: false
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
          capability: tosca.capabilities.Container # only 1.0 to 1.1
          capability: tosca.capabilities.Compute # only 1.2 to 1.3
          node: tosca.nodes.DBMS
          relationship: tosca.relationships.HostedOn
    capabilities:
      database_endpoint:
        description: Where applications connect to the database.
        type: tosca.capabilities.Endpoint.Database

  tosca.nodes.Abstract.Storage: # only 1.2 to 1.3
    description: Space for data, without saying whether it is a volume or a bucket.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: What the provider calls the volume or bucket.
        type: string
      size:
        description: How much space to provide, such as 20 GB.
        type: scalar-unit.size
        required: false # only 1.2
        default: 0 MB
        constraints:
          - greater_or_equal: 0 MB

  tosca.nodes.Storage.ObjectStorage: # only 1.1 to 1.3
    description: A bucket whose objects are read and written through an API.
    derived_from: tosca.nodes.Root # only 1.1
    derived_from: tosca.nodes.Abstract.Storage # only 1.2 to 1.3
    properties:
      name: # only 1.1
        description: What the provider calls the bucket.
        type: string
        required: true
      size: # only 1.1
        description: How much space to provide at first, such as 20 GB.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
      maxsize:
        description: The quota that the bucket may grow to.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
    capabilities:
      storage_endpoint:
        description: Where applications reach the bucket's API.
        type: tosca.capabilities.Endpoint

  tosca.nodes.Storage.BlockStorage: # only 1.2 to 1.3
    description: A volume that is attached to a machine as a disk.
    derived_from: tosca.nodes.Abstract.Storage
    properties:
      size:
        description: The volume's capacity, 1 MB or more.
        default: 1 MB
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
        type: tosca.capabilities.Attachment

  tosca.nodes.ObjectStorage: # only 1.0
    description: A bucket whose objects are read and written through an API.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: What the provider calls the bucket.
        type: string
        required: true
      size:
        description: How much space to provide at first, such as 20 GB.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
      maxsize:
        description: The quota that the bucket may grow to.
        type: scalar-unit.size
        required: false
        constraints:
          - greater_or_equal: 0 GB
    capabilities:
      storage_endpoint:
        description: Where applications reach the bucket's API.
        type: tosca.capabilities.Endpoint

  tosca.nodes.BlockStorage: # only 1.0 to 1.1
    description: A volume that is attached to a machine as a disk.
    derived_from: tosca.nodes.Root
    properties:
      size:
        description: The volume's capacity, 1 MB or more.
        type: scalar-unit.size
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
        type: tosca.capabilities.Attachment

  tosca.nodes.Container.Runtime:
    description: An engine, such as Docker or containerd, that runs containers on a machine.
    derived_from: tosca.nodes.SoftwareComponent
    capabilities:
      host:
        description: Takes the containers that it runs.
        type: tosca.capabilities.Container # only 1.0 to 1.1
        type: tosca.capabilities.Compute # only 1.2 to 1.3
        valid_source_types: [tosca.nodes.Container.Application] # only 1.2 to 1.3
      scalable:
        description: How many instances there may be.
        type: tosca.capabilities.Scalable

  tosca.nodes.Container.Application:
    description: An application that is packaged and run as a container.
    derived_from: tosca.nodes.Root
    requirements:
      - host:
          description: The engine that runs the container.
          capability: tosca.capabilities.Container # only 1.0 to 1.1
          capability: tosca.capabilities.Compute # only 1.2 to 1.3
          node: tosca.nodes.Container.Runtime
          relationship: tosca.relationships.HostedOn
      - storage: # only 1.1 to 1.3
          description: Where the container keeps its data.
          capability: tosca.capabilities.Storage
      - network: # only 1.1 to 1.3
          description: An endpoint that the container talks to.
          capability: tosca.capabilities.Endpoint

  tosca.nodes.LoadBalancer:
    description: One public address that spreads requests over the applications behind it.
    derived_from: tosca.nodes.Root
    properties:
      algorithm:
        description: How the next backend is chosen, in the provider's words, such as round_robin.
        type: string
        required: false
        status: experimental
    capabilities:
      client:
        description: The public side, where requests arrive.
        type: tosca.capabilities.Endpoint.Public
        occurrences: [0, UNBOUNDED]
    requirements:
      - application:
          description: The endpoints that requests are passed on to.
          capability: tosca.capabilities.Endpoint
          relationship: tosca.relationships.RoutesTo
          occurrences: [0, UNBOUNDED]

  tosca.nodes.network.Network:
    description: A network to create, or an existing one to put machines on.
    derived_from: tosca.nodes.Root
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
        required: false
        default: true
    attributes:
      segmentation_id:
        description: The VLAN tag or tunnel key that sets the network's traffic apart.
        type: string
    capabilities:
      link:
        description: Takes the ports that join the network.
        type: tosca.capabilities.network.Linkable

  tosca.nodes.network.Port:
    description: A network interface that joins one machine to one network.
    derived_from: tosca.nodes.Root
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
    attributes:
      ip_address:
        description: The address that the interface ended up with.
        type: string
    requirements:
      - link:
          description: The network to join.
          capability: tosca.capabilities.network.Linkable
          relationship: tosca.relationships.network.LinksTo
      - binding:
          description: The machine that gets the interface.
          capability: tosca.capabilities.network.Bindable
          relationship: tosca.relationships.network.BindsTo

relationship_types:
  tosca.relationships.Root:
    description: The ancestor of the other relationship types, which gives them the Configure operations.
    attributes:
      tosca_id:
        description: The id that the orchestrator gave this instance.
        type: string
      tosca_name:
        description: The template that this instance was made from.
        type: string
      state:
        description: How far the instance's lifecycle has come, such as created or started.
        type: string
        default: initial
    interfaces:
      Configure:
        type: tosca.interfaces.relationship.Configure

  tosca.relationships.DependsOn:
    description: The source is deployed after the target and removed before it.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Node]

  tosca.relationships.HostedOn:
    description: The source is installed on, or runs inside, the target.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Container]

  tosca.relationships.ConnectsTo:
    description: The source opens network connections to an endpoint of the target.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Endpoint]
    properties:
      credential:
        description: What the source signs in to the endpoint with.
        type: tosca.datatypes.Credential
        required: false

  tosca.relationships.AttachesTo:
    description: A machine mounts the target volume.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Attachment]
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

  tosca.relationships.RoutesTo:
    description: The source passes its clients' traffic on to an endpoint of the target.
    derived_from: tosca.relationships.ConnectsTo
    valid_target_types: [tosca.capabilities.Endpoint]

  tosca.relationships.network.LinksTo:
    description: A port joins the target network.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.network.Linkable]

  tosca.relationships.network.BindsTo:
    description: A port is plugged into the target machine.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.network.Bindable]

capability_types:
  tosca.capabilities.Root:
    description: The ancestor of the other capability types.

  tosca.capabilities.Node:
    description: Makes a node a possible target of plain dependencies.
    derived_from: tosca.capabilities.Root

  tosca.capabilities.Compute: # only 1.1 to 1.3
    description: Processors, memory and disk for hosted nodes to use.
    derived_from: tosca.capabilities.Root # only 1.1
    derived_from: tosca.capabilities.Container # only 1.2 to 1.3
    properties:
      name:
        description: Picks one of the provider's compute resources by name.
        type: string
        required: false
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

  tosca.capabilities.Network: # only 1.1 to 1.3
    description: Offers network connectivity to other nodes.
    derived_from: tosca.capabilities.Root
    properties:
      name:
        description: Picks one of the provider's networks by name.
        type: string
        required: false

  tosca.capabilities.Storage: # only 1.1 to 1.3
    description: Offers other nodes a place for their data.
    derived_from: tosca.capabilities.Root
    properties:
      name:
        description: Picks one of the provider's stores by name.
        type: string
        required: false

  tosca.capabilities.Container:
    description: Lets other nodes be hosted on this one.
    derived_from: tosca.capabilities.Root # only 1.0
    derived_from: tosca.capabilities.Compute # only 1.1
    derived_from: tosca.capabilities.Root # only 1.2 to 1.3
    properties: # only 1.0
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

  tosca.capabilities.Endpoint:
    description: An address and port that other nodes connect to.
    derived_from: tosca.capabilities.Root
    properties:
      protocol:
        description: What is spoken there, such as tcp, http or https.
        type: string
        default: tcp
      port:
        description: The number that clients dial, from 1 to 65535.
        type: tosca.datatypes.network.PortDef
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
        required: false
        default: source
        constraints:
          - valid_values: [source, target, peer]
      ports:
        description: Further ports by name, when one is not enough.
        type: map
        entry_schema:
          type: tosca.datatypes.network.PortSpec
        required: false
        constraints:
          - min_length: 1
    attributes:
      ip_address:
        description: The address that the endpoint ended up on.
        type: string

  tosca.capabilities.Endpoint.Public:
    description: An endpoint that the internet can reach.
    derived_from: tosca.capabilities.Endpoint
    properties:
      network_name:
        description: Always PUBLIC for this kind of endpoint.
        type: string
        default: PUBLIC
        constraints:
          - equal: PUBLIC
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

  tosca.capabilities.Endpoint.Admin:
    description: An endpoint for managing a node, which is always secured.
    derived_from: tosca.capabilities.Endpoint
    properties:
      secure:
        description: Always true for this kind of endpoint.
        type: boolean
        default: true
        constraints:
          - equal: true

  tosca.capabilities.Endpoint.Database:
    description: An endpoint that speaks a database's protocol.
    derived_from: tosca.capabilities.Endpoint

  tosca.capabilities.Attachment:
    description: Lets a volume and a machine be attached to each other.
    derived_from: tosca.capabilities.Root

  tosca.capabilities.OperatingSystem:
    description: The system that a machine boots, by which an image is chosen.
    derived_from: tosca.capabilities.Root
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

  tosca.capabilities.Scalable:
    description: The limits within which a node's instance count can change.
    derived_from: tosca.capabilities.Root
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
        default: 1

  tosca.capabilities.network.Bindable:
    description: Lets network ports be plugged into a node.
    derived_from: tosca.capabilities.Node

  tosca.capabilities.network.Linkable:
    description: Lets network ports join a node that is a network.
    derived_from: tosca.capabilities.Node

data_types:
  tosca.datatypes.Root:
    description: The ancestor of the other structured types, which itself takes any map.

  tosca.datatypes.json: # only 1.2 to 1.3
    description: Text that holds a JSON document.
    derived_from: string

  tosca.datatypes.xml: # only 1.2 to 1.3
    description: Text that holds an XML document.
    derived_from: string

  tosca.datatypes.Credential:
    description: A password, key or token, with the account that it belongs to.
    derived_from: tosca.datatypes.Root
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

  tosca.datatypes.TimeInterval: # only 1.1 to 1.3
    description: A stretch of time between two timestamps.
    derived_from: tosca.datatypes.Root
    properties:
      start_time:
        description: The first moment that counts.
        type: timestamp
        required: true
      end_time:
        description: The last moment that counts.
        type: timestamp
        required: true

  tosca.datatypes.network.NetworkInfo:
    description: What the orchestrator reports about a network that a machine is on.
    derived_from: tosca.datatypes.Root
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

  tosca.datatypes.network.PortInfo:
    description: What the orchestrator reports about a machine's network interface.
    derived_from: tosca.datatypes.Root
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

  tosca.datatypes.network.PortDef:
    description: A TCP or UDP port number, from 1 to 65535.
    derived_from: integer
    constraints:
      - in_range: [1, 65535]

  tosca.datatypes.network.PortSpec:
    description: A protocol with the ports, or ranges of ports, at either end.
    derived_from: tosca.datatypes.Root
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
        type: tosca.datatypes.network.PortDef
        required: false
      target_range:
        description: The lowest and highest port at the receiving end.
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]
      source:
        description: A single port at the sending end.
        type: tosca.datatypes.network.PortDef
        required: false
      source_range:
        description: The lowest and highest port at the sending end.
        type: range
        required: false
        constraints:
          - in_range: [1, 65535]

interface_types:
  tosca.interfaces.Root:
    description: The ancestor of the other interface types, without operations of its own.

  tosca.interfaces.node.lifecycle.Standard:
    description: The operations that take a node from nothing to running, and back.
    derived_from: tosca.interfaces.Root
    operations: # only 1.3
      create:
        description: Installs or provisions the node.
      configure:
        description: Sets the created node up, before it starts.
      start:
        description: Puts the configured node to work.
      stop:
        description: Halts the node and keeps its data.
      delete:
        description: Removes all that create made.
    create: # only 1.0 to 1.2
      description: Installs or provisions the node.
    configure: # only 1.0 to 1.2
      description: Sets the created node up, before it starts.
    start: # only 1.0 to 1.2
      description: Puts the configured node to work.
    stop: # only 1.0 to 1.2
      description: Halts the node and keeps its data.
    delete: # only 1.0 to 1.2
      description: Removes all that create made.

  tosca.interfaces.relationship.Configure:
    description: The operations that prepare both ends of a relationship and keep them informed.
    derived_from: tosca.interfaces.Root
    operations: # only 1.3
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
    pre_configure_source: # only 1.0 to 1.2
      description: Runs at the source, just before its configure.
    pre_configure_target: # only 1.0 to 1.2
      description: Runs at the target, just before its configure.
    post_configure_source: # only 1.0 to 1.2
      description: Runs at the source, between its configure and its start.
    post_configure_target: # only 1.0 to 1.2
      description: Runs at the target, between its configure and its start.
    add_target: # only 1.0 to 1.2
      description: Introduces a started target instance to the source.
    add_source: # only 1.0 to 1.2
      description: Introduces a started source instance to the target.
    target_changed: # only 1.0 to 1.2
      description: Lets the source react to new values at the target.
    remove_target: # only 1.0 to 1.2
      description: Has the source let go of a target instance.

artifact_types:
  tosca.artifacts.Root:
    description: The ancestor of the other artifact types.

  tosca.artifacts.File:
    description: A file that is passed along as it is.
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Deployment:
    description: Something that a node is made from, such as a package or an image.
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Deployment.Image:
    description: A ready-made image with a system and its software.
    derived_from: tosca.artifacts.Deployment

  tosca.artifacts.Deployment.Image.VM:
    description: A disk image that a virtual machine boots from.
    derived_from: tosca.artifacts.Deployment.Image

  tosca.artifacts.Implementation:
    description: Code that carries out an operation.
    derived_from: tosca.artifacts.Root

  tosca.artifacts.Implementation.Bash:
    description: A script that bash runs, with the operation's inputs in its environment.
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-sh
    file_ext: [sh]

  tosca.artifacts.Implementation.Python:
    description: A Python program that carries out an operation.
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-python
    file_ext: [py]

  tosca.artifacts.template: # only 1.3
    description: A file whose placeholders are filled in before it is used.
    derived_from: tosca.artifacts.Root

group_types:
  tosca.groups.Root:
    description: A named set of nodes that a policy can target as one.
    interfaces: # only 1.0 to 1.2
      Standard:
        type: tosca.interfaces.node.lifecycle.Standard

policy_types:
  tosca.policies.Root:
    description: The ancestor of the other policy types.

  tosca.policies.Placement:
    description: A rule about where its targets may be deployed.
    derived_from: tosca.policies.Root

  tosca.policies.Scaling:
    description: A rule about when its targets gain or lose instances.
    derived_from: tosca.policies.Root

  tosca.policies.Update:
    description: A rule about how its targets move to a new version.
    derived_from: tosca.policies.Root

  tosca.policies.Performance:
    description: A level of service, such as a response time, that its targets should keep.
    derived_from: tosca.policies.Root
