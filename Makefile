PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint setup

run: setup
	$(BIN)/sumlens $(ARGS)

test: setup
	$(BIN)/python -m pytest $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd build/layout && ../../$(BIN)/lint-imports ../../pyproject.toml --no-cache

setup: .venv/installed build/layout
	@sh scripts/system-packages.sh qt

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "SumLens needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh scripts/system-packages.sh venv
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q sumlens main.py cli engine gui resources
	@touch $@

# mypy and the import rules read the package as a wheel lays it out, so link the clone's folders into that shape.
build/layout:
	mkdir -p $@/sumlens
	for part in sumlens/*.py sumlens/api main.py cli engine gui resources; do ln -s ../../../$$part $@/sumlens/; done
