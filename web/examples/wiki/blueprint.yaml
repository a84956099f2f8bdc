tosca_definitions_version: tosca_simple_yaml_1_3

description: A wiki behind a load balancer, with its database on a volume and a backup workflow.

metadata:
  template_name: wiki
  template_version: 1.0.0

node_types:
  example.nodes.Wiki:
    derived_from: tosca.nodes.WebApplication
    requirements:
      - database:
          capability: tosca.capabilities.Endpoint.Database
          node: tosca.nodes.Database
          relationship: tosca.relationships.ConnectsTo

  example.nodes.Database:
    derived_from: tosca.nodes.Database
    interfaces:
      Maintenance:
        type: example.interfaces.Maintenance
        operations:
          backup:
            implementation: scripts/backup.sh
            inputs:
              DB_NAME: { get_property: [SELF, name] }

interface_types:
  example.interfaces.Maintenance:
    derived_from: tosca.interfaces.Root
    operations:
      backup:
        description: Copies the node's data to a safe place.

policy_types:
  example.policies.ScaleOnLoad:
    derived_from: tosca.policies.Scaling
    targets: [tosca.nodes.Compute]
    properties:
      cpu_percent:
        type: integer
        description: The load above which a machine is added.
        constraints:
          - in_range: [1, 100]

topology_template:
  inputs:
    db_password:
      type: string
      description: The password of the wiki's database user.
    disk_size:
      type: scalar-unit.size
      description: The size of the database's volume.
      default: 50 GB

  node_templates:
    balancer:
      type: tosca.nodes.LoadBalancer
      requirements:
        - application: wiki

    wiki:
      type: example.nodes.Wiki
      properties:
        context_root: /wiki
      requirements:
        - host: apache
        - database: pages

    apache:
      type: tosca.nodes.WebServer
      requirements:
        - host: web_host

    web_host:
      type: tosca.nodes.Compute
      capabilities:
        host:
          properties:
            num_cpus: 2
            mem_size: 4 GB
        scalable:
          properties:
            min_instances: 1
            max_instances: 4

    pages:
      type: example.nodes.Database
      properties:
        name: pages
        user: wiki
        password: { get_input: db_password }
      requirements:
        - host: mariadb

    mariadb:
      type: tosca.nodes.DBMS
      properties:
        port: 3306
      requirements:
        - host: db_host

    db_host:
      type: tosca.nodes.Compute
      requirements:
        - local_storage:
            node: db_volume
            relationship:
              type: tosca.relationships.AttachesTo
              properties:
                location: /var/lib/mysql

    db_volume:
      type: tosca.nodes.Storage.BlockStorage
      properties:
        name: wiki-data
        size: { get_input: disk_size }

  policies:
    - busy_hours:
        type: example.policies.ScaleOnLoad
        targets: [web_host]
        properties:
          cpu_percent: 70

  workflows:
    backup:
      description: Stops the wiki, so that no page changes while the database is copied.
      steps:
        pause:
          target: wiki
          activities:
            - call_operation: Standard.stop
          on_success: [copy]
        copy:
          target: pages
          activities:
            - call_operation: Maintenance.backup
          on_success: [resume]
        resume:
          target: wiki
          activities:
            - call_operation: Standard.start

  outputs:
    web_address:
      description: The private address of the web machine.
      value: { get_attribute: [web_host, private_address] }
