tosca_definitions_version: tosca_2_0

description: An API and its cache as containers on one machine.

# TOSCA 2.0 has no implicit types: they come from a profile.
imports:
  - profile: org.oasis-open.simple:2.0
    namespace: simple

node_types:
  Service:
    derived_from: simple:Container.Application
    description: A container that listens on a port and may call others.
    properties:
      image:
        type: string
        validation: { $matches: [$value, ':[0-9]'] } # pinned to a version
      replicas:
        type: integer
        default: 1
        validation: { $greater_or_equal: [$value, 1] }
    capabilities:
      endpoint:
        type: simple:Endpoint
    requirements:
      - calls:
          capability: simple:Endpoint
          relationship: simple:ConnectsTo
          count_range: [0, UNBOUNDED]

service_template:
  inputs:
    release:
      type: string
      description: The version of the API's image.
      default: 1.8.0
    cpus:
      type: integer
      description: How many processors the machine has.
      default: 4

  node_templates:
    api:
      type: Service
      properties:
        image: { $concat: ['example/api:', { $get_input: release }] }
        replicas: 3
      capabilities:
        endpoint:
          properties:
            protocol: http
            port: 8080
      requirements:
        - host: containerd
        - calls: cache

    cache:
      type: Service
      properties:
        image: valkey/valkey:8.0
      capabilities:
        endpoint:
          properties:
            port: 6379
      requirements:
        - host: containerd

    containerd:
      type: simple:Container.Runtime
      requirements:
        - host: machine

    machine:
      type: simple:Compute
      capabilities:
        host:
          properties:
            num_cpus: { $get_input: cpus }
        os:
          properties:
            type: linux

  outputs:
    address:
      type: string
      description: The public address of the machine.
      value: { $get_attribute: [machine, public_address] }
