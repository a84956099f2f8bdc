# The VNFD types of ETSI GS NFV-SOL 001. A line whose comment names editions
# belongs, with all that is nested in it, to those editions alone.
tosca_definitions_version: tosca_simple_yaml_1_2 # only 2.5.1 to 2.8.1
tosca_definitions_version: tosca_simple_yaml_1_3 # only 3.3.1 to 4.4.1
description: The types of an ETSI NFV descriptor for a virtualised network function.

metadata:
  template_name: etsi_nfv_sol001_vnfd_types
  template_version: 2.5.1 # only 2.5.1
  template_version: 2.6.1 # only 2.6.1
  template_version: 2.7.1 # only 2.7.1
  template_version: 2.8.1 # only 2.8.1
  template_version: 3.3.1 # only 3.3.1
  template_version: 3.5.1 # only 3.5.1
  template_version: 3.6.1 # only 3.6.1
  template_version: 3.7.1 # only 3.7.1
  template_version: 4.2.1 # only 4.2.1
  template_version: 4.3.1 # only 4.3.1
  template_version: 4.4.1 # only 4.4.1

imports:
  - etsi_nfv_sol001_common_types.yaml

node_types:
  tosca.nodes.nfv.VNF:
    description: A virtualised network function as a whole. Derive your own type from it, and give that a topology for each flavour.
    derived_from: tosca.nodes.Root
    properties:
      descriptor_id:
        description: The id of this descriptor, which is unique in the world.
        type: string
        required: true
      ext_invariant_id: # only 4.3.1 to 4.4.1
        description: An id shared by all descriptors that look the same from outside.
        type: string
        required: false
      descriptor_version:
        description: The version of this descriptor.
        type: string
        required: true
      provider:
        description: Who supplies it.
        type: string
        required: true
      product_name:
        description: The product's name, which stays the same across versions.
        type: string
        required: true
      software_version:
        description: The version of the software inside.
        type: string
        required: true
      product_info_name:
        description: The product's name as it is shown to people.
        type: string
        required: false
      product_info_description:
        description: What the product does, for people to read.
        type: string
        required: false
      vnfm_info:
        description: The managers that can run it, such as etsivnfm:v2.6.1.
        type: list
        entry_schema: {type: string} # only 2.5.1
        entry_schema: {type: string, constraints: [{pattern: '(^etsivnfm:v[0-9]?[0-9]\.[0-9]?[0-9]\.[0-9]?[0-9]$)|(^[0-9]+:[a-zA-Z0-9.-]+$)'}]} # only 2.6.1 to 4.4.1
        required: true
      localization_languages:
        description: The languages that it speaks.
        type: list
        entry_schema: {type: string}
        required: false
      default_localization_language:
        description: The language that it speaks unless another is chosen.
        type: string
        required: false
      configurable_properties: # only 3.7.1, 4.3.1 to 4.4.1
        description: The settings that can be changed once it is deployed.
        type: tosca.datatypes.nfv.VnfConfigurableProperties
        required: false
      modifiable_attributes: # only 3.7.1, 4.3.1 to 4.4.1
        description: What can be edited in its record.
        type: tosca.datatypes.nfv.VnfInfoModifiableAttributes
        required: false
      lcm_operations_configuration:
        description: The limits and options of its lifecycle operations.
        type: tosca.datatypes.nfv.VnfLcmOperationsConfiguration
        required: false
      monitoring_parameters:
        description: The measurements to collect for it.
        type: list # only 2.5.1 to 3.3.1
        type: map # only 3.5.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VnfMonitoringParameter}
        required: false
      flavour_id:
        description: The deployment flavour, which picks the topology that stands for it.
        type: string
        required: true
      flavour_description:
        description: What sets this flavour apart.
        type: string
        required: true
      vnf_profile: # only 2.6.1 to 4.4.1
        description: How a network service sizes it.
        type: tosca.datatypes.nfv.VnfProfile
        required: false
    attributes: # only 3.3.1 to 4.4.1
      scale_status:
        description: The present level of each scaling aspect.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.ScaleInfo}
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1]
    interfaces:
      Vnflcm:
        type: tosca.interfaces.nfv.Vnflcm
      VnfIndicator: # only 3.7.1, 4.3.1 to 4.4.1
        type: tosca.interfaces.nfv.VnfIndicator

  tosca.nodes.nfv.VnfExtCp:
    description: A port through which an inner virtual link is reached from outside the VNF.
    derived_from: tosca.nodes.nfv.Cp
    properties:
      virtual_network_interface_requirements:
        description: What it demands of its virtual network card.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VirtualNetworkInterfaceRequirements}
        required: false
    requirements:
      - external_virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1] # only 2.7.1 to 4.4.1
      - internal_virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [1, 1] # only 2.7.1 to 4.4.1

  tosca.nodes.nfv.Vdu.Compute:
    description: A virtual machine that is one component of a VNF.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: true
      boot_order:
        description: Says in which order its disks are tried at start-up.
        type: list # only 2.5.1 to 2.6.1
        type: boolean # only 2.7.1 to 4.4.1
        entry_schema: {type: string} # only 2.5.1 to 2.6.1
        required: false # only 2.5.1 to 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false # only 2.8.1 to 4.4.1
      nfvi_constraints:
        description: Demands on where it runs, such as a secure host.
        type: list # only 2.5.1 to 2.6.1
        type: map # only 2.7.1 to 4.4.1
        entry_schema: {type: string}
        required: false
      monitoring_parameters:
        description: The measurements to collect for it.
        type: list # only 2.5.1 to 3.3.1
        type: map # only 3.5.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VnfcMonitoringParameter}
        required: false
      configurable_properties: # only 3.7.1, 4.3.1 to 4.4.1
        description: The settings that can be changed once it is deployed.
        type: tosca.datatypes.nfv.VnfcConfigurableProperties
        required: false
      vdu_profile:
        description: How many copies may run.
        type: tosca.datatypes.nfv.VduProfile
        required: true
      sw_image_data: # only 2.5.1 to 3.5.1
        description: What is known about its image.
        type: tosca.datatypes.nfv.SwImageData
        required: false
        status: deprecated # only 3.3.1 to 3.5.1
      boot_data:
        description: What it is handed when it first starts.
        type: string # only 2.5.1 to 2.6.1
        type: tosca.datatypes.nfv.BootData # only 2.7.1 to 4.4.1
        required: false
    capabilities:
      virtual_compute:
        type: tosca.capabilities.nfv.VirtualCompute
        occurrences: [1, 1]
      virtual_binding:
        type: tosca.capabilities.nfv.VirtualBindable
        occurrences: [1, UNBOUNDED]
    requirements:
      - virtual_storage:
          capability: tosca.capabilities.nfv.VirtualStorage
          relationship: tosca.relationships.nfv.AttachesTo
          occurrences: [0, UNBOUNDED]

  tosca.nodes.nfv.Vdu.VirtualBlockStorage:
    description: A virtual disk that a VDU can attach.
    derived_from: tosca.nodes.Root
    properties:
      virtual_block_storage_data:
        description: Its size and features.
        type: tosca.datatypes.nfv.VirtualBlockStorageData
        required: true
      sw_image_data: # only 2.5.1 to 3.5.1
        description: What is known about its image.
        type: tosca.datatypes.nfv.SwImageData
        required: false
        status: deprecated # only 3.3.1 to 3.5.1
      per_vnfc_instance: # only 4.2.1 to 4.4.1
        description: True if each copy of the VDU gets its own, false if they share one.
        type: boolean
        required: true
        default: true
      nfvi_maintenance_info: # only 3.6.1 to 4.4.1
        description: What it needs when the infrastructure under it is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false
    capabilities:
      virtual_storage:
        type: tosca.capabilities.nfv.VirtualStorage

  tosca.nodes.nfv.Vdu.VirtualObjectStorage:
    description: An object store that a VDU can use.
    derived_from: tosca.nodes.Root
    properties:
      virtual_object_storage_data:
        description: Its size.
        type: tosca.datatypes.nfv.VirtualObjectStorageData
        required: true
      per_vnfc_instance: # only 4.2.1 to 4.4.1
        description: True if each copy of the VDU gets its own, false if they share one.
        type: boolean
        required: true
        default: true
      nfvi_maintenance_info: # only 3.6.1 to 4.4.1
        description: What it needs when the infrastructure under it is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false
    capabilities:
      virtual_storage:
        type: tosca.capabilities.nfv.VirtualStorage

  tosca.nodes.nfv.Vdu.VirtualFileStorage:
    description: A shared file system that VDUs mount over a virtual link.
    derived_from: tosca.nodes.Root
    properties:
      virtual_file_storage_data:
        description: Its size and protocol.
        type: tosca.datatypes.nfv.VirtualFileStorageData
        required: true
      per_vnfc_instance: # only 4.2.1 to 4.4.1
        description: True if each copy of the VDU gets its own, false if they share one.
        type: boolean
        required: true
        default: true
      nfvi_maintenance_info: # only 3.6.1 to 4.4.1
        description: What it needs when the infrastructure under it is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false
    capabilities:
      virtual_storage:
        type: tosca.capabilities.nfv.VirtualStorage
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [1, 1] # only 2.7.1 to 4.4.1

  tosca.nodes.nfv.VduCp:
    description: A port of a VDU, which joins it to a virtual link.
    derived_from: tosca.nodes.nfv.Cp
    properties:
      bitrate_requirement:
        description: The throughput that it needs, in megabits per second.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
      virtual_network_interface_requirements:
        description: What it demands of its virtual network card.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VirtualNetworkInterfaceRequirements}
        required: false
      order:
        description: Its place among the VDU's network cards, counted from 0.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
      vnic_type:
        description: The kind of network card, such as normal or direct-physical.
        type: string
        required: false
        constraints: [{valid_values: [normal, virtio, direct-physical]}] # only 2.5.1 to 2.6.1
        constraints: [{valid_values: [normal, macvtap, direct, baremetal, virtio-forwarder, direct-physical, smart-nic]}] # only 2.7.1 to 3.7.1
        constraints: [{valid_values: [normal, macvtap, direct, baremetal, virtio-forwarder, direct-physical, smart-nic, bridge, ipvlan, loopback, macvlan, ptp, vlan, host-device]}] # only 4.2.1 to 4.4.1
    capabilities: # only 3.5.1 to 4.4.1
      trunk_binding:
        type: tosca.capabilities.nfv.TrunkBindable
        occurrences: [0, UNBOUNDED]
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1] # only 2.6.1 to 3.3.1
          occurrences: [1, 1] # only 3.5.1 to 4.4.1
      - virtual_binding:
          capability: tosca.capabilities.nfv.VirtualBindable
          node: tosca.nodes.nfv.Vdu.Compute # only 2.5.1 to 3.7.1
          relationship: tosca.relationships.nfv.VirtualBindsTo
          occurrences: [0, 1] # only 2.6.1, 3.5.1 to 4.4.1
          occurrences: [1, 1] # only 2.7.1 to 3.3.1

  tosca.nodes.nfv.VnfVirtualLink:
    description: A network inside a VNF.
    derived_from: tosca.nodes.Root
    properties:
      connectivity_type:
        description: What it carries, and in which shape.
        type: tosca.datatypes.nfv.ConnectivityType
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      test_access:
        description: The ways in which it can be probed.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [passive_monitoring, active_loopback]}]}
        required: false
      vl_profile:
        description: Its throughput, quality and protocols.
        type: tosca.datatypes.nfv.VlProfile
        required: true
      monitoring_parameters:
        description: The measurements to collect for it.
        type: list # only 2.5.1 to 3.3.1
        type: map # only 3.5.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VirtualLinkMonitoringParameter}
        required: false
      nfvi_maintenance_info: # only 3.6.1 to 4.4.1
        description: What it needs when the infrastructure under it is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false
      externally_managed: # only 3.6.1 to 3.7.1, 4.3.1 to 4.4.1
        description: Whether a network that exists already may, or must, be used for it.
        type: string
        entry_schema: {type: string, constraints: [{valid_values: [allowed, required]}]} # only 3.6.1
        required: false
        constraints: [{valid_values: [allowed, required]}] # only 3.7.1, 4.3.1 to 4.4.1
    capabilities:
      virtual_linkable:
        type: tosca.capabilities.nfv.VirtualLinkable

  tosca.nodes.nfv.VipCp: # only 2.7.1 to 4.4.1
    description: A virtual IP address that several ports share.
    derived_from: tosca.nodes.nfv.Cp
    properties:
      dedicated_ip_address: # only 3.5.1 to 4.4.1
        description: Whether the address differs from those of all the ports behind it.
        type: boolean
        required: true
        default: true
      vip_function:
        description: Whether it serves for failover or for spreading load.
        type: string
        required: true
        constraints: [{valid_values: [high_availability, load_balance]}]
    requirements:
      - target:
          capability: tosca.capabilities.Node
          node: tosca.nodes.nfv.VduCp # only 3.5.1 to 4.4.1
          relationship: tosca.relationships.DependsOn
          occurrences: [1, UNBOUNDED]
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VipVirtualLinksTo
          occurrences: [1, 1]

  tosca.nodes.nfv.VduSubCp: # only 3.5.1 to 4.4.1
    description: A subport that reaches one more network through a VDU's trunk port.
    derived_from: tosca.nodes.nfv.VduCp
    properties:
      segmentation_type:
        description: How its traffic is tagged within the trunk.
        type: string
        required: false
        constraints: [{valid_values: [vlan, inherit]}]
      segmentation_id:
        description: The tag of its traffic within the trunk.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
    requirements:
      - trunk_binding:
          capability: tosca.capabilities.nfv.TrunkBindable
          node: tosca.nodes.nfv.VduCp
          relationship: tosca.relationships.nfv.TrunkBindsTo
          occurrences: [1, 1]

  tosca.nodes.nfv.Vdu.OsContainer: # only 4.2.1 to 4.4.1
    description: One container, with the resources that it needs.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: true
      requested_cpu_resources:
        description: The processor time reserved for it, in thousandths of a core.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
      cpu_resource_limit:
        description: The most processor time that it may use, in thousandths of a core.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
      requested_memory_resources:
        description: The memory reserved for it.
        type: scalar-unit.size
        required: false
      memory_resource_limit:
        description: The most memory that it may use.
        type: scalar-unit.size
        required: false
      requested_ephemeral_storage_resources:
        description: The scratch space reserved for it.
        type: scalar-unit.size
        required: false
      ephemeral_storage_resource_limit:
        description: The most scratch space that it may use.
        type: scalar-unit.size
        required: false
      extended_resource_requests:
        description: Special resources that it needs, such as a GPU.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.ExtendedResourceData}
        required: false
        constraints: [{min_length: 1}]
      huge_pages_resources:
        description: The huge pages that it needs, by size.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.Hugepages}
        required: false
      cpu_pinning_requirements: # only 4.3.1 to 4.4.1
        description: How it is tied to physical cores.
        type: tosca.datatypes.nfv.VirtualCpuPinning
        required: false
    capabilities:
      container_deployable:
        type: tosca.capabilities.nfv.ContainerDeployable
        occurrences: [1, UNBOUNDED]

  tosca.nodes.nfv.Vdu.OsContainerDeployableUnit: # only 4.2.1 to 4.4.1
    description: Containers that are deployed together as one component of a VNF, like a pod.
    derived_from: tosca.nodes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: true
      logical_node:
        description: Demands on how its resources are grouped within a host.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.LogicalNodeData}
        required: false
      requested_additional_capabilities:
        description: Extras that it asks of the infrastructure, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.RequestedAdditionalCapability}
        required: false
      nfvi_constraints:
        description: Demands on where it runs, such as a secure host.
        type: map
        entry_schema: {type: string}
        required: false
      configurable_properties: # only 4.3.1 to 4.4.1
        description: The settings that can be changed once it is deployed.
        type: tosca.datatypes.nfv.VnfcConfigurableProperties
        required: false
      vdu_profile:
        description: How many copies may run.
        type: tosca.datatypes.nfv.VduProfile
        required: true
      mcio_constraint_params:
        description: The placement rules that its chart can be given.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [affinity_nfvi_pop, affinity_zone, affinity_zone_group, affinity_nfvi_node, affinity_cis_node, anti_affinity_nfvi_pop, anti_affinity_zone, anti_affinity_zone_group, anti_affinity_nfvi_node, anti_affinity_cis_node, local_affinity_nfvi_pop, local_affinity_zone, local_affinity_zoneGroup, local_affinity_nfvi_node, local_affinity_cis_node, local_anti_affinity_nfvi_pop, local_anti_affinity_zone, local_anti_affinity_zone_group, local_anti_affinity_nfvi_node, local_anti_affinity_cis_node, node_additional_capability_ssd, node_additional_capability_dpdk, node_additional_capability_sriov, node_additional_capability_gpu, node_additional_capability_fpga, node_additional_capability_cpu_pin, node_capability_logical_numa, node_pool]}]}
        required: false
      mcio_identification_data: # only 4.3.1 to 4.4.1
        description: The Kubernetes object that runs it.
        type: tosca.datatypes.nfv.McioIdentificationData
    capabilities:
      virtual_binding:
        type: tosca.capabilities.nfv.VirtualBindable
        occurrences: [0, UNBOUNDED]
      associable:
        type: tosca.capabilities.nfv.AssociableVdu
        occurrences: [1, 1]
    requirements:
      - virtual_storage:
          capability: tosca.capabilities.nfv.VirtualStorage
          relationship: tosca.relationships.nfv.AttachesTo
          occurrences: [0, UNBOUNDED]
      - container:
          capability: tosca.capabilities.nfv.ContainerDeployable
          relationship: tosca.relationships.nfv.DeploysTo
          occurrences: [1, UNBOUNDED]

  tosca.nodes.nfv.Mciop: # only 4.2.1 to 4.4.1
    description: A package, such as a Helm chart, that deploys container units.
    derived_from: tosca.nodes.Root
    requirements:
      - associatedVdu:
          capability: tosca.capabilities.nfv.AssociableVdu
          node: tosca.nodes.nfv.Vdu.OsContainerDeployableUnit
          relationship: tosca.relationships.nfv.MciopAssociates
          occurrences: [1, UNBOUNDED]

  tosca.nodes.nfv.VirtualCp: # only 4.2.1 to 4.4.1
    description: An address at which a set of container units is reached, like a Kubernetes service.
    derived_from: tosca.nodes.nfv.Cp
    properties:
      additionalServiceData:
        description: The services that are offered through it.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.AdditionalServiceData}
        required: true # only 4.2.1
        required: false # only 4.3.1 to 4.4.1
      address_pool_name_configurable: # only 4.4.1
        description: Whether the pool that its address comes from can be chosen at deployment.
        type: boolean
        required: true
        default: false
    requirements:
      - target:
          capability: tosca.capabilities.Node
          node: tosca.nodes.nfv.Vdu.OsContainerDeployableUnit # only 4.3.1 to 4.4.1
          relationship: tosca.relationships.DependsOn
          occurrences: [1, UNBOUNDED]
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1]

