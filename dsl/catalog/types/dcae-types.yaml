tosca_definitions_version: tosca_simple_yaml_1_0_0

imports:
  - policy: meta_policy_schema.yaml

node_types:
  tosca.dcae.nodes.Root:
    derived_from: tosca.nodes.Root

  tosca.dcae.nodes.dockerApp:
    derived_from: tosca.dcae.nodes.Root
    properties:
      service_component_type:
        type: string
        required: true
      location_id:
        type: string
        required: true
      image:
        type: string
        required: true
    attributes:
      service_component_name:
        type: string
    requirements:
      - host:
          capability: dcae.capabilities.dockerHost
          relationship: dcae.relationships.component_contained_in
      - composition:
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.cdapApp:
    derived_from: tosca.dcae.nodes.Root
    properties:
      connected_broker_dns_name:
        type: string
        required: true
        default: cdap_broker
      service_component_type:
        type: string
        required: true
      jar_url:
        type: string
        required: true
    attributes:
      service_component_name:
        type: string
    requirements:
      - host:
          capability: dcae.capabilities.cdapHost
          relationship: dcae.relationships.component_contained_in

  tosca.dcae.nodes.dmaap.topic:
    derived_from: tosca.dcae.nodes.Root
    properties:
      aaf_username:
        type: string
      aaf_password:
        type: string
      location:
        type: string
      client_role:
        type: string
      node_name:
        type: string
      topic_name:
        type: string
    capabilities:
      topic:
        type: dcae.capabilities.dmmap.topic
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.existingTopic:
    derived_from: tosca.dcae.nodes.Root
    properties:
      aaf_username:
        type: string
      aaf_password:
        type: string
      location:
        type: string
      client_role:
        type: string
      node_name:
        type: string
      fqtn:
        type: string
    capabilities:
      topic:
        type: dcae.capabilities.dmmap.topic
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.feed:
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        type: string
      node_name:
        type: string
      feed_name:
        type: string
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  cloudify.dcae.nodes.Root:
    derived_from: tosca.nodes.Root

  tosca.dcae.nodes.dmaap.existingFeed:
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        type: string
      node_name:
        type: string
      feed_id:
        type: string
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.externalTargetFeed:
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        type: string
      node_name:
        type: string
      url:
        type: string
      username:
        type: string
      userpw:
        type: string
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  dcae.nodes.Feed:
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    properties:
      feed_name:
        type: string

  dcae.nodes.ExistingFeed:
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    properties:
      feed_id:
        type: string

  dcae.nodes.ExternalTargetFeed:
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        type: dcae.capabilities.dmmap.feed
    properties:
      url:
        type: string
      username:
        type: string
      userpw:
        type: string

  dcae.nodes.Topic:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      topic_name:
        type: string
    capabilities:
      topic:
        type: dcae.capabilities.dmmap.topic

  dcae.nodes.ExistingTopic:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      fqtn:
        type: string
    capabilities:
      topic:
        type: dcae.capabilities.dmmap.topic

  dcae.nodes.DockerContainerForComponents:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      service_component_type:
        type: string
        required: true
      location_id:
        type: string
        required: true
      image:
        type: string
        required: true
      application_config:
        type: map
        required: true
      docker_config:
        type: map
    attributes:
      service_component_name:
        type: string
    requirements:
      - host:
          capability: dcae.capabilities.dockerHost
          relationship: dcae.relationships.component_contained_in

  dcae.nodes.DockerContainerForComponentsUsingDmaap:
    derived_from: dcae.nodes.DockerContainerForComponents
    properties:
      streams_publishes:
        type: list
      streams_subscribes:
        type: list

  dcae.nodes.MicroService.cdap:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      service_component_type:
        type: string
      jar_url:
        type: string
      artifact_name:
        type: string
        required: false
      artifact_version:
        type: string
        required: false
      app_config:
        type: map
        required: false
      app_preferences:
        type: map
        required: false
      program_preferences:
        type: list
        required: false
      programs:
        type: list
        required: false
      streamname:
        type: string
        required: false
      namespace:
        type: string
        required: false
      service_endpoints:
        type: list
        required: false
      connections:
        type: map
        required: false
    attributes:
      service_component_name:
        type: string
    requirements:
      - host:
          capability: dcae.capabilities.cdapHost
          relationship: dcae.relationships.component_contained_in
    interfaces:
      cloudify.interfaces.lifecycle:
        type: tosca.interfaces.Root
        create:
          inputs:
            connected_broker_dns_name:
              type: string

  dcae.nodes.composition.virtual:
    derived_from: tosca.nodes.Root
    properties:
      service_id:
        type: string
        required: true
      location_id:
        type: string
        required: true
    capabilities:
      host:
        type: dcae.capabilities.composition.host

  tosca.dcae.nodes.dockerHost:
    derived_from: tosca.dcae.nodes.Root
    properties:
      location_id:
        type: string
        required: true
      docker_host_override:
        type: string
    capabilities:
      host:
        type: dcae.capabilities.dockerHost
    requirements:
      - composition:
          capability: dcae.capabilities.composition.host

  dcae.nodes.SelectedDockerHost:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      location_id:
        type: string
        required: true
      docker_host_override:
        type: string
    capabilities:
      host:
        type: dcae.capabilities.dockerHost

  dcae.nodes.policy:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      policy_id:
        type: string
        required: true
    capabilities:
      policy:
        type: dcae.capabilities.policy

  tosca.dcae.nodes.policy:
    derived_from: tosca.dcae.nodes.Root
    properties:
      policy_name:
        type: string
      policy_id:
        type: string
        required: true
    capabilities:
      policy:
        type: dcae.capabilities.policy

  tosca.dcae.nodes.policies:
    derived_from: tosca.dcae.nodes.Root
    properties:
      policyName:
        type: string
      configName:
        type: string
      onapName:
        type: string
      configAttributes:
        type: string
      unique:
        type: boolean
    capabilities:
      policy:
        type: dcae.capabilities.policy

  dcae.nodes.policies:
    derived_from: cloudify.dcae.nodes.Root
    properties:
      policy_filter:
        type: map
    capabilities:
      policy:
        type: dcae.capabilities.policy

