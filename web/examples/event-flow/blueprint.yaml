tosca_definitions_version: tosca_simple_yaml_1_0_0

description: A collector publishes events to a topic, and analytics read them.

metadata:
  template_name: event-flow

imports:
  - dcae: dcae-types.yaml

# The catalog's dockerApp has no streams, so each component declares its own.
node_types:
  tosca.dcae.nodes.dockerApp.collector:
    derived_from: tosca.dcae.nodes.dockerApp
    requirements:
      - stream_publish_0:
          capability: dcae.capabilities.dmmap.topic
          relationship: dcae.relationships.publish_events

  tosca.dcae.nodes.dockerApp.analytics:
    derived_from: tosca.dcae.nodes.dockerApp
    requirements:
      - stream_subscribe_0:
          capability: dcae.capabilities.dmmap.topic
          relationship: dcae.relationships.subscribe_to_events

topology_template:
  inputs:
    location_id:
      type: string
      description: The site where the flow runs.
      default: lab1
    aaf_username:
      type: string
      description: The AAF identity that uses the topic.
    aaf_password:
      type: string
      description: The password of that identity.
    client_role:
      type: string
      description: The AAF role that grants access to the topic.
      default: org.example.dcae.member

  node_templates:
    collector:
      type: tosca.dcae.nodes.dockerApp.collector
      properties:
        service_component_type: ves-collector
        image: example/collector:1.0
        location_id: { get_input: location_id }
      requirements:
        - stream_publish_0: events
        - host: docker_host
        - composition: service

    events:
      type: tosca.dcae.nodes.dmaap.topic
      properties: &events
        topic_name: ves-events
        node_name: events
        location: { get_input: location_id }
        client_role: { get_input: client_role }
        aaf_username: { get_input: aaf_username }
        aaf_password: { get_input: aaf_password }
      capabilities:
        topic:
          properties: *events # what publishers and subscribers see
      requirements:
        - composition: service

    analytics:
      type: tosca.dcae.nodes.dockerApp.analytics
      properties:
        service_component_type: threshold-analytics
        image: example/analytics:1.0
        location_id: { get_input: location_id }
      requirements:
        - stream_subscribe_0: events
        - host: docker_host
        - composition: service

    docker_host:
      type: tosca.dcae.nodes.dockerHost
      properties:
        location_id: { get_input: location_id }
        docker_host_override: component_dockerhost
      requirements:
        - composition: service

    # Names the service as a whole; an export to Cloudify folds it away.
    service:
      type: dcae.nodes.composition.virtual
      properties: &service
        service_id: event-flow
        location_id: { get_input: location_id }
      capabilities:
        host:
          properties: *service
