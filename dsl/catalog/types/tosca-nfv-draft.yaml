# The types of the draft NFV profile, as tosca-parser has them. ETSI's SOL 001 has replaced it.
tosca_definitions_version: tosca_simple_yaml_1_0

node_types:
  tosca.nodes.nfv.VNF:
    description: A network function as a whole.
    derived_from: tosca.nodes.Root
    properties:
      id: { type: string, description: What identifies the function. }
      vendor: { type: string, description: Who supplies it. }
      version: { type: version, description: Its release. }
    requirements:
      - virtualLink: &link
          { capability: tosca.capabilities.nfv.VirtualLinkable, node: tosca.nodes.nfv.VL, relationship: tosca.relationships.nfv.VirtualLinksTo }

  tosca.nodes.nfv.VDU:
    description: A machine that runs one part of a network function.
    derived_from: tosca.nodes.Compute
    capabilities:
      high_availability: { type: tosca.capabilities.nfv.HA }
      virtualbinding: { type: tosca.capabilities.nfv.VirtualBindable }
      monitoring_parameter: { type: tosca.capabilities.nfv.Metric }
    requirements:
      - high_availability:
          { capability: tosca.capabilities.nfv.HA, node: tosca.nodes.nfv.VDU, relationship: tosca.relationships.nfv.HA, occurrences: [0, 1] }

  tosca.nodes.nfv.CP:
    description: A port that joins a machine to a virtual link.
    derived_from: tosca.nodes.network.Port
    properties:
      type: { type: string, required: false, description: The kind of port. }
    attributes:
      address: { type: string, description: The address that it was given. }
    requirements:
      - virtualLink: *link
      - virtualBinding:
          { capability: tosca.capabilities.nfv.VirtualBindable, node: tosca.nodes.nfv.VDU, relationship: tosca.relationships.nfv.VirtualBindsTo }

  tosca.nodes.nfv.VL:
    description: A network between ports.
    derived_from: tosca.nodes.network.Network
    properties:
      vendor: { type: string, description: Who supplies it. }
    capabilities:
      virtual_linkable: { type: tosca.capabilities.nfv.VirtualLinkable }
  tosca.nodes.nfv.VL.ELine: { derived_from: tosca.nodes.nfv.VL, description: A link between just two ports. }
  tosca.nodes.nfv.VL.ELAN: { derived_from: tosca.nodes.nfv.VL, description: A link on which every port reaches every other. }
  tosca.nodes.nfv.VL.ETree: { derived_from: tosca.nodes.nfv.VL, description: A link on which the leaves reach only the root. }

  tosca.nodes.nfv.FP:
    description: A path that traffic takes through several ports.
    derived_from: tosca.nodes.Root
    properties:
      policy: { type: string, required: false, description: Which traffic takes it. }
    requirements:
      - forwarder: { capability: tosca.capabilities.nfv.Forwarder, relationship: tosca.relationships.nfv.ForwardsTo }

capability_types:
  tosca.capabilities.nfv.VirtualLinkable: { derived_from: tosca.capabilities.network.Linkable, description: Ports can join it. }
  tosca.capabilities.nfv.VirtualBindable: { derived_from: tosca.capabilities.network.Bindable, description: Ports can belong to it. }
  tosca.capabilities.nfv.HA:
    { derived_from: tosca.capabilities.Root, valid_source_types: [tosca.nodes.nfv.VDU], description: Another machine can back it up. }
  tosca.capabilities.nfv.HA.ActiveActive: { derived_from: tosca.capabilities.nfv.HA, description: Both machines serve at once. }
  tosca.capabilities.nfv.HA.ActivePassive: { derived_from: tosca.capabilities.nfv.HA, description: The second machine waits. }
  tosca.capabilities.nfv.Metric: { derived_from: tosca.capabilities.Root, description: It can be measured. }
  tosca.capabilities.nfv.Forwarder: { derived_from: tosca.capabilities.Root, description: A path can lead through it. }

relationship_types:
  tosca.relationships.nfv.VirtualLinksTo:
    description: A port joins a link.
    derived_from: tosca.relationships.network.LinksTo
    valid_target_types: [tosca.capabilities.nfv.VirtualLinkable]
  tosca.relationships.nfv.VirtualBindsTo:
    description: A port belongs to a machine.
    derived_from: tosca.relationships.network.BindsTo
    valid_target_types: [tosca.capabilities.nfv.VirtualBindable]
  tosca.relationships.nfv.HA:
    { derived_from: tosca.relationships.Root, valid_target_types: [tosca.capabilities.nfv.HA], description: One machine backs up another. }
  tosca.relationships.nfv.Monitor:
    { derived_from: tosca.relationships.ConnectsTo, valid_target_types: [tosca.capabilities.nfv.Metric], description: One node measures another. }
  tosca.relationships.nfv.ForwardsTo:
    { derived_from: tosca.relationships.Root, valid_target_types: [tosca.capabilities.nfv.Forwarder], description: A path leads through a port. }

group_types:
  tosca.groups.nfv.VNFFG:
    description: The paths that together make a forwarding graph.
    derived_from: tosca.groups.Root
    properties:
      vendor: { type: string, description: Who supplies it. }
      version: { type: string, description: Its release. }
      number_of_endpoints: { type: integer, description: How many ports face outwards. }
      dependent_virtual_link: { type: list, entry_schema: { type: string }, description: The links that it uses. }
      connection_point: { type: list, entry_schema: { type: string }, description: The ports that it uses. }
      constituent_vnfs: { type: list, entry_schema: { type: string }, description: The functions that it passes. }
