# The types that come with Yorc. They extend Alien4Cloud's normative types, so a server has local_storage
# and a volume has attachment here, where Yorc has both in its normative types.
tosca_definitions_version: yorc_tosca_simple_yaml_1_0

metadata: {template_name: yorc-types}
imports: ['alien-base-types:2.0.0']

node_types:
  yorc.nodes.Compute:
    description: A server that Yorc can log in to.
    derived_from: tosca.nodes.Compute
    capabilities:
      endpoint: {type: yorc.capabilities.Endpoint.ProvisioningAdmin}
    requirements:
      - local_storage: {capability: tosca.capabilities.Attachment, node: tosca.nodes.BlockStorage, relationship: tosca.relationships.AttachTo, occurrences: [0, UNBOUNDED]}

relationship_types:
  yorc.relationships.AssignsTo:
    description: Gives a server an address.
    derived_from: tosca.relationships.Root
    valid_target_types: [yorc.capabilities.Assignable]

  yorc.relationships.MemberOf:
    description: Puts a node in a group.
    derived_from: tosca.relationships.Root
    valid_target_types: [yorc.capabilities.Group]

  yorc.relationships.DeploysThrough:
    description: Reaches a server by a jump host.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [yorc.capabilities.SSHBastionHost]

policy_types:
  yorc.policies.Monitoring:
    description: Checks its targets again and again.
    derived_from: tosca.policies.Root
    abstract: true
    properties:
      time_interval: {type: string, default: 5s, description: 'The wait between checks, such as 5s.'}

  yorc.policies.monitoring.HTTPMonitoring:
    description: Checks its targets with an HTTP request.
    derived_from: yorc.policies.Monitoring
    targets: [tosca.nodes.SoftwareComponent]
    properties:
      scheme: {type: string, default: http, constraints: [{valid_values: [http, https]}], description: Whether the request uses TLS.}
      port: {type: integer, default: 80, constraints: [{in_range: [1, 65535]}], description: The port to ask.}
      path: {type: string, required: false, description: The path to ask for.}
      http_headers: {type: map, required: false, entry_schema: {type: string}, description: Headers to send.}
      tls_client: {type: yorc.datatypes.TLSClientConfig, required: false, description: Certificates for https.}

  yorc.policies.monitoring.TCPMonitoring:
    description: Checks that a port accepts connections.
    derived_from: yorc.policies.Monitoring
    targets: [tosca.nodes.Compute, tosca.nodes.SoftwareComponent]
    properties:
      port: {type: integer, constraints: [{in_range: [1, 65535]}], description: The port to try.}

