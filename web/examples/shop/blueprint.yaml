tosca_definitions_version: alien_dsl_2_0_0

metadata:
  template_name: shop
  template_version: 1.0.0-SNAPSHOT
  template_author: toscanvas

description: Two web servers in separate zones, and a database on a fast disk.

imports:
  - tosca-normative-types:1.0.0-ALIEN20
  - alien-base-types:2.0.0

topology_template:
  inputs:
    db_password:
      type: string
      description: The password of the shop's database user.

  node_templates:
    web_a:
      type: tosca.nodes.Compute
      capabilities: &web_machine
        host:
          properties:
            num_cpus: 2
            mem_size: 4 GB
        os:
          properties:
            type: linux
            distribution: debian

    web_b:
      type: tosca.nodes.Compute
      capabilities: *web_machine

    db_host:
      type: tosca.nodes.Compute
      capabilities:
        host:
          properties:
            num_cpus: 4
            mem_size: 8 GB
            disk_size: 200 GB

    nginx_a:
      type: tosca.nodes.WebServer
      requirements:
        - host: web_a
        - dependency: orders
      interfaces: &web_lifecycle
        Standard:
          create: scripts/create.sh

    nginx_b:
      type: tosca.nodes.WebServer
      requirements:
        - host: web_b
        - dependency: orders
      interfaces: *web_lifecycle

    postgres:
      type: tosca.nodes.DBMS
      properties:
        port: 5432
      requirements:
        - host: db_host

    orders:
      type: tosca.nodes.Database
      properties:
        name: orders
        user: shop
        password: { get_input: db_password }
      requirements:
        - host: postgres

  policies:
    # Losing one zone must not take both web servers.
    - spread_web:
        type: org.alien4cloud.policies.AntiAffinity
        targets: [web_a, web_b]
        properties:
          level: zone
    - fast_disk:
        type: org.alien4cloud.policies.LabelPlacement
        targets: [db_host]
        properties:
          labels:
            disk: ssd
