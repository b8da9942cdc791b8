# gensim has no wheel for Python 3.14, so take the first interpreter that it supports.
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null \
	&& echo $$name && break; done)
BIN := .venv/bin

.PHONY: run test bench vectors

run: .venv/runtime
	$(BIN)/python -m core $(if $(PORT),--port $(PORT))

test: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

bench: .venv/development
	$(BIN)/python -m benchmarks $(ONLY)

vectors: .venv/runtime
	$(BIN)/python -m core.vectors.preload

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Text Lightbox needs Python 3.11, 3.12 or 3.13."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

.venv/development: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
