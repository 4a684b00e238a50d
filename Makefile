# Each task does its own set-up, inside this folder. Written for GNU Make 3.81, which macOS has.

PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
UV := .tools/bin/uv
BIN := .venv/bin
NPM := $(BIN)/python scripts/npm.py --prefix web
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints constraints.txt --editable .
PIN := $(UV) pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
	pyproject.toml --all-extras --group dev --output-file

# Files that stand for a finished step of the set-up.
RUNTIME := .venv/.runtime
DEV_TOOLS := .venv/.dev-tools
PACKAGES := web/node_modules/.installed
PEERS := bench/peers/node_modules/.installed
PAGE := src/cardnight/page/index.html

# The tests start Python hundreds of times, which is far slower if it may not keep its bytecode.
# Sorted by their number of tests, the files that play whole games would come last, and leave workers idle.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadfile --no-loadscope-reorder

# The soak tests that `make quick` leaves to `make test`.
SOAKS := tests/offline/test_parity.py::test_random_rounds_are_the_same_at_every_step \
	tests/server/test_crash.py::test_killing_the_server_during_play_loses_and_doubles_nothing \
	tests/tournaments/test_simulation.py tests/tournaments/test_servers.py::test_killing_the_server

# The paths in ARGS, less any that is a flag's value. With none, `make test` runs everything.
WORDS := $(subst -k ,-k,$(subst --ignore ,--ignore=,$(subst --deselect ,--deselect=,$(ARGS))))
PATHS := $(filter tests tests/% web web/%,$(patsubst $(CURDIR)/%,%,$(abspath $(subst ::, ,$(WORDS)))))
TESTED := $(addsuffix /,$(or $(PATHS),tests web))
# $(call testing,PLACES) is empty unless a tested path is in one of those files or folders, or holds one.
testing = $(filter $(addsuffix /%,$(1)),$(TESTED))$(filter $(addsuffix %,$(TESTED)),$(addsuffix /,$(1)))
WEB_ARGS := $(filter web web/% ./web/% $(CURDIR)/web/%,$(WORDS))
OTHER_ARGS := $(filter-out $(WEB_ARGS),$(ARGS))
SERVICE_TESTS := tests/browser/test_https.py tests/server/test_several_servers.py \
	tests/store/test_postgres.py tests/store/test_releases.py tests/store/test_stores.py \
	tests/store/test_postgres_faults.py tests/store/test_epochs.py tests/server/test_recovery.py \
	tests/tournaments/test_servers.py tests/tournaments/test_keeping.py
PAGE_TESTS := tests/browser tests/offline tests/server tests/tournaments

.PHONY: help run test quick quick-web quick-python dev lint format types lock dist bench bench-page bench-database screenshots bench-crash bench-snap bench-poor bench-pace bench-tournament bench-coach bench-ladder bench-daily fuzz
.DELETE_ON_ERROR:

help: ## List these tasks
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: $(RUNTIME) $(PAGE) ## Start Cardnight; ARGS="--port 9000" goes to the server
	@$(BIN)/cardnight serve $(ARGS)

test: $(if $(call testing,web),$(PACKAGES)) $(if $(call testing,$(PAGE_TESTS)),$(PAGE))
test: $(if $(call testing,tests),$(DEV_TOOLS)) ## Run every test, or one path: ARGS=tests/games, ARGS=web/src/net
	$(if $(call testing,tests/browser),$(BIN)/python -m scripts.chromium)
	$(if $(call testing,tests/browser/test_webkit.py),$(BIN)/python -m scripts.webkit)
	$(if $(call testing,$(SERVICE_TESTS)),$(BIN)/python -m scripts.services)
	$(if $(call testing,web),$(NPM) test -- $(abspath $(WEB_ARGS)) $(if $(call testing,tests),,$(OTHER_ARGS)))
	$(if $(call testing,tests),$(PYTEST) --numprocesses 3 $(OTHER_ARGS))

quick: lint $(PAGE) ## Run the linters, and the tests that need no browser or database server
	@$(MAKE) --no-print-directory --jobs 2 quick-python quick-web

quick-web:
	$(NPM) test -- --reporter dot

quick-python:
	$(PYTEST) --numprocesses 3 --quiet --ignore tests/browser -m "not postgres" $(SOAKS:%=--deselect %)

dev: $(DEV_TOOLS) $(PAGE) ## Run with server and client reloading on a change
	$(BIN)/python scripts/dev.py

