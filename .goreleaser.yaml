version: 2
project_name: caravan

before:
  hooks:
    - go run ./cmd/tools/manuals bin/manuals
    - go run ./cmd/tools/notices bin/NOTICES.txt

builds:
  - main: ./cmd/caravan
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X caravan/internal/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .Env.COMMITTED }}"

# The Makefile names the build, since in a clone without a remote goreleaser knows
# neither the commit nor whether files were changed.
snapshot:
  version_template: "{{ .Env.RELEASE }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - { src: bin/NOTICES.txt, strip_parent: true }
      - docs
      - { src: bin/manuals/completions/*, dst: completions, strip_parent: true }
      - { src: bin/manuals/man/*, dst: man, strip_parent: true }

nfpms:
  - formats: [deb]
    maintainer: The Caravan project
    section: games
    description: Forbidden Desert and The Quacks of Quedlinburg in a terminal (unofficial)
    contents:
      - { src: bin/manuals/man/*, dst: /usr/share/man/man1/ }
      - { src: bin/manuals/completions/caravan.bash, dst: /usr/share/bash-completion/completions/caravan }
      - { src: bin/manuals/completions/_caravan, dst: /usr/share/zsh/vendor-completions/_caravan }
      - { src: bin/manuals/completions/caravan.fish, dst: /usr/share/fish/vendor_completions.d/caravan.fish }
      - { src: bin/NOTICES.txt, dst: /usr/share/doc/caravan/copyright }
      - { src: README.md, dst: /usr/share/doc/caravan/README.md }
      - { src: docs, dst: /usr/share/doc/caravan/docs, type: tree }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
