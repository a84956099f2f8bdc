version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocognit
    - intrange
    - makezero
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (io.Closer).Close
    gocognit:
      min-complexity: 40
    misspell:
      # The utilities plugin spells these so.
      ignore-rules: [promt, perfomance]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: unused-parameter
          disabled: true
        - name: dot-imports
          arguments:
            - allowedPackages: [github.com/toscanvas/toscanvas/dsl/internal/dialect]
    staticcheck:
      # Key tables read as data without the package's name before every word.
      dot-import-whitelist: [github.com/toscanvas/toscanvas/dsl/internal/dialect]
  exclusions:
    generated: lax
    presets: [std-error-handling]
    paths: [node_modules, .tools]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
