GO ?= go
LINT ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
GORELEASER ?= goreleaser

.PHONY: run build install test lint bench dist

run: build
	@bin/caravan $(ARGS)

build:
	@CGO_ENABLED=0 $(GO) build -o bin/caravan ./cmd/caravan

install:
	CGO_ENABLED=0 $(GO) install ./cmd/caravan

test:
	$(GO) test ./...

lint:
	$(GO) vet ./...
	$(LINT) run

# One package at a time, so that they do not compete for cores.
bench:
	$(GO) test -p 1 -run '^$$' -bench . -benchmem ./...
