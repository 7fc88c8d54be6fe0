# Each target does its own set-up, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin
TYPES := src/fifteentwo/web/static/js/lib/types.d.ts
WRITE_TYPES := $(BIN)/python scripts/describe-api | node scripts/write-types.js
# The tests start many processes, and each would otherwise compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test programs geckodriver node engine check exhaustive format types

run: .venv/site
	@$(BIN)/fifteentwo serve $(ARGS)

# Set-up that waits on the network goes on beside set-up that waits on the processor.
MAKEFLAGS += --jobs=4

# Three workers even on two cores, as many tests wait on another process.
test: programs engine geckodriver .venv/compiled node_modules/.package-lock.json
	node --test tests/js
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

# These three take turns, since only one program at a time can install system packages.
programs: node
	@scripts/require-programs chromium-headless-shell postgresql firefox-esr \
	  webkit2gtk-driver xvfb dbus-x11

# Debian does not package Firefox's driver, so it comes from conda-forge unless it is on the PATH.
geckodriver: | $(BIN)/pip
	@command -v geckodriver >/dev/null || test -x .venv/gecko/bin/geckodriver || \
	  micromamba create --yes --quiet --prefix .venv/gecko --channel conda-forge geckodriver || \
	  { echo "Please install geckodriver, or micromamba so that it can be fetched." >&2; exit 1; }

node: | $(BIN)/pip
	@scripts/require-programs npm

# Compiled here once, rather than by each worker.
engine: .venv/dev
	$(BIN)/python -c "from fifteentwo.engine.analysis import warm_up; warm_up()"

# So is the Python that the tests import. The tests themselves report any that cannot be.
.venv/compiled: .venv/dev
	@$(BIN)/pytest --collect-only >/dev/null 2>&1; touch $@

check: .venv/dev node_modules/.package-lock.json wheels
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(WRITE_TYPES) | cmp -s - $(TYPES) || { echo "$(TYPES) is stale: run make types"; exit 1; }
	npm run --silent check

types: .venv/dev node_modules/.package-lock.json
	$(WRITE_TYPES) > $(TYPES)

format: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff format
	npm run --silent format

exhaustive: .venv/dev
	$(BIN)/pytest -m slow --timeout 0 $(ARGS)

.PHONY: wheels pins windows https

wheels: .venv/dev
	$(BIN)/python scripts/pins.py check

pins: | $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/python scripts/pins.py write $(ARGS)

export WINE_FOLDER ?= .venv/wine
windows: .venv/dev
	scripts/set-up-wine $(WINE_FOLDER)
	$(BIN)/pytest --timeout 1800 tests/hosting/under_wine.py $(ARGS)

https: .venv/dev
	@scripts/require-programs caddy
	$(BIN)/pytest tests/hosting/behind_caddy.py $(ARGS)

# `make benchmark-rules` runs benchmarks/rules.py, and so on.
benchmark-%: .venv/dev
	$(BIN)/python -m benchmarks.$(subst -,_,$*) $(ARGS)

# `uv run` makes a .venv with no pip. That one is kept, with the Python that it has.
$(BIN)/pip: override PYTHON := $(or $(wildcard $(BIN)/python),$(PYTHON))
$(BIN)/pip:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11))" || { echo \
	  "Fifteen-Two needs Python 3.11 or later. Name one: make PYTHON=python3.11"; exit 1; }
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || scripts/require-programs python3-venv
	$(PYTHON) -m venv .venv

INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.venv/site: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Fifteen-Two into .venv. This takes a minute, once."
	@$(INSTALL) --editable .
	@touch $@

# uv installs these several times faster than pip does.
.venv/dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt \
	  --editable ".[dev,postgres]"
	@touch $@ .venv/site

node_modules/.package-lock.json: package-lock.json | node
	npm ci --silent
