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
        # Each rule lists all that its files may import of the project, lowest layer first.
        game:
          files: ["**/internal/game/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
            - {pkg: caravan/assets, desc: "engines and bots hold no prose"}
            - {pkg: github.com/charmbracelet, desc: "engines and bots know no terminal"}
            - {pkg: os, desc: "engines and bots know no files"}
            - {pkg: time, desc: "effort is counted in work, so a seed replays on any machine"}
            - {pkg: math/rand, desc: "chance comes from a game.Stream"}
        # The rules and the bots are pure.
        desert-rules:
          files: ["**/internal/desert/*.go", "**/internal/desert/bot/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game$, caravan/internal/desert$]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
            - {pkg: caravan/assets, desc: "engines and bots hold no prose"}
            - {pkg: github.com/charmbracelet, desc: "engines and bots know no terminal"}
            - {pkg: os, desc: "engines and bots know no files"}
            - {pkg: time, desc: "effort is counted in work, so a seed replays on any machine"}
            - {pkg: math/rand, desc: "chance comes from a game.Stream"}
        # The rules and the bots are pure.
        quacks-rules:
          files: ["**/internal/quacks/*.go", "**/internal/quacks/bot/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game$, caravan/internal/quacks$]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
            - {pkg: caravan/assets, desc: "engines and bots hold no prose"}
            - {pkg: github.com/charmbracelet, desc: "engines and bots know no terminal"}
            - {pkg: os, desc: "engines and bots know no files"}
            - {pkg: time, desc: "effort is counted in work, so a seed replays on any machine"}
            - {pkg: math/rand, desc: "chance comes from a game.Stream"}
        # One game in progress, and its words.
        match:
          files: ["**/internal/tomlfile/**", "**/internal/match/**", "**/internal/text/**", "**/internal/game/gametest/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Files on disk, and the manuals.
        stores:
          files: ["**/internal/store/**", "**/internal/reference/**", "!**/internal/*/reference/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store$]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # What works for every title, without a screen.
        services:
          files: ["**/internal/lesson/**", "**/internal/review/**", "**/internal/sim/**", "**/internal/stats/**", "**/internal/daily/**", "**/internal/drill/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson$, caravan/internal/review$, caravan/internal/drill$]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # The line modes.
        line:
          files: ["**/internal/line/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/line]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # The kit, from the palette up.
        theme:
          files: ["**/internal/tui/theme/**", "**/internal/tui/canvas/**", "**/internal/tui/noquery/**", "**/internal/tui/keyboard/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/tui/theme]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # What every screen is built from.
        ui:
          files: ["**/internal/tui/ui/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/tui/theme, caravan/internal/tui/canvas, caravan/internal/tui/noquery]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # The table contract and forms.
        table:
          files: ["**/internal/tui/table/**", "**/internal/tui/form/**", "**/internal/tui/tuitest/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/tui/theme, caravan/internal/tui/canvas, caravan/internal/tui/ui]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # The screens know no game.
        screens:
          files: ["**/internal/tui/screen/**", "**/internal/tui/*.go", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/tui/theme, caravan/internal/tui/canvas, caravan/internal/tui/ui, caravan/internal/tui/form, caravan/internal/tui/table, caravan/internal/tui/screen, caravan/internal/tui/noquery, caravan/internal/tui/keyboard]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # A game knows no other.
        desert-words:
          files: ["**/internal/desert/words/**", "**/internal/desert/reference/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/match, caravan/internal/text, caravan/internal/reference, caravan/internal/desert$, caravan/internal/desert/bot]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Its table comes last.
        desert-table:
          files: ["**/internal/desert/table/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/tui/theme, caravan/internal/tui/canvas, caravan/internal/tui/ui, caravan/internal/tui/form, caravan/internal/tui/table, caravan/internal/desert$, caravan/internal/desert/bot, caravan/internal/desert/words]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # A game knows no other.
        quacks-words:
          files: ["**/internal/quacks/words/**", "**/internal/quacks/reference/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/match, caravan/internal/text, caravan/internal/reference, caravan/internal/quacks$, caravan/internal/quacks/bot]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Its table comes last.
        quacks-table:
          files: ["**/internal/quacks/table/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/tui/theme, caravan/internal/tui/canvas, caravan/internal/tui/ui, caravan/internal/tui/form, caravan/internal/tui/table, caravan/internal/quacks$, caravan/internal/quacks/bot, caravan/internal/quacks/words]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Its drills are mined with its bots.
        desert-drill:
          files: ["**/internal/desert/drill/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/drill, caravan/internal/desert$, caravan/internal/desert/bot, caravan/internal/desert/words]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Its drills are mined with its bots.
        quacks-drill:
          files: ["**/internal/quacks/drill/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/drill, caravan/internal/quacks$, caravan/internal/quacks/bot, caravan/internal/quacks/words]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
        # Only titles imports a game from outside its folder.
        cli:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          allow: [caravan/internal/game, caravan/internal/tomlfile, caravan/internal/match, caravan/internal/text, caravan/internal/store, caravan/internal/reference, caravan/internal/lesson, caravan/internal/review, caravan/internal/sim, caravan/internal/stats, caravan/internal/daily, caravan/internal/drill, caravan/internal/line, caravan/internal/tui, caravan/internal/titles]
          deny:
            - {pkg: caravan/internal, desc: "see the layers in docs/architecture.md"}
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
