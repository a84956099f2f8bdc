# The NSD types of ETSI GS NFV-SOL 001. A line whose comment names editions
# belongs, with all that is nested in it, to those editions alone.
tosca_definitions_version: tosca_simple_yaml_1_2 # only 2.5.1 to 2.8.1
tosca_definitions_version: tosca_simple_yaml_1_3 # only 3.3.1 to 4.4.1
description: The types of an ETSI NFV descriptor for a network service.

metadata:
  template_name: etsi_nfv_sol001_nsd_types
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
  - etsi_nfv_sol001_vnfd_types.yaml # only 2.5.1, 2.8.1 to 4.4.1
  - etsi_nfv_sol001_pnfd_types.yaml # only 2.8.1 to 4.4.1

node_types:
  tosca.nodes.nfv.Cp: # only 2.5.1
    description: The ancestor of all connection points, which are ports that join something to a network.
    derived_from: tosca.nodes.Root
    properties:
      layer_protocols:
        description: The protocol stack, top layer first.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]}
        required: true
      role:
        description: Whether the port is the root or a leaf of a tree-shaped link.
        type: string
        required: false
        constraints: [{valid_values: [root, leaf]}]
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      protocol:
        description: The addressing for each protocol layer.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.CpProtocolData}
        required: true
      trunk_mode:
        description: Whether the port carries tagged traffic for several VLANs.
        type: boolean
        required: true

  tosca.nodes.nfv.NS:
    description: A network service as a whole, which is made of VNFs, PNFs, links and other services.
    derived_from: tosca.nodes.Root
    properties:
      descriptor_id:
        description: The id of this descriptor, which is unique in the world.
        type: string
        required: true
      designer:
        description: Who designed it.
        type: string
        required: true
      version:
        description: Its version.
        type: string
        required: true
      name:
        description: A name for people to read.
        type: string
        required: true
      invariant_id:
        description: An id that all versions of this descriptor share.
        type: string
        required: true
      ext_invariant_id: # only 4.3.1 to 4.4.1
        description: An id shared by all descriptors that look the same from outside.
        type: string
        required: false
      flavour_id: # only 2.6.1 to 4.4.1
        description: The deployment flavour, which picks the topology that stands for it.
        type: string
        required: true
      ns_profile: # only 2.6.1 to 4.4.1
        description: How an enclosing service sizes it.
        type: tosca.datatypes.nfv.NsProfile
        required: false
      service_availability_level: # only 3.3.1 to 4.4.1
        description: How available it has to be, where 1 is the highest class.
        type: integer
        required: false
        constraints: [{greater_or_equal: 1}]
      priority: # only 3.5.1 to 4.4.1
        description: Its rank when resources are short, where 0 is the highest.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]
      strict_nsd_constituent_onboarding: # only 4.3.1 to 4.4.1
        description: Whether the descriptors of all its parts must be on board before its own.
        type: boolean
        required: true
        default: true
    attributes: # only 3.5.1 to 4.4.1
      scale_status:
        description: The present level of each scaling aspect.
        type: map
        entry_schema: {type: integer} # only 3.5.1 to 3.6.1
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          node: tosca.nodes.nfv.NsVirtualLink
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1]
    interfaces:
      Nslcm:
        type: tosca.interfaces.nfv.Nslcm

  tosca.nodes.nfv.Sap:
    description: A port through which a network service is reached from outside.
    derived_from: tosca.nodes.nfv.Cp
    capabilities: # only 3.7.1, 4.3.1 to 4.4.1
      forwarding:
        type: tosca.capabilities.nfv.Forwarding
    requirements:
      - external_virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1] # only 2.7.1 to 4.4.1
      - internal_virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [1, 1] # only 2.7.1 to 4.4.1

  tosca.nodes.nfv.NsVirtualLink:
    description: A network that joins the parts of a network service.
    derived_from: tosca.nodes.Root
    properties:
      vl_profile:
        description: Its throughput, quality and protocols.
        type: tosca.datatypes.nfv.NsVlProfile
        required: true
      connectivity_type:
        description: What it carries, and in which shape.
        type: tosca.datatypes.nfv.ConnectivityType
        required: true
      test_access:
        description: The ways in which it can be probed.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [passive_monitoring, active_loopback]}]}
        required: false
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
    capabilities:
      virtual_linkable:
        type: tosca.capabilities.nfv.VirtualLinkable

  tosca.nodes.nfv.NfpPositionElement: # only 2.7.1 to 4.4.1
    description: One or two ports through which traffic enters and leaves a step of a path.
    derived_from: tosca.nodes.Root
    capabilities:
      forwarding:
        type: tosca.capabilities.nfv.Forwarding
    requirements:
      - profile_element:
          capability: tosca.capabilities.nfv.Forwarding
          relationship: tosca.relationships.nfv.ForwardTo
          occurrences: [1, 2]

  tosca.nodes.nfv.NfpPosition: # only 2.7.1 to 4.4.1
    description: One step of a forwarding path.
    derived_from: tosca.nodes.Root
    properties:
      forwarding_behaviour:
        description: Whether traffic goes to all elements, is balanced among them, or fails over.
        type: string
        required: false
        constraints: [{valid_values: [all, lb, ff]}]
      forwarding_behaviour_input_parameters: # only 3.7.1, 4.3.1 to 4.4.1
        description: Settings for that behaviour, such as weights.
        type: map
        entry_schema: {type: string}
        required: false
    capabilities:
      forwarding:
        type: tosca.capabilities.nfv.Forwarding
    requirements:
      - element:
          capability: tosca.capabilities.nfv.Forwarding
          node: tosca.nodes.nfv.NfpPositionElement
          relationship: tosca.relationships.nfv.ForwardTo
          occurrences: [1, UNBOUNDED]

  tosca.nodes.nfv.NFP: # only 2.7.1 to 4.4.1
    description: A forwarding path, which is the order in which traffic visits functions.
    derived_from: tosca.nodes.Root
    requirements:
      - nfp_position:
          capability: tosca.capabilities.nfv.Forwarding
          node: tosca.nodes.nfv.NfpPosition
          relationship: tosca.relationships.nfv.ForwardTo
          occurrences: [1, UNBOUNDED]

  tosca.nodes.nfv.Forwarding: # only 2.7.1 to 4.4.1
    description: Stands between a function's port and its link, so that a path can name that port.
    derived_from: tosca.nodes.Root
    capabilities:
      virtual_linkable:
        type: tosca.capabilities.nfv.VirtualLinkable
      forwarding:
        type: tosca.capabilities.nfv.Forwarding
        occurrences: [1, 2] # only 2.7.1 to 4.2.1
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo

