tosca_definitions_version: tosca_simple_yaml_1_0_0

imports:
  - policy: meta_policy_schema.yaml

node_types:
  tosca.dcae.nodes.Root:
    description: The ancestor of the design types, from which a flow is composed.
    derived_from: tosca.nodes.Root

  tosca.dcae.nodes.dockerApp:
    description: A collector or analytics component that runs as a Docker container.
    derived_from: tosca.dcae.nodes.Root
    properties:
      service_component_type:
        description: The kind of component, which becomes part of the name that it registers under.
        type: string
        required: true
      location_id:
        description: The id of the site to deploy at.
        type: string
        required: true
      image:
        description: The Docker image to run, with its registry and tag.
        type: string
        required: true
    attributes:
      service_component_name:
        description: The unique name that the running component registered under.
        type: string
    requirements:
      - host:
          description: The platform that runs the component.
          capability: dcae.capabilities.dockerHost
          relationship: dcae.relationships.component_contained_in
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.cdapApp:
    description: An analytics component that runs on a CDAP cluster.
    derived_from: tosca.dcae.nodes.Root
    properties:
      connected_broker_dns_name:
        description: The name under which the CDAP broker that deploys the application is found.
        type: string
        required: true
        default: cdap_broker
      service_component_type:
        description: The kind of component, which becomes part of the name that it registers under.
        type: string
        required: true
      jar_url:
        description: Where the application's JAR is downloaded from.
        type: string
        required: true
    attributes:
      service_component_name:
        description: The unique name that the running component registered under.
        type: string
    requirements:
      - host:
          description: The platform that runs the component.
          capability: dcae.capabilities.cdapHost
          relationship: dcae.relationships.component_contained_in

  tosca.dcae.nodes.dmaap.topic:
    description: A new Message Router topic, which carries events between components.
    derived_from: tosca.dcae.nodes.Root
    properties:
      aaf_username:
        description: The AAF identity that clients of a secured topic sign in as.
        type: string
      aaf_password:
        description: That identity's password, best taken from an input.
        type: string
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      client_role:
        description: The AAF role that is granted access to the topic.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      topic_name:
        description: The topic's short name, to which DMaaP adds a namespace.
        type: string
    capabilities:
      topic:
        description: Takes the components that publish or subscribe to events.
        type: dcae.capabilities.dmmap.topic
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.existingTopic:
    description: A Message Router topic that was set up outside this flow.
    derived_from: tosca.dcae.nodes.Root
    properties:
      aaf_username:
        description: The AAF identity that clients of a secured topic sign in as.
        type: string
      aaf_password:
        description: That identity's password, best taken from an input.
        type: string
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      client_role:
        description: The AAF role that is granted access to the topic.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      fqtn:
        description: The topic's fully qualified name, namespace included.
        type: string
    capabilities:
      topic:
        description: Takes the components that publish or subscribe to events.
        type: dcae.capabilities.dmmap.topic
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.feed:
    description: A new Data Router feed, which carries files between components.
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      feed_name:
        description: What Data Router calls the feed.
        type: string
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  cloudify.dcae.nodes.Root:
    description: The ancestor of the deployment types, which appear in the Cloudify blueprint.
    derived_from: tosca.nodes.Root

  tosca.dcae.nodes.dmaap.existingFeed:
    description: A Data Router feed that was set up outside this flow.
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      feed_id:
        description: The id that Data Router gave the feed.
        type: string
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  tosca.dcae.nodes.dmaap.externalTargetFeed:
    description: A system outside DCAE that receives files from the flow.
    derived_from: tosca.dcae.nodes.Root
    properties:
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      url:
        description: Where the outside system takes delivery of files.
        type: string
      username:
        description: The account that files are delivered as.
        type: string
      userpw:
        description: That account's password, best taken from an input.
        type: string
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  dcae.nodes.Feed:
    description: The deployed form of a new Data Router feed.
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    properties:
      feed_name:
        description: What Data Router calls the feed.
        type: string

  dcae.nodes.ExistingFeed:
    description: The deployed form of a feed that is looked up by its id.
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    properties:
      feed_id:
        description: The id that Data Router gave the feed.
        type: string

  dcae.nodes.ExternalTargetFeed:
    description: The deployed form of an outside receiver of files.
    derived_from: cloudify.dcae.nodes.Root
    capabilities:
      feed:
        description: Takes the components that publish or subscribe to files.
        type: dcae.capabilities.dmmap.feed
    properties:
      url:
        description: Where the outside system takes delivery of files.
        type: string
      username:
        description: The account that files are delivered as.
        type: string
      userpw:
        description: That account's password, best taken from an input.
        type: string

  dcae.nodes.Topic:
    description: The deployed form of a new Message Router topic.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      topic_name:
        description: The topic's short name, to which DMaaP adds a namespace.
        type: string
    capabilities:
      topic:
        description: Takes the components that publish or subscribe to events.
        type: dcae.capabilities.dmmap.topic

  dcae.nodes.ExistingTopic:
    description: The deployed form of a topic that is looked up by its full name.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      fqtn:
        description: The topic's fully qualified name, namespace included.
        type: string
    capabilities:
      topic:
        description: Takes the components that publish or subscribe to events.
        type: dcae.capabilities.dmmap.topic

  dcae.nodes.DockerContainerForComponents:
    description: The deployed form of a Docker component that has no DMaaP streams.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      service_component_type:
        description: The kind of component, which becomes part of the name that it registers under.
        type: string
        required: true
      location_id:
        description: The id of the site to deploy at.
        type: string
        required: true
      image:
        description: The Docker image to run, with its registry and tag.
        type: string
        required: true
      application_config:
        description: The settings that the component fetches from the config binding service.
        type: map
        required: true
      docker_config:
        description: How the container runs, such as its health check, ports and volumes.
        type: map
    attributes:
      service_component_name:
        description: The unique name that the running component registered under.
        type: string
    requirements:
      - host:
          description: The platform that runs the component.
          capability: dcae.capabilities.dockerHost
          relationship: dcae.relationships.component_contained_in

  dcae.nodes.DockerContainerForComponentsUsingDmaap:
    description: The deployed form of a Docker component that uses topics or feeds.
    derived_from: dcae.nodes.DockerContainerForComponents
    properties:
      streams_publishes:
        description: The topics and feeds that it writes to, each with a node's name and a type.
        type: list
      streams_subscribes:
        description: The topics and feeds that it reads from, each with a node's name and a type.
        type: list

  dcae.nodes.MicroService.cdap:
    description: The deployed form of a CDAP application.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      service_component_type:
        description: The kind of component, which becomes part of the name that it registers under.
        type: string
      jar_url:
        description: Where the application's JAR is downloaded from.
        type: string
      artifact_name:
        description: What CDAP calls the uploaded JAR.
        type: string
        required: false
      artifact_version:
        description: The version that the JAR is uploaded as.
        type: string
        required: false
      app_config:
        description: The configuration that the application is created with.
        type: map
        required: false
      app_preferences:
        description: CDAP preferences for the whole application.
        type: map
        required: false
      program_preferences:
        description: CDAP preferences for single programs, one item for each.
        type: list
        required: false
      programs:
        description: The flows, workers and services to start, each with its type and id.
        type: list
        required: false
      streamname:
        description: The CDAP stream that takes the application's incoming data.
        type: string
        required: false
      namespace:
        description: The CDAP namespace to deploy into.
        type: string
        required: false
      service_endpoints:
        description: The HTTP methods that the application offers to other components.
        type: list
        required: false
      connections:
        description: The streams and services that the application uses.
        type: map
        required: false
    attributes:
      service_component_name:
        description: The unique name that the running component registered under.
        type: string
    requirements:
      - host:
          description: The platform that runs the component.
          capability: dcae.capabilities.cdapHost
          relationship: dcae.relationships.component_contained_in
    interfaces:
      cloudify.interfaces.lifecycle:
        type: tosca.interfaces.Root
        create:
          inputs:
            connected_broker_dns_name:
              description: The name under which the CDAP broker that deploys the application is found.
              type: string

  dcae.nodes.composition.virtual:
    description: Holds the id and site that a whole flow shares, and deploys nothing.
    derived_from: tosca.nodes.Root
    properties:
      service_id:
        description: The name of the service that the flow belongs to.
        type: string
        required: true
      location_id:
        description: The id of the site to deploy at.
        type: string
        required: true
    capabilities:
      host:
        description: Takes the nodes that belong to the flow.
        type: dcae.capabilities.composition.host

  tosca.dcae.nodes.dockerHost:
    description: The Docker host of a site, on which the flow's containers run.
    derived_from: tosca.dcae.nodes.Root
    properties:
      location_id:
        description: The id of the site to deploy at.
        type: string
        required: true
      docker_host_override:
        description: The registered name of the Docker host to use, in place of the site's usual one.
        type: string
    capabilities:
      host:
        description: Takes the Docker components that run here.
        type: dcae.capabilities.dockerHost
    requirements:
      - composition:
          description: The composition that supplies the service's id and site.
          capability: dcae.capabilities.composition.host

  dcae.nodes.SelectedDockerHost:
    description: The deployed form of a Docker host, which is looked up and not created.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      location_id:
        description: The id of the site to deploy at.
        type: string
        required: true
      docker_host_override:
        description: The registered name of the Docker host to use, in place of the site's usual one.
        type: string
    capabilities:
      host:
        description: Takes the Docker components that run here.
        type: dcae.capabilities.dockerHost

  dcae.nodes.policy:
    description: The deployed form of one policy, fetched by its id.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      policy_id:
        description: The policy's id in ONAP's policy engine.
        type: string
        required: true
    capabilities:
      policy:
        description: Takes the components that the policy configures.
        type: dcae.capabilities.policy

  tosca.dcae.nodes.policy:
    description: One policy that configures the components which depend on it.
    derived_from: tosca.dcae.nodes.Root
    properties:
      policy_name:
        description: A name for people to know the policy by.
        type: string
      policy_id:
        description: The policy's id in ONAP's policy engine.
        type: string
        required: true
    capabilities:
      policy:
        description: Takes the components that the policy configures.
        type: dcae.capabilities.policy

  tosca.dcae.nodes.policies:
    description: All policies that match a filter, for the components which depend on them.
    derived_from: tosca.dcae.nodes.Root
    properties:
      policyName:
        description: A pattern that the policies' names must match.
        type: string
      configName:
        description: The configuration name that the policies must have.
        type: string
      onapName:
        description: The ONAP component that the policies must be meant for, such as DCAE.
        type: string
      configAttributes:
        description: Further keys and values that the policies must have.
        type: string
      unique:
        description: Keeps only one version of each policy that matches.
        type: boolean
    capabilities:
      policy:
        description: Takes the components that the policy configures.
        type: dcae.capabilities.policy

  dcae.nodes.policies:
    description: The deployed form of a set of policies, fetched by a filter.
    derived_from: cloudify.dcae.nodes.Root
    properties:
      policy_filter:
        description: The fields that a policy must match, such as policyName and onapName.
        type: map
    capabilities:
      policy:
        description: Takes the components that the policy configures.
        type: dcae.capabilities.policy

