PREFIX ?= $(HOME)/.local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

# With the same settings everywhere, the linter, the build and the tests compile each package once. The linter runs vet.
export GOFLAGS += -trimpath -vet=off
export CGO_ENABLED := 0

GOLANGCI_LINT_VERSION := 2.12.2
GOLANGCI_LINT ?= .tools/golangci-lint-$(GOLANGCI_LINT_VERSION)/bin/golangci-lint
# A cache that is shared with another checkout reports that one's files.
export GOLANGCI_LINT_CACHE := $(abspath .tools/golangci-lint-cache)
# A dot for each test, since the browser's take many minutes.
GOTESTSUM := .tools/bin/gotestsum --format dots --format-hide-empty-pkg --
NODE_MODULES := web/node_modules/.package-lock.json
VSCODE_MODULES := editors/vscode/node_modules/.package-lock.json

.PHONY: verdicts bench walk mutants judge-upgrades run build site install test test-web test-race test-hook tools generate lint lint-go lint-web lint-python lint-generated screenshot pictures dist
.PHONY: vscode lint-vscode

# Builds everything, serves the composer on loopback and prints its address.
run: build
	bin/toscanvas serve $(if $(PORT),--port $(PORT))

build: site
	go build -o bin/toscanvas ./cmd/toscanvas

# QUICK=1 leaves out the compressed copies, which take a minute when the engine has changed.
site: $(NODE_MODULES)
	go build -o bin/sitegen ./cmd/sitegen
	bin/sitegen $(if $(QUICK),-quick)

install: build
	install -d "$(PREFIX)/bin"
	install bin/toscanvas "$(PREFIX)/bin/toscanvas"

# Packs the extension for VS Code. vsce refuses a faulty one, so the tests do this too.
vscode: $(VSCODE_MODULES)
	mkdir -p bin
	cd editors/vscode && npx --no -- vsce package --no-dependencies --out ../../bin/toscanvas.vsix

dist: site
	rm -rf dist
	go run ./cmd/release -version "$(VERSION)"

# Go's test cache cannot see the programs that tests build and run, so it is off.
# gotestsum ends with each skipped test and its reason.
test: build tools test-web vscode
	$(GOTESTSUM) -count 1 -timeout 30m ./...

# The race detector needs a C compiler. The tests on moto spend their minutes in other programs, so it leaves them out.
# By default it would also pause for a second whenever a child process ends.
test-race: CGO_ENABLED := 1
test-race: export GORACE := atexit_sleep_ms=0
test-race: tools
	$(GOTESTSUM) -race -count 1 -run Concurrent ./dsl
	$(GOTESTSUM) -race -count 1 -timeout 20m -skip OnMoto ./proxy/...

test-web: $(NODE_MODULES)
	cd web && npx --no -- vitest run --dir app --testTimeout 60000

# Longer random walks through the composer than those of the tests. A failure prints its seed and its steps.
walk: site
	go test ./e2e -run TestRandomWalk -count 1 -timeout 0 -walk-seed $(or $(SEED),100) -walks $(or $(WALKS),30) -walk-steps $(or $(STEPS),60)

# Compares our verdicts with the real parsers': on every mutant of two blueprints, and for each reader on the corpus and mutants of it.
# The tests take a sample. make mutants SEED=7 draws other mutants of the corpus.
mutants: tools
	go test ./dsl -run TestMutants -count 1 -timeout 0 -v -mutants 100000
	go test ./dsl -run TestReadersPredict -count 1 -timeout 0 -v -sweep 1000 -sweep-seed $(or $(SEED),1)

# Gives every upgraded public blueprint to Cloudify's parser, which takes ten minutes. The tests give it a sample.
judge-upgrades: tools
	go test ./dsl/edit -run TestPublicBlueprintsUpgrade -count 1 -timeout 0 -upgrade-every 1

# Has the parsers of other orchestrators judge the exports of the whole corpus, and prints the counts in docs/converting.md.
verdicts: tools
	go test ./exporter/internal/convert -run TestJudgesAcceptTheCorpus -count 1 -timeout 0 -v -whole-corpus

# Lets pre-commit build the hook from the last commit, as it does for a user. The tests give it a binary.
test-hook: tools
	go test ./cmd/toscanvas/internal/cli -run TestHookUnderPreCommit -count 1 -build-hook

# Prints the rows of the table in docs/performance.md.
bench: build
	go test ./e2e -run '^$$' -bench . -benchtime 1x -timeout 30m
	go test ./proxy/internal/engine -run '^$$' -bench Install -benchtime 3x
	go test ./importer/internal/... -run '^$$' -bench 'Import|Export' -benchtime 3x

tools: $(VSCODE_MODULES)
	internal/testtool/install.sh

generate:
	go tool templ generate -log-level warn -path web/site
	go test ./wasm/rpc ./proxy/internal/api -run TestProtocolIsFresh -count 1 -update
	go test ./cmd/toscanvas/internal/cli -run TestRuleReference -count 1 -update-rules
	go test ./dsl/project -run TestPagePolicyIsFresh -count 1 -update
	go test ./dsl/internal/quirk -run TestManualShowsTheTable -count 1 -update

lint: lint-go lint-web lint-vscode lint-python lint-generated

lint-go: $(GOLANGCI_LINT)
	@unformatted=$$(gofmt -l $$(git ls-files '*.go')); test -z "$$unformatted" || { echo "run gofmt -w on:" $$unformatted; exit 1; }
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./wasm

lint-web: $(NODE_MODULES)
	cd web && npx --no -- tsc --noEmit && npx --no -- tsc --project firefox && npx --no -- oxlint --deny-warnings app site firefox

lint-vscode: $(NODE_MODULES) $(VSCODE_MODULES)
	web/node_modules/.bin/tsc --project editors/vscode
	web/node_modules/.bin/oxlint --deny-warnings --config web/.oxlintrc.json editors/vscode/src

lint-python:
	internal/testtool/install.sh python ruff
	.tools/bin/ruff check internal exporter
	.tools/bin/ruff format --check internal exporter

lint-generated:
	go tool templ generate -log-level warn -path web/site -check
	go test ./wasm/rpc -run TestProtocolIsFresh
	go test ./dsl/project -run TestPagePolicyIsFresh

# make screenshot OPEN="blueprint.yaml plugin.yaml" THEME=dark OUT=shot.png CLICK='[data-node="vm"]'
# make screenshot PAGE=docs/cli/ SIZE=390x844
screenshot: QUICK = 1
screenshot: site
	go test ./e2e -run TestScreenshot -count 1 -open "$(abspath $(OPEN))" -page "$(or $(PAGE),app/)" -theme "$(THEME)" -click '$(CLICK)' -size "$(SIZE)" -out "$(abspath $(or $(OUT),bin/screenshot.png))"

# The pictures of the composer that the README, the front page and the manual show.
pictures: QUICK = 1
pictures: site
	mkdir -p docs/images
	for theme in light dark; do \
		go test ./e2e -run TestScreenshot -count 1 -page 'app/#example=welcome' -click '[data-node="place"]' -theme $$theme -out "$(CURDIR)/docs/images/composer-$$theme.png" || exit; \
	done
	go test ./e2e -run TestManual -count 1 -pictures "$(CURDIR)/docs/images"

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci

# Building it takes minutes, so conda-forge's build comes first.
$(GOLANGCI_LINT):
	micromamba create --yes --quiet --no-deps --prefix "$(abspath $(@D)/..)" --override-channels --channel conda-forge golangci-lint=$(GOLANGCI_LINT_VERSION) || \
		GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION)
