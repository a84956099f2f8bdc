# The common types of ETSI GS NFV-SOL 001. A line whose comment names editions
# belongs, with all that is nested in it, to those editions alone.
tosca_definitions_version: tosca_simple_yaml_1_2 # only 2.5.1 to 2.8.1
tosca_definitions_version: tosca_simple_yaml_1_3 # only 3.3.1 to 4.4.1
description: The types that all ETSI NFV descriptors share.

metadata:
  template_name: etsi_nfv_sol001_common_types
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

node_types:
  tosca.nodes.nfv.Cp:
    description: The ancestor of all connection points, which are ports that join something to a network.
    derived_from: tosca.nodes.Root
    properties:
      layer_protocols:
        description: The protocol stack, top layer first.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]}
        required: true
      ip_stack_mode: # only 4.4.1
        description: How IPv4 and IPv6 are combined when both are listed.
        type: string
        required: false
        constraints: [{valid_values: [ipv4_xor_ipv6, ipv4_or_ipv6, tunnel_ipv6_over_ipv4, tunnel_ipv4_over_ipv6]}]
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
        required: false
      trunk_mode:
        description: Whether the port carries tagged traffic for several VLANs.
        type: boolean
        required: false

relationship_types:
  tosca.relationships.nfv.VirtualLinksTo:
    description: Attaches a connection point to a virtual link.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.VirtualLinkable]

  tosca.relationships.nfv.ForwardTo: # only 2.7.1
    description: Leads from one part of a forwarding path to what it consists of.
    derived_from: tosca.relationships.Root
    valid_target_types: [tosca.capabilities.nfv.Forwarding]

  tosca.relationships.nfv.VipVirtualLinksTo: # only 2.7.1 to 4.4.1
    description: Attaches a virtual IP address to a virtual link.
    derived_from: tosca.relationships.DependsOn
    valid_target_types: [tosca.capabilities.nfv.VirtualLinkable]

capability_types:
  tosca.capabilities.nfv.VirtualLinkable:
    description: Lets connection points attach to a virtual link.
    derived_from: tosca.capabilities.Root # only 2.5.1
    derived_from: tosca.capabilities.Node # only 2.6.1 to 4.4.1

  tosca.capabilities.nfv.Forwarding: # only 2.7.1
    description: Lets a node take part in a forwarding path.
    derived_from: tosca.capabilities.Root

policy_types: # only 2.7.1 to 4.4.1
  tosca.policies.nfv.Abstract.SecurityGroupRule:
    description: What every rule that lets traffic through a port has in common.
    derived_from: tosca.policies.Root
    properties:
      description:
        description: What it is for, in a sentence.
        type: string
        required: false
      direction:
        description: Whether the rule lets traffic in or out.
        type: string
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: ingress
        constraints: [{valid_values: [ingress, egress]}]
      ether_type:
        description: The IP version that it matches.
        type: string
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: ipv4
        constraints: [{valid_values: [ipv4, ipv6]}]
      protocol:
        description: The IP protocol that it matches, such as tcp.
        type: string
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: tcp
        constraints: [{valid_values: [hopopt, icmp, igmp, ggp, ipv4, st, tcp, cbt, egp, igp, bbn_rcc_mon, nvp_ii, pup, argus, emcon, xnet, chaos, udp, mux, dcn_meas, hmp, prm, xns_idp, trunk_1, trunk_2, leaf_1, leaf_2, rdp, irtp, iso_tp4, netblt, mfe_nsp, merit_inp, dccp, 3pc, idpr, xtp, ddp, idpr_cmtp, 'tp++', il, ipv6, sdrp, ipv6_route, ipv6_frag, idrp, rsvp, gre, dsr, bna, esp, ah, i_nlsp, swipe, narp, mobile, tlsp, skip, ipv6_icmp, ipv6_no_nxt, ipv6_opts, cftp, sat_expak, kryptolan, rvd, ippc, sat_mon, visa, ipcv, cpnx, cphb, wsn, pvp, br_sat_mon, sun_nd, wb_mon, wb_expak, iso_ip, vmtp, secure_vmtp, vines, ttp, iptm, nsfnet_igp, dgp, tcf, eigrp, ospfigp, sprite_rpc, larp, mtp, ax.25, ipip, micp, scc_sp, etherip, encap, gmtp, ifmp, pnni, pim, aris, scps, qnx, a/n, ip_comp, snp, compaq_peer, ipx_in_ip, vrrp, pgm, l2tp, ddx, iatp, stp, srp, uti, smp, sm, ptp, isis, fire, crtp, crudp, sscopmce, iplt, sps, pipe, sctp, fc, rsvp_e2e_ignore, mobility, udp_lite, mpls_in_ip, manet, hip, shim6, wesp, rohc]}]
      port_range_min:
        description: The lowest port that it matches.
        type: integer
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: 0
        constraints: [{greater_or_equal: 0}, {less_or_equal: 65535}]
      port_range_max:
        description: The highest port that it matches.
        type: integer
        required: false # only 2.7.1
        required: true # only 2.8.1 to 4.4.1
        default: 65535
        constraints: [{greater_or_equal: 0}, {less_or_equal: 65535}]

