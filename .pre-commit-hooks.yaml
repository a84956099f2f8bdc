- id: toscanvas-validate
  name: toscanvas validate
  description: Checks Cloudify and TOSCA blueprints.
  entry: toscanvas validate
  language: golang
  files: '(^|/)[^/]*blueprint[^/]*\.ya?ml$'
