PYTHON ?= python3
BIN := .venv/bin

.PHONY: example test papers lint

example: .venv/installed
	$(BIN)/whowrote audit examples/class/hw* --report report.html

test: .venv/installed-dev
	$(BIN)/pytest

papers: .venv/installed-papers

lint: .venv/installed-papers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# The release of torch that the figures in docs/papers.md were measured with.
.venv/installed-papers: .venv/installed-dev
	$(BIN)/pip install --quiet torch==2.13.0 --editable '.[papers]'
	touch $@
