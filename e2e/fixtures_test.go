package e2e

// twoNodes is a small valid blueprint.
const twoNodes = `tosca_definitions_version: cloudify_dsl_1_5

imports:
  - cloudify/types/types.yaml

node_templates:
  # The machine.
  vm:
    type: cloudify.nodes.Root
  app:
    type: cloudify.nodes.Root
`

// needsPlugin uses a type that only widgetPlugin defines.
const needsPlugin = `tosca_definitions_version: cloudify_dsl_1_5

imports:
  - cloudify/types/types.yaml
  - plugin:widget-plugin

node_templates:
  one:
    type: widget.Widget
  two:
    type: widget.Widget
`

const widgetPlugin = `plugins:
  widget:
    executor: central_deployment_agent
    package_name: widget-plugin
    package_version: "1.0"
    install: false

node_types:
  widget.Widget:
    derived_from: cloudify.nodes.Root
`

// Selectors for the top bar's verdict.
const (
	isValid   = `[data-status="success"]`
	hasErrors = `[data-status="error"]`
)
