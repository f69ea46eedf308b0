GO ?= go
GOLANGCI ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
GORELEASER ?= goreleaser
# What --version prints. Outside a git clone it is empty, and Go's own record is used.
VERSION ?= $(shell git describe --tags --always --dirty=+dirty 2>/dev/null)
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
	$(GORELEASER) release --clean --parallelism 1 --timeout 1h $$(git describe --exact-match --tags >/dev/null 2>&1 && git diff --quiet HEAD && echo --skip=validate || echo --snapshot)

# Needs the fonts DejaVu Sans Mono and Nanum Gothic Coding; see docs/releasing.md.
pictures: build
	$(GO) run ./cmd/tools/record
