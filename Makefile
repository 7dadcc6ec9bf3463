# Static binaries run in images that have no libc.
export CGO_ENABLED := 0
export GOFLAGS := $(sort $(GOFLAGS) -trimpath)

# The lab needs root. Tests are compiled as you and only run through sudo.
AS_ROOT := $(if $(filter 0,$(shell id -u)),,-exec 'sudo env "PATH=$(PATH)"')
# One lab keeps two cores busy.
LABS ?= $(shell echo $$(( ($$(nproc) + 1) / 3 + ($$(nproc) < 2) )))
E2E := go test $(AS_ROOT) -tags e2e -count=1 -parallel $(LABS) -v ./test/e2e

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unversioned)
BUILD := go build -buildvcs=false -ldflags '-s -w -X github.com/quorate-io/quorate/pkg/version.Version=$(VERSION)'
# Where kubectl-etcd runs.
PLATFORMS ?= linux/amd64 darwin/arm64 windows/amd64

.PHONY: help build release dist demo test-unit test e2e simulate lint

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-10s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

build: ## Build every command into bin/
	$(BUILD) -o bin/ ./cmd/...

release: build ## Write the release folder dist/release
	$(BUILD) -o dist/pack ./hack/dist
	dist/pack

dist: release ## Also pack the commands, with checksums, into dist/packages
	rm -rf dist/plugin
	for p in $(PLATFORMS); do GOOS=$${p%/*} GOARCH=$${p#*/} $(BUILD) -o dist/plugin/$${p%/*}-$${p#*/}/ ./cmd/kubectl-etcd || exit; done
	dist/pack -packages dist/packages

demo: release ## Install a cluster in the lab and replace a destroyed master
	bin/lab demo

test-unit: ## Run the unit tests; needs no root
	go test ./...

test: test-unit release ## Run the unit tests, the alert rules and the two core lab scenarios
	$(E2E) -timeout 20m -run '^(TestAlertRules|TestInstall|TestDeletedMaster)$$'

e2e: release ## Run every lab scenario
	$(E2E) -timeout 6h

simulate: ## Run 100,000 simulated histories against the membership planner
	go test ./test/simulation -timeout 2h -run TestSimulation -histories 100000

lint: ## Run golangci-lint
	golangci-lint run ./...
