tosca_definitions_version: cloudify_dsl_1_3
description: >-
  The types of the Cloudify plugins that deploy DCAE components. The DMaaP
  plugin spells its names dcaegen2; here they are spelled as designs spell them.

imports:
  - cloudify/types/types.yaml

plugins:
  docker: { executor: central_deployment_agent, package_name: dockerplugin, package_version: 3.3.0 }
  k8s: { executor: central_deployment_agent, package_name: k8splugin, package_version: 3.9.0 }
  cdap_deploy: { executor: central_deployment_agent, package_name: cdapcloudify, package_version: 14.3.0 }
  dmaapplugin: { executor: central_deployment_agent, package_name: dmaap, package_version: 1.5.1 }
  dcaepolicy: { executor: central_deployment_agent, package_name: dcaepolicyplugin, package_version: 2.4.0 }
  relationships: { executor: central_deployment_agent, package_name: relationshipplugin, package_version: 1.1.0 }

data_types:
  dcae.types.LoggingInfo:
    properties:
      log_directory: { type: string, required: false, description: Where the component writes its logs. }
      alternate_fb_path: { type: string, required: false, description: Where the log shipper finds them if not in the usual place. }

  dcae.types.TLSInfo:
    properties:
      cert_directory: { type: string, required: false, description: Where the component expects its certificates. }
      use_tls: { type: boolean, required: false, description: Whether it gets a certificate of its own. }

  dcae.types.ExternalCertParameters:
    properties:
      common_name: { type: string, default: "", description: The name in the certificate. }
      sans: { type: string, default: "", description: Its alternative names. }

  dcae.types.ExternalTLSInfo:
    properties:
      external_cert_directory: { type: string, default: /opt/app/dcae-certificate/external, description: Where the certificate is put. }
      use_external_tls: { type: boolean, default: false, description: Whether to request one. }
      ca_name: { type: string, default: RA, description: The authority that issues it. }
      cert_type: { type: string, default: P12, description: Its file format. }
      external_certificate_parameters: { type: dcae.types.ExternalCertParameters, required: false, description: What it names. }

  cdap_connections:
    properties:
      services_calls: { default: [], description: The services that the application calls. }
      streams_publishes: { default: [], description: The streams that it writes. }
      streams_subscribes: { default: [], description: The streams that it reads. }

  dcae.data.policy_filter:
    properties:
      policyName: { type: string, default: DCAE.Config_.*, description: A pattern for the names of policies. }
      configName: { type: string, default: "", description: The name of their configuration. }
      onapName: { type: string, default: DCAE, description: The ONAP component that they are for. }
      configAttributes: { default: {}, description: Attributes that they must have. }
      unique: { type: boolean, default: false, description: Whether to take only the latest of each. }

