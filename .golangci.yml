version: "2"

run:
  timeout: 20m

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # Files that are written are synced, and that error is checked.
        - (*os.File).Close
        - os.RemoveAll
    forbidigo:
      forbid:
        - pattern: ^any$
          msg: give a precise type
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # A failed check that later lines do not depend on should let the test go on.
      disable: [require-error]
    depguard:
      rules:
        offline:
          files: [$all]
          deny:
            - {pkg: net/http, desc: the app has no network code}
        opengl:
          files: [$all, "!${base-path}/main.go", "!**/internal/e2e/**"]
          deny:
            - {pkg: fyne.io/fyne/v2/app, desc: "only main.go links OpenGL, so that the rest tests without it"}
        resources:
          files: ["${base-path}/resources/**"]
          deny:
            - {pkg: tilewise, desc: resources only embeds}
        logic:
          files: ["${base-path}/logic/**"]
          deny:
            - {pkg: fyne.io, desc: rules know no toolkit}
            - {pkg: github.com/spf13/viper, desc: rules know no settings}
            - {pkg: tilewise/config, desc: imports point down}
            - {pkg: tilewise/theme, desc: imports point down}
            - {pkg: tilewise/ui, desc: imports point down}
        config:
          files: ["${base-path}/config/**"]
          deny:
            - {pkg: fyne.io, desc: settings know no toolkit}
            - {pkg: tilewise/theme, desc: imports point down}
            - {pkg: tilewise/ui, desc: imports point down}
        below-saving:
          files: ["${base-path}/logic/**", "${base-path}/config/**", "${base-path}/theme/**", "!$test"]
          list-mode: lax
          allow: [tilewise/internal/textfile]
          deny:
            - {pkg: tilewise/internal, desc: imports point down}
        saving:
          files: ["${base-path}/internal/**"]
          deny:
            - {pkg: tilewise/ui, desc: imports point down}
        theme:
          files: ["${base-path}/theme/**"]
          deny:
            - {pkg: tilewise/ui, desc: imports point down}
  exclusions:
    rules:
      # Older packages keep gofmt alone. Take one off this list when it is rewritten.
      - linters: [gofumpt, golines]
        path: >-
          ^(logic|theme|resources|main|internal/(exchange|playtest|records|selfplay|session|store|textfile)|ui/internal/(art|board|cli|input|motion|words))[/._]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, gofumpt, goimports, golines]
  settings:
    golines:
      max-len: 110
      tab-len: 4
      reformat-tags: false
    goimports:
      local-prefixes: [tilewise]
