GO ?= go
GOLANGCI ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
GORELEASER ?= goreleaser
# A new file counts as a change, since it may be compiled or embedded.
DIRTY = $(if $(shell git status --porcelain 2>/dev/null),+dirty)
# What --version prints. Outside a git clone it is empty, and Go's own record is used.
VERSION ?= $(shell git describe --tags --always 2>/dev/null)$(DIRTY)
STAMP = -ldflags '-X caravan/internal/cli.release=$(VERSION:v%=%)'

.PHONY: run build install test lint bench dist pictures

run: build
	@bin/caravan $(ARGS)

build:
	@CGO_ENABLED=0 $(GO) build $(STAMP) -o bin/caravan ./cmd/caravan

install:
	CGO_ENABLED=0 $(GO) install $(STAMP) ./cmd/caravan

test:
	$(GO) test ./...

lint:
	$(GO) vet ./...
	$(GOLANGCI) run

# One package at a time, so that they do not compete for cores.
bench:
	$(GO) test -p 1 -run '^$$' -bench . -benchmem ./...

# A clean, tagged commit is built under its tag; any other is marked as a development build.
dist:
	@command -v $(GORELEASER) >/dev/null || { echo "make dist needs goreleaser 2; see docs/releasing.md" >&2; exit 1; }
	DIRTY=$(DIRTY) $(GORELEASER) release --clean --parallelism 1 --timeout 1h $$(git describe --exact-match --tags >/dev/null 2>&1 && test -z "$(DIRTY)" && echo --skip=validate || echo --snapshot)

# Needs the fonts DejaVu Sans Mono and Nanum Gothic Coding; see docs/releasing.md.
pictures: build
	$(GO) run ./cmd/tools/record
