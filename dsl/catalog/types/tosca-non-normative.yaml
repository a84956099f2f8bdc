# The types that the standard uses in its examples. They extend the normative types of the blueprint's own version.
tosca_definitions_version: tosca_simple_yaml_1_3

node_types:
  tosca.nodes.Container.Application.Docker:
    description: An application that runs as a Docker container.
    derived_from: tosca.nodes.Container.Application
    requirements:
      - host: { capability: tosca.capabilities.Container.Docker }

  tosca.nodes.DBMS.MySQL:
    description: A MySQL server, which hosts only MySQL databases.
    derived_from: tosca.nodes.DBMS
    properties:
      port: { default: 3306, description: Where the server listens. }
      root_password: { required: true, description: The administrator's password. }
    capabilities:
      host: { valid_source_types: [tosca.nodes.Database.MySQL] }

  tosca.nodes.Database.MySQL:
    description: A database on a MySQL server.
    derived_from: tosca.nodes.Database
    requirements:
      - host: { node: tosca.nodes.DBMS.MySQL }

  tosca.nodes.WebServer.Apache:
    description: An Apache HTTP server.
    derived_from: tosca.nodes.WebServer

  tosca.nodes.WebServer.Nodejs:
    description: A Node.js server that runs an application from a Git repository.
    derived_from: tosca.nodes.WebServer
    properties:
      github_url: { type: string, required: false, default: "https://github.com/mmm/testnode.git", description: The repository to run. }

  tosca.nodes.WebApplication.WordPress:
    description: A WordPress site, which needs a database.
    derived_from: tosca.nodes.WebApplication
    properties:
      admin_user: { type: string, description: Who administers the site. }
      admin_password: { type: string, description: That user's password. }
      db_host: { type: string, description: Where the database runs. }
    requirements:
      - database_endpoint:
          capability: tosca.capabilities.Endpoint.Database
          node: tosca.nodes.Database
          relationship: tosca.relationships.ConnectsTo

capability_types:
  tosca.capabilities.Container.Docker:
    description: Runs Docker containers.
    derived_from: tosca.capabilities.Container
    properties:
      version: { type: list, entry_schema: version, required: false, description: The releases of Docker that it offers. }
      publish_all: { type: boolean, default: false, required: false, description: Whether every exposed port is published. }
      publish_ports: { type: list, entry_schema: PortSpec, required: false, description: Ports that are reachable on the host. }
      expose_ports: { type: list, entry_schema: PortSpec, required: false, description: Ports that only other containers reach. }
      volumes: { type: list, entry_schema: string, required: false, description: The host's folders that a container sees. }
      host_id: { type: string, required: false, description: An existing host to run on. }
      volume_id: { type: string, required: false, description: An existing volume to mount. }

artifact_types:
  tosca.artifacts.Deployment.Image.Container.Docker:
    description: An image that Docker runs.
    derived_from: tosca.artifacts.Deployment.Image

  tosca.artifacts.Deployment.Image.VM.ISO:
    description: A machine's disk as an ISO file.
    derived_from: tosca.artifacts.Deployment.Image.VM
    mime_type: application/octet-stream
    file_ext: [iso]

  tosca.artifacts.Deployment.Image.VM.QCOW2:
    description: A machine's disk in QEMU's format.
    derived_from: tosca.artifacts.Deployment.Image.VM
    mime_type: application/octet-stream
    file_ext: [qcow2]

  tosca.artifacts.template.Jinja2:
    description: A text that Jinja2 fills in.
    derived_from: tosca.artifacts.template

  tosca.artifacts.template.Twig:
    description: A text that Twig fills in.
    derived_from: tosca.artifacts.template
