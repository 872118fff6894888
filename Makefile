PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test test-slow check check-client soak bench

# Pass flags in ARGS: make serve ARGS="--port 9000"
serve: .venv/installed
	$(BIN)/rebound serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadgroup -m "not slow" $(ARGS)

# The sweeps over many cards or games, and the longer tests of the browser, the cluster and upgrades.
test-slow: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadgroup -m slow $(ARGS)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Only this needs Node.
check-client: .venv/installed-dev node_modules/installed
	$(BIN)/python .ci/client_types.py > server/web/protocol.d.ts
	npm run --silent check

node_modules/installed: package.json package-lock.json
	npm ci --silent
	@touch $@

# Random games for each of the ten pairings of starter decks: 1,000 in all, unless GAMES says otherwise.
GAMES ?= 100
soak: .venv/installed
	@set -e; set -- double-take encore stampede time-and-again; \
	while [ $$# -gt 0 ]; do \
		for other in "$$@"; do $(BIN)/rebound simulate $$1 $$other --games $(GAMES) --seed 1; done; shift; \
	done

# Name some in ARGS to run them alone: make bench ARGS="answers turns"
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rebound needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/installed
