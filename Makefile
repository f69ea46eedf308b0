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
TAG = $(or $(shell git describe --tags --abbrev=0 2>/dev/null),0.0.0)
TAGGED = $(if $(DIRTY),,$(shell git describe --tags --exact-match 2>/dev/null))
RELEASE = $(or $(TAGGED),$(TAG)-dev.g$(shell git rev-parse --short HEAD)$(DIRTY))
dist:
	@command -v $(GORELEASER) >/dev/null || { echo "make dist needs goreleaser 2; see docs/releasing.md" >&2; exit 1; }
	RELEASE=$(RELEASE:v%=%) COMMITTED=$$(git log -1 --format=%ct) $(GORELEASER) release --snapshot --clean --parallelism 1 --timeout 1h

# Needs the fonts DejaVu Sans Mono and Nanum Gothic Coding; see docs/releasing.md.
pictures: build
	$(GO) run ./cmd/tools/record
