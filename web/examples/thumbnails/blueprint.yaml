tosca_definitions_version: cloudify_dsl_1_5

description: A serverless service that sizes thumbnails on request.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-serverless-plugin

inputs:
  bucket:
    type: string
    description: The bucket that holds the thumbnails.
    default: thumbs-dev
  longest_side:
    type: integer
    description: The size of a thumbnail, in pixels.
    default: 320
    constraints:
      - in_range: [16, 2048]

node_templates:
  thumbnails:
    type: cloudify.nodes.serverless.Service
    properties:
      client_config:
        provider: aws
        # Only the names of secrets are in the blueprint, a link or an export.
        credentials:
          key: { get_secret: aws_access_key_id }
          secret: { get_secret: aws_secret_access_key }
      resource_config:
        name: thumbnails
        template: aws-python3
        env:
          AWS_DEFAULT_REGION: eu-west-1
        functions:
          # The file at path is copied beside serverless.yml; all else goes into it.
          - name: shrink
            path: code/shrink.py
            handler: shrink.run
            timeout: 20
            environment:
              BUCKET: { get_input: bucket }
              LONGEST_SIDE: { get_input: longest_side }
            events:
              - http:
                  path: shrink
                  method: post
    relationships:
      - type: cloudify.relationships.depends_on
        target: serverless

  serverless:
    type: cloudify.nodes.serverless.Binary
    properties:
      installation_source: '' # from npm

outputs:
  endpoint:
    description: Where to post the name and size of a picture.
    value: { get_attribute: [thumbnails, info, endpoint] }
