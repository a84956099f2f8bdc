tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: nightly-report
  template_version: 1.0.0-SNAPSHOT
  template_author: toscanvas

description: Three jobs that the workflow run starts in dependency order.

imports:
  - tosca-normative-types:1.0.0-ALIEN20
  - alien-base-types:2.0.0

node_types:
  example.nodes.ReportJob:
    derived_from: org.alien4cloud.nodes.Job
    properties:
      task:
        type: string
        description: The part of the report that the job does.
        constraints:
          - valid_values: [extract, summarize]
      dataset:
        type: string
        description: The data that the job works on.
    interfaces:
      tosca.interfaces.node.lifecycle.Runnable:
        run:
          implementation: scripts/run.sh
          inputs:
            TASK: { get_property: [SELF, task] }
            DATASET: { get_property: [SELF, dataset] }

topology_template:
  node_templates:
    # The two extracts do not depend on each other, so they can run side by side.
    extract_orders:
      type: example.nodes.ReportJob
      properties:
        task: extract
        dataset: orders

    extract_refunds:
      type: example.nodes.ReportJob
      properties:
        task: extract
        dataset: refunds

    summarize:
      type: example.nodes.ReportJob
      properties:
        task: summarize
        dataset: revenue
      requirements:
        - dependency: extract_orders
        - dependency: extract_refunds
