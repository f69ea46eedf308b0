version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        # Engines and bots stay free of the terminal, files, the clock and the layers above.
        pure:
          files:
            - "**/internal/game/*.go"
            - "**/internal/desert/**"
            - "**/internal/quacks/**"
            - "!$test"
          list-mode: lax
          allow:
            - caravan/internal/game
            - caravan/internal/desert
            - caravan/internal/quacks
          deny:
            - pkg: caravan
              desc: imports point from the program to the engines, never back
            - pkg: github.com/charmbracelet
              desc: engines and bots know no terminal
            - pkg: os
              desc: engines and bots know no files
            - pkg: time
              desc: effort is counted in work, so a seed replays on any machine
            - pkg: math/rand
              desc: chance comes from a game.Stream
        desert:
          files: ["**/internal/desert/**", "!$test"]
          deny:
            - pkg: caravan/internal/quacks
              desc: the titles do not know each other
        quacks:
          files: ["**/internal/quacks/**", "!$test"]
          deny:
            - pkg: caravan/internal/desert
              desc: the titles do not know each other
        below-the-interface:
          files:
            - "**/internal/match/**"
            - "**/internal/tomlfile/**"
            - "**/internal/text/**"
            - "**/internal/store/**"
            - "**/internal/lesson/**"
            - "**/internal/reference/**"
            - "**/internal/review/**"
            - "**/internal/sim/**"
            - "!$test"
          deny:
            - pkg: caravan/internal/tui
              desc: imports point from the interface down
            - pkg: caravan/internal/line
              desc: imports point from the interface down
            - pkg: caravan/internal/cli
              desc: imports point from the interface down
            - pkg: caravan/internal/titles
              desc: a title is handed down, not looked up
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