relationship_types: # only 2.8.1 to 4.4.1
  tosca.relationships.nfv.ForwardTo:
    description: Leads from one part of a forwarding path to what it consists of.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.nfv.Forwarding]

capability_types: # only 2.5.1, 2.8.1 to 4.4.1
  tosca.capabilities.nfv.VirtualLinkable: # only 2.5.1
    description: Lets connection points attach to a virtual link.
    derived_from: tosca.capabilities.Node

  tosca.capabilities.nfv.Forwarding: # only 2.8.1 to 4.4.1
    description: Lets a node take part in a forwarding path.
    derived_from: tosca.capabilities.Root

interface_types:
  tosca.interfaces.nfv.Nslcm:
    description: The lifecycle of a network service, with a hook before and after each operation.
    derived_from: tosca.interfaces.Root
    instantiate_start: {} # only 2.5.1 to 2.8.1
    instantiate: {} # only 2.5.1 to 2.8.1
    instantiate_end: {} # only 2.5.1 to 2.8.1
    terminate_start: {} # only 2.5.1 to 2.8.1
    terminate: {} # only 2.5.1 to 2.8.1
    terminate_end: {} # only 2.5.1 to 2.8.1
    update_start: {} # only 2.5.1 to 2.8.1
    update: {} # only 2.5.1 to 2.8.1
    update_end: {} # only 2.5.1 to 2.8.1
    scale_start: {} # only 2.5.1 to 2.8.1
    scale: {} # only 2.5.1 to 2.8.1
    scale_end: {} # only 2.5.1 to 2.8.1
    heal_start: {} # only 2.5.1 to 2.8.1
    heal: {} # only 2.5.1 to 2.8.1
    heal_end: {} # only 2.5.1 to 2.8.1
    operations: # only 3.3.1 to 4.4.1
      instantiate_start: {}
      instantiate: {} # only 3.3.1 to 3.6.1, 4.2.1
      instantiate: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.NsOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      instantiate_end: {}
      terminate_start: {}
      terminate: {}
      terminate_end: {}
      update_start: {}
      update: {}
      update_end: {}
      scale_start: {}
      scale: {} # only 3.3.1
      scale: {inputs: {scale_ns_by_steps_data: {type: tosca.datatypes.nfv.scaleNsByStepsData, required: false}, scale_ns_to_level_data: {type: tosca.datatypes.nfv.scaleNsToLevelData, required: false}}} # only 3.5.1 to 3.6.1
      scale: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.NsOperationAdditionalParameters, required: false}, scale_ns_by_steps_data: {type: tosca.datatypes.nfv.ScaleNsByStepsData, required: false}, scale_ns_to_level_data: {type: tosca.datatypes.nfv.ScaleNsToLevelData, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      scale: {inputs: {scale_ns_by_steps_data: {type: tosca.datatypes.nfv.ScaleNsByStepsData, required: false}, scale_ns_to_level_data: {type: tosca.datatypes.nfv.ScaleNsToLevelData, required: false}}} # only 4.2.1
      scale_end: {}
      heal_start: {}
      heal: {} # only 3.3.1 to 3.6.1, 4.2.1
      heal: {inputs: {additional_parameters: {type: tosca.datatypes.nfv.NsOperationAdditionalParameters, required: false}}} # only 3.7.1, 4.3.1 to 4.4.1
      heal_end: {}

  tosca.interfaces.nfv.NsVnfIndicator: # only 3.5.1 to 4.4.1
    description: The parent of a designer's interface through which a service hears its VNFs' values.
    derived_from: tosca.interfaces.Root

group_types:
  tosca.groups.nfv.PlacementGroup: # only 2.5.1 to 2.6.1
    description: Nodes that an affinity rule treats as one.
    derived_from: tosca.groups.Root
    members: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS]
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true

  tosca.groups.nfv.NsPlacementGroup: # only 2.7.1 to 4.4.1
    description: Parts of a network service that an affinity rule treats as one.
    derived_from: tosca.groups.Root
    members: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS] # only 2.7.1 to 4.2.1
    members: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.nodes.nfv.Forwarding, tosca.nodes.nfv.Sap] # only 4.3.1 to 4.4.1
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true

  tosca.groups.nfv.VNFFG: # only 2.7.1 to 4.4.1
    description: A forwarding graph, which gathers paths with the functions and links that they use.
    derived_from: tosca.groups.Root
    members: [tosca.nodes.nfv.NFP, tosca.nodes.nfv.VNF, tosca.nodes.nfv.PNF, tosca.nodes.nfv.NS, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NfpPositionElement]
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true