capability_types:
  yorc.capabilities.Endpoint.ProvisioningAdmin:
    description: The endpoint through which Yorc sets a server up.
    derived_from: tosca.capabilities.Endpoint.Admin
    properties:
      credentials: {type: yorc.datatypes.ProvisioningCredential, required: false, description: How to log in.}
      bastion: {type: yorc.datatypes.ProvisioningBastion, required: false, description: A jump host to go through.}

  yorc.capabilities.Assignable:
    description: An address that a server can take.
    derived_from: tosca.capabilities.Root

  yorc.capabilities.Group:
    description: A group that servers can join.
    derived_from: tosca.capabilities.Root

  yorc.capabilities.SSHBastionHost:
    description: Serves as a jump host for other servers.
    derived_from: tosca.capabilities.Node
    properties:
      port: {type: integer, required: false, description: Its SSH port.}
      network_name: {type: string, required: false, description: The network on which it is reached.}
      port_name: {type: string, required: false, description: The network port on which it is reached.}
      use_host_credentials: {type: boolean, required: false, default: true, description: Whether its server's own login is used.}
      credentials: {type: yorc.datatypes.ProvisioningCredential, required: false, description: How to log in.}

artifact_types:
  tosca.artifacts.Implementation.Ansible:
    description: An operation's code as an Ansible playbook.
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-yaml
    file_ext: [yml, yaml]

data_types:
  yorc.datatypes.ProvisioningCredential:
    description: How Yorc logs in to a server.
    derived_from: tosca.datatypes.Credential
    properties:
      token: {type: string, required: false, description: 'A password, which a key makes needless.'}
      user: {type: string, description: The account to log in as.}

  yorc.datatypes.ProvisioningBastion:
    description: A jump host on the way to a server.
    derived_from: tosca.datatypes.Root
    properties:
      use: {type: boolean, default: false, description: Whether to go through it.}
      host: {type: string, description: Its address.}
      port: {type: integer, required: false, default: 22, description: Its SSH port.}
      credentials: {type: yorc.datatypes.ProvisioningCredential, description: How to log in.}

  yorc.datatypes.TLSClientConfig:
    description: How a check makes its TLS connection.
    derived_from: tosca.datatypes.Root
    properties:
      client_cert: {type: string, required: false, description: 'The client''s certificate, in PEM.'}
      client_key: {type: string, required: false, description: 'The client''s key, in PEM.'}
      ca_cert: {type: string, required: false, description: 'The authority to trust, in PEM.'}
      skip_verify: {type: boolean, required: false, description: Whether any certificate will do.}

parts:
  yorc-openstack-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.openstack.Compute:
        description: An OpenStack server.
        derived_from: yorc.nodes.Compute
        properties:
          image: {type: string, required: false, description: The ID of the image to boot.}
          imageName: {type: string, required: false, description: The name of the image to boot.}
          boot_volume: {type: yorc.datatypes.openstack.BootVolume, required: false, description: A volume to boot from instead.}
          flavor: {type: string, required: false, description: The ID of its size.}
          flavorName: {type: string, required: false, description: The name of its size.}
          availability_zone: {type: string, required: false, description: The zone to put it in.}
          region: {type: string, required: false, description: The region to put it in.}
          key_pair: {type: string, required: false, description: The key pair for logging in.}
          security_groups: {type: string, required: false, description: 'Its firewalls, separated by commas.'}
          metadata: {type: map, entry_schema: {type: string}, required: false, description: Entries that the server can read.}
          user_data: {type: string, required: false, description: What cloud-init is given.}
        requirements:
          - group: {capability: yorc.capabilities.Group, node: yorc.nodes.openstack.ServerGroup, relationship: yorc.relationships.MemberOf, occurrences: [0, 1]}

      yorc.nodes.openstack.BlockStorage:
        description: A Cinder volume.
        derived_from: tosca.nodes.BlockStorage
        properties:
          availability_zone: {type: string, required: false, description: The zone to put it in.}
          region: {type: string, required: false, description: The region to put it in.}
          deletable: {type: boolean, required: false, default: false, description: Whether it goes when the deployment does.}
        capabilities:
          attachment: {type: tosca.capabilities.Attachment}

      yorc.nodes.openstack.FloatingIP:
        description: A public address that a server can take.
        derived_from: tosca.nodes.Root
        properties:
          ip: {type: string, required: false, description: An existing address to use.}
          floating_network_name: {type: string, required: false, description: The pool to take a new one from.}
        capabilities:
          connection: {type: yorc.capabilities.openstack.FIPConnectivity}

      yorc.nodes.openstack.Network:
        description: A Neutron network with one subnet.
        derived_from: tosca.nodes.Network
        properties:
          start_ip: {type: string, required: false, description: The first address to hand out.}
          end_ip: {type: string, required: false, description: The last address to hand out.}
          dhcp_enabled: {type: boolean, required: false, default: true, description: Whether servers get their addresses by DHCP.}

      yorc.nodes.openstack.ServerGroup:
        description: A group of servers that are placed by one rule.
        derived_from: tosca.nodes.Root
        properties:
          name: {type: string, description: What it is called.}
          policy: {type: string, description: 'The rule, such as anti-affinity.'}
        attributes:
          id: {type: string, description: The ID that it got.}
        capabilities:
          group: {type: yorc.capabilities.Group, valid_source_types: [yorc.nodes.openstack.Compute]}

    policy_types:
      yorc.openstack.policies.ServerGroupAffinity:
        description: Keeps its servers on one hypervisor.
        derived_from: org.alien4cloud.policies.Affinity
        targets: [tosca.nodes.Compute]
        properties:
          strict: {type: boolean, required: false, default: true, description: Whether the deployment fails if that cannot be had.}

      yorc.openstack.policies.ServerGroupAntiAffinity:
        description: Keeps its servers on different hypervisors.
        derived_from: org.alien4cloud.policies.AntiAffinity
        targets: [tosca.nodes.Compute]
        properties:
          strict: {type: boolean, required: false, default: true, description: Whether the deployment fails if that cannot be had.}

    capability_types:
      yorc.capabilities.openstack.FIPConnectivity:
        description: Offers a floating address.
        derived_from: tosca.capabilities.Connectivity

    artifact_types:
      yorc.artifacts.openstack.Deployment:
        description: Marks an operation that Yorc carries out on OpenStack itself.
        derived_from: tosca.artifacts.Deployment

    data_types:
      yorc.datatypes.openstack.BootVolume:
        description: The volume that an OpenStack server boots from.
        derived_from: tosca.datatypes.Root
        properties:
          uuid: {type: string, required: false, description: 'The image, volume or snapshot to start from.'}
          source: {type: string, constraints: [{valid_values: [blank, image, volume, snapshot]}], description: Which kind of thing that is.}
          destination: {type: string, required: false, constraints: [{valid_values: [volume, local]}], description: Whether it is a volume or a local disk.}
          size: {type: scalar-unit.size, required: false, constraints: [{greater_or_equal: 1 GB}], description: How large it is.}
          volume_type: {type: string, required: false, description: Its class.}
          delete_on_termination: {type: boolean, required: false, default: true, description: Whether it goes with its server.}

  yorc-aws-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.aws.Compute:
        description: An EC2 instance.
        derived_from: yorc.nodes.Compute
        properties:
          image_id: {type: string, description: The AMI to boot.}
          instance_type: {type: string, description: 'Its size, such as t2.micro.'}
          key_name: {type: string, description: The key pair for logging in.}
          security_groups: {type: string, description: 'Its firewalls, separated by commas.'}
          availability_zone: {type: string, required: false, description: The zone to put it in.}
          placement_group: {type: string, required: false, description: The placement group to join.}
          elastic_ips: {type: string, required: false, description: 'Fixed addresses to take, separated by commas.'}
          delete_volume_on_termination: {type: boolean, required: false, default: true, description: Whether the boot disk goes with it.}
        attributes:
          public_dns: {type: string, description: Its name on the internet.}

      yorc.nodes.aws.PublicNetwork:
        description: Gives the instances on it a public address.
        derived_from: tosca.nodes.Network

      yorc.nodes.aws.EBSVolume:
        description: An EBS disk.
        derived_from: tosca.nodes.BlockStorage
        properties:
          device: {type: string, description: 'Where the instance sees it, such as /dev/sdh.'}
          availability_zone: {type: string, description: The zone to put it in.}
          encrypted: {type: boolean, required: false, description: Whether its data is encrypted.}
          kms_key_id: {type: string, required: false, description: The key to encrypt with.}
          volume_type: {type: string, required: false, description: 'Its class, such as gp2.'}
          iops: {type: string, required: false, description: The operations per second to reserve.}
          tags: {type: map, required: false, entry_schema: {type: string}, description: Tags to give it.}
          deletable: {type: boolean, required: false, default: false, description: Whether it goes when the deployment does.}
        capabilities:
          attachment: {type: tosca.capabilities.Attachment}

  yorc-google-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.google.Compute:
        description: A Compute Engine server.
        derived_from: yorc.nodes.Compute
        properties:
          image_project: {type: string, required: false, description: The project that has the image.}
          image_family: {type: string, required: false, description: 'A family, whose newest image is booted.'}
          image: {type: string, required: false, description: The image to boot.}
          machine_type: {type: string, default: n1-standard-1, description: Its size.}
          zone: {type: string, description: The zone to put it in.}
          description: {type: string, required: false, description: A note on what it is for.}
          labels: {type: string, required: false, description: 'Labels as key=value, separated by commas.'}
          metadata: {type: string, required: false, description: 'Entries as key=value, separated by commas.'}
          no_address: {type: boolean, required: false, description: Whether it stays off the internet.}
          preemptible: {type: boolean, required: false, description: Whether Google may stop it at any time.}
          scopes: {type: string, required: false, description: The APIs that it may call.}
          service_account: {type: string, required: false, description: The account that it acts as.}
          tags: {type: string, required: false, description: 'Network tags, separated by commas.'}
          scratch_disks: {type: list, required: false, entry_schema: {type: yorc.datatypes.google.ScratchDisk}, description: Its local disks.}
        requirements:
          - assignment: {capability: yorc.capabilities.Assignable, node: yorc.nodes.google.Address, relationship: yorc.relationships.AssignsTo, occurrences: [0, UNBOUNDED]}

      yorc.nodes.google.Subnetwork:
        description: A subnet of a Google Cloud network.
        derived_from: tosca.nodes.Network
        properties:
          name: {type: string, description: What it is called.}
          network: {type: string, description: The network that it is part of.}
          ip_cidr_range: {type: string, description: 'Its addresses, such as 10.0.0.0/24.'}
          project: {type: string, required: false, description: The project that owns it.}
          region: {type: string, description: The region to put it in.}
          enable_flow_logs: {type: boolean, required: false, description: Whether its traffic is logged.}
          private_ip_google_access: {type: boolean, required: false, description: Whether private servers reach Google's APIs.}
          secondary_ip_ranges: {type: list, entry_schema: {type: yorc.datatypes.google.IPRange}, required: false, description: 'Further ranges, for containers.'}
        attributes:
          gateway_ip: {type: string, description: Its router's address.}
          network_name: {type: string, description: The name of the network.}
          subnetwork_name: {type: string, description: The name that it got.}

      yorc.nodes.google.PrivateNetwork:
        description: A VPC network on Google Cloud.
        derived_from: tosca.nodes.Network
        properties:
          auto_create_subnetworks: {type: boolean, required: false, default: false, description: Whether each region gets a subnet.}
          routing_mode: {type: string, required: false, description: Whether routes are REGIONAL or GLOBAL.}
          description: {type: string, required: false, description: A note on what it is for.}
          network_name: {type: string, required: false, description: The name of the network.}
          cidr: {type: string, required: false, description: The range of its first subnet.}
          cidr_region: {type: string, required: false, description: The region of that subnet.}
          project: {type: string, required: false, description: The project that owns it.}
          custom_subnetworks: {type: list, entry_schema: {type: yorc.datatypes.google.Subnetwork}, required: false, description: Further subnets.}
        attributes:
          network_name: {type: string, description: The name of the network.}

      yorc.nodes.google.Address:
        description: A fixed address on Google Cloud.
        derived_from: tosca.nodes.Root
        properties:
          addresses: {type: string, required: false, description: 'Existing addresses to use, separated by commas.'}
          address_type: {type: string, required: false, description: INTERNAL or EXTERNAL.}
          description: {type: string, required: false, description: A note on what it is for.}
          network_tier: {type: string, required: false, description: PREMIUM or STANDARD.}
          subnetwork: {type: string, required: false, description: The subnet of an internal address.}
          labels: {type: string, required: false, description: 'Labels as key=value, separated by commas.'}
          region: {type: string, required: false, description: The region to put it in.}
          project: {type: string, required: false, description: The project that owns it.}
        attributes:
          ip_address: {type: string, description: The address that it got.}
        capabilities:
          assignment: {type: yorc.capabilities.Assignable}

      yorc.nodes.google.PersistentDisk:
        description: A disk on Google Cloud.
        derived_from: tosca.nodes.BlockStorage
        properties:
          description: {type: string, required: false, description: A note on what it is for.}
          type: {type: string, required: false, description: 'Its class, such as pd-ssd.'}
          labels: {type: string, required: false, description: 'Labels as key=value, separated by commas.'}
          zone: {type: string, description: The zone to put it in.}
          deletable: {type: boolean, required: false, default: false, description: Whether it goes when the deployment does.}
          disk_encryption_key: {type: yorc.datatypes.google.EncryptionKey, required: false, description: The key to encrypt it with.}
          image_id: {type: string, required: false, description: An image to fill it from.}
          image_encryption_key: {type: yorc.datatypes.google.EncryptionKey, required: false, description: The key of that image.}
          snapshot_id: {type: string, required: false, description: A snapshot to fill it from.}
          snapshot_encryption_key: {type: yorc.datatypes.google.EncryptionKey, required: false, description: The key of that snapshot.}
        capabilities:
          attachment: {type: tosca.capabilities.Attachment}

    relationship_types:
      yorc.relationships.google.AttachesTo:
        description: Attaches a disk to a Google Cloud server.
        derived_from: tosca.relationships.AttachTo
        valid_target_types: [tosca.capabilities.Attachment]
        properties:
          mode: {type: string, required: false, description: Whether the server may write to it.}
        attributes:
          device: {type: string, description: Where the server sees it.}

      yorc.relationships.google.Network:
        description: Puts a Google Cloud server on a network.
        derived_from: tosca.relationships.Network
        valid_target_types: [tosca.capabilities.Connectivity]
        properties:
          subnet: {type: string, required: false, description: The subnet to take an address from.}

    artifact_types:
      yorc.artifacts.google.Deployment:
        description: Marks an operation that Yorc carries out on Google Cloud itself.
        derived_from: tosca.artifacts.Deployment

    data_types:
      yorc.datatypes.google.EncryptionKey:
        description: A key of your own for a disk.
        derived_from: tosca.datatypes.Root
        properties:
          raw_key: {type: string, required: false, description: 'The key, in base64.'}
          sha256: {type: string, required: false, description: The key's hash.}

      yorc.datatypes.google.IPRange:
        description: A named range of addresses.
        derived_from: tosca.datatypes.Root
        properties:
          name: {type: string, description: What it is called.}
          ip_cidr_range: {type: string, description: 'Its addresses, such as 10.0.0.0/24.'}

      yorc.datatypes.google.Subnetwork:
        description: A subnet that is made with its network.
        derived_from: tosca.datatypes.Root
        properties:
          name: {type: string, description: What it is called.}
          ip_cidr_range: {type: string, description: 'Its addresses, such as 10.0.0.0/24.'}
          project: {type: string, required: false, description: The project that owns it.}
          region: {type: string, description: The region to put it in.}
          enable_flow_logs: {type: boolean, required: false, description: Whether its traffic is logged.}
          private_ip_google_access: {type: boolean, required: false, description: Whether private servers reach Google's APIs.}
          secondary_ip_ranges: {type: list, entry_schema: {type: yorc.datatypes.google.IPRange}, required: false, description: 'Further ranges, for containers.'}

      yorc.datatypes.google.ScratchDisk:
        description: A local disk that goes with its server.
        derived_from: tosca.datatypes.Root
        properties:
          interface: {type: string, required: false, description: 'How it is attached: SCSI or NVME.'}

  yorc-hostspool-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.hostspool.Compute:
        description: A server taken from a pool of existing hosts.
        derived_from: yorc.nodes.Compute
        properties:
          shareable: {type: boolean, required: false, default: false, description: Whether other deployments may use the host too.}
          filters: {type: list, entry_schema: {type: string}, required: false, description: Tests on the labels of the host.}
        attributes:
          hostname: {type: string, description: The host's name in the pool.}
        capabilities:
          endpoint: {type: yorc.capabilities.Endpoint.ProvisioningAdmin}
          host: {type: yorc.capabilities.hostspool.Container}

    policy_types:
      yorc.policies.hostspool.Placement:
        description: Says how a host is picked from the pool.
        derived_from: tosca.policies.Placement
        abstract: true

      yorc.policies.hostspool.WeightBalancedPlacement:
        description: Picks the host that is least in use.
        derived_from: yorc.policies.hostspool.Placement
        targets: [tosca.nodes.Compute]

      yorc.policies.hostspool.BinPackingPlacement:
        description: Fills one host before it takes the next.
        derived_from: yorc.policies.hostspool.Placement
        targets: [tosca.nodes.Compute]

    capability_types:
      yorc.capabilities.hostspool.Container:
        description: A pooled host's room for software.
        derived_from: tosca.capabilities.Container
        properties:
          resources: {type: list, entry_schema: {type: yorc.datatypes.hostspool.GenericResource}, required: false, description: 'Countable things that it must have, such as GPUs.'}

    data_types:
      yorc.datatypes.hostspool.GenericResource:
        description: A countable thing that a pooled host has.
        derived_from: tosca.datatypes.Root
        properties:
          name: {type: string, description: 'What it is, such as gpu.'}
          ids: {type: list, required: false, entry_schema: {type: string}, description: 'Which ones each instance gets, separated by commas.'}
          number: {type: integer, required: false, description: 'How many, where any will do.'}

  yorc-slurm-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.slurm.Compute:
        description: A machine that Slurm allocates.
        derived_from: yorc.nodes.Compute
        properties:
          gres: {type: string, required: false, description: 'Generic resources to ask for, such as gpu:1.'}
          constraint: {type: string, required: false, description: Features that the machine must have.}
          partition: {type: string, required: false, description: The queue to take it from.}
          job_name: {type: string, required: false, description: What the queue calls the allocation.}
          account: {type: string, description: Who is charged for it.}
          reservation: {type: string, description: The reservation to draw on.}
        attributes:
          cuda_visible_devices: {type: string, description: The GPUs that it got.}
          job_id: {type: string, description: The number that Slurm gave it.}
          partition: {type: string, description: The queue to take it from.}

      yorc.nodes.slurm.Job:
        description: A batch job on a Slurm cluster.
        derived_from: org.alien4cloud.nodes.Job
        properties:
          slurm_options: {type: yorc.datatypes.slurm.JobOptions, required: false, description: What it asks of Slurm.}
          working_directory: {type: string, required: false, description: The folder that it runs in.}
          execution_options: {type: yorc.datatypes.slurm.ExecutionOptions, description: What it runs.}
          monitoring_time_interval: {type: string, required: false, description: 'The wait between looks at its state, such as 5s.'}
          environment_file: {type: string, required: false, description: A script to source before it is submitted.}
          credentials: {type: tosca.datatypes.Credential, required: false, description: How to log in.}
        attributes:
          job_id: {type: string, description: The number that Slurm gave it.}

      yorc.nodes.slurm.SingularityJob:
        description: A Slurm job that runs in a Singularity container.
        derived_from: yorc.nodes.slurm.Job
        properties:
          singularity_command_options: {type: list, required: false, entry_schema: {type: string}, description: Flags for singularity.}
          singularity_debug: {type: boolean, required: false, default: false, description: Whether singularity logs everything.}

    capability_types:
      yorc.capabilities.slurm.Endpoint:
        description: The endpoint of a machine that Slurm has allocated.
        derived_from: yorc.capabilities.Endpoint.ProvisioningAdmin
        properties:
          credentials: {type: yorc.datatypes.ProvisioningCredential, required: false, description: How to log in.}

    artifact_types:
      yorc.artifacts.Deployment.SlurmJob:
        description: Marks an operation that Yorc submits to Slurm.
        derived_from: tosca.artifacts.Deployment

      yorc.artifacts.Deployment.SlurmJobBatch:
        description: A batch script for Slurm.
        derived_from: yorc.artifacts.Deployment.SlurmJob

      yorc.artifacts.Deployment.SlurmJobImage:
        description: A container image that a Slurm job runs.
        derived_from: yorc.artifacts.Deployment.SlurmJob

    data_types:
      yorc.datatypes.slurm.JobOptions:
        description: What a job asks of Slurm.
        derived_from: tosca.datatypes.Root
        properties:
          name: {type: string, required: false, description: What the queue calls it.}
          tasks: {type: integer, required: false, default: 1, description: How many tasks it has.}
          nodes: {type: integer, required: false, default: 1, description: How many machines it gets.}
          cpus_per_task: {type: integer, required: false, description: The processors for each task.}
          mem_per_node: {type: scalar-unit.size, required: false, constraints: [{greater_or_equal: 0 KB}], description: The memory on each machine.}
          time: {type: string, required: false, description: The longest that it may run.}
          account: {type: string, description: Who is charged for it.}
          reservation: {type: string, description: The reservation to draw on.}
          extra_options: {type: list, required: false, entry_schema: {type: string}, description: Further flags for sbatch.}

      yorc.datatypes.slurm.ExecutionOptions:
        description: What a job runs.
        derived_from: tosca.datatypes.Root
        properties:
          command: {type: string, required: false, description: A command in place of a script.}
          args: {type: list, required: false, entry_schema: {type: string}, description: The command's arguments.}
          env_vars: {type: list, required: false, entry_schema: {type: string}, description: 'Variables, each as NAME=value.'}
          in_script_options: {type: list, required: false, entry_schema: {type: string}, description: 'Lines for the head of the script, each starting with a hash.'}

  yorc-kubernetes-types:
    imports: ['yorc-types:1.1.0']
    node_types:
      yorc.nodes.kubernetes.api.types.DeploymentResource:
        description: A Kubernetes Deployment.
        derived_from: org.alien4cloud.kubernetes.api.types.DeploymentResource
        attributes:
          replicas: {type: integer, description: How many pods it has now.}

      yorc.nodes.kubernetes.api.types.StatefulSetResource:
        description: A Kubernetes StatefulSet.
        derived_from: org.alien4cloud.kubernetes.api.types.StatefulSetResource
        attributes:
          replicas: {type: integer, description: How many pods it has now.}

      yorc.nodes.kubernetes.api.types.JobResource:
        description: A Kubernetes Job.
        derived_from: org.alien4cloud.kubernetes.api.types.JobResource

      yorc.nodes.kubernetes.api.types.ServiceResource:
        description: A Kubernetes Service.
        derived_from: org.alien4cloud.kubernetes.api.types.ServiceResource

      yorc.nodes.kubernetes.api.types.SimpleResource:
        description: Another kind of Kubernetes object.
        derived_from: org.alien4cloud.kubernetes.api.types.SimpleResource

    artifact_types:
      yorc.artifacts.Deployment.Kubernetes:
        description: Marks an operation that Yorc carries out on Kubernetes itself.
        derived_from: tosca.artifacts.Deployment
