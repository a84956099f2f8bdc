# Version 1 of the project file. Every later release must read it as it is.
version: 1
for: tosca-parser
catalogs:
  - vendor/acme/plugin.yaml
  - ../types
exclude:
  - tests/invalid/
  - "*.draft.yaml"