node_types:
  dcae.nodes.DockerContainerForComponents:
    derived_from: cloudify.nodes.Root
    properties:
      service_component_type: { type: string, description: The kind of component; its name in Consul is made from it. }
      service_id: { type: string, default: null, description: The service that it is part of. }
      location_id: { type: string, default: null, description: The site where it runs. }
      service_component_name_override: { type: string, default: null, description: A fixed name in place of the generated one. }
      image: { type: string, description: The image to run. }
      application_config: { default: {}, description: The settings that the component reads at start. }
      docker_config: { default: {}, description: Its health check and ports and volumes. }
      log_info: { type: dcae.types.LoggingInfo, required: false, description: Where its logs are. }
      replicas: { type: integer, default: 1, description: How many containers to run. }
      always_pull_image: { type: boolean, default: false, description: Whether to pull the image although it is there. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: docker.dockerplugin.create_for_components
        start: docker.dockerplugin.create_and_start_container_for_components
        stop: docker.dockerplugin.stop_and_remove_container
        delete: docker.dockerplugin.cleanup_discovery
      dcae.interfaces.policy:
        policy_update: docker.dockerplugin.policy_update

  dcae.nodes.DockerContainerForComponentsUsingDmaap:
    derived_from: dcae.nodes.DockerContainerForComponents
    properties:
      streams_publishes: { default: [], description: The topics and feeds that it writes. }
      streams_subscribes: { default: [], description: The topics and feeds that it reads. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: docker.dockerplugin.create_for_components_with_streams
        start: docker.dockerplugin.create_and_start_container_for_components_with_streams

  dcae.nodes.SelectedDockerHost:
    derived_from: cloudify.nodes.Root
    properties:
      location_id: { type: string, description: The site in which to find a host. }
      name_search: { type: string, default: component-dockerhost, description: Part of the name of the hosts to choose from. }
      docker_host_override: { type: string, default: null, description: A host to take without searching. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: docker.dockerplugin.select_docker_host
        delete: docker.dockerplugin.unselect_docker_host

  dcae.nodes.ContainerizedComponent:
    derived_from: cloudify.nodes.Root
    properties:
      image: { type: string, description: The image to run. }
      application_config: { default: {}, description: The settings that the component reads at start. }
      docker_config: { default: {}, description: Its health check and ports and volumes. }
      log_info: { type: dcae.types.LoggingInfo, required: false, description: Where its logs are. }
      replicas: { type: integer, default: 1, description: How many containers to run. }
      always_pull_image: { type: boolean, default: false, description: Whether to pull the image although it is there. }
      resource_config: { default: {}, description: Its requests and limits of processor and memory. }
      tls_info: { type: dcae.types.TLSInfo, required: false, description: Its certificate within ONAP. }
      external_cert: { type: dcae.types.ExternalTLSInfo, required: false, description: Its certificate for traffic from outside. }
      location_id: { type: string, required: false, description: The cluster where it runs. }
    interfaces:
      dcae.interfaces.update:
        scale: k8s.k8splugin.scale
        update_image: k8s.k8splugin.update_image

  dcae.nodes.ContainerizedServiceComponent:
    derived_from: dcae.nodes.ContainerizedComponent
    properties:
      service_component_type: { type: string, description: The kind of component; its name in Consul is made from it. }
      service_id: { type: string, default: null, description: The service that it is part of. }
      location_id: { type: string, default: null, description: The site where it runs. }
      service_component_name_override: { type: string, default: null, description: A fixed name in place of the generated one. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: k8s.k8splugin.create_for_components
        start: k8s.k8splugin.create_and_start_container_for_components
        stop: k8s.k8splugin.stop_and_remove_container
        delete: k8s.k8splugin.cleanup_discovery
      dcae.interfaces.policy:
        policy_update: k8s.k8splugin.policy_update

  dcae.nodes.ContainerizedServiceComponentUsingDmaap:
    derived_from: dcae.nodes.ContainerizedServiceComponent
    properties:
      streams_publishes: { default: [], description: The topics and feeds that it writes. }
      streams_subscribes: { default: [], description: The topics and feeds that it reads. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: k8s.k8splugin.create_for_components_with_streams

  dcae.nodes.ContainerizedApplication:
    derived_from: cloudify.nodes.Root
    properties:
      name: { type: string, description: The name of its deployment. }
      image: { type: string, description: The image to run. }
    interfaces:
      cloudify.interfaces.lifecycle:
        start: k8s.k8splugin.create_and_start_container
        stop: k8s.k8splugin.stop_and_remove_container
      dcae.interfaces.scale:
        scale: k8s.k8splugin.scale
      dcae.interfaces.update:
        update_image: k8s.k8splugin.update_image

  dcae.nodes.MicroService.cdap:
    derived_from: cloudify.nodes.Root
    properties:
      service_component_type: { type: string, description: The kind of component; its name in Consul is made from it. }
      jar_url: { type: string, description: Where the application is downloaded from. }
      artifact_name: { type: string, description: The name of the artifact in that file. }
      artifact_version: { type: string, description: Its version. }
      streamname: { type: string, description: The CDAP stream that takes its input. }
      namespace: { type: string, default: default, description: The CDAP namespace to deploy to. }
      connections: { type: cdap_connections, description: What it talks to. }
      app_config: { default: {}, description: Its configuration. }
      app_preferences: { default: {}, description: Preferences for all its programs. }
      program_preferences: { default: [], description: Preferences for single programs. }
      programs: { default: [], description: The programs to start. }
      service_endpoints: { default: [], description: The services that it offers. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cdap_deploy.cdapcloudify.cdap_plugin.create
          inputs:
            connected_broker_dns_name: { type: string, default: cdap_broker }
        start: cdap_deploy.cdapcloudify.cdap_plugin.deploy_and_start_application
        delete: cdap_deploy.cdapcloudify.cdap_plugin.stop_and_undeploy_application
      dcae.interfaces.policy:
        policy_update:
          implementation: cdap_deploy.cdapcloudify.cdap_plugin.policy_update
          inputs:
            updated_policies: { default: [] }
      reconfiguration:
        app_config_reconfigure:
          implementation: cdap_deploy.cdapcloudify.cdap_plugin.app_config_reconfigure
          inputs:
            new_config_template: { default: {} }
        app_preferences_reconfigure:
          implementation: cdap_deploy.cdapcloudify.cdap_plugin.app_preferences_reconfigure
          inputs:
            new_config_template: { default: {} }
        app_smart_reconfigure:
          implementation: cdap_deploy.cdapcloudify.cdap_plugin.app_smart_reconfigure
          inputs:
            new_config_template: { default: {} }

  dcae.nodes.Topic:
    derived_from: cloudify.nodes.Root
    properties:
      topic_name: { type: string, required: false, description: Its name; one is made up if this is empty. }
      topic_description: { type: string, required: false, description: What it carries. }
      tnxEnabled: { type: boolean, required: false, description: Whether messages get transaction ids. }
      replication_case: { type: string, required: false, description: How messages are copied between sites. }
      global_mr_url: { type: string, required: false, description: The router that they are copied through. }
      useExisting: { type: boolean, required: false, description: Whether to take a topic of that name if there is one. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: dmaapplugin.dmaapplugin.mr_lifecycle.create_topic
        delete: dmaapplugin.dmaapplugin.mr_lifecycle.delete_topic

  dcae.nodes.ExistingTopic:
    derived_from: cloudify.nodes.Root
    properties:
      fqtn: { type: string, required: false, description: Its fully qualified name. }
      topic_name: { type: string, required: false, description: Its short name. }
    interfaces:
      cloudify.interfaces.lifecycle:
        configure: dmaapplugin.dmaapplugin.mr_lifecycle.get_existing_topic

  dcae.nodes.Feed:
    derived_from: cloudify.nodes.Root
    properties:
      feed_name: { type: string, required: false, description: Its name; one is made up if this is empty. }
      feed_version: { type: string, required: false, description: Its version. }
      feed_description: { type: string, required: false, description: What it carries. }
      aspr_classification: { type: string, required: false, description: How sensitive that is. }
      useExisting: { type: boolean, required: false, description: Whether to take a feed of that name if there is one. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: dmaapplugin.dmaapplugin.dr_lifecycle.create_feed
        delete: dmaapplugin.dmaapplugin.dr_lifecycle.delete_feed

  dcae.nodes.ExistingFeed:
    derived_from: cloudify.nodes.Root
    properties:
      feed_id: { type: string, required: false, description: Its id at the data router. }
      feed_name: { type: string, required: false, description: Its name. }
    interfaces:
      cloudify.interfaces.lifecycle:
        configure: dmaapplugin.dmaapplugin.dr_lifecycle.get_existing_feed

  dcae.nodes.ExternalTargetFeed:
    derived_from: cloudify.nodes.Root
    properties:
      url: { type: string, description: Where files are published. }
      username: { type: string, description: The publisher. }
      userpw: { type: string, description: The password of the publisher. }

  dcae.nodes.policy:
    derived_from: cloudify.nodes.Root
    properties:
      policy_id: { type: string, default: DCAE.Config_unknown-policy, description: The policy to fetch. }
      policy_required: { type: boolean, default: false, description: Whether a deployment fails without it. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: dcaepolicy.dcaepolicyplugin.policy_get

  dcae.nodes.policies:
    derived_from: cloudify.nodes.Root
    properties:
      policy_filter: { type: dcae.data.policy_filter, default: {}, description: Which policies to fetch. }
      policy_required: { type: boolean, default: false, description: Whether a deployment fails without them. }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: dcaepolicy.dcaepolicyplugin.policy_get

relationships:
  dcae.relationships.component_contained_in:
    derived_from: cloudify.relationships.contained_in
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: relationships.relationshipplugin.forward_destination_info

  dcae.relationships.component_connected_to:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: relationships.relationshipplugin.add_relationship
        unlink: relationships.relationshipplugin.remove_relationship

  dcae.relationships.rework_connected_to:
    derived_from: dcae.relationships.component_connected_to

  dcae.relationships.publish_events:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: dmaapplugin.dmaapplugin.mr_relationships.add_mr_publisher
        unlink: dmaapplugin.dmaapplugin.mr_relationships.delete_mr_client

  dcae.relationships.subscribe_to_events:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: dmaapplugin.dmaapplugin.mr_relationships.add_mr_subscriber
        unlink: dmaapplugin.dmaapplugin.mr_relationships.delete_mr_client

  dcae.relationships.publish_files:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: dmaapplugin.dmaapplugin.dr_relationships.add_dr_publisher
        unlink: dmaapplugin.dmaapplugin.dr_relationships.delete_dr_publisher

  dcae.relationships.subscribe_to_files:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: dmaapplugin.dmaapplugin.dr_relationships.add_dr_subscriber
        unlink: dmaapplugin.dmaapplugin.dr_relationships.delete_dr_subscriber