policy_types:
  tosca.policies.nfv.AffinityRule: # only 2.5.1 to 2.6.1
    description: Keeps its targets together.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.PlacementGroup]
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}]

  tosca.policies.nfv.AntiAffinityRule: # only 2.5.1 to 2.6.1
    description: Keeps its targets apart.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.PlacementGroup]
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}]

  tosca.policies.nfv.SecurityGroupRule: # only 2.5.1 to 2.6.1
    description: Lets some traffic through the ports that it targets.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.Sap]
    properties:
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

  tosca.policies.nfv.NsAffinityRule: # only 2.7.1 to 4.4.1
    description: Keeps parts of a network service together.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.NsPlacementGroup] # only 2.7.1 to 4.2.1
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.NsPlacementGroup, tosca.nodes.nfv.Sap, tosca.nodes.nfv.Forwarding] # only 4.3.1 to 4.4.1
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}] # only 2.7.1 to 2.8.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node]}] # only 3.3.1 to 3.7.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace]}] # only 4.2.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace, l2_network]}] # only 4.3.1 to 4.4.1

  tosca.policies.nfv.NsAntiAffinityRule: # only 2.7.1 to 4.4.1
    description: Keeps parts of a network service apart.
    derived_from: tosca.policies.Placement
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.NsPlacementGroup] # only 2.7.1 to 4.2.1
    targets: [tosca.nodes.nfv.VNF, tosca.nodes.nfv.NsVirtualLink, tosca.nodes.nfv.NS, tosca.groups.nfv.NsPlacementGroup, tosca.nodes.nfv.Sap, tosca.nodes.nfv.Forwarding] # only 4.3.1 to 4.4.1
    properties:
      scope:
        description: The unit, such as a host or a zone, that the rule is about.
        type: string
        required: true
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop]}] # only 2.7.1 to 2.8.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node]}] # only 3.3.1 to 3.7.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace]}] # only 4.2.1
        constraints: [{valid_values: [nfvi_node, zone, zone_group, nfvi_pop, network_link_and_node, container_namespace, l2_network]}] # only 4.3.1 to 4.4.1

  tosca.policies.nfv.NsSecurityGroupRule: # only 2.7.1 to 4.4.1
    description: Lets some traffic through a network service's access points.
    derived_from: tosca.policies.nfv.Abstract.SecurityGroupRule
    targets: [tosca.nodes.nfv.Sap]

  tosca.policies.nfv.NfpRule: # only 2.7.1 to 4.4.1
    description: Picks the traffic that follows a forwarding path.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NFP]
    properties:
      ether_destination_address:
        description: The MAC address that frames go to.
        type: string
        required: false
      ether_source_address:
        description: The MAC address that frames come from.
        type: string
        required: false
      ether_type:
        description: The IP version that it matches.
        type: string
        required: false
        constraints: [{valid_values: [ipv4, ipv6]}]
      vlan_tag:
        description: The VLAN ids that frames carry, the outermost first.
        type: list
        entry_schema: {type: string}
        required: false
      protocol:
        description: The IP protocol that it matches, such as TCP.
        type: string
        required: false
      dscp:
        description: The class of service in the IP header.
        type: string
        required: false
      source_port_range:
        description: The ports that packets come from.
        type: range
        required: false
        constraints: [{in_range: [0, 65535]}]
      destination_port_range:
        description: The ports that packets go to.
        type: range
        required: false
        constraints: [{in_range: [0, 65535]}]
      source_ip_address_prefix:
        description: The addresses that packets come from, as a CIDR block.
        type: string
        required: false
      destination_ip_address_prefix:
        description: The addresses that packets go to, as a CIDR block.
        type: string
        required: false
      extended_criteria:
        description: Further bits that frames must have.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.Mask}
        required: false

  tosca.policies.nfv.NsMonitoring: # only 2.7.1 to 4.4.1
    description: Collects measurements for a network service.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NS]
    properties:
      ns_monitoring_parameters:
        description: What to collect.
        type: list # only 2.7.1 to 3.3.1
        type: map # only 3.5.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.NsMonitoringParameter}
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.VnfMonitoring: # only 2.7.1 to 4.4.1
    description: Collects measurements for a VNF within a network service.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VNF]
    properties:
      vnf_monitoring_parameters:
        description: What to collect.
        type: list # only 2.7.1 to 3.3.1
        type: map # only 3.5.1 to 4.4.1
        entry_schema: {type: tosca.datatypes.nfv.VnfMonitoringParameter}
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.NsScalingAspects: # only 3.5.1 to 4.4.1
    description: The directions in which a network service can grow.
    derived_from: tosca.policies.Root
    properties:
      aspects:
        description: The aspects, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.NsScalingAspect}
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.VnfToLevelMapping: # only 3.5.1 to 4.4.1
    description: How many copies of a VNF run at each scale level.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VNF]
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      number_of_instances:
        description: The number of copies, by level.
        type: map
        entry_schema: {type: integer} # only 3.5.1 to 3.6.1
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        key_schema: {type: integer} # only 3.5.1 to 3.6.1
        key_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.NsToLevelMapping: # only 3.5.1 to 4.4.1
    description: How many copies of a nested service run at each scale level.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NS]
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      number_of_instances:
        description: The number of copies, by level.
        type: map
        entry_schema: {type: integer} # only 3.5.1 to 3.6.1
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        key_schema: {type: integer} # only 3.5.1 to 3.6.1
        key_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.VirtualLinkToLevelMapping: # only 3.5.1 to 4.4.1
    description: The throughput of a link at each scale level.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NsVirtualLink]
    properties:
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      bit_rate_requirements:
        description: The throughput, by level.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.LinkBitrateRequirements}
        key_schema: {type: integer} # only 3.5.1 to 3.6.1
        key_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.NsInstantiationLevels: # only 3.5.1 to 4.4.1
    description: The named sizes at which a network service can be started.
    derived_from: tosca.policies.Root
    properties:
      ns_levels:
        description: The sizes, by name.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.NsLevels}
        required: true
        constraints: [{min_length: 1}]
      default_level:
        description: The size to use when a request names none.
        type: string
        required: false

  tosca.policies.nfv.VnfToInstantiationLevelMapping: # only 3.5.1 to 4.4.1
    description: How many copies of a VNF run at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.VNF]
    properties:
      number_of_instances:
        description: The number of copies, by size.
        type: map
        entry_schema: {type: integer} # only 3.5.1 to 3.6.1
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.NsToInstantiationLevelMapping: # only 3.5.1 to 4.4.1
    description: How many copies of a nested service run at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NS]
    properties:
      number_of_instances:
        description: The number of copies, by size.
        type: map
        entry_schema: {type: integer} # only 3.5.1 to 3.6.1
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.VirtualLinkToInstantiationLevelMapping: # only 3.5.1 to 4.4.1
    description: The throughput of a service's link at each named size.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NsVirtualLink]
    properties:
      bit_rate_requirements:
        description: The throughput, by level.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.LinkBitrateRequirements}
        required: true
        constraints: [{min_length: 1}]

  tosca.policies.nfv.NsAutoScale: # only 3.5.1 to 4.4.1
    description: Scales a network service on the values that its VNFs report.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.NS]

  tosca.policies.nfv.DataFlowInfo: # only 4.3.1 to 4.4.1
    description: Picks the traffic that a mirroring job copies.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.Forwarding, tosca.nodes.nfv.Sap]
    properties:
      data_flow_info_id:
        description: The name of this flow.
        type: string
        required: true
      associated_mirroring_job_name:
        description: The job that copies it.
        type: string
        required: true
      direction:
        description: Whether incoming traffic is copied, outgoing, or both.
        type: string
        required: true
        constraints: [{valid_values: [in, out, both]}]

