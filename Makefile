PYTHON ?= $(shell /bin/sh scripts/newest_python.sh || echo python3)
BIN := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)

PYTEST := $(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder
# The tests start hundreds of Python processes, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

QUICK_TOURS := $(addprefix tests/browser/,bank/test_playing.py knockmdown/test_playing.py \
	phone/test_without_touch_or_sight.py)
TOURS := $(sort $(wildcard tests/browser/test_*.py)) $(sort $(wildcard tests/browser/*/test_*.py))
SERVERS_IN_TROUBLE := $(patsubst %,tests/serving/test_%.py,full_disk slow_pages second_server erasure stopping \
	capacity pooler)
# Long tables of cases, random rooms, other browsers, most tours and injected faults. CI runs these too.
# Long files come first and short ones last, so that the workers finish together.
SLOW := tests/bank/debrief/test_claims.py tests/workshops/agenda/test_edited_agendas.py tests/random_rooms \
	tests/other_browsers $(filter-out $(QUICK_TOURS),$(TOURS)) tests/faults tests/credentials \
	$(SERVERS_IN_TROUBLE) tests/review/test_claims.py tests/knockmdown/debrief/test_claims.py

.PHONY: install run test test-slow check check-install check-wheels bundle check-windows bench \
	translations view-types screenshots

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit(0 if sys.version_info >= (3, 11) else 'Survival needs Python 3.11 or later. Try: make PYTHON=python3.12')"
	@echo "Installing into .venv. This takes about a minute, the first time only."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev,postgres]"
	@touch $@

run: install
	@$(BIN)/survival serve $(ARGS)

test: install
	$(PYTEST) $(addprefix --ignore=,$(SLOW)) $(ARGS)

test-slow: install
	$(PYTEST) $(SLOW) $(ARGS)

check: install node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo
	SURVIVAL_DATA_DIR=.mypy_cache/data $(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc
	npm run --silent compat

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "Checking the JavaScript needs Node.js 20 or later, with npm."; exit 1; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

check-install: install
	$(BIN)/python -m scripts.check_install $(ARGS)

check-wheels: install
	$(BIN)/python -m scripts.check_wheels

bundle: install
	$(BIN)/python -m scripts.bundle

check-windows: bundle
	$(BIN)/python -m scripts.check_windows

bench: install
	$(BIN)/survival bench $(ARGS)

translations: install
	$(BIN)/python -m scripts.translations

view-types: install
	$(BIN)/python -m scripts.view_types

screenshots: install
	$(BIN)/python -m scripts.screenshots