relationship_types:
  tosca.relationships.nfv.VirtualBindsTo:
    description: Makes a connection point a port of a VDU.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.VirtualBindable]

  tosca.relationships.nfv.AttachesTo:
    description: Attaches storage to a VDU.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.nfv.VirtualStorage]

  tosca.relationships.nfv.TrunkBindsTo: # only 3.5.1 to 4.4.1
    description: Makes a subport part of a trunk.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.TrunkBindable]

  tosca.relationships.nfv.DeploysTo: # only 4.2.1 to 4.4.1
    description: Runs a container within a deployable unit.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.ContainerDeployable]

  tosca.relationships.nfv.MciopAssociates: # only 4.2.1 to 4.4.1
    description: Says that a chart deploys a unit.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.AssociableVdu]

capability_types:
  tosca.capabilities.nfv.VirtualBindable:
    description: Lets connection points belong to a VDU.
    derived_from: tosca.capabilities.Node

  tosca.capabilities.nfv.VirtualCompute:
    description: The processors, memory and local disks of a VDU.
    derived_from: tosca.capabilities.Node
    properties:
      logical_node:
        description: Demands on how its resources are grouped within a host.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.LogicalNodeData}
        required: false
      requested_additional_capabilities:
        description: Extras that it asks of the infrastructure, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.RequestedAdditionalCapability}
        required: false
      compute_requirements:
        description: Further demands, as names and values.
        type: map
        entry_schema: {type: string}
        required: false
      virtual_memory:
        description: Its memory.
        type: tosca.datatypes.nfv.VirtualMemory
        required: true
      virtual_cpu:
        description: Its processors.
        type: tosca.datatypes.nfv.VirtualCpu
        required: true
      virtual_local_storage:
        description: Its disks, which go when it goes.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VirtualBlockStorageData}
        required: false

  tosca.capabilities.nfv.VirtualStorage:
    description: Lets a VDU attach this storage.
    derived_from: tosca.capabilities.Root

  tosca.capabilities.nfv.TrunkBindable: # only 3.5.1 to 4.4.1
    description: Lets subports use this port as their trunk.
    derived_from: tosca.capabilities.Node

  tosca.capabilities.nfv.ContainerDeployable: # only 4.2.1 to 4.4.1
    description: Lets a deployable unit run this container.
    derived_from: tosca.capabilities.Node

  tosca.capabilities.nfv.AssociableVdu: # only 4.2.1 to 4.4.1
    description: Lets a chart deploy this unit.
    derived_from: tosca.capabilities.Node

