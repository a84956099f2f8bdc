# Both hooks run at every commit, since a blueprint also breaks when a file that it needs is deleted.
- id: toscanvas-validate
  name: toscanvas validate
  description: Checks every Cloudify and TOSCA blueprint in the repository. Go builds toscanvas on first use.
  entry: toscanvas validate --recursive .
  language: golang
  always_run: true
  pass_filenames: false
- id: toscanvas-validate-system
  name: toscanvas validate
  description: Checks every Cloudify and TOSCA blueprint in the repository, with the toscanvas that is installed.
  entry: toscanvas validate --recursive .
  language: system
  always_run: true
  pass_filenames: false
