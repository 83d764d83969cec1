PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint pytest engines bench chromium firefox

run: .venv/installed
	$(BIN)/stratagem evolve runs/tcs-1981.yaml

test: lint pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

pytest: engines chromium
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

engines: .venv/installed-dev
	$(BIN)/python tests/compile_engines.py

# All of it takes hours: make bench ONLY="engines whole_runs" makes some tables.
bench: .venv/installed-dev
	$(BIN)/python benchmarks/page.py $(ONLY)

# The arena's page is tested in the system's browser.
chromium:
	@test -n "$$CHROMIUM" || { command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null \
	|| { sudo=$$(test "$$(id -u)" = 0 || echo sudo); $$sudo apt-get update -qq && $$sudo apt-get install -y -qq chromium; } \
	|| { echo "Install Chromium, or set CHROMIUM to its path."; false; }

# And in this one too, if it is there.
firefox: chromium
	@{ command -v firefox-esr || command -v firefox; } >/dev/null \
	|| { sudo=$$(test "$$(id -u)" = 0 || echo sudo); $$sudo apt-get update -qq && $$sudo apt-get install -y -qq firefox-esr; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stratagem needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[arena]'
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@ .venv/installed