interface_types:
  tosca.interfaces.nfv.Vnflcm:
    description: The lifecycle of a VNF, with a hook before and after each operation.
    derived_from: tosca.interfaces.Root
    instantiate: {} # only 2.5.1 to 2.8.1
    instantiate_start: {} # only 2.5.1 to 2.8.1
    instantiate_end: {} # only 2.5.1 to 2.8.1
    terminate: {} # only 2.5.1 to 2.8.1
    terminate_start: {} # only 2.5.1 to 2.8.1
    terminate_end: {} # only 2.5.1 to 2.8.1
    modify_information: {} # only 2.5.1 to 2.8.1
    modify_information_start: {} # only 2.5.1 to 2.8.1
    modify_information_end: {} # only 2.5.1 to 2.8.1
    change_flavour: {} # only 2.5.1 to 2.8.1
    change_flavour_start: {} # only 2.5.1 to 2.8.1
    change_flavour_end: {} # only 2.5.1 to 2.8.1
    change_external_connectivity: {} # only 2.5.1 to 2.8.1
    change_external_connectivity_start: {} # only 2.5.1 to 2.8.1
    change_external_connectivity_end: {} # only 2.5.1 to 2.8.1
    operate: {} # only 2.5.1 to 2.8.1
    operate_start: {} # only 2.5.1 to 2.8.1
    operate_end: {} # only 2.5.1 to 2.8.1
    heal: {} # only 2.5.1 to 2.8.1
    heal_start: {} # only 2.5.1 to 2.8.1
    heal_end: {} # only 2.5.1 to 2.8.1
    scale: {} # only 2.5.1 to 2.8.1
    scale_start: {} # only 2.5.1 to 2.8.1
    scale_end: {} # only 2.5.1 to 2.8.1
    scale_to_level: {} # only 2.5.1 to 2.8.1
    scale_to_level_start: {} # only 2.5.1 to 2.8.1
    scale_to_level_end: {} # only 2.5.1 to 2.8.1
    operations: # only 3.3.1 to 4.4.1
      instantiate: {} # only 3.3.1 to 3.6.1, 4.2.1
      instantiate: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      instantiate_start: {}
      instantiate_end: {}
      terminate: {} # only 3.3.1 to 3.6.1, 4.2.1
      terminate: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      terminate_start: {}
      terminate_end: {}
      modify_information: {}
      modify_information_start: {}
      modify_information_end: {}
      change_flavour: {} # only 3.3.1 to 3.6.1, 4.2.1
      change_flavour: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      change_flavour_start: {}
      change_flavour_end: {}
      change_external_connectivity: {} # only 3.3.1 to 3.6.1, 4.2.1
      change_external_connectivity: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      change_external_connectivity_start: {}
      change_external_connectivity_end: {}
      operate: {} # only 3.3.1 to 3.6.1, 4.2.1
      operate: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      operate_start: {}
      operate_end: {}
      heal:
        inputs: {cause: {type: string, required: false}, vnfc_instance_ids: {type: list, entry_schema: {type: string}, required: false}} # only 3.3.1 to 3.6.1, 4.2.1
        inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}, cause: {type: string, required: false}, vnfc_instance_ids: {type: list, entry_schema: {type: string}, required: false}} # only 3.7.1, 4.3.1 to 4.4.1
      heal_start: {}
      heal_end: {}
      scale:
        inputs: {type: {type: string, constraints: [{valid_values: [scale_out, scale_in]}]}, aspect: {type: string}, number_of_steps: {type: integer, required: true, default: 1, constraints: [{greater_than: 0}]}} # only 3.3.1
        inputs: {type: {type: string, required: false, constraints: [{valid_values: [scale_out, scale_in]}]}, aspect: {type: string, required: false}, number_of_steps: {type: integer, required: true, default: 1, constraints: [{greater_than: 0}]}} # only 3.5.1 to 3.6.1, 4.2.1
        inputs: {type: {type: string, required: false, constraints: [{valid_values: [scale_out, scale_in]}]}, additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}, aspect: {type: string, required: false}, number_of_steps: {type: integer, required: true, default: 1, constraints: [{greater_than: 0}]}} # only 3.7.1, 4.3.1 to 4.4.1
      scale_start: {}
      scale_end: {}
      scale_to_level:
        inputs: {instantiation_level: {type: string, required: false}, scale_info: {type: map, entry_schema: {type: tosca.datatypes.nfv.ScaleInfo}, required: false}} # only 3.3.1 to 3.6.1, 4.2.1
        inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}, instantiation_level: {type: string, required: false}, scale_info: {type: map, entry_schema: {type: tosca.datatypes.nfv.ScaleInfo}, required: false}} # only 3.7.1, 4.3.1 to 4.4.1
      scale_to_level_start: {}
      scale_to_level_end: {}
      create_snapshot: {} # only 3.3.1 to 3.6.1, 4.2.1
      create_snapshot: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      create_snapshot_start: {}
      create_snapshot_end: {}
      revert_to_snapshot: {} # only 3.3.1 to 3.6.1, 4.2.1
      revert_to_snapshot: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      revert_to_snapshot_start: {}
      revert_to_snapshot_end: {}
      change_current_package: {} # only 3.3.1 to 3.6.1, 4.2.1
      change_current_package: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.VnfOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      change_current_package_start: {}
      change_current_package_end: {}
    notifications: # only 3.3.1 to 4.4.1
      change_current_package_notification: {}
      change_current_package_start_notification: {}
      change_current_package_end_notification: {}

  tosca.interfaces.nfv.VnfIndicator: # only 2.7.1 to 4.4.1
    description: The parent of a vendor's interface through which a VNF reports values.
    derived_from: tosca.interfaces.Root

  tosca.interfaces.nfv.ChangeCurrentVnfPackage: # only 3.3.1 to 4.4.1
    description: The parent of a vendor's interface for moving a VNF between packages.
    derived_from: tosca.interfaces.Root

