# It needs a POSIX shell. docs/setup.md has the plain commands for Windows.
WINDOWS := $(filter Windows_NT,$(OS))
PYTHON ?= $(if $(WINDOWS),py,python3)
BIN := .venv/$(if $(WINDOWS),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint catalogues check-packages
# A venv that failed halfway, for want of pip, must not count as made.
.DELETE_ON_ERROR:

run: .venv/installed
	@$(BIN)/python -m scripts.catalogues.compiling
	@$(BIN)/railbird

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal -rfEs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.check_cycles

catalogues: .venv/installed-dev
	$(BIN)/python -m scripts.catalogues

check-packages: .venv/installed-dev
	$(BIN)/python scripts/check_packages.py

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Railbird needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) -V 2>&1)."; \
		echo "Install one, and name it: make $(or $(MAKECMDGOALS),run) PYTHON=python3.13"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing Railbird and its libraries into .venv"
	@$(INSTALL) -e .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing Railbird and its development tools into .venv"
	@$(INSTALL) -e ".[dev]"
	@touch $@ .venv/installed
