# The types that come with Unfurl. A property whose default Unfurl computes is optional here,
# and the operations that Unfurl implements by itself are left out.
tosca_definitions_version: tosca_simple_unfurl_1_0_0

metadata: {template_name: tosca_plugins/tosca-ext.yaml}

node_types:
  unfurl.nodes.Repository:
    description: A store of artifacts.
    derived_from: tosca.nodes.Root
    properties:
      repository: {type: string, required: false, description: The name of its declaration.}
      url: {type: string, required: false, description: Where it is.}
      credential: {type: tosca.datatypes.Credential, required: false, description: How to log in.}

  unfurl.nodes.LocalRepository:
    description: The artifacts that are installed where Unfurl runs.
    derived_from: unfurl.nodes.Repository

  unfurl.nodes.ArtifactBuilder:
    description: Builds an artifact.
    derived_from: tosca.nodes.Root

  unfurl.nodes.ArtifactInstaller:
    description: Installs the artifact named install.
    derived_from: tosca.nodes.Root

  unfurl.nodes.Installer:
    description: A tool that installs other nodes.
    derived_from: tosca.nodes.Root
    capabilities:
      installer: {type: unfurl.capabilities.Installer}

  unfurl.nodes.Installation:
    description: Something that an installer puts in place.
    derived_from: tosca.nodes.Root
    requirements:
      - installer: {capability: unfurl.capabilities.Installer, node: unfurl.nodes.Installer, relationship: unfurl.relationships.InstalledBy, occurrences: [0, 1]}

  unfurl.nodes.Default:
    description: The node that Unfurl makes when no template is given.
    derived_from: unfurl.nodes.Installation
    metadata: {additionalProperties: true}

  unfurl.nodes.Generic:
    description: A node that takes any property.
    derived_from: tosca.nodes.Root
    metadata: {additionalProperties: true}

  unfurl.nodes.CloudAccount:
    description: An account with a cloud.
    derived_from: tosca.nodes.Root
    attributes:
      account_id: {type: string, description: What the cloud calls it.}

  unfurl.nodes.CloudObject:
    description: Something that exists in a cloud.
    derived_from: tosca.nodes.Root
    attributes:
      uri: {type: string, description: What identifies it there.}
      name: {type: string, description: What it is called.}
      console_url: {type: string, description: Its page in the cloud's console.}

  unfurl.nodes.AWSAccount:
    description: An account with AWS.
    derived_from: unfurl.nodes.CloudAccount

  unfurl.nodes.AWSResource:
    description: Something that exists on AWS.
    derived_from: unfurl.nodes.CloudObject
    requirements:
      - cloud: {node: unfurl.nodes.AWSAccount, relationship: unfurl.relationships.ConnectsTo.AWSAccount, occurrences: [0, 1]}

  unfurl.nodes.AzureAccount:
    description: An account with Azure.
    derived_from: unfurl.nodes.CloudAccount

  unfurl.nodes.AzureResource:
    description: Something that exists on Azure.
    derived_from: unfurl.nodes.CloudObject
    requirements:
      - cloud: {node: unfurl.nodes.AzureAccount, relationship: unfurl.relationships.ConnectsTo.Azure, occurrences: [0, 1]}

  tosca.nodes.Container.Runtime.Docker:
    description: A Docker engine.
    derived_from: tosca.nodes.Container.Runtime
    capabilities:
      host: {type: tosca.capabilities.Compute}

relationship_types:
  unfurl.relationships.InstalledBy:
    description: Leaves a node's installation to an installer.
    derived_from: tosca.relationships.Root
    valid_target_types: [unfurl.capabilities.Installer]

  unfurl.relationships.Configures:
    description: Sets its target up before that is deployed.
    derived_from: tosca.relationships.Root

  unfurl.relationships.ConfiguringHostedOn:
    description: Sets up the host that it runs on.
    derived_from: [unfurl.relationships.Configures, tosca.relationships.HostedOn]

  unfurl.relationships.ConnectsTo.Ansible:
    description: A connection that Ansible makes.
    derived_from: tosca.relationships.ConnectsTo
    valid_target_types: [unfurl.capabilities.Endpoint.Ansible]
    properties:
      credential: {type: tosca.datatypes.Credential, required: false, description: How to log in.}
      hostvars: {type: map, required: false, description: Variables for Ansible.}

  unfurl.relationships.ConnectsTo.ComputeMachines:
    description: A connection to something that starts servers.
    derived_from: tosca.relationships.ConnectsTo

  unfurl.relationships.ConnectsTo.ObjectStorage:
    description: A connection to a store of objects.
    derived_from: tosca.relationships.ConnectsTo
    properties:
      access_key: {type: string, description: The ID of the store's key.}
      secret_key: {type: string, description: That key's secret.}
      region: {type: string, default: us-east-1, description: The store's region.}
      endpoint_hostname: {type: string, required: false, description: The store's address.}

  unfurl.relationships.ConnectsTo.CloudAccount:
    description: A connection to a cloud.
    derived_from: unfurl.relationships.ConnectsTo.ComputeMachines

  unfurl.relationships.ConnectsTo.GoogleCloudProject:
    description: A connection to a project on Google Cloud.
    derived_from: unfurl.relationships.ConnectsTo.CloudAccount
    properties:
      CLOUDSDK_CORE_PROJECT: {type: unfurl.datatypes.EnvVar, required: false, description: The project's ID.}
      CLOUDSDK_COMPUTE_REGION: {type: unfurl.datatypes.EnvVar, required: false, description: The default region.}
      CLOUDSDK_COMPUTE_ZONE: {type: unfurl.datatypes.EnvVar, required: false, description: The default zone.}
      GOOGLE_APPLICATION_CREDENTIALS: {type: unfurl.datatypes.EnvVar, required: false, description: A file with the credentials.}
      GOOGLE_OAUTH_ACCESS_TOKEN: {type: unfurl.datatypes.EnvVar, required: false, description: A token in place of that file.}
      GCP_SERVICE_ACCOUNT_CONTENTS: {type: tosca.datatypes.json, required: false, description: 'A service account''s key, in JSON.'}
      GCP_AUTH_KIND: {type: unfurl.datatypes.EnvVar, constraints: [{valid_values: [application, machineaccount, serviceaccount]}], required: false, description: Which kind of login is used.}
      scopes: {type: list, entry_schema: {type: string}, required: false, description: The APIs that may be called.}

  unfurl.relationships.ConnectsTo.AWSAccount:
    description: A connection to AWS.
    derived_from: [unfurl.relationships.ConnectsTo.CloudAccount, unfurl.relationships.ConnectsTo.ObjectStorage]
    properties:
      endpoints: {type: map, required: false, description: Other addresses for its services.}
      AWS_DEFAULT_REGION: {type: unfurl.datatypes.EnvVar, required: false, description: The default region.}
      AWS_ACCESS_KEY_ID: {type: unfurl.datatypes.EnvVar, required: false, description: The key's ID.}
      AWS_SECRET_ACCESS_KEY: {type: unfurl.datatypes.EnvVar, required: false, description: The key's secret.}
      AWS_SESSION_TOKEN: {type: unfurl.datatypes.EnvVar, required: false, description: The token of a temporary key.}
      AWS_PROFILE: {type: unfurl.datatypes.EnvVar, required: false, description: The profile to use.}
      AWS_SHARED_CREDENTIALS_FILE: {type: unfurl.datatypes.EnvVar, required: false, description: The file with the keys.}
      AWS_CONFIG_FILE: {type: unfurl.datatypes.EnvVar, required: false, description: The file with the profiles.}
      access_key: {required: false, description: The ID of the store's key.}
      secret_key: {required: false, description: That key's secret.}
      region: {required: false, description: The store's region.}

  unfurl.relationships.ConnectsTo.DigitalOcean:
    description: A connection to DigitalOcean.
    derived_from: [unfurl.relationships.ConnectsTo.CloudAccount, unfurl.relationships.ConnectsTo.ObjectStorage]
    properties:
      DIGITALOCEAN_TOKEN: {type: unfurl.datatypes.EnvVar, required: false, description: The token for its API.}
      SPACES_ACCESS_KEY_ID: {type: unfurl.datatypes.EnvVar, required: false, description: The ID of a key for Spaces.}
      SPACES_SECRET_ACCESS_KEY: {type: unfurl.datatypes.EnvVar, required: false, description: That key's secret.}
      default_region: {type: string, default: nyc3, description: Where things are put unless stated.}
      access_key: {required: false, description: The ID of the store's key.}
      secret_key: {required: false, description: That key's secret.}
      endpoint_hostname: {required: false, description: The address of Spaces.}
      region: {required: false, description: The store's region.}

  unfurl.relationships.ConnectsTo.Azure:
    description: A connection to Azure.
    derived_from: [unfurl.relationships.ConnectsTo.CloudAccount, unfurl.relationships.ConnectsTo.ObjectStorage]
    properties:
      AZURE_CLIENT_ID: {type: string, required: false, description: The service principal.}
      AZURE_TENANT: {type: string, required: false, description: Its directory.}
      AZURE_SUBSCRIPTION_ID: {type: string, required: false, description: The subscription to use.}
      AZURE_SECRET: {type: string, required: false, description: The service principal's secret.}
      AZURE_AD_USER: {type: unfurl.datatypes.EnvVar, required: false, description: A user in place of a service principal.}
      AZURE_PASSWORD: {type: unfurl.datatypes.EnvVar, required: false, description: That user's password.}
      AZURE_ADFS_AUTHORITY_URL: {type: unfurl.datatypes.EnvVar, required: false, description: Where that user logs in.}
      AZURE_STORAGE_ACCOUNT: {type: unfurl.datatypes.EnvVar, required: false, description: The storage account.}
      AZURE_STORAGE_KEY: {type: unfurl.datatypes.EnvVar, required: false, description: Its key.}
      AZURE_STORAGE_CONNECTION_STRING: {type: unfurl.datatypes.EnvVar, required: false, description: Both in one text.}
      access_key: {required: false, description: The ID of the store's key.}
      secret_key: {required: false, description: That key's secret.}

  unfurl.relationships.ConnectsTo.Packet:
    description: A connection to Equinix Metal.
    derived_from: unfurl.relationships.ConnectsTo.CloudAccount
    properties:
      project: {type: string, description: The project's ID.}
      PACKET_API_TOKEN: {type: unfurl.datatypes.EnvVar, required: false, description: The token for its API.}

  unfurl.relationships.ConnectsTo.OpenStack:
    description: A connection to an OpenStack cloud.
    derived_from: unfurl.relationships.ConnectsTo.CloudAccount

  unfurl.relationships.ConnectsTo.Rackspace:
    description: A connection to Rackspace.
    derived_from: unfurl.relationships.ConnectsTo.OpenStack

group_types:
  unfurl.groups.AnsibleInventoryGroup:
    description: Hosts that share a group in Ansible's inventory.
    derived_from: tosca.groups.Root
    members: [tosca.nodes.Compute, unfurl.groups.AnsibleInventoryGroup]
    properties:
      hostvars: {type: map, default: {}, description: Variables for Ansible.}

capability_types:
  unfurl.capabilities.Installer:
    description: Installs other nodes.
    derived_from: tosca.capabilities.Root

  unfurl.capabilities.Endpoint.Ansible:
    description: Where Ansible reaches a host.
    derived_from: tosca.capabilities.Endpoint.Admin
    properties:
      connection: {type: string, default: local, description: Ansible's connection plugin.}
      port: {type: tosca.datatypes.network.PortDef, required: false, description: The port to connect to.}
      host: {type: string, required: false, description: The host's address.}
      user: {type: string, required: false, description: The account to log in as.}
      authentication_type: {type: string, required: false, description: How the login is proved.}
      hostvars: {type: map, required: false, description: Variables for Ansible.}

  unfurl.capabilities.Endpoint.SSH:
    description: Where Ansible reaches a host over SSH.
    derived_from: unfurl.capabilities.Endpoint.Ansible
    properties:
      protocol: {type: string, default: ssh, description: The protocol to speak.}
      connection: {type: string, default: ssh, description: Ansible's connection plugin.}
      port: {type: tosca.datatypes.network.PortDef, default: 22, description: The port to connect to.}

interface_types:
  Mock:
    description: Operations that stand in for the real ones in a dry run.
    derived_from: tosca.interfaces.Root

  unfurl.interfaces.Executable:
    description: Runs an artifact.
    derived_from: tosca.interfaces.Root
    operations: {execute: {}}

  unfurl.interfaces.Install:
    description: Looks at and repairs what is installed.
    derived_from: tosca.interfaces.Root
    operations: {check: {}, discover: {}, revert: {}, connect: {}, restart: {}}

artifact_types:
  unfurl.artifacts.Executable:
    description: Something that an operation can run.
    derived_from: tosca.artifacts.Root

  unfurl.artifacts.HasConfigurator:
    description: An implementation that one of Unfurl's configurators runs.
    derived_from: [tosca.artifacts.Implementation, unfurl.artifacts.Executable]
    properties:
      className: {type: string, description: The configurator that runs it.}

  unfurl.artifacts.TemplateOperation:
    description: An operation that only fills in a template of its result.
    derived_from: unfurl.artifacts.HasConfigurator
    properties:
      className: {type: string, default: unfurl.configurators.TemplateConfigurator, description: The configurator that runs it.}
      resultTemplate: {type: any, required: false, description: What to change when it is done.}

  unfurl.artifacts.ShellExecutable:
    description: A command that a shell runs.
    derived_from: unfurl.artifacts.TemplateOperation
    properties:
      className: {type: string, default: unfurl.configurators.shell.ShellConfigurator, description: The configurator that runs it.}
      command: {type: any, required: false, description: 'The command, if it is not the file itself.'}
      cwd: {type: string, required: false, description: The folder that it runs in.}
      keeplines: {type: boolean, default: false, description: Whether its line breaks stay.}
      shell: {type: any, required: false, description: The shell to use.}
      echo: {type: boolean, required: false, description: Whether its output is shown.}
      input: {type: string, required: false, description: What it reads.}
      outputsTemplate: {type: any, required: false, description: How its outputs are made.}
      dryrun: {type: string, required: false, description: What to add to it in a dry run.}

  unfurl.artifacts.AnsiblePlaybook:
    description: A playbook that Ansible runs.
    derived_from: unfurl.artifacts.TemplateOperation
    properties:
      className: {type: string, default: unfurl.configurators.ansible.AnsibleConfigurator, description: The configurator that runs it.}
      playbook: {type: any, required: false, description: 'The playbook, if it is not the file itself.'}
      playbookArgs: {type: list, required: false, description: Flags for ansible-playbook.}

  unfurl.artifacts.TerraformModule:
    description: A module that Terraform applies.
    derived_from: unfurl.artifacts.TemplateOperation
    properties:
      className: {type: string, default: unfurl.configurators.terraform.TerraformConfigurator, description: The configurator that runs it.}
      main: {type: any, required: false, description: 'The module, if it is not the file itself.'}
      dryrun_mode: {type: string, constraints: [{valid_values: [plan, real]}], default: plan, description: Whether a dry run only plans.}
      dryrun_outputs: {type: any, required: false, description: The outputs to pretend in a dry run.}

  tosca.artifacts.Deployment.Image.Container.Docker:
    description: An image that Docker runs.
    derived_from: tosca.artifacts.Deployment.Image

data_types:
  unfurl.datatypes.EnvVar:
    description: A text that operations also get as an environment variable.
    derived_from: tosca.datatypes.Root
    type: string

  unfurl.datatypes.EnvironmentVariables:
    description: Environment variables, by name.
    derived_from: tosca.datatypes.Root
    metadata: {additionalProperties: true}

parts:
  tosca_plugins/artifacts.yaml:
    node_types:
      unfurl.nodes.Installer.Terraform:
        description: Deploys a Terraform module.
        derived_from: unfurl.nodes.Installer
        properties:
          main: {type: string, required: false, description: The module's folder or text.}

    artifact_types:
      artifact.AsdfTool:
        description: A program that asdf installs.
        derived_from: unfurl.artifacts.ShellExecutable
        properties:
          version: {type: string, default: latest, required: false, description: The release to install.}

      artifact.PythonPackage:
        description: A package that pip installs.
        derived_from: tosca.artifacts.Root
        properties:
          version: {type: string, default: '', description: The release to install.}

      artifact.AnsibleCollection:
        description: A collection that ansible-galaxy installs.
        derived_from: tosca.artifacts.Root
        properties:
          version: {type: string, required: false, description: The release to install.}

  tosca_plugins/k8s.yaml:
    imports:
      - {repository: unfurl, file: tosca_plugins/artifacts.yaml}
    node_types:
      unfurl.nodes._K8sResourceHost:
        description: Something that holds Kubernetes objects.
        derived_from: tosca.nodes.Root

      unfurl.nodes.K8sCluster:
        description: A Kubernetes cluster.
        derived_from: unfurl.nodes._K8sResourceHost
        properties:
          name: {type: string, required: false, description: What it is called.}
        attributes:
          api_server: {type: string, description: The address of the cluster's API.}
        capabilities:
          host: {type: tosca.capabilities.Container, valid_source_types: [unfurl.nodes.K8sRawResource, unfurl.nodes.K8sNamespace]}
          endpoint: {type: unfurl.capabilities.Endpoint.K8sCluster}
        requirements:
          - default_connection: {relationship: unfurl.relationships.ConnectsTo.K8sCluster, occurrences: [0, 1]}

      unfurl.nodes.K8sRawResource:
        description: A Kubernetes object outside any namespace.
        derived_from: tosca.nodes.Root
        properties:
          name: {type: string, required: false, description: What it is called.}
          definition: {type: any, required: false, description: Its manifest.}
          src: {type: string, required: false, description: A file that holds its manifest.}
        attributes:
          name: {type: string, description: What it is called.}
          apiResource: {type: map, description: The object as the cluster has it.}
        requirements:
          - host: {node: unfurl.nodes._K8sResourceHost, relationship: tosca.relationships.HostedOn, occurrences: [0, 1]}

      unfurl.nodes.K8sNamespace:
        description: A Kubernetes namespace.
        derived_from: [unfurl.nodes._K8sResourceHost, unfurl.nodes.K8sRawResource]
        properties:
          name: {type: string, constraints: [{pattern: '^[\w-]+$'}], default: default, description: What it is called.}

      unfurl.nodes.K8sResource:
        description: A Kubernetes object in a namespace.
        derived_from: unfurl.nodes.K8sRawResource
        properties:
          namespace: {type: string, required: false, description: The namespace to work in.}
        attributes:
          namespace: {type: string, description: The namespace to work in.}
        requirements:
          - host: {node: unfurl.nodes.K8sNamespace, relationship: tosca.relationships.HostedOn}

      unfurl.nodes.K8sSecretResource:
        description: A Kubernetes Secret.
        derived_from: unfurl.nodes.K8sResource
        properties:
          type: {type: string, default: Opaque, description: Its kind.}
          data: {type: map, required: false, description: Its entries.}
          key: {type: string, required: false, description: The name of its one entry.}
          keyValue: {type: string, required: false, description: That entry's value.}

    relationship_types:
      unfurl.relationships.ConnectsTo.K8sCluster:
        description: A connection to a Kubernetes cluster.
        derived_from: tosca.relationships.ConnectsTo
        valid_target_types: [unfurl.capabilities.Endpoint.K8sCluster]
        properties:
          name: {type: string, required: false, description: The cluster's name in the kubeconfig.}
          KUBECONFIG: {type: string, required: false, description: The kubeconfig's path.}
          context: {type: string, required: false, description: The context to use.}
          cluster_ca_certificate: {type: string, required: false, description: 'The authority to trust, in PEM.'}
          cluster_ca_certificate_file: {type: string, required: false, description: A file that holds it.}
          insecure: {type: boolean, required: false, description: Whether any certificate will do.}
          token: {type: string, required: false, description: A bearer token.}
          credential: {type: tosca.datatypes.Credential, required: false, description: How to log in.}
          namespace: {required: false, type: string, description: The namespace to work in.}
          api_server: {required: false, type: string, description: The address of the cluster's API.}
          protocol: {type: string, default: https, description: The protocol to speak.}
          as: {required: false, type: string, description: A user to act as.}
          as-group: {required: false, type: list, entry_schema: {type: string}, description: Groups to act as.}
          expires_at: {required: false, type: timestamp, description: When the token stops working.}

    capability_types:
      unfurl.capabilities.Endpoint.K8sCluster:
        description: Where a cluster's API is reached.
        derived_from: tosca.capabilities.Endpoint.Admin
        properties:
          protocol: {type: string, default: https, description: The protocol to speak.}

  tosca_plugins/googlecloud.yaml:
    imports:
      - {repository: unfurl, file: tosca_plugins/artifacts.yaml}
    node_types:
      unfurl.nodes.GoogleCloudObject:
        description: Something that exists on Google Cloud.
        derived_from: unfurl.nodes.CloudObject
        requirements:
          - cloud: {node: unfurl.nodes.GoogleCloudProject, relationship: unfurl.relationships.ConnectsTo.GoogleCloudProject, occurrences: [0, 1]}

      unfurl.nodes.GoogleCloudProject:
        description: A project on Google Cloud.
        derived_from: unfurl.nodes.CloudAccount
        properties:
          name: {type: string, description: What it is called.}
          project_id: {type: string, required: false, description: 'Its ID, by default its name.'}
          organization_id: {type: integer, required: false, description: The organization's number.}
          billing_account: {type: string, required: false, description: Who pays for it.}
          folder_id: {type: integer, required: false, description: The folder that holds it.}
          activate_apis: {type: list, default: [], description: The APIs to turn on.}
        attributes:
          project_number: {type: integer, description: The number that it got.}
          service_account_id: {type: string, description: Its default service account.}
          account_id: {type: string, description: Its ID.}
          service_account_email: {type: string, description: That account's address.}
        requirements:
          - host: {relationship: tosca.relationships.HostedOn, node: unfurl.nodes.GoogleCloudResource, occurrences: [0, 1]}

      unfurl.nodes.GoogleCloudServiceKey:
        description: A key for a service account.
        derived_from: unfurl.nodes.GoogleCloudObject
        properties:
          account_id: {type: string, description: The account.}
          filename: {type: string, required: false, description: The name of the key's file.}
          download_location: {type: string, default: secrets, description: The folder for that file.}
          filepath: {type: string, required: false, description: The file's whole path.}

      unfurl.nodes.GoogleCloudResource:
        description: An organization or folder that holds projects.
        derived_from: unfurl.nodes.GoogleCloudObject
        properties:
          display_name: {type: string, description: What the console calls it.}
          id: {type: integer, description: Its number.}
          type: {type: string, description: Which kind of resource it is.}
          name: {type: string, required: false, description: What it is called.}
          billing_account: {type: string, required: false, description: Who pays for it.}
        capabilities:
          host: {type: tosca.capabilities.Container, valid_source_types: [unfurl.nodes.GoogleCloudResource]}

      unfurl.nodes.GoogleCloudOrganization:
        description: An organization on Google Cloud.
        derived_from: unfurl.nodes.GoogleCloudResource
        properties:
          type: {type: string, default: organization, description: Which kind of resource it is.}
          organization_id: {type: integer, required: false, description: The organization's number.}
          parent: {type: string, required: false, description: What holds it.}

      unfurl.nodes.GoogleCloudFolder:
        description: A folder of projects on Google Cloud.
        derived_from: unfurl.nodes.GoogleCloudResource
        properties:
          type: {type: string, default: folder, description: Which kind of resource it is.}
          parent: {type: string, required: false, description: What holds it.}
        requirements:
          - host: {relationship: tosca.relationships.HostedOn, node: unfurl.nodes.GoogleCloudResource}

  tosca_plugins/localhost.yaml:
    node_types:
      unfurl.nodes.Localhost:
        description: The machine that Unfurl runs on.
        derived_from: tosca.nodes.Compute
        attributes:
          architecture: {type: string, description: Its kind of processor.}
          type: {type: string, description: Its kind of system.}
          os_distribution: {type: string, description: Its distribution.}
          os_version: {type: string, description: That distribution's release.}
        capabilities:
          os: {type: tosca.capabilities.OperatingSystem}

  configurators/templates/dns.yaml: &dns
    node_types:
      unfurl.nodes.DNSZone:
        description: A DNS zone that octoDNS keeps.
        derived_from: tosca.nodes.Root
        properties:
          name: {type: string, description: Its domain.}
          provider: {type: map, description: The settings of octoDNS's provider.}
          records: {type: map, entry_schema: {type: unfurl.datatypes.DNSRecord}, default: {}, description: 'The records, by name.'}
          exclusive: {type: boolean, default: false, description: Whether other records are deleted.}
          default_ttl: {type: integer, default: 300, description: For how many seconds a record may be cached.}
          testing: {type: boolean, default: false, description: Whether it is only for tests.}
        attributes:
          zone: {type: map, description: All its records.}
          managed_records: {type: map, description: The records that Unfurl keeps.}
        capabilities:
          resolve: {type: unfurl.capabilities.DNSZone}
        requirements:
          - parent_zone: {capability: unfurl.capabilities.DNSZone, occurrences: [0, 1]}

    relationship_types:
      unfurl.relationships.DNSRecords:
        description: Adds records to a zone.
        derived_from: tosca.relationships.Root
        valid_target_types: [unfurl.capabilities.DNSZone]
        properties:
          records: {type: map, entry_schema: {type: unfurl.datatypes.DNSRecord}, description: 'The records, by name.'}

    capability_types:
      unfurl.capabilities.DNSZone:
        description: Takes DNS records.
        derived_from: tosca.capabilities.Root

    data_types:
      unfurl.datatypes.DNSRecord:
        description: One entry of a DNS zone.
        metadata: {additionalProperties: true}
        properties:
          type: {type: string, description: 'Its kind, such as A.'}
          value: {type: string, required: false, description: Its one value.}
          values: {type: list, required: false, description: 'Its values, if it has several.'}

  configurators/templates/docker.yaml: &docker
    imports:
      - {repository: unfurl, file: tosca_plugins/artifacts.yaml}
    node_types:
      unfurl.nodes.Container.Application.Docker:
        description: A container that Docker runs.
        derived_from: tosca.nodes.Root
        properties:
          name: {type: string, required: false, description: What it is called.}
          container: {type: unfurl.datatypes.DockerContainer, required: false, description: Its settings.}
          container_image: {type: string, required: false, description: The image to run.}
          registry_url: {type: string, required: false, description: The registry that has the image.}
          registry_user: {type: string, required: false, description: The account there.}
          registry_password: {type: string, required: false, description: That account's password.}

    data_types:
      unfurl.datatypes.DockerContainer:
        description: A container, in the words of Docker Compose.
        metadata: {additionalProperties: true}
        properties:
          environment: {type: unfurl.datatypes.EnvironmentVariables, default: {}, required: false, description: Its environment variables.}
          container_name: {type: string, required: false, description: What it is called.}
          image: {type: string, required: false, description: The image to run.}
          command: {type: any, required: false, description: What it runs.}
          volumes: {type: list, entry_schema: {type: string}, required: false, description: What it mounts.}
          ports: {type: list, entry_schema: {type: string}, required: false, description: The ports that it publishes.}
          user: {type: string, required: false, description: Who it runs as.}
          expose: {type: list, entry_schema: {type: string}, required: false, description: Ports for other containers.}
          entrypoint: {type: list, entry_schema: {type: string}, required: false, description: The program that gets the command.}
          privileged: {type: boolean, required: false, description: Whether it has all of the host's rights.}
          pull_policy: {type: string, constraints: [{valid_values: [always, never, missing, build]}], required: false, description: When the image is fetched.}
          network_mode: {type: string, required: false, description: The network that it uses.}
          deploy: {type: map, required: false, description: Its replicas and limits.}

  configurators/templates/helm.yaml: &helm
    imports:
      - {repository: unfurl, file: tosca_plugins/artifacts.yaml}
      - {repository: unfurl, file: tosca_plugins/k8s.yaml}
    node_types:
      unfurl.nodes.HelmRepository:
        description: A repository of Helm charts.
        derived_from: tosca.nodes.Root
        properties:
          name: {type: string, required: false, description: What it is called.}
          url: {type: string, description: Where it is.}

      unfurl.nodes.HelmRelease:
        description: A chart that Helm installs.
        derived_from: unfurl.nodes.Installation
        properties:
          chart: {type: string, description: The chart's name or path.}
          version: {type: string, required: false, description: The release to install.}
          chart_values: {type: map, required: false, description: Values for the chart.}
          record_resources: {type: boolean, default: true, description: Whether its objects become nodes.}
          release_name: {type: string, constraints: [{max_length: 53}], required: false, description: What Helm calls it.}
          namespace: {type: string, required: false, description: The namespace to work in.}
        requirements:
          - host: {relationship: tosca.relationships.HostedOn, node: unfurl.nodes.K8sNamespace, occurrences: [0, 1]}
          - repository: {node: unfurl.nodes.HelmRepository, occurrences: [0, 1]}

    interface_types:
      unfurl.interfaces.Helm:
        description: Runs a Helm command.
        derived_from: tosca.interfaces.Root
        operations: {execute: {}}

  configurators/templates/supervisor.yaml: &supervisor
    node_types:
      unfurl.nodes.Supervisor:
        description: A supervisord that keeps processes running.
        derived_from: tosca.nodes.SoftwareComponent
        properties:
          homeDir: {type: string, required: false, description: The folder for its files.}
          confFile: {type: string, default: supervisord.conf, description: The name of its settings file.}
          conf: {type: string, required: false, description: That file's text.}
        capabilities:
          host: {type: tosca.capabilities.Compute}

      unfurl.nodes.ProcessController:
        description: Keeps a process running.
        derived_from: tosca.nodes.Root

      unfurl.nodes.ProcessController.Supervisor:
        description: A process that supervisord keeps running.
        derived_from: unfurl.nodes.ProcessController
        properties:
          name: {type: string, description: What it is called.}
          program: {type: map, description: Its settings.}
        requirements:
          - host: {node: unfurl.nodes.Supervisor, relationship: tosca.relationships.HostedOn}

  # The names that these files had in earlier releases.
  configurators/dns-template.yaml: *dns
  configurators/docker-template.yaml: *docker
  configurators/helm-template.yaml: *helm
  configurators/supervisor-template.yaml: *supervisor