data_types:
  tosca.datatypes.nfv.L2AddressData:
    description: How a connection point gets its MAC address.
    derived_from: tosca.datatypes.Root
    properties:
      mac_address_assignment:
        description: True if the management system hands out the address, false if the function picks its own.
        type: boolean
        required: true

  tosca.datatypes.nfv.L3AddressData:
    description: How a connection point gets its IP addresses.
    derived_from: tosca.datatypes.Root
    properties:
      ip_address_assignment:
        description: True if the management system hands out the addresses, false if the function picks its own.
        type: boolean
        required: true # only 2.5.1 to 3.6.1, 4.2.1
        required: false # only 3.7.1, 4.3.1 to 4.4.1
      ip_address_assignment_subtype: # only 3.6.1 to 3.7.1, 4.3.1 to 4.4.1
        description: Where managed addresses come from, be it a dynamic pool, this package or an outside party.
        type: string
        required: false
        constraints: [{valid_values: [dynamic, vnf_pkg, external]}]
      floating_ip_activated:
        description: Whether the port also gets a floating address.
        type: boolean
        required: true
      ip_address_type:
        description: IPv4 or IPv6.
        type: string
        required: false
        constraints: [{valid_values: [ipv4, ipv6]}]
      number_of_ip_address:
        description: How many addresses the port needs at least.
        type: integer
        required: false
        constraints: [{greater_than: 0}]
      fixed_ip_address: # only 3.6.1 to 4.4.1
        description: The addresses to use, when the package itself dictates them.
        type: list
        entry_schema: {type: string}
        required: false

  tosca.datatypes.nfv.AddressData:
    description: One address of a connection point, at layer 2 or 3.
    derived_from: tosca.datatypes.Root
    properties:
      address_type:
        description: Whether this entry is about a MAC or an IP address.
        type: string
        required: true
        constraints: [{valid_values: [mac_address, ip_address]}]
      l2_address_data:
        description: The settings for a MAC address.
        type: tosca.datatypes.nfv.L2AddressData
        required: false
      l3_address_data:
        description: The settings for an IP address.
        type: tosca.datatypes.nfv.L3AddressData
        required: false

  tosca.datatypes.nfv.ConnectivityType:
    description: What a virtual link carries, and in which shape.
    derived_from: tosca.datatypes.Root
    properties:
      layer_protocols:
        description: The protocol stack, top layer first.
        type: list
        entry_schema: {type: string, constraints: [{valid_values: [ethernet, mpls, odu2, ipv4, ipv6, pseudo-wire]}]}
        required: true
      flow_pattern:
        description: Whether traffic runs along a line, down a tree or across a mesh.
        type: string
        required: false
        constraints: [{valid_values: [line, tree, mesh]}]

  tosca.datatypes.nfv.LinkBitrateRequirements:
    description: The throughput that a link has to offer.
    derived_from: tosca.datatypes.Root
    properties:
      root:
        description: Bits per second for the link as a whole, or for a tree's root.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
      leaf:
        description: Bits per second for each branch of a tree or a mesh.
        type: integer
        required: false
        constraints: [{greater_or_equal: 0}]

  tosca.datatypes.nfv.CpProtocolData:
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
        required: false

  tosca.datatypes.nfv.VnfProfile:
    description: How a network service sizes one of its VNFs.
    derived_from: tosca.datatypes.Root
    properties:
      instantiation_level:
        description: The named size to start at. Without it, the default one applies.
        type: string
        required: false
      target_vnf_scale_level_info: # only 4.3.1 to 4.4.1
        description: The level to start at for each scaling aspect, in place of a named size.
        type: map
        entry_schema: {type: tosca.datatypes.nfv.ScaleInfo}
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
      service_availability_level: # only 3.3.1 to 4.4.1
        description: How available it has to be, where 1 is the highest class.
        type: integer
        required: false
        constraints: [{greater_or_equal: 1}]
      version_dependency: # only 4.3.1 to 4.4.1
        description: The versions of other descriptors that it works with.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VersionDependency}
        required: false

  tosca.datatypes.nfv.Qos:
    description: The quality that a virtual link has to deliver.
    derived_from: tosca.datatypes.Root
    properties:
      latency:
        description: The longest delay allowed.
        type: scalar-unit.time
        required: true
        constraints: [{greater_than: 0 s}]
      packet_delay_variation:
        description: The most jitter allowed.
        type: scalar-unit.time
        required: true
        constraints: [{greater_or_equal: 0 s}]
      packet_loss_ratio:
        description: The share of packets that may be lost, from 0 to 1.
        type: float
        required: false
        constraints: [{in_range: [0.0, 1.0]}]

  tosca.datatypes.nfv.VnfMonitoringParameter: # only 2.7.1 to 4.4.1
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

  tosca.datatypes.nfv.VersionDependency: # only 4.3.1 to 4.4.1
    description: The versions of one other constituent that this one works with.
    derived_from: tosca.datatypes.Root
    properties:
      dependent_constituent_id:
        description: The node template that is depended on.
        type: string
        required: true
      version_dependency_statement:
        description: The conditions on its version, all of which must hold.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VersionDependencyStatement}
        required: true

  tosca.datatypes.nfv.VersionDependencyStatement: # only 4.3.1 to 4.4.1
    description: A choice of descriptors, any one of which will do.
    derived_from: tosca.datatypes.Root
    properties:
      descriptor_id:
        description: The ids of the acceptable descriptors.
        type: list
        entry_schema: {type: string}
        required: true

  tosca.datatypes.nfv.ScaleInfo: # only 4.3.1 to 4.4.1
    description: How far one aspect is scaled.
    derived_from: tosca.datatypes.Root
    properties:
      scale_level:
        description: The number of steps above the smallest size.
        type: integer
        required: true
        constraints: [{greater_or_equal: 0}]
