version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    lll:
      # Lines aim at 120 columns.
      line-length: 130
      tab-width: 4
  exclusions:
    rules:
      # The example game stays as it was released.
      - path: docs/examples
        linters: [lll]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