relationship_types:
  dcae.relationships.component_contained_in:
    derived_from: tosca.relationships.Root

  dcae.relationships.rework_connected_to:
    derived_from: tosca.relationships.Root

  dcae.relationships.publish_events:
    derived_from: tosca.relationships.Root

  dcae.relationships.subscribe_to_events:
    derived_from: tosca.relationships.Root

  dcae.relationships.publish_files:
    derived_from: tosca.relationships.Root

  dcae.relationships.subscribe_to_files:
    derived_from: tosca.relationships.Root

  cloudify.relationships.depends_on:
    derived_from: tosca.relationships.Root

capability_types:
  dcae.capabilities.dockerHost:
    derived_from: tosca.capabilities.Root

  dcae.capabilities.cdapHost:
    derived_from: tosca.capabilities.Root

  dcae.capabilities.policy:
    derived_from: tosca.capabilities.Root

  dcae.capabilities.stream.subscribe:
    derived_from: tosca.capabilities.Root
    properties:
      format:
        type: string
      version:
        type: string
      route:
        type: string

  dcae.capabilities.dmmap.feed:
    derived_from: tosca.capabilities.Root
    properties:
      location:
        type: string
      node_name:
        type: string
      feed_name:
        type: string

  dcae.capabilities.dmmap.topic:
    derived_from: tosca.capabilities.Root
    properties:
      aaf_username:
        type: string
      aaf_password:
        type: string
      location:
        type: string
      client_role:
        type: string
      node_name:
        type: string
      topic_name:
        type: string

  dcae.capabilities.service.provide:
    derived_from: tosca.capabilities.Root
    properties:
      request_format:
        type: string
      request_version:
        type: string
      response_format:
        type: string
      response_version:
        type: string
      service_name:
        type: string
      service_endpoint:
        type: string
      verb:
        type: string

  dcae.capabilities.composition.host:
    derived_from: tosca.capabilities.Root
    properties:
      service_id:
        type: string
      location_id:
        type: string