lint: $(DEV_TOOLS) $(PACKAGES) ## Check style, types, layers and generated files
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run lint
	$(NPM) run lint:peers
	$(BIN)/python -m scripts.client_types --check
	@cp constraints.txt .venv/constraints.txt && $(PIN) .venv/constraints.txt
	@diff constraints.txt .venv/constraints.txt || { echo 'Run `make lock`.'; exit 1; }

format: $(DEV_TOOLS) $(PACKAGES) ## Format all code, and make the linters' safe fixes
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

types: $(RUNTIME) $(PACKAGES) ## Generate the client's types from the Python messages
	$(BIN)/python -m scripts.client_types

bench: $(DEV_TOOLS) $(PEERS) ## Measure the server beside its peers, and at scale
	@$(BIN)/python -m bench $(ARGS)

bench-database: $(DEV_TOOLS) $(PEERS) ## Measure what a move costs PostgreSQL
	$(BIN)/python -m scripts.services
	$(BIN)/python -m bench.database

bench-page: $(DEV_TOOLS) $(PAGE) ## Measure the page's size and speed
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m bench.page

bench-crash: $(DEV_TOOLS) ## Kill a server 200 times in play, and count what was lost
	$(BIN)/python -m bench.crash

bench-snap: $(DEV_TOOLS) ## Race snaps over a slow and a fast link
	$(BIN)/python -m bench.snap

bench-poor: $(DEV_TOOLS) $(PAGE) ## Play rounds over slow links that are cut now and then
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m bench.poor_night

bench-pace: $(DEV_TOOLS) ## Measure the wait between turns in Cambio, at each speed
	$(BIN)/python -m bench.pace

bench-tournament: $(DEV_TOOLS) $(PAGE) ## Time how soon 64 players are at their tables when a stage starts
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.services
	$(BIN)/python -m bench.tournament

bench-coach: $(DEV_TOOLS) ## Check that the coach's chances come true; ARGS="whot --rounds 200" is quicker
	$(BIN)/python -m bench.coach $(ARGS)

bench-ladder: $(RUNTIME) $(PACKAGES) ## Check that the characters and the ladder's rungs rise in order
	$(BIN)/python -m bench.solo ladder $(ARGS)

bench-daily: $(RUNTIME) $(PACKAGES) ## Measure how much choices matter on a year of daily deals
	$(BIN)/python -m bench.solo daily $(ARGS)

fuzz: $(DEV_TOOLS) ## Run the fuzzers and the simulation at length
	CARDNIGHT_FUZZ_CASES=100000 CARDNIGHT_SIMULATIONS=500 CARDNIGHT_TOURNAMENTS=1220 \
		$(BIN)/pytest tests/server/test_fuzz.py tests/server/test_simulation.py tests/server/test_match_simulation.py \
		tests/tournaments/test_simulation.py

screenshots: $(DEV_TOOLS) $(PAGE) ## Draw the README's pictures again
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.screenshots

lock: | $(UV) ## Pin the Python dependencies; ARGS="--upgrade" takes the newest
	$(PIN) constraints.txt $(ARGS)

dist: | $(UV) ## Build the sdist and the wheel in dist/
	$(UV) build

$(UV):
	$(or $(PYTHON),$(error Cardnight needs Python 3.11 or later)) scripts/install_uv.py

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --allow-existing --python .tools/bin/python .venv

$(RUNTIME): pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing the server's packages"
	@$(INSTALL) --group page
	@touch $@

$(DEV_TOOLS): $(RUNTIME)
	@echo "Installing the development tools"
	@$(INSTALL) --group dev --requirements pyproject.toml --all-extras
	@touch $@

$(PACKAGES): web/package.json web/package-lock.json | $(RUNTIME)
	$(NPM) install --no-save --include=dev
	@touch $@

$(PEERS): bench/peers/package.json bench/peers/package-lock.json | $(RUNTIME)
	$(BIN)/python scripts/npm.py --prefix bench/peers ci
	$(UV) pip install --quiet --python $(BIN)/python --target .tools/peers whot==0.0.6
	@touch $@

# Folders are listed too, so that deleting a file rebuilds the page.
$(PAGE): $(PACKAGES) src/cardnight/bots/whot/weights.json $(shell find web/* -name node_modules -prune -o -print)
	$(NPM) run build