artifact_types:
  tosca.artifacts.nfv.SwImage:
    description: The disk image of a virtual machine, or the image of a container.
    derived_from: tosca.artifacts.Deployment.Image
    properties: # only 3.3.1 to 4.4.1
      name:
        description: What the image is called.
        type: string
        required: true
      version:
        description: Its version.
        type: string
        required: true
      provider:
        description: Who supplies it.
        type: string
        required: false
      checksum:
        description: The digest by which the file is verified.
        type: tosca.datatypes.nfv.ChecksumData
        required: true # only 3.3.1 to 4.2.1
        required: false # only 4.3.1 to 4.4.1
      container_format:
        description: The wrapper around the disk, or bare for none.
        type: string
        required: true
        constraints: [{valid_values: [aki, ami, ari, bare, docker, ova, ovf]}]
      disk_format:
        description: How the disk is stored, such as qcow2.
        type: string
        required: true # only 3.3.1 to 3.7.1
        required: false # only 4.2.1 to 4.4.1
        constraints: [{valid_values: [aki, ami, ari, iso, qcow2, raw, vdi, vhd, vhdx, vmdk]}]
      min_disk:
        description: The smallest disk that it runs on.
        type: scalar-unit.size
        required: true # only 3.3.1 to 3.7.1
        required: false # only 4.2.1 to 4.4.1
        constraints: [{greater_or_equal: 0 B}]
      min_ram:
        description: The least memory that it runs with.
        type: scalar-unit.size
        required: false
        constraints: [{greater_or_equal: 0 B}]
      size:
        description: How large the file is.
        type: scalar-unit.size
        required: true # only 3.3.1 to 4.2.1
        required: false # only 4.3.1 to 4.4.1
      operating_system:
        description: The system that is installed on it.
        type: string
        required: false
      supported_virtualisation_environments:
        description: The hypervisors that it runs on.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.artifacts.Implementation.nfv.Mistral:
    description: A Mistral workflow that carries out an operation.
    derived_from: tosca.artifacts.Implementation
    mime_type: application/x-yaml
    file_ext: [yaml]

  tosca.artifacts.nfv.HelmChart: # only 4.2.1 to 4.4.1
    description: A packed Helm chart.
    derived_from: tosca.artifacts.File
    file_ext: [tar, tar.gz, tgz]

group_types:
  tosca.groups.nfv.PlacementGroup:
    description: Nodes that an affinity rule treats as one.
    derived_from: tosca.groups.Root
    members: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.VnfVirtualLink] # only 2.5.1 to 3.7.1
    members: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit, tosca.nodes.nfv.VnfVirtualLink, tosca.nodes.nfv.Mciop] # only 4.2.1 to 4.4.1
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true

policy_types:
  tosca.policies.nfv.InstantiationLevels:
    description: The named sizes at which a VNF can be started.
    derived_from: tosca.policies.Root
    properties:
      levels:
        description: The sizes, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.InstantiationLevel}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1
      default_level:
        description: The size to use when a request names none.
        type: string
        required: false

  tosca.policies.nfv.VduInstantiationLevels:
    description: How many copies of a VDU run at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.Vdu.Compute] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties:
      levels:
        description: The value for each named size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VduLevel}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1

  tosca.policies.nfv.VirtualLinkInstantiationLevels:
    description: The throughput of a link at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VnfVirtualLink]
    properties:
      levels:
        description: The value for each named size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VirtualLinkBitrateLevel}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1

  tosca.policies.nfv.ScalingAspects:
    description: The directions in which a VNF can grow.
    derived_from: tosca.policies.Root
    properties:
      aspects:
        description: The aspects, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.ScalingAspect}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1

  tosca.policies.nfv.VduScalingAspectDeltas:
    description: How many copies of a VDU each scaling step adds.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.Vdu.Compute] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      deltas:
        description: What a step adds, by the name of the delta.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VduLevel}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1

  tosca.policies.nfv.VirtualLinkBitrateScalingAspectDeltas:
    description: How much throughput each scaling step adds to a link.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VnfVirtualLink]
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      deltas:
        description: What a step adds, by the name of the delta.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VirtualLinkBitrateLevel}
        required: true
        constraints: [{min_length: 1}] # only 2.6.1 to 4.4.1

  tosca.policies.nfv.VduInitialDelta:
    description: How many copies of a VDU run before any scaling step.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.Vdu.Compute] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties:
      initial_delta:
        description: The value at the smallest size.
        type: tosca.datatypes.nfv.VduLevel
        required: true

  tosca.policies.nfv.VirtualLinkBitrateInitialDelta:
    description: The throughput of a link before any scaling step.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VnfVirtualLink]
    properties:
      initial_delta:
        description: The value at the smallest size.
        type: tosca.datatypes.nfv.VirtualLinkBitrateLevel
        required: true

  tosca.policies.nfv.AffinityRule:
    description: Keeps its targets together.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.VnfVirtualLink, tosca.groups.nfv.PlacementGroup] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.VnfVirtualLink, tosca.groups.nfv.PlacementGroup, tosca.nodes.nfv.Mciop, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}] # only 2.5.1 to 2.8.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node]}] # only 3.3.1 to 3.7.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace, cis_node]}] # only 4.2.1 to 4.4.1
      nfvi_maintenance_group_info: # only 3.6.1 to 4.4.1
        description: What the targets as a group need when the infrastructure is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false

  tosca.policies.nfv.AntiAffinityRule:
    description: Keeps its targets apart.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.VnfVirtualLink, tosca.groups.nfv.PlacementGroup] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.Vdu.Compute, tosca.nodes.nfv.VnfVirtualLink, tosca.groups.nfv.PlacementGroup, tosca.nodes.nfv.Mciop, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}] # only 2.5.1 to 2.8.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node]}] # only 3.3.1 to 3.7.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace, cis_node]}] # only 4.2.1 to 4.4.1
      nfvi_maintenance_group_info: # only 3.6.1 to 4.4.1
        description: What the targets as a group need when the infrastructure is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false

  tosca.policies.nfv.SupportedVnfInterface:
    description: Says which management interface a VNF offers at a port.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VnfExtCp, tosca.nodes.nfv.VduCp]
    properties:
      interface_name:
        description: Which interface is meant.
        type: string
        required: true
        constraints: [{valid_values: [vnf_indicator, vnf_configuration]}] # only 2.5.1 to 3.3.1
        constraints: [{valid_values: [vnf_indicator, vnf_configuration, vnf_lcm_coordination]}] # only 3.5.1 to 4.4.1
      details:
        description: Where and how it is reached.
        type: tosca.datatypes.nfv.InterfaceDetails
        required: false

  tosca.policies.nfv.SecurityGroupRule:
    description: Lets some traffic through the ports that it targets.
    derived_from: tosca.policies.Root # only 2.5.1 to 2.6.1
    derived_from: tosca.policies.nfv.Abstract.SecurityGroupRule # only 2.7.1 to 4.4.1
    targets: [tosca.nodes.nfv.VduCp, tosca.nodes.nfv.VnfExtCp] # only 2.5.1 to 3.7.1
    targets: [tosca.nodes.nfv.VduCp, tosca.nodes.nfv.VnfExtCp, tosca.nodes.nfv.Vdu.OsContainerDeployableUnit] # only 4.2.1 to 4.4.1
    properties: # only 2.5.1 to 2.6.1
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      direction:
        description: Whether the rule lets traffic in or out.
        type: string
        required: false
        default: ingress
        constraints: [{valid_values: [ingress, egress]}]
      ether_type:
        description: The IP version that it matches.
        type: string
        required: false
        default: ipv4
        constraints: [{valid_values: [ipv4, ipv6]}]
      protocol:
        description: The IP protocol that it matches, such as tcp.
        type: string
        required: false
        default: tcp
        constraints: [{valid_values: [hopopt, icmp, igmp, ggp, ipv4, st, tcp, cbt, egp, igp, bbn_rcc_mon, nvp_ii, pup, argus, emcon, xnet, chaos, udp, mux, dcn_meas, hmp, prm, xns_idp, trunk_1, trunk_2, leaf_1, leaf_2, rdp, irtp, iso_tp4, netblt, mfe_nsp, merit_inp, dccp, 3pc, idpr, xtp, ddp, idpr_cmtp, 'tp++', il, ipv6, sdrp, ipv6_route, ipv6_frag, idrp, rsvp, gre, dsr, bna, esp, ah, i_nlsp, swipe, narp, mobile, tlsp, skip, ipv6_icmp, ipv6_no_nxt, ipv6_opts, cftp, sat_expak, kryptolan, rvd, ippc, sat_mon, visa, ipcv, cpnx, cphb, wsn, pvp, br_sat_mon, sun_nd, wb_mon, wb_expak, iso_ip, vmtp, secure_vmtp, vines, ttp, iptm, nsfnet_igp, dgp, tcf, eigrp, ospfigp, sprite_rpc, larp, mtp, ax.25, ipip, micp, scc_sp, etherip, encap, gmtp, ifmp, pnni, pim, aris, scps, qnx, a/n, ip_comp, snp, compaq_peer, ipx_in_ip, vrrp, pgm, l2tp, ddx, iatp, stp, srp, uti, smp, sm, ptp, isis, fire, crtp, crudp, sscopmce, iplt, sps, pipe, sctp, fc, rsvp_e2e_ignore, mobility, udp_lite, mpls_in_ip, manet, hip, shim6, wesp, rohc]}]
      port_range_min:
        description: The lowest port that it matches.
        type: integer
        required: false
        default: 0
        constraints: [{greater_or_equal: 0}, {less_or_equal: 65535}]
      port_range_max:
        description: The highest port that it matches.
        type: integer
        required: false
        default: 65535
        constraints: [{greater_or_equal: 0}, {less_or_equal: 65535}]

  tosca.policies.nfv.VnfIndicator: # only 3.3.1 to 4.4.1
    description: Acts on a value that a VNF reports, such as by scaling it.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VNF]
    properties:
      source:
        description: Whether the VNF, its element manager or both report the value.
        type: string
        required: true
        constraints: [{valid_values: [vnf, em, both_vnf_and_em]}]

  tosca.policies.nfv.VnfPackageChange: # only 3.3.1 to 4.4.1
    description: Describes one supported move of a running VNF to another package.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VNF] # only 3.6.1 to 4.4.1
    properties:
      selector:
        description: The packages that it leads from and to.
        type: tosca.datatypes.nfv.VnfPackageChangeSelector # only 3.3.1 to 3.7.1
        type: list # only 4.2.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VnfPackageChangeSelector} # only 4.2.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}] # only 4.2.1 to 4.4.1
      modification_qualifier:
        description: Whether it is an upgrade or a downgrade.
        type: string
        required: true
        constraints: [{valid_values: [up, down]}]
      additional_modification_description:
        description: What else an operator should know about it.
        type: string
        required: false
      component_mappings:
        description: Which new parts continue which old ones.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VnfPackageChangeComponentMapping}
        required: false
      destination_flavour_id:
        description: The flavour that the VNF has afterwards.
        type: string
        required: true
      actions: # only 3.5.1 to 4.4.1
        description: The coordination actions of this package that take part.
        type: list
        entry_schema: {type: string}
        required: false
      referenced_coordination_actions: # only 3.5.1 to 4.4.1
        description: The coordination actions, defined elsewhere, that take part.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.policies.nfv.LcmCoordinationAction: # only 3.5.1 to 4.4.1
    description: Declares a point at which operations wait for another party.
    derived_from: tosca.policies.Root
    properties:
      action_name:
        description: The name by which the action is called.
        type: string
        required: true
      action: # only 3.7.1, 4.3.1 to 4.4.1
        description: Whom it waits for, and when.
        type: tosca.datatypes.nfv.VnfLcmOpCoord
        required: true

  tosca.policies.nfv.LcmCoordinationsForLcmOperation: # only 3.5.1 to 4.4.1
    description: Lists the coordination actions of one lifecycle operation.
    derived_from: tosca.policies.Root
    properties:
      vnf_lcm_operation:
        description: The operation that they belong to.
        type: string
        required: true
        constraints: [{valid_values: [instantiate, scale, scale_to_level, change_flavour, terminate, heal, operate, change_ext_conn, modify_info, create_snapshot, revert_to_snapshot]}]
      actions:
        description: The coordination actions of this package that take part.
        type: list
        entry_schema: {type: string}
        required: false
      referenced_coordination_actions:
        description: The coordination actions, defined elsewhere, that take part.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.policies.nfv.VipCpScalingAspectDeltas: # only 3.7.1, 4.3.1 to 4.4.1
    description: How many virtual IP addresses each scaling step adds.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VipCp]
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      deltas:
        description: What a step adds, by the name of the delta.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VipCpLevel}
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.VipCpInitialDelta: # only 3.7.1, 4.3.1 to 4.4.1
    description: How many virtual IP addresses there are before any scaling step.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VipCp]
    properties:
      initial_delta:
        description: The value at the smallest size.
        type: tosca.datatypes.nfv.VipCpLevel
        required: true

  tosca.policies.nfv.VipCpInstantiationLevels: # only 3.7.1, 4.3.1 to 4.4.1
    description: How many virtual IP addresses there are at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VipCp]
    properties:
      levels:
        description: The value for each named size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.VipCpLevel}
        required: true
        constraints: [{min_length: 1}]