relationship_types:
  dcae.relationships.component_contained_in:
    description: The component runs on the target Docker or CDAP host.
    derived_from: tosca.relationships.Root

  dcae.relationships.rework_connected_to:
    description: The component sends data straight to the target component, without DMaaP.
    derived_from: tosca.relationships.Root

  dcae.relationships.publish_events:
    description: The component writes events to the target topic.
    derived_from: tosca.relationships.Root

  dcae.relationships.subscribe_to_events:
    description: The component reads events from the target topic.
    derived_from: tosca.relationships.Root

  dcae.relationships.publish_files:
    description: The component sends files to the target feed.
    derived_from: tosca.relationships.Root

  dcae.relationships.subscribe_to_files:
    description: The component receives files from the target feed.
    derived_from: tosca.relationships.Root

  cloudify.relationships.depends_on:
    description: The source is installed after the target, as a component is after its policy.
    derived_from: tosca.relationships.Root

capability_types:
  dcae.capabilities.dockerHost:
    description: Lets Docker components run on a node.
    derived_from: tosca.capabilities.Root

  dcae.capabilities.cdapHost:
    description: Lets CDAP applications run on a node.
    derived_from: tosca.capabilities.Root

  dcae.capabilities.policy:
    description: Lets components take their configuration from a policy node.
    derived_from: tosca.capabilities.Root

  dcae.capabilities.stream.subscribe:
    description: Lets other components post data straight to this one over HTTP.
    derived_from: tosca.capabilities.Root
    properties:
      format:
        description: The name of the data format that is accepted.
        type: string
      version:
        description: The version of that format.
        type: string
      route:
        description: The URL path that data is posted to.
        type: string

  dcae.capabilities.dmmap.feed:
    description: Lets components publish and subscribe to a feed's files; dmmap is spelled so.
    derived_from: tosca.capabilities.Root
    properties:
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      feed_name:
        description: What Data Router calls the feed.
        type: string

  dcae.capabilities.dmmap.topic:
    description: Lets components publish and subscribe to a topic's events; dmmap is spelled so.
    derived_from: tosca.capabilities.Root
    properties:
      aaf_username:
        description: The AAF identity that clients of a secured topic sign in as.
        type: string
      aaf_password:
        description: That identity's password, best taken from an input.
        type: string
      location:
        description: The DMaaP site that clients are registered at.
        type: string
      client_role:
        description: The AAF role that is granted access to the topic.
        type: string
      node_name:
        description: The node's own name, by which components' streams refer to it.
        type: string
      topic_name:
        description: The topic's short name, to which DMaaP adds a namespace.
        type: string

  dcae.capabilities.service.provide:
    description: An HTTP service that other components can call.
    derived_from: tosca.capabilities.Root
    properties:
      request_format:
        description: The name of the data format of a request.
        type: string
      request_version:
        description: The version of the request's format.
        type: string
      response_format:
        description: The name of the data format of an answer.
        type: string
      response_version:
        description: The version of the answer's format.
        type: string
      service_name:
        description: The name that the component offers the service under.
        type: string
      service_endpoint:
        description: The path of the method within the service.
        type: string
      verb:
        description: The HTTP method to call it with, such as GET or POST.
        type: string

  dcae.capabilities.composition.host:
    description: Shares a flow's service id and site with the nodes that belong to it.
    derived_from: tosca.capabilities.Root
    properties:
      service_id:
        description: The name of the service that the flow belongs to.
        type: string
      location_id:
        description: The id of the site to deploy at.
        type: string
