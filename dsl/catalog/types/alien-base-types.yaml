tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: alien-base-types
  template_version: 2.0.0
  template_author: alien4cloud
imports:
  - tosca-normative-types:1.0.0-ALIEN20

node_types:
  org.alien4cloud.nodes.Job:
    derived_from: tosca.nodes.Root
    abstract: true
    interfaces:
      tosca.interfaces.node.lifecycle.Runnable:
        run: {}

capability_types:
  org.alien4cloud.capabilities.ClusterController:
    derived_from: tosca.capabilities.Root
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
        default: 1

artifact_types:
  org.alien4cloud.artifacts.BatchScript:
    derived_from: tosca.artifacts.Implementation
    file_ext: [bat, cmd]

  org.alien4cloud.artifacts.AnsiblePlaybook:
    derived_from: tosca.artifacts.Implementation
    mime_type: application/zip
    file_ext: [ansible]

policy_types:
  org.alien4cloud.policies.LabelPlacement:
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      labels:
        type: map
        entry_schema:
          type: string
        required: false

  org.alien4cloud.policies.Affinity:
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      level:
        type: string
        required: false
        constraints:
          - valid_values: [host, zone, region]

  org.alien4cloud.policies.AntiAffinity:
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      level:
        type: string
        required: false
        constraints:
          - valid_values: [host, zone, region]