data_types:
  tosca.datatypes.nfv.VirtualNetworkInterfaceRequirements:
    description: What a port demands of its virtual network card.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: false
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      support_mandatory: # only 2.5.1 to 3.5.1, 4.2.1
        description: True if deployment must fail without it, false if it is only preferred.
        type: boolean
        required: true
      network_interface_requirements:
        description: The demands, such as SR-IOV, as names and values.
        type: map
        entry_schema: {type: string}
        required: true
        constraints: [{max_length: 1}] # only 3.6.1 to 3.7.1
      nic_io_requirements:
        description: Demands on the hardware that the card's input and output go through.
        type: tosca.datatypes.nfv.LogicalNodeData
        required: false

  tosca.datatypes.nfv.RequestedAdditionalCapability:
    description: An extra, such as acceleration, that a VDU asks of the infrastructure.
    derived_from: tosca.datatypes.Root
    properties:
      requested_additional_capability_name:
        description: What the infrastructure calls it.
        type: string
        required: true
      support_mandatory:
        description: True if deployment must fail without it, false if it is only preferred.
        type: boolean
        required: true
      min_requested_additional_capability_version:
        description: The oldest version that will do.
        type: string
        required: false
      preferred_requested_additional_capability_version:
        description: The version to use if there is a choice.
        type: string
        required: false
      target_performance_parameters:
        description: The performance that it should reach, as names and values.
        type: map
        entry_schema: {type: string}
        required: true

  tosca.datatypes.nfv.VirtualMemory:
    description: The memory of a virtual machine.
    derived_from: tosca.datatypes.Root
    properties:
      virtual_mem_size:
        description: How much there is.
        type: scalar-unit.size
        required: true
      virtual_mem_oversubscription_policy:
        description: How far the host may promise the same memory twice.
        type: string
        required: false
      vdu_mem_requirements:
        description: Further demands on memory, as names and values.
        type: map
        entry_schema: {type: string}
        required: false
      numa_enabled:
        description: Whether memory is placed close to the cores that use it.
        type: boolean
        required: false # only 2.5.1 to 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false
      huge_pages_requirements: # only 4.3.1 to 4.4.1
        description: How much of it comes in huge pages of each size.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.Hugepages}
        required: false

  tosca.datatypes.nfv.VirtualCpu:
    description: The processors of a virtual machine.
    derived_from: tosca.datatypes.Root
    properties:
      cpu_architecture:
        description: The instruction set, such as x86 or ARM.
        type: string
        required: false
      num_virtual_cpu:
        description: How many there are.
        type: integer
        required: true
        constraints: [{greater_than: 0}]
      virtual_cpu_clock:
        description: The slowest clock rate that will do.
        type: scalar-unit.frequency
        required: false
      virtual_cpu_oversubscription_policy:
        description: How far the host may promise the same core twice.
        type: string
        required: false
      vdu_cpu_requirements:
        description: Further demands on processors, as names and values.
        type: map
        entry_schema: {type: string}
        required: false
      virtual_cpu_pinning:
        description: How they are tied to physical cores.
        type: tosca.datatypes.nfv.VirtualCpuPinning
        required: false

  tosca.datatypes.nfv.VirtualCpuPinning:
    description: How virtual processors are tied to physical cores.
    derived_from: tosca.datatypes.Root
    properties:
      virtual_cpu_pinning_policy:
        description: Static follows the rules given here, and dynamic leaves it to the infrastructure.
        type: string
        required: false
        constraints: [{valid_values: [static, dynamic]}]
      virtual_cpu_pinning_rule:
        description: The rules for static pinning.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.VnfcConfigurableProperties:
    description: The parent of a vendor's type for the settings of one component.
    derived_from: tosca.datatypes.Root
    properties: # only 3.7.1, 4.3.1 to 4.4.1
      additional_vnfc_configurable_properties:
        description: The vendor's own settings.
        type: tosca.datatypes.nfv.VnfcAdditionalConfigurableProperties
        required: false

  tosca.datatypes.nfv.VnfcAdditionalConfigurableProperties:
    description: The parent of a vendor's type for a component's further settings.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VduProfile:
    description: How many copies of a VDU a flavour allows.
    derived_from: tosca.datatypes.Root
    properties:
      min_number_of_instances:
        description: The fewest copies that may run.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
      max_number_of_instances:
        description: The most copies that may run.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
      nfvi_maintenance_info: # only 3.6.1 to 4.4.1
        description: What it needs when the infrastructure under it is serviced.
        type: tosca.datatypes.nfv.NfviMaintenanceInfo
        required: false

  tosca.datatypes.nfv.VlProfile:
    description: The throughput, quality and protocols of a VNF's virtual link.
    derived_from: tosca.datatypes.Root
    properties:
      max_bitrate_requirements:
        description: The most throughput that it will need.
        type: tosca.datatypes.nfv.LinkBitrateRequirements
        required: true
      min_bitrate_requirements:
        description: The least throughput that it can work with.
        type: tosca.datatypes.nfv.LinkBitrateRequirements
        required: true
      qos:
        description: The delay, jitter and loss that it can bear.
        type: tosca.datatypes.nfv.Qos
        required: false
      virtual_link_protocol_data:
        description: The network settings for each protocol layer.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VirtualLinkProtocolData}
        required: false

  tosca.datatypes.nfv.VirtualLinkProtocolData:
    description: The settings of one protocol layer of a VNF's virtual link.
    derived_from: tosca.datatypes.Root
    properties:
      associated_layer_protocol:
        description: The layer that these settings are for.
        type: string
        required: true
        constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]
      l2_protocol_data:
        description: The settings of the network, for a layer 2 protocol.
        type: tosca.datatypes.nfv.L2ProtocolData
        required: false
      l3_protocol_data:
        description: The settings of the subnet, for IPv4 or IPv6.
        type: tosca.datatypes.nfv.L3ProtocolData
        required: false

  tosca.datatypes.nfv.L2ProtocolData:
    description: The layer 2 network behind a VNF's virtual link.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: false
      network_type:
        description: How it is kept apart from other networks.
        type: string
        required: false
        constraints: [{valid_values: [flat, vlan, vxlan, gre]}]
      vlan_transparent:
        description: Whether VLAN tags pass through unchanged.
        type: boolean
        required: false # only 2.5.1 to 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false
      mtu:
        description: The largest packet, in bytes.
        type: integer
        required: false
        constraints: [{greater_than: 0}]
      segmentation_id: # only 2.7.1 to 4.4.1
        description: The VLAN id, VXLAN id or GRE key to use.
        type: string
        required: false

  tosca.datatypes.nfv.L3ProtocolData:
    description: The subnet of a VNF's virtual link.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: false
      ip_version:
        description: IPv4 or IPv6.
        type: string
        required: true
        constraints: [{valid_values: [ipv4, ipv6]}]
      cidr:
        description: Its addresses, such as 10.0.0.0/24.
        type: string
        required: true
      ip_allocation_pools:
        description: The ranges from which addresses are handed out.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.IpAllocationPool}
        required: false
      gateway_ip:
        description: The address of its router.
        type: string
        required: false
      dhcp_enabled:
        description: Whether it has a DHCP server.
        type: boolean
        required: false
      ipv6_address_mode:
        description: How ports get their IPv6 addresses.
        type: string
        required: false
        constraints: [{valid_values: [slaac, dhcpv6-stateful, dhcpv6-stateless]}]

  tosca.datatypes.nfv.IpAllocationPool:
    description: A range of addresses that a VNF's subnet hands out.
    derived_from: tosca.datatypes.Root
    properties:
      start_ip_address:
        description: The first address in the range.
        type: string
        required: true
      end_ip_address:
        description: The last address in the range.
        type: string
        required: true

  tosca.datatypes.nfv.InstantiationLevel:
    description: A named size at which a VNF can be started.
    derived_from: tosca.datatypes.Root
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true
      scale_info:
        description: The level of each scaling aspect at this size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.ScaleInfo}
        required: false

  tosca.datatypes.nfv.VduLevel:
    description: A count of a VDU's copies, for a size or a scaling step.
    derived_from: tosca.datatypes.Root
    properties:
      number_of_instances:
        description: How many copies.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]

  tosca.datatypes.nfv.VnfLcmOperationsConfiguration:
    description: The limits and options of a VNF's lifecycle operations.
    derived_from: tosca.datatypes.Root
    properties:
      instantiate:
        description: Options for starting it.
        type: tosca.datatypes.nfv.VnfInstantiateOperationConfiguration
        required: false
      scale:
        description: Options for scaling it by steps.
        type: tosca.datatypes.nfv.VnfScaleOperationConfiguration
        required: false
      scale_to_level:
        description: Options for scaling it straight to a size.
        type: tosca.datatypes.nfv.VnfScaleToLevelOperationConfiguration
        required: false
      change_flavour:
        description: Options for moving it to another flavour.
        type: tosca.datatypes.nfv.VnfChangeFlavourOperationConfiguration
        required: false
      heal:
        description: Options for repairing it.
        type: tosca.datatypes.nfv.VnfHealOperationConfiguration
        required: false
      terminate:
        description: Options for taking it down.
        type: tosca.datatypes.nfv.VnfTerminateOperationConfiguration
        required: false
      operate:
        description: Options for stopping and restarting it.
        type: tosca.datatypes.nfv.VnfOperateOperationConfiguration
        required: false
      change_ext_connectivity:
        description: Options for moving it to other outside networks.
        type: tosca.datatypes.nfv.VnfChangeExtConnectivityOperationConfiguration
        required: false
      change_current_package: # only 3.3.1 to 4.4.1
        description: Options for moving it to another package.
        type: tosca.datatypes.nfv.VnfChangeCurrentPackageOperationConfiguration
        required: false
      create_snapshot: # only 3.3.1 to 4.4.1
        description: Options for taking a snapshot of it.
        type: tosca.datatypes.nfv.VnfCreateSnapshotOperationConfiguration
        required: false
      revert_to_snapshot: # only 3.3.1 to 4.4.1
        description: Options for going back to a snapshot.
        type: tosca.datatypes.nfv.VnfRevertToSnapshotOperationConfiguration
        required: false

  tosca.datatypes.nfv.VnfInstantiateOperationConfiguration:
    description: Options for starting a VNF.
    derived_from: tosca.datatypes.Root
    properties: # only 4.3.1 to 4.4.1
      target_scale_levels_supported:
        description: Whether a request may give a level for each aspect instead of a named size.
        type: boolean
        required: true
        default: false

  tosca.datatypes.nfv.VnfScaleOperationConfiguration:
    description: Options for scaling a VNF by steps.
    derived_from: tosca.datatypes.Root
    properties:
      scaling_by_more_than_one_step_supported:
        description: Whether one request may take several steps.
        type: boolean
        required: false # only 2.5.1 to 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false

  tosca.datatypes.nfv.VnfScaleToLevelOperationConfiguration:
    description: Options for scaling a VNF straight to a size.
    derived_from: tosca.datatypes.Root
    properties:
      arbitrary_target_levels_supported:
        description: Whether any mix of levels may be asked for, and not only the named sizes.
        type: boolean
        required: true

  tosca.datatypes.nfv.VnfHealOperationConfiguration:
    description: Options for repairing a VNF.
    derived_from: tosca.datatypes.Root
    properties:
      causes:
        description: The reasons that a request for repair may give.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.VnfTerminateOperationConfiguration:
    description: How long a VNF may take to wind down before it is removed.
    derived_from: tosca.datatypes.Root
    properties:
      min_graceful_termination_timeout:
        description: The shortest wait that makes sense.
        type: scalar-unit.time
        required: true
      max_recommended_graceful_termination_timeout:
        description: The longest wait that is ever needed.
        type: scalar-unit.time
        required: false

  tosca.datatypes.nfv.VnfOperateOperationConfiguration:
    description: How long a VNF may take to wind down before it is stopped.
    derived_from: tosca.datatypes.Root
    properties:
      min_graceful_stop_timeout:
        description: The shortest wait that makes sense.
        type: scalar-unit.time
        required: true
      max_recommended_graceful_stop_timeout:
        description: The longest wait that is ever needed.
        type: scalar-unit.time
        required: false

  tosca.datatypes.nfv.ScaleInfo: # only 2.5.1 to 4.2.1
    description: How far one aspect is scaled.
    derived_from: tosca.datatypes.Root
    properties:
      scale_level:
        description: The number of steps above the smallest size.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]

  tosca.datatypes.nfv.ScalingAspect:
    description: One direction in which a VNF can grow.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: true
      max_scale_level:
        description: How many steps it can grow by.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
      step_deltas:
        description: The name of the delta for each step. A single name serves all steps.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.VnfConfigurableProperties:
    description: The parent of a vendor's type for a VNF's settings.
    derived_from: tosca.datatypes.Root
    properties:
      is_autoscale_enabled:
        description: Whether the VNF may scale by itself.
        type: boolean
        required: false
      is_autoheal_enabled:
        description: Whether the VNF may repair itself.
        type: boolean
        required: false
      vnfm_interface_info: # only 2.7.1 to 4.4.1
        description: How the VNF reaches its manager.
        type: tosca.datatypes.nfv.VnfmInterfaceInfo # only 2.7.1 to 3.5.1, 4.2.1
        type: list # only 3.6.1 to 3.7.1, 4.3.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VnfmInterfaceInfo} # only 3.6.1 to 3.7.1, 4.3.1 to 4.4.1
        required: false
      vnfm_oauth_server_info: # only 2.7.1 to 4.4.1
        description: The server from which the VNF gets tokens for its manager.
        type: tosca.datatypes.nfv.OauthServerInfo
        required: false
      vnf_oauth_server_info: # only 2.7.1 to 4.4.1
        description: The server with which the VNF checks the tokens that it is shown.
        type: tosca.datatypes.nfv.OauthServerInfo
        required: false
      additional_configurable_properties: # only 3.7.1, 4.3.1 to 4.4.1
        description: The vendor's own settings.
        type: tosca.datatypes.nfv.VnfAdditionalConfigurableProperties
        required: false

  tosca.datatypes.nfv.VnfAdditionalConfigurableProperties:
    description: The parent of a vendor's type for a VNF's further settings.
    derived_from: tosca.datatypes.Root
    properties: # only 2.7.1 to 4.4.1
      is_writable_anytime:
        description: Whether they can also be changed while the VNF runs.
        type: boolean
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false # only 2.7.1
        default: true # only 2.8.1 to 4.4.1

  tosca.datatypes.nfv.VnfInfoModifiableAttributes:
    description: The parent of a vendor's type for what can be edited in a VNF's record.
    derived_from: tosca.datatypes.Root
    properties: # only 3.7.1, 4.3.1 to 4.4.1
      extensions:
        description: Values that affect how the VNF is managed.
        type: tosca.datatypes.nfv.VnfInfoModifiableAttributesExtensions
        required: false
      metadata:
        description: Values that are only stored.
        type: tosca.datatypes.nfv.VnfInfoModifiableAttributesMetadata
        required: false

  tosca.datatypes.nfv.VnfInfoModifiableAttributesExtensions:
    description: The parent of a vendor's type for values that affect management.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfInfoModifiableAttributesMetadata:
    description: The parent of a vendor's type for values that are only stored.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.LogicalNodeData:
    description: Demands on one group of cores, memory and devices in a host.
    derived_from: tosca.datatypes.Root
    properties:
      logical_node_requirements:
        description: The demands, as names and values.
        type: map
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.SwImageData: # only 2.5.1 to 3.6.1, 4.2.1
    description: What is known about a software image.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: What the image is called.
        type: string
        required: true
      version:
        description: Its version.
        type: string
        required: true
      provider: # only 2.7.1 to 3.6.1, 4.2.1
        description: Who supplies it.
        type: string
        required: false
      checksum:
        description: The digest by which the file is verified.
        type: string # only 2.5.1
        type: tosca.datatypes.nfv.ChecksumData # only 2.6.1 to 3.6.1, 4.2.1
        required: true
      container_format:
        description: The wrapper around the disk, or bare for none.
        type: string
        required: true
        constraints: [{valid_values: [aki, ami, ari, bare, docker, ova, ovf]}]
      disk_format:
        description: How the disk is stored, such as qcow2.
        type: string
        required: true
        constraints: [{valid_values: [aki, ami, ari, iso, qcow2, raw, vdi, vhd, vhdx, vmdk]}]
      min_disk:
        description: The smallest disk that it runs on.
        type: scalar-unit.size
        required: true
        constraints: [{greater_or_equal: 0 B}] # only 2.6.1 to 3.6.1, 4.2.1
      min_ram:
        description: The least memory that it runs with.
        type: scalar-unit.size
        required: false
        constraints: [{greater_or_equal: 0 B}] # only 2.6.1 to 3.6.1, 4.2.1
      size:
        description: How large the file is.
        type: scalar-unit.size
        required: true
      operating_system:
        description: The system that is installed on it.
        type: string
        required: false
      supported_virtualisation_environments:
        description: The hypervisors that it runs on.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.VirtualBlockStorageData:
    description: The size and features of a virtual disk.
    derived_from: tosca.datatypes.Root
    properties:
      size_of_storage:
        description: How much it holds.
        type: scalar-unit.size
        required: true
        constraints: [{greater_or_equal: 0 B}] # only 2.6.1 to 4.4.1
      vdu_storage_requirements:
        description: Further demands on storage, as names and values.
        type: map
        entry_schema: {type: string}
        required: false
      rdma_enabled:
        description: Whether it is reached by remote direct memory access.
        type: boolean
        required: false # only 2.5.1 to 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: false

  tosca.datatypes.nfv.VirtualObjectStorageData:
    description: The size of an object store.
    derived_from: tosca.datatypes.Root
    properties:
      max_size_of_storage:
        description: The most that it may hold.
        type: scalar-unit.size
        required: false
        constraints: [{greater_or_equal: 0 B}] # only 2.6.1 to 4.4.1

  tosca.datatypes.nfv.VirtualFileStorageData:
    description: The size and protocol of a shared file system.
    derived_from: tosca.datatypes.Root
    properties:
      size_of_storage:
        description: How much it holds.
        type: scalar-unit.size
        required: true
        constraints: [{greater_or_equal: 0 B}] # only 2.6.1 to 4.4.1
      file_system_protocol:
        description: How it is mounted, such as nfs.
        type: string
        required: true
        constraints: [{valid_values: [nfs, cifs]}] # only 3.7.1, 4.3.1 to 4.4.1

  tosca.datatypes.nfv.VirtualLinkBitrateLevel:
    description: A link's throughput, for a size or a scaling step.
    derived_from: tosca.datatypes.Root
    properties:
      bitrate_requirements:
        description: The throughput needed.
        type: tosca.datatypes.nfv.LinkBitrateRequirements
        required: true

  tosca.datatypes.nfv.VnfOperationAdditionalParameters:
    description: The parent of a vendor's type for the extra inputs of a VNF's operation.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfChangeFlavourOperationConfiguration:
    description: Options for moving a VNF to another flavour.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfChangeExtConnectivityOperationConfiguration:
    description: Options for moving a VNF to other outside networks.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfMonitoringParameter: # only 2.5.1 to 2.6.1
    description: A measurement to collect for a whole VNF.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      performance_metric:
        description: What to measure.
        type: string
        required: true
        constraints: [{valid_values: [v_cpu_usage_mean_vnf, v_cpu_usage_peak_vnf, v_memory_usage_mean_vnf, v_memory_usage_peak_vnf, v_disk_usage_mean_vnf, v_disk_usage_peak_vnf, byte_incoming_vnf_ext_cp, byte_outgoing_vnf_ext_cp, packet_incoming_vnf_ext_cp, packet_outgoing_vnf_ext_cp]}]
      collection_period:
        description: How often to take a sample.
        type: scalar-unit.time
        required: false
        constraints: [{greater_than: 0 s}]

  tosca.datatypes.nfv.VnfcMonitoringParameter:
    description: A measurement to collect for one component of a VNF.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      performance_metric:
        description: What to measure.
        type: string
        required: true
        constraints: [{valid_values: [v_cpu_usage_mean_vnf, v_cpu_usage_peak_vnf, v_memory_usage_mean_vnf, v_memory_usage_peak_vnf, v_disk_usage_mean_vnf, v_disk_usage_peak_vnf, byte_incoming_vnf_int_cp, byte_outgoing_vnf_int_cp, packet_incoming_vnf_int_cp, packet_outgoing_vnf_int_cp]}] # only 2.5.1 to 2.6.1
        constraints: [{valid_values: [v_cpu_usage_mean_vnf, v_cpu_usage_peak_vnf, v_memory_usage_mean_vnf, v_memory_usage_peak_vnf, v_disk_usage_mean_vnf, v_disk_usage_peak_vnf, byte_incoming_vnf_int_cp, byte_outgoing_vnf_int_cp, packet_incoming_vnf_int_cp, packet_outgoing_vnf_int_cp, v_cpu_usage_mean, v_cpu_usage_peak, v_memory_usage_mean, v_memory_usage_peak, v_disk_usage_mean, v_disk_usage_peak, v_net_byte_incoming, v_net_byte_outgoing, v_net_packet_incoming, v_net_packet_outgoing, usage_mean_vStorage, usage_peak_vStorage]}] # only 2.7.1 to 4.4.1
      collection_period:
        description: How often to take a sample.
        type: scalar-unit.time
        required: false
        constraints: [{greater_than: 0 s}]

  tosca.datatypes.nfv.VirtualLinkMonitoringParameter:
    description: A measurement to collect on a virtual link.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      performance_metric:
        description: What to measure.
        type: string
        required: true
        constraints: [{valid_values: [packet_outgoing_virtual_link, packet_incoming_virtual_link]}] # only 2.5.1 to 2.6.1
        constraints: [{valid_values: [byte_incoming, byte_outgoing, packet_incoming, packet_outgoing]}] # only 2.7.1 to 4.4.1
      collection_period:
        description: How often to take a sample.
        type: scalar-unit.time
        required: false
        constraints: [{greater_than: 0 s}]

  tosca.datatypes.nfv.InterfaceDetails:
    description: Where and how an interface is reached.
    derived_from: tosca.datatypes.Root
    properties:
      uri_components:
        description: Its address, in parts.
        type: tosca.datatypes.nfv.UriComponents
        required: false
      interface_specific_data:
        description: Further facts about it, as names and values.
        type: map
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.UriComponents:
    description: An address, taken apart.
    derived_from: tosca.datatypes.Root
    properties:
      scheme:
        description: What stands before the colon, such as https.
        type: string
        required: true
      authority:
        description: The user, host and port.
        type: tosca.datatypes.nfv.UriAuthority
        required: false
      path:
        description: What follows the host, up to the question mark.
        type: string
        required: false
      query:
        description: What follows the question mark.
        type: string
        required: false
      fragment:
        description: What follows the hash sign.
        type: string
        required: false

  tosca.datatypes.nfv.UriAuthority:
    description: The part of an address that names a server.
    derived_from: tosca.datatypes.Root
    properties:
      user_info:
        description: What stands before the at sign.
        type: string
        required: false
      host:
        description: The server's name or address.
        type: string
        required: false
      port:
        description: The port number.
        type: string
        required: false

  tosca.datatypes.nfv.ChecksumData: # only 2.6.1 to 4.4.1
    description: A digest, with the way that it was made.
    derived_from: tosca.datatypes.Root
    properties:
      algorithm:
        description: The hash function, such as sha-256.
        type: string
        required: true
        constraints: [{valid_values: [sha-224, sha-256, sha-384, sha-512]}]
      hash:
        description: The digest in hexadecimal.
        type: string
        required: true

  tosca.datatypes.nfv.VnfmInterfaceInfo: # only 2.7.1 to 4.4.1
    description: How a VNF reaches one interface of its manager.
    derived_from: tosca.datatypes.Root
    properties:
      interface_name:
        description: Which interface is meant.
        type: string
        required: true
        constraints: [{valid_values: [vnf_lcm, vnf_pm, vnf_fm]}]
      details:
        description: Where and how it is reached.
        type: tosca.datatypes.nfv.InterfaceDetails
        required: false
      credentials:
        description: What to log in with, as names and values.
        type: map
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.OauthServerInfo: # only 2.7.1 to 4.4.1
    description: The parent of a vendor's type that tells how to reach an OAuth server.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.BootData: # only 2.7.1 to 4.4.1
    description: What a virtual machine is handed when it first starts.
    derived_from: tosca.datatypes.Root
    properties:
      vim_specific_properties:
        description: Settings for one kind of cloud, such as whether to use a config drive.
        type: tosca.datatypes.nfv.BootDataVimSpecificProperties
        required: false
      kvp_data:
        description: Names and values for the cloud's metadata service.
        type: tosca.datatypes.nfv.KvpData
        required: false
      content_or_file_data:
        description: A text or a file, such as a cloud-init script.
        type: tosca.datatypes.nfv.ContentOrFileData
        required: false

  tosca.datatypes.nfv.KvpData: # only 2.7.1 to 4.4.1
    description: Names and values that a machine gets when it starts.
    derived_from: tosca.datatypes.Root
    properties:
      data:
        description: The names and values.
        type: map
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.ContentOrFileData: # only 2.7.1 to 4.4.1
    description: A text or file that a machine gets when it starts.
    derived_from: tosca.datatypes.Root
    properties:
      data:
        description: The values for the variables in the text.
        type: map
        entry_schema: {type: string}
        required: false
      content:
        description: The text itself.
        type: string
        required: false
      source_path:
        description: The file in the package that holds the text.
        type: string
        required: false
      destination_path:
        description: Where the file is put inside the machine.
        type: string
        required: false

  tosca.datatypes.nfv.BootDataVimSpecificProperties: # only 2.7.1 to 4.4.1
    description: Start-up settings for one kind of cloud.
    derived_from: tosca.datatypes.Root
    properties:
      vim_type:
        description: The kind of cloud that they are for.
        type: string
        required: true # only 2.7.1 to 4.3.1
        required: false # only 4.4.1
      properties:
        description: The settings, as names and values.
        type: map
        entry_schema: {type: string}
        required: true

  tosca.datatypes.nfv.VnfPackageChangeSelector: # only 3.3.1 to 4.4.1
    description: The pair of packages that a change applies to.
    derived_from: tosca.datatypes.Root
    properties:
      source_descriptor_id:
        description: The descriptor that the VNF has before.
        type: string
        required: true
      destination_descriptor_id:
        description: The descriptor that the VNF has afterwards.
        type: string
        required: true
      source_flavour_id:
        description: The flavour that the VNF has before.
        type: string
        required: true

  tosca.datatypes.nfv.VnfPackageChangeComponentMapping: # only 3.3.1 to 4.4.1
    description: Says which part of the new package continues a part of the old one.
    derived_from: tosca.datatypes.Root
    properties:
      component_type:
        description: What kind of part it is.
        type: string
        required: true
        constraints: [{valid_values: [vdu, cp, virtual_link, virtual_storage, deployment_flavour, instantiation_level, scaling_aspect]}] # only 3.3.1 to 3.7.1
        constraints: [{valid_values: [vdu, cp, virtual_link, virtual_storage, instantiation_level, scaling_aspect]}] # only 4.2.1 to 4.4.1
      source_id:
        description: Its name in the old package.
        type: string
        required: true
      destination_id:
        description: Its name in the new package.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: false

  tosca.datatypes.nfv.VnfChangeCurrentPackageOperationConfiguration: # only 3.3.1 to 4.4.1
    description: Options for moving a VNF to another package.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfCreateSnapshotOperationConfiguration: # only 3.3.1 to 4.4.1
    description: Options for taking a snapshot of a VNF.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.VnfRevertToSnapshotOperationConfiguration: # only 3.3.1 to 4.4.1
    description: Options for taking a VNF back to a snapshot.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.ServicePortData: # only 4.2.1 to 4.4.1
    description: One port that a service listens on.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: A name for people to read.
        type: string
        required: true
      protocol:
        description: TCP, UDP or SCTP.
        type: string
        required: true
        constraints: [{valid_values: [tcp, udp, sctp]}]
      port:
        description: The port number.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
      portConfigurable:
        description: Whether another number may be chosen at deployment.
        type: boolean
        required: true

  tosca.datatypes.nfv.AdditionalServiceData: # only 4.2.1 to 4.4.1
    description: A service that is offered through a virtual connection point.
    derived_from: tosca.datatypes.Root
    properties:
      portData:
        description: The ports that it listens on.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.ServicePortData}
        required: true
      serviceData:
        description: What tells its requests from others, such as a host name and paths.
        type: string # only 4.2.1 to 4.3.1
        type: tosca.datatypes.nfv.ServiceData # only 4.4.1
        required: false

  tosca.datatypes.nfv.VnfLcmOpCoord: # only 3.5.1 to 3.7.1, 4.3.1 to 4.4.1
    description: A point at which a lifecycle operation waits for another party.
    derived_from: tosca.datatypes.Root
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      endpoint_type:
        description: Whether the other party is a management system or the VNF.
        type: string
        required: false
        constraints: [{valid_values: [mgmt, vnf]}]
      coordination_stage:
        description: Whether it waits at the start or at the end.
        type: string
        required: false
        constraints: [{valid_values: [start, end]}]
      input_parameters: # only 3.7.1, 4.3.1 to 4.4.1
        description: What the other party is sent.
        type: tosca.datatypes.nfv.InputOpCoordParams
        required: false
      output_parameters: # only 3.7.1, 4.3.1 to 4.4.1
        description: What the other party answers.
        type: tosca.datatypes.nfv.OutputOpCoordParams
        required: false

  tosca.datatypes.nfv.InputOpCoordParams: # only 3.7.1, 4.3.1 to 4.4.1
    description: The parent of a vendor's type for what a coordination action is sent.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.OutputOpCoordParams: # only 3.5.1 to 3.7.1, 4.3.1 to 4.4.1
    description: The parent of a vendor's type for what a coordination action answers.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.ExtendedResourceData: # only 4.2.1 to 4.4.1
    description: A special resource, such as a GPU, that a container asks for.
    derived_from: tosca.datatypes.Root
    properties:
      extended_resource:
        description: Which resource, as one name and value.
        type: map
        entry_schema: {type: string}
        required: true
        constraints: [{min_length: 1}, {max_length: 1}]
      amount:
        description: How many of it.
        type: integer
        required: true
        constraints: [{greater_than: 0}] # only 4.3.1 to 4.4.1

  tosca.datatypes.nfv.Hugepages: # only 4.2.1 to 4.4.1
    description: Memory that comes in huge pages of one size.
    derived_from: tosca.datatypes.Root
    properties:
      hugepage_size:
        description: How large each page is.
        type: scalar-unit.size
        required: true
      requested_size:
        description: How much of such memory in all.
        type: scalar-unit.size
        required: true

  tosca.datatypes.nfv.MaxNumberOfImpactedInstances: # only 3.6.1 to 4.4.1
    description: How many copies maintenance may hit at once.
    derived_from: tosca.datatypes.Root
    properties:
      group_size:
        description: The number of running copies from which this limit applies.
        type: integer
        required: false
        constraints: [{greater_than: 0}] # only 3.7.1, 4.3.1 to 4.4.1
      max_number_of_impacted_instances:
        description: The most copies that may be hit together.
        type: integer
        required: true
        constraints: [{greater_than: 0}] # only 3.7.1, 4.3.1 to 4.4.1

  tosca.datatypes.nfv.MinNumberOfPreservedInstances: # only 3.6.1 to 4.4.1
    description: How many copies maintenance must leave running.
    derived_from: tosca.datatypes.Root
    properties:
      group_size:
        description: The number of running copies from which this limit applies.
        type: integer
        required: false
        constraints: [{greater_than: 0}] # only 3.7.1, 4.3.1 to 4.4.1
      min_number_of_preserved_instances:
        description: The fewest copies that must stay up.
        type: integer
        required: true
        constraints: [{greater_than: 0}] # only 3.7.1, 4.3.1 to 4.4.1

  tosca.datatypes.nfv.NfviMaintenanceInfo: # only 3.6.1 to 4.4.1
    description: What a resource needs when the infrastructure under it is serviced.
    derived_from: tosca.datatypes.Root
    properties:
      impact_notification_lead_time:
        description: How long beforehand it must be warned.
        type: scalar-unit.time
        required: true
      is_impact_mitigation_requested:
        description: Whether spare resources should make up for it meanwhile.
        type: boolean
        required: true
        default: false
      supported_migration_type:
        description: The ways in which it may be moved, the preferred one first.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [no_migration, offline_migration, live_migration]}]}
        required: false
      max_undetectable_interruption_time:
        description: The longest pause that it does not notice.
        type: scalar-unit.time
        required: false
      min_recovery_time_between_impacts:
        description: How long it needs to recover before it is hit again.
        type: scalar-unit.time
        required: false
      max_number_of_impacted_instances:
        description: How many copies may be hit together, by size of the group.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.MaxNumberOfImpactedInstances}
        required: false
      min_number_of_preserved_instances:
        description: How many copies must stay up, by size of the group.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.MinNumberOfPreservedInstances}
        required: false

  tosca.datatypes.nfv.McioIdentificationData: # only 4.3.1 to 4.4.1
    description: Names the Kubernetes object that runs a deployable unit.
    derived_from: tosca.datatypes.Root
    properties:
      name:
        description: The object's name.
        type: string
        required: true
      type:
        description: The object's kind.
        type: string
        required: true
        constraints: [{valid_values: [Deployment, StatefulSet]}]

  tosca.datatypes.nfv.VipCpLevel: # only 3.7.1, 4.3.1 to 4.4.1
    description: A count of virtual IP addresses, for a size or a scaling step.
    derived_from: tosca.datatypes.Root
    properties:
      number_of_instances:
        description: How many copies.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]

  tosca.datatypes.nfv.ServiceData: # only 4.4.1
    description: What tells one web service's requests from another's.
    derived_from: tosca.datatypes.Root
    properties:
      host:
        description: The server's name or address.
        type: string
        required: false
      path:
        description: The paths that it answers.
        type: list
        entry_schema: {type: string}
        required: false
