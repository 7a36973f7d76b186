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
          msg: ask the game's descriptor
        - pattern: ^os\.(Open|Create|Read|Write|Stat|Lstat|Mkdir|Remove|Rename|Truncate|Chmod|DirFS)
          msg: go through internal/storage
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # A failed check that later lines do not depend on should let the test go on.
      disable: [require-error]
    depguard:
      rules:
        offline:
          # Those two only serve the web build to this machine, and are no part of the app.
          files: [$all, "!**/internal/website/serve/**", "!**/internal/e2e/web/**"]
          deny:
            - {pkg: net/http, desc: the app has no network code}
        storage:
          files: [$all, "!$test", "!${base-path}/internal/storage/**", "!**/train/**"]
          deny:
            - {pkg: github.com/fsnotify, desc: go through internal/storage}
            - {pkg: github.com/gofrs/flock, desc: go through internal/storage}
            - {pkg: github.com/natefinch/atomic, desc: go through internal/storage}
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
          allow:
            - tilewise/internal/given
            - tilewise/internal/asset
            - tilewise/internal/pasted
            - tilewise/internal/pause
            - tilewise/internal/refusal
            - tilewise/internal/storage
            - tilewise/internal/textfile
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
        # Under ui, from the top down. Only ui itself may import these.
        wired-by-ui:
          files: ["${base-path}/ui/internal/**", "!$test"]
          list-mode: lax
          allow: [tilewise/ui/internal/gamematch3/candies]
          deny:
            - {pkg: tilewise/ui/internal/cli, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/shell, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/library, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/preferences, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/transfer, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/tutor, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/web, desc: ask for a small interface}
            - {pkg: tilewise/ui/internal/screens, desc: ask for a link to it}
            - {pkg: tilewise/ui/internal/game2048, desc: ask the game's descriptor}
            - {pkg: tilewise/ui/internal/gamematch3, desc: ask the game's descriptor}
            - {pkg: tilewise/ui/internal/uitest, desc: it is for tests}
        one-descriptor:
          files:
            - ${base-path}/ui/**
            - "!$test"
            - "!${base-path}/ui/internal/game2048/**"
            - "!${base-path}/ui/internal/gamematch3/**"
            - "!${base-path}/ui/internal/cli/**" # Its flags and commands are each for one game.
            - "!${base-path}/ui/internal/advice/colours.go" # It borrows the candies' colours.
          deny:
            - {pkg: tilewise/logic/twenty48, desc: ask the game's descriptor}
            - {pkg: tilewise/logic/match3, desc: ask the game's descriptor}
            - {pkg: tilewise/ui/internal/gamematch3/candies, desc: ask the game's descriptor}
        screens:
          files: ["${base-path}/ui/internal/screens/**", "${base-path}/ui/internal/shell/**"]
          deny:
            - {pkg: tilewise/internal/store, desc: ask the library}
            - {pkg: tilewise/internal/session, desc: ask the library}
        controls:
          files:
            - ${base-path}/ui/internal/{advice,art,board,boardlayout,bound,commentary,device,form,input}/**
            - ${base-path}/ui/internal/{host,kit,motion,picture,screen,tasks,words}/**
          deny:
            - {pkg: tilewise/ui/internal/game, desc: imports point down}
            - {pkg: tilewise/internal/store, desc: imports point down}
            - {pkg: tilewise/internal/session, desc: imports point down}
  exclusions:
    rules:
      # Only the window has descriptors. The command line's flags and commands are each for one game.
      - text: ask the game's descriptor
        linters: [forbidigo]
        path: ^(internal|ui/internal/(cli|game2048|gamematch3))/|_test\.go$
      # Trainers, packaging and tests run only on a disk, and a console is no file.
      - text: go through internal/storage
        linters: [forbidigo]
        path: ^internal/(storage|playtest|website)/|/train/|console_windows\.go$|_test\.go$
      # Older packages keep gofmt alone. Take one off this list when it is rewritten.
      - linters: [gofumpt, golines]
        path: >-
          ^(logic/(grid|match3|play|twenty48)|theme|resources|main|internal/(e2e|exchange|playtest|records|selfplay|session)|ui/internal/cli)[/._]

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
