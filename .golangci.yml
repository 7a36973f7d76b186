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
        - pattern: ^play\.(Twenty48|Match3)$
          msg: ask the game's traits or its descriptor
        - pattern: ^os\.(Open|Create|Read|Write|Stat|Lstat|Mkdir|Remove|Rename|Truncate|Chmod|DirFS)
          msg: go through internal/base/storage
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # A failed check that later lines do not depend on should let the test go on.
      disable: [require-error]
    depguard:
      rules:
        # The layers, from the bottom up: each folder imports only those that it lists.
        # internal/testkit/layers holds the rules about what an import brings along with it.
        base:
          files: ["${base-path}/internal/base/**", "${base-path}/resources/**", "!$test"]
          allow: [tilewise/internal/base, tilewise/resources]
          <<: &and-no-more {list-mode: lax, deny: [{pkg: tilewise, desc: imports point down}]}
        logic:
          files: ["${base-path}/logic/**", "!$test"]
          allow: [tilewise/internal/base, tilewise/logic]
          <<: *and-no-more
        settings:
          files: ["${base-path}/{config,theme}/**", "${base-path}/internal/{levels,learn}/**", "!$test"]
          allow: [tilewise/internal/base, tilewise/resources, tilewise/logic, tilewise/config,
            tilewise/internal/levels, tilewise/internal/learn]
          <<: *and-no-more
        saves:
          files: ["${base-path}/internal/saves/**", "!$test"]
          allow: [tilewise/internal/base, tilewise/logic, tilewise/config,
            tilewise/internal/levels, tilewise/internal/learn, tilewise/internal/saves]
          <<: *and-no-more
        below-the-window:
          files: ["${base-path}/internal/**", "!$test"]
          deny: [{pkg: tilewise/ui, desc: imports point down}]
        platform:
          files: ["${base-path}/ui/internal/platform/**", "!$test"]
          allow: [tilewise/internal/base, tilewise/logic/grid, tilewise/ui/internal/platform]
          <<: *and-no-more
        widgets:
          files: ["${base-path}/ui/internal/widgets/**", "!$test"]
          deny:
            - {pkg: tilewise/ui/internal/games, desc: imports point down}
            - {pkg: tilewise/ui/internal/screens, desc: imports point down}

        # Only ui wires the app's services, the screens and the games together, so none knows another.
        wired-by-ui:
          files: ["${base-path}/ui/internal/**", "!$test", "!**/uitest/**"]
          list-mode: lax
          allow: [tilewise/ui/internal/games/gamematch3/]
          deny:
            - {pkg: tilewise/ui/internal/app, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/platform/web, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/screens/, desc: ask for a link to it}
            - {pkg: tilewise/ui/internal/games/game2048, desc: ask the game's descriptor}
            - {pkg: tilewise/ui/internal/games/gamematch3, desc: ask the game's descriptor}
        screens:
          files: ["${base-path}/ui/internal/screens/**", "${base-path}/ui/internal/app/shell/**", "!$test"]
          deny:
            - {pkg: tilewise/internal/saves/store, desc: ask the library}
            - {pkg: tilewise/internal/saves/session, desc: ask the library}
        one-descriptor:
          files:
            - ${base-path}/ui/**
            - "!$test"
            - "!**/uitest/**"
            - "!${base-path}/ui/internal/games/{game2048,gamematch3}/**"
            - "!${base-path}/ui/internal/widgets/advice/colours.go" # It borrows the candies' colours.
          deny:
            - {pkg: tilewise/logic/twenty48, desc: ask the game's descriptor}
            - {pkg: tilewise/logic/match3, desc: ask the game's descriptor}

        storage:
          files: [$all, "!$test", "!${base-path}/internal/base/storage/**", "!**/train/**"]
          deny:
            - {pkg: github.com/fsnotify, desc: go through internal/base/storage}
            - {pkg: github.com/gofrs/flock, desc: go through internal/base/storage}
            - {pkg: github.com/natefinch/atomic, desc: go through internal/base/storage}
        offline:
          # Those two only serve the web build to this machine, and are no part of the app.
          files: [$all, "!${base-path}/packaging/**", "!${base-path}/internal/testkit/**"]
          deny: [{pkg: net/http, desc: the app has no network code}]
  exclusions:
    rules:
      # The flags, the verse format and the first release's stars are each for one game.
      - text: ask the game's traits
        linters: [forbidigo]
        path: ^(internal/(cli|testkit)|ui/internal/(uitest|games/(game2048|gamematch3)))/|(verseexport|index/stars|_test)\.go$
      # Trainers, packaging and tests run only on a disk, and a console is no file.
      - text: go through internal/base/storage
        linters: [forbidigo]
        path: ^(internal/(base/storage|testkit)|packaging|ui/internal/uitest)/|/train/|console_windows\.go$|_test\.go$
      # Older packages keep gofmt alone. Take one off this list when it is rewritten.
      - linters: [gofumpt, golines]
        path: >-
          ^(logic/(grid|match3|play|selfplay|twenty48)|theme|resources|main|internal/(cli|exchange|records|saves/session|testkit/(corpus|e2e|playtest)))[/._]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, gofumpt, goimports, golines]
  settings:
    gofumpt:
      module-path: tilewise
    golines:
      max-len: 110
      tab-len: 4
      reformat-tags: false
    goimports:
      local-prefixes: [tilewise]
