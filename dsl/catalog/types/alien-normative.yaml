tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: tosca-normative-types
  template_author: TOSCA TC
  template_version: 1.0.0-ALIEN20

node_types:
  tosca.nodes.Root:
    description: The ancestor of the other node types, which gives them a lifecycle and plain dependencies.
    abstract: true
    metadata:
      icon: /images/root.png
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
      tosca.interfaces.node.lifecycle.Standard:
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

  tosca.nodes.Compute:
    description: A virtual or physical machine that software is hosted on.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/compute.png
    attributes:
      ip_address:
        description: The machine's private address, under Alien4Cloud's older name.
        type: string
      private_address:
        description: Where other nodes of the deployment reach the machine.
        type: string
      public_ip_address:
        description: The machine's public address, under Alien4Cloud's older name.
        type: string
      public_address:
        description: Where the outside world reaches the machine.
        type: string
    requirements:
      - network:
          description: Networks to put the machine on.
          capability: tosca.capabilities.Connectivity
          occurrences: [0, UNBOUNDED]
    capabilities:
      host:
        description: The processors, memory and disk that hosted software gets.
        type: tosca.capabilities.Container
      os:
        description: The operating system to boot.
        type: tosca.capabilities.OperatingSystem
      scalable:
        description: How many instances there may be.
        type: tosca.capabilities.Scalable
      endpoint:
        description: The secure way in for managing the machine, such as SSH.
        type: tosca.capabilities.Endpoint.Admin
      attach: tosca.capabilities.Attachment

  tosca.nodes.SoftwareComponent:
    description: Software that is installed on a machine, and the parent of the server types.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/software.png
    properties:
      component_version:
        description: The release to install, such as 2.4.1.
        type: version
        required: false
    requirements:
      - host:
          description: The machine to install on.
          capability: tosca.capabilities.Container
          node: tosca.nodes.Compute
          relationship: tosca.relationships.HostedOn

  tosca.nodes.WebServer:
    description: An HTTP server, such as nginx or Apache, that hosts web applications.
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    capabilities:
      data_endpoint: tosca.capabilities.Endpoint
      admin_endpoint: tosca.capabilities.Endpoint.Admin
      host:
        description: Takes the web applications that it serves.
        type: tosca.capabilities.Container
        valid_source_types: [tosca.nodes.WebApplication]

  tosca.nodes.WebApplication:
    description: A site or API that a web server serves.
    derived_from: tosca.nodes.Root
    abstract: true
    capabilities:
      app_endpoint:
        description: Where clients and load balancers reach the application.
        type: tosca.capabilities.Endpoint
    requirements:
      - host:
          description: The web server that serves it.
          capability: tosca.capabilities.Container
          node: tosca.nodes.WebServer
          relationship: tosca.relationships.HostedOn

  tosca.nodes.DBMS:
    description: A database server, such as PostgreSQL, that hosts databases.
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    metadata:
      icon: /images/relational_db.png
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
        type: tosca.capabilities.Container
        valid_source_types: [tosca.nodes.Database]

  tosca.nodes.Database:
    description: One database inside a database server.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/relational_db.png
    properties:
      name:
        description: What clients call the database when they connect.
        type: string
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
          capability: tosca.capabilities.Container
          node: tosca.nodes.DBMS
          relationship: tosca.relationships.HostedOn
    capabilities:
      database_endpoint:
        description: Where applications connect to the database.
        type: tosca.capabilities.Endpoint.Database

  tosca.nodes.ObjectStorage:
    description: A bucket whose objects are read and written through an API.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/objectstore.png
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

  tosca.nodes.BlockStorage:
    description: A volume that is attached to a machine as a disk.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/volume.png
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
      device:
        description: The device that the machine sees, such as /dev/vdb.
        type: string
        required: false
    requirements:
      - attachment: tosca.capabilities.Attachment

  tosca.nodes.Container.Runtime:
    description: An engine, such as Docker or containerd, that runs containers on a machine.
    derived_from: tosca.nodes.SoftwareComponent
    abstract: true
    capabilities:
      host:
        description: Takes the containers that it runs.
        type: tosca.capabilities.Container
      scalable:
        description: How many instances there may be.
        type: tosca.capabilities.Scalable

  tosca.nodes.Container.Application:
    description: An application that is packaged and run as a container.
    derived_from: tosca.nodes.Root
    abstract: true
    requirements:
      - host:
          description: The engine that runs the container.
          capability: tosca.capabilities.Container
          node: tosca.nodes.Container.Runtime
          relationship: tosca.relationships.HostedOn

  tosca.nodes.LoadBalancer:
    description: One public address that spreads requests over the applications behind it.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/loadbalancer.png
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

  tosca.nodes.Network:
    description: A network to create, or an existing one to put machines on.
    derived_from: tosca.nodes.Root
    abstract: true
    metadata:
      icon: /images/network.png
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
    capabilities:
      connection:
        description: Takes the machines that join the network.
        type: tosca.capabilities.Connectivity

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
      tosca.interfaces.relationship.Configure:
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
        remove_target:
          description: Has the source let go of a target instance.
        remove_source:
          description: Has the target let go of a source instance.
        target_changed:
          description: Lets the source react to new values at the target.
        source_changed:
          description: Lets the target react to new values at the source.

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

  tosca.relationships.AttachTo:
    description: A volume is attached to the target machine.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Attachment]

  tosca.relationships.RoutesTo:
    description: The source passes its clients' traffic on to an endpoint of the target.
    derived_from: tosca.relationships.ConnectsTo
    valid_target_types: [tosca.capabilities.Endpoint]

  tosca.relationships.Network:
    description: A machine joins the target network.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.Connectivity]

capability_types:
  tosca.capabilities.Root:
    description: The ancestor of the other capability types.

  tosca.capabilities.Node:
    description: Makes a node a possible target of plain dependencies.
    derived_from: tosca.capabilities.Root

  tosca.capabilities.Container:
    description: Lets other nodes be hosted on this one.
    derived_from: tosca.capabilities.Root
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
        type: integer
        required: false
        constraints:
          - in_range: [1, 65535]
      secure:
        description: Demands an encrypted connection with credentials.
        type: boolean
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

  tosca.capabilities.Connectivity:
    description: Lets machines join a node that is a network.
    derived_from: tosca.capabilities.Root

data_types:
  tosca.datatypes.Root:
    description: The ancestor of the other structured types, which itself takes any map.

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

group_types:
  tosca.groups.Root:
    description: A named set of nodes that a policy can target as one.
    interfaces:
      Standard:
        type: tosca.interfaces.node.lifecycle.Standard

policy_types:
  tosca.policies.Root:
    description: The ancestor of the other policy types.
    abstract: true
    metadata:
      icon: /images/policy_root.png
      a4c_class: fa fa-gavel
      a4c_svg_char: f0e3

  tosca.policies.Placement:
    description: A rule about where its targets may be deployed.
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_placement.png
      a4c_class: fa fa-map-marker
      a4c_svg_char: f041

  tosca.policies.Scaling:
    description: A rule about when its targets gain or lose instances.
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_scaling.png
      a4c_class: fa fa-reply fa-rotate-90
      a4c_svg_char: f112
      a4c_svg_rotate: 90

  tosca.policies.Update:
    description: A rule about how its targets move to a new version.
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_update.png
      a4c_class: fa fa-refresh
      a4c_svg_char: f021

  tosca.policies.Performance:
    description: A level of service, such as a response time, that its targets should keep.
    derived_from: tosca.policies.Root
    abstract: true
    metadata:
      icon: /images/policy_performance.png
      a4c_class: fa fa-tachometer
      a4c_svg_char: f0e4
