# Static binaries run in images that have no libc.
export CGO_ENABLED := 0
export GOFLAGS := $(sort $(GOFLAGS) -trimpath)

CACHE := $(or $(QUORATE_CACHE),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/quorate)
# The lab needs root. Tests are compiled as you and only run through sudo.
SUDO := $(if $(filter 0,$(shell id -u)),,sudo env "PATH=$(PATH)" "QUORATE_CACHE=$(CACHE)")
# One lab keeps two cores busy.
LABS ?= $(shell echo $$(( ($$(nproc) + 1) / 3 + ($$(nproc) < 2) )))
E2E := go test $(if $(SUDO),-exec '$(SUDO)') -tags e2e -count=1 -parallel $(LABS) -v ./test/e2e
# RUN goes through the environment as typed, so that neither make nor the shell reads its $ and |.
export QUORATE_RUN := $(value RUN)
unexport RUN

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unversioned)
BUILD := go build -buildvcs=false -ldflags '-s -w -X github.com/quorate-io/quorate/pkg/version.Version=$(VERSION)'
# Where kubectl-etcd runs.
PLATFORMS ?= linux/amd64 darwin/arm64 windows/amd64

.NOTPARALLEL:
.PHONY: help prerequisites build release dist demo test-unit test e2e e2e-table simulate fuzz lint api

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

prerequisites: ## Name what this machine lacks for the lab
	@hack/prerequisites/check

build: ## Build every command into bin/
	$(BUILD) -o bin/ ./cmd/...

release: build ## Write the release folder dist/release
	$(BUILD) -o dist/pack ./hack/dist
	dist/pack

dist: release ## Also pack the commands, with checksums, into dist/packages
	rm -rf dist/plugin
	for p in $(PLATFORMS); do GOOS=$${p%/*} GOARCH=$${p#*/} $(BUILD) -o dist/plugin/$${p%/*}-$${p#*/}/ ./cmd/kubectl-etcd || exit; done
	dist/pack -packages dist/packages

demo: prerequisites release ## Install a cluster in the lab and replace a destroyed master
	bin/lab demo

test-unit: ## Run the unit tests; needs no root. RACE=1 looks for data races, and needs a C compiler
	$(if $(filter-out 0,$(RACE)),CGO_ENABLED=1 go test -race,go test) -timeout 20m ./...

test: prerequisites test-unit release ## Run the unit tests, the alert rules and the core lab scenarios
	bin/lab fetch
	$(E2E) -timeout 30m -run '^(TestAlertRules|TestInstall|TestMastersInstall|TestDeletedMaster)$$'

e2e: prerequisites dist/e2e/run ## Run the lab scenarios that have not passed on this code; takes RUN=regex, SHORT=1, FRESH=1
	@dist/e2e/run -run "$$QUORATE_RUN" -labs $(LABS) $(if $(filter-out 0,$(SHORT)),-short) $(if $(filter-out 0,$(FRESH)),-fresh) \
		-prepare 'make release && bin/lab fetch && go test -c -tags e2e -o dist/e2e/tests ./test/e2e' $(SUDO) "$(CURDIR)/dist/e2e/tests"

e2e-table: dist/e2e/run ## Print each lab scenario's last result
	@dist/e2e/run -table

dist/e2e/run: $(wildcard hack/e2e/*.go)
	go build -buildvcs=false -o $@ ./hack/e2e

simulate: ## Run 100,000 simulated histories each against the operator's planners and the node's, and the archive's on each etcd
	go test ./test/simulation -timeout 2h -run TestSimulation -histories 100000
	go test ./pkg/internal/nodesim -timeout 2h -run TestHistories -histories 100000
	go test ./pkg/member/internal/archiver -timeout 2h -run TestHistories -etcd 3.5,3.6,3.7 -seeds 5
	hack/mutate/node

FUZZTIME ?= 10m
fuzz: ## Fuzz each parser for FUZZTIME; takes RUN=regex
	hack/fuzz/all $(FUZZTIME) "$$QUORATE_RUN"

lint: ## Run golangci-lint
	golangci-lint run ./...

api: ## Fail if the exported Go API breaks programs written against the last release
	hack/apidiff/check
