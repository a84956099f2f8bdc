# The PNFD types of ETSI GS NFV-SOL 001. A line whose comment names editions
# belongs, with all that is nested in it, to those editions alone.
tosca_definitions_version: tosca_simple_yaml_1_2 # only 2.5.1 to 2.8.1
tosca_definitions_version: tosca_simple_yaml_1_3 # only 3.3.1 to 4.4.1
description: The types of an ETSI NFV descriptor for a physical network function.

metadata:
  template_name: etsi_nfv_sol001_pnfd_types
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
  - etsi_nfv_sol001_vnfd_types.yaml # only 2.5.1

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

  tosca.nodes.nfv.PNF:
    description: A physical network function, which is a device that a network service uses but does not create.
    derived_from: tosca.nodes.Root
    properties:
      descriptor_id:
        description: The id of this descriptor, which is unique in the world.
        type: string
        required: true
      function_description:
        description: What the device does.
        type: string
        required: true
      provider:
        description: Who supplies it.
        type: string
        required: true
      version:
        description: Its version.
        type: string
        required: true
      descriptor_invariant_id:
        description: An id that all versions of this descriptor share.
        type: string
        required: true
      ext_invariant_id: # only 4.3.1 to 4.4.1
        description: An id shared by all descriptors that look the same from outside.
        type: string
        required: false
      name:
        description: A name for people to read.
        type: string
        required: true
      geographical_location_info:
        description: Where it stands.
        type: tosca.datatypes.nfv.LocationInfo
        required: false
      version_dependency: # only 4.3.1 to 4.4.1
        description: The versions of other descriptors that it works with.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.VersionDependency}
        required: false
    requirements:
      - virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1]

  tosca.nodes.nfv.PnfExtCp:
    description: A port of a physical network function.
    derived_from: tosca.nodes.nfv.Cp
    requirements:
      - external_virtual_link:
          capability: tosca.capabilities.nfv.VirtualLinkable
          relationship: tosca.relationships.nfv.VirtualLinksTo
          occurrences: [0, 1] # only 2.7.1 to 4.4.1

capability_types: # only 2.5.1
  tosca.capabilities.nfv.VirtualLinkable:
    description: Lets connection points attach to a virtual link.
    derived_from: tosca.capabilities.Node

policy_types:
  tosca.policies.nfv.SecurityGroupRule: # only 2.5.1 to 2.6.1
    description: Lets some traffic through the ports that it targets.
    derived_from: tosca.policies.Root
    targets: [tosca.nodes.nfv.PnfExtCp]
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

  tosca.policies.nfv.PnfSecurityGroupRule: # only 2.7.1 to 4.4.1
    description: Lets some traffic through the ports of a physical function.
    derived_from: tosca.policies.nfv.Abstract.SecurityGroupRule
    targets: [tosca.nodes.nfv.PnfExtCp]

data_types:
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

  tosca.datatypes.nfv.LocationInfo:
    description: Where a device stands.
    derived_from: tosca.datatypes.Root
    properties:
      country_code:
        description: The country, as two capital letters.
        type: string
        required: true
      civic_address_element:
        description: The parts of its street address.
        type: list
        entry_schema: {type: tosca.datatypes.nfv.CivicAddressElement}
        required: false
      geographic_coordinates: # only 2.8.1 to 4.4.1
        description: Its position on the globe.
        type: tosca.datatypes.nfv.GeographicCoordinates
        required: false

  tosca.datatypes.nfv.CivicAddressElement:
    description: One part of a street address.
    derived_from: tosca.datatypes.Root
    properties:
      ca_type:
        description: Which part it is, as RFC 4776 numbers them.
        type: string
        required: true
      ca_value:
        description: The text of that part.
        type: string
        required: true

  tosca.datatypes.nfv.GeographicCoordinates: # only 2.8.1 to 4.4.1
    description: A position on the globe, written as in RFC 6225.
    derived_from: tosca.datatypes.Root
    properties:
      latitude_uncertainty:
        description: How far the latitude may be off.
        type: string
        required: false
      latitude:
        description: How far north or south it is.
        type: string
        required: true
      longitude_uncertainty:
        description: How far the longitude may be off.
        type: string
        required: false
      longitude:
        description: How far east or west it is.
        type: string
        required: true
      altitude_type:
        description: Whether the altitude counts metres or floors.
        type: string
        required: true
      altitude_uncertainty:
        description: How far the altitude may be off.
        type: string
        required: false
      altitude:
        description: How high up it is.
        type: string
        required: true