data_types:
  tosca.datatypes.nfv.ServiceAvailability: # only 2.5.1 to 2.8.1
    description: How available a link of a network service has to be.
    derived_from: tosca.datatypes.Root
    properties:
      level:
        description: The class of availability, where level1 is the highest.
        type: string
        required: true
        constraints: [{valid_values: [level1, level2, level3]}]

  tosca.datatypes.nfv.NsVlProfile:
    description: The throughput, quality and protocols of a network service's link.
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
        type: tosca.datatypes.nfv.NsVirtualLinkQos
        required: false
      service_availability: # only 2.5.1 to 2.8.1
        description: How available it has to be.
        type: tosca.datatypes.nfv.ServiceAvailability
        required: false
      service_availability_level: # only 3.3.1 to 4.4.1
        description: How available it has to be, where 1 is the highest class.
        type: integer
        required: false
        constraints: [{greater_or_equal: 1}]
      virtual_link_protocol_data: # only 3.5.1 to 4.4.1
        description: The network settings for each protocol layer.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.NsVirtualLinkProtocolData}
        required: false
      data_flow_mirroring: # only 4.3.1 to 4.4.1
        description: The jobs that copy its traffic elsewhere.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.NsDataFlowMirroring}
        required: false

  tosca.datatypes.nfv.NsVirtualLinkQos:
    description: The quality that a network service's link has to deliver.
    derived_from: tosca.datatypes.nfv.Qos
    properties:
      priority:
        description: Its rank when the network underneath is congested.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}] # only 2.6.1 to 4.4.1

  tosca.datatypes.nfv.CpProtocolData: # only 2.5.1
    description: The addressing of one protocol layer at a connection point.
    derived_from: tosca.datatypes.Root
    properties:
      associated_layer_protocol:
        description: The layer that these settings are for.
        type: string
        required: true
        constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]
      address_data:
        description: The addresses that the port needs on that layer.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.AddressData}

  tosca.datatypes.nfv.NsProfile: # only 2.6.1 to 4.4.1
    description: How a network service sizes one that is nested in it.
    derived_from: tosca.datatypes.Root
    properties:
      ns_instantiation_level:
        description: The named size to start at. Without it, the default one applies.
        type: string
        required: false
      target_ns_scale_level: # only 4.4.1
        description: The level to start at for each scaling aspect, in place of a named size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.NsScaleInfo}
        required: false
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
      flavour_id: # only 2.6.1 to 3.6.1, 4.2.1
        description: The deployment flavour, which picks the topology that stands for it.
        type: string
        required: true
      version_dependency: # only 4.3.1 to 4.4.1
        description: The versions of other descriptors that it works with.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VersionDependency}
        required: false

  tosca.datatypes.nfv.Mask: # only 2.7.1 to 4.4.1
    description: A run of bits that a frame must have.
    derived_from: tosca.datatypes.Root
    properties:
      starting_point:
        description: Where the run begins, counted from the end of the source MAC address.
        type: integer
        required: true
        constraints: [{greater_or_equal: 1}] # only 3.7.1 to 4.4.1
      length:
        description: How many bits are compared.
        type: integer
        required: true
        constraints: [{greater_or_equal: 1}] # only 3.7.1 to 4.4.1
      value:
        description: The bits that must be there.
        type: string
        required: true

  tosca.datatypes.nfv.NsOperationAdditionalParameters: # only 2.7.1 to 4.4.1
    description: The parent of a designer's type for the extra inputs of a service's operation.
    derived_from: tosca.datatypes.Root

  tosca.datatypes.nfv.NsMonitoringParameter: # only 2.7.1 to 4.4.1
    description: A measurement to collect for a network service.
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
        constraints: [{valid_values: [byte_incoming_sap, byte_outgoing_sap, packet_incoming_sap, packet_outgoing_sap, byte_incoming, byte_outgoing, packet_incoming, packet_outgoing]}]
      collection_period:
        description: How often to take a sample.
        type: scalar-unit.time
        required: false

  tosca.datatypes.nfv.NsVirtualLinkProtocolData: # only 3.5.1 to 4.4.1
    description: The settings of one protocol layer of a network service's link.
    derived_from: tosca.datatypes.Root
    properties:
      associated_layer_protocol:
        description: The layer that these settings are for.
        type: string
        required: true
        constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]
      l2_protocol_data:
        description: The settings of the network, for a layer 2 protocol.
        type: tosca.datatypes.nfv.NsL2ProtocolData
        required: false
      l3_protocol_data:
        description: The settings of the subnet, for IPv4 or IPv6.
        type: tosca.datatypes.nfv.NsL3ProtocolData
        required: false

  tosca.datatypes.nfv.NsL2ProtocolData: # only 3.5.1 to 4.4.1
    description: The layer 2 network behind a network service's link.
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
        required: false
        default: false
      mtu:
        description: The largest packet, in bytes.
        type: integer
        required: false
        constraints: [{greater_than: 0}]
      segmentation_id:
        description: The VLAN id, VXLAN id or GRE key to use.
        type: string
        required: false

  tosca.datatypes.nfv.NsL3ProtocolData: # only 3.5.1 to 4.4.1
    description: The subnet of a network service's link.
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
        entry_schema: {type: tosca.datatypes.nfv.NsIpAllocationPool}
        required: false

  tosca.datatypes.nfv.NsIpAllocationPool: # only 3.5.1 to 4.4.1
    description: A range of addresses that a network service's subnet hands out.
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

  tosca.datatypes.nfv.NsScalingAspect: # only 3.5.1 to 4.4.1
    description: One direction in which a network service can grow.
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
      ns_scale_levels:
        description: Its levels, by number.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.NsLevels}
        key_schema: {type: integer} # only 3.5.1 to 3.6.1
        key_schema: {type: integer, constraints: [{greater_or_equal: 0}]} # only 3.7.1 to 4.4.1
        required: true

  tosca.datatypes.nfv.NsLevels: # only 3.5.1 to 4.4.1
    description: One size or scale level of a network service.
    derived_from: tosca.datatypes.Root
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: true

  tosca.datatypes.nfv.scaleNsByStepsData: # only 3.5.1 to 3.6.1
    description: A request to scale a network service by steps.
    derived_from: tosca.datatypes.Root
    properties:
      scaling_direction:
        description: Whether to grow or to shrink.
        type: string
        required: true
        constraints: [{valid_values: [scale_out, scale_in]}]
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      number_of_steps:
        description: How many steps to take.
        type: integer
        required: true
        default: 1
        constraints: [{greater_than: 0}]

  tosca.datatypes.nfv.scaleNsToLevelData: # only 3.5.1 to 3.6.1
    description: A request to scale a network service straight to a size.
    derived_from: tosca.datatypes.Root
    properties:
      instantiation_level:
        description: The named size to go to.
        type: string
        required: false
      ns_scale_info:
        description: The level to go to for each aspect, in place of a named size.
        type: map
        entry_schema: {type: integer}
        required: false

  tosca.datatypes.nfv.ScaleNsByStepsData: # only 3.7.1 to 4.4.1
    description: A request to scale a network service by steps.
    derived_from: tosca.datatypes.Root
    properties:
      scaling_direction:
        description: Whether to grow or to shrink.
        type: string
        required: true
        constraints: [{valid_values: [scale_out, scale_in]}]
      aspect:
        description: The name of the scaling aspect.
        type: string
        required: true
      number_of_steps:
        description: How many steps to take.
        type: integer
        required: true
        default: 1
        constraints: [{greater_than: 0}]

  tosca.datatypes.nfv.ScaleNsToLevelData: # only 3.7.1 to 4.4.1
    description: A request to scale a network service straight to a size.
    derived_from: tosca.datatypes.Root
    properties:
      instantiation_level:
        description: The named size to go to.
        type: string
        required: false
      ns_scale_info:
        description: The level to go to for each aspect, in place of a named size.
        type: map
        entry_schema: {type: integer, constraints: [{greater_or_equal: 0}]}
        required: false

  tosca.datatypes.nfv.NsDataFlowMirroring: # only 4.3.1 to 4.4.1
    description: A job that copies a link's traffic elsewhere.
    derived_from: tosca.datatypes.Root
    properties:
      mirroring_job_name:
        description: The name by which flows refer to the job.
        type: string
        required: true
      description:
        description: What it is for, in a sentence.
        type: string
        required: false

  tosca.datatypes.nfv.NsScaleInfo: # only 4.4.1
    description: How far one aspect of a network service is scaled.
    derived_from: tosca.datatypes.Root
    properties:
      scale_level:
        description: The number of steps above the smallest size.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
