tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: alien-base-types
  template_version: 2.0.0
  template_author: alien4cloud
imports:
  - tosca-normative-types:1.0.0-ALIEN20

node_types:
  org.alien4cloud.nodes.Job:
    description: A task that runs to its end in the workflow run, instead of staying up as a service.
    derived_from: tosca.nodes.Root
    abstract: true
    interfaces:
      tosca.interfaces.node.lifecycle.Runnable:
        run:
          description: Does the job's work, once for each run of the workflow.

capability_types:
  org.alien4cloud.capabilities.ClusterController:
    description: Marks a node that sizes a cluster by itself, so the orchestrator only tells it the count.
    derived_from: tosca.capabilities.Root
    properties:
      min_instances:
        description: The cluster never shrinks below this many members.
        type: integer
        default: 1
      max_instances:
        description: The cluster never grows beyond this many members.
        type: integer
        default: 1
      default_instances:
        description: The cluster's size at deployment, from min_instances to max_instances.
        type: integer
        required: false
        default: 1

artifact_types:
  org.alien4cloud.artifacts.BatchScript:
    description: An operation's code for cmd.exe, on Windows machines.
    derived_from: tosca.artifacts.Implementation
    file_ext: [bat, cmd]

  org.alien4cloud.artifacts.AnsiblePlaybook:
    description: An operation's code as a zip of Ansible playbooks, named with .ansible.
    derived_from: tosca.artifacts.Implementation
    mime_type: application/zip
    file_ext: [ansible]

policy_types:
  org.alien4cloud.policies.LabelPlacement:
    description: Allows its targets only on hosts that carry certain labels.
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      labels:
        description: The labels that a host needs, such as disk with the value ssd.
        type: map
        entry_schema:
          type: string
        required: false

  org.alien4cloud.policies.Affinity:
    description: Keeps its targets together, for short paths between them.
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      level:
        description: What the targets have to share, out of host, zone and region.
        type: string
        required: false
        constraints:
          - valid_values: [host, zone, region]

  org.alien4cloud.policies.AntiAffinity:
    description: Keeps its targets apart, so that one failure cannot take them all.
    derived_from: tosca.policies.Placement
    abstract: true
    properties:
      level:
        description: What no two targets may share, out of host, zone and region.
        type: string
        required: false
        constraints:
          - valid_values: [host, zone, region]
